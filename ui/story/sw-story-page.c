#include "story/sw-story-page.h"

#include <glib/gi18n.h>

struct _SwStoryPage
{
  SwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (SwStoryPage, sw_story_page, SW_TYPE_PAGE)

static void
sw_story_page_update (SwPage *page, const SwContent *content)
{
  guint n_quests = sw_story_get_quests (content->story)->len;
  g_autofree char *title = g_strdup_printf (ngettext ("%u quest", "%u quests", n_quests), n_quests);

  adw_bin_set_child (ADW_BIN (page), g_object_new (ADW_TYPE_STATUS_PAGE, "title", title, NULL));
}

static void
sw_story_page_class_init (SwStoryPageClass *klass)
{
  SW_PAGE_CLASS (klass)->update = sw_story_page_update;
}

static void
sw_story_page_init (SwStoryPage *self)
{
}

gboolean
sw_story_page_owns_file (const SwContent *content, const char *path)
{
  return sw_story_find_file (content->story, path) != NULL;
}
