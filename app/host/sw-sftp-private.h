#pragma once

#include "host/sw-sftp.h"

G_BEGIN_DECLS

/* Version 3 of the protocol, which every host speaks. */
typedef enum
{
  SW_FXP_INIT = 1,
  SW_FXP_VERSION,
  SW_FXP_OPEN,
  SW_FXP_CLOSE,
  SW_FXP_READ,
  SW_FXP_WRITE,
  SW_FXP_LSTAT,
  SW_FXP_SETSTAT = 9,
  SW_FXP_OPENDIR = 11,
  SW_FXP_READDIR,
  SW_FXP_REMOVE,
  SW_FXP_MKDIR,
  SW_FXP_RMDIR,
  SW_FXP_REALPATH,
  SW_FXP_RENAME = 18,
  SW_FXP_STATUS = 101,
  SW_FXP_HANDLE,
  SW_FXP_DATA,
  SW_FXP_NAME,
  SW_FXP_ATTRS,
} SwPacketType;

/* A task goes in rounds: it sends some requests, and goes on once all of them are answered. */
typedef struct
{
  SwSftp *sftp;
  SwTask *task;
  guint round;
  GPtrArray *replies; /* of GBytes, in the order of the round's requests */
  guint n_awaited;
  GBytes *handle;
  GByteArray *data; /* read so far */
  guint64 n_written;
  guint32 chunk_size;
} SwProgress;

/* Begins a request, whose fields are then put on the result.
 * @progress: (nullable): NULL if nobody waits for the answer */
GByteArray *sw_sftp_begin_request (SwSftp *self, SwProgress *progress, SwPacketType type);
void sw_sftp_put_number (GByteArray *output, guint32 number);
void sw_sftp_put_data (GByteArray *output, gconstpointer data, gsize size);
void sw_sftp_put_path (SwSftp *self, const char *path);

/* Returns: whether the batch may list @count entries more. */
gboolean sw_sftp_count_entries (SwSftp *self, guint count);

/* Takes in the replies of a round, and sends the next. The task has ended if it sends nothing. */
void sw_progress_advance (SwProgress *self);

G_END_DECLS
