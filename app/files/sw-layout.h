/* Where a server keeps its parts, found from whichever folder or archive the owner points at. */

#pragma once

#include "core/sw-problem.h"
#include "files/sw-working-copy.h"

G_BEGIN_DECLS

#define SW_LAYOUT_ERROR (sw_layout_error_quark ())

typedef enum
{
  SW_LAYOUT_ERROR_NOT_A_SERVER, /* the message says what was looked for */
  SW_LAYOUT_ERROR_MANY_WORLDS,  /* see sw_layout_list_worlds() */
} SwLayoutError;

/* How much of a server the root holds. */
typedef enum
{
  SW_EXTENT_SERVER,
  SW_EXTENT_WORLD,
  SW_EXTENT_STORY,      /* a world's dragonminez/ */
  SW_EXTENT_TYPEWRITER, /* plugins/Typewriter/ */
  SW_EXTENT_FILE,       /* none: it is just the folder of a file that is worked on */
} SwExtent;

typedef enum
{
  SW_PART_STORY = 1 << 0,
  SW_PART_CONFIG = 1 << 1,
  SW_PART_TYPEWRITER = 1 << 2,
} SwParts;

/* A document's path is relative to @root, with '/' between its parts. The folders below are such
 * paths: each is empty or ends in '/', and need not exist. */
typedef struct
{
  char *opened; /* absolute: what the owner pointed at */
  char *root;   /* absolute: the server or instance, or the topmost part of it that is there */
  char *name;   /* for people */
  SwExtent extent;

  /* What is written to any other part would replace, or miss, the files that the game reads. */
  SwParts open_parts;
  gboolean has_whole_config; /* so a config file may be added */
  gboolean is_unstarted;     /* it has the mod, which has not written its files yet */

  /* NULL for a folder. Else the zip or tar that was opened: @opened and @root are then in a working
   * copy of it, and a save changes only that copy. */
  char *archive;
  SwWorkingCopy *copy;

  char *world;      /* "world/" */
  char *story;      /* "world/dragonminez/" */
  char *config;     /* "config/dragonminez/" */
  char *typewriter; /* "plugins/Typewriter/" */
  char *own;        /* "sagawright/": scenarios, translations and other work of the owner's */
} SwLayout;

GQuark sw_layout_error_quark (void);

/* @path: a folder, an archive, or a folder within one, such as "pack.zip/saves/New World"
 * Returns: (transfer full) (nullable) */
SwLayout *
sw_layout_open (const char *path, SwAccess access, GCancellable *cancellable, GError **error);

/* The same, for writing. */
SwLayout *sw_layout_discover (const char *path, GError **error);

/* For work on single files: @folder is the root and the world, whatever it holds. */
SwLayout *sw_layout_new_for_folder (const char *folder);

/* The server that holds @filename, or else the same for its folder.
 * @path: (out): the file as a document of that layout */
SwLayout *sw_layout_new_for_file (const char *filename, char **path);

SwLayout *sw_layout_ref (SwLayout *self);
void sw_layout_unref (SwLayout *self);

/* Returns: (transfer full): the worlds of the game instance at @path, as sorted absolute paths. */
GStrv sw_layout_list_worlds (const char *path);

/* Adds a problem for each file that could not be taken from the archive. */
void sw_layout_report_omissions (const SwLayout *self, GPtrArray *problems);

/* Fails with G_IO_ERROR_READ_ONLY if @path belongs to a part that is not open. */
gboolean
sw_layout_check_open (const SwLayout *self, const char *path, gboolean is_new, GError **error);

/* Returns: sentences that say why @part cannot be changed. */
const char *sw_layout_describe_closed (SwParts part);

/* Returns: a sentence that says where on the server a zip of the root belongs. */
const char *sw_layout_describe_unpacking (const SwLayout *self);

/* Returns: (transfer full): its name without an archive's ending, to name other files after. */
char *sw_layout_dup_plain_name (const SwLayout *self);

/* Returns: (transfer full): the absolute file name of the document @path. */
char *sw_layout_dup_filename (const SwLayout *self, const char *path);

/* Returns: (transfer full): @path as seen from the opened folder, in UTF-8; may begin with "../".
 */
char *sw_layout_dup_display_path (const SwLayout *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwLayout, sw_layout_unref)

G_END_DECLS
