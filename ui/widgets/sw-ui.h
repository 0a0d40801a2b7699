/* What any widget may ask of its window, and small chores that many widgets share.
 *
 * The window's actions, for templates and menus:
 *   win.show-page (s name)          win.show-file (s path, s pointer)
 *   win.playtest (s quest key)      win.show-subject (s page, s subject)
 *   win.undo, win.redo, win.save    win.toast (s text, b offers undo)
 *
 * All text here is plain, never markup. */

#pragma once

#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Templates are found at SW_RESOURCE ("story/sw-story-page.ui"). */
#define SW_RESOURCE(path) "/io/github/sagawright/Sagawright/" path

void sw_ui_toast (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* @pointer: (nullable) */
void sw_ui_show_file (GtkWidget *widget, const char *path, const char *pointer);

/* Commits @change, or if @error is set shows that instead.
 * @done: (nullable): the text of a toast that offers to undo it
 * Returns: whether it was committed. */
gboolean sw_ui_commit (GtkWidget *widget,
                       SwWorkspace *workspace,
                       const SwChange *change,
                       const GError *error,
                       const char *done);

/* Tells of a failure that the owner must not miss. */
void sw_ui_alert (GtkWidget *widget, const char *heading, const char *body);

/* Asks a question whose one answer, besides Cancel, calls @accepted with @widget, the response and
 * the AdwMessageDialog.
 * @extra: (nullable): shown under the text, with the focus */
void sw_ui_ask (GtkWidget *widget,
                const char *heading,
                const char *body,
                const char *answer,
                GtkWidget *extra,
                GCallback accepted);

/* Binds @trigger, such as "<Control>n", to @action wherever the focus is, while @page is shown. */
void sw_ui_add_page_shortcut (GtkWidget *page, const char *trigger, const char *action);

void sw_ui_copy_text (GtkWidget *widget, const char *text);

typedef void (*SwFileChosenFunc) (GtkWidget *widget, const char *filename);

/* Calls @chosen unless the owner cancels or @widget has gone.
 * @name: (nullable): the name to suggest when saving */
void sw_ui_choose_file (GtkWidget *widget,
                        GtkFileChooserAction action,
                        const char *title,
                        const char *name,
                        SwFileChosenFunc chosen);

/* Closes @popover and focuses its parent. Left to itself, GTK would move the focus on a frame
 * later, from wherever it is by then. */
void sw_ui_close_popover (GtkPopover *popover);

/* GTK's viewports follow the focus into a popover too, and so pull a menu away from under the
 * pointer. This stops that in @window, which must not have any content yet. */
void sw_ui_hold_still_for_popovers (GtkWindow *window);

/* GTK 4.8 goes on making up motion events for a popover that has closed under the pointer, and
 * then gives it the clicks on what lies there. Call this once. */
void sw_ui_mute_closed_popovers (void);

/* A wrapping label that starts at the margin. @css_classes: (nullable): separated by blanks */
GtkWidget *sw_ui_label_new (const char *text, const char *css_classes);

/* Hides @label while @text is NULL or empty. */
void sw_ui_set_optional_text (GtkLabel *label, const char *text);

/* A flat icon button, named for tooltips and screen readers. */
GtkWidget *sw_ui_icon_button_new (const char *icon_name, const char *name);
void sw_ui_set_name (GtkWidget *widget, const char *name);

/* A menu takes milliseconds to build, so this waits until @button is first pressed. */
void sw_ui_set_menu (GtkMenuButton *button, GMenuModel *menu);

void sw_ui_set_css_class (GtkWidget *widget, const char *css_class, gboolean is_set);

/* Unparents every child, as a box or a widget's dispose needs. */
void sw_ui_remove_children (GtkWidget *widget);

/* Makes @image the icon of @severity, in its colour. */
void sw_ui_show_severity (GtkImage *image, SwSeverity severity);

G_END_DECLS
