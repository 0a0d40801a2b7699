#pragma once

#include "files/sw-carry-over.h"
#include "files/sw-drafts.h"
#include "files/sw-watcher.h"
#include "host/sw-contact.h"
#include "host/sw-pull.h"
#include "host/sw-swap.h"
#include "sw-example.h"
#include "sw-welcome.h"
#include "sw-window.h"
#include "sw-workbench.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean is_followed;
  SwContact *contact;
  const SwPullProgress *progress; /* the contact's */
  SwJob *ticking;
  GtkWidget *progress_bar; /* weak */
  gint64 refreshed;
  gboolean has_failed; /* so only the owner tries again */
  GPtrArray *saved;    /* of SwFileChange: the last save */
} SwWindowHost;

struct _SwWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *stack;
  SwWelcome *welcome; /* NULL until it is first shown */

  GSettings *settings;
  SwJob *opening;
  SwJob *presenting; /* holds the window back for a moment, while opening */
  char *path;        /* of what is open or being opened */
  SwExample *example;
  AdwToast *toast;        /* weak */
  SwLogin *entered_login; /* until its copy has opened */

  /* NULL while no server is open */
  SwWorkspace *workspace;
  SwWorkbench *workbench;
  SwWatcher *watcher;
  guint n_vanished;        /* as last told */
  SwDrafts *drafts;        /* NULL for the example too */
  SwCarryOver *carry_over; /* while it is offered, and from being taken until it is saved */
  SwJob *carrying_over;
  gboolean is_carried_over;
  SwWindowHost host;

  struct _SwIntent *after_save; /* only while a save is under way, or the check before it */
};

typedef void (*SwWindowStep) (SwWindow *self, const char *path);

/* These do not ask about unsaved work, which stays as a draft. */
void sw_window_load (SwWindow *self, const char *path);
void sw_window_close_server (SwWindow *self);

void sw_window_choose_rules (SwWindow *self, const SwRules *rules);
void sw_window_show_toast (SwWindow *self, const char *text, gboolean offers_undo);

void sw_window_add_actions (SwWindow *self);
void sw_window_update_actions (SwWindow *self);

/* Starts keeping drafts and following outside changes, and tells of both and of the carry-over. */
void sw_window_guard_work (SwWindow *self);
void sw_window_tell_of_saving (SwWindow *self);

/* @changes: (nullable): NULL when the save has failed */
void sw_window_tell_of_save (SwWindow *self, const GPtrArray *changes);

/* Answers the offer of an earlier backup’s changes. */
void sw_window_carry_over (SwWindow *self, gboolean is_wanted);

/* @since: as for sw_export_dialog_new() */
void sw_window_export (SwWindow *self, gint64 since);

/* The host, or a game on this computer */
void sw_window_connect (SwWindow *self);
void sw_window_follow_host (SwWindow *self);
void sw_window_leave_host (SwWindow *self);
void sw_window_pull (SwWindow *self);
void sw_window_stop_pulling (SwWindow *self);
void sw_window_deploy (SwWindow *self, SwSwapDirection direction);
void sw_window_reload_game (SwWindow *self);

/* Pulls and sees who is online, unless that was done just now or would need a question. */
void sw_window_catch_up (SwWindow *self);

gboolean sw_window_has_unsaved_work (SwWindow *self);

/* @then: (nullable): called once nothing is unsaved */
void sw_window_save (SwWindow *self, SwWindowStep then);

/* Saves the last undo step, which is called @label, or undoes it if the owner cancels. */
void sw_window_confirm_step (SwWindow *self, const char *label);

/* For when the server goes, and the check with it. */
void sw_window_abandon_check (SwWindow *self);

/* Calls @step once unsaved work has been saved, kept as a draft or given up, and likewise what
 * was saved in the example; never, if the owner cancels. */
void sw_window_leave (SwWindow *self, SwWindowStep step, const char *path);

G_END_DECLS
