#include "workspace/sw-game-install.h"

#include "format/sw-json.h"
#include "platform/sw-disk.h"

#include <string.h>

/* From Prism's JAR up to its top folder */
#define MAX_LAUNCHER_DEPTH 6

#define SHA1_LENGTH 40

/* From the home folder */
static const char *const launchers[] = {
  ".minecraft",
  ".var/app/com.mojang.Minecraft/.minecraft",
  "Documents/curseforge/minecraft/Install",
  ".local/share/PrismLauncher",
  ".var/app/org.prismlauncher.PrismLauncher/data/PrismLauncher",
};

/* Each has a folder for each release, and in it a JAR with the release in its name. */
static const struct
{
  const char *folder;
  const char *prefix;
  const char *suffix;
} shelves[] = {
  { "versions", "", ".jar" },
  { "libraries/com/mojang/minecraft", "minecraft-", "-client.jar" },
};

typedef struct
{
  SwMinecraft wanted;
  SwMinecraft release;
  char *jar;
} Choice;

static gboolean
is_better (const Choice *choice, SwMinecraft release)
{
  if (choice->release < choice->wanted)
    return release > choice->release;

  return release >= choice->wanted && release < choice->release;
}

static void
search_launcher (Choice *choice, const char *base, const char *launcher)
{
  for (guint i = 0; i < G_N_ELEMENTS (shelves); i++)
    {
      g_autofree char *folder = g_build_filename (base, launcher, shelves[i].folder, NULL);
      g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        {
          g_autofree char *file = g_strconcat (shelves[i].prefix, name, shelves[i].suffix, NULL);
          g_autofree char *jar = g_build_filename (folder, name, file, NULL);
          SwMinecraft release = sw_minecraft_parse (name, NULL);

          if (!is_better (choice, release) || !g_file_test (jar, G_FILE_TEST_IS_REGULAR))
            continue;

          g_free (choice->jar);
          *choice = (Choice){ choice->wanted, release, g_steal_pointer (&jar) };
        }
    }
}

char *
sw_game_install_find_jar (const char *root, SwMinecraft wanted)
{
  Choice choice = { wanted };

  search_launcher (&choice, root, "");
  for (guint i = 0; i < G_N_ELEMENTS (launchers); i++)
    search_launcher (&choice, g_get_home_dir (), launchers[i]);

  return choice.jar;
}

/* Since 1.19.3 they are numbered, and the latest has the most names. */
static SwJson *
read_index (const char *assets)
{
  g_autofree char *folder = g_build_filename (assets, "indexes", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *filename = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint64 latest = 0;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      char *end;
      guint64 number = g_ascii_strtoull (name, &end, 10);

      if (g_str_equal (end, ".json"))
        latest = MAX (latest, number);
    }

  filename = g_strdup_printf ("%s/%" G_GUINT64_FORMAT ".json", folder, latest);
  bytes = latest > 0 ? sw_disk_read (filename, SW_JSON_MAX_SIZE, NULL) : NULL;

  return bytes != NULL ? sw_json_parse (bytes, NULL, NULL) : NULL;
}

static GBytes *
read_object (const char *assets, const SwJson *index, const char *code)
{
  g_autofree char *pointer = g_strdup_printf ("/objects/minecraft~1lang~1%s.json/hash", code);
  const char *hash = sw_json_node_to_string (sw_json_lookup (index, pointer));
  g_autofree char *filename = NULL;

  if (hash == NULL || strspn (hash, "0123456789abcdef") != SHA1_LENGTH || hash[SHA1_LENGTH] != '\0')
    return NULL;

  filename = g_strdup_printf ("%s/objects/%.2s/%s", assets, hash, hash);

  return sw_disk_read (filename, SW_JSON_MAX_SIZE, NULL);
}

GBytes *
sw_game_install_read_language (const char *jar, const char *code)
{
  g_autofree char *folder = g_strdup (jar);

  for (guint depth = 0; depth < MAX_LAUNCHER_DEPTH; depth++)
    {
      g_autofree char *below = g_steal_pointer (&folder);
      g_autofree char *assets = NULL;
      g_autoptr (SwJson) index = NULL;

      folder = g_path_get_dirname (below);
      assets = g_build_filename (folder, "assets", NULL);
      index = read_index (assets);
      if (index != NULL)
        return read_object (assets, index, code);
    }

  return NULL;
}
