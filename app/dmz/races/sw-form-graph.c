#include "config.h"

#include "dmz/races/sw-form-graph.h"

#include "core/sw-text.h"
#include "dmz/races/sw-form-price.h"
#include "dmz/story/sw-describe.h"
#include "dmz/story/sw-grants.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
dup_name (const SwStory *story, const SwRacePart *part)
{
  const SwStorySources *sources = sw_story_get_sources (story);

  return sw_race_part_dup_name (part, sources->catalog, sources->language);
}

/* Returns: the index in @parts of "group.form", or -1. */
static int
find_form (const GArray *parts, const char *id)
{
  for (guint i = 0; i < parts->len; i++)
    {
      const SwForm *form = g_array_index (parts, SwRacePart, i).form;
      g_autofree char *own = form != NULL ? g_strjoin (".", form->group, form->name, NULL) : NULL;

      if (sw_text_equal_nocase (own, id))
        return (int) i;
    }

  return -1;
}

static gboolean
needs_any (const SwForm *form)
{
  return sw_text_equal_nocase (form->requisite_type, "any");
}

static char *
dup_detail (const SwRacePart *part)
{
  int level = part->form->skill_level;
  g_auto (SwPrices) prices = { 0 };
  g_autofree char *price = NULL;

  sw_prices_init (&prices, part->settings->snapshot, part);
  if (!(sw_prices_get (&prices, level) >= 0))
    return g_strdup_printf (_ ("Level %d"), level);

  price = sw_text_from_amount (sw_prices_get (&prices, level));

  return g_strdup_printf (_ ("Level %d · %s TP"), level, price);
}

static void
add_requisites (SwGraph *graph, const GArray *parts, SwGraphNode *node, const SwForm *form)
{
  g_auto (GStrv) ids = sw_form_dup_requisites (form);

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *index = g_strdup_printf ("%d", find_form (parts, ids[i]));
      SwGraphNode *from = sw_graph_find (graph, index);

      if (from == NULL)
        from = sw_graph_find (graph, ids[i]);
      if (from == NULL)
        {
          from = sw_graph_add_node (graph, node->group, ids[i], g_strdup (ids[i]));
          from->tone = SW_TONE_ABSENT;
        }
      if (from != node)
        sw_graph_add_edge (graph, from, node, needs_any (form) && ids[1] != NULL);
    }
}

SwGraph *
sw_form_graph_new (const SwStory *story, const GArray *parts)
{
  SwGraph *graph = sw_graph_new ();
  SwGraphGroup *frame = NULL;

  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);
      g_autofree char *id = g_strdup_printf ("%u", i);
      g_autofree char *name = dup_name (story, part);
      SwGraphNode *node;

      if (part->kind == SW_RACE_PART_GROUP && part->group->n_forms > 0)
        frame = sw_graph_add_group (graph, name);
      if (part->form == NULL)
        continue;

      node = sw_graph_add_node (graph, frame, id, g_steal_pointer (&name));
      node->detail = dup_detail (part);
      node->tone = SW_TONE_MAIN;
      node->is_trunk = TRUE;
    }

  for (guint i = 0; i < parts->len; i++)
    {
      g_autofree char *id = g_strdup_printf ("%u", i);
      const SwForm *form = g_array_index (parts, SwRacePart, i).form;

      if (form != NULL)
        add_requisites (graph, parts, sw_graph_find (graph, id), form);
    }
  sw_graph_lay_out (graph);

  return graph;
}

static void
describe_givers (GString *text, const SwStory *story, const SwForm *form)
{
  g_autoptr (SwGrants) grants = sw_grants_new (story);
  g_autofree char *key = sw_form_dup_key (form->group, form->name);
  const GPtrArray *givers = sw_grants_get_for_form (grants, key);

  for (guint i = 0; i < givers->len; i++)
    {
      g_autofree char *sentence = sw_grant_describe (givers->pdata[i], story);

      g_string_append_printf (text, " %s", sentence);
    }
}

static void
describe_requisites (GString *text, const SwStory *story, const SwRacePart *part)
{
  g_autoptr (GArray) parts = sw_race_parts_list (part->settings, part->race);
  g_auto (GStrv) ids = sw_form_dup_requisites (part->form);
  g_autofree char *mastery = sw_text_from_amount (part->form->requisite_mastery);
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean needs_itself = FALSE;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      int index = find_form (parts, ids[i]);
      g_autofree char *name = index >= 0
                                  ? dup_name (story, &g_array_index (parts, SwRacePart, index))
                                  : g_strdup (ids[i]);

      if (index >= 0 && g_array_index (parts, SwRacePart, index).form == part->form)
        needs_itself = TRUE;
      else
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    }

  if (names->len > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            needs_any (part->form) && ids[1] != NULL
                                ? _ ("Needs mastery %s of one of %s.")
                                : _ ("Needs mastery %s of %s."),
                            mastery, names->str);
  if (needs_itself)
    describe_givers (text, story, part->form);
}

char *
sw_form_describe_gates (const SwStory *story, const SwRacePart *form, gboolean with_mastery)
{
  GString *text = g_string_new (NULL);
  g_auto (SwPrices) prices = { 0 };
  g_autofree char *key = NULL;
  g_autofree char *skill = NULL;
  g_autofree char *quest = NULL;

  sw_prices_init (&prices, form->settings->snapshot, form);
  key = g_strconcat ("skill.dragonminez.", prices.skill, NULL);
  skill = g_strdup (sw_language_translate (sw_story_get_sources (story)->language, key));
  if (skill == NULL)
    skill = sw_describe_id (story, SW_ID_SKILL, prices.skill);

  g_string_printf (text, _ ("Unlocked by %s at level %d."), skill, form->form->skill_level);
  if (with_mastery)
    describe_requisites (text, story, form);
  if (form->form->level_requisite > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Sold from player level %d."),
                            form->form->level_requisite);
  if (form->form->saga_requisite != NULL)
    {
      quest = sw_describe_id (story, SW_ID_QUEST, form->form->saga_requisite);
      g_string_append_printf (g_string_append_c (text, ' '), _ ("Sold after the quest “%s”."),
                              quest);
    }

  return g_string_free (text, FALSE);
}
