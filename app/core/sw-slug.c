/* Ids and file names made from titles. They are ASCII, since Java on many hosts opens no other. */

#include "core/sw-text.h"

#include <string.h>

#define FIRST_CYRILLIC 0x430
#define FIRST_HIRAGANA 0x3041
#define FIRST_KATAKANA 0x30A1
#define LONG_VOWEL_MARK 0x30FC
#define MARK_LENGTH 6

/* Windows keeps these for devices, whatever follows the dot; /dmzquest takes "all" for every quest.
 */
#define RESERVED "^(con|prn|aux|nul|com[0-9]|lpt[0-9]|all)$"

/* GLib spells Latin letters only. Both are in the order of Unicode. */
static const char *const cyrillic[] = { "a",  "b",  "v",  "g",  "d",  "e",    "zh", "z",  "i", "y",
                                        "k",  "l",  "m",  "n",  "o",  "p",    "r",  "s",  "t", "u",
                                        "f",  "kh", "ts", "ch", "sh", "shch", "",   "y",  "",  "e",
                                        "yu", "ya", "e",  "e",  "dj", "g",    "ye", "dz", "i", "yi",
                                        "j",  "lj", "nj", "c",  "k",  "i",    "u",  "dz" };
static const char *const kana[] = {
  "a",  "a",  "i",   "i",  "u",  "u",   "e",  "e",   "o",  "o",  "ka", "ga", "ki", "gi", "ku",
  "gu", "ke", "ge",  "ko", "go", "sa",  "za", "shi", "ji", "su", "zu", "se", "ze", "so", "zo",
  "ta", "da", "chi", "ji", "",   "tsu", "zu", "te",  "de", "to", "do", "na", "ni", "nu", "ne",
  "no", "ha", "ba",  "pa", "hi", "bi",  "pi", "fu",  "bu", "pu", "he", "be", "pe", "ho", "bo",
  "po", "ma", "mi",  "mu", "me", "mo",  "ya", "ya",  "yu", "yu", "yo", "yo", "ra", "ri", "ru",
  "re", "ro", "wa",  "wa", "wi", "we",  "wo", "n",   "vu", "ka", "ke"
};

/* Returns: (nullable) */
static const char *
find_spelling (gunichar letter)
{
  if (letter - FIRST_CYRILLIC < G_N_ELEMENTS (cyrillic))
    return cyrillic[letter - FIRST_CYRILLIC];
  if (letter - FIRST_HIRAGANA < G_N_ELEMENTS (kana))
    return kana[letter - FIRST_HIRAGANA];
  if (letter - FIRST_KATAKANA < G_N_ELEMENTS (kana))
    return kana[letter - FIRST_KATAKANA];

  return letter == LONG_VOWEL_MARK ? "" : NULL;
}

/* @is_whole: (out): whether every letter has a spelling */
static char *
dup_ascii (const char *text, gboolean *is_whole)
{
  GString *ascii = g_string_new (NULL);

  *is_whole = TRUE;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar letter = g_unichar_tolower (g_utf8_get_char (p));
      g_autofree char *one = g_strndup (p, g_utf8_next_char (p) - p);
      g_autofree char *spelling = find_spelling (letter) != NULL ? g_strdup (find_spelling (letter))
                                                                 : g_str_to_ascii (one, "C");

      if (g_unichar_isalnum (letter) && strchr (spelling, '?') != NULL)
        *is_whole = FALSE;
      g_string_append (ascii, spelling);
    }

  return g_string_free (ascii, FALSE);
}

char *
sw_text_to_slug (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFC);
  gboolean is_whole;
  g_autofree char *ascii = dup_ascii (composed, &is_whole);
  GString *slug = g_string_new (NULL);
  gboolean after_gap = FALSE;

  for (const char *p = ascii; *p != '\0'; p++)
    {
      if (g_ascii_isalnum (*p))
        {
          if (after_gap && slug->len > 0)
            g_string_append_c (slug, '_');
          g_string_append_c (slug, g_ascii_tolower (*p));
        }
      after_gap = !g_ascii_isalnum (*p) && *p != '\'';
    }

  /* Kanji and the like have no one spelling; a mark keeps such titles apart. */
  if (!is_whole)
    {
      g_autofree char *mark = g_compute_checksum_for_string (G_CHECKSUM_SHA1, composed, -1);

      g_string_append_printf (slug, "%s%.*s", slug->len > 0 ? "_" : "x", MARK_LENGTH, mark);
    }
  if (g_regex_match_simple (RESERVED, slug->str, 0, 0))
    g_string_append (slug, "_1");

  return g_string_free (slug, FALSE);
}
