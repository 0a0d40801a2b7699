#include "config.h"

#include "cli/sw-cli-guard.h"
#include "dmz/story/sw-translations.h"

#include <glib/gi18n.h>

static struct
{
  gboolean make_keys;
  char *pack;
} options;

static gboolean
make_keys (SwWorkspace *workspace, GError **error)
{
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwTranslations) translations =
      sw_translations_new (sw_workspace_refresh (workspace)->story);
  g_autoptr (SwChange) change = sw_server_begin (server, _ ("Turn Text into Keys"));

  if (!sw_translations_make_keys (translations, NULL, change, error))
    return FALSE;

  sw_server_commit (server, change);

  return sw_cli_save (server, error);
}

static gboolean
export_pack (SwWorkspace *workspace, GError **error)
{
  const SwOutput output = sw_cli_get_output (SW_OUTPUT_RESOURCE_PACK, options.pack);
  const SwSnapshot *snapshot = sw_workspace_refresh (workspace)->snapshot;
  g_autoptr (GBytes) zip = sw_translations_export (snapshot, error);

  return zip != NULL && sw_output_write (&output, sw_snapshot_get_layout (snapshot), zip, error);
}

/* @builder: (nullable): NULL prints text */
static void
list_missing (const SwTranslations *translations,
              const SwTranslation *language,
              JsonBuilder *builder)
{
  for (guint i = 0; i < translations->texts->len; i++)
    {
      const SwText *text = translations->texts->pdata[i];

      if (!sw_translations_is_missing (text, language))
        continue;

      if (builder != NULL)
        json_builder_add_string_value (builder, text->node->text);
      else
        sw_cli_print_line ("%s: %s", language->code, text->node->text);
    }
}

static void
print_json (const SwTranslations *translations)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sw_cli_add_int (builder, "plain", translations->n_plain);
  sw_cli_begin_array (builder, "languages");
  for (guint i = 0; i < translations->languages->len; i++)
    {
      const SwTranslation *language = translations->languages->pdata[i];

      json_builder_begin_object (builder);
      sw_cli_add_string (builder, "code", language->code);
      sw_cli_begin_array (builder, "missing");
      list_missing (translations, language, builder);
      json_builder_end_object (json_builder_end_array (builder));
    }
  sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace =
      sw_cli_open_for (invocation, options.make_keys ? SW_ACCESS_WRITE : SW_ACCESS_READ, error);
  g_autoptr (SwTranslations) translations = NULL;
  guint n_missing = 0;

  if (workspace == NULL || (options.make_keys && !make_keys (workspace, error)) ||
      (options.pack != NULL && !export_pack (workspace, error)))
    return SW_EXIT_FAILED;

  translations = sw_translations_new (sw_workspace_refresh (workspace)->story);
  for (guint i = 0; i < translations->languages->len; i++)
    {
      const SwTranslation *language = translations->languages->pdata[i];

      n_missing += language->n_missing;
      if (invocation->format == SW_FORMAT_TEXT)
        list_missing (translations, language, NULL);
    }

  if (invocation->format == SW_FORMAT_JSON)
    print_json (translations);
  else
    g_printerr (_ ("Languages: %u. Missing translations: %u. Plain texts: %u.\n"),
                translations->languages->len, n_missing, translations->n_plain);

  return n_missing > 0 ? SW_EXIT_FOUND : SW_EXIT_OK;
}

const SwCliCommand sw_translations_command = {
  .name = "translations",
  .usage = "PATH",
  .summary = N_ ("List the keys that each language lacks"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_output = TRUE,
  .options =
      (const GOptionEntry[]){
          { "make-keys", 0, 0, G_OPTION_ARG_NONE, &options.make_keys,
            N_ ("Turn all plain text into keys, and write the files") },
          { "export", 0, 0, G_OPTION_ARG_FILENAME, &options.pack,
            N_ ("Write the languages as a resource pack"), N_ ("ZIP") },
          { NULL },
      },
  .run = run,
};
