#include "config.h"

#include "tycoon/sw-animal-dialog.h"

#include "tycoon/pages/sw-tycoon-models.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwAnimalDialog
{
  AdwMessageDialog parent_instance;

  GtkEditable *name;
  SwIdPicker *category;
  SwDropDown *model;

  SwPage *page;
  GStrv types;
  const char *choice; /* one of @types to make a model, an interned id to use one, or NULL */
  gboolean is_chosen;
};

G_DEFINE_FINAL_TYPE (SwAnimalDialog, sw_animal_dialog, ADW_TYPE_MESSAGE_DIALOG)

/* Returns: (nullable): the type with the longest name that @name holds, so that "Arctic Fox" gets
 *   a fox. */
static const char *
guess_type (SwAnimalDialog *self, const char *name)
{
  g_autofree char *folded = sw_text_fold (name);
  const char *best = NULL;

  for (char **type = self->types; *type != NULL; type++)
    {
      g_autofree char *mob = sw_tycoon_describe_model_type (*type);
      g_autofree char *folded_mob = sw_text_fold (mob);

      if (strstr (folded, folded_mob) != NULL && (best == NULL || strlen (*type) > strlen (best)))
        best = *type;
    }

  return best;
}

static void
on_name_changed (SwAnimalDialog *self)
{
  const char *name = gtk_editable_get_text (self->name);

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "create",
                                           !sw_text_is_blank (name));
  if (self->is_chosen)
    return;

  self->choice = guess_type (self, name);
  sw_drop_down_show (self->model, self->choice, NULL);
}

static void
on_model_chosen (SwAnimalDialog *self, const char *choice)
{
  self->choice = choice;
  self->is_chosen = TRUE;
}

static gboolean
makes_model (SwAnimalDialog *self)
{
  for (char **type = self->types; *type != NULL; type++)
    if (*type == self->choice)
      return TRUE;

  return FALSE;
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
  g_autofree char *model = makes_model (self)
                               ? sw_tycoon_add_model (change, zoo, self->choice, name, &error)
                               : g_strdup (self->choice);
  g_autofree char *id =
      error == NULL ? sw_tycoon_add_animal (change, zoo, name, sw_id_picker_get_id (self->category),
                                            model, &error)
                    : NULL;

  if (sw_ui_commit (GTK_WIDGET (self->page), workspace, change, error, NULL))
    sw_page_show_subject (self->page, id);
}

static void
list_models (SwAnimalDialog *self, const SwTycoon *zoo)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);

  sw_drop_down_add (self->model, _ ("Choose later"), NULL);
  for (guint i = 0; i < entries->len; i++)
    if (sw_tycoon_entry_fits (entries->pdata[i], "entity_definition"))
      {
        const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
        g_autofree char *title = sw_tycoon_entry_dup_title (entry);

        sw_drop_down_add (self->model, title, g_intern_string (entry->id));
      }

  self->types = sw_tycoon_list_model_types (zoo);
  for (char **type = self->types; *type != NULL; type++)
    {
      g_autofree char *mob = sw_tycoon_describe_model_type (*type);
      g_autofree char *label = g_strdup_printf (_ ("New model: %s"), mob);

      sw_drop_down_add (self->model, label, *type);
    }
  sw_drop_down_show (self->model, NULL, NULL);
}

static void
sw_animal_dialog_finalize (GObject *object)
{
  g_strfreev (SW_ANIMAL_DIALOG (object)->types);
  g_object_unref (SW_ANIMAL_DIALOG (object)->page);

  G_OBJECT_CLASS (sw_animal_dialog_parent_class)->finalize (object);
}

static void
sw_animal_dialog_class_init (SwAnimalDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_animal_dialog_finalize;

  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_ID_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("tycoon/sw-animal-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwAnimalDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SwAnimalDialog, category);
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
  list_models (self, sw_workspace_get_content (workspace)->zoo);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));

  return GTK_WINDOW (self);
}
