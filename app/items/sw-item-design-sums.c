/* A design's attributes, worked out step by step. */

#include "config.h"

#include "items/sw-item-design.h"

#include "core/sw-text.h"

#include <glib/gi18n.h>

const char *
sw_slot_get_label (const char *slot)
{
  static const char *const labels[] = {
    N_ ("In the main hand"), N_ ("In the off hand"), N_ ("On the head"),
    N_ ("On the chest"),     N_ ("On the legs"),     N_ ("On the feet"),
  };

  for (guint i = 0; sw_slot_names[i] != NULL; i++)
    if (g_strcmp0 (slot, sw_slot_names[i]) == 0)
      return _ (labels[i]);

  if (g_strcmp0 (slot, "hand") == 0)
    return _ ("In either hand");
  if (slot != NULL && g_strv_contains ((const char *[]){ "armor", "body", "saddle", NULL }, slot))
    return _ ("When worn");

  return sw_text_is_blank (slot) ? _ ("In any slot") : _ ("In a slot that does not exist");
}

char *
sw_attribute_dup_label (const char *name)
{
  const SwAttribute *attribute = sw_attribute_find (name);

  return g_strdup (attribute != NULL ? _ (attribute->label) : name);
}

char *
sw_modifier_describe (const SwModifier *self)
{
  if (self->operation == SW_OPERATION_ADD)
    return g_strdup_printf ("%+g", self->amount);

  return g_strdup_printf (self->operation == SW_OPERATION_MULTIPLY_BASE ? _ ("%+g%% of the base")
                                                                        : _ ("%+g%% of the total"),
                          self->amount * 100);
}

static char *
dup_slot (const SwItemDesignEntry *entry)
{
  return sw_nbt_tag_dup_string (sw_nbt_tag_get_member (entry->tag, "Slot"));
}

static void
add_line (GString *steps, const char *line)
{
  g_string_append_printf (steps, "\n%s", line);
}

static void
collect_modifiers (const SwItemDesign *self,
                   const char *id,
                   const char *slot,
                   GArray *modifiers,
                   GString *notes)
{
  g_autoptr (GArray) entries = sw_item_design_list (self, SW_PART_MODIFIER);

  for (guint i = 0; i < entries->len; i++)
    {
      const SwItemDesignEntry *entry = &g_array_index (entries, SwItemDesignEntry, i);
      g_autofree char *own_slot = dup_slot (entry);
      SwModifier modifier;

      if (!g_str_equal (entry->id, id) || (*own_slot != '\0' && !g_str_equal (own_slot, slot)))
        continue;

      if (sw_modifier_read (&modifier, entry->tag) &&
          (self->kind != SW_ITEM_DESIGN_ITEM ||
           (modifier.uuid.high != 0 && modifier.uuid.low != 0)))
        g_array_append_val (modifiers, modifier);
      else
        add_line (notes, _ ("The game ignores a modifier that has no proper UUID or operation."));
    }
}

static void
collect_effects (const SwItemDesign *self, const SwAttribute *attribute, GArray *modifiers)
{
  g_autoptr (GArray) entries = sw_item_design_list (self, SW_PART_EFFECT);

  for (guint i = 0; self->kind == SW_ITEM_DESIGN_MOB && i < entries->len; i++)
    {
      const SwItemDesignEntry *entry = &g_array_index (entries, SwItemDesignEntry, i);
      const SwKnownModifier *known = sw_known_modifier_find_effect (entry->id);
      double level = sw_nbt_tag_get_double (sw_nbt_tag_get_member (entry->tag, "Amplifier")) + 1;
      SwModifier modifier;

      if (known == NULL || sw_attribute_find (known->attribute) != attribute)
        continue;

      modifier = (SwModifier){ .operation = known->operation, .amount = known->amount * level };
      sw_uuid_parse (known->uuid, &modifier.uuid);
      g_array_append_val (modifiers, modifier);
    }
}

static double
get_base (const SwItemDesign *self, const char *id, const SwAttribute *attribute)
{
  g_autoptr (GArray) bases = sw_item_design_list (self, SW_PART_BASE);

  for (guint i = bases->len; i-- > 0;)
    if (g_str_equal (g_array_index (bases, SwItemDesignEntry, i).id, id))
      return sw_nbt_tag_get_double (
          sw_nbt_tag_get_member (g_array_index (bases, SwItemDesignEntry, i).tag, "Base"));

  return attribute != NULL && self->kind != SW_ITEM_DESIGN_MOB ? attribute->player_base : 0;
}

static void
describe_operation (GString *steps, const GArray *list, SwOperation operation, double result)
{
  const SwModifier *modifiers = (gconstpointer) list->data;
  g_autoptr (GString) terms = g_string_new (NULL);

  for (guint i = 0; i < list->len; i++)
    {
      g_autofree char *term = sw_modifier_describe (&modifiers[i]);

      if (modifiers[i].operation != operation)
        continue;

      if (!sw_modifier_is_replaced (modifiers, list->len, i))
        {
          g_string_append_printf (terms, "%s%s", terms->len > 0 ? ", " : "", term);
          continue;
        }
      g_string_append_c (steps, '\n');
      g_string_append_printf (steps, _ ("%s does not count: a later modifier has the same UUID."),
                              term);
    }

  if (terms->len > 0)
    g_string_append_printf (steps, "\n%s → %g", terms->str, result);
}

static const char *
find_caveat (const SwItemDesign *self, const SwAttribute *attribute)
{
  if (attribute == NULL)
    return _ ("Unless another mod adds this attribute, the game drops it.");
  if (!sw_item_design_offers (self, attribute))
    return _ ("This release of Minecraft does not have this attribute.");
  if (attribute->flags & SW_ATTRIBUTE_BASE_ONLY)
    return _ ("The mod reads only the base of a stat, so modifiers do nothing.");
  if ((attribute->flags & SW_ATTRIBUTE_NOT_ON_PLAYERS) && self->kind != SW_ITEM_DESIGN_MOB)
    return _ ("Players do not have this attribute.");

  return NULL;
}

static SwItemDesignSum
work_out (const SwItemDesign *self, const char *id, const char *slot)
{
  g_autoptr (GArray) modifiers = g_array_new (FALSE, FALSE, sizeof (SwModifier));
  g_autofree char *label = sw_attribute_dup_label (id);
  const SwAttribute *attribute = sw_attribute_find (id);
  const char *caveat = find_caveat (self, attribute);
  double base = get_base (self, id, attribute);
  GString *steps = g_string_new (NULL);
  SwAttributeSteps result;

  g_string_printf (
      steps, self->kind == SW_ITEM_DESIGN_ITEM ? _ ("A player’s base is %g") : _ ("The base is %g"),
      base);
  collect_modifiers (self, id, slot, modifiers, steps);
  collect_effects (self, attribute, modifiers);
  result = sw_attribute_compute (
      attribute, sw_item_design_has_mod (self) ? SW_RANGES_DRAGONMINEZ : SW_RANGES_VANILLA, base,
      (gconstpointer) modifiers->data, modifiers->len);

  for (guint i = 0; i < SW_N_OPERATIONS; i++)
    describe_operation (steps, modifiers, i, result.after[i]);
  if (caveat != NULL)
    add_line (steps, caveat);
  else if (result.value != result.after[SW_OPERATION_MULTIPLY])
    add_line (steps, _ ("That is outside its range, so the game stops at the limit."));

  return (SwItemDesignSum){
    .title = self->kind == SW_ITEM_DESIGN_ITEM
                 ? g_strdup_printf ("%s · %s", label, sw_slot_get_label (slot))
                 : g_strdup (label),
    .steps = g_string_free (steps, FALSE),
    .attribute = attribute,
    .value = result.value,
  };
}

static void
clear_sum (gpointer data)
{
  g_free (((SwItemDesignSum *) data)->title);
  g_free (((SwItemDesignSum *) data)->steps);
}

GArray *
sw_item_design_work_out (const SwItemDesign *self)
{
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *sums = g_array_new (FALSE, FALSE, sizeof (SwItemDesignSum));

  g_array_set_clear_func (sums, clear_sum);
  for (SwItemDesignPart part = SW_PART_BASE; part <= SW_PART_MODIFIER; part++)
    {
      g_autoptr (GArray) entries = sw_item_design_list (self, part);

      for (guint i = 0; i < entries->len; i++)
        {
          const SwItemDesignEntry *entry = &g_array_index (entries, SwItemDesignEntry, i);
          g_autofree char *slot = dup_slot (entry);

          if (g_hash_table_add (done, g_strjoin (" ", entry->id, slot, NULL)))
            g_array_append_vals (sums, (SwItemDesignSum[]){ work_out (self, entry->id, slot) }, 1);
        }
    }

  return sums;
}
