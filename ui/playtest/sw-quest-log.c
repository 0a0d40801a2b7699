#include "playtest/sw-quest-log.h"

#include "dmz/story/sw-describe.h"
#include "widgets/sw-drop-down.h"
#include "widgets/sw-focus.h"
#include "widgets/sw-string-list.h"

#include <glib/gi18n.h>

/* A row is a string: a digit for its standing, a letter for its kind, and its key and title on a
 * line each. So a row that stays the same is left alone. */
#define ROW_HEADING 'h'
#define ROW_QUEST 'q'
#define ROW_SECRET 's'

/* So many rows fit in the smallest window. */
#define N_SURELY_VISIBLE 10

struct _SwQuestLog
{
  GtkBox parent_instance;

  GtkEditable *search;
  SwDropDown *source;
  GtkLabel *notice;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkStringList *rows;

  const SwPlaytestState *state;
  SwStory *story;
  GPtrArray *titles;       /* by SwQuest.index */
  GPtrArray *search_texts; /* likewise, but each is made when it is first searched */
  const char *npc;         /* interned; NULL for the whole log */
  const char *key;         /* interned: the quest that was selected last */
  guint selected;          /* its position */
  gboolean is_refilling;
};

G_DEFINE_FINAL_TYPE (SwQuestLog, sw_quest_log, GTK_TYPE_BOX)

static void
set_up_row (SwQuestLog *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), gtk_image_new ());
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "view-conceal-symbolic", "visible",
                                FALSE, "tooltip-text",
                                _ ("A secret: the player’s menu does not show it yet"), NULL));
  gtk_list_item_set_child (item, box);
}

static void
bind_row (SwQuestLog *self, GtkListItem *item)
{
  const char *row = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *image = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *label = gtk_widget_get_next_sibling (image);
  gboolean is_heading = row[1] == ROW_HEADING;

  sw_mark_show (&sw_standing_marks[row[0] - '0'], GTK_IMAGE (image));
  gtk_label_set_text (GTK_LABEL (label), strrchr (row, '\n') + 1);
  gtk_widget_set_visible (image, !is_heading);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (label), row[1] == ROW_SECRET);
  sw_ui_set_css_class (label, "quest-log-heading", is_heading);
  gtk_list_item_set_activatable (item, !is_heading);
}

static char *
dup_row_key (const char *row)
{
  return row[1] != ROW_HEADING ? g_strndup (row + 2, (gsize) (strrchr (row, '\n') - row - 2))
                               : NULL;
}

static char *
make_row (SwQuestLog *self, const SwQuest *quest, SwStanding standing)
{
  return g_strdup_printf ("%d%c%s\n%s", standing,
                          sw_play_is_hidden (self->state->play, quest) ? ROW_SECRET : ROW_QUEST,
                          quest->key, (const char *) self->titles->pdata[quest->index]);
}

static const char *
get_search_text (SwQuestLog *self, const SwQuest *quest)
{
  g_autofree char *words = NULL;

  if (self->search_texts->pdata[quest->index] == NULL)
    {
      words = g_strjoin (" ", self->titles->pdata[quest->index], quest->key, NULL);
      self->search_texts->pdata[quest->index] = sw_text_fold (words);
    }

  return self->search_texts->pdata[quest->index];
}

static GPtrArray *
list_matches (SwQuestLog *self)
{
  const GPtrArray *all = sw_story_get_quests (self->story);
  g_autoptr (GPtrArray) listed =
      self->npc != NULL ? sw_play_list_npc_quests (self->state->play, self->npc) : NULL;
  const GPtrArray *quests = listed != NULL ? listed : all;
  g_autofree char *query = sw_text_fold (gtk_editable_get_text (self->search));
  GPtrArray *matches = g_ptr_array_new ();

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, i);

      if ((*query == '\0' || sw_text_matches (get_search_text (self, quest), query)) &&
          sw_story_find_quest (self->story, quest->key) == quest)
        g_ptr_array_add (matches, (gpointer) quest);
    }

  return matches;
}

/* An NPC's list keeps the game's order; the log is grouped under headings. */
static GPtrArray *
make_rows (SwQuestLog *self)
{
  g_autoptr (GPtrArray) quests = list_matches (self);
  g_autofree guint8 *standings = g_malloc (quests->len);
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);
  guint counts[SW_N_STANDINGS] = { 0 };

  for (guint i = 0; i < quests->len; i++)
    {
      standings[i] = (guint8) sw_play_get_standing (self->state->play, quests->pdata[i]);
      counts[standings[i]]++;
      if (self->npc != NULL)
        g_ptr_array_add (rows, make_row (self, quests->pdata[i], standings[i]));
    }

  for (guint standing = 0; self->npc == NULL && standing < SW_N_STANDINGS; standing++)
    {
      if (counts[standing] > 0)
        g_ptr_array_add (rows,
                         g_strdup_printf ("%u%c\n%s · %u", standing, ROW_HEADING,
                                          _ (sw_standing_marks[standing].name), counts[standing]));
      for (guint i = 0; i < quests->len; i++)
        if (standings[i] == standing)
          g_ptr_array_add (rows, make_row (self, quests->pdata[i], standing));
    }

  return rows;
}

static void
show_notice (SwQuestLog *self, gboolean is_empty)
{
  g_autofree char *text = NULL;
  SwRefusal why;

  if (self->npc != NULL && !sw_play_passes_gate (self->state->play, self->npc, &why))
    text = sw_refusal_describe (&why, self->state->play);
  else if (is_empty && gtk_editable_get_text (self->search)[0] != '\0')
    text = g_strdup (_ ("No quest matches."));
  else if (is_empty)
    text = g_strdup (_ ("Nothing for this player yet."));

  sw_ui_set_optional_text (self->notice, text);
}

static void
scroll_to (SwQuestLog *self, guint position)
{
  if (gtk_widget_get_mapped (self->list))
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
}

static void
refill (SwQuestLog *self)
{
  g_autoptr (GPtrArray) rows = NULL;
  g_autofree char *wanted = NULL;
  guint selected;
  gboolean is_new_choice;
  SwStanding standing;

  if (self->state == NULL || self->state->quest == NULL)
    return;

  rows = make_rows (self);
  standing = sw_play_get_standing (self->state->play, self->state->quest);
  wanted = make_row (self, self->state->quest, standing);
  is_new_choice = g_strcmp0 (self->key, self->state->quest->key) != 0;
  self->key = g_intern_string (self->state->quest->key);

  self->is_refilling = TRUE;
  selected = sw_string_list_update (self->rows, rows, wanted);
  gtk_single_selection_set_selected (self->selection, selected);
  self->selected = selected;
  self->is_refilling = FALSE;

  /* A quest that is done moves to the far end, and the list should not follow it there. */
  if (selected != GTK_INVALID_LIST_POSITION && (is_new_choice || standing != SW_STANDING_DONE))
    scroll_to (self, selected < N_SURELY_VISIBLE ? 0 : selected);
  show_notice (self, rows->len == 0);
}

static void
on_selection_changed (SwQuestLog *self)
{
  GtkStringObject *item = gtk_single_selection_get_selected_item (self->selection);
  g_autofree char *key = item != NULL ? dup_row_key (gtk_string_object_get_string (item)) : NULL;

  if (item == NULL || self->is_refilling)
    return;

  /* A heading gives the selection back. GTK 4.8's arrows cannot pass a row that refuses it. */
  if (gtk_string_object_get_string (item)[1] == ROW_HEADING)
    gtk_single_selection_set_selected (self->selection, self->selected);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "playtest.select", "s", key);
}

static void
choose_first_match (SwQuestLog *self)
{
  const char *row;

  for (guint i = 0; (row = gtk_string_list_get_string (self->rows, i)) != NULL; i++)
    if (row[1] != ROW_HEADING)
      {
        gtk_single_selection_set_selected (self->selection, i);
        return;
      }
}

static void
on_source_chosen (SwQuestLog *self, const char *npc)
{
  self->npc = npc;
  refill (self);
}

static void
add_npc (GPtrArray *npcs, const char *npc)
{
  if (npc != NULL && !g_ptr_array_find_with_equal_func (npcs, npc, g_str_equal, NULL))
    g_ptr_array_add (npcs, (gpointer) g_intern_string (npc));
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
list_sources (SwQuestLog *self, GPtrArray *npcs)
{
  if (!g_ptr_array_find (npcs, self->npc, NULL))
    self->npc = NULL;

  g_ptr_array_sort (npcs, compare_ids);
  sw_drop_down_clear (self->source);
  sw_drop_down_add (self->source, _ ("The whole quest log"), NULL);
  for (guint i = 0; i < npcs->len; i++)
    {
      g_autofree char *name = sw_describe_id (self->story, SW_ID_NPC, npcs->pdata[i]);
      g_autofree char *label = g_strdup_printf (_ ("What %s lists"), name);

      sw_drop_down_add (self->source, label, npcs->pdata[i]);
    }
  sw_drop_down_show (self->source, self->npc, NULL);
}

static void
take_story (SwQuestLog *self, const SwStory *story)
{
  const GPtrArray *quests = sw_story_get_quests (story);
  g_autoptr (GPtrArray) npcs = g_ptr_array_new ();

  g_clear_pointer (&self->story, sw_story_unref);
  self->story = sw_story_ref (story);
  g_ptr_array_set_size (self->titles, 0);
  g_ptr_array_set_size (self->search_texts, 0);

  for (guint i = 0; i < quests->len; i++)
    {
      const SwQuest *quest = g_ptr_array_index (quests, i);
      char *title = g_strdelimit (sw_describe_quest (story, quest), "\r\n", ' ');

      g_ptr_array_add (self->titles, title);
      g_ptr_array_add (self->search_texts, NULL);
      add_npc (npcs, quest->giver);
      add_npc (npcs, quest->turn_in);
    }

  list_sources (self, npcs);
}

void
sw_quest_log_show (SwQuestLog *self, const SwPlaytestState *state)
{
  self->state = state;
  if (state->play->story != self->story)
    take_story (self, state->play->story);

  refill (self);
}

void
sw_quest_log_find (SwQuestLog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
sw_quest_log_finalize (GObject *object)
{
  SwQuestLog *self = SW_QUEST_LOG (object);

  g_clear_pointer (&self->story, sw_story_unref);
  g_ptr_array_unref (self->titles);
  g_ptr_array_unref (self->search_texts);

  G_OBJECT_CLASS (sw_quest_log_parent_class)->finalize (object);
}

static void
sw_quest_log_class_init (SwQuestLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_quest_log_finalize;

  g_type_ensure (SW_TYPE_DROP_DOWN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-quest-log.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwQuestLog, search);
  gtk_widget_class_bind_template_child (widget_class, SwQuestLog, source);
  gtk_widget_class_bind_template_child (widget_class, SwQuestLog, notice);
  gtk_widget_class_bind_template_child (widget_class, SwQuestLog, list);
  gtk_widget_class_bind_template_child (widget_class, SwQuestLog, selection);
  gtk_widget_class_bind_template_child (widget_class, SwQuestLog, rows);
  gtk_widget_class_bind_template_callback (widget_class, sw_focus_enter_main);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, choose_first_match);
  gtk_widget_class_bind_template_callback (widget_class, on_source_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
sw_quest_log_init (SwQuestLog *self)
{
  self->titles = g_ptr_array_new_with_free_func (g_free);
  self->search_texts = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
