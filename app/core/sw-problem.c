#include "core/sw-problem.h"

static void
free_fix (SwFix *fix)
{
  g_free (fix->label);
  g_free (fix->pointer);
  g_free (fix->text);
  g_free (fix);
}

static void
clear_problem (gpointer data)
{
  SwProblem *self = data;

  g_free (self->file);
  g_free (self->pointer);
  g_free (self->subject);
  g_free (self->message);
  g_clear_pointer (&self->fix, free_fix);
}

SwProblem *
sw_problem_new (SwCode code, const char *file, char *message)
{
  SwProblem *self = g_atomic_rc_box_new0 (SwProblem);

  self->code = code;
  self->severity = sw_code_get_severity (code);
  self->file = g_strdup (file);
  /* Messages quote file names, which may be in any encoding. */
  self->message = g_utf8_make_valid (message, -1);
  g_free (message);

  return self;
}

SwProblem *
sw_problem_ref (SwProblem *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sw_problem_unref (SwProblem *self)
{
  g_atomic_rc_box_release_full (self, clear_problem);
}

void
sw_problem_set_fix (SwProblem *self,
                    SwFixKind kind,
                    SwFixTrust trust,
                    const char *label,
                    const char *pointer,
                    const char *text)
{
  g_clear_pointer (&self->fix, free_fix);

  self->fix = g_new0 (SwFix, 1);
  self->fix->kind = kind;
  self->fix->trust = trust;
  self->fix->label = g_utf8_make_valid (label, -1);
  self->fix->pointer = g_strdup (pointer != NULL ? pointer : self->pointer);
  self->fix->text = g_strdup (text);
}

int
sw_problem_compare (const SwProblem *a, const SwProblem *b)
{
  int by_file = g_strcmp0 (a->file, b->file);

  if (by_file != 0)
    return by_file;
  if (a->line != b->line)
    return a->line < b->line ? -1 : 1;
  if (a->column != b->column)
    return a->column < b->column ? -1 : 1;

  return 0;
}

GPtrArray *
sw_problem_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sw_problem_unref);
}

void
sw_problem_list_extend (GPtrArray *problems, const GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add (problems, sw_problem_ref (g_ptr_array_index (more, i)));
}

gboolean
sw_problem_list_has (const GPtrArray *list, SwCode code)
{
  for (guint i = 0; i < list->len; i++)
    if (((const SwProblem *) list->pdata[i])->code == code)
      return TRUE;

  return FALSE;
}
