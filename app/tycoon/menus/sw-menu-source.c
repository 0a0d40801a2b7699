#include "config.h"

#include "tycoon/menus/sw-menu-source.h"

#include "tycoon/menus/sw-menu.h"

#include <math.h>
#include <string.h>

void
sw_menu_source_free (SwMenuSource *self)
{
  self->free (self);
}

static void
free_element (gpointer data)
{
  SwMenuElement *element = data;

  g_free (element->target);
  g_free (element->action);
  g_hash_table_unref (element->tags);
  g_free (element);
}

GPtrArray *
sw_menu_source_list (const SwMenuSource *self, SwButtonKind kind, const char *argument)
{
  GPtrArray *elements = g_ptr_array_new_with_free_func (free_element);

  self->list (self, kind, argument, elements);

  return elements;
}

gboolean
sw_menu_source_permits (const SwMenuSource *self, const char *permission)
{
  return sw_text_is_blank (permission) ||
         (self->has_permission != NULL && self->has_permission (self, permission));
}

static gboolean
meets (const SwMenuSource *self, const SwJsonNode *criterion)
{
  const char *sign = sw_menu_get_text (criterion, "operator");
  int fact =
      self->get_fact != NULL ? self->get_fact (self, sw_menu_get_text (criterion, "fact")) : 0;
  int value = 0;

  sw_json_node_to_int (sw_json_node_get_member (criterion, "value"), &value);
  if (g_str_equal (sign, "!="))
    return fact != value;
  if (fact == value)
    return *sign == '\0' || strchr (sign, '=') != NULL;

  return *sign == (fact < value ? '<' : '>');
}

gboolean
sw_menu_source_may_see (const SwMenuSource *self, const SwJsonNode *object)
{
  SW_MENU_FOREACH (criterion, object, "criteria")
    if (!meets (self, criterion))
      return FALSE;

  return sw_menu_source_permits (self, sw_menu_get_text (object, "viewPermission"));
}

SwMenuElement *
sw_menu_element_add (GPtrArray *elements, const char *target)
{
  SwMenuElement *self = g_new0 (SwMenuElement, 1);

  self->target = g_strdup (target);
  self->tags = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_ptr_array_add (elements, self);

  return self;
}

void
sw_menu_element_set (SwMenuElement *self, const char *tag, const char *text)
{
  g_hash_table_insert (self->tags, (gpointer) tag, g_strdup (text));
}

void
sw_menu_element_set_number (SwMenuElement *self, const char *tag, double number)
{
  g_hash_table_insert (self->tags, (gpointer) tag,
                       sw_text_from_double (round (number * 100) / 100));
}

void
sw_menu_element_set_time (SwMenuElement *self, const char *tag, int seconds)
{
  g_hash_table_insert (
      self->tags, (gpointer) tag,
      g_strdup_printf ("%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60));
}
