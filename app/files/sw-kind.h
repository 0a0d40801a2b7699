/* The kinds of file that a server has. One row of sw-kinds.def says all about a kind, and finding,
 * loading, checking, forms, search, the review, export and the reload hint read it. */

#pragma once

#include "files/sw-layout.h"
#include "schema/sw-schema.h"

G_BEGIN_DECLS

typedef enum
{
#define KIND(name, ...) SW_KIND_##name,
#include "files/sw-kinds.def"
  SW_N_KINDS
} SwKindId;

/* One of the layout's folders. */
typedef enum
{
  SW_HOME_OWN,
  SW_HOME_CONFIG,
  SW_HOME_TYPEWRITER,
  SW_HOME_STORY,
  SW_HOME_WORLD,
  SW_HOME_SERVER,
} SwHome;

/* The parts of the content that are made anew when such a file changes. */
typedef enum
{
  SW_FEEDS_CATALOG = 1 << 0, /* it defines ids, by its path or in SW_FIELD_DEFINES fields */
  SW_FEEDS_LANGUAGE = 1 << 1,
  SW_FEEDS_SETTINGS = 1 << 2,
  SW_FEEDS_STORY = 1 << 3,
  SW_FEEDS_TYCOON = 1 << 4,
} SwFeeds;

/* How the game takes up a change; 0 if it does not read the file. */
typedef enum
{
  SW_RELOAD_STORY = 1 << 0,
  SW_RELOAD_CONFIG = 1 << 1,
  SW_RELOAD_RESTART = 1 << 2,
  SW_RELOAD_PLAYER = 1 << 3, /* the running game owns it, and would write over a change */
  SW_RELOAD_WISHES = 1 << 4,
  SW_RELOAD_DATA = 1 << 5, /* Minecraft's own /reload */
} SwReload;

typedef enum
{
  SW_KIND_HAS_LOADER = 1 << 0, /* without one, its schema alone checks it and makes its form */
  SW_KIND_FREE_FORM = 1 << 1,  /* nothing reads it, so nothing in it is a mistake */
  SW_KIND_DRAFT = 1 << 2,      /* another program's working copy of a file */
  SW_KIND_COPY = 1 << 3,       /* keeps what a repair or an upgrade has replaced */
  SW_KIND_APART = 1 << 4,      /* in no snapshot, unless it is adopted */
  SW_KIND_STAYS_HERE = 1 << 5, /* in no export */
} SwKindFlags;

typedef struct
{
  SwKindId id;
  SwHome home;

  /* From the home. * stands for part of one name and ** for anything. An ending of ".json" also
   * takes in names that only an owner would take for JSON, so that they can be reported. */
  const char *pattern;
  const SwSchema *schema; /* of the whole file; &sw_no_schema if none describes it */
  SwVersions versions;
  SwIdKind defines; /* by its path: what the first star stands for; for ** the file's own name */
  SwFeeds feeds;
  SwReload reload;
  const char *page; /* of the window; may be NULL */
  SwKindFlags flags;
} SwKind;

/* The rows name schemas of every layer, so workspace/sw-kind-table.c makes the table. */
extern const SwKind sw_kinds[SW_N_KINDS];
extern const SwSchema sw_no_schema;

/* Returns: a kind for any @path: one without an id, a page or anything else if no row has it. */
const SwKind *sw_kind_find (const SwLayout *layout, const char *path);

/* Returns: (transfer full): the deepest folder that holds all such files, as a document's path. */
char *sw_kind_dup_folder (const SwKind *self, const SwLayout *layout);

/* Returns: (transfer full): the path of such a file, with @name for each of the pattern's stars.
 * @name: (nullable): for a pattern that has none */
char *sw_kind_dup_path (const SwKind *self, const SwLayout *layout, const char *name);

/* Returns: (transfer full) (nullable): the folder around @path whose name is an id, if any. */
char *sw_kind_dup_id_folder (const SwLayout *layout, const char *path);

/* Whether the game writes @path by itself, so that every server which has run has it. */
gboolean sw_kind_is_generated (const SwLayout *layout, const char *path);

/* Whether its schema is all that there is to know of it. */
gboolean sw_kind_is_plain (const SwKind *self);

#define SW_KIND(name) (&sw_kinds[SW_KIND_##name])

G_END_DECLS
