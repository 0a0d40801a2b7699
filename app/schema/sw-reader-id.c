/* Ids: their spelling, and whether the server has them. */

#include "config.h"

#include "schema/sw-reader-private.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  SwReader *reader;
  const SwField *field;
  const SwJsonNode *node;
  const char *text;
  SwIdKind kind;
  const SwReference *part; /* where @text is only a part of the value; else NULL */
} Id;

/* What follows from an id that nothing has, where the game does not look it up on loading. */
static const char *
get_consequence (SwIdKind kind)
{
  switch (kind)
    {
    case SW_ID_ITEM:
      return _ ("The player gets nothing.");
    case SW_ID_ENTITY:
    case SW_ID_ENTITY_TAG:
      return _ ("The game does not check this, and the creature never appears.");
    case SW_ID_BIOME:
    case SW_ID_BIOME_TAG:
    case SW_ID_STRUCTURE:
    case SW_ID_DIMENSION:
      return _ ("The game does not check this, and no player is ever there.");
    case SW_ID_ENCHANTMENT:
    case SW_ID_POTION:
    case SW_ID_EFFECT:
    case SW_ID_TRIM_MATERIAL:
    case SW_ID_TRIM_PATTERN:
      return _ ("The item comes without it.");
    default:
      return _ ("The game does not check this, and nothing ever matches it.");
    }
}

static gboolean
is_place (SwIdKind kind)
{
  return kind == SW_ID_BIOME || kind == SW_ID_STRUCTURE || kind == SW_ID_DIMENSION;
}

static const char *
skip_id_characters (const char *p, gboolean with_slash)
{
  while ((*p >= 'a' && *p <= 'z') || (*p >= '0' && *p <= '9') || *p == '_' || *p == '.' ||
         *p == '-' || (*p == '/' && with_slash))
    p++;

  return p;
}

static gboolean
is_well_formed (const char *id)
{
  const char *path = skip_id_characters (id, FALSE);

  path = *path == ':' ? path + 1 : id;

  return *skip_id_characters (path, TRUE) == '\0';
}

static void
guess_in (const Id *self, SwGuess *guess)
{
  const GPtrArray *entries = sw_catalog_get_entries (self->reader->catalog, self->kind);

  for (guint i = 0; i < entries->len; i++)
    sw_guess_offer (guess, ((const SwCatalogEntry *) g_ptr_array_index (entries, i))->id);
}

static void
suggest_part (const Id *self, SwProblem *problem, const char *word)
{
  const char *whole = sw_json_node_to_string (self->node);
  g_autofree char *mended = g_strdup_printf ("%.*s%s%s", (int) self->part->offset, whole, word,
                                             whole + self->part->offset + self->part->length);

  sw_problem_suggest_value (problem, mended, SW_FIX_GUESS);
}

/* Also tries the two usual namespaces, in place of none or of each other. */
static gboolean
suggest (const Id *self, SwProblem *problem)
{
  static const char *const spaces[] = { "minecraft:", "dragonminez:" };
  const char *hash = *self->text == '#' && self->kind != SW_ID_ITEM ? "#" : "";
  const char *name = self->text + (*self->text == '#');
  const char *colon = strchr (name, ':');
  gboolean try_spaces =
      sw_id_kind_has_namespace (self->kind) &&
      (colon == NULL || g_str_has_prefix (name, spaces[0]) || g_str_has_prefix (name, spaces[1]));
  SwGuess guess = { .word = self->text };

  if (self->reader->catalog == NULL)
    return FALSE;

  guess_in (self, &guess);
  if (colon != NULL && !sw_id_kind_has_namespace (self->kind))
    {
      guess.word = colon + 1;
      guess_in (self, &guess);
    }

  for (guint i = 0; try_spaces && i < G_N_ELEMENTS (spaces); i++)
    {
      g_autofree char *word = g_strconcat (hash, spaces[i], colon != NULL ? colon + 1 : name, NULL);

      guess.word = word;
      guess_in (self, &guess);
    }

  if (guess.best == NULL || g_str_equal (guess.best, self->text))
    return FALSE;

  if (self->part != NULL)
    suggest_part (self, problem, guess.best);
  else if (self->text == self->node->key)
    sw_problem_suggest_key (problem, guess.best, SW_FIX_GUESS);
  else
    sw_problem_suggest_guess (problem, &guess);

  return TRUE;
}

static SwFaults
report_malformed (const Id *self, const SwOutcomes *outcomes)
{
  gboolean throws = (self->field->flags & SW_FIELD_PARSED) != 0;
  const char *outcome = throws ? _ (outcomes->throws) : get_consequence (self->kind);
  const SwReport *report = &self->reader->report;
  SwProblem *problem;

  if (*self->text == '#' && !(self->field->flags & SW_FIELD_TAGS))
    problem =
        sw_report_add (report, SW_CODE_MALFORMED_ID, self->node,
                       _ ("“%s” is a tag, which cannot be used here. %s"), self->text, outcome);
  else if (is_well_formed (self->text + (*self->text == '#')))
    problem = sw_report_add (report, SW_CODE_MALFORMED_ID, self->node,
                             _ ("“%s” needs a namespace, such as “minecraft:”, before it. %s"),
                             self->text, outcome);
  else
    problem = sw_report_add (report, SW_CODE_MALFORMED_ID, self->node,
                             _ ("“%s” is not an id: those have no capitals, spaces or accents. %s"),
                             self->text, outcome);
  suggest (self, problem);

  return throws ? SW_FAULT_THROWS : 0;
}

/* Returns: whether it looks like a misspelling. */
static gboolean
report_unsure (const Id *self, const char *outcome)
{
  SwProblem *problem = sw_report_add (
      &self->reader->report, SW_CODE_UNKNOWN_ID, self->node,
      _ ("“%s” is unknown to Sagawright, though the server may have it. If it does not: %s"),
      self->text, outcome);

  if (suggest (self, problem))
    problem->fix->trust = SW_FIX_GUESS;
  else if (sw_id_kind_has_namespace (self->kind) && *self->text != '#')
    problem->severity = SW_SEVERITY_NOTE;

  return problem->fix != NULL;
}

static SwFaults
check_existence (const Id *self, const char *id, const SwOutcomes *outcomes)
{
  gboolean looked_up = (self->field->flags & SW_FIELD_LOOKED_UP) != 0;
  SwIdStatus status = sw_catalog_check (self->reader->catalog, self->kind, id);
  const SwReport *report = &self->reader->report;
  gboolean is_nothing = sw_text_is_blank (self->text) ||
                        (self->kind == SW_ID_ITEM && g_str_equal (id, "minecraft:air"));
  const char *outcome;

  if (status == SW_ID_KNOWN && !is_nothing)
    return 0;

  outcome = looked_up ? _ (outcomes->quiet) : get_consequence (self->kind);
  if (is_nothing)
    sw_report_add (report, SW_CODE_MISSING_ID, self->node, "%s %s", _ ("Nothing is chosen here."),
                   outcome);
  else if (status == SW_ID_MISSING && *id != '#') /* data packs add tags to any namespace */
    suggest (self, sw_report_add (report, SW_CODE_MISSING_ID, self->node,
                                  _ ("“%s” does not exist. %s"), self->text, outcome));
  else
    {
      report_unsure (self, outcome);
      return 0;
    }

  return looked_up ? SW_FAULT_QUIET : 0;
}

/* Returns: (nullable): the id as the game understands it, or NULL if it does not. */
static const char *
normalise (const Id *self, gboolean is_tag)
{
  const char *name = self->text + is_tag;
  g_autofree char *lower = NULL;

  if (!sw_id_kind_has_namespace (self->kind))
    {
      if (!(self->field->flags & SW_FIELD_ANY_CASE))
        return self->text;

      lower = g_ascii_strdown (self->text, -1);
      if (self->field->flags & SW_FIELD_MODE)
        g_strstrip (lower);
      return sw_arena_strndup (self->reader->arena, lower, strlen (lower));
    }

  if (!is_well_formed (name))
    return NULL;
  if (strchr (name, ':') != NULL)
    return self->text;
  if (is_place (self->field->id_kind) && *name != '\0')
    return NULL;

  return sw_arena_printf (self->reader->arena, "%sminecraft:%s", is_tag ? "#" : "", name);
}

static inline Id
make_id (SwReader *reader, const SwField *field, const SwJsonNode *node, const char *text)
{
  gboolean is_tag = *text == '#' && (field->flags & SW_FIELD_TAGS);
  SwIdKind tag_kind = field->id_kind == SW_ID_BIOME ? SW_ID_BIOME_TAG : SW_ID_ENTITY_TAG;

  return (Id){ reader, field, node, text, is_tag ? tag_kind : field->id_kind };
}

/* Returns: (nullable): as normalise(). */
static inline const char *
note (const Id *self)
{
  const char *normal = normalise (self, self->kind != self->field->id_kind);
  gboolean is_key = self->text == self->node->key;
  const SwReference reference = {
    self->kind,  normal != NULL ? normal : self->text,
    self->node,  is_key ? NULL : self->field->tags,
    self->field, is_key,
  };

  if (self->reader->references != NULL)
    g_array_append_val (self->reader->references, reference);

  return normal;
}

void
sw_reader_note_id (SwReader *self, const SwField *field, const SwJsonNode *node, const char *text)
{
  const Id use = make_id (self, field, node, text);

  note (&use);
}

void
sw_reader_check_reference (SwReader *self, const SwReference *reference)
{
  const SwJsonNode *node = reference->node;
  const char *whole = reference->is_key ? node->key : sw_json_node_to_string (node);
  const SwReference *part = reference->length > 0 ? reference : NULL;
  const Id use = { self, reference->field, node, part != NULL ? part->id : whole, reference->kind,
                   part };
  SwIdStatus status = sw_catalog_check (self->catalog, use.kind, reference->id);
  const char *outcome;
  SwProblem *problem;

  /* One that is malformed has its problem already. */
  if (status == SW_ID_KNOWN ||
      (part == NULL && normalise (&use, use.kind != use.field->id_kind) == NULL))
    return;

  if (use.field->flags & SW_FIELD_GIVEN)
    outcome = get_consequence (use.kind == SW_ID_ENTITY ? SW_ID_ENTITY : SW_ID_ITEM);
  else
    outcome = get_consequence (SW_ID_NONE);
  if (status == SW_ID_MISSING && *reference->id != '#')
    {
      problem = sw_report_add (&self->report, SW_CODE_MISSING_ID, node,
                               _ ("“%s” does not exist. %s"), use.text, outcome);
      if (use.field->flags & SW_FIELD_MINOR)
        problem->severity = SW_SEVERITY_WARNING;
      suggest (&use, problem);
    }
  else if (!report_unsure (&use, outcome))
    {
      g_ptr_array_remove_index (self->report.problems, self->report.problems->len - 1);
    }
}

SwFaults
sw_reader_read_id (SwReader *self,
                   const SwField *field,
                   const SwJsonNode *node,
                   const char *text,
                   const SwOutcomes *outcomes,
                   const char **id)
{
  const Id use = make_id (self, field, node, text);
  const char *normal = note (&use);

  *id = normal != NULL ? normal : text;
  if (normal == NULL)
    return report_malformed (&use, outcomes);

  /* These depend on the other files, so the story's own checks look at them. */
  if (self->catalog == NULL || use.kind == SW_ID_NPC || use.kind >= SW_ID_SAGA)
    return 0;

  return check_existence (&use, normal, outcomes);
}
