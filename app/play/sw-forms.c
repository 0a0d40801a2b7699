#include "config.h"

#include "play/sw-forms.h"

#include "core/sw-text.h"
#include "dmz/config/sw-skill.h"
#include "play/sw-play-private.h"

#include <glib/gi18n.h>

#define refuse(why, ...) sw_refusal_set ((why), &(const SwRefusal){ __VA_ARGS__ })
#define refuse_with(why, text) refuse (why, SW_REFUSAL_OTHER, .message = (text))

static gboolean
passes_gates (const SwPlay *self, const char *skill, int level, SwRefusal *why)
{
  g_autoptr (GPtrArray) gates =
      sw_settings_list_skill_gates (self->settings, self->character.race, skill);

  for (guint i = 0; i < gates->len; i++)
    {
      const SwForm *gate = gates->pdata[i];
      const char *key = self->settings->gameplay.story_mode_enabled ? gate->saga_requisite : NULL;

      if (gate->skill_level != level)
        continue;
      if (sw_character_get_level (&self->character) < gate->level_requisite)
        return refuse (why, SW_REFUSAL_LACKS_LEVEL, .amount = gate->level_requisite);
      if (key != NULL && !sw_play_is_completed (self, key) &&
          (sw_story_find_quest (self->story, key) != NULL ||
           sw_story_will_restore_quest (self->story, key)))
        return refuse (why, SW_REFUSAL_LACKS_QUEST, .id = key);
    }

  return TRUE;
}

static gboolean
deserves (const SwPlay *self, const SwSkillGift *gift, SwRefusal *why)
{
  if (sw_play_get_skill (self, SW_POTENTIAL_SKILL) < gift->least_potential)
    return refuse (why, SW_REFUSAL_LACKS_SKILL, .id = SW_POTENTIAL_SKILL,
                   .amount = gift->least_potential);

  return self->character.alignment >= gift->least_alignment ||
         refuse (why, SW_REFUSAL_NPC_GATE, .id = gift->master,
                 .range = { gift->least_alignment, SW_TOP_ALIGNMENT });
}

static gboolean
finds_teacher (const SwPlay *self, const char *skill, SwRefusal *why)
{
  const char *any =
      sw_settings_find_teacher (self->settings, self->catalog, skill, SW_ANY_ALIGNMENT);

  if (any == NULL)
    return refuse_with (why, _ ("No master teaches this skill."));

  return sw_settings_find_teacher (self->settings, self->catalog, skill,
                                   self->character.alignment) != NULL ||
         refuse (why, SW_REFUSAL_NPC_GATE, .id = any,
                 .range = sw_settings_get_npc_alignment (self->settings, any, TRUE));
}

gboolean
sw_play_can_learn (const SwPlay *self, const char *skill, int *price, SwRefusal *why)
{
  SwSkillTerms terms =
      sw_settings_get_skill_terms (self->settings, self->catalog, self->character.race, skill);
  int level = sw_play_get_skill (self, skill) + 1;
  const SwSkillGift *gift = sw_skill_find_gift (skill, level);

  *price = gift != NULL && level <= terms.top ? 0 : sw_skill_terms_get_price (&terms, level);

  if (terms.top >= 0 && level > terms.top)
    return refuse (why, SW_REFUSAL_OVER_LIMIT, .amount = terms.top);
  if (gift != NULL)
    return deserves (self, gift, why);
  if (!terms.knows_prices)
    return refuse_with (why, _ ("The files do not tell this skill’s prices."));
  if (!terms.is_allowed)
    return refuse_with (why, _ ("The player’s race may not learn this skill."));
  if (*price == SW_NOT_FOR_SALE)
    return refuse_with (why, _ ("The next level is not for sale."));
  if ((level == 1 && !terms.is_innate && !finds_teacher (self, skill, why)) ||
      !passes_gates (self, skill, level, why))
    return FALSE;

  return self->character.tp >= *price || refuse (why, SW_REFUSAL_LACKS_TP, .amount = *price);
}

gboolean
sw_play_is_stack_form (const SwPlay *self, const SwForm *form)
{
  for (guint i = 0; i < self->settings->stack_groups->len; i++)
    if (g_array_index (self->settings->stack_groups, SwFormGroup, i).document == form->document)
      return TRUE;

  return FALSE;
}

const SwForm *
sw_play_find_form (const SwPlay *self, const char *group_dot_form)
{
  g_auto (GStrv) parts = g_strsplit (group_dot_form, ".", 2);
  const SwForm *form;

  if (g_strv_length (parts) < 2)
    return NULL;

  form = sw_settings_find_form (self->settings, self->character.race, parts[0], parts[1]);

  return form != NULL ? form : sw_settings_find_form (self->settings, NULL, parts[0], parts[1]);
}

static double
get_mastery (const SwPlay *self, const SwForm *form)
{
  g_autofree char *key = sw_form_dup_key (form->group, form->name);

  return sw_play_get_mastery (self, key);
}

static gboolean
meets_requisites (const SwPlay *self, const SwForm *form, SwRefusal *why)
{
  g_auto (GStrv) keys = sw_form_dup_requisites (form);
  guint n_keys = g_strv_length (keys);
  guint n_met = 0;

  for (guint i = 0; i < n_keys; i++)
    n_met += sw_play_get_mastery (self, keys[i]) >= form->requisite_mastery;

  return n_met == n_keys || (n_met > 0 && sw_text_equal_nocase (form->requisite_type, "any")) ||
         refuse (why, SW_REFUSAL_LACKS_MASTERY, .id = form->requisites,
                 .value.number = form->requisite_mastery);
}

static gboolean
is_unlocked (const SwPlay *self, const SwForm *form, gboolean is_stack, SwRefusal *why)
{
  const char *skill = sw_form_get_skill (form, is_stack);
  gboolean is_android_form = sw_text_equal_nocase (form->group, SW_ANDROID_FORMS);
  int level = form->skill_level;

  if (!is_stack && self->is_android != is_android_form &&
      !sw_text_equal_nocase (form->skill, "god"))
    return refuse_with (why, is_android_form ? _ ("Only an android has this form.")
                                             : _ ("An android has lost the forms of their race."));

  if (!is_stack && self->is_mutant &&
      sw_text_equal_nocase (form->group, self->settings->gameplay.mutant_group))
    level--;
  if (level <= 0)
    level =
        !sw_settings_get_skill_terms (self->settings, self->catalog, self->character.race, skill)
             .is_innate;
  if (sw_play_get_skill (self, skill) < level)
    return refuse (why, SW_REFUSAL_LACKS_SKILL, .id = skill, .amount = level);

  return meets_requisites (self, form, why);
}

gboolean
sw_play_has_form (const SwPlay *self, const SwForm *form)
{
  SwRefusal why;

  return is_unlocked (self, form, FALSE, &why);
}

/* @current: (nullable): the player's form of the same kind */
static gboolean
is_within_reach (const SwPlay *self, const SwForm *form, const SwForm *current, gboolean is_stack)
{
  SwRefusal why;

  if ((form->position > 0 && current == form - 1 &&
       sw_text_equal_nocase (current->own_name, current->name)) ||
      get_mastery (self, form) >= form->free_mastery)
    return TRUE;

  for (guint back = 1; back <= form->position; back++)
    if (is_unlocked (self, form - back, is_stack, &why))
      return FALSE;

  return TRUE;
}

static gboolean
excludes (const SwForm *form, const char *key)
{
  return form->incompatible != NULL ? sw_id_list_contains (form->incompatible, key)
                                    : g_str_equal (key, SW_USUAL_INCOMPATIBLE_FORM);
}

static gboolean
tolerates (const SwPlay *self, const SwForm *form, const SwForm *other, SwRefusal *why)
{
  g_autofree char *own_key = sw_form_dup_key (form->group, form->name);
  g_autofree char *other_key = sw_form_dup_key (other->group, other->name);

  if (!form->is_stackable || excludes (form, other_key))
    return refuse_with (why, _ ("It does not stack with the form that the player is in."));

  return get_mastery (self, form) >= form->stack_mastery ||
         refuse (why, SW_REFUSAL_LACKS_MASTERY, .id = g_intern_string (own_key),
                 .value.number = form->stack_mastery);
}

const SwJsonNode *
sw_play_find_trigger (const SwPlay *self, const SwForm *form)
{
  const SwJsonNode *costs = sw_json_node_get_member (form->node, "triggerItemCosts");

  for (const SwJsonNode *cost = costs != NULL ? costs->first : NULL; cost != NULL;
       cost = cost->next)
    {
      const char *item = sw_json_node_to_string (sw_json_node_get_member (cost, "itemId"));
      int count = 1;

      sw_json_node_to_int (sw_json_node_get_member (cost, "count"), &count);
      if (sw_text_is_blank (item) || sw_play_count_item (self, item) >= count)
        return cost;
    }

  return NULL;
}

gboolean
sw_play_can_enter (const SwPlay *self, const SwForm *form, SwRefusal *why)
{
  gboolean is_stack = sw_play_is_stack_form (self, form);
  const SwForm *current = is_stack ? self->stack_form : self->form;
  const SwForm *other = is_stack ? self->form : self->stack_form;
  const SwJsonNode *triggers = sw_json_node_get_member (form->node, "triggerItemCosts");

  if (form == current)
    return refuse_with (why, _ ("The player is in this form already."));
  if (*form->own_name == '\0')
    return refuse_with (why, _ ("It has no “name”, so players cannot choose it."));
  if (!is_unlocked (self, form, is_stack, why))
    return FALSE;
  if (!is_within_reach (self, form, current, is_stack))
    return refuse_with (
        why, _ ("Until it is mastered, this form is entered from the one before it in its group."));
  if (other != NULL && (!tolerates (self, form, other, why) || !tolerates (self, other, form, why)))
    return FALSE;
  if (sw_form_find_unpayable_drain (form, is_stack) < SW_N_POOLS)
    return refuse_with (why, _ ("To enter it, a player would need more than a full bar. A drain is "
                                "a share: write 0.05, not 5."));

  return triggers == NULL || triggers->n_children == 0 ||
         sw_play_find_trigger (self, form) != NULL ||
         refuse_with (why, _ ("The player lacks the item that sets this form off."));
}

/* Returns: (nullable): the strongest unlocked form that Ultimate may copy. */
static const SwForm *
find_best_form (const SwPlay *self)
{
  const GArray *forms = self->character.race->forms;
  const SwForm *best = NULL;
  double best_mean = -1;
  SwRefusal why;

  for (guint i = 0; i < forms->len; i++)
    {
      const SwForm *form = &g_array_index (forms, SwForm, i);
      double mean = sw_form_get_mean_multiplier (form, get_mastery (self, form));

      if (mean > best_mean && !excludes (form, SW_USUAL_INCOMPATIBLE_FORM) &&
          is_unlocked (self, form, FALSE, &why))
        {
          best = form;
          best_mean = mean;
        }
    }

  return best;
}

void
sw_play_add_forms (const SwPlay *self, SwStance *stance)
{
  const SwForm *stack = self->stack_form;

  if (self->form != NULL)
    sw_stance_add_form (stance, self->settings, self->form, get_mastery (self, self->form));

  if (stack != NULL && sw_text_equal_nocase (stack->group, SW_ULTIMATE) &&
      !self->settings->gameplay.ultimate_is_fixed)
    {
      const SwForm *best = find_best_form (self);

      sw_stance_add_ultimate (stance, self->settings, stack, best,
                              best != NULL ? get_mastery (self, best) : 0);
    }
  else if (stack != NULL)
    sw_stance_add_form (stance, self->settings, stack, get_mastery (self, stack));
}
