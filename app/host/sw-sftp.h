/* An SFTP client that works in batches, because a host is far away: all the tasks of a batch are
 * under way together, so that it takes a few round trips however many there are. libssh's own
 * client waits for each answer.
 *
 *   g_autoptr (GPtrArray) tasks = sw_tasks_new ();
 *   SwTask *read = sw_tasks_add (tasks, SW_TASK_READ, "server.properties");
 *
 *   if (sw_sftp_run (sftp, tasks, error) && read->error == NULL)
 *     … read->bytes … */

#pragma once

#include "host/sw-wire.h"

G_BEGIN_DECLS

#define SW_SFTP_MAX_ENTRIES 200000 /* that are listed in one batch */

typedef enum
{
  SW_ENTRY_FILE,
  SW_ENTRY_FOLDER,
  SW_ENTRY_OTHER, /* a link, a device or a pipe */
} SwEntryKind;

typedef struct
{
  char *name; /* as the host gives it, so it may hold '/' */
  SwEntryKind kind;
  guint64 size;
  guint32 modified;
  guint32 mode; /* 0 if it is not known */
  gboolean has_owner;
  guint32 user;
  guint32 group;
} SwEntry;

/* With the members of SwTask that each one takes, and after the arrow those that it gives. */
typedef enum
{
  SW_TASK_LIST,    /* → entries, without "." and ".." */
  SW_TASK_READ,    /* offset; entry.size, as a guess → bytes */
  SW_TASK_WRITE,   /* bytes; entry.mode */
  SW_TASK_RESOLVE, /* → to */

  /* These are one request each. They leave together, and the host does them in order. */
  SW_TASK_EXAMINE,  /* → entry; a link is not followed */
  SW_TASK_SET_MODE, /* entry's mode and owner */
  SW_TASK_RENAME,   /* to; some hosts replace what is there, and some refuse */
  SW_TASK_REMOVE,
  SW_TASK_MAKE_FOLDER,
  SW_TASK_REMOVE_FOLDER, /* some hosts remove all that is in it */
} SwTaskKind;

typedef struct
{
  SwTaskKind kind;
  char *path; /* from the root */
  char *to;
  guint64 offset;
  SwEntry entry;
  GBytes *bytes;
  GArray *entries; /* of SwEntry */

  /* The host's refusal, or G_IO_ERROR_MESSAGE_TOO_LARGE. Its message is just the cause. */
  GError *error;
} SwTask;

typedef struct _SwSftp SwSftp;

/* Takes @wire. Returns: (transfer full) (nullable) */
SwSftp *sw_sftp_new (SwWire *wire, GError **error);
void sw_sftp_free (SwSftp *self);

SwWire *sw_sftp_get_wire (SwSftp *self);

/* Paths are from this folder from now on. */
void sw_sftp_set_root (SwSftp *self, const char *root);

/* Returns: (transfer full) (element-type SwTask) */
GPtrArray *sw_tasks_new (void);

/* Returns: (transfer none) */
SwTask *sw_tasks_add (GPtrArray *tasks, SwTaskKind kind, const char *path);
void sw_task_free (SwTask *self);

/* Fails only if the connection does, which is of no more use then. */
gboolean sw_sftp_run (SwSftp *self, const GPtrArray *tasks, GError **error);

/* The same, and calls @done as each task ends. If that fails, so does the connection. */
typedef gboolean (*SwTaskFunc) (SwTask *task, gpointer user_data, GError **error);
gboolean sw_sftp_run_each (SwSftp *self,
                           const GPtrArray *tasks,
                           SwTaskFunc done,
                           gpointer user_data,
                           GError **error);

gboolean sw_sftp_is_broken (const SwSftp *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSftp, sw_sftp_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTask, sw_task_free)

G_END_DECLS
