#include "config.h"

#include "translations/sw-language-names.h"
#include "translations/sw-translations-private.h"
#include "widgets/sw-errand.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static SwWorkspace *
get_workspace (gpointer page)
{
  return sw_page_get_workspace (SW_PAGE (page));
}

static void
add_language (GtkWidget *page, const char *code)
{
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (get_workspace (page)), _ ("Add Language"));
  g_autoptr (GError) error = NULL;

  sw_translations_add_language (change, code, &error);
  sw_ui_commit (page, get_workspace (page), change, error, NULL);
}

static void
add_language_action (GtkWidget *page, const char *name, GVariant *code)
{
  add_language (page, g_variant_get_string (code, NULL));
}

static void
on_language_named (GtkWidget *page, const char *response, AdwMessageDialog *dialog)
{
  add_language (page,
                gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog))));
}

static void
ask_language_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", "ja_jp", "activates-default", TRUE, NULL);

  sw_ui_ask (page, _ ("Add a Language"),
             _ ("Type Minecraft’s code for it, such as ja_jp for Japanese."), _ ("_Add"), entry,
             G_CALLBACK (on_language_named));
}

static void
make_keys (SwTranslationsPage *self, const SwText *only)
{
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (get_workspace (self)), _ ("Make Translatable"));
  g_autoptr (GError) error = NULL;

  sw_translations_make_keys (self->translations, only, change, &error);
  sw_ui_commit (GTK_WIDGET (self), get_workspace (self), change, error,
                _ ("Players now need your resource pack to read this"));
}

static void
make_all_keys (SwTranslationsPage *self)
{
  sw_workspace_refresh (get_workspace (self));
  make_keys (self, NULL);
}

static void
make_keys_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  sw_ui_ask (page, _ ("Make All Texts Translatable?"),
             _ ("Each plain text moves to the English column, and a key takes its place in the "
                "quest. Every player then needs the resource pack that you export here, or they "
                "will not see your words."),
             _ ("_Make Translatable"), NULL, G_CALLBACK (make_all_keys));
}

static void
make_key_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  SwTranslationsPage *self = SW_TRANSLATIONS_PAGE (page);

  sw_workspace_refresh (get_workspace (self));
  if (sw_translations_page_get_selected (self) != NULL)
    make_keys (self, sw_translations_page_get_selected (self));
}

static void
show_source_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  const SwText *text = sw_translations_page_get_selected (SW_TRANSLATIONS_PAGE (page));
  g_autofree char *path = NULL;
  g_autofree char *pointer = NULL;

  if (text == NULL)
    return;

  path = text->document != NULL ? g_strdup (text->document->path)
                                : sw_race_part_dup_path (&text->named);
  pointer = text->document != NULL ? sw_json_node_dup_pointer (text->node)
                                   : sw_race_part_dup_pointer (&text->named);
  sw_ui_show_file (page, path, pointer);
}

static void
export_to (GtkWidget *page, const char *filename)
{
  const SwSnapshot *snapshot = sw_workspace_refresh (get_workspace (page))->snapshot;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) zip = sw_translations_export (snapshot, &error);
  const char *failed = _ ("Could Not Export the Pack");

  if (zip != NULL)
    sw_errand_write (page, SW_OUTPUT_CHOSEN (SW_OUTPUT_RESOURCE_PACK, filename),
                     sw_snapshot_get_layout (snapshot), zip,
                     _ ("Exported. Players put the zip in their resourcepacks folder."), failed);
  else
    sw_ui_alert (page, failed, error->message);
}

static void
export_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  sw_ui_choose_file (page, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export Resource Pack"),
                     "quest-texts.zip", export_to);
}

void
sw_translations_actions_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "translations.add-language", "s",
                                   add_language_action);
  gtk_widget_class_install_action (widget_class, "translations.ask-language", NULL,
                                   ask_language_action);
  gtk_widget_class_install_action (widget_class, "translations.make-key", NULL, make_key_action);
  gtk_widget_class_install_action (widget_class, "translations.make-keys", NULL, make_keys_action);
  gtk_widget_class_install_action (widget_class, "translations.show-source", NULL,
                                   show_source_action);
  gtk_widget_class_install_action (widget_class, "translations.export", NULL, export_action);
}

static gboolean
has_language (SwTranslationsPage *self, const char *code)
{
  const GPtrArray *languages = self->translations->languages;

  for (guint i = 0; i < languages->len; i++)
    if (g_str_equal (((const SwTranslation *) languages->pdata[i])->code, code))
      return TRUE;

  return FALSE;
}

void
sw_translations_actions_update (SwTranslationsPage *self)
{
  const SwTranslation *fallback = self->translations->languages->pdata[0];
  const SwSnapshot *snapshot = sw_story_get_sources (self->translations->story)->snapshot;
  const char *code;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "translations.export",
                                 self->translations->languages->len > 1 ||
                                     sw_snapshot_lookup (snapshot, fallback->path) != NULL);

  g_menu_remove_all (self->language_menu);
  for (guint i = 0; (code = sw_language_names_get_code (i)) != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("translations.add-language::", code, NULL);

      if (!has_language (self, code))
        g_menu_append (self->language_menu, sw_language_names_lookup (code), action);
    }
}
