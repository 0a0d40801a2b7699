#include "widgets/sw-game-tooltip.h"

#include "widgets/sw-ui.h"

struct _SwGameTooltip
{
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SwGameTooltip, sw_game_tooltip, ADW_TYPE_BIN)

static void
sw_game_tooltip_class_init (SwGameTooltipClass *klass)
{
}

static void
sw_game_tooltip_init (SwGameTooltip *self)
{
  self->label = GTK_LABEL (sw_ui_label_new (NULL, "game-tooltip monospace"));
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_START);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_START);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
}

void
sw_game_tooltip_clear (SwGameTooltip *self)
{
  g_return_if_fail (SW_IS_GAME_TOOLTIP (self));

  gtk_label_set_markup (self->label, "");
}

void
sw_game_tooltip_add_line (SwGameTooltip *self, const char *text, const char *colour)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_printf_escaped ("<span color='%s'>%s</span>", colour, valid);

  sw_game_tooltip_add_markup (self, markup);
}

void
sw_game_tooltip_add_markup (SwGameTooltip *self, const char *markup)
{
  const char *before = gtk_label_get_label (self->label);
  g_autofree char *all = g_strconcat (before, *before != '\0' ? "\n" : "", markup, NULL);

  gtk_label_set_markup (self->label, all);
}
