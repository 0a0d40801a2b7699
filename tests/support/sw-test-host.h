/* Hosts for tests: real OpenSSH and rclone, a server with the habits of Pterodactyl, the game's
 * console, and a slow line. Each listens only on loopback, and ends with its test. */

#pragma once

#include "host/sw-host.h"
#include "support/sw-test.h"

G_BEGIN_DECLS

#define SW_TEST_PASSWORD "open-sesame-4711"

/* Keeps the test and its commands away from the user's agent, keyring and password. */
void sw_test_isolate_logins (void);

/* Returns: (transfer full): a socket that listens at a free port of the loopback. */
GSocket *sw_test_listen (guint16 *port);

typedef struct
{
  char *address;     /* of the served folder */
  char *identity;    /* a key that gets in; rclone also takes SW_TEST_PASSWORD */
  char *fingerprint; /* of the host's key */
  guint16 port;

  /*< private >*/
  GSubprocess *process;
} SwTestSsh;

SwTestSsh *sw_test_start_openssh (const char *folder);
SwTestSsh *sw_test_start_rclone (const char *folder);
void sw_test_ssh_stop (SwTestSsh *self);

/* An SFTP server without SSH, with the habits of Pterodactyl's. */
typedef struct _SwTestPanel SwTestPanel;

struct _SwTestPanel
{
  const char *folder;

  /* Called on the server's thread before each request. Returns: FALSE to cut the connection. */
  gboolean (*before_request) (SwTestPanel *self);
  guint n_requests;
  guint moment; /* for that function */

  gboolean replaces; /* its rename does, as rclone's */
  gboolean may_not_create;
  gboolean may_not_rename;
  gboolean loses_writes; /* as on a full disk that says nothing */
  gboolean is_silent;
  int n_files_of_quota;   /* 0 for no quota; -1 once it is full */
  const char *endless;    /* the end of a file's or folder's name */
  const char *extra_name; /* is listed in every folder */

  /*< private >*/
  GSocket *socket;
  GThread *thread;
  SwLogin *login;
  GPtrArray *handles;
};

SwHost *sw_test_panel_connect (SwTestPanel *self);
void sw_test_panel_disconnect (SwTestPanel *self, SwHost *host);

/* The game's console. It switches RCON on in @folder's server.properties, closes on any read that
 * is not exactly one packet, and logs a reload as the mod does. */
typedef struct
{
  guint16 port;
  const char *online; /* "Name (UUID)", or NULL for nobody */
  const char *report; /* one line of the load report, or NULL */
  GString *heard;     /* the commands, a line each */

  /*< private >*/
  char *folder;
  GSocket *listener;
  GCancellable *cancellable;
  GThread *thread;
} SwTestGame;

SwTestGame *sw_test_start_game (const char *folder);
void sw_test_game_stop (SwTestGame *self);

/* As when the owner types the reload into the panel. */
void sw_test_log_reload (const char *folder, const char *report);

/* A proxy for a port of the loopback. */
typedef struct
{
  guint16 port;
  gsize n_bytes_until_cut; /* from the client, on the next connection; 0 for no cut */

  /*< private >*/
  guint16 target;
  guint round_trip_ms;
  GSocket *listener;
  GCancellable *cancellable;
  GThread *thread;
} SwTestLine;

SwTestLine *sw_test_start_line (guint16 target, guint round_trip_ms);
void sw_test_line_stop (SwTestLine *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTestSsh, sw_test_ssh_stop)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTestGame, sw_test_game_stop)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTestLine, sw_test_line_stop)

G_END_DECLS
