#include "sw-pages.h"

#include "economy/sw-economy-page.h"
#include "growth/sw-growth-page.h"
#include "history/sw-history-page.h"
#include "items/sw-items-page.h"
#include "menus/sw-menus-page.h"
#include "overview/sw-overview-page.h"
#include "players/sw-players-page.h"
#include "playtest/sw-playtest-page.h"
#include "races/sw-races-page.h"
#include "settings/sw-settings-page.h"
#include "story/sw-story-page.h"
#include "translations/sw-translations-page.h"
#include "tycoon/sw-tycoon-page.h"
#include "world/sw-world-page.h"

#include <glib/gi18n.h>

#define MOD SW_PAGES_DRAGONMINEZ
#define ZOO SW_PAGES_TYCOON, SW_PART_TYPEWRITER
#define TOOL SW_PAGES_TOOLS

static const SwPageInfo pages[] = {
  { "overview", N_ ("Overview"), "sw-overview-symbolic", "README.md", sw_overview_page_get_type },
  { "story", N_ ("Story"), "sw-story-symbolic", "guides/first-saga.md", sw_story_page_get_type, MOD,
    SW_PART_STORY },
  { "world", N_ ("World"), "sw-world-symbolic", "world.md", sw_world_page_get_type, MOD,
    SW_PART_STORY },
  { "races", N_ ("Races"), "sw-races-symbolic", "guides/new-form.md", sw_races_page_get_type, MOD,
    SW_PART_CONFIG },
  { "growth", N_ ("Growth"), "sw-growth-symbolic", "guides/slower-game.md", sw_growth_page_get_type,
    MOD },
  { "players", N_ ("Players"), "system-users-symbolic", "guides/stuck-player.md",
    sw_players_page_get_type, MOD },
  { "translations", N_ ("Translations"), "sw-translations-symbolic", "translations.md",
    sw_translations_page_get_type, MOD },
  { "settings", N_ ("Settings"), "emblem-system-symbolic", "settings.md", sw_settings_page_get_type,
    MOD, SW_PART_CONFIG },
  { "tycoon", N_ ("Tycoon"), "sw-tycoon-symbolic", "guides/first-zoo.md", sw_tycoon_page_get_type,
    ZOO },
  { "menus", N_ ("Menus"), "sw-menus-symbolic", "menus.md", sw_menus_page_get_type, ZOO },
  { "economy", N_ ("Economy"), "sw-economy-symbolic", "economy.md", sw_economy_page_get_type, ZOO },
  { "playtest", N_ ("Playtest"), "media-playback-start-symbolic", "playtest.md",
    sw_playtest_page_get_type, TOOL },
  { "items", N_ ("Items"), "sw-items-symbolic", "items.md", sw_items_page_get_type, TOOL },
  { "history", N_ ("History"), "document-open-recent-symbolic", "saving.md",
    sw_history_page_get_type, TOOL },
};

/* Tycoon's own page stays, since it offers to start a zoo. */
gboolean
sw_page_info_is_listed (const SwPageInfo *self, const SwContent *content)
{
  if (self->get_type == sw_menus_page_get_type)
    return sw_menus_page_applies (content);
  if (self->get_type == sw_economy_page_get_type)
    return sw_economy_page_applies (content);

  return self->group != SW_PAGES_DRAGONMINEZ || sw_content_has_dragonminez (content);
}

const char *
sw_page_group_get_label (SwPageGroup group)
{
  const char *labels[] = { NULL, "DragonMineZ", "Typewriter", _ ("Tools") };

  return labels[group];
}

const SwPageInfo *
sw_pages_get (guint *n_pages)
{
  *n_pages = G_N_ELEMENTS (pages);

  return pages;
}

const SwPageInfo *
sw_pages_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name))
      return &pages[i];

  return NULL;
}
