#include "config.h"

#include "core/sw-text.h"

#include "core/sw-number.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <string.h>

#define MAX_GUESS_LENGTH 96

gboolean
sw_text_is_blank (const char *text)
{
  while (text != NULL && g_ascii_isspace (*text))
    text++;

  return text == NULL || *text == '\0';
}

gboolean
sw_text_equal_nocase (const char *a, const char *b)
{
  return a != NULL && b != NULL && g_ascii_strcasecmp (a, b) == 0;
}

char *
sw_text_from_double (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (isnan (value))
    return g_strdup ("NaN");
  if (isinf (value))
    return g_strdup (value > 0 ? "Infinity" : "-Infinity");
  if (value == 0)
    return g_strdup ("0");

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], value), NULL) == value)
      break;

  return g_strdup (text);
}

char *
sw_text_from_amount (double value)
{
  const char *point = localeconv ()->decimal_point;
  const char *thousands = sw_number_get_separator ();
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text;
  gsize n_whole;
  gsize length;

  if (!isfinite (value) || fabs (value) >= 1e18)
    return sw_number_format (value);

  g_ascii_formatd (digits, sizeof digits, "%.2f", fabs (value));
  length = strlen (digits);
  n_whole = length - strlen (".00");
  while (length > n_whole + 1 && digits[length - 1] == '0')
    digits[--length] = '\0';

  text = g_string_new (value <= -0.005 ? "-" : "");
  for (gsize i = 0; i < n_whole; i++)
    {
      if (i > 0 && (n_whole - i) % 3 == 0)
        g_string_append (text, thousands);
      g_string_append_c (text, digits[i]);
    }
  if (length > n_whole + 1)
    g_string_append_printf (text, "%s%s", point, digits + n_whole + 1);

  return g_string_free (text, FALSE);
}

char *
sw_text_from_duration (gint64 milliseconds)
{
  static const struct
  {
    gint64 length;
    const char *symbol;
  } units[] = {
    { 86400000, NC_ ("time unit", "d") }, { 3600000, NC_ ("time unit", "h") },
    { 60000, NC_ ("time unit", "min") },  { 1000, NC_ ("time unit", "s") },
    { 1, NC_ ("time unit", "ms") },
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    {
      if (milliseconds < units[i].length)
        continue;

      g_string_append_printf (text, "%s%" G_GINT64_FORMAT " %s", text->len > 0 ? " " : "",
                              milliseconds / units[i].length,
                              g_dpgettext2 (NULL, "time unit", units[i].symbol));
      milliseconds %= units[i].length;
    }

  if (text->len == 0)
    g_string_printf (text, "0 %s", C_ ("time unit", "s"));

  return g_string_free (text, FALSE);
}

char *
sw_text_from_id (const char *id)
{
  const char *colon = strchr (id, ':');
  char *name = g_strdelimit (g_strdup (colon != NULL ? colon + 1 : id), "_/#", ' ');

  g_strstrip (name);
  for (char *p = name; *p != '\0'; p++)
    if (p == name || p[-1] == ' ')
      *p = g_ascii_toupper (*p);

  return name;
}

char *
sw_text_within_title (const char *label)
{
  /* Translators: “no” if only the first word on a button has a capital in your language. */
  gboolean has_capitals = !g_str_equal (C_ ("capitals in titles", "yes"), "no");
  const char *rest = *label != '\0' ? g_utf8_next_char (label) : label;
  g_autofree char *first = g_utf8_strdown (label, rest - label);

  return has_capitals || g_unichar_isupper (g_utf8_get_char (rest))
             ? g_strdup (label)
             : g_strconcat (first, rest, NULL);
}

char *
sw_text_strip_styles (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p++)
    {
      if (g_str_has_prefix (p, "§") && g_ascii_isalnum (p[strlen ("§")]))
        p += strlen ("§");
      else
        g_string_append_c (plain, *p);
    }

  return g_string_free (plain, FALSE);
}

/* Keeps what tells two words apart: lower-cased letters and digits. */
static guint
squeeze (const char *word, char letters[MAX_GUESS_LENGTH])
{
  guint length = 0;

  for (; *word != '\0' && length < MAX_GUESS_LENGTH; word++)
    if (*word != '_' && *word != '-' && *word != ' ')
      letters[length++] = g_ascii_tolower (*word);

  return length;
}

/* Insertions, deletions, replacements and swaps of neighbours. Past @limit it stops counting. */
static guint
count_edits (const char *a, guint n_a, const char *b, guint n_b, guint limit)
{
  guint rows[3][MAX_GUESS_LENGTH + 1] = { { 0 } };

  for (; n_a > 0 && n_b > 0 && *a == *b; a++, b++)
    {
      n_a--;
      n_b--;
    }

  for (guint j = 0; j <= n_b; j++)
    rows[0][j] = j;

  for (guint i = 1; i <= n_a; i++)
    {
      const guint *two_above = rows[(i + 1) % 3];
      const guint *above = rows[(i + 2) % 3];
      guint *row = rows[i % 3];
      guint least = i;

      row[0] = i;
      for (guint j = 1; j <= n_b; j++)
        {
          row[j] = MIN (MIN (above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
          if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
            row[j] = MIN (row[j], two_above[j - 2] + 1);
          least = MIN (least, row[j]);
        }
      if (least > limit)
        return least;
    }

  return rows[n_a % 3][n_b];
}

void
sw_guess_offer (SwGuess *self, const char *candidate)
{
  const char *colon = strrchr (self->word, ':');
  /* A shared namespace says nothing about how alike two ids are. */
  gsize n_telling = strlen (colon != NULL ? colon + 1 : self->word);
  guint limit = n_telling <= 2 ? 0 : MIN (1 + (guint) n_telling / 7, 3);
  char word[MAX_GUESS_LENGTH];
  char other[MAX_GUESS_LENGTH];
  guint n_word = squeeze (self->word, word);
  guint n_other = squeeze (candidate, other);
  guint distance;

  if (MAX (n_word, n_other) - MIN (n_word, n_other) > limit)
    return;

  distance = count_edits (word, n_word, other, n_other, limit);
  if (distance <= limit && (self->best == NULL || distance < self->distance))
    {
      self->best = candidate;
      self->distance = distance;
    }
}

gboolean
sw_text_matches (const char *text, const char *query)
{
  while (*query != '\0')
    {
      gsize length = strcspn (query, " ");
      g_autofree char *word = g_strndup (query, length);

      if (strstr (text, word) == NULL)
        return FALSE;
      query += length + strspn (query + length, " ");
    }

  return TRUE;
}

char *
sw_text_fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *apart = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_sized_new (strlen (apart));

  for (const char *p = apart; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_ismark (c))
        g_string_append_unichar (folded, c == '_' ? ' ' : g_unichar_tolower (c));
    }

  return g_string_free (folded, FALSE);
}
