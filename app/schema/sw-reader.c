/* Objects: their type, their keys and their fields. */

#include "config.h"

#include "format/sw-json-repair.h"
#include "schema/sw-reader-private.h"

#include <glib/gi18n.h>
#include <string.h>

char *
sw_reader_dup_version_gap (const SwReader *self, const char *feature, SwVersions versions)
{
  return g_strdup_printf (_ ("“%s” needs %s; this server is %s."), feature,
                          sw_versions_get_name (versions), self->rules->name);
}

static void
report_unknown_key (SwReader *self,
                    const SwSchema *family,
                    const SwSchema *schema,
                    const SwJsonNode *member)
{
  const SwField *elsewhere = sw_schema_find_field (schema, self->rules, member->key);
  SwGuess guess = { .word = member->key };
  SwProblem *problem;

  if (sw_report_curly_quotes (&self->report, member, member->key))
    return;

  if (sw_schema_may_split_secret (schema, member))
    {
      sw_report_add (&self->report, SW_CODE_UNKNOWN_KEY, member->parent, "%s",
                     _ ("The game ignores some text without quotes in this block. If it is part of "
                        "the password, put straight quotes around all of that."));
      return;
    }

  if (family != NULL && family->tag != NULL &&
      sw_json_node_get_member (member->parent, family->tag) == NULL)
    sw_guess_offer (&guess, family->tag);
  for (const SwField *const *field = schema->fields; field != NULL && *field != NULL; field++)
    if (sw_rules_has (self->rules, (*field)->versions) &&
        (schema->extensible || sw_field_lookup (*field, member->parent) == NULL))
      sw_guess_offer (&guess, (*field)->key);

  if (schema->extensible && elsewhere == NULL && guess.best == NULL)
    return;

  if (elsewhere != NULL && (guess.best == NULL || guess.distance > 0))
    {
      g_autofree char *gap = sw_reader_dup_version_gap (self, member->key, elsewhere->versions);

      problem = sw_report_add (&self->report, SW_CODE_WRONG_VERSION, member, "%s %s", gap,
                               _ ("The game ignores it."));
      problem->severity = SW_SEVERITY_WARNING;
      return;
    }

  problem = sw_report_add (&self->report, SW_CODE_UNKNOWN_KEY, member,
                           schema->unchecked ? _ ("The game ignores the key “%s” without a word.")
                                             : _ ("The game ignores the key “%s”."),
                           member->key);
  if (guess.best != NULL)
    sw_problem_suggest_key (problem, guess.best,
                            guess.distance == 0 ? SW_FIX_CERTAIN : SW_FIX_GUESS);
}

void
sw_reader_check_keys (SwReader *self,
                      const SwSchema *family,
                      const SwSchema *schema,
                      const SwJsonNode *object)
{
  for (const SwJsonNode *member = object->first; member != NULL; member = member->next)
    {
      const SwField *field = sw_schema_find_field (schema, self->rules, member->key);
      gboolean is_tag =
          family != NULL && schema->marker == NULL && g_strcmp0 (family->tag, member->key) == 0;
      const SwJsonNode *winner;

      if (!is_tag && (field == NULL || !sw_rules_has (self->rules, field->versions)))
        {
          if (!sw_schema_is_comment_key (member->key) && (field != NULL || !schema->partial))
            report_unknown_key (self, family, schema, member);
          continue;
        }

      winner =
          is_tag ? sw_json_node_get_member (object, member->key) : sw_field_lookup (field, object);
      if (winner == member)
        continue;

      if (g_str_equal (winner->key, member->key))
        sw_report_add (&self->report, SW_CODE_DUPLICATE_KEY, member,
                       _ ("“%s” stands here again further down. The game uses only the last."),
                       member->key);
      else if (!sw_field_is_absent (field, member))
        sw_report_add (&self->report, SW_CODE_DUPLICATE_KEY, member,
                       _ ("“%s” and “%s” mean the same. The game uses only “%s”."), member->key,
                       winner->key, winner->key);
    }
}

static SwFaults
report_missing (SwReader *self,
                const SwField *field,
                const SwJsonNode *place,
                const SwOutcomes *outcomes)
{
  gboolean quiet = (field->flags & SW_FIELD_QUIET) != 0;

  sw_report_add (&self->report, SW_CODE_MISSING_FIELD, place, _ ("%s (“%s”) is missing. %s"),
                 _ (field->label), field->key, quiet ? _ (outcomes->quiet) : _ (outcomes->throws));

  return quiet ? SW_FAULT_QUIET : SW_FAULT_THROWS;
}

/* A form has some sixty keys and a server may have thousands of forms, so the members of a wide
 * object are not searched once for each field. */
#define LEAST_INDEXED 12
#define N_SLOTS 256

typedef struct
{
  const SwJsonNode *slots[N_SLOTS];
} MemberIndex;

static const SwJsonNode **
find_slot (MemberIndex *self, const char *key)
{
  guint slot = g_str_hash (key) % N_SLOTS;

  while (self->slots[slot] != NULL && strcmp (self->slots[slot]->key, key) != 0)
    slot = (slot + 1) % N_SLOTS;

  return &self->slots[slot];
}

/* Returns: FALSE for an object that is not worth it, or does not fit. */
static gboolean
index_members (MemberIndex *self, const SwJsonNode *object)
{
  if (!sw_json_node_is (object, SW_JSON_OBJECT) || object->n_children < LEAST_INDEXED ||
      object->n_children > N_SLOTS / 2)
    return FALSE;

  *self = (MemberIndex){ 0 };
  for (const SwJsonNode *member = object->first; member != NULL; member = member->next)
    *find_slot (self, member->key) = member;

  return TRUE;
}

SwFaults
sw_reader_read (SwReader *self,
                const SwSchema *family,
                const SwSchema *schema,
                const SwJsonNode *object,
                const SwOutcomes *outcomes,
                gpointer target)
{
  MemberIndex index;
  gboolean is_indexed = index_members (&index, object);
  guint n_known = 0;
  SwFaults faults = 0;

  for (const SwField *const *fields = schema->fields; fields != NULL && *fields != NULL; fields++)
    {
      const SwField *field = *fields;
      gpointer value =
          target != NULL && field->offset != 0 ? G_STRUCT_MEMBER_P (target, field->offset) : NULL;
      const SwJsonNode *node;

      if (!sw_rules_has (self->rules, field->versions) || (field->flags & SW_FIELD_CUSTOM))
        continue;

      node = is_indexed && field->aliases == NULL ? *find_slot (&index, field->key)
                                                  : sw_field_lookup (field, object);
      n_known += node != NULL && field->aliases == NULL;
      faults |= sw_reader_read_value (self, field, node, outcomes, value);

      if (object != NULL && (field->flags & SW_FIELD_REQUIRED) && sw_field_is_absent (field, node))
        faults |= report_missing (self, field, node != NULL ? node : object, outcomes);
    }

  /* If every member was read, none is unknown or repeated. */
  if (sw_json_node_is (object, SW_JSON_OBJECT) && n_known != object->n_children)
    sw_reader_check_keys (self, family, schema, object);

  return faults;
}

static void
report_not_an_object (SwReader *self, const SwJsonNode *node, const char *outcome)
{
  g_autofree char *quoted = sw_report_quote (node);
  SwProblem *problem;

  if (node->start < node->end)
    {
      sw_report_add (&self->report, SW_CODE_NOT_AN_OBJECT, node,
                     _ ("This entry is %s, but it has to be an object in { and }. %s"), quoted,
                     outcome);
      return;
    }

  problem =
      sw_report_add (&self->report, SW_CODE_TRAILING_COMMA, node,
                     _ ("There is a comma too many, which reads as an empty entry. %s"), outcome);
  sw_problem_set_fix (problem, SW_FIX_REPAIR_TEXT, SW_FIX_CERTAIN,
                      sw_repairs_get_label (SW_REPAIR_COMMAS), NULL, NULL);
}

static SwFaults
report_missing_tag (SwReader *self,
                    const SwSchema *family,
                    const SwJsonNode *object,
                    const char *outcome)
{
  SwProblem *problem;

  for (const SwJsonNode *member = object->first; member != NULL; member = member->next)
    {
      SwGuess guess = { .word = member->key };

      sw_report_curly_quotes (&self->report, member, member->key);
      sw_guess_offer (&guess, family->tag);
      if (guess.best == NULL)
        continue;

      problem = sw_report_add (&self->report, SW_CODE_UNKNOWN_TYPE, member,
                               _ ("This entry has no “%s”. %s"), family->tag, outcome);
      sw_problem_suggest_key (problem, family->tag,
                              guess.distance == 0 ? SW_FIX_CERTAIN : SW_FIX_GUESS);
      return SW_FAULT_UNKNOWN_TYPE;
    }

  sw_report_add (&self->report, SW_CODE_UNKNOWN_TYPE, object, _ ("This entry has no “%s”. %s"),
                 family->tag, outcome);

  return SW_FAULT_UNKNOWN_TYPE;
}

static SwFaults
report_unknown_tag (SwReader *self,
                    const SwSchema *family,
                    const SwJsonNode *tag,
                    const char *outcome)
{
  SwGuess guess = { .word = sw_json_node_to_string (tag) };
  SwProblem *problem;

  if (sw_report_curly_quotes (&self->report, tag, guess.word))
    return SW_FAULT_UNKNOWN_TYPE;

  for (const SwSchema *const *variant = family->variants; *variant != NULL; variant++)
    if ((*variant)->marker == NULL)
      sw_guess_offer (&guess, (*variant)->name);

  problem = sw_report_add (&self->report, SW_CODE_UNKNOWN_TYPE, tag,
                           _ ("The game has no type “%s”. %s"), guess.word, outcome);
  sw_problem_suggest_guess (problem, &guess);

  return SW_FAULT_UNKNOWN_TYPE | (guess.best == NULL ? SW_FAULT_FOREIGN_TYPE : 0);
}

const SwSchema *
sw_reader_resolve (SwReader *self,
                   const SwSchema *schema,
                   const SwJsonNode *node,
                   const SwOutcomes *outcomes,
                   SwFaults *faults)
{
  const SwSchema *variant = sw_schema_resolve (schema, self->rules, node);
  const SwJsonNode *tag = schema->tag != NULL ? sw_json_node_get_member (node, schema->tag) : NULL;
  g_autofree char *gap = NULL;

  if (node->kind != SW_JSON_OBJECT)
    {
      report_not_an_object (self, node, _ (outcomes->throws));
      *faults |= SW_FAULT_THROWS;
    }
  else if (variant != NULL && sw_rules_has (self->rules, variant->versions))
    {
      return variant;
    }
  else if (variant != NULL)
    {
      gap = sw_reader_dup_version_gap (self, variant->name, variant->versions);
      sw_report_add (&self->report, SW_CODE_WRONG_VERSION, tag != NULL ? tag : node, "%s %s", gap,
                     _ (outcomes->unknown_type));
      *faults |= SW_FAULT_UNKNOWN_TYPE;
    }
  else if (tag == NULL)
    {
      *faults |= report_missing_tag (self, schema, node, _ (outcomes->unknown_type));
    }
  else if (sw_json_node_to_string (tag) == NULL)
    {
      sw_report_add (&self->report, SW_CODE_BAD_VALUE, tag, _ ("“%s” has to be a word. %s"),
                     schema->tag, _ (outcomes->throws));
      *faults |= SW_FAULT_THROWS;
    }
  else
    {
      *faults |= report_unknown_tag (self, schema, tag, _ (outcomes->unknown_type));
    }

  return NULL;
}
