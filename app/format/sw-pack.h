/* What a mod, the game's client, a resource, data or dragon ball pack says about ids. All are laid
 * out alike, as a zip or as a folder. The facts are one GVariant, so that a cache can hand them
 * back without parsing. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Raise it when a scan would give other facts, so that caches forget theirs. */
#define SW_PACK_FORMAT 3

/* The children of the tuple. Resource names have a namespace: "minecraft:item/apple". */
typedef enum
{
  SW_PACK_MODS,        /* a{ss}: a mod's id and version */
  SW_PACK_TEXTS,       /* a{ss}: English texts by key */
  SW_PACK_IDS,         /* a(us): an SwIdKind and an id */
  SW_PACK_TAGS,        /* a(usas): an SwIdKind, a #tag and its members, or a dragon and its balls */
  SW_PACK_MODELS,      /* a(sss): a model, its parent and its main texture; "" for none */
  SW_PACK_TEXTURES,    /* a{say}: the PNGs of items and blocks */
  SW_PACK_LOCAL_TEXTS, /* a{ss}: texts in the language of sw_locale_get_game_language() */
  SW_PACK_N_PARTS
} SwPackPart;

#define SW_PACK_TYPE G_VARIANT_TYPE ("(a{ss}a{ss}a(us)a(usas)a(sss)a{say}a{ss})")

/* Returns: (transfer full) (nullable) */
GVariant *sw_pack_scan (const char *filename, GCancellable *cancellable, GError **error);

G_END_DECLS
