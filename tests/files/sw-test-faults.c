#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "files/sw-test-faults.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <sys/types.h>

typedef enum
{
  NEEDS_NO_SPACE,
  NEEDS_SPACE,
} Need;

static struct
{
  gboolean is_armed;
  SwFault fault;
  guint call;
  guint n_calls;
} state;

void
sw_test_faults_arm (SwFault fault, guint call)
{
  state.fault = fault;
  state.call = call > 0 ? call : G_MAXUINT;
  state.n_calls = 0;
  state.is_armed = TRUE;
}

guint
sw_test_faults_disarm (void)
{
  state.is_armed = FALSE;

  return state.n_calls;
}

static gboolean
is_about_to_die (void)
{
  return state.is_armed && state.fault == SW_FAULT_KILL && state.n_calls + 1 == state.call;
}

static gboolean
fails (Need need)
{
  if (is_about_to_die ())
    raise (SIGKILL);
  if (!state.is_armed || ++state.n_calls < state.call)
    return FALSE;

  errno = state.fault == SW_FAULT_DISK_FULL ? ENOSPC : EIO;

  return state.fault == SW_FAULT_ONCE ? state.n_calls == state.call
                                      : state.fault == SW_FAULT_MOUNT || need == NEEDS_SPACE;
}

/* Each takes the place of the library's function, whose own declaration it would clash with. */
#define INTERPOSE(type, name, parameters)                                                          \
  type fake_##name parameters __asm__(#name);                                                      \
  type fake_##name parameters

#define REAL(name) ((__typeof__ (&fake_##name)) dlsym (RTLD_NEXT, #name))

#define FAILABLE(type, name, need, parameters, arguments)                                          \
  INTERPOSE (type, name, parameters)                                                               \
  {                                                                                                \
    return fails (need) ? -1 : REAL (name) arguments; /* NOLINT(bugprone-macro-parentheses) */     \
  }

/* clang-format off */
FAILABLE (int, open64, NEEDS_NO_SPACE, (const char *name, int flags, mode_t mode), (name, flags, mode))
FAILABLE (int, stat64, NEEDS_NO_SPACE, (const char *name, void *status), (name, status))
FAILABLE (int, fstat64, NEEDS_NO_SPACE, (int fd, void *status), (fd, status))
FAILABLE (int, access, NEEDS_NO_SPACE, (const char *name, int mode), (name, mode))
FAILABLE (ssize_t, read, NEEDS_NO_SPACE, (int fd, void *data, size_t size), (fd, data, size))
FAILABLE (ssize_t, pread64, NEEDS_NO_SPACE, (int fd, void *data, size_t size, off64_t at), (fd, data, size, at))
FAILABLE (ssize_t, pwrite64, NEEDS_SPACE, (int fd, const void *data, size_t size, off64_t at), (fd, data, size, at))
FAILABLE (int, ftruncate64, NEEDS_NO_SPACE, (int fd, off64_t size), (fd, size))
FAILABLE (int, rename, NEEDS_NO_SPACE, (const char *from, const char *to), (from, to))
FAILABLE (int, unlink, NEEDS_NO_SPACE, (const char *name), (name))
FAILABLE (int, mkdir, NEEDS_SPACE, (const char *name, mode_t mode), (name, mode))
FAILABLE (int, chmod, NEEDS_NO_SPACE, (const char *name, mode_t mode), (name, mode))
FAILABLE (int, fchmod, NEEDS_NO_SPACE, (int fd, mode_t mode), (fd, mode))
FAILABLE (int, chown, NEEDS_NO_SPACE, (const char *name, uid_t user, gid_t group), (name, user, group))
FAILABLE (int, flock, NEEDS_NO_SPACE, (int fd, int operation), (fd, operation))
/* clang-format on */

INTERPOSE (ssize_t, write, (int fd, const void *data, size_t size))
{
  if (is_about_to_die ())
    REAL (write) (fd, data, size / 2);

  return fails (NEEDS_SPACE) ? -1 : REAL (write) (fd, data, size);
}

/* A descriptor is closed even when closing fails. */
INTERPOSE (int, close, (int fd))
{
  int status = REAL (close) (fd);

  return fails (NEEDS_NO_SPACE) ? -1 : status;
}

/* Only a power cut would show that these two do nothing, and they would take minutes. */
INTERPOSE (int, fsync, (int fd)) { return fails (NEEDS_SPACE) ? -1 : 0; }

INTERPOSE (int, fdatasync, (int fd)) { return fails (NEEDS_SPACE) ? -1 : 0; }
