#include "config.h"

#include "overview/sw-next-steps.h"

#include "dmz/story/sw-author.h"
#include "widgets/sw-rows.h"
#include "workspace/sw-link.h"

#include <glib/gi18n.h>

/* @page: (nullable): the target of @action */
static void
put_step (GtkListBox *list,
          const char *title,
          const char *button,
          const char *action,
          const char *page)
{
  sw_rows_put (list,
               &(SwRow){ title, .buttons = { { button, .action = action,
                                               .target = page != NULL ? g_variant_new_string (page)
                                                                      : NULL } } });
}

static gboolean
has_own_story (const SwStory *story)
{
  const GPtrArray *files = sw_story_get_files (story);

  for (guint i = 0; i < files->len; i++)
    if (!sw_author_is_default (story, files->pdata[i]))
      return TRUE;

  return FALSE;
}

void
sw_next_steps_show (GtkListBox *list, SwWorkspace *workspace)
{
  const SwContent *content = sw_workspace_get_content (workspace);
  gboolean has_mod = sw_content_has_dragonminez (content);

  sw_list_begin (list, workspace);
  if (sw_server_get_unsaved (sw_workspace_get_server (workspace))->len > 0)
    put_step (list, _ ("Your changes are not saved yet."), _ ("Review Them"), "win.save", NULL);
  else if (sw_link_get_standing (sw_link_get (workspace))->n_unsent > 0)
    put_step (list, _ ("Your host does not have your latest changes yet."), _ ("Deploy Them"),
              "win.deploy", NULL);
  else if (has_mod && !has_own_story (content->story))
    put_step (list, _ ("Write a saga of your own, or change one of the mod’s."),
              _ ("Go to the Story"), "win.show-page", "story");
  else
    put_step (list, _ ("Short guides show how to do the usual jobs, step by step."),
              _ ("Open the Guides"), "win.help", NULL);
  sw_list_end (list);
}
