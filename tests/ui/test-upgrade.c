#include "ui/sw-ui-suites.h"
#include "ui/sw-ui-test.h"
#include "upgrade/sw-upgrade-dialog.h"

#define RADITZ "dragonminez/quests/saga_saiyan/01_defeat_raditz.json"
#define QUEST(health, melee)                                                                       \
  "{`id`: `duel`, `title`: `Duel <&>`, `type`: `SIDEQUEST`, `objectives`: [{`type`: `KILL`, "      \
  "`entity`: `dragonminez:saga_nappa`, `count`: 1, `health`: " health ", `meleeDamage`: " melee    \
  "}]}"

static SwUpgradeDialog *
open_dialog (SwWindow *window)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "upgrade", NULL);

  return SW_UPGRADE_DIALOG (gtk_widget_get_root (sw_ui_test_wait_for (window, "Old Defaults")));
}

static void
preview (SwWindow *window, SwUpgradeDialog *dialog, const char *old, const char *fresh)
{
  sw_upgrade_dialog_set_folder (dialog, SW_DEFAULTS_OLD, old);
  sw_upgrade_dialog_set_folder (dialog, SW_DEFAULTS_NEW, fresh);
  sw_assert_shows (window, old);
  sw_assert_shows (window, fresh);
  sw_ui_test_screenshot (dialog, "upgrade-folders");
  sw_ui_test_click (window, "Preview");
}

static void
test_default_world (void)
{
  g_autofree char *old = sw_test_dup_corpus_path ("dmz-2.1-world");
  g_autofree char *fresh = sw_test_dup_corpus_path ("dmz-2.1.3-world");
  g_autofree char *world = old != NULL ? sw_test_copy_folder (old) : NULL;
  g_autofree char *expected = NULL;
  g_autofree char *saved = NULL;
  SwUpgradeDialog *dialog;
  SwWindow *window;

  if (world == NULL)
    return;

  window = sw_ui_test_open (world);
  dialog = open_dialog (window);
  preview (window, dialog, old, fresh);
  sw_assert_shows (window, "129 files change. 134 values are updated.*");
  sw_ui_test_screenshot (dialog, "upgrade-preview");
  sw_ui_test_click (window, "Upgrade");

  g_assert_cmpstr (
      sw_server_get_undo_label (sw_workspace_get_server (sw_window_get_workspace (window))), ==,
      "Upgrade Default Quests");
  sw_ui_test_save (window);
  expected = sw_test_read (fresh, RADITZ);
  saved = sw_test_read (world, RADITZ);
  g_assert_cmpstr (saved, ==, expected);
  sw_ui_test_close (window);
}

static void
check_review_ends_with_copy (SwWindow *window)
{
  g_autoptr (GPtrArray) labels = NULL;
  guint quest = 0;
  guint copy = 0;

  sw_ui_test_click (window, "Save");
  labels = sw_ui_test_list (window, GTK_TYPE_LABEL);
  g_assert_true (g_ptr_array_find (labels, sw_ui_test_find (window, "Duel <&>"), &quest));
  g_assert_true (
      g_ptr_array_find (labels, sw_ui_test_find (window, "A copy from before the upgrade"), &copy));
  g_assert_cmpuint (quest, <, copy);
  sw_ui_test_click (window, "Cancel");
}

static void
test_conflict (void)
{
  g_autofree char *old = sw_test_make_server ("sidequests/duel.json", QUEST ("100", "5"), NULL);
  g_autofree char *fresh = sw_test_make_server ("sidequests/duel.json", QUEST ("100", "8"), NULL);
  g_autofree char *server = sw_test_make_server ("sidequests/duel.json", QUEST ("250", "5"),
                                                 "/config/dragonminez/general-server.json",
                                                 "{`configVersion`: `2.1.3`}", NULL);
  g_autofree char *nothing = sw_test_make_server (NULL, NULL);
  SwWindow *window = sw_ui_test_open (server);
  SwServer *files = sw_workspace_get_server (sw_window_get_workspace (window));
  SwUpgradeDialog *dialog = open_dialog (window);

  sw_upgrade_dialog_set_folder (dialog, SW_DEFAULTS_OLD, nothing);
  sw_assert_shows (window, "*has no sagas or quests*");

  preview (window, dialog, old, fresh);
  sw_assert_shows (window, "Duel <&>");
  sw_assert_shows (window, "*There is 1 conflict.");
  sw_assert_shows (window, "• Defeat Nappa (100 HP)*: 8");
  sw_ui_test_screenshot (dialog, "upgrade-conflict");
  sw_ui_test_click (window, "Take the new one");
  sw_ui_test_click (window, "Upgrade");

  g_assert_cmpstr (
      sw_document_lookup (sw_server_get_document (files, "world/dragonminez/sidequests/duel.json"),
                          "/objectives/0/meleeDamage")
          ->text,
      ==, "8");
  g_assert_cmpuint (sw_server_get_unsaved (files)->len, ==, 3);
  check_review_ends_with_copy (window);
  sw_server_undo (files);
  g_assert_cmpuint (sw_server_get_unsaved (files)->len, ==, 0);
  sw_ui_test_close (window);
}

void
sw_add_upgrade_tests (void)
{
  g_test_add_func ("/upgrade/default-world", test_default_world);
  g_test_add_func ("/upgrade/conflict", test_conflict);
}
