#include "config.h"

#include "cli/sw-economy-goal.h"

#include "analysis/economy/sw-zoo-plan.h"
#include "format/sw-csv.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean
read_aim (SwAim *aim, const char *goal, const char *lever, GError **error)
{
  g_auto (GStrv) words = g_strsplit (goal, "=", 2);
  const char *amount = words[0] != NULL ? words[1] : NULL;
  const char *mistake = NULL;
  char *end = NULL;

  while (aim->kind < SW_N_GENERAL_AIMS &&
         g_strcmp0 (words[0], sw_aim_kind_get_name (aim->kind)) != 0)
    aim->kind++;
  while (lever != NULL && aim->lever < SW_N_LEVERS &&
         !g_str_equal (lever, sw_lever_get_name (aim->lever)))
    aim->lever++;
  aim->amount = amount != NULL ? g_ascii_strtod (amount, &end) : 0;

  if (aim->kind == SW_N_GENERAL_AIMS ||
      (aim->kind == SW_AIM_LAST_SPECIES
           ? amount != NULL
           : end == NULL || !isnormal (aim->amount) || aim->amount < 0 || *end != '\0'))
    mistake = _ ("--goal takes income=N, spending=PERCENT or last-species.");
  else if (aim->lever == SW_N_LEVERS)
    mistake = _ ("--by takes revenue, prices or odds.");
  else if (lever == NULL)
    aim->lever = sw_aim_make_usual (aim->kind, &aim->players).lever;
  if (mistake != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, mistake);

  return mistake == NULL;
}

static void
print_plan (const SwZooPlan *plan, SwFormat format)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GString) csv = g_string_new ("id,field,value\n");

  sw_cli_add_bool (json_builder_begin_object (builder), "met", plan->is_met);
  sw_cli_add_finite (builder, "before", plan->before);
  sw_cli_add_finite (builder, "after", plan->after);
  sw_cli_begin_array (builder, "edits");
  for (guint i = 0; i < plan->edits->len; i++)
    {
      const SwZooEdit *edit = &g_array_index (plan->edits, SwZooEdit, i);
      const char *id = edit->entry != NULL ? edit->entry->id : NULL;
      double value = g_ascii_strtod (edit->json, NULL);

      sw_cli_add_string (json_builder_begin_object (builder), "id", id);
      sw_cli_add_string (builder, "field", edit->key);
      sw_cli_add_double (builder, "value", value);
      json_builder_end_object (builder);

      sw_csv_append_text (csv, id);
      sw_csv_append_text (csv, edit->key);
      sw_csv_append_number (csv, value);
      sw_csv_end_row (csv);

      if (format == SW_FORMAT_TEXT)
        sw_cli_print_line ("%s, %s: %s → %s", edit->title, edit->label, edit->before, edit->after);
    }

  if (format == SW_FORMAT_JSON)
    sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
  else if (format == SW_FORMAT_CSV)
    g_print ("%s", csv->str);
  else
    sw_cli_print_line ("%s", plan->summary);
}

SwExit
sw_cli_solve_goal (const SwZooRules *rules,
                   const SwEconomyOptions *players,
                   const char *goal,
                   const char *lever,
                   SwFormat format,
                   GError **error)
{
  SwAim aim = { .players = *players };
  g_autoptr (SwZooPlan) plan =
      read_aim (&aim, goal, lever, error) ? sw_zoo_plan_solve (rules, &aim, NULL, error) : NULL;

  if (plan == NULL)
    return SW_EXIT_FAILED;

  print_plan (plan, format);

  return plan->is_met ? SW_EXIT_OK : SW_EXIT_FOUND;
}
