/* The stable names of problems. Scripts depend on them: add freely, never rename or remove. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_SEVERITY_NOTE,
  SW_SEVERITY_WARNING,
  SW_SEVERITY_ERROR,
} SwSeverity;

#define SW_N_SEVERITIES (SW_SEVERITY_ERROR + 1)

typedef enum
{
  /* Files */
  SW_CODE_UNREADABLE_FILE,
  SW_CODE_BAD_ENCODING,
  SW_CODE_SYNTAX_ERROR,
  SW_CODE_EMPTY_FILE,
  SW_CODE_NOT_AN_OBJECT,
  SW_CODE_TRAILING_COMMA,
  SW_CODE_CURLY_QUOTES,
  SW_CODE_FILE_NOT_LOADED,
  SW_CODE_DAMAGED_ARCHIVE,

  /* Fields */
  SW_CODE_DUPLICATE_KEY,
  SW_CODE_UNKNOWN_KEY,
  SW_CODE_MISSING_FIELD,
  SW_CODE_BAD_VALUE,
  SW_CODE_MISREAD_VALUE,
  SW_CODE_OUT_OF_RANGE,
  SW_CODE_UNKNOWN_CHOICE,
  SW_CODE_UNKNOWN_TYPE,
  SW_CODE_WRONG_VERSION,
  SW_CODE_MALFORMED_ID,
  SW_CODE_MISSING_ID,
  SW_CODE_UNKNOWN_ID,

  /* Loading the story */
  SW_CODE_BAD_QUEST_ID,
  SW_CODE_DUPLICATE_ID,
  SW_CODE_EMPTY_SAGA,
  SW_CODE_UNSETTLED_ORDER,
  SW_CODE_LEGACY_PREFIX,
  SW_CODE_NOT_A_BLOCK,
  SW_CODE_UNCLAIMABLE_REWARDS,
  SW_CODE_DANGLING_REFERENCE,
  SW_CODE_TIME_NEVER_PASSES,
  SW_CODE_ENDLESS_REWARD,
  SW_CODE_NO_EFFECT,

  SW_N_CODES
} SwCode;

/* Returns: the kebab-case name, as scripts see it. */
const char *sw_code_get_name (SwCode code);
const char *sw_code_get_summary (SwCode code);

/* The usual severity; a check may know better for one case. */
SwSeverity sw_code_get_severity (SwCode code);

/* Returns: "note", "warning" or "error", untranslated. */
const char *sw_severity_get_name (SwSeverity severity);

G_END_DECLS
