#include "config.h"

#include "workspace/sw-save-name.h"

#include "workspace/sw-summary.h"

#include <glib/gi18n.h>

static SwFileFate
get_fate (const SwLayout *layout, const SwFileChange *change)
{
  if (change->after == NULL)
    return SW_FILE_DELETED;

  return change->before == NULL && !sw_kind_is_generated (layout, change->path) ? SW_FILE_CREATED
                                                                                : SW_FILE_CHANGED;
}

/* A saga stands for the quests that come with it.
 * Returns: (transfer full) (nullable) */
static char *
dup_subjects (const SwContent *content, const GPtrArray *changes, SwFileFate fate)
{
  const SwLayout *layout = sw_snapshot_get_layout (content->snapshot);
  g_autofree char *title = NULL;
  const char *first = NULL;
  guint n_others = 0;

  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];
      const SwKind *kind = sw_kind_find (layout, change->path);

      if (get_fate (layout, change) != fate || (kind->flags & (SW_KIND_COPY | SW_KIND_DRAFT)))
        continue;

      n_others += first != NULL;
      if (first == NULL || kind == SW_KIND (SAGA))
        first = change->path;
    }
  if (first == NULL)
    return NULL;

  title = sw_summary_dup_title (content, first);

  return n_others == 0
             ? g_strdup_printf (_ ("“%s”"), title)
             : g_strdup_printf (ngettext ("“%s” and %u more", "“%s” and %u more", n_others), title,
                                n_others);
}

char *
sw_save_dup_name (const SwContent *content, const GPtrArray *changes)
{
  g_autofree char *added = dup_subjects (content, changes, SW_FILE_CREATED);
  g_autofree char *changed = dup_subjects (content, changes, SW_FILE_CHANGED);
  g_autofree char *deleted = dup_subjects (content, changes, SW_FILE_DELETED);
  GString *name = g_string_new (NULL);

  if (added != NULL)
    g_string_append_printf (name, C_ ("a save’s name", "Add %s"), added);
  if (changed != NULL)
    g_string_append_printf (g_string_append (name, name->len > 0 ? " · " : ""),
                            C_ ("a save’s name", "Change %s"), changed);
  if (deleted != NULL)
    g_string_append_printf (g_string_append (name, name->len > 0 ? " · " : ""),
                            C_ ("a save’s name", "Delete %s"), deleted);

  return g_string_free (name, FALSE);
}
