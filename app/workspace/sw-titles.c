#include "config.h"

#include "workspace/sw-titles.h"

#include "core/sw-text.h"
#include "dmz/saves/sw-saves.h"
#include "dmz/story/sw-describe.h"
#include "files/sw-world-lock.h"
#include "platform/sw-disk.h"
#include "tycoon/pages/sw-page-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define JSON_ENDING ".json"

static const SwKind *
find_kind (const SwContent *content, const char *path)
{
  return sw_snapshot_find_kind (content->snapshot, path);
}

gboolean
sw_content_has_forms_in (const SwContent *content, const char *path)
{
  const SwKind *kind = find_kind (content, path);

  return kind == SW_KIND (FORM_GROUP) || kind == SW_KIND (STACK_GROUP);
}

static gboolean
is_quest_or_saga (const SwKind *kind)
{
  return kind == SW_KIND (SAGA) || kind == SW_KIND (SAGA_QUEST) || kind == SW_KIND (SIDE_QUEST);
}

/* @name: of a file that is called after a UUID */
static char *
dup_player_name (const SwContent *content, const char *name)
{
  gboolean was_forbidden = sw_disk_set_forbidden (FALSE);
  g_autoptr (SwSaves) saves = sw_saves_new (content->story, NULL);
  g_autofree char *uuid = g_strndup (name, strcspn (name, "."));
  const char *player = sw_saves_get_name (saves, uuid);

  sw_disk_set_forbidden (was_forbidden);

  return g_strdup (player != NULL ? player : name);
}

/* Returns: what the first star of its kind's pattern stands for: a folder, or else @stem. */
static char *
dup_starred_name (const SwContent *content, const char *path, const char *stem)
{
  const SwKind *kind = find_kind (content, path);
  g_autofree char *folder = sw_kind_dup_folder (kind, sw_snapshot_get_layout (content->snapshot));
  const char *rest = path + strlen (folder);
  g_autofree char *name = strchr (kind->pattern, '*')[1] == '/'
                              ? g_strndup (rest, strcspn (rest, "/"))
                              : g_strdup (stem);

  return g_utf8_make_valid (name, -1);
}

static char *
dup_race_name (const SwContent *content, const char *path)
{
  const SwRace *race = sw_settings_find_race_of_file (content->settings, path);
  g_autofree char *id = NULL;

  if (race != NULL)
    return sw_race_part_dup_name (
        &(SwRacePart){ SW_RACE_PART_RACE, content->settings, race, race->id }, content->catalog,
        content->language);

  id = dup_starred_name (content, path, NULL);

  return sw_text_from_id (id);
}

/* Returns: (nullable): the name of the group in @path, or of its form around @pointer. */
static char *
dup_part_name (const SwContent *content, const char *path, const char *pointer, SwRacePartKind kind)
{
  g_autoptr (GArray) parts = sw_race_parts_list (
      content->settings, sw_settings_find_race_of_file (content->settings, path));
  const SwRacePart *part = sw_race_parts_find (parts, path, pointer);

  return part != NULL && part->kind == kind
             ? sw_race_part_dup_name (part, content->catalog, content->language)
             : NULL;
}

static char *
dup_group_title (const SwContent *content, const char *path, const char *stem)
{
  g_autofree char *group = dup_part_name (content, path, "", SW_RACE_PART_GROUP);
  g_autofree char *race = NULL;

  if (group == NULL)
    group = sw_text_from_id (stem);
  if (find_kind (content, path) == SW_KIND (STACK_GROUP))
    return g_strdup_printf (_ ("Stack forms: %s"), group);

  race = dup_race_name (content, path);

  /* Translators: a race, and one of its groups of forms. */
  return g_strdup_printf (_ ("%s forms: %s"), race, group);
}

/* The pages that Sagawright makes for a zoo are named after Typewriter's types of page. */
static char *
dup_page_title (const char *stem)
{
  static const char *const titles[][2] = {
    { "zoo_manifest", N_ ("The zoo’s animals and rules") },
    { "zoo_sequence", N_ ("The zoo’s menus and actions") },
    { "zoo_static", N_ ("The zoo’s saved data") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    if (g_str_equal (stem, titles[i][0]))
      return g_strdup (_ (titles[i][1]));

  return sw_text_from_id (stem);
}

/* "Combat", "Wishes: Shenron" */
static char *
dup_schema_title (const SwContent *content, const char *path, const char *stem)
{
  const SwKind *kind = find_kind (content, path);
  g_autofree char *id = NULL;
  g_autofree char *name = NULL;

  if (strchr (kind->pattern, '*') == NULL)
    return g_strdup (_ (kind->schema->label));

  id = kind->home == SW_HOME_SERVER ? dup_starred_name (content, path, stem) : g_strdup (stem);
  name = sw_text_from_id (id);

  return is_quest_or_saga (kind)
             ? g_steal_pointer (&name)
             : g_strdup_printf (C_ ("kind: value", "%s: %s"), _ (kind->schema->label), name);
}

/* Returns: (nullable): NULL where its name is all that there is to say. */
static char *
dup_json_title (const SwContent *content, const char *path, const char *stem)
{
  const SwKind *kind = find_kind (content, path);
  g_autofree char *name = NULL;

  switch (kind->id)
    {
    case SW_KIND_RACE:
      return dup_race_name (content, path);
    case SW_KIND_RACE_STATS:
      name = dup_race_name (content, path);
      /* Translators: %s is a race. */
      return g_strdup_printf (_ ("%s classes"), name);
    case SW_KIND_FORM_GROUP:
    case SW_KIND_STACK_GROUP:
      return dup_group_title (content, path, stem);
    case SW_KIND_LANGUAGE:
      /* Translators: %s is a language's code, such as pt_br. */
      return g_strdup_printf (_ ("Names and texts (%s)"), stem);
    case SW_KIND_SILENCED:
      return g_strdup (_ ("Silenced problems"));
    case SW_KIND_ASSUMPTIONS:
      return g_strdup (_ ("Assumptions about the zoo"));
    case SW_KIND_PAGE:
      return dup_page_title (stem);
    case SW_KIND_STAGED_PAGE:
      name = dup_page_title (stem);
      return g_strdup_printf (_ ("The web panel’s copy of “%s”"), name);
    default:
      return kind->schema->label != NULL ? dup_schema_title (content, path, stem) : NULL;
    }
}

char *
sw_title_of_file (const SwContent *content, const char *path)
{
  const SwStoryFile *file = sw_story_find_file (content->story, path);
  const SwLayout *layout = sw_snapshot_get_layout (content->snapshot);
  const SwKind *kind = find_kind (content, path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *stem = NULL;
  char *title = NULL;

  if (file != NULL)
    return sw_describe_file (content->story, file);
  if (kind == SW_KIND (PLAYER_BACKUP))
    return g_strdup (_ ("A copy from before the repair"));
  if (kind == SW_KIND (OLD_DEFAULT))
    return g_strdup (_ ("A copy from before the upgrade"));
  if (sw_world_lock_guards (layout, path))
    return dup_player_name (content, name);

  /* Any other ending is a mistake, which only the name shows. */
  if (g_str_has_suffix (name, JSON_ENDING))
    {
      stem = g_strndup (name, strlen (name) - strlen (JSON_ENDING));
      title = dup_json_title (content, path, stem);
    }

  return title != NULL ? title : g_steal_pointer (&name);
}

char *
sw_title_of_change (const SwContent *content, const SwFileChange *change)
{
  const SwKind *kind = find_kind (content, change->path);
  GBytes *bytes = change->after != NULL ? change->after : change->before;
  g_autoptr (SwDocument) document = NULL;

  if (bytes == NULL || !is_quest_or_saga (kind) ||
      sw_story_find_file (content->story, change->path) != NULL)
    return sw_title_of_file (content, change->path);

  document = sw_document_new (change->path, bytes);

  return sw_describe_document (content->story, document, kind == SW_KIND (SAGA));
}

char *
sw_title_of_place (const SwContent *content, const char *path, const char *pointer)
{
  const SwTycoonEntry *entry =
      pointer != NULL ? sw_tycoon_find_entry_at (content->zoo, path, pointer) : NULL;
  char *form = pointer != NULL && sw_content_has_forms_in (content, path)
                   ? dup_part_name (content, path, pointer, SW_RACE_PART_FORM)
                   : NULL;

  if (form != NULL)
    return form;

  return entry != NULL ? sw_tycoon_entry_dup_title (entry) : sw_title_of_file (content, path);
}

char *
sw_title_of_form (const SwContent *content, const char *path, const char *id)
{
  g_autofree char *pointer = sw_json_pointer_join ("/forms", id);
  char *name = dup_part_name (content, path, pointer, SW_RACE_PART_FORM);

  return name != NULL ? name : sw_text_from_id (id);
}

char *
sw_title_of_entry (const SwContent *content, const SwJsonNode *entry)
{
  const char *id = sw_tycoon_node_get_text (entry, "id");
  const SwTycoonEntry *known = sw_tycoon_find_entry (content->zoo, id);
  const SwTycoonEntry gone = { .node = entry,
                               .id = id != NULL ? id : "",
                               .name = sw_tycoon_node_get_text (entry, "name") };

  return sw_tycoon_entry_dup_title (known != NULL ? known : &gone);
}
