/* The entry points of libFuzzer. SW_FUZZ_TARGET names the target; build-aux/fuzz sets it. */

#include "fuzz/sw-fuzz.h"

#include <locale.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const SwFuzzTarget *target = sw_fuzz_targets;

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("SW_FUZZ_TARGET")) != 0)
    target++;
  if (target->name == NULL)
    g_error ("SW_FUZZ_TARGET names no target");

  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  target->run (input);

  return 0;
}
