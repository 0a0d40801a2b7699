/* A restless owner: seeded random acts on a page, after which undo restores every byte. */

#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"

#include "form/sw-form-view.h"
#include "story/sw-story-row.h"
#include "tycoon/sw-entry-list.h"
#include "widgets/sw-source-view.h"

static gpointer
choose_widget (GRand *random, gpointer scope, GType type)
{
  g_autoptr (GPtrArray) widgets = sw_ui_test_list (scope, type);

  return widgets->len > 0 ? widgets->pdata[g_rand_int_range (random, 0, (int) widgets->len)] : NULL;
}

static const char *
choose_text (GRand *random)
{
  static const char *const texts[] = { "",      "7",      "-1", "2,5", "1e99",
                                       "5 min", "<&\"\\", "é",  "{}",  "[1," };

  return texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))];
}

static void
answer_popover (GRand *random, GtkWidget *popover)
{
  g_autoptr (GtkWidget) held = g_object_ref (popover);
  GtkWidget *list = choose_widget (random, popover, GTK_TYPE_LIST_VIEW);
  GtkWidget *item = choose_widget (random, popover, GTK_TYPE_ACTIONABLE);

  if (list != NULL)
    gtk_widget_activate_action (list, "list.activate-item", "u", g_rand_int_range (random, 0, 3));
  else if (item != NULL && gtk_widget_is_sensitive (item))
    sw_ui_test_press (item);

  if (gtk_widget_get_mapped (popover))
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
act_on_form (GRand *random, SwWindow *window, GtkWidget *form)
{
  const GType types[] = { GTK_TYPE_BUTTON, GTK_TYPE_TOGGLE_BUTTON, GTK_TYPE_TOGGLE_BUTTON,
                          GTK_TYPE_SWITCH, GTK_TYPE_TEXT,          GTK_TYPE_TEXT_VIEW };
  GtkWidget *widget =
      choose_widget (random, form, types[g_rand_int_range (random, 0, G_N_ELEMENTS (types))]);
  GtkWidget *popover;

  if (widget == NULL || !gtk_widget_is_sensitive (widget))
    return;

  if (GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget))
    sw_ui_test_type_into (widget, choose_text (random));
  else
    sw_ui_test_press (widget);

  popover = choose_widget (random, window, GTK_TYPE_POPOVER);
  if (popover != NULL)
    answer_popover (random, popover);
}

static void
act_on_story (GRand *random, SwWindow *window)
{
  static const char *const actions[] = { "win.undo",           "win.redo",      "story.duplicate",
                                         "story.delete",       "story.move-up", "story.move-down",
                                         "story.toggle-source" };
  GtkWidget *form = choose_widget (random, window, SW_TYPE_FORM_VIEW);
  GtkWidget *source = choose_widget (random, window, SW_TYPE_SOURCE_VIEW);
  GtkWidget *row = choose_widget (random, window, SW_TYPE_STORY_ROW);
  int roll = g_rand_int_range (random, 0, 100);

  if (roll < 6)
    {
      gtk_widget_activate (gtk_widget_get_parent (row));
    }
  else if (roll < 14)
    {
      sw_ui_test_press (gtk_widget_get_parent (row));
    }
  else if (roll < 28)
    {
      gtk_widget_activate_action (
          row, actions[g_rand_int_range (random, 0, G_N_ELEMENTS (actions))], NULL);
    }
  else if (form != NULL)
    {
      act_on_form (random, window, form);
    }
  else
    {
      g_signal_emit_by_name (choose_widget (random, source, GTK_TYPE_TEXT_VIEW), "insert-at-cursor",
                             choose_text (random));
      gtk_widget_activate_action (row, roll % 2 == 0 ? "win.undo" : "story.toggle-source", NULL);
    }

  sw_ui_test_settle ();
}

static void
act_on_zoo (GRand *random, SwWindow *window)
{
  static const char *const actions[] = { "win.undo", "win.redo", "zoo.duplicate", "zoo.delete",
                                         "zoo.toggle-source" };
  const GPtrArray *entries =
      sw_tycoon_get_entries (sw_workspace_refresh (sw_window_get_workspace (window))->zoo);
  const SwTycoonEntry *entry = entries->pdata[g_rand_int_range (random, 0, (int) entries->len)];
  GtkWidget *form = choose_widget (random, window, SW_TYPE_FORM_VIEW);
  GtkWidget *list = choose_widget (random, window, SW_TYPE_ENTRY_LIST);
  int roll = g_rand_int_range (random, 0, 100);

  if (roll < 12)
    gtk_widget_activate_action (list, actions[g_rand_int_range (random, 0, G_N_ELEMENTS (actions))],
                                NULL);
  else if (roll < 24 || (form == NULL && roll < 60))
    gtk_widget_activate_action (list, "win.show-subject", "(ss)", "tycoon", entry->id);
  else if (form != NULL)
    act_on_form (random, window, form);
  else if (roll < 90)
    gtk_widget_activate_action (list, "zoo.view", "s", "form");
  else
    g_signal_emit_by_name (choose_widget (random, window, GTK_TYPE_TEXT_VIEW), "insert-at-cursor",
                           choose_text (random));

  sw_ui_test_settle ();
  if (sw_ui_test_find (window, "Cut Off Saved Data?") != NULL)
    sw_ui_test_click (window, "Delete");
}

static void
test_undo_restores_bytes (gconstpointer page)
{
  void (*act) (GRand *, SwWindow *) = g_str_equal (page, "Story") ? act_on_story : act_on_zoo;
  guint32 seed = g_test_slow () ? g_test_rand_int () : 7;
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autofree char *folder = sw_test_copy_folder (SW_TEST_SOURCE "/data/example-server");
  SwWindow *window = sw_ui_test_open_page (folder, page);
  SwServer *server = sw_workspace_get_server (sw_window_get_workspace (window));
  g_autoptr (SwSnapshot) original = sw_snapshot_ref (sw_server_get_snapshot (server));
  g_autoptr (SwWorkspace) reread = NULL;
  g_autoptr (GPtrArray) differences = NULL;
  guint n_steps = 0;

  for (guint i = 0; i < (g_test_slow () ? 600 : 120); i++)
    act (random, window);
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  sw_ui_test_save (window);

  for (; sw_server_get_undo_label (server) != NULL; n_steps++)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
  sw_ui_test_save (window);
  sw_ui_test_close (window);

  reread = sw_test_open (folder, NULL);
  differences = sw_snapshot_diff (original, sw_workspace_get_content (reread)->snapshot);
  g_assert_cmpuint (n_steps, >=, 20);
  g_assert_cmpuint (differences->len, ==, 0);
}

void
sw_add_random_tests (void)
{
  g_test_add_data_func ("/random/story", "Story", test_undo_restores_bytes);
  g_test_add_data_func ("/random/tycoon", "Tycoon", test_undo_restores_bytes);
}
