/* A form for one object in one document, built from its schema.
 *
 * Every edit is committed to the server at once, and the form follows the server: its widgets are
 * updated in place, so focus and cursor stay where they are. Problems sit on their fields. Put it
 * in a scrolled window.
 *
 *   GtkWidget *form = sw_form_view_new (workspace, NULL);
 *   sw_form_view_show (SW_FORM_VIEW (form), path, "/gameplay", &sw_gameplay_schema);
 */

#pragma once

#include "schema/sw-schema.h"
#include "workspace/sw-workspace.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define SW_TYPE_FORM_VIEW (sw_form_view_get_type ())
G_DECLARE_FINAL_TYPE (SwFormView, sw_form_view, SW, FORM_VIEW, AdwBin)

typedef enum
{
  SW_PLUGIN_EDITOR,  /* takes the place of the field's editor, or without a key the object's */
  SW_PLUGIN_PREVIEW, /* follows the field, or without a key the common fields; sees the object */
} SwPluginRole;

/* Puts a special SwEditor wherever the form meets a certain object or field. */
typedef struct
{
  SwPluginRole role;
  const SwSchema *schema; /* the object's schema, variant or family; NULL ends a list */
  const char *variant;    /* the name of one variant of that family; may be NULL */
  const char *key;        /* may be NULL */
  GType (*get_type) (void);
} SwFormPlugin;

/* What a page adds to its forms. Each may be NULL. */
typedef struct
{
  const SwFormPlugin *plugins;

  /* Returns: (transfer full) (nullable): the sentence that an entry shows while it is closed. */
  char *(*describe) (const SwContent *content, const SwSchema *schema, const SwJsonNode *node);

  /* Whether the rest of @object leaves @field without effect. While it is absent it is hidden. */
  gboolean (*is_moot) (const SwField *field, const SwJsonNode *object);

  /* The fields of the root object that come first, in this order. */
  const char *const *leading_keys;

  /* Adds to the editor of a field, once it is built. */
  void (*decorate) (GtkWidget *editor);

  /* Returns: (transfer full) (nullable): JSON text for the editor's default, where taking its key
   *   out would not give that. */
  char *(*dup_default) (GtkWidget *editor);

  /* Returns: (transfer full): JSON text that a missing file starts from at its first edit. */
  char *(*dup_new_file) (const SwSettings *settings);

  /* Returns: (transfer full): the JSON text @template of a new entry, with values that suit where
   *   @editor is. */
  char *(*dup_fitted_template) (GtkWidget *editor, const char *template);

  /* Adds to each @change that the form is about to commit. */
  gboolean (*complete) (SwFormView *form, SwChange *change, GError **error);
} SwFormStyle;

/* @style: (nullable): must outlive the form */
GtkWidget *sw_form_view_new (SwWorkspace *workspace, const SwFormStyle *style);

/* Neither the file nor the object at @pointer need exist: the first edit makes them. An absent
 * file that the game would write is shown as it would be.
 * @schema: must outlive the form, or the next call */
void
sw_form_view_show (SwFormView *self, const char *path, const char *pointer, const SwSchema *schema);

/* Opens what hides @pointer, scrolls to it and focuses it.
 * Returns: FALSE if the form has nothing nearer to it than its root. */
gboolean sw_form_view_reveal (SwFormView *self, const char *pointer);

/* The same, but the focus goes to the first field within, so that the owner can type at once. */
void sw_form_view_enter (SwFormView *self, const char *pointer);

/* Returns: (transfer full) (nullable): the value whose editor has the focus. */
char *sw_form_view_dup_focus_pointer (SwFormView *self);

/* For editors */

SwWorkspace *sw_form_view_get_workspace (SwFormView *self);
const SwFormStyle *sw_form_view_get_style (SwFormView *self);
const char *sw_form_view_get_path (SwFormView *self);
const char *sw_form_view_get_pointer (SwFormView *self);

/* Returns: (nullable): the document whose nodes the editors hold. */
const SwDocument *sw_form_view_get_document (SwFormView *self);

/* Updates every editor, as is needed after some have been added. */
void sw_form_view_refresh (SwFormView *self);

/* Whether widgets are being set from the document, and their signals are not the owner's doing. */
gboolean sw_form_view_is_refreshing (SwFormView *self);

/* @family: (nullable)
 * @key: (nullable)
 * Returns: the plug-in's type, or G_TYPE_INVALID. */
GType sw_form_view_find_plugin (SwFormView *self,
                                SwPluginRole role,
                                const SwSchema *family,
                                const SwSchema *schema,
                                const char *key);

G_END_DECLS
