#include "config.h"

#include "cli/sw-cli.h"
#include "items/sw-item-design.h"

#include <glib/gi18n.h>
#include <string.h>

static char *release;

static void
report (GStrv commands, GStrv lost, SwFormat format)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; commands[i] != NULL; i++)
    g_string_append_printf (text, "%s/%s", i > 0 ? "\n" : "", commands[i]);
  if (format == SW_FORMAT_TEXT)
    {
      g_print ("%s\n", text->str);
      for (guint i = 0; lost[i] != NULL; i++)
        g_printerr (_ ("Left out for Minecraft %s: %s\n"), release, lost[i]);
      return;
    }

  sw_cli_add_string (builder, "command", text->str);
  sw_cli_begin_array (builder, "lost");
  for (guint i = 0; lost[i] != NULL; i++)
    json_builder_add_string_value (builder, lost[i]);
  sw_cli_print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  const char *text = invocation->arguments[0];
  SwItemGame game = { .has_mod = strstr (text, "dragonminez:") || strstr (text, "dmz_stats") };
  g_autoptr (SwItemDesign) design = NULL;
  g_auto (GStrv) commands = NULL;
  g_auto (GStrv) lost = NULL;

  if (release == NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("Name a release of Minecraft, as in --minecraft 1.21.4."));
  else if ((game.minecraft = sw_minecraft_parse (release, error)) != 0)
    design = sw_item_design_parse (text, game, error);
  if (design == NULL)
    return SW_EXIT_FAILED;

  commands = sw_item_design_dup_commands (design, NULL, &lost);
  report (commands, lost, invocation->format);

  return SW_EXIT_OK;
}

static const GOptionEntry entries[] = {
  { "minecraft", 0, 0, G_OPTION_ARG_STRING, &release,
    N_ ("The release to write it for, such as 1.21.4"), N_ ("VERSION") },
  { NULL },
};

const SwCliCommand sw_item_command = {
  .name = "item",
  .usage = "COMMAND",
  .summary = N_ ("Write a /give, /summon or /attribute command for another Minecraft"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = entries,
  .run = run,
};
