/* The checks of a menu as a whole. */

#include "config.h"

#include "tycoon/menus/sw-menu-check.h"

#include "tycoon/menus/sw-menu-private.h"
#include "tycoon/pages/sw-tycoon-check.h"

#include <glib/gi18n.h>

/* What the zoo's menus have between them. */
typedef struct
{
  const SwTycoon *zoo;
  GPtrArray *problems;
  GPtrArray *menus;
  gboolean is_used[SW_N_BUTTONS];
  const char *view_ids[SW_N_BUTTONS]; /* of the first view that has each; may be NULL */
} Survey;

const SwJsonNode *
sw_menu_check_locate (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (object, key);

  return member != NULL ? member : object;
}

static void
check_container (const SwMenuCheck *self)
{
  const SwJsonNode *entry = self->menu->entry->node;
  const SwJsonNode *type = sw_json_node_get_member (entry, "guiType");
  const SwJsonNode *size = sw_json_node_get_member (entry, "size");
  SwGuess guess = { .word = sw_menu_get_text (entry, "guiType") };
  SwProblem *problem;

  if (*guess.word != '\0' && sw_menu_count_container_cells (guess.word) < 0)
    {
      problem = sw_report_add (&self->report, SW_CODE_BAD_MENU_SHAPE, type,
                               _ ("There is no kind of container called “%s”."), guess.word);
      sw_menu_guess_container (&guess);
      sw_problem_suggest_guess (problem, &guess);
    }
  else if (g_str_equal (guess.word, "ANVIL") &&
           (self->menu->entry->kind == SW_TYCOON_MENU ||
            sw_menu_count_size_cells (sw_menu_get_text (entry, "size")) == SW_MENU_COLUMNS))
    sw_problem_set_fix (
        sw_report_add (
            &self->report, SW_CODE_PANEL_BLANK, type, "%s",
            _ ("This menu opens an anvil with three slots, as the web panel sets a new one.")),
        SW_FIX_SET, SW_FIX_GUESS, _ ("Make It a Chest"), NULL, "\"CUSTOM\"");

  if (size != NULL && !sw_text_is_blank (size->text) && sw_menu_count_size_cells (size->text) < 0)
    sw_problem_set_fix (
        sw_report_add (&self->report, SW_CODE_BAD_MENU_SHAPE, size,
                       _ ("A menu has 9, 18, 27, 36, 45 or 54 slots, and not “%s”."), size->text),
        SW_FIX_SET, SW_FIX_GUESS, _ ("Use Six Rows"), NULL, "\"54\"");
}

static void
check_base (const SwMenuCheck *self)
{
  const SwMenu *menu = self->menu;
  const SwTycoonEntry *eldest = g_ptr_array_index (menu->lineage, menu->lineage->len - 1);
  const char *id = sw_menu_get_text (eldest->node, "baseMenuId");
  const SwJsonNode *node = sw_menu_check_locate (menu->entry->node, "baseMenuId");

  if (sw_text_is_blank (id))
    return;

  if (sw_tycoon_find_entry (menu->zoo, id) == menu->entry)
    sw_report_add (&self->report, SW_CODE_MENU_CYCLE, node, "%s",
                   _ ("This menu ends up inheriting from itself."));
  else if (eldest == menu->entry)
    sw_report_add (&self->report, SW_CODE_DANGLING_REFERENCE, node,
                   _ ("There is no menu “%s” to inherit from."), id)
        ->severity = SW_SEVERITY_ERROR;
}

static void
check_root (const SwMenuCheck *self)
{
  const SwJsonNode *entry = self->menu->entry->node;
  const SwJsonNode *node = sw_menu_check_locate (entry, "mainLayoutId");

  if (!sw_text_is_blank (node->text))
    sw_menu_check_layout_id (self, node, SW_SEVERITY_ERROR);
  else if (sw_menu_find_layout (self->menu, self->menu->root_id) == NULL && self->heirs->len == 0)
    sw_report_add (&self->report, SW_CODE_MISSING_LAYOUT, node, "%s",
                   _ ("This menu has no root layout, so it opens empty."))
        ->severity = *self->menu->root_id != '\0' ? SW_SEVERITY_ERROR : SW_SEVERITY_WARNING;
}

/* Slots as they come out */

static void
check_fate (const SwMenuCheck *self,
            const SwMenuScreen *screen,
            const SwSlot *slot,
            GHashTable *reported)
{
  const SwJsonNode *culprit = slot->is_arranged ? slot->layout : slot->item;

  if ((slot->fate != SW_SLOT_OUTSIDE && slot->fate != SW_SLOT_CROPPED) || slot->item == NULL ||
      slot->is_scrolled || sw_menu_find_owner (screen->menu, culprit) != self->menu->entry ||
      !g_hash_table_add (reported, (gpointer) culprit))
    return;

  if (slot->fate == SW_SLOT_OUTSIDE)
    sw_report_add (&self->report, SW_CODE_SLOT_OUT_OF_BOUNDS, culprit,
                   _ ("Column %d of row %d, counting from 0, is outside the menu. Players never "
                      "see the item there."),
                   slot->x, slot->y);
  else
    sw_report_add (&self->report, SW_CODE_SLOT_OUT_OF_BOUNDS, culprit,
                   _ ("Players never see an item of “%s”. %s"),
                   sw_menu_get_text (slot->layout, "id"), slot->note)
        ->severity = SW_SEVERITY_WARNING;
}

static void
check_frame_bounds (const SwMenuCheck *self, const SwMenuArea *frame, GHashTable *reported)
{
  const SwCellRange *range = &frame->range;

  if ((range->x < 0 || range->y < 0 || range->x + range->width > SW_MENU_COLUMNS ||
       range->y + range->height > self->menu->n_rows) &&
      !frame->is_scrolled && sw_menu_find_owner (self->menu, frame->frame) == self->menu->entry &&
      g_hash_table_add (reported, (gpointer) frame->frame))
    sw_report_add (&self->report, SW_CODE_SLOT_OUT_OF_BOUNDS, frame->frame,
                   _ ("The frame “%s” reaches beyond the menu’s edge."),
                   sw_menu_get_text (frame->frame, "id"));
}

static void
check_button (const SwMenuCheck *self, const SwSlot *slot, Survey *survey)
{
  const SwButton *button = slot->button;
  const SwJsonNode *item = sw_menu_find_owner (self->menu, slot->item) == self->menu->entry
                               ? slot->item
                               : self->menu->entry->node;
  const SwTycoonEntry *config = sw_tycoon_get_first (survey->zoo, SW_TYCOON_MENU_CONFIG);
  g_autofree char *field = NULL;

  survey->is_used[button->kind] = TRUE;

  if (g_str_has_prefix (button->name, "MARKET_") &&
      sw_tycoon_get_first (survey->zoo, SW_TYCOON_MARKET_ARTIFACT) == NULL)
    sw_report_add (&self->report, SW_CODE_NO_ARTIFACT, item,
                   _ ("“%s” needs a “Saved Market” entry. Without one, listings are not stored."),
                   _ (button->label));

  if (button->template_key == NULL)
    return;

  /* Where Tycoon's JAR calls a template something else, nothing can be said about it. */
  field = config != NULL ? sw_blueprint_dup_field_pointer (config->blueprint, button->template_key)
                         : NULL;
  if (config == NULL)
    sw_report_add (
        &self->report, SW_CODE_EMPTY_TEMPLATE, item,
        _ ("There are no Menu Settings with a template for “%s”, so its slots stay empty."),
        _ (button->label));
  else if (field != NULL &&
           g_str_equal (sw_menu_stack_get_material (sw_json_node_get_member (
                            sw_button_find_template (button, survey->zoo), "item")),
                        SW_MATERIAL_AIR))
    sw_report_add (&self->report, SW_CODE_EMPTY_TEMPLATE, item,
                   _ ("The template of “%s” has no item, so its slots stay empty."),
                   _ (button->label));
}

static void
list_nothing (const SwMenuSource *self,
              SwButtonKind kind,
              const char *argument,
              GPtrArray *elements)
{
}

static char *
dup_nothing (const SwMenuSource *self, const char *name, const char *argument)
{
  return NULL;
}

/* Where a slot lies does not depend on what it shows, and a list may hold every species. */
static void
check_screens (const SwMenuCheck *self, Survey *survey)
{
  const SwMenu *menu = self->menu;
  const SwMenuSource nobody = { list_nothing, dup_nothing };
  g_autoptr (SwMenuVisit) visit = sw_menu_visit_new (menu->entry->id, NULL);
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);

  visit->sees_all = TRUE;

  for (guint v = 0; v < MAX (menu->views->len, 1); v++)
    {
      g_autoptr (SwMenuScreen) screen = NULL;

      if (v < menu->views->len)
        sw_menu_visit_open (visit, sw_menu_get_text (menu->views->pdata[v], "id"));
      screen = sw_menu_screen_new (menu->zoo, &nobody, visit);

      /* With a repeated id, that is another entry's screen. */
      if (screen == NULL || screen->menu->entry != menu->entry)
        return;

      for (guint i = 0; i < screen->frames->len; i++)
        check_frame_bounds (self, &g_array_index (screen->frames, SwMenuArea, i), reported);
      for (guint i = 0; i < screen->slots->len; i++)
        {
          const SwSlot *slot = g_ptr_array_index (screen->slots, i);

          check_fate (self, screen, slot, reported);
          if (slot->button != NULL && screen->view != NULL &&
              survey->view_ids[slot->button->kind] == NULL)
            survey->view_ids[slot->button->kind] = sw_menu_get_text (screen->view, "id");
          if (slot->button != NULL && g_hash_table_add (reported, (gpointer) slot->button))
            check_button (self, slot, survey);
        }
    }
}

static void
check_menu (Survey *survey, const SwMenu *menu)
{
  g_autoptr (GPtrArray) heirs = g_ptr_array_new ();
  const SwMenuCheck check = { menu, heirs, sw_tycoon_get_report (survey->problems, menu->entry) };
  const SwJsonNode *entry = menu->entry->node;

  for (guint i = 0; i < survey->menus->len; i++)
    {
      SwMenu *other = g_ptr_array_index (survey->menus, i);

      if (other != menu && g_ptr_array_find (other->lineage, menu->entry, NULL))
        g_ptr_array_add (heirs, other);
    }

  check_container (&check);
  check_base (&check);
  check_root (&check);
  sw_menu_check_views (&check);
  sw_menu_check_layouts (&check);
  sw_menu_check_texts (&check.report, entry);
  check_screens (&check, survey);
}

static void
offer_tycoon_view (SwProblem *problem, const SwTycoonEntry *config, const char *key, const char *id)
{
  g_autofree char *entry = sw_json_node_dup_pointer (config->node);
  g_autofree char *field = sw_blueprint_dup_field_pointer (config->blueprint, key);

  if (field == NULL)
    return;

  sw_problem_suggest_value (problem, id, SW_FIX_GUESS);
  g_free (problem->fix->pointer);
  problem->fix->pointer = g_strconcat (entry, field, NULL);
}

/* A view that Tycoon opens by itself, and that is likely the one with the list @content */
static void
check_tycoon_view (const Survey *survey, const char *key, SwButtonKind content)
{
  const SwTycoonEntry *config = sw_tycoon_get_first (survey->zoo, SW_TYCOON_MENU_CONFIG);
  const SwTycoonEntry *panel = sw_tycoon_get_first (survey->zoo, SW_TYCOON_MENU);
  SwGuess guess = { .word = sw_tycoon_get_text (survey->zoo, SW_TYCOON_MENU_CONFIG, key) };
  gboolean is_written = sw_tycoon_entry_find (config, key) != NULL;
  gboolean is_opened = FALSE;
  SwProblem *problem;

  for (guint i = 0; i < survey->menus->len; i++)
    {
      const SwMenu *menu = g_ptr_array_index (survey->menus, i);

      if (menu->entry->kind == SW_TYCOON_MENU && sw_menu_find_view (menu, guess.word) != NULL)
        return;
      sw_menu_guess_view (menu, &guess);
    }

  for (guint i = 0; i < SW_N_BUTTONS; i++)
    is_opened |= survey->is_used[i] && g_strcmp0 (sw_buttons[i].view_key, key) == 0;
  if (panel == NULL || (config == NULL && !is_opened))
    return;

  problem = sw_tycoon_report (
      survey->problems, config != NULL ? config : panel, key, SW_CODE_MISSING_VIEW,
      _ ("Tycoon opens the view “%s” (%s), which the control panel lacks. Such a "
         "click returns to the first view."),
      guess.word, key);
  if (is_written)
    sw_problem_suggest_guess (problem, &guess);
  else if (!is_opened)
    problem->severity = SW_SEVERITY_NOTE;
  if (problem->fix == NULL && config != NULL && survey->view_ids[content] != NULL)
    offer_tycoon_view (problem, config, key, survey->view_ids[content]);
}

void
sw_menu_check_all (const SwTycoon *zoo, GPtrArray *problems)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);
  g_autoptr (GPtrArray) menus = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_menu_free);
  Survey survey = { zoo, problems, menus };

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
      const SwReport report = sw_tycoon_get_report (problems, entry);

      if (sw_zoo_entry_is_menu (entry))
        g_ptr_array_add (menus, sw_menu_new (zoo, entry));
      else if (entry->kind == SW_TYCOON_MENU_CONFIG)
        sw_menu_check_texts (&report, entry->node);
    }

  for (guint i = 0; i < menus->len; i++)
    check_menu (&survey, g_ptr_array_index (menus, i));

  check_tycoon_view (&survey, "researchViewId", SW_BUTTON_RESEARCH_ANIMAL);
  check_tycoon_view (&survey, "expeditionViewId", SW_BUTTON_EXPEDITION_START);
  check_tycoon_view (&survey, "bestiaryViewId", SW_BUTTON_SPECIES_LEVEL);
}
