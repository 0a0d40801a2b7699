#include "config.h"

#include "dmz/config/sw-config.h"

#include "core/sw-text.h"
#include "dmz/config/sw-settings-schema.h"
#include "files/sw-next-step.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

char *
sw_config_dup_blank_file (const SwSettings *settings)
{
  return g_strdup_printf ("{\"configVersion\": \"%s\"}", settings->stamp);
}

static void
free_part (gpointer data)
{
  SwConfigPart *self = data;

  g_free (self->title);
  g_free (self->path);
  g_free (self->pointer);
  g_free (self);
}

static void
add_part (GPtrArray *parts, SwConfigPart part)
{
  g_ptr_array_add (parts, g_memdup2 (&part, sizeof part));
}

/* One that the game always has is listed even while it is absent. */
static void
add_plain_files (GPtrArray *parts, const SwSettings *settings, const SwKind *kind)
{
  const SwLayout *layout = sw_snapshot_get_layout (settings->snapshot);
  g_autoptr (GPtrArray) files = sw_snapshot_list_kind (settings->snapshot, kind);

  if (strchr (kind->pattern, '*') == NULL)
    {
      add_part (parts, (SwConfigPart){ g_strdup (_ (kind->schema->label)),
                                       sw_kind_dup_path (kind, layout, NULL), g_strdup (""),
                                       kind->schema });
      return;
    }

  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = files->pdata[i];
      g_autofree char *name = g_filename_display_name (document->name);

      add_part (parts, (SwConfigPart){ g_strdup_printf (C_ ("kind: value", "%s: %s"),
                                                        _ (kind->schema->label), name),
                                       g_strdup (document->path), g_strdup (""), kind->schema });
    }
}

GPtrArray *
sw_config_list_parts (const SwSettings *settings)
{
  const SwLayout *layout = sw_snapshot_get_layout (settings->snapshot);
  GPtrArray *parts = g_ptr_array_new_with_free_func (free_part);

  for (const SwField *const *block = sw_general_schema.fields; *block != NULL; block++)
    if ((*block)->schema != NULL && sw_rules_has (settings->rules, (*block)->versions))
      add_part (parts,
                (SwConfigPart){ g_strdup (_ ((*block)->label)),
                                sw_kind_dup_path (SW_KIND (GENERAL), layout, NULL),
                                sw_json_pointer_join ("", (*block)->key), (*block)->schema });

  for (const SwKind *kind = sw_kinds; kind < sw_kinds + SW_N_KINDS; kind++)
    if ((sw_kind_is_plain (kind) || kind == SW_KIND (COMBAT) || kind == SW_KIND (ENTITIES) ||
         kind == SW_KIND (SKILLS)) &&
        g_strcmp0 (kind->page, "settings") == 0 && sw_rules_has (settings->rules, kind->versions))
      add_plain_files (parts, settings, kind);

  return parts;
}

gboolean
sw_config_is_add_on (const SwLayout *layout, const char *path, const char *pointer)
{
  return sw_kind_find (layout, path) == SW_KIND (ADD_ON_CLASS) ||
         g_str_equal (pointer, "/classes/" SW_ADD_ON_RACE_BLOCK);
}

char *
sw_config_dup_class_default (const SwRules *rules, const char *pointer, const SwField *field)
{
  SwClass class;

  if (!g_str_has_prefix (pointer, "/classes/") || field->offset == 0 ||
      !sw_class_init_default (&class, rules, pointer + strlen ("/classes/")))
    return NULL;

  if (field->type == SW_FIELD_INT)
    return g_strdup_printf ("%d", G_STRUCT_MEMBER (int, &class, field->offset));

  return sw_json_from_double (G_STRUCT_MEMBER (double, &class, field->offset));
}

static void
clear_key (gpointer data)
{
  g_free (((SwConfigKey *) data)->pointer);
}

static void
search (GArray *keys,
        const SwField *block,
        const SwSchema *schema,
        const char *pointer,
        const SwRules *rules,
        const char *query)
{
  for (const SwField *const *each = schema->fields; each != NULL && *each != NULL; each++)
    {
      const SwField *field = *each;
      g_autofree char *own = NULL;
      g_autofree char *words = NULL;
      g_autofree char *folded = NULL;

      if (!sw_rules_has (rules, field->versions) || field->help == NULL ||
          (field->flags & SW_FIELD_HIDDEN))
        continue;

      own = sw_json_pointer_join (pointer, field->key);
      words = g_strjoin (" ", field->key, _ (field->label), _ (field->help),
                         field->section != NULL ? _ (field->section) : NULL, NULL);
      folded = sw_text_fold (words);
      if (sw_text_matches (folded, query))
        g_array_append_vals (keys, &(SwConfigKey){ field, g_strdup (own), block }, 1);
      if (field->schema != NULL)
        search (keys, field, field->schema, own, rules, query);
    }
}

GArray *
sw_config_part_search (const SwConfigPart *self, const SwRules *rules, const char *query)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (SwConfigKey));
  g_autofree char *folded = sw_text_fold (query);

  g_array_set_clear_func (keys, clear_key);
  search (keys, NULL, self->schema, self->pointer, rules, folded);

  return keys;
}

char *
sw_config_key_dup_title (const GArray *keys, guint index)
{
  const SwConfigKey *all = (const SwConfigKey *) keys->data;
  const SwConfigKey *key = &all[index];

  for (guint i = 0; key->block != NULL && i < keys->len; i++)
    if (i != index && g_str_equal (all[i].field->label, key->field->label))
      return g_strjoin (" · ", _ (key->field->label), _ (key->block->label), NULL);

  return g_strdup (_ (key->field->label));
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
  const SwDocument *document = sw_snapshot_lookup_kind (snapshot, SW_KIND (GENERAL), NULL);

  return sw_field_lookup (block, sw_document_lookup (document, ""));
}

/* The command replaces one plain value, and adds none. */
static gboolean
can_command (const SwField *field, const SwJsonNode *block, const char *value)
{
  const SwJsonNode *old = sw_json_node_get_member (block, field->key);

  return old != NULL && old->kind != SW_JSON_OBJECT && old->kind != SW_JSON_ARRAY &&
         !(field->flags & SW_FIELD_SECRET) && !sw_text_is_blank (value) &&
         strpbrk (value, "\r\n") == NULL;
}

GStrv
sw_config_dup_commands (const SwSnapshot *before,
                        const SwSnapshot *after,
                        const SwRules *rules,
                        guint *n_left_out)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  gboolean switches_story = FALSE;

  *n_left_out = 0;
  for (const SwField *const *block = sw_general_schema.fields; *block != NULL; block++)
    for (const SwField *const *field = (*block)->schema != NULL ? (*block)->schema->fields : NULL;
         field != NULL && *field != NULL; field++)
      {
        g_autofree char *old = dup_value (*field, get_block (before, *block));
        g_autofree char *new = dup_value (*field, get_block (after, *block));
        g_autofree char *line = NULL;

        if ((*field)->type >= SW_FIELD_OBJECT || !sw_rules_has (rules, (*field)->versions) ||
            g_strcmp0 (old, new) == 0)
          continue;
        if (!can_command (*field, get_block (before, *block), new))
          {
            (*n_left_out)++;
            continue;
          }

        line = g_strdup_printf ("/dmzconfig general-server %s %s %s", (*block)->key, (*field)->key,
                                new);
        g_strv_builder_add (lines, line);
        switches_story |= g_strv_contains (sw_story_switches, (*field)->key);
      }

  if (switches_story)
    g_strv_builder_add (lines, "/dmzreload story");

  return g_strv_builder_end (lines);
}
