#include "config.h"

#include "dmz/saves/sw-player.h"

#include "items/sw-attribute.h"

#include <glib/gi18n.h>
#include <string.h>

#define KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static const char *
keep_tag (SwPlayer *self, SwNbtTag tag)
{
  gsize length;
  const char *ascii = sw_nbt_tag_peek_ascii (tag, &length);
  g_autofree char *decoded = ascii == NULL ? sw_nbt_tag_dup_string (tag) : NULL;

  return ascii != NULL ? sw_arena_strndup (self->arena, ascii, length)
                       : sw_arena_strndup (self->arena, decoded, strlen (decoded));
}

static int
get_int (SwNbtTag tag)
{
  return (int) CLAMP (sw_nbt_tag_get_int (tag), G_MININT, G_MAXINT);
}

static SwNbtTag
find_data_in_caps (SwNbtTag caps)
{
  SwNbtTag child = sw_nbt_tag_get_member (caps, "minecraft:dragonminez");
  SwNbtIter iter;

  if (child.type == SW_NBT_COMPOUND)
    return child;

  sw_nbt_iter_init (&iter, caps);
  while (sw_nbt_iter_next (&iter, &child))
    if (sw_nbt_tag_get_member (child, "Stats").type == SW_NBT_COMPOUND &&
        sw_nbt_tag_get_member (child, "Character").type == SW_NBT_COMPOUND)
      return child;

  return (SwNbtTag){ SW_NBT_END };
}

SwNbtTag
sw_player_find_data (SwNbtTag root)
{
  return find_data_in_caps (sw_nbt_tag_get_member (root, "ForgeCaps"));
}

SwNbtTag
sw_player_find_root (const SwNbt *file)
{
  SwNbtTag host = sw_nbt_tag_find (sw_nbt_get_root (file), "Data", "Player", NULL);

  return host.type == SW_NBT_COMPOUND ? host : sw_nbt_get_root (file);
}

static SwDifficulty
read_difficulty (SwNbtTag name, SwNbtTag old_hard_mode)
{
  for (SwDifficulty difficulty = 0; difficulty < SW_N_DIFFICULTIES; difficulty++)
    if (sw_nbt_tag_is_string (name, sw_difficulty_get_name (difficulty)))
      return difficulty;

  return sw_nbt_tag_get_int (old_hard_mode) != 0 ? SW_DIFFICULTY_HARD : SW_DIFFICULTY_NORMAL;
}

/* Older saves keep a state for each difficulty, and the oldest have no compound for it. */
static SwNbtTag
find_quest_state (SwNbtTag quest_data, SwDifficulty *difficulty)
{
  enum
  {
    STATE,
    STATES,
    DIFFICULTY,
    HARD_MODE,
    N_TAGS
  };
  SwNbtTag tags[N_TAGS];

  sw_nbt_tag_get_members (
      quest_data, KEYS ("questState", "difficultyStates", "difficulty", "hardModeEnabled"), tags);
  *difficulty = read_difficulty (tags[DIFFICULTY], tags[HARD_MODE]);
  if (tags[STATE].type == SW_NBT_COMPOUND)
    return tags[STATE];

  return tags[STATES].type == SW_NBT_COMPOUND
             ? sw_nbt_tag_get_member (tags[STATES], sw_difficulty_get_name (*difficulty))
             : quest_data;
}

SwNbtTag
sw_player_find_quest_state (SwNbtTag quest_data)
{
  SwDifficulty difficulty;

  return find_quest_state (quest_data, &difficulty);
}

SwNbtTag
sw_player_find_entry (SwNbtTag list, const char *key, const char *ascii)
{
  SwNbtTag found = { SW_NBT_END };
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, list);
  while (sw_nbt_iter_next (&iter, &entry))
    if (sw_nbt_tag_is_string (sw_nbt_tag_get_member (entry, key), ascii))
      found = entry;

  return found;
}

static void
read_quest (SwPlayer *self, SwNbtTag entry)
{
  enum
  {
    KEY,
    STATUS,
    OBJECTIVES,
    REQUIREMENTS,
    REWARDS,
    FAILURES,
    DIFFICULTY,
    HARD_MODE,
    N_TAGS
  };
  SwNbtTag tags[N_TAGS];
  SwSavedQuest quest;

  sw_nbt_tag_get_members (entry,
                          KEYS ("questId", "status", "objectives", "objectiveRequirements",
                                "rewards", "failureCount", "difficulty", "hardMode"),
                          tags);
  quest = (SwSavedQuest){
    .key = keep_tag (self, tags[KEY]),
    .status = SW_STATUS_SUCCESS,
    .difficulty = read_difficulty (tags[DIFFICULTY], tags[HARD_MODE]),
    .failures = get_int (tags[FAILURES]),
    .tag = entry,
    .objectives = tags[OBJECTIVES],
    .requirements = tags[REQUIREMENTS],
    .rewards = tags[REWARDS],
  };
  while (quest.status > SW_STATUS_NOT_STARTED &&
         !sw_nbt_tag_is_string (tags[STATUS], sw_quest_status_get_name (quest.status)))
    quest.status--;

  if (*quest.key != '\0')
    g_array_append_val (self->quests, quest);
}

static void
read_resources (SwPlayer *self, SwNbtTag resources)
{
  enum
  {
    TP_DOUBLE,
    TP_FLOAT,
    TP_INT,
    POINTS,
    ALIGNMENT,
    N_TAGS
  };
  SwNbtTag tags[N_TAGS];

  sw_nbt_tag_get_members (resources,
                          KEYS ("TrainingPointsD", "TrainingPointsF", "TrainingPoints",
                                "PendingAttributePoints", "Alignment"),
                          tags);
  self->tp = sw_nbt_tag_get_double (tags[TP_DOUBLE].type == SW_NBT_DOUBLE ? tags[TP_DOUBLE]
                                    : tags[TP_FLOAT].type == SW_NBT_FLOAT ? tags[TP_FLOAT]
                                                                          : tags[TP_INT]);
  self->points = get_int (tags[POINTS]);
  self->alignment = get_int (tags[ALIGNMENT]);
}

static void
read_character (SwPlayer *self, SwNbtTag character)
{
  static const char *const old_races[] = { "human",      "saiyan",     "namekian",
                                           "frostdemon", "bioandroid", "majin" };
  SwNbtTag tags[2];
  guint index;

  sw_nbt_tag_get_members (character, KEYS ("Race", "Class"), tags);
  index = (guint) get_int (tags[0]);
  if (tags[0].type == SW_NBT_STRING)
    self->race = keep_tag (self, tags[0]);
  else
    self->race = old_races[index < G_N_ELEMENTS (old_races) ? index : 0];
  self->class = keep_tag (self, tags[1]);
}

static void
read_data (SwPlayer *self)
{
  enum
  {
    STATS,
    RESOURCES,
    STATUS,
    CHARACTER,
    QUESTS,
    N_TAGS
  };
  SwNbtTag tags[N_TAGS];
  SwNbtTag created;
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_tag_get_members (
      self->data, KEYS ("Stats", "Resources", "Status", "Character", "PlayerQuestData"), tags);
  for (SwStat stat = 0; stat < SW_N_STATS; stat++)
    self->stats[stat] = get_int (sw_nbt_tag_get_member (tags[STATS], sw_stat_get_name (stat)));
  read_resources (self, tags[RESOURCES]);

  created = sw_nbt_tag_get_member (tags[STATUS], "HasCreatedChar");
  if (tags[CHARACTER].type == SW_NBT_COMPOUND &&
      (created.type == SW_NBT_END || get_int (created) != 0))
    read_character (self, tags[CHARACTER]);

  self->quest_data = tags[QUESTS];
  self->quest_state = find_quest_state (self->quest_data, &self->difficulty);
  sw_nbt_iter_init (&iter, sw_nbt_tag_get_member (self->quest_state, "quests"));
  while (sw_nbt_iter_next (&iter, &entry))
    read_quest (self, entry);
}

/* Forge loads the attributes after the mod's own tags, so their base values win. */
static void
read_stat_attributes (SwPlayer *self)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, self->attributes);
  while (sw_nbt_iter_next (&iter, &entry))
    {
      SwNbtTag tags[2];

      sw_nbt_tag_get_members (entry, KEYS ("Name", "Base"), tags);
      for (SwStat stat = 0; stat < SW_N_STATS; stat++)
        if (sw_nbt_tag_is_string (tags[0], sw_stat_get_attribute (stat)))
          self->stats[stat] = sw_truncate (sw_round (sw_nbt_tag_get_double (tags[1])));
    }
}

static void
read_root (SwPlayer *self)
{
  enum
  {
    INVENTORY,
    ENDER_CHEST,
    EQUIPMENT,
    ATTRIBUTES,
    NEW_ATTRIBUTES,
    CAPS,
    BUKKIT,
    LEVEL,
    N_TAGS
  };
  const char *const *keys = KEYS ("Inventory", "EnderItems", "equipment", "Attributes",
                                  "attributes", "ForgeCaps", "bukkit", "Data");
  SwNbtTag tags[N_TAGS];
  SwNbtTag name;

  self->root = sw_nbt_get_root (self->file);
  sw_nbt_tag_get_members (self->root, keys, tags);
  if (tags[LEVEL].type == SW_NBT_COMPOUND)
    {
      self->root = sw_player_find_root (self->file);
      sw_nbt_tag_get_members (self->root, keys, tags);
    }

  self->inventory = tags[INVENTORY];
  self->ender_chest = tags[ENDER_CHEST];
  self->equipment = tags[EQUIPMENT];
  self->attributes = tags[tags[ATTRIBUTES].type == SW_NBT_LIST ? ATTRIBUTES : NEW_ATTRIBUTES];
  self->file_data = find_data_in_caps (tags[CAPS]);
  name = sw_nbt_tag_get_member (tags[BUKKIT], "lastKnownName");
  self->name = name.type == SW_NBT_STRING ? keep_tag (self, name) : NULL;
}

SwPlayer *
sw_player_new (const char *uuid, SwNbt *file, SwNbt *record, SwStore store)
{
  SwPlayer *self = g_atomic_rc_box_new0 (SwPlayer);

  self->arena = sw_arena_new (2048);
  self->uuid = sw_player_keep (self, uuid);
  self->file = file;
  self->record = record;
  self->store = store;
  self->ticks_played = -1;
  self->quests = g_array_new (FALSE, FALSE, sizeof (SwSavedQuest));

  if (file != NULL)
    read_root (self);
  self->data = record != NULL ? sw_nbt_get_root (record) : self->file_data;
  read_data (self);
  if (record == NULL)
    read_stat_attributes (self);

  return self;
}

static void
clear_player (gpointer data)
{
  SwPlayer *self = data;

  g_array_unref (self->quests);
  g_clear_pointer (&self->file, sw_nbt_free);
  g_clear_pointer (&self->record, sw_nbt_free);
  sw_arena_free (self->arena);
}

SwPlayer *
sw_player_ref (const SwPlayer *self)
{
  return g_atomic_rc_box_acquire ((SwPlayer *) self);
}

void
sw_player_unref (SwPlayer *self)
{
  g_atomic_rc_box_release_full (self, clear_player);
}

const char *
sw_player_keep (SwPlayer *self, const char *text)
{
  return text != NULL ? sw_arena_strndup (self->arena, text, strlen (text)) : NULL;
}

const char *
sw_player_get_label (const SwPlayer *self)
{
  return self->name != NULL ? self->name : self->uuid;
}

const SwSavedQuest *
sw_player_find_quest (const SwPlayer *self, const char *key)
{
  for (guint i = self->quests->len; i-- > 0;)
    if (g_str_equal (g_array_index (self->quests, SwSavedQuest, i).key, key))
      return &g_array_index (self->quests, SwSavedQuest, i);

  return NULL;
}

gboolean
sw_player_is_practice_off (const SwPlayer *self, SwStat stat)
{
  SwNbtTag name;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (self->data, "DynamicGrowth", "DisabledStats", NULL));
  while (sw_nbt_iter_next (&iter, &name))
    if (sw_nbt_tag_is_string (name, sw_stat_get_name (stat)))
      return TRUE;

  return FALSE;
}

void
sw_character_init_saved (SwCharacter *self,
                         const SwSettings *settings,
                         const char *race,
                         const char *class,
                         const int *stats)
{
  const SwRace *known_race = race != NULL ? sw_settings_find_race (settings, race) : NULL;
  const SwClass *known_class;

  if (known_race == NULL || known_race->classes->len == 0)
    known_race = settings->races->pdata[0];
  known_class = class != NULL ? sw_race_find_class (known_race, class) : NULL;

  sw_character_init (self, settings, known_race,
                     known_class != NULL ? known_class
                                         : &g_array_index (known_race->classes, SwClass, 0));
  for (SwStat stat = 0; stat < SW_N_STATS; stat++)
    self->stats[stat] = MAX (0, stats[stat]);
}

void
sw_player_get_character (const SwPlayer *self, const SwSettings *settings, SwCharacter *character)
{
  SwNbtTag member;
  SwNbtIter iter;

  sw_character_init_saved (character, settings, self->race, self->class, self->stats);
  character->tp = self->tp;
  character->points = MAX (0, self->points);
  character->alignment = self->alignment;
  character->difficulty = self->difficulty;

  /* No source confirms the name of the count of practised points. */
  sw_nbt_iter_init (&iter, sw_nbt_tag_get_member (self->data, "DynamicGrowth"));
  while (sw_nbt_iter_next (&iter, &member))
    {
      g_autofree char *name = sw_nbt_tag_dup_name (member);
      g_autofree char *lower = g_ascii_strdown (name, -1);

      if (member.type == SW_NBT_INT && strstr (lower, "growth") != NULL)
        character->practised = MAX (0, get_int (member));
    }
}

SwNbtTag
sw_saved_quest_get_at (SwNbtTag by_position, guint position)
{
  char key[16];

  g_snprintf (key, sizeof key, "%u", position);

  return sw_nbt_tag_get_member (by_position, key);
}

char *
sw_uuid_from_tag (SwNbtTag tag)
{
  SwUuid uuid;

  return sw_uuid_read (tag, &uuid) ? sw_uuid_to_string (uuid) : NULL;
}

const char *
sw_stat_get_attribute (SwStat stat)
{
  static const char *const ids[SW_N_STATS] = {
    "dragonminez:strength", "dragonminez:strike_power", "dragonminez:resistance",
    "dragonminez:vitality", "dragonminez:ki_power",     "dragonminez:energy",
  };

  return ids[stat];
}

const char *
sw_store_get_name (SwStore store)
{
  static const char *const names[SW_N_STORES] = { "nbt", "level", "json", "database" };

  return names[store];
}

const char *
sw_store_get_label (SwStore store)
{
  static const char *const labels[SW_N_STORES] = { N_ ("Player file"), "level.dat",
                                                   N_ ("JSON store"), N_ ("Database") };

  return _ (labels[store]);
}

const char *
sw_quest_status_get_label (SwQuestStatus status)
{
  static const char *const labels[SW_N_STATUSES] = { N_ ("Not started"), N_ ("Active"),
                                                     N_ ("Failed"), N_ ("Completed") };

  return _ (labels[status]);
}
