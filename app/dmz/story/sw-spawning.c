#include "config.h"

#include "dmz/story/sw-spawning.h"

#include "format/sw-json-write.h"

#include <glib/gi18n.h>

static const char *const stat_keys[] = { "health", "meleeDamage", "kiDamage" };

static gboolean
is_fight_with (const SwJsonNode *objective, const SwJsonNode *entity)
{
  double health;

  return sw_json_node_equal (sw_json_node_get_member (objective, "entity"), entity) &&
         sw_json_node_to_double (sw_json_node_get_member (objective, "health"), &health) &&
         health >= 1;
}

static const SwJsonNode *
find_fight (const SwSnapshot *snapshot, const SwKind *kind, const SwJsonNode *entity)
{
  g_autoptr (GPtrArray) documents = sw_snapshot_list_kind (snapshot, kind);

  for (guint i = 0; i < documents->len; i++)
    {
      const SwJsonNode *list = sw_document_lookup (documents->pdata[i], "/objectives");

      for (const SwJsonNode *each = list != NULL ? list->first : NULL; each; each = each->next)
        if (is_fight_with (each, entity))
          return each;
    }

  return NULL;
}

gboolean
sw_spawning_give_to_quest (SwChange *change, const char *path, const char *pointer, GError **error)
{
  const SwSnapshot *snapshot = sw_change_get_base (change);
  const SwJsonNode *hunt =
      sw_document_lookup (sw_snapshot_lookup (snapshot, path), pointer)->parent;
  const SwJsonNode *entity = sw_json_node_get_member (hunt, "entity");
  const SwJsonNode *fight = sw_json_node_get_member (hunt, "health") != NULL ? hunt : NULL;
  g_autofree char *place = sw_json_node_dup_pointer (hunt);

  if (fight == NULL)
    fight = find_fight (snapshot, SW_KIND (SAGA_QUEST), entity);
  if (fight == NULL)
    fight = find_fight (snapshot, SW_KIND (SIDE_QUEST), entity);
  if (fight == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("Give this enemy its health first, or it would spawn with 20 HP."));
      return FALSE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (stat_keys); i++)
    {
      const SwJsonNode *stat = sw_json_node_get_member (fight, stat_keys[i]);
      g_autofree char *value = sw_json_node_dup_strict (stat);

      if (stat != NULL && sw_json_node_get_member (hunt, stat_keys[i]) == NULL &&
          !sw_change_add_member (change, path, place, stat_keys[i], value, NULL, error))
        return FALSE;
    }

  return sw_change_set_string (change, path, pointer, "QUEST", error);
}
