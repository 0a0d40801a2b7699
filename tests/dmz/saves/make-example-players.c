/* Usage: make-example-players data/example-server */

#include "support/sw-test-player.h"

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 2, 2);

  sw_test_write_example_players (argv[1]);

  return 0;
}
