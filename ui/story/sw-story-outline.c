#include "story/sw-story-outline.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-story-revise.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwStoryOutline
{
  SwContent *content;
  GHashTable *rows; /* by key */
  GPtrArray *top;
  GPtrArray *file_rows; /* one for each of the story's files; NULL for a repeat */
  GPtrArray *troubled;  /* the rows that count any problem */
};

static void
free_row (gpointer data)
{
  SwOutlineRow *row = data;

  g_clear_pointer (&row->children, g_ptr_array_unref);
  g_free (row->folder_title);
  g_free (row->key);
  g_free (row);
}

static SwOutlineRow *
add_row (SwStoryOutline *self, SwOutlineRow *parent, const char *key, const char *icon_name)
{
  SwOutlineRow *row = g_new0 (SwOutlineRow, 1);

  row->key = g_strdup (key);
  row->icon_name = icon_name;
  row->parent = parent;
  row->depth = parent != NULL ? parent->depth + 1 : 0;
  if (parent != NULL && parent->children == NULL)
    parent->children = g_ptr_array_new ();
  g_ptr_array_add (parent != NULL ? parent->children : self->top, row);
  g_hash_table_insert (self->rows, row->key, row);

  return row;
}

static SwOutlineRow *
get_folder (SwStoryOutline *self, SwOutlineRow *parent, const char *key, const char *title)
{
  SwOutlineRow *row = g_hash_table_lookup (self->rows, key);

  if (row == NULL)
    {
      row = add_row (self, parent, key, "folder-symbolic");
      row->folder_title = g_strdup (title);
    }

  return row;
}

static SwOutlineRow *
get_side_quest_folder (SwStoryOutline *self, const SwDocument *document)
{
  const char *story = sw_snapshot_get_layout (self->content->snapshot)->story;
  g_autofree char *top = g_strconcat (story, "sidequests/", NULL);
  g_autofree char *key = g_strndup (document->path, document->name - document->path);
  SwOutlineRow *all = get_folder (self, NULL, top, _ ("Side Quests"));
  g_autofree char *inner = NULL;
  g_autofree char *title = NULL;

  if (g_hash_table_contains (self->rows, key))
    return g_hash_table_lookup (self->rows, key);

  inner = g_utf8_make_valid (key + strlen (top), (gssize) (strlen (key) - strlen (top) - 1));
  title = sw_text_from_id (g_strdelimit (inner, "/", '_'));

  return get_folder (self, all, key, title);
}

static SwOutlineRow *
add_file_row (SwStoryOutline *self, const SwStoryFile *file)
{
  const char *path = file->document->path;
  SwOutlineRow *row;

  switch (file->role)
    {
    case SW_ROLE_MANIFEST:
      return add_row (self, NULL, path, "sw-story-symbolic");

    case SW_ROLE_SAGA_QUEST:
      row =
          add_row (self, g_hash_table_lookup (self->rows, file->saga->document->path), path, NULL);
      row->number = row->parent->children->len;
      return row;

    case SW_ROLE_SIDE_QUEST:
      return add_row (self, get_side_quest_folder (self, file->document), path,
                      "sw-quest-symbolic");

    case SW_ROLE_DIALOGUE:
      return add_row (self, get_folder (self, NULL, "/dialogues/", _ ("Dialogues")), path,
                      "sw-dialogue-symbolic");

    default:
      return add_row (self, get_folder (self, NULL, "/strays/", _ ("Never Read by the Game")), path,
                      "text-x-generic-symbolic");
    }
}

static SwOutlineRow *
add_file (SwStoryOutline *self, const SwStoryFile *file)
{
  SwOutlineRow *own = add_file_row (self, file);

  own->file = file;
  for (SwOutlineRow *row = own->parent; row != NULL; row = row->parent)
    row->n_files++;

  return own;
}

static void
count_problems (SwStoryOutline *self)
{
  const GPtrArray *problems = self->content->problems;

  for (guint i = 0; i < self->troubled->len; i++)
    {
      SwOutlineRow *row = self->troubled->pdata[i];

      row->n_problems = 0;
      row->worst = SW_SEVERITY_NOTE;
    }
  g_ptr_array_set_size (self->troubled, 0);

  for (guint i = 0; i < problems->len; i++)
    {
      const SwProblem *problem = problems->pdata[i];
      SwOutlineRow *row = problem->file != NULL && problem->severity > SW_SEVERITY_NOTE
                              ? g_hash_table_lookup (self->rows, problem->file)
                              : NULL;

      for (; row != NULL; row = row->parent)
        {
          if (row->n_problems++ == 0)
            g_ptr_array_add (self->troubled, row);
          row->worst = MAX (row->worst, problem->severity);
        }
    }
}

SwStoryOutline *
sw_story_outline_new (const SwContent *content)
{
  SwStoryOutline *self = g_new0 (SwStoryOutline, 1);
  const GPtrArray *files = sw_story_get_files (content->story);

  self->content = sw_content_ref (content);
  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_row);
  self->top = g_ptr_array_new ();
  self->file_rows = g_ptr_array_sized_new (files->len);
  self->troubled = g_ptr_array_new ();

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];

      /* Two sagas may share a folder. */
      g_ptr_array_add (self->file_rows, g_hash_table_contains (self->rows, file->document->path)
                                            ? NULL
                                            : add_file (self, file));
    }
  count_problems (self);

  return self;
}

gboolean
sw_story_outline_follow (SwStoryOutline *self, const SwContent *content)
{
  const GPtrArray *files = sw_story_get_files (content->story);
  g_autoptr (SwContent) old = NULL;

  if (!sw_story_shares_outline (self->content->story, content->story))
    return FALSE;

  old = self->content;
  self->content = sw_content_ref (content);
  for (guint i = 0; i < files->len; i++)
    if (self->file_rows->pdata[i] != NULL)
      ((SwOutlineRow *) self->file_rows->pdata[i])->file = files->pdata[i];
  count_problems (self);

  return TRUE;
}

void
sw_story_outline_free (SwStoryOutline *self)
{
  g_ptr_array_unref (self->top);
  g_ptr_array_unref (self->file_rows);
  g_ptr_array_unref (self->troubled);
  g_hash_table_unref (self->rows);
  sw_content_unref (self->content);
  g_free (self);
}

const SwContent *
sw_story_outline_get_content (const SwStoryOutline *self)
{
  return self->content;
}

const SwOutlineRow *
sw_story_outline_find (const SwStoryOutline *self, const char *key)
{
  return key != NULL ? g_hash_table_lookup (self->rows, key) : NULL;
}

char *
sw_story_outline_dup_title (const SwStoryOutline *self, const SwOutlineRow *row)
{
  if (row->file == NULL)
    return g_strdup (row->folder_title);
  if (row->file->role == SW_ROLE_STRAY)
    return g_filename_display_name (row->file->document->name);

  return sw_describe_file (self->content->story, row->file);
}

static gboolean
matches (const SwStoryOutline *self, const SwOutlineRow *row, const char *query)
{
  g_autofree char *title = sw_story_outline_dup_title (self, row);
  g_autofree char *words = g_strjoin (" ", title, row->file ? row->file->document->name : NULL,
                                      row->file ? row->file->subject : NULL, NULL);
  g_autofree char *folded = sw_text_fold (words);

  return sw_text_matches (folded, query);
}

static void
list_rows (const SwStoryOutline *self,
           const GPtrArray *rows,
           GHashTable *expanded,
           const char *query,
           GPtrArray *keys)
{
  for (guint i = 0; rows != NULL && i < rows->len; i++)
    {
      const SwOutlineRow *row = rows->pdata[i];
      guint position = keys->len;

      g_ptr_array_add (keys, row->key);
      if (*query != '\0' || g_hash_table_contains (expanded, row->key))
        list_rows (self, row->children, expanded, query, keys);
      if (*query != '\0' && keys->len == position + 1 && !(row->file && matches (self, row, query)))
        g_ptr_array_set_size (keys, (int) position);
    }
}

GPtrArray *
sw_story_outline_list (const SwStoryOutline *self, GHashTable *expanded, const char *query)
{
  g_autofree char *folded = g_strstrip (sw_text_fold (query));
  GPtrArray *keys = g_ptr_array_new ();

  list_rows (self, self->top, expanded, folded, keys);

  return keys;
}
