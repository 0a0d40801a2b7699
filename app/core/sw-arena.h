/* Memory for many small things that die together, such as the nodes of one file. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  /*< private >*/
  gpointer blocks;
  char *next;
  gsize room;
  gsize block_size;
} SwArena;

/* @size_hint is how many bytes the first block should hold. */
SwArena *sw_arena_new (gsize size_hint);
void sw_arena_free (SwArena *self);

void sw_arena_grow (SwArena *self, gsize size);

/* Returns: zeroed memory that lives as long as @self. */
static inline gpointer
sw_arena_alloc (SwArena *self, gsize size)
{
  size = (MAX (size, 1) + sizeof (gint64) - 1) / sizeof (gint64) * sizeof (gint64);
  if (G_UNLIKELY (size > self->room))
    sw_arena_grow (self, size);

  self->next += size;
  self->room -= size;

  return self->next - size;
}

#define sw_arena_alloc_n(self, Type, n) ((Type *) sw_arena_alloc ((self), sizeof (Type) * (n)))

char *sw_arena_strndup (SwArena *self, const char *text, gsize length);
char *sw_arena_printf (SwArena *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwArena, sw_arena_free)

G_END_DECLS
