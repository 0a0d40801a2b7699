#include "config.h"

#include "tycoon/menus/sw-menu-screen.h"
#include "tycoon/sw-tycoon-page-private.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-staging.h"
#include "tycoon/sw-animal-table.h"
#include "tycoon/sw-entry-summary.h"
#include "tycoon/sw-research-page.h"
#include "tycoon/sw-staging-page.h"
#include "widgets/sw-banners.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SwTycoonPage, sw_tycoon_page, SW_TYPE_PAGE)

static const SwTycoon *
get_zoo (SwTycoonPage *self)
{
  return sw_workspace_get_content (sw_page_get_workspace (SW_PAGE (self)))->zoo;
}

const SwTycoonEntry *
sw_tycoon_page_get_entry (SwTycoonPage *self, const SwTycoon *zoo)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);

  /* Two pages can have an entry with the same id, and each needs mending. */
  for (guint i = 0; self->id != NULL && i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      if (g_str_equal (entry->id, self->id) &&
          g_str_equal (entry->page->document->path, self->path))
        return entry;
    }

  return NULL;
}

static gboolean
is_showing (SwTycoonPage *self, const char *view)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->views), view) == 0;
}

static gboolean
is_artifact (const SwTycoonEntry *entry)
{
  return sw_tycoon_entry_find (entry, "artifactId") != NULL;
}

static void
raise_view (SwTycoonPage *self, const char *name)
{
  const SwTycoonEntry *entry = sw_tycoon_page_get_entry (self, get_zoo (self));
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "view");
  GtkWidget *view = gtk_stack_get_child_by_name (self->views, name);

  gtk_stack_set_visible_child (self->views, view);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (action),
      g_variant_new_string (g_str_equal (name, "formatted") ? "form" : name));

  if (SW_IS_PAGE (view) && entry != NULL)
    sw_page_show_subject (SW_PAGE (view), entry->id);
  else if (SW_IS_SOURCE_VIEW (view) && self->path != NULL)
    sw_source_view_show (self->source, self->path);
  else if (SW_IS_ARTIFACT_VIEW (view) && entry != NULL)
    sw_artifact_view_show (self->artifact, get_zoo (self), entry);
}

/* @pointer: (nullable): within the page; NULL for the entry */
static void
reveal (SwTycoonPage *self, const char *pointer)
{
  const SwTycoonEntry *entry = sw_tycoon_page_get_entry (self, get_zoo (self));
  g_autofree char *own = entry != NULL ? sw_json_node_dup_pointer (entry->node) : g_strdup ("");
  gboolean is_source = self->prefers_source || entry == NULL;

  if (!is_source && entry->blueprint == NULL)
    {
      raise_view (self, "formatted");
      return;
    }

  raise_view (self, is_source ? "source" : "form");
  if (is_source)
    sw_source_view_reveal (self->source, pointer != NULL ? pointer : own);
  else if (pointer == NULL || !sw_form_view_reveal (self->form, pointer))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->form_scroller), 0);
}

void
sw_tycoon_page_show_view (SwTycoonPage *self, const char *name)
{
  g_autofree char *pointer =
      is_showing (self, "form") ? sw_form_view_dup_focus_pointer (self->form) : NULL;

  if (!g_str_equal (name, "form") && !g_str_equal (name, "source"))
    {
      raise_view (self, name);
      return;
    }

  self->prefers_source = g_str_equal (name, "source");
  reveal (self, pointer);
  if (!self->prefers_source && is_showing (self, "source"))
    sw_ui_toast (GTK_WIDGET (self), _ ("This file needs mending before it has a form"));
}

static void
update_header (SwTycoonPage *self, const SwTycoonEntry *entry)
{
  g_autofree char *file = g_filename_display_basename (self->path);
  g_autofree char *title = entry != NULL ? sw_tycoon_entry_dup_title (entry) : NULL;
  g_autofree char *type = entry != NULL ? sw_tycoon_entry_dup_type_label (entry) : NULL;
  g_autofree char *subtitle = entry != NULL ? g_strjoin (" · ", type, entry->id, file, NULL) : NULL;

  sw_ui_set_optional_text (self->title, entry != NULL ? title : file);
  sw_ui_set_optional_text (self->subtitle, entry != NULL ? subtitle : _ ("Typewriter page"));
  gtk_widget_set_visible (self->provisional, entry != NULL && entry->blueprint != NULL &&
                                                 entry->blueprint->is_provisional);
  gtk_widget_set_visible (self->new_model, entry != NULL && entry->kind == SW_TYCOON_ANIMAL);
  gtk_widget_set_visible (self->arrange, entry != NULL && entry->kind == SW_TYCOON_PLACEMENT_GROUP);
  gtk_widget_set_visible (self->design, entry != NULL && (entry->kind == SW_TYCOON_MENU ||
                                                          entry->kind == SW_TYCOON_GUI_MENU));
  gtk_widget_set_visible (self->data_tab, is_artifact (entry));
}

static void
show_current (SwTycoonPage *self)
{
  const SwTycoonEntry *entry = sw_tycoon_page_get_entry (self, get_zoo (self));
  g_autofree char *pointer = entry != NULL ? sw_json_node_dup_pointer (entry->node) : NULL;

  gtk_stack_set_visible_child_name (self->states, "zoo");
  update_header (self, entry);
  sw_entry_list_select (self->list, self->path, entry != NULL ? entry->id : NULL);
  sw_problem_pane_update (self->problems, self->path);

  if (entry != NULL && entry->blueprint != NULL)
    {
      sw_entry_summary_fill (
          self->summary,
          sw_workspace_get_content (sw_page_get_workspace (SW_PAGE (self)))->zoo_rules, entry);
      sw_form_view_show (self->form, self->path, pointer, entry->blueprint->schema);
    }
  else if (entry != NULL)
    {
      g_autofree char *text = sw_json_node_dup_indented (entry->node, "", "  ", "\n");
      g_autofree char *valid = g_utf8_make_valid (text, -1);

      gtk_text_buffer_set_text (self->formatted, valid, -1);
    }

  if (is_showing (self, entry != NULL && entry->blueprint != NULL ? "formatted" : "form") ||
      (entry == NULL && is_showing (self, "formatted")))
    reveal (self, NULL);
}

static void
set_current (SwTycoonPage *self, const char *path, const char *id)
{
  g_autofree char *old_path = self->path;
  g_autofree char *old_id = self->id;

  self->path = g_strdup (path);
  self->id = g_strdup (id);
  show_current (self);
}

static void
choose (SwTycoonPage *self, const char *path, const char *id)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL
                         ? gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)))
                         : NULL;
  g_autoptr (GtkWidget) held = focus != NULL ? g_object_ref (focus) : NULL;

  set_current (self, path, id);
  if (is_showing (self, "graph"))
    raise_view (self, "graph");
  else
    reveal (self, NULL);

  /* The source view takes the focus, which would end a walk with the arrow keys. */
  if (held != NULL && gtk_widget_get_mapped (held))
    gtk_widget_grab_focus (held);
}

/* Returns: (nullable): the first of Tycoon's entries in the list's order. */
static const SwTycoonEntry *
find_first (const SwTycoon *zoo)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);
  const SwTycoonEntry *first = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      if (SW_TYCOON_KIND_IS_TYCOON (entry->kind) &&
          (first == NULL ||
           sw_tycoon_kind_get_group (entry->kind) < sw_tycoon_kind_get_group (first->kind)))
        first = entry;
    }

  return first;
}

static const SwPageFile *
find_broken (const GPtrArray *pages)
{
  for (guint i = 0; i < pages->len; i++)
    if (((const SwPageFile *) pages->pdata[i])->type == NULL)
      return pages->pdata[i];

  return NULL;
}

static void
show_start (SwTycoonPage *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->id, g_free);
  sw_entry_list_select (self->list, NULL, NULL);
  gtk_stack_set_visible_child_name (self->states, "empty");
}

/* Only when it changes, so that a banner which the owner has closed stays closed. */
static void
update_banner (SwTycoonPage *self)
{
  gboolean lacks_jar = self->has_tycoon && !sw_blueprints_have_tycoon (self->blueprints);
  GtkWidget *bar;

  if (lacks_jar == self->lacks_jar)
    return;

  self->lacks_jar = lacks_jar;
  bar = sw_banners_show (self->banners, "jar", SW_BANNER_WARNING,
                         lacks_jar ? _ ("Some names are guesses until you choose Tycoon’s JAR.")
                                   : NULL);
  if (bar != NULL)
    sw_banner_add_button (bar, _ ("Choose the JAR…"), "zoo.choose-jar", NULL);
}

static void
update_staging_tab (SwTycoonPage *self, const SwContent *content)
{
  g_autoptr (GArray) differences = sw_staging_compare (content->snapshot);
  g_autofree char *label = g_strdup_printf (_ ("Typewriter’s Drafts (%u)"), differences->len);

  gtk_button_set_label (self->staging_tab,
                        differences->len > 0 ? label : _ ("Typewriter’s Drafts"));
}

static void
sw_tycoon_page_update (SwPage *page, const SwContent *content)
{
  SwTycoonPage *self = SW_TYCOON_PAGE (page);
  const GPtrArray *pages = sw_tycoon_get_pages (content->zoo);
  const SwTycoonEntry *first = find_first (content->zoo);
  const SwPageFile *broken = find_broken (pages);
  g_autoptr (SwBlueprints) old = self->blueprints;
  gboolean is_mending = is_showing (self, "source") && self->path != NULL &&
                        sw_snapshot_lookup (content->snapshot, self->path) != NULL;

  self->blueprints = sw_blueprints_ref (sw_tycoon_get_blueprints (content->zoo));
  if (self->blueprints != old || self->has_tycoon != sw_tycoon_has_tycoon (content->zoo))
    {
      g_autoptr (GMenuModel) menu = sw_tycoon_page_make_new_menu (content->zoo);

      self->has_tycoon = sw_tycoon_has_tycoon (content->zoo);
      sw_entry_list_set_new_menu (self->list, menu);
    }

  sw_entry_list_update (self->list, content);
  update_staging_tab (self, content);
  update_banner (self);
  gtk_widget_set_visible (GTK_WIDGET (self->list), pages->len > 0);

  if (is_mending || sw_tycoon_page_get_entry (self, content->zoo) != NULL)
    show_current (self);
  else if (first != NULL)
    set_current (self, first->page->document->path, first->id);
  else if (broken != NULL)
    set_current (self, broken->document->path, NULL);
  else
    show_start (self);
}

static void
sw_tycoon_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  SwTycoonPage *self = SW_TYCOON_PAGE (page);
  const SwTycoonEntry *entry = sw_tycoon_find_entry_at (get_zoo (self), path, pointer);
  SwMenuPlace found;
  g_autoptr (SwMenuVisit) visit = sw_menu_visit_new_at (get_zoo (self), path, pointer, &found);
  g_autofree char *place = g_strconcat (path, "\n", pointer, NULL);

  /* A part of a menu is easier to mend beside the chest than deep in the form. */
  if (visit != NULL)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.show-subject", "(ss)", "menus", place);
      return;
    }

  set_current (self, path, entry != NULL ? entry->id : NULL);
  reveal (self, pointer);
}

static void
sw_tycoon_page_show_subject (SwPage *page, const char *subject)
{
  SwTycoonPage *self = SW_TYCOON_PAGE (page);
  const SwTycoonEntry *entry = sw_tycoon_find_entry (get_zoo (self), subject);

  if (entry == NULL)
    return;

  set_current (self, entry->page->document->path, entry->id);
  reveal (self, NULL);
  sw_focus_enter_main (GTK_WIDGET (self->list));
}

static void
sw_tycoon_page_find (SwPage *page)
{
  sw_entry_list_focus_search (SW_TYCOON_PAGE (page)->list);
}

static void
add_view (SwTycoonPage *self, const char *name, GType type)
{
  gtk_stack_add_named (
      self->views, g_object_new (type, "workspace", sw_page_get_workspace (SW_PAGE (self)), NULL),
      name);
}

static void
sw_tycoon_page_constructed (GObject *object)
{
  SwTycoonPage *self = SW_TYCOON_PAGE (object);
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));

  G_OBJECT_CLASS (sw_tycoon_page_parent_class)->constructed (object);

  self->form = SW_FORM_VIEW (sw_form_view_new (workspace, NULL));
  self->source = SW_SOURCE_VIEW (sw_source_view_new (workspace));
  self->problems = SW_PROBLEM_PANE (sw_problem_pane_new (workspace, "tycoon"));
  gtk_box_append (self->form_column, GTK_WIDGET (self->form));
  gtk_box_append (self->editor, GTK_WIDGET (self->problems));
  gtk_stack_add_named (self->views, GTK_WIDGET (self->source), "source");
  add_view (self, "graph", SW_TYPE_RESEARCH_PAGE);
  add_view (self, "table", SW_TYPE_ANIMAL_TABLE);
  add_view (self, "staging", SW_TYPE_STAGING_PAGE);

  sw_tycoon_page_add_actions (self);
}

static void
sw_tycoon_page_finalize (GObject *object)
{
  SwTycoonPage *self = SW_TYCOON_PAGE (object);

  g_object_unref (self->actions);
  g_clear_pointer (&self->blueprints, sw_blueprints_unref);
  g_free (self->path);
  g_free (self->id);

  G_OBJECT_CLASS (sw_tycoon_page_parent_class)->finalize (object);
}

static void
sw_tycoon_page_class_init (SwTycoonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_tycoon_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = sw_tycoon_page_finalize;
  page_class->update = sw_tycoon_page_update;
  page_class->show_file = sw_tycoon_page_show_file;
  page_class->show_subject = sw_tycoon_page_show_subject;
  page_class->find = sw_tycoon_page_find;

  g_type_ensure (SW_TYPE_ARTIFACT_VIEW);
  g_type_ensure (SW_TYPE_ENTRY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("tycoon/sw-tycoon-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, states);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, list);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, editor);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, banners);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, title);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, provisional);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, new_model);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, design);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, arrange);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, formatted);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, data_tab);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, staging_tab);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, form_scroller);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, form_column);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SwTycoonPage, artifact);
  gtk_widget_class_bind_template_callback (widget_class, choose);
}

static void
sw_tycoon_page_init (SwTycoonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
