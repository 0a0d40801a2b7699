#include "playtest/sw-holding-list.h"

#include "dmz/story/sw-describe.h"
#include "widgets/sw-id-icon.h"
#include "widgets/sw-id-popover.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>

struct _SwHoldingList
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkMenuButton *add;
  GtkWidget *nothing;
  GtkBox *rows;

  const SwPlaytestState *state;
  SwIdKind kind;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (SwHoldingList, sw_holding_list, GTK_TYPE_BOX)

static double
get_amount (SwHoldingList *self, const char *id)
{
  const SwPlay *play = self->state->play;

  return self->kind == SW_ID_ITEM ? sw_play_count_item (play, id) : sw_play_get_skill (play, id);
}

static void
set_amount (SwHoldingList *self, const char *id, double amount)
{
  gboolean is_item = self->kind == SW_ID_ITEM;
  double change = amount - get_amount (self, id);
  g_autoptr (GString) line = g_string_new ("set skill ");

  if (is_item)
    g_string_assign (line, change > 0 ? "give " : "drop ");
  sw_words_append (line, id);
  g_string_append_printf (line, " %.0f", is_item ? ABS (change) : amount);

  gtk_widget_activate_action (GTK_WIDGET (self), is_item ? "playtest.run" : "playtest.adjust", "s",
                              line->str);
}

static void
on_amount_changed (SwHoldingList *self, GtkSpinButton *button)
{
  if (!self->is_showing && !sw_spin_put_off (button))
    set_amount (self, g_object_get_data (G_OBJECT (button), "id"),
                gtk_spin_button_get_value (button));
}

static void
on_picked (SwHoldingList *self, const char *id)
{
  set_amount (self, id, get_amount (self, id) + 1);
}

/* @id: interned */
static GtkWidget *
make_row (SwHoldingList *self, const char *id)
{
  g_autofree char *name = sw_describe_id (self->state->play->story, self->kind, id);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *icon = sw_id_icon_new (20);
  GtkWidget *button = sw_playtest_spin_button_new (name);

  sw_id_icon_set_id (SW_ID_ICON (icon), sw_workspace_get_content (self->state->workspace),
                     self->kind, id);
  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  g_object_set_data (G_OBJECT (button), "id", (gpointer) id);
  g_signal_connect_object (button, "value-changed", G_CALLBACK (on_amount_changed), self,
                           G_CONNECT_SWAPPED);

  gtk_box_append (GTK_BOX (row), icon);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "tooltip-text", name, "xalign", 0.0,
                                "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (row), button);

  return row;
}

static void
set_up (SwHoldingList *self, SwWorkspace *workspace, SwIdKind kind)
{
  GtkWidget *popover = sw_id_popover_new (workspace, kind, SW_PICK_IDS);
  const char *action = kind == SW_ID_ITEM ? _ ("Add an Item") : _ ("Add a Skill");

  self->kind = kind;
  gtk_label_set_text (self->heading, kind == SW_ID_ITEM ? _ ("Inventory") : _ ("Skills"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->add), action);
  sw_ui_set_name (GTK_WIDGET (self->add), action);
  gtk_menu_button_set_popover (self->add, popover);
  g_signal_connect_object (popover, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
}

/* Rows are kept, so that a button which is held down goes on working. One that reaches 0 stays
 * while it has the focus. */
static void
update_rows (SwHoldingList *self, GHashTable *shown)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  while (row != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (row);
      GtkWidget *button = gtk_widget_get_last_child (row);
      gpointer id = g_object_get_data (G_OBJECT (button), "id");

      g_hash_table_add (shown, id);
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (button), get_amount (self, id));
      if (get_amount (self, id) == 0 &&
          !(gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_FOCUS_WITHIN))
        gtk_box_remove (self->rows, row);
      row = next;
    }
}

void
sw_holding_list_show (SwHoldingList *self, const SwPlaytestState *state, SwIdKind kind)
{
  const GArray *holdings = kind == SW_ID_ITEM ? state->play->items : state->play->skills;
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);

  if (self->state == NULL)
    set_up (self, state->workspace, kind);

  self->state = state;
  self->is_showing = TRUE;
  update_rows (self, shown);
  for (guint i = 0; i < holdings->len; i++)
    if (g_hash_table_add (shown, (gpointer) g_array_index (holdings, SwHolding, i).id))
      gtk_box_append (self->rows, make_row (self, g_array_index (holdings, SwHolding, i).id));
  update_rows (self, shown);
  self->is_showing = FALSE;

  gtk_widget_set_visible (self->nothing,
                          gtk_widget_get_first_child (GTK_WIDGET (self->rows)) == NULL);
}

static void
sw_holding_list_class_init (SwHoldingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-holding-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwHoldingList, heading);
  gtk_widget_class_bind_template_child (widget_class, SwHoldingList, add);
  gtk_widget_class_bind_template_child (widget_class, SwHoldingList, nothing);
  gtk_widget_class_bind_template_child (widget_class, SwHoldingList, rows);
}

static void
sw_holding_list_init (SwHoldingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
