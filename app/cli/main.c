#include "config.h"

#include "cli/sw-cli-guard.h"
#include "core/sw-locale.h"
#include "platform/sw-process.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static const SwCliCommand *const commands[] = {
  &sw_check_command,       &sw_quests_command,      &sw_get_command,
  &sw_set_command,         &sw_upgrade_command,     &sw_translations_command,
  &sw_play_command,        &sw_prove_command,       &sw_forms_command,
  &sw_journey_command,     &sw_fight_command,       &sw_blueprints_command,
  &sw_menu_command,        &sw_economy_command,     &sw_rename_command,
  &sw_export_saga_command, &sw_import_saga_command, &sw_players_command,
  &sw_player_command,      &sw_why_command,         &sw_impact_command,
  &sw_nbt_command,         &sw_item_command,        &sw_history_command,
  &sw_restore_command,     &sw_export_command,      &sw_carry_over_command,
  &sw_pull_command,        &sw_deploy_command,      &sw_console_command,
};

typedef struct
{
  char *format;
  char *game;
  GStrv language_files;
} CommonOptions;

static void
clear_common_options (CommonOptions *options)
{
  g_free (options->format);
  g_free (options->game);
  g_strfreev (options->language_files);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CommonOptions, clear_common_options)

/* GLib would turn what the locale lacks into question marks, and a server's is often C. */
static void
print_output (const char *text)
{
  fputs (text, stdout);
}

static void
print_message (const char *text)
{
  fputs (text, stderr);
}

static void
print_overview (GPrintFunc print)
{
  g_autoptr (GString) text =
      g_string_new (_ ("Usage: sagawright-cli COMMAND [ARGUMENT…] [OPTION…]"));

  g_string_append (text, "\n\n");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *call = g_strjoin (" ", commands[i]->name, commands[i]->usage, NULL);

      g_string_append_printf (text, "  %-34s %s\n", call, _ (commands[i]->summary));
    }
  g_string_append_printf (text, "\n%s\n",
                          _ ("“sagawright-cli COMMAND --help” lists a command’s options."));

  print (text->str);
}

static const SwCliCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];

  return NULL;
}

static gboolean
fail_usage (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);

  return FALSE;
}

static gboolean
apply_options (const SwCliCommand *command,
               const CommonOptions *options,
               SwInvocation *invocation,
               GError **error)
{
  if (g_strcmp0 (options->format, "json") == 0)
    invocation->format = SW_FORMAT_JSON;
  else if (g_strcmp0 (options->format, "csv") == 0 && command->has_csv)
    invocation->format = SW_FORMAT_CSV;
  else if (options->format != NULL && !g_str_equal (options->format, "text"))
    return fail_usage (error, command->has_csv ? _ ("--format takes text, json or csv.")
                                               : _ ("--format takes text or json."));

  invocation->open.language_files = (const char *const *) options->language_files;
  invocation->open.rules = sw_rules_find (options->game);

  return options->game == NULL || invocation->open.rules != NULL ||
         fail_usage (error, _ ("--game takes 2.1, 2.2, 2.2.1 or 2.2-dev."));
}

/* What the option parser leaves over are the arguments, among them negative numbers and "-". */
static GStrv
collect_arguments (const SwCliCommand *command, char **words, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean literal = FALSE;
  guint count = 0;

  for (; *words != NULL; words++)
    {
      const char *word = *words;

      if (!literal && g_str_equal (word, "--"))
        {
          literal = TRUE;
          continue;
        }

      if (!literal && word[0] == '-' && word[1] != '\0' && !g_ascii_isdigit (word[1]))
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                       _ ("There is no option %s."), word);
          return NULL;
        }

      g_strv_builder_add (builder, word);
      count++;
    }

  if (count >= command->min_arguments && count <= command->max_arguments)
    return g_strv_builder_end (builder);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: sagawright-cli %s %s"),
               command->name, command->usage);

  return NULL;
}

static SwExit
run_command (const SwCliCommand *command, char **argv, GError **error)
{
  g_auto (CommonOptions) options = { 0 };
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, &options.format, N_ ("How to print the results"),
      command->has_csv ? "text|json|csv" : "text|json" },
    { "game", 0, 0, G_OPTION_ARG_STRING, &options.game,
      N_ ("Use this rule set, not the detected one"), "2.1|2.2|2.2.1|2.2-dev" },
    { "lang", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.language_files,
      N_ ("Add a language file"), N_ ("FILE") },
    { NULL },
  };
  g_autofree char *name = g_strconcat ("sagawright-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (command->usage);
  g_auto (GStrv) words = g_strdupv (argv);
  g_auto (GStrv) arguments = NULL;
  SwInvocation invocation = { 0 };

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->is_guarded)
    sw_cli_add_guard_options (context);
  if (command->has_output)
    sw_cli_add_output_options (context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &words, error) ||
      !apply_options (command, &options, &invocation, error))
    return SW_EXIT_FAILED;

  arguments = collect_arguments (command, words + 1, error);
  invocation.arguments = (const char *const *) arguments;
  if (invocation.format != SW_FORMAT_TEXT)
    sw_locale_make_neutral ();

  return arguments != NULL ? command->run (&invocation, error) : SW_EXIT_FAILED;
}

int
main (int argc, char **argv)
{
  const SwCliCommand *command = argc > 1 ? find_command (argv[1]) : NULL;
  g_autoptr (GError) error = NULL;
  SwExit status;

  sw_locale_init (NULL);
  sw_process_prefer_speed_to_memory ();

  g_set_print_handler (print_output);
  g_set_printerr_handler (print_message);

  if (argc > 1 && g_str_equal (argv[1], "--version"))
    {
      g_print ("sagawright-cli %s\n", PACKAGE_VERSION);
      return SW_EXIT_OK;
    }

  if (command == NULL)
    {
      gboolean asked = argc > 1 && (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"));

      if (argc > 1 && !asked)
        g_printerr (_ ("There is no command “%s”.\n"), argv[1]);
      print_overview (asked ? print_output : print_message);
      return asked ? SW_EXIT_OK : SW_EXIT_FAILED;
    }

  status = run_command (command, argv + 1, &error);
  if (error != NULL)
    g_printerr ("sagawright-cli: %s\n", error->message);

  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;

  g_printerr ("sagawright-cli: %s\n", _ ("The results could not be written."));

  return SW_EXIT_FAILED;
}
