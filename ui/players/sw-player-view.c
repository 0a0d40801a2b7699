#include "config.h"

#include "players/sw-player-view.h"

#include "dmz/saves/sw-repair.h"
#include "platform/sw-disk.h"
#include "play/sw-words.h"
#include "players/sw-compare-view.h"
#include "players/sw-tag-view.h"
#include "widgets/sw-id-picker.h"
#include "widgets/sw-ui.h"
#include "workspace/sw-verifier.h"

#include <glib/gi18n.h>

struct _SwPlayerView
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkLabel *description;
  GtkWidget *playtest;
  GtkToggleButton *unlock;
  GtkWidget *damage_bar;
  GtkLabel *damage;
  GtkWidget *restore;
  GtkWidget *stuck_bar;
  GtkLabel *stuck;
  GtkStack *tabs;
  AdwBin *sheet;
  SwIdPicker *quest_picker;
  AdwBin *why;
  AdwBin *quests;
  AdwBin *items;
  AdwBin *attributes;
  SwTagView *tags;
  SwCompareView *comparison;

  SwShownPlayer *shown;
  char *who;
  const char *key; /* interned: a quest that the owner asks about; may be NULL */
};

G_DEFINE_FINAL_TYPE (SwPlayerView, sw_player_view, ADW_TYPE_BIN)

SwShownPlayer *
sw_shown_player_ref (const SwShownPlayer *self)
{
  return g_rc_box_acquire ((SwShownPlayer *) self);
}

static void
clear_shown_player (gpointer data)
{
  SwShownPlayer *self = data;

  sw_tags_free (self->tags);
  sw_sheet_free (self->sheet);
  sw_player_unref (self->player);
  sw_saves_unref (self->saves);
  sw_content_unref (self->content);
}

void
sw_shown_player_unref (SwShownPlayer *self)
{
  g_rc_box_release_full (self, clear_shown_player);
}

static gboolean
is_on_tab (SwPlayerView *self, const char *name)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->tabs), name) == 0;
}

static GPtrArray *
diagnose (SwPlayerView *self, const char *key)
{
  const SwShownPlayer *shown = self->shown;

  return sw_why_diagnose (shown->content->story,
                          sw_verifier_get_proof (sw_verifier_get (shown->workspace)), shown->player,
                          key);
}

static void
show_diagnoses (SwPlayerView *self)
{
  g_autoptr (GPtrArray) diagnoses = self->shown != NULL ? diagnose (self, NULL) : NULL;
  const SwDiagnosis *fault = diagnoses != NULL ? sw_why_find_fault (diagnoses) : NULL;
  g_autofree char *stuck =
      fault != NULL ? g_strdup_printf (fault->blame == SW_BLAME_CONTENT
                                           ? _ ("Stuck on “%s”, through no fault of their own.")
                                           : _ ("Perhaps stuck on “%s”, which has a mistake."),
                                       fault->title)
                    : NULL;

  if (diagnoses == NULL)
    return;

  sw_ui_set_optional_text (self->stuck, stuck);
  gtk_widget_set_visible (self->stuck_bar, stuck != NULL && is_on_tab (self, "sheet"));
  if (!is_on_tab (self, "why"))
    return;

  if (self->key != NULL)
    {
      g_ptr_array_unref (diagnoses);
      diagnoses = diagnose (self, self->key);
    }
  adw_bin_set_child (self->why, sw_why_view_new (self->shown->workspace, diagnoses));
}

static void
show_tab (SwPlayerView *self)
{
  const SwShownPlayer *shown = self->shown;

  if (shown == NULL)
    return;

  show_diagnoses (self);
  if (is_on_tab (self, "sheet"))
    sw_sheet_view_show (self->sheet, shown, SW_SECTION_FLAGS, SW_SECTION_PARTY);
  else if (is_on_tab (self, "quests") && shown->player->race != NULL)
    sw_sheet_view_show (self->quests, shown, SW_SECTION_QUESTS, SW_SECTION_QUESTS);
  else if (is_on_tab (self, "quests"))
    adw_bin_set_child (self->quests,
                       sw_ui_label_new (_ ("This player has not made a character."), "dim-label"));
  else if (is_on_tab (self, "items"))
    adw_bin_set_child (self->items, sw_inventory_view_new (shown));
  else if (is_on_tab (self, "attributes"))
    sw_sheet_view_show (self->attributes, shown, SW_SECTION_ATTRIBUTES, SW_SECTION_ATTRIBUTES);
  else if (is_on_tab (self, "tags"))
    sw_tag_view_show (self->tags, shown);
  else if (is_on_tab (self, "compare"))
    sw_compare_view_show (self->comparison, shown);
}

static void
show_why (SwPlayerView *self)
{
  gtk_stack_set_visible_child_name (self->tabs, "why");
}

static void
ask_about_quest (SwPlayerView *self, const char *key)
{
  self->key = key != NULL && *key != '\0' ? g_intern_string (key) : NULL;
  sw_id_picker_set_id (self->quest_picker, self->key);
  show_diagnoses (self);
}

static void
on_unlock_toggled (SwPlayerView *self)
{
  gboolean is_unlocked = gtk_toggle_button_get_active (self->unlock);
  const char *name = is_unlocked ? _ ("Lock Players’ Files") : _ ("Unlock Players’ Files");

  gtk_button_set_icon_name (GTK_BUTTON (self->unlock),
                            is_unlocked ? "changes-allow-symbolic" : "changes-prevent-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->unlock), name);
  sw_ui_set_name (GTK_WIDGET (self->unlock), name);
  gtk_widget_set_sensitive (self->restore, is_unlocked);
}

static void
start_playtest (SwPlayerView *self)
{
  g_autoptr (GPtrArray) diagnoses = diagnose (self, self->key);
  g_autoptr (GString) subject = g_string_new (NULL);

  for (guint i = 0; subject->len == 0 && i < diagnoses->len; i++)
    {
      const char *key = ((const SwDiagnosis *) diagnoses->pdata[i])->key;

      if (sw_story_find_quest (self->shown->content->story, key) != NULL)
        g_string_assign (subject, key);
    }

  g_string_append (subject, "\nload ");
  sw_words_append (subject, self->who);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.playtest", "s", subject->str);
}

static void
restore_older (SwPlayerView *self)
{
  const SwShownPlayer *shown = self->shown;
  SwWorkspace *workspace = shown->workspace;
  g_autoptr (GError) error = NULL;
  gboolean was_forbidden = sw_disk_set_forbidden (FALSE);
  g_autoptr (SwChange) change = sw_repair_restore_older (sw_workspace_get_server (workspace),
                                                         shown->saves, shown->player->uuid, &error);

  sw_disk_set_forbidden (was_forbidden);
  sw_ui_commit (GTK_WIDGET (self), workspace, change, error,
                _ ("Older save restored; save to write it"));
}

static void
show_header (SwPlayerView *self, const SwPlayer *older)
{
  const SwShownPlayer *shown = self->shown;
  const SwPlayer *player = shown->player;
  g_autofree char *description = sw_describe_player (shown->content->story, player);
  g_autofree char *before =
      older != NULL ? sw_describe_player (shown->content->story, older) : NULL;

  gtk_label_set_text (self->name, sw_player_get_label (player));
  gtk_label_set_text (self->description, description);
  gtk_widget_set_sensitive (self->playtest, player->race != NULL);
  gtk_widget_set_visible (self->damage_bar, player->damage != NULL);
  gtk_widget_set_visible (self->restore, older != NULL);
  if (older != NULL)
    {
      g_autofree char *offer =
          g_strdup_printf (_ ("The game would start them afresh. Their save before this one is "
                              "sound: %s. Unlock players’ files to restore it."),
                           before);

      gtk_label_set_text (self->damage, offer);
    }
  else
    gtk_label_set_text (self->damage,
                        _ ("The game would start them afresh, and there is no sound older save."));
}

void
sw_player_view_show (SwPlayerView *self, SwWorkspace *workspace, const SwFoundPlayer *found)
{
  const SwSaves *saves = found->saves;
  const SwPlayer *player = found->player;
  SwShownPlayer *old = self->shown;
  SwShownPlayer *shown = g_rc_box_new0 (SwShownPlayer);

  shown->workspace = workspace;
  shown->content = sw_content_ref (sw_workspace_get_content (workspace));
  shown->saves = sw_saves_ref (saves);
  shown->player = sw_player_ref (player);
  shown->sheet = sw_sheet_new (shown->content->story, saves, player);
  shown->tags = sw_tags_new (player);
  shown->unlock = self->unlock;
  self->shown = shown;
  g_free (self->who);
  self->who = g_strdup (found->who);

  if (old == NULL)
    {
      sw_id_picker_set_up (self->quest_picker, workspace, SW_ID_QUEST, SW_PICK_IDS);
      g_signal_connect_object (sw_verifier_get (workspace), "changed", G_CALLBACK (show_diagnoses),
                               self, G_CONNECT_SWAPPED);
    }
  if (old == NULL || !g_str_equal (old->player->uuid, player->uuid))
    ask_about_quest (self, NULL);

  show_header (self, found->older);
  show_tab (self);
  g_clear_pointer (&old, sw_shown_player_unref);
}

void
sw_player_view_find (SwPlayerView *self)
{
  gtk_stack_set_visible_child_name (self->tabs, "tags");
  sw_tag_view_find (self->tags);
}

static void
sw_player_view_dispose (GObject *object)
{
  SwPlayerView *self = SW_PLAYER_VIEW (object);

  g_clear_pointer (&self->shown, sw_shown_player_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), SW_TYPE_PLAYER_VIEW);
  G_OBJECT_CLASS (sw_player_view_parent_class)->dispose (object);
  g_clear_pointer (&self->who, g_free);
}

static void
sw_player_view_class_init (SwPlayerViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_player_view_dispose;

  g_type_ensure (SW_TYPE_COMPARE_VIEW);
  g_type_ensure (SW_TYPE_ID_PICKER);
  g_type_ensure (SW_TYPE_TAG_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("players/sw-player-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, name);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, description);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, playtest);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, unlock);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, damage_bar);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, damage);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, restore);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, stuck_bar);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, stuck);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, tabs);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, sheet);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, quest_picker);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, why);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, quests);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, items);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, attributes);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, tags);
  gtk_widget_class_bind_template_child (widget_class, SwPlayerView, comparison);
  gtk_widget_class_bind_template_callback (widget_class, start_playtest);
  gtk_widget_class_bind_template_callback (widget_class, on_unlock_toggled);
  gtk_widget_class_bind_template_callback (widget_class, restore_older);
  gtk_widget_class_bind_template_callback (widget_class, show_why);
  gtk_widget_class_bind_template_callback (widget_class, ask_about_quest);
  gtk_widget_class_bind_template_callback (widget_class, show_tab);
}

static void
sw_player_view_init (SwPlayerView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
