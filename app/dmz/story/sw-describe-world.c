#include "config.h"

#include "dmz/story/sw-describe-world.h"

#include "core/sw-text.h"
#include "dmz/config/sw-world.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>

/* A wish gives what a reward of @type would. */
static void
append_gift (GString *text, const SwStory *story, SwRewardType type, const char *target, int amount)
{
  const SwReward reward = {
    .type = type, .target = target, .amount = amount, .difficulties = (1 << SW_N_DIFFICULTIES) - 1
  };
  g_autofree char *gift = target != NULL ? sw_describe_reward (story, &reward) : NULL;

  if (gift != NULL)
    g_string_append_printf (text, text->len > 0 ? ", %s" : "%s", gift);
}

static char *
describe_gifts (const SwStory *story, const SwWish *wish)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < wish->n_items; i++)
    append_gift (text, story, SW_REWARD_ITEM, wish->items[i].id, wish->items[i].count);
  for (const SwJsonNode *line = wish->commands ? wish->commands->first : NULL; line;
       line = line->next)
    append_gift (text, story, SW_REWARD_COMMAND, line->text, 0);
  append_gift (text, story, SW_REWARD_SKILL, wish->skill, wish->amount);

  if (wish->type == SW_WISH_TPS)
    append_gift (text, story, SW_REWARD_TPS, "", wish->amount);
  else if (wish->type == SW_WISH_ATTRIBUTES)
    append_gift (text, story, SW_REWARD_ATTRIBUTES, "", wish->amount);
  else if (wish->type == SW_WISH_ATTRIBUTE_POINTS)
    append_gift (text, story, SW_REWARD_ATTRIBUTE_POINTS, "", wish->amount);
  else if (text->len == 0)
    g_string_append (text, _ (sw_schema_resolve (&sw_wish_schema,
                                                 sw_story_get_sources (story)->rules, wish->node)
                                  ->help));

  return g_string_free (text, FALSE);
}

char *
sw_describe_wish (const SwStory *story, const SwWish *wish)
{
  g_autofree char *gifts = describe_gifts (story, wish);
  g_autofree char *plain = NULL;
  const char *name =
      wish->name != NULL
          ? sw_language_translate (sw_story_get_sources (story)->language, wish->name)
          : NULL;

  if (name == NULL && (sw_text_is_blank (wish->name) || sw_language_is_key (wish->name)))
    return g_steal_pointer (&gifts);

  plain = sw_text_strip_styles (name != NULL ? name : wish->name);

  return g_strdup_printf (C_ ("kind: value", "%s: %s"), plain, gifts);
}

static char *
describe_placement (const SwStory *story, const SwPlacement *placement)
{
  const char *npc = sw_placement_get_npc (placement);
  g_autofree char *name = npc != NULL ? sw_describe_id (story, SW_ID_NPC, npc)
                                      : sw_describe_id (story, SW_ID_ENTITY, placement->entity);
  g_autofree char *dimension = sw_describe_id (story, SW_ID_DIMENSION, placement->dimension);
  g_autofree char *spot = g_strdup_printf ("x %.0f, z %.0f", placement->x, placement->z);
  const SwField *field =
      sw_schema_find_field (&sw_placement_schema, sw_story_get_sources (story)->rules, "structure");
  int building =
      placement->structure != NULL ? sw_field_find_choice (field, placement->structure) : -1;

  if (!placement->enabled)
    return g_strdup_printf (_ ("%s, switched off"), name);
  if (building >= 0)
    return g_strjoin (" · ", name, _ (field->choices[building].label), NULL);

  /* Translators: an NPC, a dimension, and coordinates. */
  return g_strdup_printf (placement->from_spawn ? _ ("%s in %s, %s from the spawn")
                                                : _ ("%s in %s, at %s"),
                          name, dimension, spot);
}

static char *
describe_rule (const SwStory *story, const SwJsonNode *rule)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const SwCatalogEntry *npc = sw_catalog_lookup (sources->catalog, SW_ID_NPC, rule->key);
  g_autofree char *name = sw_describe_id (story, SW_ID_NPC, rule->key);
  SwAlignmentRange range = npc != NULL && (npc->traits & SW_TRAIT_MASTER)
                               ? sw_settings_get_npc_alignment (sources->settings, rule->key, TRUE)
                               : sw_alignment_rule_read (rule);

  return g_strdup_printf (_ ("%s talks to alignment %d to %d"), name, range.min, range.max);
}

char *
sw_describe_world_entry (const SwStory *story,
                         const SwSchema *schema,
                         const SwJsonNode *node,
                         SwReader *reader)
{
  SwPlacement placement;
  SwWish wish;

  if (schema == &sw_wish_schema && sw_wish_read (&wish, node, reader))
    return sw_describe_wish (story, &wish);
  if (schema == &sw_placement_schema &&
      sw_placement_read (&placement, node, reader->rules, reader->arena))
    return describe_placement (story, &placement);
  if (schema == &sw_alignment_rule_schema && node->kind == SW_JSON_OBJECT && node->key != NULL)
    return describe_rule (story, node);

  return NULL;
}
