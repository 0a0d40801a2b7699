#include "config.h"

#include "analysis/prover/sw-ladder.h"

#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

typedef struct
{
  const SwClimber *climber;
  const SwStorySources *sources;
  SwLadder *ladder;
  GPtrArray *gates;
  GArray *grants; /* of SwGrant, each with the level that it comes to for this race */
} Climb;

SwVerdict
sw_climber_judge_grant (const SwClimber *self, const SwGrant *grant)
{
  return grant->quest != NULL ? self->judge (grant->quest, self->judge_data)
                              : SW_VERDICT_COMPLETABLE;
}

const SwQuest *
sw_story_find_gate_quest (const SwStory *story, const SwForm *gate)
{
  return gate->saga_requisite != NULL &&
                 sw_story_get_sources (story)->settings->gameplay.story_mode_enabled
             ? sw_story_find_quest (story, gate->saga_requisite)
             : NULL;
}

static void
add_grant (const Climb *self, const SwGrant *grant, int level)
{
  SwGrant own = *grant;

  own.level = MIN (level, self->ladder->terms.top);
  g_array_append_val (self->grants, own);
}

static void
gather_grants (const Climb *self)
{
  const GPtrArray *direct = sw_grants_get_for_skill (self->climber->grants, self->ladder->skill);
  const GPtrArray *unlocks = sw_grants_get_unlocks (self->climber->grants);

  for (guint i = 0; i < direct->len; i++)
    add_grant (self, direct->pdata[i], ((const SwGrant *) direct->pdata[i])->level);

  for (guint i = 0; i < unlocks->len; i++)
    {
      const SwGrant *grant = unlocks->pdata[i];
      const SwForm *form = sw_settings_find_form (self->sources->settings,
                                                  grant->is_stack ? NULL : self->climber->race,
                                                  grant->group, grant->form);

      if (form != NULL &&
          g_ascii_strcasecmp (sw_form_get_skill (form, grant->is_stack), self->ladder->skill) == 0)
        add_grant (self, grant, form->skill_level);
    }
}

/* Keeps the first of the worst bars. */
static void
hold_back (SwRung *rung, SwVerdict verdict, SwRung why)
{
  if (verdict >= rung->verdict)
    return;

  rung->verdict = verdict;
  rung->bar = why.bar;
  rung->barred_level = why.barred_level;
  rung->gate = why.gate;
  rung->quest = why.quest;
}

static void
pass_gates (const Climb *self, SwRung *rung, int level)
{
  for (guint i = 0; i < self->gates->len; i++)
    {
      const SwForm *gate = self->gates->pdata[i];
      const SwQuest *quest =
          gate->skill_level == level ? sw_story_find_gate_quest (self->climber->story, gate) : NULL;

      if (gate->skill_level == level &&
          gate->level_requisite > self->sources->settings->gameplay.max_value)
        hold_back (rung, SW_VERDICT_IMPOSSIBLE,
                   (SwRung){ .bar = SW_BAR_PLAYER_LEVEL, level, gate });
      if (quest != NULL)
        hold_back (rung, self->climber->judge (quest, self->climber->judge_data),
                   (SwRung){ .bar = SW_BAR_QUEST, level, gate, quest });
    }
}

/* An admin or an add-on may hand out a level that nobody sells. But where a quest grants just that
 * level, the quest is how the owner means it to be had. */
static void
leave_unsold (const Climb *self, SwRung *rung, SwBar bar, int level)
{
  for (guint i = 0; i < self->grants->len; i++)
    {
      const SwGrant *grant = &g_array_index (self->grants, SwGrant, i);

      if (grant->level == level && grant->quest != NULL)
        hold_back (rung, SW_VERDICT_IMPOSSIBLE,
                   (SwRung){ .bar = SW_BAR_QUEST, level, .quest = grant->quest });
    }

  hold_back (rung, bar == SW_BAR_NOT_ALLOWED ? SW_VERDICT_IMPOSSIBLE : SW_VERDICT_UNKNOWN,
             (SwRung){ .bar = bar, level });
}

static SwRung
take_gift (const Climb *self, const SwSkillGift *gift, SwRung rung)
{
  if (gift->least_potential > 0 && !g_str_equal (gift->skill, SW_POTENTIAL_SKILL))
    {
      g_autoptr (SwLadder) potential = sw_ladder_new (self->climber, SW_POTENTIAL_SKILL);
      SwRung needed = sw_ladder_get_rung (potential, gift->least_potential);

      rung.tp += needed.tp;
      hold_back (&rung, MAX (needed.verdict, SW_VERDICT_UNKNOWN),
                 (SwRung){ .bar = SW_BAR_NOT_SOLD, gift->level });
    }
  rung.grant = (SwGrant){ .master = gift->master, .level = gift->level };

  return rung;
}

/* @rung: the one below */
static SwRung
buy (const Climb *self, SwRung rung, int level)
{
  const SwLadder *ladder = self->ladder;
  const SwSkillGift *gift = sw_skill_find_gift (ladder->skill, level);
  int price = sw_skill_terms_get_price (&ladder->terms, level);
  gboolean needs_teacher = level == 1 && !ladder->terms.is_innate;

  if (needs_teacher && gift == NULL)
    rung.teacher = sw_settings_find_teacher (self->sources->settings, self->sources->catalog,
                                             ladder->skill, SW_ANY_ALIGNMENT);

  if (gift != NULL)
    return take_gift (self, gift, rung);

  if (!ladder->terms.is_allowed)
    leave_unsold (self, &rung, SW_BAR_NOT_ALLOWED, level);
  else if (!ladder->terms.knows_prices)
    hold_back (&rung, SW_VERDICT_UNKNOWN, (SwRung){ .bar = SW_BAR_UNKNOWN_PRICES, level });
  else if (price == SW_NOT_FOR_SALE)
    leave_unsold (self, &rung, SW_BAR_NOT_SOLD, level);
  else if (needs_teacher && rung.teacher == NULL)
    leave_unsold (self, &rung, SW_BAR_NOT_TAUGHT, level);
  else
    rung.tp += price;
  pass_gates (self, &rung, level);

  return rung;
}

static void
prefer_grant (const Climb *self, SwRung *rung, int level)
{
  for (guint i = 0; i < self->grants->len && rung->verdict != SW_VERDICT_COMPLETABLE; i++)
    {
      const SwGrant *grant = &g_array_index (self->grants, SwGrant, i);
      SwRung granted = { SW_VERDICT_COMPLETABLE, .grant = *grant };

      if (grant->level < level)
        continue;

      hold_back (&granted, sw_climber_judge_grant (self->climber, grant),
                 (SwRung){ .bar = SW_BAR_QUEST, level, .quest = grant->quest });
      if (granted.verdict > rung->verdict)
        *rung = granted;
    }
}

SwLadder *
sw_ladder_new (const SwClimber *climber, const char *skill)
{
  const SwStorySources *sources = sw_story_get_sources (climber->story);
  g_autoptr (GPtrArray) gates =
      sw_settings_list_skill_gates (sources->settings, climber->race, skill);
  g_autoptr (GArray) grants = g_array_new (FALSE, FALSE, sizeof (SwGrant));
  SwLadder *self = g_new0 (SwLadder, 1);
  const Climb climb = { climber, sources, self, gates, grants };
  SwRung rung = { SW_VERDICT_COMPLETABLE };

  self->story = climber->story;
  self->skill = g_ascii_strdown (skill, -1);
  self->terms =
      sw_settings_get_skill_terms (sources->settings, sources->catalog, climber->race, self->skill);
  self->rungs = g_array_new (FALSE, FALSE, sizeof (SwRung));
  gather_grants (&climb);

  g_array_append_val (self->rungs, rung);
  for (int level = 1; level <= self->terms.top; level++)
    {
      rung = buy (&climb, rung, level);
      prefer_grant (&climb, &rung, level);
      g_array_append_val (self->rungs, rung);
    }

  /* Even level 0 takes having the skill. */
  if (!self->terms.is_innate)
    {
      rung = sw_ladder_get_rung (self, 1);
      prefer_grant (&climb, &rung, MIN (0, self->terms.top));
      g_array_index (self->rungs, SwRung, 0) = rung;
    }

  return self;
}

void
sw_ladder_free (SwLadder *self)
{
  g_array_unref (self->rungs);
  g_free (self->skill);
  g_free (self);
}

SwRung
sw_ladder_get_rung (const SwLadder *self, int level)
{
  if (level < (int) self->rungs->len)
    return g_array_index (self->rungs, SwRung, MAX (0, level));
  if (self->terms.top < 0)
    return (SwRung){ SW_VERDICT_UNKNOWN, .bar = SW_BAR_UNKNOWN_PRICES, level };

  return (SwRung){ SW_VERDICT_IMPOSSIBLE, .bar = SW_BAR_PAST_TOP, level };
}

static char *
describe_quest_bar (const SwLadder *self, const SwRung *rung, const char *skill)
{
  g_autofree char *title = sw_describe_quest (self->story, rung->quest);
  g_autofree char *wait = g_strdup_printf (
      rung->gate != NULL ? _ ("Level %d of %s is sold only after the quest “%s” (%s).")
                         : _ ("Level %d of %s comes only from the quest “%s” (%s)."),
      rung->barred_level, skill, title, rung->quest->key);

  return g_strjoin (" ", wait,
                    rung->verdict == SW_VERDICT_IMPOSSIBLE
                        ? _ ("A player without that level cannot finish it.")
                        : _ ("The files do not tell whether it can be finished."),
                    NULL);
}

char *
sw_ladder_describe_bar (const SwLadder *self, const SwRung *rung)
{
  g_autofree char *skill = sw_describe_id (self->story, SW_ID_SKILL, self->skill);
  int level = rung->barred_level;

  switch (rung->bar)
    {
    case SW_BAR_PAST_TOP:
      if (self->terms.top == 0)
        return g_strdup_printf (_ ("The skill %s has no prices here, and so no levels."), skill);
      return g_strdup_printf (_ ("It takes level %d of %s, whose prices end at level %d."), level,
                              skill, self->terms.top);
    case SW_BAR_NOT_ALLOWED:
      return g_strdup_printf (_ ("This race may not learn %s."), skill);
    case SW_BAR_NOT_SOLD:
      return g_strdup_printf (_ ("Level %d of %s is not for sale, and no quest or wish grants it. "
                                 "Only an admin or an add-on can."),
                              level, skill);
    case SW_BAR_NOT_TAUGHT:
      return g_strdup_printf (_ ("No master teaches %s, and no quest or wish grants it. Only an "
                                 "admin or an add-on can."),
                              skill);
    case SW_BAR_PLAYER_LEVEL:
      return g_strdup_printf (_ ("Level %d of %s is sold from player level %d, which is past the "
                                 "server’s cap."),
                              level, skill, rung->gate->level_requisite);
    case SW_BAR_QUEST:
      return describe_quest_bar (self, rung, skill);
    default:
      return g_strdup_printf (_ ("The files do not tell what %s costs."), skill);
    }
}
