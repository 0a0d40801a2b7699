/* Runs each fuzz target on its seeds, and on every input that ever made it fail. */

#include "fuzz/sw-fuzz.h"
#include "platform/sw-disk.h"
#include "support/sw-test.h"

static void
test_replay (gconstpointer data)
{
  const SwFuzzTarget *target = data;
  g_autofree char *folder = g_strconcat (SW_TEST_SOURCE "/tests/fuzz/inputs/", target->name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
  guint n_seeds = 0;
  const char *name;

  g_assert_nonnull (dir);
  target->run (empty);

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *filename = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) input = sw_disk_read (filename, SW_JSON_MAX_SIZE, NULL);
      gboolean is_accepted;

      g_test_message ("%s", name);
      is_accepted = target->run (input);

      /* A seed that the parser turns away would leave the target's properties untried. */
      if (g_str_has_prefix (name, "seed-"))
        {
          g_assert_true (is_accepted);
          n_seeds++;
        }
    }

  g_assert_cmpuint (n_seeds, >, 0);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  for (const SwFuzzTarget *target = sw_fuzz_targets; target->name != NULL; target++)
    sw_test_add_case ("/replay/", target->name, target, test_replay);

  return g_test_run ();
}
