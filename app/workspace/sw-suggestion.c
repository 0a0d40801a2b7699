#include "workspace/sw-suggestion.h"

#include "dmz/story/sw-author.h"
#include "workspace/sw-link.h"

static gboolean
has_own_story (const SwStory *story)
{
  const GPtrArray *files = sw_story_get_files (story);

  for (guint i = 0; i < files->len; i++)
    if (!sw_author_is_default (story, files->pdata[i]))
      return TRUE;

  return FALSE;
}

SwSuggestion
sw_suggestion_choose (SwWorkspace *workspace)
{
  const SwContent *content = sw_workspace_get_content (workspace);

  if (sw_server_get_unsaved (sw_workspace_get_server (workspace))->len > 0)
    return SW_SUGGESTION_SAVE;
  if (sw_link_get_standing (sw_link_get (workspace))->n_unsent > 0)
    return SW_SUGGESTION_DEPLOY;
  if (sw_content_has_dragonminez (content) && !has_own_story (content->story))
    return SW_SUGGESTION_WRITE_SAGA;

  return SW_SUGGESTION_READ_GUIDES;
}
