/* Tycoon's part of a screen: which element each of its buttons shows. */

#include "config.h"

#include "tycoon/menus/sw-menu-private.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *elements; /* NULL until a slot asks for it */
  int page_size;
  const SwMenuOffset *pages;
} List;

static GPtrArray *
fetch (SwMenuBuild *self, const SwSlot *slot)
{
  const char *argument = "";
  GPtrArray *elements;

  sw_button_from_tag (slot->tag, &argument);
  elements = sw_menu_source_list (self->source, slot->button->kind,
                                  *argument != '\0' ? argument : self->visit->argument);
  g_ptr_array_add (self->screen->lists, elements);

  return elements;
}

/* @page_size: (out): 0 unless the pager gives one
 * Returns: (nullable) */
static const SwButton *
read_pager (SwMenuBuild *self, const SwSlot *pager, int *page_size)
{
  const char *argument = "";
  g_auto (GStrv) words = NULL;
  guint64 size = 0;

  sw_button_from_tag (pager->tag, &argument);
  words = g_strsplit (argument, ":", 2);
  if (words[0] != NULL && words[1] != NULL)
    g_ascii_string_to_unsigned (words[1], 10, 1, G_MAXINT16, &size, NULL);
  *page_size = (int) size;

  for (guint i = 0; i < SW_N_BUTTONS; i++)
    {
      g_autofree char *id =
          sw_buttons[i].template_key != NULL ? sw_button_dup_list_id (&sw_buttons[i]) : NULL;

      if (id != NULL && g_strcmp0 (id, words[0]) == 0)
        return &sw_buttons[i];
    }

  return self->first_list;
}

static void
fill_marker (SwMenuBuild *self, SwSlot *slot, List *list)
{
  guint index;

  if (list->elements == NULL)
    {
      list->elements = fetch (self, slot);
      if (list->page_size == 0)
        list->page_size = self->n_markers[slot->button->kind];
      list->pages = sw_menu_build_add_offset (self, "list", slot->button->name,
                                              ((int) list->elements->len - 1) / list->page_size);
    }

  slot->is_list_empty = list->elements->len == 0;
  index = (guint) (list->pages->position * list->page_size + slot->marker);
  if (index < list->elements->len)
    slot->element = g_ptr_array_index (list->elements, index);
}

static void
fill_pager (SwMenuBuild *self, SwSlot *pager, const List *lists)
{
  int page_size;
  const SwButton *button = read_pager (self, pager, &page_size);

  pager->offset = button != NULL ? lists[button->kind].pages : NULL;
  if (pager->offset != NULL && pager->offset->last > 0)
    return;

  pager->fate = SW_SLOT_HIDDEN;
  pager->note = pager->offset != NULL ? _ ("Its list fits on one page, so it is not needed.")
                                      : _ ("This view does not show the list that it turns.");
}

void
sw_menu_build_fill_lists (SwMenuBuild *self)
{
  g_autoptr (GPtrArray) pagers = g_ptr_array_new ();
  const GPtrArray *slots = self->screen->slots;
  List lists[SW_N_BUTTONS] = { 0 };

  for (guint i = 0; i < slots->len; i++)
    {
      SwSlot *slot = g_ptr_array_index (slots, i);
      const SwButton *button;
      int page_size;

      if (slot->fate != SW_SLOT_PRESENT || slot->button != &sw_buttons[SW_BUTTON_PAGER])
        continue;

      g_ptr_array_add (pagers, slot);
      button = read_pager (self, slot, &page_size);
      if (button != NULL && page_size > 0)
        lists[button->kind].page_size = page_size;
    }

  for (guint i = 0; i < slots->len; i++)
    {
      SwSlot *slot = g_ptr_array_index (slots, i);
      const GPtrArray *subjects;

      if (slot->fate != SW_SLOT_PRESENT || slot->button == NULL)
        continue;

      if (slot->button->template_key != NULL)
        fill_marker (self, slot, &lists[slot->button->kind]);
      else if ((subjects = fetch (self, slot))->len > 0)
        slot->element = g_ptr_array_index (subjects, 0);
    }

  for (guint i = 0; i < pagers->len; i++)
    fill_pager (self, g_ptr_array_index (pagers, i), lists);
}
