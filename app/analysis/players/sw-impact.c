#include "config.h"

#include "analysis/players/sw-impact.h"

#include "analysis/players/sw-quest-edit.h"
#include "analysis/players/sw-settings-edit.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"
#include "play/sw-load.h"
#include "play/sw-offers.h"
#include "play/sw-rewards.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NAMED_SAVES 5

/* One player against one edit. */
typedef struct
{
  const SwPlayer *player;
  const SwPlay *before;
  const SwPlay *after;
  const SwQuestEdit *edit;
  const SwSavedQuest *saved; /* may be NULL */
  GArray *harms;
  gboolean has_lost_story; /* they are told so once, not for each side quest that needs it */
} Case;

static void add_harm (const Case *self, SwHarmKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
add_harm (const Case *self, SwHarmKind kind, const char *format, ...)
{
  SwHarm harm = {
    .kind = kind,
    .uuid = g_strdup (self->player->uuid),
    .name = g_strdup (sw_player_get_label (self->player)),
    .key = g_strdup (self->edit->before->key),
    .title = sw_describe_quest (self->before->story, self->edit->before),
  };
  va_list args;

  va_start (args, format);
  harm.message = g_strdup_vprintf (format, args);
  va_end (args);
  g_array_append_val (self->harms, harm);
}

static void
assess_loss (const Case *self, SwQuestStatus status)
{
  const SwQuest *renamed = self->edit->renamed;

  if (status == SW_STATUS_ACCEPTED)
    add_harm (self, SW_HARM_PROGRESS_LOST,
              _ ("They are on this quest, and the game would no longer load it under this key."));
  else if (status == SW_STATUS_SUCCESS && renamed != NULL)
    add_harm (self, renamed->n_rewards > 0 ? SW_HARM_CLAIM_AGAIN : SW_HARM_PROGRESS_LOST,
              _ ("As “%s” it would count as a new quest, for them to play and be paid for again."),
              renamed->key);
  else if (sw_play_has_rewards_due (self->before, self->edit->before))
    add_harm (self, SW_HARM_REWARD_LOST,
              _ ("They would lose the rewards that they have not claimed yet."));
}

/* Returns: whether it has found a harm. */
static gboolean
assess_switch (const Case *self)
{
  const SwQuest *quest = self->edit->before;
  const char *cause =
      quest->saga != NULL ? _ ("Story mode would be off.") : _ ("Side quests would be off.");
  SwRefusal why = { 0 };

  if (sw_play_get_status (self->before, quest) == SW_STATUS_ACCEPTED)
    add_harm (self, SW_HARM_PROGRESS_LOST, _ ("They are on this quest, and could not go on. %s"),
              cause);
  else if (sw_play_has_rewards_due (self->before, quest))
    add_harm (self, SW_HARM_REWARD_LOST, _ ("They could not claim its rewards. %s"), cause);
  else if (sw_play_is_offered (self->before, quest, NULL, &why))
    add_harm (self, SW_HARM_LOCKED_OUT, _ ("It is open to them now, and would not be. %s"), cause);
  else
    return FALSE;

  return TRUE;
}

/* What a save holds under the new key was done in some other quest, for all that the files tell. */
static void
assess_new_key (const Case *self)
{
  const char *key = self->edit->renamed->key;
  const SwSavedQuest *held = sw_player_find_quest (self->player, key);

  if (held != NULL && held->status != SW_STATUS_NOT_STARTED)
    add_harm (self, SW_HARM_KEY_REUSED,
              _ ("Their save has “%s” from an earlier quest, so this one would count as “%s”."),
              key, sw_quest_status_get_label (held->status));
}

static void
assess_progress (const Case *self)
{
  const SwQuestEdit *edit = self->edit;
  const SwQuestState *state = sw_play_get_quest (self->before, edit->before);

  /* Only a game that compares signatures writes one. */
  gboolean is_wiped =
      edit->changes_signature &&
      sw_nbt_tag_get_member (self->saved->tag, "objectiveSignature").type == SW_NBT_STRING;

  for (guint i = 0; i < edit->before->n_objectives; i++)
    {
      const SwObjectiveState *objective = &state->objectives[i];
      const SwObjective *heir =
          !is_wiped && i < edit->after->n_objectives ? &edit->after->objectives[i] : NULL;
      g_autofree char *old = NULL;
      g_autofree char *new = NULL;

      if (edit->objectives[i] == i && !is_wiped)
        continue;

      old = sw_describe_objective (self->before->story, &edit->before->objectives[i]);
      new = heir != NULL ? sw_describe_objective (self->after->story, heir) : NULL;
      if (heir == NULL && objective->progress > 0)
        add_harm (self, SW_HARM_PROGRESS_LOST, _ ("They would lose their %d of %d on “%s”."),
                  objective->progress, objective->required, old);
      else if (heir != NULL && objective->progress > 0)
        add_harm (self, SW_HARM_PROGRESS_MOVED,
                  _ ("Their %d of %d on “%s” would count for “%s” instead."), objective->progress,
                  objective->required, old, new);
      else if (heir != NULL && heir->required != objective->required &&
               sw_saved_quest_get_at (self->saved->requirements, i).type != SW_NBT_END)
        add_harm (self, SW_HARM_PROGRESS_MOVED,
                  _ ("The target of %d that they have for “%s” would hold for “%s” instead."),
                  objective->required, old, new);
    }
}

static void
assess_rewards (const Case *self)
{
  const SwQuestEdit *edit = self->edit;

  for (guint i = 0; i < edit->before->n_rewards; i++)
    {
      gboolean was_claimed =
          sw_quest_state_is_claimed (sw_play_get_quest (self->before, edit->before), i);
      gboolean will_be_due = sw_play_is_reward_due (self->after, edit->after, edit->rewards[i]);
      g_autofree char *reward = NULL;

      if (will_be_due ? !was_claimed : !sw_play_is_reward_due (self->before, edit->before, i))
        continue;

      reward = sw_describe_reward (self->before->story, &edit->before->rewards[i]);
      if (will_be_due)
        add_harm (self, SW_HARM_CLAIM_AGAIN, _ ("They could claim “%s” a second time."), reward);
      else
        add_harm (self, SW_HARM_REWARD_LOST,
                  _ ("They would lose “%s”, which they have not claimed yet."), reward);
    }
}

/* A player can walk somewhere or wait; that locks nobody out. */
static gboolean
is_qualified (const SwPlay *play,
              const SwQuest *quest,
              const SwCondition *condition,
              SwRefusal *why)
{
  if (condition == NULL || condition->type == SW_CONDITION_BIOME ||
      condition->type == SW_CONDITION_DIMENSION || condition->type == SW_CONDITION_STRUCTURE ||
      condition->type == SW_CONDITION_TIME)
    return TRUE;

  if (condition->type != SW_CONDITION_GROUP)
    {
      *why = (SwRefusal){ SW_REFUSAL_REQUIREMENT, quest, condition };
      return sw_play_find_unmet (play, quest, SW_GATE_REQUIREMENTS, condition) == NULL;
    }

  for (guint i = 0; i < condition->n_children; i++)
    if (is_qualified (play, quest, &condition->children[i], why) ==
        (condition->op == SW_OPERATOR_OR))
      return condition->op == SW_OPERATOR_OR;

  return condition->op == SW_OPERATOR_AND || condition->n_children == 0;
}

static void
assess_access (const Case *self)
{
  const SwQuestEdit *edit = self->edit;
  g_autofree char *reason = NULL;
  SwRefusal why = { 0 };

  if (!sw_play_is_offered (self->before, edit->before, NULL, &why))
    return;

  if (sw_play_is_offered (self->after, edit->after, NULL, &why) &&
      (!is_qualified (self->before, edit->before, edit->before->requirements, &why) ||
       is_qualified (self->after, edit->after, edit->after->requirements, &why)))
    return;

  reason = sw_refusal_describe (&why, self->after);
  add_harm (self, SW_HARM_LOCKED_OUT, _ ("It is open to them now, and would not be. %s"), reason);
}

static void
assess (const Case *self)
{
  SwQuestStatus status = self->saved != NULL ? self->saved->status : SW_STATUS_NOT_STARTED;

  if (self->edit->renamed != NULL)
    assess_new_key (self);

  if (self->edit->after == NULL)
    assess_loss (self, status);
  else if (status == SW_STATUS_ACCEPTED)
    assess_progress (self);
  else if (status == SW_STATUS_SUCCESS)
    assess_rewards (self);
  else if (self->edit->changes_access && !self->has_lost_story)
    assess_access (self);
}

static void
clear_harm (gpointer data)
{
  SwHarm *harm = data;

  g_free (harm->uuid);
  g_free (harm->name);
  g_free (harm->key);
  g_free (harm->title);
  g_free (harm->message);
}

static int
get_rank (const SwHarm *harm, const SwStory *story)
{
  return harm->key != NULL ? (int) sw_story_find_quest (story, harm->key)->index : -1;
}

static int
compare_harms (gconstpointer a, gconstpointer b, gpointer story)
{
  const SwHarm *one = a;
  const SwHarm *other = b;
  int order = get_rank (one, story) - get_rank (other, story);

  return order != 0 ? order : g_ascii_strcasecmp (one->name, other->name);
}

/* One pass over the saves. */
typedef struct
{
  SwImpact *impact;
  GArray *edits;
  SwSettingsEdit *settings; /* may be NULL */
  SwPlay *before;
  SwPlay *after;
} Pass;

static void
assess_player (const Pass *self, const SwPlayer *player)
{
  /* A switch closes every quest of a kind, and one of them is enough to say so. By whether
   * the kind is that of saga quests: */
  gboolean is_told[2] = { FALSE, FALSE };

  if (self->settings != NULL)
    sw_settings_edit_assess (self->settings, player, self->impact->harms);

  sw_play_load (self->before, player);
  sw_play_load (self->after, player);
  for (guint i = 0; i < self->edits->len; i++)
    {
      const SwQuestEdit *edit = &g_array_index (self->edits, SwQuestEdit, i);
      const Case one = { player,
                         self->before,
                         self->after,
                         edit,
                         sw_player_find_quest (player, edit->before->key),
                         self->impact->harms,
                         is_told[TRUE] };
      gboolean *told = &is_told[edit->before->saga != NULL];

      if (!edit->is_switched_off)
        assess (&one);
      else if (!*told || (one.saved != NULL && one.saved->status == SW_STATUS_ACCEPTED))
        *told |= assess_switch (&one);
    }
}

/* A sound record makes up for a damaged file, but not the other way round. */
static gboolean
is_unread (const SwPlayer *player, const SwSaves *saves)
{
  return (player->damage != NULL && player->data.type == SW_NBT_END) ||
         g_strcmp0 (player->warning, sw_saves_get_warning (saves)) != 0;
}

static void
read_saves (const Pass *self, const SwSaves *saves)
{
  SwImpact *impact = self->impact;
  g_autoptr (GPtrArray) uuids = sw_saves_list (saves);
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_unread = 0;

  impact->n_saves = uuids->len;
  for (guint i = 0; i < uuids->len; i++)
    {
      g_autoptr (SwPlayer) player = sw_saves_load (saves, uuids->pdata[i]);

      if (player != NULL && is_unread (player, saves) && n_unread++ < MAX_NAMED_SAVES)
        g_string_append_printf (names, "%s%s", n_unread > 1 ? ", " : "",
                                sw_player_get_label (player));
      if (player != NULL && player->race != NULL && impact->is_risky)
        assess_player (self, player);
    }

  if (sw_saves_get_warning (saves) != NULL)
    g_ptr_array_add (impact->doubts, g_strdup (sw_saves_get_warning (saves)));
  else if (uuids->len == 0)
    g_ptr_array_add (impact->doubts,
                     g_strdup (_ ("There are no players’ saves here, so nobody was checked.")));
  if (n_unread > 0)
    g_ptr_array_add (impact->doubts,
                     g_strdup_printf (ngettext ("%u player’s save cannot be read: %s%s",
                                                "%u players’ saves cannot be read: %s%s", n_unread),
                                      n_unread, names->str,
                                      n_unread > MAX_NAMED_SAVES ? "…" : "."));
}

SwImpact *
sw_impact_new (const SwStory *before,
               const SwStory *after,
               const SwSaves *saves,
               SwImpactScope scope)
{
  SwImpact *self = g_new0 (SwImpact, 1);
  g_autoptr (GArray) edits = sw_quest_edits_list (before, after);
  g_autoptr (SwSettingsEdit) settings = sw_settings_edit_new (before, after, saves);
  g_autoptr (SwPlay) old_play = sw_play_new (before, 0);
  g_autoptr (SwPlay) new_play = sw_play_new (after, 0);

  self->harms = g_array_new (FALSE, FALSE, sizeof (SwHarm));
  self->doubts = g_ptr_array_new_with_free_func (g_free);
  self->is_risky = edits->len > 0 || settings != NULL;
  g_array_set_clear_func (self->harms, clear_harm);

  if (self->is_risky || scope == SW_READ_ALL)
    read_saves (&(Pass){ self, edits, settings, old_play, new_play }, saves);
  if (settings != NULL && sw_settings_edit_get_doubt (settings) != NULL)
    g_ptr_array_add (self->doubts, g_strdup (sw_settings_edit_get_doubt (settings)));
  g_array_sort_with_data (self->harms, compare_harms, (gpointer) before);

  return self;
}

void
sw_impact_free (SwImpact *self)
{
  g_array_unref (self->harms);
  g_ptr_array_unref (self->doubts);
  g_free (self);
}

guint
sw_impact_count_players (const GArray *harms)
{
  g_autoptr (GHashTable) uuids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < harms->len; i++)
    g_hash_table_add (uuids, g_array_index (harms, SwHarm, i).uuid);

  return g_hash_table_size (uuids);
}

static gboolean
is_harmful (const GArray *harms, const char *key, SwHarmKind kind, SwHarmKind other_kind)
{
  for (guint i = 0; i < harms->len; i++)
    {
      const SwHarm *harm = &g_array_index (harms, SwHarm, i);

      if ((harm->kind == kind || harm->kind == other_kind) && g_strcmp0 (harm->key, key) == 0)
        return TRUE;
    }

  return FALSE;
}

/* @positions: where each of the @n_old entries has gone, among the @n_new of the list at @pointer
 */
static gboolean
restore_order (SwChange *change,
               const SwDocument *document,
               const char *pointer,
               guint *positions,
               guint n_old,
               guint n_new)
{
  const SwJsonNode *list = sw_document_lookup (document, pointer);
  gboolean has_moved = FALSE;

  for (guint i = 0; i < n_old; i++)
    if (positions[i] == SW_GONE)
      return FALSE;

  /* Where the game drops a broken entry, positions in the file are not those in the save. */
  if (list == NULL || list->n_children != n_new)
    return FALSE;

  for (guint i = 0; i < n_old; i++)
    {
      g_autofree char *entry = g_strdup_printf ("%s/%u", pointer, positions[i]);

      if (positions[i] != i)
        has_moved |= sw_change_move (change, document->path, entry, i, NULL);
      for (guint later = i + 1; later < n_old; later++)
        positions[later] += positions[later] < positions[i];
    }

  return has_moved;
}

guint
sw_impact_make_safe (const GArray *harms,
                     const SwStory *before,
                     const SwStory *after,
                     SwChange *change)
{
  g_autoptr (GArray) edits = sw_quest_edits_list (before, after);
  guint n_mended = 0;

  for (guint i = 0; i < edits->len; i++)
    {
      const SwQuestEdit *edit = &g_array_index (edits, SwQuestEdit, i);
      const SwQuest *old = edit->before;
      const SwQuest *new = edit->after;

      if (new == NULL)
        continue;

      /* Progress that a changed signature wipes is lost wherever a new objective goes. */
      if (is_harmful (harms, old->key, SW_HARM_PROGRESS_MOVED,
                      old->n_objectives == new->n_objectives ? SW_HARM_PROGRESS_LOST
                                                             : SW_HARM_PROGRESS_MOVED))
        n_mended += restore_order (change, new->document, "/objectives", edit->objectives,
                                   old->n_objectives, new->n_objectives);
      if (is_harmful (harms, old->key, SW_HARM_CLAIM_AGAIN, SW_HARM_REWARD_LOST))
        n_mended += restore_order (change, new->document, "/rewards", edit->rewards, old->n_rewards,
                                   new->n_rewards);
    }

  return n_mended;
}

const char *
sw_harm_kind_get_name (SwHarmKind kind)
{
  static const char *const names[] = { "progress-lost", "progress-moved", "claim-again",
                                       "reward-lost",   "locked-out",     "key-reused" };

  return names[kind];
}
