/* The steps of an edit, and the layouts that it makes on the way. */

#include "config.h"

#include "format/sw-json-write.h"
#include "tycoon/menus/sw-menu-edit-private.h"

#include <glib/gi18n.h>

SwEdit
sw_edit_begin (SwChange *change, const SwMenuScreen *screen)
{
  return (SwEdit){ change, screen, screen->menu, sw_arena_new ((gsize) 16 * 1024) };
}

gboolean
sw_edit_finish (SwEdit *self, GError **error)
{
  sw_arena_free (self->arena);
  if (self->error != NULL)
    g_propagate_error (error, self->error);

  return self->error == NULL;
}

void
sw_edit_refuse (SwEdit *self, const char *reason)
{
  if (self->error == NULL)
    g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, reason);
}

const char *
sw_edit_keep (SwEdit *self, char *text)
{
  const char *kept = FORMAT (self, "%s", text);

  g_free (text);

  return kept;
}

const char *
sw_edit_quote (SwEdit *self, const char *text)
{
  return sw_edit_keep (self, sw_json_quote (text));
}

SwPlace
sw_edit_locate (SwEdit *self, const SwJsonNode *node)
{
  return (SwPlace){ sw_menu_find_owner (self->menu, node)->page->document->path,
                    sw_edit_keep (self, sw_json_node_dup_pointer (node)) };
}

static SwPlace
below (SwEdit *self, SwPlace place, const char *key)
{
  return (SwPlace){ place.path, FORMAT (self, "%s/%s", place.pointer, key) };
}

/* Returns: (nullable): valid until the next step. */
const SwJsonNode *
sw_edit_look (SwEdit *self, SwPlace place)
{
  return sw_document_lookup (sw_change_get_document (self->change, place.path), place.pointer);
}

void
sw_edit_set (SwEdit *self, SwPlace object, const char *key, const char *value)
{
  if (self->error == NULL)
    sw_change_set (self->change, object.path, below (self, object, key).pointer, value,
                   &self->error);
}

void
sw_edit_set_int (SwEdit *self, SwPlace object, const char *key, int value)
{
  if (sw_menu_get_int (sw_edit_look (self, object), key, G_MININT) != value)
    sw_edit_set (self, object, key, FORMAT (self, "%d", value));
}

void
sw_edit_take_out (SwEdit *self, SwPlace place)
{
  if (self->error == NULL)
    sw_change_remove (self->change, place.path, place.pointer, &self->error);
}

/* An @index past the end appends. */
SwPlace
sw_edit_insert (SwEdit *self, SwPlace object, const char *key, guint index, const char *value)
{
  SwPlace list = below (self, object, key);
  guint length = sw_json_node_is (sw_edit_look (self, list), SW_JSON_ARRAY)
                     ? sw_edit_look (self, list)->n_children
                     : 0;
  SwPlace element = below (self, list, FORMAT (self, "%u", MIN (index, length)));

  if (length == 0)
    sw_edit_set (self, object, key, FORMAT (self, "[%s]", value));
  else if (index >= length)
    sw_edit_set (self, list, "-", value);
  else if (self->error == NULL)
    sw_change_insert (self->change, element.path, element.pointer, value, &self->error);

  return element;
}

guint
sw_edit_get_index (const SwJsonNode *element)
{
  guint index = 0;

  for (const SwJsonNode *other = element->parent->first; other != element; other = other->next)
    index++;

  return index;
}

/* Layouts */

/* Returns: a place without a path if there is none. It finds those of this change too. */
static SwPlace
find_layout (SwEdit *self, const char *id)
{
  SwPlace entry = sw_edit_locate (self, self->menu->entry->node);

  if (sw_menu_find_layout (self->menu, id) != NULL)
    return sw_edit_locate (self, sw_menu_find_layout (self->menu, id));

  SW_MENU_FOREACH (element, sw_edit_look (self, entry), "layoutPool")
    if (g_str_equal (sw_menu_get_text (sw_json_node_get_member (element, "value"), "id"), id))
      return below (self, entry, FORMAT (self, "layoutPool/%u/value", sw_edit_get_index (element)));

  return (SwPlace){ NULL };
}

SwPlace
sw_edit_add_layout (SwEdit *self, const char *kind, const char *id, const char *fields)
{
  return below (self,
                sw_edit_insert (self, sw_edit_locate (self, self->menu->entry->node), "layoutPool",
                                G_MAXUINT,
                                FORMAT (self, "{case: %s, value: {id: %s, %s}}", kind,
                                        sw_edit_quote (self, id), fields)),
                "value");
}

static gboolean
is_id_taken (SwEdit *self, const char *id)
{
  for (guint i = 0; i < self->screen->frames->len; i++)
    if (g_str_equal (
            sw_menu_get_text (g_array_index (self->screen->frames, SwMenuArea, i).frame, "id"), id))
      return TRUE;

  return find_layout (self, id).path != NULL || sw_menu_find_view (self->menu, id) != NULL;
}

const char *
sw_edit_make_id (SwEdit *self, const char *stem)
{
  const char *id = stem;

  for (guint attempt = 2; is_id_taken (self, id); attempt++)
    id = FORMAT (self, "%s_%u", stem, attempt);

  return id;
}

static const char *
get_root_id (SwEdit *self)
{
  const char *id = sw_menu_get_text (
      sw_edit_look (self, sw_edit_locate (self, self->menu->entry->node)), "mainLayoutId");

  return FORMAT (self, "%s", sw_text_is_blank (id) ? self->menu->root_id : id);
}

/* @surface: (nullable) */
SwPlace
sw_edit_ensure_layout (SwEdit *self, const SwMenuArea *surface)
{
  SwPlace entry = sw_edit_locate (self, self->menu->entry->node);
  gboolean is_root = surface != NULL && surface->frame == NULL && !surface->is_scrolled;
  const char *id = surface != NULL ? surface->layout_id : "";

  if (is_root && sw_text_is_blank (id))
    {
      if (*get_root_id (self) == '\0')
        sw_edit_set (self, entry, "mainLayoutId",
                     sw_edit_quote (self, sw_edit_make_id (self, "main")));
      id = get_root_id (self);
    }

  if (sw_text_is_blank (id))
    {
      sw_edit_refuse (self,
                      _ ("No frame with a layout covers this slot. Add a frame there first."));
      return entry;
    }

  return find_layout (self, id).path != NULL ? find_layout (self, id)
                                             : sw_edit_add_layout (self, "simple", id, "items: []");
}

const char *
sw_edit_describe_frame (SwEdit *self,
                        const char *id,
                        const SwCellRange *range,
                        const char *layout_id)
{
  return FORMAT (self, "{id: %s, x: %d, y: %d, width: %d, height: %d, layoutId: %s}",
                 sw_edit_quote (self, id), range->x, range->y, range->width, range->height,
                 sw_edit_quote (self, layout_id));
}

/* Another kind of root becomes the first frame of a new one. */
SwPlace
sw_edit_ensure_frames (SwEdit *self)
{
  const SwCellRange all = { 0, 0, SW_MENU_COLUMNS, self->menu->n_rows };
  const char *old_id = get_root_id (self);
  SwPlace old = find_layout (self, old_id);
  const char *id;

  if (old.path != NULL && sw_menu_layout_is (sw_edit_look (self, old), "frame"))
    return old;

  /* The suffix is what makes a menu cover the player's inventory. */
  id = FORMAT (self, "%s%s", sw_edit_make_id (self, "frames"),
               g_str_has_suffix (old_id, "_extended") ? "_extended" : "");
  sw_edit_set (self, sw_edit_locate (self, self->menu->entry->node), "mainLayoutId",
               sw_edit_quote (self, id));

  return sw_edit_add_layout (
      self, "frame", id,
      FORMAT (self, "frames: [%s]",
              old.path != NULL ? sw_edit_describe_frame (self, old_id, &all, old_id) : ""));
}
