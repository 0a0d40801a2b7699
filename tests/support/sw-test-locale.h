/* Few systems have Brazil's locale, so the tests compile their own. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes pt_BR.UTF-8 known to this process and its children, until the test ends. */
void sw_test_make_brazilian_locale (void);

/* The same, and sets LC_NUMERIC to it. The caller sets that back. */
void sw_test_use_brazilian_numbers (void);

G_END_DECLS
