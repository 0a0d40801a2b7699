#include "config.h"

#include "overview/sw-overview-page.h"

#include "overview/sw-next-steps.h"
#include "overview/sw-problem-group.h"
#include "overview/sw-setup-list.h"
#include "playtest/sw-proof-list.h"
#include "widgets/sw-fix-all.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-fixes.h"
#include "workspace/sw-link.h"
#include "workspace/sw-verifier.h"

#include <glib/gi18n.h>

/* Problems are grouped by severity and code; the silenced ones come last. */
#define SILENCED_GROUP ((guint) (SW_N_SEVERITIES * SW_N_CODES))

struct _SwOverviewPage
{
  SwPage parent_instance;

  GtkBox *sections;
  GtkImage *health;
  GtkLabel *verdict;
  GtkLabel *basis;
  GtkButton *fix_all;
  GtkBox *tiles;
  GtkListBox *next_steps;
  GtkWidget *problem_group;
  GtkListBox *problems;
  SwSetupList *setup;

  gboolean expanded[SILENCED_GROUP + 1];
};

G_DEFINE_FINAL_TYPE (SwOverviewPage, sw_overview_page, SW_TYPE_PAGE)

static void
fix_all (SwOverviewPage *self)
{
  sw_fix_all (GTK_WIDGET (self), sw_page_get_workspace (SW_PAGE (self)), NULL);
}

/* Returns: (nullable): what playing has found, which no check of a file can. */
static char *
dup_play_failure (SwVerifier *verifier)
{
  const SwProof *proof = sw_verifier_get_proof (verifier);
  guint count = proof != NULL ? sw_proof_count (proof, SW_VERDICT_IMPOSSIBLE) : 0;

  if (count > 0)
    return g_strdup_printf (
        ngettext ("%u quest cannot be finished", "%u quests cannot be finished", count), count);

  count = sw_scenario_count_failures (sw_verifier_get_scenarios (verifier));

  return count > 0
             ? g_strdup_printf (ngettext ("%u scenario fails", "%u scenarios fail", count), count)
             : NULL;
}

static char *
dup_basis (SwWorkspace *workspace, const SwContent *content)
{
  g_autofree char *release = sw_minecraft_to_string (content->assets->minecraft);

  if (!sw_content_has_dragonminez (content))
    return content->assets->minecraft != 0
               ? g_strdup_printf (_ ("Checked as Typewriter would load it, on Minecraft %s."),
                                  release)
               : g_strdup (_ ("Checked as Typewriter would load it."));

  return g_strdup_printf (_ ("Checked as DragonMineZ %s would load it. %s"), content->rules->name,
                          content->rules == sw_workspace_get_detected_rules (workspace)
                              ? sw_workspace_get_detection_reason (workspace)
                              : _ ("You chose this version."));
}

static void
show_health (SwOverviewPage *self, const SwContent *content)
{
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));
  guint n_errors = content->n_problems[SW_SEVERITY_ERROR];
  guint n_warnings = content->n_problems[SW_SEVERITY_WARNING];
  guint n_fixes = sw_fixes_count (content, NULL);
  g_autofree char *fix_label = g_strdup_printf (_ ("Fix All (%u)"), n_fixes);
  g_autofree char *basis = dup_basis (workspace, content);
  g_autofree char *verdict = n_errors == 0 ? dup_play_failure (sw_verifier_get (workspace)) : NULL;
  SwSeverity severity = n_errors > 0 || verdict != NULL ? SW_SEVERITY_ERROR : SW_SEVERITY_WARNING;

  if (n_errors > 0)
    verdict = g_strdup_printf (ngettext ("%u error that players will run into",
                                         "%u errors that players will run into", n_errors),
                               n_errors);
  else if (verdict == NULL && n_warnings > 0)
    verdict = g_strdup_printf (
        ngettext ("No errors, and %u warning", "No errors, and %u warnings", n_warnings),
        n_warnings);

  gtk_label_set_text (self->verdict, verdict != NULL ? verdict : _ ("No mistakes found"));
  gtk_label_set_text (self->basis, basis);
  gtk_button_set_label (self->fix_all, fix_label);
  gtk_widget_set_visible (GTK_WIDGET (self->fix_all), n_fixes > 0);

  gtk_image_set_from_icon_name (self->health, "sw-ok-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->health),
                              (const char *[]){ verdict == NULL ? "success" : NULL, NULL });
  if (verdict != NULL)
    sw_ui_show_severity (self->health, severity);
}

static void
on_verified (SwOverviewPage *self, SwVerifier *verifier)
{
  if (!sw_verifier_is_busy (verifier))
    show_health (self, sw_workspace_get_content (sw_page_get_workspace (SW_PAGE (self))));
}

typedef struct
{
  const char *number;
  const char *caption;
  const char *page;
} Tile;

static GtkWidget *
make_tile (gpointer self, gconstpointer data)
{
  const Tile *model = data;
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", lines, NULL);

  gtk_box_append (GTK_BOX (lines), sw_ui_label_new (model->number, "title-1 numeric"));
  gtk_box_append (GTK_BOX (lines), sw_ui_label_new (model->caption, "dim-label"));
  gtk_widget_set_css_classes (tile, (const char *[]){ "card", "overview-tile", NULL });
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", model->page);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.show-page");

  return tile;
}

static void
add_tile (SwOverviewPage *self, guint count, const char *caption, const char *page)
{
  g_autofree char *number = sw_text_from_amount (count);

  sw_list_put (self->tiles, caption, number, make_tile, &(Tile){ number, caption, page });
}

static void
show_tiles (SwOverviewPage *self, const SwContent *content)
{
  SwStoryCounts counts = sw_story_count (content->story);
  guint n_animals = sw_tycoon_get_kind (content->zoo, SW_TYCOON_ANIMAL)->len;
  guint n_pages = sw_tycoon_get_pages (content->zoo)->len;

  sw_list_begin (self->tiles, self);
  if (sw_content_has_dragonminez (content))
    {
      add_tile (self, counts.sagas, ngettext ("saga", "sagas", counts.sagas), "story");
      add_tile (self, counts.saga_quests,
                ngettext ("saga quest", "saga quests", counts.saga_quests), "story");
      add_tile (self, counts.side_quests,
                ngettext ("side quest", "side quests", counts.side_quests), "story");
    }
  else if (sw_tycoon_has_tycoon (content->zoo))
    {
      guint n_enclosures = sw_tycoon_get_kind (content->zoo, SW_TYCOON_PLACEMENT_GROUP)->len;

      add_tile (self, n_enclosures, ngettext ("enclosure", "enclosures", n_enclosures), "tycoon");
    }
  if (sw_tycoon_has_tycoon (content->zoo))
    add_tile (self, n_animals, ngettext ("animal", "animals", n_animals), "tycoon");
  else if (n_pages > 0)
    add_tile (self, n_pages, ngettext ("page in Typewriter", "pages in Typewriter", n_pages),
              "tycoon");
  sw_list_end (self->tiles);
}

static void
remember_expansion (AdwExpanderRow *row, GParamSpec *pspec, gboolean *expanded)
{
  *expanded = adw_expander_row_get_expanded (row);
}

static GtkWidget *
make_group (gpointer self, gconstpointer group)
{
  gboolean *expanded = &SW_OVERVIEW_PAGE (self)->expanded[GPOINTER_TO_UINT (group)];
  AdwExpanderRow *row = sw_problem_group_new (sw_page_get_workspace (self));

  adw_expander_row_set_expanded (row, *expanded);
  g_signal_connect (row, "notify::expanded", G_CALLBACK (remember_expansion), expanded);

  return GTK_WIDGET (row);
}

static void
add_group (SwOverviewPage *self, guint group, GPtrArray *problems)
{
  g_autofree char *key = g_strdup_printf ("%u", group);

  sw_problem_group_show (
      sw_list_put (self->problems, key, NULL, make_group, GUINT_TO_POINTER (group)), problems,
      group == SILENCED_GROUP);
}

static void
show_problems (SwOverviewPage *self, const SwContent *content)
{
  GPtrArray *groups[SILENCED_GROUP] = { NULL };

  for (guint i = 0; i < content->problems->len; i++)
    {
      SwProblem *problem = g_ptr_array_index (content->problems, i);
      guint group = (SW_SEVERITY_ERROR - problem->severity) * SW_N_CODES + problem->code;

      if (groups[group] == NULL)
        groups[group] = sw_problem_list_new ();
      g_ptr_array_add (groups[group], sw_problem_ref (problem));
    }

  sw_list_begin (self->problems, self);
  for (guint i = 0; i < SILENCED_GROUP; i++)
    if (groups[i] != NULL)
      {
        add_group (self, i, groups[i]);
        g_ptr_array_unref (groups[i]);
      }

  if (content->silenced->len > 0)
    add_group (self, SILENCED_GROUP, content->silenced);
  gtk_widget_set_visible (self->problem_group, sw_list_end (self->problems) > 0);
}

/* It leads where the zoo is all there is. */
static void
show_setup (SwOverviewPage *self, const SwContent *content)
{
  GtkWidget *sections = GTK_WIDGET (self->sections);
  GtkWidget *before = sw_content_has_dragonminez (content) ? gtk_widget_get_last_child (sections)
                                                           : gtk_widget_get_first_child (sections);

  sw_setup_list_update (self->setup, content);
  if (before != GTK_WIDGET (self->setup))
    gtk_box_reorder_child_after (self->sections, GTK_WIDGET (self->setup), before);
}

static void
show_next_steps (SwOverviewPage *self)
{
  if (self->next_steps != NULL)
    sw_next_steps_show (self->next_steps, sw_page_get_workspace (SW_PAGE (self)));
}

static void
sw_overview_page_update (SwPage *page, const SwContent *content)
{
  SwOverviewPage *self = SW_OVERVIEW_PAGE (page);

  show_health (self, content);
  show_setup (self, content);
  show_tiles (self, content);
  show_next_steps (self);
  show_problems (self, content);
}

static void
sw_overview_page_find (SwPage *page)
{
  gtk_widget_activate_action (GTK_WIDGET (page), "win.search", NULL);
}

static void
sw_overview_page_constructed (GObject *object)
{
  SwOverviewPage *self = SW_OVERVIEW_PAGE (object);
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));

  G_OBJECT_CLASS (sw_overview_page_parent_class)->constructed (object);

  gtk_box_append (self->sections, sw_proof_list_new (workspace));
  self->setup = sw_setup_list_new (workspace);
  gtk_box_append (self->sections, GTK_WIDGET (self->setup));
  g_signal_connect_object (sw_link_get (workspace), "changed", G_CALLBACK (show_next_steps), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sw_workspace_get_server (workspace), "saved",
                           G_CALLBACK (show_next_steps), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sw_verifier_get (workspace), "changed", G_CALLBACK (on_verified), self,
                           G_CONNECT_SWAPPED);
}

static void
sw_overview_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_OVERVIEW_PAGE);

  G_OBJECT_CLASS (sw_overview_page_parent_class)->dispose (object);
}

static void
sw_overview_page_class_init (SwOverviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_overview_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = sw_overview_page_dispose;
  SW_PAGE_CLASS (klass)->update = sw_overview_page_update;
  SW_PAGE_CLASS (klass)->find = sw_overview_page_find;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("overview/sw-overview-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, sections);
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, health);
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, basis);
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, fix_all);
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, tiles);
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, next_steps);
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, problem_group);
  gtk_widget_class_bind_template_child (widget_class, SwOverviewPage, problems);
  gtk_widget_class_bind_template_callback (widget_class, fix_all);
}

static void
sw_overview_page_init (SwOverviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
