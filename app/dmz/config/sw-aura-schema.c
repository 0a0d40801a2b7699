/* The shape of a 3D aura, which races and forms have under 2.2. */

#include "config.h"

#include "dmz/config/sw-look-fields.h"

static const SwField size_field = { .type = SW_FIELD_DOUBLE, .label = N_ ("Size"), .number = 1.1 };

#define AURA_COLOR(name, title)                                                                    \
  WORD (name, "", title, N_ ("Empty follows the aura’s color."), COLOR)

const SwSchema sw_aura_style_schema = {
  .label = N_ ("Aura Shape"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      LIST ("size", &size_field, N_ ("Size"), N_ ("Width, height and depth, beside the body’s.")),
      WHOLE ("flamePeaks", 12, N_ ("Flames"), N_ ("How many tips the aura has.")),
      REAL ("waveFrequency", 2, N_ ("Ripples"), N_ ("More makes them finer.")),
      REAL ("waveSpeed", 5, N_ ("Speed of the ripples"), N_ ("More is faster.")),
      REAL ("waveAmplitude", 0.75, N_ ("Depth of the ripples"), N_ ("0 is a still aura.")),
      REAL ("noiseDetail", 0.1, N_ ("Turbulence"), N_ ("More is wilder.")),
      REAL ("upwardBias", 0.54, N_ ("Rise"), N_ ("How much the flames lean upward.")),
      REAL ("coreAlpha", 0.05, N_ ("Opacity of the inside"), N_ ("0 is clear, 1 is solid.")),
      REAL ("rimAlpha", 1, N_ ("Opacity of the rim"), N_ ("0 is clear, 1 is solid.")),
      REAL ("rimPower", 4, N_ ("Sharpness of the rim"), N_ ("More makes it thinner.")),
      REAL ("rimThreshold", 0.05, N_ ("Start of the rim"), N_ ("More makes it thinner.")),
      AURA_COLOR ("coreColor", N_ ("Color of the inside")),
      AURA_COLOR ("rimColor", N_ ("Color of the rim")),
      AURA_COLOR ("secondBorderColor", N_ ("Color of the second rim")),
      AURA_COLOR ("noiseColor", N_ ("Color of the turbulence")),
      REAL ("bloomIntensity", 1, N_ ("Glow"), N_ ("0 is no glow.")),
      WHOLE ("spikeDensity", 32, N_ ("Spikes"), N_ ("For a sparking aura.")),
      REAL ("spikeBurstRate", 3, N_ ("Speed of the spikes"), N_ ("For a sparking aura.")),
      REAL ("spikeRarity", 3, N_ ("Rarity of the spikes"), N_ ("For a sparking aura.")),
      REAL ("bandStart", 0.5, N_ ("Start of the band"), N_ ("For a sparking aura."))),
};
