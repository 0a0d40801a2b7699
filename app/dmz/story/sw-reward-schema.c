#include "config.h"

#include "dmz/story/sw-quest.h"
#include "dmz/story/sw-story-schema.h"

#include <glib/gi18n.h>

#define AT(member) offsetof (SwReward, member)
#define FIRST_OF_ALIASES (SW_FIELD_NULLABLE | SW_FIELD_BLANK_IS_ABSENT)

static const SwChoice difficulty_choices[] = {
  { "EASY", N_ ("Easy") },
  { "NORMAL", N_ ("Normal") },
  { "HARD", N_ ("Hard") },
  { NULL },
};

const SwField sw_reward_difficulty_field = {
  .key = "difficulty",
  .aliases = SW_ALIASES ("difficulties", "difficultyType", "minDifficulty"),
  .type = SW_FIELD_CHOICES,
  .flags = SW_FIELD_NULLABLE | SW_FIELD_ANY_CASE,
  .offset = AT (difficulties),
  .label = N_ ("Paid On"),
  .help = N_ ("Players on other difficulties do not get it."),
  .choices = difficulty_choices,
};

static const SwField points = {
  .key = "amount",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (amount),
  .label = N_ ("Amount"),
  .help = N_ ("Before difficulty and the server’s boosts."),
  .max = G_MAXINT,
  .sample = "500",
};

static const SwField attribute_points = {
  .key = "amount",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (amount),
  .label = N_ ("Points"),
  .help = N_ ("About six points make a level."),
  .max = G_MAXINT,
  .sample = "10",
};

static const SwField alignment = {
  .key = "amount",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (amount),
  .label = N_ ("Change"),
  .help = N_ ("Alignment runs from 0 (evil) to 100 (good)."),
  .min = -100,
  .max = 100,
  .sample = "10",
};

static const SwField item = {
  .key = "item",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_PARSED | SW_FIELD_LOOKED_UP,
  .offset = AT (target),
  .label = N_ ("Item"),
  .sample = "\"dragonminez:senzu_bean\"",
  .id_kind = SW_ID_ITEM,
};

static const SwField count = {
  .key = "count",
  .type = SW_FIELD_INT,
  .offset = AT (amount),
  .label = N_ ("How Many"),
  .number = 1,
  .min = 1,
  .max = G_MAXINT,
  .sample = "1",
};

static const SwField item_object = {
  .key = "itemReward",
  .type = SW_FIELD_OBJECT,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_CUSTOM,
  .label = N_ ("Item"),
  .sample = "{\"itemType\": \"enchanted_item\", \"itemId\": \"minecraft:diamond_sword\", "
            "\"count\": 1, \"enchantments\": {\"minecraft:sharpness\": 3}}",
  .schema = &sw_item_schema,
};

static const SwField skill = {
  .key = "skill",
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_ANY_CASE,
  .offset = AT (target),
  .label = N_ ("Skill"),
  .sample = "\"fly\"",
  .id_kind = SW_ID_SKILL,
};

static const SwField skill_level = {
  .key = "level",
  .type = SW_FIELD_INT,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (amount),
  .label = N_ ("Level"),
  .help = N_ ("A player who is further keeps their level."),
  .min = 1,
  .max = G_MAXINT,
  .sample = "1",
};

static const SwField form_group = {
  .key = "formGroup",
  .aliases = SW_ALIASES ("form_group", "group"),
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | FIRST_OF_ALIASES | SW_FIELD_ANY_CASE,
  .offset = AT (form_group),
  .label = N_ ("Form Group"),
  .help =
      N_ ("Players of a race without these forms lose this reward, and get nothing in its place."),
  .sample = "\"ssgrades\"",
  .id_kind = SW_ID_FORM_GROUP,
};

static const SwField form = {
  .key = "formName",
  .aliases = SW_ALIASES ("form_name", "form"),
  .type = SW_FIELD_ID,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | FIRST_OF_ALIASES | SW_FIELD_ANY_CASE,
  .offset = AT (target),
  .label = N_ ("Form"),
  .sample = "\"supersaiyan\"",
  .id_kind = SW_ID_FORM,
};

static const SwField mastery = {
  .key = "mastery",
  .type = SW_FIELD_DOUBLE,
  .offset = AT (mastery),
  .label = N_ ("Mastery"),
  .help = N_ ("The form’s mastery rises to at least this."),
  .number = 100,
  .max = G_MAXDOUBLE,
};

static const SwField stack = {
  .key = "stack",
  .type = SW_FIELD_BOOL,
  .offset = AT (stack),
  .label = N_ ("Stack Form"),
  .help = N_ ("For a form that goes on top of others, such as Kaioken."),
};

static const SwField code = {
  .key = "code",
  .aliases = SW_ALIASES ("techniqueCode", "technique_code"),
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_REQUIRED | SW_FIELD_QUIET | FIRST_OF_ALIASES | SW_FIELD_MULTILINE,
  .offset = AT (target),
  .label = N_ ("Technique Code"),
  .help = N_ ("Export a technique in the game and paste its code here."),
  .sample = "\"\"",
};

static const SwField command = {
  .key = "command",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_REQUIRED,
  .offset = AT (target),
  .label = N_ ("Command"),
  /* xgettext:no-c-format */
  .help = N_ ("Run with full permissions. %player% becomes the player’s name."),
  .sample = "\"say Well done, %player%!\"",
};

static const SwField caption = {
  .key = "translationKey",
  .type = SW_FIELD_STRING,
  .flags = SW_FIELD_TRANSLATED | SW_FIELD_NO_DEFAULT,
  .offset = AT (caption),
  .label = N_ ("Shown As"),
  .help = N_ ("What players read in place of the command."),
};

#define REWARD_FIELDS(...) SW_FIELDS (__VA_ARGS__, &sw_reward_difficulty_field)

static const SwSchema tps_type = {
  .name = "TPS",
  .id = SW_REWARD_TPS,
  .label = N_ ("Training Points"),
  .help = N_ ("To spend on stats and skills."),
  .fields = REWARD_FIELDS (&points),
};

static const SwSchema attributes_type = {
  .name = "ATTRIBUTES",
  .id = SW_REWARD_ATTRIBUTES,
  .label = N_ ("Attributes"),
  .help = N_ ("Part as stat points, the rest as their price in TP."),
  .versions = SW_VERSIONS_2_2,
  .fields = REWARD_FIELDS (&attribute_points),
};

static const SwSchema attribute_points_type = {
  .name = "ATTRIBUTE_POINTS",
  .id = SW_REWARD_ATTRIBUTE_POINTS,
  .label = N_ ("Attribute Points"),
  .help = N_ ("All as stat points to assign."),
  .versions = SW_VERSIONS_2_2,
  .fields = REWARD_FIELDS (&attribute_points),
};

static const SwSchema item_type = {
  .name = "ITEM",
  .id = SW_REWARD_ITEM,
  .label = N_ ("Item"),
  .help = N_ ("A plain stack."),
  .fields = REWARD_FIELDS (&item, &count),
};

static const SwSchema item_object_type = {
  .name = "GENERIC_ITEM",
  .id = SW_REWARD_GENERIC_ITEM,
  .label = N_ ("Special Item"),
  .help = N_ ("With enchantments, potion effects or a trim."),
  .fields = REWARD_FIELDS (&item_object),
};

static const SwSchema skill_type = {
  .name = "SKILL",
  .id = SW_REWARD_SKILL,
  .label = N_ ("Skill"),
  .help = N_ ("Teaches it, or raises its level."),
  .fields = REWARD_FIELDS (&skill, &skill_level),
};

static const SwSchema form_type = {
  .name = "TRANSFORMATION",
  .id = SW_REWARD_TRANSFORMATION,
  .label = N_ ("Transformation"),
  .help = N_ ("Unlocks a form."),
  .fields = REWARD_FIELDS (&form_group, &form, &mastery, &stack),
};

static const SwSchema technique_type = {
  .name = "KI_TECHNIQUE",
  .id = SW_REWARD_KI_TECHNIQUE,
  .label = N_ ("Ki Technique"),
  .help = N_ ("One that was made in the game."),
  .fields = REWARD_FIELDS (&code),
};

static const SwSchema alignment_type = {
  .name = "ALIGNMENT",
  .id = SW_REWARD_ALIGNMENT,
  .label = N_ ("Alignment"),
  .help = N_ ("Moves the player toward good or evil."),
  .fields = REWARD_FIELDS (&alignment),
};

static const SwSchema command_type = {
  .name = "COMMAND",
  .id = SW_REWARD_COMMAND,
  .label = N_ ("Command"),
  .help = N_ ("Anything that the server console can do."),
  .fields = REWARD_FIELDS (&command, &caption),
};

const SwSchema sw_reward_schema = {
  .name = "reward",
  .label = N_ ("Reward"),
  .tag = "type",
  .trimmed_tag = TRUE,
  .tag_prefixes = SW_ALIASES ("hard:", "normal:"),
  .variants = SW_VARIANTS (&tps_type,
                           &attributes_type,
                           &attribute_points_type,
                           &item_type,
                           &item_object_type,
                           &skill_type,
                           &form_type,
                           &technique_type,
                           &alignment_type,
                           &command_type),
};
