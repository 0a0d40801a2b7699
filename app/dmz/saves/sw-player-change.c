#include "config.h"

#include "dmz/saves/sw-player-change.h"

#include "core/sw-number.h"
#include "dmz/saves/sw-saves-private.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

static SwPlayer *
parse_player (GBytes *bytes, gboolean is_record)
{
  SwNbt *nbt = is_record ? sw_json_store_parse (bytes, NULL) : sw_nbt_parse (bytes, NULL);

  if (nbt == NULL)
    return NULL;

  return is_record ? sw_player_new ("", NULL, nbt, SW_STORE_JSON)
                   : sw_player_new ("", nbt, NULL, SW_STORE_NBT);
}

static gboolean
find_stat (const char *const *steps, SwStat *stat)
{
  for (*stat = 0; *stat < SW_N_STATS; ++*stat)
    if (g_str_equal (steps[0], "Stats") ? g_str_equal (steps[1], sw_stat_get_name (*stat))
                                        : g_str_equal (steps[1], sw_stat_get_attribute (*stat)) &&
                                              g_strcmp0 (steps[2], "Base") == 0)
      return TRUE;

  return FALSE;
}

static char *
dup_skill_level (const SwPlayer *player, const char *skill)
{
  SwNbtTag entry = sw_player_find_entry (
      sw_nbt_tag_find (player->data, "Skills", "SkillsList", NULL), "Name", skill);

  return g_strdup_printf (_ ("Level %d"),
                          (int) sw_nbt_tag_get_int (sw_nbt_tag_get_member (entry, "Level")));
}

static char *
dup_status (const SwPlayer *player, const char *key)
{
  const SwSavedQuest *quest = sw_player_find_quest (player, key);

  return g_strdup (
      sw_quest_status_get_label (quest != NULL ? quest->status : SW_STATUS_NOT_STARTED));
}

/* Returns: the fact that the tag at @steps is a part of; all NULL if there is none. */
static SwTagDifference
find_fact (const SwStory *story,
           const char *const *steps,
           const SwPlayer *before,
           const SwPlayer *after)
{
  SwStat stat;

  if (steps[0] == NULL || steps[1] == NULL)
    return (SwTagDifference){ 0 };

  if (g_str_equal (steps[0], "Resources") && g_str_has_prefix (steps[1], "TrainingPoints"))
    return (SwTagDifference){ g_strdup (_ ("TP")), sw_number_format (after->tp),
                              sw_number_format (before->tp) };
  if (g_str_equal (steps[0], "Resources") && g_str_equal (steps[1], "Alignment"))
    return (SwTagDifference){ g_strdup (_ ("Alignment")), sw_number_format (after->alignment),
                              sw_number_format (before->alignment) };
  if (find_stat (steps, &stat))
    return (SwTagDifference){ g_strdup (sw_stat_get_label (stat)),
                              sw_number_format (after->stats[stat]),
                              sw_number_format (before->stats[stat]) };
  if (g_str_equal (steps[1], "SkillsList") && steps[2] != NULL)
    return (SwTagDifference){ sw_describe_id (story, SW_ID_SKILL, steps[2]),
                              dup_skill_level (after, steps[2]),
                              dup_skill_level (before, steps[2]) };

  for (guint i = 1; g_str_equal (steps[0], "PlayerQuestData") && steps[i + 1] != NULL; i++)
    if (g_str_equal (steps[i], "quests"))
      return (SwTagDifference){ sw_describe_id (story, SW_ID_QUEST, steps[i + 1]),
                                dup_status (after, steps[i + 1]),
                                dup_status (before, steps[i + 1]) };

  return (SwTagDifference){ 0 };
}

static void
move_to (GArray *differences, SwTagDifference *difference)
{
  g_array_append_val (differences, *difference);
  *difference = (SwTagDifference){ 0 };
}

GArray *
sw_player_change_describe (const SwStory *story, GBytes *before, GBytes *after, gboolean is_record)
{
  g_autoptr (SwPlayer) old = parse_player (before, is_record);
  g_autoptr (SwPlayer) new = parse_player (after, is_record);
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) tags = NULL;
  GArray *words;

  if (old == NULL || new == NULL)
    return NULL;

  tags = sw_tags_compare (new, old);
  words = g_array_new (FALSE, FALSE, sizeof (SwTagDifference));
  g_array_set_clear_func (words, sw_tag_difference_clear);
  for (guint i = 0; i < tags->len; i++)
    {
      SwTagDifference *tag = &g_array_index (tags, SwTagDifference, i);
      g_auto (GStrv) steps = g_strsplit (tag->path, " › ", -1);
      SwTagDifference fact = find_fact (story, (const char *const *) steps, old, new);

      if (g_strcmp0 (fact.ours, fact.theirs) == 0)
        move_to (words, tag);
      else if (g_hash_table_add (told, g_strjoin ("\n", fact.path, fact.ours, fact.theirs, NULL)))
        move_to (words, &fact);
      sw_tag_difference_clear (&fact);
    }

  return words;
}
