#include "sw-page-row.h"

#include "widgets/sw-tooltip.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwPageRow
{
  GtkListBoxRow parent_instance;

  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *badge;

  const SwPageInfo *info;
};

G_DEFINE_FINAL_TYPE (SwPageRow, sw_page_row, GTK_TYPE_LIST_BOX_ROW)

/* A row that gets the focus changes the page, so Tab stops only at the page that is shown. */
static gboolean
sw_page_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  return (!is_tab || gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (widget))) &&
         GTK_WIDGET_CLASS (sw_page_row_parent_class)->focus (widget, direction);
}

static void
sw_page_row_class_init (SwPageRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sw_page_row_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("sw-page-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPageRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SwPageRow, title);
  gtk_widget_class_bind_template_child (widget_class, SwPageRow, badge);
}

static void
sw_page_row_init (SwPageRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_page_row_new (const SwPageInfo *info)
{
  SwPageRow *self = g_object_new (SW_TYPE_PAGE_ROW, NULL);

  self->info = info;
  gtk_image_set_from_icon_name (self->icon, info->icon_name);
  gtk_label_set_text (self->title, _ (info->title));

  return GTK_WIDGET (self);
}

const SwPageInfo *
sw_page_row_get_info (SwPageRow *self)
{
  return self->info;
}

static void
update_badge (SwPageRow *self, const SwContent *content)
{
  guint counts[SW_N_SEVERITIES] = { 0 };
  g_autofree char *text = NULL;
  g_autofree char *tooltip = NULL;
  guint total;

  for (guint i = 0; i < content->problems->len; i++)
    {
      const SwProblem *problem = g_ptr_array_index (content->problems, i);

      if (problem->file != NULL &&
          g_strcmp0 (sw_content_get_page (content, problem->file), self->info->name) == 0)
        counts[problem->severity]++;
    }

  total = counts[SW_SEVERITY_ERROR] + counts[SW_SEVERITY_WARNING];
  text = total > 99 ? g_strdup ("99+") : g_strdup_printf ("%u", total);
  tooltip = g_strdup_printf (ngettext ("%u problem", "%u problems", total), total);

  sw_ui_set_optional_text (self->badge, total > 0 ? text : NULL);
  sw_update_tooltip (GTK_WIDGET (self->badge), tooltip);
  sw_ui_set_css_class (GTK_WIDGET (self->badge), "error", counts[SW_SEVERITY_ERROR] > 0);
  sw_ui_set_css_class (GTK_WIDGET (self->badge), "warning", counts[SW_SEVERITY_ERROR] == 0);
}

void
sw_page_row_update (SwPageRow *self, const SwContent *content)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (self)) ||
                              sw_page_info_is_listed (self->info, content));
  update_badge (self, content);
}
