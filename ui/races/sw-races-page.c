#include "config.h"

#include "races/sw-races-private.h"

#include "dmz/config/sw-config.h"
#include "dmz/races/sw-form-graph.h"
#include "dmz/races/sw-form-measures.h"
#include "races/sw-form-chart.h"
#include "races/sw-form-table.h"
#include "settings/sw-settings-style.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-row-keys.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <math.h>

G_DEFINE_FINAL_TYPE (SwRacesPage, sw_races_page, SW_TYPE_PAGE)

static SwWorkspace *
get_workspace (SwRacesPage *self)
{
  return sw_page_get_workspace (SW_PAGE (self));
}

char *
sw_races_page_dup_name (SwRacesPage *self, const SwRacePart *part)
{
  return sw_race_part_dup_name (part, self->shown->catalog, self->shown->language);
}

static void
set_place (SwRacesPage *self, const char *path, const char *pointer)
{
  g_autofree char *old_path = g_steal_pointer (&self->path);
  g_autofree char *old_pointer = g_steal_pointer (&self->pointer);

  self->path = g_strdup (path);
  self->pointer = g_strdup (pointer);
  if (g_strcmp0 (path, old_path) != 0 || g_strcmp0 (pointer, old_pointer) != 0)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->form_scroller), 0);
}

static void
set_place_of (SwRacesPage *self, const SwRacePart *part)
{
  g_autofree char *path = sw_race_part_dup_path (part);
  g_autofree char *pointer = sw_race_part_dup_pointer (part);

  set_place (self, path, pointer);
}

/* An add-on's class belongs to every race, and a removed race to none. */
static void
find_part (SwRacesPage *self, const SwContent *content)
{
  g_autoptr (SwContent) old = g_steal_pointer (&self->shown);
  const SwSettings *settings = content->settings;
  const SwRace *race = sw_settings_find_race_of_file (settings, self->path);

  if (race == NULL &&
      sw_snapshot_find_kind (content->snapshot, self->path) != SW_KIND (STACK_GROUP))
    {
      race = self->race != NULL ? sw_settings_find_race (settings, self->race->id) : NULL;
      race = race != NULL ? race : settings->races->pdata[0];
    }

  self->shown = sw_content_ref (content);
  self->race = race;
  g_clear_pointer (&self->parts, g_array_unref);
  self->parts = sw_race_parts_list (settings, race);
  self->part = sw_race_parts_find (self->parts, self->path, self->pointer);
  if (self->part == NULL && sw_snapshot_lookup (content->snapshot, self->path) == NULL &&
      self->parts->len > 0)
    {
      self->part = &g_array_index (self->parts, SwRacePart, 0);
      set_place_of (self, self->part);
    }
}

static void
list_races (SwRacesPage *self)
{
  const SwSettings *settings = self->shown->settings;

  sw_drop_down_clear (self->races);
  for (guint i = 0; i <= settings->races->len; i++)
    {
      const SwRace *race = i < settings->races->len ? settings->races->pdata[i] : NULL;
      g_autofree char *name =
          sw_race_part_dup_owner_name (&(SwRacePart){ .settings = settings, .race = race },
                                       self->shown->catalog, self->shown->language);

      sw_drop_down_add (self->races, name, race != NULL ? g_intern_string (race->id) : NULL);
    }
}

/* A file that the game skips is not what the list shows, so it has no form. */
static gboolean
has_form (SwRacesPage *self, const SwDocument *document)
{
  if (self->part == NULL || document == NULL)
    return self->part != NULL;

  return document->json != NULL && (self->part->group == NULL || !self->part->group->is_default);
}

static void
show_heading (SwRacesPage *self, const SwDocument *document)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *path = g_filename_display_name (self->path);
  g_autofree char *title = self->part != NULL ? sw_races_page_dup_name (self, self->part) : NULL;
  g_autofree char *absent = g_strdup_printf (_ ("%s is made when you save a change"), name);
  gboolean is_dated = document == NULL && self->part != NULL &&
                      self->part->kind != SW_RACE_PART_CLASS &&
                      (self->race == NULL || self->race->is_default) &&
                      !sw_rules_has (self->shown->rules, SW_VERSIONS_2_1);

  gtk_label_set_text (self->title, title != NULL ? title : name);
  gtk_label_set_text (self->file, document != NULL ? path : absent);
  gtk_widget_set_sensitive (GTK_WIDGET (self->as_source),
                            document != NULL && has_form (self, document));
  sw_ui_set_optional_text (
      self->notice, is_dated ? _ ("These values are mostly those of 2.1.3. Copy this file from "
                                  "your server first, or a change replaces what 2.2 has in it.")
                             : NULL);
}

static SwFormView *
get_form (SwRacesPage *self)
{
  return self->part->kind == SW_RACE_PART_CLASS ? self->class_form : self->form;
}

static void
show_part (SwRacesPage *self)
{
  const SwDocument *document = sw_snapshot_lookup (self->shown->snapshot, self->path);
  g_autofree char *pointer = NULL;

  show_heading (self, document);
  if (!has_form (self, document) ||
      (document != NULL && gtk_toggle_button_get_active (self->as_source)))
    {
      sw_source_view_show (self->source, self->path);
      gtk_stack_set_visible_child_name (self->views, "source");
      return;
    }

  pointer = sw_race_part_dup_pointer (self->part);
  sw_form_card_show (self->card, self->shown, self->part->form != NULL ? self->part : NULL);
  sw_form_view_show (get_form (self), self->path, pointer, sw_race_part_get_schema (self->part));
  gtk_widget_set_visible (GTK_WIDGET (self->form), get_form (self) == self->form);
  gtk_widget_set_visible (GTK_WIDGET (self->class_form), get_form (self) == self->class_form);
  gtk_stack_set_visible_child_name (self->views, "form");
}

static void
build_once (SwRacesPage *self, AdwBin *holder, GType type)
{
  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder, g_object_new (type, "workspace", get_workspace (self), NULL));
}

/* Waits for the view to have its size. */
static gboolean
fit_graph (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SwGraphView *view = SW_GRAPH_VIEW (widget);
  int width = gtk_widget_get_width (widget);

  if (width == 0)
    return G_SOURCE_CONTINUE;
  if (sw_graph_view_get_graph (view)->width * sw_graph_view_get_zoom (view) > width + 1)
    gtk_widget_activate_action (widget, "graph.fit", NULL);

  return G_SOURCE_REMOVE;
}

static void
show_tab (SwRacesPage *self)
{
  const char *tab = gtk_stack_get_visible_child_name (self->tabs);

  if (self->shown == NULL || tab == NULL)
    return;

  /* The other two have every race. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->races),
                            g_str_equal (tab, "edit") || g_str_equal (tab, "graph"));
  if (g_str_equal (tab, "graph"))
    {
      sw_graph_view_set_graph (self->graph, sw_form_graph_new (self->shown->story, self->parts));
      gtk_widget_add_tick_callback (GTK_WIDGET (self->graph), fit_graph, NULL, NULL);
    }
  else if (g_str_equal (tab, "chart"))
    {
      build_once (self, self->chart_holder, SW_TYPE_FORM_CHART);
      sw_form_chart_highlight (SW_FORM_CHART (adw_bin_get_child (self->chart_holder)), self->race,
                               self->part);
    }
  else if (g_str_equal (tab, "table"))
    build_once (self, self->table_holder, SW_TYPE_FORM_TABLE);
}

static void
sw_races_page_update (SwPage *page, const SwContent *content)
{
  SwRacesPage *self = SW_RACES_PAGE (page);
  gboolean is_new = content != self->shown;

  find_part (self, content);
  if (is_new)
    list_races (self);
  sw_drop_down_show (self->races, self->race != NULL ? g_intern_string (self->race->id) : NULL,
                     NULL);
  sw_races_list_update (self);
  show_part (self);
  show_tab (self);
  sw_races_actions_update (self);
  sw_problem_pane_update (self->problems, self->path);
}

void
sw_races_page_refresh (SwRacesPage *self)
{
  const SwContent *content = sw_workspace_refresh (get_workspace (self));

  if (content != self->shown)
    sw_races_page_update (SW_PAGE (self), content);
}

static void
go_to (SwRacesPage *self, const SwRacePart *part)
{
  set_place_of (self, part);
  sw_races_page_update (SW_PAGE (self), self->shown);
}

static void
reveal (SwRacesPage *self)
{
  if (g_str_equal (gtk_stack_get_visible_child_name (self->views), "source"))
    sw_source_view_reveal (self->source, self->pointer);
  else
    sw_form_view_reveal (get_form (self), self->pointer);
}

static void
toggle_source (SwRacesPage *self)
{
  show_part (self);
  reveal (self);
}

static void
open_row (SwRacesPage *self, GtkWidget *row)
{
  const SwRacePart *part = sw_races_list_get_part (self, row);

  if (part == NULL)
    return;

  go_to (self, part);
  if (gtk_toggle_button_get_active (self->as_source))
    reveal (self);
}

static void
follow_arrows (SwRacesPage *self, GtkWidget *row)
{
  const SwRacePart *part = row != NULL ? sw_races_list_get_part (self, row) : NULL;

  if (part != NULL && part != self->part && !self->is_listing)
    go_to (self, part);
}

static void
open_node (SwRacesPage *self, const char *id)
{
  guint64 index;

  if (!g_ascii_string_to_unsigned (id, 10, 0, self->parts->len - 1, &index, NULL))
    return;

  gtk_stack_set_visible_child_name (self->tabs, "edit");
  go_to (self, &g_array_index (self->parts, SwRacePart, index));
}

/* Owners come for the forms, so it opens on the first that is for sale. */
static void
open_race (SwRacesPage *self, const SwSettings *settings, const SwRace *race)
{
  g_autoptr (GArray) parts = sw_race_parts_list (settings, race);
  const SwRacePart *best = &g_array_index (parts, SwRacePart, 0);

  for (guint i = parts->len; i-- > 0;)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);

      if (part->form != NULL && part->form->skill_level == 1 &&
          !isnan (sw_form_measure_get (SW_FORM_PRICE, part)))
        best = part;
    }
  set_place_of (self, best);
}

static void
choose_race (SwRacesPage *self, const char *id)
{
  open_race (self, self->shown->settings, sw_settings_find_race (self->shown->settings, id));
  sw_races_page_update (SW_PAGE (self), self->shown);
  sw_races_list_reveal (self);
}

static void
sw_races_page_show_file (SwPage *page, const char *path, const char *pointer)
{
  SwRacesPage *self = SW_RACES_PAGE (page);
  const SwContent *content = sw_workspace_refresh (get_workspace (self));

  gtk_stack_set_visible_child_name (self->tabs, "edit");
  set_place (self, path, pointer);
  sw_races_page_update (page, content);
  sw_races_list_reveal (self);
  sw_focus_enter_main (GTK_WIDGET (self->list));
  reveal (self);
}

static void
sw_races_page_show_subject (SwPage *page, const char *subject)
{
  SwRacesPage *self = SW_RACES_PAGE (page);
  g_autofree char *action = g_strconcat ("races.", subject, NULL);

  if (gtk_stack_get_child_by_name (self->tabs, subject) != NULL)
    gtk_stack_set_visible_child_name (self->tabs, subject);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static void
sw_races_page_find (SwPage *page)
{
  sw_races_page_show_subject (page, "table");
  sw_page_find (SW_PAGE (adw_bin_get_child (SW_RACES_PAGE (page)->table_holder)));
}

/* What owners change most comes first. */
static const SwFormStyle form_style = {
  .leading_keys = SW_ALIASES ("strMultiplier",
                              "skpMultiplier",
                              "pwrMultiplier",
                              "defMultiplier",
                              "vitMultiplier",
                              "stmMultiplier",
                              "eneMultiplier",
                              "speedMultiplier",
                              "attackSpeed"),
};

/* Each class has only its own passive. */
static gboolean
is_moot (const SwField *field, const SwJsonNode *object)
{
  const SwJsonNode *class =
      object != NULL && object->parent != NULL ? object->parent->parent : NULL;

  return field->tags != NULL &&
         (class == NULL || class->key == NULL || !sw_class_uses_passive_value (class->key, field));
}

static void
sw_races_page_constructed (GObject *object)
{
  SwRacesPage *self = SW_RACES_PAGE (object);
  const SwContent *content;
  SwWorkspace *workspace;

  G_OBJECT_CLASS (sw_races_page_parent_class)->constructed (object);

  workspace = get_workspace (self);
  self->class_style = sw_settings_form_style;
  self->class_style.is_moot = is_moot;
  self->card = SW_FORM_CARD (sw_form_card_new (workspace));
  self->form = SW_FORM_VIEW (sw_form_view_new (workspace, &form_style));
  gtk_widget_add_css_class (GTK_WIDGET (self->form), "region");
  self->class_form = SW_FORM_VIEW (sw_form_view_new (workspace, &self->class_style));
  self->source = SW_SOURCE_VIEW (sw_source_view_new (workspace));
  self->problems = SW_PROBLEM_PANE (sw_problem_pane_new (workspace, "races"));
  gtk_box_append (self->form_holder, GTK_WIDGET (self->card));
  gtk_box_append (self->form_holder, GTK_WIDGET (self->form));
  gtk_box_append (self->form_holder, GTK_WIDGET (self->class_form));
  adw_bin_set_child (self->source_holder, GTK_WIDGET (self->source));
  gtk_box_append (self->content, GTK_WIDGET (self->problems));

  content = sw_workspace_get_content (workspace);
  open_race (self, content->settings, content->settings->races->pdata[0]);
  sw_races_page_update (SW_PAGE (self), content);
}

static void
sw_races_page_dispose (GObject *object)
{
  SwRacesPage *self = SW_RACES_PAGE (object);

  g_clear_pointer (&self->shown, sw_content_unref);
  g_clear_pointer (&self->parts, g_array_unref);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->pointer, g_free);

  G_OBJECT_CLASS (sw_races_page_parent_class)->dispose (object);
}

static void
sw_races_page_class_init (SwRacesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_races_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = sw_races_page_dispose;
  SW_PAGE_CLASS (klass)->update = sw_races_page_update;
  SW_PAGE_CLASS (klass)->show_file = sw_races_page_show_file;
  SW_PAGE_CLASS (klass)->show_subject = sw_races_page_show_subject;
  SW_PAGE_CLASS (klass)->find = sw_races_page_find;
  sw_races_actions_install (widget_class);

  g_type_ensure (SW_TYPE_DROP_DOWN);
  g_type_ensure (SW_TYPE_GRAPH_VIEW);
  g_type_ensure (SW_TYPE_ZOOM_TOOLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("races/sw-races-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, content);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, races);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, list);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, title);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, file);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, notice);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, as_source);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, form_scroller);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, form_holder);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, source_holder);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, graph);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, zoom);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, chart_holder);
  gtk_widget_class_bind_template_child (widget_class, SwRacesPage, table_holder);
  gtk_widget_class_bind_template_callback (widget_class, choose_race);
  gtk_widget_class_bind_template_callback (widget_class, show_tab);
  gtk_widget_class_bind_template_callback (widget_class, open_row);
  gtk_widget_class_bind_template_callback (widget_class, follow_arrows);
  gtk_widget_class_bind_template_callback (widget_class, sw_focus_enter_main);
  gtk_widget_class_bind_template_callback (widget_class, open_node);
  gtk_widget_class_bind_template_callback (widget_class, toggle_source);
}

static void
sw_races_page_init (SwRacesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_zoom_tools_set_view (self->zoom, self->graph);
  sw_row_keys_add_shortcut (GTK_WIDGET (self->list), "<Alt>Up", "races.move-up");
  sw_row_keys_add_shortcut (GTK_WIDGET (self->list), "<Alt>Down", "races.move-down");
  sw_ui_add_page_shortcut (GTK_WIDGET (self), "<Control>n", "races.new-form");
}
