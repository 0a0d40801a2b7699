#include "config.h"

#include "tycoon/pages/sw-enclosure.h"

#include "format/sw-json-write.h"
#include "tycoon/pages/sw-page-file.h"
#include "tycoon/pages/sw-tycoon-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_SPOT_NUMBERS 5
#define STEPS_PER_BLOCK 1000

/* The plugin also reads the text "world,x,y,z,yaw,pitch". */
static GStrv
split_text (const SwJsonNode *position)
{
  return g_strsplit (sw_json_node_is (position, SW_JSON_STRING) ? position->text : "", ",", -1);
}

static SwSpot
read_spot (const SwJsonNode *position)
{
  g_auto (GStrv) parts = split_text (position);
  double numbers[N_SPOT_NUMBERS] = { 0 };

  for (guint i = 0; i < N_SPOT_NUMBERS; i++)
    {
      if (i + 1 < g_strv_length (parts))
        numbers[i] = g_ascii_strtod (parts[i + 1], NULL);
      else
        sw_json_node_to_double (sw_json_node_get_member (position, sw_tycoon_position_keys[i]),
                                &numbers[i]);
      numbers[i] = isfinite (numbers[i]) ? numbers[i] : 0;
    }

  return (SwSpot){ numbers[0], numbers[1], numbers[2], numbers[3], numbers[4] };
}

static char *
dup_world (const SwJsonNode *position)
{
  g_auto (GStrv) parts = split_text (position);
  const char *world = parts[0] != NULL ? parts[0] : sw_tycoon_node_get_text (position, "world");

  return g_strdup (world != NULL ? world : "world");
}

char *
sw_enclosure_dup_world (const SwTycoonEntry *enclosure)
{
  return dup_world (sw_tycoon_entry_get_first (enclosure, "positions"));
}

GArray *
sw_enclosure_list_spots (const SwTycoonEntry *enclosure)
{
  GArray *spots = g_array_new (FALSE, TRUE, sizeof (SwSpot));

  for (const SwJsonNode *position = sw_tycoon_entry_get_first (enclosure, "positions");
       position != NULL; position = position->next)
    {
      SwSpot spot = read_spot (position);

      g_array_append_val (spots, spot);
    }

  return spots;
}

/* Adding 0 turns a negative zero into the plain one. */
static double
tidy (double number)
{
  return round (number * STEPS_PER_BLOCK) / STEPS_PER_BLOCK + 0.0;
}

GArray *
sw_enclosure_plan (const SwTycoonEntry *enclosure, const SwArrangement *arrangement)
{
  GArray *spots = sw_enclosure_list_spots (enclosure);
  const SwSpot origin = spots->len > 0 ? g_array_index (spots, SwSpot, 0) : (SwSpot){ 0 };
  double cosine = cos (arrangement->turn * G_PI / 180);
  double sine = sin (arrangement->turn * G_PI / 180);

  if (arrangement->per_row > 0)
    g_array_set_size (spots, MAX (spots->len, MIN (arrangement->count, SW_MAX_ARRANGED_SPOTS)));

  for (guint i = 0; i < spots->len; i++)
    {
      SwSpot *spot = &g_array_index (spots, SwSpot, i);
      SwSpot offset = { spot->x - origin.x, spot->y - origin.y, spot->z - origin.z };

      if (arrangement->per_row > 0)
        {
          guint row = i / arrangement->per_row;

          offset = (SwSpot){ arrangement->spacing * (i % arrangement->per_row), 0,
                             arrangement->spacing * row };
        }

      spot->x = tidy (arrangement->first.x + offset.x * cosine - offset.z * sine);
      spot->y = tidy (arrangement->first.y + offset.y);
      spot->z = tidy (arrangement->first.z + offset.x * sine + offset.z * cosine);
      if (arrangement->turn != 0)
        spot->yaw = tidy (remainder (spot->yaw + arrangement->turn, 360));
    }

  return spots;
}

/* Returns: (nullable): JSON for the members of @spot that @old, which may be NULL, does not have
 *   already; NULL if a number is too large to write. */
static char *
dup_members (const SwSpot *spot, const char *world, const SwJsonNode *old)
{
  const double numbers[N_SPOT_NUMBERS] = { spot->x, spot->y, spot->z, spot->yaw, spot->pitch };
  g_autofree char *quoted = sw_json_quote (world);
  g_autoptr (GString) members = g_string_new (NULL);

  g_string_printf (members, "{world: %s", quoted);
  for (guint i = 0; i < N_SPOT_NUMBERS; i++)
    {
      g_autofree char *number = isfinite (numbers[i]) ? sw_json_from_double (numbers[i]) : NULL;
      double before = 0;

      if (number == NULL)
        return NULL;

      sw_json_node_to_double (sw_json_node_get_member (old, sw_tycoon_position_keys[i]), &before);
      if (old == NULL || before != numbers[i])
        g_string_append_printf (members, ", %s: %s", sw_tycoon_position_keys[i], number);
    }

  return g_strconcat (members->str, "}", NULL);
}

gboolean
sw_enclosure_arrange (SwChange *change,
                      const SwTycoonEntry *enclosure,
                      const SwArrangement *arrangement,
                      GError **error)
{
  const char *path = enclosure->page->document->path;
  const SwJsonNode *old = sw_tycoon_entry_get_first (enclosure, "positions");
  g_autoptr (GArray) spots = sw_enclosure_plan (enclosure, arrangement);
  g_autofree char *entry = sw_json_node_dup_pointer (enclosure->node);
  g_autofree char *field = sw_blueprint_dup_field_pointer (enclosure->blueprint, "positions");
  g_autofree char *list = old != NULL
                              ? sw_json_node_dup_pointer (old->parent)
                              : g_strconcat (entry, field != NULL ? field : "/positions", NULL);
  g_autofree char *end = sw_json_pointer_join (list, "-");
  gboolean is_written = TRUE;

  for (guint i = 0; is_written && i < spots->len; i++, old = old != NULL ? old->next : NULL)
    {
      gboolean is_object = sw_json_node_is (old, SW_JSON_OBJECT);
      g_autofree char *own_world =
          old != NULL ? dup_world (old) : sw_enclosure_dup_world (enclosure);
      g_autofree char *pointer = old != NULL ? sw_json_node_dup_pointer (old) : g_strdup (end);
      g_autofree char *members =
          dup_members (&g_array_index (spots, SwSpot, i),
                       sw_text_is_blank (arrangement->world) ? own_world : arrangement->world,
                       is_object ? old : NULL);

      if (members == NULL || sw_json_node_get_member (old, "_kind") != NULL)
        {
          g_set_error (
              error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
              _ ("Position %u comes from a variable or lies too far out, so it cannot be moved."),
              i + 1);
          return FALSE;
        }

      is_written = (is_object ? sw_change_set_members : sw_change_set) (change, path, pointer,
                                                                        members, error);
    }

  return is_written;
}

gboolean
sw_enclosure_has_slid (const SwTycoonEntry *before, const SwTycoonEntry *after)
{
  g_autoptr (GArray) old_spots = sw_enclosure_list_spots (before);
  g_autoptr (GArray) new_spots = sw_enclosure_list_spots (after);
  const SwSpot *old = (const SwSpot *) old_spots->data;
  const SwSpot *now = (const SwSpot *) new_spots->data;

  for (guint i = 1; i < MIN (old_spots->len, new_spots->len); i++)
    if (tidy (now[i].x - old[i].x - (now[0].x - old[0].x)) != 0 ||
        tidy (now[i].y - old[i].y - (now[0].y - old[0].y)) != 0 ||
        tidy (now[i].z - old[i].z - (now[0].z - old[0].z)) != 0)
      return FALSE;

  return old_spots->len == new_spots->len;
}
