#include "playtest/sw-wish-panel.h"

#include "dmz/config/sw-wish.h"
#include "dmz/story/sw-describe-world.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-words.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwWishPanel
{
  GtkBox parent_instance;

  SwDropDown *dragons;
  GtkWidget *choice;
  SwDropDown *wishes;
  GtkLabel *left;

  SwSettings *settings; /* these two are what the choices were listed for */
  const SwDragon *summoned;
  const char *dragon; /* interned */
  const SwWish *wish;
};

G_DEFINE_FINAL_TYPE (SwWishPanel, sw_wish_panel, GTK_TYPE_BOX)

static void
summon (SwWishPanel *self)
{
  g_autoptr (GString) line = g_string_new ("summon ");

  sw_words_append (line, self->dragon);
  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", line->str);
}

static void
wish (SwWishPanel *self)
{
  g_autofree char *line =
      g_strdup_printf ("wish %d", (int) (self->wish - self->summoned->wishes) + 1);

  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", line);
}

static void
on_chosen (SwWishPanel *self, gconstpointer data, SwDropDown *drop_down)
{
  if (drop_down == self->dragons)
    self->dragon = data;
  else
    self->wish = data;
}

static void
list_dragons (SwWishPanel *self, const SwPlay *play)
{
  const GArray *dragons = play->settings->dragons;

  if (self->dragon != NULL && sw_settings_find_dragon (play->settings, self->dragon) == NULL)
    self->dragon = NULL;

  sw_drop_down_clear (self->dragons);
  for (guint i = 0; i < dragons->len; i++)
    {
      const SwDragon *dragon = &g_array_index (dragons, SwDragon, i);
      g_autofree char *name = sw_describe_id (play->story, SW_ID_DRAGON, dragon->id);

      if (dragon->n_wishes == 0)
        continue;

      sw_drop_down_add (self->dragons, name, g_intern_string (dragon->id));
      if (self->dragon == NULL)
        self->dragon = g_intern_string (dragon->id);
    }
  sw_drop_down_show (self->dragons, self->dragon, "");
}

static void
list_wishes (SwWishPanel *self, const SwPlay *play)
{
  sw_drop_down_clear (self->wishes);
  self->wish =
      self->summoned != NULL && self->summoned->n_wishes > 0 ? self->summoned->wishes : NULL;
  for (guint i = 0; self->wish != NULL && i < self->summoned->n_wishes; i++)
    {
      g_autofree char *sentence = sw_describe_wish (play->story, &self->summoned->wishes[i]);

      sw_drop_down_add (self->wishes, sentence, &self->summoned->wishes[i]);
    }
  sw_drop_down_show (self->wishes, self->wish, "");
}

void
sw_wish_panel_show (SwWishPanel *self, const SwPlay *play)
{
  const SwDragon *summoned =
      play->dragon != NULL ? sw_settings_find_dragon (play->settings, play->dragon) : NULL;
  g_autoptr (SwSettings) old = g_steal_pointer (&self->settings);
  g_autofree char *left = g_strdup_printf (
      ngettext ("%d wish left", "%d wishes left", play->wishes_left), play->wishes_left);

  self->settings = sw_settings_ref (play->settings);
  if (old != play->settings)
    list_dragons (self, play);
  if (summoned != self->summoned)
    {
      self->summoned = summoned;
      list_wishes (self, play);
    }

  gtk_label_set_text (self->left, left);
  gtk_widget_set_visible (self->choice, self->wish != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), self->dragon != NULL);
}

static void
sw_wish_panel_finalize (GObject *object)
{
  g_clear_pointer (&SW_WISH_PANEL (object)->settings, sw_settings_unref);

  G_OBJECT_CLASS (sw_wish_panel_parent_class)->finalize (object);
}

static void
sw_wish_panel_class_init (SwWishPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_wish_panel_finalize;

  g_type_ensure (SW_TYPE_DROP_DOWN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-wish-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwWishPanel, dragons);
  gtk_widget_class_bind_template_child (widget_class, SwWishPanel, choice);
  gtk_widget_class_bind_template_child (widget_class, SwWishPanel, wishes);
  gtk_widget_class_bind_template_child (widget_class, SwWishPanel, left);
  gtk_widget_class_bind_template_callback (widget_class, summon);
  gtk_widget_class_bind_template_callback (widget_class, wish);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
sw_wish_panel_init (SwWishPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
