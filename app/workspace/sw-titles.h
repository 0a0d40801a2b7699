/* What an owner calls a file, or a thing in it. The file may be long gone. All of these return new
 * plain text. */

#pragma once

#include "dmz/config/sw-race-part.h"
#include "files/sw-history.h"
#include "workspace/sw-content.h"

G_BEGIN_DECLS

/* "Defeat Raditz", "Server Settings", "Saiyan forms: Oozaru" */
char *sw_title_of_file (const SwContent *content, const char *path);

/* The same, but a saga or quest that the story no longer has still carries its title. */
char *sw_title_of_change (const SwContent *content, const SwFileChange *change);

/* The form or the zoo's entry around @pointer, which may be NULL, or else the file. */
char *sw_title_of_place (const SwContent *content, const char *path, const char *pointer);

/* The form @id of the group in @path. */
char *sw_title_of_form (const SwContent *content, const char *path, const char *id);

/* @entry: of a Typewriter page of any age */
char *sw_title_of_entry (const SwContent *content, const SwJsonNode *entry);

/* Whether @path holds a group of forms. */
gboolean sw_content_has_forms_in (const SwContent *content, const char *path);

G_END_DECLS
