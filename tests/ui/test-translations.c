#include "format/sw-zip.h"
#include "sw-game-files.h"
#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

static void
write_in (SwWindow *window, guint language, const char *text)
{
  g_autoptr (GPtrArray) views = sw_ui_test_list (window, GTK_TYPE_TEXT_VIEW);

  gtk_widget_grab_focus (views->pdata[language]);
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gtk_text_buffer_insert_at_cursor (gtk_text_view_get_buffer (views->pdata[language]), p,
                                        (int) (g_utf8_next_char (p) - p));
      g_main_context_iteration (NULL, FALSE);
    }
  sw_ui_test_settle ();
}

/* The names of its race would be missing too. */
static char *
copy_example_without_races (void)
{
  char *server = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  g_autoptr (GFile) races = g_file_new_build_filename (server, "config/dragonminez/races", NULL);
  g_autoptr (GFile) away = g_file_new_build_filename (g_get_home_dir (), "races", NULL);

  g_assert_true (g_file_move (races, away, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));

  return server;
}

static void
test_translate_a_title (void)
{
  g_autofree char *server = copy_example_without_races ();
  SwWindow *window = sw_ui_test_open (server);
  g_autofree char *portuguese = NULL;
  g_autofree char *manifest = NULL;

  sw_ui_test_click (window, "Translations");
  sw_assert_shows (window, "* texts are plain*");
  sw_ui_test_click (window, "Add Language");
  sw_ui_test_click (window, "Português (Brasil)");
  sw_ui_test_screenshot (window, "translations-plain");

  sw_ui_test_click (window, "Make Translatable");
  sw_assert_shows (window, "Português (Brasil) · 1 missing");
  write_in (window, 1, "O Grande Roubo do Rabanete");
  sw_assert_hides (window, "Missing");

  sw_ui_test_click (window, "Make All Translatable…");
  sw_ui_test_click (window, "Make Translatable");
  sw_assert_shows (window, "Missing");
  sw_assert_hides (window, "* texts are plain*");
  sw_ui_test_screenshot (window, "translations-keys");

  sw_ui_test_save (window);
  portuguese = sw_test_read (server, "sagawright/lang/pt_br.json");
  manifest = sw_test_read (server, "world/dragonminez/sagas/radish_saga.json");
  g_assert_cmpstr (portuguese, ==,
                   "{\n  \"dmz.saga.radish_saga\": \"O Grande Roubo do Rabanete\"\n}");
  g_assert_nonnull (strstr (manifest, "\"name\": \"dmz.saga.radish_saga\""));
  sw_ui_test_close (window);
}

static void
test_texts_from_a_lent_jar (void)
{
  g_autofree char *server = sw_test_make_server (
      "sidequests/a.json", "{`id`: `a`, `type`: `EVENT`, `title`: `mod.a`}", NULL);
  g_autofree char *jar = g_build_filename (g_get_home_dir (), "mod.jar", NULL);
  g_autoptr (GBytes) zip =
      sw_zip_create ((const char *const[]){ "assets/mod/lang/en_us.json", NULL },
                     (const char *const[]){ "{\"mod.a\": \"A Lent Title\"}" }, NULL);
  SwWindow *window = sw_ui_test_open (server);

  sw_ui_test_click (window, "Translations");
  sw_assert_shows (window, "English · 1 missing");

  sw_test_write (g_get_home_dir (), "mod.jar", "Not found");
  sw_game_files_add (GTK_WIDGET (window), jar);
  sw_assert_shows (window, "“mod.jar” is not a JAR*");
  gtk_window_close (
      GTK_WINDOW (gtk_widget_get_root (sw_ui_test_find (window, "Could Not Use That File"))));

  g_assert_true (g_file_set_contents (jar, g_bytes_get_data (zip, NULL),
                                      (gssize) g_bytes_get_size (zip), NULL));
  sw_game_files_add (GTK_WIDGET (window), jar);
  sw_assert_shows (window, "No Texts of Your Own Yet");
  g_assert_cmpstr (sw_language_lookup (
                       sw_workspace_refresh (sw_window_get_workspace (window))->language, "mod.a"),
                   ==, "A Lent Title");
  sw_ui_test_close (window);
}

static void
test_broken_file (void)
{
  g_autofree char *server =
      sw_test_make_server ("sidequests/a.json", "{`id`: `a`, `type`: `EVENT`, `title`: `my.a`}",
                           "/sagawright/lang/en_us.json", "{`my.a`: `Mended`,}", NULL);
  SwWindow *window = sw_ui_test_open (server);

  g_action_group_activate_action (G_ACTION_GROUP (window), "show-file",
                                  g_variant_new ("(ss)", "sagawright/lang/en_us.json", ""));
  sw_assert_shows (window, "Back to the Table");
  sw_ui_test_screenshot (window, "translations-broken");
  sw_ui_test_click (window, "Fix All*");
  sw_ui_test_click (window, "Back to the Table");
  sw_assert_shows (window, "Mended");
  sw_ui_test_close (window);
}

void
sw_add_translations_tests (void)
{
  g_test_add_func ("/translations/broken-file", test_broken_file);
  g_test_add_func ("/translations/translate-a-title", test_translate_a_title);
  g_test_add_func ("/translations/texts-from-a-lent-jar", test_texts_from_a_lent_jar);
}
