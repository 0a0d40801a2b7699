/* What the parts of test-deploy share: a server at a host with Pterodactyl's habits, and its copy.
 */

#pragma once

#include "support/sw-test-host.h"
#include "workspace/sw-deploy.h"

G_BEGIN_DECLS

#define STORY "world/dragonminez/"
#define FIRST STORY "quests/s/1.json"
#define SECOND STORY "quests/s/2.json"
#define THIRD STORY "quests/s/3.json"
#define GENERAL "config/dragonminez/general-server.json"
#define NEW_RACE "config/dragonminez/races/elf/character.json"
#define PAGE "plugins/Typewriter/pages/zoo.json"
#define QUEST(id, title, count)                                                                    \
  "{`id`: " id ",\n`title`: `" title "`,\n`type`: `SAGA`,\n"                                       \
  "`objectives`: [{`type`: `ITEM`, `item`: `minecraft:apple`, `count`: " count "}]}"

typedef struct
{
  SwTestPanel panel;
  char *remote;
  char *copy;
} Site;

void clear_site (Site *site);
SwPull *try_pull (Site *site, GError **error);
void pull (Site *site);
Site make_site (void);
GBytes *dup_file (const char *folder, const char *path);
gboolean has_text (const char *folder, const char *path, const char *part);
gboolean exists (const char *folder, const char *path);
void delete_file (const char *folder, const char *path);
void refuse_hidden (const char *path, gpointer data);
SwDeploy *plan (Site *site, SwSwapDirection direction, GError **error);
gboolean send_plan (Site *site, const SwDeploy *deploy, GError **error);
void deploy_now (Site *site, SwSwapDirection direction);
gboolean has_notice (const SwPull *result, const char *part);

/* Five files: three changed, one deleted, and one new in a new folder. */
SwDeploy *plan_five (Site *site);

/* @theirs: (nullable): a file that has to be left out. Returns: whether the others are new. */
gboolean assert_all_or_none (const Site *site, const SwDeploy *deploy, const char *theirs);
gboolean cut (SwTestPanel *panel);

void add_pulling_tests (void);
void add_planning_tests (void);
void add_console_tests (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Site, clear_site)

G_END_DECLS
