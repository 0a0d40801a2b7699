/* The ids that a server knows, with their names and the facts that rules depend on.
 *
 * A catalogue is filled first and only read afterwards, so threads may share it. */

#pragma once

#include "core/sw-rules.h"

G_BEGIN_DECLS

typedef enum
{
  SW_ID_NONE,

  /* Written namespace:path. Tags begin with '#'. */
  SW_ID_ITEM,
  SW_ID_ENTITY,
  SW_ID_ENTITY_TAG,
  SW_ID_BIOME,
  SW_ID_BIOME_TAG,
  SW_ID_STRUCTURE,
  SW_ID_DIMENSION,
  SW_ID_ENCHANTMENT,
  SW_ID_POTION,
  SW_ID_EFFECT,
  SW_ID_TRIM_MATERIAL,
  SW_ID_TRIM_PATTERN,

  /* Bare words */
  SW_ID_NPC,
  SW_ID_RACE,
  SW_ID_CLASS,
  SW_ID_SKILL,
  SW_ID_FORM_GROUP,
  SW_ID_FORM,
  SW_ID_DRAGON,
  SW_ID_BALL_SET,
  SW_ID_MATERIAL, /* of a current Paper server: "WHEAT" */
  SW_ID_MOB,      /* likewise: "zombie" */

  /* The catalogue lists only the game's default ones; the story has the server's own. */
  SW_ID_SAGA,
  SW_ID_QUEST,

  /* Typewriter's, which only the zoo lists */
  SW_ID_ENTRY,
  SW_ID_PAGE,

  SW_N_ID_KINDS
} SwIdKind;

typedef enum
{
  SW_ID_KNOWN,
  SW_ID_UNSURE,  /* not listed, but the list is not complete for that namespace and version */
  SW_ID_MISSING, /* certainly not on this server */
} SwIdStatus;

typedef enum
{
  SW_TRAIT_NATURAL_SPAWN = 1 << 0,      /* an entity that players meet outside quests */
  SW_TRAIT_FINAL_BOSS = 1 << 1,         /* gets AI tier 4 on Hard */
  SW_TRAIT_HEALS_ON_TRANSFORM = 1 << 2, /* its next form starts at full health */
  SW_TRAIT_MASTER = 1 << 3,
  SW_TRAIT_IN_WORLD = 1 << 4, /* an NPC that is there by default or has been placed */
  SW_TRAIT_FORM_SKILL = 1 << 5,
  SW_TRAIT_STACK_SKILL = 1 << 6,
  SW_TRAIT_KI_ATTACK = 1 << 7, /* these two are skills that come with a technique */
  SW_TRAIT_STRIKE_ATTACK = 1 << 8,
} SwIdTraits;

typedef struct
{
  const char *id;
  const char *name;
  SwIdTraits traits;
  int max_level;              /* of a skill or an enchantment; 0 when unknown */
  const char *related;        /* an entity's next form, or a dragon's ball set; may be NULL */
  const char *const *members; /* of a tag, flattened; else NULL */
  gboolean is_own;            /* only the server's files define it, not the game or a mod */
  const char *usual_name;     /* in English, where the game's own has replaced it; may be NULL */
} SwCatalogEntry;

typedef struct _SwCatalog SwCatalog;

/* Returns: (transfer full): vanilla 1.20.1 and DragonMineZ, as far as @rules has them. */
SwCatalog *sw_catalog_new (const SwRules *rules);
SwCatalog *sw_catalog_ref (SwCatalog *self);
void sw_catalog_unref (SwCatalog *self);

/* Returns: (nullable): the entry spelled exactly @id. */
const SwCatalogEntry *sw_catalog_lookup (const SwCatalog *self, SwIdKind kind, const char *id);

/* Returns: (transfer none) (element-type SwCatalogEntry) */
const GPtrArray *sw_catalog_get_entries (const SwCatalog *self, SwIdKind kind);

SwIdStatus sw_catalog_check (const SwCatalog *self, SwIdKind kind, const char *id);

/* Whether the world has the NPC @id, which is more than the game knowing of it. */
SwIdStatus sw_catalog_check_npc_in_world (const SwCatalog *self, const char *id);

/* Whether @id is @pattern, or is in the tag @pattern. @kind is SW_ID_ENTITY or SW_ID_BIOME. */
gboolean
sw_catalog_matches (const SwCatalog *self, SwIdKind kind, const char *pattern, const char *id);

/* Returns: (transfer full): a name to show for any id or tag, listed or not. */
char *sw_catalog_dup_name (const SwCatalog *self, SwIdKind kind, const char *id);

/* Returns: (transfer none) (nullable): the PNG of an item, from the owner's own JARs and resource
 *   packs. It is usually 16 pixels square; a taller one is an animation, first frame on top. */
GBytes *sw_catalog_get_icon (const SwCatalog *self, const char *item);

/* Filling */

/* @name: (nullable): NULL makes one from @id
 * Returns: (transfer none): the entry for @id. One that was there already keeps its name. */
SwCatalogEntry *sw_catalog_add (SwCatalog *self, SwIdKind kind, const char *id, const char *name);

/* Returns: (transfer none): a copy of @text that lives as long as @self, for an entry's fields. */
const char *sw_catalog_keep (SwCatalog *self, const char *text);

/* @members: ids, or tags that are listed already */
void
sw_catalog_extend_tag (SwCatalog *self, SwIdKind kind, const char *tag, const char *const *members);

void sw_catalog_set_icon (SwCatalog *self, const char *item, GBytes *png);

/* From now on an unlisted id of @kind in @space is missing. Bare words have the space "". */
void sw_catalog_mark_complete (SwCatalog *self, SwIdKind kind, const char *space);

/* Returns: (nullable): the word for @kind in lists and options: "form-group". */
const char *sw_id_kind_get_name (SwIdKind kind);

/* Returns: SW_ID_NONE if @name is no such word. */
SwIdKind sw_id_kind_from_name (const char *name);

/* Whether ids of @kind are written namespace:path. */
gboolean sw_id_kind_has_namespace (SwIdKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwCatalog, sw_catalog_unref)

G_END_DECLS
