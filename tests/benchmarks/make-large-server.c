/* Writes the benchmarks' server into a folder, to profile the programs on. */

#include "support/sw-test-large.h"

#include <stdlib.h>

int
main (int argc, char **argv)
{
  guint n_quests = argc == 3 ? g_ascii_strtoull (argv[2], NULL, 10) : 0;

  if (n_quests == 0)
    {
      g_printerr ("Usage: make-large-server COPY-OF-THE-EXAMPLE QUESTS\n");
      return EXIT_FAILURE;
    }

  sw_test_enlarge_example (argv[1], n_quests);

  return EXIT_SUCCESS;
}
