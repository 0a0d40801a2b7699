#include "widgets/sw-id-popover.h"

#include "core/sw-locale.h"
#include "dmz/config/sw-race-part.h"
#include "tycoon/pages/sw-tycoon-models.h"
#include "widgets/sw-id-icon.h"
#include "widgets/sw-ui.h"

#include <glib/gi18n.h>

#define VANILLA "minecraft:"

/* Of the list. GTK does not open a popover whose least size fits neither above nor below. */
#define LEAST_HEIGHT 100
#define ONE_ROW_HEIGHT 56

typedef struct
{
  char *id;
  char *folded; /* its name, its name in the other language and its id, a line each */
} Candidate;

/* How well a candidate answers the search, best first. */
typedef enum
{
  RANK_EXACT,
  RANK_PREFIX,
  RANK_WITHIN,
  N_RANKS
} Rank;

struct _SwIdPopover
{
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkScrolledWindow *scroller;
  GtkWidget *list;
  GtkWidget *no_model;
  GtkWidget *no_names;
  GtkSingleSelection *selection;
  GtkStringList *matches;

  SwWorkspace *workspace;
  SwIdKind kind;
  SwPickScope scope;
  char *tags;
  char *current;
  char *typed; /* the search as an id, when no candidate has it */
  GArray *candidates;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (SwIdPopover, sw_id_popover, GTK_TYPE_POPOVER)

static void
clear_candidate (gpointer data)
{
  Candidate *candidate = data;

  g_free (candidate->id);
  g_free (candidate->folded);
}

/* The English name beside the game's own; without the game's, ours for a well-known mob. */
static const char *
get_other_name (SwIdPopover *self, const SwContent *content, const char *id)
{
  const SwCatalogEntry *entry = sw_catalog_lookup (content->catalog, self->kind, id);
  const char *ours = self->kind == SW_ID_ENTITY && g_str_has_prefix (id, VANILLA)
                         ? sw_mob_translate (id + strlen (VANILLA))
                         : NULL;

  if (entry != NULL && entry->usual_name != NULL && !g_str_equal (entry->usual_name, entry->name))
    return entry->usual_name;

  return ours != NULL ? ours : "";
}

static void
add_candidate (SwIdPopover *self, const SwContent *content, const char *id)
{
  g_autofree char *name = sw_content_describe_id (content, self->kind, id);
  g_autofree char *both = g_strjoin ("\n", name, get_other_name (self, content, id), id, NULL);
  Candidate candidate = { g_strdup (id), sw_text_fold (both) };

  g_array_append_val (self->candidates, candidate);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Candidate *) a)->folded, ((const Candidate *) b)->folded);
}

static void
add_catalog_entries (SwIdPopover *self, const SwContent *content, SwIdKind kind)
{
  const GPtrArray *entries = sw_catalog_get_entries (content->catalog, kind);
  gboolean has_mod = sw_content_has_dragonminez (content);

  for (guint i = 0; i < entries->len; i++)
    {
      const char *id = ((const SwCatalogEntry *) entries->pdata[i])->id;

      if (has_mod || !g_str_has_prefix (id, "dragonminez:"))
        add_candidate (self, content, id);
    }
  g_array_sort (self->candidates, compare_candidates);
}

static void
add_zoo_ids (SwIdPopover *self, const SwContent *content)
{
  const GPtrArray *entries = sw_tycoon_get_entries (content->zoo);
  const GPtrArray *pages = sw_tycoon_get_pages (content->zoo);

  for (guint i = 0; self->kind == SW_ID_PAGE && i < pages->len; i++)
    add_candidate (self, content, ((const SwPageFile *) pages->pdata[i])->id);
  for (guint i = 0; self->kind == SW_ID_ENTRY && i < entries->len; i++)
    if (sw_tycoon_entry_fits (entries->pdata[i], self->tags))
      add_candidate (self, content, ((const SwTycoonEntry *) entries->pdata[i])->id);
  g_array_sort (self->candidates, compare_candidates);
}

/* Those of the group in the tags, in any race; all of them if nobody has such a group. */
static void
add_forms (SwIdPopover *self, const SwContent *content)
{
  g_autoptr (GArray) parts = sw_race_parts_list_all (content->settings);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < parts->len; i++)
    {
      const SwForm *form = g_array_index (parts, SwRacePart, i).form;

      if (form != NULL && sw_text_equal_nocase (form->group, self->tags) &&
          g_hash_table_add (seen, (gpointer) form->name))
        add_candidate (self, content, form->name);
    }

  if (self->candidates->len == 0)
    add_catalog_entries (self, content, SW_ID_FORM);
}

static gboolean
picks_models (SwIdPopover *self)
{
  return self->kind == SW_ID_MOB && self->tags != NULL;
}

static void
add_model_mobs (SwIdPopover *self, const SwContent *content)
{
  g_auto (GStrv) types = sw_tycoon_list_model_types (content->zoo);

  for (char **type = types; *type != NULL; type++)
    {
      g_autofree char *mob = sw_tycoon_dup_model_mob (*type);

      add_candidate (self, content, mob);
    }
  g_array_sort (self->candidates, compare_candidates);
}

static void
list_candidates (SwIdPopover *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  const GPtrArray *sagas = sw_story_get_sagas (content->story);
  const GPtrArray *quests = sw_story_get_quests (content->story);

  g_array_set_size (self->candidates, 0);
  if (self->kind == SW_ID_SAGA)
    for (guint i = 0; i < sagas->len; i++)
      add_candidate (self, content, ((const SwSaga *) sagas->pdata[i])->id);
  else if (self->kind == SW_ID_QUEST)
    for (guint i = 0; i < quests->len; i++)
      add_candidate (self, content, ((const SwQuest *) quests->pdata[i])->key);
  else if (self->kind == SW_ID_ENTRY || self->kind == SW_ID_PAGE)
    add_zoo_ids (self, content);
  else if (picks_models (self))
    add_model_mobs (self, content);
  else if (self->kind == SW_ID_FORM)
    add_forms (self, content);
  else if (self->kind != SW_ID_NONE)
    add_catalog_entries (self, content, self->kind);

  if (self->scope == SW_PICK_IDS_AND_TAGS)
    add_catalog_entries (self, content,
                         self->kind == SW_ID_BIOME ? SW_ID_BIOME_TAG : SW_ID_ENTITY_TAG);
}

static Rank
rank_candidate (SwIdPopover *self, const Candidate *candidate, const char *query)
{
  const char *other_name = strchr (candidate->folded, '\n') + 1;

  if (*query == '\0')
    return g_strcmp0 (candidate->id, self->current) == 0 ? RANK_EXACT : RANK_PREFIX;
  if (g_str_equal (strrchr (candidate->folded, '\n') + 1, query) ||
      (g_str_has_prefix (other_name, query) && other_name[strlen (query)] == '\n'))
    return RANK_EXACT;
  if (g_str_has_prefix (candidate->folded, query))
    return candidate->folded[strlen (query)] == '\n' ? RANK_EXACT : RANK_PREFIX;

  return sw_text_matches (candidate->folded, query) ? RANK_WITHIN : N_RANKS;
}

static void
select_row (SwIdPopover *self, guint position)
{
  if (position >= g_list_model_get_n_items (G_LIST_MODEL (self->matches)))
    return;

  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
}

static gboolean
is_of_the_game (SwIdKind kind)
{
  return sw_id_kind_has_namespace (kind) || kind == SW_ID_MATERIAL || kind == SW_ID_MOB;
}

/* A word that only names nothing, such as a search in a language whose names are not loaded. Bare
 * ids of other kinds may be about to be made. */
static gboolean
is_typed_in_vain (SwIdPopover *self)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  SwIdStatus status;

  if (self->typed == NULL || !is_of_the_game (self->kind) || *self->typed == '#')
    return FALSE;

  status = sw_catalog_check (content->catalog, self->kind, self->typed);

  return status == SW_ID_MISSING || (status == SW_ID_UNSURE && strchr (self->typed, ':') == NULL);
}

static gboolean
lacks_local_names (SwIdPopover *self)
{
  const SwLanguage *language = sw_workspace_get_content (self->workspace)->language;
  const char *key = "item.minecraft.apple";

  return is_of_the_game (self->kind) && !picks_models (self) &&
         sw_locale_get_game_language () != NULL &&
         sw_language_translate (language, key) == sw_language_lookup (language, key);
}

static void
add_names (SwIdPopover *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  sw_ui_close_popover (GTK_POPOVER (self));
  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.add-game-files", NULL);
}

static void
search (SwIdPopover *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));
  g_autofree char *query = sw_text_fold (text);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree Rank *ranks = g_new (Rank, self->candidates->len + 1);
  const Candidate *candidates = (const Candidate *) self->candidates->data;

  g_free (self->typed);
  self->typed = *text != '\0' && !picks_models (self) ? g_strdup (text) : NULL;
  for (guint i = 0; i < self->candidates->len; i++)
    {
      ranks[i] = rank_candidate (self, &candidates[i], query);
      if (g_str_equal (candidates[i].id, text))
        g_clear_pointer (&self->typed, g_free);
    }

  for (Rank rank = 0; rank < N_RANKS; rank++)
    for (guint i = 0; i < self->candidates->len; i++)
      if (ranks[i] == rank)
        g_ptr_array_add (ids, candidates[i].id);

  gtk_widget_set_visible (self->no_names, ids->len == 0 && lacks_local_names (self));

  /* The popover closes if it outgrows the room that it opened in. */
  gtk_scrolled_window_set_min_content_height (
      self->scroller, gtk_widget_get_visible (self->no_names) ? ONE_ROW_HEIGHT : LEAST_HEIGHT);

  /* With a colon it is meant as an id, and not as the start of a longer one. */
  if (self->typed != NULL)
    g_ptr_array_insert (ids, strchr (text, ':') != NULL ? 0 : -1, self->typed);
  g_ptr_array_add (ids, NULL);

  gtk_string_list_splice (self->matches, 0, g_list_model_get_n_items (G_LIST_MODEL (self->matches)),
                          (const char *const *) ids->pdata);
  select_row (self, 0);
  if (ids->pdata[0] == self->typed && is_typed_in_vain (self))
    gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
  gtk_widget_set_visible (self->no_model, picks_models (self) && ids->pdata[0] == NULL);
}

static void
pick (SwIdPopover *self, guint position)
{
  g_autofree char *id = g_strdup (gtk_string_list_get_string (self->matches, position));

  if (id == NULL)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }

  g_object_ref (self);
  sw_ui_close_popover (GTK_POPOVER (self));
  g_signal_emit (self, picked_signal, 0, id);
  g_object_unref (self);
}

static void
pick_selected (SwIdPopover *self)
{
  pick (self, gtk_single_selection_get_selected (self->selection));
}

static gboolean
on_key_pressed (SwIdPopover *self, guint key)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (key == GDK_KEY_Escape)
    sw_ui_close_popover (GTK_POPOVER (self));
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    select_row (self, key == GDK_KEY_Up ? selected - 1 : selected + 1);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
set_up_row (SwIdPopover *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < 2; i++)
    gtk_box_append (GTK_BOX (lines), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                   PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_widget_set_css_classes (gtk_widget_get_last_child (lines),
                              (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (GTK_BOX (row), g_object_new (SW_TYPE_ID_ICON, NULL));
  gtk_box_append (GTK_BOX (row), lines);
  gtk_list_item_set_child (item, row);
}

static void
bind_row (SwIdPopover *self, GtkListItem *item)
{
  const SwContent *content = sw_workspace_get_content (self->workspace);
  const char *id = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *lines = gtk_widget_get_last_child (row);
  gboolean is_typed = g_strcmp0 (id, self->typed) == 0;
  g_autofree char *name = is_typed ? g_strdup_printf (_ ("Use “%s”"), id)
                                   : sw_content_describe_id (content, self->kind, id);

  sw_id_icon_set_id (SW_ID_ICON (gtk_widget_get_first_child (row)), content, self->kind, id);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (lines)), name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (lines)), !is_typed ? id
                                                                     : is_typed_in_vain (self)
                                                                         ? _ ("No such id is known")
                                                                         : _ ("Exactly as typed"));
}

static void
sw_id_popover_show (GtkWidget *widget)
{
  SwIdPopover *self = SW_ID_POPOVER (widget);

  if (picks_models (self))
    g_object_set (self->search, "placeholder-text", _ ("Search by name"), NULL);
  gtk_editable_set_text (self->search, "");
  list_candidates (self);
  search (self);

  GTK_WIDGET_CLASS (sw_id_popover_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
sw_id_popover_finalize (GObject *object)
{
  SwIdPopover *self = SW_ID_POPOVER (object);

  g_object_unref (self->workspace);
  g_array_unref (self->candidates);
  g_free (self->tags);
  g_free (self->current);
  g_free (self->typed);

  G_OBJECT_CLASS (sw_id_popover_parent_class)->finalize (object);
}

static void
sw_id_popover_class_init (SwIdPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_id_popover_finalize;
  widget_class->show = sw_id_popover_show;

  picked_signal = g_signal_new ("picked", SW_TYPE_ID_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("widgets/sw-id-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwIdPopover, search);
  gtk_widget_class_bind_template_child (widget_class, SwIdPopover, list);
  gtk_widget_class_bind_template_child (widget_class, SwIdPopover, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwIdPopover, no_model);
  gtk_widget_class_bind_template_child (widget_class, SwIdPopover, no_names);
  gtk_widget_class_bind_template_child (widget_class, SwIdPopover, selection);
  gtk_widget_class_bind_template_child (widget_class, SwIdPopover, matches);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, add_names);
  gtk_widget_class_bind_template_callback (widget_class, pick);
  gtk_widget_class_bind_template_callback (widget_class, pick_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
sw_id_popover_init (SwIdPopover *self)
{
  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_array_set_clear_func (self->candidates, clear_candidate);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sw_id_popover_new (SwWorkspace *workspace, SwIdKind kind, SwPickScope scope)
{
  SwIdPopover *self = g_object_new (SW_TYPE_ID_POPOVER, NULL);

  self->workspace = g_object_ref (workspace);
  self->kind = kind;
  self->scope = scope;
  if (kind == SW_ID_NONE)
    g_object_set (self->search, "placeholder-text", _ ("Type a name"), NULL);

  return GTK_WIDGET (self);
}

void
sw_id_popover_set_current (SwIdPopover *self, const char *id)
{
  g_return_if_fail (SW_IS_ID_POPOVER (self));

  g_free (self->current);
  self->current = g_strdup (id);
}

void
sw_id_popover_set_tags (SwIdPopover *self, const char *tags)
{
  g_return_if_fail (SW_IS_ID_POPOVER (self));

  g_free (self->tags);
  self->tags = g_strdup (tags);
}

void
sw_id_popover_type (SwIdPopover *self, gunichar letter)
{
  char text[8] = "";
  int end = -1;

  g_return_if_fail (SW_IS_ID_POPOVER (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_insert_text (self->search, text, g_unichar_to_utf8 (letter, text), &end);
  gtk_editable_set_position (self->search, -1);
}
