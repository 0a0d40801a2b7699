#include "dmz/story/sw-read.h"
#include "dmz/story/sw-story-private.h"
#include "dmz/story/sw-story-schema.h"

SwReading *
sw_reading_new (const SwStorySources *sources,
                const SwDocument *document,
                const SwSchema *schema,
                const char *saga_id)
{
  SwReading *self = g_atomic_rc_box_new0 (SwReading);
  SwReader reader;

  sw_document_prefetch (document);
  self->document = sw_document_ref (document);
  self->schema = schema;
  self->saga_id = g_strdup (saga_id);
  self->arena = sw_arena_new (1024);
  self->problems = sw_problem_list_new ();
  self->references = g_array_new (FALSE, FALSE, sizeof (SwReference));

  reader = (SwReader){
    .report = { .problems = self->problems, .file = document->path, .json = document->json },
    .rules = sources->rules,
    .catalog = sources->catalog,
    .arena = self->arena,
    .references = self->references,
  };

  if (schema == &sw_saga_schema)
    {
      self->kept = sw_read_manifest (&reader, document, &self->saga);
    }
  else if (schema == &sw_dialogue_schema)
    {
      self->kept = sw_read_dialogue (&reader, document, &self->dialogue);
    }
  else
    {
      self->kept = sw_read_quest (&reader, document, saga_id, &self->quest);
    }
  self->subject = reader.report.subject;

  return self;
}

static void
clear_reading (gpointer data)
{
  SwReading *self = data;

  sw_document_unref (self->document);
  g_free (self->saga_id);
  sw_arena_free (self->arena);
  g_ptr_array_unref (self->problems);
  g_array_unref (self->references);
}

SwReading *
sw_reading_ref (SwReading *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sw_reading_unref (SwReading *self)
{
  g_atomic_rc_box_release_full (self, clear_reading);
}
