#include "items/sw-design-uses.h"

#include "tycoon/menus/sw-tycoon-designs.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

/* In place of an entry's id. */
#define NEW_CHALLENGE ""

static void
add_use (GMenu *section, const char *label, const char *action, const char *entry_id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", entry_id);
  g_menu_append_item (section, item);
}

static void
add_section (GMenu *menu,
             const char *heading,
             const char *action,
             const SwTycoon *zoo,
             const SwTycoonKind kinds[2])
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint k = 0; k < 2; k++)
    for (guint i = 0; i < sw_tycoon_get_kind (zoo, kinds[k])->len; i++)
      {
        const SwTycoonEntry *entry = sw_tycoon_get_kind (zoo, kinds[k])->pdata[i];
        g_autofree char *title = sw_tycoon_entry_dup_title (entry);
        g_autoptr (GString) label = g_string_new (title);

        g_string_replace (label, "_", "__", 0);
        add_use (section, label->str, action, entry->id);
      }
  if (kinds[0] == SW_TYCOON_CHALLENGE && sw_tycoon_get_first (zoo, SW_TYCOON_ANIMAL) != NULL)
    add_use (section, _ ("A New Challenge"), action, NEW_CHALLENGE);

  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (menu, heading, G_MENU_MODEL (section));
}

void
sw_design_uses_update (GtkMenuButton *button,
                       const char *action,
                       const SwTycoon *zoo,
                       const SwItemDesign *design)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  add_section (menu, _ ("As a Reward Of"), action, zoo,
               (const SwTycoonKind[]){ SW_TYCOON_CHALLENGE, SW_TYCOON_CONTRACT });
  if (design->kind == SW_ITEM_DESIGN_ITEM)
    add_section (menu, _ ("As an Item in the Menu"), action, zoo,
                 (const SwTycoonKind[]){ SW_TYCOON_MENU, SW_TYCOON_GUI_MENU });

  if (!gtk_menu_button_get_popover (button) ||
      !gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (button))))
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (button), g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0);
}

static void
add_challenge (GtkWidget *widget, SwWorkspace *workspace, const SwItemDesign *design)
{
  const SwTycoon *zoo = sw_workspace_refresh (workspace)->zoo;
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (workspace), _ ("Use in the Zoo"));
  g_autoptr (GError) error = NULL;

  g_free (sw_tycoon_add_design_challenge (change, zoo, design, &error));
  sw_ui_commit (widget, workspace, change, error,
                _ ("Challenge added. Set its goal on the Tycoon page."));
}

void
sw_design_uses_apply (GtkWidget *widget,
                      SwWorkspace *workspace,
                      const SwItemDesign *design,
                      const char *entry_id)
{
  const SwTycoon *zoo = sw_workspace_refresh (workspace)->zoo;
  const SwTycoonEntry *entry = sw_tycoon_find_entry (zoo, entry_id);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *title = NULL;
  g_autofree char *done = NULL;
  gboolean is_menu;

  if (g_str_equal (entry_id, NEW_CHALLENGE))
    {
      add_challenge (widget, workspace, design);
      return;
    }
  if (entry == NULL)
    return;

  is_menu = entry->kind == SW_TYCOON_MENU || entry->kind == SW_TYCOON_GUI_MENU;
  title = sw_tycoon_entry_dup_title (entry);
  done = g_strdup_printf (
      is_menu ? _ ("Added to the menu “%s”") : _ ("Added to the rewards of “%s”"), title);
  change = sw_server_begin (sw_workspace_get_server (workspace), _ ("Use in the Zoo"));
  (is_menu ? sw_tycoon_add_design_to_menu : sw_tycoon_add_design_reward) (change, zoo, entry,
                                                                          design, &error);
  sw_ui_commit (widget, workspace, change, error, done);
}
