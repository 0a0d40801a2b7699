/* Why the game never reads a file that lies among the story's. */

#include "config.h"

#include "dmz/story/sw-story-private.h"

#include <glib/gi18n.h>
#include <string.h>

static void
report_name (const SwStory *self, const SwDocument *document, const SwReport *report)
{
  SwProblem *problem = sw_report_add (report, SW_CODE_FILE_NOT_LOADED, NULL, "%s",
                                      _ ("The game reads only files whose name ends in “.json”, in "
                                         "lower case. It skips this one without a word."));

  if (!sw_snapshot_offer_json_name (self->sources.snapshot, document, problem))
    problem->severity = SW_SEVERITY_NOTE;
}

static gboolean
is_below_a_saga (const SwStory *self, const char *folder)
{
  for (guint i = 0; i < self->sagas->len; i++)
    {
      const SwSaga *saga = g_ptr_array_index (self->sagas, i);

      if (saga->folder != NULL && g_str_has_prefix (folder, saga->folder))
        return TRUE;
    }

  return FALSE;
}

void
sw_story_report_stray (const SwStory *self,
                       const SwDocument *document,
                       GHashTable *explained,
                       GPtrArray *problems)
{
  const SwReport report = { .problems = problems, .file = document->path };
  gsize n_outside = strlen (sw_snapshot_get_layout (self->sources.snapshot)->story);
  g_autofree char *folder = g_strndup (document->path, document->name - document->path);
  const char *shown = folder + n_outside;

  if (*document->name == '\0')
    sw_report_add (&report, SW_CODE_UNREADABLE_FILE, NULL,
                   _ ("The folder %s cannot be read, so its files are missing here."), shown);
  else if (g_str_has_prefix (shown, "dialogues/") && !self->sources.rules->dialogues)
    sw_report_add (&report, SW_CODE_WRONG_VERSION, NULL, "%s",
                   _ ("Dialogues need 2.2; this server is 2.1. The game never reads this file."))
        ->severity = SW_SEVERITY_WARNING;
  else if (!g_str_has_suffix (document->name, ".json"))
    report_name (self, document, &report);
  else if (!g_hash_table_add (explained, g_strdup (folder)))
    return;
  else if (g_str_has_prefix (shown, "dialogues/") || is_below_a_saga (self, folder))
    sw_report_add (&report, SW_CODE_FILE_NOT_LOADED, NULL,
                   _ ("The game does not look in subfolders here, so it skips the files in %s "
                      "without a word."),
                   shown);
  else
    sw_report_add (&report, SW_CODE_FILE_NOT_LOADED, NULL,
                   _ ("No saga that loads has %s as its quest folder, so the game skips the files "
                      "there without a word."),
                   shown);
}
