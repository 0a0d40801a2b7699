#include "config.h"

#include "tycoon/game/sw-zoo-note.h"

#include <glib/gi18n.h>
#include <string.h>

static const struct
{
  const char *sentence;
  gboolean is_assumed;
} notes[SW_N_ZOO_NOTES] = {
  /* Translators: keep the words in braces as they are, here and in the zoo's other sentences.
   * {thing} and {other} become names, {amount} and {total} numbers, and {time} a duration. */
  [SW_ZOO_DID_JOIN] = { N_ ("{text} joined the server") },
  [SW_ZOO_DID_UNLOCK] = { N_ ("Unlocked {thing}") },
  [SW_ZOO_DID_START_CATALYST] = { N_ ("Started the catalyst for {thing}") },
  [SW_ZOO_DID_FEED] = { N_ ("Fed {other} to the catalyst for {thing}: {amount} of {total}") },
  /* xgettext:no-c-format */
  [SW_ZOO_DID_RESEARCH] = { N_ ("Researched {thing}, at a chance of {amount}%") },
  [SW_ZOO_DID_RESEARCH_AGAIN] = { N_ (
      "Researched {thing} again, which gives only its other rewards") },
  /* xgettext:no-c-format */
  [SW_ZOO_DID_FAIL_RESEARCH] = { N_ ("The research of {thing} failed, at a chance of {amount}%") },
  [SW_ZOO_DID_GET_MONEY] = { N_ ("{thing} paid {amount}") },
  [SW_ZOO_DID_GET_ITEM] = { N_ ("Received {amount} × {thing}") },
  [SW_ZOO_DID_GET_COMMAND] = { N_ ("The server would run: {text}") },
  [SW_ZOO_DID_GET_ANIMAL] = { N_ ("{thing} joined the reserve") },
  [SW_ZOO_DID_LOSE_ANIMAL] = { N_ ("{thing}, level {amount}, left the zoo") },
  [SW_ZOO_DID_SELECT] = { N_ ("Selected {thing}") },
  [SW_ZOO_DID_DESELECT] = { N_ ("No animal is selected") },
  [SW_ZOO_DID_PLACE] = { N_ ("Placed {thing} in {other}; space in use: {amount} of {total}") },
  [SW_ZOO_DID_UNPLACE] = { N_ ("{thing} returned to the reserve") },
  [SW_ZOO_DID_TREAT] = { N_ ("The happiness of {thing} is now {amount}"), TRUE },
  [SW_ZOO_DID_CUSTOMIZE] = { N_ ("{thing} has a new name or look") },
  [SW_ZOO_DID_EARN] = { N_ ("The zoo earned {amount}"), TRUE },
  [SW_ZOO_DID_CATCH_UP] = { N_ ("The zoo earned {amount} for {time} of the absence"), TRUE },
  [SW_ZOO_DID_COLLECT] = { N_ ("Collected {amount}; the wallet holds {total}") },
  [SW_ZOO_DID_GAIN_XP] = { N_ ("{thing} gained {amount} XP") },
  [SW_ZOO_DID_LEVEL] = { N_ ("{thing} is now level {amount}") },
  [SW_ZOO_DID_PRESTIGE] = { N_ ("{thing} reached prestige {amount} and is level 1 again") },
  [SW_ZOO_DID_LAY_EGG] = { N_ ("An egg of {thing} hatches in {time}") },
  [SW_ZOO_DID_HATCH] = { N_ ("{thing} hatched at level {amount}") },
  [SW_ZOO_DID_UPGRADE] = { N_ ("{thing} is one step rarer than its species") },
  [SW_ZOO_DID_MUTATE] = { N_ ("{thing} has a mutation skin") },
  [SW_ZOO_DID_SEND] = { N_ ("{thing} is away for {time}") },
  [SW_ZOO_DID_RETURN] = { N_ ("{thing} is back") },
  [SW_ZOO_DID_MOUNT] = { N_ ("{thing} is the mount") },
  [SW_ZOO_DID_TRAVEL] = { N_ ("Rode to chunk {amount}, {total} of {thing}") },
  [SW_ZOO_DID_LEAVE] = { N_ ("Left {thing}") },
  [SW_ZOO_DID_TIRE] = { N_ ("Too tired to ride on, the player left {thing}"), TRUE },
  [SW_ZOO_DID_REST] = { N_ ("The player’s fatigue is gone") },
  [SW_ZOO_DID_BUY] = { N_ ("Bought {thing} for {amount}") },
  [SW_ZOO_DID_HIRE] = { N_ ("Hired {thing} for {amount}") },
  [SW_ZOO_DID_DISMISS] = { N_ ("Dismissed {thing}") },
  [SW_ZOO_DID_PAY_WAGES] = { N_ ("Paid {amount} in wages") },
  [SW_ZOO_DID_QUIT] = { N_ ("{thing} left: the wage is {amount}, and the wallet held {total}") },
  [SW_ZOO_DID_UNDECORATE] = { N_ ("Removed {thing}") },
  [SW_ZOO_DID_MEET_GOAL] = { N_ ("{thing} can be claimed") },
  [SW_ZOO_DID_ARRIVE] = { N_ ("{thing} stays for {time}") },
  [SW_ZOO_DID_LIST] = { N_ ("Offered {thing} for {amount}") },
  [SW_ZOO_DID_WITHDRAW] = { N_ ("Took {thing} off the market") },
  [SW_ZOO_DID_SORT_BY_REVENUE] = { N_ ("The ranking now goes by revenue collected") },
  [SW_ZOO_DID_SORT_BY_ANIMALS] = { N_ ("The ranking now goes by number of animals") },
  [SW_ZOO_DID_SORT_BY_PRESTIGE] = { N_ ("The ranking now goes by prestige") },
  [SW_ZOO_DID_OPEN_MENU] = { N_ ("The control panel opens") },
  [SW_ZOO_DID_TRIGGER] = { N_ ("Typewriter runs “{text}”") },
  [SW_ZOO_DID_VISIT] = { N_ ("Went to see the zoo of {text}") },
  [SW_ZOO_DID_SHOW_PROFILE] = { N_ ("The zoo of {text}: animals {amount}, collected {total}") },
  [SW_ZOO_DID_SAVE] = { N_ ("Tycoon writes its data to disk") },
  [SW_ZOO_NO_SUCH_THING] = { N_ ("The zoo has no “{text}” that fits here.") },
  [SW_ZOO_NO_SUCH_THING_BUT] = { N_ (
      "The zoo has no “{text}” that fits here. Did you mean “{hint}”?") },
  [SW_ZOO_NO_SUCH_PLAYER] = { N_ ("No player “{text}” is online. Add one with: zoo as {text}") },
  [SW_ZOO_NO_SUCH_COMMAND] = { N_ ("No entry on this server makes the command /{text}.") },
  [SW_ZOO_NO_SUCH_COMMAND_BUT] = { N_ (
      "There is no command /{text}. On this server it is /{hint}.") },
  [SW_ZOO_NO_SUCH_PLACEHOLDER] = { N_ (
      "Tycoon has no placeholder “{text}”, or its argument is wrong.") },
  [SW_ZOO_NO_USAGE] = { N_ ("Write: /{text} {hint}") },
  [SW_ZOO_NO_PERMISSION] = { N_ ("/{text} needs the permission “{hint}”.") },
  [SW_ZOO_NO_PROFESSION] = { N_ (
      "The economy names no zoo profession, so the zoo level stays 1.") },
  [SW_ZOO_NO_LOWER_LEVEL] = { N_ (
      "The placed animals take {amount} space, and that level has {total}.") },
  [SW_ZOO_NO_MONEY] = { N_ ("{thing} costs {amount}, and the wallet holds {total}.") },
  [SW_ZOO_NO_ITEM] = { N_ ("That takes {amount} × {thing}, and the player has {total}.") },
  [SW_ZOO_NO_KILLS] = { N_ ("{thing} unlocks by kills, and has {amount} of {total}.") },
  [SW_ZOO_NO_PREREQUISITE] = { N_ ("{thing} stays locked until {other} is unlocked.") },
  [SW_ZOO_NO_KNOWN_PREREQUISITE] = { N_ ("{thing} waits for a category that does not exist.") },
  [SW_ZOO_NO_LOCK] = { N_ ("{thing} is unlocked already.") },
  [SW_ZOO_NO_CATEGORY] = { N_ (
      "{thing} cannot be researched: it and its category must name each other.") },
  [SW_ZOO_NO_UNLOCK] = { N_ ("The catalyst for {thing} needs {other} unlocked; kills: {amount} of "
                             "{total}."),
                         TRUE },
  [SW_ZOO_NO_SECOND_CATALYST] = { N_ (
      "The catalyst for {thing} is started already, and holds {amount} of {total}.") },
  [SW_ZOO_NO_CATALYST] = { N_ ("The catalyst for {thing} is not started.") },
  [SW_ZOO_NO_TAKER] = { N_ ("No started catalyst with room left accepts {thing}.") },
  [SW_ZOO_NO_POWER] = { N_ (
      "The catalyst for {thing} must be full, and holds {amount} of {total}.") },
  [SW_ZOO_NO_FUEL] = { N_ (
      "{thing} has no fuel item, so only an Activate Catalyst action can roll for it.") },
  [SW_ZOO_NO_ANIMAL] = { N_ ("The player owns no {thing}.") },
  [SW_ZOO_NO_SUCH_INDIVIDUAL] = { N_ ("The player has no {thing} with the number {amount}.") },
  [SW_ZOO_NO_RESERVE] = { N_ (
      "That takes {thing} from the reserve, and none is there that is neither placed nor away.") },
  [SW_ZOO_NO_PLACED] = { N_ ("No such {thing} is placed.") },
  [SW_ZOO_NO_SPACE] = { N_ ("{thing} takes {amount} space, and {total} is free.") },
  [SW_ZOO_NO_ZOO_LEVEL] = { N_ (
      "{thing} needs zoo level {amount}, and the zoo is level {total}.") },
  [SW_ZOO_NO_MORE_OF_SPECIES] = { N_ (
      "The limit for one species is {amount}, and {thing} has reached it.") },
  [SW_ZOO_NO_POSITION] = { N_ (
      "No free position takes an animal of {amount} space, such as {thing}.") },
  [SW_ZOO_NO_VACANCY] = { N_ ("{other} stands at that position of {thing}.") },
  [SW_ZOO_NO_FIT] = { N_ (
      "{thing} takes {amount} space, and the most that {other} allows is {total}.") },
  [SW_ZOO_NO_LEVEL] = { N_ ("{thing} must be level {total}, and is level {amount}.") },
  [SW_ZOO_NO_MORE_PRESTIGE] = { N_ ("{thing} has prestige {amount}, which is the most.") },
  [SW_ZOO_NO_PAIR] = { N_ ("Fusion takes two of {thing} from the reserve, of equal level and "
                           "prestige and at least level {total}. The reserve holds {amount}.") },
  [SW_ZOO_NO_FUSION_ACTION] = { N_ ("No Fuse Animals action applies to {thing}.") },
  [SW_ZOO_NO_RECIPE] = { N_ ("No recipe pairs {thing} with {other}.") },
  [SW_ZOO_NO_EGG] = { N_ ("There is no such egg.") },
  [SW_ZOO_NO_READY_EGG] = { N_ ("The egg of {thing} needs {time} more.") },
  [SW_ZOO_NO_FREE_SLOT] = { N_ ("All expedition slots are in use: {amount} of {amount}."), TRUE },
  [SW_ZOO_NO_EXPEDITION] = { N_ ("No such expedition is under way.") },
  [SW_ZOO_NO_READY_EXPEDITION] = { N_ ("{thing} is away for {time} more.") },
  [SW_ZOO_NO_RIDING] = { N_ ("{thing} cannot be ridden.") },
  [SW_ZOO_NO_MOUNT] = { N_ ("The adventure map needs a mount."), TRUE },
  [SW_ZOO_NO_MAP] = { N_ ("This zoo has no adventure map.") },
  [SW_ZOO_NO_CHUNK] = { N_ ("{thing} is {amount} by {total} chunks, counted from 0.") },
  [SW_ZOO_NO_STAMINA] = { N_ (
      "The player is too tired: {thing} lasts for {time}, and that is used up.") },
  [SW_ZOO_NO_ADVENTURE] = { N_ ("The player is not on an adventure map.") },
  [SW_ZOO_NO_SECOND_HIRE] = { N_ ("{thing} is hired already."), TRUE },
  [SW_ZOO_NO_SUCH_POSSESSION] = { N_ ("The player has no {thing}.") },
  [SW_ZOO_NO_MORE_DECORATIONS] = { N_ ("The limit for {thing} is {amount} a player.") },
  [SW_ZOO_NO_PROGRESS] = { N_ ("{thing} stands at {amount} of {total}.") },
  [SW_ZOO_NO_SECOND_CLAIM] = { N_ ("{thing} is claimed, and begins again in {time}."), TRUE },
  [SW_ZOO_NO_SECOND_DELIVERY] = { N_ ("{thing} is delivered already."), TRUE },
  /* Translators: {other} is a species or a category. */
  [SW_ZOO_NO_DELIVERY] = { N_ ("{thing} takes animals ({other}) of level {level} or higher, and "
                               "the reserve holds {amount} of {total}.") },
  [SW_ZOO_NO_DELIVERY_OF_ANY] = { N_ ("{thing} takes any animals of level {level} or higher, and "
                                      "the reserve holds {amount} of {total}.") },
  [SW_ZOO_NO_MERCHANT] = { N_ ("{thing} is away, and comes in {time}.") },
  [SW_ZOO_NO_STOCK] = { N_ ("No merchant has {thing} for sale now.") },
  [SW_ZOO_NO_LISTING] = { N_ ("No other player offers such a {thing}.") },
  [SW_ZOO_NO_OWN_LISTING] = { N_ ("The player offers no such {thing}.") },
  [SW_ZOO_NO_SUBJECT] = { N_ ("{thing} names nothing to act on, and no animal is selected.") },
  [SW_ZOO_NO_CRITERIA] = { N_ (
      "The criteria of {thing} fail for a player whose facts are all 0.") },
  [SW_ZOO_NO_END] = { N_ ("The triggers of {thing} lead on without end.") },
};

/* Returns: (nullable): the value of the tag that @text begins with. */
static char *
dup_value (const SwZooNote *self, const char *text)
{
  if (g_str_has_prefix (text, "{thing}") && self->thing != NULL)
    return g_strdup (self->thing->title);
  if (g_str_has_prefix (text, "{other}") && self->other != NULL)
    return g_strdup (self->other->title);
  if (g_str_has_prefix (text, "{amount}"))
    return sw_text_from_amount (self->amount);
  if (g_str_has_prefix (text, "{total}"))
    return sw_text_from_amount (self->total);
  if (g_str_has_prefix (text, "{level}"))
    return sw_text_from_amount (self->level);
  if (g_str_has_prefix (text, "{time}"))
    return sw_text_from_duration ((gint64) self->total);
  if (g_str_has_prefix (text, "{text}"))
    return g_strdup (self->text);

  return g_str_has_prefix (text, "{hint}") ? g_strdup (self->hint) : NULL;
}

char *
sw_zoo_note_describe (const SwZooNote *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *rest = _ (notes[self->kind].sentence); *rest != '\0'; rest++)
    {
      g_autofree char *value = *rest == '{' ? dup_value (self, rest) : NULL;

      if (value != NULL)
        {
          g_string_append (text, value);
          rest += strcspn (rest, "}");
        }
      else
        g_string_append_c (text, *rest);
    }
  if (self->kind == SW_ZOO_DID_GET_COMMAND)
    g_string_replace (text, "%player%", self->hint, 0);
  g_strchomp (text->str);

  if (!notes[self->kind].is_assumed)
    return g_strdup (text->str);

  return g_strdup_printf (self->kind < SW_ZOO_NO_SUCH_THING ? _ ("%s (an estimate)")
                                                            : _ ("%s This rule is an assumption."),
                          text->str);
}
