#pragma once

#include "sw-example.h"
#include "sw-welcome.h"
#include "sw-window.h"
#include "sw-workbench.h"

G_BEGIN_DECLS

struct _SwWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *stack;
  SwWelcome *welcome;

  GSettings *settings;
  GCancellable *opening;
  char *path; /* of what is open or being opened */
  SwExample *example;
  AdwToast *toast; /* weak */

  /* NULL while no server is open */
  SwWorkspace *workspace;
  SwWorkbench *workbench;
};

typedef void (*SwWindowStep) (SwWindow *self, const char *path);

/* These drop unsaved work without asking. */
void sw_window_load (SwWindow *self, const char *path);
void sw_window_close_server (SwWindow *self);

void sw_window_choose_rules (SwWindow *self, const SwRules *rules);
void sw_window_show_toast (SwWindow *self, const char *text, gboolean offers_undo);

void sw_window_add_actions (SwWindow *self);
void sw_window_update_actions (SwWindow *self);

gboolean sw_window_has_unsaved_work (SwWindow *self);
void sw_window_save (SwWindow *self);

/* Calls @step once unsaved work has been saved or given up; never, if the owner cancels. */
void sw_window_leave (SwWindow *self, SwWindowStep step, const char *path);

G_END_DECLS
