/* Few systems have other countries' locales, so the tests compile their own. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes @name, such as "pt_BR", known to this process and its children, until the test ends. */
void sw_test_make_locale (const char *name);

/* The same, and sets LC_NUMERIC to it. The caller sets that back. */
void sw_test_use_numbers (const char *name);

G_END_DECLS
