/* Turns the outcome of a run into lines that keep it so. */

#include "config.h"

#include "play/sw-run.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-enemy.h"

#include <glib/gi18n.h>
#include <math.h>

static void
clear_expectation (gpointer data)
{
  SwExpectation *expectation = data;

  g_free (expectation->label);
  g_free (expectation->line);
}

/* Takes @label. @word and @rest may be NULL. */
static void
offer (GArray *offers,
       char *label,
       const char *query,
       const char *word,
       const char *rest,
       SwValue value)
{
  g_autofree char *expected = sw_value_to_string (&value);
  GString *line = g_string_append (g_string_new ("expect "), query);
  SwExpectation expectation = { label };

  if (word != NULL)
    sw_words_append (g_string_append_c (line, ' '), word);
  g_string_append_printf (line, "%s == %s", rest != NULL ? rest : "", expected);
  expectation.line = g_string_free (line, FALSE);

  for (guint i = 0; i < offers->len; i++)
    if (g_str_equal (g_array_index (offers, SwExpectation, i).line, expectation.line))
      {
        clear_expectation (&expectation);
        return;
      }

  g_array_append_val (offers, expectation);
}

/* 1.716 for 1.7160000000000004. `expect` allows for far more than is dropped here. */
static double
drop_noise (double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (number == floor (number))
    return number;

  return g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.12g", number), NULL);
}

static void
offer_amount (GArray *offers,
              const char *name,
              const char *query,
              const char *word,
              const char *rest,
              double number)
{
  g_autofree char *amount = sw_text_from_amount (number);

  offer (offers, g_strdup_printf (C_ ("name and amount", "%s: %s"), name, amount), query, word,
         rest, (SwValue){ .number = drop_noise (number) });
}

static void
offer_status (GArray *offers, const SwPlay *play, const SwQuest *quest)
{
  g_autofree char *title = sw_describe_quest (play->story, quest);
  SwQuestStatus status = sw_play_get_status (play, quest);
  char *label;

  if (status == SW_STATUS_SUCCESS)
    label = g_strdup_printf (_ ("“%s” is completed"), title);
  else if (status == SW_STATUS_ACCEPTED)
    label = g_strdup_printf (_ ("“%s” is under way"), title);
  else if (status == SW_STATUS_FAILED)
    label = g_strdup_printf (_ ("“%s” has failed"), title);
  else
    label = g_strdup_printf (_ ("“%s” is not started"), title);

  offer (offers, label, "status", quest->key, NULL,
         (SwValue){ .text = sw_quest_status_get_name (status) });
}

static void
offer_enemy (GArray *offers, const SwPlay *play, const SwEvent *event)
{
  const SwEnemy *enemy = sw_play_find_spawn (play, event->quest, event->index);
  g_autofree char *name = sw_describe_id (play->story, SW_ID_ENTITY, event->id);
  g_autofree char *label = g_strdup_printf (_ ("Health of %s"), name);
  g_autofree char *rest = g_strdup_printf (" %u health", event->index);

  if (enemy != NULL)
    offer_amount (offers, label, "enemy", event->quest->key, rest, enemy->stats.health);
}

static void
offer_holding (GArray *offers, const SwPlay *play, SwIdKind kind, const char *id)
{
  g_autofree char *name = sw_describe_id (play->story, kind, id);

  if (kind == SW_ID_ITEM)
    offer_amount (offers, name, "item", id, NULL, sw_play_count_item (play, id));
  else
    offer_amount (offers, name, "skill", id, NULL, sw_play_get_skill (play, id));
}

static void
offer_for_zoo (GArray *offers, const SwPlay *play, const SwZooNote *note)
{
  const SwKeeper *keeper = play->zoo->keeper;
  g_autofree char *label = NULL;
  g_autofree char *name = NULL;

  if (note->kind == SW_ZOO_DID_PLACE)
    offer_amount (offers, _ ("Revenue a second"), "zoo rate", NULL, NULL, keeper->rate);
  if (note->kind == SW_ZOO_DID_EARN || note->kind == SW_ZOO_DID_CATCH_UP)
    offer_amount (offers, _ ("Revenue to collect"), "zoo pending", NULL, NULL,
                  sw_keeper_get_pending (keeper));
  if (note->kind == SW_ZOO_DID_COLLECT || note->kind == SW_ZOO_DID_GET_MONEY ||
      note->kind == SW_ZOO_DID_BUY)
    offer_amount (offers, _ ("Wallet"), "money", NULL, NULL, keeper->money);

  if (note->kind == SW_ZOO_DID_UNLOCK && keeper->categories[note->thing->index].is_unlocked)
    {
      name = g_strconcat ("tycoon_category_unlocked:", note->thing->id, NULL);
      offer (offers, g_strdup_printf (_ ("%s is unlocked"), note->thing->title), "placeholder",
             name, NULL, (SwValue){ .text = "true" });
    }
  else if (note->kind == SW_ZOO_DID_RESEARCH || note->kind == SW_ZOO_DID_HATCH)
    {
      name = g_strconcat ("tycoon_animal_count:", note->thing->id, NULL);
      label = g_strdup_printf (_ ("Number of %s"), note->thing->title);
      offer_amount (offers, label, "placeholder", name, NULL,
                    sw_keeper_count_animals (keeper, (const SwSpecies *) note->thing, SW_ANYWHERE));
    }
}

static void
offer_for_event (GArray *offers, const SwPlay *play, const SwEvent *event)
{
  const SwCharacter *character = &play->character;

  if (event->kind == SW_EVENT_ZOO)
    offer_for_zoo (offers, play, &event->zoo);
  if (event->kind == SW_EVENT_STARTED)
    offer_status (offers, play, event->quest);
  if (event->kind == SW_EVENT_SPAWNED)
    offer_enemy (offers, play, event);
  if (event->kind == SW_EVENT_PAID_POINTS)
    offer_amount (offers, _ ("Attribute points"), "points", NULL, NULL, character->points);
  if (event->kind == SW_EVENT_PAID_POINTS || event->kind == SW_EVENT_PAID_TP)
    offer_amount (offers, _ ("Training points"), "tp", NULL, NULL, character->tp);
  if (event->kind == SW_EVENT_PAID_ALIGNMENT)
    offer_amount (offers, _ ("Alignment"), "alignment", NULL, NULL, character->alignment);
  if (event->kind == SW_EVENT_PAID_ITEM || event->kind == SW_EVENT_DELIVERED)
    offer_holding (offers, play, SW_ID_ITEM, event->id);
  if (event->kind == SW_EVENT_PAID_SKILL)
    offer_holding (offers, play, SW_ID_SKILL, event->id);
}

/* A run that goes on from a scenario holds some of the lines already. */
static void
drop_present (GArray *offers, const SwRun *self)
{
  for (guint s = sw_run_get_position (self); s-- > 0;)
    {
      const SwCommand *command = sw_run_get_step (self, s)->command;

      if (!sw_command_is_expectation (command))
        return;

      for (guint i = offers->len; i-- > 0;)
        if (g_str_equal (g_array_index (offers, SwExpectation, i).line,
                         sw_command_get_text (command)))
          g_array_remove_index (offers, i);
    }
}

GArray *
sw_run_list_expectations (const SwRun *self)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (SwExpectation));

  g_array_set_clear_func (offers, clear_expectation);

  for (guint s = 0; s < sw_run_get_position (self); s++)
    {
      const GArray *events = sw_run_get_step (self, s)->events;

      for (guint i = 0; i < events->len; i++)
        offer_for_event (offers, sw_run_get_play (self), &g_array_index (events, SwEvent, i));
    }
  drop_present (offers, self);

  return offers;
}
