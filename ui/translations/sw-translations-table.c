#include "config.h"

#include "dmz/config/sw-world.h"
#include "dmz/story/sw-describe.h"
#include "translations/sw-language-names.h"
#include "translations/sw-translations-private.h"
#include "widgets/sw-string-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define SUBJECT_WIDTH 160
#define LANGUAGE_WIDTH 220

/* In the drop-down's order. */
typedef enum
{
  SHOW_OWN,
  SHOW_MISSING,
  SHOW_ALL,
} Filter;

char *
sw_translations_table_dup_id (const SwText *text)
{
  g_autofree char *pointer = sw_json_node_dup_pointer (text->node);

  return text->document != NULL ? g_strconcat (text->document->path, "#", pointer, NULL)
                                : g_strdup (text->node->text);
}

char *
sw_translations_table_describe (SwTranslationsPage *self, const SwText *text)
{
  const SwStory *story = self->translations->story;
  const SwStorySources *sources = sw_story_get_sources (story);
  g_autofree char *title = NULL;

  if (text->file != NULL)
    title = sw_describe_file (story, text->file);
  else if (text->document != NULL)
    title = sw_describe_node (story, &sw_wish_schema, text->node->parent);
  else
    title = sw_race_part_dup_name (&text->named, sources->catalog, sources->language);

  return g_strconcat (title, " · ", _ (text->field->label), NULL);
}

static void
fill_translation (SwTranslationsPage *self,
                  GtkLabel *label,
                  const SwText *text,
                  const SwTranslation *language)
{
  const char *written = sw_translations_lookup (self->translations, text, language);
  gboolean is_missing = sw_translations_is_missing (text, language);
  const char *stand_in = text->kind == SW_TEXT_PLAIN ? _ ("Plain text") : _ ("From the mod");

  gtk_label_set_text (label, is_missing ? _ ("Missing") : written != NULL ? written : stand_in);
  sw_ui_set_css_class (GTK_WIDGET (label), "warning", is_missing);
  sw_ui_set_css_class (GTK_WIDGET (label), "dim-label", !is_missing && written == NULL);
}

static void
fill_cell (gpointer item, gpointer factory, gpointer user_data)
{
  SwTranslationsPage *self = user_data;
  const char *id = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const SwText *text = g_hash_table_lookup (self->texts, id);
  guint column = GPOINTER_TO_UINT (g_object_get_data (factory, "column"));
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  g_autofree char *description = NULL;

  if (text == NULL || column > self->translations->languages->len)
    return;

  if (column > 0)
    {
      fill_translation (self, label, text, self->translations->languages->pdata[column - 1]);
      return;
    }

  description = sw_translations_table_describe (self, text);
  gtk_label_set_text (label, description);
}

/* Setting a tooltip for each cell would cost a round trip to the display. */
static gboolean
show_whole_text (GtkLabel *label, int x, int y, gboolean is_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));

  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
on_setup (SwTranslationsPage *self, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "has-tooltip", TRUE, NULL);

  g_signal_connect (label, "query-tooltip", G_CALLBACK (show_whole_text), NULL);
  gtk_list_item_set_child (item, label);
}

static void
on_bind (SwTranslationsPage *self, GtkListItem *item, GtkListItemFactory *factory)
{
  g_hash_table_insert (self->cells, item, factory);
  fill_cell (item, factory, self);
}

static void
on_unbind (SwTranslationsPage *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, item);
}

void
sw_translations_table_update_cells (SwTranslationsPage *self)
{
  g_hash_table_foreach (self->cells, fill_cell, self);
}

static void
add_column (SwTranslationsPage *self, guint index)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (_ ("Text"), factory);

  g_object_set_data (G_OBJECT (factory), "column", GUINT_TO_POINTER (index));
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_object_set (column, "expand", TRUE, "resizable", TRUE, "fixed-width",
                index == 0 ? SUBJECT_WIDTH : LANGUAGE_WIDTH, NULL);
  gtk_column_view_append_column (self->table, column);
}

void
sw_translations_table_update_columns (SwTranslationsPage *self)
{
  GListModel *columns = gtk_column_view_get_columns (self->table);
  const GPtrArray *languages = self->translations->languages;

  while (g_list_model_get_n_items (columns) <= languages->len)
    add_column (self, g_list_model_get_n_items (columns));

  for (guint i = 1; i < g_list_model_get_n_items (columns); i++)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, i);
      const SwTranslation *language = i <= languages->len ? languages->pdata[i - 1] : NULL;
      g_autofree char *title = NULL;

      gtk_column_view_column_set_visible (column, language != NULL);
      if (language == NULL)
        continue;

      title = g_strdup_printf (ngettext ("%s · %u missing", "%s · %u missing", language->n_missing),
                               sw_language_names_lookup (language->code), language->n_missing);
      gtk_column_view_column_set_title (
          column, language->n_missing > 0 ? title : sw_language_names_lookup (language->code));
    }
}

static gboolean
is_found (SwTranslationsPage *self, const SwText *text, const char *query)
{
  g_autofree char *description = sw_translations_table_describe (self, text);
  g_autoptr (GString) all = g_string_new (text->node->text);
  g_autofree char *folded = NULL;

  g_string_append_printf (all, " %s", description);
  for (guint i = 0; i < self->translations->languages->len; i++)
    {
      const char *written = sw_translations_lookup (self->translations, text,
                                                    self->translations->languages->pdata[i]);

      g_string_append_printf (all, " %s", written != NULL ? written : "");
    }
  folded = sw_text_fold (all->str);

  return sw_text_matches (folded, query);
}

static gboolean
passes (SwTranslationsPage *self, const SwText *text, Filter filter)
{
  for (guint i = 0; filter == SHOW_MISSING && i < self->translations->languages->len; i++)
    if (sw_translations_is_missing (text, self->translations->languages->pdata[i]))
      return TRUE;

  return filter == SHOW_ALL || (filter == SHOW_OWN && text->kind != SW_TEXT_MOD_KEY);
}

static void
explain_emptiness (SwTranslationsPage *self, Filter filter, const char *query)
{
  if (query[0] != '\0')
    g_object_set (self->empty, "icon-name", "edit-find-symbolic", "title", _ ("No Matching Texts"),
                  "description", NULL, NULL);
  else if (filter == SHOW_MISSING)
    g_object_set (self->empty, "icon-name", "sw-ok-symbolic", "title", _ ("Nothing Is Missing"),
                  "description", _ ("Each of your translatable texts is there in every language."),
                  NULL);
  else
    g_object_set (self->empty, "icon-name", "sw-translations-symbolic", "title",
                  _ ("No Texts of Your Own Yet"), "description",
                  _ ("The titles and descriptions of the quests you write appear here. The mod "
                     "translates its own quests."),
                  NULL);
}

void
sw_translations_table_update_rows (SwTranslationsPage *self)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *query = sw_text_fold (gtk_editable_get_text (self->search));
  Filter filter = gtk_drop_down_get_selected (self->filter);
  guint selected = gtk_single_selection_get_selected (self->selection);
  g_autofree char *selected_id = g_strdup (gtk_string_list_get_string (self->rows, selected));

  for (guint i = 0; i < self->translations->texts->len; i++)
    {
      const SwText *text = self->translations->texts->pdata[i];

      if (passes (self, text, filter) && (query[0] == '\0' || is_found (self, text, query)))
        g_ptr_array_add (ids, sw_translations_table_dup_id (text));
    }

  selected = sw_string_list_update (self->rows, ids, selected_id);
  if (selected != GTK_INVALID_LIST_POSITION)
    gtk_single_selection_set_selected (self->selection, selected);

  explain_emptiness (self, filter, query);
  if (gtk_stack_get_visible_child (self->stack) != GTK_WIDGET (self->source_box))
    gtk_stack_set_visible_child (self->stack,
                                 ids->len > 0 ? gtk_widget_get_last_child (GTK_WIDGET (self->stack))
                                              : GTK_WIDGET (self->empty));
}
