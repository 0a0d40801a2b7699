#include "server/sw-server.h"

#include "server/sw-save.h"

/* A step keeps only the documents that it replaces. Applying it turns it into its own inverse. */
typedef struct
{
  char *label;
  GHashTable *documents; /* path to SwDocument, or to NULL for no file */
} Step;

struct _SwServer
{
  GObject parent_instance;

  SwSnapshot *saved;
  SwSnapshot *current;
  GPtrArray *unsaved;
  SwCompanionFunc companion;

  GQueue undo_steps;
  GQueue redo_steps;
  char *merge_key; /* of the newest undo step, while more may join it */
};

G_DEFINE_FINAL_TYPE (SwServer, sw_server, G_TYPE_OBJECT)

typedef enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_N_UNSAVED,
  N_PROPS
} SwServerProperty;

enum
{
  SIGNAL_CHANGED,
  SIGNAL_SAVED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
free_document (gpointer document)
{
  if (document != NULL)
    sw_document_unref (document);
}

static Step *
create_step (const char *label)
{
  Step *step = g_new0 (Step, 1);

  step->label = g_strdup (label);
  step->documents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_document);

  return step;
}

static void
free_step (gpointer data)
{
  Step *step = data;

  g_free (step->label);
  g_hash_table_unref (step->documents);
  g_free (step);
}

/* Remembers how @paths are in @snapshot, unless @step has an older version. */
static void
record (Step *step, const SwSnapshot *snapshot, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = g_ptr_array_index (paths, i);
      const SwDocument *document = sw_snapshot_lookup (snapshot, path);

      if (!g_hash_table_contains (step->documents, path))
        g_hash_table_insert (step->documents, g_strdup (path),
                             document != NULL ? sw_document_ref (document) : NULL);
    }
}

typedef struct
{
  gboolean can_undo;
  gboolean can_redo;
  guint n_unsaved;
} Status;

static Status
get_status (const SwServer *self)
{
  return (Status){ self->undo_steps.length > 0, self->redo_steps.length > 0, self->unsaved->len };
}

static void
update_status (SwServer *self, Status before)
{
  Status now;

  g_ptr_array_unref (self->unsaved);
  self->unsaved = sw_snapshot_diff (self->saved, self->current);
  now = get_status (self);

  if (now.can_undo != before.can_undo)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  if (now.can_redo != before.can_redo)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
  if (now.n_unsaved != before.n_unsaved)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_UNSAVED]);
}

static void
move_to (SwServer *self, SwSnapshot *snapshot, GPtrArray *paths, Status before)
{
  /* Handlers may still be looking at the documents that this change replaces. */
  g_autoptr (SwSnapshot) old = self->current;

  self->current = sw_snapshot_ref (snapshot);
  update_status (self, before);

  g_ptr_array_add (paths, NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, paths->pdata);
}

static void
travel (SwServer *self, GQueue *from, GQueue *to)
{
  Status before = get_status (self);
  Step *step = g_queue_pop_head (from);
  g_autoptr (SwSnapshot) snapshot = NULL;
  g_autoptr (GPtrArray) paths = NULL;

  if (step == NULL)
    return;

  snapshot = sw_snapshot_derive (self->current, step->documents);
  paths = sw_snapshot_diff (self->current, snapshot);
  g_hash_table_remove_all (step->documents);
  record (step, self->current, paths);
  g_queue_push_head (to, step);

  sw_server_end_merging (self);
  move_to (self, snapshot, paths, before);
}

static void
sw_server_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  Status status = get_status (SW_SERVER (object));

  switch ((SwServerProperty) id)
    {
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, status.can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, status.can_redo);
      break;
    case PROP_N_UNSAVED:
      g_value_set_uint (value, status.n_unsaved);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sw_server_finalize (GObject *object)
{
  SwServer *self = SW_SERVER (object);

  g_clear_pointer (&self->saved, sw_snapshot_unref);
  g_clear_pointer (&self->current, sw_snapshot_unref);
  g_clear_pointer (&self->unsaved, g_ptr_array_unref);
  g_clear_pointer (&self->merge_key, g_free);
  g_queue_clear_full (&self->undo_steps, free_step);
  g_queue_clear_full (&self->redo_steps, free_step);

  G_OBJECT_CLASS (sw_server_parent_class)->finalize (object);
}

static void
sw_server_class_init (SwServerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sw_server_get_property;
  object_class->finalize = sw_server_finalize;

  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_N_UNSAVED] = g_param_spec_uint ("n-unsaved", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SW_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRV);
  signals[SIGNAL_SAVED] = g_signal_new ("saved", SW_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 0);
}

static void
sw_server_init (SwServer *self)
{
  self->unsaved = g_ptr_array_new ();
}

SwServer *
sw_server_new (SwSnapshot *saved)
{
  SwServer *self = g_object_new (SW_TYPE_SERVER, NULL);

  self->saved = sw_snapshot_ref (saved);
  self->current = sw_snapshot_ref (saved);

  return self;
}

SwLayout *
sw_server_get_layout (SwServer *self)
{
  return sw_snapshot_get_layout (self->current);
}

const SwSnapshot *
sw_server_get_snapshot (SwServer *self)
{
  return self->current;
}

const SwSnapshot *
sw_server_get_saved_snapshot (SwServer *self)
{
  return self->saved;
}

const SwDocument *
sw_server_get_document (SwServer *self, const char *path)
{
  return sw_snapshot_lookup (self->current, path);
}

const GPtrArray *
sw_server_get_unsaved (SwServer *self)
{
  return self->unsaved;
}

/* Undoing such a step would put back bytes older than what the game has written since. */
static void
forget_steps_with (GQueue *steps, const char *path)
{
  guint n_kept = 0;

  for (const GList *l = steps->head;
       l != NULL && !g_hash_table_contains (((const Step *) l->data)->documents, path); l = l->next)
    n_kept++;
  while (steps->length > n_kept)
    free_step (g_queue_pop_tail (steps));
}

void
sw_server_adopt (SwServer *self, const char *path)
{
  const SwDocument *known = sw_snapshot_lookup (self->saved, path);
  g_autofree char *filename = sw_layout_dup_filename (sw_server_get_layout (self), path);
  g_autoptr (SwDocument) found = sw_document_load (path, filename);
  g_autoptr (GHashTable) changes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  g_autoptr (SwSnapshot) current = NULL;
  g_autoptr (SwSnapshot) old_saved = NULL;
  Status before = get_status (self);

  if (g_error_matches (found->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_clear_pointer (&found, sw_document_unref);
  if (!sw_document_equal (known, sw_snapshot_lookup (self->current, path)) ||
      sw_document_equal (known, found))
    return;

  forget_steps_with (&self->undo_steps, path);
  forget_steps_with (&self->redo_steps, path);
  sw_server_end_merging (self);
  g_hash_table_insert (changes, (gpointer) path, found);
  old_saved = self->saved;
  self->saved = sw_snapshot_derive (old_saved, changes);
  current = sw_snapshot_derive (self->current, changes);
  g_ptr_array_add (paths, (gpointer) path);
  move_to (self, current, paths, before);
}

SwChange *
sw_server_begin (SwServer *self, const char *label)
{
  g_return_val_if_fail (SW_IS_SERVER (self), NULL);

  return sw_change_new (self->current, label);
}

void
sw_server_set_companion (SwServer *self, SwCompanionFunc companion)
{
  self->companion = companion;
}

static SwSnapshot *
dup_accompanied_result (SwServer *self, const SwChange *change)
{
  g_autoptr (SwSnapshot) result = sw_change_dup_result (change);
  g_autoptr (GPtrArray) paths = sw_snapshot_diff (self->current, result);
  g_autoptr (SwChange) addition = sw_change_new (result, NULL);

  if (self->companion != NULL)
    self->companion (addition, self->current, self->saved, paths);

  return sw_change_dup_result (addition);
}

void
sw_server_commit (SwServer *self, const SwChange *change)
{
  const char *merge_key = sw_change_get_merge_key (change);
  g_autoptr (SwSnapshot) snapshot = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  Status before;

  g_return_if_fail (SW_IS_SERVER (self));
  g_return_if_fail (sw_change_get_base (change) == self->current);

  snapshot = dup_accompanied_result (self, change);
  paths = sw_snapshot_diff (self->current, snapshot);
  if (paths->len == 0)
    return;

  before = get_status (self);
  if (merge_key == NULL || g_strcmp0 (merge_key, self->merge_key) != 0)
    g_queue_push_head (&self->undo_steps, create_step (sw_change_get_label (change)));
  record (g_queue_peek_head (&self->undo_steps), self->current, paths);
  g_queue_clear_full (&self->redo_steps, free_step);

  g_free (self->merge_key);
  self->merge_key = g_strdup (merge_key);
  move_to (self, snapshot, paths, before);
}

void
sw_server_end_merging (SwServer *self)
{
  g_clear_pointer (&self->merge_key, g_free);
}

static const char *
peek_label (GQueue *steps)
{
  const Step *step = g_queue_peek_head (steps);

  return step != NULL ? step->label : NULL;
}

const char *
sw_server_get_undo_label (SwServer *self)
{
  return peek_label (&self->undo_steps);
}

const char *
sw_server_get_redo_label (SwServer *self)
{
  return peek_label (&self->redo_steps);
}

void
sw_server_undo (SwServer *self)
{
  g_return_if_fail (SW_IS_SERVER (self));

  travel (self, &self->undo_steps, &self->redo_steps);
}

void
sw_server_redo (SwServer *self)
{
  g_return_if_fail (SW_IS_SERVER (self));

  travel (self, &self->redo_steps, &self->undo_steps);
}

gboolean
sw_server_save (SwServer *self, SwSaveMode mode, GError **error)
{
  g_return_val_if_fail (SW_IS_SERVER (self), FALSE);

  if (!sw_save_files (self->saved, self->current, self->unsaved, mode, error))
    return FALSE;

  sw_snapshot_unref (self->saved);
  self->saved = sw_snapshot_ref (self->current);
  sw_server_end_merging (self);
  update_status (self, get_status (self));
  g_signal_emit (self, signals[SIGNAL_SAVED], 0);

  return TRUE;
}
