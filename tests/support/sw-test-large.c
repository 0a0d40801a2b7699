#include "support/sw-test-large.h"

#include "format/sw-json-write.h"
#include "support/sw-test-player.h"

#define STORY "world/dragonminez/"
#define N_KINDS 100

/* Quests */

static void
write_indented (const char *folder, const char *path, const char *lenient)
{
  g_autofree char *source = g_strdelimit (g_strdup (lenient), "`", '"');
  g_autoptr (SwJson) json = sw_json_parse_text (source, NULL);
  g_autofree char *text = sw_json_node_dup_indented (sw_json_get_root (json), "", "  ", "\n");

  sw_test_write (folder, path, text);
}

static char *
dup_members (guint index)
{
  static const char *const enemies[] = { "zombie", "skeleton", "spider", "creeper", "witch" };
  static const char *const items[] = { "apple", "bread", "iron_ingot", "diamond" };
  static const char *const biomes[] = { "plains", "desert", "forest" };

  return g_strdup_printf (
      "title: 'Quest %u', description: 'Go and see what has happened at place %u, and report "
      "back.',"
      "category: generated, parallel_objectives: false, party_scaling: true, secret: false,"
      "claim_mode: TREE_OR_NPC, requirements: {operator: AND, conditions: ["
      "{type: LEVEL, minLevel: %u}, {type: DIMENSION, dimension: 'minecraft:overworld'},"
      "{type: BIOME, biome: 'minecraft:%s'}]}, objectives: ["
      "{type: KILL, entity: 'minecraft:%s', count: %u, health: %u.0, meleeDamage: 13.0,"
      "kiDamage: 14.0, spawn: QUEST, count_mode: QUEST_SPAWNED_ONLY},"
      "{type: ITEM, item: 'minecraft:%s', count: 3}, {type: TALK_TO, npcId: goku}],"
      "rewards: [{type: TPS, amount: %u}, {type: ITEM, item: 'minecraft:%s', count: 2}]",
      index, index, 1 + index % 500, biomes[index % G_N_ELEMENTS (biomes)],
      enemies[index % G_N_ELEMENTS (enemies)], 1 + index % 7, 100 + index,
      items[index % G_N_ELEMENTS (items)], 50 + index, items[(index + 1) % G_N_ELEMENTS (items)]);
}

static char *
dup_prerequisites (guint index)
{
  return g_strdup_printf ("prerequisites: {operator: AND, conditions: [{type: SAGA_QUEST, sagaId: "
                          "s%u, questId: %u}]},",
                          index / SW_TEST_SAGA_LENGTH, index % SW_TEST_SAGA_LENGTH + 1);
}

char *
sw_test_dup_large_path (guint index)
{
  return g_strdup_printf (STORY "quests/s%u/%02u_quest.json", index / SW_TEST_SAGA_LENGTH,
                          index % SW_TEST_SAGA_LENGTH + 1);
}

static void
write_manifest (const char *folder, guint saga)
{
  g_autofree char *path = g_strdup_printf (STORY "sagas/s%u.json", saga);
  g_autofree char *previous = saga > 0 ? g_strdup_printf ("s%u", saga - 1) : g_strdup ("");
  g_autofree char *text = g_strdup_printf (
      "{id: s%u, name: 'Saga %u', requirements: {previousSaga: '%s'}, questFolder: s%u}", saga,
      saga, previous, saga);

  write_indented (folder, path, text);
}

static void
write_saga_quest (const char *folder, guint index)
{
  guint number = index % SW_TEST_SAGA_LENGTH + 1;
  g_autofree char *path = sw_test_dup_large_path (index);
  g_autofree char *members = dup_members (index);
  g_autofree char *prerequisites = number > 1 ? dup_prerequisites (index - 1) : g_strdup ("");
  g_autofree char *text =
      g_strdup_printf ("{id: %u, type: SAGA, %s %s}", number, prerequisites, members);

  if (number == 1)
    write_manifest (folder, index / SW_TEST_SAGA_LENGTH);
  write_indented (folder, path, text);
}

static void
write_side_quest (const char *folder, guint index)
{
  g_autofree char *path =
      g_strdup_printf (STORY "sidequests/g%u/errand_%u.json", index / 100, index);
  g_autofree char *members = dup_members (index);
  g_autofree char *prerequisites = dup_prerequisites (index * 4);
  g_autofree char *text = g_strdup_printf (
      "{id: errand_%u, type: SIDEQUEST, quest_giver: bulma, %s %s}", index, prerequisites, members);

  write_indented (folder, path, text);
}

void
sw_test_write_large_story (const char *folder, guint n_quests)
{
  for (guint i = 0; i < n_quests / 5; i++)
    write_side_quest (folder, i);
  for (guint i = 0; i < n_quests - n_quests / 5; i++)
    write_saga_quest (folder, i);
}

/* Players */

static SwNbt *
build_player (GRand *random, const GPtrArray *items)
{
  g_autoptr (GString) quests = g_string_new (NULL);
  g_autoptr (GString) stacks = g_string_new (NULL);
  g_autoptr (GString) recipes = g_string_new ("recipeBook:{recipes:[");

  for (guint i = 0; i < 40; i++)
    g_string_append_printf (
        quests,
        "%s{questId:\"saiyan_saga:%u\",status:SUCCESS,difficulty:NORMAL,failureCount:%d,objectives:"
        "{0:%d},objectiveRequirements:{0:1},rewards:{0:1b,1:1b}}",
        i > 0 ? "," : "", i, g_rand_int_range (random, 0, 4), g_rand_int_range (random, 1, 30));
  for (guint i = 0; i < 32; i++)
    g_string_append_printf (
        stacks, "%s{Slot:%ub,id:\"%s\",Count:%db}", i > 0 ? "," : "", i,
        ((const SwCatalogEntry *) items->pdata[g_rand_int_range (random, 0, (int) items->len)])->id,
        g_rand_int_range (random, 1, 65));
  for (guint i = 0; i < 350; i++)
    g_string_append_printf (
        recipes, "%s\"%s\"", i > 0 ? "," : "",
        ((const SwCatalogEntry *) items->pdata[g_rand_int_range (random, 0, (int) items->len)])
            ->id);

  return sw_test_player_build (&(SwTestPlayer){ "Any",
                                                "saiyan",
                                                "warrior",
                                                { g_rand_int_range (random, 0, 9000) },
                                                .quests = quests->str,
                                                .inventory = stacks->str,
                                                .ender_chest = stacks->str,
                                                .extras = g_string_append (recipes, "]},")->str });
}

char *
sw_test_dup_player_filename (const char *folder, guint index)
{
  return g_strdup_printf ("%s/world/playerdata/%08x-0000-4000-8000-000000000000.dat", folder,
                          index);
}

void
sw_test_write_many_players (const char *folder, guint n_players)
{
  g_autoptr (SwWorkspace) example = sw_test_open (SW_TEST_SOURCE "/data/example-server", NULL);
  const GPtrArray *items =
      sw_catalog_get_entries (sw_workspace_get_content (example)->catalog, SW_ID_ITEM);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  sw_test_write (folder, "world/playerdata/empty", "");
  for (guint kind = 0; kind < N_KINDS; kind++)
    {
      g_autoptr (SwNbt) nbt = build_player (random, items);
      g_autoptr (GBytes) packed = sw_nbt_pack (nbt);

      for (guint i = kind; i < n_players; i += N_KINDS)
        {
          g_autofree char *filename = sw_test_dup_player_filename (folder, i);

          g_assert_true (g_file_set_contents_full (filename, g_bytes_get_data (packed, NULL),
                                                   (gssize) g_bytes_get_size (packed),
                                                   G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        }
    }
}

/* Species */

static void
write_species (const char *folder, guint n_species)
{
  g_autofree char *text = sw_test_read (folder, "plugins/Typewriter/pages/zoo_animals.json");
  g_autoptr (SwJson) json = sw_json_parse_text (text, NULL);
  const SwJsonNode *animal = sw_json_lookup (json, "/entries/4");
  g_autofree char *source = sw_json_node_dup_strict (animal);
  g_autofree char *id = sw_json_quote (sw_json_node_get_member (animal, "id")->text);
  g_autoptr (GString) page = g_string_new ("{id: many, name: many, type: manifest, entries: [");
  g_autoptr (GString) listed = g_string_new (NULL);

  for (guint i = 0; i < n_species; i++)
    {
      g_autoptr (GString) copy = g_string_new (source);
      g_autofree char *new_id = g_strdup_printf ("species_%u", i);

      g_string_replace (copy, id, new_id, 0);
      g_string_replace (copy, "\"farmyard\"", "many_kinds", 0);
      g_string_append_printf (page, "%s,", copy->str);
      g_string_append_printf (listed, "%s%s", i > 0 ? "," : "", new_id);
    }
  g_string_append_printf (
      page,
      "{id: many_kinds, name: many_kinds, type: research_category, displayName: "
      "Many, icon: HAY_BLOCK, requiredMobKills: 5, animals: [%s]}",
      listed->str);

  write_indented (folder, "plugins/Typewriter/pages/many.json", g_string_append (page, "]}")->str);
}

void
sw_test_enlarge_example (const char *folder, guint size)
{
  sw_test_write_large_story (folder, size);
  sw_test_write_many_players (folder, size);
  write_species (folder, size / 10);
}

char *
sw_test_make_large_server (guint size)
{
  char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");

  sw_test_enlarge_example (folder, size);

  return folder;
}
