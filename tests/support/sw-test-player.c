#include "support/sw-test-player.h"

#include "dmz/saves/sw-saves-private.h"
#include "format/sw-snbt.h"
#include "items/sw-attribute.h"
#include "platform/sw-disk.h"
#include "support/sw-test.h"

#include <string.h>

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

char *
sw_test_player_dup_uuid (const char *name)
{
  return sw_names_dup_offline_uuid (name);
}

static void
append_data (GString *text, const SwTestPlayer *player)
{
  g_string_append (text, "ForgeCaps:{\"minecraft:dragonminez\":{Stats:{");
  for (SwStat stat = 0; stat < SW_N_STATS; stat++)
    g_string_append_printf (text, "%s%s:%d", stat > 0 ? "," : "", sw_stat_get_name (stat),
                            player->stats[stat]);

  g_string_append_printf (
      text,
      "},Resources:{Release:50,Alignment:%d,PendingAttributePoints:0,TrainingPointsF:%.0ff},"
      "Status:{HasCreatedChar:%db,IsAlive:1b},Character:{Race:\"%s\",Class:\"%s\",CurrentForm:\"\","
      "FormMasteries:{%s}},"
      "DynamicGrowth:{PracticeXp:{STR:%dd,RES:%dd,ENE:%dd}},Skills:{SkillsList:[%s]},"
      "PlayerQuestData:{%sdifficulty:\"NORMAL\",difficultyChosen:1b,questState:{quests:[%s]}}}}",
      player->alignment, player->tp, player->race != NULL, or_empty (player->race),
      or_empty (player->class), or_empty (player->masteries), player->stats[SW_STAT_STR] * 2,
      player->stats[SW_STAT_RES], player->stats[SW_STAT_ENE] * 3, or_empty (player->skills),
      or_empty (player->quest_data), or_empty (player->quests));
}

SwNbt *
sw_test_player_build (const SwTestPlayer *player)
{
  g_autofree char *written = sw_test_player_dup_uuid (player->name);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwNbt) plain = NULL;
  SwUuid uuid;

  sw_uuid_parse (written, &uuid);
  g_string_printf (
      text,
      "{%sDataVersion:3465,UUID:[I;%d,%d,%d,%d],Pos:[%d.5d,64d,%d.5d],Dimension:\"minecraft:"
      "overworld\",Health:20f,playerGameType:0,Inventory:[%s],EnderItems:[%s],Attributes:[",
      or_empty (player->extras), (int) (uuid.high >> 32), (int) uuid.high, (int) (uuid.low >> 32),
      (int) uuid.low, (int) (uuid.low % 300) - 150, (int) (uuid.high % 300) - 150,
      or_empty (player->inventory), or_empty (player->ender_chest));
  for (SwStat stat = 0; stat < SW_N_STATS; stat++)
    g_string_append_printf (text, "{Name:\"%s\",Base:%dd},", sw_stat_get_attribute (stat),
                            player->stats[stat]);
  g_string_append (text, "{Name:\"minecraft:generic.movement_speed\",Base:0.1d}],");
  append_data (text, player);

  plain = sw_snbt_parse (g_string_append_c (text, '}')->str, -1, &error);
  g_assert_no_error (error);

  return sw_nbt_new (sw_nbt_get_bytes (plain), SW_COMPRESSION_GZIP, NULL);
}

void
sw_test_player_write (const SwTestPlayer *player, const char *folder, const char *suffix)
{
  g_autofree char *uuid = sw_test_player_dup_uuid (player->name);
  g_autofree char *filename = g_strdup_printf ("%s/world/playerdata/%s%s", folder, uuid, suffix);
  g_autoptr (SwNbt) nbt = sw_test_player_build (player);
  g_autoptr (GBytes) bytes = sw_nbt_pack (nbt);

  g_assert_true (sw_disk_replace (filename, bytes, NULL));
}

typedef struct
{
  const char *from;
  const char *to;
} Copy;

static void
copy_file (const char *path, gpointer data)
{
  const Copy *copy = data;
  g_autofree char *from = g_build_filename (copy->from, path, NULL);
  g_autofree char *to = g_build_filename (copy->to, path, NULL);
  g_autofree char *parent = g_path_get_dirname (to);
  g_autoptr (GBytes) bytes = sw_disk_read (from, SW_NBT_MAX_SIZE, NULL);

  g_mkdir_with_parents (parent, 0700);
  g_assert_true (g_file_set_contents_full (to, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

char *
sw_test_make_played_server (void)
{
  g_autofree char *players = sw_test_dup_corpus_path ("dmz-players");
  g_autofree char *story = players != NULL ? sw_test_dup_corpus_path ("dmz-2.1.3-world") : NULL;
  g_autofree char *config = players != NULL ? sw_test_dup_corpus_path ("dmz-config") : NULL;
  g_autofree char *world = NULL;
  char *folder;

  if (story == NULL || config == NULL)
    return NULL;

  folder = sw_test_make_folder ();
  world = g_build_filename (folder, "world", NULL);
  sw_test_write (folder, "server.properties", "level-name=world\n");
  sw_disk_walk (config, "config/", copy_file, &(Copy){ config, folder });
  sw_disk_walk (story, "dragonminez/", copy_file, &(Copy){ story, world });
  sw_disk_walk (players, "dragonminez/", copy_file, &(Copy){ players, world });
  sw_disk_walk (players, "playerdata/", copy_file, &(Copy){ players, world });
  copy_file ("usercache.json", &(Copy){ players, folder });

  return folder;
}
