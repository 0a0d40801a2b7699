/* A deploy lands whole or not at all, however the host misbehaves. */

#include "host/sw-test-site.h"

#include "platform/sw-disk.h"

#include <glib/gstdio.h>
#include <string.h>

static void
reset (const Site *site, const SwDeploy *deploy)
{
  g_autoptr (GFile) races =
      g_file_new_build_filename (site->remote, "config/dragonminez/races", NULL);

  sw_delete_folder (races);
  for (guint i = 0; i < deploy->changes->len; i++)
    {
      const SwFileChange *change = deploy->changes->pdata[i];
      g_autofree char *filename = g_build_filename (site->remote, change->path, NULL);

      if (change->before != NULL)
        g_assert_true (sw_disk_create (filename, change->before, 0, NULL));
    }
}

static gboolean
recover (Site *site)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  SwHost *host;
  gboolean ok;

  site->panel.n_requests = G_MAXINT;
  host = sw_test_panel_connect (&site->panel);
  ok = sw_swap_recover (host, site->copy, notices, NULL);
  sw_test_panel_disconnect (&site->panel, host);

  return ok;
}

/* The first contact after each cut is cut too, somewhere. */
static void
test_cut (gconstpointer replaces)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = plan_five (&site);
  guint n_outcomes[2] = { 0 };
  gboolean was_cut = TRUE;

  site.panel.replaces = GPOINTER_TO_INT (replaces);
  site.panel.before_request = cut;
  for (guint moment = 1; was_cut; moment++)
    {
      gboolean is_sent;
      gboolean is_new;

      reset (&site, deploy);
      site.panel.n_requests = G_MAXINT;
      site.panel.moment = moment;
      is_sent = send_plan (&site, deploy, NULL);
      was_cut = site.panel.n_requests >= moment;
      if (!exists (site.remote, FIRST) ||
          has_text (site.remote, FIRST, "Mine") != has_text (site.remote, GENERAL, "Mine"))
        g_assert_true (sw_swap_is_halfway (site.copy));

      site.panel.moment = g_test_rand_int_range (1, 70);
      if (!recover (&site))
        {
          site.panel.moment = 0;
          g_assert_true (recover (&site));
        }

      is_new = assert_all_or_none (&site, deploy, NULL);
      g_assert_true (is_new || !is_sent);
      g_assert_false (sw_swap_is_halfway (site.copy));
      n_outcomes[is_new]++;
    }

  g_test_message ("%u old, %u new", n_outcomes[0], n_outcomes[1]);
  g_assert_cmpuint (n_outcomes[0], >, 40);
  g_assert_cmpuint (n_outcomes[1], >, 10);
}

/* As when the copy is restored from a backup that was made while a deploy was interrupted. */
static void
test_stale_journal (void)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = plan_five (&site);
  g_autofree char *duplicate = NULL;

  site.panel.before_request = cut;
  for (guint moment = 60; !has_text (site.remote, FIRST, "Mine"); moment += 2)
    {
      site.panel.moment = 0;
      g_assert_true (recover (&site));
      site.panel.n_requests = G_MAXINT;
      site.panel.moment = moment;
      send_plan (&site, deploy, NULL);
    }

  site.panel.before_request = NULL;
  duplicate = sw_test_copy_folder (site.copy);
  g_assert_true (exists (duplicate, "sagawright/origin/deploying"));
  pull (&site);
  if (!has_text (site.remote, FIRST, "Mine"))
    deploy_now (&site, SW_SWAP_FORWARD);
  sw_test_write (site.remote, SECOND, QUEST ("2", "Later", "1"));

  g_free (site.copy);
  site.copy = g_steal_pointer (&duplicate);
  pull (&site);
  g_assert_true (assert_all_or_none (&site, deploy, SECOND));
  g_assert_true (has_text (site.remote, SECOND, "Later"));
}

static const char *meddled;

static gboolean
meddle (SwTestPanel *panel)
{
  if (panel->n_requests == panel->moment)
    {
      sw_test_write (panel->folder, meddled, "{`title`: `Theirs`}");
      sw_test_write (panel->folder, "world/playerdata/somebody.dat", "progress");
    }

  return TRUE;
}

static void
test_meddling (gconstpointer path)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = plan_five (&site);
  guint n_outcomes[2] = { 0 };

  meddled = path;
  site.panel.before_request = meddle;
  for (guint moment = 1;; moment++)
    {
      gboolean is_sent;

      reset (&site, deploy);
      site.panel.n_requests = G_MAXINT;
      site.panel.moment = moment;
      is_sent = send_plan (&site, deploy, NULL);
      if (site.panel.n_requests < moment)
        break;

      g_assert_true (has_text (site.remote, path, "Theirs"));
      g_assert_true (has_text (site.remote, "world/playerdata/somebody.dat", "progress"));
      g_assert_cmpint (assert_all_or_none (&site, deploy, path), ==, is_sent);
      n_outcomes[is_sent]++;
    }

  g_assert_true (n_outcomes[0] > 0 && n_outcomes[1] > 0);
}

static void
test_refusals (void)
{
  g_auto (Site) site = make_site ();
  g_autoptr (SwDeploy) deploy = plan_five (&site);
  const struct
  {
    SwTestPanel panel;
    const char *advice;
  } cases[] = {
    { { site.remote, .may_not_create = TRUE }, "give them the rights" },
    { { site.remote, .may_not_rename = TRUE }, "give them the rights" },
    { { site.remote, .n_files_of_quota = 2 }, "disk is full" },
    { { site.remote, .loses_writes = TRUE }, "did not arrive whole" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      site.panel = cases[i].panel;
      g_assert_false (send_plan (&site, deploy, &error));
      g_assert_nonnull (strstr (error->message, cases[i].advice));
      g_assert_true (g_str_has_suffix (error->message, "No file at the host was changed."));
      g_assert_false (assert_all_or_none (&site, deploy, NULL));
    }
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  sw_test_isolate_logins ();

  g_test_add_data_func ("/deploy/cut/rename-refuses", GINT_TO_POINTER (FALSE), test_cut);
  g_test_add_data_func ("/deploy/meddling/changed-file", SECOND, test_meddling);
  if (g_test_slow ())
    {
      g_test_add_data_func ("/deploy/cut/rename-replaces", GINT_TO_POINTER (TRUE), test_cut);
      g_test_add_data_func ("/deploy/meddling/deleted-file", THIRD, test_meddling);
    }
  g_test_add_func ("/deploy/stale-journal", test_stale_journal);
  g_test_add_func ("/deploy/refusals", test_refusals);
  add_pulling_tests ();
  add_planning_tests ();
  add_console_tests ();

  return g_test_run ();
}
