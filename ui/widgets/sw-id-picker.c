#include "widgets/sw-id-picker.h"

#include "core/sw-text.h"
#include "widgets/sw-id-icon.h"
#include "widgets/sw-tooltip.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwIdPicker
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  SwIdIcon *icon;
  GtkLabel *name;

  SwWorkspace *workspace;
  SwIdKind kind;
  SwPickScope scope;
  char *tags;
  char *id;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (SwIdPicker, sw_id_picker, ADW_TYPE_BIN)

static void
update (SwIdPicker *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  gboolean is_set = !sw_text_is_blank (self->id);
  g_autofree char *name = is_set ? sw_content_describe_id (content, self->kind, self->id) : NULL;

  if (is_set)
    sw_id_icon_set_id (self->icon, content, self->kind, self->id);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), is_set);
  sw_ui_set_optional_text (self->name, is_set ? name : _ ("Choose…"));
  sw_ui_set_css_class (GTK_WIDGET (self->name), "dim-label", !is_set);
  sw_update_tooltip (GTK_WIDGET (self->button), self->id);
}

static void
on_picked (SwIdPicker *self, const char *id)
{
  sw_id_picker_set_id (self, id);
  g_signal_emit (self, picked_signal, 0, id);
}

static void
prepare_popover (GtkMenuButton *button, gpointer user_data)
{
  SwIdPicker *self = user_data;

  if (gtk_menu_button_get_popover (button) == NULL)
    {
      GtkWidget *popover = sw_id_popover_new (self->workspace, self->kind, self->scope);

      g_signal_connect_object (popover, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
      gtk_menu_button_set_popover (button, popover);
    }

  sw_id_popover_set_tags (SW_ID_POPOVER (gtk_menu_button_get_popover (button)), self->tags);
  sw_id_popover_set_current (SW_ID_POPOVER (gtk_menu_button_get_popover (button)), self->id);
}

static gboolean
on_key_pressed (SwIdPicker *self, guint key, guint code, GdkModifierType state)
{
  gunichar letter = gdk_keyval_to_unicode (key);

  if (!g_unichar_isgraph (letter) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  gtk_menu_button_popup (self->button);
  sw_id_popover_type (SW_ID_POPOVER (gtk_menu_button_get_popover (self->button)), letter);

  return GDK_EVENT_STOP;
}

static void
sw_id_picker_finalize (GObject *object)
{
  SwIdPicker *self = SW_ID_PICKER (object);

  g_clear_object (&self->workspace);
  g_free (self->tags);
  g_free (self->id);

  G_OBJECT_CLASS (sw_id_picker_parent_class)->finalize (object);
}

static void
sw_id_picker_class_init (SwIdPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_id_picker_finalize;

  picked_signal = g_signal_new ("picked", SW_TYPE_ID_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (SW_TYPE_ID_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-id-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwIdPicker, button);
  gtk_widget_class_bind_template_child (widget_class, SwIdPicker, icon);
  gtk_widget_class_bind_template_child (widget_class, SwIdPicker, name);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
sw_id_picker_init (SwIdPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);

  /* The button wraps its child in a box of its own, which it centres. */
  gtk_widget_set_halign (gtk_widget_get_parent (gtk_menu_button_get_child (self->button)),
                         GTK_ALIGN_FILL);
}

GtkWidget *
sw_id_picker_new (SwWorkspace *workspace, SwIdKind kind, SwPickScope scope)
{
  SwIdPicker *self = g_object_new (SW_TYPE_ID_PICKER, NULL);

  sw_id_picker_set_up (self, workspace, kind, scope);

  return GTK_WIDGET (self);
}

void
sw_id_picker_set_up (SwIdPicker *self, SwWorkspace *workspace, SwIdKind kind, SwPickScope scope)
{
  g_return_if_fail (SW_IS_ID_PICKER (self));

  g_set_object (&self->workspace, workspace);
  self->kind = kind;
  self->scope = scope;
  if (gtk_menu_button_get_popover (self->button) != NULL)
    gtk_menu_button_set_popover (self->button, NULL);
  update (self);
}

void
sw_id_picker_set_tags (SwIdPicker *self, const char *tags)
{
  g_return_if_fail (SW_IS_ID_PICKER (self));

  g_free (self->tags);
  self->tags = g_strdup (tags);
}

const char *
sw_id_picker_get_id (SwIdPicker *self)
{
  g_return_val_if_fail (SW_IS_ID_PICKER (self), NULL);

  return self->id;
}

void
sw_id_picker_set_id (SwIdPicker *self, const char *id)
{
  char *copy = g_strdup (id);

  g_free (self->id);
  self->id = copy;
  update (self);
}
