/* A mistake in an owner's files: where it is, what the game will do, and how to mend it. */

#pragma once

#include "core/sw-codes.h"

G_BEGIN_DECLS

typedef enum
{
  SW_FIX_SET,         /* put the JSON @text at @pointer */
  SW_FIX_SET_MEMBERS, /* give the object at @pointer the members of the JSON object @text */
  SW_FIX_REMOVE,      /* take out what is at @pointer */
  SW_FIX_RENAME_KEY,  /* call the member at @pointer @text */
  SW_FIX_REPAIR_TEXT, /* mend the file's quotes and commas, and follow its mark */
  SW_FIX_RENAME_FILE, /* move the file to the path @text */
  SW_FIX_DELETE_FILE,
  SW_FIX_MOVE_TO_REQUIREMENTS, /* make the condition at @pointer a start requirement */
  SW_FIX_UNPREFIX_REWARD, /* strip the type at @pointer, and set the difficulty to @text if any */
  SW_FIX_SPAWN_BY_QUEST,  /* let the quest spawn the enemy whose "spawn" is at @pointer */
  SW_FIX_PLACE_NPC,       /* make the NPC @text appear in the world */
  SW_FIX_CHOOSE_ENCODING, /* convert the file from an encoding that the owner has to name */
} SwFixKind;

typedef enum
{
  SW_FIX_GUESS,   /* offered to the owner, one at a time */
  SW_FIX_CERTAIN, /* part of Fix All too */
} SwFixTrust;

typedef struct
{
  SwFixKind kind;
  SwFixTrust trust;
  char *label; /* says what will happen: "Change to ender_pearl" */
  char *pointer;
  char *text;
} SwFix;

/* Read-only once it has left the check that made it. What is unknown is NULL or 0. */
typedef struct
{
  SwCode code;
  SwSeverity severity;
  char *file; /* a document's path */
  guint line; /* in characters from 1, as is the column */
  guint column;
  char *pointer; /* RFC 6901 */
  char *subject; /* a quest key, saga id or entry id */
  char *message;
  SwFix *fix;
} SwProblem;

/* The severity starts as the code's usual one. Takes @message. */
SwProblem *sw_problem_new (SwCode code, const char *file, char *message);
SwProblem *sw_problem_ref (SwProblem *self);
void sw_problem_unref (SwProblem *self);

/* A NULL @pointer means the problem's own. */
void sw_problem_set_fix (SwProblem *self,
                         SwFixKind kind,
                         SwFixTrust trust,
                         const char *label,
                         const char *pointer,
                         const char *text);

/* By file, then by place. */
int sw_problem_compare (const SwProblem *a, const SwProblem *b);

/* Returns: (transfer full) (element-type SwProblem): an empty list that owns what it is given. */
GPtrArray *sw_problem_list_new (void);

/* Adds a reference to each of @more. */
void sw_problem_list_extend (GPtrArray *problems, const GPtrArray *more);
gboolean sw_problem_list_has (const GPtrArray *list, SwCode code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwProblem, sw_problem_unref)

G_END_DECLS
