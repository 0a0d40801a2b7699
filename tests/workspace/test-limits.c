/* The limits, each under a cap on memory, processor time and stack that a runaway would hit. */

#include "dmz/story/sw-author.h"
#include "format/sw-zip.h"
#include "support/sw-test-archive.h"
#include "support/sw-test-story.h"
#include "workspace/sw-rename.h"
#include "workspace/sw-story-graph.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define MIB ((gsize) 1024 * 1024)
#define STORY "world/dragonminez/"
#define UUID "00000000-0000-4000-8000-000000000001"

/* AddressSanitizer reserves terabytes, and is several times slower. */
#ifdef __SANITIZE_ADDRESS__
#define CHAIN_LENGTH 10000
#define CAPS_MEMORY FALSE
#else
#define CHAIN_LENGTH 100000
#define CAPS_MEMORY TRUE
#endif

typedef struct
{
  const char *name;
  void (*run) (void);
  guint megabytes;
  guint seconds;
  gboolean interns_many;
} Case;

static void
cap (int resource, rlim_t most)
{
  g_assert_no_errno (setrlimit (resource, &(struct rlimit){ most, most }));
}

static void
run_capped (gconstpointer data)
{
  const Case *self = data;

  if (!g_test_subprocess ())
    {
      /* Scripts intern their keys, and GLib leaks its table of those on purpose when it grows. */
      g_setenv ("LSAN_OPTIONS", self->interns_many ? "detect_leaks=0" : "", TRUE);
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  /* Unlike the address space, this leaves out what each thread only reserves. */
  if (CAPS_MEMORY)
    cap (RLIMIT_DATA, self->megabytes * MIB);
  cap (RLIMIT_CPU, self->seconds);
  cap (RLIMIT_STACK, MIB);
  self->run ();
}

static void
assert_refused (const SwContent *content, const char *path, const char *limit)
{
  guint n_problems;
  SwProblem *const *problems = sw_content_get_problems (content, path, &n_problems);

  g_assert_cmpuint (n_problems, ==, 1);
  g_assert_nonnull (strstr (problems[0]->message, limit));
  g_assert_nonnull (sw_story_find_quest (content->story, "s:1"));
}

static char *
make_server (void)
{
  return sw_test_make_server ("sagas/s.json", SW_TEST_MANIFEST, "quests/s/01.json",
                              SW_TEST_QUEST (1, "objectives: []"), NULL);
}

static void
test_json (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *deep = g_strnfill (4 * MIB, '[');
  g_autofree char *huge = g_build_filename (folder, STORY "sidequests/huge.json", NULL);
  g_autofree char *endless = g_build_filename (folder, STORY "sidequests/endless.json", NULL);
  g_autoptr (SwWorkspace) workspace = NULL;

  sw_test_write (folder, STORY "sidequests/deep.json", deep);
  sw_test_write (folder, STORY "sidequests/huge.json", "{}");
  g_assert_no_errno (truncate (huge, (off_t) (4096 * MIB)));
  g_assert_no_errno (symlink ("/dev/zero", endless));
  workspace = sw_test_open (folder, NULL);

  assert_refused (sw_workspace_refresh (workspace), STORY "sidequests/deep.json", "256 levels");
  assert_refused (sw_workspace_refresh (workspace), STORY "sidequests/huge.json", "32 MiB");
  assert_refused (sw_workspace_refresh (workspace), STORY "sidequests/endless.json", "regular");
}

/* Just within the limits, a file with a great many of one thing. */
static void
test_wide_files (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (GString) keys = g_string_new ("{id: a, title: A, type: SIDEQUEST");
  g_autoptr (GString) texts = g_string_new ("{a: b");
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (SwJson) json = NULL;
  guint n_problems;

  for (guint i = 0; i < CHAIN_LENGTH / 2; i++)
    {
      g_string_append_printf (keys, ",\nkey%u: 1, title: B", i);
      g_string_append_printf (texts, ",\nkey.%u: text", i);
    }
  sw_test_write (folder, STORY "sidequests/a.json", g_string_append (keys, "}")->str);
  sw_test_write (folder, "sagawright/lang/en_us.json", g_string_append (texts, "}")->str);
  workspace = sw_test_open (folder, NULL);

  sw_content_get_problems (sw_workspace_refresh (workspace), STORY "sidequests/a.json",
                           &n_problems);
  g_assert_cmpuint (n_problems, >=, CHAIN_LENGTH);
  json = sw_json_parse_text (texts->str, NULL);
  g_assert_true (sw_json_node_equal (sw_json_get_root (json), sw_json_get_root (json)));
}

/* A gigabyte of zeros: one packed megabyte, flushed so that it can follow itself. */
static GBytes *
make_gzip_bomb (void)
{
  g_autoptr (GZlibCompressor) packer = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autofree char *zeros = g_malloc0 (MIB);
  GByteArray *bomb = g_byte_array_new ();
  guint8 block[8192];
  gsize n_read;
  gsize size = 0;

  for (guint i = 0; i < 1024; i++)
    {
      if (i < 2)
        g_converter_convert (G_CONVERTER (packer), zeros, MIB, block, sizeof block,
                             G_CONVERTER_FLUSH, &n_read, &size, NULL);
      g_byte_array_append (bomb, block, size);
    }

  return g_byte_array_free_to_bytes (bomb);
}

static void
test_gzip_bomb (void)
{
  g_autofree char *folder = make_server ();
  g_autofree char *filename = g_build_filename (folder, "world/playerdata/" UUID ".dat", NULL);
  g_autoptr (GBytes) bomb = make_gzip_bomb ();
  g_autofree char *output = NULL;
  g_autofree char *messages = NULL;

  sw_test_write (folder, "world/playerdata/" UUID ".dat", "");
  g_assert_true (g_file_set_contents (filename, g_bytes_get_data (bomb, NULL),
                                      (gssize) g_bytes_get_size (bomb), NULL));

  g_assert_cmpint (sw_test_run_cli (NULL, NULL, &messages, "nbt", filename, NULL), ==, 2);
  g_assert_nonnull (strstr (messages, "limit of 64"));
  g_assert_cmpint (sw_test_run_cli (NULL, &output, NULL, "players", folder, "--format=json", NULL),
                   ==, 0);
  g_assert_nonnull (strstr (output, "limit of 64"));
}

static void
test_large_member (void)
{
  g_autofree char *folder = make_server ();
  SwTestArchive *jar = sw_test_archive_new (".zip");
  SwTestArchive *archive = sw_test_archive_new (".zip");
  g_autofree char *mod = g_build_filename (folder, "mods/big.jar", NULL);
  g_autofree char *filename = NULL;
  g_autoptr (SwWorkspace) workspace = NULL;

  sw_test_archive_add_zeros (jar, "assets/a/lang/en_us.json", SW_ZIP_MAX_MEMBER_SIZE + 1);
  filename = sw_test_archive_finish (jar);
  sw_test_write (folder, "mods/big.jar", "");
  g_assert_no_errno (g_rename (filename, mod));
  g_free (filename);

  sw_test_archive_add_folder (archive, "", folder);
  sw_test_archive_add_zeros (archive, STORY "sagas/big.json", SW_ZIP_MAX_MEMBER_SIZE + 1);
  filename = sw_test_archive_finish (archive);
  workspace = sw_test_open (filename, NULL);

  assert_refused (sw_workspace_refresh (workspace), STORY "sagas/big.json", "64 MiB");
  assert_refused (sw_workspace_refresh (workspace), "mods/big.jar", "64 MiB");
}

static void
test_many_members (void)
{
  SwTestArchive *archive = sw_test_archive_new (".zip");
  g_autofree char *filename = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 24; i++)
    sw_test_archive_add_zeros (archive, "sagas/again.json", 16 * MIB);
  filename = sw_test_archive_finish (archive);

  g_assert_null (sw_layout_discover (filename, &error));
  g_assert_nonnull (strstr (error->message, "limit of 256 MiB"));
}

static void
link_twice (const char *folder, const char *path, const char *target)
{
  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *link = g_strdup_printf ("%s/%s/link%u", folder, path, i);
      g_autofree char *parent = g_path_get_dirname (link);

      g_assert_no_errno (g_mkdir_with_parents (parent, 0755));
      g_assert_no_errno (symlink (target, link));
    }
}

/* Thirty folders that each link twice to the next are no loop, but a billion paths. */
static void
test_links (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = NULL;
  g_autoptr (GFile) root = g_file_new_for_path (folder);

  link_twice (folder, STORY "quests/s", "..");
  link_twice (folder, STORY "sagas", "link1");
  sw_test_write (folder, "world/datapacks/a/pack.mcmeta", "{}");
  for (guint i = 0; i < 30; i++)
    {
      g_autofree char *path = g_strdup_printf (STORY "sidequests/%u", i);
      g_autofree char *next = g_strdup_printf ("../%u", i + 1);
      g_autofree char *in_pack = g_strdup_printf ("world/datapacks/a/%u", i);

      link_twice (folder, path, next);
      link_twice (folder, in_pack, "..");
    }

  workspace = sw_test_open (folder, NULL);
  g_assert_nonnull (sw_story_find_quest (sw_workspace_refresh (workspace)->story, "s:1"));

  /* GLib's own clearing up would follow the links. */
  sw_delete_folder (root);
}

static void
add_quest (SwChange *change, char *path, char *text)
{
  g_autofree char *taken = path;
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  g_assert_true (sw_change_write_file (change, path, bytes, NULL));
}

/* Half is one saga. The rest are side quests that follow it, against the order of their files. */
static void
add_chain (SwServer *server)
{
  g_autoptr (SwChange) change = sw_server_begin (server, "Chain");
  guint half = CHAIN_LENGTH / 2;

  for (guint i = 1; i <= half; i++)
    {
      g_autofree char *before =
          i < half ? g_strdup_printf ("q%u", i + 1) : g_strdup_printf ("s:%u", half);

      if (i > 1)
        add_quest (change, g_strdup_printf (STORY "quests/s/1%06u.json", i),
                   g_strdup_printf ("{id: %u, title: T, type: SAGA, prerequisites: {operator: AND, "
                                    "conditions: [{type: SAGA_QUEST, sagaId: s, questId: %u}]}}",
                                    i, i - 1));
      add_quest (change, g_strdup_printf (STORY "sidequests/%06u.json", i),
                 g_strdup_printf ("{id: q%u, title: T, type: SIDEQUEST, quest_giver: bulma, "
                                  "prerequisites: {operator: AND, conditions: [{type: QUEST, "
                                  "questId: '%s'}]}}",
                                  i, before));
    }
  sw_server_commit (server, change);
}

static void
test_chain (void)
{
  g_autofree char *folder = make_server ();
  g_autoptr (SwWorkspace) workspace = sw_test_open (folder, "2.1");
  SwServer *server = sw_workspace_get_server (workspace);
  g_autoptr (SwChange) change = NULL;
  g_autoptr (SwProof) proof = NULL;
  const SwContent *content;
  guint n_references = 0;

  add_chain (server);
  content = sw_workspace_refresh (workspace);
  g_assert_cmpuint (content->n_problems[SW_SEVERITY_ERROR], ==, 0);

  proof = sw_proof_new (content->story, SW_PROVE_SHARING, NULL);
  g_assert_cmpuint (sw_proof_count (proof, SW_VERDICT_COMPLETABLE), ==, CHAIN_LENGTH);
  sw_graph_free (sw_story_graph_new (content, proof));

  change = sw_server_begin (server, "Rename");
  g_assert_true (sw_rename (change, sw_content_get_index (content), SW_ID_SAGA, "s", "t",
                            &n_references, NULL));
  g_assert_cmpuint (n_references, ==, CHAIN_LENGTH / 2);

  /* With that, the chain closes into one circle. */
  g_assert_true (sw_change_set (change, STORY "quests/s/01.json", "/prerequisites",
                                "{operator: AND, conditions: [{type: QUEST, questId: q1}]}", NULL));
  sw_server_commit (server, change);
  g_assert_nonnull (sw_test_find_problem (sw_workspace_refresh (workspace), "prerequisite-cycle"));
}

/* Outside the server lies a quest that nothing may read, in a folder where nothing may appear. */
static void
test_stays_inside (void)
{
  static const char *const folders[] = { "../../../../outside", "s/../../../../../outside", NULL };
  g_autofree char *parent = sw_test_make_folder ();
  g_autofree char *folder = g_build_filename (parent, "server", NULL);
  g_autofree char *outside = g_build_filename (parent, "outside", NULL);

  sw_test_write (outside, "01.json", SW_TEST_QUEST (1, "objectives: []"));
  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *manifest = g_strdup_printf (
          "{id: '../../../../outside/a', name: '../../../../outside/b', questFolder: '%s'}",
          folders[i] != NULL ? folders[i] : outside);
      g_autoptr (SwWorkspace) workspace = NULL;
      g_autoptr (SwChange) change = NULL;
      g_autoptr (GDir) dir = NULL;
      const SwStory *story;
      const SwStoryFile *file;

      sw_test_write (folder, STORY "sagas/s.json", manifest);
      workspace = sw_test_open (folder, NULL);
      story = sw_workspace_refresh (workspace)->story;
      file = sw_story_find_file (story, STORY "sagas/s.json");
      g_assert_cmpuint (file->saga->n_quests, ==, 0);

      change = sw_server_begin (sw_workspace_get_server (workspace), "Escape");
      g_assert_null (sw_author_add_saga_quest (change, story, NULL, file->saga, NULL, "A", NULL));
      g_assert_false (sw_change_create_file (change, "../outside/c.json", "{}", NULL));
      g_free (sw_author_duplicate (change, story, NULL, file, NULL));
      g_free (sw_author_add_side_quest (change, story, NULL, SW_QUEST_DAILY, file->saga->name, NULL,
                                        NULL));
      g_free (sw_author_add_dialogue (change, story, file->saga->name, NULL));
      sw_server_commit (sw_workspace_get_server (workspace), change);
      g_assert_true (sw_server_save (sw_workspace_get_server (workspace), NULL));

      dir = g_dir_open (outside, 0, NULL);
      g_assert_cmpstr (g_dir_read_name (dir), ==, "01.json");
      g_assert_null (g_dir_read_name (dir));
    }
}

static const Case cases[] = {
  { "json", test_json, 150, 10 },
  { "wide-files", test_wide_files, 250, 20 },
  { "gzip-bomb", test_gzip_bomb, 250, 10 },
  { "large-member", test_large_member, 300, 20 },
  { "many-members", test_many_members, 150, 30 },
  { "links", test_links, 150, 10 },
  { "chain", test_chain, 1000, 120, .interns_many = TRUE },
};

int
main (int argc, char **argv)
{
  sw_test_init (&argc, &argv);
  SW_TEST_ADD_CASES ("/limits/", cases, run_capped);
  g_test_add_func ("/limits/stays-inside", test_stays_inside);

  return g_test_run ();
}
