/* What the mod reads from data packs: the space pod's destinations, and NPCs in structures. */

#include "config.h"

#include "dmz/config/sw-config-fields.h"
#include "dmz/config/sw-world-private.h"

#define NEEDED (SW_FIELD_REQUIRED | SW_FIELD_BLANK_IS_ABSENT)
#define UNSET (SW_FIELD_NULLABLE | SW_FIELD_NO_DEFAULT)

/* A rule is a block or a word, so check_rule() reads it. */
#define RULE(name, title, more, ...)                                                               \
  WORLD_FIELD (OBJECT, name, title, SW_FIELD_CUSTOM | (more), .schema = &sw_unlock_rule_schema,    \
               __VA_ARGS__)
#define RULES(name, title)                                                                         \
  WORLD_FIELD (LIST, name, title, SW_FIELD_RARE,                                                   \
               .element = RULE (NULL, N_ ("Rule"), 0, .sample = "{\"level\": 10}"))

static const SwSchema stat_schema = {
  .fields = SW_FIELDS (WORLD_FIELD (STRING, "name", N_ ("Stat"), NEEDED, .sample = "\"STR\""),
                       WORLD_FIELD (INT, "min", N_ ("At Least"), NEEDED, .sample = "100")),
};

const SwSchema sw_unlock_rule_schema = {
  .label = N_ ("Rule"),
  .fields = SW_FIELDS (
      RULES ("and", N_ ("All of these")),
      RULES ("or", N_ ("Any of these")),
      RULE ("not", N_ ("Not this"), SW_FIELD_RARE, .shape = SW_SHAPE_ANY),
      WORLD_FIELD (ID, "quest", N_ ("Quest"), UNSET, .id_kind = SW_ID_QUEST),
      WORLD_FIELD (INT, "level", N_ ("Level"), UNSET, ),
      WORLD_FIELD (ID, "race", N_ ("Race"), UNSET | SW_FIELD_ANY_CASE, .id_kind = SW_ID_RACE),
      WORLD_FIELD (STRING, "tag", N_ ("Player’s tag"), UNSET, ),
      WORLD_FIELD (ID,
                   "visited_dimension",
                   N_ ("Has visited"),
                   UNSET | SW_FIELD_MINOR,
                   .id_kind = SW_ID_DIMENSION),
      WORLD_FIELD (OBJECT, "stat", N_ ("Stat"), SW_FIELD_RARE, .schema = &stat_schema)),
};

static const SwSchema destination_schema = {
  .label = N_ ("Destination"),
  .unchecked = TRUE,
  .fields = SW_FIELDS (
      WORLD_FIELD (STRING, "id", N_ ("Id"), NEEDED, .sample = "\"new_destination\""),
      WORLD_FIELD (STRING, "name", N_ ("Name"), NEEDED, .sample = "\"New destination\""),
      WORLD_FIELD (ID,
                   "dimension",
                   N_ ("Dimension"),
                   NEEDED | SW_FIELD_MINOR,
                   .id_kind = SW_ID_DIMENSION,
                   .sample = "\"minecraft:overworld\""),
      WORLD_FIELD (DOUBLE, "x", N_ ("X"), UNSET, ),
      WORLD_FIELD (DOUBLE, "y", N_ ("Y"), UNSET, ),
      WORLD_FIELD (DOUBLE, "z", N_ ("Z"), UNSET, ),
      WORLD_FIELD (BOOL, "show_when_locked", N_ ("Listed while locked"), 0, .number = TRUE),
      RULE ("unlock_rules",
            N_ ("Unlocked by"),
            0,
            .sample = "{\"level\": 1}",
            .help = N_ ("Fill in only one kind of rule. The game looks only at the first.")),
      WORLD_FIELD (BOOL,
                   "translate",
                   N_ ("The name is a translation key"),
                   SW_FIELD_RARE,
                   .number = TRUE),
      WORLD_FIELD (INT,
                   "icon_index",
                   N_ ("Number of its icon"),
                   UNSET | SW_FIELD_RARE,
                   .sample = "0"),
      WORLD_FIELD (STRING, "icon_texture", N_ ("Texture"), UNSET | SW_FIELD_RARE, )),
};

const SwSchema sw_space_pod_schema = {
  .label = N_ ("Space Pod Destinations"),
  .unchecked = TRUE,
  .fields =
      SW_FIELDS (WORLD_FIELD (BOOL, "replace", N_ ("Drop the destinations of earlier files"), 0, ),
                 WORLD_FIELD (LIST,
                              "destinations",
                              N_ ("Space Pod Destinations"),
                              NEEDED,
                              .element = OBJECTS_OF (&destination_schema))),
};

static const SwSchema structure_npc_schema = {
  .label = N_ ("NPC"),
  .partial = TRUE,
  .fields = SW_FIELDS (
      WORLD_FIELD (ID,
                   "npc_id",
                   N_ ("NPC"),
                   UNSET | SW_FIELD_DEFINES,
                   .id_kind = SW_ID_NPC,
                   .help = N_ ("The id by which quests name their giver.")),
      WORLD_FIELD (ID,
                   "entity",
                   N_ ("Entity"),
                   NEEDED | SW_FIELD_MINOR | SW_FIELD_GIVEN,
                   .id_kind = SW_ID_ENTITY,
                   .sample = "\"" SW_QUEST_NPC "\""),
      WORLD_FIELD (STRING, "id", N_ ("Tracking id"), NEEDED, .sample = "\"npc_new\""),
      WORLD_FIELD (LIST,
                   "pos",
                   N_ ("X, Y and Z within the structure"),
                   NEEDED,
                   .element = WORLD_FIELD (DOUBLE, NULL, NULL, 0, ),
                   .sample = "[0.5, 1.0, 0.5]"),
      WORLD_FIELD (STRING, "model", N_ ("Model"), UNSET, ),
      WORLD_FIELD (STRING, "texture", N_ ("Texture"), UNSET, ),
      WORLD_FIELD (DOUBLE, "yaw", N_ ("Facing"), SW_FIELD_RARE, ),
      WORLD_FIELD (STRING, "template", N_ ("Template"), UNSET | SW_FIELD_RARE, ),
      WORLD_FIELD (INT, "alignment", N_ ("Alignment"), UNSET | SW_FIELD_RARE, RANGE (0, 100)),
      WORLD_FIELD (CHOICE,
                   "relation",
                   N_ ("Fixed attitude"),
                   UNSET | SW_FIELD_RARE | SW_FIELD_ANY_CASE,
                   .choices = sw_relation_choices)),
};

const SwSchema sw_structure_npcs_schema = {
  .label = N_ ("NPCs in a Structure"),
  .partial = TRUE,
  .fields = SW_FIELDS (WORLD_FIELD (ID,
                                    "structure",
                                    N_ ("Structure"),
                                    NEEDED | SW_FIELD_MINOR,
                                    .id_kind = SW_ID_STRUCTURE),
                       WORLD_FIELD (LIST,
                                    "npcs",
                                    N_ ("NPCs in a Structure"),
                                    0,
                                    .element = OBJECTS_OF (&structure_npc_schema))),
};

static gboolean
has (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (object, key);

  return member != NULL && member->kind != SW_JSON_NULL;
}

static SwProblem *
refuse (SwConfigFile *file, const SwJsonNode *node, const char *cause)
{
  return sw_report_add (&file->reader.report, SW_CODE_BAD_VALUE, node, "%s %s", cause,
                        _ (file->outcomes.throws));
}

static void
check_rule_word (SwConfigFile *file, const SwJsonNode *rule)
{
  static const char *const words[] = { "ALWAYS", "NEVER", "KAIO_UNLOCKED", "OTHERWORLD_ENABLED" };
  SwGuess guess = { .word = rule->text != NULL ? rule->text : "" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    sw_guess_offer (&guess, words[i]);
  if (!sw_text_equal_nocase (guess.best, guess.word))
    sw_problem_suggest_guess (refuse (file, rule,
                                      _ ("A rule is a block, or one of ALWAYS, NEVER, "
                                         "KAIO_UNLOCKED and OTHERWORLD_ENABLED.")),
                              &guess);
}

static void
check_rule (SwConfigFile *file, const SwJsonNode *rule)
{
  const SwJsonNode *chosen = NULL;

  if (rule->kind != SW_JSON_OBJECT)
    {
      check_rule_word (file, rule);
      return;
    }

  sw_config_file_read (file, &sw_unlock_rule_schema, rule, NULL);
  for (const SwField *const *field = sw_unlock_rule_schema.fields; *field != NULL; field++)
    {
      const SwJsonNode *member = sw_field_lookup (*field, rule);

      if (member != NULL && chosen != NULL)
        sw_report_add (
            &file->reader.report, SW_CODE_NO_EFFECT, member,
            _ ("The game looks only at “%s” here. List both under “and” to ask for both."),
            chosen->key);
      else if (member != NULL)
        chosen = member;
    }

  if (chosen == NULL || (chosen->kind == SW_JSON_ARRAY && chosen->first == NULL))
    refuse (file, rule, _ ("This rule is empty."));
  else if (g_str_equal (chosen->key, "not"))
    check_rule (file, chosen);
  else if (g_str_equal (chosen->key, "stat"))
    sw_config_file_read (file, &stat_schema, chosen, NULL);
  else if (chosen->kind == SW_JSON_ARRAY)
    for (const SwJsonNode *part = chosen->first; part != NULL; part = part->next)
      check_rule (file, part);
}

static void
check_destination (SwConfigFile *file, const SwJsonNode *node)
{
  if (!has (node, "icon_index") && !has (node, "icon_texture"))
    refuse (file, node, _ ("A destination needs “icon_index” or “icon_texture”."));
  if ((has (node, "x") || has (node, "z")) &&
      !(has (node, "x") && has (node, "y") && has (node, "z")))
    refuse (file, node, _ ("Give X, Y and Z together, or only Y."));

  if (has (node, "unlock_rules"))
    check_rule (file, sw_json_node_get_member (node, "unlock_rules"));
  else
    refuse (file, node, _ ("A destination needs “unlock_rules”."));
}

void
sw_space_pod_check (SwConfigFile *file)
{
  const SwJsonNode *list = sw_json_node_get_member (file->root, "destinations");

  for (const SwJsonNode *node = list != NULL ? list->first : NULL; node != NULL; node = node->next)
    if (node->kind == SW_JSON_OBJECT)
      check_destination (file, node);
    else if (node->kind == SW_JSON_NULL)
      sw_reader_resolve (&file->reader, &destination_schema, node, &file->outcomes,
                         &(SwFaults){ 0 });
}

void
sw_structure_npcs_check (SwConfigFile *file)
{
  const SwJsonNode *list = sw_json_node_get_member (file->root, "npcs");

  for (const SwJsonNode *node = list != NULL ? list->first : NULL; node != NULL; node = node->next)
    {
      const SwJsonNode *position = sw_json_node_get_member (node, "pos");

      if (sw_json_node_is (position, SW_JSON_ARRAY) && position->n_children != 3)
        refuse (file, position, _ ("A position is three numbers."));
    }
}
