#include "config.h"

#include "history/sw-findings.h"

#include "players/sw-impact-list.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-problem-words.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS 20

typedef struct
{
  SwSeverity severity;
  const char *source;
  const char *text;
} Finding;

GtkBox *
sw_finding_new (SwSeverity severity, const char *source, const char *text)
{
  GtkBox *row = g_object_new (
      GTK_TYPE_BOX, "spacing", 10, "css-classes",
      (const char *[]){ "problem", severity == SW_SEVERITY_ERROR ? "is-error" : "is-warning",
                        NULL },
      NULL);
  GtkBox *lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *icon = gtk_image_new ();

  gtk_widget_set_hexpand (GTK_WIDGET (lines), TRUE);
  sw_ui_show_severity (GTK_IMAGE (icon), severity);
  if (source != NULL)
    gtk_box_append (lines, sw_ui_label_new (source, "heading"));
  gtk_box_append (lines, sw_ui_label_new (text, NULL));
  gtk_box_append (row, icon);
  gtk_box_append (row, GTK_WIDGET (lines));

  return row;
}

static GtkWidget *
make_finding (gpointer owner, gconstpointer data)
{
  const Finding *finding = data;

  return GTK_WIDGET (sw_finding_new (finding->severity, finding->source, finding->text));
}

void
sw_findings_put (GtkBox *box, SwSeverity severity, const char *source, const char *text)
{
  g_autofree char *look = g_strjoin (" ", sw_severity_get_name (severity), source, NULL);

  sw_list_put (box, text, look, make_finding, &(Finding){ severity, source, text });
}

static void
add_problems (GtkBox *box, const GPtrArray *problems, const SwContent *content)
{
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u New Problem", "%u New Problems", problems->len), problems->len);

  sw_list_put_label (box, heading, "heading");
  for (guint i = 0; i < MIN (problems->len, MAX_PROBLEMS); i++)
    {
      const SwProblem *problem = problems->pdata[i];
      g_autofree char *title = sw_problem_dup_subject (problem, content);

      sw_findings_put (box, problem->severity, title, problem->message);
    }

  if (problems->len > MAX_PROBLEMS)
    sw_list_put_label (box, _ ("The Overview lists the rest."), "dim-label");
}

static void
add_broken (GtkBox *box, const GPtrArray *scenarios)
{
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u scenario fails", "%u scenarios fail", scenarios->len), scenarios->len);

  sw_list_put_label (box, heading, "heading");
  sw_list_put_label (box,
                     _ ("A scenario is a playtest that was kept, with the results that it expects. "
                        "If you meant to change those, you can still save."),
                     "dim-label");
  for (guint i = 0; i < MIN (scenarios->len, MAX_PROBLEMS); i++)
    {
      const SwScenarioResult *result = scenarios->pdata[i];
      g_autofree char *failure = sw_scenario_result_describe (result);

      sw_findings_put (box, SW_SEVERITY_WARNING, result->name, failure);
    }
}

static gboolean
is_about_keys (const GArray *harms)
{
  for (guint i = 0; i < harms->len; i++)
    {
      SwHarmKind kind = g_array_index (harms, SwHarm, i).kind;

      if (kind == SW_HARM_PROGRESS_MOVED || kind == SW_HARM_CLAIM_AGAIN ||
          kind == SW_HARM_KEY_REUSED)
        return TRUE;
    }

  return FALSE;
}

static void
add_doubts (GtkBox *box, const SwImpact *impact)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < impact->doubts->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            (const char *) impact->doubts->pdata[i]);

  sw_findings_put (box, SW_SEVERITY_WARNING,
                   impact->harms->len > 0 ? _ ("More players may be affected")
                                          : _ ("Cannot tell whether this hurts a player"),
                   text->str);
}

static GtkWidget *
make_explanation (gpointer self, gconstpointer data)
{
  const SwReview *review = data;
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *why = sw_ui_label_new (
      review->safe_form != NULL
          ? _ ("The game remembers objectives and rewards by their position. It is safe to leave "
               "the old ones in their order, and to add new ones at the end.")
          : _ ("The game remembers a quest by its key, and its objectives and rewards by their "
               "position."),
      "dim-label");

  gtk_widget_set_hexpand (why, TRUE);
  gtk_box_append (line, why);
  if (review->safe_form != NULL)
    gtk_box_append (line, g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Make It Safe"),
                                        "use-underline", TRUE, "valign", GTK_ALIGN_CENTER,
                                        "action-name", "review.make-safe", NULL));

  return GTK_WIDGET (line);
}

static void
add_harms (GtkBox *box, const SwReview *review, SwReviewedAct act)
{
  guint n_players = sw_impact_count_players (review->impact->harms);
  g_autofree char *heading = g_strdup_printf (
      act == SW_ACT_DEPLOY
          ? ngettext ("This Would Affect %u Player", "This Would Affect %u Players", n_players)
          : ngettext ("Saving Would Affect %u Player", "Saving Would Affect %u Players", n_players),
      n_players);

  sw_list_put_label (box, heading, "heading");
  if (review->safe_form != NULL || is_about_keys (review->impact->harms))
    sw_list_put (box, "why", review->safe_form != NULL ? "safe" : NULL, make_explanation, review);
  sw_impact_list_put (box, review->impact->harms);
}

/* Players are spoken for only once every save has been read. */
char *
sw_findings_dup_verdict (const SwReview *review)
{
  guint count = review->n_mended;

  if (review->impact->doubts->len > 0)
    return count == 0 ? g_strdup (_ ("Adds no problem."))
                      : g_strdup_printf (ngettext ("Mends %u problem and adds none.",
                                                   "Mends %u problems and adds none.", count),
                                         count);

  return count == 0 ? g_strdup (_ ("Adds no problem and hurts no player."))
                    : g_strdup_printf (
                          ngettext ("Mends %u problem, adds none and hurts no player.",
                                    "Mends %u problems, adds none and hurts no player.", count),
                          count);
}

static gboolean
is_doubtful (const SwReview *review)
{
  return review->impact->is_risky && review->impact->doubts->len > 0;
}

gboolean
sw_findings_are_harmless (const SwReview *review)
{
  return review->impact->harms->len == 0 && !is_doubtful (review) && !review->sets_back &&
         review->new_problems->len == 0 && review->broken->len == 0;
}

void
sw_findings_put_review (GtkBox *box,
                        const SwReview *review,
                        const SwContent *content,
                        SwReviewedAct act)
{
  for (guint i = 0; i < review->warnings->len; i++)
    sw_findings_put (box, SW_SEVERITY_WARNING, NULL, review->warnings->pdata[i]);
  if (is_doubtful (review))
    add_doubts (box, review->impact);
  if (review->impact->harms->len > 0)
    add_harms (box, review, act);
  if (review->new_problems->len > 0)
    add_problems (box, review->new_problems, content);
  if (review->broken->len > 0)
    add_broken (box, review->broken);
}
