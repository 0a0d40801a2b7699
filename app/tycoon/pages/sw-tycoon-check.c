/* The checks of any Typewriter entry, Tycoon's or not. */

#include "config.h"

#include "tycoon/pages/sw-tycoon-check.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-enclosure.h"
#include "tycoon/pages/sw-page-file.h"
#include "tycoon/pages/sw-staging.h"

#include <glib/gi18n.h>
#include <string.h>

SwReport
sw_tycoon_get_report (GPtrArray *problems, const SwTycoonEntry *entry)
{
  return (SwReport){ problems, entry->page->document->path, entry->page->document->json,
                     entry->id };
}

SwProblem *
sw_tycoon_report (GPtrArray *problems,
                  const SwTycoonEntry *entry,
                  const char *name,
                  SwCode code,
                  const char *format,
                  ...)
{
  const SwReport report = sw_tycoon_get_report (problems, entry);
  const SwJsonNode *node = name != NULL ? sw_tycoon_entry_find (entry, name) : NULL;
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  return sw_report_add (&report, code, node != NULL ? node : entry->node, "%s", message);
}

static void
suggest_entry (const SwTycoon *zoo, const SwReference *use, SwProblem *problem)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);
  SwGuess guess = { .word = use->id };

  /* An entry's name in place of its id is the usual slip. */
  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);
      SwGuess closer = guess;

      sw_guess_offer (&closer, entry->id);
      if (sw_text_equal_nocase (entry->name, use->id))
        closer = (SwGuess){ use->id, entry->id, 1 };
      if (closer.best != guess.best && sw_tycoon_entry_fits (entry, use->tags))
        guess = closer;
    }

  if (use->id == use->node->text)
    sw_problem_suggest_guess (problem, &guess);
}

static void
check_reference (const SwTycoon *zoo,
                 const SwTycoonEntry *entry,
                 const SwReference *use,
                 GPtrArray *problems)
{
  const SwReport report = sw_tycoon_get_report (problems, entry);
  const SwTycoonEntry *target = sw_tycoon_find_entry (zoo, use->id);
  gboolean is_model = g_strcmp0 (use->tags, "entity_definition") == 0;
  SwProblem *problem;

  if (target != NULL &&
      (target->blueprint == NULL ? is_model || sw_tycoon_entry_fits (target, use->tags)
                                 : sw_tycoon_entry_fits (target, use->tags)))
    return;

  problem = sw_report_add (
      &report, SW_CODE_DANGLING_REFERENCE, use->node,
      target == NULL
          ? _ ("There is no entry “%s”. Typewriter takes this for nothing, without a word.")
          : _ ("“%s” is another kind of entry than is needed here. Typewriter takes this for "
               "nothing, without a word."),
      use->id);
  problem->severity =
      SW_TYCOON_KIND_IS_TYCOON (entry->kind) && !is_model ? SW_SEVERITY_ERROR : SW_SEVERITY_WARNING;
  suggest_entry (zoo, use, problem);
}

static void
check_page_reference (const SwTycoon *zoo,
                      const SwTycoonEntry *entry,
                      const SwReference *use,
                      GPtrArray *problems)
{
  const SwReport report = sw_tycoon_get_report (problems, entry);
  const GPtrArray *pages = sw_tycoon_get_pages (zoo);

  for (guint i = 0; i < pages->len; i++)
    if (g_str_equal (((const SwPageFile *) g_ptr_array_index (pages, i))->id, use->id))
      return;

  sw_report_add (&report, SW_CODE_DANGLING_REFERENCE, use->node, _ ("There is no page “%s”."),
                 use->id)
      ->severity = SW_SEVERITY_WARNING;
}

/* Returns: (nullable): @entry as it was when the server was opened, if it has changed since. */
static const SwJsonNode *
find_original (const SwTycoon *zoo, const SwTycoonEntry *entry)
{
  const SwDocument *page = sw_snapshot_lookup (
      sw_snapshot_get_origin (sw_tycoon_get_snapshot (zoo)), entry->page->document->path);

  return page != entry->page->document ? sw_page_file_find (page, entry->id) : NULL;
}

static void
check_artifact (const SwTycoon *zoo,
                const SwTycoonEntry *entry,
                GHashTable *holders,
                GPtrArray *problems)
{
  const char *id = sw_tycoon_entry_get_text (entry, "artifactId");
  const char *original = sw_tycoon_node_get_text (find_original (zoo, entry), "artifactId");
  const SwTycoonEntry *holder = g_hash_table_lookup (holders, id);
  g_autofree char *pointer = sw_json_node_dup_pointer (entry->node);
  g_autofree char *place = sw_json_pointer_join (pointer, "artifactId");
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *value = sw_json_quote (sw_text_is_blank (original) ? uuid : original);

  if (!sw_text_is_blank (original) && g_strcmp0 (original, id) != 0)
    sw_problem_set_fix (
        sw_tycoon_report (
            problems, entry, "artifactId", SW_CODE_ARTIFACT_DETACHED, "%s",
            _ ("The artifact id has changed, so the plugin would start again with no saved data.")),
        SW_FIX_SET, SW_FIX_GUESS, _ ("Put the Old Id Back"), place, value);
  else if (*id == '\0')
    sw_problem_set_fix (
        sw_tycoon_report (
            problems, entry, "artifactId", SW_CODE_ARTIFACT_DETACHED, "%s",
            _ ("There is no artifact id, so the plugin has no file of its own to save in.")),
        SW_FIX_SET, SW_FIX_GUESS, _ ("Make a New Id"), place, value);
  else if (holder != NULL)
    sw_tycoon_report (
        problems, entry, "artifactId", SW_CODE_ARTIFACT_DETACHED,
        _ ("“%s” has the same artifact id, so the two overwrite each other’s saved data."),
        holder->name);

  g_hash_table_insert (holders, (gpointer) id, (gpointer) entry);
}

/* Moving one position is fine. Finding it at another index is not. */
static void
check_positions (const SwTycoon *zoo, const SwTycoonEntry *group, GPtrArray *problems)
{
  const SwTycoonEntry original = { .node = find_original (zoo, group), .kind = group->kind };
  const SwJsonNode *now = sw_tycoon_entry_get_first (group, "positions");

  if (sw_enclosure_has_slid (&original, group))
    return;

  for (const SwJsonNode *old = sw_tycoon_entry_get_first (&original, "positions"); old != NULL;
       old = old->next, now = now != NULL ? now->next : NULL)
    for (const SwJsonNode *other = sw_tycoon_entry_get_first (group, "positions");
         other != NULL && !sw_json_node_equal (old, now); other = other->next)
      if (sw_json_node_equal (old, other))
        {
          sw_tycoon_report (
              problems, group, "positions", SW_CODE_POSITIONS_SHIFTED, "%s",
              _ ("Placed animals go by a position’s number, and the numbers have shifted: players’ "
                 "animals will change places. Add and remove positions at the end."));
          return;
        }
}

static void
check_staging (const SwTycoon *zoo, GPtrArray *problems)
{
  g_autoptr (GArray) differences = sw_staging_compare (sw_tycoon_get_snapshot (zoo));

  for (guint i = 0; i < differences->len; i++)
    {
      const SwStagedDifference *difference = &g_array_index (differences, SwStagedDifference, i);
      gboolean is_staged = difference->kind == SW_STAGED_ADDED;
      const SwDocument *page = is_staged ? difference->staged_page : difference->live_page;
      const SwJsonNode *entry = is_staged ? difference->staged : difference->live;
      const SwReport report = { problems, page->path, page->json,
                                sw_tycoon_node_get_text (entry, "id") };
      g_autofree char *message = sw_staging_describe (difference);

      sw_report_add (&report, SW_CODE_STAGING_DIFFERS, entry, "%s", message)->severity =
          is_staged ? SW_SEVERITY_NOTE : SW_SEVERITY_WARNING;
    }
}

static void
check_unread_files (const SwTycoon *zoo, GPtrArray *problems)
{
  const SwSnapshot *snapshot = sw_tycoon_get_snapshot (zoo);
  g_autoptr (GPtrArray) documents = sw_snapshot_list_kind (snapshot, SW_KIND (PAGE));
  g_autoptr (GPtrArray) pages = sw_tycoon_list_pages (snapshot, SW_KIND (PAGE));
  guint n_read = 0;

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);

      if (n_read < pages->len && document == g_ptr_array_index (pages, n_read))
        n_read++;
      else
        sw_snapshot_offer_json_name (
            snapshot, document,
            sw_report_add (
                &(const SwReport){ problems, document->path }, SW_CODE_FILE_NOT_LOADED, NULL, "%s",
                _ ("Typewriter reads only files right in pages/ whose name ends in “.json”. "
                   "It skips this one without a word.")));
    }
}

void
sw_tycoon_check (const SwTycoon *zoo, GPtrArray *problems)
{
  const GPtrArray *entries = sw_tycoon_get_entries (zoo);
  g_autoptr (GHashTable) artifacts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < entries->len; i++)
    {
      const SwTycoonEntry *entry = g_ptr_array_index (entries, i);

      for (const SwReference *use = entry->references;
           use < entry->references + entry->n_references; use++)
        if (use->kind == SW_ID_ENTRY)
          check_reference (zoo, entry, use, problems);
        else if (use->kind == SW_ID_PAGE)
          check_page_reference (zoo, entry, use, problems);

      if (sw_json_node_get_member (entry->node, "artifactId") != NULL ||
          entry->kind == SW_TYCOON_DATA_ARTIFACT || entry->kind == SW_TYCOON_MARKET_ARTIFACT)
        check_artifact (zoo, entry, artifacts, problems);
      if (entry->kind == SW_TYCOON_PLACEMENT_GROUP)
        check_positions (zoo, entry, problems);
      sw_tycoon_check_placeholders (zoo, entry, problems);
    }

  check_staging (zoo, problems);
  check_unread_files (zoo, problems);
  if (!sw_tycoon_has_tycoon (zoo))
    return;

  sw_tycoon_check_animals (zoo, problems);
  sw_tycoon_check_setup (zoo, problems);
}
