#include "saves/sw-admin.h"

#include <string.h>

static char *
dup_word (const char *text)
{
  GString *word;

  if (*text != '\0' && text[strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_.+-")] == '\0')
    return g_strdup (text);

  word = g_string_new ("\"");
  for (const char *c = text; *c != '\0'; c++)
    {
      if (*c == '"' || *c == '\\')
        g_string_append_c (word, '\\');
      g_string_append_c (word, g_ascii_iscntrl (*c) ? ' ' : *c);
    }

  return g_string_free (g_string_append_c (word, '"'), FALSE);
}

char *
sw_admin_dup_command (const SwPlayer *player, const SwPlayerEdit *edit)
{
  static const char *const quest_verbs[SW_N_STATUSES] = { "reset", "start", "fail", "finish" };
  g_autofree char *dotted = g_strdelimit (g_strdup (edit->id != NULL ? edit->id : ""), ":", '.');
  g_autofree char *id = dup_word (dotted);
  g_autofree char *name = player->name != NULL ? dup_word (player->name) : g_strdup ("<player>");

  switch (edit->kind)
    {
    case SW_EDIT_STAT:
      return g_strdup_printf ("/dmzstats set %s %.0f %s", id, edit->number, name);
    case SW_EDIT_TP:
      return g_strdup_printf ("/dmzpoints set %.0f %s", edit->number, name);
    case SW_EDIT_ALIGNMENT:
      return g_strdup_printf ("/dmzalignment set %.0f %s", edit->number, name);
    case SW_EDIT_SKILL:
      return g_strdup_printf ("/%s set %s %.0f %s",
                              g_str_has_suffix (id, "forms") ? "dmzform" : "dmzskill", id,
                              edit->number, name);
    case SW_EDIT_QUEST:
      return g_strdup_printf ("/dmzquest %s %s %s", quest_verbs[(int) edit->number], id, name);
    default:
      return NULL;
    }
}
