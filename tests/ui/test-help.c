/* The manual: its window, and that its links and pictures lead somewhere. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "core/sw-locale.h"
#include "help/sw-manual-page.h"
#include "platform/sw-disk.h"
#include "sw-pages.h"

#define DOCS SW_TEST_SOURCE "/docs"

static gboolean
has_anchor (const SwManualPage *page, const char *anchor)
{
  for (guint i = 0; i < page->blocks->len; i++)
    if (g_strcmp0 (g_array_index (page->blocks, SwManualBlock, i).mark, anchor) == 0)
      return TRUE;

  return anchor == NULL;
}

static void
load_page (const char *path, gpointer pages)
{
  char *filename = g_canonicalize_filename (path, DOCS);

  if (g_str_has_suffix (path, ".md"))
    g_hash_table_insert (pages, filename, sw_manual_page_load (filename, NULL));
  else
    g_free (filename);
}

static void
check_page (gpointer filename, gpointer value, gpointer pages)
{
  const SwManualPage *page = value;

  for (guint i = 0; i < page->links->len; i++)
    {
      g_autofree char *anchor = NULL;
      g_autofree char *target = sw_manual_page_resolve (page, page->links->pdata[i], &anchor);
      const SwManualPage *other = g_hash_table_lookup (pages, target);

      if (other != NULL ? !has_anchor (other, anchor)
                        : g_uri_peek_scheme (page->links->pdata[i]) == NULL &&
                              !g_file_test (target, G_FILE_TEST_EXISTS))
        {
          g_test_message ("%s: %s leads nowhere", page->filename, (char *) page->links->pdata[i]);
          g_test_fail ();
        }
    }

  for (guint i = 0; i < page->blocks->len; i++)
    if (g_array_index (page->blocks, SwManualBlock, i).kind == SW_BLOCK_PICTURE)
      g_assert_nonnull (g_array_index (page->blocks, SwManualBlock, i).picture);
}

static void
test_links (void)
{
  g_autoptr (GHashTable) pages =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) sw_manual_page_free);
  guint n_pages;
  const SwPageInfo *infos = sw_pages_get (&n_pages);

  sw_disk_walk (DOCS, "", load_page, pages);
  load_page ("../README.md", pages);
  load_page ("../CHANGELOG.md", pages);
  g_hash_table_foreach (pages, check_page, pages);

  for (guint i = 0; i < n_pages; i++)
    {
      g_autofree char *filename = g_canonicalize_filename (infos[i].help, DOCS);

      g_assert_true (g_hash_table_contains (pages, filename));
    }
}

static GtkWindow *
press_f1 (SwWindow *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) newest = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.help", NULL);
  newest = g_list_model_get_item (toplevels, g_list_model_get_n_items (toplevels) - 1);

  return newest;
}

static void
test_window (void)
{
  g_autofree char *folder = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open_page (folder, "Story");
  GtkWindow *help = press_f1 (window);
  GtkWidget *title = sw_ui_test_wait_for (help, "Your first saga");
  gboolean is_handled;

  sw_ui_test_screenshot (help, "help");
  sw_ui_test_check_names (help);
  g_signal_emit_by_name (title, "activate-link", "../fields.md#race", &is_handled);
  sw_assert_shows (help, "Read On");
  sw_ui_test_click (help, "All Pages");
  sw_assert_shows (help, "The manual");
  sw_ui_test_screenshot (help, "help-contents");
  sw_ui_test_click (help, "Back");
  sw_ui_test_click (help, "Back");
  sw_assert_shows (help, "Your first saga");
  gtk_window_destroy (help);

  sw_locale_init ("pt_BR");
  help = press_f1 (window);
  sw_assert_shows (help, "Sua primeira saga");
  gtk_window_destroy (help);
  sw_locale_init ("en");
  sw_ui_test_close (window);
}

void
sw_add_help_tests (void)
{
  g_test_add_func ("/help/links", test_links);
  g_test_add_func ("/help/window", test_window);
}
