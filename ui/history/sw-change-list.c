#include "config.h"

#include "history/sw-change-list.h"

#include "widgets/sw-list.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define CARDS_AT_A_TIME 12

struct _SwChangeList
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkToggleButton *as_diff;
  GtkBox *cards;
  GtkButton *more;

  SwContent *content;
  GPtrArray *changes;
  SwSides sides;
  const SwCardButton *buttons;
  guint max_cards;
  guint n_shows;
};

G_DEFINE_FINAL_TYPE (SwChangeList, sw_change_list, GTK_TYPE_BOX)

static guint card_added_signal;

static GtkWidget *
make_card (gpointer owner, gconstpointer data)
{
  SwChangeList *self = owner;
  const SwFileChange *change = data;
  g_autoptr (SwSummary) account = sw_summary_new (self->content, change);
  SwTelling telling =
      gtk_toggle_button_get_active (self->as_diff) ? SW_TELL_AS_DIFF : SW_TELL_IN_WORDS;
  GtkBox *header = NULL;
  GtkWidget *card = sw_change_card_new (account, self->sides, telling, &header);

  for (const SwCardButton *button = self->buttons; button != NULL && button->label != NULL;
       button++)
    gtk_box_append (header, g_object_new (GTK_TYPE_BUTTON, "label", _ (button->label), "valign",
                                          GTK_ALIGN_CENTER, "action-target",
                                          g_variant_new_bytestring (change->path), "action-name",
                                          button->action, NULL));
  g_signal_emit (self, card_added_signal, 0, header, change);

  return card;
}

static char *
dup_checksum (GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes) : g_strdup ("");
}

static void
put_card (SwChangeList *self, const SwFileChange *change)
{
  /* What a handler has added to a card holds for one showing only. */
  gboolean is_added_to = g_signal_has_handler_pending (self, card_added_signal, 0, FALSE);
  g_autofree char *title = sw_title_of_file (self->content, change->path);
  g_autofree char *before = dup_checksum (change->before);
  g_autofree char *after = dup_checksum (change->after);
  g_autofree char *look =
      g_strdup_printf ("%s %s %s %d %d %p %u", title, before, after, self->sides,
                       gtk_toggle_button_get_active (self->as_diff), (gconstpointer) self->buttons,
                       is_added_to ? self->n_shows : 0);

  sw_list_put (self->cards, change->path, look, make_card, change);
}

static void
show_cards (SwChangeList *self)
{
  g_autofree char *label = NULL;
  guint n_left;

  if (self->changes == NULL)
    return;

  sw_list_begin (self->cards, self);
  for (guint i = 0; i < MIN (self->changes->len, self->max_cards); i++)
    put_card (self, self->changes->pdata[i]);
  n_left = self->changes->len - sw_list_end (self->cards);

  label = g_strdup_printf (
      ngettext ("Show More (%u file left)", "Show More (%u files left)", n_left), n_left);
  gtk_button_set_label (self->more, label);
  gtk_widget_set_visible (GTK_WIDGET (self->more), n_left > 0);
}

static void
show_more (SwChangeList *self)
{
  self->max_cards += CARDS_AT_A_TIME;
  show_cards (self);
}

static void
forget (SwChangeList *self)
{
  g_clear_pointer (&self->content, sw_content_unref);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
}

/* An upgrade's hundred copies would bury what it changes. */
static void
put_copies_last (GPtrArray *changes, const SwContent *content)
{
  g_autoptr (GPtrArray) copies = g_ptr_array_new ();
  guint n_placed = 0;

  for (guint i = 0; i < changes->len; i++)
    if (sw_summary_is_copy (content, ((const SwFileChange *) changes->pdata[i])->path))
      g_ptr_array_add (copies, changes->pdata[i]);
    else
      changes->pdata[n_placed++] = changes->pdata[i];

  for (guint i = 0; i < copies->len; i++)
    changes->pdata[n_placed + i] = copies->pdata[i];
}

void
sw_change_list_show (SwChangeList *self,
                     const SwContent *content,
                     GPtrArray *changes,
                     SwSides sides,
                     const SwCardButton *buttons)
{
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u file", "%u files", changes->len), changes->len);

  forget (self);
  self->content = sw_content_ref (content);
  self->changes = g_ptr_array_ref (changes);
  put_copies_last (self->changes, content);
  self->sides = sides;
  self->buttons = buttons;
  gtk_label_set_text (self->heading, heading);
  self->n_shows++;
  if (changes->len <= CARDS_AT_A_TIME)
    self->max_cards = CARDS_AT_A_TIME;
  show_cards (self);
}

void
sw_change_list_set_heading (SwChangeList *self, const char *heading)
{
  gtk_label_set_text (self->heading, heading);
}

static void
sw_change_list_finalize (GObject *object)
{
  forget (SW_CHANGE_LIST (object));

  G_OBJECT_CLASS (sw_change_list_parent_class)->finalize (object);
}

static void
sw_change_list_class_init (SwChangeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_change_list_finalize;

  card_added_signal = g_signal_new ("card-added", SW_TYPE_CHANGE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, GTK_TYPE_BOX, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("history/sw-change-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwChangeList, heading);
  gtk_widget_class_bind_template_child (widget_class, SwChangeList, as_diff);
  gtk_widget_class_bind_template_child (widget_class, SwChangeList, cards);
  gtk_widget_class_bind_template_child (widget_class, SwChangeList, more);
  gtk_widget_class_bind_template_callback (widget_class, show_cards);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
sw_change_list_init (SwChangeList *self)
{
  self->max_cards = CARDS_AT_A_TIME;
  gtk_widget_init_template (GTK_WIDGET (self));
}
