#include "items/sw-item-design-view.h"

#include "dmz/story/sw-describe.h"
#include "format/sw-json-write.h"
#include "items/sw-design-uses.h"
#include "items/sw-item-design-editor.h"
#include "items/sw-item-design-tooltip.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-id-popover.h"
#include "widgets/sw-rows.h"

#include <glib/gi18n.h>

#define CHAT_LIMIT 256

struct _SwItemDesignView
{
  AdwBin parent_instance;

  SwDropDown *kinds;
  GtkEditable *pasted;
  GtkLabel *paste_error;
  SwItemDesignEditor *editor;
  SwGameTooltip *tooltip;
  GtkWidget *sum_group;
  GtkListBox *sums;
  GtkWidget *replaces_note;
  GtkLabel *command;
  SwDropDown *releases;
  GtkLabel *losses;
  GtkLabel *release_note;
  GtkWidget *length_note;
  GtkMenuButton *zoo_uses;
  GtkLabel *reward_note;
  GtkMenuButton *use;
  GtkWidget *replace;

  SwWorkspace *workspace; /* unowned */
  SwItemDesign *designs[SW_ITEM_DESIGN_ATTRIBUTES + 1];
  gboolean is_edited[SW_ITEM_DESIGN_ATTRIBUTES + 1];
  SwItemDesignKind kind;
  SwMinecraft release; /* 0 follows the server */

  /* The reward that the item came from, and its text then; NULL for none */
  char *origin_path;
  char *origin_pointer;
  char *origin_value;
};

G_DEFINE_FINAL_TYPE (SwItemDesignView, sw_item_design_view, ADW_TYPE_BIN)

/* Returns: (transfer full) (nullable) */
static char *
dup_origin_value (SwItemDesignView *self)
{
  const SwJsonNode *node = sw_document_lookup (
      sw_server_get_document (sw_workspace_get_server (self->workspace), self->origin_path),
      self->origin_pointer);

  return node != NULL ? sw_json_node_dup_strict (node) : NULL;
}

/* Once that reward has been edited or moved, its place may hold another. */
static gboolean
has_origin (SwItemDesignView *self)
{
  g_autofree char *value = self->origin_value != NULL ? dup_origin_value (self) : NULL;

  return self->kind == SW_ITEM_DESIGN_ITEM && value != NULL &&
         g_str_equal (value, self->origin_value);
}

static void
show_sums (SwItemDesignView *self, const SwItemDesign *design)
{
  g_autoptr (GArray) sums = sw_item_design_work_out (design);

  gtk_widget_set_visible (self->sum_group, sums->len > 0);
  gtk_widget_set_visible (self->replaces_note, design->kind == SW_ITEM_DESIGN_ITEM);
  sw_list_begin (self->sums, self);
  for (guint i = 0; i < sums->len; i++)
    {
      const SwItemDesignSum *sum = &g_array_index (sums, SwItemDesignSum, i);
      g_autofree char *value = g_strdup_printf ("%g", sum->value);

      sw_rows_put (self->sums,
                   &(SwRow){ sum->title, sum->steps, .value = value, .value_classes = "heading" });
    }
  sw_list_end (self->sums);
}

static SwItemGame
get_game (SwItemDesignView *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);

  return (SwItemGame){ self->release != 0 ? self->release : sw_content_get_minecraft (content),
                       sw_content_has_dragonminez (content) };
}

static char *
dup_release_label (SwMinecraft release)
{
  g_autofree char *number = sw_minecraft_to_string (release);

  return g_strconcat ("Minecraft ", number, NULL);
}

static void
show_release (SwItemDesignView *self, const SwContent *content, GStrv lost)
{
  SwMinecraft release = get_game (self).minecraft;
  g_autofree char *label = dup_release_label (release);
  g_autofree char *own = dup_release_label (sw_content_get_minecraft (content));
  g_autofree char *names = g_strjoinv (", ", lost);
  g_autofree char *losses = g_strdup_printf (_ ("Left out for %s: %s."), label, names);
  g_autofree char *note =
      content->assets->minecraft != 0 || sw_content_has_dragonminez (content)
          ? g_strdup_printf (_ ("Your server runs %s."), own)
          : g_strdup (_ ("These files do not tell your server’s release. Choose it above."));

  sw_drop_down_show (self->releases, GUINT_TO_POINTER (release), label);
  sw_ui_set_optional_text (self->losses, *lost != NULL ? losses : NULL);
  gtk_label_set_text (self->release_note, note);
}

static void
show_uses (SwItemDesignView *self, const SwContent *content, gboolean has_commands)
{
  const SwItemDesign *design = self->designs[self->kind];
  gboolean can_reward = sw_item_design_has_mod (design);

  sw_ui_set_optional_text (self->reward_note,
                           can_reward ? sw_item_design_explain_rewards (design, content->rules)
                                      : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->use), design->game.has_mod);
  gtk_widget_set_sensitive (GTK_WIDGET (self->use), can_reward && has_commands);
  gtk_widget_set_visible (self->replace, can_reward && has_origin (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->zoo_uses), has_commands);
  sw_design_uses_update (self->zoo_uses, "design.use-in-zoo", content->zoo, design);
}

void
sw_item_design_view_update (SwItemDesignView *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  SwItemDesign *design = self->designs[self->kind];
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (GStrv) commands = NULL;
  g_auto (GStrv) lost = NULL;
  glong longest = 0;

  design->game = get_game (self);
  commands = sw_item_design_dup_commands (design, NULL, &lost);
  for (guint i = 0; commands[i] != NULL; i++)
    {
      g_string_append_printf (text, "%s/%s", i > 0 ? "\n" : "", commands[i]);
      longest = MAX (longest, g_utf8_strlen (commands[i], -1) + 1);
    }

  sw_game_tooltip_show_design (self->tooltip, content->story, design);
  gtk_widget_set_visible (GTK_WIDGET (self->tooltip), design->kind != SW_ITEM_DESIGN_ATTRIBUTES);
  show_sums (self, design);
  gtk_label_set_text (self->command,
                      text->len > 0 ? text->str : _ ("Add a base value or a modifier."));
  gtk_widget_set_visible (self->length_note, longest > CHAT_LIMIT);
  show_release (self, content, lost);
  show_uses (self, content, text->len > 0);
}

static void
choose_kind (SwItemDesignView *self, gconstpointer kind)
{
  self->kind = GPOINTER_TO_UINT (kind);
  if (self->designs[self->kind] == NULL)
    self->designs[self->kind] = sw_item_design_new (self->kind, NULL);
  self->designs[self->kind]->game = get_game (self);
  sw_item_design_editor_show (self->editor, self->workspace, self->designs[self->kind]);
  sw_item_design_view_update (self);
}

static void
choose_release (SwItemDesignView *self, gconstpointer release)
{
  self->release = GPOINTER_TO_UINT (release);
  choose_kind (self, GUINT_TO_POINTER (self->kind));
}

static void
use_in_zoo (GtkWidget *widget, const char *action, GVariant *entry_id)
{
  SwItemDesignView *self = SW_ITEM_DESIGN_VIEW (widget);

  sw_design_uses_apply (widget, self->workspace, self->designs[self->kind],
                        g_variant_get_string (entry_id, NULL));
}

static void
on_edited (SwItemDesignView *self)
{
  self->is_edited[self->kind] = TRUE;
  sw_item_design_view_update (self);
}

static void take_design (SwItemDesignView *self, SwItemDesign *design);

static void
bring_back (SwItemDesignView *self, GObject *toast)
{
  SwItemDesign *design = g_object_steal_data (toast, "design");

  if (design == NULL)
    return;

  g_clear_pointer (&self->origin_value, g_free);
  take_design (self, design);
  self->is_edited[design->kind] = TRUE;
}

/* A design is in no file, so the window's undo cannot reach it. Takes @design. */
static void
offer_back (SwItemDesignView *self, SwItemDesign *design)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY);
  AdwToast *toast = adw_toast_new (_ ("Design replaced"));

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_object_set_data_full (G_OBJECT (toast), "design", design, (GDestroyNotify) sw_item_design_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (bring_back), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

static void
take_design (SwItemDesignView *self, SwItemDesign *design)
{
  g_autoptr (SwItemDesign) old = self->designs[design->kind];

  if (self->is_edited[design->kind])
    offer_back (self, g_steal_pointer (&old));
  self->is_edited[design->kind] = FALSE;
  self->designs[design->kind] = design;
  sw_drop_down_show (self->kinds, GUINT_TO_POINTER (design->kind), NULL);
  choose_kind (self, GUINT_TO_POINTER (design->kind));
}

static void
start_over (SwItemDesignView *self)
{
  g_clear_pointer (&self->origin_value, g_free);
  gtk_editable_set_text (self->pasted, "");
  take_design (self, sw_item_design_new (self->kind, NULL));
}

static void
read_pasted (SwItemDesignView *self)
{
  const char *text = gtk_editable_get_text (self->pasted);
  g_autoptr (GError) error = NULL;
  SwItemDesign *design =
      *text != '\0' ? sw_item_design_parse (text, get_game (self), &error) : NULL;

  sw_ui_set_optional_text (self->paste_error, error != NULL ? error->message : NULL);
  if (design != NULL)
    take_design (self, design);
}

static void
copy_command (SwItemDesignView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.copy", "s",
                              gtk_label_get_text (self->command));
}

static void
write_reward (SwItemDesignView *self, const char *path, const char *replaced, const char *done)
{
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (self->workspace), _ ("Use as Reward"));
  g_autoptr (GError) error = NULL;

  sw_item_design_write_rewards (self->designs[self->kind],
                                sw_workspace_get_content (self->workspace)->story, change, path,
                                replaced, &error);
  sw_ui_commit (GTK_WIDGET (self), self->workspace, change, error, done);
}

static void
add_to_quest (SwItemDesignView *self, const char *key)
{
  const SwStory *story = sw_workspace_get_content (self->workspace)->story;
  const SwQuest *quest = sw_story_find_quest (story, key);
  g_autofree char *title = quest != NULL ? sw_describe_quest (story, quest) : NULL;
  g_autofree char *done = g_strdup_printf (quest != NULL ? _ ("Added to the rewards of “%s”")
                                                         : _ ("This server has no quest “%s”"),
                                           quest != NULL ? title : key);

  if (quest != NULL)
    write_reward (self, quest->document->path, NULL, done);
  else
    sw_ui_toast (GTK_WIDGET (self), "%s", done);
}

static void
replace_origin (SwItemDesignView *self)
{
  if (!has_origin (self))
    return;

  write_reward (self, self->origin_path, self->origin_pointer, _ ("Reward replaced"));
  g_free (self->origin_value);
  self->origin_value = dup_origin_value (self);
}

void
sw_item_design_view_open (SwItemDesignView *self, const SwRewardUse *use)
{
  SwItemDesign *design = sw_reward_dup_design (use->reward);

  g_free (self->origin_path);
  g_free (self->origin_pointer);
  g_free (self->origin_value);
  self->origin_path = g_strdup (use->quest->document->path);
  self->origin_pointer = sw_json_node_dup_pointer (use->reward->node);
  self->origin_value = dup_origin_value (self);
  take_design (self, design != NULL ? design : sw_item_design_new (SW_ITEM_DESIGN_ITEM, NULL));
}

void
sw_item_design_view_set_up (SwItemDesignView *self, SwWorkspace *workspace)
{
  GtkWidget *quests = sw_id_popover_new (workspace, SW_ID_QUEST, SW_PICK_IDS);

  self->workspace = workspace;
  g_signal_connect_swapped (quests, "picked", G_CALLBACK (add_to_quest), self);
  gtk_menu_button_set_popover (self->use, quests);
  choose_kind (self, GUINT_TO_POINTER (SW_ITEM_DESIGN_ITEM));
}

static void
sw_item_design_view_finalize (GObject *object)
{
  SwItemDesignView *self = SW_ITEM_DESIGN_VIEW (object);

  for (guint i = 0; i < G_N_ELEMENTS (self->designs); i++)
    g_clear_pointer (&self->designs[i], sw_item_design_free);
  g_free (self->origin_path);
  g_free (self->origin_pointer);
  g_free (self->origin_value);

  G_OBJECT_CLASS (sw_item_design_view_parent_class)->finalize (object);
}

static void
sw_item_design_view_class_init (SwItemDesignViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_item_design_view_finalize;

  gtk_widget_class_install_action (widget_class, "design.use-in-zoo", "s", use_in_zoo);

  g_type_ensure (SW_TYPE_ITEM_DESIGN_EDITOR);
  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_GAME_TOOLTIP);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("items/sw-item-design-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, kinds);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, pasted);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, paste_error);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, editor);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, tooltip);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, sum_group);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, sums);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, replaces_note);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, command);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, releases);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, losses);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, release_note);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, length_note);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, zoo_uses);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, reward_note);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, replace);
  gtk_widget_class_bind_template_child (widget_class, SwItemDesignView, use);
  gtk_widget_class_bind_template_callback (widget_class, choose_kind);
  gtk_widget_class_bind_template_callback (widget_class, choose_release);
  gtk_widget_class_bind_template_callback (widget_class, read_pasted);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, copy_command);
  gtk_widget_class_bind_template_callback (widget_class, replace_origin);
}

static void
sw_item_design_view_init (SwItemDesignView *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* A hyphen at a line's end would look like part of the command. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (self->command, attributes);

  sw_drop_down_add (self->kinds, _ ("An item"), GUINT_TO_POINTER (SW_ITEM_DESIGN_ITEM));
  sw_drop_down_add (self->kinds, _ ("A mob"), GUINT_TO_POINTER (SW_ITEM_DESIGN_MOB));
  sw_drop_down_add (self->kinds, _ ("Attributes"), GUINT_TO_POINTER (SW_ITEM_DESIGN_ATTRIBUTES));
  for (const SwMinecraft *release = sw_minecraft_releases; *release != 0; release++)
    {
      g_autofree char *label = dup_release_label (*release);

      sw_drop_down_add (self->releases, label, GUINT_TO_POINTER (*release));
    }
}
