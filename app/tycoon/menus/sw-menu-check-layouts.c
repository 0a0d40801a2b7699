/* The checks of a menu's pool, whether or not a layout is in use. */

#include "config.h"

#include "tycoon/menus/sw-menu-check.h"

#include <glib/gi18n.h>

void
sw_menu_check_layout_id (const SwMenuCheck *self, const SwJsonNode *id, SwSeverity severity)
{
  SwGuess guess = { .word = id->text };
  SwProblem *problem;

  if (id->text == NULL || sw_menu_find_layout (self->menu, id->text) != NULL)
    return;
  for (guint i = 0; i < self->heirs->len; i++)
    if (sw_menu_find_layout (self->heirs->pdata[i], id->text) != NULL)
      return;

  problem = sw_report_add (&self->report, SW_CODE_MISSING_LAYOUT, id,
                           _ ("There is no layout “%s”, so its place stays empty."), id->text);
  problem->severity = severity;

  for (guint i = 0; i < self->menu->lineage->len; i++)
    SW_MENU_FOREACH (element, ((const SwTycoonEntry *) self->menu->lineage->pdata[i])->node,
                     "layoutPool")
      sw_guess_offer (&guess, sw_menu_get_text (sw_json_node_get_member (element, "value"), "id"));
  sw_problem_suggest_guess (problem, &guess);
}

static void
check_content_id (const SwMenuCheck *self, const SwJsonNode *object, const char *key)
{
  const SwJsonNode *node = sw_menu_check_locate (object, key);

  if (sw_text_is_blank (node->text))
    sw_report_add (&self->report, SW_CODE_MISSING_LAYOUT, node,
                   _ ("“%s” names no layout to show, so it stays empty."),
                   sw_menu_get_text (object, "id"))
        ->severity = SW_SEVERITY_WARNING;
  else
    sw_menu_check_layout_id (self, node, SW_SEVERITY_ERROR);
}

static void
check_zero (const SwMenuCheck *self,
            const SwJsonNode *object,
            const char *key,
            const char *usual,
            const char *outcome)
{
  if (sw_menu_get_int (object, key, 1) <= 0)
    sw_problem_set_fix (
        sw_report_add (
            &self->report, SW_CODE_PANEL_BLANK, sw_json_node_get_member (object, key),
            _ ("“%s” is zero or empty, as the web panel leaves a field that nobody filled in. %s"),
            key, outcome),
        SW_FIX_SET, SW_FIX_GUESS, _ ("Use the Usual Value"), NULL, usual);
}

static void
queue_layout (const SwMenu *menu, const char *id, GPtrArray *found)
{
  const SwJsonNode *layout = sw_menu_find_layout (menu, id);

  if (layout != NULL && !g_ptr_array_find (found, layout, NULL))
    g_ptr_array_add (found, (gpointer) layout);
}

/* Whether @inner is somewhere inside @outer. */
static gboolean
reaches (const SwMenu *menu, const SwJsonNode *outer, const SwJsonNode *inner)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (guint i = 0; outer != NULL; outer = i < found->len ? found->pdata[i++] : NULL)
    {
      SW_MENU_FOREACH (child, outer, "children")
        queue_layout (menu, child->text, found);
      SW_MENU_FOREACH (frame, outer, "frames")
        queue_layout (menu, sw_menu_get_text (frame, "layoutId"), found);
      queue_layout (menu, sw_menu_get_text (outer, "innerId"), found);
    }

  return g_ptr_array_find (found, inner, NULL);
}

/* Returns: (nullable): why the frame of @layout never gets a view's content. */
static const char *
explain_view_frame (const SwMenuCheck *self, const SwJsonNode *layout, const SwJsonNode *frame)
{
  const SwJsonNode *root = sw_menu_find_layout (self->menu, self->menu->root_id);

  if (sw_text_is_blank (sw_menu_get_text (frame, "id")))
    return _ ("This frame has no id, so no view can fill it.");
  if (self->heirs->len > 0)
    return NULL;
  if (self->menu->views->len == 0)
    return _ ("This frame shows the active view, but the menu has no views.");

  if (layout != root && reaches (self->menu, root, layout))
    return _ ("“@view” works only in the root layout’s own frames, so this one stays empty.");

  return NULL;
}

static void
check_frame (const SwMenuCheck *self, const SwJsonNode *layout, const SwJsonNode *frame)
{
  const char *fault;

  check_zero (self, frame, "width", "9", _ ("Every item in it is dropped."));

  if (!g_str_equal (sw_menu_get_text (frame, "layoutId"), SW_VIEW_LAYOUT))
    check_content_id (self, frame, "layoutId");
  else if ((fault = explain_view_frame (self, layout, frame)) != NULL)
    sw_report_add (&self->report, SW_CODE_DEAD_VIEW_FRAME, frame, "%s", fault);
}

static void
check_page_cells (const SwMenuCheck *self, const SwJsonNode *layout)
{
  SW_MENU_FOREACH (cell, layout, "slots")
    {
      int index = 0;

      if (sw_json_node_to_int (cell, &index) && (index < 0 || index >= self->menu->n_cells))
        sw_report_add (&self->report, SW_CODE_SLOT_OUT_OF_BOUNDS, cell,
                       _ ("The menu has no slot %d, so each page loses an item."), index);
    }
}

static void
check_buttons (const SwMenuCheck *self, const SwJsonNode *layout, const char *key)
{
  SW_MENU_FOREACH (button, layout, key)
    sw_menu_check_item (self, sw_json_node_get_member (button, "item"));
}

static void
check_layout (const SwMenuCheck *self, const SwJsonNode *layout)
{
  SW_MENU_FOREACH (item, layout, "items")
    sw_menu_check_item (self, item);

  if (sw_menu_layout_is (layout, "simple"))
    sw_menu_check_collisions (self, layout);
  else if (sw_menu_layout_is (layout, "flex"))
    check_zero (self, layout, "virtualHeight", "6", _ ("The layout shows nothing."));
  else if (sw_menu_layout_is (layout, "paginated"))
    {
      check_zero (self, layout, "itemsPerPage", "45", _ ("Each page has one item."));
      check_page_cells (self, layout);
      check_buttons (self, layout, "navigationButtons");
    }
  else if (sw_menu_layout_is (layout, "scrollable"))
    {
      check_content_id (self, layout, "innerId");
      check_zero (self, layout, "virtualWidth", "9", _ ("Every item in it is dropped."));
      check_zero (self, layout, "virtualHeight", "6", _ ("It cannot scroll down."));
      check_buttons (self, layout, "buttons");
    }

  SW_MENU_FOREACH (frame, sw_menu_layout_is (layout, "frame") ? layout : NULL, "frames")
    check_frame (self, layout, frame);
  SW_MENU_FOREACH (child, sw_menu_layout_is (layout, "composite") ? layout : NULL, "children")
    sw_menu_check_layout_id (self, child, SW_SEVERITY_ERROR);

  if (reaches (self->menu, layout, layout))
    sw_report_add (&self->report, SW_CODE_MENU_CYCLE, layout,
                   _ ("The layout “%s” ends up inside itself, and shows nothing there."),
                   sw_menu_get_text (layout, "id"));
}

void
sw_menu_check_layouts (const SwMenuCheck *self)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  /* What is no layout at all is reported when the page is read. */
  SW_MENU_FOREACH (element, self->menu->entry->node, "layoutPool")
    {
      const SwJsonNode *layout = sw_menu_check_locate (element, "value");
      const char *id = sw_menu_get_text (layout, "id");

      if (layout->kind != SW_JSON_OBJECT)
        continue;

      if (sw_text_is_blank (id))
        sw_report_add (&self->report, SW_CODE_MISSING_FIELD, layout, "%s",
                       _ ("This layout has no id, so nothing can show it."))
            ->severity = SW_SEVERITY_ERROR;
      else if (!g_hash_table_add (ids, (gpointer) id))
        sw_report_add (&self->report, SW_CODE_DUPLICATE_ID, sw_json_node_get_member (layout, "id"),
                       _ ("An earlier layout is called “%s” too, and is never shown."), id)
            ->severity = SW_SEVERITY_ERROR;

      check_layout (self, layout);
    }
}
