#include "form/sw-editors-private.h"

#include "dmz/config/sw-shipped.h"
#include "format/sw-json-write.h"
#include "widgets/sw-list.h"
#include "widgets/sw-problem-row.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

typedef struct
{
  SwFormView *form; /* of the root only */
  SwEditor *parent;
  GPtrArray *children;

  const SwField *field;
  gboolean is_member;
  char *step;
  const SwJsonNode *node;

  GtkBox *problem_box;
  GPtrArray *shown_problems;
  GPtrArray *new_problems;
} SwEditorPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwEditor, sw_editor, GTK_TYPE_BOX)

static SwEditorPrivate *
get_private (SwEditor *self)
{
  return sw_editor_get_instance_private (self);
}

static gboolean
sw_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
sw_editor_dispose (GObject *object)
{
  SwEditorPrivate *priv = get_private (SW_EDITOR (object));

  sw_editor_detach (SW_EDITOR (object));
  while (priv->children->len > 0)
    sw_editor_detach (priv->children->pdata[priv->children->len - 1]);

  G_OBJECT_CLASS (sw_editor_parent_class)->dispose (object);
}

static void
sw_editor_finalize (GObject *object)
{
  SwEditorPrivate *priv = get_private (SW_EDITOR (object));

  g_ptr_array_unref (priv->children);
  g_ptr_array_unref (priv->shown_problems);
  g_ptr_array_unref (priv->new_problems);
  g_free (priv->step);

  G_OBJECT_CLASS (sw_editor_parent_class)->finalize (object);
}

static void
sw_editor_class_init (SwEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = sw_editor_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = sw_editor_grab_focus;
}

static void
sw_editor_init (SwEditor *self)
{
  SwEditorPrivate *priv = get_private (self);

  priv->children = g_ptr_array_new ();
  priv->shown_problems = sw_problem_list_new ();
  priv->new_problems = sw_problem_list_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

static SwEditor *
make_editor (GType type, const SwEditorPrivate *place, const char *step)
{
  SwEditor *self = g_object_new (type, NULL);
  SwEditorPrivate *priv = get_private (self);

  priv->form = place->form;
  priv->parent = place->parent;
  priv->field = place->field;
  priv->is_member = place->is_member;
  priv->step = g_strdup (step);
  if (priv->parent != NULL)
    g_ptr_array_add (get_private (priv->parent)->children, self);
  if (SW_EDITOR_GET_CLASS (self)->build != NULL)
    SW_EDITOR_GET_CLASS (self)->build (self);

  return self;
}

SwEditor *
sw_editor_new_root (GType type, SwFormView *form, const SwField *field)
{
  return make_editor (type, &(SwEditorPrivate){ .form = form, .field = field }, NULL);
}

SwEditor *
sw_editor_add (SwEditor *self, GType type, const SwField *field, const char *step)
{
  return make_editor (type, &(SwEditorPrivate){ .parent = self, .field = field }, step);
}

SwEditor *
sw_editor_add_member (SwEditor *self, GType type, const SwField *field)
{
  return make_editor (type, &(SwEditorPrivate){ .parent = self, .field = field, .is_member = TRUE },
                      field->key);
}

GType
sw_editor_choose_type (const SwField *field)
{
  switch (field->shape)
    {
    case SW_SHAPE_ITEM:
      return SW_TYPE_ITEM_ROW;
    case SW_SHAPE_POSITION:
      return SW_TYPE_POSITION_ROW;
    case SW_SHAPE_COLOR:
      return SW_TYPE_COLOR_ROW;
    case SW_SHAPE_ANY:
      return SW_TYPE_TEXT_ROW;
    default:
      break;
    }

  switch (field->type)
    {
    case SW_FIELD_ID:
      return SW_TYPE_ID_ROW;
    case SW_FIELD_BOOL:
      return SW_TYPE_SWITCH_ROW;
    case SW_FIELD_CHOICES:
      return SW_TYPE_FLAGS_ROW;
    case SW_FIELD_OBJECT:
      return SW_TYPE_OBJECT_GROUP;
    case SW_FIELD_LIST:
    case SW_FIELD_MAP:
      return SW_TYPE_COLLECTION;
    default:
      return field->choices != NULL ? SW_TYPE_CHOICE_ROW : SW_TYPE_TEXT_ROW;
    }
}

void
sw_editor_detach (SwEditor *self)
{
  SwEditorPrivate *priv = get_private (self);

  if (priv->parent != NULL)
    g_ptr_array_remove (get_private (priv->parent)->children, self);
  priv->parent = NULL;
  priv->form = NULL;
}

void
sw_editor_drop (SwEditor *self)
{
  sw_editor_detach (self);
  gtk_widget_unparent (GTK_WIDGET (self));
}

SwFormView *
sw_editor_get_form (SwEditor *self)
{
  while (get_private (self)->parent != NULL)
    self = get_private (self)->parent;

  return get_private (self)->form;
}

SwEditor *
sw_editor_get_parent (SwEditor *self)
{
  return get_private (self)->parent;
}

SwWorkspace *
sw_editor_get_workspace (SwEditor *self)
{
  return sw_form_view_get_workspace (sw_editor_get_form (self));
}

const SwContent *
sw_editor_get_content (SwEditor *self)
{
  return sw_workspace_get_content (sw_editor_get_workspace (self));
}

const SwRules *
sw_editor_get_rules (SwEditor *self)
{
  return sw_workspace_get_rules (sw_editor_get_workspace (self));
}

const SwField *
sw_editor_get_field (SwEditor *self)
{
  return get_private (self)->field;
}

const SwJsonNode *
sw_editor_get_node (SwEditor *self)
{
  return get_private (self)->node;
}

const char *
sw_editor_get_step (SwEditor *self)
{
  return get_private (self)->step;
}

void
sw_editor_set_step (SwEditor *self, const char *step)
{
  SwEditorPrivate *priv = get_private (self);

  if (g_strcmp0 (priv->step, step) == 0)
    return;

  g_free (priv->step);
  priv->step = g_strdup (step);
}

char *
sw_editor_dup_pointer (SwEditor *self)
{
  SwEditorPrivate *priv = get_private (self);
  g_autofree char *above = NULL;

  if (priv->parent == NULL)
    return g_strdup (sw_form_view_get_pointer (priv->form));

  above = sw_editor_dup_pointer (priv->parent);

  return priv->step != NULL ? sw_json_pointer_join (above, priv->step) : g_steal_pointer (&above);
}

char *
sw_editor_dup_title (SwEditor *self)
{
  SwEditorPrivate *priv = get_private (self);
  const SwField *above = priv->parent != NULL ? sw_editor_get_field (priv->parent) : NULL;
  const char *label = priv->field && priv->field->label ? _ (priv->field->label) : NULL;

  if (priv->step == NULL)
    return g_strdup (priv->field == NULL ? _ ("As Written") : label != NULL ? label : "");

  if (above != NULL && above->type == SW_FIELD_MAP && above->id_kind != SW_ID_NONE)
    return sw_content_describe_id (sw_editor_get_content (self), above->id_kind, priv->step);
  if (above != NULL && above->type == SW_FIELD_LIST)
    return g_strdup_printf ("%s %d", label != NULL ? label : _ ("Entry"),
                            (int) g_ascii_strtoll (priv->step, NULL, 10) + 1);

  return g_strdup (label != NULL && priv->is_member ? label : priv->step);
}

char *
sw_editor_dup_source (SwEditor *self)
{
  const SwDocument *document = sw_form_view_get_document (sw_editor_get_form (self));
  const SwJsonNode *node = sw_editor_get_node (self);
  const SwJsonNode *root = node;

  if (node == NULL)
    return NULL;

  /* One of the game's own entries is in no file. */
  while (root->parent != NULL)
    root = root->parent;
  if (node->kind == SW_JSON_NULL || root != sw_document_lookup (document, ""))
    return sw_json_node_dup_strict (node);

  return sw_json_dup_source (document->json, node);
}

static const SwJsonNode *
find_value (SwEditor *self, const SwJsonNode *above)
{
  SwEditorPrivate *priv = get_private (self);
  const SwJsonNode *node;

  if (priv->step == NULL)
    return above;
  if (!priv->is_member && sw_json_node_is (above, SW_JSON_ARRAY))
    return sw_json_node_get_child (above, (guint) g_ascii_strtoull (priv->step, NULL, 10));
  if (!priv->is_member)
    return sw_json_node_get_member (above, priv->step);

  node = sw_field_lookup (priv->field, above);
  sw_editor_set_step (self, node != NULL ? node->key : priv->field->key);

  return node != NULL ? node : sw_config_get_shipped (priv->field);
}

void
sw_editor_update (SwEditor *self, const SwJsonNode *node)
{
  SwEditorPrivate *priv = get_private (self);

  priv->node = node;
  if (SW_EDITOR_GET_CLASS (self)->update != NULL)
    SW_EDITOR_GET_CLASS (self)->update (self, node);
  for (guint i = 0; i < priv->children->len; i++)
    sw_editor_update (priv->children->pdata[i], find_value (priv->children->pdata[i], node));
}

void
sw_editor_reset (SwEditor *self)
{
  SwEditorPrivate *priv = get_private (self);

  if (SW_EDITOR_GET_CLASS (self)->reset != NULL)
    SW_EDITOR_GET_CLASS (self)->reset (self);
  for (guint i = 0; i < priv->children->len; i++)
    sw_editor_reset (priv->children->pdata[i]);

  if (priv->problem_box != NULL)
    sw_editor_show_problems (self);
}

void
sw_editor_open (SwEditor *self, const char *step)
{
  if (SW_EDITOR_GET_CLASS (self)->open == NULL)
    return;

  SW_EDITOR_GET_CLASS (self)->open (self, step);
  sw_editor_update (self, sw_editor_get_node (self));
}

/* Looks through the children that only share their parent's value. */
static SwEditor *
find_child (SwEditor *self, const char *step, gboolean may_open)
{
  SwEditorPrivate *priv = get_private (self);

  if (may_open)
    sw_editor_open (self, step);

  for (guint i = 0; i < priv->children->len; i++)
    {
      SwEditor *child = priv->children->pdata[i];

      if (sw_editor_get_step (child) == NULL)
        child = find_child (child, step, may_open);
      if (child != NULL && g_str_equal (sw_editor_get_step (child), step))
        return child;
    }

  return NULL;
}

SwEditor *
sw_editor_find (SwEditor *self, const char *pointer, gboolean may_open)
{
  g_autoptr (GString) step = NULL;
  SwEditor *child;
  gsize length;

  if (*pointer != '/')
    {
      if (may_open)
        sw_editor_open (self, NULL);
      return self;
    }

  length = strcspn (pointer + 1, "/");
  step = g_string_new_len (pointer + 1, (gssize) length);
  g_string_replace (step, "~1", "/", 0);
  g_string_replace (step, "~0", "~", 0);
  child = find_child (self, step->str, may_open);

  return child != NULL ? sw_editor_find (child, pointer + 1 + length, may_open) : self;
}

void
sw_editor_set_problem_box (SwEditor *self, GtkBox *box)
{
  get_private (self)->problem_box = box;
  g_ptr_array_set_size (get_private (self)->shown_problems, 0);
  gtk_widget_add_css_class (GTK_WIDGET (box), "problems");
  gtk_widget_set_visible (GTK_WIDGET (box), FALSE);
}

void
sw_editor_add_problem (SwEditor *self, SwProblem *problem)
{
  g_ptr_array_add (get_private (self)->new_problems, sw_problem_ref (problem));
}

static GtkWidget *
make_problem_row (gpointer self, gconstpointer data)
{
  return sw_problem_row_new (sw_editor_get_workspace (self), SW_PROBLEM_ROW_INLINE);
}

static void
show_own_problems (SwEditor *self)
{
  SwEditorPrivate *priv = get_private (self);
  GPtrArray *problems = priv->new_problems;

  if (priv->problem_box == NULL)
    {
      sw_editor_set_problem_box (self, GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0)));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (priv->problem_box));
    }

  sw_list_begin (priv->problem_box, self);
  for (guint i = 0; i < problems->len; i++)
    {
      g_autofree char *key = sw_problem_row_dup_key (problems->pdata[i]);

      sw_problem_row_set_problem (
          sw_list_put (priv->problem_box, key, NULL, make_problem_row, NULL), problems->pdata[i]);
    }
  gtk_widget_set_visible (GTK_WIDGET (priv->problem_box), sw_list_end (priv->problem_box) > 0);

  priv->new_problems = priv->shown_problems;
  priv->shown_problems = problems;
}

void
sw_editor_show_problems (SwEditor *self)
{
  SwEditorPrivate *priv = get_private (self);

  if (!sw_problem_lists_look_alike (priv->shown_problems, priv->new_problems))
    show_own_problems (self);
  g_ptr_array_set_size (priv->new_problems, 0);

  for (guint i = 0; i < priv->children->len; i++)
    sw_editor_show_problems (priv->children->pdata[i]);
}
