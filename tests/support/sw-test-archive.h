/* Makes zips and tars, well formed or not. */

#pragma once

#include "support/sw-test.h"

G_BEGIN_DECLS

/* The time of every member. */
#define SW_TEST_ARCHIVE_TIME 1700000000

typedef struct _SwTestArchive SwTestArchive;

/* @suffix: picks the format, as ".zip" or ".tar.gz"; the file's own name does not tell it */
SwTestArchive *sw_test_archive_new (const char *suffix);

/* The same with a password. @cipher: (nullable): "zipcrypt" or "aes256" */
SwTestArchive *sw_test_archive_new_locked (const char *suffix, const char *cipher);

/* From here on, a zip's members are not packed. */
void sw_test_archive_stop_packing (SwTestArchive *self);

/* A ` in @text stands for ". */
void sw_test_archive_add (SwTestArchive *self, const char *name, const char *text);
void sw_test_archive_add_zeros (SwTestArchive *self, const char *name, gsize size);
void sw_test_archive_add_link (SwTestArchive *self,
                               const char *name,
                               const char *target,
                               gboolean is_hard);

/* Adds the files of @folder, with @prefix before their paths. */
void sw_test_archive_add_folder (SwTestArchive *self, const char *prefix, const char *folder);

/* Frees @self.
 * Returns: (transfer full): the file, called "backup", alone in a folder. */
char *sw_test_archive_finish (SwTestArchive *self);

G_END_DECLS
