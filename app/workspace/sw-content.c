#include "workspace/sw-content.h"

#include "core/sw-parallel.h"
#include "dmz/config/sw-config.h"
#include "dmz/story/sw-check.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-revise.h"
#include "dmz/story/sw-translations.h"
#include "tycoon/menus/sw-menu-check.h"
#include "tycoon/pages/sw-tycoon-check.h"
#include "tycoon/pages/sw-tycoon-models.h"
#include "workspace/sw-file-mistakes.h"
#include "workspace/sw-silence.h"

#include <string.h>

/* Fewer quests or entries than this are not worth another thread. */
#define SIZE_PER_THREAD 128

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  return sw_problem_compare (*(const SwProblem *const *) a, *(const SwProblem *const *) b);
}

/* Content is made in parts, and a part whose files have not changed is taken over. */
typedef struct
{
  SwContent content;
  SwLanguage *outside_language; /* the content's language keeps it */
  SwIdIndex *index;             /* NULL until it is needed */

  /* The problems of each part, silenced or not */
  GPtrArray *language_problems;
  GPtrArray *settings_problems;
  GPtrArray *story_problems;
  GPtrArray *zoo_problems;
  GPtrArray *proof_problems; /* until the next proof, those of the files that stayed the same */
  GPtrArray *game_problems;  /* likewise, until the game's next report */
} Parts;

typedef struct
{
  const Parts *previous; /* NULL if nothing can be taken over */
  GPtrArray *story_paths;
  SwFeeds feeds;
} Edits;

static void
find_edits (const Parts *self, const Parts *previous, Edits *edits)
{
  const SwContent *now = &self->content;
  g_autoptr (GPtrArray) paths = NULL;

  if (previous == NULL || previous->content.rules != now->rules ||
      previous->content.catalog != now->catalog || previous->content.assets != now->assets ||
      previous->outside_language != self->outside_language)
    return;

  edits->previous = previous;
  paths = sw_snapshot_diff (previous->content.snapshot, now->snapshot);
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      SwFeeds feeds = sw_snapshot_find_kind (now->snapshot, path)->feeds;

      edits->feeds |= feeds;
      if (feeds & SW_FEEDS_STORY)
        g_ptr_array_add (edits->story_paths, g_strdup (path));
    }
}

static void
load_language_and_settings (Parts *self, const Edits *edits)
{
  const Parts *previous = edits->previous;
  SwContent *content = &self->content;
  gboolean keeps_language = previous != NULL && !(edits->feeds & SW_FEEDS_LANGUAGE);
  gboolean keeps_settings = previous != NULL && !(edits->feeds & SW_FEEDS_SETTINGS);

  self->language_problems =
      keeps_language ? g_ptr_array_ref (previous->language_problems) : sw_problem_list_new ();
  content->language =
      keeps_language ? sw_language_ref (previous->content.language)
                     : sw_translations_load_fallback (content->snapshot, self->outside_language,
                                                      self->language_problems);

  self->settings_problems =
      keeps_settings ? g_ptr_array_ref (previous->settings_problems) : sw_problem_list_new ();
  content->settings = keeps_settings ? sw_settings_ref (previous->content.settings)
                                     : sw_settings_load (content->snapshot, content->rules,
                                                         self->settings_problems);
}

typedef struct
{
  Parts *parts;
  const Edits *edits;
  const SwContent *earlier; /* may be NULL */
} Assembly;

/* Two steps, of which neither reads what the other writes. */
typedef struct
{
  const Assembly *assembly;
  void (*steps[2]) (const Assembly *self);
} Pair;

static void
take_step (guint index, gpointer pair)
{
  ((const Pair *) pair)->steps[index](((const Pair *) pair)->assembly);
}

/* @size: how many quests or entries they go through */
static void
take_both (Pair pair, guint size)
{
  sw_parallel_for (2, size / SIZE_PER_THREAD, take_step, &pair);
}

static void
check_story (const Assembly *self)
{
  sw_story_check (self->parts->content.story, self->parts->story_problems);
}

static void
survey_fights (const Assembly *self)
{
  SwContent *content = &self->parts->content;

  content->fights =
      sw_fight_survey_new (content->story, self->earlier != NULL ? self->earlier->fights : NULL);
}

static void
load_story (const Assembly *self)
{
  const Edits *edits = self->edits;
  SwContent *content = &self->parts->content;
  const SwStorySources sources = { content->rules, content->snapshot, content->catalog,
                                   content->settings, content->language };
  GPtrArray *problems = self->parts->story_problems = sw_problem_list_new ();

  if (edits->previous != NULL && !(edits->feeds & (SW_FEEDS_SETTINGS | SW_FEEDS_LANGUAGE)))
    content->story = sw_story_revise (self->earlier->story, edits->previous->story_problems,
                                      content->snapshot, edits->story_paths, problems);
  if (content->story != NULL)
    {
      survey_fights (self);
      return;
    }

  content->story =
      sw_story_load (&sources, self->earlier != NULL ? self->earlier->story : NULL, problems);
  take_both ((Pair){ self, { check_story, survey_fights } },
             sw_story_get_quests (content->story)->len);
}

static gboolean
can_keep_zoo (const Parts *self, const Edits *edits)
{
  return edits->previous != NULL && !(edits->feeds & SW_FEEDS_TYCOON) &&
         sw_snapshot_get_origin (edits->previous->content.snapshot) ==
             sw_snapshot_get_origin (self->content.snapshot);
}

static void
check_zoo (const Assembly *self)
{
  sw_tycoon_check (self->parts->content.zoo, self->parts->zoo_problems);
  sw_menu_check_all (self->parts->content.zoo, self->parts->zoo_problems);
}

static void
compile_zoo (const Assembly *self)
{
  self->parts->content.zoo_rules = sw_zoo_rules_new (self->parts->content.zoo);
}

static void
load_zoo (const Assembly *self)
{
  Parts *parts = self->parts;
  SwContent *content = &parts->content;

  if (can_keep_zoo (parts, self->edits))
    {
      content->zoo = sw_tycoon_ref (self->earlier->zoo);
      content->zoo_rules = sw_zoo_rules_ref (self->earlier->zoo_rules);
      parts->zoo_problems = g_ptr_array_ref (self->edits->previous->zoo_problems);
      return;
    }

  parts->zoo_problems = sw_problem_list_new ();
  content->zoo =
      sw_tycoon_load (content->snapshot, content->assets->blueprints, content->catalog,
                      self->earlier != NULL ? self->earlier->zoo : NULL, parts->zoo_problems);
  take_both ((Pair){ self, { check_zoo, compile_zoo } }, sw_tycoon_get_entries (content->zoo)->len);
  sw_problem_list_extend (parts->zoo_problems, content->zoo_rules->problems);
}

/* Returns: how large the zoo was, if it has to be loaded again. */
static guint
guess_zoo_work (const Assembly *self)
{
  return self->earlier != NULL && !can_keep_zoo (self->parts, self->edits)
             ? sw_tycoon_get_entries (self->earlier->zoo)->len
             : 0;
}

/* A check of the file says it sooner, and may have a fix. Rewards keep no quest from finishing. */
static gboolean
is_explained (const Parts *self, const SwProblem *finding)
{
  for (guint i = 0; finding->code == SW_CODE_IMPOSSIBLE_QUEST && i < self->story_problems->len; i++)
    {
      const SwProblem *problem = self->story_problems->pdata[i];

      if (problem->severity == SW_SEVERITY_ERROR && g_strcmp0 (problem->file, finding->file) == 0 &&
          (problem->pointer == NULL || !g_str_has_prefix (problem->pointer, "/rewards")))
        return TRUE;
    }

  return FALSE;
}

/* So that they do not vanish and come back at each edit elsewhere. */
static GPtrArray *
keep_findings (const Parts *self, const Parts *previous, const GPtrArray *findings)
{
  GPtrArray *kept = sw_problem_list_new ();

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      SwProblem *finding = findings->pdata[i];

      if (sw_snapshot_lookup (previous->content.snapshot, finding->file) ==
          sw_snapshot_lookup (self->content.snapshot, finding->file))
        g_ptr_array_add (kept, sw_problem_ref (finding));
    }

  return kept;
}

static void
gather_problems (Parts *parts)
{
  SwContent *self = &parts->content;
  const SwSnapshot *snapshot = self->snapshot;

  self->problems = sw_problem_list_new ();
  self->silenced = sw_problem_list_new ();
  sw_problem_list_extend (self->problems, self->assets->problems);
  sw_problem_list_extend (self->problems, parts->language_problems);
  sw_problem_list_extend (self->problems, parts->settings_problems);
  sw_problem_list_extend (self->problems, parts->story_problems);
  sw_problem_list_extend (self->problems, sw_fight_survey_get_problems (self->fights));
  sw_problem_list_extend (self->problems, parts->zoo_problems);
  sw_problem_list_extend (self->problems, parts->proof_problems);
  sw_problem_list_extend (self->problems, parts->game_problems);

  sw_story_check_release (self->story, self->problems);
  sw_file_mistakes_check (snapshot, self->problems);
  sw_silence_filter (snapshot, self->problems, self->silenced);
  g_ptr_array_sort (self->silenced, compare_problems);
  g_ptr_array_sort (self->problems, compare_problems);
  for (guint i = 0; i < self->problems->len; i++)
    self->n_problems[((const SwProblem *) g_ptr_array_index (self->problems, i))->severity]++;
}

SwContent *
sw_content_new (const SwSnapshot *snapshot,
                const SwRules *rules,
                SwAssets *assets,
                SwCatalog *catalog,
                SwLanguage *language,
                const SwContent *previous)
{
  Parts *self = g_atomic_rc_box_new0 (Parts);
  g_autoptr (GPtrArray) story_paths = g_ptr_array_new_with_free_func (g_free);
  const Parts *earlier = (const Parts *) previous;
  Edits edits = { .story_paths = story_paths };
  const Assembly assembly = { self, &edits, previous };

  self->content.rules = rules;
  self->content.snapshot = sw_snapshot_ref (snapshot);
  self->content.catalog = sw_catalog_ref (catalog);
  self->content.assets = sw_assets_ref (assets);
  self->outside_language = language;

  find_edits (self, earlier, &edits);
  load_language_and_settings (self, &edits);
  take_both ((Pair){ &assembly, { load_zoo, load_story } }, guess_zoo_work (&assembly));
  self->proof_problems =
      keep_findings (self, edits.previous, edits.previous ? edits.previous->proof_problems : NULL);
  self->game_problems = keep_findings (self, earlier, earlier ? earlier->game_problems : NULL);
  gather_problems (self);

  return &self->content;
}

static gboolean
say_the_same (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < a->len && a->len == b->len; i++)
    {
      const SwProblem *one = a->pdata[i];
      const SwProblem *other = b->pdata[i];

      if (sw_problem_compare (one, other) != 0 || !g_str_equal (one->message, other->message))
        return FALSE;
    }

  return a->len == b->len;
}

static SwContent *
dup_with (const SwContent *self, GPtrArray *of_proof, GPtrArray *of_game)
{
  const Parts *old = (const Parts *) self;
  Parts *copy = g_atomic_rc_box_new (Parts);

  *copy = (Parts){
    .content = { self->rules, sw_snapshot_ref (self->snapshot), sw_assets_ref (self->assets),
                 sw_catalog_ref (self->catalog), sw_settings_ref (self->settings),
                 sw_language_ref (self->language), sw_story_ref (self->story),
                 sw_tycoon_ref (self->zoo), sw_zoo_rules_ref (self->zoo_rules),
                 sw_fight_survey_ref (self->fights) },
    .outside_language = old->outside_language,
    .language_problems = g_ptr_array_ref (old->language_problems),
    .settings_problems = g_ptr_array_ref (old->settings_problems),
    .story_problems = g_ptr_array_ref (old->story_problems),
    .zoo_problems = g_ptr_array_ref (old->zoo_problems),
    .proof_problems = g_ptr_array_ref (of_proof),
    .game_problems = g_ptr_array_ref (of_game),
  };
  gather_problems (copy);

  return &copy->content;
}

SwContent *
sw_content_dup_with_findings (const SwContent *self, const GPtrArray *findings)
{
  const Parts *old = (const Parts *) self;
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();

  for (guint i = 0; i < findings->len; i++)
    if (!is_explained (old, findings->pdata[i]))
      g_ptr_array_add (problems, sw_problem_ref (findings->pdata[i]));
  if (say_the_same (problems, old->proof_problems))
    return NULL;

  return dup_with (self, problems, old->game_problems);
}

SwContent *
sw_content_dup_with_report (const SwContent *self, GPtrArray *problems)
{
  return dup_with (self, ((const Parts *) self)->proof_problems, problems);
}

static void
clear_content (gpointer data)
{
  Parts *parts = data;
  SwContent *self = &parts->content;

  g_clear_pointer (&parts->index, sw_id_index_free);
  g_ptr_array_unref (parts->language_problems);
  g_ptr_array_unref (parts->settings_problems);
  g_ptr_array_unref (parts->story_problems);
  g_ptr_array_unref (parts->zoo_problems);
  g_ptr_array_unref (parts->proof_problems);
  g_ptr_array_unref (parts->game_problems);
  g_ptr_array_unref (self->silenced);
  g_ptr_array_unref (self->problems);
  sw_zoo_rules_unref (self->zoo_rules);
  sw_tycoon_unref (self->zoo);
  sw_fight_survey_unref (self->fights);
  sw_story_unref (self->story);
  sw_language_unref (self->language);
  sw_settings_unref (self->settings);
  sw_catalog_unref (self->catalog);
  sw_assets_unref (self->assets);
  sw_snapshot_unref (self->snapshot);
}

SwContent *
sw_content_ref (const SwContent *self)
{
  return g_atomic_rc_box_acquire ((SwContent *) self);
}

void
sw_content_unref (SwContent *self)
{
  g_atomic_rc_box_release_full (self, clear_content);
}

gboolean
sw_content_has_dragonminez (const SwContent *self)
{
  const SwLayout *layout = sw_snapshot_get_layout (self->snapshot);
  g_autoptr (GPtrArray) story = NULL;
  g_autoptr (GPtrArray) config = NULL;

  if (layout->extent == SW_EXTENT_TYPEWRITER)
    return FALSE;
  if (self->assets->mod_version != NULL ||
      (sw_tycoon_get_pages (self->zoo)->len == 0 &&
       !sw_blueprints_have_extensions (self->assets->blueprints)))
    return TRUE;

  config = sw_snapshot_list (self->snapshot, layout->config, "");
  story = config->len == 0 ? sw_snapshot_list (self->snapshot, layout->story, "") : NULL;

  return config->len > 0 || story->len > 0;
}

SwMinecraft
sw_content_get_minecraft (const SwContent *self)
{
  if (self->assets->minecraft != 0)
    return self->assets->minecraft;

  return sw_content_has_dragonminez (self) ? SW_MINECRAFT_OLDEST : SW_MINECRAFT_NEWEST;
}

const SwIdIndex *
sw_content_get_index (const SwContent *self)
{
  Parts *parts = (Parts *) self;

  if (g_once_init_enter (&parts->index))
    g_once_init_leave (&parts->index, sw_id_index_new (self->story, self->zoo));

  return parts->index;
}

SwProblem *const *
sw_content_get_problems (const SwContent *self, const char *path, guint *n_problems)
{
  SwProblem *const *problems = (SwProblem *const *) self->problems->pdata;
  guint low = 0;
  guint high = self->problems->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_strcmp0 (problems[middle]->file, path) < 0)
        low = middle + 1;
      else
        high = middle;
    }

  while (high < self->problems->len && g_strcmp0 (problems[high]->file, path) == 0)
    high++;
  *n_problems = high - low;

  return *n_problems > 0 ? problems + low : NULL;
}

const char *
sw_content_get_page (const SwContent *self, const char *path)
{
  const SwKind *kind = sw_snapshot_find_kind (self->snapshot, path);

  return kind->home <= SW_HOME_CONFIG || (kind->feeds & SW_FEEDS_SETTINGS) ||
                 sw_snapshot_lookup (self->snapshot, path) != NULL
             ? kind->page
             : NULL;
}

const char *
sw_content_get_field_page (const SwContent *self, const char *path, const char *pointer)
{
  return sw_snapshot_find_kind (self->snapshot, path) == SW_KIND (GENERAL) &&
                 sw_json_pointer_is_within (pointer, SW_GROWTH_POINTER)
             ? "growth"
             : sw_content_get_page (self, path);
}

char *
sw_content_describe_id (const SwContent *self, SwIdKind kind, const char *id)
{
  const SwTycoonEntry *entry = kind == SW_ID_ENTRY ? sw_tycoon_find_entry (self->zoo, id) : NULL;

  if (kind == SW_ID_MOB)
    return sw_tycoon_dup_mob_name (self->zoo, id);

  return entry != NULL ? sw_tycoon_entry_dup_title (entry) : sw_describe_id (self->story, kind, id);
}

guint
sw_content_count_entry_problems (const SwContent *self,
                                 const SwTycoonEntry *entry,
                                 SwSeverity *worst)
{
  const char *path = entry->page->document->path;
  guint n_problems = 0;
  SwProblem *const *problems = sw_content_get_problems (self, path, &n_problems);
  guint count = 0;

  for (guint i = 0; i < n_problems; i++)
    if (problems[i]->severity > SW_SEVERITY_NOTE &&
        g_strcmp0 (problems[i]->subject, entry->id) == 0)
      {
        *worst = count == 0 ? problems[i]->severity : MAX (*worst, problems[i]->severity);
        count++;
      }

  return count;
}
