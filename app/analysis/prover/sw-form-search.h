/* Which forms the players of one race can have. The stack forms count among them. */

#pragma once

#include "analysis/prover/sw-ladder.h"

G_BEGIN_DECLS

typedef enum
{
  SW_SNAG_NONE,
  SW_SNAG_NO_NAME,
  SW_SNAG_DRAIN,
  SW_SNAG_SKILL,        /* the bar of its rung */
  SW_SNAG_NO_SUCH_FORM, /* these three: of its requisite */
  SW_SNAG_LOW_MASTERY,
  SW_SNAG_NO_GAINS,
  SW_SNAG_REQUISITE, /* the blocker's mastery */
  SW_SNAG_ASCENT,    /* the blocker comes before it in its group */
} SwSnag;

typedef struct _SwFormNode SwFormNode;

struct _SwFormNode
{
  const SwForm *form;
  gboolean is_stack;
  char *key;
  GStrv requisites;           /* in lower case */
  GPtrArray *sharers;         /* of SwFormNode: those that share their mastery with it */
  const SwFormNode *previous; /* the form that it is entered from, if there is no other way */

  const SwLadder *ladder;
  SwRung rung;
  gboolean as_mutant;

  SwVerdict verdict;
  SwSnag snag;
  const char *requisite;
  const SwFormNode *blocker;
  GArray *expenses; /* for each skill on the way to it, the highest level and its TP */
};

typedef struct
{
  const SwClimber *climber;
  SwFormNode *nodes; /* the race's forms, then the stack forms */
  guint n_nodes;
  GHashTable *by_key;
  GHashTable *ladders;
} SwFormSearch;

SwFormSearch *sw_form_search_new (const SwClimber *climber);
void sw_form_search_free (SwFormSearch *self);

double sw_form_node_get_tp (const SwFormNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwFormSearch, sw_form_search_free)

G_END_DECLS
