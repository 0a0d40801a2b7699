#include "config.h"

#include "tycoon/sw-animal-dialog.h"

#include "tycoon/pages/sw-tycoon-models.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwAnimalDialog
{
  AdwMessageDialog parent_instance;

  GtkEditable *name;
  SwIdPicker *category;
  SwIdPicker *mob;   /* of a new model */
  SwIdPicker *model; /* or one that is there */

  SwPage *page;
  gboolean is_chosen;
};

G_DEFINE_FINAL_TYPE (SwAnimalDialog, sw_animal_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
on_name_changed (SwAnimalDialog *self)
{
  const char *name = gtk_editable_get_text (self->name);
  g_autofree char *mob = NULL;

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "create",
                                           !sw_text_is_blank (name));
  if (self->is_chosen)
    return;

  mob = sw_tycoon_guess_mob (sw_workspace_get_content (sw_page_get_workspace (self->page))->zoo,
                             name);
  sw_id_picker_set_id (self->mob, mob);
}

static void
on_model_chosen (SwAnimalDialog *self, const char *id, SwIdPicker *picker)
{
  sw_id_picker_set_id (picker == self->mob ? self->model : self->mob, NULL);
  self->is_chosen = TRUE;
}

static void
create (SwAnimalDialog *self)
{
  SwWorkspace *workspace = sw_page_get_workspace (self->page);
  const SwTycoon *zoo = sw_workspace_refresh (workspace)->zoo;
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("New Animal"));
  g_autoptr (GError) error = NULL;
  g_autofree char *type = sw_tycoon_dup_model_type (zoo, sw_id_picker_get_id (self->mob));
  g_autofree char *model = type != NULL ? sw_tycoon_add_model (change, zoo, type, name, &error)
                                        : g_strdup (sw_id_picker_get_id (self->model));
  g_autofree char *id =
      error == NULL ? sw_tycoon_add_animal (change, zoo, name, sw_id_picker_get_id (self->category),
                                            model, &error)
                    : NULL;

  if (sw_ui_commit (GTK_WIDGET (self->page), workspace, change, error, NULL))
    sw_page_show_subject (self->page, id);
}

static void
sw_animal_dialog_finalize (GObject *object)
{
  g_object_unref (SW_ANIMAL_DIALOG (object)->page);

  G_OBJECT_CLASS (sw_animal_dialog_parent_class)->finalize (object);
}

static void
sw_animal_dialog_class_init (SwAnimalDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_animal_dialog_finalize;

  g_type_ensure (SW_TYPE_ID_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("tycoon/sw-animal-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwAnimalDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SwAnimalDialog, category);
  gtk_widget_class_bind_template_child (widget_class, SwAnimalDialog, mob);
  gtk_widget_class_bind_template_child (widget_class, SwAnimalDialog, model);
  gtk_widget_class_bind_template_callback (widget_class, create);
  gtk_widget_class_bind_template_callback (widget_class, on_model_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
}

static void
sw_animal_dialog_init (SwAnimalDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sw_animal_dialog_new (SwPage *page, const char *category_id)
{
  SwWorkspace *workspace = sw_page_get_workspace (page);
  SwAnimalDialog *self = g_object_new (SW_TYPE_ANIMAL_DIALOG, "transient-for",
                                       gtk_widget_get_root (GTK_WIDGET (page)), NULL);

  self->page = g_object_ref (page);
  sw_id_picker_set_up (self->category, workspace, SW_ID_ENTRY, SW_PICK_IDS);
  sw_id_picker_set_tags (self->category,
                         sw_tycoon_kind_get_documented (SW_TYCOON_CATEGORY)->schema->name);
  sw_id_picker_set_id (self->category, category_id);
  sw_id_picker_set_up (self->mob, workspace, SW_ID_MOB, SW_PICK_IDS);
  sw_id_picker_set_tags (self->mob, "entity_definition");
  sw_id_picker_set_up (self->model, workspace, SW_ID_ENTRY, SW_PICK_IDS);
  sw_id_picker_set_tags (self->model, "entity_definition");
  gtk_widget_grab_focus (GTK_WIDGET (self->name));

  return GTK_WINDOW (self);
}
