/* The one walker: reads an object against its schema into a struct, as the game would, and
 * reports every mistake on the way. What a fault costs depends on where it is, so the caller
 * supplies those sentences and acts on the faults returned. */

#pragma once

#include "core/sw-arena.h"
#include "schema/sw-report.h"
#include "schema/sw-schema.h"

G_BEGIN_DECLS

typedef enum
{
  SW_FAULT_THROWS = 1 << 0, /* a bad value, a malformed id or a missing required field */
  SW_FAULT_QUIET = 1 << 1,  /* a missing SW_FIELD_QUIET field, or a looked-up id that is missing */
  SW_FAULT_UNKNOWN_TYPE = 1 << 2, /* a family's tag is absent, or names no variant */
  SW_FAULT_FOREIGN_TYPE =
      1 << 3, /* with the last: it is like none of ours, so may be an add-on's */
} SwFaults;

/* What the game does about each kind of fault, as whole sentences. They are untranslated, since
 * looking them up for every object would take a third of the time of reading. */
typedef struct
{
  const char *throws;
  const char *quiet;
  const char *unknown_type;
} SwOutcomes;

/* One use of an id. */
typedef struct
{
  SwIdKind kind;
  const char *id;
  const SwJsonNode *node;
  const char *tags;     /* those of its field */
  const SwField *field; /* may be NULL */
  gboolean is_key;      /* it is @node's key, not its value */
  guint offset;         /* where it is a part of that text; else both are 0 */
  guint length;
} SwReference;

typedef struct
{
  SwReport report;
  const SwRules *rules;
  const SwCatalog *catalog; /* NULL checks no id */
  SwArena *arena;
  GArray *references; /* of SwReference; may be NULL */
  gboolean typed;     /* read as the mod reads its config: a number is no bool, [x] is not x */
} SwReader;

/* Fills @target with values and defaults. Objects, lists and maps are stored as nodes, for the
 * caller to descend into. Offset 0 of @target is never written: keep its node or type there.
 *
 * @family: (nullable): given when @schema is a variant, so that its tag is a known key
 * @object: (nullable): NULL gives the defaults alone */
SwFaults sw_reader_read (SwReader *self,
                         const SwSchema *family,
                         const SwSchema *schema,
                         const SwJsonNode *object,
                         const SwOutcomes *outcomes,
                         gpointer target);

/* Finds the schema of one element of a list, which has to be an object.
 * Returns: (nullable): @schema or its variant; else NULL, having reported why and set @faults. */
const SwSchema *sw_reader_resolve (SwReader *self,
                                   const SwSchema *schema,
                                   const SwJsonNode *node,
                                   const SwOutcomes *outcomes,
                                   SwFaults *faults);

/* Reads one element of a list or one value of a map into @value, of the field's C type. */
SwFaults sw_reader_read_value (SwReader *self,
                               const SwField *field,
                               const SwJsonNode *node,
                               const SwOutcomes *outcomes,
                               gpointer value);

/* Adds to the reader's references every id within @object, at any depth and for any version. It
 * looks at nothing else and reports nothing. A block without its SW_FIELD_QUIET field has none. */
void sw_reader_scan (SwReader *self, const SwSchema *schema, const SwJsonNode *object);

/* Reports one of those if the catalogue lacks it. Settings rightly name things of mods that are not
 * there, so where the catalogue is unsure it takes a likely misspelling. */
void sw_reader_check_reference (SwReader *self, const SwReference *reference);

G_END_DECLS
