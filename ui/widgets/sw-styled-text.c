#include "widgets/sw-styled-text.h"

static char *
dup_markup (const char *text, int usual_color, gboolean is_shadow)
{
  g_autoptr (SwStyledText) styled = sw_minimessage_parse (text);
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < styled->runs->len; i++)
    {
      const SwStyledRun *run = &g_array_index (styled->runs, SwStyledRun, i);
      const char *start = styled->plain + run->start;
      g_autofree char *escaped = g_markup_escape_text (start, run->end - run->start);
      int color = run->color != SW_NO_COLOR ? run->color : usual_color;

      g_string_append (markup, "<span");
      if (color != SW_NO_COLOR)
        g_string_append_printf (markup, " color='#%06x'",
                                (guint) (is_shadow ? color >> 2 & 0x3f3f3f : color));
      if (run->flags & SW_STYLE_BOLD)
        g_string_append (markup, " weight='bold'");
      if (run->flags & SW_STYLE_ITALIC)
        g_string_append (markup, " style='italic'");
      if (run->flags & SW_STYLE_UNDERLINED)
        g_string_append (markup, " underline='single'");
      if (run->flags & SW_STYLE_STRIKETHROUGH)
        g_string_append (markup, " strikethrough='true'");
      g_string_append_c (markup, '>');

      if (run->flags & SW_STYLE_OBFUSCATED)
        for (glong n = g_utf8_strlen (start, run->end - run->start); n > 0; n--)
          g_string_append (markup, "▒");
      else
        g_string_append (markup, escaped);
      g_string_append (markup, "</span>");
    }

  return g_string_free (markup, FALSE);
}

char *
sw_minimessage_dup_markup (const char *text, int color)
{
  return dup_markup (text, color, FALSE);
}

char *
sw_minimessage_dup_shadow_markup (const char *text, int color)
{
  return dup_markup (text, color, TRUE);
}
