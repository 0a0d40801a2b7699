/* Reads the lists in resources/catalog/, whose format docs/catalogue.md describes. */

#include "core/sw-catalog-private.h"
#include "core/sw-resource.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct _Section Section;

struct _Section
{
  SwCatalog *catalog;
  const SwRules *rules;
  void (*read_line) (Section *self, char *line); /* NULL while skipping another version's ids */
  SwIdKind kind;
  const char *space; /* "" for bare words */
  GString *id;
};

static const char *const kind_names[SW_N_ID_KINDS] = {
  [SW_ID_ITEM] = "item",
  [SW_ID_ENTITY] = "entity",
  [SW_ID_ENTITY_TAG] = "entity-tag",
  [SW_ID_BIOME] = "biome",
  [SW_ID_BIOME_TAG] = "biome-tag",
  [SW_ID_STRUCTURE] = "structure",
  [SW_ID_DIMENSION] = "dimension",
  [SW_ID_ENCHANTMENT] = "enchantment",
  [SW_ID_POTION] = "potion",
  [SW_ID_EFFECT] = "effect",
  [SW_ID_TRIM_MATERIAL] = "trim-material",
  [SW_ID_TRIM_PATTERN] = "trim-pattern",
  [SW_ID_NPC] = "npc",
  [SW_ID_RACE] = "race",
  [SW_ID_CLASS] = "class",
  [SW_ID_SKILL] = "skill",
  [SW_ID_FORM_GROUP] = "form-group",
  [SW_ID_FORM] = "form",
  [SW_ID_DRAGON] = "dragon",
  [SW_ID_BALL_SET] = "ball-set",
  [SW_ID_MATERIAL] = "material",
  [SW_ID_MOB] = "mob",
  [SW_ID_SAGA] = "saga",
  [SW_ID_QUEST] = "quest",
  [SW_ID_ENTRY] = "entry",
  [SW_ID_PAGE] = "page",
};

const char *
sw_id_kind_get_name (SwIdKind kind)
{
  return kind_names[kind];
}

SwIdKind
sw_id_kind_from_name (const char *name)
{
  for (SwIdKind kind = SW_ID_ITEM; kind < SW_N_ID_KINDS; kind++)
    if (g_strcmp0 (name, kind_names[kind]) == 0)
      return kind;

  return SW_ID_NONE;
}

static const GDebugKey trait_names[] = {
  { "natural", SW_TRAIT_NATURAL_SPAWN },       { "boss", SW_TRAIT_FINAL_BOSS },
  { "heals", SW_TRAIT_HEALS_ON_TRANSFORM },    { "master", SW_TRAIT_MASTER },
  { "in-world", SW_TRAIT_IN_WORLD },           { "form-skill", SW_TRAIT_FORM_SKILL },
  { "stack-skill", SW_TRAIT_STACK_SKILL },     { "ki-attack", SW_TRAIT_KI_ATTACK },
  { "strike-attack", SW_TRAIT_STRIKE_ATTACK },
};

/* Nearly every page shows these, so they are translated even without the mod's JAR. */
static const char *const character_names[][2] = {
  { "human", N_ ("Human") },
  { "saiyan", N_ ("Saiyan") },
  { "namekian", N_ ("Namekian") },
  { "frostdemon", N_ ("Frost Demon") },
  { "bioandroid", N_ ("Bio-Android") },
  { "warrior", N_ ("Warrior") },
  { "spiritualist", N_ ("Spiritualist") },
  { "martialartist", N_ ("Martial Artist") },
  { "paladin", N_ ("Paladin") },
  { "tank", N_ ("Tank") },
  { "cleric", N_ ("Cleric") },
};

/* Returns: (nullable) */
static const char *
find_character_name (SwIdKind kind, const char *id)
{
  if (kind == SW_ID_RACE || kind == SW_ID_CLASS)
    for (guint i = 0; i < G_N_ELEMENTS (character_names); i++)
      if (g_str_equal (character_names[i][0], id))
        return _ (character_names[i][1]);

  return NULL;
}

/* Cuts off and returns the text before @separator, or "" when none is left. */
static char *
take (char **rest, char separator)
{
  char *start = *rest;
  char *end = strchr (start, separator);

  *rest = end != NULL ? end + 1 : start + strlen (start);
  if (end != NULL)
    *end = '\0';

  return start;
}

static int
take_number (char **rest)
{
  return (int) g_ascii_strtoll (take (rest, '\t'), NULL, 10);
}

/* Returns: (transfer none): valid until the next call. */
static const char *
qualify (Section *self, const char *prefix, const char *path)
{
  g_string_assign (self->id, prefix);
  if (self->space[0] != '\0' && strchr (path, ':') == NULL)
    g_string_append_c (g_string_append (self->id, self->space), ':');

  return g_string_append (self->id, path)->str;
}

static void
read_members (Section *self, const SwCatalogEntry *tag, char *paths)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (16, g_free, TRUE);

  while (*paths != '\0')
    g_ptr_array_add (ids, g_strdup (qualify (self, "", take (&paths, ' '))));

  sw_catalog_extend_tag (self->catalog, self->kind, tag->id, (const char *const *) ids->pdata);
}

static void
read_entry (Section *self, char *line)
{
  gboolean is_tag = self->kind == SW_ID_ENTITY_TAG || self->kind == SW_ID_BIOME_TAG;
  const char *id = qualify (self, is_tag ? "#" : "", take (&line, '\t'));
  const char *name = g_str_has_prefix (line, "name=") ? take (&line, '\t') + strlen ("name=")
                                                      : find_character_name (self->kind, id);
  SwCatalogEntry *entry = sw_catalog_add (self->catalog, self->kind, id, name);

  while (*line != '\0')
    {
      char *value = take (&line, '\t');
      const char *key = take (&value, '=');

      if (g_str_equal (key, "traits"))
        entry->traits = g_parse_debug_string (value, trait_names, G_N_ELEMENTS (trait_names));
      else if (g_str_equal (key, "max"))
        entry->max_level = take_number (&value);
      else if (g_str_equal (key, "related"))
        entry->related = sw_catalog_keep (self->catalog, qualify (self, "", value));
      else if (g_str_equal (key, "members"))
        read_members (self, entry, value);
      else
        g_warn_if_reached ();
    }
}

static void
read_saga_length (Section *self, char *line)
{
  const char *saga = take (&line, '\t');
  g_autofree char *saga_name = sw_catalog_dup_name (self->catalog, SW_ID_SAGA, saga);
  int length = take_number (&line);

  for (int number = 1; number <= length; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %d", saga_name, number);

      g_string_printf (self->id, "%s:%d", saga, number);
      sw_catalog_add (self->catalog, SW_ID_QUEST, self->id->str, name);
    }
}

static void
begin_section (Section *self, char *heading)
{
  const char *what = take (&heading, ' ');
  const char *space = take (&heading, ' ');
  const char *scope = heading;
  const char *version = sw_versions_get_name (self->rules->version);

  self->space = g_str_equal (space, "-") ? "" : space;
  self->kind = sw_id_kind_from_name (what);

  if (g_ascii_isdigit (scope[0]) && !g_str_equal (scope, version))
    self->read_line = NULL;
  else if (g_str_equal (what, "saga-length"))
    self->read_line = read_saga_length;
  else
    self->read_line = read_entry;

  if (g_str_equal (scope, "complete") ||
      (g_str_has_prefix (scope, "complete-in-") && g_str_has_suffix (scope, version)))
    sw_catalog_mark_complete (self->catalog, self->kind, self->space);
}

static void
load_list (SwCatalog *catalog, const SwRules *rules, const char *path)
{
  g_autofree char *text = g_strdup (sw_resource_get_text (path));
  g_autoptr (GString) id = g_string_new (NULL);
  Section section = { .catalog = catalog, .rules = rules, .id = id };

  for (char *rest = text; *rest != '\0';)
    {
      char *line = take (&rest, '\n');

      if (line[0] == '[')
        {
          line++;
          begin_section (&section, take (&line, ']'));
        }
      else if (line[0] != '\0' && line[0] != '#' && section.read_line != NULL)
        section.read_line (&section, line);
    }
}

void
sw_catalog_load_built_in (SwCatalog *self, const SwRules *rules)
{
  load_list (self, rules, "catalog/minecraft.txt");
  load_list (self, rules, "catalog/dragonminez.txt");
  load_list (self, rules, "catalog/paper.txt");
}
