/* A host's address, and pulling from it. */

#include "host/sw-test-site.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static void
test_pull (void)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwPull) again = NULL;
  g_autoptr (SwDeploy) deploy = NULL;

  sw_test_write (site.remote, "world/region/r.0.0.mca", "blocks");
  sw_test_write (site.remote, "sagawright/origin/host", "another copy’s");
  sw_test_write (site.remote, "world/datapacks/a/data/b/spacepod/c.json", "{}");
  sw_test_write (site.remote, "mods/dragonminez.jar", "jar");
  pull (&site);
  g_assert_false (exists (site.copy, "world/region"));
  g_assert_false (has_text (site.copy, "sagawright/origin/host", "another"));
  g_assert_true (has_text (site.copy, "mods/dragonminez.jar", "jar"));

  /* In the same second, and at the same size. */
  sw_test_write (site.remote, FIRST, QUEST ("1", "Uno", "1"));
  sw_test_write (site.copy, FIRST, QUEST ("1", "One", "7"));
  sw_test_write (site.remote, SECOND, QUEST ("2", "Dos", "1"));
  delete_file (site.remote, THIRD);
  delete_file (site.remote, "mods/dragonminez.jar");
  again = try_pull (&site, NULL);
  g_assert_cmpuint (again->files->len, ==, 4);
  g_assert_true (has_text (site.copy, FIRST, "Uno") && has_text (site.copy, FIRST, "7"));
  g_assert_true (has_text (site.copy, SECOND, "Dos"));
  g_assert_false (exists (site.copy, THIRD) || exists (site.copy, "mods/dragonminez.jar"));

  deploy = plan (&site, SW_SWAP_FORWARD, NULL);
  g_assert_cmpuint (deploy->changes->len, ==, 1);
}

/* What has not arrived yet must never pass for the owner's deletion. */
static void
test_cut_pull (void)
{
  for (guint moment = 1; moment < 90; moment += 11)
    {
      g_auto (Site) site = make_site ();
      g_autoptr (SwDeploy) deploy = NULL;
      g_autoptr (SwPull) first = NULL;

      site.panel = (SwTestPanel){ site.remote, cut, G_MAXINT, moment };
      first = try_pull (&site, NULL);
      site.panel.before_request = NULL;
      pull (&site);
      deploy = plan (&site, SW_SWAP_FORWARD, NULL);
      g_assert_true (has_text (site.copy, THIRD, "Three"));
      g_assert_cmpuint (deploy->changes->len + deploy->conflicts->len, ==, 0);
    }
}

static void
test_emptied_host (void)
{
  g_auto (Site) site = make_site ();
  g_autofree char *empty = sw_test_make_folder ();
  g_autoptr (GError) error = NULL;

  pull (&site);
  site.panel.folder = empty;
  g_assert_null (try_pull (&site, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_true (has_text (site.copy, FIRST, "One"));
}

static void
test_bad_listings (void)
{
  g_auto (Site) site = make_site ();
  g_autofree char *link = g_build_filename (site.remote, STORY "quests/loop", NULL);
  g_autoptr (SwPull) result = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (symlink ("..", link));
  site.panel.extra_name = "../escaped.json";
  site.panel.endless = "2.json";
  result = try_pull (&site, NULL);
  g_assert_true (has_notice (result, "no file can have that name"));
  g_assert_true (has_notice (result, "quests/loop” at the host is left out: it is only a link"));
  g_assert_false (exists (site.copy, "../escaped.json") ||
                  exists (site.copy, STORY "escaped.json"));
  g_assert_false (exists (site.copy, SECOND));
  g_assert_true (exists (site.copy, FIRST));

  site.panel.endless = "quests";
  g_assert_null (try_pull (&site, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

static void
test_silence (void)
{
  g_auto (Site) site = make_site ();
  SwHost *host = sw_test_panel_connect (&site.panel);
  g_autoptr (GError) error = NULL;

  site.panel.is_silent = TRUE;
  sw_sftp_get_wire (host->sftp)->patience_ms = 1;
  g_assert_false (sw_host_find_server (host, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  sw_test_panel_disconnect (&site.panel, host);
}

/* These are only parsed. */
static void
test_addresses (void)
{
  static const char *const cases[][2] = {
    { " SFTP://me.1a2b3c4d@Node.invalid:2022/ ", "sftp://me.1a2b3c4d@node.invalid:2022" },
    { "me@mail.invalid.7@node.invalid", "sftp://me%40mail.invalid.7@node.invalid:22" },
    { "sftp://me@[::1]:23/srv/my%20server", "sftp://me@[::1]:23/srv/my%20server" },
    { "sftp://me@node.invalid/~/mc", "sftp://me@node.invalid:22/~/mc" },
    { "sftp://me:secret@node.invalid" },
    { "ftp://me@node.invalid" },
    { "https://node.invalid/server/1" },
    { "sftp://me@-option" },
    { "sftp://me@node.invalid:99999" },
    { "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SwLogin) login = sw_login_parse (cases[i][0], &error);
      g_autofree char *address = login != NULL ? sw_login_dup_address (login) : NULL;

      g_assert_cmpstr (address, ==, cases[i][1]);
      g_assert_true (login != NULL || strstr (error->message, "secret") == NULL);
    }
}

void
add_pulling_tests (void)
{
  g_test_add_func ("/deploy/addresses", test_addresses);
  g_test_add_func ("/deploy/pull", test_pull);
  g_test_add_func ("/deploy/cut-pull", test_cut_pull);
  g_test_add_func ("/deploy/emptied-host", test_emptied_host);
  g_test_add_func ("/deploy/bad-listings", test_bad_listings);
  g_test_add_func ("/deploy/silence", test_silence);
}
