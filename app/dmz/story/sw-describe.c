/* Names: of quests, sagas, files and ids. */

#include "config.h"

#include "dmz/story/sw-describe.h"

#include "dmz/story/sw-describe-world.h"
#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>
#include <string.h>

/* "01b_defeat_raditz.json" becomes "Defeat Raditz". */
static char *
dup_name_of_file (const SwDocument *document)
{
  g_autofree char *stem = g_utf8_make_valid (document->name, -1);
  char *dot = *stem != '\0' ? strchr (stem + 1, '.') : NULL;
  const char *gap = g_ascii_isdigit (*stem) ? strpbrk (stem, "_- ") : NULL;

  if (dot != NULL)
    *dot = '\0';

  return sw_text_from_id (gap != NULL && (dot == NULL || gap + 1 < dot) ? gap + 1 : stem);
}

static char *
dup_title (const SwStory *story, const char *title, const SwDocument *document)
{
  const char *text =
      title != NULL ? sw_language_translate (sw_story_get_sources (story)->language, title) : NULL;

  if (text != NULL)
    return sw_text_strip_styles (text);

  return sw_text_is_blank (title) || sw_language_is_key (title) ? dup_name_of_file (document)
                                                                : sw_text_strip_styles (title);
}

char *
sw_describe_quest (const SwStory *story, const SwQuest *quest)
{
  return dup_title (story, quest->title, quest->document);
}

char *
sw_describe_quest_key (const SwStory *story, const char *key)
{
  const SwQuest *quest = sw_story_find_quest (story, key);

  return quest != NULL ? sw_describe_quest (story, quest) : g_strdup (key);
}

char *
sw_describe_saga (const SwStory *story, const SwSaga *saga)
{
  return dup_title (story, saga->name, saga->document);
}

char *
sw_describe_document (const SwStory *story, const SwDocument *document, gboolean is_saga)
{
  const SwJsonNode *title =
      sw_json_node_get_member (sw_document_lookup (document, ""), is_saga ? "name" : "title");

  return dup_title (story, sw_json_node_to_string (title), document);
}

char *
sw_describe_file (const SwStory *story, const SwStoryFile *file)
{
  if (file->master != NULL)
    return sw_describe_id (story, SW_ID_NPC, file->master);

  return sw_describe_document (story, file->document, file->schema == &sw_saga_schema);
}

char *
sw_describe_id (const SwStory *story, SwIdKind kind, const char *id)
{
  const SwSaga *saga = kind == SW_ID_SAGA ? sw_story_find_saga (story, id) : NULL;

  if (sw_text_is_blank (id) || g_str_equal (id, "minecraft:"))
    return g_strdup ("…");
  if (kind == SW_ID_QUEST)
    return sw_describe_quest_key (story, id);
  if (saga != NULL)
    return sw_describe_saga (story, saga);

  return sw_catalog_dup_name (sw_story_get_sources (story)->catalog, kind, id);
}

/* For an object with no sentence of its own: its kind, and the first thing that it says. */
static char *
describe_plainly (const SwStory *story, const SwSchema *schema, const SwJsonNode *node)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const SwSchema *variant = sw_schema_resolve (schema, sources->rules, node);
  const char *tag = schema->tag != NULL
                        ? sw_json_node_to_string (sw_json_node_get_member (node, schema->tag))
                        : NULL;
  const SwField *field = variant != NULL && variant->fields != NULL ? variant->fields[0] : NULL;
  const char *text = field != NULL ? sw_json_node_to_string (sw_field_lookup (field, node)) : NULL;
  g_autofree char *value = NULL;
  const char *label;

  if (variant == NULL)
    return tag != NULL ? g_strdup_printf (_ ("Unknown type “%s”"), tag)
                       : g_strdup (_ ("Broken entry"));

  label = variant->label != NULL ? _ (variant->label) : _ ("Entry");
  if (field == NULL || sw_text_is_blank (text))
    return g_strdup (label);

  if (field->flags & SW_FIELD_TRANSLATED)
    {
      const char *translated = sw_language_translate (sources->language, text);

      return sw_text_strip_styles (translated != NULL ? translated : text);
    }

  value =
      field->type == SW_FIELD_ID ? sw_describe_id (story, field->id_kind, text) : g_strdup (text);

  return g_strdup_printf (C_ ("kind: value", "%s: %s"), label, value);
}

char *
sw_describe_node (const SwStory *story, const SwSchema *schema, const SwJsonNode *node)
{
  g_autoptr (GPtrArray) ignored = sw_problem_list_new ();
  g_autoptr (SwArena) arena = sw_arena_new (1024);
  /* Without a catalogue an entry reads the same whether or not its item exists. */
  SwReader reader = { .report.problems = ignored,
                      .rules = sw_story_get_sources (story)->rules,
                      .arena = arena };
  const SwCondition *block = NULL;
  SwCondition condition;
  SwObjective objective;
  SwReward reward;
  SwRewardItem item = { 0 };
  SwPotionEffect effect = { 0 };
  const SwOutcomes none = { "", "", "" };
  char *sentence;

  if (schema == &sw_condition_group_schema &&
      sw_read_block (&reader, node, "", &block) == SW_FATE_KEPT)
    return sw_describe_condition (story, block);
  if (node == NULL)
    return g_strdup (_ (schema->label));

  if (schema == &sw_condition_schema &&
      sw_read_condition (&reader, node, "", &condition) == SW_FATE_KEPT)
    return sw_describe_condition (story, &condition);
  if (schema == &sw_objective_schema &&
      sw_read_objective (&reader, node, &objective) == SW_FATE_KEPT)
    return sw_describe_objective (story, &objective);
  if (schema == &sw_reward_schema && sw_read_reward (&reader, node, &reward) == SW_FATE_KEPT)
    return sw_describe_reward (story, &reward);
  if (schema == &sw_item_schema && sw_read_item (&reader, node, &item) == SW_FATE_KEPT &&
      item.id != NULL)
    return sw_describe_item (story, &item);
  if (schema == &sw_potion_effect_schema &&
      sw_reader_read (&reader, NULL, schema, node, &none, &effect) == 0)
    return sw_describe_effect (story, &effect);
  if (schema == &sw_checkpoint_schema &&
      sw_reader_read (&reader, NULL, schema, node, &none, &objective) == 0)
    return sw_describe_position (&objective.position);

  sentence = sw_describe_world_entry (story, schema, node, &reader);

  return sentence != NULL ? sentence : describe_plainly (story, schema, node);
}
