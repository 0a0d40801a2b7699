#include "config.h"

#include "play/sw-completion.h"

#include "dmz/config/sw-skill.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-command.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const SwStory *story;
  const SwZooRules *zoo;
  char *head; /* the line up to the word being written */
  char *typed;
  guint limit;
  GArray *found;
  guint n_prefixed; /* how many of them begin with what is typed */
} Search;

static const SwVerb line_words[] = {
  { "expect", N_ ("Check a query’s answer: expect QUERY OP VALUE") },
  { "print", N_ ("Show a query’s answer") },
  { "try", N_ ("Go on even if the command is refused") },
  { "repeat", N_ ("Do a command several times: repeat N COMMAND") },
};

static void
clear_completion (gpointer data)
{
  SwCompletion *completion = data;

  g_free (completion->word);
  g_free (completion->detail);
  g_free (completion->line);
}

static gboolean
contains (const char *text, const char *lower_part)
{
  g_autofree char *lower = text != NULL ? g_utf8_strdown (text, -1) : NULL;

  return lower != NULL && strstr (lower, lower_part) != NULL;
}

/* @name: (nullable): what else the word may be found by */
static void
offer (Search *self, const char *word, const char *name, const char *detail)
{
  const char *colon = strchr (word, ':');
  gsize length = strlen (self->typed);
  gboolean is_prefixed =
      g_ascii_strncasecmp (word, self->typed, length) == 0 ||
      (colon != NULL && g_ascii_strncasecmp (colon + 1, self->typed, length) == 0);
  gboolean is_open = g_ascii_isalpha (word[0]) && g_str_has_suffix (word, "=");
  SwCompletion completion;
  GString *line;

  if (is_prefixed ? self->n_prefixed >= self->limit
                  : self->found->len >= self->limit || name == NULL ||
                        !(contains (word, self->typed) || contains (name, self->typed)))
    return;

  line = g_string_new (self->head);
  sw_words_append (line, word);
  g_string_append (line, is_open ? "" : " ");
  completion = (SwCompletion){ g_strdup (word), g_strdup (detail), g_string_free (line, FALSE) };
  g_array_insert_val (self->found, is_prefixed ? self->n_prefixed++ : self->found->len, completion);
}

/* @first: (nullable): offers the second words of the names that begin with it */
static void
offer_verbs (Search *self, SwVocabulary vocabulary, const char *first)
{
  g_autoptr (GPtrArray) verbs = sw_verb_list (vocabulary);
  g_autoptr (GHashTable) families = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < verbs->len; i++)
    {
      const SwVerb *verb = g_ptr_array_index (verbs, i);
      g_auto (GStrv) words = g_strsplit (verb->name, " ", 2);

      if (first != NULL && words[1] != NULL && g_str_equal (words[0], first))
        offer (self, words[1], NULL, _ (verb->help));
      else if (first == NULL && g_hash_table_add (families, g_strdup (words[0])))
        offer (self, words[0], NULL, words[1] == NULL ? _ (verb->help) : NULL);
    }

  for (guint i = 0;
       first == NULL && vocabulary == SW_VOCABULARY_VERBS && i < G_N_ELEMENTS (line_words); i++)
    offer (self, line_words[i].name, NULL, _ (line_words[i].help));
}

static void
offer_id (Search *self, SwIdKind kind, const char *id)
{
  g_autofree char *name =
      self->n_prefixed < self->limit ? sw_describe_id (self->story, kind, id) : NULL;

  offer (self, id, name, name);
}

static void
offer_ids (Search *self, SwIdKind kind)
{
  const GPtrArray *quests = sw_story_get_quests (self->story);
  const GPtrArray *sagas = sw_story_get_sagas (self->story);
  const GPtrArray *entries =
      sw_catalog_get_entries (sw_story_get_sources (self->story)->catalog, kind);

  for (guint i = 0; kind == SW_ID_QUEST && i < quests->len; i++)
    offer_id (self, kind, ((const SwQuest *) quests->pdata[i])->key);
  for (guint i = 0; kind == SW_ID_SAGA && i < sagas->len; i++)
    offer_id (self, kind, ((const SwSaga *) sagas->pdata[i])->id);
  for (guint i = 0; kind != SW_ID_QUEST && kind != SW_ID_SAGA && i < entries->len; i++)
    offer_id (self, kind, ((const SwCatalogEntry *) entries->pdata[i])->id);

  if (kind == SW_ID_ENTITY || kind == SW_ID_BIOME)
    offer_ids (self, kind == SW_ID_ENTITY ? SW_ID_ENTITY_TAG : SW_ID_BIOME_TAG);
}

static void
offer_things (Search *self, SwThingKind kind)
{
  SW_FOREACH_THING (SwThing, thing, self->zoo, kind)
    offer (self, thing->id, thing->title, thing->title);
}

static void
offer_commands (Search *self)
{
  SW_FOREACH_THING (SwThing, command, self->zoo, SW_THING_COMMAND)
    {
      g_autofree char *word = g_strconcat ("/", sw_zoo_command_get_name (command), NULL);
      g_autofree char *label = sw_tycoon_entry_dup_type_label (command->entry);

      offer (self, word, NULL, label);
    }
}

static void
offer_admin_words (Search *self, const char *const *words)
{
  guint n_words = g_strv_length ((GStrv) words);

  for (guint i = 0; sw_zoo_admin_get_usage (i) != NULL; i++)
    {
      g_auto (GStrv) wanted = g_strsplit (sw_zoo_admin_get_usage (i), " ", -1);

      if (n_words == 0)
        offer (self, wanted[0], NULL, sw_zoo_admin_get_usage (i));
      else if (!g_str_equal (wanted[0], words[0]) || n_words >= g_strv_length (wanted))
        continue;
      else if (strstr (wanted[n_words], "PLAYER") != NULL)
        offer (self, SW_FIRST_KEEPER, NULL, NULL);
      else if (!g_str_equal (wanted[n_words], "LEVEL"))
        offer_things (self, sw_zoo_admin_get_subject (i));
    }
}

static void
offer_slash_words (Search *self, const char *const *words)
{
  const SwThing *command = words[0] != NULL && words[0][0] == '/'
                               ? sw_zoo_rules_find_command (self->zoo, words[0] + 1)
                               : NULL;

  if (words[0] == NULL)
    offer_commands (self);
  else if (command != NULL && command->entry->kind == SW_TYCOON_ADMIN_COMMAND)
    offer_admin_words (self, words + 1);
}

static void
offer_forms (Search *self, const GArray *forms, const char *race)
{
  for (guint i = 0; i < forms->len && self->n_prefixed < self->limit; i++)
    {
      const SwForm *form = &g_array_index (forms, SwForm, i);
      g_autofree char *key = sw_form_dup_key (form->group, form->name);

      offer (self, key, form->name, race);
    }
}

static void
offer_all_forms (Search *self)
{
  const SwSettings *settings = sw_story_get_sources (self->story)->settings;

  for (guint i = 0; i < settings->races->len; i++)
    {
      const SwRace *race = settings->races->pdata[i];

      offer_forms (self, race->forms, race->id);
    }
  offer_forms (self, settings->stack_forms, NULL);
}

static void
offer_values (Search *self, const SwParam *param)
{
  if (self->zoo != NULL)
    offer_things (self, param->thing);
  if (param->type == SW_PARAM_ID)
    offer_ids (self, param->id_kind);
  if (g_str_equal (param->name, "GROUP.FORM"))
    offer_all_forms (self);
  for (guint i = 0; param->choices != NULL && param->choices[i] != NULL; i++)
    offer (self, param->choices[i], NULL, NULL);
}

static gboolean
offer_option_values (Search *self, const SwVerb *verb)
{
  for (const SwParam *param = verb->params; param->type != SW_PARAM_NONE; param++)
    {
      g_autofree char *option = param->key != NULL ? g_strconcat (param->key, "=", NULL) : NULL;
      g_autofree char *head = NULL;

      if (option == NULL || !g_str_has_prefix (self->typed, option))
        continue;

      head = g_steal_pointer (&self->head);
      self->head = g_strconcat (head, option, NULL);
      memmove (self->typed, self->typed + strlen (option),
               strlen (self->typed) - strlen (option) + 1);
      offer_values (self, param);
      return TRUE;
    }

  return FALSE;
}

/* Returns: how many words are written beyond the verb's own parameters; -1 while some are open. */
static int
offer_arguments (Search *self, const SwVerb *verb, const char *const *words)
{
  int n_written = 0;

  if (offer_option_values (self, verb))
    return -1;

  for (guint i = 0; words[i] != NULL; i++)
    n_written += verb->ask != NULL || strchr (words[i], '=') == NULL;

  for (const SwParam *param = verb->params; param->type != SW_PARAM_NONE; param++)
    {
      g_autofree char *option = param->key != NULL ? g_strconcat (param->key, "=", NULL) : NULL;

      if (option != NULL && strstr (self->head, option) == NULL)
        offer (self, option, NULL, NULL);
      else if (option == NULL && n_written-- == 0)
        offer_values (self, param);
    }

  return MAX (n_written, -1);
}

static const SwVerb *
search_words (Search *self, const char *const *words)
{
  SwVocabulary vocabulary = SW_VOCABULARY_VERBS;
  gboolean expects;
  const SwVerb *verb;
  guint n_taken;

  while (g_strcmp0 (words[0], "try") == 0 ||
         (g_strcmp0 (words[0], "repeat") == 0 && words[1] != NULL))
    words += g_str_equal (words[0], "try") ? 1 : 2;

  expects = g_strcmp0 (words[0], "expect") == 0;
  if (expects || g_strcmp0 (words[0], "print") == 0)
    {
      vocabulary = SW_VOCABULARY_QUERIES;
      words++;
    }

  verb = sw_verb_find (vocabulary, words, &n_taken);
  if (verb == NULL && (words[0] == NULL || words[1] == NULL))
    offer_verbs (self, vocabulary, words[0]);
  if (self->zoo != NULL && vocabulary == SW_VOCABULARY_VERBS)
    offer_slash_words (self, words);

  if (verb != NULL && offer_arguments (self, verb, words + n_taken) == 0 && expects)
    for (guint i = 0; sw_comparison_names[i] != NULL; i++)
      offer (self, sw_comparison_names[i], NULL, NULL);

  return verb;
}

GArray *
sw_completion_list (const SwStory *story,
                    const SwZooRules *zoo,
                    const char *line,
                    guint limit,
                    char **usage)
{
  const char *blank = strrchr (line, ' ');
  const char *last = blank != NULL ? blank + 1 : line;
  Search search = {
    .story = story,
    .zoo = zoo,
    .head = g_strndup (line, (gsize) (last - line)),
    .typed = g_utf8_strdown (last, -1),
    .limit = limit,
    .found = g_array_new (FALSE, FALSE, sizeof (SwCompletion)),
  };
  g_auto (GStrv) words = sw_words_split (search.head, NULL);
  const SwVerb *verb = words != NULL ? search_words (&search, (const char *const *) words) : NULL;

  if (usage != NULL)
    *usage = verb != NULL ? sw_verb_dup_usage (verb) : NULL;

  g_array_set_clear_func (search.found, clear_completion);
  g_array_set_size (search.found, MIN (search.found->len, limit));
  g_free (search.head);
  g_free (search.typed);

  return search.found;
}
