#include "config.h"

#include "tycoon/pages/sw-page-file.h"

#include <glib/gi18n.h>
#include <string.h>

const char *
sw_tycoon_node_get_text (const SwJsonNode *object, const char *key)
{
  const SwJsonNode *member = sw_json_node_get_member (object, key);

  return member != NULL ? member->text : NULL;
}

static const SwJsonNode *
get_type_node (const SwJsonNode *entry)
{
  return sw_json_node_get_member (
      entry, sw_tycoon_node_get_text (entry, "blueprintId") != NULL ? "blueprintId" : "type");
}

const char *
sw_tycoon_node_get_type (const SwJsonNode *entry)
{
  return get_type_node (entry) != NULL ? get_type_node (entry)->text : NULL;
}

GPtrArray *
sw_tycoon_list_pages (const SwSnapshot *snapshot, const SwKind *kind)
{
  g_autofree char *folder = sw_kind_dup_folder (kind, sw_snapshot_get_layout (snapshot));
  g_autoptr (GPtrArray) documents = sw_snapshot_list_kind (snapshot, kind);
  GPtrArray *pages = g_ptr_array_new ();

  for (guint i = 0; i < documents->len; i++)
    {
      const SwDocument *document = g_ptr_array_index (documents, i);

      if (document->name == document->path + strlen (folder) &&
          g_str_has_suffix (document->name, ".json"))
        g_ptr_array_add (pages, (gpointer) document);
    }

  return pages;
}

const SwJsonNode *
sw_page_file_get_first (const SwDocument *page)
{
  const SwJsonNode *entries = sw_document_lookup (page, "/entries");

  return sw_json_node_is (entries, SW_JSON_ARRAY) ? entries->first : NULL;
}

const SwJsonNode *
sw_page_file_find (const SwDocument *page, const char *id)
{
  const SwJsonNode *entry = id != NULL ? sw_page_file_get_first (page) : NULL;

  while (entry != NULL && g_strcmp0 (sw_tycoon_node_get_text (entry, "id"), id) != 0)
    entry = entry->next;

  return entry;
}

/* Entries */

static const char *
get_skip_outcome (void)
{
  return N_ ("Typewriter skips this entry.");
}

static void read_object (SwReader *reader, const SwSchema *schema, const SwJsonNode *node);

static void
descend (SwReader *reader, const SwField *field, const SwJsonNode *node)
{
  const SwOutcomes outcomes = { get_skip_outcome (), get_skip_outcome (), get_skip_outcome () };

  if (node == NULL || (field->flags & SW_FIELD_CUSTOM) || sw_field_is_variable (field, node))
    return;

  if (field->shape == SW_SHAPE_OPTIONAL &&
      g_strcmp0 (sw_tycoon_node_get_text (node, "enabled"), "true") != 0)
    return;

  if (field->type == SW_FIELD_OBJECT && node->kind == SW_JSON_OBJECT)
    read_object (reader, field->schema, node);

  if (node->kind != (field->type == SW_FIELD_LIST ? SW_JSON_ARRAY : SW_JSON_OBJECT) ||
      field->element == NULL || (field->element->flags & SW_FIELD_CUSTOM))
    return;

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      sw_reader_read_value (reader, field->element, child, &outcomes, NULL);
      descend (reader, field->element, child);
    }
}

static void
read_object (SwReader *reader, const SwSchema *schema, const SwJsonNode *node)
{
  const SwOutcomes outcomes = { get_skip_outcome (), get_skip_outcome (), get_skip_outcome () };
  SwFaults faults = 0;
  const SwSchema *variant = sw_reader_resolve (reader, schema, node, &outcomes, &faults);

  if (variant == NULL)
    return;

  if (schema->tag != NULL && sw_json_node_get_member (node, "value") == NULL)
    sw_report_add (&reader->report, SW_CODE_MISSING_FIELD, node, _ ("This entry has no “%s”. %s"),
                   "value", _ (get_skip_outcome ()));

  sw_reader_read (reader, schema, variant, node, &outcomes, NULL);
  for (const SwField *const *field = variant->fields; *field != NULL; field++)
    descend (reader, *field, sw_json_node_get_member (node, (*field)->key));
}

/* Without a blueprint any text may be a reference; the zoo keeps those that are an entry's id. */
static void
collect_texts (SwReader *reader, const SwJsonNode *node)
{
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    {
      const SwReference reference = { SW_ID_NONE, child->text, child };
      gboolean is_own = g_strcmp0 (child->key, "id") == 0 || g_strcmp0 (child->key, "name") == 0;

      if (child->kind == SW_JSON_STRING && !is_own && *child->text != '\0')
        g_array_append_val (reader->references, reference);
      collect_texts (reader, child);
    }
}

static void
report_unknown_type (SwReader *reader, const SwBlueprints *blueprints, const SwTycoonEntry *entry)
{
  const SwBlueprint *real = NULL;
  SwProblem *problem;

  for (SwTycoonKind kind = SW_TYCOON_ANIMAL; SW_TYCOON_KIND_IS_TYCOON (kind); kind++)
    if (g_str_equal (entry->type, sw_tycoon_kind_get_documented (kind)->schema->name))
      real = sw_blueprints_find_kind (blueprints, kind);

  if (real != NULL)
    {
      problem = sw_report_add (&reader->report, SW_CODE_UNKNOWN_TYPE, get_type_node (entry->node),
                               _ ("“%s” was a provisional name, and Tycoon’s JAR has another. %s"),
                               entry->type, _ (get_skip_outcome ()));
      sw_problem_suggest_value (problem, real->schema->name, SW_FIX_CERTAIN);
    }
  else if (sw_blueprints_have_extensions (blueprints))
    {
      sw_report_add (&reader->report, SW_CODE_UNKNOWN_TYPE, get_type_node (entry->node),
                     _ ("No extension here has the type “%s”. Unless the server has one that does, "
                        "Typewriter skips this entry."),
                     entry->type)
          ->severity = SW_SEVERITY_WARNING;
    }
}

static void
read_fields (SwReader *reader, const SwTycoonEntry *entry)
{
  const char *page_type = sw_blueprint_get_page_type (entry->blueprint);
  guint first = reader->report.problems->len;

  read_object (reader, entry->blueprint->schema, entry->node);

  /* A negative cost or a chance of 30 is never meant. */
  for (guint i = first; SW_TYCOON_KIND_IS_TYCOON (entry->kind) && i < reader->report.problems->len;
       i++)
    {
      SwProblem *problem = g_ptr_array_index (reader->report.problems, i);

      problem->severity =
          problem->code == SW_CODE_OUT_OF_RANGE ? SW_SEVERITY_ERROR : problem->severity;
    }

  if (entry->page->type != NULL && !g_str_equal (entry->page->type, page_type) &&
      !g_strv_contains (entry->blueprint->tags, entry->page->type))
    sw_report_add (&reader->report, SW_CODE_WRONG_PAGE_TYPE, get_type_node (entry->node),
                   _ ("This kind of entry belongs on a %s page. It works here, but the web panel "
                      "does not expect it."),
                   page_type);
  if (entry->blueprint->deprecation != NULL)
    sw_report_add (&reader->report, SW_CODE_DEPRECATED_TYPE, get_type_node (entry->node), "%s %s",
                   _ ("Its extension no longer recommends this type."),
                   entry->blueprint->deprecation);
}

static gboolean
read_entry (SwReader *reader, const SwBlueprints *blueprints, SwTycoonEntry *entry)
{
  SwReference *references;

  reader->report.subject = entry->id = sw_tycoon_node_get_text (entry->node, "id");
  entry->type = sw_tycoon_node_get_type (entry->node);
  if (entry->id == NULL || entry->type == NULL)
    {
      sw_report_add (&reader->report, SW_CODE_MISSING_FIELD, entry->node,
                     _ ("This entry has no “%s”. %s"), entry->id == NULL ? "id" : "type",
                     _ (get_skip_outcome ()));
      return FALSE;
    }

  entry->name = sw_tycoon_node_get_text (entry->node, "name") != NULL
                    ? sw_tycoon_node_get_text (entry->node, "name")
                    : "";
  entry->blueprint = sw_blueprints_find (blueprints, entry->type);
  entry->kind = entry->blueprint != NULL ? entry->blueprint->kind : SW_TYCOON_OTHER;

  g_array_set_size (reader->references, 0);
  if (entry->blueprint != NULL)
    {
      read_fields (reader, entry);
    }
  else
    {
      report_unknown_type (reader, blueprints, entry);
      collect_texts (reader, entry->node);
    }

  entry->n_references = reader->references->len;
  entry->references = references =
      sw_arena_alloc_n (reader->arena, SwReference, entry->n_references);
  for (guint i = 0; i < entry->n_references; i++)
    references[i] = g_array_index (reader->references, SwReference, i);

  return TRUE;
}

/* Pages */

static const char *
get_fatal_outcome (void)
{
  return N_ ("Typewriter then loads no page at all.");
}

static void
read_header (SwReader *reader, const SwJsonNode *root, SwPageFile *page)
{
  static const SwChoice types[] = {
    { "sequence" }, { "static" }, { "cinematic" }, { "manifest" }, { NULL }
  };
  static const SwField name = { .key = "name", .flags = SW_FIELD_REQUIRED, .label = N_ ("Name") };
  static const SwField type = { .key = "type",
                                .type = SW_FIELD_CHOICE,
                                .flags = SW_FIELD_REQUIRED | SW_FIELD_PARSED,
                                .label = N_ ("Type"),
                                .choices = types };
  static const SwField entries = {
    .key = "entries", .type = SW_FIELD_LIST, .flags = SW_FIELD_REQUIRED, .label = N_ ("Entries")
  };
  const SwSchema schema = { .fields = SW_FIELDS (&name, &type, &entries), .partial = TRUE };
  const SwOutcomes outcomes = { get_fatal_outcome (), get_fatal_outcome () };

  if (sw_reader_read (reader, NULL, &schema, root, &outcomes, NULL) != 0)
    return;

  page->name = sw_tycoon_node_get_text (root, "name");
  page->type = sw_tycoon_node_get_text (root, "type");
}

SwPageReading *
sw_page_reading_new (const SwDocument *document,
                     const SwBlueprints *blueprints,
                     const SwCatalog *catalog)
{
  SwPageReading *self = g_atomic_rc_box_new0 (SwPageReading);
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwReference));
  const SwJsonNode *first = sw_page_file_get_first (document);
  const SwOutcomes fatal = { get_fatal_outcome () };
  const SwJsonNode *root;
  SwReader reader;

  self->arena = sw_arena_new (4096);
  self->problems = sw_problem_list_new ();
  self->page.document = sw_document_ref (document);
  self->page.name = self->page.id =
      sw_arena_strndup (self->arena, document->name, strlen (document->name) - strlen (".json"));
  self->entries =
      sw_arena_alloc_n (self->arena, SwTycoonEntry, first != NULL ? first->parent->n_children : 0);

  reader = (SwReader){
    .report = { self->problems, document->path, document->json },
    .rules = sw_rules_get (SW_GAME_2_2), /* no field here depends on the mod's version */
    .catalog = catalog,
    .arena = self->arena,
    .references = references,
    .typed = TRUE,
  };

  root = sw_document_require_object (document, _ (get_fatal_outcome ()), self->problems);
  if (root != NULL)
    read_header (&reader, root, &self->page);

  for (const SwJsonNode *node = first; node != NULL; node = node->next)
    {
      SwTycoonEntry *entry = &self->entries[self->n_entries];
      SwFaults faults = 0;

      reader.report.subject = NULL;
      *entry = (SwTycoonEntry){ .page = &self->page, .node = node };
      if (sw_reader_resolve (&reader, &(const SwSchema){ 0 }, node, &fatal, &faults) != NULL)
        self->n_entries += read_entry (&reader, blueprints, entry);
    }

  return self;
}

static void
clear_reading (gpointer data)
{
  SwPageReading *self = data;

  sw_document_unref ((SwDocument *) self->page.document);
  g_ptr_array_unref (self->problems);
  sw_arena_free (self->arena);
}

SwPageReading *
sw_page_reading_ref (SwPageReading *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sw_page_reading_unref (SwPageReading *self)
{
  g_atomic_rc_box_release_full (self, clear_reading);
}
