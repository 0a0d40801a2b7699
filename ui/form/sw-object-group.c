#include "form/sw-editors-private.h"

struct _SwObjectGroup
{
  SwFieldGroup parent_instance;
};

G_DEFINE_FINAL_TYPE (SwObjectGroup, sw_object_group, SW_TYPE_FIELD_GROUP)

static void
sw_object_group_build (SwEditor *editor)
{
  SwEditor *members =
      sw_editor_add (editor, SW_TYPE_OBJECT_EDITOR, sw_editor_get_field (editor), NULL);

  gtk_box_append (sw_field_group_get_rows (SW_FIELD_GROUP (editor)), GTK_WIDGET (members));
}

static void
sw_object_group_class_init (SwObjectGroupClass *klass)
{
  SW_EDITOR_CLASS (klass)->build = sw_object_group_build;
}

static void
sw_object_group_init (SwObjectGroup *self)
{
}
