#include "story/editors/sw-story-editors.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-enemy.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define MAX_PARTY 16
#define ROWS_PER_FORM 5

struct _SwEnemyTable
{
  SwEditor parent_instance;

  GtkWidget *party_box;
  GtkSpinButton *party;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (SwEnemyTable, sw_enemy_table, SW_TYPE_EDITOR)

/* Takes @text. Labels are kept from one keystroke to the next. */
static void
set_cell (SwEnemyTable *self, int column, int row, char *text, const char *css_class)
{
  GtkWidget *label = gtk_grid_get_child_at (self->grid, column, row);

  if (label == NULL)
    {
      label = column == 0 ? sw_ui_label_new (NULL, css_class)
                          : g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 7,
                                          "css-classes", (const char *[]){ css_class, NULL }, NULL);
      gtk_widget_set_hexpand (label, column == 0);
      gtk_grid_attach (self->grid, label, column, row, 1, 1);
    }

  sw_ui_set_optional_text (GTK_LABEL (label), text);
  g_free (text);
}

static char *
dup_form_title (const SwStory *story, const SwEnemy *enemy, const SwEnemy *before)
{
  g_autofree char *name = sw_describe_id (story, SW_ID_ENTITY, enemy->form);
  g_autofree char *share = NULL;

  if (before == NULL)
    return g_steal_pointer (&name);

  share = sw_text_from_amount (100 * sw_enemy_get_trigger (before, story) /
                               MAX (before->stats.health, 1));

  return sw_enemy_is_transformation_estimated (before, story)
             ? g_strdup_printf (_ ("Next form, at %s%% health (estimate)"), share)
             : g_strdup_printf (_ ("%s, at %s%% health"), name, share);
}

static void
show_form (SwEnemyTable *self, int top, const SwEnemy *enemies, char *title)
{
  set_cell (self, 0, top, title, "form-name");
  set_cell (self, 0, top + 1, g_strdup (_ ("Health")), "dim-label");
  set_cell (self, 0, top + 2, g_strdup (_ ("Melee Damage")), "dim-label");
  set_cell (self, 0, top + 3, g_strdup (_ ("Ki Damage")), "dim-label");
  set_cell (self, 0, top + 4, g_strdup (top == 0 ? _ ("AI Tier") : NULL), "dim-label");

  for (int i = 0; i < SW_N_DIFFICULTIES; i++)
    {
      set_cell (self, i + 1, top, g_strdup (top == 0 ? sw_difficulty_get_label (i) : NULL),
                "form-name");
      set_cell (self, i + 1, top + 1, sw_text_from_amount (enemies[i].stats.health), "numeric");
      set_cell (self, i + 1, top + 2, sw_text_from_amount (enemies[i].stats.melee), "numeric");
      set_cell (self, i + 1, top + 3, sw_text_from_amount (enemies[i].stats.ki), "numeric");
      set_cell (self, i + 1, top + 4, top == 0 ? sw_text_from_amount (enemies[i].tier) : NULL,
                "numeric");
    }
}

static void
show_enemy (SwEnemyTable *self, const SwStory *story, const SwQuest *quest, guint index)
{
  SwEnemy enemies[SW_N_DIFFICULTIES];
  int top = 0;

  for (int i = 0; i < SW_N_DIFFICULTIES; i++)
    sw_enemy_init (&enemies[i], story, quest, index, quest->objectives[index].target, i,
                   gtk_spin_button_get_value_as_int (self->party));
  show_form (self, top, enemies, dup_form_title (story, enemies, NULL));

  for (top += ROWS_PER_FORM; sw_enemy_can_transform (enemies, story); top += ROWS_PER_FORM)
    {
      SwEnemy before = enemies[0];

      for (int i = 0; i < SW_N_DIFFICULTIES; i++)
        sw_enemy_transform (&enemies[i], story);
      show_form (self, top, enemies, dup_form_title (story, enemies, &before));
    }

  while (gtk_grid_get_child_at (self->grid, 0, top) != NULL)
    gtk_grid_remove_row (self->grid, top);
}

static void
sw_enemy_table_update (SwEditor *editor, const SwJsonNode *node)
{
  SwEnemyTable *self = SW_ENEMY_TABLE (editor);
  const SwContent *content = sw_editor_get_content (editor);
  const SwQuest *quest;
  guint index;

  if (!sw_story_editor_is_loaded (editor))
    return;

  quest = sw_story_editor_find_enemy (editor, &index);
  gtk_widget_set_visible (GTK_WIDGET (self), quest != NULL);
  if (quest == NULL)
    return;

  gtk_widget_set_visible (self->party_box, quest->party_scaling);
  show_enemy (self, content->story, quest, index);
}

static void
on_party_changed (SwEditor *self)
{
  sw_enemy_table_update (self, sw_editor_get_node (self));
}

static void
sw_enemy_table_build (SwEditor *editor)
{
  SwEnemyTable *self = SW_ENEMY_TABLE (editor);
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *title = sw_ui_label_new (_ ("What Players Meet"), "caption-heading dim-label");

  self->party = GTK_SPIN_BUTTON (sw_spin_new (1, MAX_PARTY, 1));
  gtk_editable_set_enable_undo (GTK_EDITABLE (self->party), FALSE);
  sw_ui_set_name (GTK_WIDGET (self->party), _ ("Party Size"));
  sw_rows_ignore_wheel (GTK_WIDGET (self->party));
  g_signal_connect_swapped (self->party, "value-changed", G_CALLBACK (on_party_changed), self);
  self->party_box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append (GTK_BOX (self->party_box), gtk_label_new (_ ("Party Size")));
  gtk_box_append (GTK_BOX (self->party_box), GTK_WIDGET (self->party));

  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (heading, title);
  gtk_box_append (heading, self->party_box);

  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_widget_set_margin_top (GTK_WIDGET (heading), 12);
  gtk_box_append (GTK_BOX (self),
                  GTK_WIDGET (sw_editor_add (editor, SW_TYPE_FIGHT_PREVIEW, NULL, NULL)));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (heading));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
}

static void
sw_enemy_table_class_init (SwEnemyTableClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_enemy_table_build;
  SW_EDITOR_CLASS (klass)->update = sw_enemy_table_update;
}

static void
sw_enemy_table_init (SwEnemyTable *self)
{
}
