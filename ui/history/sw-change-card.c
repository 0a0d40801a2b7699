#include "config.h"

#include "history/sw-change-card.h"

#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define MAX_ROWS 40
#define MAX_ROWS_OF_NEW_FILE 4
#define MAX_ELEMENTS_OF_NEW_FILE 12
#define MAX_LINES 600

static GtkBox *
new_box (GtkOrientation orientation, int spacing, const char *css_class)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", spacing, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static const char *
get_fate_label (SwFileFate fate, SwSides sides)
{
  if (fate == SW_FILE_CHANGED)
    return NULL;
  if (sides == SW_SIDES_THEIRS_AND_MINE)
    return fate == SW_FILE_CREATED ? _ ("Deleted on disk") : _ ("Deleted by you");

  return fate == SW_FILE_CREATED ? _ ("New file") : _ ("Deleted file");
}

/* The path has a line of its own, so that no badge or button squeezes it.
 * @buttons: (out): where those go */
static GtkWidget *
new_header (const SwSummary *account, SwSides sides, GtkBox **buttons)
{
  GtkBox *header = new_box (GTK_ORIENTATION_VERTICAL, 2, "change-header");
  GtkWidget *title = sw_ui_label_new (account->title, "heading");
  const char *fate = get_fate_label (account->fate, sides);
  GtkBox *line = new_box (GTK_ORIENTATION_HORIZONTAL, 8, NULL);

  *buttons = new_box (GTK_ORIENTATION_HORIZONTAL, 8, NULL);
  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (*buttons, title);
  if (fate != NULL)
    gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", fate, "css-classes",
                                        (const char *[]){ "badge", NULL }, NULL));
  gtk_box_append (line,
                  g_object_new (GTK_TYPE_LABEL, "label", account->file, "tooltip-text",
                                account->file, "ellipsize", PANGO_ELLIPSIZE_START, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_box_append (header, GTK_WIDGET (*buttons));
  gtk_box_append (header, GTK_WIDGET (line));

  return GTK_WIDGET (header);
}

/* In words */

static gboolean
is_all_new (const SwSummary *account)
{
  return account->fate == SW_FILE_CREATED && !account->has_defaults;
}

static char *
dup_value_markup (const SwValueChange *value, SwSides sides, gboolean is_new)
{
  const char *before = value->before != NULL ? value->before : _ ("Not set");
  const char *after = value->after != NULL ? value->after : _ ("Not set");

  if (sides == SW_SIDES_THEIRS_AND_MINE)
    return g_markup_printf_escaped (_ ("Theirs: <b>%s</b>\nMine: <b>%s</b>"), before, after);
  if (is_new)
    return g_markup_escape_text (after, -1);
  if (value->before == NULL)
    return g_markup_printf_escaped (_ ("Added: <b>%s</b>"), after);
  if (value->after == NULL)
    return g_markup_printf_escaped (_ ("Removed: <s>%s</s>"), before);

  return g_markup_printf_escaped ("%s → <b>%s</b>", before, after);
}

static GtkWidget *
new_value_row (const SwValueChange *value, SwSides sides, gboolean is_new)
{
  GtkBox *row = new_box (GTK_ORIENTATION_HORIZONTAL, 12, "change-row");
  GtkWidget *place = sw_ui_label_new (value->place, "dim-label");
  GtkWidget *text = sw_ui_label_new (NULL, NULL);
  g_autofree char *markup = dup_value_markup (value, sides, is_new);
  GtkBox *lines;

  gtk_label_set_markup (GTK_LABEL (text), markup);
  gtk_label_set_yalign (GTK_LABEL (place), 0);
  gtk_label_set_yalign (GTK_LABEL (text), 0);
  gtk_box_set_homogeneous (row, TRUE);
  gtk_box_append (row, place);
  gtk_box_append (row, text);
  if (value->detail == NULL)
    return GTK_WIDGET (row);

  lines = new_box (GTK_ORIENTATION_VERTICAL, 4, "change-row");
  gtk_widget_remove_css_class (GTK_WIDGET (row), "change-row");
  gtk_box_append (lines, GTK_WIDGET (row));
  gtk_box_append (lines, sw_ui_label_new (value->detail, "caption"));

  return GTK_WIDGET (lines);
}

/* Returns: how many rows it has added. */
static guint
add_rows (GtkBox *card, const SwSummary *account, SwSides sides, gboolean only_elements, guint max)
{
  guint n_rows = 0;

  for (guint i = 0; i < account->values->len && n_rows < max; i++)
    {
      const SwValueChange *value = &g_array_index (account->values, SwValueChange, i);

      if (only_elements && !value->is_element)
        continue;

      gtk_box_append (card, new_value_row (value, sides, is_all_new (account)));
      n_rows++;
    }

  return n_rows;
}

/* Objectives and rewards say more of a new quest than the ids that its file begins with. */
static guint
add_rows_of_new_file (GtkBox *card, const SwSummary *account, SwSides sides)
{
  guint n_rows = add_rows (card, account, sides, TRUE, MAX_ELEMENTS_OF_NEW_FILE);

  return n_rows > 0 ? n_rows : add_rows (card, account, sides, FALSE, MAX_ROWS_OF_NEW_FILE);
}

static void
add_words (GtkBox *card, const SwSummary *account, SwSides sides)
{
  guint n_shown = is_all_new (account) ? add_rows_of_new_file (card, account, sides)
                                       : add_rows (card, account, sides, FALSE, MAX_ROWS);
  guint n_more = account->n_values - n_shown;
  g_autofree char *more =
      g_strdup_printf (ngettext ("And %u more value; see “Line by Line”.",
                                 "And %u more values; see “Line by Line”.", n_more),
                       n_more);

  if (n_more > 0)
    gtk_box_append (card, sw_ui_label_new (more, "change-row dim-label"));
}

/* As a diff */

/* Translucent, so that they suit every style; the signs say the same without colour. */
static void
add_tags (GtkTextBuffer *buffer)
{
  const GdkRGBA red = { 0.88F, 0.11F, 0.14F, 0.18F };
  const GdkRGBA green = { 0.18F, 0.76F, 0.49F, 0.2F };

  gtk_text_buffer_create_tag (buffer, "-", "paragraph-background-rgba", &red, NULL);
  gtk_text_buffer_create_tag (buffer, "+", "paragraph-background-rgba", &green, NULL);
  gtk_text_buffer_create_tag (buffer, " ", NULL);
}

static void
append_line (GtkTextBuffer *buffer, const SwDiffLine *line, gboolean is_last)
{
  const char *sign = line->kind == SW_LINE_REMOVED ? "-" : line->kind == SW_LINE_ADDED ? "+" : " ";
  g_autofree char *text = line->kind == SW_LINE_GAP
                              ? g_strdup ("   ⋯")
                              : g_strdup_printf ("%4u %s %s", line->number, sign, line->text);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert_with_tags_by_name (buffer, &end, text, -1, sign, NULL);
  if (!is_last)
    gtk_text_buffer_insert_with_tags_by_name (buffer, &end, "\n", -1, sign, NULL);
}

static void
add_diff (GtkBox *card, const SwSummary *account, SwSides sides)
{
  GtkTextView *view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "monospace",
                    TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR, "indent", -56, "top-margin", 6,
                    "bottom-margin", 6, "accepts-tab", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  guint n_shown = MIN (account->lines->len, MAX_LINES);
  guint n_more = account->lines->len - n_shown;
  g_autofree char *more =
      g_strdup_printf (ngettext ("And %u more line.", "And %u more lines.", n_more), n_more);

  add_tags (buffer);
  for (guint i = 0; i < n_shown; i++)
    append_line (buffer, &g_array_index (account->lines, SwDiffLine, i), i + 1 == n_shown);

  gtk_widget_add_css_class (GTK_WIDGET (view), "change-diff");
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  account->file, -1);
  if (sides == SW_SIDES_THEIRS_AND_MINE)
    gtk_box_append (card,
                    sw_ui_label_new (_ ("Lines with - are theirs, and lines with + are mine."),
                                     "change-row dim-label"));
  gtk_box_append (card, GTK_WIDGET (view));
  if (n_more > 0)
    gtk_box_append (card, sw_ui_label_new (more, "change-row dim-label"));
}

GtkWidget *
sw_change_card_new (const SwSummary *account, SwSides sides, SwTelling telling, GtkBox **header)
{
  GtkBox *card = new_box (GTK_ORIENTATION_VERTICAL, 0, "card");
  gboolean has_words = account->n_values > 0 || account->fate == SW_FILE_DELETED;

  gtk_widget_set_overflow (GTK_WIDGET (card), GTK_OVERFLOW_HIDDEN);
  gtk_box_append (card, new_header (account, sides, header));

  if (account->remark != NULL)
    gtk_box_append (card, sw_ui_label_new (account->remark, "change-row dim-label"));
  if (telling == SW_TELL_IN_WORDS && has_words)
    add_words (card, account, sides);
  else if (account->lines->len > 0)
    add_diff (card, account, sides);

  return GTK_WIDGET (card);
}
