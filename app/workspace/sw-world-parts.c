#include "config.h"

#include "workspace/sw-world-parts.h"

#include "core/sw-text.h"
#include "dmz/config/sw-wish.h"

#include <glib/gi18n.h>
#include <string.h>

static void
free_part (gpointer data)
{
  SwWorldPart *self = data;

  g_free (self->title);
  g_free (self->detail);
  g_free (self->path);
  g_free (self);
}

static void
add_part (GPtrArray *parts, SwWorldPart part)
{
  for (guint i = 0; i < parts->len; i++)
    if (g_str_equal (((SwWorldPart *) parts->pdata[i])->path, part.path))
      {
        free_part (g_memdup2 (&part, sizeof part));
        return;
      }

  g_ptr_array_add (parts, g_memdup2 (&part, sizeof part));
}

/* Returns: (nullable): the file of a pack in which @dragon has its wishes. */
static const SwDocument *
find_pack_wishes (const SwContent *content, const SwDragon *dragon)
{
  g_autoptr (GPtrArray) files = sw_snapshot_list_kind (content->snapshot, SW_KIND (PACK_WISHES));

  if (sw_snapshot_lookup_kind (content->snapshot, SW_KIND (WISHES), dragon->list) != NULL ||
      g_str_equal (dragon->list, "shenron") || g_str_equal (dragon->list, "porunga"))
    return NULL;

  for (guint i = files->len; i-- > 0;)
    if (g_strcmp0 (sw_json_node_to_string (sw_document_lookup (files->pdata[i], "/dragon")),
                   dragon->list) == 0)
      return files->pdata[i];

  return NULL;
}

/* A new file in the world would replace the list of the dragon's pack, so that one is edited. */
static void
add_dragon (GPtrArray *parts, const SwContent *content, const SwDragon *dragon)
{
  const SwDocument *of_pack = find_pack_wishes (content, dragon);
  const SwLayout *layout = sw_snapshot_get_layout (content->snapshot);
  int count = MAX (dragon->wishes_per_summon, 0);

  add_part (
      parts,
      (SwWorldPart){
          _ ("Wishes"), sw_catalog_dup_name (content->catalog, SW_ID_DRAGON, dragon->id),
          dragon->is_defined
              ? g_strdup_printf (ngettext ("Grants %d wish", "Grants %d wishes", count), count)
              : NULL,
          of_pack != NULL ? g_strdup (of_pack->path)
                          : sw_kind_dup_path (SW_KIND (WISHES), layout, dragon->list),
          (of_pack != NULL ? SW_KIND (PACK_WISHES) : SW_KIND (WISHES))->schema });
}

static void
add_fixed_file (GPtrArray *parts, const SwContent *content, const SwKind *kind, const char *detail)
{
  add_part (parts, (SwWorldPart){
                       _ ("NPCs"), g_strdup (_ (kind->schema->label)), g_strdup (detail),
                       sw_kind_dup_path (kind, sw_snapshot_get_layout (content->snapshot), NULL),
                       kind->schema });
}

/* Each is called after what the pattern's first star stands for: its pack, or itself. */
static void
add_files (GPtrArray *parts, const SwContent *content, const SwKind *kind, const char *heading)
{
  g_autoptr (GPtrArray) files = sw_snapshot_list_kind (content->snapshot, kind);
  g_autofree char *folder = sw_kind_dup_folder (kind, sw_snapshot_get_layout (content->snapshot));

  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = files->pdata[i];
      const char *rest = document->path + strlen (folder);
      g_autofree char *name = g_utf8_make_valid (rest, (gssize) strcspn (rest, "/."));

      add_part (parts,
                (SwWorldPart){ heading, sw_text_from_id (name), g_strdup (_ (kind->schema->label)),
                               g_strdup (document->path), kind->schema });
    }
}

static void
add_zipped_packs (GPtrArray *parts, const SwContent *content)
{
  for (guint i = 0; i < content->assets->packs->len; i++)
    {
      const SwAssetPack *pack = content->assets->packs->pdata[i];
      g_autofree char *name = g_filename_display_basename (pack->filename);
      g_autofree char *lower = g_ascii_strdown (name, -1);

      if (pack->role == SW_PACK_ROLE_BALLS && g_str_has_suffix (lower, ".zip"))
        add_part (parts, (SwWorldPart){ _ ("Dragon Packs"), g_strdup (name),
                                        g_strdup (_ ("Unpack it to edit it")),
                                        g_strconcat ("dragonballs/", name, NULL) });
    }
}

GPtrArray *
sw_world_list_parts (const SwContent *content)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (free_part);
  const GArray *dragons = content->settings->dragons;

  for (guint i = 0; i < dragons->len; i++)
    add_dragon (parts, content, &g_array_index (dragons, SwDragon, i));
  add_files (parts, content, SW_KIND (WISHES), _ ("Wishes"));

  add_fixed_file (parts, content, SW_KIND (PLACEMENTS), _ ("Place quest givers"));
  add_fixed_file (parts, content, SW_KIND (ALIGNMENT_RULES), _ ("Who talks to whom"));
  add_files (parts, content, SW_KIND (STRUCTURE_NPCS), _ ("NPCs"));

  add_files (parts, content, SW_KIND (RAID), _ ("Events"));
  add_files (parts, content, SW_KIND (TOURNAMENT), _ ("Events"));
  add_files (parts, content, SW_KIND (SPACE_POD), _ ("Travel"));

  for (const SwKind *kind = SW_KIND (DRAGON); kind <= SW_KIND (PACK_WISHES); kind++)
    add_files (parts, content, kind, _ ("Dragon Packs"));
  add_zipped_packs (parts, content);

  return parts;
}
