#include "support/sw-test-zoo.h"

#include "format/sw-zip.h"

void
sw_test_write_extension (const char *folder, const char *name, const char *manifest)
{
  g_autofree char *path = g_strconcat (SW_TEST_TYPEWRITER "extensions/", name, NULL);
  g_autofree char *filename = g_build_filename (folder, path, NULL);
  g_autoptr (GBytes) jar =
      sw_zip_create ((const char *[]){ "META-INF/MANIFEST.MF", "extension.json", NULL },
                     (const char *[]){ "Manifest-Version: 1.0\n", manifest, NULL }, NULL);

  sw_test_write (folder, path, "");
  g_assert_true (g_file_set_contents (filename, g_bytes_get_data (jar, NULL),
                                      (gssize) g_bytes_get_size (jar), NULL));
}

char *
sw_test_make_extension_server (const char *name)
{
  g_autofree char *blueprints = sw_test_dup_corpus_path ("typewriter/blueprints");
  g_autofree char *file = g_strconcat (name, ".extension.json", NULL);
  g_autofree char *manifest = blueprints != NULL ? sw_test_read (blueprints, file) : NULL;
  char *folder = blueprints != NULL ? sw_test_make_server (NULL, NULL) : NULL;

  if (folder != NULL)
    sw_test_write_extension (folder, "Extension.jar", manifest);

  return folder;
}
