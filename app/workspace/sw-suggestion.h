/* What an owner would most likely want to do now. */

#pragma once

#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  SW_SUGGESTION_SAVE,
  SW_SUGGESTION_DEPLOY,
  SW_SUGGESTION_WRITE_SAGA,
  SW_SUGGESTION_READ_GUIDES,
} SwSuggestion;

SwSuggestion sw_suggestion_choose (SwWorkspace *workspace);

G_END_DECLS
