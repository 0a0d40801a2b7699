#include "config.h"

#include "dmz/saves/sw-admin.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  SwAdvice *advice;
  const SwStory *story;
  const SwPlayer *player;
  const SwPlayerEdit *edit;
  const char *id; /* these two as a command takes them */
  const char *name;
} Request;

static char *
dup_word (const char *text)
{
  GString *word;

  if (*text != '\0' && text[strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_.+-")] == '\0')
    return g_strdup (text);

  word = g_string_new ("\"");
  for (const char *c = text; *c != '\0'; c++)
    {
      if (*c == '"' || *c == '\\')
        g_string_append_c (word, '\\');
      g_string_append_c (word, g_ascii_iscntrl (*c) ? ' ' : *c);
    }

  return g_string_free (g_string_append_c (word, '"'), FALSE);
}

SwAdvice *
sw_advice_new (void)
{
  SwAdvice *self = g_new (SwAdvice, 1);

  self->commands = g_ptr_array_new_with_free_func (g_free);
  self->remarks = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
sw_advice_free (SwAdvice *self)
{
  g_ptr_array_unref (self->commands);
  g_ptr_array_unref (self->remarks);
  g_free (self);
}

static void add_once (GPtrArray *lines, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_once (GPtrArray *lines, const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list args;

  va_start (args, format);
  line = g_strdup_vprintf (format, args);
  va_end (args);

  if (!g_ptr_array_find_with_equal_func (lines, line, g_str_equal, NULL))
    g_ptr_array_add (lines, g_steal_pointer (&line));
}

SwIdTraits
sw_admin_get_skill_traits (const SwStory *story, const char *skill)
{
  g_autofree char *id = g_ascii_strdown (skill, -1);
  const SwCatalogEntry *entry =
      sw_catalog_lookup (sw_story_get_sources (story)->catalog, SW_ID_SKILL, id);

  return entry != NULL ? entry->traits : 0;
}

static gboolean
advise_skill (const Request *self)
{
  SwIdTraits traits = sw_admin_get_skill_traits (self->story, self->edit->id);
  GPtrArray *commands = self->advice->commands;

  if (traits & (SW_TRAIT_KI_ATTACK | SW_TRAIT_STRIKE_ATTACK))
    add_once (commands, "/dmztech %s %s %s", self->edit->number > 0 ? "add" : "remove", self->id,
              self->name);

  if (traits & SW_TRAIT_KI_ATTACK)
    {
      add_once (self->advice->remarks, "%s",
                _ ("/dmztech gives or takes the attack itself. No command changes a ki attack’s "
                   "skill level, which is what quests ask for."));
      return FALSE;
    }

  add_once (commands, "/%s set %s %.0f %s",
            traits & (SW_TRAIT_FORM_SKILL | SW_TRAIT_STACK_SKILL) ? "dmzform" : "dmzskill",
            self->id, self->edit->number, self->name);

  return TRUE;
}

static gboolean
spawns_enemies (const SwQuest *quest)
{
  for (guint i = 0; quest != NULL && i < quest->n_objectives; i++)
    if (sw_objective_is_fight (&quest->objectives[i]) &&
        quest->objectives[i].spawn == SW_SPAWN_QUEST)
      return TRUE;

  return FALSE;
}

static void
add_quest_command (const Request *self, SwQuestStatus status)
{
  static const char *const verbs[SW_N_STATUSES] = { "reset", "start", "fail", "finish" };

  add_once (self->advice->commands, "/dmzquest %s %s %s", verbs[status], self->id, self->name);
}

/* `start` passes over a completed quest, and `fail` over one that is not under way. */
static gboolean
advise_quest (const Request *self)
{
  const char *key = self->edit->id;
  const SwQuest *quest = sw_story_find_quest (self->story, key);
  const SwSavedQuest *saved = sw_player_find_quest (self->player, key);
  SwQuestStatus from = saved != NULL ? saved->status : SW_STATUS_NOT_STARTED;
  SwQuestStatus to = (SwQuestStatus) self->edit->number;
  GPtrArray *remarks = self->advice->remarks;

  if (!sw_id_suits_commands (key))
    {
      add_once (remarks, _ ("No command can name “%s”: the game would take it for other quests."),
                key);
      return FALSE;
    }
  if (quest == NULL && !sw_story_will_restore_quest (self->story, key))
    {
      add_once (remarks, _ ("No command can name “%s”, since the game does not load it."), key);
      return FALSE;
    }

  if (from == SW_STATUS_SUCCESS && to != SW_STATUS_SUCCESS)
    {
      add_quest_command (self, SW_STATUS_NOT_STARTED);
      add_once (remarks, "%s", _ ("After a reset, the quest’s rewards can be earned again."));
    }
  if (to == SW_STATUS_FAILED && from != SW_STATUS_ACCEPTED && from != SW_STATUS_FAILED)
    add_quest_command (self, SW_STATUS_ACCEPTED);
  add_quest_command (self, to);

  if (to == SW_STATUS_ACCEPTED && spawns_enemies (quest))
    add_once (remarks, "%s",
              _ ("Starting by command spawns no enemy. The player then has to resummon them from "
                 "the quest menu."));
  if (self->player->party != NULL)
    add_once (remarks, _ ("/dmzquest does the same to the rest of their party: %s."),
              self->player->party);

  return TRUE;
}

gboolean
sw_advice_add (SwAdvice *self,
               const SwStory *story,
               const SwPlayer *player,
               const SwPlayerEdit *edit)
{
  g_autofree char *dotted = g_strdelimit (g_strdup (edit->id != NULL ? edit->id : ""), ":", '.');
  g_autofree char *id = dup_word (dotted);
  g_autofree char *name = player->name != NULL ? dup_word (player->name) : g_strdup ("<player>");
  const Request request = { self, story, player, edit, id, name };

  if (player->is_superseded)
    {
      add_once (self->remarks, "%s", player->namesake);
      return FALSE;
    }

  switch (edit->kind)
    {
    case SW_EDIT_STAT:
      add_once (self->commands, "/dmzstats set %s %.0f %s", id, edit->number, name);
      return TRUE;
    case SW_EDIT_TP:
      add_once (self->commands, "/dmzpoints set %.0f %s", edit->number, name);
      return TRUE;
    case SW_EDIT_ALIGNMENT:
      add_once (self->commands, "/dmzalignment set %.0f %s", edit->number, name);
      return TRUE;
    case SW_EDIT_SKILL:
      return advise_skill (&request);
    case SW_EDIT_QUEST:
      return advise_quest (&request);
    default:
      return FALSE;
    }
}
