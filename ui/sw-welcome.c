#include "sw-welcome.h"

#include "host/sw-login.h"
#include "sw-language-menu.h"
#include "sw-recent.h"
#include "widgets/sw-errand.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwWelcome
{
  GtkBox parent_instance;

  GMenu *menu;
  GtkWidget *back;
  GtkStack *stack;
  GtkWidget *recent_group;
  GtkListBox *recent;
  GtkLabel *progress;
  GtkListBox *worlds;
  AdwStatusPage *failure;

  SwJob *listing;
};

G_DEFINE_FINAL_TYPE (SwWelcome, sw_welcome, GTK_TYPE_BOX)

static void
show_page (SwWelcome *self, const char *name)
{
  sw_job_cancel (&self->listing);
  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_widget_set_visible (self->back, !sw_welcome_is_at_start (self));
}

static char *
dup_place (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *home = g_strconcat (g_get_home_dir (), G_DIR_SEPARATOR_S, NULL);
  g_autofree char *brief = NULL;

  if (g_str_has_prefix (path, home))
    brief = g_strconcat ("~", parent + strlen (home) - 1, NULL);

  return g_filename_display_name (brief != NULL ? brief : parent);
}

typedef struct
{
  char *path;
  gboolean is_archive;
  char *address; /* of the host that it is a copy of; else NULL */
} Place;

static void
free_place (gpointer data)
{
  Place *place = data;

  g_free (place->path);
  g_free (place->address);
  g_free (place);
}

/* A recent server may be on a share that takes a minute to say that it has gone. */
static gpointer
examine_place (gpointer data, GCancellable *cancellable, GError **error)
{
  Place *place = data;
  g_autoptr (SwLogin) login = sw_login_load (place->path, NULL);

  place->is_archive = g_file_test (place->path, G_FILE_TEST_IS_REGULAR);
  place->address = login != NULL ? sw_login_dup_address (login) : NULL;

  return place;
}

static void
show_place (GtkWidget *row, gpointer result, const GError *error, gpointer image)
{
  const Place *place = result;
  g_autofree char *address = place->address ? g_markup_escape_text (place->address, -1) : NULL;

  if (address != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), address);
  gtk_image_set_from_icon_name (image, address != NULL     ? "network-server-symbolic"
                                       : place->is_archive ? "package-x-generic-symbolic"
                                                           : "folder-symbolic");
}

static AdwActionRow *
make_folder_row (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *place = dup_place (path);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_escape_text (place, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable", TRUE, NULL);
  GtkWidget *image = gtk_image_new_from_icon_name ("folder-symbolic");
  SwErrand *errand = sw_errand_new (GTK_WIDGET (row), show_place, image, NULL);
  static const SwJobType type = { examine_place, free_place };
  const Place unseen = { g_strdup (path) };

  sw_job_start (&errand->job, &type, g_memdup2 (&unseen, sizeof unseen), sw_errand_finish, errand);
  adw_action_row_add_prefix (row, image);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-path");

  return row;
}

static GtkWidget *
make_recent_row (gpointer self, gconstpointer path)
{
  AdwActionRow *row = make_folder_row (path);
  GtkWidget *forget = sw_ui_icon_button_new ("window-close-symbolic", _ ("Remove From List"));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (forget), "^ay", path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (forget), "win.forget-path");
  adw_action_row_add_suffix (row, forget);

  return GTK_WIDGET (row);
}

static GtkWidget *
make_world_row (gpointer self, gconstpointer path)
{
  AdwActionRow *row = make_folder_row (path);

  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));

  return GTK_WIDGET (row);
}

static void
list_folders (GtkListBox *list, GStrv paths, SwListMakeFunc make)
{
  sw_list_begin (list, NULL);
  for (guint i = 0; paths[i] != NULL; i++)
    sw_list_put (list, paths[i], NULL, make, paths[i]);
  sw_list_end (list);
}

static void
sw_welcome_dispose (GObject *object)
{
  sw_job_cancel (&SW_WELCOME (object)->listing);

  G_OBJECT_CLASS (sw_welcome_parent_class)->dispose (object);
}

static void
sw_welcome_class_init (SwWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_welcome_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("sw-welcome.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwWelcome, menu);
  gtk_widget_class_bind_template_child (widget_class, SwWelcome, back);
  gtk_widget_class_bind_template_child (widget_class, SwWelcome, stack);
  gtk_widget_class_bind_template_child (widget_class, SwWelcome, recent_group);
  gtk_widget_class_bind_template_child (widget_class, SwWelcome, recent);
  gtk_widget_class_bind_template_child (widget_class, SwWelcome, progress);
  gtk_widget_class_bind_template_child (widget_class, SwWelcome, worlds);
  gtk_widget_class_bind_template_child (widget_class, SwWelcome, failure);
}

static void
sw_welcome_init (SwWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_language_menu_prepend (self->menu);
}

void
sw_welcome_show_start (SwWelcome *self, GSettings *settings)
{
  g_auto (GStrv) paths = sw_recent_list (settings);

  list_folders (self->recent, paths, make_recent_row);
  gtk_widget_set_visible (self->recent_group, paths[0] != NULL);
  sw_ui_set_css_class (gtk_stack_get_child_by_name (self->stack, "start"), "compact",
                       paths[0] != NULL);
  show_page (self, "start");
}

void
sw_welcome_show_progress (SwWelcome *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”…"), name);

  gtk_label_set_text (self->progress, text);
  show_page (self, "progress");
}

static gpointer
list_worlds (gpointer instance, GCancellable *cancellable, GError **error)
{
  return sw_layout_list_worlds (instance);
}

static void
on_worlds_listed (gpointer owner, gpointer result, const GError *error)
{
  SwWelcome *self = owner;
  g_auto (GStrv) paths = result;

  list_folders (self->worlds, paths, make_world_row);
  show_page (self, "worlds");
}

void
sw_welcome_show_worlds (SwWelcome *self, const char *instance)
{
  static const SwJobType type = { list_worlds, g_free, (GDestroyNotify) g_strfreev };

  sw_job_start (&self->listing, &type, g_strdup (instance), on_worlds_listed, self);
}

void
sw_welcome_show_failure (SwWelcome *self, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message = g_utf8_make_valid (error->message, -1);
  g_autofree char *markup = g_markup_escape_text (message, -1);
  g_autofree char *title = g_error_matches (error, SW_LAYOUT_ERROR, SW_LAYOUT_ERROR_NOT_A_SERVER)
                               ? g_strdup_printf (_ ("No Server in “%s”"), name)
                               : g_strdup_printf (_ ("Could Not Open “%s”"), name);

  adw_status_page_set_title (self->failure, title);
  adw_status_page_set_description (self->failure, markup);
  show_page (self, "failure");
}

gboolean
sw_welcome_is_at_start (SwWelcome *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), "start") == 0;
}
