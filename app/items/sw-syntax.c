/* What all converters share: losses, renamed ids, and writing SNBT. */

#include "items/sw-syntax-private.h"

#include <string.h>

const char *const sw_modern_operation_names[] = { "add_value", "add_multiplied_base",
                                                  "add_multiplied_total", NULL };

static const struct
{
  SwRenamed kind;
  SwMinecraft since;
  const char *id;
  const char *before; /* NULL if it was new */
} renames[] = {
  { SW_RENAMED_ITEM, SW_MINECRAFT (1, 20, 3), "short_grass", "grass" },
  { SW_RENAMED_ITEM, SW_MINECRAFT (1, 20, 5), "turtle_scute", "scute" },
  { SW_RENAMED_ITEM, SW_MINECRAFT (1, 21, 9), "iron_chain", "chain" },
  { SW_RENAMED_ENCHANTMENT, SW_MINECRAFT (1, 20, 5), "sweeping_edge", "sweeping" },
  { SW_RENAMED_ENCHANTMENT, SW_MINECRAFT (1, 21, 0), "breach" },
  { SW_RENAMED_ENCHANTMENT, SW_MINECRAFT (1, 21, 0), "density" },
  { SW_RENAMED_ENCHANTMENT, SW_MINECRAFT (1, 21, 0), "wind_burst" },
  { SW_RENAMED_ENCHANTMENT, SW_MINECRAFT (1, 21, 11), "lunge" },
  { SW_RENAMED_EFFECT, SW_MINECRAFT (1, 21, 0), "infested" },
  { SW_RENAMED_EFFECT, SW_MINECRAFT (1, 21, 0), "oozing" },
  { SW_RENAMED_EFFECT, SW_MINECRAFT (1, 21, 0), "raid_omen" },
  { SW_RENAMED_EFFECT, SW_MINECRAFT (1, 21, 0), "trial_omen" },
  { SW_RENAMED_EFFECT, SW_MINECRAFT (1, 21, 0), "weaving" },
  { SW_RENAMED_EFFECT, SW_MINECRAFT (1, 21, 0), "wind_charged" },
  { SW_RENAMED_EFFECT, SW_MINECRAFT (1, 21, 11), "breath_of_the_nautilus" },
};

void
sw_syntax_lose (SwSyntax *self, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (self->lost, name, g_str_equal, NULL))
    g_ptr_array_add (self->lost, g_strdup (name));
}

gboolean
sw_syntax_keeps (SwSyntax *self, SwMinecraft release, const char *name)
{
  if (self->keeps_all || self->to >= release)
    return TRUE;

  sw_syntax_lose (self, name);

  return FALSE;
}

static gboolean
crosses (const SwSyntax *self, SwMinecraft release)
{
  return (self->from >= release) != (self->to >= release);
}

static gboolean
means_the_same (const SwSyntax *self, const SwLifetime *row)
{
  static const SwMinecraft spellings[] = { SW_EFFECT_IDS,      SW_COMPONENTS,  SW_MODIFIER_IDS,
                                           SW_BARE_ATTRIBUTES, SW_MODEL_LISTS, SW_TEXT_TAGS };

  for (guint i = 0; row->holds_items && i < G_N_ELEMENTS (spellings); i++)
    if (crosses (self, spellings[i]))
      return FALSE;

  return self->to >= row->since && (row->until == 0 || self->to < row->until) &&
         !crosses (self, row->reshaped);
}

gboolean
sw_syntax_keeps_unknown (SwSyntax *self, const SwLifetime *table, const char *name)
{
  const SwLifetime *row = table;

  while (row->name != NULL && !g_pattern_match_simple (row->name, name))
    row++;
  if (row->name == NULL)
    return TRUE;

  sw_syntax_note (self, row->since, TRUE);
  if (row->until != 0)
    sw_syntax_note (self, row->until, FALSE);
  if (self->keeps_all || means_the_same (self, row))
    return TRUE;

  sw_syntax_lose (self, name);

  return FALSE;
}

void
sw_syntax_note (SwSyntax *self, SwMinecraft release, gboolean is_since)
{
  /* A design has the old spellings wherever it came from. */
  if (self->keeps_all)
    self->from = is_since ? MAX (self->from, release) : MIN (self->from, release - 1);
}

const char *
sw_syntax_strip (const char *id)
{
  return g_str_has_prefix (id, SW_VANILLA) ? id + strlen (SW_VANILLA) : id;
}

char *
sw_syntax_dup_id (SwSyntax *self, SwRenamed kind, const char *id)
{
  const char *name = sw_syntax_strip (id);

  for (guint i = 0; i < G_N_ELEMENTS (renames); i++)
    if (renames[i].kind == kind &&
        (g_str_equal (name, renames[i].id) || g_strcmp0 (name, renames[i].before) == 0))
      {
        if (renames[i].before == NULL)
          return sw_syntax_keeps (self, renames[i].since, id) ? g_strdup (id) : NULL;

        return g_strdup_printf ("%.*s%s", (int) (name - id), id,
                                self->to >= renames[i].since ? renames[i].id : renames[i].before);
      }

  return g_strdup (id);
}

static char *
dup_attribute_name (const SwSyntax *self, const SwAttribute *attribute)
{
  const char *name = sw_syntax_strip (attribute->id);
  const char *stem = strchr (name, '.') != NULL ? strchr (name, '.') + 1 : name;

  if (self->to >= SW_BARE_ATTRIBUTES)
    return g_strdup (stem);
  if (self->to >= SW_COMPONENTS && g_str_equal (stem, "jump_strength"))
    return g_strconcat ("generic.", stem, NULL);
  if (attribute->since == 0 || self->keeps_all)
    return g_strdup (name);

  return g_strconcat (attribute->flags & SW_ATTRIBUTE_WAS_PLAYERS ? "player." : "generic.", stem,
                      NULL);
}

char *
sw_syntax_dup_attribute (SwSyntax *self, const char *id)
{
  const SwAttribute *attribute = sw_attribute_find (id);
  g_autofree char *name = NULL;

  if (attribute == NULL)
    return g_strdup (id);
  if (!g_str_has_prefix (attribute->id, SW_VANILLA))
    {
      if (self->to == SW_MINECRAFT_OLDEST)
        return g_strdup (id);

      sw_syntax_lose (self, id);
      return NULL;
    }
  if (!sw_syntax_keeps (self, attribute->since, attribute->id))
    return NULL;

  name = dup_attribute_name (self, attribute);

  return g_strconcat (sw_syntax_strip (id) != id ? SW_VANILLA : "", name, NULL);
}

SwNbtTag
sw_syntax_get (SwSyntax *self,
               SwNbtTag compound,
               const char *old_key,
               const char *new_key,
               SwMinecraft release)
{
  SwNbtTag old = sw_nbt_tag_get_member (compound, old_key);
  SwNbtTag tag = old.type != SW_NBT_END ? old : sw_nbt_tag_get_member (compound, new_key);

  if (tag.type != SW_NBT_END)
    sw_syntax_note (self, release, old.type == SW_NBT_END);

  return tag;
}

char *
sw_syntax_copy (SwSyntax *self, SwNbtTag tag)
{
  return tag.type != SW_NBT_END ? sw_snbt_print (tag, SW_SNBT_COMPACT) : NULL;
}

char *
sw_syntax_convert_each (SwSyntax *self, SwNbtTag list, SwConverter convert)
{
  GString *out;
  SwNbtIter iter;
  SwNbtTag element;

  if (list.type != SW_NBT_LIST)
    return sw_syntax_copy (self, list);

  out = g_string_new (NULL);
  for (sw_nbt_iter_init (&iter, list); sw_nbt_iter_next (&iter, &element);)
    sw_syntax_put (out, NULL, convert (self, sw_snbt_unwrap (element)));

  return sw_syntax_close (out, "[]");
}

void
sw_syntax_put (GString *out, const char *key, char *value)
{
  if (value == NULL)
    return;

  if (out->len > 0)
    g_string_append_c (out, ',');
  if (key != NULL)
    {
      sw_snbt_append_key (out, key);
      g_string_append_c (out, ':');
    }
  g_string_append (out, value);
  g_free (value);
}

void
sw_syntax_put_text (GString *out, const char *key, const char *text)
{
  sw_syntax_put (out, key, sw_snbt_quote (text));
}

char *
sw_syntax_close (GString *out, const char *brackets)
{
  return g_string_free (g_string_append_c (g_string_prepend_c (out, brackets[0]), brackets[1]),
                        FALSE);
}
