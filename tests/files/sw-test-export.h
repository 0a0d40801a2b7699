/* What the parts of test-export share. */

#pragma once

#include "files/sw-export.h"
#include "files/sw-kind.h"
#include "files/sw-server.h"
#include "files/sw-store.h"
#include "support/sw-test.h"

G_BEGIN_DECLS

#define STORY "world/dragonminez/"
#define A STORY "sagas/a.json"
#define B STORY "sagas/b.json"
#define C STORY "sagas/c.json"
#define SETTINGS "config/dragonminez/general-server.json"
#define FORMS "config/dragonminez/races/saiyan/forms/"
#define PLAYER "world/playerdata/0b7e3f0c-52a1-4c57-9d3e-1f2a3b4c5d6e.dat"
#define SAGA(id) "{id: " id ", name: Tale, questFolder: " id "}"
#define DELETE "[" SW_EXPORT_DELETE_LIST "]"

#define assert_exit(status, ...)                                                                   \
  g_assert_cmpint (sw_test_run_cli (NULL, NULL, NULL, __VA_ARGS__, NULL), ==, (status))

char *make_server (void);
void set (const char *folder, const char *path, const char *value);
SwServer *open_server (const char *place);
void save (SwServer *server, const SwChange *change);

/* @text: (nullable): NULL deletes the file */
void write_file (const char *place, const char *path, const char *text);

void rename_file (const char *place, const char *path, const char *to);
void forget_history (void);
char *dup_members (const char *filename);
char *dup_output_name (void);
void assert_export (const char *place, const char *option, const char *expected);
void assert_file (const char *folder, const char *path, const char *expected);
char *make_backup (const char *folder);
void run_sql (SwStore *store, gpointer sql);

void add_carry_over_tests (void);
void add_random_work_tests (void);

G_END_DECLS
