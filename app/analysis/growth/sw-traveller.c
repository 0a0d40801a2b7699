#include "config.h"

#include "analysis/growth/sw-traveller.h"

#include "dmz/config/sw-skill.h"
#include "play/sw-forms.h"

#include <math.h>

/* A stride is this share of the time so far, and its first minutes are played hit by hit. */
#define STRIDE 0.01
#define SAMPLE (3 * SW_MINUTE)

/* A skill is saved up for once it costs no more than raising all stats by this share. */
#define WORTH_OF_A_SKILL 0.2

#define PASSIVE_GAINS_PER_MINUTE 10
#define MAX_SCRIPTED_TP 1e15

typedef struct
{
  const SwForm *form;
  char *key;
  gboolean is_had;
  double mastery; /* the script has its whole part */
} Pursuit;

static void
clear_pursuit (gpointer data)
{
  g_free (((Pursuit *) data)->key);
}

static void
list_ambitions (SwTraveller *self, const SwRace *race)
{
  self->forms = g_array_new (FALSE, FALSE, sizeof (Pursuit));
  g_array_set_clear_func (self->forms, clear_pursuit);
  for (guint i = 0; i < race->forms->len; i++)
    {
      const SwForm *form = &g_array_index (race->forms, SwForm, i);

      g_array_append_vals (self->forms,
                           &(Pursuit){ form, sw_form_dup_key (form->group, form->name) }, 1);
    }

  /* An android would lose the forms of their race. */
  self->skills = g_ptr_array_new ();
  g_ptr_array_add (self->skills, (gpointer) SW_POTENTIAL_SKILL);
  for (guint i = 0; i < race->form_skills->len; i++)
    if (g_ascii_strcasecmp (g_array_index (race->form_skills, SwSkill, i).id, SW_ANDROID_FORMS) !=
        0)
      g_ptr_array_add (self->skills, (gpointer) g_array_index (race->form_skills, SwSkill, i).id);
}

void
sw_traveller_init (SwTraveller *self,
                   SwJourney *journey,
                   const SwRoutine *routine,
                   const SwStory *story,
                   const SwSettings *settings)
{
  g_autoptr (SwPlay) start = sw_play_new (story, 0);
  SwCharacter character = sw_routine_make_character (routine, settings);

  start->settings = settings;
  *self = (SwTraveller){ sw_plan_new (start), .journey = journey };
  sw_plan_become (self->plan, character.race, character.class);
  self->scripted = self->plan->play->character;
  sw_trainee_init (&self->trainee, routine, self->plan->play, journey->milestones);
  list_ambitions (self, character.race);
}

void
sw_traveller_clear (SwTraveller *self)
{
  sw_plan_free (self->plan);
  g_array_unref (self->forms);
  g_ptr_array_unref (self->skills);
}

static void
write_change (SwPlan *plan, const char *verb, const char *word, double before, double now)
{
  if (floor (now) != before)
    sw_plan_do (plan, verb, word, (gint64) now);
}

/* The character is set back, so that it is the script's own lines which bring it up to date. */
void
sw_traveller_write_down (SwTraveller *self)
{
  SwPlan *plan = self->plan;
  const SwCharacter now = plan->play->character;
  const SwCharacter *before = &self->scripted;

  plan->play->character = *before;
  for (guint i = 0; i < SW_N_STATS; i++)
    write_change (plan, "set stat", sw_stat_get_name (i), before->stats[i], now.stats[i]);
  write_change (plan, "set practised", NULL, (double) before->practised, (double) now.practised);
  write_change (plan, "set points", NULL, before->points, now.points);
  write_change (plan, "set tp", NULL, before->tp, CLAMP (now.tp, 0, MAX_SCRIPTED_TP));
  self->scripted = plan->play->character;
}

static void
learn (SwTraveller *self, const char *skill)
{
  sw_traveller_write_down (self);
  sw_plan_do (self->plan, "learn", skill, -1);
  self->scripted = self->plan->play->character;
}

/* Returns: the price of the next level of @skill, if only TP can be lacking; else INFINITY. */
static double
ask_price (const SwTraveller *self, const char *skill)
{
  SwRefusal why;
  int price;

  return sw_play_can_learn (self->plan->play, skill, &price, &why) ||
                 why.kind == SW_REFUSAL_LACKS_TP
             ? price
             : (double) INFINITY;
}

/* Returns: (nullable): the skill to buy next. */
static const char *
choose_skill (const SwTraveller *self, double *price)
{
  const SwCharacter *character = &self->plan->play->character;
  const char *best = NULL;

  *price = self->errand != NULL ? ask_price (self, self->errand) : (double) INFINITY;
  if (isfinite (*price))
    return self->errand;
  if (self->trainee.routine->spending == SW_SPEND_NOTHING)
    return NULL;

  if (character->settings->growth.purchases_enabled)
    *price = MAX (character->tp + 1, (double) sw_character_get_total (character) *
                                         WORTH_OF_A_SKILL * self->trainee.cost);
  for (guint i = 0; i < self->skills->len; i++)
    {
      double own = ask_price (self, self->skills->pdata[i]);

      if (own < *price)
        {
          best = self->skills->pdata[i];
          *price = own;
        }
    }

  return best;
}

static gboolean
has_namesake (const SwRace *race, const SwForm *form)
{
  guint count = 0;

  for (guint i = 0; i < race->forms->len; i++)
    count += g_str_equal (g_array_index (race->forms, SwForm, i).name, form->name);

  return count > 1;
}

static void
note_forms (SwTraveller *self)
{
  const SwPlay *play = self->plan->play;

  for (guint i = 0; i < self->forms->len; i++)
    {
      Pursuit *pursuit = &g_array_index (self->forms, Pursuit, i);
      const SwForm *form = pursuit->form;

      if (pursuit->is_had ||
          sw_play_get_skill (play, sw_form_get_skill (form, FALSE)) < form->skill_level ||
          !sw_play_has_form (play, form))
        continue;

      pursuit->is_had = TRUE;
      if (form->skill_level > 0)
        g_array_append_vals (
            self->journey->stages,
            &(SwStage){ SW_STAGE_FORM, sw_trainee_get_hours (&self->trainee), self->trainee.level,
                        .form = form, .has_namesake = has_namesake (play->character.race, form) },
            1);
    }
}

static void
go_shopping (SwTraveller *self)
{
  double price;
  const char *skill = choose_skill (self, &price);

  if (skill != NULL && self->plan->play->character.tp >= price)
    {
      learn (self, skill);
      self->errand = NULL;
      skill = choose_skill (self, &price);
    }

  self->trainee.savings = skill != NULL ? price : 0;
  sw_trainee_shop (&self->trainee);
  note_forms (self);
}

static double
get_mastery_rate (const SwRoutine *routine, const SwForm *form)
{
  return (routine->hits_per_minute * form->mastery_per_hit_dealt +
          routine->hurts_per_minute * form->mastery_per_hit_received +
          PASSIVE_GAINS_PER_MINUTE * form->passive_mastery) /
         SW_MINUTE;
}

/* One form at a time, in the order of the files. */
static void
master_forms (SwTraveller *self, double duration)
{
  for (guint i = 0; i < self->forms->len && duration > 0; i++)
    {
      Pursuit *pursuit = &g_array_index (self->forms, Pursuit, i);
      double rate = get_mastery_rate (self->trainee.routine, pursuit->form);
      double lacking = pursuit->form->max_mastery - pursuit->mastery;

      if (!pursuit->is_had || rate <= 0 || lacking <= 0)
        continue;

      pursuit->mastery = MIN (pursuit->form->max_mastery, pursuit->mastery + duration * rate);
      duration -= lacking / rate;
      if (floor (pursuit->mastery) > sw_play_get_mastery (self->plan->play, pursuit->key))
        sw_plan_do (self->plan, "set mastery", pursuit->key, sw_truncate (pursuit->mastery));
    }
}

void
sw_traveller_train (SwTraveller *self, double until)
{
  double now = (double) self->trainee.exercise.now;
  double pace = sw_routine_get_pace (self->trainee.routine);
  double duration =
      MIN (MAX (SAMPLE * MIN (pace, 1), now * STRIDE), ceil (until * pace * SW_HOUR) + 1 - now);

  sw_trainee_train (&self->trainee, duration, SAMPLE);
  master_forms (self, duration);
  go_shopping (self);
}

void
sw_traveller_follow (SwTraveller *self, const SwPlan *branch)
{
  sw_traveller_write_down (self);
  sw_plan_adopt (self->plan, branch);
  self->scripted = self->plan->play->character;
  go_shopping (self);
}
