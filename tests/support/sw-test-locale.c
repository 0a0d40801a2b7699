#include "support/sw-test-locale.h"

#include "support/sw-test.h"

#include <locale.h>

void
sw_test_make_locale (const char *name)
{
  g_autofree char *folder = sw_test_make_folder ();
  g_autofree char *call =
      g_strdup_printf ("localedef -i %s -f UTF-8 '%s/%s.UTF-8'", name, folder, name);
  int status;

  g_assert_true (g_spawn_command_line_sync (call, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_setenv ("LOCPATH", folder, TRUE);
}

void
sw_test_use_numbers (const char *name)
{
  g_autofree char *locale = g_strconcat (name, ".UTF-8", NULL);

  sw_test_make_locale (name);
  g_assert_nonnull (setlocale (LC_NUMERIC, locale));
  g_unsetenv ("LOCPATH");
}
