#include "fuzz/sw-fuzz.h"

const SwFuzzTarget sw_fuzz_targets[] = {
  { "json", sw_fuzz_json },
  { "nbt", sw_fuzz_nbt },
  { "snbt", sw_fuzz_snbt },
  { "minimessage", sw_fuzz_minimessage },
  { "command", sw_fuzz_command },
  { "design", sw_fuzz_design },
  { "number", sw_fuzz_number },
  { "script", sw_fuzz_script },
  { "technique", sw_fuzz_technique },
  { "blueprint", sw_fuzz_blueprint },
  { "properties", sw_fuzz_properties },
  { "sftp", sw_fuzz_sftp },
  { "rcon", sw_fuzz_rcon },
  { "load-report", sw_fuzz_load_report },
  { NULL },
};

char *
sw_fuzz_dup_text (GBytes *input)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);

  return g_strndup (size > 0 ? data : "", size);
}

const SwContent *
sw_fuzz_get_example (void)
{
  static SwWorkspace *workspace;

  if (workspace == NULL)
    workspace = sw_workspace_open (SW_TEST_SOURCE "/data/example-server", NULL, NULL, NULL);
  g_assert_nonnull (workspace);

  return sw_workspace_get_content (workspace);
}
