#include "config.h"

#include "races/sw-form-card.h"

#include "core/sw-text.h"
#include "dmz/races/sw-form-graph.h"
#include "dmz/races/sw-form-measures.h"
#include "widgets/sw-list.h"
#include "widgets/sw-rejection.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-verifier.h"

#include <glib/gi18n.h>
#include <math.h>

#define SWATCH_SIZE 14

struct _SwFormCard
{
  GtkBox parent_instance;

  GtkLabel *power;
  GtkBox *colors;
  GtkLabel *upkeep;
  GtkLabel *gates;
  GtkLabel *verdict;
  GtkWidget *price_row;
  GtkLabel *price_help;
  GtkEditable *price;

  SwWorkspace *workspace;
  SwContent *content;
  SwRacePart form; /* of @content */
  char *place;     /* of the price in the entry */
  double shown;    /* that price, as it was last read or written */
  double before_typing;
  gboolean is_setting;
};

G_DEFINE_FINAL_TYPE (SwFormCard, sw_form_card, GTK_TYPE_BOX)

static const char *const color_keys[] = { "auraColor", "hairColor", "bodyColor1", "eye1Color" };

static const char *
get_text (const SwForm *form, const char *key)
{
  const char *text = sw_json_node_to_string (sw_json_node_get_member (form->node, key));

  return text != NULL ? text : "";
}

const char *
sw_form_get_color (const SwForm *form)
{
  for (guint i = 0; i < G_N_ELEMENTS (color_keys); i++)
    if (*get_text (form, color_keys[i]) != '\0')
      return get_text (form, color_keys[i]);

  return "";
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer color)
{
  cairo_arc (cr, width / 2.0, height / 2.0, SWATCH_SIZE / 2.0 - 0.5, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, color);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.6);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

GtkWidget *
sw_form_swatch_new (const char *color)
{
  GtkDrawingArea *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                    SWATCH_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GdkRGBA *rgba = g_new0 (GdkRGBA, 1);

  gdk_rgba_parse (rgba, color);
  gtk_drawing_area_set_draw_func (area, draw_swatch, rgba, g_free);

  return GTK_WIDGET (area);
}

static GtkWidget *
make_swatch (gpointer self, gconstpointer color)
{
  return sw_form_swatch_new (color);
}

static void
show_colors (SwFormCard *self)
{
  sw_list_begin (self->colors, self);
  for (guint i = 0; i < G_N_ELEMENTS (color_keys); i++)
    {
      const char *color = get_text (self->form.form, color_keys[i]);

      if (*color != '\0')
        sw_list_put (self->colors, color_keys[i], color, make_swatch, color);
    }
  sw_list_end (self->colors);
}

static char *
describe_upkeep (const SwUpkeep *upkeep)
{
  g_autofree char *time = NULL;
  g_autofree char *cost = NULL;

  if (!(upkeep->seconds < G_MAXINT))
    return g_strdup_printf (_ ("At level %d it can be held without end."), SW_USUAL_TRIAL_LEVEL);

  time = sw_text_from_duration ((gint64) ceil (upkeep->seconds) * 1000);
  cost = sw_text_from_amount (upkeep->costs[upkeep->limit]);

  return g_strdup_printf (upkeep->limit == SW_POOL_KI
                              ? _ ("At level %d it costs %s ki a second and lasts %s.")
                          : upkeep->limit == SW_POOL_HEALTH
                              ? _ ("At level %d it costs %s health a second and lasts %s.")
                              : _ ("At level %d it costs %s stamina a second and lasts %s."),
                          SW_USUAL_TRIAL_LEVEL, cost, time);
}

static void
show_facts (SwFormCard *self)
{
  SwFormRating fresh = sw_form_rate (&self->form, &(SwFormTrial){ SW_USUAL_TRIAL_LEVEL, FALSE });
  SwFormRating mastered = sw_form_rate (&self->form, &(SwFormTrial){ SW_USUAL_TRIAL_LEVEL, TRUE });
  g_autofree char *least = sw_text_from_amount (fresh.power);
  g_autofree char *most = sw_text_from_amount (mastered.power);
  g_autofree char *defense = sw_text_from_amount (self->form.form->multipliers[SW_CHANNEL_DEF]);
  g_autofree char *power =
      g_strdup_printf (_ ("Overall damage ×%s, mastered ×%s · Defense ×%s"), least, most, defense);
  g_autofree char *upkeep = describe_upkeep (&fresh.upkeep);

  gtk_label_set_text (self->power, power);
  gtk_label_set_text (self->upkeep, upkeep);
}

static void
show_verdict (SwFormCard *self)
{
  const SwProof *proof =
      self->content != NULL ? sw_verifier_get_proof (sw_verifier_get (self->workspace)) : NULL;
  const SwFormProof *found =
      proof != NULL
          ? sw_proof_lookup_form (proof, self->form.race != NULL ? self->form.race->id : NULL,
                                  self->form.group->name, self->form.id)
          : NULL;
  g_autofree char *gates = NULL;

  if (self->content == NULL)
    return;

  /* How a form that is for sale is had stands on the card already. */
  if (found != NULL && found->verdict == SW_VERDICT_COMPLETABLE &&
      !isnan (sw_form_measure_get (SW_FORM_PRICE, &self->form)))
    found = NULL;

  /* The prover's way to a form has the mastery in it. */
  gates = sw_form_describe_gates (self->content->story, &self->form,
                                  found == NULL || found->verdict != SW_VERDICT_COMPLETABLE);
  gtk_label_set_text (self->gates, gates);
  sw_ui_set_optional_text (self->verdict, found != NULL ? found->reason : NULL);
  sw_ui_set_css_class (GTK_WIDGET (self->verdict), "error",
                       found != NULL && found->verdict == SW_VERDICT_IMPOSSIBLE);
}

static char *
describe_price (const SwPrices *prices, int level)
{
  g_autofree char *total = sw_text_from_amount (sw_prices_get_total (prices, level));

  if (isnan (sw_prices_get (prices, level)))
    return g_strdup (_ ("This level has no price yet, so nobody can reach it."));
  if (isnan (sw_prices_get_total (prices, level)))
    return g_strdup (
        _ ("-1 is not for sale: only a reward, a wish or a command gets a player here."));

  return g_strdup_printf (_ ("For this skill level, and so for every form on it. %s TP in all."),
                          total);
}

/* The content may lag behind the typing, so this reads the newest files. */
static void
show_price (SwFormCard *self)
{
  int level = self->form.form->skill_level;
  g_auto (SwPrices) prices = { 0 };
  g_autofree char *place = NULL;
  g_autofree char *help = NULL;
  g_autofree char *text = NULL;
  double price;

  sw_prices_init (&prices, sw_server_get_snapshot (sw_workspace_get_server (self->workspace)),
                  &self->form);
  price = sw_prices_get (&prices, level);
  place = g_strdup_printf ("%s#%s/%d", prices.path, prices.pointer, level);
  help = describe_price (&prices, level);
  gtk_widget_set_visible (self->price_row, level > 0);

  if (g_strcmp0 (place, self->place) != 0 ||
      !(price == self->shown || (isnan (price) && isnan (self->shown))))
    {
      text = isnan (price) ? g_strdup ("") : sw_number_format (price);
      sw_rejection_report (GTK_WIDGET (self->price));
      sw_rejection_set (GTK_WIDGET (self->price), NULL, NULL);
      g_free (self->place);
      self->place = g_steal_pointer (&place);
      self->shown = self->before_typing = price;
      self->is_setting = TRUE;
      gtk_editable_set_text (self->price, text);
      self->is_setting = FALSE;
    }

  if (!sw_rejection_is_set (GTK_WIDGET (self->price)))
    gtk_label_set_text (self->price_help, help);
}

static void
write_price (SwFormCard *self, double price)
{
  g_autoptr (SwChange) change =
      sw_server_begin (sw_workspace_get_server (self->workspace), _ ("Change Price"));
  g_autoptr (GError) error = NULL;

  if (isnan (price) || price == self->shown)
    return;

  self->shown = price;
  sw_change_set_merge_key (change, self->place);
  sw_form_set_price (change, &self->form, (int) price, &error);
  if (!sw_ui_commit (GTK_WIDGET (self), self->workspace, change, error, NULL))
    show_price (self);
}

/* While the text makes no sense, the file keeps its old price rather than some part of the new. */
static void
on_price_changed (SwFormCard *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->price));
  g_autoptr (GError) error = NULL;
  const char *reason = NULL;
  double price;

  if (self->is_setting)
    return;

  price = sw_number_parse (text, SW_NUMBER_WHOLE, &error);
  if (error != NULL)
    reason = error->message;
  else if (price > G_MAXINT || price < SW_NOT_FOR_SALE)
    reason = _ ("Type a number of TP, or -1 for not for sale.");

  sw_rejection_set (GTK_WIDGET (self->price), text, *text != '\0' ? reason : NULL);
  write_price (self, reason == NULL ? price : self->before_typing);
  if (reason != NULL && *text != '\0')
    gtk_label_set_text (self->price_help, reason);
  else
    show_price (self);
}

/* An entry that is left empty shows the price that stands. */
static void
finish_typing (SwFormCard *self)
{
  if (self->content == NULL || sw_rejection_is_set (GTK_WIDGET (self->price)))
    return;

  sw_server_end_merging (sw_workspace_get_server (self->workspace));
  g_clear_pointer (&self->place, g_free);
  show_price (self);
}

void
sw_form_card_show (SwFormCard *self, const SwContent *content, const SwRacePart *form)
{
  gtk_widget_set_visible (GTK_WIDGET (self), form != NULL);
  if (form == NULL)
    return;

  g_clear_pointer (&self->content, sw_content_unref);
  self->content = sw_content_ref (content);
  self->form = *form;
  show_colors (self);
  show_facts (self);
  show_verdict (self);
  show_price (self);
}

static void
sw_form_card_dispose (GObject *object)
{
  SwFormCard *self = SW_FORM_CARD (object);

  g_clear_pointer (&self->content, sw_content_unref);
  g_clear_pointer (&self->place, g_free);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (sw_form_card_parent_class)->dispose (object);
}

static void
sw_form_card_class_init (SwFormCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_form_card_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, SW_RESOURCE ("races/sw-form-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwFormCard, power);
  gtk_widget_class_bind_template_child (widget_class, SwFormCard, colors);
  gtk_widget_class_bind_template_child (widget_class, SwFormCard, upkeep);
  gtk_widget_class_bind_template_child (widget_class, SwFormCard, gates);
  gtk_widget_class_bind_template_child (widget_class, SwFormCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, SwFormCard, price_row);
  gtk_widget_class_bind_template_child (widget_class, SwFormCard, price_help);
  gtk_widget_class_bind_template_child (widget_class, SwFormCard, price);
  gtk_widget_class_bind_template_callback (widget_class, on_price_changed);
}

static void
sw_form_card_init (SwFormCard *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (finish_typing), self);
  gtk_widget_add_controller (GTK_WIDGET (self->price), focus);
}

GtkWidget *
sw_form_card_new (SwWorkspace *workspace)
{
  SwFormCard *self = g_object_new (SW_TYPE_FORM_CARD, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (sw_verifier_get (workspace), "changed", G_CALLBACK (show_verdict), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
