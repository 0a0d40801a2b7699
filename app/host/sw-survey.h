/* Lists the files at a host that Sagawright reads. It never goes into a world's regions. */

#pragma once

#include "files/sw-layout.h"
#include "host/sw-host.h"

G_BEGIN_DECLS

#define SW_SURVEY_PROPERTIES "server.properties"

typedef enum
{
  SW_USE_CONTENT, /* what is edited here */
  SW_USE_SERVER_FILE,
  SW_USE_PLAYERS_FILE,
  SW_USE_ASSET, /* JARs and packs */
  SW_USE_NAME,  /* only whether it is there matters */
  SW_USE_NONE,
} SwFileUse;

typedef struct
{
  GHashTable *listings; /* maps a folder, which is empty or ends in '/', to its SwTask */
  GHashTable *reads;    /* maps a path to its SwTask, of those that were likely */
  GPtrArray *folders;   /* those of them that were reached */
  GHashTable *files;    /* maps a path to its SwEntry */
  GHashTable *omitted;  /* maps a path, or a folder's, to why nothing is known of it */
  GBytes *properties;   /* NULL if the host has no server.properties */
} SwSurvey;

/* Lists the root, together with what is likely to be needed later.
 * @likely: (element-type SwTask): listings and reads, which it takes out. One has to read
 *   SW_SURVEY_PROPERTIES, which says where the world is.
 * Returns: (transfer full) (nullable) */
SwSurvey *sw_survey_begin (SwHost *host, GPtrArray *likely, GError **error);
gboolean sw_survey_finish (SwSurvey *self, SwHost *host, const SwLayout *layout, GError **error);
void sw_survey_free (SwSurvey *self);

/* Whether the listings show that the host does not have @path. */
gboolean sw_survey_lacks (const SwSurvey *self, const char *path);

SwFileUse sw_survey_judge (const SwLayout *layout, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSurvey, sw_survey_free)

G_END_DECLS
