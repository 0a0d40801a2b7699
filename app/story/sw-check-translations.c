/* Translation keys that no language file explains. */

#include "config.h"

#include "story/sw-check-private.h"
#include "story/sw-defaults.h"

#include <glib/gi18n.h>
#include <string.h>

/* Every version of the mod has this text, so it tells whether the mod's own are at hand. */
#define WITNESS_KEY "dmz.saga.saiyan_saga"

typedef struct
{
  const SwLanguage *language;
  gboolean can_judge; /* whether the file that should have the text is among those read */
  SwReport report;
  guint n_unjudged;
} Walk;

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

  if (!sw_language_is_key (text) || sw_language_lookup (self->language, text) != NULL)
    return;

  if (self->can_judge)
    sw_report_add (
        &self->report, SW_CODE_MISSING_TRANSLATION, node,
        _ ("No language file has a text for “%s”, so players see the key or a stand-in."), text);
  else
    self->n_unjudged++;
}

void
sw_check_translations (const SwStory *story, GPtrArray *problems)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const SwLayout *layout = sw_snapshot_get_layout (sources->snapshot);
  const GPtrArray *files = sw_story_get_files (story);
  gboolean has_mod_texts = sw_language_lookup (sources->language, WITNESS_KEY) != NULL;
  gboolean has_own_texts = !sw_language_is_empty (sources->language);
  Walk walk = { .language = sources->language };

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = g_ptr_array_index (files, i);
      const SwDocument *document = file->document;
      const SwField root = { .schema = file->schema };

      if (file->role == SW_ROLE_STRAY || document->json == NULL)
        continue;

      walk.can_judge =
          has_mod_texts ||
          (has_own_texts &&
           sw_defaults_check (sources->rules, document->path + strlen (layout->story)) ==
               SW_DEFAULT_NO);
      walk.report = (SwReport){ problems, document->path, document->json, file->subject };
      check_value (&walk, sources->rules, &root, sw_json_get_root (document->json));
    }

  if (walk.n_unjudged > 0)
    sw_report_add (
        &(const SwReport){ .problems = problems }, SW_CODE_NO_LANGUAGE_FILE, NULL,
        ngettext (
            "%u text is a translation key, and no language file here explains it. Titles come from "
            "file names instead. Put the mod’s JAR in mods/ to see what players see.",
            "%u texts are translation keys, and no language file here explains them. Titles come "
            "from file names instead. Put the mod’s JAR in mods/ to see what players see.",
            walk.n_unjudged),
        walk.n_unjudged);
}
