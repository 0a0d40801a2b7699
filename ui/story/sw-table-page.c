#include "config.h"

#include "story/sw-table-page.h"

#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-measures.h"
#include "dmz/story/sw-story-schema.h"
#include "widgets/sw-bulk-dialog.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-table.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum
{
  COLUMN_TITLE,
  COLUMN_SAGA,
  FIRST_MEASURE_COLUMN,
} Column;

struct _SwTablePage
{
  SwPage parent_instance;

  SwDropDown *sagas;
  GtkEditable *search;
  GtkButton *edit;
  AdwStatusPage *empty;
  SwTable *table;
  GtkColumnViewColumn *columns[SW_N_MEASURES];

  SwStory *story;
  SwJob *gathering;
  const char *saga_id; /* interned; NULL for all quests, and "" for those outside sagas */
};

G_DEFINE_FINAL_TYPE (SwTablePage, sw_table_page, SW_TYPE_PAGE)

static const SwQuest *
get_quest (SwTablePage *self, guint row)
{
  return g_ptr_array_index (sw_story_get_quests (self->story), row);
}

static const char *
get_key (guint row, gpointer self)
{
  return get_quest (self, row)->key;
}

static char *
dup_cell (guint row, guint column, double *number, gpointer user_data)
{
  SwTablePage *self = user_data;
  const SwQuest *quest = get_quest (self, row);

  if (column == COLUMN_TITLE)
    return sw_describe_quest (self->story, quest);

  *number = column == COLUMN_SAGA ? row : sw_measure_get (column - FIRST_MEASURE_COLUMN, quest);
  if (column == COLUMN_SAGA)
    return quest->saga != NULL ? sw_describe_saga (self->story, quest->saga)
                               : g_strdup (_ (sw_quest_types[quest->type].label));

  return isnan (*number) ? NULL : sw_text_from_amount (*number);
}

static gboolean
is_found (SwTablePage *self, const SwQuest *quest, const char *query)
{
  g_autofree char *title = NULL;
  g_autofree char *all = NULL;
  g_autofree char *folded = NULL;

  if (self->saga_id != NULL &&
      !g_str_equal (self->saga_id, quest->saga != NULL ? quest->saga->id : ""))
    return FALSE;
  if (*query == '\0')
    return TRUE;

  title = sw_describe_quest (self->story, quest);
  all = g_strjoin (" ", title, quest->key, NULL);
  folded = sw_text_fold (all);

  return sw_text_matches (folded, query);
}

/* With nothing selected, the button is for all that the filter leaves. */
static GArray *
dup_targets (SwTablePage *self, gboolean *is_selection)
{
  g_autoptr (GArray) selection = sw_table_dup_selection (self->table);

  *is_selection = selection->len > 0;

  return *is_selection ? g_steal_pointer (&selection) : sw_table_dup_rows (self->table);
}

static void
update_button (SwTablePage *self)
{
  gboolean is_selection = FALSE;
  g_autoptr (GArray) rows = dup_targets (self, &is_selection);
  g_autofree char *label = g_strdup_printf (
      is_selection ? ngettext ("Change %u Selected Quest…", "Change %u Selected Quests…", rows->len)
                   : ngettext ("Change %u Quest…", "Change All %u Quests…", rows->len),
      rows->len);

  gtk_button_set_label (self->edit, label);
  gtk_widget_set_visible (GTK_WIDGET (self->edit), rows->len > 0);
}

static void
refilter (SwTablePage *self)
{
  g_autofree char *query = sw_text_fold (gtk_editable_get_text (self->search));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  guint n_quests = self->story != NULL ? sw_story_get_quests (self->story)->len : 0;

  for (guint i = 0; i < n_quests; i++)
    if (is_found (self, get_quest (self, i), query))
      g_array_append_val (rows, i);

  sw_table_set_rows (self->table, rows);
  gtk_widget_set_visible (GTK_WIDGET (self->table), rows->len > 0);
  adw_status_page_set_title (self->empty,
                             n_quests > 0 ? _ ("No Quest Matches") : _ ("No Quests Yet"));
  update_button (self);
}

static void
choose_saga (SwTablePage *self, const char *id)
{
  self->saga_id = id;
  refilter (self);
}

static void
list_sagas (SwTablePage *self)
{
  const GPtrArray *sagas = sw_story_get_sagas (self->story);

  sw_drop_down_clear (self->sagas);
  sw_drop_down_add (self->sagas, _ ("All Quests"), NULL);
  for (guint i = 0; i < sagas->len; i++)
    {
      const SwSaga *saga = g_ptr_array_index (sagas, i);
      g_autofree char *name = sw_describe_saga (self->story, saga);

      sw_drop_down_add (self->sagas, name, g_intern_string (saga->id));
    }
  sw_drop_down_add (self->sagas, _ ("Side Quests"), g_intern_static_string (""));
  sw_drop_down_show (self->sagas, self->saga_id, self->saga_id);
}

/* The numbers of some quests, which for thousands take a moment to gather. */
typedef struct
{
  SwStory *story;
  GArray *rows;
  GArray *cells[SW_N_MEASURES];
} Numbers;

static void
free_numbers (gpointer data)
{
  Numbers *numbers = data;

  for (SwMeasure measure = 0; measure < SW_N_MEASURES; measure++)
    g_clear_pointer (&numbers->cells[measure], g_array_unref);
  g_array_unref (numbers->rows);
  sw_story_unref (numbers->story);
  g_free (numbers);
}

static gpointer
gather_numbers (gpointer input, GCancellable *cancellable, GError **error)
{
  Numbers *numbers = input;
  const GPtrArray *quests = sw_story_get_quests (numbers->story);

  for (SwMeasure measure = 0; measure < SW_N_MEASURES; measure++)
    {
      numbers->cells[measure] = sw_bulk_new ();
      for (guint i = 0; i < numbers->rows->len; i++)
        sw_measure_collect (measure, numbers->story,
                            quests->pdata[g_array_index (numbers->rows, guint, i)],
                            numbers->cells[measure]);
    }

  return numbers;
}

static void edit_numbers (SwTablePage *self);

static void
on_gathered (gpointer self, gpointer result, const GError *error)
{
  SwWorkspace *workspace = sw_page_get_workspace (self);
  const Numbers *numbers = result;
  SwBulkDialog *dialog;

  if (!gtk_widget_get_mapped (self))
    return;
  if (sw_workspace_refresh (workspace)->story != numbers->story)
    {
      edit_numbers (self);
      return;
    }

  dialog = sw_bulk_dialog_new (self, workspace);
  for (SwMeasure measure = 0; measure < SW_N_MEASURES; measure++)
    sw_bulk_dialog_offer (dialog, sw_measure_get_label (measure), numbers->cells[measure]);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
edit_numbers (SwTablePage *self)
{
  static const SwJobType type = { gather_numbers, free_numbers };
  Numbers *numbers = g_new0 (Numbers, 1);
  gboolean is_selection = FALSE;

  sw_workspace_refresh (sw_page_get_workspace (SW_PAGE (self)));
  numbers->story = sw_story_ref (self->story);
  numbers->rows = dup_targets (self, &is_selection);
  sw_job_start (&self->gathering, &type, numbers, on_gathered, self);
}

static void
open_quest (SwTablePage *self, guint row)
{
  sw_ui_show_file (GTK_WIDGET (self), get_quest (self, row)->document->path, NULL);
}

static void
sw_table_page_update (SwPage *page, const SwContent *content)
{
  SwTablePage *self = SW_TABLE_PAGE (page);
  g_autoptr (SwStory) old = self->story;
  guint n_quests = sw_story_get_quests (content->story)->len;

  self->story = sw_story_ref (content->story);
  list_sagas (self);
  refilter (self);

  for (SwMeasure measure = 0; measure < SW_N_MEASURES; measure++)
    {
      guint row = 0;

      while (row < n_quests && isnan (sw_measure_get (measure, get_quest (self, row))))
        row++;
      gtk_column_view_column_set_visible (self->columns[measure], row < n_quests);
    }
}

static void
sw_table_page_find (SwPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (SW_TABLE_PAGE (page)->search));
}

static void
sw_table_page_dispose (GObject *object)
{
  sw_job_cancel (&SW_TABLE_PAGE (object)->gathering);
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_TABLE_PAGE);

  G_OBJECT_CLASS (sw_table_page_parent_class)->dispose (object);
  g_clear_pointer (&SW_TABLE_PAGE (object)->story, sw_story_unref);
}

static void
sw_table_page_class_init (SwTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_table_page_dispose;
  SW_PAGE_CLASS (klass)->update = sw_table_page_update;
  SW_PAGE_CLASS (klass)->find = sw_table_page_find;

  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("story/sw-table-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwTablePage, sagas);
  gtk_widget_class_bind_template_child (widget_class, SwTablePage, search);
  gtk_widget_class_bind_template_child (widget_class, SwTablePage, edit);
  gtk_widget_class_bind_template_child (widget_class, SwTablePage, empty);
  gtk_widget_class_bind_template_child (widget_class, SwTablePage, table);
  gtk_widget_class_bind_template_callback (widget_class, choose_saga);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, edit_numbers);
  gtk_widget_class_bind_template_callback (widget_class, open_quest);
  gtk_widget_class_bind_template_callback (widget_class, update_button);
}

static void
sw_table_page_init (SwTablePage *self)
{
  static const char *const headings[SW_N_MEASURES] = {
    [SW_MEASURE_LEVEL] = N_ ("Level"), [SW_MEASURE_HEALTH] = N_ ("Health"),
    [SW_MEASURE_MELEE] = N_ ("Melee"), [SW_MEASURE_KI] = N_ ("Ki"),
    [SW_MEASURE_TP] = N_ ("TP"),       [SW_MEASURE_ATTRIBUTES] = N_ ("Attributes"),
    [SW_MEASURE_ITEMS] = N_ ("Items"),
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  sw_table_set_source (self->table, dup_cell, self);
  sw_table_set_key_func (self->table, get_key);
  sw_table_add_column (self->table, _ ("Quest"), SW_COLUMN_WIDE_TEXT);
  sw_table_add_column (self->table, _ ("Saga"), SW_COLUMN_TEXT);
  for (SwMeasure measure = 0; measure < SW_N_MEASURES; measure++)
    self->columns[measure] =
        sw_table_add_column (self->table, _ (headings[measure]), SW_COLUMN_NUMBER);
}
