#include "form/sw-form-view.h"

#include "form/sw-editors-private.h"

#define REVEAL_MARGIN 48

struct _SwFormView
{
  AdwBin parent_instance;

  SwWorkspace *workspace;
  const SwFormStyle *style;

  char *path;
  char *pointer;
  SwField field; /* describes the root as if it were a member */
  SwDocument *document;

  SwEditor *root;
  const SwRules *rules; /* that the root was built for */
  gboolean is_refreshing;

  GtkWidget *revealed; /* weak */
  guint frames_to_wait;
};

G_DEFINE_FINAL_TYPE (SwFormView, sw_form_view, ADW_TYPE_BIN)

static void
drop_root (SwFormView *self)
{
  if (self->root != NULL)
    sw_editor_detach (g_steal_pointer (&self->root));
  adw_bin_set_child (ADW_BIN (self), NULL);
}

static void
show_problems (SwFormView *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  gsize length = strlen (self->pointer);
  SwProblem *const *problems;
  guint n_problems;

  /* Older problems may point at what has moved since; the marks stay until newer ones arrive. */
  if (sw_snapshot_lookup (content->snapshot, self->path) !=
      sw_server_get_document (sw_workspace_get_server (self->workspace), self->path))
    return;

  problems = sw_content_get_problems (content, self->path, &n_problems);
  for (guint i = 0; i < n_problems; i++)
    {
      const char *pointer = problems[i]->pointer != NULL ? problems[i]->pointer : "";

      if (sw_json_pointer_is_within (pointer, self->pointer))
        sw_editor_add_problem (sw_editor_find (self->root, pointer + length, FALSE), problems[i]);
    }

  sw_editor_show_problems (self->root);
}

static void
refresh_if_shown (SwFormView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sw_form_view_refresh (self);
}

static gboolean
scroll_to_revealed (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SwFormView *self = SW_FORM_VIEW (widget);
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  /* What has just been built gets its size in the coming frame. */
  if (--self->frames_to_wait > 0)
    return G_SOURCE_CONTINUE;

  if (self->revealed != NULL && viewport != NULL &&
      gtk_widget_compute_bounds (self->revealed, viewport, &bounds))
    {
      GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
      double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;

      /* This ends any glide, which would otherwise go on to its own target. */
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
      gtk_adjustment_clamp_page (adjustment, top - REVEAL_MARGIN,
                                 top + bounds.size.height + REVEAL_MARGIN);
      gtk_widget_add_css_class (self->revealed, "revealed");
    }

  return G_SOURCE_REMOVE;
}

/* A viewport glides to the focus, which for a row that has no place yet is the top of its list. */
static void
focus_in_place (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  gboolean follows = viewport != NULL && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (viewport));

  if (follows)
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), FALSE);
  gtk_widget_grab_focus (widget);
  if (follows)
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
}

static void
forget_revealed (SwFormView *self)
{
  if (self->revealed != NULL)
    gtk_widget_remove_css_class (self->revealed, "revealed");
  g_clear_weak_pointer (&self->revealed);
}

static void
sw_form_view_map (GtkWidget *widget)
{
  sw_form_view_refresh (SW_FORM_VIEW (widget));

  GTK_WIDGET_CLASS (sw_form_view_parent_class)->map (widget);
}

static void
sw_form_view_unmap (GtkWidget *widget)
{
  forget_revealed (SW_FORM_VIEW (widget));

  GTK_WIDGET_CLASS (sw_form_view_parent_class)->unmap (widget);
}

static void
sw_form_view_dispose (GObject *object)
{
  SwFormView *self = SW_FORM_VIEW (object);

  forget_revealed (self);
  drop_root (self);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->pointer, g_free);
  g_clear_pointer (&self->document, sw_document_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_form_view_parent_class)->dispose (object);
}

static void
sw_form_view_class_init (SwFormViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_form_view_dispose;
  GTK_WIDGET_CLASS (klass)->map = sw_form_view_map;
  GTK_WIDGET_CLASS (klass)->unmap = sw_form_view_unmap;
}

static void
sw_form_view_init (SwFormView *self)
{
  self->field.type = SW_FIELD_OBJECT;
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
}

GtkWidget *
sw_form_view_new (SwWorkspace *workspace, const SwFormStyle *style)
{
  static const SwFormStyle plain_style;
  SwFormView *self = g_object_new (SW_TYPE_FORM_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->style = style != NULL ? style : &plain_style;
  g_signal_connect_object (sw_workspace_get_server (workspace), "changed",
                           G_CALLBACK (refresh_if_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "content-changed", G_CALLBACK (refresh_if_shown), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
sw_form_view_show (SwFormView *self, const char *path, const char *pointer, const SwSchema *schema)
{
  g_autofree char *old_path = NULL;
  g_autofree char *old_pointer = NULL;

  g_return_if_fail (SW_IS_FORM_VIEW (self));

  if (schema == self->field.schema && g_strcmp0 (path, self->path) == 0 &&
      g_strcmp0 (pointer, self->pointer) == 0)
    return;

  /* Rows are slow to make, so another file of the same kind keeps them. */
  self->is_refreshing = TRUE;
  forget_revealed (self);
  if (schema != self->field.schema)
    drop_root (self);
  else if (self->root != NULL)
    sw_editor_reset (self->root);
  self->is_refreshing = FALSE;

  old_path = g_steal_pointer (&self->path);
  old_pointer = g_steal_pointer (&self->pointer);
  self->path = g_strdup (path);
  self->pointer = g_strdup (pointer);
  self->field.schema = schema;
  refresh_if_shown (self);
}

void
sw_form_view_refresh (SwFormView *self)
{
  g_autoptr (SwDocument) previous = NULL;
  const SwDocument *document;

  if (self->path == NULL || self->is_refreshing)
    return;

  document = sw_server_get_document (sw_workspace_get_server (self->workspace), self->path);
  previous = g_steal_pointer (&self->document);
  self->document = document != NULL ? sw_document_ref (document) : NULL;
  if (document == NULL)
    self->document =
        sw_settings_dup_stand_in (sw_workspace_get_content (self->workspace)->settings, self->path);
  self->is_refreshing = TRUE;

  if (self->root == NULL || self->rules != sw_workspace_get_rules (self->workspace))
    {
      const SwField *list = self->field.schema->list;

      drop_root (self);
      self->rules = sw_workspace_get_rules (self->workspace);
      self->root = list != NULL ? sw_editor_new_root (SW_TYPE_COLLECTION, self, list)
                                : sw_editor_new_root (SW_TYPE_OBJECT_EDITOR, self, &self->field);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->root));
    }

  sw_editor_update (self->root, sw_document_lookup (self->document, self->pointer));
  show_problems (self);
  self->is_refreshing = FALSE;
}

gboolean
sw_form_view_reveal (SwFormView *self, const char *pointer)
{
  SwEditor *editor;

  g_return_val_if_fail (SW_IS_FORM_VIEW (self), FALSE);

  sw_form_view_refresh (self);
  if (self->root == NULL || !sw_json_pointer_is_within (pointer, self->pointer))
    return FALSE;

  self->is_refreshing = TRUE;
  editor = sw_editor_find (self->root, pointer + strlen (self->pointer), TRUE);
  self->is_refreshing = FALSE;
  sw_form_view_refresh (self);
  if (editor == self->root)
    return FALSE;

  forget_revealed (self);
  g_set_weak_pointer (&self->revealed, GTK_WIDGET (editor));
  focus_in_place (GTK_WIDGET (editor));
  if (self->frames_to_wait == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_revealed, NULL, NULL);
  self->frames_to_wait = 2;

  return TRUE;
}

/* An entry's type has just been chosen, so its row is passed over. */
static GtkWidget *
find_first_field (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_should_layout (widget) || SW_IS_VARIANT_ROW (widget))
    return NULL;
  if (SW_IS_FIELD_ROW (widget))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_first_field (child);

  return found;
}

void
sw_form_view_enter (SwFormView *self, const char *pointer)
{
  GtkWidget *field = sw_form_view_reveal (self, pointer) ? self->revealed : GTK_WIDGET (self->root);

  field = field != NULL ? find_first_field (field) : NULL;
  if (field != NULL)
    focus_in_place (field);
}

char *
sw_form_view_dup_focus_pointer (SwFormView *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *editor = focus != NULL ? gtk_widget_get_ancestor (focus, SW_TYPE_EDITOR) : NULL;

  if (editor == NULL || sw_editor_get_form (SW_EDITOR (editor)) != self)
    return NULL;

  return sw_editor_dup_pointer (SW_EDITOR (editor));
}

SwWorkspace *
sw_form_view_get_workspace (SwFormView *self)
{
  return self->workspace;
}

const SwFormStyle *
sw_form_view_get_style (SwFormView *self)
{
  return self->style;
}

const char *
sw_form_view_get_path (SwFormView *self)
{
  return self->path;
}

const char *
sw_form_view_get_pointer (SwFormView *self)
{
  return self->pointer;
}

const SwDocument *
sw_form_view_get_document (SwFormView *self)
{
  return self->document;
}

gboolean
sw_form_view_is_refreshing (SwFormView *self)
{
  return self->is_refreshing;
}

GType
sw_form_view_find_plugin (SwFormView *self,
                          SwPluginRole role,
                          const SwSchema *family,
                          const SwSchema *schema,
                          const char *key)
{
  for (const SwFormPlugin *each = self->style->plugins; each != NULL && each->schema; each++)
    if (each->role == role && (each->schema == schema || each->schema == family) &&
        (each->variant == NULL || g_strcmp0 (each->variant, schema->name) == 0) &&
        g_strcmp0 (each->key, key) == 0)
      return each->get_type ();

  return G_TYPE_INVALID;
}
