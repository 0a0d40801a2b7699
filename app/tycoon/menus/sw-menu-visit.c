/* What clicks do. */

#include "config.h"

#include "tycoon/menus/sw-menu-screen.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const sw_click_names[SW_N_CLICKS] = {
  "LEFT_CLICK", "RIGHT_CLICK", "SHIFT_LEFT_CLICK", "SHIFT_RIGHT_CLICK", "MIDDLE_CLICK",
};

typedef struct
{
  SwMenuVisit *visit;
  const SwMenuScreen *screen;
  SwMenuSource *source;
  GPtrArray *remarks;
} Clicker;

SwMenuVisit *
sw_menu_visit_new (const char *menu_id, const char *target)
{
  SwMenuVisit *self = g_new0 (SwMenuVisit, 1);

  self->menu_id = g_strdup (menu_id);
  self->offsets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->history = g_ptr_array_new_with_free_func (g_free);
  sw_menu_visit_open (self, target != NULL ? target : "");

  return self;
}

void
sw_menu_visit_free (SwMenuVisit *self)
{
  g_free (self->menu_id);
  g_free (self->view_id);
  g_free (self->argument);
  g_hash_table_unref (self->offsets);
  g_ptr_array_unref (self->history);
  g_free (self);
}

void
sw_menu_visit_open (SwMenuVisit *self, const char *target)
{
  gsize length = strcspn (target, ":");
  char *view_id = g_strndup (target, length);
  char *argument = g_strdup (target + length + (target[length] == ':'));

  g_free (self->view_id);
  g_free (self->argument);
  self->view_id = view_id;
  self->argument = argument;
  self->is_closed = FALSE;
  g_hash_table_remove_all (self->offsets);
}

static void
remember (SwMenuVisit *visit)
{
  g_ptr_array_add (visit->history, g_strdup (visit->menu_id));
  g_ptr_array_add (visit->history, g_strconcat (visit->view_id, ":", visit->argument, NULL));
}

static void
close_menu (Clicker *self)
{
  self->visit->is_closed = TRUE;
  g_ptr_array_add (self->remarks, g_strdup (_ ("The menu closes.")));
}

static void
go_back (Clicker *self)
{
  GPtrArray *history = self->visit->history;
  g_autofree char *target = NULL;

  if (history->len == 0)
    {
      close_menu (self);
      return;
    }

  target = g_ptr_array_steal_index (history, history->len - 1);
  g_free (self->visit->menu_id);
  self->visit->menu_id = g_ptr_array_steal_index (history, history->len - 1);
  sw_menu_visit_open (self->visit, target);
}

static void
switch_view (Clicker *self, const char *id)
{
  if (g_str_equal (id, sw_menu_get_text (self->screen->view, "id")))
    return;

  if (sw_menu_get_flag (self->screen->menu->entry->node, "pushHistoryOnViewSwitch", FALSE))
    remember (self->visit);
  sw_menu_visit_open (self->visit, id);
}

static gboolean
act (Clicker *self, SwMenuAct kind, const char *text)
{
  return text != NULL && self->source->act != NULL && self->source->act (self->source, kind, text);
}

static void
trigger (Clicker *self, const char *id)
{
  const SwTycoonEntry *entry = sw_tycoon_find_entry (self->screen->menu->zoo, id);

  if (!sw_zoo_entry_is_menu (entry))
    {
      if (!act (self, SW_MENU_ACT_TRIGGER, id))
        g_ptr_array_add (self->remarks, g_strdup_printf (_ ("Typewriter runs “%s”."),
                                                         entry != NULL ? entry->name : id));
      return;
    }

  remember (self->visit);
  g_free (self->visit->menu_id);
  self->visit->menu_id = g_strdup (id);
  sw_menu_visit_open (self->visit, "");
}

static void
shift (Clicker *self, const SwMenuOffset *offset, gint64 step)
{
  int position =
      (int) CLAMP (CLAMP (step, -G_MAXINT, G_MAXINT) + offset->position, 0, offset->last);

  g_hash_table_insert (self->visit->offsets, g_strdup (offset->key), GINT_TO_POINTER (position));
}

/* An empty @id means the first layout that can move so. */
static void
shift_layout (Clicker *self, const char *axis, const char *id, gint64 step)
{
  g_autofree char *key = g_strconcat (axis, " ", id, NULL);

  for (guint i = 0; i < self->screen->offsets->len; i++)
    {
      const SwMenuOffset *offset = g_ptr_array_index (self->screen->offsets, i);

      if (*id == '\0' ? g_str_has_prefix (offset->key, key) : g_str_equal (offset->key, key))
        {
          shift (self, offset, step);
          return;
        }
    }
}

/* Moves @rest past the number. */
static gint64
take_number (char **rest)
{
  gint64 number = g_ascii_strtoll (*rest, rest, 10);

  *rest += strspn (*rest, " ");

  return number;
}

static void
run (Clicker *self, const char *command)
{
  g_autofree char *verb = g_strndup (command, strcspn (command, " "));
  g_autofree char *arguments = g_strstrip (g_strdup (command + strlen (verb)));
  char *rest = arguments;
  gint64 step;

  if (g_str_equal (verb, "gui:view"))
    switch_view (self, rest);
  else if (g_str_equal (verb, "gui:open") || g_str_equal (verb, "gui:action"))
    trigger (self, rest);
  else if (g_str_equal (verb, "gui:back"))
    go_back (self);
  else if (g_str_equal (verb, "gui:close"))
    close_menu (self);
  else if (g_str_equal (verb, "gui:scroll_up") || g_str_equal (verb, "gui:scroll_down"))
    shift_layout (self, "y", rest, g_str_has_suffix (verb, "up") ? -1 : 1);
  else if (g_str_equal (verb, "gui:scroll_left") || g_str_equal (verb, "gui:scroll_right"))
    shift_layout (self, "x", rest, g_str_has_suffix (verb, "left") ? -1 : 1);
  else if (g_str_equal (verb, "gui:page"))
    {
      step = take_number (&rest);
      shift_layout (self, "page", rest, step);
    }
  else if (g_str_equal (verb, "gui:scroll"))
    {
      gint64 across = take_number (&rest);

      step = take_number (&rest);
      shift_layout (self, "x", rest, across);
      shift_layout (self, "y", rest, step);
    }
  else if (!g_str_equal (verb, "gui:refresh") && *verb != '\0' &&
           !act (self, SW_MENU_ACT_COMMAND, command))
    g_ptr_array_add (self->remarks, g_strdup_printf (_ ("The server runs “%s”."), command));
}

static void
run_triggers (Clicker *self, const SwJsonNode *object)
{
  SW_MENU_FOREACH (id, object, "triggers")
    if (!sw_text_is_blank (id->text))
      trigger (self, id->text);
}

static void
interact (Clicker *self, const SwJsonNode *interaction)
{
  SW_MENU_FOREACH (command, interaction, "commands")
    if (command->text != NULL)
      run (self, command->text);

  if (sw_menu_get_flag (interaction, "closeMenu", FALSE))
    close_menu (self);
  if (sw_menu_get_flag (interaction, "executeReturn", FALSE))
    go_back (self);
  run_triggers (self, interaction);
}

static const SwJsonNode *
find_interaction (const SwJsonNode *item, SwClick click)
{
  const SwJsonNode *found = NULL;

  SW_MENU_FOREACH (interaction, item, "interactionList")
    {
      const char *type = sw_menu_get_text (interaction, "type");

      if (g_str_equal (*type != '\0' ? type : sw_click_names[SW_CLICK_LEFT], sw_click_names[click]))
        found = interaction;
    }

  return found;
}

static void
press_button (Clicker *self, const SwSlot *slot, SwClick click)
{
  const SwButton *button = slot->button;

  if (button->kind == SW_BUTTON_PAGER)
    shift (self, slot->offset, click == SW_CLICK_LEFT ? 1 : -1);
  else if (button->view_key != NULL && slot->element != NULL && slot->element->target != NULL)
    {
      g_autofree char *target = g_strconcat (
          sw_tycoon_get_text (self->screen->menu->zoo, SW_TYCOON_MENU_CONFIG, button->view_key),
          ":", slot->element->target, NULL);

      sw_menu_visit_open (self->visit, target);
    }
  else if (button->kind == SW_BUTTON_PLACEMENT_SLOT && self->source->act != NULL &&
           slot->element != NULL && slot->element->action == NULL)
    g_ptr_array_add (self->remarks,
                     g_strdup (_ ("The player has no animal in the reserve to place.")));
  else if (button->effect != NULL &&
           !act (self, SW_MENU_ACT_ELEMENT, slot->element != NULL ? slot->element->action : NULL))
    g_ptr_array_add (self->remarks, g_strdup (_ (button->effect)));
}

static void
press (Clicker *self, const SwSlot *slot, SwClick click)
{
  const SwJsonNode *interaction = find_interaction (slot->item, click);
  gboolean is_plain = click == SW_CLICK_LEFT || click == SW_CLICK_RIGHT;

  if (interaction != NULL)
    interact (self, interaction);
  else if (is_plain && slot->command != NULL)
    run (self, slot->command);
  else if (is_plain && slot->button != NULL)
    press_button (self, slot, click);

  if (sw_menu_get_first (slot->item, "modifiers") != NULL)
    g_ptr_array_add (self->remarks, g_strdup (_ ("Typewriter changes the player’s facts.")));
  run_triggers (self, slot->item);
}

GStrv
sw_menu_visit_click (SwMenuVisit *self,
                     const SwMenuScreen *screen,
                     SwMenuSource *source,
                     int cell,
                     SwClick click)
{
  Clicker clicker = { self, screen, source, g_ptr_array_new () };
  const SwSlot *slot = sw_menu_screen_get_shown (screen, cell);
  const SwJsonNode *item = slot != NULL ? slot->item : NULL;
  const SwJsonNode *input = sw_json_node_get_member (item, "input");
  const char *permission = sw_menu_get_text (item, "clickPermission");

  if (!self->sees_all && !sw_menu_source_permits (source, permission))
    g_ptr_array_add (
        clicker.remarks,
        g_strdup_printf (_ ("Nothing happens without the permission “%s”."), permission));
  else if (sw_json_node_is (input, SW_JSON_OBJECT) && sw_menu_get_flag (input, "enabled", TRUE))
    g_ptr_array_add (clicker.remarks, g_strdup (_ ("The player is asked to type a text.")));
  else if (slot != NULL)
    press (&clicker, slot, click);

  g_ptr_array_add (clicker.remarks, NULL);

  return (GStrv) g_ptr_array_free (clicker.remarks, FALSE);
}
