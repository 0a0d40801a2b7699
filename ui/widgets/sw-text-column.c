#include "widgets/sw-text-column.h"

#include "widgets/sw-ui.h"

struct _SwTextColumn
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SwTextColumn, sw_text_column, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
sw_text_column_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A hidden child measures nothing. */
static void
sw_text_column_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;

  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;
      int wanted;

      gtk_widget_measure (child, orientation, is_height ? for_size : -1, &least, &wanted, NULL,
                          NULL);
      *minimum = is_height ? *minimum + least : MAX (*minimum, least);
      *natural = is_height ? *natural + least : MAX (*natural, wanted);
    }
}

static void
sw_text_column_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation place = { .width = width };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &place.height, NULL, NULL,
                            NULL);
        gtk_widget_size_allocate (child, &place, -1);
        place.y += place.height;
      }
}

static void
sw_text_column_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (sw_text_column_parent_class)->dispose (object);
}

static void
sw_text_column_class_init (SwTextColumnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_text_column_dispose;
  widget_class->get_request_mode = sw_text_column_get_request_mode;
  widget_class->measure = sw_text_column_measure;
  widget_class->size_allocate = sw_text_column_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sw_text_column_init (SwTextColumn *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sw_text_column_new (const char *title, const char *detail)
{
  GtkWidget *self = g_object_new (SW_TYPE_TEXT_COLUMN, NULL);

  gtk_widget_set_parent (sw_ui_label_new (title, NULL), self);
  if (detail != NULL && *detail != '\0')
    gtk_widget_set_parent (sw_ui_label_new (detail, "caption dim-label"), self);

  return self;
}
