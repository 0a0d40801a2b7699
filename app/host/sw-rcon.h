/* Minecraft's remote console. The game closes the connection unless each of its reads is exactly
 * one packet, so a packet is written whole, and only after the last was answered. */

#pragma once

#include "host/sw-wire.h"

G_BEGIN_DECLS

typedef struct _SwRcon SwRcon;

/* Takes @wire. Returns: (transfer full) (nullable) */
SwRcon *sw_rcon_new (SwWire *wire, const char *password, GError **error);
void sw_rcon_free (SwRcon *self);

/* Says why @command would not be sent. */
gboolean sw_rcon_check_command (const char *command, GError **error);

/* @command: with or without its slash
 * Returns: (transfer full) (nullable): the reply as plain UTF-8 text, without colour codes. */
char *sw_rcon_run (SwRcon *self, const char *command, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRcon, sw_rcon_free)

G_END_DECLS
