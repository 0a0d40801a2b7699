/* The verbs and queries of skills and forms. */

#include "config.h"

#include "play/sw-verb.h"

#include "core/sw-text.h"
#include "dmz/config/sw-skill.h"
#include "play/sw-forms.h"
#include "play/sw-play-private.h"

#include <glib/gi18n.h>

static const SwForm *
require_form (SwPlay *play, const char *key)
{
  const SwForm *form = sw_play_find_form (play, key);

  if (form == NULL)
    sw_play_refuse (play, SW_REFUSAL_OTHER,
                    .message = _ ("The player’s race has no such form. Write one as GROUP.FORM."));

  return form;
}

static gboolean
set_mastery (SwPlay *play, const SwArg *args)
{
  const SwForm *form = require_form (play, args[0].text);

  if (form == NULL)
    return FALSE;
  if (args[1].number > MAX (0, form->max_mastery))
    return sw_play_refuse (play, SW_REFUSAL_OVER_LIMIT,
                           .amount = sw_truncate (MAX (0, form->max_mastery)));

  sw_play_set_mastery (play, args[0].text, args[1].number);

  return TRUE;
}

static void
become_android (SwPlay *play)
{
  play->is_android = TRUE;
  play->form = sw_play_find_form (play, SW_ANDROID_FORMS ".androidbase");
  play->stack_form = NULL;
  sw_play_set_skill (play, "superforms", 0);
  sw_play_set_skill (play, "legendaryforms", 0);
}

static gboolean
learn (SwPlay *play, const SwArg *args)
{
  const char *skill = args[0].text;
  int level = sw_play_get_skill (play, skill) + 1;
  int price;

  if ((sw_settings_get_skill_cap (play->settings, play->catalog, play->character.race, skill) < 0 &&
       !sw_play_require_id (play, SW_ID_SKILL, skill)) ||
      !sw_play_can_learn (play, skill, &price, &play->refusal))
    return FALSE;

  sw_play_add_tp (play, -price);
  sw_play_set_skill (play, skill, level);
  if (level == 1 && sw_text_equal_nocase (skill, SW_ANDROID_FORMS))
    become_android (play);
  sw_play_emit (play, SW_EVENT_LEARNED, .id = skill, .amount = level, .total = price);

  return TRUE;
}

static void
pay_trigger (SwPlay *play, const SwForm *form)
{
  const SwJsonNode *cost = sw_play_find_trigger (play, form);
  const char *item = sw_json_node_to_string (sw_json_node_get_member (cost, "itemId"));
  gboolean consumes = TRUE;
  int count = 1;

  sw_json_node_to_bool (sw_json_node_get_member (cost, "consume"), &consumes);
  sw_json_node_to_int (sw_json_node_get_member (cost, "count"), &count);
  if (consumes && !sw_text_is_blank (item))
    sw_play_remove_item (play, item, MAX (0, count));
}

static gboolean
transform (SwPlay *play, const SwArg *args)
{
  const SwForm *form;

  if (sw_text_equal_nocase (args[0].text, "base"))
    {
      play->form = play->stack_form = NULL;
      sw_play_emit (play, SW_EVENT_CHANGED_FORM);
      return TRUE;
    }

  form = require_form (play, args[0].text);
  if (form == NULL || !sw_play_can_enter (play, form, &play->refusal))
    return FALSE;

  pay_trigger (play, form);
  *(sw_play_is_stack_form (play, form) ? &play->stack_form : &play->form) = form;
  sw_play_emit (play, SW_EVENT_CHANGED_FORM, .id = form->name);

  return TRUE;
}

#define PARAM_FORM                                                                                 \
  {                                                                                                \
    "GROUP.FORM", SW_PARAM_WORD                                                                    \
  }

const SwVerb sw_form_verbs[] = {
  { "learn",
    N_ ("Buy the next level of a skill"),
    { SW_PARAM_OF_ID ("SKILL", SW_ID_SKILL) },
    learn },
  { "transform", N_ ("Enter a form; “base” leaves all"), { PARAM_FORM }, transform },
  { "set mastery",
    N_ ("Set the mastery of a form"),
    { PARAM_FORM, { "N", SW_PARAM_NUMBER, .max = 1e9 } },
    set_mastery },
  { NULL },
};

static gboolean
answer (SwValue *value, const SwForm *form, const char *otherwise)
{
  g_autofree char *key = form != NULL ? sw_form_dup_key (form->group, form->name) : NULL;

  value->text = g_intern_string (key != NULL ? key : otherwise);

  return TRUE;
}

static gboolean
ask_form (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, play->form != NULL ? play->form : play->stack_form, "base");
}

static gboolean
ask_stack_form (SwPlay *play, const SwArg *args, SwValue *value)
{
  return answer (value, play->stack_form, "none");
}

static gboolean
ask_mastery (SwPlay *play, const SwArg *args, SwValue *value)
{
  value->number = sw_play_get_mastery (play, args[0].text);

  return TRUE;
}

const SwVerb sw_form_queries[] = {
  { "form", N_ ("The form that the player is in, or “base”"), .ask = ask_form },
  { "stack-form", N_ ("The stack form that the player is in, or “none”"), .ask = ask_stack_form },
  { "mastery", N_ ("The mastery of a form"), { PARAM_FORM }, .ask = ask_mastery },
  { NULL },
};
