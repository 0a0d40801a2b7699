#include "config.h"

#include "cli/sw-cli.h"
#include "cli/sw-script-options.h"
#include "format/sw-minimessage.h"
#include "play/sw-play-menu.h"
#include "tycoon/game/sw-zoo-sample.h"
#include "tycoon/menus/sw-menu-screen.h"

#include <glib/gi18n.h>
#include <string.h>

static char *target;
static GStrv clicks;
static char *sample;
static char *script;
static gint64 seed;
static gboolean sees_all;

static const GOptionEntry options[] = {
  { "view", 0, 0, G_OPTION_ARG_STRING, &target, N_ ("Open on this view, or VIEW:ARGUMENT"),
    N_ ("TARGET") },
  { "click", 0, 0, G_OPTION_ARG_STRING_ARRAY, &clicks,
    N_ ("Click this slot, from 0; add :right, :shift-left, :shift-right or :middle for another "
        "click"),
    N_ ("SLOT") },
  { "sample", 0, 0, G_OPTION_ARG_STRING, &sample,
    N_ ("Fill the lists from a made-up zoo; empty unless given"), "empty|typical|overflowing" },
  { "script", 0, 0, G_OPTION_ARG_FILENAME, &script,
    N_ ("Show the player whom this play script leaves; clicks then play on"), N_ ("FILE") },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_ ("Seed the random choices; 0 unless given"), "N" },
  { "show-hidden", 0, 0, G_OPTION_ARG_NONE, &sees_all, N_ ("Pass all permissions and criteria") },
  { NULL },
};

static int
find_word (const char *const *words, const char *word)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], word))
      return i;

  return -1;
}

static gboolean
click (SwMenuVisit *visit,
       const SwMenuScreen *screen,
       SwMenuSource *source,
       const char *text,
       GError **error)
{
  static const char *const kinds[] = { ":left",        ":right",  ":shift-left",
                                       ":shift-right", ":middle", NULL };
  g_autofree char *number = g_strndup (text, strcspn (text, ":"));
  int kind = strchr (text, ':') != NULL ? find_word (kinds, strchr (text, ':')) : SW_CLICK_LEFT;
  g_auto (GStrv) remarks = NULL;
  gint64 cell;

  if (kind < 0 || !g_ascii_string_to_signed (number, 10, 0, G_MAXINT, &cell, NULL) ||
      cell >= screen->menu->n_cells)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--click takes a slot below %d, such as 4 or 4:right, and not “%s”."),
                   screen->menu->n_cells, text);
      return FALSE;
    }

  if (visit->is_closed)
    return TRUE;

  remarks = sw_menu_visit_click (visit, screen, source, (int) cell, kind);
  for (guint i = 0; remarks[i] != NULL; i++)
    g_printerr ("%s\n", remarks[i]);

  return TRUE;
}

static char *
dup_plain_name (const SwSlot *slot)
{
  g_autofree char *name = sw_slot_dup_name (slot);

  return sw_minimessage_dup_plain (name);
}

static void
add_slot (JsonBuilder *builder, int cell, const SwSlot *slot)
{
  g_autofree char *name = dup_plain_name (slot);

  json_builder_begin_object (builder);
  sw_cli_add_int (builder, "index", cell);
  sw_cli_add_string (builder, "material",
                     g_str_equal (slot->material, SW_MATERIAL_UNKNOWN) ? NULL : slot->material);
  sw_cli_add_string (builder, "name", name);

  sw_cli_begin_array (builder, "lore");
  for (guint i = 0; slot->lore[i] != NULL; i++)
    {
      g_autofree char *line = sw_minimessage_dup_plain (slot->lore[i]);

      json_builder_add_string_value (builder, line);
    }
  json_builder_end_array (builder);

  sw_cli_add_bool (builder, "glint", slot->has_glint);
  sw_cli_add_int (builder, "amount", slot->amount);
  sw_cli_add_string (builder, "button", slot->tag);
  json_builder_end_object (builder);
}

static void
print_json (const SwMenuScreen *screen, const SwMenuVisit *visit, const char *title)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sw_cli_add_string (builder, "menu", visit->menu_id);
  sw_cli_add_string (builder, "view",
                     screen->view != NULL ? sw_menu_get_text (screen->view, "id") : NULL);
  sw_cli_add_string (builder, "title", title);
  sw_cli_add_int (builder, "rows", screen->menu->n_rows);
  sw_cli_add_bool (builder, "closed", visit->is_closed);

  sw_cli_begin_array (builder, "slots");
  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    if (sw_menu_screen_get_shown (screen, cell) != NULL)
      add_slot (builder, cell, screen->cells[cell]);
  json_builder_end_array (builder);

  json_builder_end_object (builder);
  sw_cli_print_json (builder);
}

/* A filler has no name to read, and is only a dot in the grid. */
static gboolean
is_filler (const SwSlot *slot)
{
  g_autofree char *name = dup_plain_name (slot);

  return sw_text_is_blank (name) && slot->lore[0] == NULL;
}

static void
print_slot (int cell, const SwSlot *slot)
{
  g_autofree char *name = dup_plain_name (slot);

  sw_cli_print_line ("%2d%c %s [%s]", cell, slot->has_glint ? '*' : ' ', name, slot->material);
  for (guint i = 0; slot->lore[i] != NULL; i++)
    {
      g_autofree char *line = sw_minimessage_dup_plain (slot->lore[i]);

      sw_cli_print_line ("      %s", line);
    }
}

static void
print_text (const SwMenuScreen *screen, const char *title)
{
  sw_cli_print_line ("%s", title);

  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    {
      const SwSlot *slot = sw_menu_screen_get_shown (screen, cell);

      if (slot == NULL || is_filler (slot))
        g_print ("  %c", slot == NULL ? '-' : '.');
      else
        g_print ("%3d", cell);
      if (cell % SW_MENU_COLUMNS == SW_MENU_COLUMNS - 1 || cell == screen->menu->n_cells - 1)
        g_print ("\n");
    }

  g_print ("\n");
  for (int cell = 0; cell < screen->menu->n_cells; cell++)
    if (sw_menu_screen_get_shown (screen, cell) != NULL && !is_filler (screen->cells[cell]))
      print_slot (cell, screen->cells[cell]);
}

/* Plays what the last click asked of the engine. A refusal is only told of, as in the game. */
static void
play_click (SwMenuSource *source, SwPlay *play)
{
  g_autofree char *text = sw_play_menu_take_script (source);
  guint line;
  g_autoptr (GArray) lines = sw_script_parse (text, strlen (text), &line, NULL);
  g_autofree char *reason = NULL;
  SwRefusal why;

  if (lines != NULL && sw_script_run (lines, play, NULL, NULL, &why) != NULL)
    {
      reason = sw_refusal_describe (&why, play);
      g_printerr ("%s\n", reason);
    }
}

/* @play: (nullable): the player whom @source shows */
static SwMenuScreen *
visit_menu (const SwTycoon *zoo,
            SwMenuSource *source,
            SwPlay *play,
            SwMenuVisit *visit,
            GError **error)
{
  g_autoptr (SwMenuScreen) screen = sw_menu_screen_new (zoo, source, visit);

  if (screen == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("There is no menu with the id “%s”."), visit->menu_id);
      return NULL;
    }

  if (*visit->view_id != '\0' &&
      !g_str_equal (visit->view_id, sw_menu_get_text (screen->view, "id")))
    g_printerr (_ ("The player cannot see a view “%s”, so the menu opens as usual.\n"),
                visit->view_id);

  for (guint i = 0; clicks != NULL && clicks[i] != NULL; i++)
    {
      if (!click (visit, screen, source, clicks[i], error))
        return NULL;

      if (play != NULL)
        play_click (source, play);
      sw_menu_screen_free (screen);
      screen = sw_menu_screen_new (zoo, source, visit);
    }

  return g_steal_pointer (&screen);
}

static SwExit
show_menu (const SwInvocation *invocation,
           const SwTycoon *zoo,
           SwMenuSource *source,
           SwPlay *play,
           GError **error)
{
  g_autoptr (SwMenuVisit) visit = sw_menu_visit_new (invocation->arguments[1], target);
  g_autoptr (SwMenuScreen) screen = NULL;
  g_autofree char *title = NULL;

  visit->sees_all = sees_all;
  screen = visit_menu (zoo, source, play, visit, error);
  if (screen == NULL)
    return SW_EXIT_FAILED;

  if (screen->note != NULL)
    g_printerr ("%s\n", screen->note);

  title = sw_minimessage_dup_plain (screen->title);
  if (invocation->format == SW_FORMAT_JSON)
    print_json (screen, visit, title);
  else
    print_text (screen, title);

  return SW_EXIT_OK;
}

static SwExit
show_after_script (const SwInvocation *invocation, const SwContent *content, GError **error)
{
  g_autoptr (GArray) lines = sw_cli_load_script (script, error);
  g_autoptr (SwPlay) play =
      sw_play_new_with_zoo (content->story, content->zoo_rules, (guint64) seed);
  g_autofree char *shown = g_filename_display_name (script);
  g_autoptr (SwMenuSource) source = NULL;
  g_autofree char *reason = NULL;
  const SwScriptLine *refused;
  SwRefusal why;

  if (lines == NULL)
    return SW_EXIT_FAILED;

  sw_cli_warn_of_assumptions (content);
  refused = sw_script_run (lines, play, NULL, NULL, &why);
  if (refused != NULL)
    {
      reason = sw_refusal_describe (&why, play);
      g_printerr ("%s:%u: %s: %s\n", shown, refused->line, sw_command_get_text (refused->command),
                  reason);
      return SW_EXIT_FOUND;
    }

  source = play->zoo != NULL ? sw_play_menu_new (play)
                             : sw_menu_sample_new (content->zoo, SW_SAMPLE_EMPTY);

  return show_menu (invocation, content->zoo, source, play->zoo != NULL ? play : NULL, error);
}

static SwExit
run (const SwInvocation *invocation, GError **error)
{
  static const char *const sizes[] = { "empty", "typical", "overflowing", NULL };
  int size = sample != NULL ? find_word (sizes, sample) : SW_SAMPLE_EMPTY;
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwMenuSource) source = NULL;
  const SwContent *content;

  if (size < 0 || (sample != NULL && script != NULL))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           size < 0 ? _ ("--sample takes empty, typical or overflowing.")
                                    : _ ("Give --sample or --script, not both."));
      return SW_EXIT_FAILED;
    }

  workspace = sw_cli_open (invocation, error);
  if (workspace == NULL)
    return SW_EXIT_FAILED;

  content = sw_workspace_refresh (workspace);
  if (script != NULL)
    return show_after_script (invocation, content, error);

  source = sw_zoo_sample_new (content->zoo_rules, size);

  return show_menu (invocation, content->zoo, source, NULL, error);
}

const SwCliCommand sw_menu_command = {
  .name = "menu",
  .usage = "PATH ENTRY_ID",
  .summary = N_ ("Show a menu as a player sees it"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .run = run,
};
