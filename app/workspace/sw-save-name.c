#include "config.h"

#include "workspace/sw-save-name.h"

#include "format/sw-json-diff.h"
#include "tycoon/pages/sw-page-file.h"
#include "workspace/sw-summary.h"

#include <glib/gi18n.h>

#define N_FATES (SW_FILE_DELETED + 1)

/* Of several subjects, the first of the last sort stands for all. */
typedef enum
{
  SORT_PLAIN,
  SORT_ANIMAL,
  SORT_FORM,
  SORT_SAGA,
  SORT_RACE,
} Sort;

typedef struct
{
  char *title;
  Sort sort;
  guint count;
} Subjects;

typedef struct
{
  const SwContent *content;
  Subjects subjects[N_FATES];
  guint n_new_entries; /* of Tycoon's */
} Naming;

static void
add_subject (Naming *self, SwFileFate fate, Sort sort, const char *title)
{
  Subjects *subjects = &self->subjects[fate];

  if (subjects->count++ > 0 && sort <= subjects->sort)
    return;

  g_free (subjects->title);
  subjects->title = g_strdup (title);
  subjects->sort = sort;
}

static SwFileFate
get_fate (const SwContent *content, const SwFileChange *change)
{
  if (change->after == NULL)
    return SW_FILE_DELETED;

  return change->before == NULL &&
                 !sw_kind_is_generated (sw_snapshot_get_layout (content->snapshot), change->path)
             ? SW_FILE_CREATED
             : SW_FILE_CHANGED;
}

static void
add_entry (Naming *self, SwFileFate fate, const SwJsonNode *node)
{
  const SwTycoon *zoo = self->content->zoo;
  const SwTycoonEntry *entry = sw_tycoon_find_entry (zoo, sw_tycoon_node_get_text (node, "id"));
  g_autofree char *title = sw_title_of_entry (self->content, node);

  self->n_new_entries +=
      fate == SW_FILE_CREATED && entry != NULL && SW_TYCOON_KIND_IS_TYCOON (entry->kind);
  if (entry != NULL && entry->kind == SW_TYCOON_ANIMAL)
    add_subject (self, fate, SORT_ANIMAL, title);
  else if (entry == NULL || fate != SW_FILE_CREATED ||
           sw_tycoon_get_group (zoo, entry) != SW_TYCOON_GROUP_MODELS)
    add_subject (self, fate, SORT_PLAIN, title);
}

static void
add_part (Naming *self, const char *path, SwJsonPair pair)
{
  const SwJsonNode *node = pair.after != NULL ? pair.after : pair.before;
  SwFileFate fate = pair.before == NULL  ? SW_FILE_CREATED
                    : pair.after == NULL ? SW_FILE_DELETED
                                         : SW_FILE_CHANGED;
  g_autofree char *form = NULL;

  g_return_if_fail (node != NULL);

  if (node->key == NULL)
    {
      add_entry (self, fate, node);
      return;
    }

  form = sw_title_of_form (self->content, path, node->key);
  add_subject (self, fate, SORT_FORM, form);
}

/* @pointer: of the forms or the entries in the file
 * Returns: whether any of them differs. */
static gboolean
add_parts (Naming *self, const SwFileChange *change, const char *pointer)
{
  g_autoptr (SwDocument) old =
      change->before != NULL ? sw_document_new (change->path, change->before)
                             : sw_settings_dup_stand_in (self->content->settings, change->path);
  g_autoptr (SwDocument) now = sw_document_new (change->path, change->after);
  const SwJsonNode *before = sw_document_lookup (old, pointer);
  const SwJsonNode *after = sw_document_lookup (now, pointer);
  g_autoptr (GArray) pairs = before != NULL && after != NULL && sw_json_can_pair (before, after)
                                 ? sw_json_pair_children (before, after)
                                 : g_array_new (FALSE, FALSE, sizeof (SwJsonPair));
  gboolean differs = FALSE;

  for (const SwJsonNode *part = before == NULL && after != NULL ? after->first : NULL; part != NULL;
       part = part->next)
    g_array_append_vals (pairs, &(SwJsonPair){ NULL, part }, 1);

  for (guint i = 0; i < pairs->len; i++)
    {
      SwJsonPair pair = g_array_index (pairs, SwJsonPair, i);

      if (sw_json_node_equal (pair.before, pair.after))
        continue;

      add_part (self, change->path, pair);
      differs = TRUE;
    }

  return differs;
}

static void
add_file (Naming *self, const SwFileChange *change)
{
  const SwKind *kind = sw_snapshot_find_kind (self->content->snapshot, change->path);
  const char *parts = kind == SW_KIND (PAGE)                                  ? "/entries"
                      : sw_content_has_forms_in (self->content, change->path) ? "/forms"
                                                                              : NULL;
  SwFileFate fate = get_fate (self->content, change);
  g_autofree char *title = NULL;

  if (parts != NULL && fate != SW_FILE_DELETED && add_parts (self, change, parts))
    return;

  title = sw_title_of_change (self->content, change);
  add_subject (self, fate,
               kind == SW_KIND (RACE)   ? SORT_RACE
               : kind == SW_KIND (SAGA) ? SORT_SAGA
                                        : SORT_PLAIN,
               title);
}

static gboolean
has_come_or_gone (const Naming *self)
{
  return self->subjects[SW_FILE_CREATED].sort >= SORT_FORM ||
         self->subjects[SW_FILE_DELETED].sort >= SORT_FORM;
}

/* Names and prices come along with a form, a saga or a race, and are then no subjects of their own.
 */
static gboolean
is_companion (const SwContent *content, const SwFileChange *change)
{
  const SwKind *kind = sw_snapshot_find_kind (content->snapshot, change->path);

  return kind == SW_KIND (LANGUAGE) || kind == SW_KIND (SKILLS) ||
         (kind == SW_KIND (RACE) && get_fate (content, change) == SW_FILE_CHANGED);
}

static gboolean
has_subject (const Naming *self)
{
  for (guint i = 0; i < N_FATES; i++)
    if (self->subjects[i].count > 0)
      return TRUE;

  return FALSE;
}

static void
list_subjects (Naming *self, const GPtrArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const SwFileChange *change = changes->pdata[i];
      const SwKind *kind = sw_snapshot_find_kind (self->content->snapshot, change->path);

      if (!(kind->flags & (SW_KIND_COPY | SW_KIND_DRAFT)) && !is_companion (self->content, change))
        add_file (self, change);
    }

  for (guint i = 0; i < changes->len && !has_come_or_gone (self); i++)
    if (is_companion (self->content, changes->pdata[i]))
      add_file (self, changes->pdata[i]);

  /* What mostly comes along with something else, such as a model, may also come alone. */
  if (!has_subject (self) && changes->len > 0)
    {
      g_autofree char *title = sw_title_of_change (self->content, changes->pdata[0]);

      add_subject (self, SW_FILE_CHANGED, SORT_PLAIN, title);
    }
}

static gboolean
starts_zoo (const Naming *self)
{
  const GPtrArray *entries = sw_tycoon_get_entries (self->content->zoo);
  guint count = 0;

  for (guint i = 0; i < entries->len; i++)
    count += SW_TYCOON_KIND_IS_TYCOON (((const SwTycoonEntry *) entries->pdata[i])->kind);

  return count > 1 && count == self->n_new_entries;
}

static char *
dup_first (const Subjects *subjects)
{
  switch (subjects->sort)
    {
    case SORT_ANIMAL:
      return g_strdup_printf (_ ("the animal “%s”"), subjects->title);
    case SORT_FORM:
      return g_strdup_printf (_ ("the form “%s”"), subjects->title);
    case SORT_RACE:
      return g_strdup_printf (_ ("the race “%s”"), subjects->title);
    default:
      return g_strdup_printf (_ ("“%s”"), subjects->title);
    }
}

static char *
dup_phrase (const Naming *self, SwFileFate fate)
{
  const Subjects *subjects = &self->subjects[fate];
  guint n_others = subjects->count - 1;
  g_autofree char *first = dup_first (subjects);
  g_autofree char *all =
      n_others == 0 ? g_strdup (first)
                    : g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", n_others),
                                       first, n_others);

  if (fate == SW_FILE_CREATED)
    return starts_zoo (self) ? g_strdup (_ ("Start a Zoo"))
                             : g_strdup_printf (C_ ("a save’s name", "Add %s"), all);

  return fate == SW_FILE_CHANGED ? g_strdup_printf (C_ ("a save’s name", "Change %s"), all)
                                 : g_strdup_printf (C_ ("a save’s name", "Delete %s"), all);
}

static const SwFileFate telling_order[N_FATES] = { SW_FILE_CREATED, SW_FILE_CHANGED,
                                                   SW_FILE_DELETED };

static char *
dup_phrases (const Naming *self)
{
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < N_FATES; i++)
    if (self->subjects[telling_order[i]].count > 0)
      {
        g_autofree char *phrase = dup_phrase (self, telling_order[i]);

        g_string_append_printf (name, "%s%s", name->len > 0 ? " · " : "", phrase);
      }

  return g_string_free (name, FALSE);
}

/* What comes or goes is the subject, rather than the lists that follow it. */
static char *
dup_act_with_subject (const Naming *self, const char *act)
{
  const Subjects *subjects =
      &self->subjects[self->subjects[SW_FILE_CREATED].count > 0   ? SW_FILE_CREATED
                      : self->subjects[SW_FILE_DELETED].count > 0 ? SW_FILE_DELETED
                                                                  : SW_FILE_CHANGED];

  return subjects->count == 1 || subjects->sort >= SORT_SAGA
             ? g_strdup_printf (C_ ("kind: value", "%s: %s"), act, subjects->title)
             : g_strdup (act);
}

char *
sw_save_dup_name (const SwContent *content, const GPtrArray *changes, const char *act)
{
  Naming naming = { content };
  char *name;

  /* It names its subject, in quotes or after a colon. */
  if (act != NULL && g_regex_match_simple ("[:\\p{Pi}]", act, 0, 0))
    return g_strdup (act);

  list_subjects (&naming, changes);
  name = act != NULL ? dup_act_with_subject (&naming, act) : dup_phrases (&naming);
  for (guint i = 0; i < N_FATES; i++)
    g_free (naming.subjects[i].title);

  return name;
}
