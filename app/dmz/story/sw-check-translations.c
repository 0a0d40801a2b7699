/* Translation keys that no language file explains. */

#include "config.h"

#include "dmz/story/sw-check-private.h"
#include "dmz/story/sw-defaults.h"

#include <glib/gi18n.h>
#include <string.h>

/* Every version of the mod has this text, so it tells whether the mod's own are at hand. */
#define WITNESS_KEY "dmz.saga.saiyan_saga"

typedef struct
{
  const SwStorySources *sources;
  SwReport report;
  guint n_unjudged;
} Walk;

/* Whether the language file that should have this file's texts is among those read. */
static gboolean
can_judge (const Walk *self)
{
  const SwStorySources *sources = self->sources;
  const char *name = self->report.file + strlen (sw_snapshot_get_layout (sources->snapshot)->story);

  return sw_language_lookup (sources->language, WITNESS_KEY) != NULL ||
         (!sw_language_is_empty (sources->language) &&
          sw_defaults_check (sources->rules, name) == SW_DEFAULT_NO);
}

static void
check_value (Walk *self, const SwRules *rules, const SwField *field, const SwJsonNode *node)
{
  const SwSchema *schema =
      field->schema != NULL && node != NULL ? sw_schema_resolve (field->schema, rules, node) : NULL;
  const char *text = field->flags & SW_FIELD_TRANSLATED ? sw_json_node_to_string (node) : NULL;

  for (guint i = 0; schema != NULL && schema->fields[i] != NULL; i++)
    if ((schema->fields[i]->flags & SW_FIELD_TRANSLATED) || schema->fields[i]->element != NULL)
      check_value (self, rules, schema->fields[i], sw_field_lookup (schema->fields[i], node));

  for (const SwJsonNode *child = field->element != NULL ? sw_json_node_get_child (node, 0) : NULL;
       child != NULL; child = child->next)
    check_value (self, rules, field->element, child);

  if (!sw_language_is_key (text) || sw_language_lookup (self->sources->language, text) != NULL)
    return;

  if (can_judge (self))
    sw_report_add (
        &self->report, SW_CODE_MISSING_TRANSLATION, node,
        _ ("No language file has a text for “%s”, so players see the key or a stand-in."), text);
  else
    self->n_unjudged++;
}

guint
sw_check_file_translations (const SwStory *story, const SwStoryFile *file, GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const SwDocument *document = file->document;
  const SwField root = { .schema = file->schema };
  Walk walk = { sources, { problems, document->path, document->json, file->subject } };

  if (file->role != SW_ROLE_STRAY && document->json != NULL)
    check_value (&walk, sources->rules, &root, sw_json_get_root (document->json));

  return walk.n_unjudged;
}

void
sw_check_report_unjudged (guint n_texts, GPtrArray *problems)
{
  if (n_texts > 0)
    sw_report_add (
        &(const SwReport){ .problems = problems }, SW_CODE_NO_LANGUAGE_FILE, NULL,
        ngettext (
            "%u text is a translation key, and no language file here explains it. Titles come from "
            "file names instead. Put the mod’s JAR in mods/ to see what players see.",
            "%u texts are translation keys, and no language file here explains them. Titles come "
            "from file names instead. Put the mod’s JAR in mods/ to see what players see.",
            n_texts),
        n_texts);
}
