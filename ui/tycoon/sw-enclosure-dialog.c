#include "config.h"

#include "tycoon/sw-enclosure-dialog.h"

#include "tycoon/pages/sw-enclosure.h"
#include "tycoon/pages/sw-tycoon-values.h"
#include "widgets/sw-spin.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define USUAL_COUNT 8

struct _SwEnclosureDialog
{
  AdwMessageDialog parent_instance;

  GtkEditable *position;
  GtkEditable *world;
  GtkSpinButton *turn;
  GtkCheckButton *in_rows;
  GtkSpinButton *count;
  GtkSpinButton *per_row;
  GtkSpinButton *spacing;
  GtkLabel *outcome;

  SwPage *page;
  char *id;
};

G_DEFINE_FINAL_TYPE (SwEnclosureDialog, sw_enclosure_dialog, ADW_TYPE_MESSAGE_DIALOG)

static const SwTycoonEntry *
get_enclosure (SwEnclosureDialog *self)
{
  return sw_tycoon_find_of_kind (sw_workspace_refresh (sw_page_get_workspace (self->page))->zoo,
                                 SW_TYCOON_PLACEMENT_GROUP, self->id);
}

static gboolean
read_arrangement (SwEnclosureDialog *self, SwArrangement *arrangement)
{
  g_auto (GStrv) numbers = sw_tycoon_position_parse (gtk_editable_get_text (self->position));

  if (numbers == NULL)
    return FALSE;

  *arrangement = (SwArrangement){
    .first = { g_ascii_strtod (numbers[0], NULL), g_ascii_strtod (numbers[1], NULL),
               g_ascii_strtod (numbers[2], NULL) },
    .turn = gtk_spin_button_get_value (self->turn),
    .per_row = gtk_check_button_get_active (self->in_rows)
                   ? (guint) gtk_spin_button_get_value_as_int (self->per_row)
                   : 0,
    .spacing = gtk_spin_button_get_value (self->spacing),
    .count = (guint) gtk_spin_button_get_value_as_int (self->count),
  };

  return TRUE;
}

/* As the position's box reads it. */
static char *
dup_coordinates (const SwSpot *spot)
{
  g_autofree char *x = sw_text_from_double (spot->x);
  g_autofree char *y = sw_text_from_double (spot->y);
  g_autofree char *z = sw_text_from_double (spot->z);

  return g_strjoin (", ", x, y, z, NULL);
}

static void
preview (SwEnclosureDialog *self)
{
  const SwTycoonEntry *enclosure = self->page != NULL ? get_enclosure (self) : NULL;
  SwArrangement arrangement;
  g_autoptr (GArray) spots = enclosure != NULL && read_arrangement (self, &arrangement)
                                 ? sw_enclosure_plan (enclosure, &arrangement)
                                 : NULL;
  gboolean is_whole = spots != NULL && spots->len > 0;
  g_autofree char *last =
      is_whole ? dup_coordinates (&g_array_index (spots, SwSpot, spots->len - 1)) : NULL;
  g_autofree char *text =
      is_whole ? g_strdup_printf (_ ("Position %u, the last, will be at %s."), spots->len, last)
               : NULL;

  if (self->page == NULL)
    return;

  gtk_label_set_text (self->outcome,
                      is_whole ? text : _ ("Type X, Y and Z, such as 10.5, 64, -3."));
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "apply", is_whole);
}

static void
apply (SwEnclosureDialog *self)
{
  SwWorkspace *workspace = sw_page_get_workspace (self->page);
  GtkSpinButton *const spins[] = { self->turn, self->count, self->per_row, self->spacing };
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Move Enclosure"));
  g_autofree char *world = g_strstrip (g_strdup (gtk_editable_get_text (self->world)));
  g_autoptr (GError) error = NULL;
  const SwTycoonEntry *enclosure;
  SwArrangement arrangement;

  for (guint i = 0; i < G_N_ELEMENTS (spins); i++)
    gtk_spin_button_update (spins[i]);

  enclosure = get_enclosure (self);
  if (enclosure == NULL || !read_arrangement (self, &arrangement))
    return;

  arrangement.world = world;
  sw_enclosure_arrange (change, enclosure, &arrangement, &error);
  sw_ui_commit (GTK_WIDGET (self->page), workspace, change, error, _ ("Enclosure moved"));
}

static void
sw_enclosure_dialog_dispose (GObject *object)
{
  g_clear_object (&SW_ENCLOSURE_DIALOG (object)->page);
  g_clear_pointer (&SW_ENCLOSURE_DIALOG (object)->id, g_free);

  G_OBJECT_CLASS (sw_enclosure_dialog_parent_class)->dispose (object);
}

static void
sw_enclosure_dialog_class_init (SwEnclosureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_enclosure_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("tycoon/sw-enclosure-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwEnclosureDialog, position);
  gtk_widget_class_bind_template_child (widget_class, SwEnclosureDialog, world);
  gtk_widget_class_bind_template_child (widget_class, SwEnclosureDialog, turn);
  gtk_widget_class_bind_template_child (widget_class, SwEnclosureDialog, in_rows);
  gtk_widget_class_bind_template_child (widget_class, SwEnclosureDialog, count);
  gtk_widget_class_bind_template_child (widget_class, SwEnclosureDialog, per_row);
  gtk_widget_class_bind_template_child (widget_class, SwEnclosureDialog, spacing);
  gtk_widget_class_bind_template_child (widget_class, SwEnclosureDialog, outcome);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, preview);
}

static void
sw_enclosure_dialog_init (SwEnclosureDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (self)));
}

GtkWindow *
sw_enclosure_dialog_new (SwPage *page, const SwTycoonEntry *enclosure)
{
  SwEnclosureDialog *self = g_object_new (SW_TYPE_ENCLOSURE_DIALOG, "transient-for",
                                          gtk_widget_get_root (GTK_WIDGET (page)), NULL);
  g_autoptr (GArray) spots = sw_enclosure_list_spots (enclosure);
  g_autofree char *first =
      spots->len > 0 ? dup_coordinates (&g_array_index (spots, SwSpot, 0)) : g_strdup ("");
  g_autofree char *world = sw_enclosure_dup_world (enclosure);

  gtk_editable_set_text (self->position, first);
  gtk_editable_set_text (self->world, world);
  gtk_spin_button_set_range (self->count, MAX (spots->len, 1),
                             MAX (spots->len, SW_MAX_ARRANGED_SPOTS));
  gtk_spin_button_set_value (self->count, spots->len > 0 ? spots->len : USUAL_COUNT);
  gtk_check_button_set_active (self->in_rows, spots->len == 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->in_rows), spots->len > 0);

  self->page = g_object_ref (page);
  self->id = g_strdup (enclosure->id);
  preview (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->position));

  return GTK_WINDOW (self);
}
