#include "config.h"

#include "races/sw-form-table.h"

#include "core/sw-text.h"
#include "dmz/races/sw-form-measures.h"
#include "widgets/sw-bulk-dialog.h"
#include "widgets/sw-table.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum
{
  COLUMN_FORM,
  COLUMN_RACE,
  FIRST_MEASURE_COLUMN,
} Column;

struct _SwFormTable
{
  SwPage parent_instance;

  GtkEditable *search;
  GtkButton *edit;
  SwTable *table;

  SwContent *content;
  GArray *parts;   /* of SwRacePart; a row is an index here */
  GPtrArray *keys; /* one for each */
};

G_DEFINE_FINAL_TYPE (SwFormTable, sw_form_table, SW_TYPE_PAGE)

static const SwRacePart *
get_form (SwFormTable *self, guint row)
{
  return &g_array_index (self->parts, SwRacePart, row);
}

static const char *
get_key (guint row, gpointer self)
{
  return SW_FORM_TABLE (self)->keys->pdata[row];
}

static char *
dup_cell (guint row, guint column, double *number, gpointer user_data)
{
  SwFormTable *self = user_data;
  const SwRacePart *form = get_form (self, row);

  if (column == COLUMN_FORM)
    return sw_race_part_dup_name (form, self->content->catalog, self->content->language);
  if (column == COLUMN_RACE)
    return sw_race_part_dup_owner_name (form, self->content->catalog, self->content->language);

  *number = sw_form_measure_get (column - FIRST_MEASURE_COLUMN, form);

  return isnan (*number) ? NULL : sw_text_from_amount (*number);
}

static gboolean
is_found (SwFormTable *self, guint row, const char *query)
{
  g_autofree char *name = dup_cell (row, COLUMN_FORM, NULL, self);
  g_autofree char *race = dup_cell (row, COLUMN_RACE, NULL, self);
  g_autofree char *all = g_strjoin (" ", name, race, get_form (self, row)->group->name, NULL);
  g_autofree char *folded = sw_text_fold (all);

  return sw_text_matches (folded, query);
}

static void
update_button (SwFormTable *self)
{
  g_autoptr (GArray) selection = sw_table_dup_selection (self->table);
  g_autoptr (GArray) rows = sw_table_dup_rows (self->table);
  g_autofree char *label =
      selection->len > 0
          ? g_strdup_printf (
                ngettext ("Change %u Selected Form…", "Change %u Selected Forms…", selection->len),
                selection->len)
          : g_strdup_printf (ngettext ("Change %u Form…", "Change All %u Forms…", rows->len),
                             rows->len);

  gtk_button_set_label (self->edit, label);
  gtk_widget_set_visible (GTK_WIDGET (self->edit), rows->len > 0);
}

static void
refilter (SwFormTable *self)
{
  g_autofree char *query = sw_text_fold (gtk_editable_get_text (self->search));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; self->parts != NULL && i < self->parts->len; i++)
    if (get_form (self, i)->form != NULL && (*query == '\0' || is_found (self, i, query)))
      g_array_append_val (rows, i);

  sw_table_set_rows (self->table, rows);
  gtk_widget_set_visible (GTK_WIDGET (self->table), rows->len > 0);
  update_button (self);
}

static void
edit_numbers (SwFormTable *self)
{
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));
  SwBulkDialog *dialog = sw_bulk_dialog_new (GTK_WIDGET (self), workspace);
  g_autoptr (GArray) selection = NULL;
  g_autoptr (GArray) rows = NULL;

  sw_workspace_refresh (workspace);
  selection = sw_table_dup_selection (self->table);
  rows = selection->len > 0 ? g_array_ref (selection) : sw_table_dup_rows (self->table);

  for (SwFormMeasure measure = 0; measure < SW_N_FORM_MEASURES; measure++)
    {
      g_autoptr (GArray) cells = sw_bulk_new ();

      for (guint i = 0; i < rows->len; i++)
        sw_form_measure_collect (measure, self->content->story,
                                 get_form (self, g_array_index (rows, guint, i)), cells);
      sw_bulk_dialog_offer (dialog, sw_form_measure_get_label (measure), cells);
    }

  gtk_window_present (GTK_WINDOW (dialog));
}

static void
open_form (SwFormTable *self, guint row)
{
  g_autofree char *path = sw_race_part_dup_path (get_form (self, row));
  g_autofree char *pointer = sw_race_part_dup_pointer (get_form (self, row));

  sw_ui_show_file (GTK_WIDGET (self), path, pointer);
}

static void
sw_form_table_update (SwPage *page, const SwContent *content)
{
  SwFormTable *self = SW_FORM_TABLE (page);
  g_autoptr (SwContent) old_content = self->content;
  g_autoptr (GArray) old_parts = self->parts;
  g_autoptr (GPtrArray) old_keys = self->keys;

  self->content = sw_content_ref (content);
  self->parts = sw_race_parts_list_all (content->settings);
  self->keys = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < self->parts->len; i++)
    g_ptr_array_add (self->keys, sw_race_part_dup_key (get_form (self, i)));
  refilter (self);
}

static void
sw_form_table_find (SwPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (SW_FORM_TABLE (page)->search));
}

static void
sw_form_table_dispose (GObject *object)
{
  SwFormTable *self = SW_FORM_TABLE (object);

  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_FORM_TABLE);

  G_OBJECT_CLASS (sw_form_table_parent_class)->dispose (object);
  g_clear_pointer (&self->content, sw_content_unref);
  g_clear_pointer (&self->parts, g_array_unref);
  g_clear_pointer (&self->keys, g_ptr_array_unref);
}

static void
sw_form_table_class_init (SwFormTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_form_table_dispose;
  SW_PAGE_CLASS (klass)->update = sw_form_table_update;
  SW_PAGE_CLASS (klass)->find = sw_form_table_find;

  g_type_ensure (SW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("races/sw-form-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwFormTable, search);
  gtk_widget_class_bind_template_child (widget_class, SwFormTable, edit);
  gtk_widget_class_bind_template_child (widget_class, SwFormTable, table);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, edit_numbers);
  gtk_widget_class_bind_template_callback (widget_class, open_form);
  gtk_widget_class_bind_template_callback (widget_class, update_button);
}

static void
sw_form_table_init (SwFormTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  sw_table_set_source (self->table, dup_cell, self);
  sw_table_set_key_func (self->table, get_key);
  sw_table_add_column (self->table, _ ("Form"), SW_COLUMN_WIDE_TEXT);
  sw_table_add_column (self->table, _ ("Race"), SW_COLUMN_TEXT);
  for (SwFormMeasure measure = 0; measure < SW_N_FORM_MEASURES; measure++)
    sw_table_add_column (self->table, sw_form_measure_get_label (measure), SW_COLUMN_NUMBER);
}
