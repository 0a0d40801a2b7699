#include "config.h"

#include "analysis/growth/sw-journey-answers.h"
#include "cli/sw-player-options.h"
#include "cli/sw-script-options.h"
#include "core/sw-text.h"
#include "dmz/config/sw-skill.h"
#include "workspace/sw-growth-trial.h"

#include <glib/gi18n.h>
#include <math.h>

static char *routine_name;
static char *race_name;
static char *class_name;
static gboolean unfitted;
static gboolean wants_script;

static const GOptionEntry options[] = {
  { "routine", 0, 0, G_OPTION_ARG_STRING, &routine_name,
    N_ ("How the player trains; grinding unless given"), "grinding|story|dummy|bosses|ki" },
  { "race", 0, 0, G_OPTION_ARG_STRING, &race_name, N_ ("The player’s race; saiyan unless given"),
    "ID" },
  { "class", 0, 0, G_OPTION_ARG_STRING, &class_name,
    N_ ("The player’s class; warrior unless given"), "ID" },
  { "no-fit", 0, 0, G_OPTION_ARG_NONE, &unfitted,
    N_ ("Count hours of training without a pause, whatever the real players’ pace") },
  { "script", 0, 0, G_OPTION_ARG_NONE, &wants_script, N_ ("Print the journey as a play script") },
  { NULL },
};

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, message);

  return FALSE;
}

static gboolean
choose_routine (SwRoutine *routine, const SwSettings *settings, GError **error)
{
  const SwRoutinePreset *preset = sw_routine_presets;
  g_autofree char *message = NULL;
  SwCharacter character;

  while (routine_name != NULL && preset->name != NULL &&
         !sw_text_equal_nocase (preset->name, routine_name) &&
         !sw_text_equal_nocase (preset->label, routine_name))
    preset++;

  *routine = preset->routine;
  routine->race = race_name != NULL ? race_name : "saiyan";
  routine->class = class_name != NULL ? class_name : "warrior";
  character = sw_routine_make_character (routine, settings);

  if (preset->name == NULL)
    message = g_strdup_printf (_ ("There is no routine “%s”. Choose one of %s."), routine_name,
                               options[0].arg_description);
  else if (race_name != NULL && !sw_text_equal_nocase (character.race->id, race_name))
    message = g_strdup_printf (_ ("This server has no race “%s”."), race_name);
  else if (class_name != NULL && !sw_text_equal_nocase (character.class->id, class_name))
    message = g_strdup_printf (_ ("This race has no class “%s”."), class_name);
  else if (character.class->is_add_on)
    message = g_strdup (sw_class_describe_add_on ());

  return message == NULL || refuse (error, message);
}

static void
add_number (JsonBuilder *builder, const char *key, double value)
{
  if (isnan (value))
    sw_cli_add_string (builder, key, NULL);
  else
    sw_cli_add_double (builder, key, round (value * 1000) / 1000);
}

static void
add_stage (JsonBuilder *builder, const SwStage *stage)
{
  g_autofree char *form =
      stage->form != NULL ? sw_form_dup_key (stage->form->group, stage->form->name) : NULL;

  json_builder_begin_object (builder);
  if (stage->kind == SW_STAGE_WALL)
    {
      sw_cli_add_string (builder, "key", stage->quest->key);
      sw_cli_add_string (builder, "cause", sw_wall_kind_get_name (stage->cause));
      sw_cli_add_string (builder, "reason", stage->reason);
      add_number (builder, "hours", stage->stall);
      add_number (builder, "passed_at", stage->hours);
    }
  else
    {
      sw_cli_add_string (builder, "id", form != NULL ? form : stage->saga->id);
      add_number (builder, "hours", stage->hours);
    }

  if (isnan (stage->hours))
    sw_cli_add_string (builder, "level", NULL);
  else
    sw_cli_add_int (builder, "level", stage->level);
  json_builder_end_object (builder);
}

static void
print_json (const SwJourney *journey, const SwPaceFit *fit)
{
  static const char *const keys[] = { "sagas", "forms", "walls" };
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  add_number (json_builder_begin_object (builder), "hours", journey->hours);
  add_number (builder, "pace", fit->pace > 0 ? fit->pace : 1);
  sw_cli_add_int (builder, "players", fit->n_players);
  sw_cli_add_int (builder, "players_close", fit->n_close);
  for (guint kind = 0; kind < G_N_ELEMENTS (keys); kind++)
    {
      sw_cli_begin_array (builder, keys[kind]);
      for (guint i = 0; i < journey->stages->len; i++)
        if (g_array_index (journey->stages, SwStage, i).kind == kind)
          add_stage (builder, &g_array_index (journey->stages, SwStage, i));
      json_builder_end_array (builder);
    }

  sw_cli_print_json (json_builder_end_object (builder));
}

static void
print_text (const SwJourney *journey, const SwPaceFit *fit, const SwStory *story)
{
  g_autofree char *pace = sw_pace_fit_describe (fit);
  g_autofree char *verdict = sw_journey_describe (journey, NULL);

  for (guint i = 0; i < journey->stages->len; i++)
    {
      const SwStage *stage = &g_array_index (journey->stages, SwStage, i);
      g_autofree char *hours = sw_hours_describe (stage->hours);
      g_autofree char *title = sw_stage_dup_title (stage, story);
      g_autofree char *detail = sw_stage_describe (stage);

      sw_cli_print_line ("%9s  %s: %s", hours, title, detail);
    }

  sw_cli_print_line ("%s", verdict);
  if (pace != NULL)
    sw_cli_print_line ("%s", pace);
}

static SwPaceFit
fit_pace (const SwRoutine *routine, SwWorkspace *workspace)
{
  g_autoptr (SwAssembler) files = sw_assembler_new (workspace);
  g_autoptr (SwSaves) saves = sw_cli_open_saves (files->newest);
  g_autoptr (SwRoster) roster = sw_roster_new (saves, NULL, NULL);

  return sw_growth_fit_pace (files, routine, roster, NULL);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_cli_open (invocation, error);
  const SwContent *content = workspace != NULL ? sw_workspace_refresh (workspace) : NULL;
  g_autoptr (SwJourney) journey = NULL;
  g_autofree char *csv = NULL;
  SwPaceFit fit = { 0 };
  SwRoutine routine;

  if (content == NULL || !choose_routine (&routine, content->settings, error))
    return SW_EXIT_FAILED;

  sw_cli_warn_of_assumptions (content);
  if (!unfitted)
    fit = fit_pace (&routine, workspace);
  routine.pace = fit.pace;
  journey = sw_journey_new (&routine, content->story, content->settings, NULL, NULL);
  if (invocation->format == SW_FORMAT_CSV)
    csv = sw_journey_dup_csv (journey);

  if (wants_script || csv != NULL)
    g_print ("%s", wants_script ? journey->script : csv);
  else if (invocation->format == SW_FORMAT_JSON)
    print_json (journey, &fit);
  else
    print_text (journey, &fit, content->story);

  return SW_EXIT_OK;
}

const SwCliCommand sw_journey_command = {
  .name = "journey",
  .usage = "PATH",
  .summary = N_ ("Estimate the hours of play through the story"),
  .min_arguments = 1,
  .max_arguments = 1,
  .has_csv = TRUE,
  .options = options,
  .run = run,
};
