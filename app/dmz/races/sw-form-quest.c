#include "config.h"

#include "dmz/races/sw-form-quest.h"

#include "core/sw-text.h"
#include "dmz/races/sw-race-edit.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

/* What the game takes as one word of a command. */
#define WORD_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+."

static char *
dup_name (const SwStory *story, const SwRacePart *part)
{
  const SwStorySources *sources = sw_story_get_sources (story);

  return sw_race_part_dup_name (part, sources->catalog, sources->language);
}

gboolean
sw_form_needs_own_mastery (const SwForm *form)
{
  return sw_form_needs_mastery_of (form, form);
}

/* Returns: the position of the first later form that builds on @part, or the size of its group. */
static guint
find_heir (const SwRacePart *part)
{
  guint position = part->form->position + 1;

  while (position < part->group->n_forms &&
         !sw_form_needs_mastery_of (sw_race_edit_get_form (part, position), part->form))
    position++;

  return position;
}

/* A locked form bars those after it, so it goes behind all that do not need it. The first of a
 * group bars nothing, since players enter at the first form that they have. */
static guint
choose_position (const SwRacePart *part)
{
  return part->form->position > 0 ? find_heir (part) - 1 : 0;
}

/* Returns: (transfer full): the names of the group's forms from @first up to, but not with, @end.
 */
static char *
dup_names (const SwStory *story, const SwRacePart *form, guint first, guint end)
{
  GString *names = g_string_new (NULL);
  SwRacePart part = *form;

  for (guint i = first; i < end; i++)
    {
      g_autofree char *name = NULL;

      part.form = sw_race_edit_get_form (form, i);
      part.id = part.form->name;
      name = dup_name (story, &part);
      g_string_append_printf (names, "%s%s", i > first ? ", " : "", name);
    }

  return g_string_free (names, FALSE);
}

/* All of a form's requisites share one threshold, so one that it has stays. */
static double
choose_mastery (const SwForm *form)
{
  g_auto (GStrv) ids = sw_form_dup_requisites (form);

  return ids[0] != NULL ? form->requisite_mastery : 1;
}

char *
sw_form_describe_quest_unlock (const SwStory *story, const SwRacePart *form)
{
  g_autofree char *name = dup_name (story, form);
  g_autofree char *mastery = sw_text_from_amount (choose_mastery (form->form));
  g_autofree char *passed =
      dup_names (story, form, form->form->position + 1, choose_position (form) + 1);
  g_autofree char *heirs = dup_names (story, form, find_heir (form), form->group->n_forms);
  GString *text = g_string_new (NULL);

  /* Translators: %1$s is a form, and %2$s a number. */
  g_string_printf (text,
                   _ ("The quest will give %2$s mastery of %1$s. Players will need that mastery "
                      "and the skill level to use %1$s. Anyone who has %1$s now with less mastery "
                      "must do the quest too."),
                   name, mastery);
  if (*passed != '\0')
    g_string_append_printf (g_string_append (text, "\n\n"),
                            /* Translators: %1$s is a form, and %2$s one or more others. */
                            _ ("%1$s moves below %2$s in the list, so as not to block the "
                               "way up. Players choose %1$s in their menu of forms."),
                            name, passed);
  if (*heirs != '\0')
    g_string_append_printf (g_string_append (text, "\n\n"),
                            _ ("The forms that come after %s wait for the quest too: %s."), name,
                            heirs);

  return g_string_free (text, FALSE);
}

/* Returns: (nullable): a form that passes its mastery on to @key, and so would unlock it. */
static const SwRacePart *
find_sharer (const GArray *parts, const char *key)
{
  for (guint i = 0; i < parts->len; i++)
    {
      const SwRacePart *part = &g_array_index (parts, SwRacePart, i);
      const SwJsonNode *list = part->form != NULL ? part->form->shares_with : NULL;

      for (const SwJsonNode *entry = list != NULL ? list->first : NULL; entry; entry = entry->next)
        if (sw_text_equal_nocase (entry->text, key))
          return part;
    }

  return NULL;
}

static gboolean
check_form (const SwStory *story, const SwRacePart *part, const char *key, GError **error)
{
  const SwForm *form = part->form;
  g_autoptr (GArray) parts = sw_race_parts_list (part->settings, part->race);
  g_auto (GStrv) ids = sw_form_dup_requisites (form);
  const SwRacePart *sharer = find_sharer (parts, key);
  g_autofree char *name = sharer != NULL ? dup_name (story, sharer) : NULL;

  if (sharer != NULL)
    return sw_race_edit_refuse (
        error, _ ("“%s” shares its mastery with this form, and would unlock it without the quest."),
        name);
  if (g_strv_length (ids) > 1 && sw_text_equal_nocase (form->requisite_type, "any"))
    return sw_race_edit_refuse (
        error, _ ("This form needs any one of several forms, so it cannot need a quest as well."));
  if (choose_mastery (form) > form->max_mastery)
    return sw_race_edit_refuse (error, _ ("Raise this form’s highest mastery first."));
  if (key[strspn (key, WORD_CHARACTERS)] != '\0')
    return sw_race_edit_refuse (error, _ ("A command cannot name “%s”. Change its id first."), key);

  return TRUE;
}

static gboolean
add_gate (SwChange *change,
          const SwRacePart *part,
          const char *key,
          const char *mastery,
          GError **error)
{
  const SwForm *form = part->form;
  g_auto (GStrv) ids = sw_form_dup_requisites (form);
  g_autofree char *path = sw_race_part_dup_path (part);
  g_autofree char *own = sw_race_part_dup_pointer (part);
  g_autofree char *list = sw_json_pointer_join (own, "formRequisite");
  g_autofree char *type = sw_json_pointer_join (own, "formRequisiteType");
  g_autofree char *threshold = sw_json_pointer_join (own, "unlockOnMastery");
  g_autofree char *requisites =
      ids[0] != NULL ? g_strjoin (", ", form->requisites, key, NULL) : g_strdup (key);

  return sw_race_edit_open (change, part, error) != NULL &&
         sw_change_set_string (change, path, list, requisites, error) &&
         (ids[0] != NULL || sw_change_set (change, path, threshold, mastery, error)) &&
         (!sw_text_equal_nocase (form->requisite_type, "any") ||
          sw_change_set_string (change, path, type, "all", error));
}

/* It keeps its own gates. The forms now before it may come later in the game, so the reward has to
 * be enough to enter it directly. */
static gboolean
step_aside (SwChange *change, const SwRacePart *part, const char *mastery, GError **error)
{
  guint position = choose_position (part);
  g_autofree char *path = sw_race_part_dup_path (part);
  g_autofree char *own = sw_race_part_dup_pointer (part);
  g_autofree char *free_entry = sw_json_pointer_join (own, "allowFreeTransformOnMastery");

  return position == part->form->position ||
         (sw_race_edit_place_form (change, part, position, error) &&
          (part->form->free_mastery <= choose_mastery (part->form) ||
           sw_change_set (change, path, free_entry, mastery, error)));
}

/* A Transformation reward would also give away every skill level up to the form's. The reward goes
 * last, since players' claims are saved by position, and adds, so that it never lowers mastery. */
static gboolean
add_reward (SwChange *change,
            const SwStory *story,
            const SwRacePart *part,
            const SwQuest *quest,
            const char *mastery,
            GError **error)
{
  const char *path = quest->document->path;
  g_autofree char *name = dup_name (story, part);
  g_autofree char *caption = sw_json_quote (name);
  g_autofree char *reward =
      g_strdup_printf ("{\"type\": \"COMMAND\", \"command\": \"dmzmastery add %%player%% %s %s "
                       "%s\", \"translationKey\": %s}",
                       part->form->group, part->form->name, mastery, caption);

  return (sw_document_lookup (quest->document, "/rewards") != NULL ||
          sw_change_set (change, path, "/rewards", "[]", error)) &&
         sw_change_set (change, path, "/rewards/-", reward, error);
}

gboolean
sw_form_unlock_by_quest (SwChange *change,
                         const SwStory *story,
                         const SwRacePart *form,
                         const char *quest_key,
                         GError **error)
{
  const SwQuest *quest = quest_key != NULL ? sw_story_find_quest (story, quest_key) : NULL;
  g_autofree char *key = sw_form_dup_key (form->form->group, form->form->name);
  g_autofree char *mastery = sw_json_from_double (choose_mastery (form->form));

  if (quest == NULL)
    return sw_race_edit_refuse (error, _ ("Choose one of this server’s quests."));

  return check_form (story, form, key, error) &&
         (sw_form_needs_own_mastery (form->form) || add_gate (change, form, key, mastery, error)) &&
         step_aside (change, form, mastery, error) &&
         add_reward (change, story, form, quest, mastery, error);
}
