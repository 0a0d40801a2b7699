#include "config.h"

#include "tycoon/pages/sw-blueprint-build.h"

#include "core/sw-text.h"
#include "format/sw-json-write.h"
#include "tycoon/pages/sw-tycoon-schema.h"

#include <math.h>
#include <string.h>

static void build_field (SwArena *arena,
                         const SwJsonNode *node,
                         const SwField *documented,
                         const SwSchema *scope,
                         SwField *field);

static const char *
get_text (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (object, key);

  return member != NULL ? member->text : NULL;
}

static const char *
keep (SwArena *arena, char *text)
{
  const char *kept = sw_arena_strndup (arena, text, strlen (text));

  g_free (text);

  return kept;
}

/* "baseRevenueRate" and "BASE_REVENUE_RATE" become "Base Revenue Rate". */
static const char *
make_label (SwArena *arena, const char *key)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (const char *p = key; *p != '\0'; p++)
    {
      if (p > key && g_ascii_isupper (*p) && g_ascii_islower (p[-1]))
        g_string_append_c (words, '_');
      g_string_append_c (words, *p == ':' ? '_' : g_ascii_tolower (*p));
    }

  /* Gettext takes the empty text for its own header. */
  return strpbrk (words->str, G_CSET_a_2_z) != NULL ? keep (arena, sw_text_from_id (words->str))
         : *key != '\0'                             ? key
                                                    : "…";
}

/* Returns: (nullable): the first modifier called @name. */
static const SwJsonNode *
find_modifier (const SwJsonNode *node, const char *name)
{
  const SwJsonNode *modifier =
      sw_json_node_get_child (sw_json_node_get_member (node, "modifiers"), 0);

  while (modifier != NULL && g_strcmp0 (get_text (modifier, "name"), name) != 0)
    modifier = modifier->next;

  return modifier;
}

static const char *
get_modifier (const SwJsonNode *node, const char *name)
{
  const char *data = get_text (find_modifier (node, name), "data");

  return sw_text_is_blank (data) ? NULL : data;
}

static void
apply_modifiers (const SwJsonNode *node, SwField *field)
{
  const char *min = get_modifier (node, "min");
  const char *max = get_modifier (node, "max");

  if (get_modifier (node, "help") != NULL)
    field->help = get_modifier (node, "help");
  if (get_modifier (node, "only_tags") != NULL || get_modifier (node, "entry") != NULL)
    field->tags =
        get_modifier (node, get_modifier (node, "only_tags") != NULL ? "only_tags" : "entry");

  field->flags |= find_modifier (node, "colored") != NULL ? SW_FIELD_COLORED : 0;
  field->flags |= find_modifier (node, "multiline") != NULL ? SW_FIELD_MULTILINE : 0;
  field->flags |= find_modifier (node, "generated") != NULL ? SW_FIELD_GENERATED : 0;

  if (min != NULL || max != NULL)
    {
      field->min = min != NULL ? g_ascii_strtod (min, NULL) : G_MININT;
      field->max = max != NULL ? g_ascii_strtod (max, NULL) : G_MAXINT;
    }

  if (find_modifier (node, "page") != NULL && field->type == SW_FIELD_STRING)
    {
      field->type = SW_FIELD_ID;
      field->id_kind = SW_ID_PAGE;
      field->flags |= SW_FIELD_BLANK_IS_ABSENT;
    }
}

/* Kinds */

static void
build_primitive (const char *type, SwField *field)
{
  static const struct
  {
    const char *name;
    SwFieldType type;
    const char *blank;
  } primitives[] = {
    { "boolean", SW_FIELD_BOOL, "false" },
    { "integer", SW_FIELD_INT64, "0" },
    { "double", SW_FIELD_DOUBLE, "0.0" },
    { "string", SW_FIELD_STRING, "\"\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (primitives); i++)
    if (g_strcmp0 (type, primitives[i].name) == 0)
      {
        field->type = primitives[i].type;
        field->sample = primitives[i].blank;
      }
}

static void
build_enum (SwArena *arena, const SwJsonNode *values, SwField *field)
{
  SwChoice *choices = sw_arena_alloc_n (arena, SwChoice, values->n_children + 1);
  guint count = 0;

  for (const SwJsonNode *value = values->first; value != NULL; value = value->next)
    if (value->text != NULL)
      choices[count++] = (SwChoice){ value->text, make_label (arena, value->text) };

  if (count == 0)
    return;

  field->type = SW_FIELD_CHOICE;
  field->choices = choices;
  field->sample = keep (arena, sw_json_quote (choices[0].value));
}

static void
build_collection (SwArena *arena, const SwJsonNode *node, const SwField *documented, SwField *field)
{
  gboolean is_map = g_strcmp0 (get_text (node, "kind"), "map") == 0;
  SwField *element = sw_arena_alloc_n (arena, SwField, 1);
  const SwField *known = documented != NULL ? documented->element : NULL;

  element->label = field->label;
  build_field (arena, sw_json_node_get_member (node, is_map ? "value" : "type"), known,
               known != NULL ? known->schema : NULL, element);

  field->type = is_map ? SW_FIELD_MAP : SW_FIELD_LIST;
  field->element = element;
  field->sample = is_map ? "{}" : "[]";
  if (g_strcmp0 (get_text (sw_json_node_get_member (node, "key"), "editor"), "ref") == 0)
    field->id_kind = SW_ID_ENTRY;
}

/* @scope: (nullable): the documented object whose fields these may be, at any depth */
static SwSchema *
build_schema (SwArena *arena, const SwJsonNode *members, const SwSchema *scope, const char *label)
{
  SwSchema *schema = sw_arena_alloc_n (arena, SwSchema, 1);
  /* One more for an entry's type, and one to end the list. */
  const SwField **fields = sw_arena_alloc_n (arena, const SwField *, members->n_children + 2);

  *schema = (SwSchema){ .name = "object", .label = label, .fields = fields };
  for (const SwJsonNode *member = members->first; member != NULL; member = member->next)
    {
      SwField *field = sw_arena_alloc_n (arena, SwField, 1);
      const SwField *documented =
          scope != NULL ? sw_tycoon_schema_find (scope, member->key, NULL) : NULL;

      field->key = member->key;
      field->label = documented != NULL ? documented->label : make_label (arena, member->key);
      build_field (arena, member, documented, documented != NULL ? documented->schema : scope,
                   field);
      *fields++ = field;
    }

  return schema;
}

static void
build_algebraic (SwArena *arena, const SwJsonNode *cases, SwField *field)
{
  SwSchema *family = sw_arena_alloc_n (arena, SwSchema, 1);
  const SwSchema **variants = sw_arena_alloc_n (arena, const SwSchema *, cases->n_children + 1);

  *family = (SwSchema){
    .name = "case", .label = field->label, .tag = "case", .exact_tag = TRUE, .variants = variants
  };
  for (const SwJsonNode *member = cases->first; member != NULL; member = member->next)
    {
      SwSchema *variant = sw_arena_alloc_n (arena, SwSchema, 1);
      SwField *value = sw_arena_alloc_n (arena, SwField, 1);
      const SwField **fields = sw_arena_alloc_n (arena, const SwField *, 2);

      *value = (SwField){ .key = "value", .label = make_label (arena, member->key) };
      build_field (arena, member, NULL, NULL, value);
      fields[0] = value;
      *variant = (SwSchema){ .name = member->key, .label = value->label, .fields = fields };
      *variants++ = variant;
    }

  field->schema = family;
  field->sample = keep (
      arena, sw_schema_dup_template (family, family->variants[0], sw_rules_get (SW_GAME_2_2)));
}

static void
apply_editor (const char *editor, SwField *field)
{
  static const struct
  {
    const char *editor;
    SwFieldType type;
    SwShape shape;
    SwIdKind id_kind;
    SwUnit unit;
  } editors[] = {
    { "ref", SW_FIELD_STRING, .id_kind = SW_ID_ENTRY },
    { "material", SW_FIELD_STRING, .id_kind = SW_ID_MATERIAL },
    { "duration", SW_FIELD_INT64, .unit = SW_UNIT_MILLISECONDS },
    { "color", SW_FIELD_INT64, SW_SHAPE_COLOR },
    { "item", SW_FIELD_OBJECT, SW_SHAPE_ITEM },
    { "optional", SW_FIELD_OBJECT, SW_SHAPE_OPTIONAL },
    { "position", SW_FIELD_OBJECT, SW_SHAPE_POSITION },
    { "coordinate", SW_FIELD_OBJECT, SW_SHAPE_POSITION },
    { "vector", SW_FIELD_OBJECT, SW_SHAPE_POSITION },
  };

  /* Some blueprints spell out every material as an enum. */
  if (g_str_equal (editor, "material") && field->type == SW_FIELD_CHOICE)
    *field = (SwField){
      .key = field->key, .label = field->label, .flags = field->flags, .sample = field->sample
    };
  if (g_str_equal (editor, "var"))
    field->flags |= SW_FIELD_VARIABLE;
  if (g_str_equal (editor, "ref"))
    field->sample = "null";

  for (guint i = 0; i < G_N_ELEMENTS (editors); i++)
    if (g_str_equal (editor, editors[i].editor) && field->type == editors[i].type &&
        field->shape == SW_SHAPE_PLAIN)
      {
        field->shape = editors[i].shape;
        field->id_kind = editors[i].id_kind;
        field->unit = editors[i].unit;
      }
}

/* A blueprint says nothing of meaning or of the code's defaults. The documentation does. */
static void
apply_documentation (SwArena *arena, const SwField *documented, SwField *field)
{
  gboolean is_number = field->type == SW_FIELD_INT64 || field->type == SW_FIELD_DOUBLE;

  field->help = field->help != NULL ? field->help : documented->help;
  field->section = documented->section;

  if (field->type == SW_FIELD_STRING && documented->type == SW_FIELD_ID &&
      field->id_kind == SW_ID_NONE)
    {
      field->id_kind = documented->id_kind;
      field->tags = documented->tags;
    }
  else if (field->type == SW_FIELD_STRING && documented->text != NULL)
    {
      field->text = documented->text;
      field->sample = keep (arena, sw_json_quote (documented->text));
    }
  else if (is_number && (documented->type == SW_FIELD_INT || documented->type == SW_FIELD_DOUBLE) &&
           field->unit == SW_UNIT_NONE)
    {
      field->number =
          field->type == SW_FIELD_DOUBLE ? documented->number : trunc (documented->number);
      field->flags |= documented->flags & SW_FIELD_NO_DEFAULT;
      field->min = documented->min;
      field->max = documented->max;
      field->unit = documented->unit;
      field->sample =
          keep (arena, field->type == SW_FIELD_DOUBLE ? sw_json_from_double (field->number)
                                                      : sw_text_from_double (field->number));
    }
}

static void
apply_default (SwArena *arena, const SwJsonNode *value, SwField *field)
{
  static const SwJsonKind fitting[] = {
    [SW_FIELD_STRING] = SW_JSON_STRING, [SW_FIELD_ID] = SW_JSON_STRING,
    [SW_FIELD_INT64] = SW_JSON_NUMBER,  [SW_FIELD_DOUBLE] = SW_JSON_NUMBER,
    [SW_FIELD_BOOL] = SW_JSON_BOOL,     [SW_FIELD_CHOICE] = SW_JSON_STRING,
    [SW_FIELD_OBJECT] = SW_JSON_OBJECT, [SW_FIELD_LIST] = SW_JSON_NULL,
    [SW_FIELD_MAP] = SW_JSON_OBJECT,
  };

  if (value == NULL || value->kind == SW_JSON_NULL ||
      (field->shape != SW_SHAPE_ANY && value->kind != fitting[field->type]) ||
      (field->type == SW_FIELD_CHOICE && sw_field_find_choice (field, value->text) < 0))
    return;

  field->sample = keep (arena, sw_json_node_dup_strict (value));
}

static void
build_kind (SwArena *arena,
            const SwJsonNode *node,
            const SwField *documented,
            const SwSchema *scope,
            SwField *field)
{
  const char *kind = get_text (node, "kind");
  const char *editor = get_text (node, "editor");
  const SwJsonNode *values = sw_json_node_get_member (node, "values");
  const SwJsonNode *fields = sw_json_node_get_member (node, "fields");
  const SwJsonNode *cases = sw_json_node_get_member (node, "cases");

  field->type = SW_FIELD_OBJECT;

  if (g_strcmp0 (kind, "primitive") == 0)
    build_primitive (get_text (node, "type"), field);
  else if (g_strcmp0 (kind, "enum") == 0 && values != NULL)
    build_enum (arena, values, field);
  else if (g_strcmp0 (kind, "list") == 0 || g_strcmp0 (kind, "map") == 0)
    build_collection (arena, node, documented, field);
  else if (g_strcmp0 (kind, "algebraic") == 0 && sw_json_node_is (cases, SW_JSON_OBJECT) &&
           cases->first != NULL)
    build_algebraic (arena, cases, field);
  else if (g_strcmp0 (kind, "object") == 0 && sw_json_node_is (fields, SW_JSON_OBJECT))
    {
      field->schema = build_schema (arena, fields, scope, field->label);
      field->sample =
          keep (arena, sw_schema_dup_template (NULL, field->schema, sw_rules_get (SW_GAME_2_2)));
    }
  else if (g_strcmp0 (kind, "custom") == 0 && editor != NULL && !g_str_equal (editor, "generic"))
    {
      gboolean is_transparent = g_str_equal (editor, "var");

      build_field (arena, sw_json_node_get_member (node, "shape"),
                   is_transparent ? documented : NULL, is_transparent ? scope : NULL, field);
      apply_editor (editor, field);
    }
}

static void
build_field (SwArena *arena,
             const SwJsonNode *node,
             const SwField *documented,
             const SwSchema *scope,
             SwField *field)
{
  field->flags |= SW_FIELD_NULLABLE;
  build_kind (arena, node, documented, scope, field);

  if (field->type == SW_FIELD_OBJECT && field->schema == NULL)
    {
      field->shape = SW_SHAPE_ANY;
      field->schema = &sw_tycoon_any_schema;
      field->flags |= SW_FIELD_CUSTOM;
      field->sample = "null";
    }

  apply_default (arena, sw_json_node_get_member (node, "default"), field);
  if (documented != NULL &&
      (sw_json_node_get_member (node, "default") == NULL || (field->flags & SW_FIELD_VARIABLE)))
    apply_documentation (arena, documented, field);
  apply_modifiers (node, field);

  if (field->type == SW_FIELD_STRING && field->id_kind != SW_ID_NONE)
    {
      field->type = SW_FIELD_ID;
      field->flags |= SW_FIELD_BLANK_IS_ABSENT | SW_FIELD_NO_DEFAULT;
    }

  /* What an absent key comes to is in the extension's code, not in its blueprint. */
  if (documented == NULL && field->type < SW_FIELD_OBJECT && field->type != SW_FIELD_BOOL)
    field->flags |= SW_FIELD_NO_DEFAULT;
}

static const char *
find_deprecation (const SwJsonNode *entry)
{
  for (const SwJsonNode *modifier =
           sw_json_node_get_child (sw_json_node_get_member (entry, "modifiers"), 0);
       modifier != NULL; modifier = modifier->next)
    if (g_strcmp0 (get_text (modifier, "kind"), "deprecated") == 0)
      return get_text (modifier, "reason") != NULL ? get_text (modifier, "reason") : "";

  return NULL;
}

static const char *const *
build_tags (SwArena *arena, const SwJsonNode *list)
{
  const char **tags =
      sw_arena_alloc_n (arena, const char *, (list != NULL ? list->n_children : 0) + 1);
  guint count = 0;

  for (const SwJsonNode *tag = sw_json_node_get_child (list, 0); tag != NULL; tag = tag->next)
    if (tag->text != NULL)
      tags[count++] = tag->text;

  return tags;
}

SwBlueprint *
sw_blueprint_build (SwArena *arena, const SwJsonNode *entry, SwTycoonKind kind)
{
  const SwJsonNode *members =
      sw_json_node_get_member (sw_json_node_get_member (entry, "dataBlueprint"), "fields");
  const SwSchema *documented =
      kind != SW_TYCOON_OTHER ? sw_tycoon_kind_get_documented (kind)->schema : NULL;
  const char *id = get_text (entry, "id");
  const SwField **fields;
  SwBlueprint *blueprint;
  SwSchema *schema;

  if (sw_text_is_blank (id) || !sw_json_node_is (members, SW_JSON_OBJECT))
    return NULL;

  schema = build_schema (arena, members, documented,
                         documented != NULL ? documented->label : make_label (arena, id));
  schema->name = id;
  schema->help =
      sw_text_is_blank (get_text (entry, "description")) ? NULL : get_text (entry, "description");

  for (fields = (const SwField **) schema->fields; *fields != NULL; fields++)
    if (g_str_equal ((*fields)->key, "id") || g_str_equal ((*fields)->key, "name"))
      *fields = *(*fields)->key == 'i' ? &sw_tycoon_id_field : &sw_tycoon_name_field;
  *fields = &sw_tycoon_type_field;

  blueprint = sw_arena_alloc_n (arena, SwBlueprint, 1);
  *blueprint = (SwBlueprint){
    .schema = schema,
    .kind = kind,
    .tags = build_tags (arena, sw_json_node_get_member (entry, "tags")),
    .deprecation = find_deprecation (entry),
  };

  return blueprint;
}
