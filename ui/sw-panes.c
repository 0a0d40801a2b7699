#include "sw-panes.h"

#include "sw-install.h"

#define KEY "pane-positions"

static void
free_name (gpointer name, GClosure *closure)
{
  g_free (name);
}

static void
store (GtkPaned *paned, const char *name)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  g_autoptr (GVariantIter) iter = NULL;
  GVariantBuilder positions = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{si}"));
  const char *other;
  int position;

  g_settings_get (settings, KEY, "a{si}", &iter);
  while (g_variant_iter_next (iter, "{&si}", &other, &position))
    if (!g_str_equal (other, name))
      g_variant_builder_add (&positions, "{si}", other, position);

  g_variant_builder_add (&positions, "{si}", name, gtk_paned_get_position (paned));
  g_settings_set_value (settings, KEY, g_variant_builder_end (&positions));
}

/* One that was never moved keeps following the window's size, or a later release's default. */
static void
on_moved (GtkPaned *paned, GParamSpec *pspec, const char *name)
{
  gboolean is_set = FALSE;

  g_object_get (paned, "position-set", &is_set, NULL);
  if (!is_set || !gtk_widget_get_mapped (GTK_WIDGET (paned)))
    return;

  g_signal_connect_data (paned, "unmap", G_CALLBACK (store), g_strdup (name), free_name,
                         G_CONNECT_DEFAULT);
  g_signal_handlers_disconnect_by_func (paned, on_moved, (gpointer) name);
}

static void
visit (GtkWidget *widget, const char *page, GVariant *positions, guint *n_found)
{
  if (GTK_IS_PANED (widget))
    {
      char *name = g_strdup_printf ("%s-%u", page, ++*n_found);
      int position;

      if (g_variant_lookup (positions, name, "i", &position))
        gtk_paned_set_position (GTK_PANED (widget), position);
      g_signal_connect_data (widget, "notify::position", G_CALLBACK (on_moved), name, free_name,
                             G_CONNECT_DEFAULT);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    visit (child, page, positions, n_found);
}

void
sw_panes_remember (GtkWidget *page, const char *name)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  g_autoptr (GVariant) positions = g_settings_get_value (settings, KEY);

  visit (page, name, positions, &(guint){ 0 });
}
