/* Which quests a play of each quest can ask about. */

#include "config.h"

#include "analysis/prover/sw-plan-private.h"
#include "analysis/prover/sw-prover-private.h"

#include "dmz/config/sw-skill.h"
#include "play/sw-offers.h"

#include <string.h>

/* Each of these is a trap for every quest of the next saga, so a few stand for the rest. */
#define MAX_REPEATING 8

static void
add_need (SwProver *self, SwProverNode *node, const char *key)
{
  const SwQuest *quest = sw_story_find_quest (self->story, key);

  if (quest != NULL)
    {
      g_ptr_array_add (node->needs, &self->nodes[quest->index]);
      g_ptr_array_add (self->nodes[quest->index].needed_by, node);
    }
}

static void
add_granting_needs (SwProver *self, SwProverNode *node, const GPtrArray *grants)
{
  for (guint i = 0; i < grants->len; i++)
    if (((const SwGrant *) grants->pdata[i])->quest != NULL)
      add_need (self, node, ((const SwGrant *) grants->pdata[i])->quest->key);
}

/* The quests that may stand between a player and a level of @skill. */
static void
add_skill_needs (SwProver *self, SwProverNode *node, const char *skill)
{
  g_autofree char *id = g_ascii_strdown (skill, -1);
  const GPtrArray *gates = g_hash_table_lookup (self->gate_quests, id);

  node->needs_skill = TRUE;
  add_granting_needs (self, node, sw_grants_get_for_skill (self->grants, id));
  if (g_str_equal (id, SW_ULTIMATE))
    add_skill_needs (self, node, SW_POTENTIAL_SKILL);
  if (gates == NULL)
    return;

  add_granting_needs (self, node, sw_grants_get_unlocks (self->grants));
  for (guint i = 0; i < gates->len; i++)
    add_need (self, node, ((const SwQuest *) gates->pdata[i])->key);
}

static void
add_named_needs (SwProver *self, SwProverNode *node, const SwCondition *condition)
{
  if (condition == NULL)
    return;

  if (condition->type == SW_CONDITION_QUEST || condition->type == SW_CONDITION_SAGA_QUEST)
    add_need (self, node, condition->target);
  if (condition->type == SW_CONDITION_SKILL)
    add_skill_needs (self, node, condition->target);
  for (guint i = 0; i < condition->n_children; i++)
    add_named_needs (self, node, &condition->children[i]);
}

static void
add_member (const SwProver *self, SwProverSaga *saga, SwProverNode *node)
{
  /* Under 2.1 a key may stand twice in a saga. */
  if (node->saga != NULL)
    return;

  node->saga = saga;
  node->position = saga->members->len;
  g_ptr_array_add (saga->members, node);
  if (saga->repeating->len < MAX_REPEATING && sw_story_repeats (self->story, node->result->quest))
    g_ptr_array_add (saga->repeating, node);
}

static SwProverSaga *
ensure_saga (SwProver *self, const SwSaga *source)
{
  SwProverSaga *saga = g_hash_table_lookup (self->sagas, source);
  g_autoptr (GChecksum) checksum = NULL;

  if (saga != NULL)
    return saga;

  saga = g_new (SwProverSaga, 1);
  *saga = (SwProverSaga){ g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new (),
                          .first = { g_new (guint, self->personas->len),
                                     g_new (guint, self->personas->len) } };
  g_hash_table_insert (self->sagas, (gpointer) source, saga);

  checksum = g_checksum_new (G_CHECKSUM_SHA256);
  for (guint i = 0; i < source->n_quests; i++)
    {
      const char *key = source->quests[i]->key;

      g_checksum_update (checksum, (const guchar *) key, (gssize) strlen (key) + 1);
      add_member (self, saga, &self->nodes[sw_story_find_quest (self->story, key)->index]);
    }
  saga->checksum = g_strdup (g_checksum_get_string (checksum));

  return saga;
}

void
sw_prover_saga_free (SwProverSaga *self)
{
  g_ptr_array_unref (self->members);
  g_ptr_array_unref (self->followers);
  g_ptr_array_unref (self->repeating);
  g_free (self->checksum);
  g_free (self->first[SW_VERDICT_IMPOSSIBLE]);
  g_free (self->first[SW_VERDICT_UNKNOWN]);
  g_free (self);
}

static void
link_needs (SwProver *self, SwProverNode *node)
{
  const SwQuest *quest = node->result->quest;
  const SwSaga *before = sw_story_find_saga_before (self->story, quest);
  g_autoptr (GPtrArray) conditions = sw_plan_list_conditions (self->story, quest);

  for (guint i = 0; i < conditions->len; i++)
    add_named_needs (self, node, conditions->pdata[i]);
  if (quest->previous != NULL)
    add_need (self, node, quest->previous->key);
  for (guint i = 0; i < quest->n_objectives; i++)
    if (quest->objectives[i].type == SW_OBJECTIVE_SKILL)
      add_skill_needs (self, node, quest->objectives[i].target);

  if (before != NULL)
    {
      node->before = ensure_saga (self, before);
      g_ptr_array_add (node->before->followers, node);
    }
}

void
sw_prover_link (SwProver *self)
{
  const GPtrArray *files = sw_story_get_files (self->story);

  for (guint i = 0; i < files->len; i++)
    if (((const SwStoryFile *) files->pdata[i])->master != NULL)
      g_ptr_array_add (self->masters, (gpointer) ((const SwStoryFile *) files->pdata[i])->document);

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].result != NULL)
      link_needs (self, &self->nodes[i]);
}
