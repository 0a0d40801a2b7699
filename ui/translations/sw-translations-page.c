#include "config.h"

#include "translations/sw-language-names.h"
#include "translations/sw-translation-editor.h"
#include "translations/sw-translations-private.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SwTranslationsPage, sw_translations_page, SW_TYPE_PAGE)

const SwText *
sw_translations_page_get_selected (SwTranslationsPage *self)
{
  GtkStringObject *row = gtk_single_selection_get_selected_item (self->selection);

  return row != NULL ? g_hash_table_lookup (self->texts, gtk_string_object_get_string (row)) : NULL;
}

static void
show_selected (SwTranslationsPage *self)
{
  const SwText *text = sw_translations_page_get_selected (self);
  g_autofree char *heading = text != NULL ? sw_translations_table_describe (self, text) : NULL;

  if (text == NULL)
    return;

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->key, text->kind != SW_TEXT_PLAIN ? text->node->text
                                                             : _ ("The same for every player"));
  gtk_widget_set_visible (self->make_key, text->kind == SW_TEXT_PLAIN);

  for (guint i = 0; i < self->editors->len; i++)
    {
      sw_translation_editor_set_text (
          self->editors->pdata[i],
          sw_translations_lookup (self->translations, text,
                                  self->translations->languages->pdata[i]));
      gtk_widget_set_sensitive (self->editors->pdata[i], text->kind != SW_TEXT_PLAIN);
    }
}

static void
start_editing (SwTranslationsPage *self)
{
  const SwText *text = sw_translations_page_get_selected (self);
  guint first_missing = 0;

  for (guint i = self->editors->len; text != NULL && i-- > 0;)
    if (sw_translations_is_missing (text, self->translations->languages->pdata[i]))
      first_missing = i;

  gtk_widget_grab_focus (self->editors->pdata[first_missing]);
}

static void
on_edited (SwTranslationsPage *self, SwTranslationEditor *editor)
{
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));
  const SwText *text = sw_translations_page_get_selected (self);
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Translate"));
  g_autofree char *value = sw_translation_editor_dup_text (editor);
  g_autofree char *merge_key = NULL;
  g_autoptr (GError) error = NULL;
  guint index = 0;

  if (text == NULL || !g_ptr_array_find (self->editors, editor, &index))
    return;

  merge_key = g_strdup_printf ("translate %u %u", index,
                               gtk_single_selection_get_selected (self->selection));
  sw_change_set_merge_key (change, merge_key);
  sw_translations_set (change, text, self->translations->languages->pdata[index], value, &error);
  sw_ui_commit (GTK_WIDGET (self), workspace, change, error, NULL);
}

static void
select_next (SwTranslationsPage *self)
{
  guint next = gtk_single_selection_get_selected (self->selection) + 1;

  if (next >= g_list_model_get_n_items (G_LIST_MODEL (self->rows)))
    return;

  gtk_single_selection_set_selected (self->selection, next);
  gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->table)),
                              "list.scroll-to-item", "u", next);
}

static GtkWidget *
make_editor (gpointer self, gconstpointer code)
{
  GtkWidget *editor = sw_translation_editor_new (sw_language_names_lookup (code));

  g_signal_connect_swapped (editor, "edited", G_CALLBACK (on_edited), self);
  g_signal_connect_swapped (editor, "done", G_CALLBACK (select_next), self);

  return editor;
}

static void
update_languages (SwTranslationsPage *self)
{
  const GPtrArray *languages = self->translations->languages;

  g_ptr_array_set_size (self->editors, 0);
  sw_list_begin (self->editor_box, self);
  for (guint i = 0; i < languages->len; i++)
    {
      const char *code = ((SwTranslation *) languages->pdata[i])->code;

      g_ptr_array_add (self->editors,
                       sw_list_put (self->editor_box, code, NULL, make_editor, code));
    }
  sw_list_end (self->editor_box);
}

static void
update_bars (SwTranslationsPage *self, const SwContent *content)
{
  gboolean has_problems = FALSE;
  guint n_plain = self->translations->n_plain;
  g_autofree char *hint = g_strdup_printf (
      ngettext ("%u text is plain: every player sees it as it is written.",
                "%u texts are plain: every player sees them as they are written.", n_plain),
      n_plain);

  for (guint i = 0; i < self->translations->languages->len; i++)
    {
      guint n_problems;

      sw_content_get_problems (
          content, ((SwTranslation *) self->translations->languages->pdata[i])->path, &n_problems);
      has_problems |= n_problems > 0;
    }

  sw_problem_pane_update (self->problems, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), has_problems);
  gtk_label_set_text (self->plain_label, hint);
  gtk_widget_set_visible (self->plain_bar, n_plain > 0);
}

static void
refilter (SwTranslationsPage *self)
{
  if (self->translations != NULL)
    sw_translations_table_update_rows (self);
}

static void
sw_translations_page_update (SwPage *page, const SwContent *content)
{
  SwTranslationsPage *self = SW_TRANSLATIONS_PAGE (page);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean is_typing =
      focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->editor_box));
  g_autoptr (SwTranslations) old = NULL;
  guint n_before = g_hash_table_size (self->texts);

  /* Content that lags behind the keystrokes would take the newest ones away. */
  if (is_typing && content->snapshot != sw_server_get_snapshot (
                                            sw_workspace_get_server (sw_page_get_workspace (page))))
    return;

  old = self->translations;
  self->translations = sw_translations_new (content->story);
  g_hash_table_remove_all (self->texts);
  for (guint i = 0; i < self->translations->texts->len; i++)
    g_hash_table_insert (self->texts,
                         sw_translations_table_dup_id (self->translations->texts->pdata[i]),
                         self->translations->texts->pdata[i]);

  update_languages (self);
  update_bars (self, content);
  sw_translations_actions_update (self);
  sw_translations_table_update_columns (self);

  /* A row does not leave “Missing Only” while it is being filled in. */
  if (!is_typing || g_hash_table_size (self->texts) != n_before)
    sw_translations_table_update_rows (self);
  sw_translations_table_update_cells (self);
  show_selected (self);
}

static void
leave_source (SwTranslationsPage *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->empty));
  refilter (self);
}

static void
sw_translations_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  SwTranslationsPage *self = SW_TRANSLATIONS_PAGE (page);

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->source_box));
  sw_source_view_show (self->source, path);
  sw_source_view_reveal (self->source, pointer);
}

static void
sw_translations_page_constructed (GObject *object)
{
  SwTranslationsPage *self = SW_TRANSLATIONS_PAGE (object);
  SwWorkspace *workspace;

  G_OBJECT_CLASS (sw_translations_page_parent_class)->constructed (object);

  workspace = sw_page_get_workspace (SW_PAGE (self));
  self->problems = SW_PROBLEM_PANE (sw_problem_pane_new (workspace, "translations"));
  self->source = SW_SOURCE_VIEW (sw_source_view_new (workspace));
  gtk_widget_set_vexpand (GTK_WIDGET (self->source), TRUE);
  gtk_box_append (self->box, GTK_WIDGET (self->problems));
  gtk_box_append (self->source_box, GTK_WIDGET (self->source));
}

static void
sw_translations_page_find (SwPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (SW_TRANSLATIONS_PAGE (page)->search));
}

static void
sw_translations_page_finalize (GObject *object)
{
  SwTranslationsPage *self = SW_TRANSLATIONS_PAGE (object);

  g_clear_pointer (&self->translations, sw_translations_free);
  g_hash_table_unref (self->texts);
  g_hash_table_unref (self->cells);
  g_ptr_array_unref (self->editors);

  G_OBJECT_CLASS (sw_translations_page_parent_class)->finalize (object);
}

static void
sw_translations_page_class_init (SwTranslationsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_translations_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = sw_translations_page_finalize;
  SW_PAGE_CLASS (klass)->update = sw_translations_page_update;
  SW_PAGE_CLASS (klass)->show_file = sw_translations_page_show_file;
  SW_PAGE_CLASS (klass)->find = sw_translations_page_find;

  gtk_widget_class_set_template_from_resource (
      widget_class, SW_RESOURCE ("translations/sw-translations-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, search);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, filter);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, language_menu);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, plain_bar);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, plain_label);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, box);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, source_box);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, table);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, selection);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, rows);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, heading);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, key);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, make_key);
  gtk_widget_class_bind_template_child (widget_class, SwTranslationsPage, editor_box);
  gtk_widget_class_bind_template_callback (widget_class, leave_source);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
  gtk_widget_class_bind_template_callback (widget_class, start_editing);
  sw_translations_actions_install (widget_class);
}

static void
sw_translations_page_init (SwTranslationsPage *self)
{
  self->texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->cells = g_hash_table_new (NULL, NULL);
  self->editors = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
