#include "config.h"

#include "tycoon/game/sw-zoo-rules-private.h"

#include <string.h>

SwZooRules *
sw_zoo_rules_new_assuming (const SwTycoon *zoo, const SwAssumptions *assumptions)
{
  SwZooRules *self = g_atomic_rc_box_new0 (SwZooRules);

  self->zoo = sw_tycoon_ref (zoo);
  self->assumptions = *assumptions;
  self->problems = sw_problem_list_new ();
  self->arena = sw_arena_new (4096);
  for (SwThingKind kind = 0; kind < SW_N_THING_KINDS; kind++)
    {
      self->things[kind] = g_ptr_array_new ();
      self->by_id[kind] = g_hash_table_new (g_str_hash, g_str_equal);
    }
  sw_zoo_rules_compile (self);

  return self;
}

SwZooRules *
sw_zoo_rules_new (const SwTycoon *zoo)
{
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  SwAssumptions assumptions = sw_assumptions_load (sw_tycoon_get_snapshot (zoo), problems);
  SwZooRules *self = sw_zoo_rules_new_assuming (zoo, &assumptions);

  sw_problem_list_extend (self->problems, problems);

  return self;
}

static void
clear_rules (gpointer data)
{
  SwZooRules *self = data;

  for (SwThingKind kind = 0; kind < SW_N_THING_KINDS; kind++)
    {
      g_ptr_array_unref (self->things[kind]);
      g_hash_table_unref (self->by_id[kind]);
    }
  sw_arena_free (self->arena);
  g_ptr_array_unref (self->problems);
  sw_tycoon_unref (self->zoo);
}

SwZooRules *
sw_zoo_rules_ref (const SwZooRules *self)
{
  return g_atomic_rc_box_acquire ((SwZooRules *) self);
}

void
sw_zoo_rules_unref (SwZooRules *self)
{
  g_atomic_rc_box_release_full (self, clear_rules);
}

static char *
dup_usual_id (SwThingKind kind, const char *id)
{
  g_autofree char *lower = kind == SW_THING_ITEM ? g_ascii_strdown (id, -1) : g_strdup (id);

  if (kind == SW_THING_ITEM && strchr (id, ':') == NULL)
    return g_strconcat ("minecraft:", lower, NULL);

  return g_steal_pointer (&lower);
}

gconstpointer
sw_zoo_rules_find (const SwZooRules *self, SwThingKind kind, const char *id)
{
  g_autofree char *usual = dup_usual_id (kind, id);

  return g_hash_table_lookup (self->by_id[kind], usual);
}

gpointer
sw_zoo_rules_add (SwZooRules *self,
                  SwThingKind kind,
                  gsize size,
                  const char *id,
                  const SwTycoonEntry *entry)
{
  g_autofree char *usual = dup_usual_id (kind, id);
  g_autofree char *title =
      entry != NULL ? sw_tycoon_entry_dup_title (entry) : sw_text_from_id (usual);
  const char *markup = entry != NULL ? sw_tycoon_entry_get_text (entry, "displayName") : NULL;
  SwThing *thing = sw_arena_alloc (self->arena, size);

  *thing = (SwThing){
    .kind = kind,
    .index = self->things[kind]->len,
    .id = sw_arena_printf (self->arena, "%s", usual),
    .title = sw_arena_printf (self->arena, "%s", title),
    .entry = entry,
  };
  thing->markup = sw_text_is_blank (markup) ? thing->title : markup;
  g_ptr_array_add (self->things[kind], thing);
  g_hash_table_insert (self->by_id[kind], (gpointer) thing->id, thing);

  return thing;
}

const SwThing *
sw_zoo_rules_mention (SwZooRules *self, SwThingKind kind, const char *id)
{
  const SwThing *thing;

  if (sw_text_is_blank (id))
    return NULL;

  thing = sw_zoo_rules_find (self, kind, id);

  return thing != NULL ? thing : sw_zoo_rules_add (self, kind, sizeof (SwThing), id, NULL);
}

const SwZooAction *
sw_zoo_rules_find_action (const SwZooRules *self, SwTycoonKind kind, const SwThing *subject)
{
  const SwZooAction *general = NULL;

  SW_FOREACH_THING (SwZooAction, action, self, SW_THING_ACTION)
    {
      if (action->thing.entry->kind != kind || action->is_barred || action->unknown != NULL)
        continue;
      if (action->subject == subject)
        return action;
      if (action->subject == NULL && general == NULL)
        general = action;
    }

  return general;
}

const SwZooItem *
sw_species_get_best_catalyst (const SwSpecies *self)
{
  const SwZooItem *best = NULL;

  for (guint i = 0; i < self->catalysts.len; i++)
    if (self->catalysts.each[i].power > (best != NULL ? best->power : 0))
      best = &self->catalysts.each[i];

  return best;
}
