#include "config.h"

#include "core/sw-codes.h"

#include <glib/gi18n.h>

#define NOTE SW_SEVERITY_NOTE
#define WARNING SW_SEVERITY_WARNING
#define ERROR SW_SEVERITY_ERROR

static const struct
{
  const char *name;
  SwSeverity severity;
  const char *summary;
} codes[SW_N_CODES] = {
  [SW_CODE_UNREADABLE_FILE] = { "unreadable-file", ERROR,
                                N_ ("The file cannot be read, or is past a size limit") },
  [SW_CODE_BAD_ENCODING] = { "bad-encoding", ERROR, N_ ("The file is not UTF-8") },
  [SW_CODE_SYNTAX_ERROR] = { "syntax-error", ERROR,
                             N_ ("The file is not JSON, even by the game’s lenient rules") },
  [SW_CODE_EMPTY_FILE] = { "empty-file", ERROR, N_ ("The file holds nothing") },
  [SW_CODE_NOT_AN_OBJECT] = { "not-an-object", ERROR,
                              N_ ("Something else stands where the game expects an object") },
  [SW_CODE_TRAILING_COMMA] = { "trailing-comma", ERROR,
                               N_ ("A comma too many, which the game reads as an empty entry") },
  [SW_CODE_CURLY_QUOTES] = { "curly-quotes", ERROR,
                             N_ ("Typographic quotes or no-break spaces became part of a key or a "
                                 "value") },
  [SW_CODE_FILE_NOT_LOADED] = { "file-not-loaded", WARNING,
                                N_ ("The game never reads a file with this name or in this "
                                    "place") },
  [SW_CODE_DAMAGED_ARCHIVE] = { "damaged-archive", NOTE,
                                N_ ("A mod or a pack cannot be read, so its ids are not known") },
  [SW_CODE_NOT_UNPACKED] = { "not-unpacked", WARNING,
                             N_ ("A file of the opened archive is left out") },
  [SW_CODE_MISSING_WORLD] = { "missing-world", ERROR,
                              N_ ("The world that server.properties names is not here") },
  [SW_CODE_GAME_REPORT] = { "game-report", WARNING,
                            N_ ("The game has reported this after a reload, and no check had found "
                                "it") },
  [SW_CODE_DUPLICATE_KEY] = { "duplicate-key", WARNING,
                              N_ ("A key, or two spellings of it, stands twice and only one "
                                  "counts") },
  [SW_CODE_UNKNOWN_KEY] = { "unknown-key", WARNING, N_ ("The game ignores this key") },
  [SW_CODE_MISSING_FIELD] = { "missing-field", ERROR, N_ ("A required field is absent") },
  [SW_CODE_BAD_VALUE] = { "bad-value", ERROR,
                          N_ ("A value is of a kind that the game cannot read") },
  [SW_CODE_MISREAD_VALUE] = { "misread-value", WARNING,
                              N_ ("The game reads a value differently from how it looks") },
  [SW_CODE_OUT_OF_RANGE] = { "out-of-range", WARNING, N_ ("A number is outside its range") },
  [SW_CODE_UNKNOWN_CHOICE] = { "unknown-choice", WARNING,
                               N_ ("A word is not one of the allowed ones") },
  [SW_CODE_UNKNOWN_TYPE] = { "unknown-type", ERROR,
                             N_ ("An entry has no type, or one that the game does not know") },
  [SW_CODE_WRONG_VERSION] = { "wrong-version", ERROR,
                              N_ ("The server’s version of the mod lacks this feature") },
  [SW_CODE_MALFORMED_ID] = { "malformed-id", ERROR,
                             N_ ("An id is not written as the game needs it") },
  [SW_CODE_MISSING_ID] = { "missing-id", ERROR,
                           N_ ("No such item, entity or place exists on this server") },
  [SW_CODE_UNKNOWN_ID] = { "unknown-id", WARNING,
                           N_ ("An id is unknown to Sagawright, though the server may have it") },
  [SW_CODE_OLD_CONFIG] = { "old-config", NOTE, N_ ("The game will write this config file anew") },
  [SW_CODE_CONFIG_REWRITTEN] = { "config-rewritten", WARNING,
                                 N_ ("The game renames this key and writes the file anew, with no "
                                     "backup") },
  [SW_CODE_ADD_ON_CONTENT] = { "add-on-content", NOTE,
                               N_ ("Some keys or files belong to an add-on, and are kept "
                                   "as they are") },
  [SW_CODE_BACKUP_IS_RACE] = { "backup-is-race", WARNING,
                               N_ ("A copy of a race’s folder is a race of its own") },
  [SW_CODE_DUPLICATE_GROUP] = { "duplicate-group", ERROR, N_ ("Two form groups have one name") },
  [SW_CODE_FORM_NAME_MISMATCH] = { "form-name-mismatch", WARNING,
                                   N_ ("A form’s name is not the key that it is listed under") },
  [SW_CODE_FORM_OUT_OF_ORDER] = { "form-out-of-order", WARNING,
                                  N_ ("A form unlocks sooner than the one that leads to it") },
  [SW_CODE_IMPOSSIBLE_FORM] = { "impossible-form", ERROR, N_ ("No player can have this form") },
  [SW_CODE_SKILL_WITHOUT_PRICES] = { "skill-without-prices", WARNING,
                                     N_ ("A master offers a skill that has no levels") },
  [SW_CODE_SKILL_NOT_TAUGHT] = { "skill-not-taught", NOTE,
                                 N_ ("Nobody sells a skill or a level of it, and nothing grants "
                                     "it") },
  [SW_CODE_BAD_QUEST_ID] = { "bad-quest-id", ERROR,
                             N_ ("A quest’s id is of a kind that its folder does not allow") },
  [SW_CODE_ID_BREAKS_COMMANDS] = { "id-breaks-commands", ERROR,
                                   N_ ("The game’s commands take this id for something else") },
  [SW_CODE_DUPLICATE_ID] = { "duplicate-id", ERROR, N_ ("Two files have the same id") },
  [SW_CODE_EMPTY_SAGA] = { "empty-saga", WARNING, N_ ("A saga has no quests") },
  [SW_CODE_UNSETTLED_ORDER] = { "unsettled-order", WARNING,
                                N_ ("The sources on 2.2 disagree about the order of these files") },
  [SW_CODE_DEPENDS_ON_RELEASE] = { "depends-on-release", NOTE,
                                   N_ ("The story plays differently on 2.2.1 than the manual of "
                                       "2.2 says") },
  [SW_CODE_LEGACY_PREFIX] = { "legacy-prefix", ERROR,
                              N_ ("A reward’s type has the old “hard:” or “normal:” prefix") },
  [SW_CODE_NOT_A_BLOCK] = { "not-a-block", ERROR,
                            N_ ("Conditions are not inside a group, so the game ignores them") },
  [SW_CODE_UNCLAIMABLE_REWARDS] = { "unclaimable-rewards", ERROR,
                                    N_ ("Rewards are claimed only from an NPC, but there is "
                                        "none") },
  [SW_CODE_DANGLING_REFERENCE] = { "dangling-reference", ERROR,
                                   N_ ("A quest, saga or dialogue line that is named does not "
                                       "exist") },
  [SW_CODE_TIME_NEVER_PASSES] = { "time-never-passes", ERROR,
                                  N_ ("A waiting time stands where it is never over") },
  [SW_CODE_ENDLESS_REWARD] = { "endless-reward", WARNING,
                               N_ ("Players can collect a reward again and again at no cost") },
  [SW_CODE_NO_EFFECT] = { "no-effect", WARNING,
                          N_ ("Something is set that the game makes no use of") },
  [SW_CODE_ABSENT_DEFAULT] = { "absent-default", NOTE,
                               N_ ("A default quest or saga that is named is not here, but the "
                                   "game will write it") },
  [SW_CODE_DEFAULT_FILE] = { "default-file", WARNING,
                             N_ ("The game will move this file away, or write another with its "
                                 "id") },
  [SW_CODE_STORY_SWITCHED_OFF] = { "story-switched-off", WARNING,
                                   N_ ("The server’s settings turn sagas or side quests off") },
  [SW_CODE_PREREQUISITE_CYCLE] = { "prerequisite-cycle", ERROR,
                                   N_ ("Prerequisites wait for each other in a circle") },
  [SW_CODE_IMPOSSIBLE_CONDITION] = { "impossible-condition", ERROR,
                                     N_ ("No player can meet this condition") },
  [SW_CODE_IMPOSSIBLE_OBJECTIVE] = { "impossible-objective", ERROR,
                                     N_ ("No player can finish this objective") },
  [SW_CODE_IMPOSSIBLE_QUEST] = { "impossible-quest", ERROR,
                                 N_ ("Playing the quest shows that nobody can finish it") },
  [SW_CODE_UNREACHABLE_QUEST] = { "unreachable-quest", ERROR,
                                  N_ ("Neither the menu nor an NPC offers the quest") },
  [SW_CODE_WRONG_QUEST_TYPE] = { "wrong-quest-type", ERROR,
                                 N_ ("The quest’s type does not fit its folder") },
  [SW_CODE_NO_OBJECTIVES] = { "no-objectives", WARNING,
                              N_ ("The quest asks nothing of the player") },
  [SW_CODE_NO_RESTART] = { "no-restart", WARNING,
                           N_ ("The quest cannot be restarted from the menu after a failure") },
  [SW_CODE_SAGA_GATE_BYPASSED] = { "saga-gate-bypassed", NOTE,
                                   N_ ("An NPC offers the saga before the previous one is "
                                       "finished") },
  [SW_CODE_NEVER_SPAWNS] = { "never-spawns", ERROR,
                             N_ ("An enemy to hunt in the wild never appears there") },
  [SW_CODE_KILLS_NEVER_COUNT] = { "kills-never-count", ERROR,
                                  N_ ("Only the quest’s own enemies count, but it spawns none") },
  [SW_CODE_WEAK_ENEMY] = { "weak-enemy", WARNING,
                           N_ ("An enemy that the quest spawns has no health given, so it gets 20 "
                               "HP") },
  [SW_CODE_FIGHT_TOO_HARD] = { "fight-too-hard", WARNING,
                               N_ ("A fight is far beyond those of the mod’s own story") },
  [SW_CODE_TOO_MANY_SPAWNS] = { "too-many-spawns", WARNING,
                                N_ ("A quest spawns more enemies at once than a server can bear") },
  [SW_CODE_EARLY_SPAWN] = { "early-spawn", NOTE,
                            N_ ("An enemy spawns before its objective opens") },
  [SW_CODE_SCALED_UNIQUE_ITEM] = { "scaled-unique-item", NOTE,
                                   N_ ("A party has to collect several of a unique item") },
  [SW_CODE_DELIVERY_UNDOES_COLLECTION] = { "delivery-undoes-collection", WARNING,
                                           N_ ("Delivering items makes an earlier objective "
                                               "unmet") },
  [SW_CODE_NPC_NOT_IN_WORLD] = { "npc-not-in-world", ERROR, N_ ("An NPC is not in the world") },
  [SW_CODE_NPC_LETTER_CASE] = { "npc-letter-case", ERROR,
                                N_ ("An NPC’s id has the wrong capitals") },
  [SW_CODE_TALK_BLOCKS_QUEST] = { "talk-blocks-quest", ERROR,
                                  N_ ("A talk that never counts stands before other objectives") },
  [SW_CODE_TALK_SKIPPED] = { "talk-skipped", WARNING, N_ ("The game skips this talk") },
  [SW_CODE_QUEST_LIST_UNREACHABLE] = { "quest-list-unreachable", ERROR,
                                       N_ ("A dialogue hides its master’s quests") },
  [SW_CODE_MISSING_TRANSLATION] = { "missing-translation", WARNING,
                                    N_ ("No language file has this translation key") },
  [SW_CODE_NO_LANGUAGE_FILE] = { "no-language-file", NOTE,
                                 N_ ("Translation keys are used, and no language file is at "
                                     "hand") },
  [SW_CODE_BAD_COMMAND] = { "bad-command", WARNING,
                            N_ ("A command does not reach the player when the server runs it") },
  [SW_CODE_IDLE_PLACEMENT] = { "idle-placement", WARNING, N_ ("A placement makes no NPC appear") },
  [SW_CODE_STAGING_DIFFERS] = { "staging-differs", WARNING,
                                N_ ("The web panel’s working copy differs from the live pages") },
  [SW_CODE_WRONG_PAGE_TYPE] = { "wrong-page-type", WARNING,
                                N_ ("An entry is on another type of page than the web panel "
                                    "expects") },
  [SW_CODE_DEPRECATED_TYPE] = { "deprecated-type", WARNING,
                                N_ ("An extension no longer recommends this entry type") },
  [SW_CODE_GUESSED_TYPE] = { "guessed-type", ERROR,
                             N_ ("Entries have guessed types until Tycoon’s JAR is here") },
  [SW_CODE_ARTIFACT_DETACHED] = { "artifact-detached", ERROR,
                                  N_ ("An artifact’s id is changed, empty or shared, so saved data "
                                      "is lost") },
  [SW_CODE_NO_ARTIFACT] = { "no-artifact", ERROR, N_ ("The zoo has nowhere to save its data") },
  [SW_CODE_NO_ECONOMY] = { "no-economy", NOTE,
                           N_ ("The zoo has no economy entry, so Tycoon uses unpublished values") },
  [SW_CODE_MISSING_PLUGIN] = { "missing-plugin", NOTE,
                               N_ ("A feature needs a plugin that the server lacks") },
  [SW_CODE_AMBIGUOUS_ENTRY] = { "ambiguous-entry", WARNING,
                                N_ ("Two entries do the same job, and only one is used") },
  [SW_CODE_PANEL_BLANK] = { "panel-blank", WARNING,
                            N_ ("A zero or an empty text is probably the web panel’s blank") },
  [SW_CODE_MENU_NEVER_OPENED] = { "menu-never-opened", WARNING,
                                  N_ ("Nothing opens the control panel") },
  [SW_CODE_CATEGORY_MISMATCH] = { "category-mismatch", ERROR,
                                  N_ ("An animal and a category disagree about belonging "
                                      "together") },
  [SW_CODE_RESEARCH_IMPOSSIBLE] = { "research-impossible", ERROR,
                                    N_ ("Nobody can research this animal") },
  [SW_CODE_CANNOT_BE_PLACED] = { "cannot-be-placed", ERROR,
                                 N_ ("There is no room or no position for this animal") },
  [SW_CODE_POSITIONS_SHIFTED] = { "positions-shifted", WARNING,
                                  N_ ("Positions were reordered, so placed animals change "
                                      "places") },
  [SW_CODE_NO_MODEL] = { "no-model", WARNING, N_ ("An animal has no model") },
  [SW_CODE_LEVEL_UNREACHABLE] = { "level-unreachable", ERROR,
                                  N_ ("A level is asked for that no animal reaches") },
  [SW_CODE_NEEDS_SECOND_ANIMAL] = { "needs-second-animal", NOTE,
                                    N_ ("Two of a species are needed, and no recipe breeds it") },
  [SW_CODE_UNKNOWN_PLACEHOLDER] = { "unknown-placeholder", WARNING,
                                    N_ ("A Tycoon placeholder is misspelled, or its argument is "
                                        "wrong") },

  [SW_CODE_BAD_MENU_SHAPE] = { "bad-menu-shape", ERROR,
                               N_ ("A menu’s kind of container or its size does not exist") },
  [SW_CODE_MISSING_LAYOUT] = { "missing-layout", ERROR,
                               N_ ("A menu names a layout that it does not have") },
  [SW_CODE_MISSING_VIEW] = { "missing-view", ERROR,
                             N_ ("A tab, a view or Tycoon names a view that the menu does not "
                                 "have") },
  [SW_CODE_MENU_CYCLE] = { "menu-cycle", ERROR,
                           N_ ("A layout contains itself, or a menu inherits from itself") },
  [SW_CODE_DEAD_VIEW_FRAME] = { "dead-view-frame", ERROR, N_ ("No view can ever fill this frame") },
  [SW_CODE_SLOT_OUT_OF_BOUNDS] = { "slot-out-of-bounds", ERROR,
                                   N_ ("An item or a frame lies where players cannot see it") },
  [SW_CODE_SLOT_COLLISION] = { "slot-collision", ERROR,
                               N_ ("Two items of one layout take the same slot") },
  [SW_CODE_UNKNOWN_BUTTON] = { "unknown-button", WARNING,
                               N_ ("A button’s type, prefix or argument is wrong, so it does "
                                   "nothing") },
  [SW_CODE_EMPTY_TEMPLATE] = { "empty-template", WARNING,
                               N_ ("A list has no template with an item, so its slots stay "
                                   "empty") },
  [SW_CODE_UNSUPPORTED_MARKUP] = { "unsupported-markup", WARNING,
                                   N_ ("A text has a color code or a tag that Typewriter does not "
                                       "read") },
};

const char *
sw_code_get_name (SwCode code)
{
  return codes[code].name;
}

const char *
sw_code_get_summary (SwCode code)
{
  return _ (codes[code].summary);
}

SwSeverity
sw_code_get_severity (SwCode code)
{
  return codes[code].severity;
}

const char *
sw_severity_get_name (SwSeverity severity)
{
  static const char *const names[] = { [NOTE] = "note", [WARNING] = "warning", [ERROR] = "error" };

  return names[severity];
}
