#include "config.h"

#include "core/sw-minecraft.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

const SwMinecraft sw_minecraft_releases[] = {
  SW_MINECRAFT (1, 20, 1),  SW_MINECRAFT (1, 20, 2),  SW_MINECRAFT (1, 20, 4),
  SW_MINECRAFT (1, 20, 6),  SW_MINECRAFT (1, 21, 1),  SW_MINECRAFT (1, 21, 3),
  SW_MINECRAFT (1, 21, 4),  SW_MINECRAFT (1, 21, 5),  SW_MINECRAFT (1, 21, 8),
  SW_MINECRAFT (1, 21, 10), SW_MINECRAFT (1, 21, 11), SW_MINECRAFT (26, 1, 0),
  SW_MINECRAFT (26, 2, 0),  SW_MINECRAFT_NEWEST,      0,
};

SwMinecraft
sw_minecraft_parse (const char *text, GError **error)
{
  g_auto (GStrv) parts = NULL;
  SwMinecraft self = 0;

  if (g_regex_match_simple ("^(1\\.2[01]|(2[6-9]|[3-9]\\d)\\.\\d\\d?)(\\.\\d\\d?)?$", text,
                            G_REGEX_RAW, 0))
    {
      parts = g_strsplit (text, ".", 3);
      for (guint i = 0; i < 3; i++)
        self = 100 * self +
               (i < g_strv_length (parts) ? (guint) g_ascii_strtoull (parts[i], NULL, 10) : 0);
    }
  if (self >= SW_MINECRAFT_OLDEST)
    return self;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("“%s” is not a release of Minecraft from 1.20.1 on, such as 1.21.4 or 26.1."),
               text);

  return 0;
}

char *
sw_minecraft_to_string (SwMinecraft self)
{
  return self % 100 != 0 ? g_strdup_printf ("%u.%u.%u", self / 10000, self / 100 % 100, self % 100)
                         : g_strdup_printf ("%u.%u", self / 10000, self / 100 % 100);
}
