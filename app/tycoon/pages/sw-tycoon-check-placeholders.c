/* <tycoon_NAME> and <tycoon_NAME:argument>, in any text of any entry. */

#include "config.h"

#include "tycoon/pages/sw-tycoon-check.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPENER "<tycoon_"

typedef enum
{
  TAKES_NOTHING,
  TAKES_CATEGORY,
  TAKES_ANIMAL,
  TAKES_SLOT,
  N_ARGUMENTS
} Argument;

static const char *const *const names[N_ARGUMENTS] = {
  [TAKES_NOTHING] = SW_ALIASES ("total_animals",
                                "total_species",
                                "placed_animals",
                                "unplaced_animals",
                                "total_revenue",
                                "total_revenue_raw",
                                "categories_unlocked",
                                "categories_total",
                                "categories_locked",
                                "milestones_count",
                                "prestige_total",
                                "expeditions_active",
                                "expeditions_completed",
                                "expedition_count",
                                "zoo_visitors",
                                "active_mount_id",
                                "last_revenue_collect"),
  [TAKES_CATEGORY] = SW_ALIASES ("category_unlocked",
                                 "category_mobs_killed",
                                 "category_required_kills",
                                 "category_progress_percent",
                                 "category_name"),
  [TAKES_ANIMAL] = SW_ALIASES ("animal_level",
                               "animal_xp",
                               "animal_prestige",
                               "animal_owned",
                               "animal_placed",
                               "animal_count",
                               "animal_placed_count",
                               "animal_custom_name",
                               "prestige_bonus",
                               "animal_rarity",
                               "animal_rarity_color",
                               "animal_display_name",
                               "animal_is_mountable",
                               "animal_mount_speed",
                               "animal_fatigue_capacity",
                               "animal_max_level",
                               "animal_space_cost",
                               "animal_revenue_rate",
                               "animal_fusion_level",
                               "animal_catalyst_progress",
                               "animal_catalyst_power",
                               "animal_catalyst_items",
                               "placed_happiness",
                               "placed_biome",
                               "placed_world",
                               "placed_coords",
                               "placed_chunk"),
  [TAKES_SLOT] = SW_ALIASES ("expedition_animal",
                             "expedition_remaining_seconds",
                             "expedition_remaining_minutes",
                             "expedition_duration_hours",
                             "expedition_ready"),
};

static gboolean
accepts (const SwTycoon *zoo, Argument argument, const char *value)
{
  /* A {tag} or a %placeholder% is filled in first. */
  if (argument == TAKES_NOTHING || strpbrk (value, "{%") != NULL)
    return TRUE;
  if (argument == TAKES_SLOT)
    return g_ascii_string_to_unsigned (value, 10, 0, G_MAXINT, NULL, NULL);

  return sw_tycoon_find_of_kind (
             zoo, argument == TAKES_ANIMAL ? SW_TYCOON_ANIMAL : SW_TYCOON_CATEGORY, value) != NULL;
}

static void
check_tag (const SwTycoon *zoo, const SwReport *report, const SwJsonNode *node, const char *tag)
{
  static const char *const needs[] = { [TAKES_CATEGORY] = N_ ("a category’s id"),
                                       [TAKES_ANIMAL] = N_ ("an animal’s id"),
                                       [TAKES_SLOT] = N_ ("an expedition’s number") };
  g_auto (GStrv) parts = g_strsplit (tag, ":", 2);
  g_autofree char *name = g_ascii_strdown (parts[0] != NULL ? parts[0] : "", -1);
  g_autofree char *value = g_strstrip (
      g_strdelimit (g_strdup (parts[0] != NULL && parts[1] != NULL ? parts[1] : ""), "'\"", ' '));
  SwGuess guess = { .word = name };

  for (Argument argument = 0; argument < N_ARGUMENTS; argument++)
    {
      for (guint i = 0; names[argument][i] != NULL; i++)
        sw_guess_offer (&guess, names[argument][i]);
      if (!g_strv_contains (names[argument], name))
        continue;

      if (!accepts (zoo, argument, value))
        sw_report_add (report, SW_CODE_UNKNOWN_PLACEHOLDER, node,
                       _ ("<tycoon_%s> needs %s after a colon, so players see no value."), tag,
                       _ (needs[argument]));
      return;
    }

  if (guess.best != NULL)
    sw_report_add (report, SW_CODE_UNKNOWN_PLACEHOLDER, node,
                   _ ("Tycoon has no <tycoon_%s>, so players see it as it is written. Did you mean "
                      "<tycoon_%s>?"),
                   name, guess.best);
  else
    sw_report_add (report, SW_CODE_UNKNOWN_PLACEHOLDER, node,
                   _ ("Tycoon has no <tycoon_%s>, so players see it as it is written."), name);
}

static void
check_node (const SwTycoon *zoo, const SwReport *report, const SwJsonNode *node)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    check_node (zoo, report, child);

  for (const char *p = node->kind == SW_JSON_STRING ? strstr (node->text, OPENER) : NULL; p != NULL;
       p = strstr (p + 1, OPENER))
    {
      g_autofree char *tag = g_strndup (p + strlen (OPENER), strcspn (p + strlen (OPENER), ">"));

      if (p == node->text || p[-1] != '\\')
        check_tag (zoo, report, node, tag);
    }
}

void
sw_tycoon_check_placeholders (const SwTycoon *zoo, const SwTycoonEntry *entry, GPtrArray *problems)
{
  const SwReport report = sw_tycoon_get_report (problems, entry);

  check_node (zoo, &report, entry->node);
}
