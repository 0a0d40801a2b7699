#include "config.h"

#include "cli/sw-cli.h"

#include <glib/gi18n.h>

static void
add_blueprint (JsonBuilder *builder, const SwBlueprint *blueprint, SwFormat format)
{
  g_autoptr (GString) line = g_string_new (NULL);

  sw_cli_add_string (json_builder_begin_object (builder), "id", blueprint->schema->name);
  sw_cli_add_string (builder, "page", sw_blueprint_get_page_type (blueprint));
  sw_cli_begin_array (builder, "fields");
  for (const SwField *const *field = blueprint->schema->fields; *field != NULL; field++)
    if (!((*field)->flags & SW_FIELD_HIDDEN))
      {
        json_builder_add_string_value (builder, (*field)->key);
        g_string_append_printf (line, " %s", (*field)->key);
      }
  json_builder_end_object (json_builder_end_array (builder));

  if (format == SW_FORMAT_TEXT)
    sw_cli_print_line ("%s:%s", blueprint->schema->name, line->str);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwBlueprints) blueprints = sw_blueprints_load_file (invocation->arguments[0], error);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (blueprints == NULL)
    {
      g_prefix_error (error, "%s: ", invocation->arguments[0]);
      return SW_EXIT_FAILED;
    }

  sw_cli_begin_array (json_builder_begin_object (builder), "entries");
  for (guint i = 0; i < sw_blueprints_get_all (blueprints)->len; i++)
    add_blueprint (builder, g_ptr_array_index (sw_blueprints_get_all (blueprints), i),
                   invocation->format);

  if (invocation->format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));

  return SW_EXIT_OK;
}

const SwCliCommand sw_blueprints_command = {
  .name = "blueprints",
  .usage = "FILE",
  .summary = N_ ("List the entry types of a Typewriter extension"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
