/* The entry types that a Typewriter server knows: from its extensions' JARs, and built in where
 * those do not tell. They never change, so threads may share them. */

#pragma once

#include "core/sw-problem.h"
#include "schema/sw-schema.h"
#include "server/sw-layout.h"

G_BEGIN_DECLS

/* What an entry is to the rules, whatever its blueprint calls it. */
typedef enum
{
  SW_ZOO_OTHER,

  SW_ZOO_ANIMAL,
  SW_ZOO_CATEGORY,
  SW_ZOO_ECONOMY,
  SW_ZOO_PLACEMENT_GROUP,
  SW_ZOO_MENU_CONFIG,
  SW_ZOO_BREEDING_RECIPE,
  SW_ZOO_STAFF,
  SW_ZOO_DECORATION,
  SW_ZOO_CHALLENGE,
  SW_ZOO_CONTRACT,
  SW_ZOO_SHOP,
  SW_ZOO_ADVENTURE_MAP,
  SW_ZOO_RESEARCH_RECIPE,

  SW_ZOO_MENU,
  SW_ZOO_XP_ACTION,
  SW_ZOO_CATALYST_ACTION,
  SW_ZOO_UNLOCK_ACTION,
  SW_ZOO_CUSTOMIZE_ACTION,
  SW_ZOO_EXPEDITION_ACTION,
  SW_ZOO_FUSION_ACTION,
  SW_ZOO_PRESTIGE_ACTION,
  SW_ZOO_COLLECT_ACTION,

  SW_ZOO_ADMIN_COMMAND,
  SW_ZOO_COLLECT_COMMAND,
  SW_ZOO_VISIT_COMMAND,

  SW_ZOO_DATA_ARTIFACT,
  SW_ZOO_MARKET_ARTIFACT,

  /* Of other extensions, which a zoo needs too */
  SW_ZOO_CUSTOM_COMMAND,
  SW_ZOO_GUI_MENU,
} SwZooKind;

#define SW_N_ZOO_KINDS (SW_ZOO_GUI_MENU + 1)
#define SW_ZOO_KIND_IS_TYCOON(kind) ((kind) >= SW_ZOO_ANIMAL && (kind) <= SW_ZOO_MARKET_ARTIFACT)

/* How an owner thinks of them. */
typedef enum
{
  SW_ZOO_GROUP_ANIMALS,
  SW_ZOO_GROUP_RESEARCH,
  SW_ZOO_GROUP_ZOO,
  SW_ZOO_GROUP_BREEDING,
  SW_ZOO_GROUP_STAFF,
  SW_ZOO_GROUP_SHOPS,
  SW_ZOO_GROUP_CONTRACTS,
  SW_ZOO_GROUP_MENUS,
  SW_ZOO_GROUP_COMMANDS,
  SW_ZOO_GROUP_DATA,
  SW_ZOO_GROUP_OTHER,
} SwZooGroup;

#define SW_N_ZOO_GROUPS (SW_ZOO_GROUP_OTHER + 1)

typedef struct
{
  const SwSchema *schema; /* its name is the blueprint's id; it has the label and the help too */
  SwZooKind kind;
  const char *const *tags;
  const char *extension;   /* the name of its JAR's extension; NULL when it is built in */
  const char *deprecation; /* why it should not be used; may be NULL */
  gboolean is_provisional; /* its id is a guess, and a server skips a type that it does not know */
} SwBlueprint;

typedef struct _SwBlueprints SwBlueprints;

/* Reads every JAR in extensions/. A damaged one is a note among sw_blueprints_get_problems(). */
SwBlueprints *sw_blueprints_load (const SwLayout *layout);

/* Reads one JAR or extension.json, with nothing built in. */
SwBlueprints *sw_blueprints_load_file (const char *filename, GError **error);
SwBlueprints *sw_blueprints_parse (GBytes *manifest, GError **error);

SwBlueprints *sw_blueprints_ref (const SwBlueprints *self);
void sw_blueprints_unref (SwBlueprints *self);

/* Returns: (transfer none) (element-type SwBlueprint) */
const GPtrArray *sw_blueprints_get_all (const SwBlueprints *self);

/* Returns: (nullable): NULL also for a kind that Tycoon's JAR does not have. */
const SwBlueprint *sw_blueprints_find (const SwBlueprints *self, const char *id);
const SwBlueprint *sw_blueprints_find_kind (const SwBlueprints *self, SwZooKind kind);

/* Whether Tycoon's own JAR was read, so that no name is provisional. */
gboolean sw_blueprints_have_tycoon (const SwBlueprints *self);

/* Whether any extension's JAR was read, so that an unknown entry type is likely a mistake. */
gboolean sw_blueprints_have_extensions (const SwBlueprints *self);

/* Whether the server has other plugins or extensions at hand, but none whose name holds @word. */
gboolean sw_blueprints_lack_plugin (const SwBlueprints *self, const char *word);

const GPtrArray *sw_blueprints_get_problems (const SwBlueprints *self);

/* Whether @self has one of @tags, which are separated by commas. Its id counts as a tag, and so
 * does the built-in id of its kind. */
gboolean sw_blueprint_has_tag (const SwBlueprint *self, const char *tags);

/* Returns: "sequence", "static", "cinematic" or "manifest". */
const char *sw_blueprint_get_page_type (const SwBlueprint *self);

/* Returns: (transfer full) (nullable): the pointer within an entry, such as
 *   "/overcrowding/thresholdPercent", of the field called @name at any depth. */
char *sw_blueprint_dup_field_pointer (const SwBlueprint *self, const char *name);

/* The built-in description of a kind, which has the documented names and defaults. */
const SwBlueprint *sw_zoo_kind_get_documented (SwZooKind kind);

SwZooGroup sw_zoo_kind_get_group (SwZooKind kind);
const char *sw_zoo_group_get_label (SwZooGroup group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwBlueprints, sw_blueprints_unref)

G_END_DECLS
