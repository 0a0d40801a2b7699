#include "config.h"

#include "tycoon/menus/sw-tycoon-designs.h"

#include "format/sw-json-write.h"
#include "tycoon/menus/sw-menu-edit-private.h"
#include "tycoon/pages/sw-tycoon-author-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define REWARDS "rewardCommands"
#define PLAYER "%player%"

static void
append_element (GString *list, const char *text)
{
  g_autofree char *quoted = sw_json_quote (text);

  g_string_append_printf (list, "%s%s", list->len > 1 ? ", " : "", quoted);
}

static gboolean
set_rewards (SwChange *change,
             const SwTycoon *zoo,
             const char *entry_id,
             const SwItemDesign *design,
             GError **error)
{
  g_auto (GStrv) commands = sw_item_design_dup_commands (design, PLAYER, NULL);
  g_autoptr (GString) list = g_string_new ("[");

  for (guint i = 0; commands[i] != NULL; i++)
    append_element (list, commands[i]);

  return sw_tycoon_set_field (change, zoo, entry_id, REWARDS, g_string_append_c (list, ']')->str,
                              error);
}

gboolean
sw_tycoon_add_design_reward (SwChange *change,
                             const SwTycoon *zoo,
                             const SwTycoonEntry *entry,
                             const SwItemDesign *design,
                             GError **error)
{
  const SwJsonNode *old = sw_tycoon_entry_find (entry, REWARDS);
  g_auto (GStrv) commands = NULL;
  g_autofree char *list = NULL;
  g_autofree char *end = NULL;

  if (!sw_json_node_is (old, SW_JSON_ARRAY))
    return set_rewards (change, zoo, entry->id, design, error);

  commands = sw_item_design_dup_commands (design, PLAYER, NULL);
  list = sw_json_node_dup_pointer (old);
  end = sw_json_pointer_join (list, "-");
  for (guint i = 0; commands[i] != NULL; i++)
    {
      g_autofree char *quoted = sw_json_quote (commands[i]);

      if (!sw_change_insert (change, entry->page->document->path, end, quoted, error))
        return FALSE;
    }

  return TRUE;
}

char *
sw_tycoon_add_design_challenge (SwChange *change,
                                const SwTycoon *zoo,
                                const SwItemDesign *design,
                                GError **error)
{
  const SwBlueprint *blueprint = sw_tycoon_require_kind (zoo, SW_TYCOON_CHALLENGE, error);
  g_autofree char *id = blueprint != NULL
                            ? sw_tycoon_add_entry (change, zoo, blueprint, _ ("Challenge"), error)
                            : NULL;

  return id != NULL && set_rewards (change, zoo, id, design, error) ? g_steal_pointer (&id) : NULL;
}

/* Each style lasts until its closing tag, as it does within a component of Minecraft's. */
static void
append_markup (GString *out, const SwJsonNode *text)
{
  static const char *const styles[] = { "bold", "italic", "underlined", "strikethrough",
                                        "obfuscated" };
  const char *color = sw_json_node_to_string (sw_json_node_get_member (text, "color"));
  const SwJsonNode *extra = sw_json_node_get_member (text, "extra");
  const SwJsonNode *list = extra != NULL ? extra : text;
  const SwJsonNode *words =
      sw_json_node_is (text, SW_JSON_OBJECT) ? sw_json_node_get_member (text, "text") : text;
  g_autoptr (GString) closing = g_string_new (NULL);

  for (guint i = 0; i <= G_N_ELEMENTS (styles); i++)
    {
      const char *tag = i == 0 ? color : styles[i - 1];
      gboolean is_set = i == 0 && color != NULL && strpbrk (color, "<>") == NULL;

      if (i > 0)
        sw_json_node_to_bool (sw_json_node_get_member (text, tag), &is_set);
      if (!is_set)
        continue;

      g_string_append_printf (out, "<%s>", tag);
      g_string_prepend (g_string_prepend (g_string_prepend_c (closing, '>'), tag), "</");
    }

  for (const char *c = words != NULL && words->text != NULL ? words->text : ""; *c != '\0'; c++)
    g_string_append_c (*c == '<' || *c == '\\' ? g_string_append_c (out, '\\') : out, *c);
  for (const SwJsonNode *part = list->first; list->kind == SW_JSON_ARRAY && part != NULL;
       part = part->next)
    append_markup (out, part);
  g_string_append (out, closing->str);
}

static const char *
make_markup (SwEdit *edit, SwNbtTag tag)
{
  g_autofree char *written = sw_nbt_tag_dup_string (tag);
  g_autoptr (SwJson) json = sw_json_parse_text (written, NULL);
  GString *out = g_string_new (NULL);

  if (json != NULL)
    append_markup (out, sw_json_get_root (json));

  return sw_edit_keep (edit, g_string_free (out, FALSE));
}

static const char *
describe_item (SwEdit *edit, const SwItemDesign *design)
{
  const char *material = sw_edit_keep (edit, g_ascii_strup (strchr (design->id, ':') + 1, -1));
  const char *name = make_markup (edit, sw_item_design_get (design, "display/Name"));
  g_autoptr (GString) lore = g_string_new ("[");
  SwNbtIter iter;
  SwNbtTag line;

  sw_nbt_iter_init (&iter, sw_item_design_get (design, "display/Lore"));
  while (sw_nbt_iter_next (&iter, &line))
    append_element (lore, make_markup (edit, line));

  return FORMAT (edit,
                 "item: {case: custom_item, value: {components: [{case: material, value: "
                 "{material: %s}}, {case: amount, value: {amount: %d}}]}}, lore: %s]%s%s",
                 sw_edit_quote (edit, material), design->count, lore->str,
                 *name != '\0' ? ", displayName: " : "",
                 *name != '\0' ? sw_edit_quote (edit, name) : "");
}

gboolean
sw_tycoon_add_design_to_menu (SwChange *change,
                              const SwTycoon *zoo,
                              const SwTycoonEntry *menu,
                              const SwItemDesign *design,
                              GError **error)
{
  g_autoptr (SwMenuSource) source = sw_menu_sample_new (zoo, SW_SAMPLE_EMPTY);
  g_autoptr (SwMenuVisit) visit = sw_menu_visit_new (menu->id, NULL);
  g_autoptr (SwMenuScreen) screen = NULL;
  SwEdit edit;
  int cell;

  visit->sees_all = TRUE;
  screen = sw_menu_screen_new (zoo, source, visit);
  edit = sw_edit_begin (change, screen);
  cell = sw_edit_choose_free_cell (screen, TRUE);
  if (cell < 0)
    sw_edit_refuse (&edit, _ ("This menu has no free slot. Erase one first."));
  else
    sw_edit_add_item (&edit, sw_menu_screen_find_surface (screen, cell), cell, NULL,
                      describe_item (&edit, design));

  return sw_edit_finish (&edit, error);
}
