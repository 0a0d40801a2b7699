#include "config.h"

#include "format/sw-minimessage.h"
#include "menus/sw-menus-private.h"
#include "tycoon/menus/sw-menu-edit.h"
#include "tycoon/menus/sw-starter-zoo.h"
#include "tycoon/pages/sw-tycoon-author.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static SwWorkspace *
get_workspace (SwMenusPage *self)
{
  return sw_page_get_workspace (SW_PAGE (self));
}

/* Returns: (nullable): NULL if the menu has gone meanwhile. */
static SwChange *
begin (SwMenusPage *self, const char *label)
{
  return sw_menus_page_catch_up (self)
             ? sw_server_begin (sw_workspace_get_server (get_workspace (self)), label)
             : NULL;
}

/* So that the arrow keys carry on where they were, after a button or a menu. */
static void
focus_chest (SwMenusPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL)
    sw_ui_close_popover (GTK_POPOVER (popover));
  gtk_widget_grab_focus (GTK_WIDGET (self->chest));
}

/* Takes @error. */
static gboolean
commit (SwMenusPage *self, const SwChange *change, GError *error, const char *done)
{
  gboolean is_done =
      change != NULL && sw_ui_commit (GTK_WIDGET (self), get_workspace (self), change, error, done);

  g_clear_error (&error);
  sw_menus_page_catch_up (self);
  focus_chest (self);

  return is_done;
}

static void
set_state (SwMenusPage *self, const char *action, GVariant *state)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self->actions), action, state);
}

static void
paint (SwMenusPage *self, SwBrush brush)
{
  g_autoptr (SwChange) change = begin (self, _ ("Paint Slots"));
  SwCellRange range = sw_chest_get_selection (self->chest);
  GError *error = NULL;

  if (change != NULL)
    sw_menu_paint (change, self->screen, &range, &brush, &error);
  if (commit (self, change, error, NULL))
    set_state (self, "inspect", g_variant_new_int32 (SW_INSPECT_SLOT));
}

static void
paint_filler (GSimpleAction *action, GVariant *material, gpointer self)
{
  paint (self, (SwBrush){ .material = g_variant_get_string (material, NULL) });
}

static void
paint_button (GSimpleAction *action, GVariant *kind, gpointer self)
{
  paint (self, (SwBrush){ .button = &sw_buttons[g_variant_get_uint32 (kind) % SW_N_BUTTONS] });
}

static void
paint_tab (GSimpleAction *action, GVariant *id, gpointer self)
{
  paint (self, (SwBrush){ .view_id = g_variant_get_string (id, NULL) });
}

static void
on_item_chosen (SwMenusPage *self, const char *response, AdwMessageDialog *dialog)
{
  const char *material =
      sw_id_picker_get_id (SW_ID_PICKER (adw_message_dialog_get_extra_child (dialog)));

  if (material != NULL)
    paint (self, (SwBrush){ .material = material });
}

static void
ask_item (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *picker = sw_id_picker_new (get_workspace (self), SW_ID_MATERIAL, SW_PICK_IDS);

  sw_id_picker_set_id (SW_ID_PICKER (picker), "PAPER");
  gtk_widget_set_halign (picker, GTK_ALIGN_CENTER);
  sw_ui_ask (self, _ ("Paint with an Item"),
             _ ("Its name, lore and clicks come next, beside the chest."), _ ("_Paint"), picker,
             G_CALLBACK (on_item_chosen));
}

void
sw_menus_page_erase (SwMenusPage *self)
{
  g_autoptr (SwChange) change = begin (self, _ ("Erase Slots"));
  SwCellRange range = sw_chest_get_selection (self->chest);
  GError *error = NULL;

  if (change != NULL)
    sw_menu_erase (change, self->screen, &range, &error);
  commit (self, change, error, NULL);
}

static void
erase (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_menus_page_erase (self);
}

void
sw_menus_page_move (SwMenusPage *self, int from, int to)
{
  g_autoptr (SwChange) change = begin (self, _ ("Move Item"));
  GError *error = NULL;

  if (change != NULL)
    sw_menu_move (change, self->screen, from, to, &error);
  if (commit (self, change, error, NULL))
    sw_chest_select (self->chest, to, to);
}

static void
add_frame (GSimpleAction *action, GVariant *is_per_view, gpointer page)
{
  SwMenusPage *self = page;
  g_autoptr (SwChange) change = begin (self, _ ("Add Frame"));
  SwCellRange range = sw_chest_get_selection (self->chest);
  GError *error = NULL;

  if (change != NULL)
    sw_menu_add_frame (change, self->screen, &range, g_variant_get_boolean (is_per_view), &error);
  if (!commit (self, change, error, NULL))
    return;

  self->frame = G_MAXUINT;
  set_state (self, "overlay", g_variant_new_boolean (TRUE));
  set_state (self, "inspect", g_variant_new_int32 (SW_INSPECT_FRAME));
}

void
sw_menus_page_fit_frame (SwMenusPage *self, int frame)
{
  g_autoptr (SwChange) change = begin (self, _ ("Resize Frame"));
  SwCellRange range = sw_chest_get_selection (self->chest);
  GError *error = NULL;

  self->frame = frame;
  if (sw_menus_page_get_frame (self) != NULL)
    sw_menu_place_frame (change, self->screen, sw_menus_page_get_frame (self), &range, &error);
  if (commit (self, change, error, NULL))
    set_state (self, "inspect", g_variant_new_int32 (SW_INSPECT_FRAME));
}

static void
fit_frame (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_menus_page_fit_frame (self, (int) SW_MENUS_PAGE (self)->frame);
}

static void
remove_frame (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SwMenusPage *self = page;
  g_autoptr (SwChange) change = begin (self, _ ("Remove Frame"));
  GError *error = NULL;

  if (sw_menus_page_get_frame (self) != NULL)
    sw_menu_remove_frame (change, self->screen, sw_menus_page_get_frame (self)->frame, &error);
  commit (self, change, error, _ ("Frame removed"));
}

/* Returns: the first cell with the tab of the view @id, or if that is NULL with nothing; else -1.
 */
static int
find_cell (const SwMenuScreen *screen, const char *id)
{
  g_autofree char *tag = id != NULL ? g_strconcat (SW_TAB_PREFIX, id, NULL) : NULL;

  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    {
      const SwSlot *slot = sw_menu_screen_get_authored (screen, cell);

      if (tag != NULL ? slot != NULL && g_strcmp0 (slot->tag, tag) == 0 : slot == NULL)
        return cell;
    }

  return -1;
}

/* Selects its tab, to be given an icon. A tab that only the view before has must not seem lost. */
static void
show_new_view (SwMenusPage *self, const char *id)
{
  const SwJsonNode *view = self->screen->view;
  g_autofree char *before =
      view != NULL ? sw_minimessage_dup_plain (sw_menu_view_get_label (view)) : NULL;
  int cell;

  sw_menus_page_open_view (self, id);
  cell = find_cell (self->screen, id);
  if (cell < 0 && before != NULL)
    sw_ui_toast (GTK_WIDGET (self), _ ("No shared slot was free, so the tab is in “%s”"), before);

  cell = cell < 0 ? MAX (find_cell (self->screen, NULL), 0) : cell;
  sw_chest_select (self->chest, cell, cell);
  set_state (self, "inspect", g_variant_new_int32 (SW_INSPECT_SLOT));
}

static void
on_view_named (SwMenusPage *self, const char *response, AdwMessageDialog *dialog)
{
  const char *name =
      gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)));
  g_autoptr (SwChange) change = begin (self, _ ("Add View"));
  GError *error = NULL;
  g_autofree char *id =
      change != NULL ? sw_menu_add_view (change, self->screen, name, &error) : NULL;

  if (commit (self, change, error, NULL) && self->screen != NULL)
    show_new_view (self, id);
}

static void
ask_view (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name"),
                                   "activates-default", TRUE, NULL);

  sw_ui_ask (self, _ ("Add a View"), _ ("It starts empty, with a tab in the next free slot."),
             _ ("_Add"), entry, G_CALLBACK (on_view_named));
}

static void
remove_view (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SwMenusPage *self = page;
  g_autoptr (SwChange) change = begin (self, _ ("Remove View"));
  GError *error = NULL;

  if (change != NULL)
    sw_menu_remove_view (change, self->screen, &error);
  commit (self, change, error, _ ("View removed"));
}

static void
new_zoo (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SwMenusPage *self = page;
  const SwTycoon *zoo = sw_workspace_refresh (get_workspace (self))->zoo;
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (get_workspace (self)), _ ("New Zoo"));
  GError *error = NULL;

  g_free (sw_tycoon_add_starter (change, zoo, &error));
  commit (self, change, error, NULL);
}

/* Modes and switches */

gboolean
sw_menus_page_is_on (SwMenusPage *self, const char *action)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), action);

  return g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN) ? g_variant_get_boolean (state)
                                                              : g_variant_get_int32 (state) != 0;
}

static void
change_state (GSimpleAction *action, GVariant *state, gpointer page)
{
  SwMenusPage *self = page;

  g_simple_action_set_state (action, state);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "inspect"))
    self->inspect = (guint) g_variant_get_int32 (state) % SW_N_INSPECTS;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "mode"))
    sw_chest_set_editing (self->chest, sw_menus_page_is_on (self, "mode"));

  sw_chest_set_overlay (self->chest, sw_menus_page_is_on (self, "overlay"));
  sw_menus_page_refresh (self);
}

/* The brushes */

static void
append_brush (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) literal = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (literal, "_", "__", 0);
  item = g_menu_item_new (literal->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static GMenu *
append_submenu (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) submenu = g_menu_new ();

  g_menu_append_submenu (menu, label, G_MENU_MODEL (submenu));

  return submenu;
}

static void
append_panes (GMenu *menu)
{
  static const char *const panes[][2] = {
    { "GRAY", N_ ("Gray") },     { "BLACK", N_ ("Black") },   { "WHITE", N_ ("White") },
    { "RED", N_ ("Red") },       { "ORANGE", N_ ("Orange") }, { "YELLOW", N_ ("Yellow") },
    { "LIME", N_ ("Lime") },     { "CYAN", N_ ("Cyan") },     { "BLUE", N_ ("Blue") },
    { "PURPLE", N_ ("Purple") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (panes); i++)
    append_brush (
        menu, _ (panes[i][1]), "menus.paint-filler",
        g_variant_new_take_string (g_strconcat (panes[i][0], "_STAINED_GLASS_PANE", NULL)));
}

static void
append_buttons (GMenu *menu)
{
  /* Each group runs up to the next. */
  static const char *const groups[SW_N_BUTTONS] = {
    [SW_BUTTON_ZOO_INFO] = N_ ("Zoo and Bestiary"),
    [SW_BUTTON_RESEARCH_CATEGORY] = N_ ("Research"),
    [SW_BUTTON_EXPEDITION] = N_ ("Expeditions and Mounts"),
    [SW_BUTTON_SHOP] = N_ ("Trade and Staff"),
    [SW_BUTTON_RANKING_SORT] = N_ ("Ranking and Challenges"),
    [SW_BUTTON_BREEDING_PARENT] = N_ ("Breeding and Decorations"),
  };
  GMenu *group = menu;

  for (guint kind = 0; kind < SW_N_BUTTONS; kind++)
    {
      if (groups[kind] != NULL)
        group = append_submenu (menu, _ (groups[kind]));
      append_brush (kind == SW_BUTTON_PAGER ? menu : group, _ (sw_buttons[kind].label),
                    "menus.paint-button", g_variant_new_uint32 (kind));
    }
}

static void
make_brushes (GtkMenuButton *button, gpointer page)
{
  const SwMenuScreen *screen = SW_MENUS_PAGE (page)->screen;
  const GPtrArray *views = screen != NULL ? screen->menu->views : NULL;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) items = g_menu_new ();
  g_autoptr (GMenu) buttons = g_menu_new ();
  GMenu *tabs;

  append_panes (append_submenu (items, _ ("Glass Pane")));
  g_menu_append (items, _ ("Another Item…"), "menus.ask-item");
  tabs = views != NULL && views->len > 0 ? append_submenu (items, _ ("Tab")) : NULL;
  for (guint i = 0; tabs != NULL && i < views->len; i++)
    {
      g_autofree char *label = sw_minimessage_dup_plain (sw_menu_view_get_label (views->pdata[i]));

      append_brush (tabs, label, "menus.paint-tab",
                    g_variant_new_string (sw_menu_get_text (views->pdata[i], "id")));
    }
  append_buttons (buttons);

  g_menu_append_section (menu, NULL, G_MENU_MODEL (items));
  g_menu_append_section (menu, _ ("Tycoon"), G_MENU_MODEL (buttons));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
sw_menus_page_add_actions (SwMenusPage *self)
{
  static const GActionEntry entries[] = {
    { "paint-filler", paint_filler, "s" },
    { "paint-button", paint_button, "u" },
    { "paint-tab", paint_tab, "s" },
    { "ask-item", ask_item },
    { "erase", erase },
    { "add-frame", add_frame, "b" },
    { "fit-frame", fit_frame },
    { "remove-frame", remove_frame },
    { "add-view", ask_view },
    { "remove-view", remove_view },
    { "new-zoo", new_zoo },
    { "mode", NULL, "i", "0", change_state },
    { "inspect", NULL, "i", "0", change_state },
    { "overlay", NULL, NULL, "false", change_state },
    { "show-hidden", NULL, NULL, "false", change_state },
    { "edit-marker", NULL, NULL, "false", change_state },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "menus", G_ACTION_GROUP (self->actions));
  gtk_menu_button_set_create_popup_func (self->paint, make_brushes, self, NULL);
}

void
sw_menus_page_update_tools (SwMenusPage *self)
{
  gboolean is_editing = sw_menus_page_is_on (self, "mode");

  gtk_widget_set_visible (self->edit_tools, is_editing);
  gtk_widget_set_visible (self->inspector, is_editing);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "new-zoo")),
      !sw_tycoon_has_tycoon (sw_workspace_get_content (get_workspace (self))->zoo));
}
