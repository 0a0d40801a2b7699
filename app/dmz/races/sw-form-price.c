#include "config.h"

#include "dmz/races/sw-race-edit.h"

#include "core/sw-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIRST_PRICE 10000
#define PRICE_RISE 1.25
#define PRICE_STEP 100

/* No skill of the game has more. */
#define TOP_LEVEL 50

/* Returns: (nullable): the last member of @map that is @skill in any case. */
static const SwJsonNode *
find_entry (const SwJsonNode *map, const char *skill)
{
  const SwJsonNode *found = NULL;

  for (const SwJsonNode *entry = map != NULL ? map->first : NULL; entry; entry = entry->next)
    if (sw_text_equal_nocase (entry->key, skill))
      found = entry;

  return found;
}

void
sw_prices_init (SwPrices *self, const SwSnapshot *snapshot, const SwRacePart *part)
{
  const SwRace *race = part->race;
  const char *map_pointer = race != NULL ? "/formSkillsCosts" : "/skills";
  const char *key = race != NULL ? "prices" : "costs";
  g_autofree char *pointer = NULL;
  const SwJsonNode *map;
  const SwJsonNode *entry;

  self->skill = g_ascii_strdown (
      race != NULL ? sw_form_type_get_skill (part->group->skill) : part->group->skill, -1);
  self->path = sw_kind_dup_path (race != NULL ? SW_KIND (RACE) : SW_KIND (SKILLS),
                                 sw_snapshot_get_layout (snapshot), race != NULL ? race->id : NULL);
  self->document = sw_document_ref (sw_snapshot_lookup (snapshot, self->path));
  if (self->document == NULL)
    self->document = sw_settings_dup_stand_in (part->settings, self->path);

  map = sw_document_lookup (self->document, map_pointer);
  if (map == NULL && race == NULL)
    map = sw_skills_get_shipped (part->settings->rules, "skills");

  entry = find_entry (map, self->skill);
  pointer = sw_json_pointer_join (map_pointer, entry != NULL ? entry->key : self->skill);
  if (sw_json_node_is (entry, SW_JSON_ARRAY))
    {
      self->pointer = g_steal_pointer (&pointer);
      self->list = entry;
      return;
    }

  entry = sw_json_node_get_member (entry, key);
  self->pointer = sw_json_pointer_join (pointer, key);
  self->list = sw_json_node_is (entry, SW_JSON_ARRAY) ? entry : NULL;
}

void
sw_prices_clear (SwPrices *self)
{
  g_free (self->skill);
  g_free (self->path);
  g_free (self->pointer);
  sw_document_unref (self->document);
}

static int
count_levels (const SwPrices *self)
{
  return self->list != NULL ? (int) self->list->n_children : 0;
}

double
sw_prices_get (const SwPrices *self, int level)
{
  int price;

  if (level < 1 || level > count_levels (self) ||
      !sw_json_node_to_int (sw_json_node_get_child (self->list, level - 1), &price))
    return NAN;

  return MAX (price, SW_NOT_FOR_SALE);
}

double
sw_prices_get_total (const SwPrices *self, int level)
{
  double total = 0;

  for (; level > 0 && !isnan (total); level--)
    total += sw_prices_get (self, level) >= 0 ? sw_prices_get (self, level) : NAN;

  return total;
}

static gboolean
open_prices (SwChange *change, const SwRacePart *part, const SwPrices *prices, GError **error)
{
  g_autofree char *path = NULL;

  if (part->race != NULL)
    return sw_race_edit_open_file (change, part->settings, prices->path, error);

  path = sw_race_edit_open_skills (change, part->settings, "skills", error);

  return path != NULL;
}

static double
follow (double last)
{
  if (isnan (last))
    return FIRST_PRICE;

  return last <= 0 ? last : MIN (ceil (last * PRICE_RISE / PRICE_STEP) * PRICE_STEP, G_MAXINT);
}

gboolean
sw_race_edit_sell_level (SwChange *change,
                         const SwRacePart *part,
                         int level,
                         int price,
                         GError **error)
{
  g_autoptr (SwSnapshot) snapshot = sw_change_dup_result (change);
  g_auto (SwPrices) prices = { 0 };
  g_autofree char *end = NULL;
  double last;

  sw_prices_init (&prices, snapshot, part);
  if (prices.list != NULL && level <= count_levels (&prices))
    return TRUE;
  if (level > MAX (TOP_LEVEL, count_levels (&prices) + 1))
    return sw_race_edit_refuse (error, _ ("Skill level %d is too high. Lower it first."), level);
  if (!open_prices (change, part, &prices, error) ||
      (prices.list == NULL && !sw_change_set (change, prices.path, prices.pointer, "[]", error)))
    return FALSE;

  end = sw_json_pointer_join (prices.pointer, "-");
  last = sw_prices_get (&prices, count_levels (&prices));
  for (int i = count_levels (&prices); i < level; i++)
    {
      g_autofree char *text = NULL;

      last = price != 0 ? price : follow (last);
      text = g_strdup_printf ("%d", (int) last);
      if (!sw_change_set (change, prices.path, end, text, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
sw_form_set_price (SwChange *change, const SwRacePart *form, int price, GError **error)
{
  int level = form->form->skill_level;
  g_auto (SwPrices) prices = { 0 };
  g_autofree char *text = g_strdup_printf ("%d", price);
  g_autofree char *pointer = NULL;

  g_return_val_if_fail (level > 0, FALSE);

  sw_prices_init (&prices, sw_change_get_base (change), form);
  pointer = g_strdup_printf ("%s/%d", prices.pointer, level - 1);

  return open_prices (change, form, &prices, error) &&
         sw_race_edit_sell_level (change, form, level, price, error) &&
         sw_change_set (change, prices.path, pointer, text, error);
}
