#include "story/sw-story-outline.h"

#include "core/sw-text.h"
#include "story/sw-describe.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwStoryOutline
{
  SwContent *content;
  GHashTable *rows; /* by key */
  GPtrArray *top;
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

static void
add_file (SwStoryOutline *self, const SwStoryFile *file)
{
  SwOutlineRow *own = add_file_row (self, file);
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (self->content, own->key, &n_problems);

  own->file = file;
  for (SwOutlineRow *row = own; row != NULL; row = row->parent)
    {
      row->n_files += row != own ? 1 : 0;
      for (guint i = 0; i < n_problems; i++)
        {
          row->n_problems += problems[i]->severity > SW_SEVERITY_NOTE ? 1 : 0;
          row->worst = MAX (row->worst, problems[i]->severity);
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

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];

      /* Two sagas may share a folder. */
      if (!g_hash_table_contains (self->rows, file->document->path))
        add_file (self, file);
    }

  return self;
}

void
sw_story_outline_free (SwStoryOutline *self)
{
  g_ptr_array_unref (self->top);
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
