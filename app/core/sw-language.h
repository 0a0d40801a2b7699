/* The texts behind translation keys, in English and in the app's own language. Filled first and
 * only read afterwards. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _SwLanguage SwLanguage;

/* @fallback: (nullable): asked for the keys that this one lacks */
SwLanguage *sw_language_new (SwLanguage *fallback);
SwLanguage *sw_language_ref (SwLanguage *self);
void sw_language_unref (SwLanguage *self);

void sw_language_add (SwLanguage *self, const char *key, const char *text);
void sw_language_add_local (SwLanguage *self, const char *key, const char *text);

/* Returns: (nullable): the text that every player can see, for checks. */
const char *sw_language_lookup (const SwLanguage *self, const char *key);

/* Returns: (nullable): the text to show: as in the game, any local one comes before any English. */
const char *sw_language_translate (const SwLanguage *self, const char *key);

gboolean sw_language_is_empty (const SwLanguage *self);

/* Whether @text looks like "dmz.quest.saiyan1.name" rather than words for players. */
gboolean sw_language_is_key (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwLanguage, sw_language_unref)

G_END_DECLS
