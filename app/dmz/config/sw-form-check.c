/* Form groups that load without a word, yet do not work as they read. What keeps a form from being
 * had at all is the prover's to find. */

#include "config.h"

#include "dmz/config/sw-settings-private.h"

#include "dmz/config/sw-skill.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

/* Ki regenerates at 1 - 2.5 × the drain. */
#define DRAIN_THAT_STOPS_KI 0.4

static const SwJsonNode *
get_place (const SwForm *form, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (form->node, key);

  return member != NULL ? member : form->node;
}

static void
check_name (const SwReport *report, const SwForm *form)
{
  if (*form->own_name != '\0' && !sw_text_equal_nocase (form->own_name, form->name))
    sw_problem_suggest_value (sw_report_add (report, SW_CODE_FORM_NAME_MISMATCH,
                                             get_place (form, "name"),
                                             _ ("This form is listed as “%s” but named “%s”, so "
                                                "players cannot go on from it to the next."),
                                             form->name, form->own_name),
                              form->name, SW_FIX_GUESS);
}

static void
check_requisites (const SwReport *report, const SwForm *form)
{
  if (form->skill_level <= 0 && (form->level_requisite > 0 || form->saga_requisite != NULL))
    sw_report_add (
        report, SW_CODE_NO_EFFECT,
        get_place (form, form->saga_requisite != NULL ? "sagaRequisite" : "levelRequisite"),
        _ ("This restricts who can buy the skill level of “%s”. That level is 0, which nobody "
           "buys, so it has no effect."),
        form->name);

  if (sw_text_is_blank (form->requisites))
    return;

  if (strchr (form->requisites, '.') == NULL)
    {
      g_autofree char *meant = g_strconcat (form->group, ".", form->requisites, NULL);
      SwProblem *problem =
          sw_report_add (report, SW_CODE_NO_EFFECT, get_place (form, "formRequisite"),
                         _ ("The game ignores a requisite that is not written as group.form."));

      if (sw_json_node_get_member (form->node->parent, form->requisites) != NULL)
        sw_problem_suggest_value (problem, meant, SW_FIX_GUESS);
    }
  else if (form->requisite_mastery <= 0)
    sw_report_add (report, SW_CODE_NO_EFFECT, get_place (form, "formRequisite"),
                   _ ("“Mastery needed” is 0, so the game ignores the forms that “%s” needs."),
                   form->name);
}

static void
check_drain (const SwReport *report, const SwRace *race, const SwForm *form, guint pool)
{
  const char *key = sw_form_get_drain_key (pool);
  double drain = form->drains[pool];
  gboolean stops_ki = pool == SW_POOL_KI && drain >= DRAIN_THAT_STOPS_KI &&
                      sw_form_find_unpayable_drain (form, race == NULL) == SW_N_POOLS;

  if ((drain >= 0 && !stops_ki) ||
      ((race == NULL || race->is_default) && sw_form_ships_with (race, form, key, drain)))
    return;

  if (stops_ki)
    sw_report_add (report, SW_CODE_MISREAD_VALUE, get_place (form, key),
                   _ ("From a drain of 0.4, ki does not regenerate in the form “%s”. A drain "
                      "is a share: 5%% is 0.05."),
                   form->name)
        ->severity = drain >= 1 ? SW_SEVERITY_WARNING : SW_SEVERITY_NOTE;
  else
    sw_report_add (report, SW_CODE_NO_EFFECT, get_place (form, key),
                   _ ("The negative drain of “%s” counts as 0: it refills nothing."), form->name);
}

/* The menu of forms offers one that is mastered far enough, whatever lies before it. So it offers a
 * form that needs that much of its own mastery as soon as it is unlocked. */
static gboolean
is_offered_at_once (const SwForm *form)
{
  g_auto (GStrv) ids = sw_form_dup_requisites (form);
  gboolean needs_all =
      g_strv_length (ids) == 1 || !sw_text_equal_nocase (form->requisite_type, "any");

  return form->free_mastery <= 0 || (needs_all && sw_form_needs_mastery_of (form, form) &&
                                     form->free_mastery <= form->requisite_mastery);
}

/* @lowest: the lowest skill level among the forms before it */
static void
check_order (const SwReport *report, const SwForm *form, int lowest)
{
  const SwForm *before = form - 1;

  if (form->skill_level < before->skill_level && form->skill_level >= lowest &&
      !is_offered_at_once (form))
    sw_report_add (report, SW_CODE_FORM_OUT_OF_ORDER, get_place (form, "unlockOnSkillLevel"),
                   _ ("Players go through a group in order, so they cannot reach “%s” before “%s”, "
                      "at level %d."),
                   form->name, before->name, before->skill_level);
}

static void
check_forms (const SwReport *report, const SwRace *race, const SwForm *forms, guint n_forms)
{
  int lowest = G_MAXINT;

  for (const SwForm *form = forms; form < forms + n_forms; form++)
    {
      check_name (report, form);
      check_requisites (report, form);
      for (guint pool = 0; pool < SW_N_POOLS; pool++)
        check_drain (report, race, form, pool);
      if (form > forms)
        check_order (report, form, lowest);
      lowest = MIN (lowest, form->skill_level);
    }
}

/* @race: (nullable): NULL for the stack groups */
static void
check_groups (const SwSettings *self, const SwRace *race, GPtrArray *problems)
{
  const GArray *groups = race != NULL ? race->groups : self->stack_groups;
  const GArray *forms = race != NULL ? race->forms : self->stack_forms;
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < groups->len; i++)
    {
      const SwFormGroup *group = &g_array_index (groups, SwFormGroup, i);
      const SwReport report = { problems, group->document->path, group->document->json };
      const SwJsonNode *place = sw_document_lookup (group->document, "/groupName");
      g_autofree char *name = g_ascii_strdown (group->name, -1);
      const SwDocument *twin = g_hash_table_lookup (by_name, name);

      if (group->is_default)
        continue;

      if (twin != NULL)
        sw_report_add (&report, SW_CODE_DUPLICATE_GROUP, place,
                       _ ("%s has the group “%s” too. The game keeps only one of the two files, "
                          "and which one depends on the server’s disk."),
                       twin->name, group->name);
      else if (race != NULL && sw_settings_find_group (self, NULL, name) != NULL)
        sw_report_add (&report, SW_CODE_DUPLICATE_GROUP, place,
                       _ ("A stack group is called “%s” too, so the mastery that players earn here "
                          "goes to its forms."),
                       group->name)
            ->severity = SW_SEVERITY_WARNING;

      g_hash_table_insert (by_name, g_steal_pointer (&name), (gpointer) group->document);
      if (group->n_forms > 0)
        check_forms (&report, race, &g_array_index (forms, SwForm, group->first), group->n_forms);
    }
}

static void
check_group_names (const SwSettings *self, const SwKind *kind, GPtrArray *problems)
{
  g_autoptr (GPtrArray) files = sw_snapshot_list_kind (self->snapshot, kind);

  for (guint i = 0; i < files->len; i++)
    {
      const SwDocument *document = files->pdata[i];
      const SwJsonNode *name = sw_document_lookup (document, "/groupName");
      g_autofree char *stem = NULL;
      g_autofree char *quoted = NULL;

      if (!sw_config_is_loaded_name (document->name) ||
          (name != NULL && name->kind != SW_JSON_NULL && g_strcmp0 (name->text, "") != 0) ||
          !sw_json_node_is (sw_document_lookup (document, "/forms"), SW_JSON_OBJECT))
        continue;

      stem =
          g_utf8_make_valid (document->name, (gssize) (strlen (document->name) - strlen (".json")));
      quoted = sw_json_quote (stem);
      sw_problem_set_fix (
          sw_report_add (&(SwReport){ problems, document->path, document->json },
                         SW_CODE_MISSING_FIELD, name,
                         _ ("Without “groupName” the game skips this file, and says nothing.")),
          SW_FIX_SET, SW_FIX_GUESS, _ ("Name It After the File"), "/groupName", quoted);
    }
}

void
sw_settings_check_forms (const SwSettings *self, GPtrArray *problems)
{
  check_group_names (self, SW_KIND (FORM_GROUP), problems);
  check_group_names (self, SW_KIND (STACK_GROUP), problems);
  check_groups (self, NULL, problems);
  for (guint i = 0; i < self->races->len; i++)
    check_groups (self, self->races->pdata[i], problems);
}
