#include "support/sw-test-menu.h"

#include "format/sw-minimessage.h"

char *
sw_test_make_menu_server (const char *actions, const char *manifests)
{
  g_autofree char *sequence =
      g_strdup_printf ("{id: a, name: a, type: sequence, entries: [%s]}", actions);
  g_autofree char *manifest =
      g_strdup_printf ("{id: b, name: b, type: manifest, entries: [%s]}", manifests);

  return sw_test_make_server ("/plugins/Typewriter/pages/a.json", sequence,
                              "/plugins/Typewriter/pages/b.json", manifest, NULL);
}

SwTestMenu *
sw_test_menu_new (const char *actions, const char *manifests)
{
  g_autofree char *folder = sw_test_make_menu_server (actions, manifests);
  SwTestMenu *self = g_new0 (SwTestMenu, 1);

  self->workspace = sw_test_open (folder, NULL);
  self->visit = sw_menu_visit_new ("menu", NULL);
  sw_test_menu_refresh (self);

  return self;
}

void
sw_test_menu_free (SwTestMenu *self)
{
  sw_menu_source_free (self->source);
  sw_menu_screen_free (self->screen);
  sw_menu_visit_free (self->visit);
  g_object_unref (self->workspace);
  g_free (self);
}

void
sw_test_menu_refresh (SwTestMenu *self)
{
  const SwTycoon *zoo = sw_workspace_refresh (self->workspace)->zoo;

  g_clear_pointer (&self->source, sw_menu_source_free);
  g_clear_pointer (&self->screen, sw_menu_screen_free);
  self->source = sw_menu_sample_new (zoo, SW_SAMPLE_TYPICAL);
  self->screen = sw_menu_screen_new (zoo, self->source, self->visit);
  g_assert_nonnull (self->screen);
}

void
sw_test_menu_open (SwTestMenu *self, const char *target)
{
  sw_menu_visit_open (self->visit, target);
  sw_test_menu_refresh (self);
}

void
sw_test_menu_click (SwTestMenu *self, int cell, SwClick click)
{
  g_strfreev (sw_menu_visit_click (self->visit, self->screen, self->source, cell, click));
  sw_test_menu_refresh (self);
}

char *
sw_test_menu_dup_grid (const SwTestMenu *self)
{
  GString *grid = g_string_new (NULL);

  for (int cell = 0; cell < self->screen->menu->n_cells; cell++)
    {
      const SwSlot *slot = sw_menu_screen_get_shown (self->screen, cell);
      g_autofree char *name = slot != NULL ? sw_slot_dup_name (slot) : g_strdup ("-");
      g_autofree char *plain = sw_minimessage_dup_plain (name);

      if (cell > 0 && cell % SW_MENU_COLUMNS == 0)
        g_string_append_c (grid, ' ');
      g_string_append_unichar (grid, *plain != '\0' ? g_utf8_get_char (plain) : '.');
    }

  return g_string_free (grid, FALSE);
}
