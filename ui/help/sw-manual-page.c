#include "config.h"

#include "help/sw-manual-page.h"

#include "platform/sw-disk.h"

#include <cmark-gfm-core-extensions.h>
#include <glib/gi18n.h>
#include <string.h>

#define MAX_PAGE_SIZE ((gsize) 4 * 1024 * 1024)
#define ENDING ".md"

#define FOREACH_CHILD(child, node)                                                                 \
  for (cmark_node * (child) = cmark_node_first_child (node); (child) != NULL;                      \
       (child) = cmark_node_next (child))

static void append_inlines (SwManualPage *self, GString *out, cmark_node *parent);

static void
append_escaped (GString *out, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (out, escaped);
}

static void
append_inline (SwManualPage *self, GString *out, cmark_node *node)
{
  cmark_node_type type = cmark_node_get_type (node);
  const char *tag = type == CMARK_NODE_STRONG ? "b"
                    : type == CMARK_NODE_EMPH ? "i"
                    : type == CMARK_NODE_CODE ? "tt"
                    : type == CMARK_NODE_LINK ? "a"
                                              : "span";

  g_string_append_printf (out, "<%s", tag);
  if (type == CMARK_NODE_LINK)
    {
      g_ptr_array_add (self->links, g_strdup (cmark_node_get_url (node)));
      append_escaped (g_string_append (out, " href=\""), cmark_node_get_url (node));
      g_string_append_c (out, '"');
    }
  g_string_append_c (out, '>');
  if (cmark_node_get_literal (node) != NULL)
    append_escaped (out, cmark_node_get_literal (node));
  append_inlines (self, out, node);
  g_string_append_printf (out, "</%s>", tag);
}

static void
append_inlines (SwManualPage *self, GString *out, cmark_node *parent)
{
  FOREACH_CHILD (node, parent)
  {
    if (cmark_node_get_type (node) == CMARK_NODE_TEXT)
      append_escaped (out, cmark_node_get_literal (node));
    else if (cmark_node_get_type (node) == CMARK_NODE_SOFTBREAK)
      g_string_append_c (out, ' ');
    else
      append_inline (self, out, node);
  }
}

static char *
dup_markup (SwManualPage *self, cmark_node *node)
{
  GString *out = g_string_new (NULL);

  append_inlines (self, out, node);

  return g_string_free (out, FALSE);
}

static void
append_words (GString *out, cmark_node *parent)
{
  FOREACH_CHILD (node, parent)
  {
    if (cmark_node_get_literal (node) != NULL)
      g_string_append (out, cmark_node_get_literal (node));
    append_words (out, node);
  }
}

/* As the sites that show Markdown make it: "Don’t panic" is "dont-panic". */
static char *
dup_anchor (const char *words)
{
  GString *anchor = g_string_new (NULL);

  for (const char *p = words; *p != '\0'; p = g_utf8_next_char (p))
    if (*p == ' ' || *p == '-' || *p == '_' || g_unichar_isalnum (g_utf8_get_char (p)))
      g_string_append_unichar (anchor, *p == ' ' ? '-' : g_unichar_tolower (g_utf8_get_char (p)));

  return g_string_free (anchor, FALSE);
}

static SwManualBlock
read_heading (SwManualPage *self, cmark_node *node)
{
  g_autoptr (GString) words = g_string_new (NULL);

  append_words (words, node);
  if (self->title == NULL)
    self->title = g_strdup (words->str);

  return (SwManualBlock){ SW_BLOCK_HEADING, dup_markup (self, node),
                          (guint) cmark_node_get_heading_level (node), dup_anchor (words->str) };
}

static SwManualBlock
read_table (SwManualPage *self, cmark_node *table)
{
  SwManualBlock block = { SW_BLOCK_TABLE, .level = cmark_gfm_extensions_get_table_columns (table),
                          .cells = g_ptr_array_new_with_free_func (g_free) };

  FOREACH_CHILD (row, table)
  {
    FOREACH_CHILD (cell, row) { g_ptr_array_add (block.cells, dup_markup (self, cell)); }
  }

  return block;
}

static SwManualBlock
read_paragraph (SwManualPage *self, cmark_node *node, guint depth)
{
  cmark_node *first = cmark_node_first_child (node);
  g_autofree char *anchor = NULL;
  g_autofree char *filename = NULL;

  if (cmark_node_get_type (first) != CMARK_NODE_IMAGE)
    return (SwManualBlock){ SW_BLOCK_TEXT, dup_markup (self, node), depth };

  filename = sw_manual_page_resolve (self, cmark_node_get_url (first), &anchor);

  return (SwManualBlock){ SW_BLOCK_PICTURE, dup_markup (self, first), depth,
                          .picture = gdk_texture_new_from_filename (filename, NULL) };
}

static void read_blocks (SwManualPage *self, cmark_node *parent, guint depth);

static void
read_list (SwManualPage *self, cmark_node *list, guint depth)
{
  int number = cmark_node_get_list_start (list);

  FOREACH_CHILD (item, list)
  {
    guint first = self->blocks->len;

    read_blocks (self, item, depth + 1);
    if (first < self->blocks->len &&
        g_array_index (self->blocks, SwManualBlock, first).mark == NULL)
      g_array_index (self->blocks, SwManualBlock, first).mark =
          number > 0 ? g_strdup_printf ("%d.", number++) : g_strdup ("•");
  }
}

static void
read_blocks (SwManualPage *self, cmark_node *parent, guint depth)
{
  FOREACH_CHILD (node, parent)
  {
    cmark_node_type type = cmark_node_get_type (node);
    SwManualBlock block;

    if (type == CMARK_NODE_LIST)
      {
        read_list (self, node, depth);
        continue;
      }

    if (type == CMARK_NODE_HEADING)
      block = read_heading (self, node);
    else if (type == CMARK_NODE_PARAGRAPH)
      block = read_paragraph (self, node, depth);
    else if (type == CMARK_NODE_CODE_BLOCK)
      block = (SwManualBlock){
        SW_BLOCK_CODE, g_strchomp (g_markup_escape_text (cmark_node_get_literal (node), -1)), depth
      };
    else if (g_str_equal (cmark_node_get_type_string (node), "table"))
      block = read_table (self, node);
    else
      continue;
    g_array_append_val (self->blocks, block);
  }
}

static void
clear_block (gpointer data)
{
  SwManualBlock *block = data;

  g_free (block->markup);
  g_free (block->mark);
  g_clear_object (&block->picture);
  g_clear_pointer (&block->cells, g_ptr_array_unref);
}

static cmark_node *
parse (GBytes *bytes)
{
  static GMutex registry;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&registry);
  cmark_parser *parser = cmark_parser_new (CMARK_OPT_VALIDATE_UTF8);
  cmark_node *root;

  cmark_gfm_core_extensions_ensure_registered ();
  cmark_parser_attach_syntax_extension (parser, cmark_find_syntax_extension ("table"));
  cmark_parser_feed (parser, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  root = cmark_parser_finish (parser);
  cmark_parser_free (parser);

  return root;
}

static GBytes *
read_translated (const char *filename, gboolean *is_lacking, GError **error)
{
  int length =
      (int) (strlen (filename) - (g_str_has_suffix (filename, ENDING) ? strlen (ENDING) : 0));
  /* Translators: your language's code, as in the names of translated pages: first-saga.pt.md. */
  const char *language = C_ ("manual’s language", "en");
  g_autofree char *translated = g_strdup_printf ("%.*s.%s" ENDING, length, filename, language);
  GBytes *bytes = sw_disk_read (translated, MAX_PAGE_SIZE, NULL);

  /* A link may lead straight to a translation, whose name has a second dot. */
  *is_lacking = bytes == NULL && !g_str_equal (language, "en") &&
                !g_regex_match_simple ("\\.[a-z]{2}\\.md$", filename, 0, 0);

  return bytes != NULL ? bytes : sw_disk_read (filename, MAX_PAGE_SIZE, error);
}

SwManualPage *
sw_manual_page_load (const char *filename, GError **error)
{
  gboolean lacks_translation;
  g_autoptr (GBytes) bytes = read_translated (filename, &lacks_translation, error);
  SwManualPage *self;
  cmark_node *root;

  if (bytes == NULL)
    return NULL;

  self = g_new0 (SwManualPage, 1);
  self->filename = g_strdup (filename);
  self->lacks_translation = lacks_translation;
  self->blocks = g_array_new (FALSE, FALSE, sizeof (SwManualBlock));
  self->links = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (self->blocks, clear_block);

  root = parse (bytes);
  read_blocks (self, root, 0);
  cmark_node_free (root);

  return self;
}

void
sw_manual_page_free (SwManualPage *self)
{
  g_free (self->filename);
  g_free (self->title);
  g_array_unref (self->blocks);
  g_ptr_array_unref (self->links);
  g_free (self);
}

char *
sw_manual_page_resolve (const SwManualPage *self, const char *link, char **anchor)
{
  g_autofree char *folder = g_path_get_dirname (self->filename);
  g_autofree char *path = g_strndup (link, strcspn (link, "#"));

  *anchor = strchr (link, '#') != NULL ? g_strdup (strchr (link, '#') + 1) : NULL;

  return *path != '\0' ? g_canonicalize_filename (path, folder) : g_strdup (self->filename);
}
