#include "config.h"

#include "core/sw-locale.h"

#include "core/sw-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

static gboolean
is_c_locale (const char *name)
{
  return g_str_equal (name, "C") || g_str_equal (name, "POSIX") || g_str_has_prefix (name, "C.");
}

/* gettext heeds LANGUAGE under any locale but C, so one that the system has stands in. */
static void
ask_for_language (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  if (is_c_locale (setlocale (LC_MESSAGES, NULL)) && setlocale (LC_MESSAGES, "en_US.UTF-8") == NULL)
    setlocale (LC_MESSAGES, "C.UTF-8");
}

void
sw_locale_init (const char *language)
{
  g_autofree char *folder = sw_paths_dup (SW_PATH_LOCALES);
  gboolean has_locale = setlocale (LC_ALL, "") != NULL;

  /* A rented server often lacks the locale that SSH brings along. */
  if (!has_locale)
    setlocale (LC_ALL, "C.UTF-8");

  if (language != NULL && language[0] != '\0')
    ask_for_language (language);
  else if (!has_locale)
    {
      g_autofree char *wanted = g_strjoinv (":", (char **) g_get_language_names ());

      ask_for_language (wanted);
    }

  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
sw_locale_make_neutral (void)
{
  /* Not LC_CTYPE, which says how the names of files are spelled. */
  static const int categories[] = { LC_MESSAGES, LC_NUMERIC, LC_COLLATE, LC_TIME };

  for (guint i = 0; i < G_N_ELEMENTS (categories); i++)
    setlocale (categories[i], "C");
}

const char *
sw_locale_get_game_language (void)
{
  /* Translators: Minecraft's code for your language. Quest titles are looked up under it. */
  const char *code = C_ ("Minecraft language", "en_us");

  return g_str_equal (code, "en_us") ? NULL : code;
}
