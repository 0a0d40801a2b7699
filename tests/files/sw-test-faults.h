/* Makes the C library's file calls fail on cue, in GLib and SQLite as in our own code. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  SW_FAULT_ONCE,      /* that one call fails */
  SW_FAULT_DISK_FULL, /* from there on, every call that needs space */
  SW_FAULT_MOUNT,     /* from there on, every call */
  SW_FAULT_KILL,      /* the process dies in that call; a write gets half way */
} SwFault;

/* @call: counts from 1; 0 only counts */
void sw_test_faults_arm (SwFault fault, guint call);

/* Returns: how many calls there have been since arming. */
guint sw_test_faults_disarm (void);

G_END_DECLS
