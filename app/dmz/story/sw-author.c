#include "config.h"

#include "dmz/story/sw-author.h"

#include "dmz/story/sw-defaults.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-retarget.h"
#include "dmz/story/sw-saga-chain.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SLUG_LENGTH 48

/* The one quest NPC that a fresh world has. */
#define USUAL_GIVER "bulma"

static const char *
get_story_folder (const SwStory *story)
{
  return sw_snapshot_get_layout (sw_story_get_sources (story)->snapshot)->story;
}

static char *
dup_slug (const char *title, const char *fallback)
{
  g_autofree char *plain = sw_text_strip_styles (title);
  g_autofree char *slug = sw_text_to_slug (plain);

  return g_strndup (*slug != '\0' ? slug : fallback, MAX_SLUG_LENGTH);
}

/* "well", then "well_2", "well_3". */
static char *
dup_numbered (const char *slug, guint attempt)
{
  return attempt == 1 ? g_strdup (slug) : g_strdup_printf ("%s_%u", slug, attempt);
}

/* A default file's path is taken even while the file is absent: the game would merge into it. */
static gboolean
is_path_free (const SwChange *change, const SwStory *story, const char *path)
{
  return sw_change_get_document (change, path) == NULL &&
         sw_defaults_check (sw_story_get_sources (story)->rules,
                            path + strlen (get_story_folder (story))) == SW_DEFAULT_NO;
}

static char *
take_if (gboolean succeeded, char **path)
{
  return succeeded ? g_steal_pointer (path) : NULL;
}

/* Sagas */

typedef struct
{
  char *id;
  char *folder_name;
  char *path;
} SagaNames;

static void
clear_saga_names (SagaNames *names)
{
  g_clear_pointer (&names->id, g_free);
  g_clear_pointer (&names->folder_name, g_free);
  g_clear_pointer (&names->path, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SagaNames, clear_saga_names)

static void
choose_saga_names (const SwChange *change,
                   const SwStory *story,
                   const SwKeySet *used,
                   const char *name,
                   SagaNames *names)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  g_autofree char *slug = dup_slug (name, "new");

  if (g_str_has_suffix (slug, "_saga"))
    slug[strlen (slug) - strlen ("_saga")] = '\0';

  for (guint attempt = 1;; attempt++)
    {
      g_autofree char *stem = dup_numbered (slug, attempt);
      g_autofree char *folder = g_strconcat ("quests/saga_", stem, "/", NULL);
      g_autoptr (GPtrArray) occupants =
          sw_snapshot_list (sources->snapshot, get_story_folder (story), folder);

      clear_saga_names (names);
      names->id = g_strconcat (stem, "_saga", NULL);
      names->folder_name = g_strconcat ("saga_", stem, NULL);
      names->path = sw_kind_dup_path (
          SW_KIND (SAGA), sw_snapshot_get_layout (sw_story_get_sources (story)->snapshot),
          names->id);

      if (occupants->len == 0 && is_path_free (change, story, names->path) &&
          sw_story_find_saga (story, names->id) == NULL && !sw_key_set_has_saga (used, names->id) &&
          sw_catalog_lookup (sources->catalog, SW_ID_SAGA, names->id) == NULL)
        return;
    }
}

static gboolean
name_saga (SwChange *change, const SagaNames *names, const char *name, GError **error)
{
  return sw_change_set_string (change, names->path, "/id", names->id, error) &&
         sw_change_set_string (change, names->path, "/name", name, error) &&
         sw_change_set_string (change, names->path, "/questFolder", names->folder_name, error);
}

char *
sw_author_add_saga (SwChange *change,
                    const SwStory *story,
                    const SwKeySet *used,
                    const char *name,
                    const char *previous_id,
                    GError **error)
{
  g_auto (SagaNames) names = { 0 };

  choose_saga_names (change, story, used, name, &names);

  return take_if (sw_change_create_file (change, names.path,
                                         "{id: '', name: '', requirements: {}, questFolder: ''}",
                                         error) &&
                      name_saga (change, &names, name, error) &&
                      sw_change_set_string (change, names.path, "/requirements/previousSaga",
                                            previous_id != NULL ? previous_id : "", error),
                  &names.path);
}

/* Quests */

/* @id and @extra_members are JSON text. */
static gboolean
create_quest (SwChange *change,
              const char *path,
              const char *id,
              const char *title,
              SwQuestType type,
              const char *category,
              const char *extra_members,
              GError **error)
{
  g_autofree char *quoted_title = sw_json_quote (title);
  g_autofree char *quoted_category = sw_json_quote (category);
  g_autofree char *text = g_strdup_printf (
      "{id: %s, title: %s, description: '', type: %s, category: %s, parallel_objectives: false, "
      "party_scaling: true, secret: false, claim_mode: TREE_OR_NPC, %s objectives: [], rewards: "
      "[]}",
      id, quoted_title, sw_quest_type_get_name (type), quoted_category, extra_members);

  return sw_change_create_file (change, path, text, error);
}

static char *
dup_prerequisites (const char *predecessor)
{
  const char *colon = predecessor != NULL ? strrchr (predecessor, ':') : NULL;
  g_autofree char *saga_id = NULL;
  g_autofree char *quoted = NULL;

  if (colon == NULL)
    return g_strdup ("");

  saga_id = g_strndup (predecessor, colon - predecessor);
  quoted = sw_json_quote (saga_id);

  return g_strdup_printf (
      "prerequisites: {operator: AND, conditions: [{type: SAGA_QUEST, sagaId: %s, questId: %s}]},",
      quoted, colon + 1);
}

char *
sw_author_add_saga_quest (SwChange *change,
                          const SwStory *story,
                          const SwKeySet *used,
                          const SwSaga *saga,
                          const SwStoryFile *before,
                          const char *title,
                          GError **error)
{
  g_autoptr (SwSagaChain) chain = sw_saga_chain_new (story, saga);
  guint position = sw_saga_chain_find (chain, before);
  const char *predecessor = sw_saga_chain_get_predecessor (chain, position);
  g_autofree char *number = g_strdup_printf ("%d", sw_saga_chain_get_free_number (chain, used));
  g_autofree char *key = g_strconcat (saga->id, ":", number, NULL);
  g_autofree char *slug = dup_slug (title, "quest");
  g_autofree char *prerequisites = dup_prerequisites (predecessor);
  g_autofree char *path = sw_saga_chain_dup_path (chain, position, slug, error);
  g_autofree char *category = NULL;

  if (path == NULL)
    return NULL;

  category = g_path_get_basename (saga->folder);
  sw_saga_chain_insert (chain, position, path, key, predecessor);

  return take_if (
      create_quest (change, path, number, title, SW_QUEST_SAGA, category, prerequisites, error) &&
          sw_saga_chain_relink (chain, change, error),
      &path);
}

/* Returns: a path in @folder for a side quest, and its @id. */
static char *
choose_side_quest_names (const SwChange *change,
                         const SwStory *story,
                         const SwKeySet *used,
                         const char *folder,
                         const char *slug,
                         char **id)
{
  for (guint attempt = 1;; attempt++)
    {
      g_autofree char *stem = dup_numbered (slug, attempt);
      g_autofree char *path = g_strconcat (folder, stem, ".json", NULL);

      if (is_path_free (change, story, path) && sw_story_find_quest (story, stem) == NULL &&
          sw_story_find_refused (story, stem) == NULL &&
          !sw_story_will_restore_quest (story, stem) && !sw_key_set_has_quest (used, stem))
        {
          *id = g_steal_pointer (&stem);
          return g_steal_pointer (&path);
        }
    }
}

char *
sw_author_add_side_quest (SwChange *change,
                          const SwStory *story,
                          const SwKeySet *used,
                          SwQuestType type,
                          const char *title,
                          const char *giver,
                          GError **error)
{
  static const char *const categories[] = {
    [SW_QUEST_SIDEQUEST] = "story", [SW_QUEST_DAILY] = "daily", [SW_QUEST_EVENT] = "events"
  };
  g_autofree char *slug = dup_slug (title, "quest");
  g_autofree char *npc = sw_json_quote (sw_text_is_blank (giver) ? USUAL_GIVER : giver);
  g_autofree char *npcs = g_strdup_printf ("quest_giver: %s,", npc);
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;
  g_autofree char *id = NULL;
  g_autofree char *quoted_id = NULL;

  g_return_val_if_fail (type != SW_QUEST_SAGA, NULL);

  folder = g_strconcat (get_story_folder (story), "sidequests/", categories[type], "/", NULL);
  path = choose_side_quest_names (change, story, used, folder, slug, &id);
  quoted_id = sw_json_quote (id);

  return take_if (
      create_quest (change, path, quoted_id, title, type, categories[type], npcs, error), &path);
}

char *
sw_author_add_dialogue (SwChange *change, const SwStory *story, const char *master, GError **error)
{
  g_autofree char *slug = dup_slug (master, "dialogue");
  g_autofree char *npc = sw_json_quote (master);
  g_autofree char *line = sw_json_quote (_ ("What brings you here?"));
  g_autofree char *ask = sw_json_quote (_ ("Do you have work for me?"));
  g_autofree char *leave = sw_json_quote (_ ("Nothing, goodbye."));
  g_autofree char *text =
      g_strdup_printf ("{npc: %s, start: start, nodes: {start: {line: %s, choices: [{text: %s, "
                       "actions: [{type: OPEN_QUESTS}]}, {text: %s}]}}}",
                       npc, line, ask, leave);

  for (guint attempt = 1;; attempt++)
    {
      g_autofree char *stem = dup_numbered (slug, attempt);
      g_autofree char *path =
          g_strconcat (get_story_folder (story), "dialogues/", stem, ".json", NULL);

      if (is_path_free (change, story, path))
        return take_if (sw_change_create_file (change, path, text, error), &path);
    }
}

/* Copies */

/* The copy is no default file, so it loses the game's stamp. */
static gboolean
copy_file (SwChange *change, const SwDocument *document, const char *path, GError **error)
{
  if (document->json == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("“%s” has to be mended before it can be copied."), document->name);
      return FALSE;
    }

  return sw_change_write_file (change, path, document->bytes, error) &&
         (sw_document_lookup (document, "/defaultsVersion") == NULL ||
          sw_change_remove (change, path, "/defaultsVersion", error));
}

static char *
duplicate_saga_quest (SwChange *change,
                      const SwStory *story,
                      const SwKeySet *used,
                      const SwStoryFile *file,
                      const char *title,
                      GError **error)
{
  g_autoptr (SwSagaChain) chain = sw_saga_chain_new (story, file->saga);
  guint position = sw_saga_chain_find (chain, file);
  g_autofree char *number = g_strdup_printf ("%d", sw_saga_chain_get_free_number (chain, used));
  g_autofree char *key = g_strconcat (file->saga->id, ":", number, NULL);
  g_autofree char *slug = dup_slug (title, "quest");
  g_autofree char *path = sw_saga_chain_dup_path (chain, position + 1, slug, error);

  if (path == NULL || !copy_file (change, file->document, path, error))
    return NULL;

  sw_saga_chain_insert (chain, position + 1, path, key,
                        sw_saga_chain_get_predecessor (chain, position));

  return take_if (sw_change_set (change, path, "/id", number, error) &&
                      sw_change_set_string (change, path, "/title", title, error) &&
                      sw_saga_chain_relink (chain, change, error),
                  &path);
}

static char *
duplicate_side_quest (SwChange *change,
                      const SwStory *story,
                      const SwKeySet *used,
                      const SwStoryFile *file,
                      const char *title,
                      GError **error)
{
  g_autofree char *folder =
      g_strndup (file->document->path, file->document->name - file->document->path);
  g_autofree char *slug = dup_slug (title, "quest");
  g_autofree char *id = NULL;
  g_autofree char *path = choose_side_quest_names (change, story, used, folder, slug, &id);

  return take_if (copy_file (change, file->document, path, error) &&
                      sw_change_set_string (change, path, "/id", id, error) &&
                      sw_change_set_string (change, path, "/title", title, error),
                  &path);
}

static gboolean
copy_into_saga (SwChange *change,
                const SwStory *story,
                const SwStoryFile *file,
                const SagaNames *names,
                GError **error)
{
  g_autofree char *path = g_strconcat (get_story_folder (story), "quests/", names->folder_name, "/",
                                       file->document->name, NULL);
  g_autofree char *old_prefix = g_strconcat (file->saga->id, ":", NULL);

  if (!copy_file (change, file->document, path, error))
    return FALSE;

  for (const SwReference *use = file->references; use < file->references + file->n_references;
       use++)
    if (use->kind == SW_ID_QUEST && g_str_has_prefix (use->id, old_prefix))
      {
        g_autofree char *key = g_strconcat (names->id, ":", use->id + strlen (old_prefix), NULL);

        if (!sw_retarget_condition (change, path, use->node->parent, key, error))
          return FALSE;
      }

  return TRUE;
}

static char *
duplicate_saga (SwChange *change,
                const SwStory *story,
                const SwKeySet *used,
                const SwSaga *saga,
                const char *name,
                GError **error)
{
  const GPtrArray *files = sw_story_get_files (story);
  g_auto (SagaNames) names = { 0 };

  choose_saga_names (change, story, used, name, &names);

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = g_ptr_array_index (files, i);

      if (file->role == SW_ROLE_SAGA_QUEST && file->saga == saga &&
          !copy_into_saga (change, story, file, &names, error))
        return NULL;
    }

  return take_if (copy_file (change, saga->document, names.path, error) &&
                      name_saga (change, &names, name, error),
                  &names.path);
}

char *
sw_author_duplicate (SwChange *change,
                     const SwStory *story,
                     const SwKeySet *used,
                     const SwStoryFile *file,
                     GError **error)
{
  g_autofree char *original = sw_describe_file (story, file);
  g_autofree char *title = g_strdup_printf (_ ("%s (Copy)"), original);

  if (file->role == SW_ROLE_SAGA_QUEST)
    return duplicate_saga_quest (change, story, used, file, title, error);
  if (file->role == SW_ROLE_SIDE_QUEST)
    return duplicate_side_quest (change, story, used, file, title, error);
  if (file->role == SW_ROLE_MANIFEST && file->saga != NULL)
    return duplicate_saga (change, story, used, file->saga, title, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("Only quests and sagas that the game reads can be duplicated."));

  return NULL;
}

/* Order */

/* "01b_old_well.json" gives "old_well". */
static char *
dup_slug_of_file (const SwDocument *document)
{
  const char *gap = g_ascii_isdigit (*document->name) ? strchr (document->name, '_') : NULL;
  const char *stem = gap != NULL ? gap + 1 : document->name;

  return g_strndup (stem, strlen (stem) - strlen (".json"));
}

char *
sw_author_move (SwChange *change,
                const SwStory *story,
                const SwStoryFile *file,
                const SwStoryFile *before,
                GError **error)
{
  g_autoptr (SwSagaChain) chain = NULL;
  g_autofree char *slug = NULL;
  g_autofree char *path = NULL;
  const char *follows;
  guint old_position;
  guint position;

  if (file->role != SW_ROLE_SAGA_QUEST ||
      (before != NULL && (before->role != SW_ROLE_SAGA_QUEST || before->saga != file->saga)))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("A quest can only move within its own saga."));
      return NULL;
    }

  chain = sw_saga_chain_new (story, file->saga);
  old_position = sw_saga_chain_find (chain, file);
  follows = sw_saga_chain_remove (chain, old_position);
  position = sw_saga_chain_find (chain, before);
  if (before == file || position == old_position)
    return g_strdup (file->document->path);

  slug = dup_slug_of_file (file->document);
  path = sw_saga_chain_dup_path (chain, position, slug, error);
  if (path == NULL || !sw_change_rename_file (change, file->document->path, path, error))
    return NULL;

  sw_saga_chain_insert (chain, position, path, file->subject, follows);

  return take_if (sw_saga_chain_relink (chain, change, error), &path);
}

gboolean
sw_author_delete (SwChange *change, const SwStory *story, const SwStoryFile *file, GError **error)
{
  const GPtrArray *files = sw_story_get_files (story);
  g_autoptr (SwSagaChain) chain = NULL;

  sw_change_delete_file (change, file->document->path);

  for (guint i = 0; file->role == SW_ROLE_MANIFEST && file->saga != NULL && i < files->len; i++)
    {
      const SwStoryFile *other = g_ptr_array_index (files, i);

      if (other->saga == file->saga)
        sw_change_delete_file (change, other->document->path);
    }

  if (file->role != SW_ROLE_SAGA_QUEST)
    return TRUE;

  chain = sw_saga_chain_new (story, file->saga);
  sw_saga_chain_remove (chain, sw_saga_chain_find (chain, file));

  return sw_saga_chain_relink (chain, change, error);
}

gboolean
sw_author_is_default (const SwStory *story, const SwStoryFile *file)
{
  SwDefaultStatus status =
      sw_defaults_check (sw_story_get_sources (story)->rules,
                         file->document->path + strlen (get_story_folder (story)));

  return status == SW_DEFAULT_YES ||
         (status == SW_DEFAULT_MAYBE &&
          sw_document_lookup (file->document, "/defaultsVersion") != NULL);
}

gboolean
sw_author_would_come_back (const SwStory *story, const SwStoryFile *file)
{
  const SwGameplay *gameplay = &sw_story_get_sources (story)->settings->gameplay;

  return sw_author_is_default (story, file) &&
         (file->role == SW_ROLE_SIDE_QUEST
              ? gameplay->create_default_side_quests
              : gameplay->create_default_sagas && gameplay->story_mode_enabled);
}

char *
sw_author_dup_spawn_command (const char *npc)
{
  gboolean is_word =
      *npc != '\0' && npc[strspn (npc, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-.+")] == '\0';
  g_autofree char *argument = is_word ? g_strdup (npc) : sw_json_quote (npc);
  g_autofree char *lower = g_utf8_strdown (npc, -1);

  if (!g_str_equal (lower, npc))
    return NULL;

  return g_strconcat ("/dmzquest questnpc spawn ", argument, NULL);
}
