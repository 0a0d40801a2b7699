/* How a skill is learned: its prices, who sells it, and what holds a level back. */

#pragma once

#include "dmz/config/sw-settings.h"

G_BEGIN_DECLS

#define SW_NOT_FOR_SALE (-1)
#define SW_ANY_ALIGNMENT (-1)

/* One skill for one race. It borrows from its settings. */
typedef struct
{
  int top; /* as sw_settings_get_skill_cap() */

  gboolean knows_prices;      /* the files or the game's own lists tell them */
  const SwJsonNode *prices;   /* may be NULL */
  const SwDocument *document; /* the server's file that has @prices; else NULL */

  gboolean drops_strays; /* an entry that is no number is no level either */

  gboolean is_innate;  /* had at level 0, so that no master is needed */
  gboolean is_allowed; /* this race may buy it */
} SwSkillTerms;

/* A level that a master gives for nothing. */
typedef struct
{
  const char *skill;
  int level;
  const char *master;
  int least_alignment;
  int least_potential; /* the level of SW_POTENTIAL_SKILL that it takes */
} SwSkillGift;

#define SW_POTENTIAL_SKILL "potentialunlock"
#define SW_ANDROID_FORMS "androidforms"
#define SW_ULTIMATE "ultimate"

SwSkillTerms sw_settings_get_skill_terms (const SwSettings *self,
                                          const SwCatalog *catalog,
                                          const SwRace *race,
                                          const char *skill);

/* Returns: the TP for @level, from 1, or SW_NOT_FOR_SALE. */
int sw_skill_terms_get_price (const SwSkillTerms *self, int level);

/* Returns: the level to which a login cuts a player's @skill; G_MAXINT if it cuts none. */
int sw_settings_get_skill_cut (const SwSettings *self,
                               const SwCatalog *catalog,
                               const SwRace *race,
                               const char *skill);

/* Returns: (nullable): a master in the world who offers @skill to a player of @alignment. */
const char *sw_settings_find_teacher (const SwSettings *self,
                                      const SwCatalog *catalog,
                                      const char *skill,
                                      int alignment);

/* Whether skillOfferings has a list of @master's own. */
gboolean sw_settings_is_teacher (const SwSettings *self, const char *master);

/* Returns: (nullable) */
const SwSkillGift *sw_skill_find_gift (const char *skill, int level);

/* Returns: (transfer container) (element-type SwForm): the forms whose player level or quest a
 *   player of @race needs before buying their level of @skill. */
GPtrArray *
sw_settings_list_skill_gates (const SwSettings *self, const SwRace *race, const char *skill);

/* Of a skill that is no form skill. @id is in lower case.
 * Returns: (nullable): the list, the server's or else the game's. */
const SwJsonNode *sw_settings_get_skill_prices (const SwSettings *self, const char *id);

/* Whether @skill takes its prices from each race. */
gboolean sw_settings_is_form_skill (const SwSettings *self, const char *skill);

/* Returns: (nullable): the member @key of skills.json as the game ships it. */
const SwJsonNode *sw_skills_get_shipped (const SwRules *rules, const char *key);

/* Whether the JSON list @ids has @id, in any case. */
gboolean sw_id_list_contains (const SwJsonNode *ids, const char *id);

/* Returns: the skill that unlocks @self. */
static inline const char *
sw_form_get_skill (const SwForm *self, gboolean is_stack)
{
  return is_stack ? self->skill : sw_form_type_get_skill (self->skill);
}

/* To enter a form, a player has to hold this share of each pool for each unit of its drain. */
#define SW_RACE_FORM_RESERVE 0.1

/* Returns: the pool of which @self asks more than any player holds, or SW_N_POOLS. */
guint sw_form_find_unpayable_drain (const SwForm *self, gboolean is_stack);

/* Returns: the key of a form that has its drain of @pool. */
const char *sw_form_get_drain_key (guint pool);

/* Returns: (transfer full): "group.form" in lower case. */
char *sw_form_dup_key (const char *group, const char *name);

G_END_DECLS
