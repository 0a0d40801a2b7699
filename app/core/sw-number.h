/* Numbers as an owner types and reads them. Files and scripts have their own, in no locale. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SW_NUMBER_ERROR (sw_number_error_quark ())

typedef enum
{
  SW_NUMBER_ERROR_INVALID,
  SW_NUMBER_ERROR_AMBIGUOUS, /* its message asks which of two numbers is meant */
} SwNumberError;

typedef enum
{
  SW_NUMBER_REAL,
  SW_NUMBER_WHOLE, /* it has no decimals, so either mark can only part its groups */
} SwNumberKind;

GQuark sw_number_error_quark (void);

/* Reads what the app prints in this locale, and another locale's marks where they can mean only one
 * thing: "1.500" is 1500 in Brazil and 1.5 in Britain, while "4,5" and "4.5" are the same in both.
 * Returns: a finite number, or NAN with @error set. */
double sw_number_parse (const char *text, SwNumberKind kind, GError **error);

/* Returns: (transfer full): every digit, and no groups, so that it reads back exactly. */
char *sw_number_format (double value);

/* Returns: (transfer full): "20k" or "1.5M" for a thousand or more. That reads back, too. */
char *sw_number_format_briefly (double value);

/* Returns: what this locale puts between groups of digits. */
const char *sw_number_get_separator (void);

G_END_DECLS
