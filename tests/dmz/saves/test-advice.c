/* The admin commands, against what DragonMineZ 2.1.3 does with them. */

#include "dmz/saves/sw-repair.h"
#include "support/sw-test-play.h"
#include "support/sw-test-player.h"

#define BOB "11111111-2222-4333-8444-555555555555"

typedef struct
{
  const char *name;
  SwPlayerEdit edit;
  const char *commands;
  const char *remarks; /* a pattern */
} Case;

#define QUEST(key, status)                                                                         \
  {                                                                                                \
    SW_EDIT_QUEST, key, SW_STATUS_##status                                                         \
  }

static const Case cases[] = {
  { "plain-skill", { SW_EDIT_SKILL, "fly", 2 }, "/dmzskill set fly 2 Ann;", "" },
  { "form-skill", { SW_EDIT_SKILL, "superforms", 2 }, "/dmzform set superforms 2 Ann;", "" },
  { "stack-skill", { SW_EDIT_SKILL, "Kaioken", 2 }, "/dmzform set Kaioken 2 Ann;", "" },
  { "own-form-skill", { SW_EDIT_SKILL, "spark", 1 }, "/dmzform set spark 1 Ann;", "" },
  { "own-plain-skill", { SW_EDIT_SKILL, "platforms", 1 }, "/dmzskill set platforms 1 Ann;", "" },
  { "ki-attack", { SW_EDIT_SKILL, "masenko", 1 }, "/dmztech add masenko Ann;", "*skill level*" },
  { "strike",
    { SW_EDIT_SKILL, "meteor", 1 },
    "/dmztech add meteor Ann;/dmzskill set meteor 1 Ann;",
    "" },
  { "finish", QUEST ("fresh", SUCCESS), "/dmzquest finish fresh Ann;", "*party: Bob.;" },
  { "start-a-fight", QUEST ("fight", ACCEPTED), "/dmzquest start fight Ann;", "*no enemy*Bob.;" },
  { "start-again", QUEST ("done", ACCEPTED), "/dmzquest reset done Ann;/dmzquest start done Ann;",
    "*earned again*" },
  { "fail-unstarted", QUEST ("fresh", FAILED),
    "/dmzquest start fresh Ann;/dmzquest fail fresh Ann;", "*" },
  { "fail-completed", QUEST ("done", FAILED),
    "/dmzquest reset done Ann;/dmzquest start done Ann;/dmzquest fail done Ann;", "*" },
  { "all", QUEST ("all", SUCCESS), "", "No command can name “all”: *" },
  { "dot", QUEST ("v1.2", SUCCESS), "", "No command can name “v1.2”: *" },
  { "not-loaded", QUEST ("gone", NOT_STARTED), "", "*does not load*" },
};

typedef struct
{
  SwWorkspace *workspace;
  const SwStory *story;
  SwSaves *saves;
  SwPlayer *player;
} Opened;

static void
clear_opened (Opened *self)
{
  sw_player_unref (self->player);
  sw_saves_unref (self->saves);
  g_object_unref (self->workspace);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Opened, clear_opened)

static Opened
open_server (void)
{
  static const char *const errands[] = { "fresh", "done", "all", "v1.2" };
  g_autofree char *uuid = sw_test_player_dup_uuid ("Ann");
  g_autofree char *party = g_strdup_printf ("partyState:{members:[\"%s\",\"" BOB "\"]},", uuid);
  g_autofree char *folder = sw_test_make_server (
      "/usercache.json", "[{`name`: `Bob`, `uuid`: `" BOB "`}]", "/config/dragonminez/skills.json",
      "{formSkills: [spark], skills: {platforms: {costs: [1]}}}", NULL);
  Opened self;

  for (guint i = 0; i < G_N_ELEMENTS (errands); i++)
    sw_test_write_quest (folder, errands[i], OBJECTIVES (ITEM ("minecraft:apple", 1)));
  sw_test_write_quest (folder, "fight", OBJECTIVES (KILL ("dragonminez:saga_cui", "")));
  sw_test_player_write (
      &(SwTestPlayer){ "Ann", "human", "tank", .quests = "{questId:done,status:SUCCESS}",
                       .skills = "{Name:sokidan,Level:1,MaxLevel:1}", .quest_data = party },
      folder, ".dat");

  self.workspace = sw_test_open (folder, "2.1");
  self.story = sw_workspace_refresh (self.workspace)->story;
  self.saves = sw_saves_new (self.story, NULL);
  self.player = sw_saves_find (self.saves, "Ann", NULL);

  return self;
}

static char *
join (const GPtrArray *lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (text, "%s;", (const char *) lines->pdata[i]);

  return g_string_free (text, FALSE);
}

static void
test_advice (gconstpointer data)
{
  const Case *test = data;
  g_auto (Opened) opened = open_server ();
  g_autoptr (SwAdvice) advice = sw_advice_new ();
  g_autofree char *commands = NULL;
  g_autofree char *remarks = NULL;

  sw_advice_add (advice, opened.story, opened.player, &test->edit);
  commands = join (advice->commands);
  remarks = join (advice->remarks);
  g_assert_cmpstr (commands, ==, test->commands);
  if (!g_pattern_match_simple (test->remarks, remarks))
    g_assert_cmpstr (remarks, ==, test->remarks);
}

/* The game sells an attack only while the skill is not listed, and only then gives its technique.
 */
static void
test_attacks_in_files (void)
{
  g_auto (Opened) opened = open_server ();
  SwServer *server = sw_workspace_get_server (opened.workspace);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwChange) change = NULL;
  g_autoptr (SwSaves) saves = NULL;
  g_autoptr (SwPlayer) player = NULL;

  g_assert_null (sw_repair_player (server, opened.saves, opened.story, opened.player,
                                   &(SwPlayerEdit){ SW_EDIT_SKILL, "masenko", 1 }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);

  change = sw_repair_player (server, opened.saves, opened.story, opened.player,
                             &(SwPlayerEdit){ SW_EDIT_SKILL, "sokidan", 0 }, NULL);
  sw_server_commit (server, change);
  saves = sw_saves_new (sw_workspace_refresh (opened.workspace)->story, NULL);
  player = sw_saves_find (saves, "Ann", NULL);
  g_assert_cmpuint (
      sw_nbt_tag_get_length (sw_nbt_tag_find (player->data, "Skills", "SkillsList", NULL)), ==, 0);
}

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);

  SW_TEST_ADD_CASES ("/advice/commands/", cases, test_advice);
  g_test_add_func ("/advice/attacks-in-files", test_attacks_in_files);

  return g_test_run ();
}
