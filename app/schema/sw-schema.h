/* Field descriptions. Loading, checks, forms, reference search and the manual all read these. */

#pragma once

#include "core/sw-catalog.h"
#include "format/sw-json.h"

G_BEGIN_DECLS

typedef struct _SwField SwField;
typedef struct _SwSchema SwSchema;

/* With the C type that the reader stores at the field's offset. */
typedef enum
{
  SW_FIELD_STRING,  /* const char * */
  SW_FIELD_ID,      /* const char *, with the namespace that the game would add */
  SW_FIELD_INT,     /* int */
  SW_FIELD_INT64,   /* gint64 */
  SW_FIELD_DOUBLE,  /* double */
  SW_FIELD_BOOL,    /* gboolean */
  SW_FIELD_CHOICE,  /* an enum: the index among the choices */
  SW_FIELD_CHOICES, /* flags: a bit for each choice; none chosen means all */
  SW_FIELD_OBJECT,  /* const SwJsonNode *, described by @schema */
  SW_FIELD_LIST,    /* const SwJsonNode *, its elements described by @element */
  SW_FIELD_MAP,     /* const SwJsonNode *, its keys ids of @id_kind and its values @element */
} SwFieldType;

typedef enum
{
  /* How the game reads it */
  SW_FIELD_REQUIRED = 1 << 0,
  SW_FIELD_QUIET = 1 << 1,    /* required, yet its absence is not reported */
  SW_FIELD_NULLABLE = 1 << 2, /* null counts as absent */
  SW_FIELD_BLANK_IS_ABSENT = 1 << 3,
  SW_FIELD_FORGIVING = 1 << 4, /* an unreadable value counts as absent */
  SW_FIELD_CLAMPED = 1 << 5,   /* held within its range */
  SW_FIELD_LOOKED_UP = 1 << 6, /* an id that must exist when the file is loaded */
  SW_FIELD_PARSED = 1 << 7,    /* an id or a choice that must be well formed when loaded */
  SW_FIELD_TAGS = 1 << 8,      /* an id that may be a #tag */
  SW_FIELD_ANY_CASE = 1 << 9,  /* an id or a choice whose letter case does not matter */
  SW_FIELD_MODE = 1 << 10,     /* a choice that is trimmed, and reads '-' and ' ' as '_' */

  /* How a form shows it */
  SW_FIELD_NO_DEFAULT = 1 << 11, /* when absent it is "not set"; @number is a marker */
  SW_FIELD_RARE = 1 << 12,       /* waits under "More" */
  SW_FIELD_HIDDEN = 1 << 13,     /* allowed in the file, never offered */
  SW_FIELD_MULTILINE = 1 << 14,
  SW_FIELD_TRANSLATED = 1 << 15, /* text for players, or a translation key */
  SW_FIELD_SECRET = 1 << 16,     /* masked, and never quoted in a message */

  SW_FIELD_CUSTOM = 1 << 17, /* its loader reads it, not the walker */

  /* What its ids are, outside the story */
  SW_FIELD_DEFINES = 1 << 18,   /* they exist because they stand here */
  SW_FIELD_MINOR = 1 << 19,     /* one that is missing is only a warning */
  SW_FIELD_UNCHECKED = 1 << 20, /* they follow a rename, but may name anything */
  SW_FIELD_GIVEN = 1 << 23,     /* the game gives or spawns what they name */

  /* Typewriter */
  SW_FIELD_VARIABLE = 1 << 24,    /* may be {"_kind": "backed", "ref": …} in place of its value */
  SW_FIELD_COLORED = 1 << 25,     /* MiniMessage text */
  SW_FIELD_GENERATED = 1 << 26,   /* made once, and shown read-only */
  SW_FIELD_PROVISIONAL = 1 << 27, /* its name is a guess */
} SwFieldFlags;

/* A value that is better edited as a whole than by its type. */
typedef enum
{
  SW_SHAPE_PLAIN,
  SW_SHAPE_ANY, /* nothing describes it: raw JSON */
  SW_SHAPE_ITEM,
  SW_SHAPE_POSITION, /* also a coordinate or a vector, which have fewer fields */
  SW_SHAPE_OPTIONAL, /* {"enabled": …, "value": …} */
  SW_SHAPE_COLOR,    /* an ARGB integer, or of a string "#RRGGBB" */
} SwShape;

typedef enum
{
  SW_UNIT_NONE,
  SW_UNIT_MILLISECONDS,
  SW_UNIT_TICKS,
  SW_UNIT_SECONDS,
  SW_UNIT_BLOCKS,
  SW_UNIT_FRACTION, /* 0 to 1 */
} SwUnit;

typedef struct
{
  const char *value; /* as written in the file; NULL ends a list */
  const char *label;
  SwVersions versions;
} SwChoice;

/* Labels and help are untranslated; pass them through gettext. */
struct _SwField
{
  const char *key;
  const char *const *aliases; /* tried in order after @key; may be NULL */
  SwFieldType type;
  SwFieldFlags flags;
  SwVersions versions; /* a key that differs between versions is listed once for each */
  gsize offset;        /* where the reader stores it; 0 for nowhere */

  const char *label;
  const char *help;
  const char *section; /* a heading shared with its neighbours; may be NULL */

  double number;    /* the default of a number, a bool or a choice */
  const char *text; /* the default of a string or an id */
  double min;       /* the range, when @max is above @min */
  double max;
  SwUnit unit;
  const char *sample; /* JSON text that a new entry starts with; may be NULL */

  SwShape shape;
  SwIdKind id_kind;
  SwIdKind owner_kind;     /* of a string that lists ids as "owner.id, owner.id" */
  SwIdTraits traits;       /* of the ids that it defines */
  const char *plain_key;   /* of a map: the one key that is no id; may be NULL */
  const char *tags;        /* what an SW_ID_ENTRY may name, or whose passive it tunes: "a,b" */
  const SwChoice *choices; /* also names the values of an int */
  const SwSchema *schema;
  const SwField *element;
};

/* Either the fields of one kind of object, or a family of @variants told apart by @tag. */
struct _SwSchema
{
  const char *name; /* of a variant: the value of its family's tag */
  const char *label;
  const char *help;
  SwVersions versions;
  const SwField *const *fields;
  const SwField *list; /* in place of @fields, for a file that is a bare list */
  gboolean unchecked;  /* the game reports no unknown key here */
  gboolean partial;    /* the game has more keys than these, so others are left alone */
  gboolean extensible; /* add-ons put keys here, so only a likely misspelling is reported */

  const char *tag;
  const SwSchema *const *variants;
  const SwSchema *untagged;        /* the variant of an object without a tag; may be NULL */
  gboolean exact_tag;              /* the tag's letter case matters */
  gboolean trimmed_tag;            /* blanks around the tag do not matter, under strict rules */
  const char *const *tag_prefixes; /* legacy prefixes before the tag; may be NULL */

  int id;             /* of a variant: its value in the model's enum */
  const char *marker; /* of a variant: a key that identifies it in place of the tag */
};

/* NULL-terminated lists for static tables. */
#define SW_FIELDS(...) ((const SwField *const[]){ __VA_ARGS__, NULL })
#define SW_VARIANTS(...) ((const SwSchema *const[]){ __VA_ARGS__, NULL })
#define SW_ALIASES(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Returns: (nullable): the schema that describes @object: @self, or the variant of that family
 *   which @object names. The variant may be one that @rules lacks. */
const SwSchema *
sw_schema_resolve (const SwSchema *self, const SwRules *rules, const SwJsonNode *object);

/* Returns: (nullable): the legacy prefix that @object's tag begins with, as @self lists it. */
const char *sw_schema_find_prefix (const SwSchema *self, const SwJsonNode *object);

/* Returns: (nullable): the field with this key or alias, preferring one that @rules has. */
const SwField *sw_schema_find_field (const SwSchema *self, const SwRules *rules, const char *key);

/* Returns: (transfer full): JSON text for a new, valid object of @variant.
 * @family: (nullable): needed for a variant's tag */
char *
sw_schema_dup_template (const SwSchema *family, const SwSchema *variant, const SwRules *rules);

/* Returns: (nullable): the secret among the fields of @self, which may be NULL. */
const SwField *sw_schema_find_secret (const SwSchema *self);

/* Whether the key of @member, in a block of @self, may be a piece of a secret: the game reads
 * “a,b=c” without straight quotes as a value and one more member. */
gboolean sw_schema_may_split_secret (const SwSchema *self, const SwJsonNode *member);

/* Whether the game allows @key anywhere as a remark: "", "_note", "$schema", "//". */
gboolean sw_schema_is_comment_key (const char *key);

/* Returns: (nullable): the member of @object that the game would read for this field; failing
 *   that, one that is there but counts as absent. */
const SwJsonNode *sw_field_lookup (const SwField *self, const SwJsonNode *object);

/* Whether the game takes @node, which may be NULL, for no value at all. */
gboolean sw_field_is_absent (const SwField *self, const SwJsonNode *node);

/* Whether @node is a Typewriter variable in place of the field's value. */
gboolean sw_field_is_variable (const SwField *self, const SwJsonNode *node);

gboolean sw_field_has_key (const SwField *self, const char *key);

/* Returns: the index of the choice that the game takes @text for, or -1. */
int sw_field_find_choice (const SwField *self, const char *text);

/* Returns: a bit for each choice that @node names; 0 when it names none. */
guint sw_field_read_choices (const SwField *self, const SwJsonNode *node);

G_END_DECLS
