#include "config.h"

#include "analysis/players/sw-settings-edit.h"

#include "core/sw-text.h"
#include "dmz/config/sw-skill.h"
#include "dmz/story/sw-describe.h"
#include "format/sw-nbt-merge.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SwSettingsEdit
{
  const SwStory *story; /* as it is before, for names */
  const SwStorySources *before;
  const SwStorySources *after;
  SwSaves *moved; /* the same files, as the new storage settings would load them; else NULL */
};

/* One player against the edit. */
typedef struct
{
  const SwSettingsEdit *edit;
  const SwPlayer *player;
  const SwRace *old_race;
  const SwRace *new_race; /* either may be NULL */
  GArray *harms;
} Case;

static int
get_stat_cap (const SwStorySources *sources)
{
  const SwGameplay *gameplay = &sources->settings->gameplay;

  return gameplay->caps_total_only ? G_MAXINT : gameplay->max_value;
}

static gboolean
loses_class (const SwRace *before, const SwRace *after, const char *id)
{
  return sw_race_find_class (before, id) != NULL && sw_race_find_class (after, id) == NULL;
}

/* Returns: the new top level of @skill if that is a lower one; else G_MAXINT. */
static int
get_lowered_cap (const SwSettingsEdit *self,
                 const SwRace *before,
                 const SwRace *after,
                 const char *skill)
{
  int old =
      sw_settings_get_skill_cut (self->before->settings, self->before->catalog, before, skill);
  int new = sw_settings_get_skill_cut (self->after->settings, self->after->catalog, after, skill);

  return new < old ? new : G_MAXINT;
}

/* The game cuts mastery to the form's maximum as soon as it adds any.
 * Returns: the new maximum if that is a lower one, -1 if the form is gone; else G_MAXDOUBLE. */
static double
get_lowered_mastery (const SwSettingsEdit *self,
                     const SwRace *before,
                     const SwRace *after,
                     const char *group,
                     const char *name)
{
  const SwForm *old = sw_settings_find_form (self->before->settings, before, group, name);
  const SwForm *new = sw_settings_find_form (self->after->settings, after, group, name);

  if (old != NULL && new == NULL)
    return -1;

  return old != NULL && new->max_mastery < old->max_mastery ? MAX (0, new->max_mastery)
                                                            : G_MAXDOUBLE;
}

static gboolean
loses_skill (const SwSettingsEdit *self, const char *id)
{
  return sw_catalog_lookup (self->before->catalog, SW_ID_SKILL, id) != NULL &&
         sw_catalog_lookup (self->after->catalog, SW_ID_SKILL, id) == NULL;
}

/* Whom it could hurt */

static gboolean
lowers_any (const SwSettingsEdit *self,
            const SwRace *before,
            const SwRace *after,
            const GArray *skills)
{
  for (guint i = 0; i < skills->len; i++)
    if (get_lowered_cap (self, before, after, g_array_index (skills, SwSkill, i).id) < G_MAXINT)
      return TRUE;

  return FALSE;
}

static gboolean
loses_any (const SwSettingsEdit *self,
           const SwRace *before,
           const SwRace *after,
           const GArray *forms)
{
  for (guint i = 0; i < forms->len; i++)
    {
      const SwForm *form = &g_array_index (forms, SwForm, i);

      if (get_lowered_mastery (self, before, after, form->group, form->name) < G_MAXDOUBLE)
        return TRUE;
    }

  return FALSE;
}

static gboolean
narrows_race (const SwSettingsEdit *self, const SwRace *before)
{
  const SwRace *after = sw_settings_find_race (self->after->settings, before->id);

  if (after == NULL)
    return TRUE;

  for (guint i = 0; i < before->classes->len; i++)
    if (loses_class (before, after, g_array_index (before->classes, SwClass, i).id))
      return TRUE;

  /* A side without a file of its own lists nothing. */
  return lowers_any (self, before, after, before->form_skills) ||
         lowers_any (self, before, after, after->form_skills) ||
         lowers_any (self, before, after, self->before->settings->skills) ||
         lowers_any (self, before, after, self->after->settings->skills) ||
         loses_any (self, before, after, before->forms);
}

static gboolean
narrows_characters (const SwSettingsEdit *self)
{
  const SwSettings *before = self->before->settings;
  const GPtrArray *skills = sw_catalog_get_entries (self->before->catalog, SW_ID_SKILL);

  for (guint i = 0; i < skills->len; i++)
    if (loses_skill (self, ((const SwCatalogEntry *) skills->pdata[i])->id))
      return TRUE;

  for (guint i = 0; i < before->races->len; i++)
    if (narrows_race (self, before->races->pdata[i]))
      return TRUE;

  return get_stat_cap (self->after) < get_stat_cap (self->before) ||
         loses_any (self, NULL, NULL, before->stack_forms);
}

static gboolean
names_other_table (const SwStorageSettings *a, const SwStorageSettings *b)
{
  return g_strcmp0 (a->host, b->host) != 0 || a->port != b->port ||
         g_strcmp0 (a->database, b->database) != 0 || g_strcmp0 (a->table, b->table) != 0;
}

/* The edited story may lie in another folder, without the players. */
static SwSaves *
dup_moved_saves (const SwSettingsEdit *self, const SwSaves *saves)
{
  SwStorySources sources = *self->before;
  g_autoptr (GPtrArray) problems = sw_problem_list_new ();
  g_autoptr (SwStory) story = NULL;
  g_autoptr (SwSaves) moved = NULL;

  if (sw_json_node_equal (sources.settings->storage.node, self->after->settings->storage.node))
    return NULL;

  sources.settings = self->after->settings;
  story = sw_story_load (&sources, self->story, problems);
  moved = sw_saves_new (story, NULL);
  if (sw_saves_get_store (moved) != sw_saves_get_store (saves) ||
      (sw_saves_get_store (moved) == SW_STORE_DATABASE &&
       names_other_table (&self->before->settings->storage, &sources.settings->storage)))
    return g_steal_pointer (&moved);

  return NULL;
}

SwSettingsEdit *
sw_settings_edit_new (const SwStory *before, const SwStory *after, const SwSaves *saves)
{
  SwSettingsEdit edit = { before, sw_story_get_sources (before), sw_story_get_sources (after) };

  if (edit.before->settings == edit.after->settings)
    return NULL;

  edit.moved = dup_moved_saves (&edit, saves);

  return edit.moved != NULL || narrows_characters (&edit) ? g_memdup2 (&edit, sizeof edit) : NULL;
}

void
sw_settings_edit_free (SwSettingsEdit *self)
{
  g_clear_pointer (&self->moved, sw_saves_unref);
  g_free (self);
}

const char *
sw_settings_edit_get_doubt (const SwSettingsEdit *self)
{
  return self->moved != NULL && sw_saves_get_store (self->moved) == SW_STORE_DATABASE
             ? _ ("The game would load players from a database that has not been read. Whatever "
                  "it holds of them would replace their progress.")
             : NULL;
}

/* One player */

static void add_loss (const Case *self, const char *title, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
add_loss (const Case *self, const char *title, const char *format, ...)
{
  SwHarm harm = {
    .kind = SW_HARM_PROGRESS_LOST,
    .uuid = g_strdup (self->player->uuid),
    .name = g_strdup (sw_player_get_label (self->player)),
    .title = g_strdup (title),
  };
  va_list args;

  va_start (args, format);
  harm.message = g_strdup_vprintf (format, args);
  va_end (args);
  g_array_append_val (self->harms, harm);
}

/* The game always writes the player's own file too, so a switch costs only what the stores hold
 * differently. Health, ki and cooldowns differ from one minute to the next, and are no progress. */
static gboolean
have_same_progress (const SwPlayer *a, const SwPlayer *b)
{
  static const char *const blocks[] = { "Skills", "Techniques", "DynamicGrowth" };

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    if (!sw_nbt_tag_equal (sw_nbt_tag_get_member (a->data, blocks[i]),
                           sw_nbt_tag_get_member (b->data, blocks[i])))
      return FALSE;

  return g_strcmp0 (a->race, b->race) == 0 && g_strcmp0 (a->class, b->class) == 0 &&
         memcmp (a->stats, b->stats, sizeof a->stats) == 0 && a->tp == b->tp &&
         a->points == b->points && a->alignment == b->alignment &&
         sw_nbt_tag_equal (a->quest_data, b->quest_data);
}

static void
assess_store (const Case *self)
{
  g_autoptr (SwPlayer) moved = sw_saves_load (self->edit->moved, self->player->uuid);

  if (moved == NULL || moved->race == NULL)
    add_loss (self, _ ("Storage"),
              _ ("The new storage does not have their character, so they would begin again."));
  else if (!have_same_progress (self->player, moved))
    add_loss (self, _ ("Storage"),
              _ ("The game would load another save of theirs (%s), whose progress differs."),
              sw_store_get_label (moved->store));
}

static void
assess_stats (const Case *self)
{
  int cap = get_stat_cap (self->edit->after);

  for (SwStat stat = 0; stat < SW_N_STATS; stat++)
    if (MIN (self->player->stats[stat], get_stat_cap (self->edit->before)) > cap)
      {
        add_loss (self, _ ("Stats"), _ ("Their stats above %d would be cut to that, for good."),
                  cap);
        return;
      }
}

static void
assess_skills (const Case *self)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (self->player->data, "Skills", "SkillsList", NULL));
  while (sw_nbt_iter_next (&iter, &entry))
    {
      g_autofree char *id = sw_nbt_tag_dup_string (sw_nbt_tag_get_member (entry, "Name"));
      gboolean is_lost = loses_skill (self->edit, id);
      int cap = is_lost ? 0 : get_lowered_cap (self->edit, self->old_race, self->new_race, id);
      g_autofree char *name = NULL;

      if (sw_nbt_tag_get_int (sw_nbt_tag_get_member (entry, "Level")) <= cap)
        continue;

      name = sw_describe_id (self->edit->story, SW_ID_SKILL, id);
      if (is_lost)
        add_loss (self, name, _ ("They have learned this skill, and it would be gone."));
      else
        add_loss (self, name, _ ("This skill of theirs would be cut to level %d, for good."), cap);
    }
}

/* Masteries go by "group:form". */
static void
assess_forms (const Case *self, const char *key, const SwRace *before, const SwRace *after)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (self->player->data, "Character", key, NULL));
  while (sw_nbt_iter_next (&iter, &entry))
    {
      g_autofree char *id = sw_nbt_tag_dup_name (entry);
      g_auto (GStrv) parts = g_strsplit (id, ":", 2);
      double top = g_strv_length (parts) == 2
                       ? get_lowered_mastery (self->edit, before, after, parts[0], parts[1])
                       : G_MAXDOUBLE;
      g_autofree char *name = NULL;
      g_autofree char *amount = NULL;

      if (sw_nbt_tag_get_double (entry) <= MAX (0, top))
        continue;

      name = sw_describe_id (self->edit->story, SW_ID_FORM, parts[1]);
      amount = sw_text_from_amount (top < 0 ? sw_nbt_tag_get_double (entry) : top);
      add_loss (self, name,
                top < 0 ? _ ("Their %s mastery is saved under the old names of this form and its "
                             "group, and would be lost.")
                        : _ ("Their mastery of this form would be cut to %s, for good."),
                amount);
    }
}

static void
assess_race (const Case *self)
{
  g_autofree char *name = sw_describe_id (self->edit->story, SW_ID_RACE, self->old_race->id);

  if (self->new_race == NULL)
    {
      add_loss (self, name, _ ("Their race would be gone, and they would count as human."));
      return;
    }

  if (self->player->class != NULL &&
      loses_class (self->old_race, self->new_race, self->player->class))
    add_loss (self, name, _ ("Their class “%s” would be gone, with what it gives them."),
              self->player->class);
  assess_skills (self);
  assess_forms (self, "FormMasteries", self->old_race, self->new_race);
}

void
sw_settings_edit_assess (const SwSettingsEdit *self, const SwPlayer *player, GArray *harms)
{
  const Case one = { self, player, sw_settings_find_race (self->before->settings, player->race),
                     sw_settings_find_race (self->after->settings, player->race), harms };

  if (self->moved != NULL)
    assess_store (&one);
  assess_stats (&one);
  if (one.old_race != NULL)
    assess_race (&one);
  assess_forms (&one, "StackFormMasteries", NULL, NULL);
}
