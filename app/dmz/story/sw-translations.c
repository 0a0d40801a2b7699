#include "config.h"

#include "dmz/story/sw-translations.h"

#include "core/sw-locale.h"
#include "core/sw-text.h"
#include "dmz/story/sw-defaults.h"
#include "format/sw-json-write.h"
#include "format/sw-zip.h"

#include <glib/gi18n.h>
#include <string.h>

#define FOLDER "lang/"
#define SUFFIX ".json"

/* What Minecraft 1.20 and 1.20.1 call their resource packs' layout. */
#define PACK_FORMAT 15

static char *
dup_path (const SwChange *change, const char *code)
{
  return sw_kind_dup_path (SW_KIND (LANGUAGE), sw_snapshot_get_layout (sw_change_get_base (change)),
                           code);
}

gboolean
sw_translations_owns_file (const SwLayout *layout, const char *path)
{
  return g_str_has_prefix (path, layout->own) &&
         g_regex_match_simple ("^" FOLDER "[a-z]{2,4}([_-][a-z]{2,4})?\\" SUFFIX "$",
                               path + strlen (layout->own),
                               G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
}

/* Returns: (transfer container) (element-type SwDocument) */
static GPtrArray *
list_files (const SwSnapshot *snapshot)
{
  const SwLayout *layout = sw_snapshot_get_layout (snapshot);
  GPtrArray *documents = sw_snapshot_list_kind (snapshot, SW_KIND (LANGUAGE));

  for (guint i = documents->len; i-- > 0;)
    if (!sw_translations_owns_file (layout, ((SwDocument *) documents->pdata[i])->path))
      g_ptr_array_remove_index (documents, i);

  return documents;
}

/* The game knows "pt_br" only, but people write "pt-BR" too. */
static char *
dup_code (const char *name)
{
  return g_strdelimit (g_ascii_strdown (name, (gssize) strcspn (name, ".")), "-", '_');
}

char *
sw_translations_dup_fallback_path (const SwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) documents = list_files (snapshot);

  for (guint i = documents->len; i-- > 0;)
    {
      const SwDocument *document = documents->pdata[i];
      g_autofree char *code = dup_code (document->name);

      if (g_str_equal (code, SW_FALLBACK_LANGUAGE))
        return g_strdup (document->path);
    }

  return sw_kind_dup_path (SW_KIND (LANGUAGE), sw_snapshot_get_layout (snapshot),
                           SW_FALLBACK_LANGUAGE);
}

static void
read_texts (SwLanguage *language,
            const SwJsonNode *root,
            void (*add) (SwLanguage *language, const char *key, const char *text))
{
  for (const SwJsonNode *member = sw_json_node_is (root, SW_JSON_OBJECT) ? root->first : NULL;
       member != NULL; member = member->next)
    if (member->text != NULL)
      add (language, member->key, member->text);
}

void
sw_translations_read (SwLanguage *language, const SwJsonNode *root)
{
  read_texts (language, root, sw_language_add);
}

/* An owner who reads Spanish may have written es_mx alone. */
static gboolean
is_same_tongue (const char *code, const char *local)
{
  return local != NULL && strncmp (code, local, strcspn (local, "_") + 1) == 0;
}

SwLanguage *
sw_translations_load_fallback (const SwSnapshot *snapshot, SwLanguage *outside, GPtrArray *problems)
{
  g_autoptr (GPtrArray) documents = list_files (snapshot);
  SwLanguage *language = sw_language_new (outside);
  const char *local = sw_locale_get_game_language ();
  const SwJsonNode *exact = NULL;

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];
      const SwJsonNode *root = sw_document_require_object (
          document, _ ("Its translations cannot be used or exported."), problems);
      g_autofree char *code = dup_code (document->name);

      if (g_str_equal (code, SW_FALLBACK_LANGUAGE))
        sw_translations_read (language, root);
      else if (g_strcmp0 (code, local) == 0)
        exact = root;
      else if (is_same_tongue (code, local))
        read_texts (language, root, sw_language_add_local);
    }
  read_texts (language, exact, sw_language_add_local);

  return language;
}

static void
translation_free (gpointer data)
{
  SwTranslation *language = data;

  g_free (language->code);
  g_free (language->path);
  sw_language_unref (language->texts);
  g_free (language);
}

static SwTranslation *
find_or_add_language (GPtrArray *languages, const char *code)
{
  SwTranslation *language;

  for (guint i = 0; i < languages->len; i++)
    if (g_str_equal (((SwTranslation *) languages->pdata[i])->code, code))
      return languages->pdata[i];

  language = g_new0 (SwTranslation, 1);
  language->code = g_strdup (code);
  language->texts = sw_language_new (NULL);
  g_ptr_array_add (languages, language);

  return language;
}

static void
load_languages (SwTranslations *self, const SwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) documents = list_files (snapshot);

  find_or_add_language (self->languages, SW_FALLBACK_LANGUAGE)->path =
      sw_translations_dup_fallback_path (snapshot);

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = documents->pdata[i];
      g_autofree char *code = dup_code (document->name);
      SwTranslation *language = find_or_add_language (self->languages, code);

      g_free (language->path);
      language->path = g_strdup (document->path);
      sw_translations_read (language->texts, sw_document_lookup (document, ""));
    }
}

static SwTextKind
classify (const SwTranslations *self, const SwText *source, const char *written)
{
  const SwStorySources *sources = sw_story_get_sources (self->story);
  const char *story = sw_snapshot_get_layout (sources->snapshot)->story;

  if (sw_language_lookup (((SwTranslation *) self->languages->pdata[0])->texts, written) != NULL)
    return SW_TEXT_OWN_KEY;
  if (sw_language_lookup (sources->language, written) != NULL)
    return SW_TEXT_MOD_KEY;
  if (!sw_language_is_key (written))
    return SW_TEXT_PLAIN;

  /* Without the mod's JAR at hand, go by whose file it is. */
  if (source->file == NULL)
    return g_str_has_prefix (written, "wish.shenron.") ||
                   g_str_has_prefix (written, "wish.porunga.")
               ? SW_TEXT_MOD_KEY
               : SW_TEXT_OWN_KEY;

  return sw_defaults_check (sources->rules, source->document->path + strlen (story)) !=
                     SW_DEFAULT_NO &&
                 sw_document_lookup (source->document, "/defaultsVersion") != NULL
             ? SW_TEXT_MOD_KEY
             : SW_TEXT_OWN_KEY;
}

static void collect_object (SwTranslations *self,
                            const SwText *source,
                            const SwSchema *schema,
                            const SwJsonNode *object);

static void
collect_value (SwTranslations *self,
               const SwText *source,
               const SwField *field,
               const SwJsonNode *node)
{
  if (node->kind == SW_JSON_STRING && (field->flags & SW_FIELD_TRANSLATED) &&
      !sw_text_is_blank (node->text))
    {
      SwText text = { source->document, source->file, field, node,
                      classify (self, source, node->text) };

      self->n_plain += text.kind == SW_TEXT_PLAIN;
      g_ptr_array_add (self->texts, g_memdup2 (&text, sizeof text));
    }
  else if (field->element != NULL)
    for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
      collect_value (self, source, field->element, child);
  else if (field->schema != NULL)
    collect_object (self, source, field->schema, node);
}

static void
collect_object (SwTranslations *self,
                const SwText *source,
                const SwSchema *schema,
                const SwJsonNode *object)
{
  const SwRules *rules = sw_story_get_sources (self->story)->rules;
  const SwSchema *variant =
      sw_json_node_is (object, SW_JSON_OBJECT) ? sw_schema_resolve (schema, rules, object) : NULL;

  for (guint i = 0; variant != NULL && variant->fields != NULL && variant->fields[i] != NULL; i++)
    {
      const SwField *field = variant->fields[i];
      const SwJsonNode *node =
          sw_rules_has (rules, field->versions) ? sw_field_lookup (field, object) : NULL;

      if (node != NULL)
        collect_value (self, source, field, node);
    }
}

static void
collect_wishes (SwTranslations *self, const SwKind *kind)
{
  g_autoptr (GPtrArray) documents =
      sw_snapshot_list_kind (sw_story_get_sources (self->story)->snapshot, kind);

  for (guint i = 0; i < documents->len; i++)
    {
      const SwText source = { documents->pdata[i] };
      const SwJsonNode *root = sw_document_lookup (source.document, "");

      if (root != NULL && kind->schema->list != NULL)
        collect_value (self, &source, kind->schema->list, root);
      else
        collect_object (self, &source, kind->schema, root);
    }
}

/* Takes @key. */
static void
add_name (SwTranslations *self,
          GHashTable *seen,
          const SwRacePart *part,
          const SwField *field,
          char *key)
{
  g_autofree char *quoted = sw_json_quote (key);
  SwText text = { .field = field, .kind = SW_TEXT_OWN_KEY, .named = *part };
  SwJson *json;

  if (sw_language_lookup (sw_story_get_sources (self->story)->language, key) != NULL &&
      sw_language_lookup (((SwTranslation *) self->languages->pdata[0])->texts, key) == NULL)
    text.kind = SW_TEXT_MOD_KEY;
  json = g_hash_table_add (seen, key) ? sw_json_parse_text (quoted, NULL) : NULL;
  if (json == NULL)
    return;

  text.node = sw_json_get_root (json);
  g_ptr_array_add (self->name_keys, json);
  g_ptr_array_add (self->texts, g_memdup2 (&text, sizeof text));
}

/* Without these, players see the bare key of each race, class, form and skill that a server adds.
 */
static void
collect_names (SwTranslations *self, const SwStorySources *sources)
{
  static const SwField name = { .label = N_ ("Name") };
  static const SwField description = { .label = N_ ("Description") };
  static const SwField skill = { .label = N_ ("Skill") };
  g_autoptr (GArray) parts = sw_race_parts_list_all (sources->settings);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);
      g_autofree char *key = NULL;
      const SwCatalogEntry *entry;

      if (!sw_race_part_is_own (part, sources->catalog))
        continue;

      key = sw_race_part_dup_key (part);
      add_name (self, seen, part, &name, g_strdup (key));
      if (part->kind == SW_RACE_PART_RACE)
        add_name (self, seen, part, &description, g_strconcat (key, ".desc", NULL));
      if (part->kind != SW_RACE_PART_GROUP)
        continue;

      entry = sw_catalog_lookup (sources->catalog, SW_ID_SKILL,
                                 sw_form_type_get_skill (part->group->skill));
      if (entry != NULL && entry->is_own)
        add_name (self, seen, part, &skill, g_strconcat ("skill.dragonminez.", entry->id, NULL));
    }
}

SwTranslations *
sw_translations_new (const SwStory *story)
{
  const GPtrArray *files = sw_story_get_files (story);
  SwTranslations *self = g_new0 (SwTranslations, 1);

  self->story = sw_story_ref (story);
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->languages = g_ptr_array_new_with_free_func (translation_free);
  self->name_keys = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_json_free);
  load_languages (self, sw_story_get_sources (story)->snapshot);

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];

      if (file->role != SW_ROLE_STRAY)
        collect_object (self, &(SwText){ file->document, file }, file->schema,
                        sw_document_lookup (file->document, ""));
    }
  collect_wishes (self, SW_KIND (WISHES));
  collect_wishes (self, SW_KIND (PACK_WISHES));
  collect_names (self, sw_story_get_sources (story));

  for (guint i = 0; i < self->languages->len; i++)
    {
      SwTranslation *language = self->languages->pdata[i];

      for (guint j = 0; j < self->texts->len; j++)
        language->n_missing += sw_translations_is_missing (self->texts->pdata[j], language);
    }

  return self;
}

void
sw_translations_free (SwTranslations *self)
{
  g_ptr_array_unref (self->texts);
  g_ptr_array_unref (self->name_keys);
  g_ptr_array_unref (self->languages);
  sw_story_unref (self->story);
  g_free (self);
}

const char *
sw_translations_lookup (const SwTranslations *self,
                        const SwText *text,
                        const SwTranslation *language)
{
  if (language != self->languages->pdata[0])
    return text->kind != SW_TEXT_PLAIN ? sw_language_lookup (language->texts, text->node->text)
                                       : NULL;

  return text->kind == SW_TEXT_PLAIN
             ? text->node->text
             : sw_language_lookup (sw_story_get_sources (self->story)->language, text->node->text);
}

gboolean
sw_translations_is_missing (const SwText *text, const SwTranslation *language)
{
  return text->kind == SW_TEXT_OWN_KEY &&
         sw_text_is_blank (sw_language_lookup (language->texts, text->node->text));
}

gboolean
sw_translations_add_language (SwChange *change, const char *code, GError **error)
{
  g_autofree char *proper = g_strstrip (dup_code (code));
  g_autofree char *path = dup_path (change, proper);

  if (sw_translations_owns_file (sw_snapshot_get_layout (sw_change_get_base (change)), path) &&
      strchr (proper, '_') != NULL)
    return sw_change_create_file (change, path, "{}", error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("“%s” is not one of Minecraft’s language codes, which look like pt_br or es_mx."),
               code);

  return FALSE;
}

gboolean
sw_translations_set (SwChange *change,
                     const SwText *text,
                     const SwTranslation *language,
                     const char *value,
                     GError **error)
{
  g_autofree char *pointer = text->kind == SW_TEXT_PLAIN
                                 ? sw_json_node_dup_pointer (text->node)
                                 : sw_json_pointer_join ("", text->node->text);
  const char *path = text->kind == SW_TEXT_PLAIN ? text->document->path : language->path;

  if (value[0] != '\0' || text->kind == SW_TEXT_PLAIN)
    return sw_change_set_string (change, path, pointer, value, error);

  return sw_document_lookup (sw_change_get_document (change, path), pointer) == NULL ||
         sw_change_remove (change, path, pointer, error);
}

/* Appends the members with text, as strict JSON, which is all that a client is sure to read. */
static gboolean
export_file (const SwDocument *document, GPtrArray *names, GPtrArray *texts, GError **error)
{
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  const SwJsonNode *root =
      sw_document_require_object (document, _ ("No pack was written."), problems);
  g_autofree char *code = dup_code (document->name);
  g_autofree char *name = g_strconcat ("assets/sagawright/lang/", code, SUFFIX, NULL);
  g_autoptr (GHashTable) last = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) json = g_string_new ("{");

  if (root == NULL)
    {
      const SwProblem *problem = problems->pdata[0];

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s:%u:%u: %s", document->path,
                   MAX (problem->line, 1), MAX (problem->column, 1), problem->message);
      return FALSE;
    }

  if (g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                   _ ("“%s” is a second file for its language. Keep only one."), document->path);
      return FALSE;
    }

  for (const SwJsonNode *member = root->first; member != NULL; member = member->next)
    g_hash_table_insert (last, (gpointer) member->key, (gpointer) member);

  for (const SwJsonNode *member = root->first; member != NULL; member = member->next)
    if (!sw_text_is_blank (member->text) && g_hash_table_lookup (last, member->key) == member)
      {
        g_autofree char *key = sw_json_quote (member->key);
        g_autofree char *text = sw_json_quote (member->text);

        g_string_append_printf (json, "%s\n  %s: %s", json->len > 1 ? "," : "", key, text);
      }

  g_ptr_array_add (names, g_steal_pointer (&name));
  g_ptr_array_add (texts, g_strconcat (json->str, "\n}\n", NULL));

  return TRUE;
}

GBytes *
sw_translations_export (const SwSnapshot *snapshot, GError **error)
{
  g_autoptr (GPtrArray) documents = list_files (snapshot);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (8, g_free, TRUE);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (8, g_free, TRUE);
  g_autofree char *caption =
      g_strdup_printf (_ ("Quest texts for %s"), sw_snapshot_get_layout (snapshot)->name);
  g_autofree char *description = sw_json_quote (caption);

  if (documents->len == 0)
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
          _ ("There are no language files yet. Plain text needs no resource pack."));
      return NULL;
    }

  g_ptr_array_add (names, g_strdup ("pack.mcmeta"));
  g_ptr_array_add (texts,
                   g_strdup_printf ("{\"pack\": {\"pack_format\": %d, \"description\": %s}}\n",
                                    PACK_FORMAT, description));
  for (guint i = 0; i < documents->len; i++)
    if (!export_file (documents->pdata[i], names, texts, error))
      return NULL;

  return sw_zip_create ((const char *const *) names->pdata, (const char *const *) texts->pdata,
                        error);
}
