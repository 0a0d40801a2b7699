#include "story/editors/sw-story-editors.h"

#include "core/sw-text.h"
#include "dmz/story/sw-author.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwGiverHint
{
  SwEditor parent_instance;

  GtkLabel *command;
};

G_DEFINE_FINAL_TYPE (SwGiverHint, sw_giver_hint, SW_TYPE_EDITOR)

static void
copy (SwGiverHint *self)
{
  sw_ui_copy_text (GTK_WIDGET (self), gtk_label_get_text (self->command));
  sw_ui_toast (GTK_WIDGET (self), _ ("Copied. Paste it into the game’s chat."));
}

static void
sw_giver_hint_build (SwEditor *editor)
{
  SwGiverHint *self = SW_GIVER_HINT (editor);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *button = sw_ui_icon_button_new ("edit-copy-symbolic", _ ("Copy Command"));

  self->command = GTK_LABEL (sw_ui_label_new (NULL, "monospace"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->command), TRUE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (copy), self);
  gtk_box_append (line, GTK_WIDGET (self->command));
  gtk_box_append (line, button);

  gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
  gtk_box_append (GTK_BOX (self),
                  sw_ui_label_new (_ ("To put this NPC into the world, stand on the spot and run:"),
                                   "caption dim-label"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
}

static void
sw_giver_hint_update (SwEditor *editor, const SwJsonNode *quest)
{
  const SwCatalog *catalog = sw_editor_get_content (editor)->catalog;
  SwEditor *row = SW_EDITOR (gtk_widget_get_prev_sibling (GTK_WIDGET (editor)));
  const char *key = sw_editor_get_step (row);
  const char *npc = sw_json_node_to_string (sw_json_node_get_member (quest, key));
  const char *giver = sw_json_node_to_string (sw_json_node_get_member (quest, "quest_giver"));
  gboolean is_told = !g_str_equal (key, "quest_giver") && g_strcmp0 (npc, giver) == 0;
  gboolean is_new = !sw_text_is_blank (npc) && !is_told &&
                    sw_catalog_check_npc_in_world (catalog, npc) != SW_ID_KNOWN;
  g_autofree char *command = is_new ? sw_author_dup_spawn_command (npc) : NULL;

  sw_ui_set_optional_text (SW_GIVER_HINT (editor)->command, command);
  gtk_widget_set_visible (GTK_WIDGET (editor), command != NULL);
}

static void
sw_giver_hint_class_init (SwGiverHintClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_giver_hint_build;
  SW_EDITOR_CLASS (klass)->update = sw_giver_hint_update;
}

static void
sw_giver_hint_init (SwGiverHint *self)
{
}
