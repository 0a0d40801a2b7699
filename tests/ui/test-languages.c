/* The window in each of its languages. With $SW_TEST_SCREENSHOTS, every view is saved. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "core/sw-locale.h"
#include "core/sw-number.h"
#include "format/sw-zip.h"
#include "platform/sw-disk.h"
#include "sw-install.h"
#include "sw-pages.h"
#include "upgrade/sw-upgrade-dialog.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define SMALLEST_WIDTH 1024
#define SMALLEST_HEIGHT 600

#define EXAMPLE SW_TEST_SOURCE "/data/example-server"
#define QUEST "world/dragonminez/quests/saga_radish/06_the_gourmet_from_space.json"

typedef struct
{
  const char *name;
  const char *players; /* a word in the sidebar */
} Language;

static const Language languages[] = {
  { "en", "Players" },
  { "es", "Jugadores" },
  { "pt_BR", "Jogadores" },
};

/* Forms that are wider than a page's first one. */
static const char *const places[][2] = {
  { QUEST, "/objectives/0" },
  { QUEST, "/requirements/conditions/1" },
  { "world/dragonminez/quests/saga_lantern/04_borrowing_the_night.json", "/rewards/0" },
  { "world/dragonminez/dialogues/roshi.json", "" },
  { "plugins/Typewriter/pages/zoo_animals.json", "/entries/0" },
};

/* Views that are no tab of a stack: a page, and the untranslated words to click on it. */
static const char *const buttons[][2] = {
  { "story", "Graph" },
  { "story", "Table" },
  { "tycoon", "Graph" },
  { "tycoon", "Table" },
  { "tycoon", "Typewriter’s Drafts" },
  { "menus", "_Edit" },
};

/* Alt and a letter that two controls share presses neither. */
static void
check_mnemonics (const char *view, const GPtrArray *labels)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < labels->len; i++)
    {
      guint key = gtk_label_get_mnemonic_keyval (labels->pdata[i]);

      if (key != GDK_KEY_VoidSymbol && !g_hash_table_add (taken, GUINT_TO_POINTER (key)))
        {
          g_test_message ("%s has the letter of “%s” twice", view,
                          gtk_label_get_label (labels->pdata[i]));
          g_test_fail ();
        }
    }
}

static void
check_fit (SwWindow *window, const char *view)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  g_autoptr (GPtrArray) labels = NULL;
  int width;
  int height;

  sw_ui_test_settle ();
  labels = sw_ui_test_list (window, GTK_TYPE_LABEL);
  check_mnemonics (view, labels);
  sw_ui_test_screenshot (window, view);
  sw_ui_test_check_names (window);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width, SMALLEST_WIDTH), &height, NULL,
                      NULL, NULL);

  if (width > SMALLEST_WIDTH || height > SMALLEST_HEIGHT)
    {
      g_test_message ("%s needs %d × %d", view, width, height);
      g_test_fail ();
    }
}

/* Shows each tab of the switchers that are on screen and not in @seen, and the tabs within. */
static void
check_tabs (SwWindow *window, const char *view, GHashTable *seen)
{
  g_autoptr (GPtrArray) switchers = sw_ui_test_list (window, GTK_TYPE_STACK_SWITCHER);

  for (guint i = switchers->len; i-- > 0;)
    if (!g_hash_table_add (seen, switchers->pdata[i]))
      g_ptr_array_remove_index (switchers, i);

  for (guint i = 0; i < switchers->len; i++)
    {
      GtkStack *stack = gtk_stack_switcher_get_stack (switchers->pdata[i]);
      g_autoptr (GListModel) tabs = G_LIST_MODEL (gtk_stack_get_pages (stack));
      GtkWidget *first = gtk_stack_get_visible_child (stack);

      for (guint j = 0; j < g_list_model_get_n_items (tabs); j++)
        {
          g_autoptr (GObject) item = g_list_model_get_item (tabs, j);
          GtkStackPage *tab = GTK_STACK_PAGE (item);
          g_autofree char *name = g_strdup_printf ("%s-%u%u", view, i, j);

          if (gtk_stack_page_get_child (tab) == first || !gtk_stack_page_get_visible (tab))
            continue;

          gtk_stack_set_visible_child (stack, gtk_stack_page_get_child (tab));
          check_fit (window, name);
          check_tabs (window, name, seen);
        }
      gtk_stack_set_visible_child (stack, first);
    }
}

static void
check_view (SwWindow *window, const Language *language, const char *name)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autofree char *view = g_strjoin ("-", language->name, name, NULL);

  check_fit (window, view);
  check_tabs (window, view, seen);
}

static void
open_player (SwWindow *window, const char *name)
{
  GtkWidget *search;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", "players");
  sw_assert_shows (window, "Baby_Corn");
  search = sw_ui_test_get (window, "*UUID", GTK_TYPE_SEARCH_ENTRY);
  sw_ui_test_type_into (search, name);
  g_signal_emit_by_name (search, "activate");
  sw_ui_test_settle ();
}

/* @words: untranslated, with their mnemonic */
static void
click (SwWindow *window, const char *words)
{
  g_autoptr (GString) text = g_string_new (gettext (words));

  g_string_replace (text, "_", "", 1);
  sw_ui_test_click (window, text->str);
}

static void
check_buttons (SwWindow *window, const Language *language)
{
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      g_autofree char *name = g_strdup_printf ("%s-view-%u", buttons[i][0], i);

      gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", buttons[i][0]);
      sw_ui_test_settle ();
      click (window, buttons[i][1]);
      check_view (window, language, name);
    }
}

static void
test_fit (gconstpointer data)
{
  const Language *language = data;
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  guint n_pages;
  const SwPageInfo *pages = sw_pages_get (&n_pages);
  SwWindow *window;

  sw_locale_init (language->name);
  g_settings_set (settings, "window-size", "(ii)", SMALLEST_WIDTH, SMALLEST_HEIGHT);
  window = sw_ui_test_open (NULL);
  check_view (window, language, "welcome");
  sw_window_open_example (window);
  sw_assert_shows (window, language->players);

  for (guint i = 0; i < n_pages; i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", pages[i].name);
      check_view (window, language, pages[i].name);
    }

  open_player (window, "Kohlrabi");
  check_view (window, language, "player");

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *view = g_strdup_printf ("%s-form-%u", language->name, i);

      sw_ui_show_file (GTK_WIDGET (window), places[i][0], places[i][1]);
      check_fit (window, view);
    }

  check_buttons (window, language);
  sw_ui_test_close (window);
  g_settings_reset (settings, "window-size");
  sw_locale_init ("en");
}

/* Dialogs */

typedef struct
{
  SwWindow *window;
  const Language *language;
  const char *folder;
} Tour;

static gboolean
is_cut_control (GtkLabel *label)
{
  GtkWidget *widget = GTK_WIDGET (label);

  return pango_layout_is_ellipsized (gtk_label_get_layout (label)) &&
         (gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) != NULL ||
          gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_HANDLE) != NULL);
}

/* Returns: the dialog that is in front. */
static GtkWindow *
check_dialog (const Tour *tour, const char *name)
{
  g_autofree char *view = g_strjoin ("-", tour->language->name, "dialog", name, NULL);
  g_autoptr (GPtrArray) labels = NULL;
  GtkWidget *dialog;

  sw_ui_test_settle ();
  sw_ui_test_settle ();
  labels = sw_ui_test_list (tour->window, GTK_TYPE_LABEL);
  dialog = GTK_WIDGET (gtk_widget_get_root (labels->pdata[0]));
  g_assert_false (SW_IS_WINDOW (dialog));

  for (guint i = 0; i < labels->len; i++)
    if (is_cut_control (labels->pdata[i]))
      g_test_fail_printf ("%s cuts “%s”", view, gtk_label_get_text (labels->pdata[i]));
  if (gtk_widget_get_width (dialog) > SMALLEST_WIDTH ||
      gtk_widget_get_height (dialog) > SMALLEST_HEIGHT)
    g_test_fail_printf ("%s needs %d × %d", view, gtk_widget_get_width (dialog),
                        gtk_widget_get_height (dialog));
  check_mnemonics (view, labels);
  sw_ui_test_check_names (dialog);
  sw_ui_test_screenshot (dialog, view);

  return GTK_WINDOW (dialog);
}

static void
check_and_close (const Tour *tour, const char *name)
{
  gtk_window_close (check_dialog (tour, name));
  sw_ui_test_settle ();
}

/* @target: (nullable) */
static void
activate (const Tour *tour, const char *action, const char *target)
{
  gtk_widget_activate_action (GTK_WIDGET (tour->window), action, target ? "s" : NULL, target);
  sw_ui_test_settle ();
}

static void
check_story_dialogs (const Tour *tour)
{
  static const char *const actions[] = { "new-saga",     "new-quest",     "new-side-quest",
                                         "new-dialogue", "insert-before", "rename",
                                         "find-uses" };
  g_autoptr (GPtrArray) pages = NULL;

  sw_ui_show_file (GTK_WIDGET (tour->window), QUEST, NULL);
  sw_ui_test_settle ();
  pages = sw_ui_test_list (tour->window, SW_TYPE_PAGE);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autofree char *action = g_strconcat ("story.", actions[i], NULL);

      gtk_widget_activate_action (pages->pdata[0], action, NULL);
      check_and_close (tour, actions[i]);
    }

  activate (tour, "win.search", NULL);
  check_and_close (tour, "search");

  click (tour->window, "Play This");
  click (tour->window, "Start Quest");
  click (tour->window, "Keep…");
  check_and_close (tour, "scenario");
}

static void
check_repair_dialogs (const Tour *tour)
{
  g_autofree char *change_tp = g_strdup_printf (gettext ("Change %s"), gettext ("TP"));

  open_player (tour->window, "Kohlrabi");
  sw_ui_test_click (tour->window, change_tp);
  check_and_close (tour, "repair");
}

static void
retitle_on_disk (const char *folder, const char *title)
{
  g_autofree char *filename = g_build_filename (folder, QUEST, NULL);

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, "set", filename, "/title", title, NULL), ==,
                   0);
}

static void
check_upgrade_dialog (const Tour *tour)
{
  g_autofree char *old = sw_test_copy_folder (EXAMPLE);
  g_autofree char *fresh = sw_test_copy_folder (EXAMPLE);
  SwUpgradeDialog *dialog;

  retitle_on_disk (old, "\"Old\"");
  retitle_on_disk (fresh, "\"New\"");
  activate (tour, "win.upgrade", NULL);
  dialog = SW_UPGRADE_DIALOG (check_dialog (tour, "upgrade"));
  sw_upgrade_dialog_set_folder (dialog, SW_DEFAULTS_OLD, old);
  sw_upgrade_dialog_set_folder (dialog, SW_DEFAULTS_NEW, fresh);
  sw_assert_shows (tour->window, old);
  sw_assert_shows (tour->window, fresh);
  click (tour->window, "Upgrade Despite the Server’s Settings");
  click (tour->window, "_Preview");
  sw_assert_shows (tour->window, "*Old*");
  check_and_close (tour, "upgrade-preview");
}

/* The edit hurts players, and then another program changes the same list. */
static void
check_saving_dialogs (const Tour *tour)
{
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (tour->window));
  g_autoptr (SwChange) change = sw_server_begin (server, "Edit");

  for (guint i = 0; i < 2; i++)
    g_assert_true (sw_change_insert (change, QUEST, "/rewards/0",
                                     "{\"type\": \"ITEM\", \"item\": \"minecraft:apple\"}", NULL));
  g_assert_true (sw_change_set_string (change, QUEST, "/title", "Mine", NULL));
  sw_server_commit (server, change);
  activate (tour, "win.close", NULL);
  sw_assert_shows (tour->window, "*Queen_Daikon*");
  check_and_close (tour, "review");

  retitle_on_disk (tour->folder, "\"Theirs\"");
  activate (tour, "win.save", NULL);
  check_and_close (tour, "conflict");

  sw_server_resolve (server, QUEST, SW_SIDE_MINE);
  g_assert_true (sw_server_save (server, NULL));
  activate (tour, "win.export", NULL);
  check_and_close (tour, "export");

  activate (tour, "win.show-page", "history");
  check_view (tour->window, tour->language, "past-saves");
  click (tour->window, "_Take Back…");
  check_and_close (tour, "restore");
}

static void
check_shortcuts (const Tour *tour)
{
  static const char *const sections[] = { "shortcuts", "editing", "menus", "exploring" };
  GtkWindow *dialog;

  activate (tour, "win.show-help-overlay", NULL);
  dialog = check_dialog (tour, sections[0]);
  for (guint i = 1; i < G_N_ELEMENTS (sections); i++)
    {
      g_object_set (dialog, "section-name", sections[i], NULL);
      check_dialog (tour, sections[i]);
    }
  gtk_window_close (dialog);
}

static void
test_dialogs (gconstpointer language)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  g_autofree char *folder = sw_test_copy_folder (EXAMPLE);
  Tour tour = { NULL, language, folder };

  sw_locale_init (tour.language->name);
  g_settings_set (settings, "window-size", "(ii)", SMALLEST_WIDTH, SMALLEST_HEIGHT);
  tour.window = sw_ui_test_open (folder);

  check_story_dialogs (&tour);
  check_repair_dialogs (&tour);
  check_upgrade_dialog (&tour);
  check_saving_dialogs (&tour);
  check_shortcuts (&tour);

  sw_ui_test_close (tour.window);
  g_settings_reset (settings, "window-size");
  sw_locale_init ("en");
}

static void
test_wrapped_text (void)
{
  SwWindow *window = sw_ui_test_open_page (EXAMPLE, "Story");
  GtkAdjustment *height =
      gtk_scrollable_get_vadjustment (sw_ui_test_get (window, "Description", GTK_TYPE_TEXT_VIEW));

  sw_ui_test_settle ();
  sw_ui_test_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_upper (height), <=, gtk_adjustment_get_page_size (height));
  sw_ui_test_close (window);
}

static void
test_choice (void)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  SwWindow *window = sw_ui_test_open (NULL);
  g_autofree char *chosen = NULL;

  sw_ui_test_click (window, "Main Menu");
  sw_ui_test_click (window, "Language");
  sw_ui_test_click (window, "Español");
  sw_assert_shows (window, "*en español la próxima vez*");
  chosen = g_settings_get_string (settings, "language");
  g_assert_cmpstr (chosen, ==, "es");

  sw_ui_test_close (window);
  g_settings_reset (settings, "language");
}

#define LAUNCHER ".local/share/PrismLauncher/"
#define HASH "ab00000000000000000000000000000000000000"

/* A Brazilian owner of a Paper server, who plays through Prism. */
static void
test_names_from_the_game (void)
{
  static const char *const absent[] = { "*DragonMineZ*", "*saga*", "História", "Raças" };
  const char *home = g_get_home_dir ();
  g_autofree char *folder = sw_test_make_folder ();
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (SwZipMember));
  g_autoptr (GBytes) english = g_bytes_new_static ("{}", 2);
  g_autoptr (GBytes) zip = NULL;
  g_autofree char *jar = g_build_filename (
      home, LAUNCHER "libraries/com/mojang/minecraft/1.21.4/minecraft-1.21.4-client.jar", NULL);
  SwWindow *window;

  g_array_append_vals (members, &(SwZipMember){ "assets/minecraft/lang/en_us.json", english }, 1);
  zip = sw_zip_pack (members, 0, NULL);
  g_assert_true (sw_disk_create (jar, zip, 0, NULL));
  sw_test_write (home, LAUNCHER "assets/indexes/19.json",
                 "{`objects`: {`minecraft/lang/pt_br.json`: {`hash`: `" HASH "`}}}");
  sw_test_write (home, LAUNCHER "assets/objects/ab/" HASH,
                 "{`entity.minecraft.spider`: `Aranha`, `item.minecraft.wheat`: `Trigo`}");
  sw_test_write (folder, "server.properties", "");
  sw_test_write (folder, "plugins/Typewriter/pages/a.json", "{`entries`: []}");

  sw_locale_init ("pt_BR");
  window = sw_ui_test_open (folder);
  for (guint i = 0; i < G_N_ELEMENTS (absent); i++)
    sw_assert_hides (window, absent[i]);

  sw_ui_test_click (window, _ ("Items"));
  sw_ui_test_pick (window, _ ("Item"), "wheat");
  sw_assert_shows (window, "Trigo");
  sw_ui_test_choose (window, _ ("What to Build"), _ ("A mob"));
  sw_ui_test_pick (window, _ ("Mob"), "aranha");
  sw_assert_shows (window, "/summon minecraft:spider ~ ~ ~");
  sw_ui_test_close (window);
  sw_locale_init ("en");
}

/* The same owner, on a computer without the game. */
static void
test_without_the_game (void)
{
  static const char *const quest = "world/dragonminez/sidequests/a.json";
  g_autofree char *folder = sw_test_make_server (
      "sidequests/a.json",
      "{id: a, title: A, type: SIDEQUEST, objectives: [{type: KILL, entity: 'minecraft:pig'}]}",
      NULL);
  SwWindow *window;

  sw_locale_init ("pt_BR");
  g_assert_cmpfloat (sw_number_parse ("20 mil", SW_NUMBER_WHOLE, NULL), ==, 20000);
  g_assert_cmpfloat (sw_number_parse ("1,5\u00A0mi", SW_NUMBER_WHOLE, NULL), ==, 1500000);

  window = sw_ui_test_open (folder);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-file", "(ss)", quest,
                              "/objectives/0/entity");
  sw_ui_test_pick (window, _ ("Enemy"), "zumbi");
  sw_assert_value (window, quest, "/objectives/0/entity", "`minecraft:zombie`");

  sw_ui_test_pick (window, _ ("Enemy"), "lobisomem");
  sw_assert_value (window, quest, "/objectives/0/entity", "`minecraft:zombie`");
  sw_assert_shows (window, _ ("No such id is known"));
  sw_ui_test_click (window, _ ("Add Names and Icons…"));
  sw_assert_shows (window, _ ("Add Names and Icons"));
  sw_ui_test_click (window, "Cancelar");
  sw_ui_test_close (window);
  sw_locale_init ("en");
}

void
sw_add_languages_tests (void)
{
  g_test_add_func ("/languages/names-from-the-game", test_names_from_the_game);
  g_test_add_func ("/languages/without-the-game", test_without_the_game);
  g_test_add_func ("/languages/choice", test_choice);
  g_test_add_func ("/languages/fit/wrapped-text", test_wrapped_text);
  SW_TEST_ADD_CASES ("/languages/fit/", languages, test_fit);
  SW_TEST_ADD_CASES ("/languages/dialogs/", languages, test_dialogs);
}
