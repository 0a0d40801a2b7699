#include "widgets/sw-chart-scale.h"

#include <math.h>

/* Beyond these, the arithmetic of ticks would overflow. */
#define LARGEST 1e100
#define SMALLEST 1e-100

void
sw_chart_scale_init (SwChartScale *self, gboolean logarithmic, gboolean whole_numbers)
{
  *self = (SwChartScale){ logarithmic, whole_numbers, INFINITY, -INFINITY };
}

void
sw_chart_scale_include (SwChartScale *self, double value)
{
  if (!(fabs (value) < LARGEST) || (self->logarithmic && value < SMALLEST))
    return;

  self->min = MIN (self->min, value);
  self->max = MAX (self->max, value);
}

static double
warp (const SwChartScale *self, double value)
{
  return self->logarithmic ? log10 (MAX (value, SMALLEST)) : value;
}

static double
unwarp (const SwChartScale *self, double value)
{
  return self->logarithmic ? pow (10, value) : value;
}

/* The next 1, 2 or 5 times a power of ten. */
static double
round_step (double step)
{
  double power = pow (10, floor (log10 (step)));
  double digit = step / power;

  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

void
sw_chart_scale_choose_ticks (SwChartScale *self, double n_wanted, gboolean widen)
{
  double low = self->min <= self->max ? warp (self, self->min) : 0;
  double high = self->min <= self->max ? warp (self, self->max) : 0;
  double step;

  if (high - low <= fabs (high) * 1e-9)
    high += MAX (1, fabs (high) / 10);

  step = round_step ((high - low) / CLAMP (n_wanted, 2, SW_CHART_MAX_TICKS - 4));
  if (self->logarithmic || self->whole_numbers)
    step = MAX (step, 1);

  if (widen || self->logarithmic)
    {
      low = floor (low / step) * step;
      high = ceil (high / step) * step;
    }

  self->min = unwarp (self, low);
  self->max = unwarp (self, high);
  for (self->n_ticks = 0; self->n_ticks < SW_CHART_MAX_TICKS; self->n_ticks++)
    {
      double tick = (ceil (low / step - 1e-9) + self->n_ticks) * step;

      if (tick > high + step * 1e-9)
        break;
      self->ticks[self->n_ticks] = unwarp (self, tick);
    }
}

double
sw_chart_scale_to_pixel (const SwChartScale *self, double value)
{
  double low = warp (self, self->min);
  double part = (warp (self, value) - low) / (warp (self, self->max) - low);

  return self->start + CLAMP (part, 0, 1) * (self->end - self->start);
}

double
sw_chart_scale_to_value (const SwChartScale *self, double pixel)
{
  double low = warp (self, self->min);
  double part = (pixel - self->start) / (self->end - self->start);

  return unwarp (self, low + part * (warp (self, self->max) - low));
}
