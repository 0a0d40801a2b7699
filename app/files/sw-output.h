/* Writing a zip, a pack or a table where the owner says, without destroying what is there. */

#pragma once

#include "files/sw-layout.h"

G_BEGIN_DECLS

typedef enum
{
  SW_OUTPUT_CHANGES,
  SW_OUTPUT_SAGA_PACK,
  SW_OUTPUT_RESOURCE_PACK,
  SW_OUTPUT_TABLE,
} SwOutputKind;

/* The comment of a zip of changes begins with this, in every language. */
#define SW_OUTPUT_CHANGES_MARK "Sagawright changes\n"
gboolean sw_output_is_changes (const char *filename);

typedef enum
{
  SW_REPLACE_SAME_KIND,
  SW_REPLACE_ANY, /* outside the server: the owner has forced it */
} SwReplace;

typedef struct
{
  SwOutputKind kind;
  const char *filename;
  SwReplace replace;
} SwOutput;

/* For a name from a file chooser, whose question does not say that the file is a backup. */
#define SW_OUTPUT_CHOSEN(kind, filename) (&(const SwOutput){ (kind), (filename) })

/* The backup that @layout was opened from is never replaced. */
gboolean sw_output_check (const SwOutput *self, const SwLayout *layout, GError **error);

/* Checks, then writes whole or not at all. */
gboolean
sw_output_write (const SwOutput *self, const SwLayout *layout, GBytes *bytes, GError **error);

G_END_DECLS
