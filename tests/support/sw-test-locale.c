#include "support/sw-test-locale.h"

#include "support/sw-test.h"

#include <locale.h>

void
sw_test_make_brazilian_locale (void)
{
  g_autofree char *folder = sw_test_make_folder ();
  g_autofree char *call = g_strdup_printf ("localedef -i pt_BR -f UTF-8 '%s/pt_BR.UTF-8'", folder);
  int status;

  g_assert_true (g_spawn_command_line_sync (call, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_setenv ("LOCPATH", folder, TRUE);
}

void
sw_test_use_brazilian_numbers (void)
{
  sw_test_make_brazilian_locale ();
  g_assert_nonnull (setlocale (LC_NUMERIC, "pt_BR.UTF-8"));
  g_unsetenv ("LOCPATH");
}
