#include "config.h"

#include "analysis/prover/sw-proof.h"
#include "cli/sw-cli.h"

#include <glib/gi18n.h>

static void
add_result (JsonBuilder *builder, const SwFormProof *result)
{
  sw_cli_add_string (json_builder_begin_object (builder), "race",
                     result->race != NULL ? result->race->id : NULL);
  sw_cli_add_string (builder, "group", result->form->group);
  sw_cli_add_string (builder, "form", result->form->name);
  sw_cli_add_string (builder, "verdict", sw_form_proof_get_verdict_name (result));
  sw_cli_add_string (builder, "reason", result->reason);
  if (result->tp >= 0)
    sw_cli_add_int (builder, "tp", (gint64) result->tp);
  else
    sw_cli_add_string (builder, "tp", NULL);
  json_builder_end_object (builder);
}

static void
print_result (const SwFormProof *result)
{
  sw_cli_print_line ("%s%s%s.%s: %s: %s", result->race != NULL ? result->race->id : "",
                     result->race != NULL ? " " : "", result->form->group, result->form->name,
                     sw_form_proof_get_verdict_name (result), result->reason);
}

/* @race: (nullable): NULL for all. Every race has the stack forms. */
static SwExit
print_forms (const GArray *results, const SwRace *race, SwFormat format)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  guint counts[SW_VERDICT_COMPLETABLE + 1] = { 0 };

  sw_cli_begin_array (json_builder_begin_object (builder), "forms");
  for (guint i = 0; i < results->len; i++)
    {
      const SwFormProof *result = &g_array_index (results, SwFormProof, i);

      if (race != NULL && result->race != NULL && result->race != race)
        continue;

      counts[result->verdict]++;
      if (format == SW_FORMAT_JSON)
        add_result (builder, result);
      else
        print_result (result);
    }

  if (format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
  else
    sw_cli_print_line (_ ("Obtainable: %u. Impossible: %u. Unknown: %u."),
                       counts[SW_VERDICT_COMPLETABLE], counts[SW_VERDICT_IMPOSSIBLE],
                       counts[SW_VERDICT_UNKNOWN]);

  return counts[SW_VERDICT_IMPOSSIBLE] > 0 ? SW_EXIT_FOUND : SW_EXIT_OK;
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  const char *name = invocation->arguments[1];
  g_autoptr (SwProof) proof = NULL;
  const SwContent *content;
  const SwRace *race;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  content = sw_workspace_refresh (workspace);
  race = name != NULL ? sw_settings_find_race (content->settings, name) : NULL;
  if (name != NULL && race == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("This server has no race “%s”."),
                   name);
      return SW_EXIT_FAILED;
    }

  proof = sw_proof_new (content->story, SW_PROVE_SHARING, NULL);

  return print_forms (sw_proof_get_forms (proof), race, invocation->format);
}

const SwCliCommand sw_forms_command = {
  .name = "forms",
  .usage = "PATH [RACE]",
  .summary = N_ ("Find out whether each form can be had, and at what price"),
  .min_arguments = 1,
  .max_arguments = 2,
  .run = run,
};
