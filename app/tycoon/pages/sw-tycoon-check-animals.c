/* Whether players can research, place, breed and hand over each animal. */

#include "config.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-tycoon-check.h"
#include "tycoon/pages/sw-tycoon-figures.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  const SwTycoon *zoo;
  GPtrArray *problems;
  GHashTable *bred;      /* the ids that a recipe produces */
  GHashTable *listed_in; /* an animal's id to a category that lists it: its own if that does */
  GHashTable *unusable;  /* an enclosure that no animal can use, to its problem */
  double smallest_space;
} Check;

typedef void (*EntryCheck) (const Check *self, const SwTycoonEntry *entry);

static void
check_each (const Check *self, SwTycoonKind kind, EntryCheck check)
{
  const GPtrArray *entries = sw_tycoon_get_kind (self->zoo, kind);

  for (guint i = 0; i < entries->len; i++)
    check (self, g_ptr_array_index (entries, i));
}

static double
get_economy (const Check *self, const char *name)
{
  return sw_tycoon_get_number (self->zoo, SW_TYCOON_ECONOMY, name);
}

static const SwTycoonEntry *
get_named (const Check *self, const SwTycoonEntry *entry, const char *name, SwTycoonKind kind)
{
  return sw_tycoon_find_of_kind (self->zoo, kind, sw_tycoon_entry_get_text (entry, name));
}

/* Returns: (nullable): the pointer in its page of @entry's field @name, and then @rest. */
static char *
dup_pointer (const SwTycoonEntry *entry, const char *name, const char *rest)
{
  g_autofree char *outer = sw_json_node_dup_pointer (entry->node);
  g_autofree char *inner = sw_blueprint_dup_field_pointer (entry->blueprint, name);

  return inner != NULL ? g_strconcat (outer, inner, rest, NULL) : NULL;
}

static void
offer (SwProblem *problem, SwFixTrust trust, const char *label, const char *pointer, const char *id)
{
  g_autofree char *value = sw_json_quote (id);

  if (pointer != NULL)
    sw_problem_set_fix (problem, SW_FIX_SET, trust, label, pointer, value);
}

static void
check_top_level (const Check *self, const SwTycoonEntry *entry, const char *name)
{
  double top = get_economy (self, "maxAnimalLevel");

  if (top > 0 && sw_tycoon_entry_get_number (entry, name) > top)
    sw_tycoon_report (
        self->problems, entry, name, SW_CODE_LEVEL_UNREACHABLE,
        _ ("Animals go no higher than level %.0f on this server, so none ever qualifies."), top);
}

/* Research */

static void
check_category (const Check *self, const SwTycoonEntry *category)
{
  const SwTycoonEntry *earlier = get_named (self, category, "requiredCategory", SW_TYCOON_CATEGORY);

  for (guint steps = sw_tycoon_get_kind (self->zoo, SW_TYCOON_CATEGORY)->len;
       earlier != NULL && earlier != category && steps > 0; steps--)
    earlier = get_named (self, earlier, "requiredCategory", SW_TYCOON_CATEGORY);
  if (earlier == category)
    sw_tycoon_report (
        self->problems, category, "requiredCategory", SW_CODE_PREREQUISITE_CYCLE, "%s",
        _ ("This category waits for itself, directly or through others, so it never unlocks."));

  for (const SwJsonNode *listed = sw_tycoon_entry_get_first (category, "animals"); listed != NULL;
       listed = listed->next)
    {
      const SwTycoonEntry *animal =
          sw_tycoon_find_of_kind (self->zoo, SW_TYCOON_ANIMAL, listed->text);
      const SwTycoonEntry *home = get_named (self, animal, "category", SW_TYCOON_CATEGORY);
      const SwReport report = sw_tycoon_get_report (self->problems, category);

      if (animal != NULL &&
          (home == category || !g_hash_table_contains (self->listed_in, animal->id)))
        g_hash_table_insert (self->listed_in, (gpointer) animal->id, (gpointer) category);
      if (animal != NULL && home != NULL && home != category)
        sw_problem_set_fix (sw_report_add (&report, SW_CODE_CATEGORY_MISMATCH, listed,
                                           _ ("“%s” is listed here, but its own category is “%s”."),
                                           animal->id, home->id),
                            SW_FIX_REMOVE, SW_FIX_GUESS, _ ("Take It off This List"), NULL, NULL);
    }
}

/* Returns: whether players are meant to research @animal. */
static gboolean
check_listing (const Check *self, const SwTycoonEntry *animal)
{
  const SwTycoonEntry *category = get_named (self, animal, "category", SW_TYCOON_CATEGORY);
  const SwTycoonEntry *lister = g_hash_table_lookup (self->listed_in, animal->id);
  g_autofree char *pointer = NULL;

  if (category != NULL && lister != category)
    {
      pointer = dup_pointer (category, "animals", "/-");
      offer (sw_tycoon_report (self->problems, category, "animals", SW_CODE_CATEGORY_MISMATCH,
                               _ ("“%s” belongs to this category but is not on its list, so nobody "
                                  "can research it."),
                               animal->id),
             SW_FIX_CERTAIN, _ ("Add It to the List"), pointer, animal->id);
    }

  if (*sw_tycoon_entry_get_text (animal, "category") != '\0')
    return TRUE;

  if (lister != NULL)
    {
      pointer = dup_pointer (animal, "category", "");
      offer (sw_tycoon_report (self->problems, animal, "category", SW_CODE_CATEGORY_MISMATCH,
                               _ ("“%s” lists this animal, but it has no category of its own, so "
                                  "nobody can research it."),
                               lister->id),
             SW_FIX_CERTAIN, _ ("Put It in That Category"), pointer, lister->id);
    }
  else if (!g_hash_table_contains (self->bred, animal->id))
    {
      sw_tycoon_report (
          self->problems, animal, "category", SW_CODE_RESEARCH_IMPOSSIBLE, "%s",
          _ ("This animal is in no category and no recipe gives it, so only an admin can."));
    }

  return lister != NULL;
}

static void
check_research (const Check *self, const SwTycoonEntry *animal)
{
  SwAnimalFigures figures = sw_tycoon_figure_animal (self->zoo, animal);

  if (isinf (figures.items_per_roll))
    sw_tycoon_report (self->problems, animal, "acceptedCatalystItems", SW_CODE_RESEARCH_IMPOSSIBLE,
                      "%s", _ ("No item gives its catalyst any power, so nobody can research it."));
  if (figures.chance <= 0)
    sw_tycoon_report (self->problems, animal, "successChance", SW_CODE_RESEARCH_IMPOSSIBLE, "%s",
                      _ ("With no chance of success, nobody can research it."));
  if (*sw_tycoon_entry_get_text (animal, "fuelItem") == '\0' &&
      sw_tycoon_get_first (self->zoo, SW_TYCOON_CATALYST_ACTION) == NULL)
    sw_tycoon_report (
        self->problems, animal, "fuelItem", SW_CODE_RESEARCH_IMPOSSIBLE, "%s",
        _ ("It has no fuel, and no action activates catalysts, so nobody can research it."));
}

/* Placing */

static gboolean
can_level_up (const Check *self)
{
  return *sw_tycoon_get_text (self->zoo, SW_TYCOON_ECONOMY, "zooProfessionId") != '\0';
}

static double
get_smallest_space (const SwTycoon *zoo)
{
  const GPtrArray *animals = sw_tycoon_get_kind (zoo, SW_TYCOON_ANIMAL);
  double smallest = animals->len > 0 ? INFINITY : 0;

  for (guint i = 0; i < animals->len; i++)
    smallest = fmin (smallest, sw_tycoon_entry_get_number (animals->pdata[i], "spaceCost"));

  return smallest;
}

static void
check_enclosure (const Check *self, const SwTycoonEntry *enclosure)
{
  g_autofree char *title = sw_tycoon_entry_dup_title (enclosure);
  double largest = sw_tycoon_entry_get_number (enclosure, "maxSpaceCost");
  double level = sw_tycoon_entry_get_number (enclosure, "requiredZooLevel");
  SwProblem *problem;

  if (largest < self->smallest_space)
    problem = sw_tycoon_report (
        self->problems, enclosure, "maxSpaceCost", SW_CODE_CANNOT_BE_PLACED,
        _ ("No animal can use “%s”: it takes up to %.0f space, and the smallest needs %.0f."),
        title, largest, self->smallest_space);
  else if (sw_tycoon_entry_get_first (enclosure, "positions") == NULL)
    problem = sw_tycoon_report (self->problems, enclosure, "positions", SW_CODE_CANNOT_BE_PLACED,
                                _ ("No animal can use “%s”: it has no positions."), title);
  else if (level > 1 && !can_level_up (self))
    problem =
        sw_tycoon_report (self->problems, enclosure, "requiredZooLevel", SW_CODE_CANNOT_BE_PLACED,
                          _ ("No animal can use “%s”: it needs zoo level %.0f, and without a zoo "
                             "profession the level stays 1."),
                          title, level);
  else
    return;

  problem->severity = SW_SEVERITY_WARNING;
  g_hash_table_insert (self->unusable, (gpointer) enclosure, problem);
}

/* Makes an error of each unusable enclosure that was likely meant for an animal of @space.
 * Returns: whether there is any. */
static gboolean
blame_enclosures (const Check *self, double space)
{
  GHashTableIter iter;
  gpointer enclosure;
  gpointer problem;
  gboolean is_blamed = FALSE;

  g_hash_table_iter_init (&iter, self->unusable);
  while (g_hash_table_iter_next (&iter, &enclosure, &problem))
    {
      double largest = sw_tycoon_entry_get_number (enclosure, "maxSpaceCost");

      if (largest >= space || largest < self->smallest_space)
        {
          ((SwProblem *) problem)->severity = SW_SEVERITY_ERROR;
          is_blamed = TRUE;
        }
    }

  return is_blamed;
}

static void
check_placement (const Check *self, const SwTycoonEntry *animal)
{
  const GPtrArray *groups = sw_tycoon_get_kind (self->zoo, SW_TYCOON_PLACEMENT_GROUP);
  gboolean can_grow = can_level_up (self);
  g_autofree char *title = NULL;
  double capacity =
      get_economy (self, "baseSpaceCapacity") + get_economy (self, "spacePerZooLevel");
  double space = sw_tycoon_entry_get_number (animal, "spaceCost");
  double level = INFINITY;
  const char *outcome =
      can_grow ? _ ("Players have to level up their zoo first.")
               : _ ("Without a zoo profession the level stays 1, so nobody can place it.");
  SwProblem *problem = NULL;

  for (guint i = 0; i < groups->len; i++)
    if (!g_hash_table_contains (self->unusable, groups->pdata[i]) &&
        sw_tycoon_entry_get_number (groups->pdata[i], "maxSpaceCost") >= space)
      level = fmin (level, sw_tycoon_entry_get_number (groups->pdata[i], "requiredZooLevel"));
  level = fmax (level, sw_tycoon_entry_get_number (animal, "requiredZooLevel"));

  if (isinf (level) && blame_enclosures (self, space))
    return;

  title = isinf (level) ? sw_tycoon_entry_dup_title (animal) : NULL;
  if (isinf (level))
    sw_tycoon_report (self->problems, animal, "spaceCost", SW_CODE_CANNOT_BE_PLACED,
                      _ ("“%s” needs %.0f space, and no enclosure takes so large an animal."),
                      title, space);
  else if (space > capacity)
    problem = sw_tycoon_report (self->problems, animal, "spaceCost", SW_CODE_CANNOT_BE_PLACED,
                                _ ("It needs %.0f space, and a new zoo has %.0f. %s"), space,
                                capacity, outcome);
  else if (level > 1)
    problem =
        sw_tycoon_report (self->problems, animal, "spaceCost", SW_CODE_CANNOT_BE_PLACED,
                          _ ("It can be placed only from zoo level %.0f. %s"), level, outcome);

  if (problem != NULL && can_grow)
    problem->severity = SW_SEVERITY_NOTE;
}

static void
check_animal (const Check *self, const SwTycoonEntry *animal)
{
  if (check_listing (self, animal))
    check_research (self, animal);
  check_placement (self, animal);

  if (sw_tycoon_get_first (self->zoo, SW_TYCOON_FUSION_ACTION) != NULL)
    check_top_level (self, animal, "fusionMinLevel");
  if (*sw_tycoon_entry_get_text (animal, "entityDefinition") == '\0')
    sw_tycoon_report (self->problems, animal, "entityDefinition", SW_CODE_NO_MODEL, "%s",
                      _ ("This animal has no model, so players see nothing where they place it."));
}

/* Breeding and handing over */

static void
check_recipes (const Check *self)
{
  static const char *const roles[] = { "parentA", "parentB", "offspring" };
  const GPtrArray *recipes = sw_tycoon_get_kind (self->zoo, SW_TYCOON_BREEDING_RECIPE);
  g_autoptr (GHashTable) pairs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < recipes->len; i++)
    {
      const SwTycoonEntry *recipe = g_ptr_array_index (recipes, i);
      const char *a = sw_tycoon_entry_get_text (recipe, "parentA");
      const char *b = sw_tycoon_entry_get_text (recipe, "parentB");
      gboolean is_whole = TRUE;

      for (guint j = 0; j < G_N_ELEMENTS (roles); j++)
        {
          g_autofree char *pointer = dup_pointer (recipe, roles[j], "");

          is_whole &= pointer == NULL || *sw_tycoon_entry_get_text (recipe, roles[j]) != '\0';
        }

      g_hash_table_add (self->bred, (gpointer) sw_tycoon_entry_get_text (recipe, "offspring"));
      check_top_level (self, recipe, "requiredParentLevel");

      if (!is_whole)
        sw_tycoon_report (
            self->problems, recipe, NULL, SW_CODE_MISSING_FIELD, "%s",
            _ ("A recipe needs two parents and an offspring; this one never matches."));
      else if (*a != '\0' &&
               !g_hash_table_add (pairs, g_strcmp0 (a, b) < 0 ? g_strjoin ("\n", a, b, NULL)
                                                              : g_strjoin ("\n", b, a, NULL)))
        sw_tycoon_report (
            self->problems, recipe, "parentA", SW_CODE_AMBIGUOUS_ENTRY, "%s",
            _ ("Another recipe has the same two parents, and only one of them is used."));
    }
}

static void
check_supply (const Check *self, const SwTycoonEntry *entry)
{
  const SwTycoonEntry *animal = get_named (self, entry, "animalId", SW_TYCOON_ANIMAL);

  if (entry->kind == SW_TYCOON_CONTRACT)
    check_top_level (self, entry, "minLevel");

  if (animal != NULL && !g_hash_table_contains (self->bred, animal->id) &&
      (entry->kind == SW_TYCOON_FUSION_ACTION ||
       sw_tycoon_entry_get_number (entry, "quantity") > 1))
    sw_tycoon_report (
        self->problems, entry, "animalId", SW_CODE_NEEDS_SECOND_ANIMAL,
        _ ("This takes more than one “%s”. Research gives only one and no recipe breeds "
           "it, so players depend on the market."),
        animal->id);
}

void
sw_tycoon_check_animals (const SwTycoon *zoo, GPtrArray *problems)
{
  g_autoptr (GHashTable) bred = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) listed_in = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) unusable = g_hash_table_new (NULL, NULL);
  const Check check = { zoo, problems, bred, listed_in, unusable, get_smallest_space (zoo) };

  /* The first three fill the tables that the others read. */
  check_recipes (&check);
  check_each (&check, SW_TYCOON_CATEGORY, check_category);
  check_each (&check, SW_TYCOON_PLACEMENT_GROUP, check_enclosure);
  check_each (&check, SW_TYCOON_ANIMAL, check_animal);
  check_each (&check, SW_TYCOON_CONTRACT, check_supply);
  check_each (&check, SW_TYCOON_FUSION_ACTION, check_supply);
}
