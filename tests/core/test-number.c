/* Numbers as owners type them, and sums on many at once. */

#include "core/sw-number.h"
#include "core/sw-text.h"
#include "files/sw-bulk.h"
#include "support/sw-test-locale.h"
#include "support/sw-test.h"
#include "tycoon/pages/sw-tycoon-values.h"

#include <locale.h>
#include <math.h>

#define REFUSED NAN

static const struct
{
  const char *text;
  SwNumberKind kind;
  double english;
  double brazilian;
} readings[] = {
  { "1.500", SW_NUMBER_REAL, 1.5, 1500 },
  { "1,500", SW_NUMBER_REAL, 1500, 1.5 },
  { "2.000", SW_NUMBER_WHOLE, 2000, 2000 },
  { "-2,000", SW_NUMBER_WHOLE, -2000, -2000 },
  { "2.000,50", SW_NUMBER_REAL, 2000.5, 2000.5 },
  { "2,000.50", SW_NUMBER_REAL, 2000.5, 2000.5 },
  { "1.234.567", SW_NUMBER_WHOLE, 1234567, 1234567 },
  { " 1\u202F500 ", SW_NUMBER_WHOLE, 1500, 1500 },
  { "4,5", SW_NUMBER_REAL, 4.5, 4.5 },
  { "0.125", SW_NUMBER_REAL, 0.125, 0.125 },
  { "1234.567", SW_NUMBER_REAL, 1234.567, 1234.567 },
  { "72.", SW_NUMBER_REAL, 72, 72 },
  { "−,5", SW_NUMBER_REAL, -0.5, -0.5 },
  { "1e+21", SW_NUMBER_REAL, 1e21, 1e21 },
  { "20k", SW_NUMBER_WHOLE, 20000, 20000 },
  { "1,1 K", SW_NUMBER_WHOLE, 1100, 1100 },
  { "-2.25M", SW_NUMBER_REAL, -2250000, -2250000 },
  { "1.500k", SW_NUMBER_WHOLE, 1500, 1500000 },
  { "0.0005k", SW_NUMBER_WHOLE, REFUSED, REFUSED },
  { "5m", SW_NUMBER_REAL, REFUSED, REFUSED },
  { "5kk", SW_NUMBER_REAL, REFUSED, REFUSED },
  { "k", SW_NUMBER_REAL, REFUSED, REFUSED },
  { "4,5", SW_NUMBER_WHOLE, REFUSED, REFUSED },
  { "1.500.5", SW_NUMBER_REAL, REFUSED, REFUSED },
  { "1,50,000", SW_NUMBER_REAL, REFUSED, REFUSED },
  { "0x10", SW_NUMBER_REAL, REFUSED, REFUSED },
  { "1e999", SW_NUMBER_REAL, REFUSED, REFUSED },
  { "-", SW_NUMBER_REAL, REFUSED, REFUSED },
  { "", SW_NUMBER_REAL, REFUSED, REFUSED },
};

static void
check_readings (gboolean is_brazilian)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (guint i = 0; i < G_N_ELEMENTS (readings); i++)
    {
      double expected = is_brazilian ? readings[i].brazilian : readings[i].english;
      g_autoptr (GError) error = NULL;
      double number = sw_number_parse (readings[i].text, readings[i].kind, &error);

      g_test_message ("%s", readings[i].text);
      if (isfinite (expected))
        g_assert_cmpfloat (number, ==, expected);
      else
        g_assert_error (error, SW_NUMBER_ERROR, SW_NUMBER_ERROR_INVALID);
    }

  /* Whatever the app prints reads back. */
  for (guint round = 0; round < 2000; round++)
    {
      double digits =
          g_rand_int_range (rand, -99999999, 99999999) >> g_rand_int_range (rand, 0, 24);
      double exact = digits / pow (10, g_rand_int_range (rand, 0, 12));
      g_autofree char *full = sw_number_format (exact);
      g_autofree char *amount = sw_text_from_amount (digits / 100);
      g_autofree char *whole = sw_text_from_amount (digits);

      g_assert_cmpfloat (sw_number_parse (full, SW_NUMBER_REAL, NULL), ==, exact);
      g_assert_cmpfloat (sw_number_parse (amount, SW_NUMBER_REAL, NULL), ==, digits / 100);
      g_assert_cmpfloat (sw_number_parse (whole, SW_NUMBER_REAL, NULL), ==, digits);
    }
}

static void
test_english (void)
{
  check_readings (FALSE);
}

static void
test_brazilian (void)
{
  sw_test_use_numbers ("pt_BR");
  check_readings (TRUE);
  setlocale (LC_NUMERIC, "C.UTF-8");
}

/* France groups with a space, so a point is neither of its marks. */
static void
test_ambiguous (void)
{
  g_autoptr (GError) error = NULL;

  sw_test_use_numbers ("fr_FR");
  g_assert_true (isnan (sw_number_parse ("1.500", SW_NUMBER_REAL, &error)));
  g_assert_error (error, SW_NUMBER_ERROR, SW_NUMBER_ERROR_AMBIGUOUS);
  g_assert_cmpstr (error->message, ==, "Do you mean 1500 or 1,5? Type it that way.");
  setlocale (LC_NUMERIC, "C.UTF-8");
}

static void
test_sums (void)
{
  static const struct
  {
    double value;
    SwBulkOperation operation;
    const char *text;
    double step;
    double result;
  } sums[] = {
    { 0.4, SW_BULK_SCALE, "0.01", 0, 0.004 },  { 0.1, SW_BULK_ADD, "0.2", 0, 0.3 },
    { 200, SW_BULK_SCALE, "30%", 0, 60 },      { 200, SW_BULK_SCALE, "+30%", 0, 260 },
    { 200, SW_BULK_ADD, "30 %", 0, 260 },      { 200, SW_BULK_SCALE, "-30%", 0, 140 },
    { 200, SW_BULK_SET, "30%", 0, 60 },        { 200, SW_BULK_SET, "2,400", 0, 2400 },
    { 1.005, SW_BULK_SCALE, "1", 0.01, 1.01 }, { 333, SW_BULK_SCALE, "1.5", 100, 500 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      SwBulkSum sum = { sums[i].operation, .step = sums[i].step };

      g_assert_true (sw_bulk_sum_parse (&sum, sums[i].text, SW_NUMBER_REAL, NULL));
      g_assert_cmpfloat (sw_bulk_compute (&(SwBulkCell){ .value = sums[i].value }, &sum), ==,
                         sums[i].result);
    }
}

static void
test_position (void)
{
  g_auto (GStrv) numbers = sw_tycoon_position_parse ("10,5; 64; -3,5");

  g_assert_cmpstrv (numbers, ((const char *[]){ "10.5", "64.0", "-3.5", NULL }));
  g_assert_null (sw_tycoon_position_parse ("1,500 64 2,500"));
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  g_test_add_func ("/number/english", test_english);
  g_test_add_func ("/number/brazilian", test_brazilian);
  g_test_add_func ("/number/ambiguous", test_ambiguous);
  g_test_add_func ("/number/sums", test_sums);
  g_test_add_func ("/number/position", test_position);

  return g_test_run ();
}
