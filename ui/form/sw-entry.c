#include "form/sw-editors-private.h"

#include "core/sw-text.h"
#include "form/sw-values.h"
#include "widgets/sw-id-icon.h"
#include "widgets/sw-text-column.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwEntry
{
  SwEditor parent_instance;

  GtkWidget *header;
  GtkToggleButton *toggle;
  SwIdIcon *icon;
  GtkLabel *title;
  GtkLabel *kind;
  GtkMenuButton *menu;
  GtkBox *problems;

  SwEditor *body; /* only while it is open */
};

G_DEFINE_FINAL_TYPE (SwEntry, sw_entry, SW_TYPE_EDITOR)

static void
on_toggled (SwEntry *self)
{
  SwEditor *editor = SW_EDITOR (self);
  gboolean is_open = gtk_toggle_button_get_active (self->toggle);

  g_clear_pointer (&self->body, sw_editor_drop);
  if (is_open)
    {
      self->body =
          sw_editor_add (editor, SW_TYPE_OBJECT_EDITOR, sw_editor_get_field (editor), NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->body), "entry-body");
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->body));
    }

  gtk_accessible_update_state (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_STATE_EXPANDED,
                               is_open, -1);
  sw_form_view_refresh (sw_editor_get_form (editor));
}

/* Returns: whether the object, or one within it, names something that has a picture. */
static gboolean
show_first_id (SwEntry *self, const SwSchema *described_by, const SwJsonNode *node)
{
  const SwContent *content = sw_editor_get_content (SW_EDITOR (self));
  const SwSchema *schema = sw_json_node_is (node, SW_JSON_OBJECT)
                               ? sw_schema_resolve (described_by, content->rules, node)
                               : NULL;

  for (const SwField *const *field = schema ? schema->fields : NULL; field && *field; field++)
    {
      const SwJsonNode *value = sw_field_lookup (*field, node);

      if ((*field)->type == SW_FIELD_OBJECT && show_first_id (self, (*field)->schema, value))
        return TRUE;
      if ((*field)->type == SW_FIELD_ID && !sw_text_is_blank (sw_json_node_to_string (value)))
        {
          sw_id_icon_set_id (self->icon, content, (*field)->id_kind,
                             sw_json_node_to_string (value));
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
is_plain (const SwField *field, const SwJsonNode *value)
{
  return value != NULL && !sw_text_is_blank (value->text) && value->kind != SW_JSON_BOOL &&
         !(field->flags & (SW_FIELD_SECRET | SW_FIELD_HIDDEN));
}

static char *
dup_value (const SwContent *content, const SwField *field, const SwJsonNode *value)
{
  if (value->text == NULL)
    return g_strdup ("?");

  return field->type == SW_FIELD_ID ? sw_content_describe_id (content, field->id_kind, value->text)
                                    : sw_field_dup_text (field, value);
}

/* Returns: (nullable): the plain values, for an object that no page can put into words. */
static char *
dup_values (const SwContent *content, const SwSchema *schema, const SwJsonNode *node)
{
  g_autoptr (GString) values = g_string_new (NULL);

  for (const SwField *const *field = schema ? schema->fields : NULL; field && *field; field++)
    {
      const SwJsonNode *value = sw_field_lookup (*field, node);
      g_autofree char *text = NULL;

      if (!is_plain (*field, value))
        continue;

      text = dup_value (content, *field, value);
      g_string_append_printf (values, values->len > 0 ? " · %s" : "%s", text);
    }

  return values->len > 0 ? g_utf8_make_valid (values->str, -1) : NULL;
}

static void
append_list (GString *text,
             const SwContent *content,
             const SwField *element,
             const SwJsonNode *list)
{
  for (const SwJsonNode *item = list->first; item != NULL; item = item->next)
    {
      g_autofree char *value = dup_value (content, element, item);

      g_string_append_printf (text, item == list->first ? "%s" : ", %s", value);
    }
}

/* Returns: (nullable): what sets one named entry apart from the defaults, each with its label. */
static char *
dup_differences (const SwContent *content, const SwSchema *schema, const SwJsonNode *node)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const SwField *const *each = schema ? schema->fields : NULL; each && *each; each++)
    {
      const SwField *field = *each;
      const SwJsonNode *value = sw_field_lookup (field, node);
      gboolean is_list = field->type == SW_FIELD_LIST && field->element->type < SW_FIELD_OBJECT &&
                         sw_json_node_is (value, SW_JSON_ARRAY) && value->first != NULL;
      g_autofree char *plain = NULL;

      if (!is_list && (!is_plain (field, value) || sw_field_is_default (field, value)))
        continue;

      plain = is_list ? NULL : dup_value (content, field, value);
      g_string_append (text, text->len > 0 ? " · " : "");
      g_string_append_printf (text, C_ ("kind: value", "%s: %s"), _ (field->label),
                              is_list ? "" : plain);
      if (is_list)
        append_list (text, content, field->element, value);
    }

  return text->len > 0 ? g_utf8_make_valid (text->str, -1) : NULL;
}

static void
sw_entry_update (SwEditor *editor, const SwJsonNode *node)
{
  SwEntry *self = SW_ENTRY (editor);
  SwFormView *form = sw_editor_get_form (editor);
  const SwFormStyle *style = sw_form_view_get_style (form);
  const SwSchema *declared = sw_editor_get_field (editor)->schema;
  const SwSchema *schema = sw_json_node_is (node, SW_JSON_OBJECT)
                               ? sw_schema_resolve (declared, sw_editor_get_rules (editor), node)
                               : NULL;
  g_autofree char *name = schema != NULL && schema != declared && node->key == NULL
                              ? g_strdup (_ (schema->label))
                              : sw_editor_dup_title (editor);
  /* “Entry 3” adds nothing to a sentence. */
  gboolean is_nameless = schema == declared && node != NULL && node->key == NULL &&
                         sw_editor_get_field (editor)->label == NULL;
  g_autofree char *sentence = NULL;
  g_autofree char *detail = NULL;

  if (style->describe != NULL)
    sentence = style->describe (sw_editor_get_content (editor), declared, node);
  if (sentence == NULL && node != NULL && node->key != NULL)
    detail = dup_differences (sw_editor_get_content (editor), schema, node);
  else if (sentence == NULL)
    sentence = dup_values (sw_editor_get_content (editor), schema, node);

  sw_ui_set_optional_text (self->title, sentence != NULL ? sentence : name);
  sw_ui_set_optional_text (self->kind, sentence != NULL && !is_nameless ? name : detail);
  if (!show_first_id (self, declared, node))
    sw_id_icon_set_tile (self->icon, name, name);
}

static void
sw_entry_open (SwEditor *editor, const char *step)
{
  gtk_toggle_button_set_active (SW_ENTRY (editor)->toggle, TRUE);
}

static void
sw_entry_reset (SwEditor *editor)
{
  gtk_toggle_button_set_active (SW_ENTRY (editor)->toggle, FALSE);
}

static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenuModel) menu = sw_entry_make_menu (self);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
sw_entry_build (SwEditor *editor)
{
  SwEntry *self = SW_ENTRY (editor);

  gtk_menu_button_set_create_popup_func (self->menu, fill_menu, self, NULL);
  sw_entry_add_controllers (self, self->header);
}

static gboolean
sw_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SW_ENTRY (widget)->toggle));
}

static void
sw_entry_class_init (SwEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwEditorClass *editor_class = SW_EDITOR_CLASS (klass);

  widget_class->grab_focus = sw_entry_grab_focus;
  editor_class->build = sw_entry_build;
  editor_class->update = sw_entry_update;
  editor_class->open = sw_entry_open;
  editor_class->reset = sw_entry_reset;
  sw_entry_install_actions (widget_class);

  g_type_ensure (SW_TYPE_ID_ICON);
  g_type_ensure (SW_TYPE_TEXT_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("form/sw-entry.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwEntry, header);
  gtk_widget_class_bind_template_child (widget_class, SwEntry, toggle);
  gtk_widget_class_bind_template_child (widget_class, SwEntry, icon);
  gtk_widget_class_bind_template_child (widget_class, SwEntry, title);
  gtk_widget_class_bind_template_child (widget_class, SwEntry, kind);
  gtk_widget_class_bind_template_child (widget_class, SwEntry, menu);
  gtk_widget_class_bind_template_child (widget_class, SwEntry, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
sw_entry_init (SwEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_editor_set_problem_box (SW_EDITOR (self), self->problems);
}
