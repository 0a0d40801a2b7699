/* An object's members: the common fields, the keys that its schema lacks, then "More". */

#include "form/sw-editors-private.h"

#include "core/sw-job.h"
#include "form/sw-values.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

/* About a screenful. The rest of a long form follows in the next frames. */
#define ROWS_PER_BATCH 9
#define ROWS_PER_GROUP 5

/* Where rows go: at the root a card for each section, further in one run of rows. */
typedef struct
{
  GtkBox *box;
  GtkBox *card;
  const char *section;
} Column;

struct _SwObjectEditor
{
  SwEditor parent_instance;

  gboolean is_built;
  const SwSchema *schema; /* NULL when the value can only be shown as written */

  GPtrArray *common; /* of SwField */
  guint n_built;
  SwJob *building;
  Column column;

  GtkBox *extras;
  GtkToggleButton *more;
  GtkLabel *more_summary;
  GtkBox *rare;

  GPtrArray *editors; /* all but the extras */
};

G_DEFINE_FINAL_TYPE (SwObjectEditor, sw_object_editor, SW_TYPE_EDITOR)

static gboolean
is_root (SwObjectEditor *self)
{
  return sw_editor_get_parent (SW_EDITOR (self)) == NULL;
}

/* Returns: (nullable) */
static const SwSchema *
get_family (SwObjectEditor *self)
{
  const SwSchema *schema = sw_editor_get_field (SW_EDITOR (self))->schema;

  return schema->variants != NULL ? schema : NULL;
}

static GType
find_plugin (SwObjectEditor *self, SwPluginRole role, const char *key)
{
  return sw_form_view_find_plugin (sw_editor_get_form (SW_EDITOR (self)), role, get_family (self),
                                   self->schema, key);
}

static gboolean
is_offered (SwObjectEditor *self, const SwField *field)
{
  return !(field->flags & SW_FIELD_HIDDEN) &&
         sw_rules_has (sw_editor_get_rules (SW_EDITOR (self)), field->versions);
}

static gboolean
is_rare (SwObjectEditor *self, const SwField *field)
{
  return is_offered (self, field) && field->flags & SW_FIELD_RARE;
}

static GtkBox *
add_box (GtkBox *parent, const char *css_classes)
{
  g_auto (GStrv) classes = g_strsplit (css_classes, " ", -1);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                              classes, NULL);

  gtk_box_append (parent, GTK_WIDGET (box));

  return box;
}

static GtkBox *
get_card (SwObjectEditor *self, Column *column, const char *section)
{
  GtkBox *group;

  if (column->card != NULL && g_strcmp0 (section, column->section) == 0)
    return column->card;

  group = is_root (self) ? add_box (column->box, "group") : column->box;
  if (section != NULL)
    gtk_box_append (
        group, sw_ui_label_new (_ (section), is_root (self) ? "heading group-heading"
                                                            : "caption-heading dim-label section"));
  column->card = is_root (self) ? add_box (group, "rows card") : group;
  column->section = section;

  return column->card;
}

static void
place (SwObjectEditor *self, Column *column, SwEditor *editor, const char *section)
{
  g_ptr_array_add (self->editors, editor);
  if (!is_root (self) || !(SW_IS_FIELD_GROUP (editor) || SW_IS_OBJECT_EDITOR (editor)))
    {
      gtk_box_append (get_card (self, column, section), GTK_WIDGET (editor));
      return;
    }

  gtk_box_append (column->box, GTK_WIDGET (editor));
  column->card = NULL;
}

static void
add_whole (SwObjectEditor *self, Column *column, GType type)
{
  SwEditor *editor = SW_EDITOR (self);

  if (type != G_TYPE_INVALID)
    place (self, column, sw_editor_add (editor, type, sw_editor_get_field (editor), NULL),
           column->section);
}

static void
add_field (SwObjectEditor *self, Column *column, const SwField *field)
{
  const SwFormStyle *style = sw_form_view_get_style (sw_editor_get_form (SW_EDITOR (self)));
  GType type = find_plugin (self, SW_PLUGIN_EDITOR, field->key);
  SwEditor *editor;

  /* An object with an editor of its own draws its own heading. */
  if (type == G_TYPE_INVALID && field->type == SW_FIELD_OBJECT &&
      sw_form_view_find_plugin (sw_editor_get_form (SW_EDITOR (self)), SW_PLUGIN_EDITOR, NULL,
                                field->schema, NULL) != G_TYPE_INVALID)
    type = SW_TYPE_OBJECT_EDITOR;
  if (type == G_TYPE_INVALID)
    type = sw_editor_choose_type (field);

  editor = sw_editor_add_member (SW_EDITOR (self), type, field);
  if (style->decorate != NULL)
    style->decorate (GTK_WIDGET (editor));
  place (self, column, editor, field->section);
  add_whole (self, column, find_plugin (self, SW_PLUGIN_PREVIEW, field->key));
}

static void
build_common (SwObjectEditor *self, guint max_rows)
{
  for (guint n_rows = 0; n_rows < max_rows && self->n_built < self->common->len;)
    {
      const SwField *field = self->common->pdata[self->n_built++];

      n_rows += field->schema != NULL || field->element != NULL ? ROWS_PER_GROUP : 1;
      add_field (self, &self->column, field);
      if (self->n_built == self->common->len)
        add_whole (self, &self->column, find_plugin (self, SW_PLUGIN_PREVIEW, NULL));
    }
}

static void build_next_batch (gpointer user_data);

static void
build_batch (SwObjectEditor *self)
{
  build_common (self, ROWS_PER_BATCH);
  if (self->n_built < self->common->len)
    sw_job_put_off_batch (&self->building, build_next_batch, self);
}

static void
build_next_batch (gpointer user_data)
{
  SwObjectEditor *self = user_data;
  SwFormView *form = sw_editor_get_form (SW_EDITOR (self));

  if (form == NULL)
    return;

  build_batch (self);
  sw_form_view_refresh (form);
}

/* An entry names its type in its header, and changes it through its menu. */
static gboolean
needs_type_row (SwObjectEditor *self)
{
  return get_family (self) != NULL && !SW_IS_ENTRY (sw_editor_get_parent (SW_EDITOR (self)));
}

static void
drop_editors_within (SwObjectEditor *self, GtkBox *box)
{
  for (guint i = self->editors->len; i-- > 0;)
    if (gtk_widget_is_ancestor (self->editors->pdata[i], GTK_WIDGET (box)))
      sw_editor_drop (g_ptr_array_remove_index (self->editors, i));
  sw_ui_remove_children (GTK_WIDGET (box));
}

static void
on_more_toggled (SwObjectEditor *self)
{
  gboolean is_open = gtk_toggle_button_get_active (self->more);
  Column column = { self->rare };

  drop_editors_within (self, self->rare);
  for (guint i = 0; is_open && self->schema->fields[i] != NULL; i++)
    if (is_rare (self, self->schema->fields[i]))
      add_field (self, &column, self->schema->fields[i]);

  gtk_widget_set_visible (GTK_WIDGET (self->rare), is_open);
  sw_form_view_refresh (sw_editor_get_form (SW_EDITOR (self)));
}

static void
add_more_button (SwObjectEditor *self)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  self->more_summary =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                    (const char *[]){ "caption", "dim-label", NULL }, NULL);
  gtk_box_append (line, g_object_new (GTK_TYPE_IMAGE, "icon-name", "pan-end-symbolic", NULL));
  gtk_box_append (line, gtk_label_new (_ ("More")));
  gtk_box_append (line, GTK_WIDGET (self->more_summary));

  self->more = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", line, "css-classes",
                             (const char *[]){ "flat", "more", NULL }, NULL);
  g_signal_connect_swapped (self->more, "toggled", G_CALLBACK (on_more_toggled), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->more));

  self->rare = add_box (GTK_BOX (self), is_root (self) ? "groups" : "rows");
  gtk_widget_set_visible (GTK_WIDGET (self->rare), FALSE);
}

/* Returns: whether any field is left for "More". */
static gboolean
list_common_fields (SwObjectEditor *self)
{
  const SwFormStyle *style = sw_form_view_get_style (sw_editor_get_form (SW_EDITOR (self)));
  gboolean has_rare = FALSE;

  for (guint i = 0; is_root (self) && style->leading_keys != NULL && style->leading_keys[i]; i++)
    {
      const SwField *field = sw_schema_find_field (
          self->schema, sw_editor_get_rules (SW_EDITOR (self)), style->leading_keys[i]);

      if (field != NULL && is_offered (self, field) && !is_rare (self, field))
        g_ptr_array_add (self->common, (gpointer) field);
    }

  for (const SwField *const *field = self->schema->fields; field != NULL && *field; field++)
    {
      if (is_rare (self, *field))
        has_rare = TRUE;
      else if (is_offered (self, *field) && !g_ptr_array_find (self->common, *field, NULL))
        g_ptr_array_add (self->common, (gpointer) *field);
    }

  return has_rare;
}

static void
build_fields (SwObjectEditor *self)
{
  GType special = find_plugin (self, SW_PLUGIN_EDITOR, NULL);
  gboolean has_rare = special == G_TYPE_INVALID && list_common_fields (self);

  if (special == G_TYPE_INVALID && needs_type_row (self))
    add_whole (self, &self->column, SW_TYPE_VARIANT_ROW);
  add_whole (self, &self->column, special);
  build_batch (self);

  self->extras = add_box (GTK_BOX (self), is_root (self) ? "rows card" : "rows");
  if (has_rare)
    add_more_button (self);
}

static void
rebuild (SwObjectEditor *self, const SwSchema *schema)
{
  SwEditor *editor = SW_EDITOR (self);
  GtkWidget *child;

  sw_job_cancel (&self->building);
  while (self->extras != NULL && (child = gtk_widget_get_first_child (GTK_WIDGET (self->extras))))
    sw_editor_drop (SW_EDITOR (child));
  drop_editors_within (self, GTK_BOX (self));
  g_ptr_array_set_size (self->common, 0);

  self->is_built = TRUE;
  self->schema = schema;
  self->n_built = 0;
  self->extras = NULL;
  self->more = NULL;
  gtk_widget_add_css_class (GTK_WIDGET (self), is_root (self) ? "groups" : "rows");
  sw_editor_set_problem_box (editor, add_box (GTK_BOX (self), "problems"));
  self->column = (Column){ add_box (GTK_BOX (self), is_root (self) ? "groups" : "rows") };

  if (schema != NULL)
    {
      build_fields (self);
      return;
    }

  if (get_family (self) != NULL)
    add_whole (self, &self->column, SW_TYPE_VARIANT_ROW);
  if (sw_editor_get_node (editor) != NULL)
    place (self, &self->column, sw_editor_add (editor, SW_TYPE_TEXT_ROW, NULL, NULL), NULL);
}

/* Whether @member needs a row of its own: an unknown key, a remark or another version's field. */
static gboolean
is_extra (SwObjectEditor *self, const SwJsonNode *member)
{
  const SwRules *rules = sw_editor_get_rules (SW_EDITOR (self));
  const SwField *field = member ? sw_schema_find_field (self->schema, rules, member->key) : NULL;

  if (member == NULL || (field == NULL && self->schema->partial) ||
      (get_family (self) && g_strcmp0 (member->key, get_family (self)->tag) == 0))
    return FALSE;

  return field == NULL || !sw_rules_has (rules, field->versions);
}

static SwEditor *
add_extra (SwObjectEditor *self, const char *key)
{
  const SwRules *rules = sw_editor_get_rules (SW_EDITOR (self));
  const SwField *field = sw_schema_find_field (self->schema, rules, key);
  SwEditor *row = sw_editor_add (SW_EDITOR (self), SW_TYPE_TEXT_ROW, NULL, key);

  if (field != NULL && field->label != NULL)
    sw_field_row_set_title (SW_FIELD_ROW (row), _ (field->label));
  if (sw_schema_is_comment_key (key))
    sw_field_row_set_help (SW_FIELD_ROW (row), _ ("A remark, which the game passes over"));

  return row;
}

static void
update_extras (SwObjectEditor *self, const SwJsonNode *object)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  GtkWidget *next;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->extras)); row; row = next)
    {
      const char *key = sw_editor_get_step (SW_EDITOR (row));

      next = gtk_widget_get_next_sibling (row);
      if (is_extra (self, sw_json_node_get_member (object, key)))
        g_hash_table_add (keys, (gpointer) key);
      else
        sw_editor_drop (SW_EDITOR (row));
    }

  for (const SwJsonNode *member = object ? object->first : NULL; member; member = member->next)
    if (is_extra (self, member) && g_hash_table_add (keys, (gpointer) member->key))
      gtk_box_append (self->extras, GTK_WIDGET (add_extra (self, member->key)));

  gtk_widget_set_visible (GTK_WIDGET (self->extras), g_hash_table_size (keys) > 0);
}

/* So that nothing which changes the game is out of sight without a hint. */
static void
update_more_summary (SwObjectEditor *self, const SwJsonNode *object)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  for (const SwField *const *field = self->schema->fields; *field != NULL; field++)
    if (is_rare (self, *field) && !((*field)->flags & (SW_FIELD_REQUIRED | SW_FIELD_GENERATED)) &&
        !sw_field_is_default (*field, sw_field_lookup (*field, object)))
      g_string_append_printf (labels, labels->len > 0 ? " · %s" : "%s", _ ((*field)->label));

  sw_ui_set_optional_text (self->more_summary,
                           gtk_toggle_button_get_active (self->more) ? NULL : labels->str);
}

static void
hide_moot_fields (SwObjectEditor *self, const SwJsonNode *object)
{
  const SwFormStyle *style = sw_form_view_get_style (sw_editor_get_form (SW_EDITOR (self)));

  for (guint i = 0; style->is_moot != NULL && i < self->editors->len; i++)
    {
      SwEditor *editor = self->editors->pdata[i];
      const SwField *field = sw_editor_get_field (editor);

      if (sw_editor_get_step (editor) != NULL)
        gtk_widget_set_visible (GTK_WIDGET (editor), sw_field_lookup (field, object) != NULL ||
                                                         !style->is_moot (field, object));
    }
}

static const SwSchema *
resolve (SwObjectEditor *self, const SwJsonNode *node)
{
  const SwSchema *schema = sw_editor_get_field (SW_EDITOR (self))->schema;

  if (sw_json_node_is (node, SW_JSON_OBJECT))
    return sw_schema_resolve (schema, sw_editor_get_rules (SW_EDITOR (self)), node);

  return (node == NULL || node->kind == SW_JSON_NULL) && get_family (self) == NULL ? schema : NULL;
}

static void
sw_object_editor_update (SwEditor *editor, const SwJsonNode *node)
{
  SwObjectEditor *self = SW_OBJECT_EDITOR (editor);
  const SwSchema *schema = resolve (self, node);

  if (!self->is_built || schema != self->schema)
    rebuild (self, schema);
  hide_moot_fields (self, node);
  if (self->extras != NULL)
    update_extras (self, node);
  if (self->more != NULL)
    update_more_summary (self, node);
}

static void
sw_object_editor_open (SwEditor *editor, const char *step)
{
  SwObjectEditor *self = SW_OBJECT_EDITOR (editor);
  const SwField *field;

  if (self->schema == NULL || step == NULL)
    return;

  build_common (self, G_MAXUINT);
  field = sw_schema_find_field (self->schema, sw_editor_get_rules (editor), step);
  if (self->more != NULL && field != NULL && is_rare (self, field))
    gtk_toggle_button_set_active (self->more, TRUE);
}

static void
sw_object_editor_dispose (GObject *object)
{
  SwObjectEditor *self = SW_OBJECT_EDITOR (object);

  sw_job_cancel (&self->building);
  g_clear_pointer (&self->common, g_ptr_array_unref);
  g_clear_pointer (&self->editors, g_ptr_array_unref);

  G_OBJECT_CLASS (sw_object_editor_parent_class)->dispose (object);
}

static void
sw_object_editor_class_init (SwObjectEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_object_editor_dispose;
  SW_EDITOR_CLASS (klass)->update = sw_object_editor_update;
  SW_EDITOR_CLASS (klass)->open = sw_object_editor_open;
}

static void
sw_object_editor_init (SwObjectEditor *self)
{
  self->common = g_ptr_array_new ();
  self->editors = g_ptr_array_new ();
}
