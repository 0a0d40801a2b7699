#include "platform/sw-process.h"

#include <locale.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void
sw_process_prefer_speed_to_memory (void)
{
#ifdef __GLIBC__
  /* Growing the heaps a page at a time holds up the threads that read a large story. */
  mallopt (M_TOP_PAD, 64 * 1024 * 1024);
#endif
}

static gpointer
make_utf8 (gpointer unused)
{
  return newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);
}

gpointer
sw_process_begin_utf8 (void)
{
  static GOnce utf8 = G_ONCE_INIT;

  return uselocale (g_once (&utf8, make_utf8, NULL));
}

void
sw_process_end_utf8 (gpointer usual)
{
  uselocale (usual);
}

char *
sw_process_ask_secret (const char *prompt)
{
  return isatty (STDIN_FILENO) ? g_strdup (getpass (prompt)) : NULL;
}

void
sw_process_drop_unsent (int socket)
{
  setsockopt (socket, SOL_SOCKET, SO_LINGER, &(struct linger){ TRUE, 0 }, sizeof (struct linger));
}
