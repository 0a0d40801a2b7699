#include "config.h"

#include "players/sw-player-parts.h"

#include "core/sw-number.h"
#include "dmz/saves/sw-repair.h"
#include "form/sw-values.h"
#include "format/sw-snbt.h"
#include "platform/sw-disk.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

/* Well inside what the float of the game's TP can hold. */
#define MAX_TP 1e30

/* It belongs to its dialog. */
typedef struct
{
  AdwMessageDialog *dialog;
  SwShownPlayer *shown;
  SwPlayerEdit edit;
  GtkCheckButton *unlock; /* NULL where the files cannot be changed at all */
  GtkEditable *entry;     /* NULL for a quest */
  AdwBin *outcome;
} Repair;

static void
free_repair (gpointer data)
{
  sw_shown_player_unref (((Repair *) data)->shown);
  g_free (data);
}

/* Returns: (nullable): what is wrong with the entry's text. */
static char *
read_entry (Repair *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  double top = self->edit.kind == SW_EDIT_TP          ? MAX_TP
               : self->edit.kind == SW_EDIT_ALIGNMENT ? SW_TOP_ALIGNMENT
                                                      : G_MAXINT;
  g_autoptr (SwNbtWriter) writer = NULL;
  g_autoptr (GError) error = NULL;

  if (self->edit.kind == SW_EDIT_TAG)
    {
      self->edit.text = text;
      writer = sw_nbt_writer_new ("");
      return sw_snbt_read (writer, "value", text, NULL, &error) ? NULL : g_strdup (error->message);
    }

  self->edit.number = sw_number_parse (text, SW_NUMBER_WHOLE, NULL);
  if (self->edit.number >= 0 && self->edit.number <= top &&
      self->edit.number == floor (self->edit.number))
    return NULL;

  return self->edit.kind == SW_EDIT_TP
             ? g_strdup (_ ("Enter a whole number, 0 or more."))
             : g_strdup_printf (_ ("Enter a whole number from 0 to %.0f."), top);
}

static void
update (Repair *self)
{
  gboolean is_allowed = self->unlock != NULL && gtk_check_button_get_active (self->unlock);
  gboolean lacks_id = self->edit.id == NULL &&
                      (self->edit.kind == SW_EDIT_SKILL || self->edit.kind == SW_EDIT_QUEST);
  g_autofree char *mistake = self->entry != NULL ? read_entry (self) : NULL;
  const SwStory *story = self->shown->content->story;
  g_autoptr (SwAdvice) advice = sw_advice_new ();
  g_autoptr (GError) harm = NULL;

  if (mistake == NULL && !lacks_id)
    {
      sw_advice_add (advice, story, self->shown->player, &self->edit);
      if (!sw_repair_check_edit (story, self->shown->player, &self->edit, &harm))
        g_ptr_array_add (advice->remarks, g_strdup (harm->message));
    }

  adw_bin_set_child (self->outcome, mistake != NULL
                                        ? sw_ui_label_new (mistake, "error")
                                        : sw_advice_box_new (self->shown->workspace, advice));
  adw_message_dialog_set_response_enabled (
      self->dialog, "change", is_allowed && mistake == NULL && !lacks_id && harm == NULL);
  if (adw_message_dialog_has_response (self->dialog, "remove"))
    adw_message_dialog_set_response_enabled (self->dialog, "remove", is_allowed);
}

static void
on_id_picked (Repair *self, const char *id, SwIdPicker *picker)
{
  self->edit.id = g_intern_string (id);
  sw_id_picker_set_id (picker, self->edit.id);
  update (self);
}

static void
on_status_chosen (Repair *self, gconstpointer status)
{
  self->edit.number = GPOINTER_TO_INT (status);
  update (self);
}

static void
on_response (AdwMessageDialog *dialog, const char *response, Repair *self)
{
  const SwShownPlayer *shown = self->shown;
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (dialog)));
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;
  gboolean was_forbidden;

  if (g_str_equal (response, "close"))
    return;
  if (g_str_equal (response, "remove"))
    self->edit.text = NULL;

  was_forbidden = sw_disk_set_forbidden (FALSE);
  change = sw_repair_player (sw_workspace_get_server (shown->workspace), shown->saves,
                             shown->content->story, shown->player, &self->edit, &error);
  sw_disk_set_forbidden (was_forbidden);
  sw_ui_commit (window, shown->workspace, change, error, _ ("Player changed; save to write it"));
}

static GtkWidget *
new_status_input (Repair *self)
{
  SwDropDown *statuses = g_object_new (SW_TYPE_DROP_DOWN, NULL);

  for (SwQuestStatus status = 0; status < SW_N_STATUSES; status++)
    sw_drop_down_add (statuses, sw_quest_status_get_label (status), GINT_TO_POINTER (status));
  sw_drop_down_show (statuses, GINT_TO_POINTER ((int) self->edit.number), NULL);
  g_signal_connect_swapped (statuses, "chosen", G_CALLBACK (on_status_chosen), self);

  return GTK_WIDGET (statuses);
}

static GtkWidget *
new_text_input (Repair *self)
{
  g_autofree char *text = self->edit.kind == SW_EDIT_TAG
                              ? sw_snbt_print (self->edit.node->tag, SW_SNBT_COMPACT)
                              : g_strdup_printf ("%.0f", self->edit.number);

  self->entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);
  sw_ui_set_name (GTK_WIDGET (self->entry), _ ("Value"));
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (update), self);

  return GTK_WIDGET (self->entry);
}

/* The padlock is out of reach behind the dialog, so this stands in for it while it is shut. */
static GtkWidget *
new_unlock_input (Repair *self)
{
  GtkWidget *check = gtk_check_button_new_with_label (_ ("Unlock Players’ Files"));

  self->unlock = GTK_CHECK_BUTTON (check);
  g_object_bind_property (self->shown->unlock, "active", check, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  gtk_widget_set_visible (check, !gtk_check_button_get_active (self->unlock));
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (update), self);

  return check;
}

static GtkWidget *
new_inputs (Repair *self, gboolean is_possible)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                              "width-request", 400, NULL);
  gboolean is_quest = self->edit.kind == SW_EDIT_QUEST;
  GtkWidget *input = is_quest ? new_status_input (self) : new_text_input (self);

  if (self->edit.id == NULL && (is_quest || self->edit.kind == SW_EDIT_SKILL))
    {
      GtkWidget *picker = sw_id_picker_new (self->shown->workspace,
                                            is_quest ? SW_ID_QUEST : SW_ID_SKILL, SW_PICK_IDS);

      g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_id_picked), self);
      gtk_box_append (box, picker);
    }

  sw_ui_set_name (input, _ ("New value"));
  self->outcome = ADW_BIN (adw_bin_new ());
  gtk_box_append (box, input);
  gtk_box_append (box, GTK_WIDGET (self->outcome));
  if (is_possible)
    gtk_box_append (box, new_unlock_input (self));

  return GTK_WIDGET (box);
}

/* @obstacle: (nullable): why the files cannot be changed */
static char *
dup_advice (Repair *self, const GError *obstacle)
{
  const char *command = self->edit.kind != SW_EDIT_TAG
                            ? _ ("The command does it in the game, while the player is online.")
                            : _ ("The value is SNBT: the letter after a number gives its type.");

  if (obstacle != NULL)
    return g_strjoin (" ", obstacle->message, command, NULL);

  return g_strjoin (" ", command, _ ("A copy of each file as it was goes to sagawright/backups."),
                    NULL);
}

void
sw_repair_dialog_present (GtkWidget *parent,
                          const SwShownPlayer *shown,
                          const char *title,
                          const SwPlayerEdit *edit)
{
  Repair *self = g_new0 (Repair, 1);
  g_autoptr (GError) obstacle = NULL;
  gboolean was_forbidden = sw_disk_set_forbidden (FALSE);
  gboolean is_possible = sw_repair_check (shown->saves, shown->player, &obstacle);
  g_autofree char *advice = NULL;

  sw_disk_set_forbidden (was_forbidden);
  self->shown = sw_shown_player_ref (shown);
  self->edit = *edit;
  advice = dup_advice (self, obstacle);
  self->dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), title, advice));
  g_object_set_data_full (G_OBJECT (self->dialog), "repair", self, free_repair);

  adw_message_dialog_add_response (self->dialog, "close", _ ("_Close"));
  if (edit->kind == SW_EDIT_TAG && is_possible)
    {
      adw_message_dialog_add_response (self->dialog, "remove", _ ("_Remove"));
      adw_message_dialog_set_response_appearance (self->dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
    }
  adw_message_dialog_add_response (self->dialog, "change", _ ("Change _Files"));
  adw_message_dialog_set_response_appearance (self->dialog, "change", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (self->dialog, "change");
  adw_message_dialog_set_extra_child (self->dialog, new_inputs (self, is_possible));
  g_signal_connect (self->dialog, "response", G_CALLBACK (on_response), self);

  update (self);
  gtk_window_present (GTK_WINDOW (self->dialog));
  if (self->entry != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
