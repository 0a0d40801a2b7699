#include "playtest/sw-fight-panel.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-enemy.h"
#include "play/sw-fight-words.h"
#include "play/sw-words.h"
#include "story/sw-fight-assumptions.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwFightPanel
{
  GtkBox parent_instance;

  GtkLabel *rating;
  GtkLevelBar *player_bar;
  GtkLabel *player_health;
  GtkLabel *enemy_name;
  GtkLevelBar *enemy_bar;
  GtkLabel *enemy_health;
  GtkLabel *outlook;
  GtkButton *train;

  const SwPlaytestState *state;
  int even_level;
};

G_DEFINE_FINAL_TYPE (SwFightPanel, sw_fight_panel, GTK_TYPE_BOX)

static void
run_fight (SwFightPanel *self, const char *duration)
{
  g_autoptr (GString) line = g_string_new ("fight ");

  sw_words_append (line, self->state->quest->key);
  g_string_append (line, duration);
  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", line->str);
}

static void
on_round_clicked (SwFightPanel *self)
{
  run_fight (self, " 1s\n");
}

static void
on_finish_clicked (SwFightPanel *self)
{
  run_fight (self, "\n");
}

static void
on_train_clicked (SwFightPanel *self)
{
  g_autofree char *line = g_strdup_printf ("set level %d\n", self->even_level);

  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", line);
}

static void
on_assumptions_clicked (SwFightPanel *self)
{
  sw_fight_assumptions_present (GTK_WIDGET (self), self->state->workspace);
}

static void
show_health (GtkLevelBar *bar, GtkLabel *label, double left, double whole)
{
  g_autofree char *left_text = sw_text_from_amount (ceil (left));
  g_autofree char *whole_text = sw_text_from_amount (ceil (whole));
  g_autofree char *text = g_strdup_printf ("%s / %s", left_text, whole_text);

  gtk_level_bar_set_value (bar, CLAMP (left / MAX (whole, 1), 0, 1));
  gtk_label_set_text (label, text);
}

static void
show_enemy (SwFightPanel *self, const SwPlay *play, const SwEnemy *enemy)
{
  int count = sw_play_count_spawns (play, enemy->quest, enemy->objective);
  g_autofree char *name = sw_describe_id (play->story, SW_ID_ENTITY, enemy->form);
  g_autofree char *counted = g_strdup_printf ("%d × %s", count, name);

  gtk_label_set_text (self->enemy_name, count > 1 ? counted : name);
  show_health (self->enemy_bar, self->enemy_health, enemy->health_left, enemy->stats.health);
}

static void
show_outlook (SwFightPanel *self, const SwPlay *play, const SwEncounter *encounter)
{
  SwFighter fighter = sw_play_get_fighter (play);
  g_autofree char *blows = sw_fight_describe (&encounter->fight, &fighter, play->story);
  g_autofree char *limits = sw_fight_describe_limits (play->settings);
  g_autofree char *even = NULL;
  g_autofree char *text = NULL;
  g_autofree char *train = NULL;

  self->even_level = sw_combat_find_even_level (&fighter, &encounter->foe);
  even = sw_fight_describe_even_level (self->even_level);
  text = g_strjoin (" ", blows, even, limits, NULL);
  train = g_strdup_printf (_ ("Train to Level %d"), self->even_level);

  sw_fight_rating_show (sw_fight_rate (encounter->fight.toughness), self->rating);
  gtk_label_set_text (self->outlook, text);
  gtk_button_set_label (self->train, train);
  gtk_widget_set_visible (GTK_WIDGET (self->train),
                          self->even_level > sw_character_get_level (&play->character));
}

void
sw_fight_panel_show (SwFightPanel *self, const SwPlaytestState *state)
{
  SwEncounter encounter;
  const SwEnemy *enemy = sw_play_find_opponent (state->play, state->quest, &encounter);

  self->state = state;
  gtk_widget_set_visible (GTK_WIDGET (self), enemy != NULL);
  if (enemy == NULL)
    return;

  show_health (self->player_bar, self->player_health,
               encounter.fight.life * (1 - state->play->wounds), encounter.fight.life);
  show_enemy (self, state->play, enemy);
  show_outlook (self, state->play, &encounter);
}

static void
sw_fight_panel_class_init (SwFightPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-fight-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwFightPanel, rating);
  gtk_widget_class_bind_template_child (widget_class, SwFightPanel, player_bar);
  gtk_widget_class_bind_template_child (widget_class, SwFightPanel, player_health);
  gtk_widget_class_bind_template_child (widget_class, SwFightPanel, enemy_name);
  gtk_widget_class_bind_template_child (widget_class, SwFightPanel, enemy_bar);
  gtk_widget_class_bind_template_child (widget_class, SwFightPanel, enemy_health);
  gtk_widget_class_bind_template_child (widget_class, SwFightPanel, outlook);
  gtk_widget_class_bind_template_child (widget_class, SwFightPanel, train);
  gtk_widget_class_bind_template_callback (widget_class, on_round_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_finish_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_train_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_assumptions_clicked);
}

static void
sw_fight_panel_init (SwFightPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
