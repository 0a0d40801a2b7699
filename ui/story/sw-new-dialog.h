/* Asks for the little that a new story file needs, makes it and goes to it. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_NEW_DIALOG (sw_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SwNewDialog, sw_new_dialog, SW, NEW_DIALOG, AdwMessageDialog)

typedef enum
{
  SW_NEW_SAGA,
  SW_NEW_SAGA_QUEST,
  SW_NEW_SIDE_QUEST,
  SW_NEW_DAILY,
  SW_NEW_EVENT,
  SW_NEW_DIALOGUE,
} SwNewKind;

/* @saga: (nullable): the one to suggest for a saga quest
 * @before: (nullable): the quest of @saga that it goes before; NULL for the end */
void sw_new_dialog_present (GtkWidget *origin,
                            SwWorkspace *workspace,
                            SwNewKind kind,
                            const SwSaga *saga,
                            const SwStoryFile *before);

G_END_DECLS
