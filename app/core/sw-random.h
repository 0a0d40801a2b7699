/* The engine's random numbers. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* SplitMix64: unlike a GRand, its state is one number that copies with the rest. */
static inline guint64
sw_random_next (guint64 *state)
{
  guint64 bits = *state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return bits ^ (bits >> 31);
}

G_END_DECLS
