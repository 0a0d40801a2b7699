/* The checks of a menu's views, and of what names them. */

#include "config.h"

#include "tycoon/menus/sw-menu-check.h"

#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

void
sw_menu_guess_view (const SwMenu *menu, SwGuess *guess)
{
  for (guint i = 0; i < menu->views->len; i++)
    sw_guess_offer (guess, sw_menu_get_text (menu->views->pdata[i], "id"));
}

static gboolean
has_tab (const SwMenu *menu, const char *id)
{
  g_autofree char *wanted = g_strconcat (SW_TAB_PREFIX, id, NULL);
  GHashTableIter iter;
  gpointer layout;

  g_hash_table_iter_init (&iter, menu->layouts);
  while (g_hash_table_iter_next (&iter, NULL, &layout))
    SW_MENU_FOREACH (item, layout, "items")
      {
        g_autofree char *tag = sw_menu_item_dup_tag (item);

        if (g_strcmp0 (tag, wanted) == 0)
          return TRUE;
      }

  return FALSE;
}

/* Returns: (nullable): for a tab the first view without one; else the first view. */
static const char *
choose_other_view (const SwMenu *menu, const SwJsonNode *node)
{
  for (guint i = 0; g_strcmp0 (node->key, "buttonType") == 0 && i < menu->views->len; i++)
    if (!has_tab (menu, sw_menu_get_text (menu->views->pdata[i], "id")))
      return sw_menu_get_text (menu->views->pdata[i], "id");

  return menu->views->len > 0 ? sw_menu_get_text (menu->views->pdata[0], "id") : NULL;
}

/* @node: its text ends in the wrong id, perhaps after a prefix */
static void
offer_view (SwProblem *problem, const SwMenu *menu, const SwJsonNode *node, const SwGuess *guess)
{
  const char *id = guess->best != NULL ? guess->best : choose_other_view (menu, node);
  g_autofree char *value =
      g_strdup_printf ("%.*s%s", (int) (strlen (node->text) - strlen (guess->word)), node->text,
                       id != NULL ? id : "");

  if (id == NULL || (guess->best == NULL && g_strcmp0 (node->key, "parentId") == 0))
    sw_problem_set_fix (problem, SW_FIX_REMOVE, SW_FIX_GUESS, _ ("Remove"), NULL, NULL);
  else
    sw_problem_suggest_value (problem, value,
                              guess->best != NULL && guess->distance == 0 ? SW_FIX_CERTAIN
                                                                          : SW_FIX_GUESS);
}

void
sw_menu_check_view_id (const SwMenuCheck *self, const SwJsonNode *node, const char *id)
{
  SwGuess guess = { .word = id };
  SwProblem *problem;

  if (sw_text_is_blank (id) || sw_menu_find_view (self->menu, id) != NULL)
    return;
  for (guint i = 0; i < self->heirs->len; i++)
    if (sw_menu_find_view (self->heirs->pdata[i], id) != NULL)
      return;

  problem = sw_report_add (&self->report, SW_CODE_MISSING_VIEW, node,
                           _ ("This menu has no view “%s”."), id);
  problem->severity = SW_SEVERITY_WARNING;
  sw_menu_guess_view (self->menu, &guess);
  if (node->text != NULL && g_str_has_suffix (node->text, id))
    offer_view (problem, self->menu, node, &guess);
}

static gboolean
is_parent (const SwMenu *menu, const char *id)
{
  for (guint i = 0; i < menu->views->len; i++)
    if (g_str_equal (sw_menu_get_text (menu->views->pdata[i], "parentId"), id))
      return TRUE;

  return FALSE;
}

static gboolean
fills_any_frame (const SwMenu *menu, const SwJsonNode *view)
{
  SW_MENU_FOREACH (frame, sw_menu_find_layout (menu, menu->root_id), "frames")
    if (sw_menu_view_fills (menu, view, sw_menu_get_text (frame, "id")))
      return TRUE;

  return FALSE;
}

static void
offer_layout (SwProblem *problem, const SwJsonNode *entry, const char *id)
{
  g_autofree char *quoted = sw_json_quote (id);
  g_autofree char *layout = g_strdup_printf ("{case: simple, value: {id: %s, items: []}}", quoted);
  g_autofree char *start = sw_json_node_dup_pointer (entry);
  g_autofree char *end = g_strconcat (start, "/layoutPool/-", NULL);

  if (sw_menu_get_first (entry, "layoutPool") != NULL)
    sw_problem_set_fix (problem, SW_FIX_SET, SW_FIX_GUESS, _ ("Add a Layout to Paint On"), end,
                        layout);
}

/* A view may leave frames to its parent or empty, but hardly all, or the one that every other view
 * fills. A parent may be there only for its title.
 * @n_filling: the views that fill the main frame @frame_id */
static void
check_content (const SwMenuCheck *self,
               const SwJsonNode *view,
               const char *frame_id,
               guint n_filling)
{
  const SwMenu *menu = self->menu;
  const char *id = sw_menu_get_text (view, "id");
  gboolean is_bare = !fills_any_frame (menu, view);
  gboolean inherits = sw_menu_find_view_layout (menu, view, frame_id) != NULL;
  g_autofree char *layout_id = g_strconcat (id, "_", frame_id, NULL);
  SwProblem *problem;

  if (sw_text_is_blank (id) || sw_menu_view_fills (menu, view, frame_id) ||
      (is_bare ? is_parent (menu, id) : n_filling + 1 < menu->views->len))
    return;

  problem = sw_report_add (
      &self->report, SW_CODE_MISSING_LAYOUT, view,
      inherits ? _ ("The view “%s” only repeats its parent: the menu has no layout “%s”.")
               : _ ("The view “%s” opens empty: the menu has no layout “%s”."),
      id, layout_id);
  problem->severity = is_bare && !inherits && menu->entry->kind == SW_TYCOON_MENU
                          ? SW_SEVERITY_ERROR
                          : SW_SEVERITY_WARNING;
  offer_layout (problem, menu->entry->node, layout_id);
}

static void
check_view (const SwMenuCheck *self, const SwJsonNode *view)
{
  const SwJsonNode *frames = sw_json_node_get_member (view, "frames");
  const SwJsonNode *style = sw_json_node_get_member (view, "activeStyle");

  if (sw_text_is_blank (sw_menu_get_text (view, "id")))
    sw_report_add (&self->report, SW_CODE_NO_EFFECT, view, "%s",
                   _ ("This view has no id, so it is ignored."));
  sw_menu_check_view_id (self, sw_menu_check_locate (view, "parentId"),
                         sw_menu_get_text (view, "parentId"));

  for (const SwJsonNode *id = frames != NULL ? frames->first : NULL; id != NULL; id = id->next)
    if (!sw_text_is_blank (id->text))
      sw_menu_check_layout_id (self, id,
                               self->menu->entry->kind == SW_TYCOON_MENU ? SW_SEVERITY_ERROR
                                                                         : SW_SEVERITY_WARNING);

  if (g_str_equal (sw_menu_get_text (style, "material"), SW_MATERIAL_AIR))
    sw_problem_set_fix (sw_report_add (&self->report, SW_CODE_PANEL_BLANK,
                                       sw_json_node_get_member (style, "material"), "%s",
                                       _ ("This view’s tab turns into air while it is active, as "
                                          "the web panel sets a new view.")),
                        SW_FIX_REMOVE, SW_FIX_CERTAIN, _ ("Keep the Tab’s Item"), NULL, NULL);
}

void
sw_menu_check_views (const SwMenuCheck *self)
{
  const SwJsonNode *entry = self->menu->entry->node;
  guint n_filling;
  const char *frame_id = sw_menu_find_main_frame (self->menu, &n_filling);

  sw_menu_check_view_id (self, sw_menu_check_locate (entry, "defaultViewId"),
                         sw_menu_get_text (entry, "defaultViewId"));
  SW_MENU_FOREACH (view, entry, "views")
    {
      check_view (self, view);
      if (frame_id != NULL && self->heirs->len == 0)
        check_content (self, view, frame_id, n_filling);
    }
}
