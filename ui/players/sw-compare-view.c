#include "config.h"

#include "players/sw-compare-view.h"

#include "widgets/sw-table.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

typedef enum
{
  COLUMN_TAG,
  COLUMN_OURS,
  COLUMN_THEIRS,
} Column;

struct _SwCompareView
{
  AdwBin parent_instance;

  GtkEditable *other;
  AdwStatusPage *message;
  SwTable *table;
  GtkColumnViewColumn *ours;
  GtkColumnViewColumn *theirs;

  SwShownPlayer *shown;
  GArray *differences;
  SwJob *loading;
  gboolean is_with_older;
};

G_DEFINE_FINAL_TYPE (SwCompareView, sw_compare_view, ADW_TYPE_BIN)

static char *
dup_cell (guint row, guint column, double *number, gpointer user_data)
{
  const SwTagDifference *difference =
      &g_array_index (SW_COMPARE_VIEW (user_data)->differences, SwTagDifference, row);
  const char *text = column == COLUMN_TAG    ? difference->path
                     : column == COLUMN_OURS ? difference->ours
                                             : difference->theirs;

  return g_strdup (text != NULL ? text : "—");
}

typedef struct
{
  SwSaves *saves;
  char *uuid;
  char *who; /* empty for the older save of @uuid */
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  sw_saves_unref (request->saves);
  g_free (request->uuid);
  g_free (request->who);
  g_free (request);
}

static gpointer
load_other (gpointer input, GCancellable *cancellable, GError **error)
{
  const Request *request = input;

  return *request->who == '\0' ? sw_saves_load_older (request->saves, request->uuid, error)
                               : sw_saves_find (request->saves, request->who, error);
}

static void
on_other_loaded (gpointer owner, gpointer result, const GError *error)
{
  SwCompareView *self = owner;
  g_autoptr (SwPlayer) other = result;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *cause = NULL;

  sw_table_set_rows (self->table, rows);
  g_clear_pointer (&self->differences, g_array_unref);
  if (other != NULL)
    {
      self->differences = sw_tags_compare (self->shown->player, other);
      for (guint i = 0; i < self->differences->len; i++)
        g_array_append_val (rows, i);
      gtk_column_view_column_set_title (
          self->ours, self->is_with_older ? _ ("Now") : sw_player_get_label (self->shown->player));
      gtk_column_view_column_set_title (
          self->theirs, self->is_with_older ? _ ("Save Before") : sw_player_get_label (other));
      sw_table_set_rows (self->table, rows);
    }

  if (self->is_with_older && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    cause = g_markup_escape_text (
        _ ("There is no older save of this player. Type another player’s name above."), -1);
  else if (error != NULL)
    cause = g_markup_escape_text (error->message, -1);
  adw_status_page_set_title (self->message,
                             other != NULL ? _ ("No Differences") : _ ("Nothing to Compare With"));
  adw_status_page_set_description (self->message, cause);
  gtk_widget_set_visible (GTK_WIDGET (self->message), rows->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->table), rows->len > 0);
}

static void
compare (SwCompareView *self)
{
  static const SwJobType type = { load_other, free_request, (GDestroyNotify) sw_player_unref };
  Request *request;

  if (self->shown == NULL)
    return;

  request = g_new (Request, 1);
  *request = (Request){ sw_saves_ref (self->shown->saves), g_strdup (self->shown->player->uuid),
                        g_strstrip (g_strdup (gtk_editable_get_text (self->other))) };
  self->is_with_older = *request->who == '\0';
  sw_job_start (&self->loading, &type, request, on_other_loaded, self);
}

void
sw_compare_view_show (SwCompareView *self, const SwShownPlayer *shown)
{
  SwShownPlayer *old = self->shown;

  self->shown = sw_shown_player_ref (shown);
  g_clear_pointer (&old, sw_shown_player_unref);
  compare (self);
}

static void
sw_compare_view_dispose (GObject *object)
{
  SwCompareView *self = SW_COMPARE_VIEW (object);

  sw_job_cancel (&self->loading);
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_COMPARE_VIEW);
  G_OBJECT_CLASS (sw_compare_view_parent_class)->dispose (object);
  g_clear_pointer (&self->shown, sw_shown_player_unref);
  g_clear_pointer (&self->differences, g_array_unref);
}

static void
sw_compare_view_class_init (SwCompareViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_compare_view_dispose;

  g_type_ensure (SW_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("players/sw-compare-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwCompareView, other);
  gtk_widget_class_bind_template_child (widget_class, SwCompareView, message);
  gtk_widget_class_bind_template_child (widget_class, SwCompareView, table);
  gtk_widget_class_bind_template_callback (widget_class, compare);
}

static void
sw_compare_view_init (SwCompareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  sw_table_set_source (self->table, dup_cell, self);
  sw_table_add_column (self->table, _ ("Tag"), SW_COLUMN_WIDE_TEXT);
  self->ours = sw_table_add_column (self->table, NULL, SW_COLUMN_TEXT);
  self->theirs = sw_table_add_column (self->table, NULL, SW_COLUMN_TEXT);
}
