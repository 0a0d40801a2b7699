#include "config.h"

#include "tycoon/sw-animal-table.h"

#include "tycoon/game/sw-zoo-revenue.h"
#include "widgets/sw-bulk-dialog.h"
#include "widgets/sw-table.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

/* Names take the room that the figures leave. */
#define LEAST_NAME_WIDTH 90

typedef enum
{
  COLUMN_NAME,
  COLUMN_RARITY,
  COLUMN_ODDS,
  COLUMN_ITEMS,
  COLUMN_SPACE,
  COLUMN_REVENUE_PER_SPACE,
  N_COLUMNS
} Column;

struct _SwAnimalTable
{
  SwPage parent_instance;

  GtkButton *edit;
  SwTable *table;

  SwZooRules *rules;
};

G_DEFINE_FINAL_TYPE (SwAnimalTable, sw_animal_table, SW_TYPE_PAGE)

static const SwTycoonEntry *
get_animal (SwAnimalTable *self, guint row)
{
  return g_ptr_array_index (sw_tycoon_get_kind (self->rules->zoo, SW_TYCOON_ANIMAL), row);
}

static const char *
get_key (guint row, gpointer self)
{
  return get_animal (self, row)->id;
}

static char *
dup_cell (guint row, guint column, double *number, gpointer user_data)
{
  SwAnimalTable *self = user_data;
  const SwTycoonEntry *animal = get_animal (self, row);
  SwAnimalFigures figures = sw_zoo_rules_figure_animal (self->rules, animal);
  const double numbers[N_COLUMNS] = {
    [COLUMN_NAME] = NAN,
    [COLUMN_RARITY] = figures.rarity->revenue_multiplier,
    [COLUMN_ODDS] = figures.chance * 100,
    [COLUMN_ITEMS] = figures.expected_items,
    [COLUMN_SPACE] = sw_tycoon_entry_get_number (animal, "spaceCost"),
    [COLUMN_REVENUE_PER_SPACE] = figures.revenue_per_space * 3600,
  };

  *number = numbers[column];
  if (column == COLUMN_NAME)
    return sw_tycoon_entry_dup_title (animal);
  if (column == COLUMN_RARITY)
    return g_strdup (_ (figures.rarity->label));
  if (column == COLUMN_ODDS)
    return g_strdup_printf (_ ("%.3g%%"), *number);

  if (!isfinite (*number))
    return g_strdup ("∞");

  return sw_text_from_amount (fabs (*number) < 1 ? *number : round (*number));
}

static void
update_button (SwAnimalTable *self)
{
  g_autoptr (GArray) selection = sw_table_dup_selection (self->table);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Change %u Animal…", "Change %u Animals…", selection->len), selection->len);

  gtk_button_set_label (self->edit, selection->len > 0 ? label : _ ("Change All…"));
}

static void
edit_numbers (SwAnimalTable *self)
{
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));
  SwBulkDialog *dialog = sw_bulk_dialog_new (GTK_WIDGET (self), workspace);
  g_autoptr (GArray) selection = NULL;
  g_autoptr (GArray) rows = NULL;

  sw_workspace_refresh (workspace);
  selection = sw_table_dup_selection (self->table);
  rows = selection->len > 0 ? g_array_ref (selection) : sw_table_dup_rows (self->table);

  for (guint i = 0; sw_tycoon_get_bulk_field (i) != NULL; i++)
    {
      const SwField *field = sw_tycoon_get_bulk_field (i);
      g_autoptr (GArray) cells = sw_bulk_new ();

      for (guint j = 0; j < rows->len; j++)
        sw_tycoon_collect_number (get_animal (self, g_array_index (rows, guint, j)), field, cells);
      sw_bulk_dialog_offer (dialog, _ (field->label), cells);
    }

  gtk_window_present (GTK_WINDOW (dialog));
}

static void
open_animal (SwAnimalTable *self, guint row)
{
  g_autofree char *id = g_strdup (get_animal (self, row)->id);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-subject", "(ss)", "tycoon", id);
}

static void
sw_animal_table_update (SwPage *page, const SwContent *content)
{
  SwAnimalTable *self = SW_ANIMAL_TABLE (page);
  g_autoptr (SwZooRules) old = self->rules;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));

  self->rules = sw_zoo_rules_ref (content->zoo_rules);
  for (guint i = 0; i < sw_tycoon_get_kind (self->rules->zoo, SW_TYCOON_ANIMAL)->len; i++)
    g_array_append_val (rows, i);

  sw_table_set_rows (self->table, rows);
  gtk_widget_set_sensitive (GTK_WIDGET (self->edit), rows->len > 0);
  update_button (self);
}

static void
sw_animal_table_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_ANIMAL_TABLE);

  G_OBJECT_CLASS (sw_animal_table_parent_class)->dispose (object);
  g_clear_pointer (&SW_ANIMAL_TABLE (object)->rules, sw_zoo_rules_unref);
}

static void
sw_animal_table_class_init (SwAnimalTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_animal_table_dispose;
  SW_PAGE_CLASS (klass)->update = sw_animal_table_update;

  g_type_ensure (SW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("tycoon/sw-animal-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwAnimalTable, edit);
  gtk_widget_class_bind_template_child (widget_class, SwAnimalTable, table);
  gtk_widget_class_bind_template_callback (widget_class, edit_numbers);
  gtk_widget_class_bind_template_callback (widget_class, open_animal);
  gtk_widget_class_bind_template_callback (widget_class, update_button);
}

static void
sw_animal_table_init (SwAnimalTable *self)
{
  static const char *const headings[N_COLUMNS] = { N_ ("Animal"), N_ ("Rarity"),
                                                   N_ ("Odds"),   N_ ("Items"),
                                                   N_ ("Space"),  N_ ("Money per Space") };
  GtkColumnViewColumn *names;

  gtk_widget_init_template (GTK_WIDGET (self));

  sw_table_set_source (self->table, dup_cell, self);
  sw_table_set_key_func (self->table, get_key);
  names = sw_table_add_column (self->table, _ (headings[COLUMN_NAME]), SW_COLUMN_TEXT);
  gtk_column_view_column_set_expand (names, TRUE);
  gtk_column_view_column_set_fixed_width (names, LEAST_NAME_WIDTH);
  for (Column column = COLUMN_NAME + 1; column < N_COLUMNS; column++)
    sw_table_add_column (self->table, _ (headings[column]), SW_COLUMN_NUMBER);
}
