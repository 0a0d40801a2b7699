#include "story/sw-fight-assumptions.h"

#include "form/sw-form-view.h"
#include "play/sw-fight-words.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static GtkWidget *
make_page (SwWorkspace *workspace)
{
  const SwKind *kind = SW_KIND (FIGHTS);
  g_autofree char *path =
      sw_kind_dup_path (kind, sw_server_get_layout (sw_workspace_get_server (workspace)), NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *form = sw_form_view_new (workspace, NULL);

  gtk_box_append (
      box, sw_ui_label_new (
               _ ("Each blow is worked out as the mod does it. These figures say how fast the "
                  "blows come. Enemies are fought one at a time, without armor, weapons or "
                  "healing items. Your choices are saved with the server, and change nothing in "
                  "the game."),
               "dim-label playtest-margins"));
  gtk_box_append (box, form);
  sw_form_view_show (SW_FORM_VIEW (form), path, "", kind->schema);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "vexpand", TRUE, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}

void
sw_fight_assumptions_present (GtkWidget *parent, SwWorkspace *workspace)
{
  GtkWindow *window =
      g_object_new (ADW_TYPE_WINDOW, "title", _ ("Assumptions About Fights"), "modal", TRUE,
                    "transient-for", gtk_widget_get_root (parent), "destroy-with-parent", TRUE,
                    "default-width", 620, "default-height", 500, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box, make_page (workspace));
  adw_window_set_content (ADW_WINDOW (window), GTK_WIDGET (box));
  gtk_window_present (window);
}

void
sw_fight_rating_show (SwFightRating rating, GtkLabel *label)
{
  static const char *const colors[] = {
    [SW_FIGHT_EASIER] = "accent",
    [SW_FIGHT_USUAL] = "success",
    [SW_FIGHT_HARDER] = "warning",
    [SW_FIGHT_FAR_BEYOND] = "error",
  };

  gtk_label_set_text (label, sw_fight_rating_get_label (rating));
  gtk_widget_set_css_classes (GTK_WIDGET (label),
                              (const char *[]){ "badge", colors[rating], NULL });
}
