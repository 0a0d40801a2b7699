#pragma once

#include "host/sw-swap.h"

G_BEGIN_DECLS

/* The values are stored. */
typedef enum
{
  SW_PHASE_OLD,      /* the host's files are untouched, or back as they were */
  SW_PHASE_SWAPPING, /* only the host can tell */
  SW_PHASE_UNDOING,
  SW_PHASE_NEW,
} SwSwapPhase;

typedef struct
{
  SwHost *host;
  const SwLayout *layout;

  /* The journal */
  char *tag;
  SwSwapPhase phase;
  SwSwapDirection direction;
  GPtrArray *changes;
} SwSwap;

typedef enum
{
  SW_SLOT_TARGET,
  SW_SLOT_OLD,
  SW_SLOT_NEW,
  SW_N_SLOTS
} SwSwapSlot;

/* Adds a task for one of the names that the change at @index has. */
SwTask *
sw_swap_add (const SwSwap *self, GPtrArray *tasks, SwTaskKind kind, guint index, SwSwapSlot slot);
void sw_swap_add_rename (const SwSwap *self,
                         GPtrArray *tasks,
                         guint index,
                         SwSwapSlot from,
                         SwSwapSlot to);

/* Writes the journal. */
gboolean sw_swap_enter (SwSwap *self, SwSwapPhase phase, GError **error);

/* Brings it to SW_PHASE_OLD or SW_PHASE_NEW, and tidies up. */
gboolean sw_swap_settle (SwSwap *self, GError **error);

G_END_DECLS
