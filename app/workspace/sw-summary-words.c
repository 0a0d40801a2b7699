/* The rows of a summary: each difference in an owner's words. */

#include "config.h"

#include "workspace/sw-summary-private.h"

#include "core/sw-text.h"
#include "dmz/config/sw-secrets.h"
#include "dmz/races/sw-form-price.h"
#include "dmz/story/sw-describe-value.h"
#include "tycoon/pages/sw-page-file.h"
#include "tycoon/pages/sw-tycoon-values.h"

#include <glib/gi18n.h>

#define MAX_VALUE_LENGTH 200

/* A new thing with more values than this is one row, which names so many of them. */
#define MAX_TELLING_VALUES 7

/* Typewriter's entries lie at /entries/N. */
#define ENTRY_DEPTH 2

/* The file may be long gone, so its place has to tell what it was. */
static const SwSchema *
find_schema (const SwContent *content, const char *path)
{
  const SwSchema *schema = sw_snapshot_find_kind (content->snapshot, path)->schema;

  return schema != &sw_no_schema ? schema : NULL;
}

/* Takes @text. */
static char *
shorten (char *text)
{
  g_autofree char *whole = text;
  g_autofree char *valid = g_utf8_make_valid (whole, -1);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (valid, -1) <= MAX_VALUE_LENGTH)
    return g_steal_pointer (&valid);

  start = g_utf8_substring (valid, 0, MAX_VALUE_LENGTH);

  return g_strconcat (start, "…", NULL);
}

static char *
describe_value (const SwContent *content, const SwWording *wording, const SwJsonNode *node)
{
  const SwField *field = node != NULL ? sw_wording_find_field (wording, node) : NULL;
  const char *material = field != NULL && field->shape == SW_SHAPE_ITEM
                             ? sw_json_node_to_string (sw_tycoon_item_find_material (node))
                             : NULL;
  const char *text;

  if (node == NULL)
    return NULL;
  if (node->n_children == 0 &&
      (node->kind == SW_JSON_ARRAY || (node->kind == SW_JSON_OBJECT && node->key != NULL)))
    return g_strdup (_ ("None"));
  if (material != NULL)
    return sw_content_describe_id (content, SW_ID_MATERIAL, material);
  if (node->kind == SW_JSON_STRING && field != NULL && field->id_kind == SW_ID_ENTRY &&
      !sw_text_is_blank (node->text))
    return sw_content_describe_id (content, SW_ID_ENTRY, node->text);

  text = node->kind == SW_JSON_STRING ? sw_language_lookup (content->language, node->text) : NULL;

  return shorten (text != NULL ? g_strdup (text) : sw_wording_value (wording, node));
}

/* Returns: (nullable): the entry of a Typewriter page that holds @node, or is it. */
static const SwJsonNode *
find_entry (const SwJsonNode *node)
{
  for (; node->parent != NULL && node->parent->parent != NULL; node = node->parent)
    if (node->parent->parent->parent == NULL && g_strcmp0 (node->parent->key, "entries") == 0)
      return sw_json_node_get_member (node, "id") != NULL ? node : NULL;

  return NULL;
}

static const SwJsonNode *
get_node (const SwJsonPair *pair)
{
  return pair->after != NULL ? pair->after : pair->before;
}

/* Returns: (nullable): what comes or goes whole. */
static const SwJsonNode *
get_lone (const SwJsonPair *pair)
{
  return pair->before == NULL || pair->after == NULL ? get_node (pair) : NULL;
}

/* A key that a file lacks has its default, so that is what the value changes from, or to. */
static SwValueChange
describe_sides (const SwContent *content,
                const SwWording *wording,
                const SwJsonPair *pair,
                gboolean has_defaults)
{
  SwValueChange change = { .before = describe_value (content, wording, pair->before),
                           .after = describe_value (content, wording, pair->after) };
  g_autofree char *usual = has_defaults && get_lone (pair) != NULL
                               ? sw_wording_default (wording, get_lone (pair))
                               : NULL;

  if (usual != NULL && g_strcmp0 (usual, pair->after != NULL ? change.after : change.before) != 0)
    *(pair->after != NULL ? &change.before : &change.after) = g_steal_pointer (&usual);

  return change;
}

/* Typewriter's entries */

static const SwBlueprint *
find_blueprint (const SwContent *content, const SwJsonNode *entry)
{
  const char *type = sw_tycoon_node_get_type (entry);

  return type != NULL ? sw_blueprints_find (sw_tycoon_get_blueprints (content->zoo), type) : NULL;
}

static const char *
get_group_label (const SwContent *content, const SwJsonNode *entry)
{
  const SwBlueprint *blueprint = find_blueprint (content, entry);
  const SwTycoonEntry *known =
      sw_tycoon_find_entry (content->zoo, sw_tycoon_node_get_text (entry, "id"));

  return sw_tycoon_group_get_label (
      known != NULL ? sw_tycoon_get_group (content->zoo, known)
                    : sw_tycoon_kind_get_group (blueprint ? blueprint->kind : SW_TYCOON_OTHER));
}

/* Entries that come or go share a row for each group of the zoo's list. */
static void
add_entry (SwSummary *self, const SwContent *content, const SwJsonPair *pair)
{
  const char *group = get_group_label (content, get_node (pair));
  g_autofree char *title = shorten (sw_title_of_entry (content, get_node (pair)));
  SwValueChange change = { .is_element = TRUE };

  for (guint i = 0; i < self->values->len; i++)
    {
      SwValueChange *row = &g_array_index (self->values, SwValueChange, i);
      char **names = pair->after != NULL ? &row->after : &row->before;

      if (row->is_element && *names != NULL && g_str_equal (row->place, group))
        {
          g_autofree char *earlier = *names;

          *names = g_strjoin (", ", earlier, title, NULL);
          return;
        }
    }

  change.place = g_strdup (group);
  *(pair->after != NULL ? &change.after : &change.before) = g_steal_pointer (&title);
  g_array_append_val (self->values, change);
  self->n_values++;
}

static SwValueChange
describe_entry_change (const SwContent *content,
                       const SwJsonNode *entry,
                       const SwJsonPair *pair,
                       gboolean has_defaults)
{
  const SwBlueprint *blueprint = find_blueprint (content, entry);
  const SwWording wording = { content->story, blueprint ? blueprint->schema : NULL, ENTRY_DEPTH };
  g_autofree char *title = sw_title_of_entry (content, entry);
  g_autofree char *place = sw_wording_place (&wording, get_node (pair));
  SwValueChange change = describe_sides (content, &wording, pair, has_defaults);

  change.place = g_strjoin (" › ", title, place, NULL);

  return change;
}

/* Races and forms */

/* Returns: (nullable): the forms that the price @node is for, if it is one. */
static char *
dup_price_place (const SwContent *content, const char *path, const SwJsonNode *node)
{
  g_autoptr (GArray) parts = sw_race_parts_list (
      content->settings, sw_settings_find_race_of_file (content->settings, path));
  g_autofree char *list = sw_json_node_dup_pointer (node->parent);
  g_autoptr (GString) names = g_string_new (NULL);
  int level = 1;

  for (const SwJsonNode *earlier = node->parent->first; earlier != node; earlier = earlier->next)
    level++;

  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);
      g_auto (SwPrices) prices = { 0 };
      g_autofree char *name = NULL;

      if (part->form == NULL || part->form->skill_level != level)
        continue;

      sw_prices_init (&prices, content->snapshot, part);
      name = sw_race_part_dup_name (part, content->catalog, content->language);
      if (g_str_equal (prices.pointer, list))
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    }

  /* Translators: %s is the names of one or more forms. */
  return names->len > 0 ? g_strdup_printf (_ ("Price of %s (skill level %d)"), names->str, level)
                        : NULL;
}

/* Returns: (nullable): the race, class, group or form whose name the translation @key holds. */
static char *
dup_name_place (const SwContent *content, const char *key)
{
  g_autoptr (GArray) parts = sw_race_parts_list_all (content->settings);

  for (guint i = 0; i < parts->len; i++)
    {
      g_autofree char *own = sw_race_part_dup_key (&g_array_index (parts, SwRacePart, i));

      if (g_str_equal (own, key))
        return g_strdup_printf (_ ("Name of “%s”"), g_array_index (parts, SwRacePart, i).id);
    }

  return NULL;
}

/* Returns: (nullable): the form that holds @node, or is it. */
static const SwJsonNode *
find_form (const SwContent *content, const char *path, const SwJsonNode *node)
{
  for (; node->parent != NULL && node->parent->parent != NULL; node = node->parent)
    if (node->parent->parent->parent == NULL && g_strcmp0 (node->parent->key, "forms") == 0)
      return node->key != NULL && sw_content_has_forms_in (content, path) ? node : NULL;

  return NULL;
}

static char *
dup_place (const SwContent *content, const char *path, const SwJsonNode *node)
{
  const SwKind *kind = sw_snapshot_find_kind (content->snapshot, path);
  const SwWording wording = { content->story, find_schema (content, path) };
  const SwJsonNode *form = find_form (content, path, node);
  char *place = NULL;

  if (form != NULL && form != node)
    {
      g_autofree char *name = sw_title_of_form (content, path, form->key);
      g_autofree char *rest = sw_wording_place_within (&wording, form, node);

      return g_strjoin (" › ", name, rest, NULL);
    }

  if ((kind == SW_KIND (RACE) || kind == SW_KIND (SKILLS)) && node->kind == SW_JSON_NUMBER &&
      sw_json_node_is (node->parent, SW_JSON_ARRAY))
    place = dup_price_place (content, path, node);
  else if (kind == SW_KIND (LANGUAGE) && node->key != NULL &&
           (g_str_has_prefix (node->key, "race.") || g_str_has_prefix (node->key, "class.")))
    place = dup_name_place (content, node->key);

  return place != NULL ? place : sw_wording_place (&wording, node);
}

/* Things: the blocks that a map holds by name, such as forms, classes and skills */

static gboolean
is_thing (const SwWording *wording, const SwJsonNode *node)
{
  const SwField *map = node->parent != NULL ? sw_wording_find_field (wording, node->parent) : NULL;

  return node->kind == SW_JSON_OBJECT && node->key != NULL && map != NULL &&
         map->type == SW_FIELD_MAP && sw_wording_find_field (wording, node) != NULL;
}

/* What is set apart from its default, in the order of the form that edits it. */
static void
list_telling_values (GPtrArray *found,
                     const SwContent *content,
                     const SwWording *wording,
                     const SwJsonNode *block)
{
  const SwSchema *schema = sw_wording_find_field (wording, block)->schema;

  for (guint i = 0; schema != NULL && schema->fields != NULL && schema->fields[i] != NULL; i++)
    {
      const SwField *field = schema->fields[i];
      const SwJsonNode *node = sw_field_lookup (field, block);
      g_autofree char *value = NULL;
      g_autofree char *usual = NULL;

      if (node == NULL || sw_wording_find_field (wording, node) != field || field->label == NULL ||
          found->len == MAX_TELLING_VALUES || (field->flags & (SW_FIELD_RARE | SW_FIELD_HIDDEN)))
        continue;
      if (node->kind == SW_JSON_OBJECT)
        list_telling_values (found, content, wording, node);
      if (sw_text_is_blank (node->text) || sw_text_equal_nocase (node->text, block->key))
        continue;

      value = describe_value (content, wording, node);
      usual = sw_wording_default (wording, node);
      if (g_strcmp0 (value, usual) != 0)
        g_ptr_array_add (found,
                         g_strdup_printf (C_ ("kind: value", "%s: %s"), _ (field->label), value));
    }
}

static SwValueChange
describe_thing (const SwContent *content, const char *path, const SwJsonPair *pair)
{
  const SwWording wording = { content->story, find_schema (content, path) };
  const SwJsonNode *node = get_node (pair);
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  SwValueChange change = { sw_wording_place (&wording, node->parent), .is_element = TRUE };

  *(pair->after != NULL ? &change.after : &change.before) =
      shorten (find_form (content, path, node) == node ? sw_title_of_form (content, path, node->key)
                                                       : g_strdup (node->key));
  if (pair->after != NULL)
    list_telling_values (values, content, &wording, node);
  if (values->len > 0)
    change.detail = g_strjoinv (" · ", (GStrv) values->pdata);

  return change;
}

static guint
count_values (const SwJsonNode *node)
{
  guint count = node->first == NULL;

  for (const SwJsonNode *part = node->first; part != NULL; part = part->next)
    count += count_values (part);

  return count;
}

/* Rows */

/* A text and its translation key read alike, as do two ids of one name. */
static void
tell_apart (SwValueChange *change, const SwJsonPair *pair)
{
  const char *before = sw_json_node_to_string (pair->before);
  const char *after = sw_json_node_to_string (pair->after);

  if (before == NULL || after == NULL || g_strcmp0 (change->before, change->after) != 0)
    return;

  g_free (change->before);
  g_free (change->after);
  change->before = shorten (g_strdup (before));
  change->after = shorten (g_strdup (after));
}

static void
mask (char **text)
{
  if (*text == NULL)
    return;

  g_free (*text);
  *text = g_strdup (SW_SECRET_MASK);
}

static void
mask_secrets (SwValueChange *change, const char *path, const SwJsonPair *pair)
{
  if (sw_secrets_in_node (path, pair->before))
    mask (&change->before);
  if (sw_secrets_in_node (path, pair->after))
    mask (&change->after);
  if (sw_secrets_in_node (path, pair->after != NULL ? pair->after : pair->before))
    g_clear_pointer (&change->detail, g_free);
  if (sw_secrets_cover_key (path, pair->after != NULL ? pair->after : pair->before))
    mask (&change->place);
}

typedef struct
{
  SwSummary *summary;
  const SwContent *content;
  const char *path;
  SwWording wording;
} Telling;

static SwValueChange
describe_change (const Telling *self, const SwJsonPair *pair, gboolean has_defaults)
{
  const SwJsonNode *entry = self->wording.schema == NULL ? find_entry (get_node (pair)) : NULL;
  const SwJsonNode *lone = get_lone (pair);
  SwValueChange change;

  if (lone != NULL && lone->first != NULL && is_thing (&self->wording, lone))
    return describe_thing (self->content, self->path, pair);

  if (entry != NULL)
    change = describe_entry_change (self->content, entry, pair, has_defaults);
  else
    {
      change = describe_sides (self->content, &self->wording, pair, has_defaults);
      change.place = dup_place (self->content, self->path, get_node (pair));
    }
  change.is_element = lone != NULL && lone->key == NULL && lone->parent != NULL;

  return change;
}

/* A block or a list that comes or goes whole is told part by part. An element is a sentence,
 * Typewriter's item its material, and a large thing its name. */
static gboolean
is_told_in_parts (const Telling *self, const SwJsonNode *lone)
{
  return lone->first != NULL && (lone->key != NULL || lone->parent == NULL) &&
         !sw_tycoon_item_has_components (lone) &&
         !(is_thing (&self->wording, lone) && count_values (lone) > MAX_TELLING_VALUES);
}

/* @has_defaults: FALSE within a thing that comes or goes, which had no values to change */
static void
tell (const Telling *self, SwJsonPair pair, gboolean has_defaults)
{
  const SwJsonNode *lone = get_lone (&pair);
  SwValueChange change;

  if (lone != NULL && is_told_in_parts (self, lone))
    {
      for (const SwJsonNode *part = lone->first; part != NULL; part = part->next)
        tell (self, (SwJsonPair){ pair.before ? part : NULL, pair.after ? part : NULL },
              has_defaults && lone->parent != NULL && !is_thing (&self->wording, lone));
    }
  else if (lone != NULL && self->wording.schema == NULL && find_entry (lone) == lone &&
           self->summary->n_values < SW_SUMMARY_MAX_VALUES &&
           self->summary->n_entries++ < SW_SUMMARY_MAX_VALUES)
    add_entry (self->summary, self->content, &pair);
  else if (self->summary->n_values++ < SW_SUMMARY_MAX_VALUES)
    {
      change = describe_change (self, &pair, has_defaults);
      tell_apart (&change, &pair);
      mask_secrets (&change, self->path, &pair);
      g_array_append_val (self->summary->values, change);
    }
}

void
sw_summary_add_values (SwSummary *self, const SwContent *content, const char *path, SwJsonPair pair)
{
  const SwKind *kind = sw_snapshot_find_kind (content->snapshot, path);
  const SwJsonNode *entries = sw_json_node_get_member (pair.after, "entries");
  const Telling telling = { self, content, path, { content->story, find_schema (content, path) } };

  /* Besides its entries a new page has only its name and type. */
  if (kind->home == SW_HOME_TYPEWRITER && pair.before == NULL && entries != NULL &&
      pair.after->parent == NULL)
    pair.after = entries;

  tell (&telling, pair, TRUE);
}
