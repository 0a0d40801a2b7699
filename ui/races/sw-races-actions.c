/* The Races page's commands: making, moving and removing things. */

#include "config.h"

#include "races/sw-races-private.h"

#include "dmz/races/sw-form-quest.h"
#include "dmz/races/sw-race-author.h"
#include "search/sw-rename-dialog.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-rename.h"

#include <glib/gi18n.h>

typedef enum
{
  NEW_FORM,
  NEW_GROUP,
  NEW_STACK_GROUP,
  NEW_CLASS,
  NEW_RACE,
  DUPLICATE,
} Wish;

static const struct
{
  const char *action;
  const char *heading;
  const char *body;
  const char *choice; /* what the drop-down is for; NULL without one */
} wishes[] = {
  [NEW_FORM] = { "races.new-form", N_ ("New Form"),
                 N_ ("It starts as a copy of the form before it, and needs that form’s mastery."),
                 N_ ("Comes After") },
  [NEW_GROUP] = { "races.new-group", N_ ("New Form Group"),
                  N_ ("A ladder of forms that players climb in order."), N_ ("Unlocked By") },
  [NEW_STACK_GROUP] = { "races.new-stack-group", N_ ("New Stack Group"),
                        N_ ("Forms that go on top of any other, as Kaioken does. Kaioken’s master "
                            "teaches their skill.") },
  [NEW_CLASS] = { "races.new-class", N_ ("New Class"),
                  N_ ("Only this race has it. A class of your own has no passive."),
                  N_ ("Copy Of") },
  [NEW_RACE] = { "races.new-race", N_ ("New Race"),
                 N_ ("It gets the looks, classes, forms and prices of another."), N_ ("Copy Of") },
  [DUPLICATE] = { "races.duplicate", N_ ("Duplicate"), N_ ("The copy needs a name of its own.") },
};

/* What a dialog asks. Its choices are places, since the files may change while it is open. */
typedef struct
{
  Wish wish;
  GtkEditable *name;
  GtkDropDown *choice;
  GtkStringList *labels;
  GPtrArray *paths;
  GPtrArray *pointers; /* for a group, the skills instead */
  guint chosen;
} Question;

static SwWorkspace *
get_workspace (SwRacesPage *self)
{
  return sw_page_get_workspace (SW_PAGE (self));
}

static SwChange *
begin (SwRacesPage *self, const char *label)
{
  return sw_server_begin (sw_workspace_get_server (get_workspace (self)), label);
}

static void
free_question (gpointer data)
{
  Question *question = data;

  g_object_unref (question->labels);
  g_ptr_array_unref (question->paths);
  g_ptr_array_unref (question->pointers);
  g_free (question);
}

static gboolean
author (SwRacesPage *self,
        const Question *question,
        SwChange *change,
        SwRacePlace *place,
        GError **error)
{
  const SwStory *story = self->shown->story;
  guint chosen = question->choice != NULL ? gtk_drop_down_get_selected (question->choice) : 0;
  const char *pointer = question->pointers->pdata[chosen];
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (question->name)));
  g_autoptr (GArray) parts = sw_race_parts_list_all (self->shown->settings);
  const SwRacePart *source =
      sw_race_parts_find (parts, question->paths->pdata[chosen], pointer != NULL ? pointer : "");

  if (question->wish == NEW_STACK_GROUP)
    return sw_race_author_add_group (change, story, NULL, NULL, name, place, error);
  if (source == NULL)
    return FALSE;
  if (question->wish == NEW_GROUP)
    return sw_race_author_add_group (change, story, source->race, pointer, name, place, error);
  if (question->wish == NEW_FORM)
    return sw_race_author_add_form (change, story, source, name, place, error);

  return sw_race_author_duplicate (change, story, source, name, place, error);
}

static void
create (SwRacesPage *self, const char *response, GObject *dialog)
{
  const Question *question = g_object_get_data (
      G_OBJECT (adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (dialog))), "question");
  g_auto (SwRacePlace) place = { NULL };
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;

  sw_races_page_refresh (self);
  change = begin (self, _ (wishes[question->wish].heading));
  if ((author (self, question, change, &place, &error) || error != NULL) &&
      sw_ui_commit (GTK_WIDGET (self), get_workspace (self), change, error, NULL))
    sw_page_show_file (SW_PAGE (self), place.path, place.pointer);
}

/* Takes @label and @pointer. */
static void
offer (Question *question, const SwRacePart *part, char *label, char *pointer)
{
  gtk_string_list_take (question->labels, label);
  g_ptr_array_add (question->paths, part != NULL ? sw_race_part_dup_path (part) : g_strdup (""));
  g_ptr_array_add (question->pointers, pointer);
}

static void
offer_skills (SwRacesPage *self, Question *question)
{
  const SwRacePart *race = &g_array_index (self->parts, SwRacePart, 0);

  offer (question, race, g_strdup (_ ("A new skill")), NULL);
  for (guint i = 0; i < self->race->form_skills->len; i++)
    {
      const char *id = g_array_index (self->race->form_skills, SwSkill, i).id;

      offer (question, race, sw_content_describe_id (self->shown, SW_ID_SKILL, id), g_strdup (id));
    }
}

static gboolean
is_source (Wish wish, const SwRacePart *part)
{
  if (wish == NEW_FORM)
    return part->form != NULL || (part->group != NULL && part->group->n_forms == 0);

  return part->kind == (wish == NEW_RACE ? SW_RACE_PART_RACE : SW_RACE_PART_CLASS);
}

/* Whether @part is the one on show, or else the last in its group or its race. */
static gboolean
is_at_hand (SwRacesPage *self, const SwRacePart *part)
{
  if (part->kind == SW_RACE_PART_RACE || self->part == NULL)
    return part->race == self->race;

  return part == self->part ||
         (self->part->kind == SW_RACE_PART_GROUP && part->group == self->part->group);
}

static void
offer_sources (SwRacesPage *self, Question *question)
{
  g_autoptr (GArray) parts = question->wish == NEW_RACE
                                 ? sw_race_parts_list_all (self->shown->settings)
                                 : g_array_ref (self->parts);

  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);

      if (question->wish == DUPLICATE ? part != self->part : !is_source (question->wish, part))
        continue;
      if (is_at_hand (self, part))
        question->chosen = question->paths->len;
      offer (question, part, sw_races_page_dup_name (self, part), sw_race_part_dup_pointer (part));
    }
}

static GtkWidget *
make_fields (Question *question)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkBox *line;

  question->name = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name"),
                                 "activates-default", TRUE, NULL);
  sw_ui_set_name (GTK_WIDGET (question->name), _ ("Name"));
  gtk_box_append (box, GTK_WIDGET (question->name));
  g_object_set_data_full (G_OBJECT (box), "question", question, free_question);
  if (wishes[question->wish].choice == NULL)
    return GTK_WIDGET (box);

  line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  question->choice =
      g_object_new (GTK_TYPE_DROP_DOWN, "model", question->labels, "hexpand", TRUE, NULL);
  gtk_drop_down_set_selected (question->choice, question->chosen);
  sw_ui_set_name (GTK_WIDGET (question->choice), _ (wishes[question->wish].choice));
  gtk_box_append (line, gtk_label_new (_ (wishes[question->wish].choice)));
  gtk_box_append (line, GTK_WIDGET (question->choice));
  gtk_box_append (box, GTK_WIDGET (line));

  return GTK_WIDGET (box);
}

static void
ask (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwRacesPage *self = SW_RACES_PAGE (widget);
  Question *question = g_new0 (Question, 1);

  sw_races_page_refresh (self);
  while (!g_str_equal (wishes[question->wish].action, action))
    question->wish++;
  question->labels = gtk_string_list_new (NULL);
  question->paths = g_ptr_array_new_with_free_func (g_free);
  question->pointers = g_ptr_array_new_with_free_func (g_free);

  if (question->wish == NEW_STACK_GROUP)
    offer (question, NULL, g_strdup (""), NULL);
  else if (question->wish == NEW_GROUP && self->race != NULL)
    offer_skills (self, question);
  else
    offer_sources (self, question);

  if (question->paths->len == 0)
    {
      free_question (question);
      return;
    }

  sw_ui_ask (widget, _ (wishes[question->wish].heading), _ (wishes[question->wish].body),
             _ ("C_reate"), make_fields (question), G_CALLBACK (create));
  gtk_widget_grab_focus (GTK_WIDGET (question->name));
}

void
sw_races_actions_move (SwRacesPage *self, const SwRacePart *form, guint position)
{
  g_autoptr (SwChange) change = begin (self, _ ("Move Form"));
  g_autoptr (GError) error = NULL;

  if (position == form->form->position || position >= form->group->n_forms)
    return;

  sw_race_author_move_form (change, form, position, &error);
  sw_ui_commit (GTK_WIDGET (self), get_workspace (self), change, error, NULL);
  sw_races_page_refresh (self);
}

static void
move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwRacesPage *self = SW_RACES_PAGE (widget);

  sw_races_page_refresh (self);
  if (self->part != NULL && self->part->form != NULL)
    sw_races_actions_move (self, self->part,
                           self->part->form->position + (g_str_has_suffix (action, "up") ? -1 : 1));
}

static void
remove_part (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwRacesPage *self = SW_RACES_PAGE (widget);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *done = NULL;
  const char *advice;

  sw_races_page_refresh (self);
  if (self->part == NULL)
    return;

  name = sw_races_page_dup_name (self, self->part);
  done = g_strdup_printf (_ ("Removed “%s”"), name);
  advice = sw_rename_get_advice (sw_race_part_get_id_kind (self->part));
  change = begin (self, _ ("Remove"));
  sw_race_author_remove (change, self->part, &error);
  if (sw_ui_commit (widget, get_workspace (self), change, error, done) && advice != NULL)
    sw_ui_alert (widget, done, advice);
}

static void
unlock_by_quest (SwRacesPage *self, const char *response, AdwMessageDialog *dialog)
{
  SwIdPicker *picker = SW_ID_PICKER (adw_message_dialog_get_extra_child (dialog));
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;

  sw_races_page_refresh (self);
  if (self->part == NULL || self->part->form == NULL)
    return;

  change = begin (self, _ ("Unlock by a Quest"));
  sw_form_unlock_by_quest (change, self->shown->story, self->part, sw_id_picker_get_id (picker),
                           &error);
  sw_ui_commit (GTK_WIDGET (self), get_workspace (self), change, error, NULL);
}

static void
ask_for_quest (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwRacesPage *self = SW_RACES_PAGE (widget);
  g_autofree char *body = NULL;
  GtkWidget *picker;

  sw_races_page_refresh (self);
  if (self->part == NULL || self->part->form == NULL)
    return;

  body = sw_form_describe_quest_unlock (self->shown->story, self->part);
  picker = sw_id_picker_new (get_workspace (self), SW_ID_QUEST, SW_PICK_IDS);
  sw_ui_set_name (picker, _ ("Quest"));
  sw_ui_ask (widget, _ ("Unlock by a Quest"), body, _ ("_Use This Quest"), picker,
             G_CALLBACK (unlock_by_quest));
}

static void
rename_part (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwRacesPage *self = SW_RACES_PAGE (widget);
  g_autofree char *id = g_ascii_strdown (self->part->id, -1);

  gtk_window_present (sw_rename_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)),
                                            get_workspace (self),
                                            sw_race_part_get_id_kind (self->part), id));
}

static void
show_names (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.show-page", "s", "translations");
}

static void
show_skills (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *path = sw_kind_dup_path (
      SW_KIND (SKILLS), sw_snapshot_get_layout (SW_RACES_PAGE (widget)->shown->snapshot), NULL);

  sw_ui_show_file (widget, path, NULL);
}

void
sw_races_actions_install (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (wishes); i++)
    gtk_widget_class_install_action (widget_class, wishes[i].action, NULL, ask);
  gtk_widget_class_install_action (widget_class, "races.move-up", NULL, move);
  gtk_widget_class_install_action (widget_class, "races.move-down", NULL, move);
  gtk_widget_class_install_action (widget_class, "races.unlock-by-quest", NULL, ask_for_quest);
  gtk_widget_class_install_action (widget_class, "races.remove", NULL, remove_part);
  gtk_widget_class_install_action (widget_class, "races.rename", NULL, rename_part);
  gtk_widget_class_install_action (widget_class, "races.translate", NULL, show_names);
  gtk_widget_class_install_action (widget_class, "races.skills", NULL, show_skills);
}

static gboolean
has_own_id (SwRacesPage *self, const SwRacePart *part)
{
  g_autofree char *id = g_ascii_strdown (part->id, -1);
  const SwCatalogEntry *entry =
      sw_catalog_lookup (self->shown->catalog, sw_race_part_get_id_kind (part), id);

  return entry != NULL && entry->is_own;
}

void
sw_races_actions_update (SwRacesPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SwRacePart *part = self->part;
  const SwForm *form = part != NULL ? part->form : NULL;

  gtk_widget_action_set_enabled (widget, "races.new-form",
                                 self->race == NULL || self->race->groups->len > 0);
  gtk_widget_action_set_enabled (widget, "races.new-group", self->race != NULL);
  gtk_widget_action_set_enabled (widget, "races.new-class", self->race != NULL);
  gtk_widget_action_set_enabled (widget, "races.duplicate", part != NULL);
  gtk_widget_action_set_enabled (widget, "races.move-up", form != NULL && form->position > 0);
  gtk_widget_action_set_enabled (widget, "races.move-down",
                                 form != NULL && form->position + 1 < part->group->n_forms);
  gtk_widget_action_set_enabled (widget, "races.rename", part != NULL && has_own_id (self, part));
  gtk_widget_action_set_enabled (widget, "races.remove",
                                 part != NULL &&
                                     (part->kind != SW_RACE_PART_RACE || !part->race->is_default));
}
