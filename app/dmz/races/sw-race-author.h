/* Making, ordering and removing races, classes, form groups and forms. Each adds to one change all
 * that the game needs: files, skills, prices and the English name.
 *
 * The base of @change is the snapshot of @story, and each part is from its settings. */

#pragma once

#include "dmz/config/sw-race-part.h"
#include "dmz/story/sw-story.h"
#include "files/sw-change.h"

G_BEGIN_DECLS

/* What has been made. */
typedef struct
{
  char *path;
  char *pointer;
} SwRacePlace;

void sw_race_place_clear (SwRacePlace *self);

/* A copy of @source of any kind, which is called @name. A form follows its source, and a stack
 * group gets a skill of its own. */
gboolean sw_race_author_duplicate (SwChange *change,
                                   const SwStory *story,
                                   const SwRacePart *source,
                                   const char *name,
                                   SwRacePlace *place,
                                   GError **error);

/* The next step after the form @after, or after the last of the group @after: it starts as that
 * form, one skill level higher, and needs its mastery. */
gboolean sw_race_author_add_form (SwChange *change,
                                  const SwStory *story,
                                  const SwRacePart *after,
                                  const char *name,
                                  SwRacePlace *place,
                                  GError **error);

/* A group with one form of the same name.
 * @race: (nullable): NULL for a stack group
 * @skill: (nullable): one of the race's form skills; NULL makes a new skill */
gboolean sw_race_author_add_group (SwChange *change,
                                   const SwStory *story,
                                   const SwRace *race,
                                   const char *skill,
                                   const char *name,
                                   SwRacePlace *place,
                                   GError **error);

/* Each step of the ladder keeps its skill level and gates, so that it can still be climbed. */
gboolean
sw_race_author_move_form (SwChange *change, const SwRacePart *form, guint position, GError **error);

/* Prices stay, since a shorter list would cut players' skill levels. A form that needed a removed
 * one takes over its needs. One of the game's own groups is emptied, or it would come back. */
gboolean sw_race_author_remove (SwChange *change, const SwRacePart *part, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwRacePlace, sw_race_place_clear)

G_END_DECLS
