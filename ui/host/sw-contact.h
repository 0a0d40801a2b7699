/* A job that needs a host. It connects first, and where that takes the owner's word or password, it
 * asks and tries again. Like a job it lives in a slot, which its owner has to cancel as it goes. */

#pragma once

#include "host/sw-host.h"

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct _SwContact SwContact;

typedef struct
{
  /* On a worker. It leaves its results in @data. @host is NULL for a server on this computer. */
  void (*run) (SwHost *host, gpointer data, GError **error);

  /* @error is G_IO_ERROR_CANCELLED if the owner has turned a question down. */
  void (*done) (GtkWidget *widget, gpointer data, const GError *error);
  GDestroyNotify free_data;
  gboolean is_quiet; /* the owner has not just asked for it, so it asks nothing */
} SwContactType;

/* Takes @data. @login: (nullable): has to outlast the contact, and keeps what the owner enters */
void sw_contact_start (SwContact **slot,
                       GtkWidget *widget,
                       SwLogin *login,
                       const SwContactType *type,
                       gpointer data);
void sw_contact_cancel (SwContact **slot);

G_END_DECLS
