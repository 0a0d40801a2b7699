#include "config.h"

#include "cli/sw-player-options.h"

#include "analysis/players/sw-why.h"

#include <glib/gi18n.h>

static SwBlame
get_worst_blame (const GPtrArray *diagnoses)
{
  SwBlame worst = SW_BLAME_NOBODY;

  for (guint i = 0; i < diagnoses->len; i++)
    worst = MAX (worst, ((const SwDiagnosis *) diagnoses->pdata[i])->blame);

  return worst;
}

/* @list: the offset of one of the lists in an SwAdvice */
static void
add_advice (JsonBuilder *builder, const char *key, const GPtrArray *diagnoses, gsize list)
{
  sw_cli_begin_array (builder, key);
  for (guint i = 0; i < diagnoses->len; i++)
    {
      const SwDiagnosis *diagnosis = diagnoses->pdata[i];
      const GPtrArray *lines = G_STRUCT_MEMBER (GPtrArray *, diagnosis->advice, list);

      for (guint j = 0; j < lines->len; j++)
        json_builder_add_string_value (builder, lines->pdata[j]);
    }
  json_builder_end_array (builder);
}

static void
print_json (const GPtrArray *diagnoses, const SwPlayer *player)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  sw_cli_add_bool (json_builder_begin_object (builder), "blocked",
                   get_worst_blame (diagnoses) != SW_BLAME_NOBODY);
  sw_cli_add_string (builder, "fault", sw_blame_get_name (get_worst_blame (diagnoses)));
  sw_cli_add_bool (builder, "complete",
                   player->warning == NULL && player->damage == NULL && !player->is_stray);

  sw_cli_begin_array (builder, "reasons");
  for (guint i = 0; i < diagnoses->len; i++)
    {
      const SwDiagnosis *diagnosis = diagnoses->pdata[i];

      for (guint j = 0; j < diagnosis->reasons->len; j++)
        {
          const SwReason *reason = &g_array_index (diagnosis->reasons, SwReason, j);

          sw_cli_add_string (json_builder_begin_object (builder), "key", diagnosis->key);
          sw_cli_add_string (builder, "message", reason->message);
          sw_cli_add_int (builder, "depth", reason->depth);
          sw_cli_add_string (builder, "fault", sw_blame_get_name (reason->blame));
          json_builder_end_object (builder);
        }
    }

  json_builder_end_array (builder);
  add_advice (builder, "commands", diagnoses, offsetof (SwAdvice, commands));
  add_advice (builder, "remarks", diagnoses, offsetof (SwAdvice, remarks));

  sw_cli_print_json (json_builder_end_object (builder));
}

static void
print_diagnosis (const SwDiagnosis *diagnosis)
{
  sw_cli_print_line ("%s (%s, %s): %s", diagnosis->title, diagnosis->key,
                     sw_quest_status_get_label (diagnosis->status),
                     sw_diagnosis_get_label (diagnosis));
  for (guint i = 0; i < diagnosis->reasons->len; i++)
    {
      const SwReason *reason = &g_array_index (diagnosis->reasons, SwReason, i);

      sw_cli_print_line ("%*s%s", 2 + 2 * (int) reason->depth, "", reason->message);
    }

  for (guint i = 0; i < diagnosis->advice->commands->len; i++)
    sw_cli_print_line ("  %s", (const char *) diagnosis->advice->commands->pdata[i]);
  for (guint i = 0; i < diagnosis->advice->remarks->len; i++)
    sw_cli_print_line ("  %s", (const char *) diagnosis->advice->remarks->pdata[i]);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  const SwContent *content = workspace != NULL ? sw_workspace_refresh (workspace) : NULL;
  g_autoptr (SwSaves) saves = content != NULL ? sw_cli_open_saves (content) : NULL;
  g_autoptr (SwPlayer) player =
      saves != NULL ? sw_saves_find (saves, invocation->arguments[1], error) : NULL;
  const char *key = invocation->arguments[2];
  g_autoptr (SwProof) proof = NULL;
  g_autoptr (GPtrArray) diagnoses = NULL;

  if (player == NULL)
    return SW_EXIT_FAILED;

  if (key != NULL && sw_story_find_quest (content->story, key) == NULL &&
      sw_story_find_refused (content->story, key) == NULL &&
      sw_player_find_quest (player, key) == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The game loads no quest “%s”."),
                   key);
      return SW_EXIT_FAILED;
    }

  if (player->namesake != NULL)
    g_printerr ("%s\n", player->namesake);

  proof = sw_proof_new (content->story, SW_PROVE_VERDICTS, NULL);
  diagnoses = sw_why_diagnose (content->story, proof, player, key);
  if (invocation->format == SW_FORMAT_JSON)
    print_json (diagnoses, player);
  else if (diagnoses->len == 0)
    sw_cli_print_line ("%s", _ ("They have no active, failed, unclaimed or next quest."));
  else
    for (guint i = 0; i < diagnoses->len; i++)
      print_diagnosis (diagnoses->pdata[i]);

  return SW_EXIT_OK;
}

const SwCliCommand sw_why_command = {
  .name = "why",
  .usage = "PATH NAME [KEY]",
  .summary = N_ ("Say what stands between a player and a quest"),
  .min_arguments = 2,
  .max_arguments = 3,
  .options = sw_player_options,
  .run = run,
};
