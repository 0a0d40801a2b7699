/* The entry types that a Typewriter server knows: from its extensions' JARs, and built in where
 * those do not tell. They never change, so threads may share them. */

#pragma once

#include "core/sw-problem.h"
#include "files/sw-layout.h"
#include "schema/sw-schema.h"

G_BEGIN_DECLS

/* What an entry is to the rules, whatever its blueprint calls it. */
typedef enum
{
  SW_TYCOON_OTHER,

  SW_TYCOON_ANIMAL,
  SW_TYCOON_CATEGORY,
  SW_TYCOON_ECONOMY,
  SW_TYCOON_PLACEMENT_GROUP,
  SW_TYCOON_MENU_CONFIG,
  SW_TYCOON_BREEDING_RECIPE,
  SW_TYCOON_STAFF,
  SW_TYCOON_DECORATION,
  SW_TYCOON_CHALLENGE,
  SW_TYCOON_CONTRACT,
  SW_TYCOON_SHOP,
  SW_TYCOON_ADVENTURE_MAP,
  SW_TYCOON_RESEARCH_RECIPE,

  SW_TYCOON_MENU,
  SW_TYCOON_XP_ACTION,
  SW_TYCOON_CATALYST_ACTION,
  SW_TYCOON_UNLOCK_ACTION,
  SW_TYCOON_CUSTOMIZE_ACTION,
  SW_TYCOON_EXPEDITION_ACTION,
  SW_TYCOON_FUSION_ACTION,
  SW_TYCOON_PRESTIGE_ACTION,
  SW_TYCOON_COLLECT_ACTION,

  SW_TYCOON_ADMIN_COMMAND,
  SW_TYCOON_COLLECT_COMMAND,
  SW_TYCOON_VISIT_COMMAND,

  SW_TYCOON_DATA_ARTIFACT,
  SW_TYCOON_MARKET_ARTIFACT,

  /* Of other extensions, which a zoo needs too */
  SW_TYCOON_CUSTOM_COMMAND,
  SW_TYCOON_GUI_MENU,
} SwTycoonKind;

#define SW_N_TYCOON_KINDS (SW_TYCOON_GUI_MENU + 1)
#define SW_TYCOON_KIND_IS_TYCOON(kind)                                                             \
  ((kind) >= SW_TYCOON_ANIMAL && (kind) <= SW_TYCOON_MARKET_ARTIFACT)

/* How an owner thinks of them. */
typedef enum
{
  SW_TYCOON_GROUP_ANIMALS,
  SW_TYCOON_GROUP_MODELS, /* another extension's entries that animals look like */
  SW_TYCOON_GROUP_RESEARCH,
  SW_TYCOON_GROUP_ZOO,
  SW_TYCOON_GROUP_BREEDING,
  SW_TYCOON_GROUP_STAFF,
  SW_TYCOON_GROUP_SHOPS,
  SW_TYCOON_GROUP_CONTRACTS,
  SW_TYCOON_GROUP_MENUS,
  SW_TYCOON_GROUP_COMMANDS,
  SW_TYCOON_GROUP_DATA,
  SW_TYCOON_GROUP_OTHER,
} SwTycoonGroup;

#define SW_N_ZOO_GROUPS (SW_TYCOON_GROUP_OTHER + 1)

typedef struct
{
  const SwSchema *schema; /* its name is the blueprint's id; it has the label and the help too */
  SwTycoonKind kind;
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
const SwBlueprint *sw_blueprints_find_kind (const SwBlueprints *self, SwTycoonKind kind);

/* Whether Tycoon's own JAR was read, so that no name is provisional. */
gboolean sw_blueprints_have_tycoon (const SwBlueprints *self);

/* Whether any extension's JAR was read, so that an unknown entry type is likely a mistake. */
gboolean sw_blueprints_have_extensions (const SwBlueprints *self);

/* Whether the name of an extension, or of that or a JAR in plugins/, holds the lower-case @word. */
gboolean sw_blueprints_have_extension (const SwBlueprints *self, const char *word);
gboolean sw_blueprints_have_plugin (const SwBlueprints *self, const char *word);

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
const SwBlueprint *sw_tycoon_kind_get_documented (SwTycoonKind kind);

SwTycoonGroup sw_tycoon_kind_get_group (SwTycoonKind kind);
const char *sw_tycoon_group_get_label (SwTycoonGroup group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwBlueprints, sw_blueprints_unref)

G_END_DECLS
