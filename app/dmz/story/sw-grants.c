#include "config.h"

#include "dmz/story/sw-grants.h"

#include "dmz/config/sw-skill.h"
#include "dmz/config/sw-wish.h"
#include "dmz/story/sw-describe.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SwGrants
{
  SwArena *arena;
  GHashTable *by_skill; /* of GPtrArray */
  GHashTable *by_form;
  GPtrArray *unlocks;
  GPtrArray *none;
};

/* Takes @key. */
static SwGrant *
add (SwGrants *self, GHashTable *table, char *key, const SwGrant *grant)
{
  SwGrant *copy = sw_arena_alloc_n (self->arena, SwGrant, 1);
  GPtrArray *list = g_hash_table_lookup (table, key);

  if (list == NULL)
    g_hash_table_insert (table, g_steal_pointer (&key), list = g_ptr_array_new ());
  g_free (key);
  *copy = *grant;
  g_ptr_array_add (list, copy);

  return copy;
}

static void
add_skill (SwGrants *self, SwGrant grant, const char *skill, int level)
{
  grant.level = level;
  add (self, self->by_skill, g_ascii_strdown (skill, -1), &grant);
}

static void
add_form (SwGrants *self, SwGrant grant, const SwReward *reward)
{
  grant.group = reward->form_group;
  grant.form = reward->target;
  grant.is_stack = reward->stack;
  grant.unlocks = TRUE;
  grant.mastery = reward->mastery;
  g_ptr_array_add (self->unlocks,
                   add (self, self->by_form, sw_form_dup_key (grant.group, grant.form), &grant));
}

/* The group and the form stand before the number, wherever the version has the player. What can
 * be added once can be added to what the player has trained, so it counts as enough. */
static void
add_mastery (SwGrants *self, SwGrant grant, char **words)
{
  for (guint i = 0; words[i] != NULL; i++)
    if (i >= 4 && g_ascii_isdigit (*words[i]))
      {
        grant.mastery =
            g_str_equal (words[1], "add") ? G_MAXDOUBLE : g_ascii_strtod (words[i], NULL);
        add (self, self->by_form, sw_form_dup_key (words[i - 2], words[i - 1]), &grant);
      }
}

static void
add_command (SwGrants *self, SwGrant grant, const char *command)
{
  const char *start = command != NULL ? g_strrstr (command, " run ") : NULL;
  g_auto (GStrv) words = NULL;

  if (command == NULL || strstr (command, "dmz") == NULL)
    return;

  start = start != NULL ? start + strlen (" run ") : command;
  words = g_strsplit (start + strspn (start, " /"), " ", -1);
  if (g_strv_length (words) < 3 || g_str_equal (words[1], "remove"))
    return;

  if (g_str_equal (words[0], "dmzmastery"))
    add_mastery (self, grant, words);
  else if (g_str_equal (words[0], "dmzskill") || g_str_equal (words[0], "dmzform"))
    add_skill (self, grant, words[2],
               g_str_equal (words[1], "set") && words[3] != NULL
                   ? sw_truncate (g_ascii_strtod (words[3], NULL))
                   : 1);
}

static void
add_commands_within (SwGrants *self, SwGrant grant, const SwJsonNode *node)
{
  if (node->kind == SW_JSON_STRING)
    add_command (self, grant, node->text);
  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    add_commands_within (self, grant, child);
}

static void
add_quest (SwGrants *self, const SwQuest *quest)
{
  const SwGrant grant = { .quest = quest };

  for (const SwReward *reward = quest->rewards; reward < quest->rewards + quest->n_rewards;
       reward++)
    if (reward->type == SW_REWARD_SKILL)
      add_skill (self, grant, reward->target, reward->amount);
    else if (reward->type == SW_REWARD_TRANSFORMATION)
      add_form (self, grant, reward);
    else if (reward->type == SW_REWARD_COMMAND)
      add_command (self, grant, reward->target);
}

static void
add_dragon (SwGrants *self, const SwDragon *dragon)
{
  const SwGrant grant = { .dragon = dragon->id };

  for (guint i = 0; i < dragon->n_wishes; i++)
    {
      const SwWish *wish = &dragon->wishes[i];

      if (wish->type == SW_WISH_SKILL && wish->skill != NULL)
        add_skill (self, grant, wish->skill, wish->amount);
      else if (wish->type == SW_WISH_COMMAND && wish->commands != NULL)
        add_commands_within (self, grant, wish->commands);
    }
}

static GHashTable *
new_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) g_ptr_array_unref);
}

SwGrants *
sw_grants_new (const SwStory *story)
{
  const GPtrArray *files = sw_story_get_files (story);
  const GArray *dragons = sw_story_get_sources (story)->settings->dragons;
  SwGrants *self = g_new (SwGrants, 1);

  *self = (SwGrants){ sw_arena_new (1024), new_table (), new_table (), g_ptr_array_new (),
                      g_ptr_array_new () };

  for (guint i = 0; i < files->len; i++)
    {
      const SwStoryFile *file = files->pdata[i];

      if (file->quest != NULL && sw_story_find_quest (story, file->quest->key) == file->quest)
        add_quest (self, file->quest);
      else if (file->master != NULL && file->document->json != NULL)
        add_commands_within (self, (SwGrant){ .master = file->master },
                             sw_json_get_root (file->document->json));
    }

  for (guint i = 0; i < dragons->len; i++)
    add_dragon (self, &g_array_index (dragons, SwDragon, i));

  return self;
}

void
sw_grants_free (SwGrants *self)
{
  g_hash_table_unref (self->by_skill);
  g_hash_table_unref (self->by_form);
  g_ptr_array_unref (self->unlocks);
  g_ptr_array_unref (self->none);
  sw_arena_free (self->arena);
  g_free (self);
}

const GPtrArray *
sw_grants_get_for_skill (const SwGrants *self, const char *skill)
{
  const GPtrArray *list = g_hash_table_lookup (self->by_skill, skill);

  return list != NULL ? list : self->none;
}

const GPtrArray *
sw_grants_get_for_form (const SwGrants *self, const char *group_dot_form)
{
  const GPtrArray *list = g_hash_table_lookup (self->by_form, group_dot_form);

  return list != NULL ? list : self->none;
}

const GPtrArray *
sw_grants_get_unlocks (const SwGrants *self)
{
  return self->unlocks;
}

char *
sw_grant_describe (const SwGrant *self, const SwStory *story)
{
  g_autofree char *name = NULL;

  if (self->quest != NULL)
    {
      name = sw_describe_quest (story, self->quest);
      return g_strdup_printf (_ ("It comes from the quest “%s” (%s)."), name, self->quest->key);
    }

  name = self->dragon != NULL ? sw_describe_id (story, SW_ID_DRAGON, self->dragon)
                              : sw_describe_id (story, SW_ID_NPC, self->master);

  return g_strdup_printf (
      self->dragon != NULL ? _ ("It comes from a wish to %s.") : _ ("It comes from %s."), name);
}
