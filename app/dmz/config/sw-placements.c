/* npcs/placements.json: where the game puts NPCs when it loads a world. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"
#include "dmz/config/sw-world-private.h"
#include "format/sw-json-write.h"

#include <math.h>
#include <string.h>

#define MASTER_PREFIX "dragonminez:master_"
#define PLAIN_LOOK "saga_yamcha"

/* In blocks, between NPCs that are put beside the world's spawn. */
#define SPACING 3

#define AT(member) .offset = offsetof (SwPlacement, member)
#define OPTIONAL SW_FIELD_NULLABLE
#define UNSET (SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT | SW_FIELD_NO_DEFAULT)
#define NEEDED (SW_FIELD_REQUIRED | SW_FIELD_QUIET | SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT)
#define PLACE .section = N_ ("Place")

static const SwChoice structures[] = {
  { "goku_house", N_ ("Goku’s House") },
  { "roshi_house", N_ ("Kame House") },
  { "elder_guru", N_ ("Guru’s House") },
  { "timechamber", N_ ("Time Chamber") },
  { "kamilookout", N_ ("Kami’s Lookout") },
  { "gero_lab", N_ ("Gero’s Lab") },
  { NULL },
};

const SwSchema sw_placement_schema = {
  .label = N_ ("NPC"),
  .extensible = TRUE,
  .fields = SW_FIELDS (
      WORLD_FIELD (ID,
                   "npc_id",
                   N_ ("NPC"),
                   UNSET | SW_FIELD_DEFINES,
                   AT (npc),
                   .id_kind = SW_ID_NPC,
                   .help = N_ ("The id by which quests name their giver.")),
      WORLD_FIELD (ID,
                   "entity",
                   N_ ("Entity"),
                   NEEDED | SW_FIELD_RARE | SW_FIELD_MINOR | SW_FIELD_GIVEN,
                   AT (entity),
                   .id_kind = SW_ID_ENTITY,
                   .sample = "\"" SW_QUEST_NPC "\""),
      WORLD_FIELD (BOOL,
                   "enabled",
                   N_ ("Enabled"),
                   OPTIONAL,
                   AT (enabled),
                   .number = TRUE,
                   .help = N_ ("Switching this off does not remove an NPC who is there already.")),
      WORLD_FIELD (
          BOOL,
          "override",
          N_ ("Spawn and keep here"),
          OPTIONAL,
          AT (override),
          .sample = "true",
          .help =
              N_ ("Without this nobody appears. With it, the NPC also returns here at each load.")),
      WORLD_FIELD (STRING,
                   "model",
                   N_ ("Model"),
                   OPTIONAL,
                   .sample = "\"" PLAIN_LOOK "\"",
                   .help = N_ ("Such as saga_bulma or saga_piccolo.")),
      WORLD_FIELD (STRING, "texture", N_ ("Texture"), OPTIONAL, .sample = "\"" PLAIN_LOOK "\""),
      WORLD_FIELD (ID,
                   "dimension",
                   N_ ("Dimension"),
                   OPTIONAL | SW_FIELD_MINOR,
                   AT (dimension),
                   .id_kind = SW_ID_DIMENSION,
                   .text = "minecraft:overworld",
                   PLACE),
      WORLD_FIELD (DOUBLE, "x", N_ ("X"), OPTIONAL, AT (x), .number = 0.5, PLACE),
      WORLD_FIELD (DOUBLE, "y", N_ ("Y"), OPTIONAL, AT (y), .number = 64, PLACE),
      WORLD_FIELD (DOUBLE, "z", N_ ("Z"), OPTIONAL, AT (z), .number = 0.5, PLACE),
      WORLD_FIELD (BOOL,
                   "relative_to_spawn",
                   N_ ("Count from the world’s spawn"),
                   OPTIONAL,
                   AT (from_spawn),
                   .sample = "true",
                   .help = N_ ("Switch this off to use the coordinates that F3 shows."),
                   PLACE),
      WORLD_FIELD (BOOL,
                   "surface",
                   N_ ("Stand on the ground"),
                   OPTIONAL,
                   .sample = "true",
                   .help = N_ ("The highest block there takes the place of Y."),
                   PLACE),
      WORLD_FIELD (CHOICE,
                   "structure",
                   N_ ("Count from a building"),
                   UNSET | SW_FIELD_RARE,
                   .choices = structures),
      WORLD_FIELD (DOUBLE,
                   "yaw",
                   N_ ("Facing"),
                   OPTIONAL | SW_FIELD_RARE,
                   .help = N_ ("In degrees: 0 is south, 90 west, 180 north.")),
      WORLD_FIELD (DOUBLE, "pitch", N_ ("Tilt of the head"), OPTIONAL | SW_FIELD_RARE, ),
      WORLD_FIELD (INT,
                   "alignment",
                   N_ ("Alignment"),
                   UNSET | SW_FIELD_RARE | SW_FIELD_CLAMPED,
                   RANGE (0, 100),
                   .help = N_ ("Hostile up to 40, friendly from 61.")),
      WORLD_FIELD (CHOICE,
                   "relation",
                   N_ ("Fixed attitude"),
                   UNSET | SW_FIELD_RARE | SW_FIELD_ANY_CASE,
                   .choices = sw_relation_choices),
      WORLD_FIELD (
          STRING,
          "id",
          N_ ("Tracking id"),
          NEEDED | SW_FIELD_RARE,
          AT (id),
          .sample = "\"npc_new\"",
          .help = N_ ("The game knows the NPC again by this. Changing it spawns a second one."))),
};

const SwSchema sw_placements_schema = {
  .label = N_ ("NPC Placements"),
  .fields = SW_FIELDS (
      WORLD_FIELD (STRING, "schema", N_ ("Version"), SW_FIELD_HIDDEN | SW_FIELD_CUSTOM, ),
      WORLD_FIELD (LIST,
                   "placements",
                   N_ ("NPC Placements"),
                   OPTIONAL,
                   .element = OBJECTS_OF (&sw_placement_schema))),
};

static SwFaults
read_quietly (SwPlacement *self, const SwJsonNode *node, const SwRules *rules, SwArena *arena)
{
  static const SwOutcomes unheard = { "-", "-", "-" };
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  SwReader reader = { { problems }, rules, .arena = arena };

  *self = (SwPlacement){ node, .structure = sw_json_node_to_string (
                                   sw_json_node_get_member (node, "structure")) };
  if (!sw_json_node_is (node, SW_JSON_OBJECT))
    return SW_FAULT_QUIET;

  return sw_reader_read (&reader, NULL, &sw_placement_schema, node, &unheard, self);
}

gboolean
sw_placement_read (SwPlacement *self, const SwJsonNode *node, const SwRules *rules, SwArena *arena)
{
  read_quietly (self, node, rules, arena);

  return self->id != NULL && self->entity != NULL && self->dimension != NULL;
}

gboolean
sw_placement_spawns (const SwPlacement *self)
{
  static const char *const forced[] = { "master_kaiosama", "master_enma", "master_baba",
                                        "master_toribot", NULL };

  return self->enabled &&
         (self->override || (g_str_equal (self->dimension, "dragonminez:otherworld") &&
                             g_strv_contains (forced, self->id)));
}

const char *
sw_placement_get_npc (const SwPlacement *self)
{
  if (g_str_equal (self->entity, SW_QUEST_NPC))
    return self->npc;
  if (g_str_equal (self->entity, MASTER_PREFIX "kaiosama"))
    return "kingkai";
  if (g_str_equal (self->entity, MASTER_PREFIX "uranai"))
    return "baba";

  return g_str_has_prefix (self->entity, MASTER_PREFIX) ? self->entity + strlen (MASTER_PREFIX)
                                                        : NULL;
}

/* Returns: (nullable): the first entry of the list @key. */
static const SwJsonNode *
get_first (const SwJsonNode *root, const char *key)
{
  const SwJsonNode *list = sw_json_node_get_member (root, key);

  return sw_json_node_is (list, SW_JSON_ARRAY) ? list->first : NULL;
}

static const char *
get_text (const SwJsonNode *object, const char *key)
{
  return sw_json_node_to_string (sw_json_node_get_member (object, key));
}

/* Returns: (transfer full): as JSON text, a tracking id that no entry has. */
static char *
dup_free_id (const SwJsonNode *first, const char *npc)
{
  g_autoptr (GString) id = g_string_new ("npc_");

  g_string_append (id, npc);
  for (const SwJsonNode *node = first; node != NULL;)
    if (g_strcmp0 (get_text (node, "id"), id->str) == 0)
      {
        g_string_append (id, "_2");
        node = first;
      }
    else
      node = node->next;

  return sw_json_quote (id->str);
}

static void
report_duplicate (SwConfigFile *file, const SwPlacement *self)
{
  g_autofree char *id =
      dup_free_id (self->node->parent->first, self->npc != NULL ? self->npc : "new");

  sw_problem_set_fix (
      sw_report_add (&file->reader.report, SW_CODE_DUPLICATE_ID,
                     sw_json_node_get_member (self->node, "id"),
                     _ ("Another placement has the id “%s”, so the two share one NPC."), self->id),
      SW_FIX_SET, SW_FIX_GUESS, _ ("Give It Its Own Id"), NULL, id);
}

static void
check_placement (SwConfigFile *file, const SwPlacement *self)
{
  const SwReport *report = &file->reader.report;
  g_autofree char *own = sw_json_node_dup_pointer (self->node);
  g_autofree char *pointer = sw_json_pointer_join (own, "override");
  gboolean is_quest_npc = g_str_equal (self->entity, SW_QUEST_NPC);

  /* The game's own entries for masters are like that: their buildings bring them. */
  if (self->enabled && !sw_placement_spawns (self) && (is_quest_npc || self->structure == NULL))
    sw_problem_set_fix (sw_report_add (report, SW_CODE_IDLE_PLACEMENT, self->node,
                                       _ ("“%s” does not appear: without “override”, the game only "
                                          "updates an NPC that it has spawned before."),
                                       self->npc != NULL ? self->npc : self->id),
                        SW_FIX_SET, SW_FIX_GUESS, _ ("Make the NPC Spawn"), pointer, "true");

  if (is_quest_npc && self->npc == NULL)
    sw_report_add (report, SW_CODE_NO_EFFECT, self->node, "%s",
                   _ ("This NPC has no “npc_id”, so no quest can name it."));
  else if (!is_quest_npc && self->npc != NULL)
    sw_report_add (report, SW_CODE_NO_EFFECT, sw_json_node_get_member (self->node, "npc_id"),
                   _ ("Only the entity %s takes an “npc_id”."), SW_QUEST_NPC);
}

void
sw_placements_check (SwConfigFile *file)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  SwPlacement placement;

  for (const SwJsonNode *node = get_first (file->root, "placements"); node; node = node->next)
    {
      if (!sw_placement_read (&placement, node, file->settings->rules, file->settings->arena))
        continue;

      check_placement (file, &placement);
      if (placement.enabled && !g_hash_table_add (ids, (gpointer) placement.id))
        report_duplicate (file, &placement);
    }
}

static void
put_in_world (SwCatalog *catalog, const char *npc)
{
  if (npc != NULL && sw_catalog_lookup (catalog, SW_ID_NPC, npc) != NULL)
    sw_catalog_add (catalog, SW_ID_NPC, npc, NULL)->traits |= SW_TRAIT_IN_WORLD;
}

void
sw_placements_declare (SwCatalog *catalog, const SwSnapshot *snapshot, const SwRules *rules)
{
  const SwDocument *file = sw_snapshot_lookup_kind (snapshot, SW_KIND (PLACEMENTS), NULL);
  const SwJsonNode *first = get_first (sw_document_lookup (file, ""), "placements");
  g_autoptr (GPtrArray) buildings = sw_snapshot_list_kind (snapshot, SW_KIND (STRUCTURE_NPCS));
  g_autoptr (SwArena) arena = sw_arena_new (1024);
  SwPlacement placement;

  /* One bad value leaves the game without any placement. */
  for (const SwJsonNode *node = first; node != NULL; node = node->next)
    if (read_quietly (&placement, node, rules, arena) & SW_FAULT_THROWS)
      first = NULL;

  for (const SwJsonNode *node = first; node != NULL; node = node->next)
    if (sw_placement_read (&placement, node, rules, arena) && sw_placement_spawns (&placement))
      put_in_world (catalog, sw_placement_get_npc (&placement));

  for (guint i = 0; sw_rules_has (rules, SW_KIND (STRUCTURE_NPCS)->versions) && i < buildings->len;
       i++)
    for (const SwJsonNode *node = get_first (sw_document_lookup (buildings->pdata[i], ""), "npcs");
         node != NULL; node = node->next)
      if (sw_world_file_is_read (buildings->pdata[i]) &&
          sw_placement_read (&placement, node, rules, arena))
        put_in_world (catalog, sw_placement_get_npc (&placement));
}

/* Placing an NPC */

static double
get_number (const SwJsonNode *object, const char *key)
{
  double number = 0;

  sw_json_node_to_double (sw_json_node_get_member (object, key), &number);

  return number;
}

static gboolean
is_beside_spawn (const SwJsonNode *entry, double x)
{
  return g_strcmp0 (get_text (entry, "relative_to_spawn"), "true") == 0 &&
         fabs (get_number (entry, "x") - x) < 1 && fabs (get_number (entry, "z")) < 1;
}

/* Returns: (transfer full): as JSON text, an x beside the spawn at which nobody stands. */
static char *
dup_free_x (const SwJsonNode *first)
{
  double x = SPACING;

  for (const SwJsonNode *node = first; node != NULL;)
    if (is_beside_spawn (node, x))
      {
        x += SPACING;
        node = first;
      }
    else
      node = node->next;

  return sw_json_from_double (x);
}

static gboolean
set_member (SwChange *change,
            const char *path,
            const SwJsonNode *entry,
            const char *key,
            const char *value,
            GError **error)
{
  g_autofree char *own = sw_json_node_dup_pointer (entry);
  g_autofree char *pointer = sw_json_pointer_join (own, key);

  return sw_change_set (change, path, pointer, value, error);
}

/* The game lists a dozen quest NPCs, switched off and all on the spawn itself. */
static gboolean
switch_on (SwChange *change, const char *path, const SwJsonNode *entry, GError **error)
{
  g_autofree char *x = dup_free_x (entry->parent->first);

  return set_member (change, path, entry, "enabled", "true", error) &&
         set_member (change, path, entry, "override", "true", error) &&
         (!is_beside_spawn (entry, 0) || set_member (change, path, entry, "x", x, error));
}

static gboolean
append_entry (SwChange *change, const SwDocument *document, const char *npc, GError **error)
{
  const SwJsonNode *first = get_first (sw_document_lookup (document, ""), "placements");
  g_autofree char *id = dup_free_id (first, npc);
  g_autofree char *quoted = sw_json_quote (npc);
  g_autofree char *x = dup_free_x (first);
  g_autofree char *entry = g_strdup_printf (
      "{\"id\": %s, \"entity\": \"" SW_QUEST_NPC "\", \"dimension\": \"minecraft:overworld\", "
      "\"npc_id\": %s, \"model\": \"" PLAIN_LOOK "\", \"texture\": \"" PLAIN_LOOK "\", \"x\": %s, "
      "\"y\": 64.0, \"z\": 0.0, \"surface\": true, \"relative_to_spawn\": true, "
      "\"enabled\": true, \"override\": true}",
      id, quoted, x);

  return (sw_document_lookup (document, "/placements") != NULL ||
          sw_change_set (change, document->path, "/placements", "[]", error)) &&
         sw_change_set (change, document->path, "/placements/-", entry, error);
}

const SwJsonNode *
sw_placements_find_npc (const SwDocument *document, const char *npc)
{
  for (const SwJsonNode *node = get_first (sw_document_lookup (document, ""), "placements");
       node != NULL; node = node->next)
    if (g_strcmp0 (get_text (node, "npc_id"), npc) == 0 &&
        g_strcmp0 (get_text (node, "entity"), SW_QUEST_NPC) == 0 &&
        !sw_text_is_blank (get_text (node, "id")))
      return node;

  return NULL;
}

gboolean
sw_placements_add_npc (SwChange *change, const char *npc, GError **error)
{
  const SwLayout *layout = sw_snapshot_get_layout (sw_change_get_base (change));
  g_autofree char *path = sw_kind_dup_path (SW_KIND (PLACEMENTS), layout, NULL);
  g_autoptr (SwDocument) document = sw_document_ref (sw_change_get_document (change, path));
  const SwJsonNode *entry;

  if (document == NULL)
    {
      document = sw_world_dup_shipped_npcs (path);
      if (!sw_change_write_file (change, path, document->bytes, error))
        return FALSE;
    }

  entry = sw_placements_find_npc (document, npc);

  return entry != NULL ? switch_on (change, path, entry, error)
                       : append_entry (change, document, npc, error);
}
