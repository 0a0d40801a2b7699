#include "workspace/sw-problem-words.h"

#include "workspace/sw-titles.h"

#include <string.h>

char *
sw_problem_dup_subject (const SwProblem *self, const SwContent *content)
{
  return self->file != NULL ? sw_title_of_place (content, self->file, self->pointer) : NULL;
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
