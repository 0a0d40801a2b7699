/* The forms of one group: adding, ordering and removing them. */

#include "config.h"

#include "dmz/races/sw-race-edit.h"

#include "core/sw-text.h"
#include "dmz/races/sw-form-quest.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>

#define USUAL_MASTERY_GATE 25.0

/* What belongs to a step of the ladder rather than to the form that stands on it. */
static const char *const step_keys[] = { "unlockOnSkillLevel", "formRequisite",
                                         "formRequisiteType",  "unlockOnMastery",
                                         "levelRequisite",     "sagaRequisite" };

static const GArray *
get_forms (const SwRacePart *part)
{
  return part->race != NULL ? part->race->forms : part->settings->stack_forms;
}

const SwForm *
sw_race_edit_get_form (const SwRacePart *part, guint position)
{
  return &g_array_index (get_forms (part), SwForm, part->group->first + position);
}

/* From "group.form" in lower case to what replaces it, which may be several or none. */
static GHashTable *
new_renames (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

/* Takes @replacement. */
static void
add_rename (GHashTable *renames, const SwForm *form, char *replacement)
{
  g_hash_table_insert (renames, sw_form_dup_key (form->group, form->name), replacement);
}

/* Returns: (transfer full) (nullable): NULL if the list @text names none of @renames. */
static char *
dup_renamed (const char *text, GHashTable *renames)
{
  g_auto (GStrv) ids = g_strsplit (text != NULL ? text : "", ",", -1);
  g_autoptr (GString) result = g_string_new (NULL);
  gboolean has_changed = FALSE;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *lower = g_ascii_strdown (g_strstrip (ids[i]), -1);
      const char *replacement = g_hash_table_lookup (renames, lower);
      const char *id = replacement != NULL ? replacement : ids[i];

      has_changed |= replacement != NULL;
      if (*id != '\0')
        g_string_append_printf (result, "%s%s", result->len > 0 ? ", " : "", id);
    }

  return has_changed ? g_strdup (result->str) : NULL;
}

/* @value: (nullable): JSON text; NULL takes the key out */
static gboolean
set_key (SwChange *change,
         const char *path,
         const char *form,
         const char *key,
         const char *value,
         GError **error)
{
  g_autofree char *own = sw_json_pointer_join ("/forms", form);
  g_autofree char *pointer = sw_json_pointer_join (own, key);

  if (value != NULL)
    return sw_change_set (change, path, pointer, value, error);

  return sw_document_lookup (sw_change_get_document (change, path), pointer) == NULL ||
         sw_change_remove (change, path, pointer, error);
}

static gboolean
set_text (SwChange *change,
          const char *path,
          const char *form,
          const char *key,
          const char *text,
          GError **error)
{
  g_autofree char *value = sw_json_quote (text);

  return set_key (change, path, form, key, value, error);
}

/* Returns: the index of @form among the members of its map, remarks included. */
static guint
get_index (const SwForm *form)
{
  guint index = 0;

  for (const SwJsonNode *node = form->node->parent->first; node != form->node; node = node->next)
    index++;

  return index;
}

/* @before: (nullable): the form that it follows; NULL in an empty group */
static gboolean
insert_form (SwChange *change,
             const SwStory *story,
             const SwRacePart *part,
             const SwForm *before,
             const char *id,
             const char *name,
             SwRacePlace *place,
             GError **error)
{
  const char *race = part->race != NULL ? part->race->id : NULL;
  const SwJsonNode *next = before != NULL ? before->node->next : NULL;
  g_autofree char *value = before != NULL
                               ? sw_json_node_dup_strict (before->node)
                               : g_strdup ("{\"name\": \"\", \"unlockOnSkillLevel\": 1}");

  if (sw_settings_find_form (part->settings, part->race, part->group->name, id) != NULL)
    return sw_race_edit_refuse (error, _ ("The id “%s” is taken."), id);

  place->path = sw_race_part_dup_path (part);
  place->pointer = sw_json_pointer_join ("/forms", id);

  return sw_race_edit_open (change, part, error) != NULL &&
         (next != NULL
              ? sw_change_add_member (change, place->path, "/forms", id, value, next->key, error)
              : sw_change_set (change, place->path, place->pointer, value, error)) &&
         set_text (change, place->path, id, "name", id, error) &&
         sw_race_edit_set_name (
             change, story, sw_race_dup_name_key (SW_RACE_PART_FORM, race, part->group->name, id),
             name, error);
}

gboolean
sw_race_edit_copy_form (SwChange *change,
                        const SwStory *story,
                        const SwRacePart *source,
                        const char *name,
                        SwRacePlace *place,
                        GError **error)
{
  g_autofree char *id = sw_race_edit_dup_id (name, error);

  return id != NULL && insert_form (change, story, source, source->form, id, name, place, error);
}

/* Never above the next form's, which could then not be reached by ascending. */
static int
choose_level (const SwRacePart *part, const SwForm *before)
{
  int level = MIN (before->skill_level, G_MAXINT - 1) + 1;

  if (before->position + 1 < part->group->n_forms)
    level = MIN (level, sw_race_edit_get_form (part, before->position + 1)->skill_level);

  return MAX (level, before->skill_level);
}

static gboolean
set_gates (SwChange *change,
           const char *path,
           const char *id,
           const SwForm *before,
           int level,
           GError **error)
{
  gboolean gains_mastery = before->mastery_per_hit_dealt > 0 ||
                           before->mastery_per_hit_received > 0 || before->passive_mastery > 0;
  double gate = gains_mastery ? CLAMP (before->max_mastery, 0, USUAL_MASTERY_GATE) : 0;
  g_autofree char *requisite = g_strjoin (".", before->group, before->name, NULL);
  g_autofree char *mastery = sw_json_from_double (gate);
  g_autofree char *level_text = g_strdup_printf ("%d", level);

  return set_key (change, path, id, "unlockOnSkillLevel", level_text, error) &&
         set_text (change, path, id, "formRequisite", gate > 0 ? requisite : "", error) &&
         set_key (change, path, id, "unlockOnMastery", mastery, error) &&
         set_key (change, path, id, "levelRequisite", NULL, error) &&
         set_key (change, path, id, "sagaRequisite", NULL, error);
}

gboolean
sw_race_author_add_form (SwChange *change,
                         const SwStory *story,
                         const SwRacePart *after,
                         const char *name,
                         SwRacePlace *place,
                         GError **error)
{
  guint n_forms = after->group->n_forms;
  const SwForm *before = after->form != NULL ? after->form
                         : n_forms > 0       ? sw_race_edit_get_form (after, n_forms - 1)
                                             : NULL;
  int level = before != NULL ? choose_level (after, before) : 1;
  g_autofree char *id = sw_race_edit_dup_id (name, error);

  return id != NULL && insert_form (change, story, after, before, id, name, place, error) &&
         (before == NULL || set_gates (change, place->path, id, before, level, error)) &&
         sw_race_edit_sell_level (change, after, level, 0, error);
}

/* Gives @form the gates that @old had on its step. */
static gboolean
take_step (SwChange *change,
           const SwForm *form,
           const SwForm *old,
           GHashTable *renames,
           GError **error)
{
  const char *path = form->document->path;
  g_autofree char *requisites = dup_renamed (old->requisites, renames);

  for (guint i = 0; i < G_N_ELEMENTS (step_keys); i++)
    {
      const SwJsonNode *node = sw_json_node_get_member (old->node, step_keys[i]);
      g_autofree char *value = node != NULL ? sw_json_node_dup_strict (node) : NULL;

      if (!sw_json_node_equal (node, sw_json_node_get_member (form->node, step_keys[i])) &&
          !set_key (change, path, form->name, step_keys[i], value, error))
        return FALSE;
    }

  return requisites == NULL ||
         set_text (change, path, form->name, "formRequisite", requisites, error);
}

gboolean
sw_race_edit_place_form (SwChange *change, const SwRacePart *form, guint position, GError **error)
{
  g_autofree char *pointer = sw_race_part_dup_pointer (form);

  return sw_race_edit_open (change, form, error) != NULL &&
         sw_change_move (change, form->group->document->path, pointer,
                         get_index (sw_race_edit_get_form (form, position)), error);
}

gboolean
sw_race_author_move_form (SwChange *change, const SwRacePart *form, guint position, GError **error)
{
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  g_autoptr (GHashTable) renames = new_renames ();

  g_return_val_if_fail (position < form->group->n_forms, FALSE);

  for (guint i = 0; i < form->group->n_forms; i++)
    if (i != form->form->position)
      g_ptr_array_add (order, (gpointer) sw_race_edit_get_form (form, i));
  g_ptr_array_insert (order, (int) position, (gpointer) form->form);

  /* The gate would stay on its step, while the reward goes on naming the form. */
  for (guint i = 0; i < order->len; i++)
    if (order->pdata[i] != sw_race_edit_get_form (form, i) &&
        sw_form_needs_own_mastery (order->pdata[i]))
      return sw_race_edit_refuse (error,
                                  _ ("A quest unlocks “%s”, so it has to keep its place. Take it "
                                     "out of its own requisites first."),
                                  ((SwForm *) order->pdata[i])->name);

  for (guint i = 0; i < order->len; i++)
    if (order->pdata[i] != sw_race_edit_get_form (form, i))
      add_rename (renames, sw_race_edit_get_form (form, i),
                  g_strjoin (".", form->group->name, ((SwForm *) order->pdata[i])->name, NULL));

  if (!sw_race_edit_place_form (change, form, position, error))
    return FALSE;

  for (guint i = 0; i < order->len; i++)
    if (!take_step (change, order->pdata[i], sw_race_edit_get_form (form, i), renames, error))
      return FALSE;

  return TRUE;
}

/* From the end, so that taking an entry out moves none that is still to come. */
static gboolean
rename_in_list (SwChange *change,
                const char *path,
                const SwJsonNode *list,
                GHashTable *renames,
                gboolean removes,
                GError **error)
{
  for (guint i = list != NULL ? list->n_children : 0; i-- > 0;)
    {
      const SwJsonNode *entry = sw_json_node_get_child (list, i);
      g_autofree char *pointer = sw_json_node_dup_pointer (entry);
      g_autofree char *renamed = dup_renamed (entry->text, renames);

      if (renamed != NULL &&
          !(removes ? sw_change_remove (change, path, pointer, error)
                    : sw_change_set_string (change, path, pointer, renamed, error)))
        return FALSE;
    }

  return TRUE;
}

static gboolean
rename_in_form (SwChange *change,
                const char *path,
                const SwForm *form,
                GHashTable *renames,
                gboolean removes,
                GError **error)
{
  g_autofree char *requisites = dup_renamed (form->requisites, renames);

  return (requisites == NULL ||
          set_text (change, path, form->name, "formRequisite", requisites, error)) &&
         (requisites == NULL || *requisites != '\0' ||
          set_key (change, path, form->name, "unlockOnMastery", NULL, error)) &&
         rename_in_list (change, path, form->incompatible, renames, removes, error) &&
         rename_in_list (change, path, form->shares_with, renames, removes, error);
}

gboolean
sw_race_edit_regroup (SwChange *change,
                      const SwRacePart *source,
                      const char *path,
                      const char *group,
                      GError **error)
{
  g_autoptr (GHashTable) renames = new_renames ();

  for (guint i = 0; i < source->group->n_forms; i++)
    add_rename (renames, sw_race_edit_get_form (source, i),
                g_strjoin (".", group, sw_race_edit_get_form (source, i)->name, NULL));

  for (guint i = 0; i < source->group->n_forms; i++)
    if (!rename_in_form (change, path, sw_race_edit_get_form (source, i), renames, FALSE, error))
      return FALSE;

  return TRUE;
}

static gboolean
is_removed (const SwRacePart *part, const SwForm *form)
{
  return part->form != NULL ? form == part->form : form->document == part->group->document;
}

static char *
dup_other_requisites (const SwForm *form)
{
  g_autoptr (GHashTable) renames = new_renames ();
  char *others;

  add_rename (renames, form, g_strdup (""));
  others = dup_renamed (form->requisites, renames);

  return others != NULL ? others : g_strdup (form->requisites);
}

gboolean
sw_race_edit_forget_forms (SwChange *change, const SwRacePart *part, GError **error)
{
  g_autoptr (GHashTable) renames = new_renames ();
  const GArray *forms = get_forms (part);

  for (guint i = 0; i < part->group->n_forms; i++)
    if (is_removed (part, sw_race_edit_get_form (part, i)))
      add_rename (renames, sw_race_edit_get_form (part, i),
                  part->form != NULL ? dup_other_requisites (part->form) : g_strdup (""));

  /* The game's own groups name only their own forms, so the other absent files can stay absent. */
  for (guint i = 0; i < forms->len; i++)
    {
      const SwForm *form = &g_array_index (forms, SwForm, i);

      if (!is_removed (part, form) &&
          (!form->is_default || form->document == part->group->document) &&
          !rename_in_form (change, form->document->path, form, renames, TRUE, error))
        return FALSE;
    }

  return TRUE;
}
