#include "translations/sw-language-names.h"

/* Each is named in itself, so these are not translated. */
static const struct
{
  const char *code;
  const char *name;
} languages[] = {
  { "de_de", "Deutsch" },
  { "en_us", "English" },
  { "es_ar", "Español (Argentina)" },
  { "es_cl", "Español (Chile)" },
  { "es_es", "Español (España)" },
  { "es_mx", "Español (México)" },
  { "fr_fr", "Français" },
  { "it_it", "Italiano" },
  { "pl_pl", "Polski" },
  { "pt_br", "Português (Brasil)" },
  { "pt_pt", "Português (Portugal)" },
  { "ru_ru", "Русский" },
};

const char *
sw_language_names_get_code (guint index)
{
  return index < G_N_ELEMENTS (languages) ? languages[index].code : NULL;
}

const char *
sw_language_names_lookup (const char *code)
{
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_str_equal (languages[i].code, code))
      return languages[i].name;

  return code;
}
