#include "config.h"

#include "overview/sw-next-steps.h"

#include "widgets/sw-rows.h"
#include "workspace/sw-suggestion.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *title;
  const char *button;
  const char *action;
  const char *page; /* the action's target; may be NULL */
} Step;

static const Step steps[] = {
  [SW_SUGGESTION_SAVE] = { N_ ("Your changes are not saved yet."), N_ ("Review Them"), "win.save" },
  [SW_SUGGESTION_DEPLOY] = { N_ ("Your host does not have your latest changes yet."),
                             N_ ("Deploy Them"), "win.deploy" },
  [SW_SUGGESTION_WRITE_SAGA] = { N_ ("Write a saga of your own, or change one of the mod’s."),
                                 N_ ("Go to the Story"), "win.show-page", "story" },
  [SW_SUGGESTION_READ_GUIDES] = { N_ ("Short guides show how to do the usual jobs, step by step."),
                                  N_ ("Open the Guides"), "win.help" },
};

void
sw_next_steps_show (GtkListBox *list, SwWorkspace *workspace)
{
  const Step *step = &steps[sw_suggestion_choose (workspace)];
  GVariant *target = step->page != NULL ? g_variant_new_string (step->page) : NULL;

  sw_list_begin (list, workspace);
  sw_rows_put (list,
               &(SwRow){ _ (step->title), .buttons = { { _ (step->button), .action = step->action,
                                                         .target = target } } });
  sw_list_end (list);
}
