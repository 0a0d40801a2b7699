#include "config.h"

#include "dmz/config/sw-race-part.h"

#include "core/sw-text.h"
#include "dmz/config/sw-settings-schema.h"

#include <glib/gi18n.h>
#include <string.h>

/* Returns: (nullable) */
static const SwDocument *
find_add_on_file (const SwSettings *settings, const char *class)
{
  g_autoptr (GPtrArray) files = sw_snapshot_list_kind (settings->snapshot, SW_KIND (ADD_ON_CLASS));

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *id = sw_class_dup_id_of_file (((SwDocument *) files->pdata[i])->name);

      if (g_strcmp0 (id, class) == 0)
        return files->pdata[i];
    }

  return NULL;
}

static gboolean
has_add_on_classes (const SwRace *race)
{
  return g_array_index (race->classes, SwClass, 0).is_add_on;
}

static void
add_classes (GArray *parts, const SwSettings *settings, const SwRace *race)
{
  SwRacePart part = { SW_RACE_PART_CLASS, settings, race, SW_ADD_ON_RACE_BLOCK };

  if (has_add_on_classes (race) &&
      sw_snapshot_lookup_kind (settings->snapshot, SW_KIND (RACE_STATS), race->id) != NULL)
    g_array_append_val (parts, part);

  for (guint i = 0; i < race->classes->len; i++)
    {
      part.id = g_array_index (race->classes, SwClass, i).id;
      if (!has_add_on_classes (race) || find_add_on_file (settings, part.id) != NULL)
        g_array_append_val (parts, part);
    }
}

static void
add_parts (GArray *parts, const SwSettings *settings, const SwRace *race)
{
  const GArray *groups = race != NULL ? race->groups : settings->stack_groups;
  const GArray *forms = race != NULL ? race->forms : settings->stack_forms;

  if (race != NULL)
    g_array_append_vals (parts, &(SwRacePart){ SW_RACE_PART_RACE, settings, race, race->id }, 1);

  for (guint i = 0; i < groups->len; i++)
    {
      const SwFormGroup *group = &g_array_index (groups, SwFormGroup, i);
      SwRacePart part = { SW_RACE_PART_GROUP, settings, race, group->name, group };

      g_array_append_val (parts, part);
      part.kind = SW_RACE_PART_FORM;
      for (guint j = 0; j < group->n_forms; j++)
        {
          part.form = &g_array_index (forms, SwForm, group->first + j);
          part.id = part.form->name;
          g_array_append_val (parts, part);
        }
    }

  if (race != NULL)
    add_classes (parts, settings, race);
}

GArray *
sw_race_parts_list (const SwSettings *settings, const SwRace *race)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (SwRacePart));

  add_parts (parts, settings, race);

  return parts;
}

GArray *
sw_race_parts_list_all (const SwSettings *settings)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (SwRacePart));

  for (guint i = 0; i < settings->races->len; i++)
    add_parts (parts, settings, settings->races->pdata[i]);
  add_parts (parts, settings, NULL);

  return parts;
}

const SwRacePart *
sw_race_parts_find (const GArray *parts, const char *path, const char *pointer)
{
  const SwRacePart *found = NULL;

  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);
      g_autofree char *own_path = sw_race_part_dup_path (part);
      g_autofree char *own = sw_race_part_dup_pointer (part);

      if (g_str_equal (own_path, path) &&
          (found == NULL || (*own != '\0' && sw_json_pointer_is_within (pointer, own))))
        found = part;
    }

  return found;
}

const SwRace *
sw_settings_find_race_of_file (const SwSettings *self, const char *path)
{
  g_autofree char *races =
      sw_kind_dup_folder (SW_KIND (RACE), sw_snapshot_get_layout (self->snapshot));
  g_autofree char *id = NULL;

  if (!g_str_has_prefix (path, races))
    return NULL;

  path += strlen (races);
  id = g_strndup (path, strcspn (path, "/"));

  return sw_settings_find_race (self, id);
}

static const SwDocument *
get_own_file (const SwRacePart *self)
{
  if (self->kind == SW_RACE_PART_CLASS && has_add_on_classes (self->race))
    return find_add_on_file (self->settings, self->id);

  return self->group != NULL ? self->group->document : NULL;
}

char *
sw_race_part_dup_path (const SwRacePart *self)
{
  const SwDocument *document = get_own_file (self);

  if (document != NULL)
    return g_strdup (document->path);

  return sw_kind_dup_path (self->kind == SW_RACE_PART_RACE ? SW_KIND (RACE) : SW_KIND (RACE_STATS),
                           sw_snapshot_get_layout (self->settings->snapshot), self->race->id);
}

char *
sw_race_part_dup_pointer (const SwRacePart *self)
{
  if (self->kind == SW_RACE_PART_CLASS && get_own_file (self) == NULL)
    return sw_json_pointer_join ("/classes", self->id);

  return self->form != NULL ? sw_json_pointer_join ("/forms", self->id) : g_strdup ("");
}

const SwSchema *
sw_race_part_get_schema (const SwRacePart *self)
{
  static const SwSchema *const schemas[] = { &sw_race_schema, &sw_class_schema,
                                             &sw_form_group_schema, &sw_form_schema };

  return schemas[self->kind];
}

SwIdKind
sw_race_part_get_id_kind (const SwRacePart *self)
{
  static const SwIdKind kinds[] = { SW_ID_RACE, SW_ID_CLASS, SW_ID_FORM_GROUP, SW_ID_FORM };

  return kinds[self->kind];
}

char *
sw_race_dup_name_key (SwRacePartKind kind, const char *race, const char *group, const char *id)
{
  g_autofree char *owner = g_ascii_strdown (race != NULL ? race : "stack", -1);

  switch (kind)
    {
    case SW_RACE_PART_RACE:
      return g_strconcat ("race.dragonminez.", owner, NULL);
    case SW_RACE_PART_CLASS:
      return g_strconcat ("class.dragonminez.", id, NULL);
    case SW_RACE_PART_GROUP:
      return g_strjoin (".", "race.dragonminez", owner, "group", id, NULL);
    case SW_RACE_PART_FORM:
    default:
      return g_strjoin (".", "race.dragonminez", owner, "form", group, id, NULL);
    }
}

char *
sw_race_dup_renamed_key (const char *key, SwIdKind kind, const char *old_id, const char *new_id)
{
  static const char *const prefixes[SW_N_ID_KINDS] = {
    [SW_ID_RACE] = "race\\.dragonminez",
    [SW_ID_CLASS] = "class\\.dragonminez",
    [SW_ID_SKILL] = "skill\\.dragonminez",
    [SW_ID_FORM_GROUP] = "race\\.dragonminez\\.[^.]+\\.(?:group|form)",
    [SW_ID_FORM] = "race\\.dragonminez\\.[^.]+\\.form\\.[^.]+",
  };
  g_autofree char *id = g_regex_escape_string (old_id, -1);
  g_autofree char *pattern = NULL;
  g_autoptr (GRegex) regex = NULL;

  if (prefixes[kind] == NULL || strstr (key, old_id) == NULL)
    return NULL;

  pattern = g_strdup_printf ("^%s\\.\\K%s(?=\\.|$)", prefixes[kind], id);
  regex = g_regex_new (pattern, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);

  return g_regex_match (regex, key, G_REGEX_MATCH_DEFAULT, NULL)
             ? g_regex_replace_literal (regex, key, -1, 0, new_id, G_REGEX_MATCH_DEFAULT, NULL)
             : NULL;
}

char *
sw_race_part_dup_key (const SwRacePart *self)
{
  return sw_race_dup_name_key (self->kind, self->race != NULL ? self->race->id : NULL,
                               self->group != NULL ? self->group->name : NULL, self->id);
}

char *
sw_race_part_dup_name (const SwRacePart *self, const SwCatalog *catalog, const SwLanguage *language)
{
  g_autofree char *key = sw_race_part_dup_key (self);
  const char *name = sw_language_translate (language, key);
  g_autofree char *id = g_ascii_strdown (self->id, -1);

  return !sw_text_is_blank (name)
             ? sw_text_strip_styles (name)
             : sw_catalog_dup_name (catalog, sw_race_part_get_id_kind (self), id);
}

char *
sw_race_part_dup_owner_name (const SwRacePart *self,
                             const SwCatalog *catalog,
                             const SwLanguage *language)
{
  if (self->race == NULL)
    return g_strdup (_ ("Stack Forms"));

  return sw_race_part_dup_name (
      &(SwRacePart){ SW_RACE_PART_RACE, self->settings, self->race, self->race->id }, catalog,
      language);
}

static gboolean
is_own_id (const SwCatalog *catalog, SwIdKind kind, const char *id)
{
  g_autofree char *lower = g_ascii_strdown (id, -1);
  const SwCatalogEntry *entry = sw_catalog_lookup (catalog, kind, lower);

  return entry != NULL && entry->is_own;
}

gboolean
sw_race_part_is_own (const SwRacePart *self, const SwCatalog *catalog)
{
  if (self->kind == SW_RACE_PART_CLASS)
    return !has_add_on_classes (self->race) && is_own_id (catalog, SW_ID_CLASS, self->id);
  if (self->race != NULL && !self->race->is_default)
    return TRUE;

  return self->group != NULL && (is_own_id (catalog, SW_ID_FORM_GROUP, self->group->name) ||
                                 is_own_id (catalog, sw_race_part_get_id_kind (self), self->id));
}
