#include "config.h"

#include "upgrade/sw-upgrade-preview.h"

#include "dmz/story/sw-describe.h"
#include "upgrade/sw-merge-card.h"
#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwUpgradePreview
{
  GtkBox parent_instance;

  GtkLabel *summary;
  GtkWidget *empty;
  GtkSingleSelection *selection;
  GtkStringList *names;
  GtkBox *values;

  const SwStory *story;
  GPtrArray *files; /* of SwUpgradeFile, one for each name */
};

G_DEFINE_FINAL_TYPE (SwUpgradePreview, sw_upgrade_preview, GTK_TYPE_BOX)

static char *
describe_action (const SwUpgradeFile *file)
{
  if (file->n_conflicts > 0)
    return g_strdup_printf (ngettext ("%u conflict", "%u conflicts", file->n_conflicts),
                            file->n_conflicts);

  switch (file->action)
    {
    case SW_UPGRADE_RETIRE:
      return g_strdup (_ ("Retired"));
    case SW_UPGRADE_CREATE:
      return g_strdup (_ ("New"));
    case SW_UPGRADE_UNREADABLE:
      return g_strdup (_ ("Cannot be read"));
    default:
      return g_strdup_printf (ngettext ("%u change", "%u changes", file->values->len),
                              file->values->len);
    }
}

static const char *
explain_action (const SwUpgradeFile *file)
{
  static const char *const explanations[SW_N_UPGRADE_ACTIONS] = {
    [SW_UPGRADE_RETIRE] = N_ ("The new version no longer has this quest. It moves to oldBackup/, "
                              "along with any changes of yours."),
    [SW_UPGRADE_CREATE] = N_ ("Your server lacks this default file, so it is written anew."),
    [SW_UPGRADE_UNREADABLE] =
        N_ ("This file or its new default is not valid JSON, so it is left as it is."),
  };

  if (file->n_conflicts > 0)
    return _ ("You and the new version both changed this. The game would keep yours.");

  return explanations[file->action] != NULL ? _ (explanations[file->action]) : NULL;
}

static void
on_bind (SwUpgradePreview *self, GtkListItem *item)
{
  const SwUpgradeFile *file = self->files->pdata[gtk_list_item_get_position (item)];
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));
  g_autofree char *action = describe_action (file);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "margin-top", 5, "margin-bottom", 5, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box),
                  sw_ui_label_new (action, file->n_conflicts > 0 ? "caption-heading warning"
                                                                 : "caption dim-label"));
  gtk_list_item_set_child (item, box);
}

static GtkWidget *
make_card (gpointer owner, gconstpointer value)
{
  SwUpgradePreview *self = owner;

  return sw_merge_card_new (self->story,
                            self->files->pdata[gtk_single_selection_get_selected (self->selection)],
                            (gpointer) value);
}

static void
show_selected (SwUpgradePreview *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);
  const SwUpgradeFile *file = index < self->files->len ? self->files->pdata[index] : NULL;
  g_autofree char *name = NULL;

  if (file == NULL)
    return;

  name = g_filename_display_name (file->name);
  sw_list_begin (self->values, self);
  sw_list_put_label (self->values, name, "caption dim-label");
  if (explain_action (file) != NULL)
    sw_list_put_label (self->values, explain_action (file), NULL);

  for (guint i = 0; file->values != NULL && i < file->values->len; i++)
    {
      g_autofree char *key = g_strdup_printf ("%u %u", index, i);

      sw_list_put (self->values, key, NULL, make_card, file->values->pdata[i]);
    }
  sw_list_end (self->values);
}

static void
sw_upgrade_preview_finalize (GObject *object)
{
  g_ptr_array_unref (SW_UPGRADE_PREVIEW (object)->files);

  G_OBJECT_CLASS (sw_upgrade_preview_parent_class)->finalize (object);
}

static void
sw_upgrade_preview_class_init (SwUpgradePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_upgrade_preview_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("upgrade/sw-upgrade-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwUpgradePreview, summary);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradePreview, empty);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradePreview, selection);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradePreview, names);
  gtk_widget_class_bind_template_child (widget_class, SwUpgradePreview, values);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
}

static void
sw_upgrade_preview_init (SwUpgradePreview *self)
{
  self->files = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static int
compare_urgency (gconstpointer a, gconstpointer b)
{
  static const int ranks[SW_N_UPGRADE_ACTIONS] = {
    [SW_UPGRADE_UNREADABLE] = 1, [SW_UPGRADE_RETIRE] = 2, [SW_UPGRADE_MERGE] = 3,
    [SW_UPGRADE_STAMP] = 4,      [SW_UPGRADE_CREATE] = 5,
  };
  const SwUpgradeFile *one = *(SwUpgradeFile *const *) a;
  const SwUpgradeFile *other = *(SwUpgradeFile *const *) b;

  return (one->n_conflicts > 0 ? 0 : ranks[one->action]) -
         (other->n_conflicts > 0 ? 0 : ranks[other->action]);
}

static char *
summarize (const SwUpgrade *upgrade)
{
  GString *text = g_string_new (NULL);
  guint n_files = sw_upgrade_count_changed (upgrade);
  guint n_new = upgrade->n_files[SW_UPGRADE_CREATE];
  guint n_off = upgrade->n_files[SW_UPGRADE_SWITCHED_OFF];

  g_string_append_printf (text, ngettext ("%u file changes.", "%u files change.", n_files),
                          n_files);
  g_string_append_printf (
      g_string_append_c (text, ' '),
      ngettext ("%u value is updated.", "%u values are updated.", upgrade->n_updates),
      upgrade->n_updates);
  if (upgrade->n_conflicts > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("There is %u conflict.", "There are %u conflicts.", upgrade->n_conflicts),
        upgrade->n_conflicts);
  if (n_new > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%u file is new.", "%u files are new.", n_new), n_new);
  if (n_off > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("Your settings leave %u file alone.",
                                      "Your settings leave %u files alone.", n_off),
                            n_off);

  return g_string_free (text, FALSE);
}

GtkWidget *
sw_upgrade_preview_new (const SwStory *story, const SwUpgrade *upgrade)
{
  SwUpgradePreview *self = g_object_new (SW_TYPE_UPGRADE_PREVIEW, NULL);
  g_autofree char *summary = summarize (upgrade);

  self->story = story;
  for (guint i = 0; i < upgrade->files->len; i++)
    {
      const SwUpgradeFile *file = upgrade->files->pdata[i];

      if (file->action == SW_UPGRADE_STAMP
              ? file->values->len > 0
              : explain_action (file) != NULL || file->action == SW_UPGRADE_MERGE)
        g_ptr_array_add (self->files, (gpointer) file);
    }
  g_ptr_array_sort (self->files, compare_urgency);

  for (guint i = 0; i < self->files->len; i++)
    {
      const SwUpgradeFile *file = self->files->pdata[i];
      const SwStoryFile *known = sw_story_find_file (story, file->path);

      gtk_string_list_take (
          self->names,
          sw_describe_file (story, known != NULL ? known
                                                 : &(SwStoryFile){ .document = file->fresh != NULL
                                                                                   ? file->fresh
                                                                                   : file->own }));
    }

  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->empty, self->files->len == 0);

  return GTK_WIDGET (self);
}
