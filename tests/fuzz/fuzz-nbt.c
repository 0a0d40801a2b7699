/* NBT, its text form, and the share codes that hold it. */

#include "format/sw-snbt.h"
#include "format/sw-technique.h"
#include "fuzz/sw-fuzz.h"

#include <string.h>

static void
read_everything (SwNbtTag tag)
{
  g_autofree char *name = sw_nbt_tag_dup_name (tag);
  g_autofree char *text = sw_nbt_tag_dup_string (tag);
  guint count = 0;
  SwNbtIter iter;
  SwNbtTag child;

  sw_fuzz_assert_utf8 (name);
  sw_fuzz_assert_utf8 (text);
  sw_nbt_tag_get_int (tag);
  sw_nbt_tag_get_double (tag);

  for (sw_nbt_iter_init (&iter, tag); sw_nbt_iter_next (&iter, &child); count++)
    read_everything (child);
  g_assert_cmpuint (count, ==, sw_nbt_tag_get_length (tag));
}

static void
check_packing (const SwNbt *nbt)
{
  g_autoptr (GBytes) packed = sw_nbt_pack (nbt);
  g_autoptr (SwNbt) again = sw_nbt_parse (packed, NULL);

  g_assert_nonnull (again);
  g_assert_true (g_bytes_equal (sw_nbt_get_bytes (again), sw_nbt_get_bytes (nbt)));
}

/* Adding a member and taking it out again leaves every byte as it was. */
static void
check_editing (const SwNbt *nbt)
{
  SwNbtTag root = sw_nbt_get_root (nbt);
  g_autoptr (SwNbt) added = sw_nbt_put (nbt, root, "new key", root, NULL);
  g_autoptr (SwNbt) removed = NULL;

  /* It may have become too deep. */
  if (added == NULL || sw_nbt_tag_get_member (root, "new key").type != SW_NBT_END)
    return;

  removed = sw_nbt_put (added, sw_nbt_get_root (added), "new key", (SwNbtTag){ 0 }, NULL);
  g_assert_true (g_bytes_equal (sw_nbt_get_bytes (removed), sw_nbt_get_bytes (nbt)));
}

static void
check_printing (const SwNbt *nbt, SwSnbtStyle style)
{
  g_autofree char *text = sw_snbt_print (sw_nbt_get_root (nbt), style);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwNbt) again = sw_snbt_parse (text, -1, &error);
  g_autofree char *second = NULL;

  /* The game cannot read these back either: they are words to it. */
  if (strstr (text, "NaN") != NULL || strstr (text, "\"\":") != NULL)
    return;

  g_assert_no_error (error);
  second = sw_snbt_print (sw_nbt_get_root (again), style);
  g_assert_cmpstr (second, ==, text);
}

static gboolean
check_nbt (const SwNbt *nbt, const GError *error)
{
  g_assert_true ((nbt == NULL) == (error != NULL));
  if (nbt == NULL)
    {
      sw_fuzz_assert_utf8 (error->message);
      return FALSE;
    }

  read_everything (sw_nbt_get_root (nbt));
  check_packing (nbt);
  check_editing (nbt);
  check_printing (nbt, SW_SNBT_COMPACT);
  check_printing (nbt, SW_SNBT_INDENTED);

  return TRUE;
}

gboolean
sw_fuzz_nbt (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwNbt) nbt = sw_nbt_parse (input, &error);

  return check_nbt (nbt, error);
}

gboolean
sw_fuzz_snbt (GBytes *input)
{
  gsize size;
  const char *text = g_bytes_get_data (input, &size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwNbt) nbt = sw_snbt_parse (size > 0 ? text : "", (gssize) size, &error);

  return check_nbt (nbt, error);
}

static gboolean
check_code (const char *code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwTechnique) technique = sw_technique_decode (code, &error);

  g_assert_true ((technique == NULL) == (error != NULL));
  if (technique == NULL)
    return FALSE;

  sw_fuzz_assert_utf8 (technique->name);
  sw_fuzz_assert_utf8 (technique->author);
  g_assert_cmpuint (technique->interior_color | technique->exterior_color, <=, 0xFFFFFF);

  return TRUE;
}

/* Chance seldom gets through the digits and the compression, so the input is also taken as what a
 * code holds. Such a code has to be accepted just when that is NBT. */
gboolean
sw_fuzz_technique (GBytes *input)
{
  g_autofree char *text = sw_fuzz_dup_text (input);
  g_autoptr (SwNbt) nbt = sw_nbt_new (input, SW_COMPRESSION_NONE, NULL);
  g_autoptr (GBytes) packed = sw_compress (input, SW_COMPRESSION_GZIP);
  g_autofree char *code =
      g_base64_encode (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));

  g_strdelimit (g_strdelimit (code, "+", '-'), "/", '_');
  g_assert_true (check_code (code) == (nbt != NULL));

  return check_code (text) || nbt != NULL;
}
