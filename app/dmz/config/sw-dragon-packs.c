/* The definitions of a pack in dragonballs/: a dragon, its balls and their radar. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"
#include "dmz/config/sw-world-private.h"

#define NEEDED SW_FIELD_REQUIRED
#define EXTRA (SW_FIELD_RARE | SW_FIELD_NO_DEFAULT)

static const SwField dimensions = {
  .key = "dimensions",
  .type = SW_FIELD_LIST,
  .flags = NEEDED,
  .label = N_ ("Dimensions"),
  .element = WORLD_FIELD (ID,
                          NULL,
                          N_ ("Dimension"),
                          SW_FIELD_MINOR,
                          .id_kind = SW_ID_DIMENSION,
                          .sample = "\"minecraft:overworld\""),
};

#define BALL_SET WORLD_FIELD (ID, "ball_set", N_ ("Ball Set"), NEEDED, .id_kind = SW_ID_BALL_SET)
#define LOOKS WORLD_FIELD (STRING, "asset_definition", N_ ("Models and textures"), EXTRA, )
#define SHOWN_NAME WORLD_FIELD (STRING, "display_name", N_ ("Name"), SW_FIELD_NO_DEFAULT, )

const SwSchema sw_dragon_schema = {
  .label = N_ ("Dragon"),
  .fields = SW_FIELDS (
      WORLD_FIELD (ID,
                   "id",
                   N_ ("Id"),
                   NEEDED | SW_FIELD_DEFINES,
                   .id_kind = SW_ID_DRAGON,
                   .help = N_ ("A new id needs the pack in every player’s game too.")),
      BALL_SET,
      WORLD_FIELD (INT, "wish_count", N_ ("Wishes per summon"), NEEDED, RANGE (1, G_MAXINT)),
      WORLD_FIELD (STRING, "wish_screen_id", N_ ("Name of the wish list"), NEEDED, ),
      &dimensions,
      WORLD_FIELD (STRING,
                   "entity_registry_name",
                   N_ ("Entity"),
                   NEEDED | SW_FIELD_RARE,
                   .help = N_ ("Keep it the same as the id.")),
      WORLD_FIELD (DOUBLE, "entity_width", N_ ("Width"), NEEDED | SW_FIELD_RARE, BLOCKS),
      WORLD_FIELD (DOUBLE, "entity_height", N_ ("Height"), NEEDED | SW_FIELD_RARE, BLOCKS),
      LOOKS),
};

const SwSchema sw_ball_set_schema = {
  .label = N_ ("Ball Set"),
  .fields = SW_FIELDS (
      WORLD_FIELD (ID,
                   "id",
                   N_ ("Id"),
                   NEEDED | SW_FIELD_DEFINES,
                   .id_kind = SW_ID_BALL_SET,
                   .help = N_ ("A new id needs the pack in every player’s game too.")),
      SHOWN_NAME,
      WORLD_FIELD (INT, "copies", N_ ("Copies of each ball"), 0, .number = 5, RANGE (1, G_MAXINT)),
      WORLD_FIELD (INT, "spawn_range", N_ ("Scattered within"), NEEDED, BLOCKS),
      WORLD_FIELD (INT, "summon_radius", N_ ("Gathered within"), NEEDED, BLOCKS),
      WORLD_FIELD (BOOL, "natural_spawn", N_ ("Appear by themselves"), 0, .number = TRUE, ONLY_2_2),
      &dimensions,
      WORLD_FIELD (MAP,
                   "blocks",
                   N_ ("Block for each number of stars"),
                   NEEDED,
                   .element = &sw_config_word_field),
      LOOKS),
};

const SwSchema sw_radar_schema = {
  .label = N_ ("Radar"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      WORLD_FIELD (STRING, "id", N_ ("Id"), NEEDED, ),
      SHOWN_NAME,
      BALL_SET,
      WORLD_FIELD (STRING, "item_registry_name", N_ ("Item"), NEEDED, ),
      WORLD_FIELD (STRING, "tooltip_key", N_ ("Tooltip"), NEEDED, ),
      WORLD_FIELD (LIST,
                   "ranges",
                   N_ ("Ranges"),
                   NEEDED,
                   .element = WORLD_FIELD (INT, NULL, N_ ("Range"), 0, BLOCKS, .sample = "150")),
      &dimensions,
      WORLD_FIELD (STRING, "chip_item", N_ ("Chip in its recipe"), EXTRA, ),
      WORLD_FIELD (STRING, "cpu_item", N_ ("CPU in its recipe"), EXTRA, ),
      LOOKS),
};

/* An incomplete definition is one more file that the game does not load, which is a warning. */
void
sw_dragon_pack_check (SwConfigFile *file)
{
  const SwReport *report = &file->reader.report;

  for (guint i = 0; i < report->problems->len; i++)
    {
      SwProblem *problem = report->problems->pdata[i];

      if (problem->code == SW_CODE_MISSING_FIELD && g_strcmp0 (problem->file, report->file) == 0)
        problem->severity = SW_SEVERITY_WARNING;
    }
}

static void
register_name (SwCatalog *catalog, SwIdKind kind, const SwJsonNode *name)
{
  g_autofree char *id = sw_json_node_is (name, SW_JSON_STRING)
                            ? g_strconcat ("dragonminez:", name->text, NULL)
                            : NULL;

  if (id != NULL)
    sw_catalog_add (catalog, kind, id, NULL);
}

/* The scan of the packs on disk has these too, but not an edit that is yet to be saved. */
void
sw_dragon_packs_declare (SwCatalog *catalog, const SwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) documents = sw_snapshot_list (snapshot, "dragonballs/", "");

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];
      const SwJsonNode *blocks = sw_document_lookup (document, "/blocks");
      const char *id = sw_json_node_to_string (sw_document_lookup (document, "/id"));
      const char *set = sw_json_node_to_string (sw_document_lookup (document, "/ball_set"));

      if (!sw_world_file_is_read (document))
        continue;

      register_name (catalog, SW_ID_ITEM, sw_document_lookup (document, "/item_registry_name"));
      register_name (catalog, SW_ID_ENTITY, sw_document_lookup (document, "/entity_registry_name"));
      for (const SwJsonNode *ball = blocks != NULL ? blocks->first : NULL; ball; ball = ball->next)
        register_name (catalog, SW_ID_ITEM, ball);
      if (id != NULL && set != NULL &&
          sw_snapshot_find_kind (snapshot, document->path) == SW_KIND (DRAGON))
        sw_catalog_add (catalog, SW_ID_DRAGON, id, NULL)->related = sw_catalog_keep (catalog, set);
    }
}
