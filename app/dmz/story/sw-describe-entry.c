/* Sentences for objectives, rewards and conditions. */

#include "config.h"

#include "dmz/story/sw-describe.h"

#include "dmz/story/sw-story-schema.h"
#include "format/sw-technique.h"

#include <glib/gi18n.h>

#define MILLISECONDS_PER_TICK 50

/* "Emerald", or "12 × Emerald". */
static char *
dup_counted (const SwStory *story, SwIdKind kind, const char *id, int count)
{
  g_autofree char *name = sw_describe_id (story, kind, id);
  g_autofree char *number = sw_text_from_amount (count);

  return count == 1 ? g_steal_pointer (&name)
                    : g_strdup_printf (C_ ("count × thing", "%s × %s"), number, name);
}

static char *
dup_with_detail (const char *text, const char *detail)
{
  return *detail != '\0' ? g_strdup_printf (C_ ("text (detail)", "%s (%s)"), text, detail)
                         : g_strdup (text);
}

static void
append_to_list (GString *list, const char *text)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list separator", ", ") : "", text);
}

char *
sw_describe_position (const SwPosition *position)
{
  return g_strdup_printf ("%d, %d, %d", position->x, position->y, position->z);
}

/* Objectives */

static char *
describe_fight (const SwStory *story, const SwObjective *objective)
{
  gboolean in_waves = objective->type == SW_OBJECTIVE_SURVIVE_WAVES;
  g_autofree char *enemies =
      dup_counted (story, SW_ID_ENTITY, objective->target,
                   in_waves ? objective->mobs_per_wave : objective->required);
  g_autofree char *health = sw_text_from_amount (objective->stats.health);

  if (in_waves)
    return g_strdup_printf (ngettext ("Survive %d wave of %s (%s HP)",
                                      "Survive %d waves of %s (%s HP)", objective->required),
                            objective->required, enemies, health);
  if (objective->type == SW_OBJECTIVE_SPAR)
    return g_strdup_printf (_ ("Spar with %s (%s HP)"), enemies, health);
  if (objective->spawn == SW_SPAWN_NATURAL)
    return g_strdup_printf (_ ("Hunt %s in the wild"), enemies);

  return g_strdup_printf (_ ("Defeat %s (%s HP)"), enemies, health);
}

static SwIdKind
get_target_kind (SwObjectiveType type)
{
  static const SwIdKind kinds[] = {
    [SW_OBJECTIVE_ITEM] = SW_ID_ITEM,           [SW_OBJECTIVE_DELIVER] = SW_ID_ITEM,
    [SW_OBJECTIVE_INTERACT] = SW_ID_ENTITY,     [SW_OBJECTIVE_ESCORT] = SW_ID_ENTITY,
    [SW_OBJECTIVE_BIOME] = SW_ID_BIOME,         [SW_OBJECTIVE_DIMENSION] = SW_ID_DIMENSION,
    [SW_OBJECTIVE_STRUCTURE] = SW_ID_STRUCTURE, [SW_OBJECTIVE_DRAGON_SUMMON] = SW_ID_DRAGON,
    [SW_OBJECTIVE_SKILL] = SW_ID_SKILL,
  };

  return type < G_N_ELEMENTS (kinds) ? kinds[type] : SW_ID_NONE;
}

char *
sw_describe_objective (const SwStory *story, const SwObjective *objective)
{
  SwIdKind kind = get_target_kind (objective->type);
  g_autofree char *target = kind != SW_ID_NONE
                                ? dup_counted (story, kind, objective->target,
                                               kind == SW_ID_ITEM ? objective->required : 1)
                                : NULL;
  g_autofree char *npc = sw_describe_id (story, SW_ID_NPC, objective->npc);
  g_autofree char *place = sw_describe_position (&objective->position);

  switch (objective->type)
    {
    case SW_OBJECTIVE_KILL:
    case SW_OBJECTIVE_SPAR:
    case SW_OBJECTIVE_SURVIVE_WAVES:
      return describe_fight (story, objective);
    case SW_OBJECTIVE_ITEM:
      return g_strdup_printf (_ ("Collect %s"), target);
    case SW_OBJECTIVE_DELIVER:
      return g_strdup_printf (_ ("Deliver %s to %s"), target, npc);
    case SW_OBJECTIVE_TALK_TO:
      return g_strdup_printf (_ ("Talk to %s"), npc);
    case SW_OBJECTIVE_INTERACT:
      return objective->target != NULL ? g_strdup_printf (_ ("Interact with %s"), target)
                                       : g_strdup (_ ("Interact with any creature"));
    case SW_OBJECTIVE_ESCORT:
      return g_strdup_printf (_ ("Escort %s to %s"), target, place);
    case SW_OBJECTIVE_BIOME:
      return g_strdup_printf (_ ("Visit %s"), target);
    case SW_OBJECTIVE_DIMENSION:
      return g_strdup_printf (_ ("Travel to %s"), target);
    case SW_OBJECTIVE_STRUCTURE:
      return g_strdup_printf (_ ("Find %s"), target);
    case SW_OBJECTIVE_COORDS:
      return g_strdup_printf (_ ("Reach %s"), place);
    case SW_OBJECTIVE_CHECKPOINT_RACE:
      return g_strdup_printf (
          ngettext ("Pass %d checkpoint", "Pass %d checkpoints", objective->required),
          objective->required);
    case SW_OBJECTIVE_DRAGON_SUMMON:
      return objective->target != NULL ? g_strdup_printf (_ ("Summon %s"), target)
                                       : g_strdup (_ ("Summon a dragon"));
    case SW_OBJECTIVE_SKILL:
      return g_strdup_printf (_ ("Learn %s at level %d"), target, objective->required);
    case SW_OBJECTIVE_PLACEHOLDER:
    default:
      return objective->foreign_type != NULL
                 ? g_strdup_printf (_ ("Unknown type “%s”"), objective->foreign_type)
                 : g_strdup (_ ("Broken entry"));
    }
}

/* Rewards */

static char *
dup_with_level (const SwStory *story, SwIdKind kind, const char *id, gint64 level)
{
  static const char *const numerals[] = { "I",  "II",  "III",  "IV", "V",
                                          "VI", "VII", "VIII", "IX", "X" };
  g_autofree char *name = sw_describe_id (story, kind, id);

  return level >= 1 && level <= (gint64) G_N_ELEMENTS (numerals)
             ? g_strdup_printf ("%s %s", name, numerals[level - 1])
             : g_strdup_printf ("%s %" G_GINT64_FORMAT, name, level);
}

char *
sw_describe_effect (const SwStory *story, const SwPotionEffect *effect)
{
  g_autofree char *name =
      dup_with_level (story, SW_ID_EFFECT, effect->id, (gint64) effect->amplifier + 1);
  g_autofree char *duration =
      sw_text_from_duration ((gint64) effect->duration * MILLISECONDS_PER_TICK);

  return g_strdup_printf (C_ ("effect for duration", "%s for %s"), name, duration);
}

static void
take_into_list (GString *list, char *text)
{
  append_to_list (list, text);
  g_free (text);
}

char *
sw_describe_item (const SwStory *story, const SwRewardItem *item)
{
  g_autofree char *stack = dup_counted (story, SW_ID_ITEM, item->id, item->count);
  g_autoptr (GString) extras = g_string_new (NULL);

  if (item->potion != NULL)
    take_into_list (extras, sw_describe_id (story, SW_ID_POTION, item->potion));
  for (guint i = 0; i < item->n_effects; i++)
    take_into_list (extras, sw_describe_effect (story, &item->effects[i]));
  if (item->trim_pattern != NULL)
    take_into_list (extras, sw_describe_id (story, SW_ID_TRIM_PATTERN, item->trim_pattern));
  for (guint i = 0; i < item->n_enchantments; i++)
    take_into_list (extras, dup_with_level (story, SW_ID_ENCHANTMENT, item->enchantments[i].id,
                                            item->enchantments[i].level));

  return dup_with_detail (stack, extras->str);
}

static char *
describe_payment (const SwStory *story, const SwReward *reward)
{
  g_autofree char *amount = sw_text_from_amount (reward->amount);
  g_autofree char *name = NULL;
  g_autoptr (SwTechnique) technique = NULL;
  const char *text;

  switch (reward->type)
    {
    case SW_REWARD_TPS:
      return g_strdup_printf (_ ("%s TP"), amount);
    case SW_REWARD_ATTRIBUTES:
      return g_strdup_printf (ngettext ("%s attribute", "%s attributes", reward->amount), amount);
    case SW_REWARD_ATTRIBUTE_POINTS:
      return g_strdup_printf (
          ngettext ("%s attribute point", "%s attribute points", reward->amount), amount);
    case SW_REWARD_ALIGNMENT:
      return g_strdup_printf (_ ("Alignment %+d"), reward->amount);
    case SW_REWARD_ITEM:
      return dup_counted (story, SW_ID_ITEM, reward->target, reward->amount);
    case SW_REWARD_GENERIC_ITEM:
      return reward->item != NULL ? sw_describe_item (story, reward->item)
                                  : g_strdup (_ ("Special Item"));
    case SW_REWARD_SKILL:
      name = sw_describe_id (story, SW_ID_SKILL, reward->target);
      return g_strdup_printf (_ ("%s at level %d"), name, reward->amount);
    case SW_REWARD_TRANSFORMATION:
      name = sw_describe_id (story, SW_ID_FORM, reward->target);
      return g_strdup_printf (_ ("The form %s"), name);
    case SW_REWARD_KI_TECHNIQUE:
      technique = sw_technique_decode (reward->target, NULL);
      return technique != NULL ? g_strdup_printf (_ ("The technique %s"), technique->name)
                               : g_strdup (_ ("Ki Technique"));
    case SW_REWARD_COMMAND:
      if (reward->caption == NULL)
        return g_strdup_printf (_ ("Run /%s"), reward->target + (*reward->target == '/'));
      text = sw_language_translate (sw_story_get_sources (story)->language, reward->caption);
      return sw_text_strip_styles (text != NULL ? text : reward->caption);
    case SW_REWARD_PLACEHOLDER:
    default:
      return reward->foreign_type != NULL
                 ? g_strdup_printf (_ ("Unknown type “%s”"), reward->foreign_type)
                 : g_strdup (_ ("Broken entry"));
    }
}

char *
sw_describe_reward (const SwStory *story, const SwReward *reward)
{
  g_autofree char *payment = describe_payment (story, reward);
  g_autoptr (GString) difficulties = g_string_new (NULL);

  if (reward->difficulties == (1 << SW_N_DIFFICULTIES) - 1)
    return g_steal_pointer (&payment);

  for (guint i = 0; i < SW_N_DIFFICULTIES; i++)
    if (reward->difficulties & (1 << i))
      append_to_list (difficulties, _ (sw_reward_difficulty_field.choices[i].label));

  return g_strdup_printf (_ ("%s, only on %s"), payment, difficulties->str);
}

/* Conditions. These begin in lower case, to be joined. */

static char *describe_clause (const SwStory *story, const SwCondition *condition, gboolean nested);

static char *
describe_group (const SwStory *story, const SwCondition *group, gboolean nested)
{
  gboolean bracketed = nested && group->n_children > 1;
  GString *text;

  if (group->n_children == 0)
    return g_strdup (_ ("always"));

  text = g_string_new (bracketed ? "(" : "");
  for (guint i = 0; i < group->n_children; i++)
    {
      g_autofree char *clause =
          describe_clause (story, &group->children[i], nested || group->n_children > 1);

      if (i > 0)
        g_string_append_printf (text, " %s ",
                                group->op == SW_OPERATOR_OR ? C_ ("between conditions", "or")
                                                            : C_ ("between conditions", "and"));
      g_string_append (text, clause);
    }

  return g_string_free (g_string_append (text, bracketed ? ")" : ""), FALSE);
}

static char *
describe_alignment (const SwCondition *condition)
{
  if (condition->min == G_MININT && condition->max == G_MAXINT)
    return g_strdup (_ ("any alignment"));
  if (condition->max == G_MAXINT)
    return g_strdup_printf (_ ("alignment %d+"), condition->min);
  if (condition->min == G_MININT)
    return g_strdup_printf (_ ("alignment up to %d"), condition->max);

  return g_strdup_printf (_ ("alignment %d to %d"), condition->min, condition->max);
}

static char *
describe_wait (const SwCondition *condition)
{
  gint64 unit = condition->clock == SW_CLOCK_REAL ? 1 : MILLISECONDS_PER_TICK;
  g_autofree char *duration =
      sw_text_from_duration (MIN (condition->duration, G_MAXINT64 / unit) * unit);

  return g_strdup_printf (condition->clock == SW_CLOCK_REAL ? _ ("after waiting %s")
                                                            : _ ("after waiting %s of game time"),
                          duration);
}

static char *
describe_clause (const SwStory *story, const SwCondition *condition, gboolean nested)
{
  static const SwIdKind kinds[SW_CONDITION_TIME + 1] = {
    [SW_CONDITION_SAGA_QUEST] = SW_ID_QUEST,    [SW_CONDITION_QUEST] = SW_ID_QUEST,
    [SW_CONDITION_SKILL] = SW_ID_SKILL,         [SW_CONDITION_RACE] = SW_ID_RACE,
    [SW_CONDITION_CLASS] = SW_ID_CLASS,         [SW_CONDITION_BIOME] = SW_ID_BIOME,
    [SW_CONDITION_DIMENSION] = SW_ID_DIMENSION, [SW_CONDITION_STRUCTURE] = SW_ID_STRUCTURE,
  };
  SwIdKind kind = kinds[condition->type];
  g_autofree char *name =
      kind != SW_ID_NONE ? sw_describe_id (story, kind, condition->target) : NULL;
  g_autofree char *min = sw_text_from_amount (condition->min);

  switch (condition->type)
    {
    case SW_CONDITION_SAGA_QUEST:
    case SW_CONDITION_QUEST:
      return g_strdup_printf (_ ("“%s” is finished"), name);
    case SW_CONDITION_LEVEL:
      return g_strdup_printf (_ ("level %s+"), min);
    case SW_CONDITION_STAT:
      return g_strdup_printf ("%s %s+", condition->target, min);
    case SW_CONDITION_SKILL:
      return g_strdup_printf (_ ("%s at level %s+"), name, min);
    case SW_CONDITION_RACE:
      return g_strdup_printf (_ ("the race is %s"), name);
    case SW_CONDITION_CLASS:
      return g_strdup_printf (_ ("the class is %s"), name);
    case SW_CONDITION_BIOME:
    case SW_CONDITION_DIMENSION:
      return g_strdup_printf (_ ("in %s"), name);
    case SW_CONDITION_STRUCTURE:
      return g_strdup_printf (_ ("inside %s"), name);
    case SW_CONDITION_ALIGNMENT:
      return describe_alignment (condition);
    case SW_CONDITION_TIME:
      return describe_wait (condition);
    case SW_CONDITION_GROUP:
    default:
      return describe_group (story, condition, nested);
    }
}

char *
sw_describe_condition (const SwStory *story, const SwCondition *condition)
{
  g_autofree char *clause =
      describe_clause (story, condition != NULL ? condition : &(const SwCondition){ 0 }, FALSE);
  GString *sentence = g_string_new (NULL);

  g_string_append_unichar (sentence, g_unichar_totitle (g_utf8_get_char (clause)));

  return g_string_free (g_string_append (sentence, g_utf8_next_char (clause)), FALSE);
}
