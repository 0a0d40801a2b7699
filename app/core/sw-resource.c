#include "core/sw-resource.h"

#include "resources/sw-app-resources.h"

const char *
sw_resource_get_text (const char *path)
{
  g_autofree char *name = g_strconcat ("/io/github/sagawright/Sagawright/", path, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (sw_app_get_resource (), name, 0, NULL);

  g_return_val_if_fail (bytes != NULL, "");

  /* Uncompressed resources point into the program and end in a NUL. */
  return g_bytes_get_data (bytes, NULL);
}
