#include "config.h"

#include "items/sw-attribute.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define N_UUID_GROUPS 5

const char *const sw_operation_names[] = { "add", "multiply_base", "multiply", NULL };

/* What is the same in every version's spelling of a name. */
static char *
dup_stem (const char *name)
{
  static const char *const prefixes[] = { "minecraft:", "generic.", "player.", "zombie.",
                                          "horse." };
  GString *stem = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (name, prefixes[i]))
      name += strlen (prefixes[i]);

  for (; *name != '\0'; name++)
    {
      if (g_ascii_isupper (*name))
        g_string_append_c (stem, '_');
      g_string_append_c (stem, g_ascii_tolower (*name));
    }

  return g_string_free (stem, FALSE);
}

const SwAttribute *
sw_attribute_find (const char *name)
{
  g_autofree char *wanted = dup_stem (name);

  for (const SwAttribute *attribute = sw_attributes; attribute->id != NULL; attribute++)
    {
      g_autofree char *stem =
          g_str_has_suffix (attribute->id, wanted) ? dup_stem (attribute->id) : NULL;

      if (g_strcmp0 (stem, wanted) == 0)
        return attribute;
    }

  return NULL;
}

gboolean
sw_modifier_is_replaced (const SwModifier *modifiers, guint n_modifiers, guint index)
{
  for (guint i = index + 1; i < n_modifiers; i++)
    if (sw_uuid_equal (modifiers[i].uuid, modifiers[index].uuid))
      return TRUE;

  return FALSE;
}

static double
clamp (const SwAttribute *self, SwRanges ranges, double value)
{
  gboolean uncapped = ranges == SW_RANGES_DRAGONMINEZ && (self->flags & SW_ATTRIBUTE_UNCAPPED);

  return isnan (value) ? self->min : CLAMP (value, self->min, uncapped ? FLT_MAX : self->max);
}

SwAttributeSteps
sw_attribute_compute (const SwAttribute *self,
                      SwRanges ranges,
                      double base,
                      const SwModifier *modifiers,
                      guint n_modifiers)
{
  SwAttributeSteps steps = { .value = base };

  for (SwOperation operation = 0; operation < SW_N_OPERATIONS; operation++)
    {
      for (guint i = 0; i < n_modifiers; i++)
        {
          if (modifiers[i].operation != operation ||
              sw_modifier_is_replaced (modifiers, n_modifiers, i))
            continue;

          if (operation == SW_OPERATION_ADD)
            steps.value += modifiers[i].amount;
          else if (operation == SW_OPERATION_MULTIPLY_BASE)
            steps.value += steps.after[SW_OPERATION_ADD] * modifiers[i].amount;
          else
            steps.value *= 1 + modifiers[i].amount;
        }
      steps.after[operation] = steps.value;
    }

  if (self != NULL)
    steps.value = self->flags & SW_ATTRIBUTE_BASE_ONLY ? base : clamp (self, ranges, steps.value);

  return steps;
}

gboolean
sw_modifier_read (SwModifier *self, SwNbtTag compound)
{
  gint64 operation = sw_nbt_tag_get_int (sw_nbt_tag_get_member (compound, "Operation"));
  gboolean is_known = operation >= 0 && operation < SW_N_OPERATIONS;

  *self = (SwModifier){
    .operation = is_known ? (SwOperation) operation : SW_OPERATION_ADD,
    .amount = sw_nbt_tag_get_double (sw_nbt_tag_get_member (compound, "Amount")),
  };

  return sw_uuid_read (sw_nbt_tag_get_member (compound, "UUID"), &self->uuid) && is_known;
}

const SwKnownModifier *
sw_known_modifier_find (SwUuid uuid)
{
  g_autofree char *text = sw_uuid_to_string (uuid);

  for (const SwKnownModifier *known = sw_known_modifiers; known->uuid != NULL; known++)
    if (g_ascii_strcasecmp (known->uuid, text) == 0)
      return known;

  return NULL;
}

const SwKnownModifier *
sw_known_modifier_find_effect (const char *effect)
{
  for (const SwKnownModifier *known = sw_known_modifiers; known->uuid != NULL; known++)
    if (g_strcmp0 (known->effect, effect) == 0)
      return known;

  return NULL;
}

SwUuid
sw_uuid_new_random (void)
{
  g_autofree char *text = g_uuid_string_random ();
  SwUuid uuid = { 0 };

  sw_uuid_parse (text, &uuid);

  return uuid;
}

gboolean
sw_uuid_equal (SwUuid a, SwUuid b)
{
  return a.high == b.high && a.low == b.low;
}

gboolean
sw_uuid_parse (const char *text, SwUuid *uuid)
{
  static const guint widths[N_UUID_GROUPS] = { 32, 16, 16, 16, 48 };
  g_auto (GStrv) words = g_strsplit (text, "-", N_UUID_GROUPS);
  guint64 groups[N_UUID_GROUPS];

  for (guint i = 0; i < N_UUID_GROUPS; i++)
    if (words[i] == NULL || !g_ascii_string_to_unsigned (
                                words[i], 16, 0, G_MAXUINT64 >> (64 - widths[i]), &groups[i], NULL))
      return FALSE;

  *uuid = (SwUuid){ groups[0] << 32 | groups[1] << 16 | groups[2], groups[3] << 48 | groups[4] };

  return TRUE;
}

char *
sw_uuid_to_string (SwUuid uuid)
{
  return g_strdup_printf ("%08x-%04x-%04x-%04x-%04x%08x", (guint32) (uuid.high >> 32),
                          (guint16) (uuid.high >> 16), (guint16) uuid.high,
                          (guint16) (uuid.low >> 48), (guint16) (uuid.low >> 32),
                          (guint32) uuid.low);
}

gboolean
sw_uuid_read (SwNbtTag tag, SwUuid *uuid)
{
  guint64 parts[4];

  if (tag.type != SW_NBT_INT_ARRAY || sw_nbt_tag_get_length (tag) != G_N_ELEMENTS (parts))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    parts[i] = (guint32) sw_nbt_tag_get_int (sw_nbt_tag_get_element (tag, i));
  *uuid = (SwUuid){ parts[0] << 32 | parts[1], parts[2] << 32 | parts[3] };

  return TRUE;
}

char *
sw_uuid_dup_snbt (SwUuid uuid)
{
  return g_strdup_printf ("[I;%d,%d,%d,%d]", (gint32) (uuid.high >> 32), (gint32) uuid.high,
                          (gint32) (uuid.low >> 32), (gint32) uuid.low);
}
