#include "sw-recent.h"

#define KEY "recent-servers"
#define MAX_RECENT 8

GStrv
sw_recent_list (GSettings *settings)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autoptr (GVariantIter) iter = NULL;
  const char *path;

  g_settings_get (settings, KEY, "a(ays)", &iter);
  while (g_variant_iter_next (iter, "(^&ay&s)", &path, NULL))
    g_strv_builder_add (paths, path);

  return g_strv_builder_end (paths);
}

/* Stores @list, followed by the stored servers other than @except. */
static void
store_before_others (GSettings *settings, GVariantBuilder *list, const char *except)
{
  g_autoptr (GVariantIter) iter = NULL;
  const char *path;
  const char *rules;
  guint n_kept = 1;

  g_settings_get (settings, KEY, "a(ays)", &iter);
  while (g_variant_iter_next (iter, "(^&ay&s)", &path, &rules))
    if (!g_str_equal (path, except) && n_kept++ < MAX_RECENT)
      g_variant_builder_add (list, "(^ays)", path, rules);

  g_settings_set_value (settings, KEY, g_variant_builder_end (list));
}

void
sw_recent_add (GSettings *settings, const char *path, const SwRules *rules)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ays)"));

  g_variant_builder_add (&list, "(^ays)", path, rules != NULL ? rules->name : "");
  store_before_others (settings, &list, path);
}

void
sw_recent_remove (GSettings *settings, const char *path)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ays)"));

  store_before_others (settings, &list, path);
}

const SwRules *
sw_recent_get_rules (GSettings *settings, const char *path)
{
  g_autoptr (GVariantIter) iter = NULL;
  const char *each;
  const char *rules;

  g_settings_get (settings, KEY, "a(ays)", &iter);
  while (g_variant_iter_next (iter, "(^&ay&s)", &each, &rules))
    if (g_str_equal (each, path))
      return sw_rules_find (rules);

  return NULL;
}

void
sw_recent_set_page (GSettings *settings, const char *path, const char *page)
{
  g_settings_set (settings, "last-page", "(^ays)", path, page);
}

char *
sw_recent_take_page (GSettings *settings, const char *path)
{
  g_autofree char *server = NULL;
  g_autofree char *page = NULL;

  g_settings_get (settings, "last-page", "(^ays)", &server, &page);
  if (!g_str_equal (server, path))
    return g_strdup ("");

  g_settings_reset (settings, "last-page");

  return g_steal_pointer (&page);
}
