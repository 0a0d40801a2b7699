#include "config.h"

#include "tycoon/sw-entry-list.h"

#include "widgets/sw-focus.h"
#include "widgets/sw-id-icon.h"
#include "widgets/sw-row-keys.h"
#include "widgets/sw-string-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define ICON_SIZE 22

/* An entry; without one a page that cannot be read; without either a group's heading. */
typedef struct
{
  const SwTycoonEntry *entry;
  const SwPageFile *page;
  SwTycoonGroup group;
  guint count;
  gboolean is_open;
  guint n_problems;
  SwSeverity severity;
  char *title;
  SwEntryMatch match;
  SwEntryMatch best_in_group;
} Row;

struct _SwEntryList
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkMenuButton *new_button;
  GtkWidget *no_matches;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkStringList *keys; /* all that each row shows, so that only changed ones are made again */

  SwContent *content;
  GArray *rows;
  gboolean is_closed[SW_N_ZOO_GROUPS];
  GtkImage *arrows[SW_N_ZOO_GROUPS]; /* turned in place, so that the heading keeps the focus */
  char *path;
  char *id;
  gboolean is_setting;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SwEntryList, sw_entry_list, GTK_TYPE_BOX)

static void
clear_row (gpointer data)
{
  g_free (((Row *) data)->title);
}

static const Row *
get_row (SwEntryList *self, guint position)
{
  return position < self->rows->len ? &g_array_index (self->rows, Row, position) : NULL;
}

static void
add_group (SwEntryList *self, SwTycoonGroup group, const char *query)
{
  const GPtrArray *entries = sw_tycoon_get_entries (self->content->zoo);
  Row heading = { .group = group, .is_open = *query != '\0' || !self->is_closed[group] };
  guint position = self->rows->len;

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
      Row row = { entry, entry->page, group };
      g_autofree char *title = sw_tycoon_get_group (self->content->zoo, entry) == group
                                   ? sw_tycoon_entry_dup_title (entry)
                                   : NULL;

      if (title != NULL)
        row.match = *query != '\0' ? sw_tycoon_entry_match (entry, query) : SW_ENTRY_MATCH_WORDS;
      if (row.match == SW_ENTRY_MATCH_NONE)
        continue;

      heading.match = MAX (heading.match, row.match);
      heading.count++;
      row.n_problems = sw_content_count_entry_problems (self->content, entry, &row.severity);
      heading.n_problems += row.n_problems;
      heading.severity = MAX (heading.severity, row.severity);
      if (heading.is_open)
        {
          row.title = g_steal_pointer (&title);
          g_array_append_val (self->rows, row);
        }
    }

  if (heading.count == 0)
    return;

  heading.title = g_strdup (sw_tycoon_group_get_label (group));
  g_array_insert_val (self->rows, position, heading);
  for (guint i = position; i < self->rows->len; i++)
    g_array_index (self->rows, Row, i).best_in_group = heading.match;
}

/* The sort is stable, so a heading stays above its best entry. */
static int
compare_matches (gconstpointer a, gconstpointer b)
{
  const Row *one = a;
  const Row *other = b;

  if (one->best_in_group != other->best_in_group)
    return (int) other->best_in_group - (int) one->best_in_group;

  return one->group != other->group ? (int) one->group - (int) other->group
                                    : (int) other->match - (int) one->match;
}

static void
list_rows (SwEntryList *self)
{
  const GPtrArray *pages = sw_tycoon_get_pages (self->content->zoo);
  g_autofree char *query = g_strstrip (sw_text_fold (gtk_editable_get_text (self->search)));

  g_array_set_size (self->rows, 0);
  for (guint i = 0; i < pages->len; i++)
    {
      const SwPageFile *page = g_ptr_array_index (pages, i);

      if (page->type == NULL)
        g_array_append_vals (self->rows,
                             &(Row){ .page = page,
                                     .n_problems = 1,
                                     .severity = SW_SEVERITY_ERROR,
                                     .title = g_filename_display_name (page->document->name) },
                             1);
    }

  for (SwTycoonGroup group = 0; group < SW_N_ZOO_GROUPS; group++)
    add_group (self, group, query);
  if (*query != '\0')
    g_array_sort (self->rows, compare_matches);
}

static char *
dup_key (const Row *row)
{
  return g_strdup_printf (
      "%s %s %s %s %u %u %d", row->page != NULL ? row->page->document->path : "", row->title,
      row->entry != NULL ? row->entry->id : "", sw_tycoon_entry_get_text (row->entry, "icon"),
      row->count, row->n_problems, row->severity);
}

static gboolean
is_current (SwEntryList *self, const Row *row)
{
  return row->page != NULL && g_strcmp0 (row->page->document->path, self->path) == 0 &&
         g_strcmp0 (row->entry != NULL ? row->entry->id : NULL, self->id) == 0;
}

static void
turn_arrow (SwEntryList *self, const Row *row)
{
  if (row->page == NULL && self->arrows[row->group] != NULL)
    gtk_image_set_from_icon_name (self->arrows[row->group],
                                  row->is_open ? "pan-down-symbolic" : "pan-end-symbolic");
}

static void
refresh (SwEntryList *self)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  const char *current = NULL;

  if (self->content == NULL)
    return;

  self->is_setting = TRUE;
  list_rows (self);
  for (guint i = 0; i < self->rows->len; i++)
    {
      g_ptr_array_add (keys, dup_key (get_row (self, i)));
      if (current == NULL && is_current (self, get_row (self, i)))
        current = keys->pdata[i];
    }
  gtk_single_selection_set_selected (self->selection,
                                     sw_string_list_update (self->keys, keys, current));
  for (guint i = 0; i < self->rows->len; i++)
    turn_arrow (self, get_row (self, i));
  gtk_widget_set_visible (self->no_matches, self->rows->len == 0);
  self->is_setting = FALSE;
}

static void
toggle (SwEntryList *self, guint position)
{
  const Row *row = get_row (self, position);

  if (row == NULL || row->page != NULL)
    return;

  self->is_closed[row->group] = row->is_open;
  refresh (self);
}

static void
on_activated (SwEntryList *self, guint position)
{
  const Row *row = get_row (self, position);

  if (row == NULL || row->page == NULL)
    {
      toggle (self, position);
      return;
    }

  gtk_single_selection_set_selected (self->selection, position);
  sw_focus_enter_main (self->list);
}

static void
choose_first_match (SwEntryList *self)
{
  guint position = 0;

  while (position < self->rows->len && get_row (self, position)->page == NULL)
    position++;
  if (position == self->rows->len)
    return;

  gtk_single_selection_set_selected (self->selection, position);
  sw_row_keys_enter (self->list);
}

static void
on_heading_clicked (GtkListItem *item)
{
  toggle (
      SW_ENTRY_LIST (gtk_widget_get_ancestor (gtk_list_item_get_child (item), SW_TYPE_ENTRY_LIST)),
      gtk_list_item_get_position (item));
}

static void
on_selected (SwEntryList *self)
{
  const Row *row = get_row (self, gtk_single_selection_get_selected (self->selection));

  if (self->is_setting || row == NULL)
    return;

  /* A heading gives the selection back. GTK 4.8's arrows cannot pass a row that refuses it. */
  if (row->page == NULL)
    refresh (self);
  else
    g_signal_emit (self, chosen_signal, 0, row->page->document->path,
                   row->entry != NULL ? row->entry->id : NULL);
}

static GtkWidget *
make_icon (SwEntryList *self, const Row *row)
{
  GtkWidget *icon;

  if (row->page == NULL)
    {
      icon = gtk_image_new ();
      g_set_object (&self->arrows[row->group], GTK_IMAGE (icon));
      turn_arrow (self, row);
      return icon;
    }
  if (row->entry == NULL)
    return gtk_image_new_from_icon_name ("text-x-generic-symbolic");

  icon = sw_id_icon_new (ICON_SIZE);
  gtk_widget_set_margin_start (icon, 12);
  sw_id_icon_set_id (SW_ID_ICON (icon), self->content, SW_ID_ENTRY, row->entry->id);

  return icon;
}

static void
bind_row (SwEntryList *self, GtkListItem *item)
{
  const Row *row = get_row (self, gtk_list_item_get_position (item));
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, "css-classes",
                              (const char *[]){ "story-row", NULL }, NULL);
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "label", row->title, "xalign", 0.0, "hexpand", TRUE,
                    "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
  g_autofree char *count = sw_text_from_amount (row->count);

  gtk_box_append (box, make_icon (self, row));
  gtk_box_append (box, title);
  if (row->n_problems > 0)
    {
      gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "pixel-size", 14, NULL));
      sw_ui_show_severity (GTK_IMAGE (gtk_widget_get_last_child (GTK_WIDGET (box))), row->severity);
    }

  if (row->page == NULL)
    {
      GtkGesture *click = gtk_gesture_click_new ();

      gtk_widget_add_css_class (title, "heading");
      gtk_box_append (
          box, g_object_new (GTK_TYPE_LABEL, "label", count, "css-classes",
                             (const char *[]){ "dim-label", "caption", "numeric", NULL }, NULL));
      g_signal_connect_object (click, "released", G_CALLBACK (on_heading_clicked), item,
                               G_CONNECT_SWAPPED);
      gtk_widget_add_controller (GTK_WIDGET (box), GTK_EVENT_CONTROLLER (click));
    }

  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
sw_entry_list_finalize (GObject *object)
{
  SwEntryList *self = SW_ENTRY_LIST (object);

  g_clear_pointer (&self->content, sw_content_unref);
  for (SwTycoonGroup group = 0; group < SW_N_ZOO_GROUPS; group++)
    g_clear_object (&self->arrows[group]);
  g_array_unref (self->rows);
  g_free (self->path);
  g_free (self->id);

  G_OBJECT_CLASS (sw_entry_list_parent_class)->finalize (object);
}

static void
sw_entry_list_class_init (SwEntryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_entry_list_finalize;

  chosen_signal = g_signal_new ("chosen", SW_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("tycoon/sw-entry-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwEntryList, search);
  gtk_widget_class_bind_template_child (widget_class, SwEntryList, new_button);
  gtk_widget_class_bind_template_child (widget_class, SwEntryList, no_matches);
  gtk_widget_class_bind_template_child (widget_class, SwEntryList, list);
  gtk_widget_class_bind_template_child (widget_class, SwEntryList, selection);
  gtk_widget_class_bind_template_child (widget_class, SwEntryList, keys);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, choose_first_match);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
sw_entry_list_init (SwEntryList *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, clear_row);
  for (SwTycoonGroup group = SW_TYCOON_GROUP_ANIMALS + 1; group < SW_N_ZOO_GROUPS; group++)
    self->is_closed[group] = TRUE;

  gtk_widget_init_template (GTK_WIDGET (self));
  sw_row_keys_add_shortcut (self->list, "Delete", "zoo.delete");
  sw_row_keys_add_shortcut (self->list, "<Control>d", "zoo.duplicate");
}

void
sw_entry_list_update (SwEntryList *self, const SwContent *content)
{
  g_autoptr (SwContent) old = self->content;

  self->content = sw_content_ref (content);
  refresh (self);
}

void
sw_entry_list_select (SwEntryList *self, const char *path, const char *id)
{
  const SwTycoonEntry *entry = id != NULL ? sw_tycoon_find_entry (self->content->zoo, id) : NULL;
  g_autofree char *old_path = self->path;
  g_autofree char *old_id = self->id;
  guint selected;

  self->path = g_strdup (path);
  self->id = g_strdup (id);
  sw_ui_set_css_class (self->list, "first-region", path != NULL);
  if (g_strcmp0 (old_path, self->path) == 0 && g_strcmp0 (old_id, self->id) == 0)
    return;

  if (entry != NULL)
    self->is_closed[sw_tycoon_get_group (self->content->zoo, entry)] = FALSE;
  refresh (self);

  selected = gtk_single_selection_get_selected (self->selection);
  if (selected != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", selected);
  if (selected != GTK_INVALID_LIST_POSITION && sw_focus_is_within (self->list))
    sw_row_keys_enter (self->list);
}

void
sw_entry_list_set_new_menu (SwEntryList *self, GMenuModel *menu)
{
  gtk_menu_button_set_menu_model (self->new_button, menu);
}

void
sw_entry_list_focus_search (SwEntryList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
