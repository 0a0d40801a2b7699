#include "config.h"

#include "tycoon/sw-staging-page.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-staging.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define MAX_SHOWN 50
#define MAX_VALUE_LENGTH 160

struct _SwStagingPage
{
  SwPage parent_instance;

  SwSnapshot *snapshot;
  GArray *differences;
};

G_DEFINE_FINAL_TYPE (SwStagingPage, sw_staging_page, SW_TYPE_PAGE)

static void
settle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwStagingPage *self = SW_STAGING_PAGE (widget);
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Settle Difference"));
  g_autoptr (GError) error = NULL;

  /* The list is about to be replaced. */
  if (sw_change_get_base (change) != self->snapshot)
    return;

  sw_staging_settle (
      change,
      &g_array_index (self->differences, SwStagedDifference, g_variant_get_uint32 (parameter)),
      g_str_equal (action, "staging.keep-live") ? SW_KEEP_LIVE : SW_KEEP_STAGED, &error);
  sw_ui_commit (widget, workspace, change, error, _ ("Both copies now agree on this"));
}

static char *
dup_value (const SwJsonNode *node)
{
  g_autofree char *text = node != NULL ? sw_json_node_dup_strict (node) : g_strdup (_ ("nothing"));
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_VALUE_LENGTH));

  return g_strconcat (start, strlen (start) < strlen (text) ? "…" : "", NULL);
}

static void
add_member (GtkBox *card, const SwStagedDifference *difference, const char *key)
{
  const SwJsonNode *live = sw_json_node_get_member (difference->live, key);
  const SwJsonNode *staged = sw_json_node_get_member (difference->staged, key);
  g_autofree char *live_text = dup_value (live);
  g_autofree char *staged_text = dup_value (staged);
  g_autofree char *both =
      g_strdup_printf (_ ("%s\n  Live: %s\n  Panel: %s"), key, live_text, staged_text);

  if (!sw_json_node_equal (live, staged))
    gtk_box_append (card, sw_ui_label_new (both, "caption monospace"));
}

static void
add_button (GtkBox *box, const char *label, const char *action, guint index)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (box, button);
}

static GtkWidget *
make_card (SwStagingPage *self, guint index)
{
  const SwStagedDifference *difference =
      &g_array_index (self->differences, SwStagedDifference, index);
  g_autofree char *sentence = sw_staging_describe (difference);
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                               "css-classes", (const char *[]){ "card", "padded", NULL }, NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);

  gtk_box_append (card, sw_ui_label_new (sentence, NULL));
  if (difference->live != NULL && difference->staged != NULL)
    {
      for (const SwJsonNode *member = difference->live->first; member; member = member->next)
        add_member (card, difference, member->key);
      for (const SwJsonNode *member = difference->staged->first; member; member = member->next)
        if (sw_json_node_get_member (difference->live, member->key) == NULL)
          add_member (card, difference, member->key);
    }

  add_button (buttons, _ ("Keep the Live One"), "staging.keep-live", index);
  add_button (buttons, _ ("Keep the Panel’s"), "staging.keep-staged", index);
  gtk_box_append (card, GTK_WIDGET (buttons));

  return GTK_WIDGET (card);
}

static GtkWidget *
make_list (SwStagingPage *self)
{
  GtkBox *cards =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                    "css-classes", (const char *[]){ "playtest-margins", NULL }, NULL);

  gtk_box_append (
      cards,
      sw_ui_label_new (_ ("Typewriter’s web panel keeps its own copy of every page, which replaces "
                          "the live one when you publish there. Your edits here go into both."),
                       "dim-label"));
  for (guint i = 0; i < MIN (self->differences->len, MAX_SHOWN); i++)
    gtk_box_append (cards, make_card (self, i));
  if (self->differences->len > MAX_SHOWN)
    gtk_box_append (cards,
                    sw_ui_label_new (_ ("More follow when these are settled."), "dim-label"));

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                       g_object_new (ADW_TYPE_CLAMP, "child", cards, "maximum-size", 780, NULL),
                       NULL);
}

static void
forget (SwStagingPage *self)
{
  g_clear_pointer (&self->differences, g_array_unref);
  g_clear_pointer (&self->snapshot, sw_snapshot_unref);
}

static void
sw_staging_page_update (SwPage *page, const SwContent *content)
{
  SwStagingPage *self = SW_STAGING_PAGE (page);

  forget (self);
  self->snapshot = sw_snapshot_ref (content->snapshot);
  self->differences = sw_staging_compare (self->snapshot);

  adw_bin_set_child (ADW_BIN (self),
                     self->differences->len > 0
                         ? make_list (self)
                         : g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "sw-ok-symbolic",
                                         "title", _ ("No Differences"), "description",
                                         _ ("Typewriter’s web panel has no unpublished work, and "
                                            "your edits here go into its copy too."),
                                         NULL));
}

static void
sw_staging_page_finalize (GObject *object)
{
  forget (SW_STAGING_PAGE (object));

  G_OBJECT_CLASS (sw_staging_page_parent_class)->finalize (object);
}

static void
sw_staging_page_class_init (SwStagingPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_staging_page_finalize;
  SW_PAGE_CLASS (klass)->update = sw_staging_page_update;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "staging.keep-live", "u", settle);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "staging.keep-staged", "u", settle);
}

static void
sw_staging_page_init (SwStagingPage *self)
{
}
