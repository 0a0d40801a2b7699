/* The checks of a layout's items, and of the texts that players read. */

#include "config.h"

#include "tycoon/menus/sw-menu-check.h"

#include "format/sw-json-write.h"
#include "format/sw-minimessage.h"
#include "tycoon/menus/sw-menu-private.h"

#include <glib/gi18n.h>
#include <string.h>

static void
offer_member (SwProblem *problem,
              SwFixTrust trust,
              const char *label,
              const SwJsonNode *object,
              const char *key,
              const char *value)
{
  g_autofree char *parent = sw_json_node_dup_pointer (object);
  g_autofree char *pointer = sw_json_pointer_join (parent, key);

  sw_problem_set_fix (problem, SW_FIX_SET, trust, label, pointer, value);
}

static void
report_unknown_button (const SwMenuCheck *self, const SwJsonNode *type, const char *tag)
{
  const char *rest = tag + strlen (SW_BUTTON_PREFIX);
  g_autofree char *name = g_strndup (rest, strcspn (rest, ":"));
  g_autoptr (GString) mended = g_string_new (type->text);
  SwGuess guess = { .word = name };
  SwProblem *problem =
      sw_report_add (&self->report, SW_CODE_UNKNOWN_BUTTON, type,
                     _ ("Tycoon has no button “%s”, so this one does nothing."), name);

  for (guint i = 0; i < SW_N_BUTTONS; i++)
    sw_guess_offer (&guess, sw_buttons[i].name);
  if (guess.best != NULL && g_str_has_suffix (type->text, rest))
    {
      g_string_truncate (mended, mended->len - strlen (rest));
      g_string_append_printf (mended, "%s%s", guess.best, rest + strlen (name));
      sw_problem_suggest_value (problem, mended->str,
                                guess.distance == 0 ? SW_FIX_CERTAIN : SW_FIX_GUESS);
    }
}

static void
check_argument (const SwMenuCheck *self,
                const SwJsonNode *type,
                const SwButton *button,
                const char *argument)
{
  gboolean takes_category =
      button->kind == SW_BUTTON_CATEGORY_INFO || button->kind == SW_BUTTON_RESEARCH_ANIMAL;
  gboolean takes_species =
      button->kind == SW_BUTTON_SPECIES_INFO || button->kind == SW_BUTTON_SPECIES_LEVEL;

  if (*argument != '\0' && (takes_category || takes_species) &&
      sw_tycoon_find_of_kind (self->menu->zoo,
                              takes_category ? SW_TYCOON_CATEGORY : SW_TYCOON_ANIMAL,
                              argument) == NULL)
    sw_report_add (&self->report, SW_CODE_UNKNOWN_BUTTON, type,
                   takes_category ? _ ("There is no research category “%s” for this button.")
                                  : _ ("There is no animal “%s” for this button."),
                   argument);
}

static void
check_tag (const SwMenuCheck *self, const SwJsonNode *item, const char *tag)
{
  const SwJsonNode *type = sw_json_node_get_member (item, "buttonType");
  const char *argument = "";
  const SwButton *button = sw_button_from_tag (tag, &argument);
  g_autofree char *as_button = g_strconcat (SW_BUTTON_PREFIX, type->text, NULL);
  gboolean has_own_prefix = g_str_has_prefix (type->text, SW_BUTTON_PREFIX) ||
                            g_str_has_prefix (type->text, SW_TAB_PREFIX);

  if (button != NULL)
    check_argument (self, type, button, argument);
  else if (has_own_prefix && !g_str_equal (tag, type->text))
    offer_member (sw_report_add (&self->report, SW_CODE_UNKNOWN_BUTTON, type,
                                 _ ("With its prefix this button is “%s”, which does nothing."),
                                 tag),
                  SW_FIX_CERTAIN, _ ("Empty the Prefix"), item, "buttonPrefix", "\"\"");
  else if (g_str_has_prefix (tag, SW_BUTTON_PREFIX))
    report_unknown_button (self, type, tag);
  else if (g_str_has_prefix (tag, SW_TAB_PREFIX))
    sw_menu_check_view_id (self, type, tag + strlen (SW_TAB_PREFIX));
  else if (self->menu->entry->kind == SW_TYCOON_MENU &&
           *sw_menu_get_text (item, "buttonPrefix") == '\0' &&
           sw_button_from_tag (as_button, NULL) != NULL)
    offer_member (
        sw_report_add (&self->report, SW_CODE_UNKNOWN_BUTTON, type,
                       _ ("Without Tycoon’s prefix this button is “%s”, which does nothing."), tag),
        SW_FIX_CERTAIN, _ ("Add the Prefix"), item, "buttonPrefix", "\"" SW_BUTTON_PREFIX "\"");
}

static gboolean
navigates (const SwJsonNode *interaction)
{
  SW_MENU_FOREACH (command, interaction, "commands")
    if (command->text != NULL && g_str_has_prefix (command->text, "gui:"))
      return TRUE;

  return sw_menu_get_flag (interaction, "closeMenu", FALSE) ||
         sw_menu_get_flag (interaction, "executeReturn", FALSE);
}

static void
check_tab_clicks (const SwMenuCheck *self, const SwJsonNode *tab)
{
  SW_MENU_FOREACH (interaction, tab, "interactionList")
    {
      const char *type = sw_menu_get_text (interaction, "type");

      if ((*type == '\0' || g_str_equal (type, sw_click_names[SW_CLICK_LEFT])) &&
          !navigates (interaction))
        sw_problem_set_fix (sw_report_add (&self->report, SW_CODE_PANEL_BLANK, interaction, "%s",
                                           _ ("This tab has a left click of its own, so a left "
                                              "click no longer switches the view.")),
                            SW_FIX_REMOVE, SW_FIX_GUESS, _ ("Remove the Click"), NULL, NULL);
    }
}

static void
check_direction (const SwMenuCheck *self, const SwJsonNode *item)
{
  static const char *const directions[] = { "right", "left", "down", "up", NULL };
  SwGuess guess = { .word = sw_menu_get_text (item, "direction") };
  SwProblem *problem;

  if (*guess.word == '\0' || g_strv_contains (directions, guess.word))
    return;

  problem = sw_report_add (
      &self->report, SW_CODE_UNKNOWN_CHOICE, sw_json_node_get_member (item, "direction"),
      _ ("An item repeats right, left, down or up, and not “%s”."), guess.word);
  problem->severity = SW_SEVERITY_ERROR;
  for (guint i = 0; directions[i] != NULL; i++)
    sw_guess_offer (&guess, directions[i]);
  sw_problem_suggest_guess (problem, &guess);
}

void
sw_menu_check_item (const SwMenuCheck *self, const SwJsonNode *item)
{
  g_autofree char *tag = sw_menu_item_dup_tag (item);
  const SwJsonNode *input = sw_json_node_get_member (item, "input");

  if (tag != NULL)
    check_tag (self, item, tag);
  if (tag != NULL && g_str_has_prefix (tag, SW_TAB_PREFIX))
    check_tab_clicks (self, item);

  check_direction (self, item);
  if (*sw_menu_get_text (item, "direction") == '\0' &&
      MAX (sw_menu_get_int (item, "count", 1), sw_menu_get_int (item, "repeatY", 1)) > 1)
    offer_member (
        sw_report_add (&self->report, SW_CODE_NO_EFFECT, item, "%s",
                       _ ("This item has no direction to repeat in, so it takes one slot.")),
        SW_FIX_GUESS, _ ("Repeat to the Right"), item, "direction", "\"right\"");

  /* On an item that is a button anyway, it changes nothing. */
  if (tag == NULL && !sw_menu_get_flag (input, "enabled", TRUE) &&
      sw_menu_get_first (item, "interactionList") == NULL &&
      sw_menu_get_first (item, "triggers") == NULL)
    sw_problem_set_fix (
        sw_report_add (&self->report, SW_CODE_PANEL_BLANK, input, "%s",
                       _ ("The web panel gave this item a text prompt that is switched off. It "
                          "still makes the item a button, which hides the buttons under it.")),
        SW_FIX_REMOVE, SW_FIX_GUESS, _ ("Remove the Prompt"), NULL, NULL);
}

void
sw_menu_check_collisions (const SwMenuCheck *self, const SwJsonNode *layout)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  SW_MENU_FOREACH (item, layout, "items")
    {
      SwRepetition cells = sw_menu_item_get_repetition (item, layout);

      if (item->kind != SW_JSON_OBJECT || cells.count * cells.n_lines > 1 ||
          sw_menu_get_first (item, "criteria") != NULL ||
          !sw_text_is_blank (sw_menu_get_text (item, "viewPermission")))
        continue;

      if (!g_hash_table_add (taken, g_strdup_printf ("%d %d %d", cells.x, cells.y,
                                                     sw_menu_item_is_bearing (item))))
        sw_report_add (
            &self->report, SW_CODE_SLOT_COLLISION, item,
            _ ("An earlier item of “%s” is in column %d of row %d too, and this one hides it."),
            sw_menu_get_text (layout, "id"), cells.x, cells.y);
    }
}

static gboolean
is_read_by_players (const SwJsonNode *node)
{
  static const char *const keys[] = { "title",      "displayName",         "lore", "nameFormat",
                                      "loreSuffix", "breadcrumbSeparator", "name", NULL };
  const char *key = node->key != NULL ? node->key : node->parent->key;

  return key != NULL && g_strv_contains (keys, key);
}

static void
check_text (const SwReport *report, const SwJsonNode *node)
{
  g_autofree char *converted = sw_minimessage_from_legacy (node->text);
  g_autofree char *value = sw_json_quote (converted);
  gboolean throws = strstr (node->text, "§") != NULL;
  SwProblem *problem;

  if (strstr (node->text, "<br>") != NULL || strstr (node->text, "<newline>") != NULL)
    sw_report_add (report, SW_CODE_UNSUPPORTED_MARKUP, node, "%s",
                   _ ("Typewriter has no tag for a line break, so players see it as it is written. "
                      "Add a line of lore."));
  if (g_str_equal (converted, node->text))
    return;

  problem = sw_report_add (
      report, SW_CODE_UNSUPPORTED_MARKUP, node, "%s",
      throws ? _ ("Typewriter fails on a text with a “§” code. It takes tags such as <green>.")
             : _ ("Players see a code such as “&a” as it is written. Typewriter takes tags such as "
                  "<green>."));
  problem->severity = throws ? SW_SEVERITY_ERROR : SW_SEVERITY_WARNING;
  sw_problem_set_fix (problem, SW_FIX_SET, throws ? SW_FIX_CERTAIN : SW_FIX_GUESS,
                      _ ("Convert to Tags"), NULL, value);
}

static void
check_children (const SwReport *report, const SwJsonNode *node, const SwJsonNode *own_name)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    if (child->kind != SW_JSON_STRING)
      check_children (report, child, own_name);
    else if (child != own_name && is_read_by_players (child))
      check_text (report, child);
}

void
sw_menu_check_texts (const SwReport *report, const SwJsonNode *node)
{
  check_children (report, node, sw_json_node_get_member (node, "name"));
}
