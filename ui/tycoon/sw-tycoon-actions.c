/* What the Tycoon page's menus and shortcuts do. */

#include "config.h"

#include "tycoon/menus/sw-starter-zoo.h"
#include "tycoon/sw-tycoon-page-private.h"

#include "search/sw-rename-dialog.h"
#include "search/sw-search-dialog.h"
#include "tycoon/pages/sw-tycoon-author.h"
#include "tycoon/pages/sw-tycoon-models.h"
#include "tycoon/sw-animal-dialog.h"
#include "tycoon/sw-enclosure-dialog.h"
#include "tycoon/sw-jar-import.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

static const SwTycoon *
get_fresh_zoo (SwTycoonPage *self)
{
  return sw_workspace_refresh (sw_page_get_workspace (SW_PAGE (self)))->zoo;
}

static SwChange *
begin (SwTycoonPage *self, const char *label)
{
  return sw_server_begin (sw_workspace_get_server (sw_page_get_workspace (SW_PAGE (self))), label);
}

/* @id: (nullable): the entry to show afterwards */
static void
finish (SwTycoonPage *self,
        const SwChange *change,
        const GError *error,
        const char *done,
        const char *id)
{
  if (sw_ui_commit (GTK_WIDGET (self), sw_page_get_workspace (SW_PAGE (self)), change, error,
                    done) &&
      id != NULL)
    sw_page_show_subject (SW_PAGE (self), id);
}

static void
new_zoo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SwChange) change = begin (self, _ ("New Zoo"));
  g_autoptr (GError) error = NULL;
  const SwTycoonEntry *enclosure;

  g_free (sw_tycoon_add_starter (change, get_fresh_zoo (self), &error));
  finish (self, change, error,
          _ ("Zoo added. Move its enclosure to where the animals should stand."), NULL);

  enclosure = sw_tycoon_get_first (get_fresh_zoo (self), SW_TYCOON_PLACEMENT_GROUP);
  if (enclosure != NULL)
    sw_page_show_subject (self, enclosure->id);
  sw_focus_enter (SW_TYCOON_PAGE (self)->arrange);
}

static void
new_animal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SwTycoon *zoo = get_fresh_zoo (self);
  const SwTycoonEntry *current = sw_tycoon_page_get_entry (self, zoo);
  const SwTycoonEntry *category =
      current != NULL && current->kind == SW_TYCOON_CATEGORY
          ? current
          : sw_tycoon_find_of_kind (zoo, SW_TYCOON_CATEGORY,
                                    sw_tycoon_entry_get_text (current, "category"));

  if (category == NULL)
    category = sw_tycoon_get_first (zoo, SW_TYCOON_CATEGORY);
  gtk_window_present (sw_animal_dialog_new (self, category != NULL ? category->id : NULL));
}

static void
add_model (SwTycoonPage *self, const char *response, AdwMessageDialog *dialog)
{
  SwIdPicker *mobs = SW_ID_PICKER (adw_message_dialog_get_extra_child (dialog));
  const SwTycoon *zoo = get_fresh_zoo (self);
  g_autofree char *type = sw_tycoon_dup_model_type (zoo, sw_id_picker_get_id (mobs));
  const SwTycoonEntry *animal = sw_tycoon_page_get_entry (self, zoo);
  g_autoptr (SwChange) change = begin (self, _ ("New Model"));
  g_autoptr (GError) error = NULL;

  if (animal == NULL || type == NULL)
    return;

  sw_tycoon_give_model (change, zoo, animal, type, &error);
  finish (self, change, error, NULL, NULL);
}

static void
new_model (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SwTycoon *zoo = get_fresh_zoo (self);
  const SwTycoonEntry *animal = sw_tycoon_page_get_entry (self, zoo);
  g_autofree char *title = animal != NULL ? sw_tycoon_entry_dup_title (animal) : g_strdup ("");
  g_autofree char *guess = sw_tycoon_guess_mob (zoo, title);
  g_auto (GStrv) types = sw_tycoon_list_model_types (zoo);
  g_autofree char *first = sw_tycoon_dup_model_mob (types[0]);
  GtkWidget *mobs = sw_id_picker_new (sw_page_get_workspace (self), SW_ID_MOB, SW_PICK_IDS);

  sw_id_picker_set_tags (SW_ID_PICKER (mobs), "entity_definition");
  sw_id_picker_set_id (SW_ID_PICKER (mobs), guess != NULL ? guess : first);
  sw_ui_set_name (mobs, _ ("Looks Like"));
  sw_ui_ask (self, _ ("New Model"), _ ("Which mob do players see where they place this animal?"),
             _ ("C_reate"), mobs, G_CALLBACK (add_model));
}

static void
add_named_entry (SwTycoonPage *self, const char *response, AdwMessageDialog *dialog)
{
  GtkWidget *name = adw_message_dialog_get_extra_child (dialog);
  const SwTycoon *zoo = get_fresh_zoo (self);
  const SwBlueprint *blueprint =
      sw_blueprints_find (sw_tycoon_get_blueprints (zoo), gtk_widget_get_name (name));
  g_autoptr (SwChange) change = begin (self, _ ("New Entry"));
  g_autoptr (GError) error = NULL;
  g_autofree char *id =
      blueprint != NULL ? sw_tycoon_add_entry (change, zoo, blueprint,
                                               gtk_editable_get_text (GTK_EDITABLE (name)), &error)
                        : NULL;

  finish (self, change, error, NULL, id);
}

static void
new_entry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *type = g_variant_get_string (parameter, NULL);
  const SwBlueprint *blueprint =
      sw_blueprints_find (sw_tycoon_get_blueprints (get_fresh_zoo (self)), type);

  if (blueprint != NULL)
    sw_ui_ask (self, _ (blueprint->schema->label),
               blueprint->schema->help != NULL ? _ (blueprint->schema->help) : NULL, _ ("C_reate"),
               g_object_new (GTK_TYPE_ENTRY, "name", type, "placeholder-text", _ ("Name"),
                             "activates-default", TRUE, NULL),
               G_CALLBACK (add_named_entry));
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SwTycoon *zoo = get_fresh_zoo (self);
  const SwTycoonEntry *entry = sw_tycoon_page_get_entry (self, zoo);
  g_autoptr (SwChange) change = begin (self, _ ("Duplicate Entry"));
  g_autoptr (GError) error = NULL;
  g_autofree char *id =
      entry != NULL ? sw_tycoon_duplicate_entry (change, zoo, entry, &error) : NULL;

  finish (self, change, error, NULL, id);
}

static void
delete_now (SwTycoonPage *self)
{
  const SwTycoon *zoo = get_fresh_zoo (self);
  const SwTycoonEntry *entry = sw_tycoon_page_get_entry (self, zoo);
  g_autoptr (SwChange) change = begin (self, _ ("Delete Entry"));
  g_autoptr (GError) error = NULL;
  g_autofree char *title = NULL;
  g_autofree char *done = NULL;

  if (entry == NULL)
    return;

  title = sw_tycoon_entry_dup_title (entry);
  done = g_strdup_printf (_ ("“%s” deleted"), title);
  sw_tycoon_delete_entry (change, zoo, entry, &error);
  finish (self, change, error, done, NULL);
}

static void
delete_entry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (sw_tycoon_entry_find (sw_tycoon_page_get_entry (self, get_fresh_zoo (self)), "artifactId") !=
      NULL)
    sw_ui_ask (self, _ ("Cut Off Saved Data?"),
               _ ("Without this entry the plugin no longer finds what it has saved, such as "
                  "players’ zoos. The file itself stays."),
               _ ("_Delete"), NULL, G_CALLBACK (delete_now));
  else
    delete_now (self);
}

static void
find_uses (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SwTycoonPage *self = user_data;
  SwSearchDialog *dialog;

  if (sw_tycoon_page_get_entry (self, get_fresh_zoo (self)) == NULL)
    return;

  dialog = sw_search_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                 sw_page_get_workspace (SW_PAGE (self)));
  sw_search_dialog_show_uses (dialog, SW_ID_ENTRY, self->id);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
rename_entry (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SwTycoonPage *self = user_data;

  if (sw_tycoon_page_get_entry (self, get_fresh_zoo (self)) != NULL)
    gtk_window_present (sw_rename_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                              sw_page_get_workspace (SW_PAGE (self)), SW_ID_ENTRY,
                                              self->id));
}

static void
draw (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.show-subject", "(ss)", "menus", SW_TYCOON_PAGE (self)->id);
}

static void
arrange (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SwTycoonEntry *entry = sw_tycoon_page_get_entry (self, get_fresh_zoo (self));

  if (entry != NULL && entry->kind == SW_TYCOON_PLACEMENT_GROUP)
    gtk_window_present (sw_enclosure_dialog_new (self, entry));
}

static void
choose_jar (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_jar_import_choose (self);
}

static void
show_view (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_tycoon_page_show_view (self, g_variant_get_string (parameter, NULL));
}

static void
toggle_source (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_tycoon_page_show_view (self, SW_TYCOON_PAGE (self)->prefers_source ? "form" : "source");
}

static void
toggle_problems (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sw_problem_pane_toggle (SW_TYCOON_PAGE (self)->problems);
}

void
sw_tycoon_page_add_actions (SwTycoonPage *self)
{
  static const GActionEntry actions[] = {
    { "new-zoo", new_zoo },
    { "new-animal", new_animal },
    { "new-model", new_model },
    { "new-entry", new_entry, "s" },
    { "duplicate", duplicate },
    { "delete", delete_entry },
    { "find-uses", find_uses },
    { "rename", rename_entry },
    { "draw", draw },
    { "arrange", arrange },
    { "choose-jar", choose_jar },
    { "view", show_view, "s", "'form'" },
    { "toggle-source", toggle_source },
    { "toggle-problems", toggle_problems },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "zoo", G_ACTION_GROUP (self->actions));

  sw_ui_add_page_shortcut (GTK_WIDGET (self), "<Control>n", "zoo.new-animal");
  sw_ui_add_page_shortcut (GTK_WIDGET (self), "<Control>u", "zoo.toggle-source");
  sw_ui_add_page_shortcut (GTK_WIDGET (self), "<Control>m", "zoo.toggle-problems");
}

/* Tycoon's types go by their group, and the others by their extension. */
static GMenu *
get_submenu (GMenu *menu, GHashTable *submenus, const SwBlueprint *blueprint)
{
  const char *label = blueprint->kind == SW_TYCOON_OTHER
                          ? blueprint->extension
                          : sw_tycoon_group_get_label (sw_tycoon_kind_get_group (blueprint->kind));

  if (!g_hash_table_contains (submenus, label))
    {
      GMenu *submenu = g_menu_new ();

      g_hash_table_insert (submenus, (gpointer) label, submenu);
      g_menu_append_submenu (menu, label, G_MENU_MODEL (submenu));
    }

  return g_hash_table_lookup (submenus, label);
}

GMenuModel *
sw_tycoon_page_make_new_menu (const SwTycoon *zoo)
{
  const GPtrArray *blueprints = sw_blueprints_get_all (sw_tycoon_get_blueprints (zoo));
  g_autoptr (GHashTable) submenus =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  g_autoptr (GMenu) ours = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();
  GMenu *menu = g_menu_new ();

  if (!sw_tycoon_has_tycoon (zoo))
    g_menu_append (menu, _ ("New _Zoo"), "zoo.new-zoo");
  g_menu_append (menu, _ ("New _Animal…"), "zoo.new-animal");

  for (guint i = 0; i < blueprints->len; i++)
    {
      const SwBlueprint *blueprint = g_ptr_array_index (blueprints, i);
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (blueprint->schema->label), NULL);

      g_menu_item_set_action_and_target (item, "zoo.new-entry", "s", blueprint->schema->name);
      if (blueprint->kind != SW_TYCOON_ANIMAL && blueprint->deprecation == NULL)
        g_menu_append_item (
            get_submenu (blueprint->kind == SW_TYCOON_OTHER ? others : ours, submenus, blueprint),
            item);
    }

  g_menu_append_section (menu, NULL, G_MENU_MODEL (ours));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));

  return G_MENU_MODEL (menu);
}
