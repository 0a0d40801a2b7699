#include "config.h"

#include "dmz/config/sw-world-private.h"

#include "core/sw-resource.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

#define PACK_FAULT N_ ("The game drops this file, and says so only in its log.")
#define EVENT_FAULT N_ ("The game cannot load this event.")

/* Files that their schema describes, but for what @check adds. */
static const struct
{
  SwKindId kind;
  const char *outcome;
  void (*check) (SwConfigFile *file);
} described[] = {
  { SW_KIND_PLACEMENTS, N_ ("The game then places no NPC at all, and says so only in its log."),
    sw_placements_check },
  { SW_KIND_RAID, EVENT_FAULT },
  { SW_KIND_TOURNAMENT, EVENT_FAULT, sw_tournament_check },
  { SW_KIND_SPACE_POD, N_ ("The game then fails to load its data packs."), sw_space_pod_check },
  { SW_KIND_STRUCTURE_NPCS, N_ ("The NPC does not appear."), sw_structure_npcs_check },
  { SW_KIND_DRAGON, PACK_FAULT, sw_dragon_pack_check },
  { SW_KIND_BALL_SET, PACK_FAULT, sw_dragon_pack_check },
  { SW_KIND_RADAR, PACK_FAULT, sw_dragon_pack_check },
};

void
sw_world_file_open (SwConfigFile *self,
                    SwSettings *settings,
                    const SwDocument *document,
                    const char *outcome,
                    GPtrArray *problems)
{
  sw_config_file_open (self, settings, NULL, problems);
  self->reader.typed = FALSE;
  self->outcomes =
      (SwOutcomes){ outcome, N_ ("The game leaves this entry out without a word."), outcome };
  if (document == NULL)
    return;

  self->reader.report = (SwReport){ problems, document->path, document->json };
  self->root = sw_document_require_object (document, _ (outcome), problems);
}

gboolean
sw_world_file_is_read (const SwDocument *document)
{
  return g_str_has_suffix (document->name, ".json") && document->name[0] != '.' &&
         !g_str_has_prefix (document->name, "old_");
}

static void
check_files (SwSettings *self, guint row, GPtrArray *problems)
{
  const SwKind *kind = &sw_kinds[described[row].kind];
  g_autoptr (GPtrArray) documents = sw_snapshot_list_kind (self->snapshot, kind);

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];
      SwConfigFile file;

      if (!sw_world_file_is_read (document))
        continue;

      if (!sw_rules_has (self->rules, kind->versions))
        {
          sw_report_add (&(SwReport){ problems, document->path }, SW_CODE_FILE_NOT_LOADED, NULL,
                         _ ("Only %s reads this file; this server is %s."),
                         sw_versions_get_name (kind->versions), self->rules->name);
          continue;
        }

      sw_world_file_open (&file, self, document, described[row].outcome, problems);
      sw_config_file_read_deep (&file, kind->schema, file.root, NULL);
      if (described[row].check != NULL && file.root != NULL)
        described[row].check (&file);
    }
}

void
sw_settings_load_world (SwSettings *self, GPtrArray *problems)
{
  sw_settings_load_npc_rules (self, problems);
  sw_settings_load_dragons (self, problems);
  for (guint i = 0; i < G_N_ELEMENTS (described); i++)
    check_files (self, i, problems);
}

static const SwJsonNode *
get_shipped (const char *folder, const char *name)
{
  static SwJson *json;

  if (g_once_init_enter (&json))
    g_once_init_leave (
        &json, sw_json_parse_text (sw_resource_get_text ("catalog/default-world.json"), NULL));

  return sw_json_node_get_member (sw_json_node_get_member (sw_json_get_root (json), folder), name);
}

const SwJsonNode *
sw_world_get_shipped_wishes (const SwRules *rules, const char *name)
{
  return get_shipped (sw_rules_has (rules, SW_VERSIONS_2_2) ? "wishes-2.2" : "wishes", name);
}

static SwDocument *
make_document (const char *path, const SwJsonNode *root)
{
  char *text = root != NULL ? sw_json_node_dup_indented (root, "", "  ", "\n") : g_strdup ("[]");
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return sw_document_new (path, bytes);
}

SwDocument *
sw_world_dup_shipped_npcs (const char *path)
{
  return make_document (path, get_shipped ("npcs", strrchr (path, '/') + 1));
}

SwDocument *
sw_world_dup_shipped_file (const SwSettings *settings, const char *path)
{
  const SwKind *kind = sw_snapshot_find_kind (settings->snapshot, path);

  if (kind == SW_KIND (WISHES))
    return make_document (path,
                          sw_world_get_shipped_wishes (settings->rules, strrchr (path, '/') + 1));

  return kind == SW_KIND (PLACEMENTS) || kind == SW_KIND (ALIGNMENT_RULES)
             ? sw_world_dup_shipped_npcs (path)
             : NULL;
}
