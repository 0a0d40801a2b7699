/* The commands of rewards, dialogues, wishes and tournaments. */

#include "config.h"

#include "dmz/story/sw-check-private.h"
#include "dmz/story/sw-command.h"
#include "dmz/story/sw-story-schema.h"
#include "format/sw-json-write.h"

#include <glib/gi18n.h>
#include <string.h>

static char *
describe_spot (SwSpotKind kind, const char *text)
{
  switch (kind)
    {
    case SW_SPOT_PLACEHOLDER:
      return g_strdup_printf (_ ("The game does not fill in “%s”. It knows the player only as %s."),
                              text, SW_PLAYER_PLACEHOLDER);
    case SW_SPOT_SELF:
      return g_strdup_printf (_ ("The server runs this command, so “%s” is nobody."), text);
    case SW_SPOT_NEAREST:
      return g_strdup_printf (_ ("The server runs this command, so “%s” is whoever stands nearest "
                                 "to the world’s spawn."),
                              text);
    case SW_SPOT_PLACE:
      return g_strdup (_ ("The server runs this command, so it happens at the world’s spawn, not "
                          "where the player is."));
    case SW_SPOT_NO_TARGET:
    case SW_SPOT_ID:
    default:
      return g_strdup (_ ("The server runs this command, so it fails unless it names the player."));
    }
}

static void
report_spot (const SwReport *report, const SwJsonNode *node, const SwSpot *spot)
{
  g_autofree char *text = g_strndup (node->text + spot->offset, spot->length);
  g_autofree char *message = describe_spot (spot->kind, text);
  g_autofree char *mended = sw_command_mend (node->text, spot);
  g_autofree char *value = sw_json_quote (mended);

  sw_problem_set_fix (sw_report_add (report, SW_CODE_BAD_COMMAND, node, "%s", message), SW_FIX_SET,
                      SW_FIX_GUESS, _ ("Aim It at the Player"), NULL, value);
}

/* Plugins take other names than the game, so a missing id is no error. */
static void
check_id (const SwStory *story, const SwReport *report, const SwJsonNode *node, const SwSpot *spot)
{
  const SwStorySources *sources = sw_story_get_sources (story);
  const SwField field = { .flags = SW_FIELD_MINOR | SW_FIELD_GIVEN, .id_kind = spot->id_kind };
  g_autofree char *word = g_strndup (node->text + spot->offset, spot->length);
  g_autofree char *id = NULL;
  SwReader reader = { *report, sources->rules, sources->catalog };

  if (spot->id_kind == SW_ID_QUEST)
    id = g_strdelimit (g_strdup (word), ".", ':');
  else if (spot->id_kind == SW_ID_SKILL || spot->id_kind == SW_ID_CLASS)
    id = g_ascii_strdown (word, -1);
  else if (sw_id_kind_has_namespace (spot->id_kind) && strchr (word, ':') == NULL)
    id = g_strconcat ("minecraft:", word, NULL);

  sw_check_loose_reference (story, &reader,
                            &(SwReference){ spot->id_kind, id != NULL ? id : word, node,
                                            .field = &field, .offset = spot->offset,
                                            .length = spot->length });
}

void
sw_check_game_command (const SwStory *story, const SwReport *report, const SwJsonNode *node)
{
  g_autoptr (GArray) spots =
      sw_json_node_is (node, SW_JSON_STRING) ? sw_command_inspect (node->text) : NULL;

  for (guint i = 0; spots != NULL && i < spots->len; i++)
    if (g_array_index (spots, SwSpot, i).kind == SW_SPOT_ID)
      check_id (story, report, node, &g_array_index (spots, SwSpot, i));
    else
      report_spot (report, node, &g_array_index (spots, SwSpot, i));
}

void
sw_check_dialogue_commands (const SwCheck *self, const SwJsonNode *node)
{
  const SwSchema *action =
      node->key == NULL ? sw_schema_resolve (&sw_dialogue_action_schema, self->rules, node) : NULL;

  if (action != NULL && g_str_equal (action->name, "COMMAND"))
    sw_check_game_command (self->story, &self->report, sw_field_lookup (action->fields[0], node));

  for (const SwJsonNode *child = node->first; child != NULL; child = child->next)
    sw_check_dialogue_commands (self, child);
}
