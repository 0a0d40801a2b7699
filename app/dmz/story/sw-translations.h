/* The story's texts for players, and the owner's language files in sagawright/lang/.
 *
 * A field holds either plain text, which every player sees, or a key that each player's game looks
 * up in a resource pack. en_us is where the game looks when a player's own language lacks a key. */

#pragma once

#include "dmz/config/sw-race-part.h"
#include "dmz/story/sw-story.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

#define SW_FALLBACK_LANGUAGE "en_us"

typedef enum
{
  SW_TEXT_PLAIN,
  SW_TEXT_OWN_KEY,
  SW_TEXT_MOD_KEY, /* the mod translates it, unless the owner's files override that */
} SwTextKind;

typedef struct
{
  const SwDocument *document; /* NULL for a name, whose key the game makes from an id */
  const SwStoryFile *file;    /* NULL for that, and for a wish */
  const SwField *field;
  const SwJsonNode *node; /* a string */
  SwTextKind kind;
  SwRacePart named; /* what a name belongs to */
} SwText;

typedef struct
{
  char *code; /* "pt_br" */
  char *path; /* of its document, which need not exist yet */
  SwLanguage *texts;
  guint n_missing; /* of the owner's keys */
} SwTranslation;

typedef struct
{
  SwStory *story;
  GPtrArray *texts;     /* of SwText, in the story's order, then the names */
  GPtrArray *languages; /* of SwTranslation; the fallback is always there, and first */
  guint n_plain;

  /*< private >*/
  GPtrArray *name_keys; /* of SwJson */
} SwTranslations;

/* @outside: (nullable): texts from the mod's JAR and the like
 * @problems: receives the language files that cannot be read
 * Returns: (transfer full): @outside, overridden by the owner's English and by their texts in the
 *   app's language. */
SwLanguage *sw_translations_load_fallback (const SwSnapshot *snapshot,
                                           SwLanguage *outside,
                                           GPtrArray *problems);

/* Adds the members of a language file's root object. */
void sw_translations_read (SwLanguage *language, const SwJsonNode *root);

/* Returns: (transfer full) */
SwTranslations *sw_translations_new (const SwStory *story);
void sw_translations_free (SwTranslations *self);

/* Returns: (nullable): what is written for @text in @language itself. */
const char *sw_translations_lookup (const SwTranslations *self,
                                    const SwText *text,
                                    const SwTranslation *language);
gboolean sw_translations_is_missing (const SwText *text, const SwTranslation *language);

/* Returns: (transfer full): where the owner's English texts are, or would be. */
char *sw_translations_dup_fallback_path (const SwSnapshot *snapshot);

/* Whether @path is one of the owner's language files. */
gboolean sw_translations_owns_file (const SwLayout *layout, const char *path);

/* @code: such as "pt_br" or "pt-BR" */
gboolean sw_translations_add_language (SwChange *change, const char *code, GError **error);

/* An empty @value takes a translation out. For plain text, this sets the field itself. */
gboolean sw_translations_set (SwChange *change,
                              const SwText *text,
                              const SwTranslation *language,
                              const char *value,
                              GError **error);

/* Whether any language has @key, or the set @used does. */
gboolean
sw_translations_is_key_taken (const SwTranslations *self, GHashTable *used, const char *key);

/* Returns: (transfer none): @base, numbered if it is taken. It is added to @used, which owns it. */
const char *
sw_translations_claim_key (const SwTranslations *self, GHashTable *used, const char *base);

/* Adds @members, a new key and its text in turn, to the language file @path. */
gboolean sw_translations_add_members (SwChange *change,
                                      const char *path,
                                      const GPtrArray *members,
                                      GError **error);

/* Moves plain text to the fallback language, and puts a new key in its place.
 * @only: (nullable): NULL for every plain text */
gboolean sw_translations_make_keys (const SwTranslations *self,
                                    const SwText *only,
                                    SwChange *change,
                                    GError **error);

/* Returns: (transfer full) (nullable): a resource pack for Minecraft 1.20.1, as a zip. */
GBytes *sw_translations_export (const SwSnapshot *snapshot, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTranslations, sw_translations_free)

G_END_DECLS
