#include "config.h"

#include "dmz/story/sw-saga-chain.h"

#include "dmz/story/sw-file-order.h"
#include "dmz/story/sw-retarget.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define MAX_LETTERS 32

/* Windows compares names in capitals, which come before "_". This comes after it everywhere. */
#define STEP_DOWN "~"

typedef struct
{
  const char *path;
  const char *key;
  const char *follows;
} Link;

struct _SwSagaChain
{
  const SwStory *story;
  const SwSaga *saga;
  SwArena *arena;
  GArray *links;
  const char *opening; /* what the first quest follows */
  const char *closing; /* what the next sagas followed to begin with */
};

static const Link *
get_link (const SwSagaChain *self, guint position)
{
  return position < self->links->len ? &g_array_index (self->links, Link, position) : NULL;
}

SwSagaChain *
sw_saga_chain_new (const SwStory *story, const SwSaga *saga)
{
  SwSagaChain *self = g_new0 (SwSagaChain, 1);
  const SwSaga *previous = sw_story_find_saga (story, saga->previous_id);
  const GPtrArray *files = sw_story_get_files (story);

  self->story = story;
  self->saga = saga;
  self->arena = sw_arena_new (0);
  self->links = g_array_new (FALSE, FALSE, sizeof (Link));
  if (previous != NULL && previous != saga && previous->n_quests > 0)
    self->opening = previous->quests[previous->n_quests - 1]->key;

  self->closing = self->opening;
  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = g_ptr_array_index (files, i);
      const Link link = { file->document->path, file->subject, self->closing };

      if (file->role != SW_ROLE_SAGA_QUEST || file->saga != saga)
        continue;

      g_array_append_val (self->links, link);
      self->closing = link.key != NULL ? link.key : self->closing;
    }

  return self;
}

void
sw_saga_chain_free (SwSagaChain *self)
{
  g_array_unref (self->links);
  sw_arena_free (self->arena);
  g_free (self);
}

guint
sw_saga_chain_find (const SwSagaChain *self, const SwStoryFile *file)
{
  guint position = 0;

  while (position < self->links->len &&
         (file == NULL || !g_str_equal (get_link (self, position)->path, file->document->path)))
    position++;

  return position;
}

int
sw_saga_chain_get_free_number (const SwSagaChain *self, const SwKeySet *used)
{
  gint64 number = 0;

  for (guint i = 0; i < self->links->len; i++)
    {
      /* A file that does not parse hides its id, but most likely has the one in its name. */
      const Link *link = get_link (self, i);
      const char *digits = link->key != NULL ? strrchr (link->key, ':') : strrchr (link->path, '/');
      gint64 taken = g_ascii_strtoll (digits + 1, NULL, 10);

      number = taken < G_MAXINT / 2 ? MAX (number, taken) : number;
    }

  for (;;)
    {
      g_autofree char *key = g_strdup_printf ("%s:%d", self->saga->id, (int) ++number);

      if (sw_story_find_quest (self->story, key) == NULL &&
          !sw_story_will_restore_quest (self->story, key) && !sw_key_set_has_quest (used, key))
        return (int) number;
    }
}

const char *
sw_saga_chain_get_predecessor (const SwSagaChain *self, guint position)
{
  while (position-- > 0)
    if (get_link (self, position)->key != NULL)
      return get_link (self, position)->key;

  return self->opening;
}

static const char *
get_name (const SwSagaChain *self, guint position)
{
  const Link *link = get_link (self, position);

  return link != NULL ? strrchr (link->path, '/') + 1 : NULL;
}

static void
add_prefix (GPtrArray *prefixes, const char *like, guint64 number, const char *letters)
{
  g_ptr_array_add (prefixes,
                   g_strdup_printf ("%0*" G_GUINT64_FORMAT "%s",
                                    (int) MAX (strspn (like, DIGITS), 1), number, letters));
}

/* No prefix ends in "a", so there is always room for another before it. */
static void
add_longer_prefixes (GPtrArray *prefixes, const char *like, guint64 number, const char *start)
{
  g_autoptr (GString) letters = g_string_new (start);

  for (guint i = 0; i < MAX_LETTERS; i++)
    {
      add_prefix (prefixes, like, number, g_string_append_c (letters, 'b')->str);
      letters->str[letters->len - 1] = 'a';
    }
}

/* The best first. In order they run 01, 01~ab, 01~b, 01~b~b, 01~c. */
static GPtrArray *
list_prefixes (const char *low, const char *high)
{
  GPtrArray *prefixes = g_ptr_array_new_with_free_func (g_free);
  const char *like = low != NULL ? low : high != NULL ? high : "00";
  guint64 number = g_ascii_isdigit (*like) ? g_ascii_strtoull (like, NULL, 10) : 0;
  g_autoptr (GString) letters = g_string_new (NULL);

  if (low != NULL)
    g_string_append_len (letters, low + strspn (low, DIGITS),
                         (gssize) strspn (low + strspn (low, DIGITS), LETTERS STEP_DOWN));

  if (low != NULL || high == NULL)
    add_prefix (prefixes, like, number + 1, "");
  else if (number > 1)
    add_prefix (prefixes, like, number - 1, "");
  number -= low == NULL && number > 0;

  if (letters->len > 0 && letters->str[letters->len - 1] < 'z')
    {
      letters->str[letters->len - 1]++;
      add_prefix (prefixes, like, number, letters->str);
      letters->str[letters->len - 1]--;
    }

  if (low != NULL)
    {
      g_autofree char *below = g_strconcat (letters->str, STEP_DOWN, NULL);

      add_longer_prefixes (prefixes, like, number, below);
    }
  add_longer_prefixes (prefixes, like, number, letters->str);

  if (low != NULL)
    g_ptr_array_add (prefixes, g_strndup (low, strlen (low) - strlen (".json")));

  return prefixes;
}

static gboolean
is_between (const SwRules *rules, const char *low, const char *name, const char *high)
{
  return (low == NULL || sw_file_order_compare (rules, low, name) < 0) &&
         (high == NULL || sw_file_order_compare (rules, name, high) < 0);
}

char *
sw_saga_chain_dup_path (const SwSagaChain *self, guint position, const char *slug, GError **error)
{
  const char *low = position > 0 ? get_name (self, position - 1) : NULL;
  const char *high = get_name (self, position);
  g_autoptr (GPtrArray) prefixes = list_prefixes (low, high);
  g_autofree char *second_best = NULL;

  for (guint i = 0; self->saga->folder != NULL && i < prefixes->len; i++)
    {
      const char *prefix = g_ptr_array_index (prefixes, i);
      g_autofree char *name = g_strconcat (prefix, "_", slug, ".json", NULL);
      g_autofree char *head = g_strconcat (prefix, "_", NULL);

      if ((high != NULL && g_str_has_prefix (high, head)) ||
          !is_between (sw_story_get_sources (self->story)->rules, low, name, high))
        continue;

      /* The best name keeps its place under every rule set. */
      if (is_between (sw_rules_get (SW_GAME_2_2), low, name, high) &&
          is_between (sw_rules_get (SW_GAME_2_2_DEV), low, name, high))
        return g_strconcat (self->saga->folder, name, NULL);
      if (second_best == NULL)
        second_best = g_strconcat (self->saga->folder, name, NULL);
    }

  if (self->saga->folder == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("Give the saga a quest folder first."));
  else if (second_best == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                 _ ("No file name fits just before “%s”. Move that quest first."), high);

  return g_steal_pointer (&second_best);
}

void
sw_saga_chain_insert (SwSagaChain *self,
                      guint position,
                      const char *path,
                      const char *key,
                      const char *follows)
{
  const Link link = {
    .path = sw_arena_printf (self->arena, "%s", path),
    .key = key != NULL ? sw_arena_printf (self->arena, "%s", key) : NULL,
    .follows = follows,
  };

  g_array_insert_val (self->links, position, link);
}

const char *
sw_saga_chain_remove (SwSagaChain *self, guint position)
{
  const char *follows = get_link (self, position)->follows;

  g_array_remove_index (self->links, position);

  return follows;
}

gboolean
sw_saga_chain_relink (const SwSagaChain *self, SwChange *change, GError **error)
{
  const GPtrArray *sagas = sw_story_get_sagas (self->story);
  const char *predecessor = self->opening;

  for (guint i = 0; i < self->links->len; i++)
    {
      const Link *link = get_link (self, i);

      if (!sw_retarget_conditions (change, link->path, "/prerequisites", link->follows, predecessor,
                                   error))
        return FALSE;
      predecessor = link->key != NULL ? link->key : predecessor;
    }

  for (guint i = 0; i < sagas->len; i++)
    {
      const SwSaga *next = g_ptr_array_index (sagas, i);

      if (next != self->saga && next->n_quests > 0 &&
          g_strcmp0 (next->previous_id, self->saga->id) == 0 &&
          !sw_retarget_conditions (change, next->quests[0]->document->path, "/prerequisites",
                                   self->closing, predecessor, error))
        return FALSE;
    }

  return TRUE;
}
