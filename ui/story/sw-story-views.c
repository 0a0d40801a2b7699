#include "story/sw-story-views.h"

#include "story/sw-graph-page.h"
#include "story/sw-table-page.h"

#include <glib/gi18n.h>

const SwStoryView sw_story_views[] = {
  { "graph", N_ ("Graph"), sw_graph_page_get_type },
  { "table", N_ ("Table"), sw_table_page_get_type },
  { NULL },
};
