#include "config.h"

#include "character/sw-config.h"

#include "character/sw-settings-schema.h"
#include "core/sw-text.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

char *
sw_config_dup_path (const SwLayout *layout, const char *name)
{
  return g_strconcat (layout->config, name, NULL);
}

char *
sw_config_dup_blank_file (const SwRules *rules)
{
  return g_strdup_printf ("{\"configVersion\": \"%s\"}", rules->config_stamp);
}

static void
free_part (gpointer data)
{
  SwConfigPart *self = data;

  g_free (self->title);
  g_free (self->path);
  g_free (self->pointer);
  g_free (self->race);
  g_free (self);
}

static void
add_part (GPtrArray *parts, SwConfigPart part)
{
  g_ptr_array_add (parts, g_memdup2 (&part, sizeof part));
}

GPtrArray *
sw_config_list_parts (const SwSettings *settings, const SwCatalog *catalog)
{
  const SwLayout *layout = sw_snapshot_get_layout (settings->snapshot);
  GPtrArray *parts = g_ptr_array_new_with_free_func (free_part);

  for (const SwField *const *block = sw_general_schema.fields; *block != NULL; block++)
    if ((*block)->schema != NULL && sw_rules_has (settings->rules, (*block)->versions))
      add_part (parts,
                (SwConfigPart){ g_strdup (_ ((*block)->label)),
                                sw_config_dup_path (layout, SW_GENERAL_CONFIG),
                                sw_json_pointer_join ("", (*block)->key), (*block)->schema });

  add_part (parts, (SwConfigPart){ g_strdup (_ (sw_combat_schema.label)),
                                   sw_config_dup_path (layout, SW_COMBAT_CONFIG), g_strdup (""),
                                   &sw_combat_schema });

  for (guint r = 0; r < settings->races->len; r++)
    {
      const SwRace *race = g_ptr_array_index (settings->races, r);
      g_autofree char *file = g_strconcat ("races/", race->id, "/stats.json", NULL);

      for (guint c = 0; c < race->classes->len; c++)
        {
          const char *class = g_array_index (race->classes, SwClass, c).id;

          add_part (parts, (SwConfigPart){ sw_catalog_dup_name (catalog, SW_ID_CLASS, class),
                                           sw_config_dup_path (layout, file),
                                           sw_json_pointer_join ("/classes", class),
                                           &sw_class_schema, g_strdup (race->id) });
        }
    }

  return parts;
}

static void
clear_key (gpointer data)
{
  g_free (((SwConfigKey *) data)->pointer);
}

static void
search (GArray *keys,
        const SwSchema *schema,
        const char *pointer,
        const SwRules *rules,
        const char *query)
{
  for (const SwField *const *each = schema->fields; each != NULL && *each != NULL; each++)
    {
      const SwField *field = *each;
      g_autofree char *own = sw_json_pointer_join (pointer, field->key);
      g_autofree char *words = g_strjoin (" ", field->key, _ (field->label), _ (field->help),
                                          field->section != NULL ? _ (field->section) : NULL, NULL);
      g_autofree char *folded = sw_text_fold (words);

      if (!sw_rules_has (rules, field->versions))
        continue;
      if (sw_text_matches (folded, query))
        g_array_append_vals (keys, &(SwConfigKey){ field, g_strdup (own) }, 1);
      if (field->schema != NULL)
        search (keys, field->schema, own, rules, query);
    }
}

GArray *
sw_config_part_search (const SwConfigPart *self, const SwRules *rules, const char *query)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (SwConfigKey));
  g_autofree char *folded = sw_text_fold (query);

  g_array_set_clear_func (keys, clear_key);
  search (keys, self->schema, self->pointer, rules, folded);

  return keys;
}

static char *
dup_value (const SwField *field, const SwJsonNode *block)
{
  const char *text = sw_json_node_to_string (sw_field_lookup (field, block));

  if (text != NULL)
    return g_strdup (text);

  switch (field->type)
    {
    case SW_FIELD_BOOL:
      return g_strdup (field->number != 0 ? "true" : "false");
    case SW_FIELD_CHOICE:
      return g_strdup (field->choices[(int) field->number].value);
    case SW_FIELD_DOUBLE:
      return sw_json_from_double (field->number);
    case SW_FIELD_INT:
      return sw_text_from_double (field->number);
    default:
      return g_strdup (field->text);
    }
}

static const SwJsonNode *
get_block (const SwSnapshot *snapshot, const SwField *block)
{
  const SwDocument *document = sw_snapshot_lookup_in (
      snapshot, sw_snapshot_get_layout (snapshot)->config, SW_GENERAL_CONFIG);

  return sw_field_lookup (block, sw_document_lookup (document, ""));
}

GStrv
sw_config_dup_commands (const SwSnapshot *before, const SwSnapshot *after, const SwRules *rules)
{
  GPtrArray *lines = g_ptr_array_new ();

  for (const SwField *const *block = sw_general_schema.fields; *block != NULL; block++)
    for (const SwField *const *field = (*block)->schema != NULL ? (*block)->schema->fields : NULL;
         field != NULL && *field != NULL; field++)
      {
        g_autofree char *old = dup_value (*field, get_block (before, *block));
        g_autofree char *new = dup_value (*field, get_block (after, *block));

        if ((*field)->type < SW_FIELD_OBJECT && !((*field)->flags & SW_FIELD_SECRET) &&
            sw_rules_has (rules, (*field)->versions) && g_strcmp0 (old, new) != 0 &&
            !sw_text_is_blank (new) && strpbrk (new, "\r\n") == NULL)
          g_ptr_array_add (lines, g_strdup_printf ("/dmzconfig general-server %s %s %s",
                                                   (*block)->key, (*field)->key, new));
      }
  g_ptr_array_add (lines, NULL);

  return (GStrv) g_ptr_array_free (lines, FALSE);
}
