#include "config.h"

#include "dmz/races/sw-form-measures.h"

#include "dmz/config/sw-settings-schema.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <math.h>

#define FULL_RELEASE 100

static const struct
{
  const char *label;
  const char *key; /* of a form */
} measures[SW_N_FORM_MEASURES] = {
  [SW_FORM_PRICE] = { N_ ("Price") },
  [SW_FORM_MELEE] = { N_ ("Melee"), "strMultiplier" },
  [SW_FORM_STRIKE] = { N_ ("Strike"), "skpMultiplier" },
  [SW_FORM_KI_DAMAGE] = { N_ ("Ki"), "pwrMultiplier" },
  [SW_FORM_DEFENSE] = { N_ ("Defense"), "defMultiplier" },
  [SW_FORM_KI_UPKEEP] = { N_ ("Upkeep"), "energyDrain" },
};

static double
sum_damage (const SwCharacter *character, const SwStance *stance)
{
  SwPower power = sw_power_compute (character, stance);

  return power.melee + power.strike + power.ki_damage;
}

SwFormRating
sw_form_rate (const SwRacePart *form, const SwFormTrial *trial)
{
  const SwRace *race = form->race != NULL ? form->race : form->settings->races->pdata[0];
  double mastery = trial->is_mastered ? form->form->max_mastery : 0;
  g_auto (SwPrices) prices = { 0 };
  SwCharacter character;
  SwStance stance;
  double base;

  sw_character_init (&character, form->settings, race, &g_array_index (race->classes, SwClass, 0));
  sw_character_set_level (&character, trial->level);
  sw_stance_init (&stance, FULL_RELEASE);
  base = sum_damage (&character, &stance);
  sw_stance_add_form (&stance, form->settings, form->form, mastery);
  sw_prices_init (&prices, form->settings->snapshot, form);

  return (SwFormRating){ sum_damage (&character, &stance) / base,
                         sw_prices_get_total (&prices, form->form->skill_level),
                         sw_upkeep_compute (&character, form->form, mastery, FULL_RELEASE) };
}

const char *
sw_form_measure_get_label (SwFormMeasure measure)
{
  return _ (measures[measure].label);
}

static const SwField *
get_field (SwFormMeasure measure, const SwRacePart *form)
{
  return sw_schema_find_field (&sw_form_schema, form->settings->rules, measures[measure].key);
}

double
sw_form_measure_get (SwFormMeasure measure, const SwRacePart *form)
{
  g_auto (SwPrices) prices = { 0 };
  double price;

  if (measure != SW_FORM_PRICE)
    return G_STRUCT_MEMBER (double, form->form, get_field (measure, form)->offset);

  sw_prices_init (&prices, form->settings->snapshot, form);
  price = sw_prices_get (&prices, form->form->skill_level);

  return price >= 0 ? price : NAN;
}

/* Returns: (transfer full) (nullable): the text of @document if it only stands in for a file. */
static char *
dup_start (const SwSnapshot *snapshot, const SwDocument *document)
{
  return sw_snapshot_lookup (snapshot, document->path) == NULL
             ? sw_json_node_dup_strict (sw_document_lookup (document, ""))
             : NULL;
}

static gboolean
place_price (SwBulkCell *cell, const SwRacePart *form, const GArray *cells)
{
  g_auto (SwPrices) prices = { 0 };
  g_autofree char *pointer = NULL;

  sw_prices_init (&prices, form->settings->snapshot, form);
  pointer = g_strdup_printf ("%s/%d", prices.pointer, form->form->skill_level - 1);
  if (sw_document_lookup (prices.document, pointer) == NULL)
    return FALSE;

  for (guint i = 0; i < cells->len; i++)
    if (g_str_equal (g_array_index (cells, SwBulkCell, i).pointer, pointer) &&
        g_str_equal (g_array_index (cells, SwBulkCell, i).path, prices.path))
      return FALSE;

  cell->path = g_strdup (prices.path);
  cell->pointer = g_steal_pointer (&pointer);
  cell->is_whole = TRUE;
  cell->start = dup_start (form->settings->snapshot, prices.document);

  return TRUE;
}

static gboolean
place_key (SwBulkCell *cell, const SwRacePart *form, const SwField *field)
{
  const SwDocument *document = form->form->document;
  const SwDocument *own = sw_snapshot_lookup (form->settings->snapshot, document->path);
  g_autofree char *pointer = sw_race_part_dup_pointer (form);

  /* A file that the game skips may lie where this default group's would. */
  if (own != NULL && own != document)
    return FALSE;

  cell->path = g_strdup (document->path);
  cell->pointer = sw_json_pointer_join (pointer, field->key);
  cell->min = MIN (field->min, cell->value);
  cell->start = dup_start (form->settings->snapshot, document);

  return TRUE;
}

void
sw_form_measure_collect (SwFormMeasure measure,
                         const SwStory *story,
                         const SwRacePart *form,
                         GArray *cells)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  SwBulkCell cell = { .value = sw_form_measure_get (measure, form) };
  g_autofree char *name = NULL;
  g_autofree char *race = NULL;

  if (isnan (cell.value) ||
      !(measure == SW_FORM_PRICE ? place_price (&cell, form, cells)
                                 : place_key (&cell, form, get_field (measure, form))))
    return;

  name = sw_race_part_dup_name (form, sources->catalog, sources->language);
  race = sw_race_part_dup_owner_name (form, sources->catalog, sources->language);
  cell.label = g_strjoin (" · ", name, race, NULL);
  g_array_append_val (cells, cell);
}
