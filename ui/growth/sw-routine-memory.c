#include "growth/sw-routine-memory.h"

#include "sw-install.h"

#define KEY "growth-routines"
#define MAX_SERVERS 20

static char *
dup_name (const SwLayout *server)
{
  return g_filename_display_name (server->archive != NULL ? server->archive : server->root);
}

GVariantDict *
sw_routine_memory_load (const SwLayout *server)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  g_autoptr (GVariant) all = g_settings_get_value (settings, KEY);
  g_autofree char *name = dup_name (server);
  g_autoptr (GVariant) state = g_variant_lookup_value (all, name, G_VARIANT_TYPE_VARDICT);

  return g_variant_dict_new (state);
}

gboolean
sw_routine_memory_fits_pace (GVariantDict *state)
{
  gboolean fits = TRUE;

  g_variant_dict_lookup (state, "fits-pace", "b", &fits);

  return fits;
}

void
sw_routine_memory_set_fits_pace (GVariantDict *state, gboolean fits)
{
  g_variant_dict_insert (state, "fits-pace", "b", fits);
}

void
sw_routine_memory_store (const SwLayout *server, GVariantDict *state)
{
  g_autoptr (GSettings) settings = sw_install_open_settings ();
  g_autoptr (GVariant) old = g_settings_get_value (settings, KEY);
  g_autofree char *name = dup_name (server);
  GVariantBuilder all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sa{sv}}"));

  g_variant_builder_add (&all, "{s@a{sv}}", name, g_variant_dict_end (state));
  for (gsize i = 0; i < MIN (g_variant_n_children (old), MAX_SERVERS); i++)
    {
      g_autoptr (GVariant) each = g_variant_get_child_value (old, i);
      const char *other;

      g_variant_get_child (each, 0, "&s", &other);
      if (!g_str_equal (other, name))
        g_variant_builder_add_value (&all, each);
    }

  g_settings_set_value (settings, KEY, g_variant_builder_end (&all));
}
