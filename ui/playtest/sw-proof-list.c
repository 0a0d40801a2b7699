#include "playtest/sw-proof-list.h"

#include "playtest/sw-playtest-parts.h"

#include "dmz/story/sw-describe.h"
#include "widgets/sw-rows.h"

#include <glib/gi18n.h>

/* Of each kind; `sagawright-cli prove` and `forms` list them all. */
#define MAX_ROWS 30
#define MAX_BLOCKED_NAMES 8

struct _SwProofList
{
  GtkBox parent_instance;

  GtkSpinner *spinner;
  GtkListBox *verdicts;
  GtkWidget *limits_section;
  GtkListBox *limits;
  GtkListBox *scenarios;

  SwWorkspace *workspace;
  gboolean is_current;
};

G_DEFINE_FINAL_TYPE (SwProofList, sw_proof_list, GTK_TYPE_BOX)

static void
show_file (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autofree char *path = g_variant_dup_bytestring (target, NULL);

  sw_ui_show_file (widget, path, NULL);
}

static void
show_place (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autofree char *path = NULL;
  g_autofree char *pointer = NULL;

  g_variant_get (target, "(^ay^ay)", &path, &pointer);
  sw_ui_show_file (widget, path, pointer);
}

static void
delete_scenario (GtkWidget *widget, const char *action, GVariant *path)
{
  SwWorkspace *workspace = SW_PROOF_LIST (widget)->workspace;
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Delete Scenario"));

  sw_change_delete_file (change, g_variant_get_bytestring (path));
  sw_ui_commit (widget, workspace, change, NULL, _ ("Scenario deleted"));
}

static SwRowButton
edit_button (const SwQuest *quest)
{
  return (SwRowButton){ _ ("Edit This Quest"), "document-edit-symbolic", "proof.show-file",
                        g_variant_new_bytestring (quest->document->path) };
}

static void
append_blocked (GString *text, const SwStory *story, const GPtrArray *blocks)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (blocks->len, MAX_BLOCKED_NAMES); i++)
    {
      g_autofree char *title = sw_describe_quest (story, blocks->pdata[i]);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", title);
    }
  if (blocks->len > MAX_BLOCKED_NAMES)
    g_string_append (names, "…");

  g_string_append_printf (
      g_string_append_c (text, '\n'),
      ngettext ("It blocks %u more quest: %s", "It blocks %u more quests: %s", blocks->len),
      blocks->len, names->str);
}

static void
add_unproved (SwProofList *self, const SwProof *proof, const SwQuestProof *result)
{
  g_autofree char *title = sw_describe_quest (sw_proof_get_story (proof), result->quest);
  g_autoptr (GString) detail = g_string_new (result->reason);

  if (result->blocks->len > 0)
    append_blocked (detail, sw_proof_get_story (proof), result->blocks);

  sw_rows_put_compact (
      self->verdicts,
      &(SwRow){ title, detail->str, &sw_verdict_marks[result->verdict], result->quest->key,
                .buttons = { edit_button (result->quest),
                             sw_playtest_play_button (_ ("Play as Far as It Goes"),
                                                      result->quest->key, result->script) } });
}

static gboolean
is_root_fault (const SwQuestProof *result)
{
  return result->cause == result->quest;
}

static gboolean
is_unknown (const SwQuestProof *result)
{
  return result->verdict == SW_VERDICT_UNKNOWN;
}

static gboolean
has_traps (const SwQuestProof *result)
{
  return result->traps->len > 0;
}

static gboolean
has_limits (const SwQuestProof *result)
{
  return result->limits->len > 0;
}

static void
add_traps (SwProofList *self, const SwProof *proof, const SwQuestProof *result)
{
  g_autofree char *title = sw_describe_quest (sw_proof_get_story (proof), result->quest);

  sw_playtest_add_traps (self->verdicts, result, title);
}

static void
add_limits (SwProofList *self, const SwProof *proof, const SwQuestProof *result)
{
  g_autofree char *title = sw_describe_quest (sw_proof_get_story (proof), result->quest);
  g_autoptr (GString) detail = g_string_new (NULL);

  for (guint i = 0; i < result->limits->len; i++)
    g_string_append_printf (detail, "%s%s", i > 0 ? " " : "",
                            (const char *) result->limits->pdata[i]);

  sw_rows_put_compact (self->limits,
                       &(SwRow){ title, detail->str, &sw_mark_note, result->quest->key,
                                 .buttons = { edit_button (result->quest) } });
}

static void
add_rest (GtkListBox *list, guint count)
{
  g_autofree char *more = NULL;

  if (count <= MAX_ROWS)
    return;

  more = g_strdup_printf (
      ngettext ("…and %u more like these", "…and %u more like these", count - MAX_ROWS),
      count - MAX_ROWS);
  sw_rows_put_compact (list, &(SwRow){ more });
}

static void
add_each (SwProofList *self,
          GtkListBox *list,
          const SwProof *proof,
          gboolean (*wants) (const SwQuestProof *),
          void (*add) (SwProofList *, const SwProof *, const SwQuestProof *))
{
  const GPtrArray *results = sw_proof_get_quests (proof);
  guint count = 0;

  for (guint i = 0; i < results->len; i++)
    if (wants (results->pdata[i]) && count++ < MAX_ROWS)
      add (self, proof, results->pdata[i]);

  add_rest (list, count);
}

static void
add_form (SwProofList *self, const SwStory *story, const SwFormProof *result)
{
  static const SwMark mark = { "sw-error-symbolic", "error", N_ ("Cannot be had") };
  g_autofree char *name = sw_describe_id (story, SW_ID_FORM, result->form->name);
  g_autofree char *owner = result->race != NULL
                               ? sw_describe_id (story, SW_ID_RACE, result->race->id)
                               : sw_describe_id (story, SW_ID_FORM_GROUP, result->form->group);
  /* Translators: a form, and its race. */
  g_autofree char *title = g_strdup_printf (_ ("No player can have %s (%s)"), name, owner);
  g_autofree char *key = g_strjoin ("\n", result->form->document->path, result->form->name, NULL);
  SwRow row = { title, result->reason, &mark, key };

  if (result->document != NULL)
    {
      g_autofree char *pointer = sw_json_node_dup_pointer (result->place);

      row.buttons[0] =
          (SwRowButton){ _ ("Edit This Form"), "document-edit-symbolic", "proof.show-place",
                         g_variant_new ("(^ay^ay)", result->document->path, pointer) };
    }
  sw_rows_put_compact (self->verdicts, &row);
}

static void
add_impossible_forms (SwProofList *self, const SwProof *proof)
{
  const GArray *results = sw_proof_get_forms (proof);
  guint count = 0;

  for (guint i = 0; i < results->len; i++)
    if (g_array_index (results, SwFormProof, i).verdict == SW_VERDICT_IMPOSSIBLE &&
        count++ < MAX_ROWS)
      add_form (self, sw_proof_get_story (proof), &g_array_index (results, SwFormProof, i));
  add_rest (self->verdicts, count);
}

static void
add_summary (SwProofList *self, const SwProof *proof)
{
  guint total = sw_proof_get_quests (proof)->len;
  guint proved = sw_proof_count (proof, SW_VERDICT_COMPLETABLE);
  g_autofree char *title = g_strdup_printf (
      ngettext ("%u of %u quest can be finished", "%u of %u quests can be finished", total), proved,
      total);

  sw_rows_put_compact (
      self->verdicts,
      &(SwRow){ title,
                _ ("Tried for every race, class and difficulty, alone and in a party, with "
                   "a player who can travel, gather, train and win fights."),
                proved == total ? &sw_verdict_marks[SW_VERDICT_COMPLETABLE] : &sw_mark_note,
                "summary" });
}

static void
add_scenario (SwProofList *self, const SwScenarioResult *result)
{
  static const SwMark passes = { "sw-ok-symbolic", "success", N_ ("Passes") };
  static const SwMark fails = { "sw-error-symbolic", "error", N_ ("Fails") };
  g_autofree char *detail = sw_scenario_result_describe (result);
  SwRowButton delete = { _ ("Delete This Scenario"), "user-trash-symbolic", "proof.delete-scenario",
                         g_variant_new_bytestring (result->path) };
  SwRowButton play = { _ ("Play This Scenario"), "media-playback-start-symbolic", "proof.show-file",
                       g_variant_new_bytestring (result->path) };

  sw_rows_put_compact (self->scenarios,
                       &(SwRow){ result->name, detail != NULL ? detail : _ (passes.name),
                                 detail != NULL ? &fails : &passes, result->path,
                                 .buttons = { delete, play } });
}

static void
fill (SwProofList *self, const SwProof *proof, const GPtrArray *scenarios)
{
  if (sw_proof_get_quests (proof)->len > 0)
    add_summary (self, proof);
  add_each (self, self->verdicts, proof, is_root_fault, add_unproved);
  add_impossible_forms (self, proof);
  add_each (self, self->verdicts, proof, has_traps, add_traps);
  add_each (self, self->verdicts, proof, is_unknown, add_unproved);
  add_each (self, self->limits, proof, has_limits, add_limits);

  for (guint i = 0; i < scenarios->len; i++)
    add_scenario (self, scenarios->pdata[i]);
  if (scenarios->len == 0)
    sw_rows_put_compact (
        self->scenarios,
        &(SwRow){ _ ("No scenarios yet"),
                  _ ("Play something in Playtest and press “Keep…”. The run is then checked "
                     "again after every edit.") });
}

static void
catch_up (SwProofList *self)
{
  SwVerifier *verifier = sw_verifier_get (self->workspace);
  const SwProof *proof = sw_verifier_get_proof (verifier);

  gtk_spinner_set_spinning (self->spinner, sw_verifier_is_busy (verifier));
  if (self->is_current)
    return;

  self->is_current = TRUE;
  sw_list_begin (self->verdicts, self);
  sw_list_begin (self->limits, self);
  sw_list_begin (self->scenarios, self);

  if (proof != NULL)
    fill (self, proof, sw_verifier_get_scenarios (verifier));
  else if (sw_story_get_quests (sw_workspace_get_content (self->workspace)->story)->len > 0)
    sw_rows_put_compact (self->verdicts, &(SwRow){ _ ("Playing every quest…"), .key = "summary" });

  sw_list_end (self->scenarios);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->verdicts)),
                          sw_list_end (self->verdicts) > 0);
  gtk_widget_set_visible (self->limits_section, sw_list_end (self->limits) > 0);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->scenarios)), proof != NULL);
}

static void
on_verifier_changed (SwProofList *self, SwVerifier *verifier)
{
  self->is_current = self->is_current && sw_verifier_is_busy (verifier);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    catch_up (self);
}

static void
sw_proof_list_map (GtkWidget *widget)
{
  catch_up (SW_PROOF_LIST (widget));

  GTK_WIDGET_CLASS (sw_proof_list_parent_class)->map (widget);
}

GtkWidget *
sw_proof_list_new (SwWorkspace *workspace)
{
  SwProofList *self = g_object_new (SW_TYPE_PROOF_LIST, NULL);

  self->workspace = workspace;
  g_signal_connect_object (sw_verifier_get (workspace), "changed", G_CALLBACK (on_verifier_changed),
                           self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
sw_proof_list_class_init (SwProofListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sw_proof_list_map;

  gtk_widget_class_install_action (widget_class, "proof.show-file", "ay", show_file);
  gtk_widget_class_install_action (widget_class, "proof.show-place", "(ayay)", show_place);
  gtk_widget_class_install_action (widget_class, "proof.delete-scenario", "ay", delete_scenario);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-proof-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwProofList, spinner);
  gtk_widget_class_bind_template_child (widget_class, SwProofList, verdicts);
  gtk_widget_class_bind_template_child (widget_class, SwProofList, limits_section);
  gtk_widget_class_bind_template_child (widget_class, SwProofList, limits);
  gtk_widget_class_bind_template_child (widget_class, SwProofList, scenarios);
}

static void
sw_proof_list_init (SwProofList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
