#include "growth/sw-routine-editor.h"

#include "widgets/sw-drop-down.h"
#include "widgets/sw-rows.h"
#include "widgets/sw-spin.h"

#include <glib/gi18n.h>

typedef enum
{
  GROUP_CHARACTER,
  GROUP_ATTACK,
  GROUP_TARGETS,
  GROUP_PROGRESS,
  N_GROUPS
} Group;

/* A number is remembered under the name of its member. */
#define AT(member) offsetof (SwRoutine, member), #member

static const struct
{
  Group group;
  gsize offset;
  const char *key;
  double min;
  double max;
  const char *label;
  const char *help;
} numbers[] = {
  { GROUP_CHARACTER, AT (level), 1, 1e6, N_ ("Starting level"),
    N_ ("The journey always starts with a new character") },
  { GROUP_ATTACK, AT (hits_per_minute), 1, 240, N_ ("Hits a minute") },
  { GROUP_ATTACK, AT (release), 1, 200, N_ ("Power release"),
    N_ ("In percent; damage grows with it and with the stats") },
  { GROUP_ATTACK, AT (extra_damage), 0, 1e6, N_ ("Extra damage"),
    N_ ("From a weapon or a technique") },
  { GROUP_ATTACK, AT (stamina_per_hit), 0, 1e6, N_ ("Extra stamina a hit"),
    N_ ("Besides what a swing takes") },
  { GROUP_ATTACK, AT (ki_per_hit), 0, 1e6, N_ ("Ki a hit") },
  { GROUP_TARGETS, AT (target_health), 1, 1e9, N_ ("Health") },
  { GROUP_TARGETS, AT (n_targets), 1, SW_MAX_ROUTINE_TARGETS, N_ ("Targets at once"),
    N_ ("They are hit in turn") },
  { GROUP_TARGETS, AT (hurts_per_minute), 0, 120, N_ ("Hits taken a minute") },
  { GROUP_TARGETS, AT (hurt_damage), 0, 1e6, N_ ("Damage of each") },
  { GROUP_PROGRESS, AT (quests_per_hour), 0, 60, N_ ("Saga quests an hour"),
    N_ ("In order, as far as the level allows. At 0 the journey takes 3") },
};

struct _SwRoutineEditor
{
  GtkBox parent_instance;

  SwDropDown *race;
  SwDropDown *class;
  SwDropDown *attack;
  SwDropDown *target;
  SwDropDown *spending;
  GtkSwitch *targets_die;
  GtkSpinButton *spins[G_N_ELEMENTS (numbers)];

  SwRoutine routine;
  GPtrArray *listed; /* the interned ids of the races and classes on offer */
  gboolean is_showing;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SwRoutineEditor, sw_routine_editor, GTK_TYPE_BOX)

static void
on_changed (SwRoutineEditor *self)
{
  if (self->is_showing)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    G_STRUCT_MEMBER (double, &self->routine, numbers[i].offset) =
        gtk_spin_button_get_value (self->spins[i]);
  self->routine.targets_die = gtk_switch_get_active (self->targets_die);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_chosen (SwRoutineEditor *self, gconstpointer data, SwDropDown *drop_down)
{
  if (drop_down == self->race)
    self->routine.race = data;
  else if (drop_down == self->class)
    self->routine.class = data;
  else if (drop_down == self->attack)
    self->routine.attack = GPOINTER_TO_UINT (data);
  else if (drop_down == self->target)
    self->routine.target = GPOINTER_TO_UINT (data);
  else
    self->routine.spending = GPOINTER_TO_UINT (data);

  on_changed (self);
}

const SwRoutine *
sw_routine_editor_get_routine (SwRoutineEditor *self)
{
  return &self->routine;
}

static void
show_routine (SwRoutineEditor *self, SwRoutine routine)
{
  self->routine = routine;

  self->is_showing = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_spin_button_set_value (self->spins[i],
                               G_STRUCT_MEMBER (double, &routine, numbers[i].offset));
  gtk_switch_set_active (self->targets_die, routine.targets_die);
  sw_drop_down_show (self->attack, GUINT_TO_POINTER (routine.attack), NULL);
  sw_drop_down_show (self->target, GUINT_TO_POINTER (routine.target), NULL);
  sw_drop_down_show (self->spending, GUINT_TO_POINTER (routine.spending), NULL);
  self->is_showing = FALSE;
}

void
sw_routine_editor_use_preset (SwRoutineEditor *self, const SwRoutinePreset *preset)
{
  SwRoutine routine = preset->routine;

  routine.race = self->routine.race;
  routine.class = self->routine.class;
  routine.level = self->routine.level;
  show_routine (self, routine);
}

void
sw_routine_editor_store (SwRoutineEditor *self, GVariantDict *state)
{
  const SwRoutine *routine = &self->routine;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_variant_dict_insert (state, numbers[i].key, "d",
                           G_STRUCT_MEMBER (double, routine, numbers[i].offset));
  g_variant_dict_insert (state, "character", "(^ay^ay)", routine->race, routine->class);
  g_variant_dict_insert (state, "choices", "(uuub)", routine->attack, routine->target,
                         routine->spending, routine->targets_die);
}

SwRoutine
sw_routine_from_state (GVariantDict *state)
{
  SwRoutine routine = sw_routine_presets[0].routine;
  g_autofree char *race = NULL;
  g_autofree char *class = NULL;
  guint attack, target, spending;
  double number;

  routine.race = "saiyan";
  routine.class = "warrior";
  routine.level = 1;
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_variant_dict_lookup (state, numbers[i].key, "d", &number) && number >= numbers[i].min &&
        number <= numbers[i].max)
      G_STRUCT_MEMBER (double, &routine, numbers[i].offset) = number;

  if (g_variant_dict_lookup (state, "character", "(^ay^ay)", &race, &class))
    {
      routine.race = g_intern_string (race);
      routine.class = g_intern_string (class);
    }
  if (g_variant_dict_lookup (state, "choices", "(uuub)", &attack, &target, &spending,
                             &routine.targets_die))
    {
      routine.attack = MIN (attack, SW_N_ATTACKS - 1);
      routine.target = MIN (target, SW_N_TARGET_KINDS - 1);
      routine.spending = MIN (spending, SW_SPEND_ON_MAIN_STAT);
    }

  return routine;
}

void
sw_routine_editor_restore (SwRoutineEditor *self, GVariantDict *state)
{
  show_routine (self, sw_routine_from_state (state));
}

void
sw_routine_editor_offer_characters (SwRoutineEditor *self, const SwContent *content)
{
  SwCharacter character = sw_routine_make_character (&self->routine, content->settings);
  const GPtrArray *races = content->settings->races;
  const GArray *classes = character.race->classes;
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < races->len; i++)
    g_ptr_array_add (ids, (gpointer) g_intern_string (((const SwRace *) races->pdata[i])->id));
  for (guint i = 0; i < classes->len; i++)
    g_ptr_array_add (ids, (gpointer) g_intern_string (g_array_index (classes, SwClass, i).id));

  if (ids->len != self->listed->len ||
      memcmp (ids->pdata, self->listed->pdata, ids->len * sizeof (gpointer)) != 0)
    {
      sw_drop_down_clear (self->race);
      sw_drop_down_clear (self->class);
      for (guint i = 0; i < ids->len; i++)
        {
          g_autofree char *name = sw_catalog_dup_name (
              content->catalog, i < races->len ? SW_ID_RACE : SW_ID_CLASS, ids->pdata[i]);

          sw_drop_down_add (i < races->len ? self->race : self->class, name, ids->pdata[i]);
        }
      g_ptr_array_unref (self->listed);
      self->listed = g_steal_pointer (&ids);
    }

  sw_drop_down_show (self->race, g_intern_string (character.race->id), NULL);
  sw_drop_down_show (self->class, g_intern_string (character.class->id), NULL);
}

static SwDropDown *
add_drop_down (SwRoutineEditor *self, GtkListBox *list, const char *title)
{
  SwDropDown *drop_down = g_object_new (SW_TYPE_DROP_DOWN, NULL);

  g_signal_connect_swapped (drop_down, "chosen", G_CALLBACK (on_chosen), self);
  sw_rows_add (list, title, NULL, GTK_WIDGET (drop_down));

  return drop_down;
}

static void
add_choices (SwRoutineEditor *self, GtkListBox **lists)
{
  self->race = add_drop_down (self, lists[GROUP_CHARACTER], _ ("Race"));
  self->class = add_drop_down (self, lists[GROUP_CHARACTER], _ ("Class"));
  self->attack = add_drop_down (self, lists[GROUP_ATTACK], _ ("Attack"));
  self->target = add_drop_down (self, lists[GROUP_TARGETS], _ ("Kind"));
  self->spending = add_drop_down (self, lists[GROUP_PROGRESS], _ ("TP buys"));

  for (guint i = 0; i < SW_N_ATTACKS; i++)
    sw_drop_down_add (self->attack, sw_attack_get_label (i), GUINT_TO_POINTER (i));
  for (guint i = 0; i < SW_N_TARGET_KINDS; i++)
    sw_drop_down_add (self->target, sw_target_kind_get_label (i), GUINT_TO_POINTER (i));
  sw_drop_down_add (self->spending, _ ("Nothing"), GUINT_TO_POINTER (SW_SPEND_NOTHING));
  sw_drop_down_add (self->spending, _ ("All stats evenly"), GUINT_TO_POINTER (SW_SPEND_EVENLY));
  sw_drop_down_add (self->spending, _ ("The attack’s stat"),
                    GUINT_TO_POINTER (SW_SPEND_ON_MAIN_STAT));

  self->targets_die = GTK_SWITCH (gtk_switch_new ());
  g_signal_connect_swapped (self->targets_die, "notify::active", G_CALLBACK (on_changed), self);
  sw_rows_add (lists[GROUP_TARGETS], _ ("Targets die"), _ ("A new one takes the place of each"),
               GTK_WIDGET (self->targets_die));
}

static void
sw_routine_editor_finalize (GObject *object)
{
  g_ptr_array_unref (SW_ROUTINE_EDITOR (object)->listed);

  G_OBJECT_CLASS (sw_routine_editor_parent_class)->finalize (object);
}

static void
sw_routine_editor_class_init (SwRoutineEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_routine_editor_finalize;

  changed_signal = g_signal_new ("changed", SW_TYPE_ROUTINE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_routine_editor_init (SwRoutineEditor *self)
{
  const char *titles[N_GROUPS] = { _ ("Character"), _ ("Attacks"), _ ("Targets"),
                                   _ ("Along the Way") };
  GtkListBox *lists[N_GROUPS];

  self->routine = (SwRoutine){ .race = "saiyan", .class = "warrior", .level = 1 };
  self->listed = g_ptr_array_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);

  for (guint i = 0; i < N_GROUPS; i++)
    lists[i] = sw_rows_add_list (GTK_BOX (self), titles[i]);
  add_choices (self, lists);

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      GtkWidget *spin = sw_spin_new (numbers[i].min, numbers[i].max, 1);

      self->spins[i] = GTK_SPIN_BUTTON (spin);
      gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
      gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), 5);
      g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_changed), self);
      sw_rows_add (lists[numbers[i].group], _ (numbers[i].label),
                   numbers[i].help != NULL ? _ (numbers[i].help) : NULL, spin);
    }

  sw_routine_editor_use_preset (self, &sw_routine_presets[0]);
}
