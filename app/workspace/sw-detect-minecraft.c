/* Which release of Minecraft a server runs. */

#include "workspace/sw-detect.h"

#include "format/sw-encoding.h"
#include "format/sw-nbt.h"
#include "platform/sw-disk.h"

#define MAX_FILE_SIZE ((gsize) 8 * 1024 * 1024)

static GBytes *
read_file (const SwLayout *layout, const char *folder, const char *name)
{
  g_autofree char *filename = g_build_filename (layout->root, folder, name, NULL);

  return sw_disk_read (filename, MAX_FILE_SIZE, NULL);
}

static SwMinecraft
read_level (const SwLayout *layout)
{
  g_autoptr (GBytes) bytes = read_file (layout, layout->world, "level.dat");
  g_autoptr (SwNbt) level = bytes != NULL ? sw_nbt_parse (bytes, NULL) : NULL;
  g_autofree char *name = NULL;

  if (level == NULL)
    return 0;

  name = sw_nbt_tag_dup_string (
      sw_nbt_tag_find (sw_nbt_get_root (level), "Data", "Version", "Name", NULL));

  return sw_minecraft_parse (name, NULL);
}

/* Paper notes its build as "1.21.4-232-12d8fe0 (MC: 1.21.4)". Nothing else in the file matters, so
 * it need not be well formed. */
static SwMinecraft
read_history (const SwLayout *layout, const char *folder)
{
  g_autoptr (GBytes) bytes = read_file (layout, folder, "version_history.json");
  g_autofree char *text = bytes != NULL ? sw_encoding_dup_text (bytes) : g_strdup ("");
  g_auto (GStrv) parts =
      g_regex_split_simple ("currentVersion[\"']?\\s*:[^,}]*?MC: ([\\d.]+)", text, 0, 0);

  return g_strv_length (parts) > 1 ? sw_minecraft_parse (parts[1], NULL) : 0;
}

SwMinecraft
sw_detect_minecraft (const SwLayout *layout)
{
  SwMinecraft release = read_level (layout);

  if (release == 0)
    release = read_history (layout, ".paper");

  return release != 0 ? release : read_history (layout, "");
}
