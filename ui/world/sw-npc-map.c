#include "world/sw-npc-map.h"

#include "dmz/config/sw-world.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-point-map.h"

#include <glib/gi18n.h>
#include <math.h>

/* In blocks: the least that the map shows around an NPC. */
#define REACH 2

typedef struct
{
  const char *area; /* interned: a dimension, and what its coordinates count from */
  char *name;
  char *pointer;
  SwPoint point;
} Pin;

struct _SwNpcMap
{
  GtkBox parent_instance;

  SwDropDown *areas;
  SwPointMap *map;

  GArray *pins;
  const char *area;
};

G_DEFINE_FINAL_TYPE (SwNpcMap, sw_npc_map, GTK_TYPE_BOX)

static guint picked_signal;

static void
clear_pin (gpointer data)
{
  g_free (((Pin *) data)->name);
  g_free (((Pin *) data)->pointer);
}

static void
show_area (SwNpcMap *self, const char *area)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SwPoint));
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  self->area = area;
  for (guint i = 0; i < self->pins->len; i++)
    if (g_array_index (self->pins, Pin, i).area == area)
      {
        g_array_append_val (points, g_array_index (self->pins, Pin, i).point);
        g_strv_builder_add (names, g_array_index (self->pins, Pin, i).name);
      }

  sw_point_map_set_points (self->map, points, REACH);
  sw_point_map_take_names (self->map, g_strv_builder_end (names));
  sw_drop_down_show (self->areas, area, area);
}

static void
pick (SwNpcMap *self, guint index)
{
  for (guint i = 0; i < self->pins->len; i++)
    if (g_array_index (self->pins, Pin, i).area == self->area && index-- == 0)
      {
        g_signal_emit (self, picked_signal, 0, g_array_index (self->pins, Pin, i).pointer);
        return;
      }
}

static Pin
make_pin (const SwContent *content, const SwPlacement *placement)
{
  const char *npc = sw_placement_get_npc (placement);
  g_autofree char *dimension =
      sw_content_describe_id (content, SW_ID_DIMENSION, placement->dimension);
  g_autofree char *from_spawn = g_strdup_printf (_ ("%s, around the spawn"), dimension);

  return (Pin){ g_intern_string (placement->from_spawn ? from_spawn : dimension),
                npc != NULL ? sw_content_describe_id (content, SW_ID_NPC, npc)
                            : sw_content_describe_id (content, SW_ID_ENTITY, placement->entity),
                sw_json_node_dup_pointer (placement->node),
                { placement->x, placement->z } };
}

void
sw_npc_map_update (SwNpcMap *self, const SwContent *content, const SwJsonNode *list)
{
  g_autoptr (SwArena) arena = sw_arena_new (1024);
  g_autoptr (GPtrArray) areas = g_ptr_array_new ();
  guint n_before = self->pins->len;
  SwPlacement placement;

  g_array_set_size (self->pins, 0);
  sw_drop_down_clear (self->areas);
  for (const SwJsonNode *node = list != NULL ? list->first : NULL; node != NULL; node = node->next)
    if (sw_placement_read (&placement, node, content->rules, arena) && placement.enabled &&
        placement.structure == NULL && isfinite (placement.x + placement.z))
      {
        Pin pin = make_pin (content, &placement);

        g_array_append_val (self->pins, pin);
        if (g_ptr_array_find (areas, pin.area, NULL))
          continue;

        g_ptr_array_add (areas, (gpointer) pin.area);
        sw_drop_down_add (self->areas, pin.area, pin.area);
      }

  gtk_widget_set_visible (GTK_WIDGET (self), areas->len > 0);
  if (areas->len == 0)
    return;

  /* The owner's own come last in the file, and so does one that has just been placed. */
  if (self->pins->len > n_before || !g_ptr_array_find (areas, self->area, NULL))
    self->area = g_array_index (self->pins, Pin, self->pins->len - 1).area;
  show_area (self, self->area);
}

static void
sw_npc_map_finalize (GObject *object)
{
  g_array_unref (SW_NPC_MAP (object)->pins);

  G_OBJECT_CLASS (sw_npc_map_parent_class)->finalize (object);
}

static void
sw_npc_map_class_init (SwNpcMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_npc_map_finalize;
  picked_signal = g_signal_new ("picked", SW_TYPE_NPC_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sw_npc_map_init (SwNpcMap *self)
{
  self->pins = g_array_new (FALSE, FALSE, sizeof (Pin));
  g_array_set_clear_func (self->pins, clear_pin);
  self->areas = g_object_new (SW_TYPE_DROP_DOWN, "tooltip-text", _ ("Dimension"), "halign",
                              GTK_ALIGN_END, NULL);
  self->map = SW_POINT_MAP (sw_point_map_new (SW_POINTS_APART));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->areas));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->map));
  g_signal_connect_swapped (self->areas, "chosen", G_CALLBACK (show_area), self);
  g_signal_connect_swapped (self->map, "picked", G_CALLBACK (pick), self);
}
