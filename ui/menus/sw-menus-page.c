#include "config.h"

#include "format/sw-minimessage.h"
#include "menus/sw-menus-private.h"
#include "tycoon/game/sw-zoo-sample.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SwMenusPage, sw_menus_page, SW_TYPE_PAGE)

static const SwContent *
get_content (SwMenusPage *self)
{
  return sw_workspace_get_content (sw_page_get_workspace (SW_PAGE (self)));
}

static const SwTycoonEntry *
find_first_menu (const SwTycoon *zoo)
{
  const SwTycoonEntry *panel = sw_tycoon_get_first (zoo, SW_TYCOON_MENU);

  return panel != NULL ? panel : sw_tycoon_get_first (zoo, SW_TYCOON_GUI_MENU);
}

static gboolean
has_menus (const SwContent *content, const char *path)
{
  const GPtrArray *entries = sw_tycoon_get_entries (content->zoo);

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      if ((sw_zoo_entry_is_menu (entry) || entry->kind == SW_TYCOON_MENU_CONFIG) &&
          g_str_equal (entry->page->document->path, path))
        return TRUE;
    }

  return FALSE;
}

static void
visit_menu (SwMenusPage *self, const char *id)
{
  SwMenuVisit *visit = sw_menu_visit_new (id, NULL);

  g_clear_pointer (&self->visit, sw_menu_visit_free);
  self->visit = visit;
}

static void
list_menus (SwMenusPage *self)
{
  const GPtrArray *entries = sw_tycoon_get_entries (self->screen->menu->zoo);

  sw_drop_down_clear (self->menus);
  for (guint i = 0; i < entries->len; i++)
    if (sw_zoo_entry_is_menu (entries->pdata[i]))
      {
        g_autofree char *title = sw_tycoon_entry_dup_title (entries->pdata[i]);

        sw_drop_down_add (self->menus, title, entries->pdata[i]);
      }
  sw_drop_down_show (self->menus, self->screen->menu->entry, "");
}

static void
list_views (SwMenusPage *self)
{
  const GPtrArray *views = self->screen->menu->views;

  sw_drop_down_clear (self->views);
  for (guint i = 0; i < views->len; i++)
    {
      g_autofree char *label = sw_minimessage_dup_plain (sw_menu_view_get_label (views->pdata[i]));

      sw_drop_down_add (self->views, label, views->pdata[i]);
    }
  sw_drop_down_show (self->views, self->screen->view, _ ("No View"));
  gtk_widget_set_visible (GTK_WIDGET (self->views), views->len > 0);
}

void
sw_menus_page_refresh (SwMenusPage *self)
{
  const SwTycoon *zoo = get_content (self)->zoo;
  g_autoptr (SwMenuScreen) old = g_steal_pointer (&self->screen);
  gboolean is_same_zoo;

  if (!sw_zoo_entry_is_menu (sw_tycoon_find_entry (zoo, self->visit->menu_id)) &&
      find_first_menu (zoo) != NULL)
    visit_menu (self, find_first_menu (zoo)->id);

  g_clear_pointer (&self->source, sw_menu_source_free);
  self->source = sw_zoo_sample_new (get_content (self)->zoo_rules, self->sample);
  self->visit->sees_all = sw_menus_page_is_on (self, "show-hidden");
  self->screen = sw_menu_screen_new (zoo, self->source, self->visit);
  sw_chest_set_screen (self->chest, self->screen);

  gtk_stack_set_visible_child_name (self->states, self->screen != NULL ? "menu" : "empty");
  sw_menus_page_update_inspector (self);
  if (self->screen == NULL)
    return;

  /* A drop-down must not lose its items while it tells of a choice among them. */
  is_same_zoo = old != NULL && old->menu->zoo == zoo;
  if (!is_same_zoo)
    list_menus (self);
  if (!is_same_zoo || old->menu->entry != self->screen->menu->entry)
    list_views (self);

  sw_drop_down_show (self->menus, self->screen->menu->entry, "");
  sw_drop_down_show (self->views, self->screen->view, _ ("No View"));
  sw_problem_pane_update (self->problems, self->screen->menu->entry->page->document->path);
}

gboolean
sw_menus_page_catch_up (SwMenusPage *self)
{
  const SwTycoon *zoo = sw_workspace_refresh (sw_page_get_workspace (SW_PAGE (self)))->zoo;

  if (self->screen == NULL || self->screen->menu->zoo != zoo)
    sw_menus_page_refresh (self);

  return self->screen != NULL;
}

static void
set_state (SwMenusPage *self, const char *action, GVariant *state)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), action, state);
}

void
sw_menus_page_open_view (SwMenusPage *self, const char *id)
{
  sw_menu_visit_open (self->visit, id);
  sw_menus_page_refresh (self);

  if (self->screen != NULL &&
      self->screen->view != sw_menu_find_view (self->screen->menu, self->visit->view_id))
    set_state (self, "show-hidden", g_variant_new_boolean (TRUE));
}

static void
on_menu_chosen (SwMenusPage *self, const SwTycoonEntry *entry)
{
  visit_menu (self, entry->id);
  sw_menus_page_refresh (self);
}

static void
on_view_chosen (SwMenusPage *self, const SwJsonNode *view)
{
  sw_menus_page_open_view (self, sw_menu_get_text (view, "id"));
}

static void
on_sample_chosen (SwMenusPage *self, gconstpointer size)
{
  self->sample = GPOINTER_TO_INT (size);
  sw_menus_page_refresh (self);
}

static void
on_frame_chosen (SwMenusPage *self, gconstpointer index)
{
  self->frame = GPOINTER_TO_UINT (index);
  sw_menus_page_update_inspector (self);
}

static void
on_selection_changed (SwMenusPage *self)
{
  if (self->inspect != SW_INSPECT_FRAME)
    sw_menus_page_follow_cursor (self);
  sw_menus_page_update_inspector (self);
}

static void
on_clicked (SwMenusPage *self, int cell, int click)
{
  g_auto (GStrv) remarks =
      sw_menu_visit_click (self->visit, self->screen, self->source, cell, click);
  g_autofree char *told = g_strjoinv (" ", remarks);

  sw_menus_page_refresh (self);
  if (*told != '\0')
    gtk_label_set_text (self->hint, told);
}

static void
sw_menus_page_update (SwPage *page, const SwContent *content)
{
  sw_menus_page_refresh (SW_MENUS_PAGE (page));
}

static void
show_place (SwMenusPage *self, const char *path, const char *pointer)
{
  static const SwInspect tabs[] = {
    [SW_MENU_PART_ITEM] = SW_INSPECT_SLOT,   [SW_MENU_PART_TEMPLATE] = SW_INSPECT_SLOT,
    [SW_MENU_PART_FRAME] = SW_INSPECT_FRAME, [SW_MENU_PART_VIEW] = SW_INSPECT_VIEW,
    [SW_MENU_PART_UNSEEN] = SW_INSPECT_MENU,
  };
  SwMenuPlace place;
  g_autoptr (SwMenuVisit) found =
      sw_menu_visit_new_at (get_content (self)->zoo, path, pointer, &place);

  if (found == NULL)
    return;

  visit_menu (self, found->menu_id);
  sw_menu_visit_open (self->visit, found->view_id);
  set_state (self, "show-hidden", g_variant_new_boolean (TRUE));
  set_state (self, "mode", g_variant_new_int32 (1));
  set_state (self, "edit-marker", g_variant_new_boolean (place.part == SW_MENU_PART_ITEM));
  if (tabs[place.part] == SW_INSPECT_SLOT)
    sw_chest_select (self->chest, place.index, place.index);
  if (place.part == SW_MENU_PART_FRAME)
    self->frame = place.index;
  set_state (self, "inspect", g_variant_new_int32 (tabs[place.part]));
  if (!sw_form_view_reveal (self->form, pointer))
    gtk_widget_grab_focus (GTK_WIDGET (self->chest));
}

/* @id: a menu's; or a page's path, a line break and the pointer of a part of a menu */
static void
sw_menus_page_show_subject (SwPage *page, const char *id)
{
  SwMenusPage *self = SW_MENUS_PAGE (page);
  g_auto (GStrv) place = g_strsplit (id, "\n", 2);

  sw_menus_page_catch_up (self);
  if (g_strv_length (place) == 2)
    {
      show_place (self, place[0], place[1]);
      return;
    }

  visit_menu (self, id);
  sw_menus_page_refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->chest));
}

static void
sw_menus_page_constructed (GObject *object)
{
  SwMenusPage *self = SW_MENUS_PAGE (object);
  SwWorkspace *workspace = sw_page_get_workspace (SW_PAGE (self));

  G_OBJECT_CLASS (sw_menus_page_parent_class)->constructed (object);

  self->form = SW_FORM_VIEW (sw_form_view_new (workspace, &sw_menus_form_style));
  self->problems = SW_PROBLEM_PANE (sw_problem_pane_new (workspace, "tycoon"));
  sw_problem_pane_narrow (self->problems, has_menus);
  gtk_box_append (self->form_column, GTK_WIDGET (self->form));
  gtk_box_append (self->editor, GTK_WIDGET (self->problems));
  sw_menus_page_add_actions (self);
}

static void
sw_menus_page_finalize (GObject *object)
{
  SwMenusPage *self = SW_MENUS_PAGE (object);

  g_clear_pointer (&self->source, sw_menu_source_free);
  g_clear_pointer (&self->screen, sw_menu_screen_free);
  g_clear_pointer (&self->visit, sw_menu_visit_free);
  g_clear_pointer (&self->blueprints, sw_blueprints_unref);
  g_clear_object (&self->actions);
  g_free (self->frame_ids);

  G_OBJECT_CLASS (sw_menus_page_parent_class)->finalize (object);
}

static void
sw_menus_page_class_init (SwMenusPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_menus_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = sw_menus_page_finalize;
  SW_PAGE_CLASS (klass)->update = sw_menus_page_update;
  SW_PAGE_CLASS (klass)->show_subject = sw_menus_page_show_subject;

  g_type_ensure (SW_TYPE_CHEST);
  g_type_ensure (SW_TYPE_DROP_DOWN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("menus/sw-menus-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, states);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, editor);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, menus);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, samples);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, chest);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, paint);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, edit_tools);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, inspector);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, heading);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, detail);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, reason);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, frames);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, frame_tools);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, view_tools);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, marker_toggle);
  gtk_widget_class_bind_template_child (widget_class, SwMenusPage, form_column);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_view_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_sample_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, sw_menus_page_move);
  gtk_widget_class_bind_template_callback (widget_class, sw_menus_page_erase);
  gtk_widget_class_bind_template_callback (widget_class, sw_menus_page_fit_frame);
}

static void
sw_menus_page_init (SwMenusPage *self)
{
  static const char *const samples[SW_N_SAMPLE_SIZES] = { N_ ("Empty Zoo"), N_ ("Typical Zoo"),
                                                          N_ ("Overflowing Zoo") };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->sample = SW_SAMPLE_TYPICAL;
  self->visit = sw_menu_visit_new ("", NULL);
  for (int i = 0; i < SW_N_SAMPLE_SIZES; i++)
    sw_drop_down_add (self->samples, _ (samples[i]), GINT_TO_POINTER (i));
  sw_drop_down_show (self->samples, GINT_TO_POINTER (self->sample), "");
}

gboolean
sw_menus_page_applies (const SwContent *content)
{
  return find_first_menu (content->zoo) != NULL;
}
