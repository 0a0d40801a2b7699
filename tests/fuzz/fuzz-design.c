#include "fuzz/sw-fuzz.h"
#include "items/sw-item-design.h"

gboolean
sw_fuzz_design (GBytes *input)
{
  g_autofree char *text = sw_fuzz_dup_text (input);
  g_autoptr (SwItemDesign) design = sw_item_design_parse (text, SW_ITEM_GAME_DRAGONMINEZ, NULL);

  for (guint i = 0; design != NULL && sw_minecraft_releases[i] != 0; i++)
    {
      g_auto (GStrv) commands = NULL;

      design->game.minecraft = sw_minecraft_releases[i];
      commands = sw_item_design_dup_commands (design, NULL, NULL);
      for (guint c = 0; commands[c] != NULL; c++)
        sw_fuzz_assert_utf8 (commands[c]);
      g_array_unref (sw_item_design_work_out (design));
    }

  return design != NULL;
}
