#include "config.h"

#include "dmz/config/sw-wish.h"

#include "dmz/config/sw-world-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define SKIPS_FILE N_ ("The game skips this whole file, and the dragon offers none of its wishes.")

static const SwOutcomes outcomes = {
  .throws = SKIPS_FILE,
  .quiet = N_ ("The wish is used up for nothing."),
  .unknown_type = SKIPS_FILE,
};

static SwFaults
read_items (SwWish *self, const SwSchema *schema, SwReader *reader)
{
  const SwJsonNode *list = sw_json_node_get_member (self->node, "items");
  SwFaults faults = 0;

  if (!sw_json_node_is (list, SW_JSON_ARRAY))
    return 0;

  self->items = sw_arena_alloc_n (reader->arena, SwWishItem, list->n_children);
  for (const SwJsonNode *node = list->first; node != NULL; node = node->next)
    if (sw_reader_resolve (reader, schema, node, &outcomes, &faults) != NULL)
      {
        SwWishItem *item = &self->items[self->n_items++];

        item->node = node;
        faults |= sw_reader_read (reader, NULL, schema, node, &outcomes, item);
      }

  return faults;
}

static void
read_only_item (SwWish *self, SwReader *reader)
{
  const char *id = sw_json_node_to_string (sw_json_node_get_member (self->node, "itemId"));

  if (id != NULL && strchr (id, ':') == NULL)
    id = sw_arena_printf (reader->arena, "minecraft:%s", id);
  self->items = sw_arena_alloc_n (reader->arena, SwWishItem, 1);
  self->items[self->n_items++] = (SwWishItem){ self->node, id, self->amount };
}

gboolean
sw_wish_read (SwWish *self, const SwJsonNode *node, SwReader *reader)
{
  SwFaults faults = 0;
  const SwSchema *variant = sw_reader_resolve (reader, &sw_wish_schema, node, &outcomes, &faults);

  *self = (SwWish){ node };
  if (variant == NULL)
    return FALSE;

  self->type = variant->id;
  faults = sw_reader_read (reader, &sw_wish_schema, variant, node, &outcomes, self);
  if (self->type == SW_WISH_ITEM)
    read_only_item (self, reader);
  else if (self->type == SW_WISH_ITEM_LIST)
    faults |= read_items (self, &sw_wish_item_schema, reader);
  else if (self->type == SW_WISH_ITEM_PAIRS)
    faults |= read_items (self, &sw_wish_pair_schema, reader);

  for (const SwJsonNode *line = self->commands ? self->commands->first : NULL; line;
       line = line->next)
    faults |= sw_reader_read_value (
        reader, sw_schema_find_field (variant, reader->rules, "commands")->element, line, &outcomes,
        NULL);

  return !(faults & SW_FAULT_THROWS);
}

/* Gives the wishes of @list to each dragon that uses the list @name, unless the game skips it. */
static void
read_list (SwConfigFile *file, const char *name, const SwJsonNode *list)
{
  SwSettings *self = file->settings;
  SwWish *wishes = sw_arena_alloc_n (self->arena, SwWish, list->n_children);
  gboolean is_used = FALSE;
  guint n_wishes = 0;

  for (const SwJsonNode *node = list->first; node != NULL; node = node->next)
    {
      SwWish *wish = &wishes[n_wishes++];

      if (!sw_wish_read (wish, node, &file->reader))
        file->ignored = TRUE;
      else if (wish->name == NULL || wish->description == NULL)
        sw_report_add (&file->reader.report, SW_CODE_MISSING_FIELD, node, "%s",
                       _ ("A wish needs a name and a description, or the dragon’s list fails for "
                          "every player."));
    }

  for (guint i = 0; i < self->dragons->len; i++)
    is_used |= g_str_equal (g_array_index (self->dragons, SwDragon, i).list, name);
  if (!is_used)
    g_array_append_vals (self->dragons, &(SwDragon){ name, name, 1 }, 1);

  for (guint i = 0; !file->ignored && i < self->dragons->len; i++)
    {
      SwDragon *dragon = &g_array_index (self->dragons, SwDragon, i);

      if (g_str_equal (dragon->list, name))
        {
          dragon->wishes = wishes;
          dragon->n_wishes = n_wishes;
        }
    }
}

/* A later definition replaces one of the same id. */
static void
define_dragon (SwSettings *self, const SwJsonNode *root)
{
  SwDragon dragon = { sw_json_node_to_string (sw_json_node_get_member (root, "id")),
                      sw_json_node_to_string (sw_json_node_get_member (root, "wish_screen_id")),
                      .is_defined = TRUE };
  SwDragon *same =
      dragon.id != NULL ? (SwDragon *) sw_settings_find_dragon (self, dragon.id) : NULL;

  if (dragon.id == NULL || dragon.list == NULL ||
      !sw_json_node_to_int (sw_json_node_get_member (root, "wish_count"),
                            &dragon.wishes_per_summon))
    return;

  if (same != NULL)
    *same = dragon;
  else
    g_array_append_val (self->dragons, dragon);
}

static void
load_pack_wishes (SwSettings *self, const SwDocument *document, GPtrArray *problems)
{
  const SwJsonNode *list = sw_document_lookup (document, "/wishes");
  const char *name = sw_json_node_to_string (sw_document_lookup (document, "/dragon"));
  SwConfigFile file;

  sw_world_file_open (&file, self, document, SKIPS_FILE, problems);
  sw_config_file_read (&file, SW_KIND (PACK_WISHES)->schema, file.root, NULL);
  if (name != NULL && sw_json_node_is (list, SW_JSON_ARRAY))
    read_list (&file, name, list);
}

static void
load_world_wishes (SwSettings *self, const SwDocument *document, GPtrArray *problems)
{
  const SwJsonNode *list = sw_document_lookup (document, "");
  g_autofree char *name =
      g_utf8_make_valid (document->name, (gssize) (strlen (document->name) - strlen (".json")));
  SwConfigFile file;

  sw_world_file_open (&file, self, NULL, SKIPS_FILE, problems);
  file.reader.report = (SwReport){ problems, document->path, document->json };
  file.reader.typed = TRUE;

  if (list == NULL)
    sw_document_require_object (document, _ (SKIPS_FILE), problems);
  else if (list->kind != SW_JSON_ARRAY)
    sw_report_add (&file.reader.report, SW_CODE_BAD_VALUE, list, "%s %s",
                   _ ("The file has to hold one list, in [ and ]."), _ (SKIPS_FILE));
  else
    read_list (&file, sw_arena_printf (self->arena, "%s", name), list);
}

static void
load_shipped_wishes (SwSettings *self, const char *name)
{
  g_autofree char *file_name = g_strconcat (name, ".json", NULL);
  g_autoptr (GPtrArray) unheard = sw_problem_list_new ();
  SwConfigFile file;

  if (sw_snapshot_lookup_kind (self->snapshot, SW_KIND (WISHES), name) != NULL)
    return;

  sw_world_file_open (&file, self, NULL, SKIPS_FILE, unheard);
  read_list (&file, name, sw_world_get_shipped_wishes (self->rules, file_name));
}

void
sw_settings_load_dragons (SwSettings *self, GPtrArray *problems)
{
  static const SwDragon own[] = { { "shenron", "shenron", 1, TRUE },
                                  { "porunga", "porunga", 3, TRUE } };
  g_autoptr (GPtrArray) definitions = sw_snapshot_list_kind (self->snapshot, SW_KIND (DRAGON));
  g_autoptr (GPtrArray) of_packs = sw_snapshot_list_kind (self->snapshot, SW_KIND (PACK_WISHES));
  g_autoptr (GPtrArray) of_world = sw_snapshot_list_kind (self->snapshot, SW_KIND (WISHES));

  self->dragons = g_array_new (FALSE, FALSE, sizeof (SwDragon));
  g_array_append_vals (self->dragons, own, G_N_ELEMENTS (own));
  for (guint i = 0; i < definitions->len; i++)
    if (sw_world_file_is_read (definitions->pdata[i]))
      define_dragon (self, sw_document_lookup (definitions->pdata[i], ""));

  for (guint i = 0; i < of_packs->len; i++)
    if (sw_world_file_is_read (of_packs->pdata[i]))
      load_pack_wishes (self, of_packs->pdata[i], problems);
  for (guint i = 0; i < G_N_ELEMENTS (own); i++)
    load_shipped_wishes (self, own[i].list);
  for (guint i = 0; i < of_world->len; i++)
    if (sw_world_file_is_read (of_world->pdata[i]))
      load_world_wishes (self, of_world->pdata[i], problems);
}

const SwDragon *
sw_settings_find_dragon (const SwSettings *self, const char *id)
{
  for (guint i = 0; i < self->dragons->len; i++)
    if (g_str_equal (g_array_index (self->dragons, SwDragon, i).id, id))
      return &g_array_index (self->dragons, SwDragon, i);

  return NULL;
}
