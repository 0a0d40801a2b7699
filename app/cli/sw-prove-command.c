#include "config.h"

#include "cli/sw-cli.h"
#include "workspace/sw-verifier.h"

#include <glib/gi18n.h>

static void
add_traps (JsonBuilder *builder, const GArray *traps)
{
  sw_cli_begin_array (builder, "traps");
  for (guint i = 0; i < traps->len; i++)
    {
      const SwTrap *trap = &g_array_index (traps, SwTrap, i);

      sw_cli_add_string (json_builder_begin_object (builder), "code", trap->code);
      sw_cli_add_string (builder, "message", trap->message);
      sw_cli_add_string (builder, "script", trap->script);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_result (JsonBuilder *builder, const SwQuestProof *result)
{
  sw_cli_add_string (json_builder_begin_object (builder), "key", result->quest->key);
  sw_cli_add_string (builder, "verdict", sw_verdict_get_name (result->verdict));
  sw_cli_add_string (builder, "reason", result->reason);
  sw_cli_add_string (builder, "script",
                     result->verdict == SW_VERDICT_COMPLETABLE ? result->script : NULL);
  sw_cli_add_string (builder, "cause", result->cause != NULL ? result->cause->key : NULL);

  sw_cli_begin_array (builder, "blocks");
  for (guint i = 0; i < result->blocks->len; i++)
    json_builder_add_string_value (builder, ((const SwQuest *) result->blocks->pdata[i])->key);
  json_builder_end_array (builder);

  sw_cli_begin_array (builder, "limits");
  for (guint i = 0; i < result->limits->len; i++)
    json_builder_add_string_value (builder, result->limits->pdata[i]);
  json_builder_end_array (builder);

  add_traps (builder, result->traps);
  json_builder_end_object (builder);
}

static void
print_json (const SwProof *proof, const SwRules *rules)
{
  const GPtrArray *results = sw_proof_get_quests (proof);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_add_string (json_builder_begin_object (builder), "game", rules->name);
  sw_cli_add_int (builder, "profiles", sw_proof_get_n_profiles (proof));
  sw_cli_begin_array (builder, "quests");
  for (guint i = 0; i < results->len; i++)
    add_result (builder, g_ptr_array_index (results, i));

  sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
print_result (const SwQuestProof *result)
{
  const char *key = result->quest->key;

  if (result->verdict != SW_VERDICT_COMPLETABLE)
    sw_cli_print_line ("%s: %s: %s", key, sw_verdict_get_name (result->verdict), result->reason);
  for (guint i = 0; i < result->limits->len; i++)
    sw_cli_print_line ("%s: limit: %s", key, (const char *) result->limits->pdata[i]);
  for (guint i = 0; i < result->traps->len; i++)
    sw_cli_print_line ("%s: trap: %s", key, g_array_index (result->traps, SwTrap, i).message);
}

static void
print_text (const SwProof *proof)
{
  const GPtrArray *results = sw_proof_get_quests (proof);

  for (guint i = 0; i < results->len; i++)
    print_result (g_ptr_array_index (results, i));

  sw_cli_print_line (_ ("Completable: %u. Impossible: %u. Unknown: %u."),
                     sw_proof_count (proof, SW_VERDICT_COMPLETABLE),
                     sw_proof_count (proof, SW_VERDICT_IMPOSSIBLE),
                     sw_proof_count (proof, SW_VERDICT_UNKNOWN));
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  g_autoptr (SwProof) proof = NULL;

  if (workspace == NULL)
    return SW_EXIT_FAILED;

  proof = sw_content_prove (sw_workspace_refresh (workspace), NULL, NULL);
  if (invocation->format == SW_FORMAT_JSON)
    print_json (proof, sw_workspace_get_rules (workspace));
  else
    print_text (proof);

  return sw_proof_count (proof, SW_VERDICT_IMPOSSIBLE) > 0 ? SW_EXIT_FOUND : SW_EXIT_OK;
}

const SwCliCommand sw_prove_command = {
  .name = "prove",
  .usage = "PATH",
  .summary = N_ ("Find out whether each quest can be finished"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
