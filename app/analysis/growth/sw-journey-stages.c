/* Looking things up in a finished journey. */

#include "config.h"

#include "analysis/growth/sw-journey.h"

#include <math.h>

void
sw_journey_free (SwJourney *self)
{
  g_array_unref (self->stages);
  g_array_unref (self->milestones);
  g_free (self->script);
  g_free (self);
}

double
sw_journey_find_level (const SwJourney *self, int level)
{
  return level > 0 ? sw_milestones_find_level (self->milestones, level) : self->hours;
}

int
sw_journey_get_level (const SwJourney *self, double hours)
{
  int level = 1;

  for (guint i = 0;
       i < self->milestones->len && g_array_index (self->milestones, SwMilestone, i).hours <= hours;
       i++)
    level = g_array_index (self->milestones, SwMilestone, i).level;

  return level;
}

static gboolean
is_about_the_same (const SwStage *one, const SwStage *other)
{
  if (one->kind != other->kind)
    return FALSE;
  if (one->kind == SW_STAGE_FORM)
    return g_str_equal (one->form->group, other->form->group) &&
           g_str_equal (one->form->name, other->form->name);

  return one->kind == SW_STAGE_SAGA ? g_str_equal (one->saga->id, other->saga->id)
                                    : g_str_equal (one->quest->key, other->quest->key);
}

const SwStage *
sw_journey_find_stage (const SwJourney *self, const SwStage *like)
{
  for (guint i = 0; i < self->stages->len; i++)
    if (is_about_the_same (&g_array_index (self->stages, SwStage, i), like))
      return &g_array_index (self->stages, SwStage, i);

  return NULL;
}
