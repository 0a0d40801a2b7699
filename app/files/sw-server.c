#include "files/sw-server-private.h"

#include "files/sw-save.h"

G_DEFINE_FINAL_TYPE (SwServer, sw_server, G_TYPE_OBJECT)

typedef enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_N_UNSAVED,
  PROP_N_CONFLICTS,
  PROP_SAVING,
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

SwStep *
sw_step_new (const char *label)
{
  SwStep *step = g_new0 (SwStep, 1);

  step->label = g_strdup (label);
  step->documents = sw_document_table_new ();

  return step;
}

void
sw_step_free (gpointer data)
{
  SwStep *step = data;

  g_free (step->label);
  g_hash_table_unref (step->documents);
  g_free (step);
}

/* Remembers how @paths are in @snapshot, unless @step has an older version. */
static void
record (SwStep *step, const SwSnapshot *snapshot, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = g_ptr_array_index (paths, i);
      const SwDocument *document = sw_snapshot_lookup (snapshot, path);

      if (!g_hash_table_contains (step->documents, path))
        g_hash_table_insert (step->documents, g_strdup (path), sw_document_ref (document));
    }
}

static void
update_status (SwServer *self)
{
  SwServerStatus before = self->status;
  SwServerStatus now;

  g_ptr_array_unref (self->unsaved);
  self->unsaved = sw_snapshot_diff (self->saved, self->current);
  now = self->status = (SwServerStatus){ self->undo_steps.length > 0, self->redo_steps.length > 0,
                                         self->unsaved->len, g_hash_table_size (self->conflicts),
                                         self->saving != NULL };

  if (now.can_undo != before.can_undo)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  if (now.can_redo != before.can_redo)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
  if (now.n_unsaved != before.n_unsaved)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_UNSAVED]);
  if (now.n_conflicts != before.n_conflicts)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_CONFLICTS]);
  if (now.is_saving != before.is_saving)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SAVING]);
}

void
sw_server_move_to (SwServer *self, const SwSnapshot *snapshot)
{
  /* Handlers may still be looking at the documents that this change replaces. */
  g_autoptr (SwSnapshot) old = self->current;
  g_autoptr (GPtrArray) paths = sw_snapshot_diff (old, snapshot);

  self->current = sw_snapshot_ref (paths->len > 0 ? snapshot : old);
  update_status (self);
  if (paths->len == 0)
    return;

  g_ptr_array_add (paths, NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, paths->pdata);
}

static void
travel (SwServer *self, GQueue *from, GQueue *to)
{
  SwStep *step = g_queue_pop_head (from);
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
  sw_server_move_to (self, snapshot);
}

static void
sw_server_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SwServerStatus status = SW_SERVER (object)->status;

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
    case PROP_N_CONFLICTS:
      g_value_set_uint (value, status.n_conflicts);
      break;
    case PROP_SAVING:
      g_value_set_boolean (value, status.is_saving);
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
  g_clear_pointer (&self->conflicts, g_hash_table_unref);
  g_clear_pointer (&self->vanished, g_hash_table_unref);
  g_clear_pointer (&self->history, sw_history_free);
  g_clear_pointer (&self->merge_key, g_free);
  g_queue_clear_full (&self->undo_steps, sw_step_free);
  g_queue_clear_full (&self->redo_steps, sw_step_free);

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
  properties[PROP_N_CONFLICTS] =
      g_param_spec_uint ("n-conflicts", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_SAVING] = g_param_spec_boolean ("saving", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", SW_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRV);
  signals[SIGNAL_SAVED] = g_signal_new ("saved", SW_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 0);
  /* char *name_save (const GPtrArray *changes, const char *act), as sw_save_dup_name() */
  g_signal_new ("name-save", SW_TYPE_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_STRING,
                2, G_TYPE_POINTER, G_TYPE_STRING);
}

static void
sw_server_init (SwServer *self)
{
  self->unsaved = g_ptr_array_new ();
  self->conflicts = sw_document_table_new ();
  self->vanished = sw_document_table_new ();
}

SwServer *
sw_server_new (SwSnapshot *saved)
{
  SwServer *self = g_object_new (SW_TYPE_SERVER, NULL);

  self->saved = sw_snapshot_ref (saved);
  self->current = sw_snapshot_ref (saved);
  self->history = sw_history_new (sw_snapshot_get_layout (saved));

  return self;
}

SwServer *
sw_server_load (SwLayout *layout, GCancellable *cancellable, GError **error)
{
  g_autoptr (SwServer) self = g_object_new (SW_TYPE_SERVER, NULL);
  g_autoptr (GError) trouble = NULL;

  self->history = sw_history_new (layout);
  if (!sw_save_recover (layout, self->history, NULL, &trouble))
    g_ptr_array_add (sw_history_get_notices (self->history), g_strdup (trouble->message));

  self->saved = sw_snapshot_load (layout, cancellable, error);
  if (self->saved == NULL)
    return NULL;

  self->current = sw_snapshot_ref (self->saved);

  return g_steal_pointer (&self);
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

SwHistory *
sw_server_get_history (SwServer *self)
{
  return self->history;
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

  g_return_if_fail (SW_IS_SERVER (self));
  g_return_if_fail (sw_change_get_base (change) == self->current);

  snapshot = dup_accompanied_result (self, change);
  paths = sw_snapshot_diff (self->current, snapshot);
  if (paths->len == 0)
    return;

  if (merge_key == NULL || g_strcmp0 (merge_key, self->merge_key) != 0)
    g_queue_push_head (&self->undo_steps, sw_step_new (sw_change_get_label (change)));
  record (g_queue_peek_head (&self->undo_steps), self->current, paths);
  g_queue_clear_full (&self->redo_steps, sw_step_free);

  g_free (self->merge_key);
  self->merge_key = g_strdup (merge_key);
  sw_server_move_to (self, snapshot);
}

void
sw_server_end_merging (SwServer *self)
{
  g_clear_pointer (&self->merge_key, g_free);
}

static const char *
peek_label (GQueue *steps)
{
  const SwStep *step = g_queue_peek_head (steps);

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

void
sw_server_set_saving (SwServer *self, GPtrArray *paths)
{
  self->saving = paths;
  update_status (self);
}

void
sw_server_mark_saved (SwServer *self, const SwSnapshot *snapshot)
{
  g_hash_table_remove_all (self->conflicts);
  sw_snapshot_unref (self->saved);
  self->saved = sw_snapshot_ref (snapshot);
  update_status (self);
  g_signal_emit (self, signals[SIGNAL_SAVED], 0);
}
