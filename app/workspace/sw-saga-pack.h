/* A saga with its quests and translations, as a zip for another server:
 *
 *   saga-pack.json     {"version": 1, "game": "2.2"}
 *   saga.json          the manifest, and the quests, byte for byte
 *   quests/NAME.json
 *   lang/CODE.json     the owner's translations of the keys that those use */

#pragma once

#include "dmz/story/sw-key-set.h"
#include "dmz/story/sw-story.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

#define SW_SAGA_PACK_VERSION 1
#define SW_SAGA_PACK_DESCRIPTION "saga-pack.json"
#define SW_SAGA_PACK_MANIFEST "saga.json"
#define SW_SAGA_PACK_QUESTS "quests/"
#define SW_SAGA_PACK_LANGUAGES "lang/"

typedef struct
{
  const SwRules *rules; /* those it was made under */
  SwDocument *manifest;
  GPtrArray *quests;    /* of SwDocument, whose paths are the members' names */
  GPtrArray *languages; /* likewise */
} SwSagaPack;

/* Returns: (transfer full) (nullable): the zip. */
GBytes *sw_saga_pack_export (const SwStory *story, const SwSaga *saga, GError **error);

/* Returns: (transfer full): a name for that zip, safe whatever the saga's id. */
char *sw_saga_pack_dup_filename (const SwSaga *saga);

/* Whether @filename is a zip that holds a pack and nothing else. Only its names are read. */
gboolean sw_saga_pack_is_file (const char *filename);

/* Returns: (transfer full) (nullable): NULL with an error that names the file. */
SwSagaPack *sw_saga_pack_load (const char *filename, GError **error);
void sw_saga_pack_free (SwSagaPack *self);

/* What importing a pack does. */
typedef struct
{
  char *title;
  char *old_id;
  char *id;   /* another than @old_id if that is taken */
  char *path; /* of the new manifest */
  guint n_quests;
  GPtrArray *languages; /* codes */
  guint n_renamed_keys; /* translation keys that were taken */
  GPtrArray *missing;   /* the sagas and quest keys that it names, and that this server lacks */
  const SwRules *other_rules; /* those of the pack, if they are not the server's; else NULL */
} SwSagaImport;

/* Adds the saga to @change, whose base is @story's snapshot. It replaces nothing: what clashes gets
 * another name, and the pack's own references follow.
 * @used: (nullable): the saga ids that clash though no saga has them now
 * Returns: (transfer full) (nullable) */
SwSagaImport *sw_saga_pack_import (const SwSagaPack *self,
                                   SwChange *change,
                                   const SwStory *story,
                                   const SwKeySet *used,
                                   GError **error);
void sw_saga_import_free (SwSagaImport *self);

/* Returns: (transfer full): a sentence for each thing that the owner should know of it. */
GStrv sw_saga_import_describe (const SwSagaImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSagaPack, sw_saga_pack_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSagaImport, sw_saga_import_free)

G_END_DECLS
