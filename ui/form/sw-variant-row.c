#include "form/sw-editors-private.h"

#include "format/sw-json-write.h"
#include "widgets/sw-drop-down.h"

#include <glib/gi18n.h>

struct _SwVariantRow
{
  SwFieldRow parent_instance;

  SwDropDown *drop_down;
};

G_DEFINE_FINAL_TYPE (SwVariantRow, sw_variant_row, SW_TYPE_FIELD_ROW)

static gboolean
reads_alike (const SwField *a, const SwField *b)
{
  return a != NULL && b != NULL && a->type == b->type && a->id_kind == b->id_kind;
}

/* Keeps what the two variants share and what neither knows, and takes the rest from @fresh. */
static gboolean
convert (SwEditor *self,
         SwChange *change,
         const SwSchema *to,
         const SwJsonNode *fresh,
         GError **error)
{
  const SwRules *rules = sw_editor_get_rules (self);
  const SwSchema *family = sw_editor_get_field (self)->schema;
  const SwJsonNode *object = sw_editor_get_node (self);
  const SwSchema *from = sw_schema_resolve (family, rules, object);

  for (const SwJsonNode *old = from != NULL ? object->first : NULL; old != NULL; old = old->next)
    {
      const SwField *field = sw_schema_find_field (from, rules, old->key);

      if (field != NULL && !reads_alike (field, sw_schema_find_field (to, rules, old->key)) &&
          !sw_editor_write_member (self, change, old->key, NULL, error))
        return FALSE;
    }

  for (const SwJsonNode *new = fresh->first; new != NULL; new = new->next)
    {
      const SwField *field = sw_schema_find_field (to, rules, new->key);
      const SwField *before = from != NULL ? sw_schema_find_field (from, rules, new->key) : field;
      gboolean is_kept = reads_alike (field, before) && sw_field_lookup (field, object) != NULL;
      g_autofree char *value = sw_json_node_dup_strict (new);

      /* Where each variant has its own sample, as a potion has its bottle, the value goes along. */
      if (is_kept && g_strcmp0 (field->sample, before->sample) != 0 && field->type == SW_FIELD_ID &&
          family->exact_tag)
        is_kept = FALSE;
      if (!is_kept && !sw_editor_write_member (self, change, new->key, value, error))
        return FALSE;
    }

  return TRUE;
}

/* A variant with a marker has no tag to change. */
gboolean
sw_editor_can_become (SwEditor *self, const SwSchema *variant)
{
  return sw_rules_has (sw_editor_get_rules (self), variant->versions) && variant->marker == NULL;
}

char *
sw_editor_dup_template (SwEditor *self, const SwSchema *family, const SwSchema *variant)
{
  const SwFormStyle *style = sw_form_view_get_style (sw_editor_get_form (self));
  g_autofree char *text = sw_schema_dup_template (family, variant, sw_editor_get_rules (self));

  return style != NULL && style->dup_fitted_template != NULL
             ? style->dup_fitted_template (GTK_WIDGET (self), text)
             : g_steal_pointer (&text);
}

void
sw_editor_change_variant (SwEditor *self, const SwSchema *variant)
{
  g_autofree char *text =
      sw_editor_dup_template (self, sw_editor_get_field (self)->schema, variant);
  g_autoptr (SwChange) change = sw_editor_begin (self, _ ("Change Type"));
  g_autoptr (GError) error = NULL;
  g_autoptr (SwJson) fresh = sw_json_parse_text (text, &error);

  if (change == NULL)
    return;

  if (fresh != NULL && !sw_json_node_is (sw_editor_get_node (self), SW_JSON_OBJECT))
    {
      sw_editor_set (self, text, SW_EDIT_STEP);
      return;
    }

  if (fresh != NULL)
    convert (self, change, variant, sw_json_get_root (fresh), &error);
  sw_editor_commit (self, change, error, NULL);
}

static void
sw_variant_row_build (SwEditor *editor)
{
  SwVariantRow *self = SW_VARIANT_ROW (editor);

  self->drop_down = g_object_new (SW_TYPE_DROP_DOWN, NULL);
  for (const SwSchema *const *each = sw_editor_get_field (editor)->schema->variants; *each; each++)
    if (sw_editor_can_become (editor, *each))
      sw_drop_down_add (self->drop_down, _ ((*each)->label), *each);

  g_signal_connect_swapped (self->drop_down, "chosen", G_CALLBACK (sw_editor_change_variant), self);
  sw_field_row_set_title (SW_FIELD_ROW (self), _ ("Type"));
  sw_field_row_add_control (SW_FIELD_ROW (self), GTK_WIDGET (self->drop_down), SW_CONTROL_BESIDE);
}

static void
sw_variant_row_update (SwEditor *editor, const SwJsonNode *node)
{
  const SwSchema *family = sw_editor_get_field (editor)->schema;
  const SwSchema *variant =
      node != NULL ? sw_schema_resolve (family, sw_editor_get_rules (editor), node) : NULL;
  const char *tag = sw_json_node_to_string (sw_json_node_get_member (node, family->tag));

  SW_EDITOR_CLASS (sw_variant_row_parent_class)->update (editor, node);

  sw_drop_down_show (SW_VARIANT_ROW (editor)->drop_down, variant, tag ? tag : _ ("Not set"));
  sw_field_row_set_help (SW_FIELD_ROW (editor), variant && variant->help ? _ (variant->help) : "");
}

static void
sw_variant_row_class_init (SwVariantRowClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_variant_row_build;
  SW_EDITOR_CLASS (klass)->update = sw_variant_row_update;
}

static void
sw_variant_row_init (SwVariantRow *self)
{
}
