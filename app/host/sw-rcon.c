#include "config.h"

#include "host/sw-rcon.h"

#include "core/sw-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define FRAME_SIZE 10 /* the id, the type and two zero bytes */
#define MAX_TEXT_SIZE 1446
#define PART_LENGTH 4096 /* characters; no part of a longer reply is marked as the last */
#define MAX_REPLY_SIZE ((gsize) 4 * 1024 * 1024)

typedef enum
{
  TYPE_REPLY = 0,
  TYPE_COMMAND = 2,
  TYPE_LOGIN = 3,
} Type;

struct _SwRcon
{
  SwWire *wire;
  GByteArray *input;
  gint32 last_id;
};

static gboolean
send_packet (SwRcon *self, Type type, const char *text, GError **error)
{
  const gint32 head[] = { GINT32_TO_LE (strlen (text) + FRAME_SIZE), GINT32_TO_LE (++self->last_id),
                          GINT32_TO_LE (type) };
  g_autoptr (GString) packet = g_string_new_len ((const char *) head, sizeof head);

  g_string_append_len (g_string_append (packet, text), "\0", 2);

  return sw_wire_write (self->wire, (const guint8 *) packet->str, packet->len, error);
}

static gboolean
fail_protocol (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The answer is not that of the game’s console. Check rcon.port in "
                          "server.properties."));

  return FALSE;
}

static gint32
get_number (const SwRcon *self, gsize offset)
{
  gint32 number;

  memcpy (&number, self->input->data + offset, sizeof number);

  return GINT32_FROM_LE (number);
}

/* Appends the next packet's text to @text. */
static gboolean
receive (SwRcon *self, gint32 *id, GString *text, GError **error)
{
  gint32 length;

  if (!sw_wire_fill (self->wire, self->input, 4, error))
    return FALSE;

  length = get_number (self, 0);
  if (length < FRAME_SIZE || length > FRAME_SIZE + 4 * PART_LENGTH)
    return fail_protocol (error);
  if (!sw_wire_fill (self->wire, self->input, 4 + length, error))
    return FALSE;

  *id = get_number (self, 4);
  g_string_append_len (text, (const char *) self->input->data + 12, length - FRAME_SIZE);
  g_byte_array_remove_range (self->input, 0, 4 + length);

  return TRUE;
}

SwRcon *
sw_rcon_new (SwWire *wire, const char *password, GError **error)
{
  g_autoptr (SwRcon) self = g_new (SwRcon, 1);
  g_autoptr (GString) text = g_string_new (NULL);
  gint32 id;

  *self = (SwRcon){ wire, g_byte_array_new () };
  if (!send_packet (self, TYPE_LOGIN, password, error) || !receive (self, &id, text, error))
    return NULL;
  if (id == self->last_id)
    return g_steal_pointer (&self);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                       _ ("The console does not accept the rcon.password of server.properties. The "
                          "game reads that file only as it starts."));

  return NULL;
}

void
sw_rcon_free (SwRcon *self)
{
  sw_wire_free (self->wire);
  g_byte_array_unref (self->input);
  g_free (self);
}

/* The word may also follow "execute run" or a namespace. */
gboolean
sw_rcon_check_command (const char *command, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (command, -1);

  if (strstr (lower, "dmzrestoreupdate") != NULL)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
        _ ("Sagawright never sends dmzrestoreupdate: it deletes the world’s sagas, "
           "quests and wishes."));
  else if (sw_text_is_blank (command) || strlen (command + (*command == '/')) > MAX_TEXT_SIZE ||
           strpbrk (command, "\r\n") != NULL || !g_utf8_validate (command, -1, NULL))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("The console takes one line of text, of at most %u bytes."), MAX_TEXT_SIZE);
  else
    return TRUE;

  return FALSE;
}

/* The game answers a packet of an unknown type too, after the last part. */
static gboolean
receive_other_parts (SwRcon *self, GString *reply, GError **error)
{
  if (!send_packet (self, TYPE_REPLY, "", error))
    return FALSE;

  for (guint n_parts = 0; n_parts < MAX_REPLY_SIZE / PART_LENGTH; n_parts++)
    {
      gsize length = reply->len;
      gint32 id;

      if (!receive (self, &id, reply, error))
        return FALSE;
      if (id == self->last_id)
        {
          g_string_truncate (reply, length);
          return TRUE;
        }
    }

  return fail_protocol (error);
}

char *
sw_rcon_run (SwRcon *self, const char *command, GError **error)
{
  g_autoptr (GString) reply = g_string_new (NULL);
  g_autofree char *valid = NULL;
  gint32 id;

  if (!sw_rcon_check_command (command, error) ||
      !send_packet (self, TYPE_COMMAND, command + (*command == '/'), error) ||
      !receive (self, &id, reply, error) || (id != self->last_id && !fail_protocol (error)) ||
      (reply->len >= PART_LENGTH && !receive_other_parts (self, reply, error)))
    return NULL;

  valid = g_utf8_make_valid (reply->str, (gssize) reply->len);
  for (char *p = valid; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p) && *p != '\n')
      *p = ' ';

  return g_strchomp (sw_text_strip_styles (valid));
}
