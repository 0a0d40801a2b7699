/* What a server's mods, resource packs and data packs know, and the owner's own copy of the game.
 * It never changes, so threads may share it. */

#pragma once

#include "core/sw-language.h"
#include "core/sw-minecraft.h"
#include "core/sw-problem.h"
#include "files/sw-layout.h"
#include "tycoon/pages/sw-blueprint.h"

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  SW_ASSETS_ALL,
  SW_ASSETS_QUICK, /* only DragonMineZ itself and what is cached, so that a window opens at once */
} SwAssetsScope;

typedef enum
{
  SW_PACK_ROLE_MOD,
  SW_PACK_ROLE_DATA,  /* adds places and tags */
  SW_PACK_ROLE_BALLS, /* in dragonballs/: adds radars, balls and dragons */
  SW_PACK_ROLE_LOOKS, /* adds no ids: only names, texts and icons */
} SwPackRole;

typedef struct
{
  SwPackRole role;
  char *filename;
  GVariant *facts; /* see sw-pack.h; NULL when it is damaged or was left out */
} SwAssetPack;

typedef struct
{
  GPtrArray *packs;         /* of SwAssetPack; a later one overrides an earlier one */
  gboolean is_partial;      /* whether SW_ASSETS_ALL would find more */
  char *mod_version;        /* of DragonMineZ in mods/; may be NULL */
  SwMinecraft minecraft;    /* 0 if nothing tells */
  SwLanguage *language;     /* their texts */
  GPtrArray *problems;      /* of SwProblem: damaged archives, and what else is not there */
  SwBlueprints *blueprints; /* the entry types of Typewriter's extensions */
} SwAssets;

/* Returns: (transfer full): partial if it was cancelled. */
SwAssets *sw_assets_load (const SwLayout *layout, SwAssetsScope scope, GCancellable *cancellable);
SwAssets *sw_assets_ref (SwAssets *self);
void sw_assets_unref (SwAssets *self);

/* Copies a JAR or a zipped pack to where it lends its names and icons to every server. */
gboolean sw_assets_adopt (const char *filename, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwAssets, sw_assets_unref)

G_END_DECLS
