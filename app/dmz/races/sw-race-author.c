/* Whole races, classes and groups. sw-form-author.c has what happens within a group. */

#include "config.h"

#include "dmz/races/sw-race-edit.h"

#include "core/sw-text.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

/* Whoever teaches this stack skill teaches a new one too. */
#define MODEL_STACK_SKILL "kaioken"

void
sw_race_place_clear (SwRacePlace *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->pointer, g_free);
}

static char *
dup_name (const SwStory *story, const SwRacePart *part)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  g_autofree char *key = sw_race_part_dup_key (part);
  const char *english = sw_language_lookup (sources->language, key);

  return english != NULL ? g_strdup (english)
                         : sw_race_part_dup_name (part, sources->catalog, sources->language);
}

static gboolean
refuse_taken (const char *id, GError **error)
{
  return sw_race_edit_refuse (error, _ ("The id “%s” is taken."), id);
}

static char *
dup_group_path (const SwSettings *settings, const char *race, const char *group)
{
  const char *config = sw_snapshot_get_layout (settings->snapshot)->config;

  return race != NULL ? g_strdup_printf ("%sraces/%s/forms/%s.json", config, race, group)
                      : g_strdup_printf ("%sforms/%s.json", config, group);
}

/* Names the forms of @source as those of another race or group. */
static gboolean
copy_form_names (SwChange *change,
                 const SwStory *story,
                 const SwRacePart *source,
                 const char *race,
                 const char *group,
                 GError **error)
{
  g_autoptr (GArray) parts = sw_race_parts_list (source->settings, source->race);

  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);
      g_autofree char *name = NULL;

      if (part->form == NULL || part->group != source->group)
        continue;

      name = dup_name (story, part);
      if (!sw_race_edit_set_name (
              change, story, sw_race_dup_name_key (part->kind, race, group, part->id), name, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
append_word (SwChange *change, const char *path, const char *list, const char *word, GError **error)
{
  g_autofree char *end = sw_json_pointer_join (list, "-");

  return (sw_document_lookup (sw_change_get_document (change, path), list) != NULL ||
          sw_change_set (change, path, list, "[]", error)) &&
         sw_change_set_string (change, path, end, word, error);
}

/* The skills menu never sells the first level of a stack skill. */
static gboolean
offer_skill (SwChange *change, const SwSettings *settings, const char *skill, GError **error)
{
  g_autofree char *path = sw_race_edit_open_skills (change, settings, "skillOfferings", error);
  g_autofree char *list = NULL;
  const char *teacher = "default";

  if (path == NULL)
    return FALSE;

  for (const SwJsonNode *master =
           sw_document_lookup (sw_change_get_document (change, path), "/skillOfferings")->first;
       master != NULL; master = master->next)
    for (const SwJsonNode *offer = master->first; offer != NULL; offer = offer->next)
      if (master->key != NULL && sw_text_equal_nocase (offer->text, MODEL_STACK_SKILL))
        teacher = master->key;

  list = sw_json_pointer_join ("/skillOfferings", teacher);

  return append_word (change, path, list, skill, error);
}

static gboolean
add_skill (SwChange *change,
           const SwStory *story,
           const SwRace *race,
           const char *id,
           const char *name,
           GError **error)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const char *list = race != NULL ? "/formSkills" : "/stackSkills";
  g_autofree char *path = NULL;

  /* The game takes any skill with "godform" in it for that one, and so on. */
  if (sw_catalog_lookup (sources->catalog, SW_ID_SKILL, id) != NULL ||
      sw_form_type_get_skill (id) != id)
    return sw_race_edit_refuse (
        error, _ ("The game would take “%s” for a skill that it has. Choose another name."), id);

  path = sw_race_edit_open_skills (change, sources->settings, list + 1, error);

  return path != NULL && append_word (change, path, list, id, error) &&
         (race != NULL || offer_skill (change, sources->settings, id, error)) &&
         sw_race_edit_set_name (change, story, g_strconcat ("skill.dragonminez.", id, NULL), name,
                                error);
}

/* A race's group and a stack group of one name would share their mastery. */
static gboolean
is_group_taken (const SwSettings *settings, const SwRace *race, const char *id)
{
  for (guint i = 0; i < settings->races->len; i++)
    if ((race == NULL || race == settings->races->pdata[i]) &&
        sw_settings_find_group (settings, settings->races->pdata[i], id) != NULL)
      return TRUE;

  return sw_settings_find_group (settings, NULL, id) != NULL;
}

/* Returns: (transfer full) (nullable): the id of the group, whose file is to be made at @place. */
static char *
claim_group (SwChange *change,
             const SwStory *story,
             const SwRace *race,
             const char *name,
             SwRacePlace *place,
             GError **error)
{
  const SwSettings *settings = sw_story_get_sources (story)->settings;
  const char *owner = race != NULL ? race->id : NULL;
  g_autofree char *id = sw_race_edit_dup_id (name, error);

  if (id == NULL || (is_group_taken (settings, race, id) && !refuse_taken (id, error)) ||
      !sw_race_edit_set_name (
          change, story, sw_race_dup_name_key (SW_RACE_PART_GROUP, owner, NULL, id), name, error))
    return NULL;

  place->path = dup_group_path (settings, owner, id);

  return g_steal_pointer (&id);
}

gboolean
sw_race_author_add_group (SwChange *change,
                          const SwStory *story,
                          const SwRace *race,
                          const char *skill,
                          const char *name,
                          SwRacePlace *place,
                          GError **error)
{
  const SwSettings *settings = sw_story_get_sources (story)->settings;
  g_autofree char *id = claim_group (change, story, race, name, place, error);
  const SwFormGroup group = { .name = id, .skill = skill != NULL ? skill : id };
  g_autofree char *text = NULL;

  if (id == NULL)
    return FALSE;

  place->pointer = sw_json_pointer_join ("/forms", id);
  text = g_strdup_printf (
      "{\"configVersion\": \"%s\", \"groupName\": \"%s\", \"formType\": \"\", \"forms\": {\"%s\": "
      "{\"name\": \"%s\", \"unlockOnSkillLevel\": 1, \"strMultiplier\": 1.5, \"skpMultiplier\": "
      "1.5, "
      "\"pwrMultiplier\": 1.5, \"defMultiplier\": 1.25, \"energyDrain\": 0.08}}}",
      settings->stamp, id, id, id);

  return sw_change_create_file (change, place->path, text, error) &&
         sw_change_set_string (change, place->path, "/formType", group.skill, error) &&
         (skill != NULL || add_skill (change, story, race, id, name, error)) &&
         sw_race_edit_sell_level (change,
                                  &(SwRacePart){ SW_RACE_PART_GROUP, settings, race, id, &group },
                                  1, 0, error) &&
         sw_race_edit_set_name (
             change, story,
             sw_race_dup_name_key (SW_RACE_PART_FORM, race != NULL ? race->id : NULL, id, id), name,
             error);
}

static gboolean
copy_stack_skill (SwChange *change,
                  const SwStory *story,
                  const SwRacePart *source,
                  const char *id,
                  const char *name,
                  GError **error)
{
  g_autofree char *path = sw_race_edit_open_skills (change, source->settings, "skills", error);
  g_autofree char *pointer = g_strdup_printf ("/skills/%s/costs", id);
  g_autofree char *costs = NULL;
  g_auto (SwPrices) prices = { 0 };

  sw_prices_init (&prices, source->settings->snapshot, source);
  costs = prices.list != NULL ? sw_json_node_dup_strict (prices.list) : g_strdup ("[]");

  return path != NULL && add_skill (change, story, NULL, id, name, error) &&
         sw_change_set (change, path, pointer, costs, error);
}

static gboolean
copy_group (SwChange *change,
            const SwStory *story,
            const SwRacePart *source,
            const char *name,
            SwRacePlace *place,
            GError **error)
{
  const SwRace *race = source->race;
  g_autofree char *id = claim_group (change, story, race, name, place, error);

  place->pointer = g_strdup ("");

  return id != NULL &&
         sw_race_edit_copy_file (change, source->group->document, place->path, error) &&
         sw_change_set_string (change, place->path, "/groupName", id, error) &&
         sw_race_edit_regroup (change, source, place->path, id, error) &&
         copy_form_names (change, story, source, race != NULL ? race->id : NULL, id, error) &&
         (race != NULL || (sw_change_set_string (change, place->path, "/formType", id, error) &&
                           copy_stack_skill (change, story, source, id, name, error)));
}

static gboolean
check_classes_are_ours (const SwRace *race, GError **error)
{
  return !g_array_index (race->classes, SwClass, 0).is_add_on ||
         sw_race_edit_refuse (
             error,
             _ ("An add-on keeps this server’s classes. Add and remove them as its manual says."));
}

static gboolean
copy_class (SwChange *change,
            const SwStory *story,
            const SwRacePart *source,
            const char *name,
            SwRacePlace *place,
            GError **error)
{
  g_autofree char *id = sw_race_edit_dup_id (name, error);
  g_autofree char *value = NULL;
  const SwJsonNode *node;

  if (id == NULL || !check_classes_are_ours (source->race, error))
    return FALSE;
  if (sw_race_find_class (source->race, id) != NULL || g_str_equal (id, SW_ADD_ON_RACE_BLOCK))
    return refuse_taken (id, error);

  node = sw_race_edit_open (change, source, error);
  if (node == NULL)
    return FALSE;

  value = sw_json_node_dup_strict (node);
  place->path = sw_race_part_dup_path (source);
  place->pointer = sw_json_pointer_join ("/classes", id);

  return sw_change_set (change, place->path, place->pointer, value, error) &&
         sw_race_edit_set_name (
             change, story, sw_race_dup_name_key (SW_RACE_PART_CLASS, NULL, NULL, id), name, error);
}

static gboolean
copy_race_file (SwChange *change,
                const SwRacePart *source,
                const SwKind *kind,
                const char *id,
                GError **error)
{
  const SwSnapshot *snapshot = source->settings->snapshot;
  g_autofree char *from = sw_kind_dup_path (kind, sw_snapshot_get_layout (snapshot), source->id);
  g_autofree char *to = sw_kind_dup_path (kind, sw_snapshot_get_layout (snapshot), id);
  const SwDocument *own = sw_snapshot_lookup (snapshot, from);
  g_autoptr (SwDocument) document =
      own != NULL ? sw_document_ref (own) : sw_settings_dup_stand_in (source->settings, from);

  return (own == NULL || sw_race_edit_open_file (change, source->settings, from, error)) &&
         sw_race_edit_copy_file (change, document, to, error);
}

static gboolean
copy_race_groups (SwChange *change,
                  const SwStory *story,
                  const SwRace *race,
                  const char *id,
                  GError **error)
{
  const SwSettings *settings = sw_story_get_sources (story)->settings;

  for (guint i = 0; i < race->groups->len; i++)
    {
      const SwFormGroup *group = &g_array_index (race->groups, SwFormGroup, i);
      const SwRacePart part = { SW_RACE_PART_GROUP, settings, race, group->name, group };
      g_autofree char *file = sw_race_edit_dup_id (group->name, NULL);
      g_autofree char *numbered = g_strdup_printf ("group_%u", i + 1);
      g_autofree char *path = dup_group_path (settings, id, file != NULL ? file : numbered);
      g_autofree char *name = dup_name (story, &part);

      if (sw_settings_find_group (settings, race, group->name) == group &&
          !(sw_race_edit_copy_file (change, group->document, path, error) &&
            sw_race_edit_set_name (change, story,
                                   sw_race_dup_name_key (part.kind, id, NULL, group->name), name,
                                   error) &&
            copy_form_names (change, story, &part, id, group->name, error)))
        return FALSE;
    }

  return TRUE;
}

/* The game's races look as they do because of their id. Any other is human until it borrows one. */
static gboolean
borrow_model (SwChange *change, const SwRace *source, const char *path, GError **error)
{
  const SwJsonNode *model =
      sw_document_lookup (sw_change_get_document (change, path), "/customModel");

  return !source->is_default || !sw_text_is_blank (sw_json_node_to_string (model)) ||
         g_strv_contains (SW_ALIASES ("human", "saiyan"), source->id) ||
         sw_change_set_string (change, path, "/customModel", source->id, error);
}

static gboolean
copy_race (SwChange *change,
           const SwStory *story,
           const SwRacePart *source,
           const char *name,
           SwRacePlace *place,
           GError **error)
{
  g_autofree char *id = sw_race_edit_dup_id (name, error);

  if (id == NULL)
    return FALSE;
  if (sw_settings_find_race (source->settings, id) != NULL || g_str_equal (id, "stack"))
    return refuse_taken (id, error);

  place->path =
      sw_kind_dup_path (SW_KIND (RACE), sw_snapshot_get_layout (source->settings->snapshot), id);
  place->pointer = g_strdup ("");

  return copy_race_file (change, source, SW_KIND (RACE), id, error) &&
         copy_race_file (change, source, SW_KIND (RACE_STATS), id, error) &&
         sw_change_set_string (change, place->path, "/raceName", id, error) &&
         borrow_model (change, source->race, place->path, error) &&
         sw_race_edit_set_name (
             change, story, sw_race_dup_name_key (SW_RACE_PART_RACE, id, NULL, id), name, error) &&
         sw_race_edit_set_name (change, story, g_strdup_printf ("race.dragonminez.%s.desc", id),
                                name, error) &&
         copy_race_groups (change, story, source->race, id, error);
}

gboolean
sw_race_author_duplicate (SwChange *change,
                          const SwStory *story,
                          const SwRacePart *source,
                          const char *name,
                          SwRacePlace *place,
                          GError **error)
{
  switch (source->kind)
    {
    case SW_RACE_PART_RACE:
      return copy_race (change, story, source, name, place, error);
    case SW_RACE_PART_CLASS:
      return copy_class (change, story, source, name, place, error);
    case SW_RACE_PART_GROUP:
      return copy_group (change, story, source, name, place, error);
    case SW_RACE_PART_FORM:
    default:
      return sw_race_edit_copy_form (change, story, source, name, place, error);
    }
}

static gboolean
remove_race (SwChange *change, const SwRacePart *part, GError **error)
{
  const SwSnapshot *snapshot = part->settings->snapshot;
  g_autofree char *folder = g_strconcat ("races/", part->id, "/", NULL);
  g_autoptr (GPtrArray) files =
      sw_snapshot_list (snapshot, sw_snapshot_get_layout (snapshot)->config, folder);

  if (part->race->is_default)
    return sw_race_edit_refuse (
        error,
        _ ("“%s” is one of the game’s own. The game would bring it back, so it cannot be removed."),
        part->id);

  for (guint i = 0; i < files->len; i++)
    sw_change_delete_file (change, ((SwDocument *) files->pdata[i])->path);

  return TRUE;
}

static gboolean
remove_group (SwChange *change, const SwRacePart *part, const char *path, GError **error)
{
  g_autofree char *id = g_ascii_strdown (part->id, -1);
  g_autofree char *usual =
      dup_group_path (part->settings, part->race != NULL ? part->race->id : NULL, id);
  g_autoptr (SwDocument) stand_in = sw_settings_dup_stand_in (part->settings, usual);

  if (stand_in != NULL)
    return sw_change_set (change, path, "/forms", "{}", error);

  sw_change_delete_file (change, path);

  return TRUE;
}

gboolean
sw_race_author_remove (SwChange *change, const SwRacePart *part, GError **error)
{
  g_autofree char *path = sw_race_part_dup_path (part);
  g_autofree char *pointer = sw_race_part_dup_pointer (part);

  if (part->kind == SW_RACE_PART_RACE)
    return remove_race (change, part, error);
  if (part->kind == SW_RACE_PART_CLASS && !check_classes_are_ours (part->race, error))
    return FALSE;
  if (part->kind == SW_RACE_PART_CLASS && part->race->classes->len == 1)
    return sw_race_edit_refuse (error, _ ("A race needs at least one class."));

  return sw_race_edit_open (change, part, error) != NULL &&
         (part->group == NULL || sw_race_edit_forget_forms (change, part, error)) &&
         (part->kind == SW_RACE_PART_GROUP ? remove_group (change, part, path, error)
                                           : sw_change_remove (change, path, pointer, error));
}
