/* The values of <tycoon_…> for a made-up player. */

#include "config.h"

#include "tycoon/menus/sw-menu-sample-private.h"
#include "tycoon/pages/sw-tycoon-figures.h"

#include <math.h>
#include <string.h>

/* A placeholder's name, and where its value comes from. */
typedef const char *const Pair[2];

#define LOOK_UP(pairs, name) look_up ((pairs), G_N_ELEMENTS (pairs), (name))

static const char *
look_up (Pair *pairs, guint n_pairs, const char *name)
{
  for (guint i = 0; i < n_pairs; i++)
    if (g_str_equal (pairs[i][0], name))
      return pairs[i][1];

  return NULL;
}

static char *
dup_truth (gboolean is_true)
{
  return g_strdup (is_true ? "true" : "false");
}

static char *
dup_tag (const SwMenuElement *element, const char *tag)
{
  return tag != NULL ? g_strdup (g_hash_table_lookup (element->tags, tag)) : NULL;
}

static gboolean
is_unlocked (const SwMenuElement *category)
{
  return g_str_equal (g_hash_table_lookup (category->tags, "progress"), "100");
}

static char *
dup_of_category (const SwSample *self, const SwTycoonEntry *category, const char *name)
{
  static Pair tags[] = { { "category_mobs_killed", "kills" },
                         { "category_required_kills", "required_kills" },
                         { "category_progress_percent", "progress" },
                         { "category_name", "name" } };
  g_autoptr (GPtrArray) elements =
      sw_menu_source_list (&self->source, SW_BUTTON_CATEGORY_INFO, category->id);

  return g_str_equal (name, "category_unlocked")
             ? dup_truth (is_unlocked (elements->pdata[0]))
             : dup_tag (elements->pdata[0], LOOK_UP (tags, name));
}

static char *
dup_of_species (const SwSample *self, const SwTycoonEntry *species, const char *name)
{
  static Pair tags[] = { { "animal_level", "level" },        { "animal_prestige", "prestige" },
                         { "animal_count", "count" },        { "animal_rarity", "rarity" },
                         { "animal_display_name", "name" },  { "animal_custom_name", "name" },
                         { "placed_happiness", "happiness" } };
  static Pair fields[] = { { "animal_mount_speed", "mountSpeed" },
                           { "animal_space_cost", "spaceCost" },
                           { "animal_revenue_rate", "baseRevenueRate" },
                           { "animal_fusion_level", "fusionMinLevel" } };
  static Pair constants[] = { { "animal_xp", "0" },
                              { "prestige_bonus", "0" },
                              { "animal_catalyst_progress", "0" },
                              { "animal_catalyst_power", "0" },
                              { "animal_catalyst_items", "0" },
                              { "placed_biome", "plains" },
                              { "placed_world", "world" },
                              { "placed_coords", "0, 64, 0" },
                              { "placed_chunk", "0, 0" } };
  g_autoptr (GPtrArray) elements =
      sw_menu_source_list (&self->source, SW_BUTTON_SPECIES_INFO, species->id);

  if (LOOK_UP (tags, name) != NULL)
    return dup_tag (elements->pdata[0], LOOK_UP (tags, name));
  if (LOOK_UP (fields, name) != NULL)
    return sw_text_from_double (sw_tycoon_entry_get_number (species, LOOK_UP (fields, name)));
  if (g_str_equal (name, "animal_owned") || g_str_equal (name, "animal_placed"))
    return dup_truth (sw_sample_count_animals (self, species, g_str_has_suffix (name, "placed")) >
                      0);
  if (g_str_equal (name, "animal_placed_count"))
    return sw_text_from_double (sw_sample_count_animals (self, species, TRUE));
  if (g_str_equal (name, "animal_fatigue_capacity"))
    return sw_text_from_double (sw_tycoon_figure_stamina (self->zoo, species));
  if (g_str_equal (name, "animal_is_mountable"))
    return dup_truth (sw_tycoon_entry_get_number (species, "isMountable") > 0);
  if (g_str_equal (name, "animal_max_level"))
    return sw_text_from_double (
        sw_tycoon_get_number (self->zoo, SW_TYCOON_ECONOMY, "maxAnimalLevel"));
  if (g_str_equal (name, "animal_rarity_color"))
    return g_strdup_printf ("#%06X", sw_tycoon_figure_animal (self->zoo, species).rarity->color);

  return g_strdup (LOOK_UP (constants, name));
}

static gboolean
is_away (const SwMenuElement *expedition)
{
  return expedition->target == NULL;
}

/* Expeditions last an hour. */
static char *
dup_of_expedition (const SwSample *self, guint slot, const char *name)
{
  g_autoptr (GPtrArray) slots = sw_menu_source_list (&self->source, SW_BUTTON_EXPEDITION, "");
  const SwMenuElement *element = slot < slots->len ? slots->pdata[slot] : NULL;
  gboolean is_taken = element != NULL && is_away (element);
  guint seconds = is_taken ? slot * SW_SAMPLE_TIME_STEP : 0;

  if (g_str_equal (name, "expedition_animal"))
    return is_taken ? dup_tag (element, "animal_id") : g_strdup ("");
  if (g_str_equal (name, "expedition_ready"))
    return dup_truth (is_taken && seconds == 0);
  if (g_str_equal (name, "expedition_duration_hours"))
    return sw_text_from_double (is_taken);
  if (g_str_equal (name, "expedition_remaining_minutes"))
    return g_strdup_printf ("%u", seconds / 60);

  return g_str_equal (name, "expedition_remaining_seconds") ? g_strdup_printf ("%u", seconds)
                                                            : NULL;
}

static int
count_elements (const SwSample *self, SwButtonKind kind, gboolean (*counts) (const SwMenuElement *))
{
  g_autoptr (GPtrArray) elements = sw_menu_source_list (&self->source, kind, "");
  int count = 0;

  for (guint i = 0; i < elements->len; i++)
    count += counts == NULL || counts (elements->pdata[i]);

  return count;
}

static char *
dup_of_zoo (const SwSample *self, const char *name)
{
  static Pair constants[] = {
    { "milestones_count", "0" },      { "prestige_total", "0" },
    { "expeditions_completed", "0" }, { "zoo_visitors", "0" },
    { "active_mount_id", "none" },    { "last_revenue_collect", "12:00:00" }
  };
  int n_placed = sw_sample_count_animals (self, NULL, TRUE);
  int n_categories = count_elements (self, SW_BUTTON_RESEARCH_CATEGORY, NULL);
  int n_unlocked = count_elements (self, SW_BUTTON_RESEARCH_CATEGORY, is_unlocked);
  int n_away = count_elements (self, SW_BUTTON_EXPEDITION, is_away);
  double earned = self->revenue * 3600;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const struct
  {
    const char *name;
    double value;
  } numbers[] = {
    { "total_animals", self->animals->len },
    { "total_species", count_elements (self, SW_BUTTON_BESTIARY_SPECIES, NULL) },
    { "placed_animals", n_placed },
    { "unplaced_animals", (int) self->animals->len - n_placed },
    { "total_revenue_raw", floor (earned) },
    { "categories_unlocked", n_unlocked },
    { "categories_total", n_categories },
    { "categories_locked", n_categories - n_unlocked },
    { "expeditions_active", n_away },
    { "expedition_count", n_away },
  };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_str_equal (numbers[i].name, name))
      return sw_text_from_double (numbers[i].value);

  return g_strdup (g_str_equal (name, "total_revenue")
                       ? g_ascii_formatd (digits, sizeof digits, "%.2f", earned)
                       : LOOK_UP (constants, name));
}

char *
sw_sample_dup_placeholder (const SwMenuSource *source, const char *name, const char *argument)
{
  const SwSample *self = (const SwSample *) source;
  const SwTycoonEntry *entry = sw_tycoon_find_entry (self->zoo, argument);
  guint64 slot;

  if (entry != NULL && entry->kind == SW_TYCOON_ANIMAL)
    return dup_of_species (self, entry, name);
  if (entry != NULL && entry->kind == SW_TYCOON_CATEGORY)
    return dup_of_category (self, entry, name);
  if (g_ascii_string_to_unsigned (argument, 10, 0, G_MAXINT, &slot, NULL))
    return dup_of_expedition (self, (guint) slot, name);

  return dup_of_zoo (self, name);
}
