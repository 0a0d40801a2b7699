#include "config.h"

#include "analysis/economy/sw-zoo-plan-private.h"

#include "core/sw-number.h"
#include "format/sw-json-write.h"
#include "tycoon/pages/sw-tycoon-author-private.h"
#include "tycoon/pages/sw-tycoon-schema.h"

#include <glib/gi18n.h>
#include <math.h>

#define NOTHING "–"
#define DECORATION_BONUS 0.05
#define DECORATIONS_EACH 20

SwZooPlan *
sw_zoo_plan_new (const SwZooRules *rules)
{
  SwZooPlan *self = g_new (SwZooPlan, 1);

  *self = (SwZooPlan){
    .edits = g_array_new (FALSE, FALSE, sizeof (SwZooEdit)),
    .summary = "",
    .before = NAN,
    .after = NAN,
    .rules = sw_zoo_rules_ref (rules),
    .arena = sw_arena_new (4096),
  };

  return self;
}

void
sw_zoo_plan_free (SwZooPlan *self)
{
  g_array_unref (self->edits);
  sw_arena_free (self->arena);
  sw_zoo_rules_unref (self->rules);
  g_free (self);
}

static const char *
keep (SwZooPlan *self, char *text)
{
  const char *kept = sw_arena_printf (self->arena, "%s", text);

  g_free (text);

  return kept;
}

static const char *
show_number (SwZooPlan *self, double value)
{
  return keep (self, fabs (value) >= 100 ? sw_text_from_amount (value) : sw_number_format (value));
}

static double
keep_three_digits (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.3g", value), NULL);
}

static const char *
get_label (const SwBlueprint *blueprint, const char *key)
{
  const SwField *field = sw_tycoon_schema_find (blueprint->schema, key, NULL);

  return field != NULL && field->label != NULL ? _ (field->label) : key;
}

/* Whether the entry has that field, and no variable in it. */
static gboolean
can_set (const SwTycoonEntry *entry, const char *key)
{
  g_autofree char *field = sw_blueprint_dup_field_pointer (entry->blueprint, key);
  g_autofree char *start = sw_json_node_dup_pointer (entry->node);
  g_autofree char *pointer = g_strconcat (start, field, NULL);

  return field != NULL &&
         (sw_tycoon_entry_find (entry, key) != NULL ||
          !sw_json_node_is (sw_document_lookup (entry->page->document, pointer), SW_JSON_OBJECT));
}

static void
add_edit (SwZooPlan *self, const SwThing *thing, SwZooEdit edit)
{
  edit.entry = thing->entry;
  edit.title = thing->title;
  edit.label = get_label (thing->entry->blueprint, edit.key);
  if (can_set (thing->entry, edit.key) && g_strcmp0 (edit.before, edit.after) != 0)
    g_array_append_val (self->edits, edit);
}

static void
set_number (SwZooPlan *self, const SwThing *thing, const char *key, double value, const char *json)
{
  add_edit (self, thing,
            (SwZooEdit){
                .key = key,
                .json = json,
                .before = show_number (self, sw_tycoon_entry_get_number (thing->entry, key)),
                .after = show_number (self, value),
            });
}

void
sw_zoo_plan_set_number (SwZooPlan *self, const SwThing *thing, const char *key, double value)
{
  set_number (self, thing, key, value, keep (self, sw_json_from_double (value)));
}

void
sw_zoo_plan_set_whole (SwZooPlan *self, const SwThing *thing, const char *key, int value)
{
  set_number (self, thing, key, value, sw_arena_printf (self->arena, "%d", value));
}

void
sw_zoo_plan_set_json (SwZooPlan *self,
                      const SwThing *thing,
                      const char *key,
                      const char *json,
                      const char *shown)
{
  const SwJsonNode *node = sw_tycoon_entry_find (thing->entry, key);
  const char *before = node == NULL ? NULL : node->text;

  if (node != NULL && node->first != NULL)
    before = keep (self, sw_json_node_dup_strict (node));
  add_edit (self, thing,
            (SwZooEdit){ .key = key,
                         .json = json,
                         .before = sw_text_is_blank (before) ? NOTHING : before,
                         .after = sw_text_is_blank (shown) ? NOTHING : shown });
}

void
sw_zoo_plan_scale (SwZooPlan *self,
                   const SwThing *thing,
                   const char *key,
                   double factor,
                   double most)
{
  double value = sw_tycoon_entry_get_number (thing->entry, key);

  if (value > 0 && factor != 1)
    sw_zoo_plan_set_number (self, thing, key, fmin (keep_three_digits (value * factor), most));
}

void
sw_zoo_plan_scale_list (SwZooPlan *self,
                        const SwThing *thing,
                        const char *key,
                        const char *member,
                        double factor)
{
  for (const SwJsonNode *element = sw_tycoon_entry_get_first (thing->entry, key); element != NULL;
       element = element->next)
    {
      const SwJsonNode *node = sw_json_node_get_member (element, member);
      double value;
      double scaled;

      if (factor == 1 || !sw_json_node_to_double (node, &value) || value <= 0)
        continue;

      scaled = keep_three_digits (fmin (value * factor, G_MAXFLOAT));
      add_edit (self, thing,
                (SwZooEdit){ .key = key,
                             .node = node,
                             .json = keep (self, sw_json_from_double (scaled)),
                             .before = show_number (self, value),
                             .after = show_number (self, scaled) });
    }
}

void
sw_zoo_plan_add_decoration (SwZooPlan *self, double cost)
{
  const SwBlueprint *blueprint =
      sw_tycoon_require_kind (self->rules->zoo, SW_TYCOON_DECORATION, NULL);
  const struct
  {
    const char *key;
    double value;
  } fields[] = {
    { "cost", keep_three_digits (cost) },
    { "revenueBonus", DECORATION_BONUS },
    { "maxPerPlayer", DECORATIONS_EACH },
  };

  if (blueprint == NULL)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      SwZooEdit edit = {
        .key = fields[i].key,
        .json = keep (self, sw_text_from_double (fields[i].value)),
        .title = _ ("Fountain"),
        .label = get_label (blueprint, fields[i].key),
        .before = NOTHING,
        .after = show_number (self, fields[i].value),
      };

      g_array_append_val (self->edits, edit);
    }

  /* Players buy only what repays its price, so a bonus on top would leave them richer still. */
  SW_FOREACH_THING (SwThing, species, self->rules, SW_THING_SPECIES)
    sw_zoo_plan_scale (self, species, "baseRevenueRate",
                       1 / (1 + DECORATION_BONUS * DECORATIONS_EACH), G_MAXDOUBLE);
}

/* @added: (inout): the id of the new decoration, once there is one */
static gboolean
apply_edit (const SwTycoon *zoo,
            const SwZooEdit *edit,
            SwChange *change,
            char **added,
            GError **error)
{
  g_autofree char *pointer = edit->node != NULL ? sw_json_node_dup_pointer (edit->node) : NULL;

  if (pointer != NULL)
    return sw_change_set (change, edit->entry->page->document->path, pointer, edit->json, error);

  if (edit->entry == NULL && *added == NULL)
    {
      *added = sw_tycoon_add_entry (change, zoo,
                                    sw_tycoon_require_kind (zoo, SW_TYCOON_DECORATION, NULL),
                                    edit->title, error);
      if (*added == NULL ||
          !sw_tycoon_set_field (change, zoo, *added, "icon", "WATER_BUCKET", error))
        return FALSE;
    }

  return sw_tycoon_set_field (change, zoo, edit->entry != NULL ? edit->entry->id : *added,
                              edit->key, edit->json, error);
}

gboolean
sw_zoo_plan_apply (const SwZooPlan *self, SwChange *change, GError **error)
{
  const GPtrArray *pages = sw_tycoon_get_pages (self->rules->zoo);
  g_autofree char *added = NULL;

  for (guint i = 0; i < pages->len; i++)
    {
      const SwDocument *page = ((const SwPageFile *) pages->pdata[i])->document;

      if (!sw_document_equal (page, sw_change_get_document (change, page->path)))
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                               _ ("The zoo has changed since this was worked out. Try again."));
          return FALSE;
        }
    }

  for (guint i = 0; i < self->edits->len; i++)
    if (!apply_edit (self->rules->zoo, &g_array_index (self->edits, SwZooEdit, i), change, &added,
                     error))
      return FALSE;

  return TRUE;
}
