/* A target for each parser. It takes any bytes, and aborts when a property does not hold.
 * libFuzzer drives them through fuzzer.c, and test-replay.c on the files in inputs/. */

#pragma once

#include "workspace/sw-workspace.h"

G_BEGIN_DECLS

/* Returns: whether the parser accepted @input. */
typedef gboolean (*SwFuzzFunc) (GBytes *input);

typedef struct
{
  const char *name; /* also its folder in inputs/ */
  SwFuzzFunc run;
} SwFuzzTarget;

/* Ends with a NULL name. */
extern const SwFuzzTarget sw_fuzz_targets[];

gboolean sw_fuzz_json (GBytes *input);
gboolean sw_fuzz_nbt (GBytes *input);
gboolean sw_fuzz_snbt (GBytes *input);
gboolean sw_fuzz_minimessage (GBytes *input);
gboolean sw_fuzz_command (GBytes *input);
gboolean sw_fuzz_design (GBytes *input);
gboolean sw_fuzz_number (GBytes *input);
gboolean sw_fuzz_script (GBytes *input);
gboolean sw_fuzz_technique (GBytes *input);
gboolean sw_fuzz_blueprint (GBytes *input);
gboolean sw_fuzz_properties (GBytes *input);
gboolean sw_fuzz_sftp (GBytes *input);
gboolean sw_fuzz_rcon (GBytes *input);
gboolean sw_fuzz_load_report (GBytes *input);

/* Returns: (transfer full): @input up to its first zero byte. */
char *sw_fuzz_dup_text (GBytes *input);

/* Returns: the example server, which stays open. */
const SwContent *sw_fuzz_get_example (void);

#define sw_fuzz_assert_utf8(text) g_assert_true (g_utf8_validate ((text), -1, NULL))

G_END_DECLS
