#include "config.h"

#include "workspace/sw-tasks.h"

#include <glib/gi18n.h>

#define ANY SW_TASK_FOR_ANY
#define MOD SW_TASK_FOR_DRAGONMINEZ
#define ZOO SW_TASK_FOR_ZOO

const SwOwnerTask sw_owner_tasks[] = {
  { N_ ("Prices and Power of Forms"),
    N_ ("A table of the cost, strength and upkeep of all transformations"), MOD, "races", "table" },
  { N_ ("Compare Forms"), N_ ("A chart to balance transformations"), MOD, "races", "chart" },
  { N_ ("New Form"), N_ ("Add or create a transformation"), MOD, "races", "new-form" },
  { N_ ("New Form Group"), N_ ("Add or create a ladder of transformations"), MOD, "races",
    "new-group" },
  { N_ ("New Stack Group"), N_ ("Add or create forms like Kaioken"), MOD, "races",
    "new-stack-group" },
  { N_ ("New Class"), N_ ("Add, create or copy one"), MOD, "races", "new-class" },
  { N_ ("New Race"), N_ ("Add, create or copy one"), MOD, "races", "new-race" },
  { N_ ("Write the Story"), N_ ("Add or create a new saga, quest, mission or boss"), MOD, "story" },
  { N_ ("Speed of the Game"), N_ ("Make levels and training slower or faster, harder or easier"),
    MOD, "growth" },
  { N_ ("Length of the Story"), N_ ("How long it takes, in hours of play; set the time you want"),
    MOD, "growth" },
  { N_ ("Fight It Out"), N_ ("See whether a player can beat a boss or win a battle"), MOD,
    "playtest" },
  { N_ ("Too Hard or Too Easy"),
    N_ ("Open the quest’s enemy and press Suggest Numbers, for a fair fight"), MOD, "story" },
  { N_ ("Help a Player"), N_ ("See why someone is stuck, and fix or repair their progress"), MOD,
    "players" },
  { N_ ("Translate the Story"), N_ ("Texts and names in other languages"), MOD, "translations" },
  { N_ ("Upgrade Default Quests"), N_ ("After an update of the mod"), MOD, NULL, "win.upgrade" },

  { N_ ("Build the Zoo"), N_ ("Start one, or add a new animal or enclosure"), ANY, "tycoon" },
  { N_ ("Design the Control Panel"), N_ ("The chest menu, with its tabs and buttons"), ZOO,
    "menus" },
  { N_ ("Balance the Economy"), N_ ("Money, income and prices in the zoo"), ZOO, "economy" },

  { N_ ("Try It as a Player"), N_ ("Play, test or simulate what you have made"), ANY, "playtest" },
  { N_ ("Make an Item or a Mob"), N_ ("A give or summon command, with a name and enchantments"),
    ANY, "items" },
  { N_ ("Go Back to an Earlier Save"), N_ ("Undo, revert or restore a change; your backups"), ANY,
    "history" },
  { N_ ("See the Problems"), N_ ("All errors, mistakes and warnings"), ANY, "overview" },
  { N_ ("Export Changes"), N_ ("A zip to upload or send to your host"), ANY, NULL, "win.export" },
  { N_ ("Add Names and Icons"),
    N_ ("Pictures and textures from the JAR files of your game and its mods"), ANY, NULL,
    "win.add-game-files" },
  { N_ ("Help"), N_ ("The manual, with guides on how to do things"), ANY, NULL, "win.help" },
  { N_ ("Connect to a Host"), N_ ("Download your rented server over SFTP, and deploy to it"), ANY,
    NULL, "win.connect" },
  { N_ ("Deploy"), N_ ("Upload, send or publish your changes to the host"), ANY, NULL,
    "win.deploy" },
  { N_ ("Take Back the Deploy"), N_ ("Undo or revert the last upload to the host"), ANY, NULL,
    "win.take-back-deploy" },
  { N_ ("Pull From the Host"), N_ ("Download the newest files and players"), ANY, NULL,
    "win.pull" },
  { N_ ("Open a Backup"), N_ ("A zip or tar from your host’s panel"), ANY, NULL,
    "win.open-archive" },
  { N_ ("Keyboard Shortcuts"), N_ ("All the keys"), ANY, NULL, "win.show-help-overlay" },
  { NULL },
};
