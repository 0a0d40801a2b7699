#include "config.h"

#include "files/sw-unpack.h"

#include "core/sw-text.h"
#include "files/sw-document.h"
#include "format/sw-archive.h"
#include "platform/sw-disk.h"

#include <glib/gi18n.h>
#include <string.h>

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define MAX_PARTS 64

/* Choosing members. A tar can only be read once, so this cannot wait to learn where the root is. */

static const char *const data_folders[] = {
  "dragonminez", "sagas",     "quests",  "sidequests",      "dialogues",
  "npcs",        "oldBackup", "pages",   "staging",         "artifacts",
  "playerdata",  "stats",     "players", "playerdata_json", NULL,
};

static const char *const jar_folders[] = { "mods",          "extensions",  "datapacks",
                                           "resourcepacks", "dragonballs", NULL };

static gboolean
is_below (const char *const *parts, const char *const *folders)
{
  for (; parts[1] != NULL; parts++)
    if (g_strv_contains (folders, *parts))
      return TRUE;

  return FALSE;
}

static gboolean
has_suffix (const char *name, const char *const *suffixes)
{
  for (; *suffixes != NULL; suffixes++)
    if (sw_text_equal_nocase (strrchr (name, '.'), *suffixes))
      return TRUE;

  return FALSE;
}

static SwNeed
judge_file (const char *const *parts, const char *parent, const char *name)
{
  if (g_strv_contains (NAMES ("level.dat", "server.properties", "usercache.json", "ops.json",
                              "usernamecache.json", "whitelist.json", "quest_update_report.txt"),
                       name))
    return SW_NEED_BYTES;

  if (has_suffix (name, NAMES (".jar", ".zip")) && g_strv_contains (jar_folders, parent))
    return SW_NEED_BYTES;
  if (has_suffix (name, NAMES (".jar")) && g_str_equal (parent, "plugins"))
    return SW_NEED_NAME;

  if (is_below (parts, NAMES ("datapacks", "resourcepacks", "dragonballs")))
    return has_suffix (name, NAMES (".json", ".png", ".mcmeta")) ? SW_NEED_BYTES : SW_NEED_NOTHING;
  /* A backup is what the host has, whatever a record that was uploaded with it says. */
  if (is_below (parts, NAMES ("sagawright")))
    return has_suffix (name, NAMES (".mca", ".mcc", ".jar")) || g_str_equal (parent, "origin")
               ? SW_NEED_NOTHING
               : SW_NEED_BYTES;

  return is_below (parts, data_folders) && !g_str_equal (parent, "advancements") &&
                 (sw_document_is_json_name (name) || has_suffix (name, NAMES (".dat", ".dat_old")))
             ? SW_NEED_BYTES
             : SW_NEED_NOTHING;
}

static SwNeed
judge (const SwMember *member)
{
  g_auto (GStrv) split = g_strsplit (member->path, "/", MAX_PARTS + 1);
  const char *const *parts = (const char *const *) split;
  guint n_parts = g_strv_length (split);
  const char *name = n_parts > 0 ? parts[n_parts - 1] : NULL;

  if (name == NULL || n_parts > MAX_PARTS || g_strv_contains (parts, "__MACOSX") ||
      g_str_has_prefix (name, "._") || g_str_equal (name, ".DS_Store"))
    return SW_NEED_NOTHING;

  /* An empty folder still tells what kind of place this is, and a link may stand for a folder. */
  if (member->kind != SW_MEMBER_FILE &&
      (g_strv_contains (data_folders, name) || g_strv_contains (jar_folders, name)))
    return SW_NEED_NAME;
  if (member->kind == SW_MEMBER_OTHER &&
      g_strv_contains (NAMES ("world", "config", "plugins", "Typewriter"), name))
    return SW_NEED_NAME;
  if (member->kind == SW_MEMBER_OTHER && is_below (parts, NAMES ("quests", "sidequests")))
    return SW_NEED_NAME;

  return member->kind != SW_MEMBER_FOLDER
             ? judge_file (parts, n_parts > 1 ? parts[n_parts - 2] : "", name)
             : SW_NEED_NOTHING;
}

SwNeed
sw_unpack_judge (const char *path)
{
  return judge (&(SwMember){ SW_MEMBER_FILE, (char *) path });
}

/* Writing them */

typedef struct
{
  SwArchive *archive;
  const char *folder;
  GHashTable *omissions;
  GChecksum *digest;

  /* These tell a backup from what is mistaken for one. */
  gboolean has_server_files;
  gboolean has_quests; /* at the top, as a saga pack or a story folder has them */
  gboolean has_pack_description;
  gboolean has_inner_archive;
} Unpacking;

static gboolean
omit (Unpacking *self, const SwMember *member, SwOmission omission)
{
  g_hash_table_insert (self->omissions, g_strdup (member->path), GUINT_TO_POINTER (omission));
  g_checksum_update (self->digest, (const guchar *) &"ldkn"[omission], 1);

  return TRUE;
}

/* A name that no file can have here costs that member. Anything else is the disk's failure. */
static gboolean
handle_failure (Unpacking *self, const SwMember *member, const GError *cause, GError **error)
{
  if (cause->code == G_IO_ERROR_FILENAME_TOO_LONG || cause->code == G_IO_ERROR_NOT_DIRECTORY ||
      cause->code == G_IO_ERROR_IS_DIRECTORY || cause->code == G_IO_ERROR_EXISTS)
    return omit (self, member, SW_OMISSION_BAD_NAME);

  g_set_error (error, cause->domain, cause->code, _ ("Its working copy cannot be written: %s."),
               cause->message);

  return FALSE;
}

/* @bytes: (nullable): NULL for a folder */
static gboolean
write_file (Unpacking *self, const SwMember *member, GBytes *bytes, GError **error)
{
  g_autofree char *filename = g_build_filename (self->folder, member->path, NULL);
  g_autoptr (GError) cause = NULL;
  gsize size = 0;
  const guchar *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;
  guint64 stored_size = GUINT64_TO_LE (size);

  /* A save's time is when its player was last seen. */
  if (!sw_disk_create (filename, bytes, member->modified, &cause))
    return handle_failure (self, member, cause, error);
  if (bytes == NULL)
    return TRUE;

  g_checksum_update (self->digest, (const guchar *) &stored_size, sizeof stored_size);
  g_checksum_update (self->digest, data, (gssize) size);

  return TRUE;
}

static gboolean
take_twin (Unpacking *self, const SwMember *member, GError **error)
{
  g_autofree char *original = g_build_filename (self->folder, member->original, NULL);
  g_autoptr (GMappedFile) mapped = g_mapped_file_new (original, FALSE, NULL);
  g_autoptr (GBytes) bytes = NULL;

  /* A twin costs the archive nothing, so many of a large one would fill the disk. */
  if (mapped == NULL || g_mapped_file_get_length (mapped) > 65536)
    return omit (self, member, SW_OMISSION_LINK);

  bytes = g_bytes_new (g_mapped_file_get_contents (mapped), g_mapped_file_get_length (mapped));

  return write_file (self, member, bytes, error);
}

static gboolean
take_file (Unpacking *self, const SwMember *member, SwNeed need, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes =
      need == SW_NEED_BYTES ? sw_archive_read (self->archive, &cause) : g_bytes_new (NULL, 0);

  if (bytes != NULL)
    return write_file (self, member, bytes, error);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    return omit (self, member, SW_OMISSION_TOO_LARGE);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    return omit (self, member, SW_OMISSION_DAMAGED);

  g_propagate_error (error, g_steal_pointer (&cause));

  return FALSE;
}

static void
take_note (Unpacking *self, const SwMember *member, SwNeed need)
{
  if (g_str_equal (member->path, "quests") || g_str_has_prefix (member->path, "quests/"))
    self->has_quests = TRUE;
  else if (need != SW_NEED_NOTHING)
    self->has_server_files = TRUE;

  if (g_str_equal (member->path, "saga-pack.json"))
    self->has_pack_description = TRUE;
  if (has_suffix (member->path, NAMES (".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".lz4",
                                       ".7z", ".rar")))
    self->has_inner_archive = TRUE;
}

static gboolean
check_is_backup (const Unpacking *self, GError **error)
{
  gboolean is_wrapper = self->has_inner_archive && !self->has_quests;

  if (self->has_server_files || (!self->has_pack_description && !is_wrapper))
    return TRUE;

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      self->has_pack_description
          ? _ ("It is a saga pack. Open a server, and import it with + on the Story page.")
          : _ ("It holds another archive. Unpack it, and open that one."));

  return FALSE;
}

static gboolean
take (Unpacking *self, const SwMember *member, GError **error)
{
  SwNeed need = judge (member);

  take_note (self, member, need);
  if (need == SW_NEED_NOTHING)
    return TRUE;

  g_checksum_update (self->digest, (const guchar *) member->path,
                     (gssize) strlen (member->path) + 1);
  if (member->climbs)
    return omit (self, member, SW_OMISSION_BAD_NAME);

  switch (member->kind)
    {
    case SW_MEMBER_FILE:
      return take_file (self, member, need, error);
    case SW_MEMBER_TWIN:
      return take_twin (self, member, error);
    case SW_MEMBER_FOLDER:
      return write_file (self, member, NULL, error);
    default:
      return omit (self, member, SW_OMISSION_LINK);
    }
}

char *
sw_unpack (const char *archive,
           const char *folder,
           GHashTable *omissions,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (SwArchive) reader =
      sw_archive_open (archive, SW_ARCHIVE_ZIP_OR_TAR, cancellable, error);
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA1);
  g_autoptr (GError) cause = NULL;
  Unpacking self = { reader, folder, omissions, digest };
  const SwMember *member;

  if (reader == NULL)
    return NULL;

  while ((member = sw_archive_next (reader, &cause)) != NULL)
    if (!take (&self, member, error))
      return NULL;

  if (cause == NULL)
    return check_is_backup (&self, error) ? g_strdup (g_checksum_get_string (digest)) : NULL;

  g_propagate_error (error, g_steal_pointer (&cause));

  return NULL;
}

const char *
sw_omission_describe (SwOmission omission)
{
  switch (omission)
    {
    case SW_OMISSION_TOO_LARGE:
      return _ ("This file of the archive is left out: it unpacks to more than the limit of "
                "64 MiB.");
    case SW_OMISSION_DAMAGED:
      return _ ("This file of the archive is left out: it is damaged. Download the archive again.");
    case SW_OMISSION_LINK:
      return _ ("The archive holds only a link here, so what it points to is left out.");
    default:
      return _ ("This file of the archive is left out: its name leads outside the server, or is "
                "one that no file can have.");
    }
}
