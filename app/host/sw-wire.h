/* A stream of bytes to another program: a socket, or a channel of an SSH connection. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define SW_WIRE_PATIENCE_SECONDS 30

/* How long anything waits before it looks whether it has been cancelled. */
#define SW_WIRE_MOMENT_MS 100

typedef struct _SwWire SwWire;

struct _SwWire
{
  /* Waits for a moment. Returns: how many bytes have come, or -1 once it is closed. */
  gssize (*read) (SwWire *self, guint8 *buffer, gsize size);
  gboolean (*write) (SwWire *self, const guint8 *data, gsize size);
  void (*free) (SwWire *self);

  GCancellable *cancellable; /* borrowed; may be NULL */
  guint patience_ms;
};

SwWire *sw_wire_new_for_socket (GSocket *socket);

/* Returns: (transfer full) (nullable) */
SwWire *sw_wire_connect (const char *host, guint16 port, GCancellable *cancellable, GError **error);
void sw_wire_free (SwWire *self);

/* These fail with G_IO_ERROR_CONNECTION_CLOSED, G_IO_ERROR_TIMED_OUT or G_IO_ERROR_CANCELLED. */

/* Reads until @input holds at least @size bytes. */
gboolean sw_wire_fill (SwWire *self, GByteArray *input, gsize size, GError **error);
gboolean sw_wire_write (SwWire *self, const guint8 *data, gsize size, GError **error);

/* Returns: (transfer full): what the other end has said, fit for a message: short, valid, and
 *   without control characters. */
char *sw_wire_dup_shown (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwWire, sw_wire_free)

G_END_DECLS
