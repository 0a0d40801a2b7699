/* A ki technique, decoded from the code that the game exports for sharing. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* As written in the code: on import the game clamps damage, size, speed and penetration to the
 * range of the technique's type. Absent texts are "". */
typedef struct
{
  char *name; /* a translation key for a built-in technique */
  char *author;
  char *type;    /* "WAVE", "SMALL_BALL" */
  char *utility; /* "DAMAGE" or "HEAL" */
  double damage_multiplier;
  double speed;
  double size;
  int armor_penetration;
  int cooldown;         /* not a time: the game multiplies it to get ticks */
  guint interior_color; /* 0xRRGGBB */
  guint exterior_color;
} SwTechnique;

/* Returns: (transfer full) (nullable): NULL for a code that the game refuses too, with a sentence
 *   that says why in @error. */
SwTechnique *sw_technique_decode (const char *code, GError **error);
void sw_technique_free (SwTechnique *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTechnique, sw_technique_free)

G_END_DECLS
