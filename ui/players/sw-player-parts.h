/* The parts of a player's view that are built afresh for each player. */

#pragma once

#include "analysis/players/sw-sheet.h"
#include "analysis/players/sw-why.h"
#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* All that the parts show. It is counted, so that a dialog can outlive the view's interest. */
typedef struct
{
  SwWorkspace *workspace; /* which outlives the widgets */
  SwContent *content;
  SwSaves *saves;
  SwPlayer *player;
  SwSheet *sheet;
  SwTagNode *tags;
  GtkToggleButton *unlock; /* the view's padlock; a dialog may use it only as it opens */
} SwShownPlayer;

SwShownPlayer *sw_shown_player_ref (const SwShownPlayer *self);
void sw_shown_player_unref (SwShownPlayer *self);

/* Shows the sections from @first to @last in @holder. */
void
sw_sheet_view_show (AdwBin *holder, const SwShownPlayer *shown, SwSection first, SwSection last);

GtkWidget *sw_inventory_view_new (const SwShownPlayer *shown);
GtkWidget *sw_why_view_new (SwWorkspace *workspace, const GPtrArray *diagnoses);

/* A command as a console takes it, with buttons that copy it and run it.
 * @workspace: (nullable): NULL only copies */
GtkWidget *sw_command_box_new (SwWorkspace *workspace, const char *command);

/* Each command so, and then the remarks. */
GtkWidget *sw_advice_box_new (SwWorkspace *workspace, const SwAdvice *advice);

/* Asks for a new value, shows the admin command for it, and changes the files if that is allowed.
 * @edit: borrows from @shown; without an id, the owner picks a skill or a quest */
void sw_repair_dialog_present (GtkWidget *parent,
                               const SwShownPlayer *shown,
                               const char *title,
                               const SwPlayerEdit *edit);

G_END_DECLS
