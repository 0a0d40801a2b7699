#include "config.h"

#include "analysis/prover/sw-plan-private.h"

#include "analysis/prover/sw-ladder.h"
#include "play/sw-command.h"
#include "play/sw-world.h"

#include <glib/gi18n.h>

const char *
sw_verdict_get_name (SwVerdict verdict)
{
  static const char *const names[] = { "impossible", "unknown", "completable" };

  return names[verdict];
}

SwPlan *
sw_plan_new (const SwPlay *play)
{
  SwPlan *self = g_new0 (SwPlan, 1);

  self->play = sw_play_copy (play);
  self->script = g_string_new (NULL);

  return self;
}

void
sw_plan_free (SwPlan *self)
{
  sw_play_free (self->play);
  g_string_free (self->script, TRUE);
  g_free (self->obstacle);
  g_free (self->doubt);
  g_free (self);
}

SwPlan *
sw_plan_branch (const SwPlan *self)
{
  SwPlan *branch = sw_plan_new (self->play);

  branch->judge = self->judge;
  branch->judge_saga = self->judge_saga;
  branch->judge_data = self->judge_data;
  branch->grants = self->grants;

  return branch;
}

void
sw_plan_note_lack (SwPlan *self, const SwLack *more)
{
  SwLack *lack = &self->lack;

  if (lack->quest == NULL)
    lack->quest = more->quest;
  if (lack->skill == NULL)
    {
      lack->skill = more->skill;
      lack->skill_level = more->skill_level;
    }

  lack->has_trained |= more->has_trained;
  lack->level = MAX (lack->level, more->level);
  for (guint i = 0; i < SW_N_STATS; i++)
    lack->stats[i] = MAX (lack->stats[i], more->stats[i]);
}

gboolean
sw_plan_adopt (SwPlan *self, const SwPlan *branch)
{
  g_auto (GStrv) lines = g_strsplit (branch->script->str, "\n", -1);

  /* Playing it again keeps the states of quests where their holders know them to be. */
  for (guint i = 0; lines[i] != NULL && *lines[i] != '\0'; i++)
    sw_plan_do (self, lines[i], NULL, -1);

  sw_plan_note_lack (self, &branch->lack);
  if (branch->doubt != NULL)
    sw_plan_doubt (self, "%s", branch->doubt);
  if (branch->obstacle == NULL)
    return TRUE;

  self->blocker = branch->blocker;
  self->wrong_person = branch->wrong_person;

  return sw_plan_block (self, "%s", branch->obstacle);
}

gboolean
sw_plan_block (SwPlan *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (self->obstacle == NULL)
    self->obstacle = g_strdup_vprintf (format, args);
  va_end (args);

  return FALSE;
}

void
sw_plan_doubt (SwPlan *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (self->doubt == NULL)
    self->doubt = g_strdup_vprintf (format, args);
  va_end (args);
}

void
sw_plan_look_at (SwPlan *self, const SwQuest *quest, const char *key)
{
  self->place = sw_json_node_get_member (sw_document_lookup (quest->document, ""), key);
}

/* Other refusals may only mean that the plan was a poor one. */
static gboolean
is_final (SwRefusalKind kind)
{
  return kind == SW_REFUSAL_NO_SUCH_ID || kind == SW_REFUSAL_NPC_ABSENT ||
         kind == SW_REFUSAL_NOT_OFFERED || kind == SW_REFUSAL_SAGA_MISPLACED ||
         kind == SW_REFUSAL_TIMER_LOST;
}

gboolean
sw_plan_refuse (SwPlan *self, const SwRefusal *why)
{
  g_autofree char *reason = sw_refusal_describe (why, self->play);

  if (is_final (why->kind))
    return sw_plan_block (self, "%s", reason);

  sw_plan_doubt (self, _ ("No way was found, though there may be one. %s"), reason);

  return FALSE;
}

/* Plays what the script has gained since @start as one line, and takes it back if refused. */
static gboolean
play_line (SwPlan *self, gsize start)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwCommand) command = sw_command_parse (self->script->str + start, &error);
  SwRefusal why = { SW_REFUSAL_OTHER, .message = error != NULL ? error->message : NULL };

  if (command != NULL && sw_command_run (command, self->play, NULL, &why))
    {
      g_string_append_c (self->script, '\n');
      return TRUE;
    }

  g_string_truncate (self->script, start);

  return sw_plan_refuse (self, &why);
}

gboolean
sw_plan_do (SwPlan *self, const char *verb, const char *word, gint64 count)
{
  gsize start = self->script->len;

  g_string_append (self->script, verb);
  if (word != NULL)
    sw_words_append (g_string_append_c (self->script, ' '), word);
  if (count >= 0)
    g_string_append_printf (self->script, " %" G_GINT64_FORMAT, count);

  return play_line (self, start);
}

gboolean
sw_plan_become (SwPlan *self, const SwRace *race, const SwClass *class)
{
  gsize start = self->script->len;

  sw_words_append (g_string_append (self->script, "new "), race->id);
  sw_words_append (g_string_append_c (self->script, ' '), class->id);

  return play_line (self, start);
}

gboolean
sw_plan_wait (SwPlan *self, gint64 milliseconds)
{
  gsize start = self->script->len;

  sw_words_append_duration (g_string_append (self->script, "wait "), milliseconds);

  return play_line (self, start);
}

static void
append_place (GString *line, const char *option, const char *wanted, const char *current)
{
  if (wanted != NULL && g_strcmp0 (wanted, current) != 0)
    sw_words_append (g_string_append (line, option), wanted);
}

gboolean
sw_plan_go (SwPlan *self, const SwPlace *wanted, const SwPosition *position)
{
  const SwPlace *here = &self->play->place;
  gsize start = self->script->len;
  gsize bare = g_string_append (self->script, "go")->len;

  append_place (self->script, " dimension=", wanted->dimension, here->dimension);
  append_place (self->script, " biome=", wanted->biome, here->biome);
  append_place (self->script, " structure=", wanted->structure, here->structure);
  if (position != NULL)
    g_string_append_printf (self->script, " pos=%d,%d,%d", position->x, position->y, position->z);

  if (self->script->len > bare)
    return play_line (self, start);

  g_string_truncate (self->script, start);

  return TRUE;
}

gboolean
sw_plan_raise_skill (SwPlan *self, const char *skill, int level)
{
  if (sw_play_get_skill (self->play, skill) >= level)
    return TRUE;

  sw_plan_note_lack (self, &(SwLack){ .skill = skill, .skill_level = level });

  return sw_plan_do (self, "set skill", skill, level);
}

gboolean
sw_plan_align (SwPlan *self, SwAlignmentRange range)
{
  int alignment = self->play->character.alignment;

  if (alignment >= range.min && alignment <= range.max)
    return TRUE;

  return sw_plan_do (self, "set alignment", NULL, CLAMP (alignment, range.min, range.max));
}

gboolean
sw_plan_need_id (SwPlan *self, SwIdKind kind, const char *id)
{
  SwIdStatus status = sw_world_check_id (self->play->story, kind, id);

  if (status == SW_ID_MISSING && sw_id_kind_has_namespace (kind) && !sw_world_is_well_formed (id))
    return sw_plan_block (self, _ ("“%s” is not written as namespace:name, so it matches nothing."),
                          id);
  if (status == SW_ID_MISSING)
    return sw_plan_block (self, _ ("This server has no “%s”."), id);
  if (status == SW_ID_UNSURE)
    sw_plan_doubt (self, _ ("The files do not tell whether this server has “%s”."), id);

  return TRUE;
}

gboolean
sw_plan_need_npc (SwPlan *self, const char *npc)
{
  SwIdStatus status = sw_world_check_npc (self->play->story, npc);

  if (status == SW_ID_MISSING)
    return sw_plan_block (self, _ ("The world has no NPC “%s”."), npc);
  if (status == SW_ID_UNSURE)
    sw_plan_doubt (self, _ ("The files do not tell whether the world has the NPC “%s”."), npc);

  return TRUE;
}

static SwLadder *
climb (const SwPlan *self, const char *skill)
{
  return sw_ladder_new (&(SwClimber){ self->play->story, self->grants, self->play->character.race,
                                      self->judge, self->judge_data },
                        skill);
}

SwIdStatus
sw_plan_check_skill (const SwPlan *self, const char *skill, int level)
{
  const SwPlay *play = self->play;
  int cap = sw_settings_get_skill_cap (play->settings, play->catalog, play->character.race, skill);
  g_autoptr (SwLadder) ladder = NULL;
  SwRung rung;

  if (cap < 0)
    return MAX (SW_ID_UNSURE, sw_world_check_id (play->story, SW_ID_SKILL, skill));
  if (level > cap)
    return SW_ID_MISSING;
  if (level <= 0 || self->grants == NULL)
    return SW_ID_KNOWN;

  ladder = climb (self, skill);
  rung = sw_ladder_get_rung (ladder, level);

  /* The game's own skills whose prices are not known here are taken to be sold. */
  if (rung.verdict == SW_VERDICT_COMPLETABLE || rung.bar == SW_BAR_UNKNOWN_PRICES)
    return SW_ID_KNOWN;

  return rung.verdict == SW_VERDICT_UNKNOWN ? SW_ID_UNSURE : SW_ID_MISSING;
}

gboolean
sw_plan_explain_skill (SwPlan *self, const SwQuest *quest, const char *skill, int level)
{
  g_autoptr (SwLadder) ladder = self->grants != NULL ? climb (self, skill) : NULL;
  SwRung rung = ladder != NULL ? sw_ladder_get_rung (ladder, level) : (SwRung){ 0 };
  g_autofree char *reason = NULL;

  if (rung.bar < SW_BAR_NOT_SOLD)
    return TRUE;

  reason = sw_ladder_describe_bar (ladder, &rung);
  if (rung.verdict == SW_VERDICT_UNKNOWN)
    {
      sw_plan_doubt (self, "%s", reason);
      return TRUE;
    }

  self->wrong_person = FALSE;
  if (rung.quest != quest && self->obstacle == NULL)
    self->blocker = rung.quest;

  return sw_plan_block (self, "%s", reason);
}

SwVerdict
sw_plan_judge (const SwPlan *self, const char *key)
{
  const SwQuest *quest = sw_story_find_quest (self->play->story, key);

  if (quest == NULL)
    return sw_story_will_restore_quest (self->play->story, key) ? SW_VERDICT_COMPLETABLE
                                                                : SW_VERDICT_IMPOSSIBLE;

  return self->judge != NULL ? self->judge (quest, self->judge_data) : SW_VERDICT_COMPLETABLE;
}
