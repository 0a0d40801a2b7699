/* The item object of a GENERIC_ITEM reward. */

#include "config.h"

#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  SwReader *reader;
  const SwSchema *variant;
  SwOutcomes outcomes;
  SwRewardItem *item;
  SwFaults faults;
} ItemReading;

static SwOutcomes
get_outcomes (const SwRules *rules)
{
  const char *invalid = sw_read_get_file_outcome ();

  if (!rules->item_extras)
    return (SwOutcomes){
      invalid,
      N_ ("The game loads this without a word, and fails when the reward is shown or claimed."),
      invalid
    };

  invalid = rules->bad_item_drops_file ? N_ ("By the mod’s manual the game drops this file; its "
                                             "development code only never pays this reward.")
                                       : N_ ("The development code never pays this reward; by the "
                                             "mod’s manual the game drops this file.");

  return (SwOutcomes){ invalid, invalid, invalid };
}

static void
require_positive (ItemReading *self, const SwJsonNode *node, int value)
{
  SwProblem *problem;

  if (node == NULL || value >= 1)
    return;

  problem = sw_report_add (&self->reader->report, SW_CODE_OUT_OF_RANGE, node,
                           _ ("“%s” has to be 1 or more. %s"), node->key,
                           self->reader->rules->item_extras ? _ (self->outcomes.throws)
                                                            : _ ("The player gets nothing."));
  if (self->reader->rules->item_extras)
    {
      problem->severity = SW_SEVERITY_ERROR;
      self->faults |= SW_FAULT_THROWS;
    }
}

/* Returns: (nullable): the list or map @key, if this kind of item has it and it is of that shape.
 */
static const SwJsonNode *
get_extras (const ItemReading *self, const char *key, const SwField **field)
{
  const SwJsonNode *node = sw_json_node_get_member (self->item->node, key);

  *field = sw_schema_find_field (self->variant, self->reader->rules, key);

  return *field != NULL && sw_json_node_is (node, (*field)->type == SW_FIELD_LIST ? SW_JSON_ARRAY
                                                                                  : SW_JSON_OBJECT)
             ? node
             : NULL;
}

static const char *
qualify (SwArena *arena, const char *id)
{
  return strchr (id, ':') != NULL ? id : sw_arena_printf (arena, "minecraft:%s", id);
}

static void
read_enchantments (ItemReading *self)
{
  const SwField *field = NULL;
  const SwJsonNode *map = get_extras (self, "enchantments", &field);
  SwEnchantment *enchantments;

  if (map == NULL)
    return;

  self->item->enchantments = enchantments =
      sw_arena_alloc_n (self->reader->arena, SwEnchantment, map->n_children);
  for (const SwJsonNode *member = map->first; member != NULL; member = member->next)
    {
      SwEnchantment *enchantment = &enchantments[self->item->n_enchantments++];

      enchantment->id = qualify (self->reader->arena, member->key);
      self->faults |= sw_reader_read_value (self->reader, field->element, member, &self->outcomes,
                                            &enchantment->level);
      require_positive (self, member, enchantment->level);
    }
}

static void
read_effects (ItemReading *self)
{
  const SwField *field = NULL;
  const SwJsonNode *extras = get_extras (self, "mobEffects", &field);
  SwPotionEffect *effects;

  if (extras == NULL)
    return;

  self->item->effects = effects =
      sw_arena_alloc_n (self->reader->arena, SwPotionEffect, extras->n_children);
  for (const SwJsonNode *node = extras->first; node != NULL; node = node->next)
    {
      SwPotionEffect effect = { .node = node };

      if (field->type == SW_FIELD_MAP)
        {
          effect.id = qualify (self->reader->arena, node->key);
          self->faults |= sw_reader_read_value (self->reader, field->element, node, &self->outcomes,
                                                &effect.duration);
        }
      else if (sw_reader_resolve (self->reader, &sw_potion_effect_schema, node, &self->outcomes,
                                  &self->faults) != NULL)
        {
          self->faults |= sw_reader_read (self->reader, NULL, &sw_potion_effect_schema, node,
                                          &self->outcomes, &effect);
          require_positive (self, sw_json_node_get_member (node, "duration"), effect.duration);
        }

      if (effect.id != NULL)
        effects[self->item->n_effects++] = effect;
    }
}

static void
read_object (ItemReading *self, const SwJsonNode *node)
{
  SwReader *reader = self->reader;
  SwRewardItem *item = self->item;

  self->variant = sw_reader_resolve (reader, &sw_item_schema, node, &self->outcomes, &self->faults);
  if (self->variant == NULL)
    return;

  if (!reader->rules->item_extras && sw_json_node_get_member (node, sw_item_schema.tag) == NULL)
    {
      SwProblem *problem = sw_report_add (&reader->report, SW_CODE_MISSING_FIELD, node,
                                          _ ("This entry has no “%s”. %s"), sw_item_schema.tag,
                                          _ (self->outcomes.throws));
      g_autofree char *pointer = sw_json_pointer_join (problem->pointer, sw_item_schema.tag);

      sw_problem_set_fix (problem, SW_FIX_SET, SW_FIX_GUESS, _ ("Make It a Plain Item"), pointer,
                          "\"generic_item\"");
      self->faults |= SW_FAULT_THROWS;
    }

  item->node = node;
  item->type = self->variant->id;
  self->faults |=
      sw_reader_read (reader, &sw_item_schema, self->variant, node, &self->outcomes, item);
  require_positive (self, sw_json_node_get_member (node, "count"), item->count);
  read_enchantments (self);
  read_effects (self);

  if (!reader->rules->item_extras && item->type != SW_ITEM_GENERIC && self->faults == 0)
    sw_report_add (&reader->report, SW_CODE_WRONG_VERSION, node, "%s",
                   _ ("Enchantments, potion effects and trims need 2.2; this server is 2.1. The "
                      "player gets the plain item."))
        ->severity = SW_SEVERITY_WARNING;
}

SwFate
sw_read_item (SwReader *reader, const SwJsonNode *node, SwRewardItem *item)
{
  ItemReading reading = { .reader = reader,
                          .outcomes = get_outcomes (reader->rules),
                          .item = item };

  if (node != NULL)
    {
      read_object (&reading, node);
    }
  else
    {
      sw_report_add (&reader->report, SW_CODE_MISSING_FIELD, item->node,
                     _ ("%s (“%s”) is missing. %s"), _ ("Item"), "itemReward",
                     _ (reading.outcomes.quiet));
      reading.faults = SW_FAULT_QUIET;
    }

  if (reading.faults == 0 || (reading.faults == SW_FAULT_QUIET && !reader->rules->item_extras))
    return SW_FATE_KEPT;

  return reader->rules->bad_item_drops_file ? SW_FATE_DROPS_FILE : SW_FATE_PLACEHOLDER;
}
