/* The inventory and the ender chest, laid out as in the game. */

#include "config.h"

#include "players/sw-player-parts.h"

#include "dmz/saves/sw-stack.h"
#include "widgets/sw-game-tooltip.h"
#include "widgets/sw-id-icon.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define N_COLUMNS 9
#define N_CHEST_ROWS 3
#define ICON_SIZE 32

typedef struct
{
  const SwContent *content;
  GtkGrid *grid;
  gboolean is_inventory;
  int n_extra; /* stacks in slots that the game does not have */
} Chest;

static gboolean
on_query_tooltip (GtkWidget *slot,
                  int x,
                  int y,
                  gboolean by_keyboard,
                  GtkTooltip *tooltip,
                  GStrv lines)
{
  SwGameTooltip *box = g_object_new (SW_TYPE_GAME_TOOLTIP, NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    sw_game_tooltip_add_line (box, lines[i],
                              i > 0                                          ? SW_GAME_GRAY
                              : gtk_widget_has_css_class (slot, "enchanted") ? SW_GAME_AQUA
                                                                             : SW_GAME_WHITE);
  gtk_tooltip_set_custom (tooltip, GTK_WIDGET (box));

  return TRUE;
}

static void
free_lines (gpointer lines, GClosure *closure)
{
  g_strfreev (lines);
}

static GtkWidget *
add_slot (const Chest *chest, int column, int row)
{
  GtkWidget *slot = gtk_overlay_new ();

  gtk_widget_add_css_class (slot, "item-slot");
  gtk_grid_attach (chest->grid, slot, column, row, 1, 1);

  return slot;
}

/* An inventory's rows are the armour and off hand, the bag, and the hotbar. */
static GtkWidget *
find_slot (Chest *chest, int slot)
{
  int column = slot % N_COLUMNS;
  int row = slot < 0 ? -1 : slot / N_COLUMNS;
  GtkWidget *found;

  if (chest->is_inventory && slot >= SW_SLOT_FEET && slot < SW_SLOT_FEET + 4)
    found = gtk_grid_get_child_at (chest->grid, SW_SLOT_FEET + 3 - slot, 0);
  else if (chest->is_inventory && slot == SW_SLOT_OFF_HAND)
    found = gtk_grid_get_child_at (chest->grid, N_COLUMNS - 1, 0);
  else if (row >= 0 && row < N_CHEST_ROWS + chest->is_inventory)
    found = gtk_grid_get_child_at (chest->grid, column,
                                   chest->is_inventory && row == 0 ? N_CHEST_ROWS + 1 : row);
  else
    found = NULL;

  if (found != NULL && gtk_overlay_get_child (GTK_OVERLAY (found)) == NULL)
    return found;

  chest->n_extra++;

  return add_slot (chest, (chest->n_extra - 1) % N_COLUMNS,
                   N_CHEST_ROWS + 2 + (chest->n_extra - 1) / N_COLUMNS);
}

static void
add_stack (const SwStack *stack, gpointer data)
{
  Chest *chest = data;
  GtkWidget *slot = find_slot (chest, stack->slot);
  GtkWidget *icon = sw_id_icon_new (ICON_SIZE);
  GStrv lines = sw_stack_describe (stack, chest->content->catalog);
  g_autofree char *id = sw_stack_dup_id (stack);
  g_autofree char *count = g_strdup_printf ("%d", stack->count);
  g_autofree char *name = g_strdup_printf ("%s × %d", lines[0], stack->count);

  sw_id_icon_set_id (SW_ID_ICON (icon), chest->content, SW_ID_ITEM, id);
  gtk_overlay_set_child (GTK_OVERLAY (slot), icon);
  if (stack->count != 1)
    gtk_overlay_add_overlay (GTK_OVERLAY (slot),
                             g_object_new (GTK_TYPE_LABEL, "label", count, "halign", GTK_ALIGN_END,
                                           "valign", GTK_ALIGN_END, NULL));

  sw_ui_set_css_class (slot, "enchanted", sw_stack_is_enchanted (stack));
  sw_ui_set_name (slot, name);
  gtk_widget_set_focusable (slot, TRUE);
  gtk_widget_set_has_tooltip (slot, TRUE);
  g_signal_connect_data (slot, "query-tooltip", G_CALLBACK (on_query_tooltip), lines, free_lines,
                         G_CONNECT_DEFAULT);
}

static Chest
add_chest (GtkBox *view, const SwContent *content, const char *title, gboolean is_inventory)
{
  Chest chest = { content, g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL),
                  is_inventory };
  int n_rows = N_CHEST_ROWS + (is_inventory ? 2 : 0);

  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      if (!is_inventory || row > 0 || column < 4 || column == N_COLUMNS - 1)
        gtk_widget_set_margin_bottom (add_slot (&chest, column, row),
                                      is_inventory && row % N_CHEST_ROWS == 0 ? 8 : 0);

  gtk_widget_add_css_class (GTK_WIDGET (chest.grid), "item-grid");
  gtk_box_append (view, sw_ui_label_new (title, "heading"));
  gtk_box_append (view, GTK_WIDGET (chest.grid));

  return chest;
}

GtkWidget *
sw_inventory_view_new (const SwShownPlayer *shown)
{
  GtkBox *view = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                               "halign", GTK_ALIGN_CENTER, NULL);
  Chest inventory = add_chest (view, shown->content, _ ("Inventory"), TRUE);
  Chest ender_chest = add_chest (view, shown->content, _ ("Ender Chest"), FALSE);

  sw_player_foreach_carried (shown->player, add_stack, &inventory);
  sw_player_foreach_stored (shown->player, add_stack, &ender_chest);

  return GTK_WIDGET (view);
}
