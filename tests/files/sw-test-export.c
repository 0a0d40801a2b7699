#include "files/sw-test-export.h"

#include "format/sw-archive.h"
#include "support/sw-test-archive.h"

#include <glib/gstdio.h>

char *
make_server (void)
{
  return sw_test_make_server ("sagas/a.json", "{id: a, n: 1}", "sagas/b.json", "{id: b, n: 1}",
                              NULL);
}

void
set (const char *folder, const char *path, const char *value)
{
  g_autofree char *filename = g_build_filename (folder, path, NULL);

  assert_exit (0, "set", filename, "/n", value);
}

SwServer *
open_server (const char *place)
{
  g_autoptr (SwLayout) layout = sw_layout_discover (place, NULL);

  return sw_server_load (layout, NULL, NULL);
}

void
save (SwServer *server, const SwChange *change)
{
  g_autoptr (GError) error = NULL;

  sw_server_commit (server, change);
  sw_server_save (server, &error);
  g_assert_no_error (error);
}

void
write_file (const char *place, const char *path, const char *text)
{
  g_autoptr (SwServer) server = open_server (place);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;
  g_autoptr (SwChange) change = NULL;

  sw_server_adopt (server, path);
  change = sw_server_begin (server, "Write");
  if (bytes != NULL)
    g_assert_true (sw_change_write_file (change, path, bytes, NULL));
  else
    sw_change_delete_file (change, path);
  save (server, change);
}

void
rename_file (const char *place, const char *path, const char *to)
{
  g_autoptr (SwServer) server = open_server (place);
  g_autoptr (SwChange) change = sw_server_begin (server, "Rename");

  if (sw_change_rename_file (change, path, to, NULL))
    save (server, change);
}

void
forget_history (void)
{
  g_autofree char *folder = sw_store_dup_folder ();
  g_autofree char *filename = g_build_filename (folder, "history.sqlite", NULL);

  g_unlink (filename);
}

char *
dup_members (const char *filename)
{
  g_autoptr (SwArchive) zip = sw_archive_open (filename, SW_ARCHIVE_ZIP, NULL, NULL);
  GString *text = g_string_new (NULL);
  const char *name;

  while (zip != NULL && (name = sw_archive_next_file (zip, NULL)) != NULL)
    {
      g_autoptr (GBytes) bytes = sw_archive_read (zip, NULL);

      g_string_append_printf (text, "[%s]%.*s", name, (int) g_bytes_get_size (bytes),
                              (const char *) g_bytes_get_data (bytes, NULL));
    }

  return g_string_free (text, FALSE);
}

char *
dup_output_name (void)
{
  g_autofree char *folder = sw_test_make_folder ();

  return g_build_filename (folder, "changes.zip", NULL);
}

void
assert_export (const char *place, const char *option, const char *expected)
{
  g_autofree char *filename = dup_output_name ();
  g_autofree char *members = NULL;

  assert_exit (0, "export", place, filename, option);
  members = dup_members (filename);
  g_assert_cmpstr (members, ==, expected);
}

void
assert_file (const char *folder, const char *path, const char *expected)
{
  g_autofree char *text = sw_test_read (folder, path);

  g_assert_cmpstr (text, ==, expected);
}

char *
make_backup (const char *folder)
{
  SwTestArchive *archive = sw_test_archive_new (".zip");

  sw_test_archive_add_folder (archive, "home/container/", folder);

  return sw_test_archive_finish (archive);
}

void
run_sql (SwStore *store, gpointer sql)
{
  sw_store_run (store, sql, "");
}
