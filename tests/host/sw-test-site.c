#include "host/sw-test-site.h"

#include "platform/sw-disk.h"
#include "support/sw-test-story.h"

#include <glib/gstdio.h>
#include <string.h>

void
clear_site (Site *site)
{
  g_free (site->remote);
  g_free (site->copy);
}

SwPull *
try_pull (Site *site, GError **error)
{
  SwHost *host = sw_test_panel_connect (&site->panel);
  SwPull *pull = sw_pull_claim_folder (host->login, site->copy, error)
                     ? sw_pull (host, site->copy, &(SwPullOptions){ SW_USE_ASSET }, error)
                     : NULL;

  sw_test_panel_disconnect (&site->panel, host);

  return pull;
}

void
pull (Site *site)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwPull) result = try_pull (site, &error);

  g_assert_no_error (error);
}

Site
make_site (void)
{
  char *remote = sw_test_make_server (
      "sagas/s.json", SW_TEST_MANIFEST, "quests/s/1.json", QUEST ("1", "One", "1"),
      "quests/s/2.json", QUEST ("2", "Two", "1"), "quests/s/3.json", QUEST ("3", "Three", "1"),
      "/" GENERAL, "{`gameplay`: {}}", NULL);

  return (Site){ { remote }, remote, sw_test_make_folder () };
}

GBytes *
dup_file (const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  return sw_disk_read (filename, G_MAXINT, NULL);
}

gboolean
has_text (const char *folder, const char *path, const char *part)
{
  g_autoptr (GBytes) bytes = dup_file (folder, path);

  return bytes != NULL && g_strstr_len (g_bytes_get_data (bytes, NULL),
                                        (gssize) g_bytes_get_size (bytes), part) != NULL;
}

gboolean
exists (const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  return g_file_test (filename, G_FILE_TEST_EXISTS);
}

void
delete_file (const char *folder, const char *path)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  g_assert_no_errno (g_unlink (filename));
}

void
refuse_hidden (const char *path, gpointer data)
{
  g_assert_null (strstr (path, ".sagawright"));
}

SwDeploy *
plan (Site *site, SwSwapDirection direction, GError **error)
{
  g_autoptr (SwWorkspace) workspace = sw_test_open (site->copy, "2.1");
  g_autoptr (SwGuard) guard = sw_guard_new (workspace, NULL);
  SwHost *host = sw_test_panel_connect (&site->panel);
  SwDeploy *deploy = sw_deploy_plan (host, guard, direction, NULL, error);

  sw_test_panel_disconnect (&site->panel, host);

  return deploy;
}

gboolean
send_plan (Site *site, const SwDeploy *deploy, GError **error)
{
  SwHost *host = sw_test_panel_connect (&site->panel);
  gboolean ok = sw_deploy_send (deploy, host, error);

  sw_test_panel_disconnect (&site->panel, host);

  return ok;
}

void
deploy_now (Site *site, SwSwapDirection direction)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwDeploy) deploy = plan (site, direction, &error);

  g_assert_no_error (error);
  send_plan (site, deploy, &error);
  g_assert_no_error (error);
}

gboolean
has_notice (const SwPull *result, const char *part)
{
  for (guint i = 0; i < result->notices->len; i++)
    if (strstr (result->notices->pdata[i], part) != NULL)
      return TRUE;

  return FALSE;
}

SwDeploy *
plan_five (Site *site)
{
  SwDeploy *deploy;

  pull (site);
  sw_test_write (site->copy, FIRST, QUEST ("1", "Mine", "1"));
  sw_test_write (site->copy, SECOND, QUEST ("2", "Mine", "1"));
  sw_test_write (site->copy, GENERAL, "{`gameplay`: {}, `note`: `Mine`}");
  sw_test_write (site->copy, NEW_RACE, "{`raceName`: `Mine`}");
  delete_file (site->copy, THIRD);
  deploy = plan (site, SW_SWAP_FORWARD, NULL);
  g_assert_cmpuint (deploy->changes->len, ==, 5);

  return deploy;
}

gboolean
assert_all_or_none (const Site *site, const SwDeploy *deploy, const char *theirs)
{
  gboolean is_new = has_text (site->remote, FIRST, "Mine");

  for (guint i = 0; i < deploy->changes->len; i++)
    {
      const SwFileChange *change = deploy->changes->pdata[i];
      g_autoptr (GBytes) bytes = dup_file (site->remote, change->path);

      g_assert_true (g_strcmp0 (change->path, theirs) == 0 ||
                     sw_bytes_equal (bytes, is_new ? change->after : change->before));
    }

  sw_disk_walk (site->remote, "", refuse_hidden, NULL);
  if (g_strcmp0 (theirs, NEW_RACE) != 0)
    g_assert_cmpint (exists (site->remote, "config/dragonminez/races/elf"), ==, is_new);

  return is_new;
}

gboolean
cut (SwTestPanel *panel)
{
  return panel->n_requests != panel->moment;
}
