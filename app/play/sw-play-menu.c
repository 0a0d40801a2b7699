#include "config.h"

#include "play/sw-play-menu-private.h"

#include "play/sw-words.h"
#include "play/sw-zoo-verbs.h"

typedef struct
{
  SwMenuSource source;

  const SwPlay *play;
  GString *script;
} PlayMenu;

static const SwPlay *
get_play (const SwMenuSource *source)
{
  return ((const PlayMenu *) source)->play;
}

static void
list (const SwMenuSource *source, SwButtonKind kind, const char *argument, GPtrArray *elements)
{
  sw_zoo_game_list (get_play (source)->zoo, kind, argument, elements);
}

static char *
dup_placeholder (const SwMenuSource *source, const char *name, const char *argument)
{
  return sw_play_dup_placeholder (get_play (source), name, argument);
}

static gboolean
has_permission (const SwMenuSource *source, const char *permission)
{
  return sw_keeper_has_permission (get_play (source)->zoo->keeper, permission);
}

static gboolean
add_command (PlayMenu *self, const char *command)
{
  g_autoptr (GString) line = g_string_new (command + (command[0] == '/'));
  g_auto (GStrv) words = NULL;

  if (sw_zoo_rules_find_command (self->play->zoo->rules, line->str) == NULL)
    return FALSE;

  g_string_replace (line, "%player%", self->play->zoo->keeper->name, 0);
  words = g_strsplit (line->str, " ", -1);
  g_string_append_c (self->script, '/');
  for (guint i = 0; words[i] != NULL; i++)
    if (words[i][0] != '\0')
      sw_words_append (g_string_append (self->script, i > 0 ? " " : ""), words[i]);
  g_string_append_c (self->script, '\n');

  return TRUE;
}

static gboolean
act (SwMenuSource *source, SwMenuAct kind, const char *text)
{
  PlayMenu *self = (PlayMenu *) source;
  SwZooMove move = { SW_MOVE_TRIGGER };

  if (kind == SW_MENU_ACT_COMMAND)
    return add_command (self, text);
  if (kind == SW_MENU_ACT_ELEMENT)
    {
      g_string_append_printf (self->script, "%s\n", text);
      return TRUE;
    }

  move.subject.thing = sw_zoo_rules_find (self->play->zoo->rules, SW_THING_ACTION, text);
  if (move.subject.thing != NULL)
    sw_zoo_move_append_line (&move, self->script);

  return move.subject.thing != NULL;
}

static void
free_menu (SwMenuSource *source)
{
  g_string_free (((PlayMenu *) source)->script, TRUE);
  g_free (source);
}

SwMenuSource *
sw_play_menu_new (const SwPlay *play)
{
  PlayMenu *self = g_new (PlayMenu, 1);

  *self = (PlayMenu){
    { list, dup_placeholder, has_permission, .act = act, .free = free_menu },
    play,
    g_string_new (NULL),
  };

  return &self->source;
}

char *
sw_play_menu_take_script (SwMenuSource *source)
{
  GString *script = ((PlayMenu *) source)->script;
  char *text = g_strdup (script->str);

  g_string_truncate (script, 0);

  return text;
}
