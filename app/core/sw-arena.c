#include "core/sw-arena.h"

#include <string.h>

#define ALIGNMENT sizeof (gint64)
#define MAX_BLOCK_SIZE ((gsize) 1024 * 1024)

struct _SwArena
{
  GSList *blocks;
  char *next;
  gsize room;
  gsize block_size;
};

SwArena *
sw_arena_new (gsize size_hint)
{
  SwArena *self = g_new0 (SwArena, 1);

  self->block_size = CLAMP (size_hint, 256, MAX_BLOCK_SIZE);

  return self;
}

void
sw_arena_free (SwArena *self)
{
  g_slist_free_full (self->blocks, g_free);
  g_free (self);
}

gpointer
sw_arena_alloc (SwArena *self, gsize size)
{
  char *memory;

  size = (MAX (size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;

  if (size > self->room)
    {
      self->room = MAX (size, self->block_size);
      self->next = g_malloc0 (self->room);
      self->blocks = g_slist_prepend (self->blocks, self->next);
    }

  memory = self->next;
  self->next += size;
  self->room -= size;

  return memory;
}

char *
sw_arena_strndup (SwArena *self, const char *text, gsize length)
{
  return memcpy (sw_arena_alloc (self, length + 1), text, length);
}

char *
sw_arena_printf (SwArena *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  return sw_arena_strndup (self, text, strlen (text));
}
