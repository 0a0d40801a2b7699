#include "config.h"

#include "sw-application.h"

#include "sw-language-menu.h"
#include "sw-window.h"
#include "widgets/sw-keyboard.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

struct _SwApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (SwApplication, sw_application, ADW_TYPE_APPLICATION)

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  adw_show_about_window (
      gtk_application_get_active_window (user_data), "application-name", "Sagawright",
      "application-icon", APP_ID, "version", PACKAGE_VERSION, "license-type", GTK_LICENSE_MIT_X11,
      "comments",
      _ ("Edit, check and playtest a Minecraft server’s DragonMineZ story and Tycoon zoo. "
         "You find out here, not from your players."),
      NULL);
}

static void
open_new_window (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_window_present (GTK_WINDOW (sw_window_new (user_data)));
}

static void
open_example (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SwWindow *window = sw_window_new (user_data);

  sw_window_open_example (window);
  sw_window_present_when_open (window);
}

/* Each window asks about its own unsaved work. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (user_data));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
sw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", show_about },
    { "new-window", open_new_window },
    { "open-example", open_example },
    { "quit", quit },
  };
  static const struct
  {
    const char *action;
    const char *keys[2];
  } shortcuts[] = {
    { "app.new-window", { "<Control><Shift>n" } },
    { "app.quit", { "<Control>q" } },
    { "win.open", { "<Control>o" } },
    { "win.save", { "<Control>s" } },
    { "win.deploy", { "<Control><Shift>s" } },
    { "win.export", { "<Control><Shift>e" } },
    { "win.close", { "<Control>w" } },
    { "win.find", { "<Control>f" } },
    { "win.search", { "<Control>k" } },
    { "win.show-page::history", { "<Control>h" } },
    { "win.turn-page(1)", { "<Control>Page_Down" } },
    { "win.turn-page(-1)", { "<Control>Page_Up" } },
    { "win.help", { "F1" } },
    { "win.show-help-overlay", { "<Control>question" } },
    { "win.toggle-sidebar", { "F9" } },
  };

  G_APPLICATION_CLASS (sw_application_parent_class)->startup (application);
  sw_ui_mute_closed_popovers ();
  sw_keyboard_init ();

  gtk_source_init ();
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  sw_language_menu_add_action (GTK_APPLICATION (application));
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].keys);
}

static void
sw_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window != NULL)
    {
      gtk_window_present (window);
      return;
    }

  window = GTK_WINDOW (sw_window_new (GTK_APPLICATION (application)));
  sw_window_open_last (SW_WINDOW (window));
  sw_window_present_when_open (SW_WINDOW (window));
}

static void
sw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      SwWindow *window = sw_window_new (GTK_APPLICATION (application));

      sw_window_open_file (window, files[i]);
      sw_window_present_when_open (window);
    }
}

static int
sw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("sagawright %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  if (g_variant_dict_contains (options, "example") &&
      g_application_register (application, NULL, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (application), "open-example", NULL);

  return -1;
}

static void
sw_application_class_init (SwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = sw_application_startup;
  application_class->activate = sw_application_activate;
  application_class->open = sw_application_open;
  application_class->handle_local_options = sw_application_handle_local_options;
}

static void
sw_application_init (SwApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_set_application_name ("Sagawright");
  g_application_set_option_context_parameter_string (application, _ ("[PATH]"));
  g_application_set_option_context_summary (
      application, _ ("PATH is a server, a game instance, a world or a plugin’s folder."));
  g_application_add_main_option (application, "example", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Open a scratch copy of the example server"), NULL);
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version and exit"), NULL);
}

SwApplication *
sw_application_new (GApplicationFlags flags)
{
  return g_object_new (SW_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
