#include "config.h"

#include "analysis/growth/sw-forecast.h"

#include "core/sw-text.h"
#include "dmz/config/sw-settings-schema.h"

#include <glib/gi18n.h>
#include <math.h>

SwFarming
sw_forecast_farming (const SwRoutine *routine,
                     const SwStory *story,
                     const SwSettings *settings,
                     GCancellable *cancellable)
{
  g_autoptr (SwGrowthCurve) honest = NULL;
  g_autoptr (SwGrowthCurve) farmed = NULL;
  SwRoutine variant = *routine;

  variant.targets_die = TRUE;
  honest = sw_routine_play (&variant, story, settings, cancellable);
  variant.targets_die = FALSE;
  variant.n_targets = 1;
  farmed = sw_routine_play (&variant, story, settings, cancellable);

  return farmed != NULL && honest != NULL ? (SwFarming){ farmed->practised, honest->practised }
                                          : (SwFarming){ 0 };
}

static const char *
get_stat_setting_label (SwStat stat, const SwRules *rules)
{
  g_autofree char *name = g_ascii_strdown (sw_stat_get_name (stat), -1);
  g_autofree char *key = g_strconcat (name, "PracticeMultiplier", NULL);

  return _ (sw_schema_find_field (&sw_growth_schema, rules, key)->label);
}

char *
sw_forecast_describe_cap (const SwGrowthCurve *curve, const SwRules *rules)
{
  g_autoptr (GString) spent = g_string_new (NULL);
  gboolean all_spent = TRUE;
  double most = -1;
  SwStat nearest = 0;

  for (guint i = 0; i < SW_N_STATS; i++)
    {
      double share = curve->capped_share[i];

      if (share >= SW_SPENT_SHARE)
        g_string_append_printf (spent, "%s%s", spent->len > 0 ? ", " : "",
                                get_stat_setting_label (i, rules));
      all_spent &= !(share < SW_SPENT_SHARE);
      if (share > most)
        {
          most = share;
          nearest = i;
        }
    }

  if (most < 0)
    return g_strdup (_ ("This routine earns no practice at all."));
  if (all_spent)
    return g_strdup (_ ("No. One hit can fill at most a tenth of a stat’s bar, and nearly every "
                        "hit does. Raising “Practice speed” no longer makes this routine faster."));
  if (spent->len > 0)
    return g_strdup_printf (_ ("Only for some stats. One hit can fill at most a tenth of a stat’s "
                               "bar, and these are there already: %s."),
                            spent->str);
  if (most < 0.01)
    return g_strdup (_ ("Yes. One hit can fill at most a tenth of a stat’s bar, and this routine "
                        "hardly ever gets that much."));

  return g_strdup_printf (_ ("Yes. One hit can fill at most a tenth of a stat’s bar. %s reaches "
                             "that limit most often, in %.0f%% of its gains."),
                          sw_stat_get_label (nearest), most * 100);
}

static void
clear_step (gpointer data)
{
  g_free (((SwHitStep *) data)->label);
  g_free (((SwHitStep *) data)->value);
}

static void
add_amount (GArray *steps, const char *label, double amount)
{
  SwHitStep step = { g_strdup (label), sw_text_from_amount (amount) };

  g_array_append_val (steps, step);
}

static void
add_factor (GArray *steps, const char *label, double factor)
{
  SwHitStep step = { g_strdup (label), g_strdup_printf ("× %g", factor) };

  g_array_append_val (steps, step);
}

static void
add_credit_steps (GArray *steps, const SwSettings *settings, const SwCredit *credit)
{
  g_autofree char *bar = sw_text_from_amount (credit->required);
  g_autofree char *label = g_strdup_printf (credit->credited < credit->offered
                                                ? _ ("%s XP, cut to a tenth of its bar of %s")
                                                : _ ("%s XP, toward a bar of %s"),
                                            sw_stat_get_label (credit->stat), bar);

  add_factor (steps, get_stat_setting_label (credit->stat, settings->rules),
              settings->growth.stat_multipliers[credit->stat]);
  add_amount (steps, label, credit->credited);
}

GArray *
sw_forecast_explain_hit (const SwRoutine *routine,
                         const SwSettings *settings,
                         const SwGrowthCurve *curve,
                         guint sample,
                         guint nth)
{
  g_autoptr (GArray) credits = g_array_new (FALSE, FALSE, sizeof (SwCredit));
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (SwHitStep));
  SwTarget target = { 1, routine->target, (float) routine->target_health,
                      routine->hurts_per_minute > 0 };
  SwCharacter character = sw_routine_make_character (routine, settings);
  SwPractice practice = { 0 };
  SwHitRating rating;
  float damage;

  g_array_set_clear_func (steps, clear_step);
  for (guint i = 0; i < SW_N_STATS; i++)
    character.stats[i] = (int) curve->stats[i][sample];
  damage = (float) sw_routine_get_damage (routine, &character);

  /* The earlier hits only count against the target. */
  for (guint i = 1; i <= nth; i++)
    sw_exercise_hit (
        &(SwExercise){ &practice, (SwCharacter[]){ character }, 0, i == nth ? credits : NULL },
        routine->attack, damage, &target);

  rating = sw_practice_rate_hit (&settings->growth, damage, &target);
  add_amount (steps, _ ("Damage"), (double) damage);
  add_amount (steps, _ ("Counted, up to a fifth of the target’s health"), rating.counted);
  add_factor (steps, _ ("Weak hit"), rating.low_damage);
  add_factor (steps, _ ("Kind of target"), rating.kind);
  add_factor (steps, _ ("Harmless target"), rating.no_risk);
  add_factor (steps, _ ("Practice speed"), settings->growth.multiplier);

  for (guint i = 0; i < credits->len; i++)
    {
      const SwCredit *credit = &g_array_index (credits, SwCredit, i);

      if (credit->is_linked)
        add_factor (steps, _ ("Share for the paired stat"), credit->share);
      else if (credit->stat != sw_attack_get_stat (routine->attack))
        add_factor (steps, _ ("Ki Infusion share"), settings->growth.infusion_share);
      if (!credit->is_linked)
        add_factor (steps, _ ("Hitting the same target"), credit->repeat);
      add_credit_steps (steps, settings, credit);
    }
  if (credits->len == 0)
    add_amount (steps, _ ("XP"), 0);

  return steps;
}

static void
append_cell (GString *csv, double value)
{
  g_autofree char *text = sw_text_from_double (round (value * 1e4) / 1e4);

  g_string_append_printf (csv, "%s,", text);
}

static void
append_character (GString *csv, const SwGrowthCurve *curve, guint sample)
{
  append_cell (csv, curve->levels[sample]);
  for (guint stat = 0; stat < SW_N_STATS; stat++)
    append_cell (csv, curve->stats[stat][sample]);
}

char *
sw_forecast_dup_csv (const SwGrowthCurve *curve, const SwGrowthCurve *saved)
{
  GString *csv = g_string_new ("hours,level,STR,SKP,RES,VIT,PWR,ENE,damage,levels_from_practice,"
                               "levels_from_purchases,levels_from_quests");

  if (saved != NULL)
    g_string_append (csv,
                     ",saved_level,saved_STR,saved_SKP,saved_RES,saved_VIT,saved_PWR,saved_ENE");
  g_string_append_c (csv, '\n');

  for (guint i = 0; i < SW_N_SAMPLES; i++)
    {
      append_cell (csv, curve->hours[i]);
      append_character (csv, curve, i);
      append_cell (csv, curve->damage[i]);
      for (guint gain = 0; gain < SW_N_GAINS; gain++)
        append_cell (csv, curve->gains[gain][i]);
      if (saved != NULL)
        append_character (csv, saved, i);
      csv->str[csv->len - 1] = '\n';
    }

  return g_string_free (csv, FALSE);
}
