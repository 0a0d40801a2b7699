#include "playtest/sw-ability-panel.h"

#include "core/sw-text.h"
#include "dmz/config/sw-skill.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-forms.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>

struct _SwAbilityPanel
{
  GtkBox parent_instance;

  SwDropDown *skills;
  GtkButton *learn;
  GtkLabel *learn_hint;
  GtkLabel *current;
  SwDropDown *forms;
  GtkSpinButton *mastery;
  GtkButton *transform;
  GtkLabel *transform_hint;
  GtkWidget *revert;

  const SwPlaytestState *state;
  SwSettings *settings; /* these two are what the choices were listed for */
  const SwRace *race;
  const char *skill; /* the choices, interned */
  const char *form;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (SwAbilityPanel, sw_ability_panel, GTK_TYPE_BOX)

static void
run (SwAbilityPanel *self, const char *verb, const char *word)
{
  g_autoptr (GString) line = g_string_new (verb);

  sw_words_append (g_string_append_c (line, ' '), word);
  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", line->str);
}

static void
learn (SwAbilityPanel *self)
{
  run (self, "learn", self->skill);
}

static void
transform (SwAbilityPanel *self)
{
  run (self, "transform", self->form);
}

static void
revert (SwAbilityPanel *self)
{
  run (self, "transform", "base");
}

static void
on_mastery_changed (SwAbilityPanel *self)
{
  g_autoptr (GString) line = g_string_new ("set mastery ");

  if (self->is_showing || self->form == NULL || sw_spin_put_off (self->mastery))
    return;

  sw_words_append (line, self->form);
  g_string_append_printf (line, " %d", gtk_spin_button_get_value_as_int (self->mastery));
  gtk_widget_activate_action (GTK_WIDGET (self), "playtest.adjust", "s", line->str);
}

/* @why: (nullable): NULL if the button can be pressed */
static void
show_hint (SwAbilityPanel *self, GtkButton *button, GtkLabel *hint, const SwRefusal *why)
{
  g_autofree char *text = why != NULL ? sw_refusal_describe (why, self->state->play) : NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (button), why == NULL);
  gtk_widget_set_visible (GTK_WIDGET (hint), why != NULL);
  gtk_label_set_text (hint, text != NULL ? text : "");
}

static void
show_skill (SwAbilityPanel *self, const SwPlay *play)
{
  SwRefusal why;
  int price;
  gboolean can_learn = sw_play_can_learn (play, self->skill, &price, &why);
  g_autofree char *amount = sw_text_from_amount (price);
  g_autofree char *label = g_strdup_printf (_ ("Buy for %s TP"), amount);

  sw_drop_down_show (self->skills, self->skill, self->skill);
  gtk_button_set_label (self->learn, price != SW_NOT_FOR_SALE ? label : _ ("Buy"));
  show_hint (self, self->learn, self->learn_hint, can_learn ? NULL : &why);
}

static void
show_current (SwAbilityPanel *self, const SwPlay *play)
{
  const SwForm *forms[] = { play->form, play->stack_form };
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    if (forms[i] != NULL)
      {
        g_autofree char *name = sw_describe_id (play->story, SW_ID_FORM, forms[i]->name);

        g_string_append_printf (names, "%s%s", names->len > 0 ? " + " : "", name);
      }

  text = g_strdup_printf (_ ("Now in: %s"), names->str);
  gtk_label_set_text (self->current, text);
  gtk_widget_set_visible (GTK_WIDGET (self->current), names->len > 0);
  gtk_widget_set_visible (self->revert, names->len > 0);
}

static void
show_form (SwAbilityPanel *self, const SwPlay *play)
{
  const SwForm *form = self->form != NULL ? sw_play_find_form (play, self->form) : NULL;
  SwRefusal why = { SW_REFUSAL_OTHER, .message = _ ("This race has no forms.") };

  sw_drop_down_show (self->forms, self->form, "");
  gtk_spin_button_set_range (self->mastery, 0, form != NULL ? MAX (0, form->max_mastery) : 0);
  gtk_spin_button_set_value (self->mastery,
                             form != NULL ? sw_play_get_mastery (play, self->form) : 0);
  show_hint (self, self->transform, self->transform_hint,
             form != NULL && sw_play_can_enter (play, form, &why) ? NULL : &why);
}

static void
update (SwAbilityPanel *self)
{
  const SwPlay *play = self->state->play;

  self->is_showing = TRUE;
  show_skill (self, play);
  show_current (self, play);
  show_form (self, play);
  self->is_showing = FALSE;
}

static void
on_chosen (SwAbilityPanel *self, const char *id, SwDropDown *drop_down)
{
  *(drop_down == self->skills ? &self->skill : &self->form) = id;
  update (self);
}

static void
add_skill (SwAbilityPanel *self, const SwPlay *play, const char *id)
{
  g_autofree char *name = sw_describe_id (play->story, SW_ID_SKILL, id);

  sw_drop_down_add (self->skills, name, g_intern_string (id));
  if (self->skill == NULL)
    self->skill = g_intern_string (id);
}

static void
add_forms (SwAbilityPanel *self, const SwPlay *play, const GArray *forms)
{
  for (guint i = 0; i < forms->len; i++)
    {
      const SwForm *form = &g_array_index (forms, SwForm, i);
      g_autofree char *key = sw_form_dup_key (form->group, form->name);
      g_autofree char *name = sw_describe_id (play->story, SW_ID_FORM, form->name);
      g_autofree char *group = sw_describe_id (play->story, SW_ID_FORM_GROUP, form->group);
      g_autofree char *label = g_strdup_printf ("%s (%s)", name, group);

      sw_drop_down_add (self->forms, label, g_intern_string (key));
      if (self->form == NULL)
        self->form = g_intern_string (key);
    }
}

/* The skills that unlock forms come first. */
static void
list_choices (SwAbilityPanel *self, const SwPlay *play)
{
  const GPtrArray *skills = sw_catalog_get_entries (play->catalog, SW_ID_SKILL);
  const SwRace *race = play->character.race;

  g_clear_pointer (&self->settings, sw_settings_unref);
  self->settings = sw_settings_ref (play->settings);
  self->race = race;
  if (self->form != NULL && sw_play_find_form (play, self->form) == NULL)
    self->form = NULL;
  if (self->skill == NULL && sw_race_find_form_skill (race, "superforms") != NULL)
    self->skill = g_intern_static_string ("superforms");

  sw_drop_down_clear (self->skills);
  for (guint i = 0; i < race->form_skills->len; i++)
    if (g_array_index (race->form_skills, SwSkill, i).max_level > 0)
      add_skill (self, play, g_array_index (race->form_skills, SwSkill, i).id);
  for (guint i = 0; i < skills->len; i++)
    if (!(((const SwCatalogEntry *) skills->pdata[i])->traits & SW_TRAIT_FORM_SKILL))
      add_skill (self, play, ((const SwCatalogEntry *) skills->pdata[i])->id);

  sw_drop_down_clear (self->forms);
  add_forms (self, play, race->forms);
  add_forms (self, play, play->settings->stack_forms);
}

void
sw_ability_panel_show (SwAbilityPanel *self, const SwPlaytestState *state)
{
  self->state = state;
  if (self->settings != state->play->settings || self->race != state->play->character.race)
    list_choices (self, state->play);
  update (self);
}

static void
sw_ability_panel_finalize (GObject *object)
{
  g_clear_pointer (&SW_ABILITY_PANEL (object)->settings, sw_settings_unref);

  G_OBJECT_CLASS (sw_ability_panel_parent_class)->finalize (object);
}

static void
sw_ability_panel_class_init (SwAbilityPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_ability_panel_finalize;

  g_type_ensure (SW_TYPE_DROP_DOWN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-ability-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, skills);
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, learn);
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, learn_hint);
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, current);
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, forms);
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, mastery);
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, transform);
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, transform_hint);
  gtk_widget_class_bind_template_child (widget_class, SwAbilityPanel, revert);
  gtk_widget_class_bind_template_callback (widget_class, learn);
  gtk_widget_class_bind_template_callback (widget_class, transform);
  gtk_widget_class_bind_template_callback (widget_class, revert);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_mastery_changed);
}

static void
sw_ability_panel_init (SwAbilityPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_spin_set_up (self);
  sw_rows_ignore_wheel (GTK_WIDGET (self->mastery));
}
