#include "config.h"

#include "host/sw-wire.h"

#include <glib/gi18n.h>

#define READ_SIZE 65536
#define MAX_SHOWN_CHARACTERS 400

typedef struct
{
  SwWire wire;
  GSocket *socket;
  GSocketConnection *connection; /* it would close the socket as it goes; may be NULL */
} SocketWire;

static gssize
read_socket (SwWire *wire, guint8 *buffer, gsize size)
{
  GSocket *socket = ((SocketWire *) wire)->socket;
  gssize n_read;

  if (!g_socket_condition_timed_wait (socket, G_IO_IN, SW_WIRE_MOMENT_MS * G_TIME_SPAN_MILLISECOND,
                                      NULL, NULL))
    return 0;

  n_read = g_socket_receive (socket, (char *) buffer, size, NULL, NULL);

  return n_read > 0 ? n_read : -1;
}

static gboolean
write_socket (SwWire *wire, const guint8 *data, gsize size)
{
  for (gsize done = 0; done < size;)
    {
      gssize n_sent = g_socket_send (((SocketWire *) wire)->socket, (const char *) data + done,
                                     size - done, wire->cancellable, NULL);

      if (n_sent <= 0)
        return FALSE;
      done += n_sent;
    }

  return TRUE;
}

static void
free_socket (SwWire *wire)
{
  SocketWire *self = (SocketWire *) wire;

  g_socket_close (self->socket, NULL);
  g_object_unref (self->socket);
  g_clear_object (&self->connection);
  g_free (self);
}

SwWire *
sw_wire_new_for_socket (GSocket *socket)
{
  SocketWire *self = g_new0 (SocketWire, 1);

  self->wire =
      (SwWire){ read_socket, write_socket, free_socket, NULL, SW_WIRE_PATIENCE_SECONDS * 1000 };
  self->socket = g_object_ref (socket);
  g_socket_set_timeout (socket, 0);

  return &self->wire;
}

SwWire *
sw_wire_connect (const char *host, guint16 port, GCancellable *cancellable, GError **error)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, "timeout", 10, NULL);
  g_autoptr (GSocketConnectable) address = g_network_address_new (host, port);
  GSocketConnection *connection = g_socket_client_connect (client, address, cancellable, error);
  SwWire *self;

  if (connection == NULL)
    return NULL;

  self = sw_wire_new_for_socket (g_socket_connection_get_socket (connection));
  self->cancellable = cancellable;
  ((SocketWire *) self)->connection = connection;

  return self;
}

void
sw_wire_free (SwWire *self)
{
  self->free (self);
}

static gboolean
fail_closed (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_CLOSED,
                       _ ("The connection to the host was cut."));

  return FALSE;
}

gboolean
sw_wire_fill (SwWire *self, GByteArray *input, gsize size, GError **error)
{
  gint64 heard = g_get_monotonic_time ();

  while (input->len < size)
    {
      guint length = input->len;
      gssize n_read;

      if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
        return FALSE;

      g_byte_array_set_size (input, length + READ_SIZE);
      n_read = self->read (self, input->data + length, READ_SIZE);
      g_byte_array_set_size (input, length + MAX (n_read, 0));
      if (n_read < 0)
        return fail_closed (error);

      if (n_read > 0)
        heard = g_get_monotonic_time ();
      else if (g_get_monotonic_time () - heard >= self->patience_ms * G_TIME_SPAN_MILLISECOND)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                               _ ("The host has stopped answering. Try again later."));
          return FALSE;
        }
    }

  return TRUE;
}

gboolean
sw_wire_write (SwWire *self, const guint8 *data, gsize size, GError **error)
{
  return size == 0 || (!g_cancellable_set_error_if_cancelled (self->cancellable, error) &&
                       (self->write (self, data, size) || fail_closed (error)));
}

char *
sw_wire_dup_shown (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *shown = g_string_new (NULL);
  guint count = 0;

  for (const char *p = valid; *p != '\0' && count++ < MAX_SHOWN_CHARACTERS;
       p = g_utf8_next_char (p))
    g_string_append_unichar (shown,
                             g_unichar_iscntrl (g_utf8_get_char (p)) ? ' ' : g_utf8_get_char (p));

  return g_string_free (shown, FALSE);
}
