#include "support/sw-test-host.h"

#include <glib/gstdio.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

void
sw_test_isolate_logins (void)
{
  g_unsetenv ("SSH_AUTH_SOCK");
  g_unsetenv ("SAGAWRIGHT_PASSWORD");
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
}

GSocket *
sw_test_listen (guint16 *port)
{
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) given = NULL;

  g_assert_true (g_socket_bind (socket, any, TRUE, NULL) && g_socket_listen (socket, NULL));
  given = g_socket_get_local_address (socket, NULL);
  *port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (given));

  return socket;
}

/* Real servers */

static char *
dup_output (const char *const *argv)
{
  char *output = NULL;
  int status = -1;

  g_assert_true (g_spawn_sync (NULL, (GStrv) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  return output;
}

static char *
make_key (const char *folder, const char *name)
{
  char *key = g_build_filename (folder, name, NULL);

  g_free (dup_output (
      (const char *[]){ "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key, NULL }));

  return key;
}

static SwTestSsh *
prepare (const char *keys)
{
  SwTestSsh *self = g_new0 (SwTestSsh, 1);
  g_autofree char *host_key = make_key (keys, "host");
  g_autofree char *listed = dup_output ((const char *[]){ "ssh-keygen", "-lf", host_key, NULL });
  const char *fingerprint = strstr (listed, "SHA256:");

  self->identity = make_key (keys, "user");
  self->fingerprint = g_strndup (fingerprint, strcspn (fingerprint, " "));
  g_object_unref (sw_test_listen (&self->port));

  return self;
}

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static void
launch (SwTestSsh *self, const char *keys, const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (SwWire) wire = NULL;
  g_autoptr (GError) error = NULL;

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  g_subprocess_launcher_set_cwd (launcher, keys);
  self->process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);

  while ((wire = sw_wire_connect ("127.0.0.1", self->port, NULL, NULL)) == NULL)
    {
      g_assert_nonnull (g_subprocess_get_identifier (self->process));
      g_usleep (5 * G_TIME_SPAN_MILLISECOND);
    }
}

SwTestSsh *
sw_test_start_openssh (const char *folder)
{
  g_autofree char *keys = sw_test_make_folder ();
  g_autofree char *filename = g_build_filename (keys, "config", NULL);
  g_autofree char *program = g_find_program_in_path ("sshd");
  SwTestSsh *self = prepare (keys);
  g_autofree char *config = g_strdup_printf (
      "ListenAddress 127.0.0.1:%u\nHostKey %s/host\nAuthorizedKeysFile %s/user.pub\nPidFile none\n"
      "UsePAM no\nStrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
      "PermitOpen 127.0.0.1:*\nSubsystem sftp internal-sftp\n",
      self->port, keys, keys);

  /* Run as root, it wants the empty folder that its service would have made. */
  if (getuid () == 0)
    g_mkdir ("/run/sshd", 0755);

  sw_test_write (keys, "config", config);
  launch (self, keys,
          (const char *[]){ program ? program : "/usr/sbin/sshd", "-De", "-f", filename, NULL });
  self->address =
      g_strdup_printf ("sftp://%s@127.0.0.1:%u%s", g_get_user_name (), self->port, folder);

  return self;
}

SwTestSsh *
sw_test_start_rclone (const char *folder)
{
  g_autofree char *keys = sw_test_make_folder ();
  SwTestSsh *self = prepare (keys);
  g_autofree char *listen = g_strdup_printf ("--addr=127.0.0.1:%u", self->port);

  launch (self, keys,
          (const char *[]){ "rclone", "serve", "sftp", folder, listen, "--config=config",
                            "--cache-dir=cache", "--key=host", "--authorized-keys=user.pub",
                            "--user=owner.1a2b3c4d", "--pass", SW_TEST_PASSWORD,
                            "--dir-cache-time=0", NULL });
  self->address = g_strdup_printf ("sftp://owner.1a2b3c4d@127.0.0.1:%u", self->port);

  return self;
}

void
sw_test_ssh_stop (SwTestSsh *self)
{
  g_subprocess_force_exit (self->process);
  g_subprocess_wait (self->process, NULL, NULL);
  g_object_unref (self->process);
  g_free (self->address);
  g_free (self->identity);
  g_free (self->fingerprint);
  g_free (self);
}

/* The game */

void
sw_test_log_reload (const char *folder, const char *report)
{
  const char *const lines[] = {
    "Configuration system reloaded successfully",
    "QuestRegistry: loaded 19 quest(s) (11 saga quests across 2 sagas, 8 sidequests)",
    report != NULL ? "==================== DragonMineZ JSON load report ===================="
                   : NULL,
    "1 problem(s), 0 auto-update(s) across your data files:",
    report,
    NULL,
  };
  g_autofree char *logs = g_build_filename (folder, "logs", NULL);
  g_autofree char *filename = g_build_filename (logs, "dragonminez.log", NULL);
  FILE *log;

  g_mkdir (logs, 0755);
  log = fopen (filename, "a");
  for (guint i = 0; lines[i] != NULL; i++)
    fprintf (log, "[12:00:00] [Server thread/INFO] [dragonminez]: [DMZ-COMMON] %s\n", lines[i]);
  fclose (log);
}

static void
reply (GSocket *socket, gint32 id, gint32 type, const char *text)
{
  do
    {
      const char *end = g_utf8_offset_to_pointer (text, MIN (g_utf8_strlen (text, -1), 4096));
      const gint32 head[] = { GINT32_TO_LE (end - text + 10), id, GINT32_TO_LE (type) };
      g_autoptr (GString) packet = g_string_new_len ((const char *) head, sizeof head);

      g_string_append_len (g_string_append_len (packet, text, end - text), "\0", 2);
      g_socket_send (socket, packet->str, packet->len, NULL, NULL);
      text = end;
    }
  while (*text != '\0');
}

/* "repeat N" stands for any long reply. */
static char *
obey (SwTestGame *self, const char *command)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (self->heard, "%s\n", command);
  if (g_str_equal (command, "list uuids"))
    g_string_printf (text, "There are %d of a max of 20 players online: %s", self->online != NULL,
                     self->online != NULL ? self->online : "");
  else if (g_str_has_prefix (command, "dmzreload"))
    {
      sw_test_log_reload (self->folder, self->report);
      g_string_append (text, "§e[DMZ-Reload]§r Reload completed successfully!");
    }
  else if (g_str_has_prefix (command, "repeat "))
    for (guint64 n = g_ascii_strtoull (command + 7, NULL, 10); n > 0; n--)
      g_string_append (text, "é");
  else
    g_string_append (text, "Done.");

  return g_string_free (text, FALSE);
}

static void
serve_console (SwTestGame *self, GSocket *socket)
{
  gboolean is_logged_in = FALSE;
  gint32 packet[1460 / 4];
  gssize size;

  while ((size = g_socket_receive (socket, (char *) packet, sizeof packet, self->cancellable,
                                   NULL)) >= 14 &&
         GINT32_FROM_LE (packet[0]) == size - 4)
    {
      const char *text = (const char *) (packet + 3);
      gint32 type = GINT32_FROM_LE (packet[2]);
      g_autofree char *answer = type == 2 && is_logged_in ? obey (self, text) : NULL;

      if (type == 3)
        is_logged_in = g_str_equal (text, "console-secret");
      if (type == 3 || !is_logged_in)
        reply (socket, is_logged_in ? packet[1] : -1, 2, "");
      else
        reply (socket, packet[1], 0, answer != NULL ? answer : "Unknown request 0");
    }
}

static gpointer
run_game (gpointer data)
{
  SwTestGame *self = data;
  GSocket *socket;

  for (; (socket = g_socket_accept (self->listener, self->cancellable, NULL));
       g_object_unref (socket))
    serve_console (self, socket);

  return NULL;
}

SwTestGame *
sw_test_start_game (const char *folder)
{
  SwTestGame *self = g_new0 (SwTestGame, 1);
  g_autofree char *properties = NULL;

  self->folder = g_strdup (folder);
  self->heard = g_string_new (NULL);
  self->listener = sw_test_listen (&self->port);
  self->cancellable = g_cancellable_new ();
  properties = g_strdup_printf (
      "level-name=world\nenable-rcon=true\nrcon.port=%u\nrcon.password=console-secret\n",
      self->port);
  sw_test_write (folder, "server.properties", properties);
  self->thread = g_thread_new ("game", run_game, self);

  return self;
}

void
sw_test_game_stop (SwTestGame *self)
{
  g_cancellable_cancel (self->cancellable);
  g_thread_join (self->thread);
  g_object_unref (self->cancellable);
  g_object_unref (self->listener);
  g_string_free (self->heard, TRUE);
  g_free (self->folder);
  g_free (self);
}

/* The line. Bytes wait for half a round trip each way, without holding up those behind them. */

typedef struct
{
  gint64 due;
  gssize size; /* 0 or less for the end */
  char data[65536];
} Parcel;

typedef struct
{
  SwTestLine *line;
  GSocket *ends[2]; /* the client's and the server's */
  gsize n_bytes_until_cut;
} Call;

static gboolean
deliver (GQueue *parcels, GSocket *socket, int *timeout_ms)
{
  for (const Parcel *next; (next = g_queue_peek_head (parcels));
       g_free (g_queue_pop_head (parcels)))
    {
      gint64 wait = next->due - g_get_monotonic_time ();
      gssize n_sent = 1;

      if (wait > 0)
        {
          *timeout_ms = MIN (*timeout_ms, (int) (wait / 1000) + 1);
          break;
        }
      for (gssize done = 0; done < next->size && n_sent > 0; done += n_sent)
        n_sent = g_socket_send (socket, next->data + done, next->size - done, NULL, NULL);
      if (next->size <= 0 || n_sent <= 0)
        return FALSE;
    }

  return TRUE;
}

static gpointer
carry (gpointer data)
{
  g_autofree Call *call = data;
  GQueue parcels[2] = { G_QUEUE_INIT, G_QUEUE_INIT };
  GPollFD fds[] = { { g_socket_get_fd (call->ends[0]), G_IO_IN },
                    { g_socket_get_fd (call->ends[1]), G_IO_IN } };
  gsize n_bytes = 0;
  int timeout_ms = 100;

  while (deliver (&parcels[0], call->ends[1], &timeout_ms) &&
         deliver (&parcels[1], call->ends[0], &timeout_ms))
    {
      g_poll (fds, 2, timeout_ms);
      timeout_ms = 100;
      for (guint i = 0; i < 2; i++)
        if (fds[i].revents != 0)
          {
            Parcel *parcel = g_new (Parcel, 1);

            parcel->size =
                g_socket_receive (call->ends[i], parcel->data, sizeof parcel->data, NULL, NULL);
            parcel->due = g_get_monotonic_time () + (gint64) call->line->round_trip_ms * 500;
            n_bytes += i == 0 ? MAX (parcel->size, 0) : 0;
            if (call->n_bytes_until_cut > 0 && n_bytes > call->n_bytes_until_cut)
              parcel->size = 0;
            if (parcel->size <= 0)
              fds[i] = (GPollFD){ -1 };
            g_queue_push_tail (&parcels[i], parcel);
          }
    }

  for (guint i = 0; i < 2; i++)
    {
      g_queue_clear_full (&parcels[i], g_free);
      g_object_unref (call->ends[i]);
    }

  return NULL;
}

static void
join (gpointer thread)
{
  g_thread_join (thread);
}

static gpointer
run_line (gpointer data)
{
  SwTestLine *self = data;
  g_autoptr (GSocketAddress) target =
      g_inet_socket_address_new_from_string ("127.0.0.1", self->target);
  g_autoptr (GPtrArray) calls = g_ptr_array_new_with_free_func (join);
  GSocket *client;

  while ((client = g_socket_accept (self->listener, self->cancellable, NULL)) != NULL)
    {
      const Call call = {
        self,
        { client, g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL) },
        self->n_bytes_until_cut,
      };

      self->n_bytes_until_cut = 0;
      g_socket_connect (call.ends[1], target, NULL, NULL);
      for (guint i = 0; i < 2; i++)
        g_socket_set_option (call.ends[i], IPPROTO_TCP, TCP_NODELAY, 1, NULL);
      g_ptr_array_add (calls, g_thread_new ("call", carry, g_memdup2 (&call, sizeof call)));
    }

  return NULL;
}

SwTestLine *
sw_test_start_line (guint16 target, guint round_trip_ms)
{
  SwTestLine *self = g_new0 (SwTestLine, 1);

  self->target = target;
  self->round_trip_ms = round_trip_ms;
  self->listener = sw_test_listen (&self->port);
  self->cancellable = g_cancellable_new ();
  self->thread = g_thread_new ("line", run_line, self);

  return self;
}

void
sw_test_line_stop (SwTestLine *self)
{
  g_cancellable_cancel (self->cancellable);
  g_thread_join (self->thread);
  g_object_unref (self->cancellable);
  g_object_unref (self->listener);
  g_free (self);
}
