#include "workspace/sw-problem-words.h"

#include "workspace/sw-summary.h"

#include <string.h>

char *
sw_problem_dup_subject (const SwProblem *self, const SwContent *content)
{
  const SwTycoonEntry *entry =
      self->file != NULL && self->pointer != NULL
          ? sw_tycoon_find_entry_at (content->zoo, self->file, self->pointer)
          : NULL;

  if (entry != NULL)
    return sw_tycoon_entry_dup_title (entry);

  return self->file != NULL ? sw_summary_dup_title (content, self->file) : NULL;
}

static gboolean
ends_in_sentences (const char *message, const char *ending)
{
  gsize n_before = strlen (message) - strlen (ending);

  return g_str_has_suffix (message, ending) &&
         (n_before == 0 || (n_before >= 2 && strncmp (message + n_before - 2, ". ", 2) == 0));
}

const char *
sw_problems_get_shared_ending (const GPtrArray *problems)
{
  const char *ending = problems->len > 1 ? ((const SwProblem *) problems->pdata[0])->message : "";

  for (guint i = 1; i < problems->len; i++)
    while (*ending != '\0' &&
           !ends_in_sentences (((const SwProblem *) problems->pdata[i])->message, ending))
      ending = strstr (ending, ". ") != NULL ? strstr (ending, ". ") + 2 : "";

  return ending;
}
