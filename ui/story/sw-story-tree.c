#include "story/sw-story-tree.h"

#include "story/sw-story-row.h"
#include "widgets/sw-drag.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-row-keys.h"
#include "widgets/sw-string-list.h"
#include "widgets/sw-ui.h"

struct _SwStoryTree
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkMenuButton *new_button;
  GtkWidget *no_matches;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkStringList *keys;
  GtkPopover *menu;

  GMenuModel *file_menu;
  SwWorkspace *workspace;
  SwStoryOutline *outline;
  GHashTable *expanded;
  GHashTable *unsaved;
  GPtrArray *bound_rows;
  char *selected;
  gboolean is_updating;
};

static guint chosen_signal;
static guint dropped_signal;

G_DEFINE_FINAL_TYPE (SwStoryTree, sw_story_tree, GTK_TYPE_BOX)

static guint
count_rows (SwStoryTree *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->keys));
}

/* Returns: (nullable) */
static const SwOutlineRow *
get_row (SwStoryTree *self, guint position)
{
  return sw_story_outline_find (self->outline, gtk_string_list_get_string (self->keys, position));
}

static guint
find_position (SwStoryTree *self, const char *key)
{
  for (guint i = 0, n_rows = count_rows (self); key != NULL && i < n_rows; i++)
    if (g_str_equal (gtk_string_list_get_string (self->keys, i), key))
      return i;

  return GTK_INVALID_LIST_POSITION;
}

static gboolean
is_searching (SwStoryTree *self)
{
  return *gtk_editable_get_text (self->search) != '\0';
}

static void
show_row (SwStoryTree *self, SwStoryRow *widget, const char *key)
{
  const SwOutlineRow *row = sw_story_outline_find (self->outline, key);
  gboolean is_expanded = is_searching (self) || g_hash_table_contains (self->expanded, key);

  if (row != NULL)
    sw_story_row_show (widget, self->outline, row,
                       (is_expanded ? SW_STORY_ROW_EXPANDED : 0) |
                           (g_hash_table_contains (self->unsaved, key) ? SW_STORY_ROW_UNSAVED : 0));
}

static void
refresh (SwStoryTree *self)
{
  const GPtrArray *unsaved = sw_server_get_unsaved (sw_workspace_get_server (self->workspace));
  g_autoptr (GPtrArray) keys = NULL;

  if (self->outline == NULL)
    return;

  g_hash_table_remove_all (self->unsaved);
  for (guint i = 0; i < unsaved->len; i++)
    g_hash_table_add (self->unsaved, g_strdup (unsaved->pdata[i]));

  keys =
      sw_story_outline_list (self->outline, self->expanded, gtk_editable_get_text (self->search));
  gtk_widget_set_visible (self->no_matches, keys->len == 0 && is_searching (self));

  self->is_updating = TRUE;
  gtk_single_selection_set_selected (self->selection,
                                     sw_string_list_update (self->keys, keys, self->selected));
  self->is_updating = FALSE;

  for (guint i = 0; i < self->bound_rows->len; i++)
    {
      g_autofree char *key = g_strdup (sw_story_row_get_key (self->bound_rows->pdata[i]));

      show_row (self, self->bound_rows->pdata[i], key);
    }
}

static void
set_expanded (SwStoryTree *self, const SwOutlineRow *row, gboolean is_expanded)
{
  if (is_expanded)
    g_hash_table_add (self->expanded, g_strdup (row->key));
  else
    g_hash_table_remove (self->expanded, row->key);
}

static void
toggle (SwStoryTree *self, guint position)
{
  const SwOutlineRow *row = get_row (self, position);

  if (row == NULL || row->children == NULL)
    return;

  set_expanded (self, row, !g_hash_table_contains (self->expanded, row->key));
  refresh (self);
}

static void
on_activated (SwStoryTree *self, guint position)
{
  const SwOutlineRow *row = get_row (self, position);

  if (row == NULL || row->children != NULL)
    {
      toggle (self, position);
      return;
    }

  gtk_single_selection_set_selected (self->selection, position);
  sw_focus_enter_main (self->list);
}

static void
on_selected (SwStoryTree *self)
{
  g_autofree char *path = NULL;
  const SwOutlineRow *row;

  if (self->is_updating || self->outline == NULL)
    return;

  row = get_row (self, gtk_single_selection_get_selected (self->selection));
  if (row == NULL)
    return;

  /* What is selected is what is open, and a folder cannot be. */
  if (row->file == NULL)
    {
      refresh (self);
      return;
    }

  path = g_strdup (row->key);
  g_free (self->selected);
  self->selected = g_strdup (path);
  g_signal_emit (self, chosen_signal, 0, path);
}

static void
choose_first_match (SwStoryTree *self)
{
  guint position = 0;

  while (position + 1 < count_rows (self) &&
         get_row (self, position + 1)->parent == get_row (self, position))
    position++;
  gtk_single_selection_set_selected (self->selection, position);
  sw_row_keys_enter (self->list);
}

static void
stop_search (SwStoryTree *self)
{
  g_autofree char *selected = g_strdup (self->selected);

  gtk_editable_set_text (self->search, "");
  if (selected != NULL)
    sw_story_tree_select (self, selected);
}

/* @place: (nullable) */
static void
show_menu (SwStoryTree *self, const GdkRectangle *place)
{
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), self->file_menu);
  gtk_popover_set_pointing_to (self->menu, place);
  gtk_popover_popup (self->menu);
}

static SwStoryTree *
get_tree (GtkWidget *row)
{
  return SW_STORY_TREE (gtk_widget_get_ancestor (row, SW_TYPE_STORY_TREE));
}

static const SwOutlineRow *
get_row_of_widget (GtkWidget *widget)
{
  return sw_story_outline_find (get_tree (widget)->outline,
                                sw_story_row_get_key (SW_STORY_ROW (widget)));
}

static gboolean
on_key_pressed (SwStoryTree *self, guint key, guint code, GdkModifierType state)
{
  GtkWidget *focus = sw_row_keys_get_focus_row (self->list);
  GtkWidget *widget = focus != NULL ? gtk_widget_get_first_child (focus) : NULL;
  const SwOutlineRow *row = widget != NULL ? get_row_of_widget (widget) : NULL;

  if (row == NULL)
    return GDK_EVENT_PROPAGATE;

  if (row->file != NULL && (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && state & GDK_SHIFT_MASK)))
    {
      gtk_single_selection_set_selected (self->selection, find_position (self, row->key));
      show_menu (self, NULL);
    }
  else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    {
      set_expanded (self, row, key == GDK_KEY_Right);
      refresh (self);
    }
  else
    {
      return GDK_EVENT_PROPAGATE;
    }

  return GDK_EVENT_STOP;
}

static void
pop_up_menu (SwStoryTree *self, GtkWidget *row, double x, double y)
{
  graphene_point_t point;

  gtk_single_selection_set_selected (self->selection,
                                     find_position (self, get_row_of_widget (row)->key));
  if (!gtk_widget_compute_point (row, GTK_WIDGET (self), &GRAPHENE_POINT_INIT (x, y), &point))
    return;

  show_menu (self, &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
}

/* A folder toggles wherever it is clicked. A saga is a file too, so there only the arrow closes. */
static void
on_row_clicked (GtkGestureSingle *click, int n_presses, double x, double y)
{
  GtkWidget *widget = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));
  SwStoryTree *self = get_tree (widget);
  const SwOutlineRow *row = get_row_of_widget (widget);

  if (row == NULL)
    return;

  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY && row->file != NULL)
    {
      pop_up_menu (self, widget, x, y);
    }
  else if (row->children != NULL &&
           (row->file == NULL || sw_story_row_is_on_arrow (SW_STORY_ROW (widget), x)))
    {
      gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
      toggle (self, find_position (self, row->key));
    }
  else if (row->children != NULL && n_presses == 1)
    {
      set_expanded (self, row, TRUE);
      refresh (self);
    }
}

static gboolean
can_drop (GtkWidget *dragged, GtkWidget *target)
{
  const SwOutlineRow *from = get_row_of_widget (dragged);
  const SwOutlineRow *to = get_row_of_widget (target);

  return from != NULL && to != NULL && from->number > 0 && from->parent == to->parent;
}

static void
drop (GtkWidget *dragged, GtkWidget *target, SwDropSide side)
{
  g_signal_emit (get_tree (target), dropped_signal, 0, get_row_of_widget (dragged)->key,
                 get_row_of_widget (target)->key, side == SW_DROP_AFTER);
}

static void
set_up_row (SwStoryTree *self, GtkListItem *item)
{
  static const SwDragFuncs drag = { can_drop, drop };
  GtkWidget *row = g_object_new (SW_TYPE_STORY_ROW, NULL);
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  g_signal_connect (click, "pressed", G_CALLBACK (on_row_clicked), NULL);
  gtk_widget_add_controller (row, click);
  sw_drag_make_reorderable (row, &drag);
  gtk_list_item_set_child (item, row);
}

static void
bind_row (SwStoryTree *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound_rows, gtk_list_item_get_child (item));
  show_row (self, SW_STORY_ROW (gtk_list_item_get_child (item)),
            gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
unbind_row (SwStoryTree *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_rows, gtk_list_item_get_child (item));
}

static void
sw_story_tree_finalize (GObject *object)
{
  SwStoryTree *self = SW_STORY_TREE (object);

  g_clear_pointer (&self->outline, sw_story_outline_free);
  g_hash_table_unref (self->expanded);
  g_hash_table_unref (self->unsaved);
  g_ptr_array_unref (self->bound_rows);
  g_free (self->selected);
  g_clear_object (&self->file_menu);

  G_OBJECT_CLASS (sw_story_tree_parent_class)->finalize (object);
}

static void
sw_story_tree_class_init (SwStoryTreeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_story_tree_finalize;

  chosen_signal = g_signal_new ("chosen", SW_TYPE_STORY_TREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  dropped_signal =
      g_signal_new ("dropped", SW_TYPE_STORY_TREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("story/sw-story-tree.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwStoryTree, search);
  gtk_widget_class_bind_template_child (widget_class, SwStoryTree, new_button);
  gtk_widget_class_bind_template_child (widget_class, SwStoryTree, no_matches);
  gtk_widget_class_bind_template_child (widget_class, SwStoryTree, list);
  gtk_widget_class_bind_template_child (widget_class, SwStoryTree, selection);
  gtk_widget_class_bind_template_child (widget_class, SwStoryTree, keys);
  gtk_widget_class_bind_template_child (widget_class, SwStoryTree, menu);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, choose_first_match);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
sw_story_tree_init (SwStoryTree *self)
{
  self->expanded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->unsaved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->bound_rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_row_keys_add_shortcut (self->list, "Delete", "story.delete");
  sw_row_keys_add_shortcut (self->list, "<Control>d", "story.duplicate");
  sw_row_keys_add_shortcut (self->list, "<Alt>Up", "story.move-up");
  sw_row_keys_add_shortcut (self->list, "<Alt>Down", "story.move-down");
}

void
sw_story_tree_set_up (SwStoryTree *self,
                      SwWorkspace *workspace,
                      GMenuModel *new_menu,
                      GMenuModel *file_menu)
{
  self->workspace = workspace;
  self->file_menu = g_object_ref (file_menu);
  sw_ui_set_menu (self->new_button, new_menu);
  g_signal_connect_object (sw_workspace_get_server (workspace), "saved", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}

void
sw_story_tree_update (SwStoryTree *self, const SwContent *content)
{
  if (self->outline == NULL || !sw_story_outline_follow (self->outline, content))
    {
      g_clear_pointer (&self->outline, sw_story_outline_free);
      self->outline = sw_story_outline_new (content);
    }
  refresh (self);
}

void
sw_story_tree_select (SwStoryTree *self, const char *path)
{
  const SwOutlineRow *row = sw_story_outline_find (self->outline, path);

  g_free (self->selected);
  self->selected = g_strdup (path);
  for (const SwOutlineRow *above = row != NULL ? row->parent : NULL; above; above = above->parent)
    set_expanded (self, above, TRUE);
  refresh (self);

  if (row != NULL && find_position (self, path) == GTK_INVALID_LIST_POSITION)
    gtk_editable_set_text (self->search, "");
  if (row != NULL)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", find_position (self, path));
  if (row != NULL && sw_focus_is_within (self->list))
    sw_row_keys_enter (self->list);
}

void
sw_story_tree_focus_search (SwStoryTree *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
