/* What the commands of sagawright-cli share. */

#pragma once

#include "workspace/sw-workspace.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_EXIT_OK,
  SW_EXIT_FOUND,  /* it found what it looks for: an error, a failed expectation */
  SW_EXIT_FAILED, /* it could not run */
} SwExit;

typedef enum
{
  SW_FORMAT_TEXT,
  SW_FORMAT_JSON,
  SW_FORMAT_CSV,
} SwFormat;

/* One run of a command. */
typedef struct
{
  const char *const *arguments; /* as many as the command asked for, and then NULL */
  SwFormat format;
  SwOpenOptions open;
} SwInvocation;

typedef struct
{
  const char *name;
  const char *usage;   /* its arguments: "PATH OLD NEW" */
  const char *summary; /* untranslated */
  guint min_arguments;
  guint max_arguments;
  gboolean has_csv;
  gboolean is_guarded;         /* it writes, and so takes the options of sw-cli-guard.h */
  gboolean has_output;         /* it makes a file where it is told, and so takes --force */
  const GOptionEntry *options; /* its own; may be NULL */

  /* Sets @error only with SW_EXIT_FAILED. */
  SwExit (*run) (const SwInvocation *invocation, GError **error);
} SwCliCommand;

extern const SwCliCommand sw_blueprints_command;
extern const SwCliCommand sw_carry_over_command;
extern const SwCliCommand sw_check_command;
extern const SwCliCommand sw_console_command;
extern const SwCliCommand sw_deploy_command;
extern const SwCliCommand sw_economy_command;
extern const SwCliCommand sw_export_command;
extern const SwCliCommand sw_export_saga_command;
extern const SwCliCommand sw_fight_command;
extern const SwCliCommand sw_forms_command;
extern const SwCliCommand sw_get_command;
extern const SwCliCommand sw_history_command;
extern const SwCliCommand sw_impact_command;
extern const SwCliCommand sw_import_saga_command;
extern const SwCliCommand sw_journey_command;
extern const SwCliCommand sw_item_command;
extern const SwCliCommand sw_menu_command;
extern const SwCliCommand sw_nbt_command;
extern const SwCliCommand sw_play_command;
extern const SwCliCommand sw_player_command;
extern const SwCliCommand sw_players_command;
extern const SwCliCommand sw_prove_command;
extern const SwCliCommand sw_pull_command;
extern const SwCliCommand sw_quests_command;
extern const SwCliCommand sw_rename_command;
extern const SwCliCommand sw_restore_command;
extern const SwCliCommand sw_set_command;
extern const SwCliCommand sw_translations_command;
extern const SwCliCommand sw_upgrade_command;
extern const SwCliCommand sw_why_command;

/* Opens the first argument.
 * Returns: (transfer full) (nullable) */
SwWorkspace *sw_cli_open (const SwInvocation *invocation, GError **error);

/* The same for a command that may write, which matters when the argument is an archive. */
SwWorkspace *sw_cli_open_for (const SwInvocation *invocation, SwAccess access, GError **error);

/* Saves, and says on standard error what the game needs next. */
gboolean sw_cli_save (SwServer *server, GError **error);

/* Says on standard error what the window would ask before it saved Typewriter's pages. */
void sw_cli_warn_of_pages (SwServer *server);

/* Says on standard error what there is to say about the history. */
void sw_cli_print_notices (SwServer *server);

/* Adds @paths to the open object as the array @key, and prints them if @format is text. */
void sw_cli_report_files (JsonBuilder *builder,
                          const char *key,
                          const SwLayout *layout,
                          const GPtrArray *paths,
                          SwFormat format);

/* Reads a single JSON file. An error names the file, the place and the cause.
 * Returns: (transfer full) (nullable) */
SwDocument *sw_cli_load_json (const char *filename, GError **error);

/* Each adds one member to the open object. NULL becomes null. */
void sw_cli_add_string (JsonBuilder *builder, const char *key, const char *value);
void sw_cli_add_int (JsonBuilder *builder, const char *key, gint64 value);
void sw_cli_add_double (JsonBuilder *builder, const char *key, double value);
void sw_cli_add_finite (JsonBuilder *builder, const char *key, double value); /* else null */
void sw_cli_add_bool (JsonBuilder *builder, const char *key, gboolean value);
void sw_cli_begin_array (JsonBuilder *builder, const char *key);

/* Writes to standard output in UTF-8, whatever the locale. */
void sw_cli_print_json (JsonBuilder *builder);

/* Prints one line of results. Line breaks and control characters in it become spaces. */
void sw_cli_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);

G_END_DECLS
