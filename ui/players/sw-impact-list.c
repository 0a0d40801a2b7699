#include "config.h"

#include "players/sw-impact-list.h"

#include "widgets/sw-list.h"

#include <glib/gi18n.h>

#define MAX_NAMES 12
#define MAX_GROUPS 20

typedef struct
{
  const SwHarm *first;
  GString *names;
  guint n_names;
} Group;

static void
free_group (gpointer data)
{
  g_string_free (((Group *) data)->names, TRUE);
  g_free (data);
}

static GPtrArray *
group_harms (const GArray *harms)
{
  g_autoptr (GHashTable) by_message = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func (free_group);

  for (guint i = 0; i < harms->len; i++)
    {
      const SwHarm *harm = &g_array_index (harms, SwHarm, i);
      g_autofree char *key =
          g_strjoin ("\n", harm->key != NULL ? harm->key : harm->title, harm->message, NULL);
      Group *group = g_hash_table_lookup (by_message, key);

      if (group == NULL)
        {
          group = g_memdup2 (&(Group){ harm, g_string_new (NULL) }, sizeof *group);
          g_hash_table_insert (by_message, g_steal_pointer (&key), group);
          g_ptr_array_add (groups, group);
        }
      if (group->n_names++ < MAX_NAMES)
        g_string_append_printf (group->names, "%s%s", group->n_names > 1 ? ", " : "", harm->name);
    }

  return groups;
}

static GtkWidget *
make_card (gpointer owner, gconstpointer data)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                       "css-classes", (const char *[]){ "card", "diagnosis", NULL }, NULL);
}

static void
put_group (GtkBox *list, const Group *group)
{
  GtkBox *card = sw_list_put (list, group->first->title, NULL, make_card, NULL);
  guint n_more = group->n_names - MIN (group->n_names, MAX_NAMES);
  g_autofree char *names =
      n_more > 0 ? g_strdup_printf (ngettext ("%s and %u other", "%s and %u others", n_more),
                                    group->names->str, n_more)
                 : g_strdup (group->names->str);

  sw_list_begin (card, NULL);
  sw_list_put_label (card, group->first->title, "caption dim-label");
  sw_list_put_label (card, names, "heading");
  sw_list_put_label (card, group->first->message, NULL);
  sw_list_end (card);
}

static GtkWidget *
make_list (gpointer owner, gconstpointer data)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
}

void
sw_impact_list_put (GtkBox *box, const GArray *harms)
{
  g_autoptr (GPtrArray) groups = group_harms (harms);
  GtkBox *list = sw_list_put (box, "harms", NULL, make_list, NULL);
  guint n_more = groups->len - MIN (groups->len, MAX_GROUPS);
  g_autofree char *more =
      g_strdup_printf (ngettext ("And %u more case.", "And %u more cases.", n_more), n_more);

  sw_list_begin (list, NULL);
  for (guint i = 0; i < groups->len - n_more; i++)
    put_group (list, groups->pdata[i]);
  if (n_more > 0)
    sw_list_put_label (list, more, "dim-label");
  sw_list_end (list);
}
