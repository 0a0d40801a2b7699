#include "sw-application.h"
#include "sw-language-menu.h"

int
main (int argc, char **argv)
{
  g_autoptr (SwApplication) application = NULL;

  sw_language_menu_apply_choice ();
  application = sw_application_new (G_APPLICATION_DEFAULT_FLAGS);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
