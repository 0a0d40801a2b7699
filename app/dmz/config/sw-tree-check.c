/* The config folder as a whole: copies that the game takes for races, files that it will write
 * anew, and what add-ons have put there. */

#include "config.h"

#include "dmz/config/sw-settings-private.h"

#include "core/sw-version.h"
#include "dmz/config/sw-settings-schema.h"
#include "dmz/config/sw-world.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NAMED 6

/* "saiyan_backup" and "saiyan - Copy (2)" are copies; "old_kai" is none. */
static gboolean
looks_like_copy (const SwSettings *self, const char *id)
{
  static const char *const marks[] = { "backup", "bak",  "bkp",      "old", "copy",
                                       "copia",  "orig", "original", NULL };
  g_autofree char *slug = sw_text_to_slug (id);
  g_auto (GStrv) words = g_strsplit (slug, "_", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (g_strv_contains (marks, words[i]))
      {
        g_autofree char *mark = g_steal_pointer (&words[i]);
        g_autofree char *rest = g_strjoinv ("_", i > 0 ? words : words + 1);

        words[i] = g_steal_pointer (&mark);
        if (g_str_equal (words[i], "backup") || sw_settings_find_race (self, rest) != NULL)
          return TRUE;
      }

  return FALSE;
}

static void
check_race_folder (const SwSettings *self, const SwRace *race, GPtrArray *problems)
{
  g_autofree char *folder = g_strconcat ("races/", race->id, "/", NULL);
  g_autoptr (GPtrArray) files =
      sw_snapshot_list (self->snapshot, sw_snapshot_get_layout (self->snapshot)->config, folder);
  const SwDocument *first = files->pdata[0];

  sw_report_add (&(SwReport){ problems, first->path, first->json }, SW_CODE_BACKUP_IS_RACE, NULL,
                 _ ("Every folder in races/ is a race, so new players can choose “%s”. Keep "
                    "backups outside the config."),
                 race->id);
}

static gboolean
is_current (const SwSettings *self, const SwDocument *document)
{
  const char *stamp = sw_json_node_to_string (sw_document_lookup (document, "/configVersion"));

  return sw_version_is_stamp (stamp) && sw_version_compare (stamp, self->rules->config_stamp) >= 0;
}

static void
check_stamp (const SwSettings *self,
             const SwKind *kind,
             const SwDocument *document,
             GPtrArray *problems)
{
  g_autofree char *stamp = NULL;
  const char *more = "";

  if (is_current (self, document))
    return;

  if (kind->schema == &sw_form_group_schema)
    more = _ ("In a group of the game’s, the forms that you added move to the end.");
  else if (kind == SW_KIND (RACE_STATS))
    more = _ ("The game’s classes that it leaves out come back.");

  stamp = sw_json_quote (
      sw_document_lookup (sw_snapshot_lookup_kind (self->snapshot, SW_KIND (GENERAL), NULL),
                          "/configVersion")
          ->text);
  sw_problem_set_fix (
      sw_report_add (&(SwReport){ problems, document->path, document->json }, SW_CODE_OLD_CONFIG,
                     sw_document_lookup (document, "/configVersion"), "%s%s%s",
                     _ ("“configVersion” is missing or older than the server’s, so the game writes "
                        "this file anew, without comments or unknown keys."),
                     *more != '\0' ? " " : "", more),
      SW_FIX_SET, SW_FIX_GUESS, _ ("Set the Version"), "/configVersion", stamp);
}

static void
check_mobs (const SwDocument *document, GPtrArray *problems)
{
  const SwJsonNode *mobs = sw_document_lookup (document, "/defaultEntityStats");

  for (const SwJsonNode *mob = sw_json_node_is (mobs, SW_JSON_OBJECT) ? mobs->first : NULL;
       mob != NULL; mob = mob->next)
    if (mob->kind == SW_JSON_OBJECT && (sw_json_node_get_member (mob, "health") == NULL ||
                                        sw_json_node_get_member (mob, "meleeDamage") == NULL))
      sw_report_add (
          &(SwReport){ problems, document->path, document->json }, SW_CODE_MISREAD_VALUE, mob,
          _ ("What this entry leaves out becomes 20 health or 1 damage, not the mob’s own value."));
}

/* What add-ons have brought, for one note. */
typedef struct
{
  const SwRules *rules;
  GHashTable *known; /* the keys met so far that a form has */
  GHashTable *seen;
  GString *names;
  const SwDocument *document; /* of the first */
  const SwJsonNode *node;
  const SwJsonNode *last_form; /* that was searched; the game writes them all alike */
} AddOns;

static void
name_add_on (AddOns *self, const char *name, const SwDocument *document, const SwJsonNode *node)
{
  guint count = g_hash_table_size (self->seen);

  if (!g_hash_table_add (self->seen, (gpointer) name) || count > MAX_NAMED)
    return;

  g_string_append_printf (self->names, "%s%s", count > 0 ? ", " : "",
                          count < MAX_NAMED ? name : "…");
  if (count == 0)
    {
      self->document = document;
      self->node = node;
    }
}

/* The reader reports a likely misspelling itself. */
static gboolean
is_foreign (const AddOns *self, const SwSchema *schema, const char *key)
{
  SwGuess guess = { .word = key };

  if (sw_schema_is_comment_key (key) || sw_schema_find_field (schema, self->rules, key) != NULL)
    return FALSE;

  for (const SwField *const *field = schema->fields; *field != NULL; field++)
    sw_guess_offer (&guess, (*field)->key);

  return guess.best == NULL;
}

static void
find_foreign_keys (AddOns *self,
                   const SwSchema *schema,
                   const SwDocument *document,
                   const SwJsonNode *object)
{
  if (!schema->extensible || !sw_json_node_is (object, SW_JSON_OBJECT))
    return;

  /* Thousands of forms repeat the same hundred keys. */
  for (const SwJsonNode *member = object->first; member != NULL; member = member->next)
    if ((schema != &sw_form_schema || g_hash_table_add (self->known, (gpointer) member->key)) &&
        is_foreign (self, schema, member->key))
      name_add_on (self, member->key, document, member);
}

static gboolean
has_same_keys (const SwJsonNode *one, const SwJsonNode *other)
{
  if (one->kind != SW_JSON_OBJECT || other->kind != SW_JSON_OBJECT)
    return FALSE;

  for (one = one->first, other = other->first; one != NULL && other != NULL;
       one = one->next, other = other->next)
    if (!g_str_equal (one->key, other->key))
      return FALSE;

  return one == other;
}

static void
find_add_ons (AddOns *self, const SwKind *kind, const SwDocument *document)
{
  const SwJsonNode *forms = sw_document_lookup (document, "/forms");

  if (kind == SW_KIND (ADD_ON_CLASS))
    name_add_on (self, "classes/", document, NULL);
  else if (kind->schema == &sw_no_schema)
    name_add_on (self, document->name, document, NULL);
  else
    find_foreign_keys (self, kind->schema, document, sw_document_lookup (document, ""));

  if (kind->schema == &sw_form_group_schema && forms != NULL)
    for (const SwJsonNode *form = forms->first; form != NULL; form = form->next)
      if (self->last_form == NULL || !has_same_keys (form, self->last_form))
        {
          find_foreign_keys (self, &sw_form_schema, document, form);
          self->last_form = form;
        }
}

/* @pointer: of a list of @family in each file of @kind */
static void
find_in_lists (AddOns *self,
               const SwSnapshot *snapshot,
               const SwKind *kind,
               const char *pointer,
               const SwSchema *family)
{
  g_autoptr (GPtrArray) files = sw_snapshot_list_kind (snapshot, kind);

  for (guint i = 0; i < files->len; i++)
    {
      const SwJsonNode *list = sw_document_lookup (files->pdata[i], pointer);

      for (const SwJsonNode *entry = list != NULL ? list->first : NULL; entry != NULL;
           entry = entry->next)
        {
          const SwSchema *schema = sw_json_node_is (entry, SW_JSON_OBJECT)
                                       ? sw_schema_resolve (family, self->rules, entry)
                                       : NULL;

          for (const SwJsonNode *member = schema != NULL ? entry->first : NULL; member != NULL;
               member = member->next)
            if (g_strcmp0 (member->key, family->tag) != 0 && is_foreign (self, schema, member->key))
              name_add_on (self, member->key, files->pdata[i], member);
        }
    }
}

gboolean
sw_config_is_loaded_name (const char *name)
{
  return g_str_has_suffix (name, ".json") && !g_str_has_prefix (name, "old_");
}

void
sw_settings_check_tree (const SwSettings *self, GPtrArray *problems)
{
  g_autoptr (GPtrArray) files =
      sw_snapshot_list (self->snapshot, sw_snapshot_get_layout (self->snapshot)->config, "");
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) names = g_string_new (NULL);
  AddOns add_ons = { self->rules, known, seen, names };

  /* Else the whole config awaits an upgrade, which one note has said. */
  gboolean checks_stamps =
      is_current (self, sw_snapshot_lookup_kind (self->snapshot, SW_KIND (GENERAL), NULL));

  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = files->pdata[i];
      const SwKind *kind = sw_snapshot_find_kind (self->snapshot, document->path);

      if (kind->home != SW_HOME_CONFIG || !(kind->feeds & SW_FEEDS_SETTINGS) ||
          !sw_config_is_loaded_name (document->name) ||
          !sw_json_node_is (sw_document_lookup (document, ""), SW_JSON_OBJECT))
        continue;

      find_add_ons (&add_ons, kind, document);
      if (kind == SW_KIND (ENTITIES))
        check_mobs (document, problems);
      if (checks_stamps && kind != SW_KIND (ADD_ON_CLASS) && (kind->flags & SW_KIND_HAS_LOADER))
        check_stamp (self, kind, document, problems);
    }

  find_in_lists (&add_ons, self->snapshot, SW_KIND (WISHES), "", &sw_wish_schema);
  find_in_lists (&add_ons, self->snapshot, SW_KIND (PLACEMENTS), "/placements",
                 &sw_placement_schema);

  if (add_ons.document != NULL)
    sw_report_add (&(SwReport){ problems, add_ons.document->path, add_ons.document->json },
                   SW_CODE_ADD_ON_CONTENT, add_ons.node,
                   _ ("These are not DragonMineZ’s own, so they are taken for an add-on’s and kept "
                      "as they are: %s."),
                   names->str);

  for (guint i = 0; i < self->races->len; i++)
    {
      const SwRace *race = self->races->pdata[i];

      if (!race->is_default && looks_like_copy (self, race->id))
        check_race_folder (self, race, problems);
    }
}
