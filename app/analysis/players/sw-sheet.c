#include "config.h"

#include "analysis/players/sw-sheet-private.h"

#include "core/sw-text.h"
#include "dmz/story/sw-describe.h"
#include "play/sw-play.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define TOP_MASTERY 100

const char *
sw_sheet_take (const SwSheetMaker *self, char *text)
{
  g_autofree char *taken = text;

  return sw_arena_strndup (self->sheet->arena, taken, strlen (taken));
}

const char *
sw_sheet_amount (const SwSheetMaker *self, double amount)
{
  return sw_sheet_take (self, sw_text_from_amount (amount));
}

const char *
sw_sheet_string (const SwSheetMaker *self, SwNbtTag compound, const char *key)
{
  return sw_sheet_take (self, sw_nbt_tag_dup_string (sw_nbt_tag_get_member (compound, key)));
}

const char *
sw_sheet_join (const SwSheetMaker *self, const char *text, const char *line)
{
  return text != NULL ? sw_sheet_printf (self, "%s\n%s", text, line) : line;
}

SwSheetLine *
sw_sheet_add (const SwSheetMaker *self, SwSection section, const char *label, const char *value)
{
  GArray *lines = self->sheet->sections[section];
  SwSheetLine line = { label, value, .fraction = NAN };

  g_array_append_val (lines, line);

  return &g_array_index (lines, SwSheetLine, lines->len - 1);
}

static const char *
name_id (const SwSheetMaker *self, SwIdKind kind, const char *id)
{
  return sw_sheet_take (self, sw_describe_id (self->story, kind, id));
}

static const char *
describe_ticks (const SwSheetMaker *self, double ticks)
{
  gint64 seconds = sw_truncate (ticks / 20);

  return ticks < 0 ? _ ("Permanent")
                   : sw_sheet_take (self, sw_text_from_duration (seconds * SW_MS_PER_SECOND));
}

const char *
sw_sheet_figure (const SwSheetMaker *self, double figure)
{
  return self->character.class->is_add_on ? _ ("Unknown") : sw_sheet_amount (self, figure);
}

static void
add_character (const SwSheetMaker *self)
{
  const SwPlayer *player = self->player;
  SwNbtTag is_alive = sw_nbt_tag_find (player->data, "Status", "IsAlive", NULL);
  SwSheetLine *line;

  sw_sheet_add (self, SW_SECTION_CHARACTER, _ ("Level"),
                sw_sheet_figure (self, sw_character_get_level (&self->character)));
  line = sw_sheet_add (self, SW_SECTION_CHARACTER, _ ("TP"), sw_sheet_amount (self, player->tp));
  if (!self->character.class->is_add_on)
    line->detail =
        sw_sheet_printf (self, _ ("The next stat point costs %s"),
                         sw_sheet_amount (self, sw_character_get_cost (&self->character)));
  line->edit = (SwPlayerEdit){ SW_EDIT_TP, .number = player->tp };
  if (player->points > 0)
    sw_sheet_add (self, SW_SECTION_CHARACTER, _ ("Attribute points to spend"),
                  sw_sheet_amount (self, player->points));
  sw_sheet_add (self, SW_SECTION_CHARACTER, _ ("Alignment"),
                sw_sheet_amount (self, player->alignment))
      ->edit = (SwPlayerEdit){ SW_EDIT_ALIGNMENT, .number = player->alignment };
  sw_sheet_add (self, SW_SECTION_CHARACTER, _ ("Difficulty"),
                sw_difficulty_get_label (player->difficulty));
  if (is_alive.type != SW_NBT_END && sw_nbt_tag_get_int (is_alive) == 0)
    sw_sheet_add (self, SW_SECTION_CHARACTER, _ ("State"), _ ("Dead, in the Otherworld"));

  if (self->character.class->is_add_on)
    sw_sheet_add (self, SW_SECTION_FLAGS, sw_class_describe_add_on (), NULL);
  else if (sw_settings_find_race (self->character.settings, player->race) == NULL ||
           sw_race_find_class (self->character.race, player->class) == NULL)
    sw_sheet_add (self, SW_SECTION_FLAGS,
                  sw_sheet_printf (self,
                                   _ ("The config has no race “%s” with a class “%s”, so the "
                                      "figures here are those of another."),
                                   player->race, player->class),
                  NULL);
}

static void
add_skills (const SwSheetMaker *self)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (self->player->data, "Skills", "SkillsList", NULL));
  while (sw_nbt_iter_next (&iter, &entry))
    {
      const char *id = sw_sheet_string (self, entry, "Name");
      double level = sw_sheet_number (entry, "Level");
      SwSheetLine *line;

      if (level <= 0)
        continue;

      line = sw_sheet_add (
          self, SW_SECTION_SKILLS, name_id (self, SW_ID_SKILL, id),
          sw_sheet_printf (self, _ ("%.0f of %.0f"), level, sw_sheet_number (entry, "MaxLevel")));
      line->edit = (SwPlayerEdit){ SW_EDIT_SKILL, id, level };
    }
}

static void
add_forms (const SwSheetMaker *self, const char *masteries_key, const char *current_key)
{
  SwNbtTag character = sw_nbt_tag_get_member (self->player->data, "Character");
  const char *current = sw_sheet_string (self, character, current_key);
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_get_member (character, masteries_key));
  while (sw_nbt_iter_next (&iter, &entry))
    {
      g_autofree char *key = sw_nbt_tag_dup_name (entry);
      const char *form = strchr (key, ':') != NULL ? strchr (key, ':') + 1 : key;
      SwSheetLine *line = sw_sheet_add (self, SW_SECTION_FORMS, name_id (self, SW_ID_FORM, form),
                                        sw_sheet_amount (self, sw_nbt_tag_get_double (entry)));

      line->fraction = sw_nbt_tag_get_double (entry) / TOP_MASTERY;
      line->detail = sw_text_equal_nocase (form, current) ? _ ("Transformed now") : NULL;
    }
}

static void
add_techniques (const SwSheetMaker *self)
{
  SwNbtTag techniques = sw_nbt_tag_get_member (self->player->data, "Techniques");
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_get_member (techniques, "UnlockedTechniques"));
  while (sw_nbt_iter_next (&iter, &entry))
    {
      const char *id = sw_sheet_string (self, entry, "Id");
      const char *name = sw_sheet_string (self, entry, "Name");
      const char *translated =
          sw_language_translate (sw_story_get_sources (self->story)->language, name);
      SwSheetLine *line;
      SwNbtTag slot;
      SwNbtIter slots;

      if (translated == NULL && sw_language_is_key (name))
        name = sw_sheet_take (self, sw_text_from_id (id));
      line =
          sw_sheet_add (self, SW_SECTION_TECHNIQUES, translated != NULL ? translated : name, NULL);
      line->detail =
          sw_sheet_printf (self, _ ("Damage × %s, %s experience"),
                           sw_sheet_amount (self, sw_sheet_number (entry, "DamageMultiplier")),
                           sw_sheet_amount (self, sw_sheet_number (entry, "Experience")));

      sw_nbt_iter_init (&slots, sw_nbt_tag_get_member (techniques, "EquippedSlots"));
      while (sw_nbt_iter_next (&slots, &slot))
        if (*id != '\0' && sw_nbt_tag_is_string (slot, id))
          line->value = _ ("Equipped");
    }
}

static SwNbtTag
get_either (SwNbtTag compound, const char *key, const char *other_key)
{
  SwNbtTag tag = sw_nbt_tag_get_member (compound, key);

  return tag.type != SW_NBT_END ? tag : sw_nbt_tag_get_member (compound, other_key);
}

static void
add_effects (const SwSheetMaker *self)
{
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_find (self->player->data, "Effects", "EffectsList", NULL));
  while (sw_nbt_iter_next (&iter, &entry))
    sw_sheet_add (self, SW_SECTION_EFFECTS,
                  sw_sheet_take (self, sw_text_from_id (sw_sheet_string (self, entry, "Name"))),
                  describe_ticks (self, sw_sheet_number (entry, "Duration")))
        ->detail = sw_sheet_printf (self, _ ("Power × %s"),
                                    sw_sheet_amount (self, sw_sheet_number (entry, "Power")));

  sw_nbt_iter_init (&iter, get_either (self->player->root, "ActiveEffects", "active_effects"));
  while (sw_nbt_iter_next (&iter, &entry))
    {
      g_autofree char *id = sw_nbt_tag_dup_string (get_either (entry, "forge:id", "id"));
      const char *name = *id != '\0' ? name_id (self, SW_ID_EFFECT, id)
                                     : sw_sheet_printf (self, _ ("Effect no. %.0f"),
                                                        sw_sheet_number (entry, "Id"));

      sw_sheet_add (self, SW_SECTION_EFFECTS,
                    sw_sheet_printf (
                        self, "%s %.0f", name,
                        sw_nbt_tag_get_double (get_either (entry, "Amplifier", "amplifier")) + 1),
                    describe_ticks (
                        self, sw_nbt_tag_get_double (get_either (entry, "Duration", "duration"))));
    }
}

static void
add_world (const SwSheetMaker *self)
{
  static const char *const modes[] = { N_ ("Survival"), N_ ("Creative"), N_ ("Adventure"),
                                       N_ ("Spectator") };
  static const char *const old_dimensions[] = { "minecraft:the_nether", "minecraft:overworld",
                                                "minecraft:the_end" };
  const SwPlayer *player = self->player;
  SwNbtTag position = sw_nbt_tag_get_member (player->root, "Pos");
  SwNbtTag dimension = sw_nbt_tag_get_member (player->root, "Dimension");
  double xyz[3];

  for (guint i = 0; i < G_N_ELEMENTS (xyz); i++)
    xyz[i] = floor (sw_nbt_tag_get_double (sw_nbt_tag_get_element (position, i)));
  if (!isfinite (xyz[0] + xyz[1] + xyz[2]))
    sw_sheet_add (self, SW_SECTION_FLAGS, _ ("Their position is not a number."), NULL);

  if (player->root.type != SW_NBT_END)
    {
      sw_sheet_add (self, SW_SECTION_WORLD, _ ("Position"),
                    sw_sheet_printf (self, "%.0f, %.0f, %.0f", xyz[0], xyz[1], xyz[2]))
          ->detail =
          name_id (self, SW_ID_DIMENSION,
                   dimension.type == SW_NBT_STRING
                       ? sw_sheet_string (self, player->root, "Dimension")
                       : old_dimensions[CLAMP (sw_nbt_tag_get_int (dimension), -1, 1) + 1]);
      sw_sheet_add (self, SW_SECTION_WORLD, _ ("Health now"),
                    sw_sheet_amount (self, sw_sheet_number (player->root, "Health")));
      sw_sheet_add (self, SW_SECTION_WORLD, _ ("Game mode"),
                    _ (modes[sw_truncate (sw_sheet_number (player->root, "playerGameType")) & 3]));
    }

  if (player->ticks_played >= 0)
    sw_sheet_add (
        self, SW_SECTION_WORLD, _ ("Time played"),
        describe_ticks (self, (double) (player->ticks_played - player->ticks_played % 1200)));
  sw_sheet_add (self, SW_SECTION_WORLD, _ ("Read from"), sw_store_get_label (player->store))
      ->detail = sw_sheet_printf (self, "%s", player->uuid);
}

static void
add_party (const SwSheetMaker *self)
{
  SwNbtTag party = sw_nbt_tag_get_member (self->player->quest_data, "partyState");
  const char *leader = sw_sheet_string (self, party, "leaderId");
  SwNbtTag entry;
  SwNbtIter iter;

  sw_nbt_iter_init (&iter, sw_nbt_tag_get_member (party, "members"));
  while (sw_nbt_iter_next (&iter, &entry))
    {
      g_autofree char *uuid = sw_nbt_tag_dup_string (entry);
      const char *name = sw_saves_get_name (self->saves, uuid);

      sw_sheet_add (self, SW_SECTION_PARTY,
                    sw_sheet_printf (self, "%s", name != NULL ? name : uuid),
                    g_str_equal (uuid, leader) ? _ ("Leader") : NULL);
    }
}

SwSheet *
sw_sheet_new (const SwStory *story, const SwSaves *saves, const SwPlayer *player)
{
  SwSheet *self = g_new0 (SwSheet, 1);
  SwSheetMaker maker = { self, story, saves, player };
  const char *const warnings[] = { player->damage, player->warning, player->namesake };

  self->arena = sw_arena_new (4096);
  for (SwSection section = 0; section < SW_N_SECTIONS; section++)
    self->sections[section] = g_array_new (FALSE, FALSE, sizeof (SwSheetLine));
  for (guint i = 0; i < G_N_ELEMENTS (warnings); i++)
    if (warnings[i] != NULL)
      sw_sheet_add (&maker, SW_SECTION_FLAGS, sw_sheet_printf (&maker, "%s", warnings[i]), NULL);

  sw_player_get_character (player, sw_story_get_sources (story)->settings, &maker.character);
  if (player->race != NULL)
    {
      add_character (&maker);
      sw_sheet_add_stats (&maker);
      sw_sheet_add_power (&maker);
      add_skills (&maker);
      add_forms (&maker, "FormMasteries", "CurrentForm");
      add_forms (&maker, "StackFormMasteries", "CurrentStackForm");
      add_techniques (&maker);
      add_party (&maker);
      sw_sheet_add_quests (&maker);
    }

  add_effects (&maker);
  add_world (&maker);
  sw_sheet_add_attributes (&maker);

  return self;
}

void
sw_sheet_free (SwSheet *self)
{
  for (SwSection section = 0; section < SW_N_SECTIONS; section++)
    g_array_unref (self->sections[section]);
  sw_arena_free (self->arena);
  g_free (self);
}

const char *
sw_section_get_label (SwSection section)
{
  static const char *const labels[SW_N_SECTIONS] = {
    N_ ("Worth a Look"), N_ ("Character"),    N_ ("Stats and Practice"), N_ ("Power"),
    N_ ("Skills"),       N_ ("Form Mastery"), N_ ("Techniques"),         N_ ("Effects"),
    N_ ("In the World"), N_ ("Party"),        N_ ("Attributes"),         N_ ("Quests"),
  };

  return _ (labels[section]);
}

char *
sw_describe_player (const SwStory *story, const SwPlayer *player)
{
  g_autofree char *race = NULL;
  g_autofree char *class = NULL;
  SwCharacter character;

  if (player->data.type == SW_NBT_END)
    return g_strdup (player->damage != NULL ? _ ("Damaged save") : _ ("Vanilla player"));
  if (player->race == NULL)
    return g_strdup (_ ("No character yet"));

  sw_player_get_character (player, sw_story_get_sources (story)->settings, &character);
  race = sw_describe_id (story, SW_ID_RACE, player->race);
  class = sw_describe_id (story, SW_ID_CLASS, player->class);

  if (character.class->is_add_on)
    /* Translators: as in "Saiyan Warrior" */
    return g_strdup_printf (C_ ("race and class", "%s %s"), race, class);

  /* Translators: as in "Level 19 Saiyan Warrior" */
  return g_strdup_printf (_ ("Level %d %s %s"), sw_character_get_level (&character), race, class);
}
