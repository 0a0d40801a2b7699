#include "playtest/sw-talk-panel.h"

#include "dmz/story/sw-describe.h"
#include "play/sw-conditions.h"
#include "play/sw-talk.h"
#include "play/sw-words.h"

#include <glib/gi18n.h>

struct _SwTalkPanel
{
  AdwBin parent_instance;

  GtkLabel *master;
  GtkLabel *line;
  GtkBox *answers;
  GtkListBox *hidden;
};

G_DEFINE_FINAL_TYPE (SwTalkPanel, sw_talk_panel, ADW_TYPE_BIN)

static const SwMark hidden_mark = { "view-conceal-symbolic", "dim-label", N_ ("Hidden") };

static void
put_hidden (SwTalkPanel *self, const SwPlay *play, const char *text, const SwCondition *unmet)
{
  g_autofree char *wanted = sw_describe_condition (play->story, unmet);
  g_autofree char *standing = sw_play_describe_standing (play, NULL, SW_GATE_PREREQUISITES, unmet);
  /* Translators: a condition, and how the player stands with it. */
  g_autofree char *detail = g_strdup_printf (_ ("Hidden until: %s (%s)"), wanted, standing);

  sw_rows_put_compact (self->hidden, &(SwRow){ text, detail, &hidden_mark });
}

static void
put_answer (SwTalkPanel *self, const char *text, const char *line)
{
  GtkWidget *button = sw_rows_put_button (self->answers, sw_playtest_run_button (text, line));

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
}

static void
show_answers (SwTalkPanel *self, const SwPlay *play)
{
  sw_list_begin (self->answers, self);
  sw_list_begin (self->hidden, self);
  for (guint i = 0; i < play->line->n_answers; i++)
    {
      const SwCondition *unmet = sw_play_find_hiding (play, &play->line->answers[i]);
      g_autofree char *text = sw_play_dup_speech (play, play->line->answers[i].text);
      g_autofree char *choose = g_strdup_printf ("choose %u", sw_list_count (self->answers) + 1);

      if (unmet != NULL)
        put_hidden (self, play, text, unmet);
      else
        put_answer (self, text, choose);
    }
  sw_list_end (self->answers);
  gtk_widget_set_visible (GTK_WIDGET (self->hidden), sw_list_end (self->hidden) > 0);
}

void
sw_talk_panel_show (SwTalkPanel *self, const SwPlay *play)
{
  g_autofree char *master = NULL;
  g_autofree char *line = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), play->line != NULL);
  if (play->line == NULL)
    return;

  master = sw_describe_id (play->story, SW_ID_NPC, play->dialogue->master);
  line = sw_play_dup_speech (play, play->line->text);
  gtk_label_set_text (self->master, master);
  gtk_label_set_text (self->line, line);
  show_answers (self, play);
}

void
sw_talk_menu_update (GMenu *menu, const SwStory *story)
{
  const GPtrArray *dialogues = sw_story_get_dialogues (story);

  g_menu_remove_all (menu);
  for (guint i = 0; i < dialogues->len; i++)
    {
      const char *master = ((const SwDialogue *) dialogues->pdata[i])->master;
      g_autofree char *name = sw_describe_id (story, SW_ID_NPC, master);
      g_autofree char *label = g_strdup_printf (_ ("Talk to %s"), name);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
      g_autoptr (GString) line = g_string_new ("talk ");

      sw_words_append (line, master);
      g_menu_item_set_action_and_target (item, "playtest.run", "s", line->str);
      g_menu_append_item (menu, item);
    }
}

static void
sw_talk_panel_class_init (SwTalkPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-talk-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwTalkPanel, master);
  gtk_widget_class_bind_template_child (widget_class, SwTalkPanel, line);
  gtk_widget_class_bind_template_child (widget_class, SwTalkPanel, answers);
  gtk_widget_class_bind_template_child (widget_class, SwTalkPanel, hidden);
}

static void
sw_talk_panel_init (SwTalkPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
