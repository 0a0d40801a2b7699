#include "config.h"

#include "files/sw-level-name.h"

#include "files/sw-layout-private.h"
#include "format/sw-encoding.h"
#include "format/sw-properties.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>

#define PROPERTIES "server.properties"
#define MAX_PROPERTIES_SIZE ((gsize) 1024 * 1024)
#define USUAL_NAME "world"

/* The game reads it as UTF-8 and, failing that, as the ISO 8859-1 of Java's format. */
static char *
decode (GBytes *bytes)
{
  g_autoptr (GString) text = sw_encoding_follow_mark (bytes);

  return g_utf8_validate_len (text->str, text->len, NULL)
             ? sw_encoding_dup_text (bytes)
             : g_convert (text->str, (gssize) text->len, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
}

static char *
dup_properties (const char *root)
{
  g_autofree char *filename = g_build_filename (root, PROPERTIES, NULL);
  g_autoptr (GBytes) bytes = sw_disk_read (filename, MAX_PROPERTIES_SIZE, NULL);

  return bytes != NULL ? decode (bytes) : NULL;
}

char *
sw_server_property_dup (const char *root, const char *key)
{
  g_autofree char *text = dup_properties (root);

  return text != NULL ? sw_properties_dup_value (text, key, NULL) : NULL;
}

static char *
dup_name (const char *root, guint *line)
{
  g_autofree char *text = dup_properties (root);
  char *name;

  if (text == NULL)
    return NULL;

  /* A server on Windows has backslashes between folders. */
  name = sw_properties_dup_value (text, "level-name", line);

  return name != NULL ? g_strdelimit (name, "\\", '/') : g_strdup (USUAL_NAME);
}

static gboolean
lies_outside (const char *root, const char *name)
{
  g_autoptr (GFile) server = g_file_new_for_path (root);
  g_autoptr (GFile) world = g_file_resolve_relative_path (server, name);
  gboolean has_drive = g_ascii_isalpha (name[0]) && name[1] == ':';

  return has_drive || !(g_file_has_prefix (world, server) || g_file_equal (world, server));
}

static char *
dup_folder (const char *root, const char *name)
{
  g_autofree char *last = g_path_get_basename (name);

  if (!lies_outside (root, name))
    return g_canonicalize_filename (name, root);

  return g_canonicalize_filename (lies_outside (root, last) ? USUAL_NAME : last, root);
}

char *
sw_level_name_dup_folder (const char *root)
{
  g_autofree char *name = dup_name (root, NULL);

  return name != NULL ? dup_folder (root, name) : NULL;
}

static gboolean
has_folder (const SwLayout *layout, const char *path)
{
  g_autofree char *filename = sw_layout_dup_filename (layout, path);

  return g_file_test (filename, G_FILE_TEST_IS_DIR);
}

static SwProblem *
report_absent (const SwLayout *layout, const char *name)
{
  g_auto (GStrv) worlds = sw_layout_list_folder_worlds (layout->root);
  g_autofree char *other = worlds[0] != NULL ? g_filename_display_basename (worlds[0]) : NULL;
  SwProblem *problem = sw_problem_new (
      SW_CODE_MISSING_WORLD, PROPERTIES,
      other != NULL
          ? g_strdup_printf (_ ("The server’s world is “%s”, which is not here, so its story and "
                                "players are not shown. The game does not use “%s”; to work on "
                                "that one anyway, open its folder."),
                             name, other)
          : g_strdup_printf (_ ("The server’s world is “%s”, which is not here, so its story and "
                                "players are not shown. If it is on your host, download it too."),
                             name));

  /* A new server has none yet. */
  if (other == NULL && g_str_equal (name, USUAL_NAME))
    problem->severity = SW_SEVERITY_NOTE;

  return problem;
}

SwProblem *
sw_level_name_check (const SwLayout *layout)
{
  guint line = 0;
  g_autofree char *name = dup_name (layout->root, &line);
  g_autofree char *named = name != NULL ? dup_folder (layout->root, name) : NULL;
  g_autofree char *shown = sw_layout_dup_filename (layout, layout->world);
  SwProblem *problem;

  /* Whoever opens another world means that one, and a zoo needs none. */
  if (name == NULL || !g_str_equal (named, shown) ||
      (has_folder (layout, layout->typewriter) && !has_folder (layout, layout->config)))
    return NULL;

  if (!has_folder (layout, layout->world))
    problem = report_absent (layout, name);
  else if (lies_outside (layout->root, name))
    problem = sw_problem_new (
        SW_CODE_MISSING_WORLD, PROPERTIES,
        g_strdup_printf (_ ("The server’s world is “%s”, outside this folder. The one of that name "
                            "here may be another; open the world’s own folder to work on it."),
                         name));
  else
    return NULL;

  problem->line = line;
  problem->column = line > 0;

  return problem;
}
