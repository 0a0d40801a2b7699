/* A connection to a host's files. It is used on one thread, and never the main one. */

#pragma once

#include "host/sw-sftp.h"
#include "host/sw-ssh.h"

G_BEGIN_DECLS

typedef struct
{
  SwLogin *login; /* borrowed */
  SwSsh *ssh;     /* NULL over a bare wire */
  SwSftp *sftp;   /* its root is the login's path */
} SwHost;

/* @login and @cancellable have to outlast it. Returns: (transfer full) (nullable) */
SwHost *sw_host_connect (SwLogin *login, GCancellable *cancellable, GError **error);

/* The same over @wire, which it takes. */
SwHost *sw_host_new (SwLogin *login, SwWire *wire, GError **error);
void sw_host_free (SwHost *self);

/* Replaces a connection that was cut. */
gboolean sw_host_reconnect (SwHost *self);

/* Looks for the one server at or just below the login's path, and makes that its path. */
gboolean sw_host_find_server (SwHost *self, GError **error);

/* @listing: (element-type SwEntry) */
gboolean sw_host_is_server (const GArray *listing);
const SwEntry *sw_host_find_entry (const GArray *listing, const char *name);

/* Runs @tasks, which read or examine files. Some hosts tell a missing file from another failure
 * only in their listings; after this, G_IO_ERROR_NOT_FOUND is the only error that is left. */
gboolean sw_host_look (SwHost *self, const GPtrArray *tasks, GError **error);

/* Returns: FALSE, with an error that tells of the failed @task. */
gboolean sw_host_fail_reading (const SwTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwHost, sw_host_free)

G_END_DECLS
