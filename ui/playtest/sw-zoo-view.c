#include "playtest/sw-zoo-view.h"

#include "economy/sw-assumptions-dialog.h"
#include "menus/sw-chest.h"
#include "playtest/sw-console.h"
#include "playtest/sw-timeline.h"
#include "playtest/sw-zoo-sheet.h"

#include "play/sw-play-menu.h"
#include "tycoon/game/sw-zoo-revenue.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwZooView
{
  AdwBin parent_instance;

  SwZooSheet *sheet;
  GtkLabel *player;
  GtkLabel *wallet;
  GtkLabel *rate;
  GtkLabel *space;
  GtkLabel *happiness;
  GtkStack *states;
  SwChest *chest;
  GtkLabel *hint;
  GtkLabel *caveat;
  SwTimeline *timeline;
  SwConsole *console;

  const SwPlaytestState *state;
  SwPlay *play; /* a copy, since the run may change while this is hidden */
  SwMenuSource *source;
  SwMenuVisit *visit;
  SwMenuScreen *screen;
  guint position; /* in the run, when it was last shown */
};

G_DEFINE_FINAL_TYPE (SwZooView, sw_zoo_view, ADW_TYPE_BIN)

/* Takes @text. The tooltip has all of a figure that is cut short. */
static void
show_figure (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), text);
  g_free (text);
}

static void
show_figures (SwZooView *self)
{
  const SwZooRules *rules = self->play->zoo->rules;
  const SwKeeper *keeper = self->play->zoo->keeper;
  gboolean is_troubled = rules->problems->len > 0;

  show_figure (self->player, g_strdup_printf (_ ("Playing as %s"), keeper->name));
  gtk_widget_set_visible (GTK_WIDGET (self->player), self->play->zoo->keepers->len > 1);
  show_figure (self->wallet,
               sw_text_from_amount (keeper->money < 1000 ? keeper->money : floor (keeper->money)));
  show_figure (self->rate, sw_text_from_amount (round (keeper->rate * 3600)));
  show_figure (self->space,
               g_strdup_printf (_ ("%.0f of %.0f"), (double) keeper->space_used,
                                (double) sw_zoo_rules_get_capacity (rules, keeper->zoo_level)));
  show_figure (self->happiness,
               sw_text_from_amount (round (sw_keeper_get_happiness (keeper, rules))));

  gtk_label_set_text (self->caveat, is_troubled ? _ ("Some of your assumptions cannot be read.")
                                                : _ ("Revenue and happiness are estimates."));
  sw_ui_set_css_class (GTK_WIDGET (self->caveat), "error", is_troubled);
  sw_ui_set_css_class (GTK_WIDGET (self->caveat), "dim-label", !is_troubled);
}

/* A panel that closes is opened again, as the player would. */
static void
show_panel (SwZooView *self)
{
  const SwTycoon *zoo = self->play->zoo->rules->zoo;
  const SwTycoonEntry *panel = sw_tycoon_get_first (zoo, SW_TYCOON_MENU);
  g_autoptr (SwMenuScreen) old = g_steal_pointer (&self->screen);

  if (self->visit->is_closed ||
      !sw_zoo_entry_is_menu (sw_tycoon_find_entry (zoo, self->visit->menu_id)))
    {
      sw_menu_visit_free (self->visit);
      self->visit = sw_menu_visit_new (panel != NULL ? panel->id : "", NULL);
    }

  self->screen = sw_menu_screen_new (zoo, self->source, self->visit);
  sw_chest_set_screen (self->chest, self->screen);
  gtk_stack_set_visible_child_name (self->states, self->screen != NULL ? "panel" : "none");
}

static void
show_hint (SwZooView *self, const char *text, gboolean is_refusal)
{
  gtk_label_set_text (self->hint, text != NULL ? text : "");
  sw_ui_set_css_class (GTK_WIDGET (self->hint), "error", is_refusal);
}

static void
show_last_step (SwZooView *self)
{
  guint position = sw_run_get_position (self->state->run);
  const SwStep *step = position > 0 ? sw_run_get_step (self->state->run, position - 1) : NULL;
  g_autofree char *outcome = NULL;

  if (step != NULL && step->events->len > 0)
    outcome = sw_event_describe (&g_array_index (step->events, SwEvent, step->events->len - 1),
                                 self->play->story);

  if (step != NULL)
    show_hint (self, step->refusal != NULL ? step->refusal : outcome, step->refusal != NULL);
  else if (self->screen != NULL)
    show_hint (self,
               self->screen->note != NULL ? self->screen->note
                                          : _ ("Click the panel as a player would."),
               FALSE);
  else
    show_hint (self, NULL, FALSE);
}

/* A command such as /zoo opens its menu afresh, on the default view. */
static void
follow_new_steps (SwZooView *self)
{
  guint position = sw_run_get_position (self->state->run);

  for (; self->position < position; self->position++)
    {
      const GArray *events = sw_run_get_step (self->state->run, self->position)->events;

      for (guint i = 0; i < events->len; i++)
        {
          const SwEvent *event = &g_array_index (events, SwEvent, i);

          if (event->kind != SW_EVENT_ZOO || event->zoo.kind != SW_ZOO_DID_OPEN_MENU)
            continue;

          sw_menu_visit_free (self->visit);
          self->visit = sw_menu_visit_new (event->zoo.thing->id, NULL);
        }
    }
  self->position = position;
}

void
sw_zoo_view_show (SwZooView *self, const SwPlaytestState *state)
{
  g_autoptr (SwPlay) old_play = self->play;
  g_autoptr (SwMenuSource) old_source = self->source;

  if (self->state == NULL)
    sw_console_set_workspace (self->console, state->workspace);
  self->state = state;
  self->play = sw_play_copy (state->play);
  self->source = sw_play_menu_new (self->play);

  follow_new_steps (self);
  show_figures (self);
  show_panel (self);
  show_last_step (self);
  sw_zoo_sheet_show (self->sheet, self->play);
  sw_timeline_show (self->timeline, state);
}

static void
on_clicked (SwZooView *self, int cell, int click)
{
  g_auto (GStrv) remarks =
      sw_menu_visit_click (self->visit, self->screen, self->source, cell, click);
  g_autofree char *script = sw_play_menu_take_script (self->source);
  g_autofree char *told = g_strjoinv (" ", remarks);

  if (*script != '\0')
    gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", script);
  else
    show_panel (self);

  if (*told != '\0' || *script == '\0')
    show_hint (self, told, FALSE);
}

static void
show_assumptions (SwZooView *self)
{
  sw_assumptions_dialog_present (GTK_WIDGET (self), self->state->workspace, "rules");
}

static void
sw_zoo_view_finalize (GObject *object)
{
  SwZooView *self = SW_ZOO_VIEW (object);

  g_clear_pointer (&self->screen, sw_menu_screen_free);
  g_clear_pointer (&self->source, sw_menu_source_free);
  g_clear_pointer (&self->play, sw_play_free);
  sw_menu_visit_free (self->visit);

  G_OBJECT_CLASS (sw_zoo_view_parent_class)->finalize (object);
}

static void
sw_zoo_view_class_init (SwZooViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_zoo_view_finalize;

  g_type_ensure (SW_TYPE_CHEST);
  g_type_ensure (SW_TYPE_CONSOLE);
  g_type_ensure (SW_TYPE_TIMELINE);
  g_type_ensure (SW_TYPE_ZOO_SHEET);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-zoo-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwZooView, sheet);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, player);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, wallet);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, rate);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, space);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, happiness);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, states);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, chest);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, hint);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, caveat);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, timeline);
  gtk_widget_class_bind_template_child (widget_class, SwZooView, console);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_assumptions);
}

static void
sw_zoo_view_init (SwZooView *self)
{
  self->visit = sw_menu_visit_new ("", NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
