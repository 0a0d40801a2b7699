#include "config.h"

#include "play/sw-verb.h"

#include "play/sw-play-private.h"
#include "play/sw-world.h"
#include "play/sw-zoo-verbs.h"

#include <string.h>

static const SwVerb *const *const tables[] = {
  [SW_VOCABULARY_VERBS] =
      (const SwVerb *const[]){
          sw_load_verbs,
          sw_story_verbs,
          sw_talk_verbs,
          sw_player_verbs,
          sw_form_verbs,
          sw_wish_verbs,
          sw_growth_verbs,
          sw_attribute_verbs,
          sw_zoo_verbs,
          NULL,
      },
  [SW_VOCABULARY_QUERIES] =
      (const SwVerb *const[]){
          sw_story_queries,
          sw_talk_queries,
          sw_player_queries,
          sw_form_queries,
          sw_growth_queries,
          sw_attribute_queries,
          sw_zoo_queries,
          NULL,
      },
};

const char *const sw_stat_choices[] = { "STR", "SKP", "RES", "VIT", "PWR", "ENE", NULL };

GPtrArray *
sw_verb_list (SwVocabulary vocabulary)
{
  GPtrArray *verbs = g_ptr_array_new ();

  for (const SwVerb *const *table = tables[vocabulary]; *table != NULL; table++)
    for (const SwVerb *verb = *table; verb->name != NULL; verb++)
      g_ptr_array_add (verbs, (gpointer) verb);

  return verbs;
}

const SwVerb *
sw_verb_find (SwVocabulary vocabulary, const char *const *words, guint *n_words)
{
  gsize length = words[0] != NULL ? strlen (words[0]) : 0;
  const SwVerb *single = NULL;

  for (const SwVerb *const *table = tables[vocabulary]; length > 0 && *table != NULL; table++)
    for (const SwVerb *verb = *table; verb->name != NULL; verb++)
      {
        if (verb->name[0] != words[0][0] || strncmp (verb->name, words[0], length) != 0)
          continue;

        if (verb->name[length] == '\0')
          single = verb;
        else if (verb->name[length] == ' ' && g_strcmp0 (verb->name + length + 1, words[1]) == 0)
          {
            *n_words = 2;
            return verb;
          }
      }
  *n_words = 1;

  return single;
}

gboolean
sw_verb_run (const SwVerb *self, SwPlay *play, const SwArg *args)
{
  return self->run != NULL ? self->run (play, args) : sw_zoo_verb_run (self, play, args);
}

char *
sw_verb_dup_usage (const SwVerb *self)
{
  GString *usage = g_string_new (self->name);

  for (const SwParam *param = self->params; param->type != SW_PARAM_NONE; param++)
    {
      if (param->key != NULL)
        g_string_append_printf (usage, " [%s=%s]", param->key, param->name);
      else
        g_string_append_printf (usage, param->optional ? " [%s]" : " %s", param->name);
    }

  return g_string_free (usage, FALSE);
}

gboolean
sw_play_require_id (SwPlay *play, SwIdKind kind, const char *id)
{
  return sw_world_check_id (play->story, kind, id) != SW_ID_MISSING ||
         sw_play_refuse (play, SW_REFUSAL_NO_SUCH_ID, .id_kind = kind, .id = id);
}

const SwQuest *
sw_play_require_quest (SwPlay *play, const char *key)
{
  const SwQuest *quest = sw_story_find_quest (play->story, key);

  if (quest == NULL)
    sw_play_refuse (play, SW_REFUSAL_NO_SUCH_ID, .id_kind = SW_ID_QUEST, .id = key);

  return quest;
}
