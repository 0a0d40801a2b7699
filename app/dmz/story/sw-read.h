/* Reading the parts of a story file, with what each mistake costs under the reader's rules. */

#pragma once

#include "dmz/story/sw-dialogue.h"
#include "schema/sw-reader.h"

G_BEGIN_DECLS

typedef enum
{
  SW_FATE_KEPT,
  SW_FATE_PLACEHOLDER, /* keeps its index, and does nothing */
  SW_FATE_DROPPED,
  SW_FATE_DROPS_FILE,
} SwFate;

SwFate sw_read_objective (SwReader *reader, const SwJsonNode *node, SwObjective *objective);
SwFate sw_read_reward (SwReader *reader, const SwJsonNode *node, SwReward *reward);

/* @node: (nullable): NULL is reported at @item's node, which is the reward's to begin with.
 * The id stays NULL where 2.1 loads the reward without one. */
SwFate sw_read_item (SwReader *reader, const SwJsonNode *node, SwRewardItem *item);

/* @throws says what a bad value costs; SW_FATE_DROPS_FILE stands for that. */
SwFate sw_read_condition (SwReader *reader,
                          const SwJsonNode *node,
                          const char *throws,
                          SwCondition *condition);

/* @node: (nullable): the value of a key such as "prerequisites"
 * @block: (out) (nullable): a group */
SwFate sw_read_block (SwReader *reader,
                      const SwJsonNode *node,
                      const char *throws,
                      const SwCondition **block);

/* @saga_id: (nullable): NULL for a file in sidequests/
 * Returns: whether the game keeps it. Its key is set whenever one can be told. */
gboolean
sw_read_quest (SwReader *reader, const SwDocument *document, const char *saga_id, SwQuest *quest);

/* The saga's folder is left as written. */
gboolean sw_read_manifest (SwReader *reader, const SwDocument *document, SwSaga *saga);

/* Returns: whether the game keeps it. */
gboolean sw_read_dialogue (SwReader *reader, const SwDocument *document, SwDialogue *dialogue);

/* What @faults cost an objective or a reward. An unknown type that may be an add-on's is named in
 * @foreign_type, and its problem, the last one reported, becomes a warning. */
SwFate sw_read_settle_entry (SwReader *reader,
                             const SwJsonNode *node,
                             SwFaults faults,
                             const char **foreign_type);

/* Returns: the problem that was reported last. */
SwProblem *sw_read_get_last_problem (const SwReader *reader);

/* The sentence that says that the game drops the whole file. */
/* Untranslated, as in SwOutcomes. */
const char *sw_read_get_file_outcome (void);

G_END_DECLS
