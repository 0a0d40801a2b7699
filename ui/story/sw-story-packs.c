/* Exporting and importing saga packs, from the Story page. */

#include "story/sw-story-page-private.h"

#include "widgets/sw-errand.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-saga-pack.h"
#include "workspace/sw-used-keys.h"

#include <glib/gi18n.h>

#define PACK_KEY "saga-pack"

static SwWorkspace *
get_workspace (GtkWidget *page)
{
  return sw_page_get_workspace (SW_PAGE (page));
}

static const SwSaga *
get_fresh_saga (GtkWidget *page)
{
  const SwStoryFile *file;

  sw_workspace_refresh (get_workspace (page));
  file = sw_story_page_get_file (SW_STORY_PAGE (page));

  return file != NULL ? file->saga : NULL;
}

static void
write_pack (GtkWidget *page, const char *filename)
{
  const SwSaga *saga = get_fresh_saga (page);
  const SwStory *story = sw_workspace_get_content (get_workspace (page))->story;
  const SwLayout *layout = sw_server_get_layout (sw_workspace_get_server (get_workspace (page)));
  g_autofree char *name = g_filename_display_basename (filename);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) zip = saga != NULL ? sw_saga_pack_export (story, saga, &error) : NULL;
  g_autofree char *done = g_strdup_printf (_ ("Exported “%s”"), name);

  if (zip != NULL)
    sw_errand_write (page, SW_OUTPUT_CHOSEN (SW_OUTPUT_SAGA_PACK, filename), layout, zip, done,
                     _ ("Could Not Export the Saga"));
  else if (error != NULL)
    sw_ui_alert (page, _ ("Could Not Export the Saga"), error->message);
}

void
sw_story_page_export_saga (SwStoryPage *self)
{
  const SwSaga *saga = get_fresh_saga (GTK_WIDGET (self));
  g_autofree char *name = saga != NULL ? sw_saga_pack_dup_filename (saga) : NULL;

  if (name != NULL)
    sw_ui_choose_file (GTK_WIDGET (self), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export a Saga Pack"),
                       name, write_pack);
}

static SwSagaImport *
prepare (GtkWidget *page,
         const SwSagaPack *pack,
         const SwKeySet *used,
         SwChange **change,
         GError **error)
{
  const SwStory *story = sw_workspace_refresh (get_workspace (page))->story;

  *change = sw_server_begin (sw_workspace_get_server (get_workspace (page)), _ ("Import Saga"));

  return sw_saga_pack_import (pack, *change, story, used, error);
}

/* @preview: the content of the question, which carries the pack */
static void
gather_keys (GtkWidget *page, SwErrandDone then, GtkWidget *preview)
{
  SwErrand *errand = sw_errand_new (page, then, g_object_ref_sink (preview), g_object_unref);

  sw_used_keys_start (&errand->job, get_workspace (page), sw_errand_finish, errand);
}

static void
import_pack (GtkWidget *page, gpointer result, const GError *unused, gpointer preview)
{
  g_autoptr (SwKeySet) used = result;
  g_autoptr (SwChange) change = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SwSagaImport) import =
      prepare (page, g_object_get_data (preview, PACK_KEY), used, &change, &error);
  g_autofree char *done =
      import != NULL ? g_strdup_printf (_ ("Imported “%s”"), import->title) : NULL;

  if (sw_ui_commit (page, get_workspace (page), change, error, done) && import != NULL)
    sw_ui_show_file (page, import->path, NULL);
}

/* The files may have changed while the question stood, so this starts afresh. */
static void
on_import_accepted (GtkWidget *page, const char *response, AdwMessageDialog *dialog)
{
  gather_keys (page, import_pack, adw_message_dialog_get_extra_child (dialog));
}

static void
ask_about_pack (GtkWidget *page, gpointer result, const GError *unused, gpointer preview)
{
  g_autoptr (SwKeySet) used = result;
  g_autoptr (GError) error = NULL;
  g_autoptr (SwChange) change = NULL;
  g_autoptr (SwSagaImport) import =
      prepare (page, g_object_get_data (preview, PACK_KEY), used, &change, &error);
  g_auto (GStrv) sentences = NULL;
  g_autofree char *heading = NULL;

  if (import == NULL)
    {
      sw_ui_alert (page, _ ("Could Not Import the Saga"), error->message);
      return;
    }

  sentences = sw_saga_import_describe (import);
  for (guint i = 0; sentences[i] != NULL; i++)
    {
      GtkWidget *label = sw_ui_label_new (sentences[i], NULL);

      gtk_label_set_max_width_chars (GTK_LABEL (label), 40);
      gtk_box_append (GTK_BOX (preview), label);
    }

  heading = g_strdup_printf (_ ("Import “%s”?"), import->title);
  sw_ui_ask (page, heading, _ ("Nothing on this server is replaced."), _ ("_Import"), preview,
             G_CALLBACK (on_import_accepted));
}

static gpointer
load_pack (gpointer filename, GCancellable *cancellable, GError **error)
{
  return sw_saga_pack_load (filename, error);
}

static void
on_pack_loaded (GtkWidget *page, gpointer pack, const GError *error, gpointer data)
{
  GtkWidget *preview;

  if (pack == NULL)
    {
      sw_ui_alert (page, _ ("Could Not Import the Saga"), error->message);
      return;
    }

  preview = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);
  g_object_set_data_full (G_OBJECT (preview), PACK_KEY, pack, (GDestroyNotify) sw_saga_pack_free);
  gather_keys (page, ask_about_pack, preview);
}

static void
preview_pack (GtkWidget *page, const char *filename)
{
  static const SwJobType type = { load_pack, g_free, (GDestroyNotify) sw_saga_pack_free };
  SwErrand *errand = sw_errand_new (page, on_pack_loaded, NULL, NULL);

  sw_job_start (&errand->job, &type, g_strdup (filename), sw_errand_finish, errand);
}

void
sw_story_page_offer_pack (SwStoryPage *self, const char *filename)
{
  preview_pack (GTK_WIDGET (self), filename);
}

void
sw_story_page_import_saga (SwStoryPage *self)
{
  sw_ui_choose_file (GTK_WIDGET (self), GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Import a Saga Pack"),
                     NULL, preview_pack);
}
