#include "config.h"

#include "analysis/players/sw-sheet-private.h"

#include "dmz/story/sw-describe.h"
#include "play/sw-load.h"
#include "play/sw-rewards.h"

#include <glib/gi18n.h>

static void
add_progress (const SwSheetMaker *self, SwSheetLine *line, const SwQuestState *state)
{
  const SwQuest *quest = state->quest;

  line->fraction = 0;
  for (guint i = 0; i < quest->n_objectives; i++)
    {
      const SwObjectiveState *objective = &state->objectives[i];
      g_autofree char *words = sw_describe_objective (self->story, &quest->objectives[i]);

      line->detail = sw_sheet_join (self, line->detail,
                                    sw_sheet_printf (self, _ ("%s: %d of %d"), words,
                                                     objective->progress, objective->required));
      line->fraction += (objective->progress < objective->required
                             ? (double) objective->progress / objective->required
                             : 1) /
                        quest->n_objectives;
    }
}

static void
add_unclaimed (const SwSheetMaker *self,
               SwSheetLine *line,
               const SwPlay *play,
               const SwQuest *quest)
{
  for (guint i = 0; i < quest->n_rewards; i++)
    if (sw_play_is_reward_due (play, quest, i))
      {
        g_autofree char *words = sw_describe_reward (self->story, &quest->rewards[i]);

        line->detail =
            sw_sheet_join (self, line->detail, sw_sheet_printf (self, _ ("Unclaimed: %s"), words));
      }
}

static void
add_quest (const SwSheetMaker *self, const SwPlay *play, const SwSavedQuest *saved)
{
  const SwQuest *quest = sw_story_find_quest (self->story, saved->key);
  SwSheetLine *line =
      sw_sheet_add (self, SW_SECTION_QUESTS,
                    sw_sheet_take (self, sw_describe_quest_key (self->story, saved->key)),
                    sw_quest_status_get_label (saved->status));

  line->edit =
      (SwPlayerEdit){ SW_EDIT_QUEST, sw_sheet_printf (self, "%s", saved->key), saved->status };
  if (quest != NULL && saved->status == SW_STATUS_ACCEPTED)
    add_progress (self, line, sw_play_get_quest (play, quest));
  if (quest != NULL)
    add_unclaimed (self, line, play, quest);
  if (saved->failures > 0)
    line->detail = sw_sheet_join (
        self, line->detail,
        sw_sheet_printf (self, ngettext ("Failed %d time", "Failed %d times", saved->failures),
                         saved->failures));

  if (quest == NULL && saved->status != SW_STATUS_NOT_STARTED &&
      !sw_story_will_restore_quest (self->story, saved->key))
    sw_sheet_add (
        self, SW_SECTION_FLAGS,
        sw_sheet_printf (self,
                         _ ("They have progress on “%s”, a quest that the game no longer loads."),
                         saved->key),
        NULL);
}

/* What is open comes first, and then the rest from the latest in the story back. */
static gint64
rank (const SwPlay *play, const SwSavedQuest *saved)
{
  const SwQuest *quest = sw_story_find_quest (play->story, saved->key);
  gint64 tier = saved->status == SW_STATUS_ACCEPTED ? 3
                : saved->status == SW_STATUS_FAILED
                    ? 2
                    : quest != NULL && sw_play_has_rewards_due (play, quest);

  return tier * G_MAXUINT + (quest != NULL ? quest->index : 0);
}

static int
compare_quests (gconstpointer a, gconstpointer b, gpointer play)
{
  gint64 difference = rank (play, b) - rank (play, a);

  return (difference > 0) - (difference < 0);
}

void
sw_sheet_add_quests (const SwSheetMaker *self)
{
  g_autoptr (SwPlay) play = sw_play_new (self->story, 0);
  g_autoptr (GArray) quests = g_array_copy (self->player->quests);

  sw_play_load (play, self->player);
  g_array_sort_with_data (quests, compare_quests, play);
  for (guint i = 0; i < quests->len; i++)
    add_quest (self, play, &g_array_index (quests, SwSavedQuest, i));
}
