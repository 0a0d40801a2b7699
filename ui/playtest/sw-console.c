#include "playtest/sw-console.h"

#include "core/sw-text.h"
#include "play/sw-completion.h"
#include "widgets/sw-list.h"

#define MAX_SUGGESTIONS 5

struct _SwConsole
{
  GtkBox parent_instance;

  GtkListBox *suggestions;
  GtkLabel *hint;
  GtkEditable *entry;

  SwWorkspace *workspace;
  GArray *completions;
  GPtrArray *history;
  guint n_back; /* how far into the history the entry is; 0 while typing */
};

G_DEFINE_FINAL_TYPE (SwConsole, sw_console, GTK_TYPE_BOX)

static void
show_hint (SwConsole *self, const char *text, gboolean is_error)
{
  sw_ui_set_optional_text (self->hint, text);
  sw_ui_set_css_class (GTK_WIDGET (self->hint), "error", is_error);
  sw_ui_set_css_class (GTK_WIDGET (self->hint), "dim-label", !is_error);
}

static GtkWidget *
make_label (const char *text, PangoEllipsizeMode ellipsize, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", ellipsize,
                       "css-classes", (const char *[]){ css_class, NULL }, NULL);
}

static void
hide_suggestions (SwConsole *self)
{
  g_clear_pointer (&self->completions, g_array_unref);
  gtk_list_box_select_row (self->suggestions, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestions), FALSE);
}

static GtkWidget *
make_suggestion (gpointer self, gconstpointer data)
{
  const SwCompletion *completion = data;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_box_append (box, make_label (completion->word, PANGO_ELLIPSIZE_START, "monospace"));
  if (completion->detail != NULL)
    gtk_box_append (box, make_label (completion->detail, PANGO_ELLIPSIZE_END, "console-detail"));

  return GTK_WIDGET (box);
}

static void
suggest (SwConsole *self)
{
  const SwStory *story = sw_workspace_get_content (self->workspace)->story;
  g_autofree char *usage = NULL;

  self->completions =
      sw_completion_list (story, sw_workspace_get_content (self->workspace)->zoo_rules,
                          gtk_editable_get_text (self->entry), MAX_SUGGESTIONS, &usage);

  sw_list_begin (self->suggestions, self);
  for (guint i = 0; i < self->completions->len; i++)
    {
      const SwCompletion *completion = &g_array_index (self->completions, SwCompletion, i);

      sw_list_put (self->suggestions, completion->word, completion->detail, make_suggestion,
                   completion);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->suggestions), sw_list_end (self->suggestions) > 0);
  show_hint (self, usage, FALSE);
}

static void
on_changed (SwConsole *self)
{
  self->n_back = 0;
  hide_suggestions (self);
  show_hint (self, NULL, FALSE);
  if (gtk_editable_get_text (self->entry)[0] != '\0')
    suggest (self);
}

static void
set_line (SwConsole *self, const char *line)
{
  g_autofree char *copy = g_strdup (line);

  gtk_editable_set_text (self->entry, copy);
  gtk_editable_set_position (self->entry, -1);
}

static void
on_suggestion_activated (SwConsole *self, GtkListBoxRow *row)
{
  set_line (self,
            g_array_index (self->completions, SwCompletion, gtk_list_box_row_get_index (row)).line);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}

static void
on_activated (SwConsole *self)
{
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row (self->suggestions);
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->entry));
  g_autoptr (GArray) script = NULL;
  g_autoptr (GError) error = NULL;
  guint line;

  if (chosen != NULL)
    {
      on_suggestion_activated (self, chosen);
      return;
    }

  script = sw_script_parse (text, strlen (text), &line, &error);
  if (script == NULL)
    show_hint (self, error->message, TRUE);
  else if (script->len > 0)
    {
      set_line (self, "");
      gtk_widget_activate_action (GTK_WIDGET (self), "playtest.run", "s", text);
      g_ptr_array_add (self->history, g_steal_pointer (&text));
    }
}

static void
move_in_history (SwConsole *self, int step)
{
  guint n_back = (guint) CLAMP ((int) self->n_back - step, 0, (int) self->history->len);

  set_line (self, n_back > 0 ? self->history->pdata[self->history->len - n_back] : "");
  hide_suggestions (self);
  self->n_back = n_back;
}

static void
move_in_suggestions (SwConsole *self, int step)
{
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row (self->suggestions);
  int count = (int) self->completions->len;
  int index = chosen != NULL ? gtk_list_box_row_get_index (chosen) + step : MIN (step, 0);

  gtk_list_box_select_row (self->suggestions, gtk_list_box_get_row_at_index (
                                                  self->suggestions, (index + count) % count));
}

static gboolean
on_key_pressed (SwConsole *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_suggesting = gtk_widget_get_visible (GTK_WIDGET (self->suggestions));
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row (self->suggestions);
  gboolean is_arrow = key == GDK_KEY_Up || key == GDK_KEY_Down;
  int step = key == GDK_KEY_Up ? -1 : 1;

  if (is_suggesting && key == GDK_KEY_Tab)
    on_suggestion_activated (
        self, chosen != NULL ? chosen : gtk_list_box_get_row_at_index (self->suggestions, 0));
  else if (is_suggesting && key == GDK_KEY_Escape)
    hide_suggestions (self);
  else if (is_suggesting && is_arrow)
    move_in_suggestions (self, step);
  else if (is_arrow && (self->n_back > 0 || sw_text_is_blank (gtk_editable_get_text (self->entry))))
    move_in_history (self, step);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

void
sw_console_set_workspace (SwConsole *self, SwWorkspace *workspace)
{
  self->workspace = workspace;
}

static void
sw_console_finalize (GObject *object)
{
  SwConsole *self = SW_CONSOLE (object);

  g_clear_pointer (&self->completions, g_array_unref);
  g_ptr_array_unref (self->history);

  G_OBJECT_CLASS (sw_console_parent_class)->finalize (object);
}

static void
sw_console_class_init (SwConsoleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_console_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SW_RESOURCE ("playtest/sw-console.ui"));
  gtk_widget_class_bind_template_child (widget_class, SwConsole, suggestions);
  gtk_widget_class_bind_template_child (widget_class, SwConsole, hint);
  gtk_widget_class_bind_template_child (widget_class, SwConsole, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_suggestion_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
sw_console_init (SwConsole *self)
{
  self->history = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
