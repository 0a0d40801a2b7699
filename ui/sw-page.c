#include "sw-page.h"

#include "widgets/sw-focus.h"

typedef struct
{
  SwWorkspace *workspace;
  gboolean is_current;
  SwJob *hiding;
} SwPagePrivate;

enum
{
  PROP_WORKSPACE = 1,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SwPage, sw_page, ADW_TYPE_BIN)

static void
catch_up (SwPage *self)
{
  SwPagePrivate *priv = sw_page_get_instance_private (self);

  if (priv->is_current)
    return;

  priv->is_current = TRUE;
  if (SW_PAGE_GET_CLASS (self)->update != NULL)
    SW_PAGE_GET_CLASS (self)->update (self, sw_workspace_get_content (priv->workspace));
}

static void
on_content_changed (SwPage *self)
{
  SwPagePrivate *priv = sw_page_get_instance_private (self);

  priv->is_current = FALSE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    catch_up (self);
}

/* The place asked for may have been made a moment ago, so the page must not lag behind. */
static void
prepare_to_jump (SwPage *self)
{
  sw_workspace_refresh (sw_page_get_workspace (self));
  catch_up (self);
}

static void
sw_page_map (GtkWidget *widget)
{
  SwPagePrivate *priv = sw_page_get_instance_private (SW_PAGE (widget));

  catch_up (SW_PAGE (widget));
  sw_job_cancel (&priv->hiding);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (widget)), TRUE);

  GTK_WIDGET_CLASS (sw_page_parent_class)->map (widget);
}

/* GTK styles what is behind in a stack too, again at each change of page and for each dialog. It
 * passes over only what is hidden. */
static void
hide_content (gpointer self)
{
  if (!sw_focus_is_within (self))
    gtk_widget_set_visible (adw_bin_get_child (self), FALSE);
}

/* The focus has to leave first: GTK 4.8 leaks a widget if it is asked twice to take it away. */
static void
sw_page_unmap (GtkWidget *widget)
{
  SwPagePrivate *priv = sw_page_get_instance_private (SW_PAGE (widget));

  GTK_WIDGET_CLASS (sw_page_parent_class)->unmap (widget);
  sw_job_put_off (&priv->hiding, 0, hide_content, widget);
}

static void
sw_page_dispose (GObject *object)
{
  SwPagePrivate *priv = sw_page_get_instance_private (SW_PAGE (object));

  G_OBJECT_CLASS (sw_page_parent_class)->dispose (object);
  sw_job_cancel (&priv->hiding);
}

static void
sw_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwPagePrivate *priv = sw_page_get_instance_private (SW_PAGE (object));

  priv->workspace = g_value_dup_object (value);
  g_signal_connect_object (priv->workspace, "content-changed", G_CALLBACK (on_content_changed),
                           object, G_CONNECT_SWAPPED);
}

static void
sw_page_finalize (GObject *object)
{
  SwPagePrivate *priv = sw_page_get_instance_private (SW_PAGE (object));

  g_clear_object (&priv->workspace);

  G_OBJECT_CLASS (sw_page_parent_class)->finalize (object);
}

static void
sw_page_class_init (SwPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sw_page_set_property;
  object_class->dispose = sw_page_dispose;
  object_class->finalize = sw_page_finalize;
  GTK_WIDGET_CLASS (klass)->map = sw_page_map;
  GTK_WIDGET_CLASS (klass)->unmap = sw_page_unmap;

  g_object_class_install_property (
      object_class, PROP_WORKSPACE,
      g_param_spec_object ("workspace", NULL, NULL, SW_TYPE_WORKSPACE,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
sw_page_init (SwPage *self)
{
}

SwWorkspace *
sw_page_get_workspace (SwPage *self)
{
  SwPagePrivate *priv = sw_page_get_instance_private (self);

  g_return_val_if_fail (SW_IS_PAGE (self), NULL);

  return priv->workspace;
}

void
sw_page_show_file (SwPage *self, const char *path, const char *pointer)
{
  g_return_if_fail (SW_IS_PAGE (self));

  prepare_to_jump (self);
  if (SW_PAGE_GET_CLASS (self)->show_file != NULL)
    SW_PAGE_GET_CLASS (self)->show_file (self, path, pointer);
}

void
sw_page_show_subject (SwPage *self, const char *subject)
{
  g_return_if_fail (SW_IS_PAGE (self));

  prepare_to_jump (self);
  if (SW_PAGE_GET_CLASS (self)->show_subject != NULL)
    SW_PAGE_GET_CLASS (self)->show_subject (self, subject);
}

void
sw_page_find (SwPage *self)
{
  g_return_if_fail (SW_IS_PAGE (self));

  if (SW_PAGE_GET_CLASS (self)->find != NULL)
    SW_PAGE_GET_CLASS (self)->find (self);
}
