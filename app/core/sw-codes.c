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
                           N_ ("An id is not in the catalogue, though the server may have it") },
  [SW_CODE_BAD_QUEST_ID] = { "bad-quest-id", ERROR,
                             N_ ("A quest’s id is of a kind that its folder does not allow") },
  [SW_CODE_DUPLICATE_ID] = { "duplicate-id", ERROR, N_ ("Two files have the same id") },
  [SW_CODE_EMPTY_SAGA] = { "empty-saga", WARNING, N_ ("A saga has no quests") },
  [SW_CODE_UNSETTLED_ORDER] = { "unsettled-order", WARNING,
                                N_ ("The sources on 2.2 disagree about the order of these files") },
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
