#include "story/editors/sw-story-editors.h"

#include "core/sw-text.h"
#include "format/sw-technique.h"
#include "widgets/sw-game-tooltip.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

struct _SwTechniquePreview
{
  SwEditor parent_instance;

  SwGameTooltip *tooltip;
};

G_DEFINE_FINAL_TYPE (SwTechniquePreview, sw_technique_preview, SW_TYPE_EDITOR)

static void
add_figure (SwTechniquePreview *self, const char *label, double amount)
{
  g_autofree char *figure = sw_text_from_amount (amount);
  g_autofree char *line = g_strdup_printf (C_ ("kind: value", "%s: %s"), label, figure);

  sw_game_tooltip_add_line (self->tooltip, line, SW_GAME_GRAY);
}

static void
add_colour (SwTechniquePreview *self, const char *label, guint rgb)
{
  g_autofree char *colour = g_strdup_printf ("#%06X", rgb & 0xffffff);
  g_autofree char *markup = g_markup_printf_escaped ("<span color='" SW_GAME_GRAY
                                                     "'><span color='%s'>■</span> %s %s</span>",
                                                     colour, label, colour);

  sw_game_tooltip_add_markup (self->tooltip, markup);
}

static void
show_technique (SwTechniquePreview *self, const SwTechnique *technique)
{
  const SwContent *content = sw_editor_get_content (SW_EDITOR (self));
  const char *translated = sw_language_translate (content->language, technique->name);
  g_autofree char *name = sw_text_strip_styles (translated != NULL ? translated : technique->name);
  g_autofree char *lower_type = g_ascii_strdown (technique->type, -1);
  g_autofree char *type = sw_text_from_id (lower_type);
  g_autofree char *author = g_strdup_printf (_ ("Made by %s"), technique->author);

  sw_game_tooltip_clear (self->tooltip);
  sw_game_tooltip_add_line (self->tooltip, name, SW_GAME_AQUA);
  sw_game_tooltip_add_line (self->tooltip, type, SW_GAME_YELLOW);
  add_figure (self,
              g_str_equal (technique->utility, "HEAL") ? _ ("Healing multiplier")
                                                       : _ ("Damage multiplier"),
              technique->damage_multiplier);
  add_figure (self, _ ("Speed"), technique->speed);
  add_figure (self, _ ("Size"), technique->size);
  add_figure (self, _ ("Armor penetration"), technique->armor_penetration);
  add_figure (self, _ ("Cooldown"), technique->cooldown);
  add_colour (self, _ ("Core"), technique->interior_color);
  add_colour (self, _ ("Glow"), technique->exterior_color);
  if (*technique->author != '\0')
    sw_game_tooltip_add_line (self->tooltip, author, SW_GAME_BLUE);
}

static void
sw_technique_preview_update (SwEditor *editor, const SwJsonNode *node)
{
  const SwRules *rules = sw_editor_get_rules (editor);
  const SwSchema *reward = sw_schema_resolve (sw_editor_get_field (editor)->schema, rules, node);
  const char *code =
      sw_json_node_to_string (sw_field_lookup (sw_schema_find_field (reward, rules, "code"), node));
  g_autoptr (SwTechnique) technique = code != NULL ? sw_technique_decode (code, NULL) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (editor), technique != NULL);
  if (technique != NULL)
    show_technique (SW_TECHNIQUE_PREVIEW (editor), technique);
}

static void
sw_technique_preview_build (SwEditor *editor)
{
  SwTechniquePreview *self = SW_TECHNIQUE_PREVIEW (editor);

  self->tooltip = g_object_new (SW_TYPE_GAME_TOOLTIP, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
  gtk_box_append (GTK_BOX (self),
                  sw_ui_label_new (_ ("What the Code Holds"), "caption-heading dim-label"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->tooltip));
}

static void
sw_technique_preview_class_init (SwTechniquePreviewClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_technique_preview_build;
  SW_EDITOR_CLASS (klass)->update = sw_technique_preview_update;
}

static void
sw_technique_preview_init (SwTechniquePreview *self)
{
}
