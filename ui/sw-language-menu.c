#include "sw-language-menu.h"

#include "core/sw-locale.h"
#include "sw-install.h"

#include <glib/gi18n.h>

#define KEY "language"

/* Whoever picks a language may not read the current one, so these words are not gettext's. */
static const struct
{
  const char *code;
  const char *name;
  const char *notice;
} languages[] = {
  { "en", "English", "Sagawright will be in English the next time it starts" },
  { "es", "Español", "Sagawright estará en español la próxima vez que se inicie" },
  { "pt_BR", "Português (Brasil)", "O Sagawright estará em português da próxima vez que abrir" },
};

void
sw_language_menu_apply_choice (void)
{
  g_autoptr (GSettings) settings = NULL;
  g_autofree char *language = NULL;

  /* Settings start a thread, after which a variable can be replaced but not safely added. */
  g_setenv ("LANGUAGE", "", FALSE);
  settings = sw_install_open_settings ();
  language = g_settings_get_string (settings, KEY);

  sw_locale_init (language);
  gtk_disable_setlocale ();
}

static void
announce_choice (GtkApplication *application, GParamSpec *pspec, GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);
  GtkWindow *window = gtk_application_get_active_window (application);
  const char *notice = _ ("Sagawright will follow the system the next time it starts");

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_str_equal (languages[i].code, g_variant_get_string (state, NULL)))
      notice = languages[i].notice;

  if (window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.toast", "(sb)", notice, FALSE);
}

void
sw_language_menu_add_action (GtkApplication *application)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  g_autoptr (GAction) action = g_settings_create_action (settings, KEY);

  g_signal_connect_object (action, "notify::state", G_CALLBACK (announce_choice), application,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (application), action);
}

void
sw_language_menu_prepend (GMenu *section)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Same as the _System"), "app." KEY "('')");
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autofree char *action = g_strconcat ("app." KEY "::", languages[i].code, NULL);

      g_menu_append (menu, languages[i].name, action);
    }

  g_menu_prepend_submenu (section, _ ("_Language"), G_MENU_MODEL (menu));
}
