#include "core/sw-arena.h"

#include <string.h>

#define MAX_BLOCK_SIZE ((gsize) 1024 * 1024)

typedef struct _Block Block;

struct _Block
{
  Block *previous;
  gint64 data[];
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
  for (Block *block = self->blocks, *previous; block != NULL; block = previous)
    {
      previous = block->previous;
      g_free (block);
    }
  g_free (self);
}

void
sw_arena_grow (SwArena *self, gsize size)
{
  gsize room = MAX (size, self->block_size);
  Block *block = g_malloc0 (sizeof (Block) + room);

  block->previous = self->blocks;
  self->blocks = block;
  self->next = (char *) block->data;
  self->room = room;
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
