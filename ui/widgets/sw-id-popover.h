/* A search through the ids of one kind, by name or by id. Whatever is typed can be taken as it is.
 *
 * Signals:
 *   picked (const char *id) */

#pragma once

#include "workspace/sw-workspace.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SW_TYPE_ID_POPOVER (sw_id_popover_get_type ())
G_DECLARE_FINAL_TYPE (SwIdPopover, sw_id_popover, SW, ID_POPOVER, GtkPopover)

typedef enum
{
  SW_PICK_IDS,
  SW_PICK_IDS_AND_TAGS,
} SwPickScope;

GtkWidget *sw_id_popover_new (SwWorkspace *workspace, SwIdKind kind, SwPickScope scope);

/* @id: (nullable): the one to list first */
void sw_id_popover_set_current (SwIdPopover *self, const char *id);

/* Narrows entries down as sw_tycoon_entry_fits() does, and mobs to those that can be a model.
 * @tags: (nullable) */
void sw_id_popover_set_tags (SwIdPopover *self, const char *tags);

/* Adds @letter to what is searched for. */
void sw_id_popover_type (SwIdPopover *self, gunichar letter);

G_END_DECLS
