#include "config.h"

#include "files/sw-document.h"

#include "format/sw-json-repair.h"
#include "platform/sw-disk.h"
#include "schema/sw-report.h"

#include <glib/gi18n.h>
#include <string.h>

#define CACHE_LINE 64
#define MAX_PREFETCHED 16384

static SwDocument *
create (const char *path)
{
  SwDocument *self = g_atomic_rc_box_new0 (SwDocument);
  const char *slash;

  self->path = g_strdup (path);
  slash = strrchr (self->path, '/');
  self->name = slash != NULL ? slash + 1 : self->path;

  return self;
}

gboolean
sw_document_is_json_name (const char *name)
{
  for (const char *dot = strchr (name, '.'); dot != NULL; dot = strchr (dot + 1, '.'))
    if (g_ascii_strncasecmp (dot, ".json", strlen (".json")) == 0)
      return TRUE;

  return FALSE;
}

SwDocument *
sw_document_new (const char *path, GBytes *bytes)
{
  SwDocument *self = create (path);

  self->bytes = g_bytes_ref (bytes);
  if (sw_document_is_json_name (self->name))
    self->json = sw_json_parse (bytes, &self->error_offset, &self->error);

  return self;
}

SwDocument *
sw_document_load (const char *path, const char *filename)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sw_disk_read (filename, SW_JSON_MAX_SIZE, &error);
  SwDocument *self;

  if (bytes != NULL)
    return sw_document_new (path, bytes);

  self = create (path);
  self->error =
      g_error_new (error->domain, error->code, _ ("The file cannot be read: %s."), error->message);

  return self;
}

SwDocument *
sw_document_load_if_there (const char *path, const char *filename)
{
  g_autoptr (SwDocument) self = sw_document_load (path, filename);

  return g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ? NULL
                                                                         : g_steal_pointer (&self);
}

static void
clear_document (gpointer data)
{
  SwDocument *self = data;

  g_free (self->path);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->json, sw_json_free);
  g_clear_error (&self->error);
}

SwDocument *
sw_document_ref (const SwDocument *self)
{
  return self != NULL ? g_atomic_rc_box_acquire ((SwDocument *) self) : NULL;
}

void
sw_document_unref (SwDocument *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, clear_document);
}

GHashTable *
sw_document_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) sw_document_unref);
}

GBytes *
sw_document_get_bytes (const SwDocument *self)
{
  return self != NULL ? self->bytes : NULL;
}

gboolean
sw_document_equal (const SwDocument *a, const SwDocument *b)
{
  if (a == b || a == NULL || b == NULL || a->bytes == NULL || b->bytes == NULL)
    return a == b;

  return g_bytes_equal (a->bytes, b->bytes);
}

const SwJsonNode *
sw_document_lookup (const SwDocument *self, const char *pointer)
{
  return self != NULL && self->json != NULL ? sw_json_lookup (self->json, pointer) : NULL;
}

/* A tree lies mostly in one piece, about four times its text. */
void
sw_document_prefetch (const SwDocument *self)
{
  guintptr start = self->json != NULL ? (guintptr) sw_json_get_root (self->json)->first : 0;
  gsize size = start != 0 ? MIN (4 * g_bytes_get_size (self->bytes), MAX_PREFETCHED) : 0;

  for (gsize offset = 0; offset < size; offset += CACHE_LINE)
    __builtin_prefetch ((gconstpointer) (start + offset));
}

gboolean
sw_document_is_mac_companion (const SwDocument *self)
{
  static const guint8 magic[] = { 0x00, 0x05, 0x16, 0x07 };

  return g_str_has_prefix (self->name, "._") && self->bytes != NULL &&
         g_bytes_get_size (self->bytes) >= sizeof magic &&
         memcmp (g_bytes_get_data (self->bytes, NULL), magic, sizeof magic) == 0;
}

static SwCode
get_error_code (const GError *error)
{
  if (error->domain != SW_JSON_ERROR || error->code == SW_JSON_ERROR_LIMIT)
    return SW_CODE_UNREADABLE_FILE;
  if (error->code == SW_JSON_ERROR_ENCODING)
    return SW_CODE_BAD_ENCODING;

  return error->code == SW_JSON_ERROR_EMPTY ? SW_CODE_EMPTY_FILE : SW_CODE_SYNTAX_ERROR;
}

static void
report_error (const SwDocument *self, const SwReport *report, const char *outcome)
{
  SwRepairs repairs = 0;
  g_autoptr (GBytes) repaired = self->bytes != NULL ? sw_json_repair (self->bytes, &repairs) : NULL;
  SwCode code = get_error_code (self->error);
  const char *cause = self->error->message;
  SwProblem *problem;

  /* The parser stumbles over these some way from where the mistake is. */
  if (code == SW_CODE_SYNTAX_ERROR && (repairs & SW_REPAIR_QUOTES))
    cause = _ ("The file has curly quotes or no-break spaces, as word processors write them.");
  else if (code == SW_CODE_SYNTAX_ERROR && repairs == SW_REPAIR_DECIMALS)
    cause = _ ("A number has a decimal comma, where it needs a point.");
  else if (sw_document_is_mac_companion (self))
    cause = _ ("This is a hidden file that macOS made when copying, and holds none of your work.");

  problem = sw_report_add (report, code, NULL, "%s %s", cause, outcome);
  if (self->bytes != NULL)
    sw_json_locate (self->bytes, self->error_offset, &problem->line, &problem->column);
  if (sw_document_is_mac_companion (self))
    sw_problem_set_fix (problem, SW_FIX_DELETE_FILE, SW_FIX_CERTAIN, _ ("Delete the File"), NULL,
                        NULL);
  else if (repaired != NULL)
    sw_problem_set_fix (problem, SW_FIX_REPAIR_TEXT,
                        repairs & SW_REPAIR_DECIMALS ? SW_FIX_GUESS : SW_FIX_CERTAIN,
                        sw_repairs_get_label (repairs), NULL, NULL);
  else if (code == SW_CODE_BAD_ENCODING)
    sw_problem_set_fix (problem, SW_FIX_CHOOSE_ENCODING, SW_FIX_GUESS, _ ("Choose Encoding…"), NULL,
                        NULL);
}

const SwJsonNode *
sw_document_require_object (const SwDocument *self, const char *outcome, GPtrArray *problems)
{
  const SwReport report = { .problems = problems, .file = self->path, .json = self->json };
  const SwJsonNode *root = sw_document_lookup (self, "");

  if (sw_json_node_is (root, SW_JSON_OBJECT))
    return root;

  if (self->error != NULL)
    report_error (self, &report, outcome);
  else
    sw_report_add (&report, SW_CODE_NOT_AN_OBJECT, root, "%s %s",
                   _ ("The file has to hold one object, in { and }."), outcome);

  return NULL;
}
