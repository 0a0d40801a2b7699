/* What the parts of the engine and its verbs share. A function that returns FALSE has refused. */

#pragma once

#include "play/sw-play.h"

G_BEGIN_DECLS

/* These take the members of an SwEvent and of an SwRefusal. The second gives FALSE. */
#define sw_play_emit(self, ...) sw_play_add_event ((self), &(const SwEvent){ __VA_ARGS__ })
#define sw_play_refuse(self, ...)                                                                  \
  sw_refusal_set (&(self)->refusal, &(const SwRefusal){ __VA_ARGS__ })

void sw_play_add_event (SwPlay *self, const SwEvent *event);

static inline gboolean
sw_refusal_set (SwRefusal *self, const SwRefusal *refusal)
{
  *self = *refusal;

  return FALSE;
}

/* sw-play.c */
void sw_play_begin_character (SwPlay *self, const SwRace *race, const SwClass *class);
guint sw_play_roll (SwPlay *self, guint n_sides);
void sw_play_add_item (SwPlay *self, const char *id, double count, gboolean special);
void sw_play_remove_item (SwPlay *self, const char *id, double count);
void sw_play_set_mastery (SwPlay *self, const char *group_dot_form, double mastery);
void sw_play_set_skill (SwPlay *self, const char *id, int level);
void sw_play_raise_mastery (SwPlay *self, const char *group_dot_form, double mastery);
void sw_play_add_tp (SwPlay *self, double amount);
SwBoostContext sw_play_get_boost_context (const SwPlay *self);
void sw_play_finish_absent (SwPlay *self, const char *key);

/* sw-quest-states.c */
SwQuestState *sw_play_touch_quest (SwPlay *self, const SwQuest *quest);
void sw_quest_state_set_claimed (SwQuestState *self, guint reward, gboolean claimed);
gpointer sw_quest_state_copy (gconstpointer state, gpointer user_data);
void sw_play_finish_saga (SwPlay *self, const SwSaga *saga);
void sw_play_forget_quests (SwPlay *self);

/* sw-quest-flow.c */
gboolean sw_play_start (SwPlay *self, const SwQuest *quest);
gboolean sw_play_turn_in (SwPlay *self, const SwQuest *quest);
gboolean sw_play_resummon (SwPlay *self, const SwQuest *quest);
void sw_play_finish (SwPlay *self, const SwQuest *quest);
void sw_play_reset (SwPlay *self, const SwQuest *quest);
void sw_play_reset_story (SwPlay *self);
void sw_play_die (SwPlay *self);
void sw_play_fail (SwPlay *self, SwQuestState *state, SwFailure failure);
void sw_play_complete_if_done (SwPlay *self, SwQuestState *state);
void sw_play_anchor (SwPlay *self, const SwQuest *quest);

/* sw-objectives.c */
void sw_play_set_progress (SwPlay *self, SwQuestState *state, guint index, double progress);
void sw_play_deliver (SwPlay *self, SwQuestState *state, guint index, double count);
void sw_play_click (SwPlay *self, const char *entity, const char *name, const char *npc);
void sw_play_summon (SwPlay *self, const char *dragon, const char *ball_set);

/* sw-talk.c */
void sw_play_open_talk (SwPlay *self, const char *npc);

/* sw-poll.c */
void sw_play_wait (SwPlay *self, gint64 milliseconds);

/* sw-fight.c */
void sw_play_spawn (SwPlay *self, const SwQuestState *state, guint index, int count);
void sw_play_remove_spawns (SwPlay *self, const SwQuest *quest, int index);
void sw_play_kill (SwPlay *self, const char *pattern, int count);
gboolean sw_play_damage (SwPlay *self, const char *pattern, double damage);
gboolean sw_play_fight (SwPlay *self, const SwQuest *quest, double seconds);

/* sw-play-zoo.c. The last three do nothing without a zoo. */
gboolean sw_play_require_zoo (SwPlay *self);
gboolean sw_play_refuse_as_zoo (SwPlay *self);
gboolean sw_play_move (SwPlay *self, const SwZooMove *move);
void sw_play_count_zoo_kills (SwPlay *self, const char *entity, int count);
gboolean sw_play_zoo_has_mob (const SwPlay *self, const char *entity);
gboolean sw_play_zoo_has_item (const SwPlay *self, const char *item);

/* sw-player-verbs.c */
gboolean sw_play_require_calendar (SwPlay *self, double wait);

/* sw-rewards.c */
void sw_play_raise_skill (SwPlay *self, const char *skill, int level);

/* Hands over @share of @count as points, and the rest as what they would cost to buy.
 * Returns: that TP. */
double sw_play_add_points (SwPlay *self, int count, double share);

gboolean sw_play_claim (SwPlay *self, const SwQuest *quest);
gboolean sw_play_pay_rewards (SwPlay *self, SwQuestState *state);

G_END_DECLS
