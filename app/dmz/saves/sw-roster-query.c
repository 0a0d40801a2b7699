/* Questions put to the roster. */

#include "dmz/saves/sw-roster.h"

#include "core/sw-text.h"
#include "format/sw-csv.h"

#include <math.h>
#include <string.h>

#define TICKS_PER_HOUR 72000.0

const char *
sw_roster_row_get_label (const SwRosterRow *self)
{
  return self->name != NULL ? self->name : self->uuid;
}

int
sw_roster_row_get_level (const SwRosterRow *self, const SwSettings *settings)
{
  SwCharacter character;

  if (self->race == NULL)
    return 0;

  sw_character_init_saved (&character, settings, self->race, self->class, self->stats);

  return character.class->is_add_on ? 0 : sw_character_get_level (&character);
}

double
sw_roster_row_get_hours (const SwRosterRow *self)
{
  return self->ticks_played >= 0 ? (double) self->ticks_played / TICKS_PER_HOUR : NAN;
}

guint
sw_roster_row_count_quests (const SwRosterRow *self, SwQuestStatus status)
{
  guint count = 0;

  for (const char *tab = strchr (self->quests, '\t'); tab != NULL; tab = strchr (tab + 1, '\t'))
    count += tab[1] == (char) ('0' + status);

  return count;
}

void
sw_roster_row_add_keys (const SwRosterRow *self, SwKeySet *keys)
{
  for (const char *line = strchr (self->quests, '\n'); line != NULL; line = strchr (line + 1, '\n'))
    {
      g_autofree char *key = g_strndup (line + 1, strcspn (line + 1, "\t"));

      sw_key_set_add_quest (keys, key, NULL);
    }
}

/* @needle: "\nKEY\t" */
static SwQuestStatus
find_status (const SwRosterRow *row, const char *needle, gboolean *ever_failed)
{
  const char *found = strstr (row->quests, needle);
  const char *mark = found != NULL ? found + strlen (needle) : "00";
  gboolean is_sound = mark[0] >= '0' && mark[0] < '0' + SW_N_STATUSES;

  *ever_failed = is_sound && mark[1] == '1';

  return is_sound ? (SwQuestStatus) (mark[0] - '0') : SW_STATUS_NOT_STARTED;
}

static gboolean
matches_text (const SwRosterRow *row, const char *query)
{
  g_autofree char *all =
      g_strjoin (" ", sw_roster_row_get_label (row), row->race, row->class, NULL);
  g_autofree char *folded = sw_text_fold (all);

  return sw_text_matches (folded, query) || g_str_has_prefix (row->uuid, query);
}

static gboolean
matches_figures (const SwRosterRow *row, const SwSettings *settings, const SwRosterFilter *filter)
{
  int level =
      filter->min_level > 0 || filter->max_level > 0 ? sw_roster_row_get_level (row, settings) : 0;

  return level >= filter->min_level && (filter->max_level == 0 || level <= filter->max_level) &&
         (filter->min_tp <= 0 || row->tp >= filter->min_tp) &&
         row->last_played >= filter->played_since &&
         (filter->race == NULL || sw_text_equal_nocase (row->race, filter->race)) &&
         (filter->class == NULL || sw_text_equal_nocase (row->class, filter->class));
}

GArray *
sw_roster_filter (const SwRoster *self, const SwSettings *settings, const SwRosterFilter *filter)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *query =
      sw_text_is_blank (filter->text) ? NULL : g_strstrip (sw_text_fold (filter->text));
  g_autofree char *quest =
      filter->quest != NULL ? g_strconcat ("\n", filter->quest, "\t", NULL) : NULL;
  g_autofree char *item = NULL;
  gboolean ever_failed;

  if (filter->item != NULL)
    item = g_strconcat (strchr (filter->item, ':') != NULL ? "\n" : "\nminecraft:", filter->item,
                        "\n", NULL);

  for (guint i = 0; i < self->n_rows; i++)
    {
      const SwRosterRow *row = &self->rows[i];

      if (matches_figures (row, settings, filter) &&
          (item == NULL || strstr (row->items, item) != NULL) &&
          (quest == NULL || (filter->statuses & 1U << find_status (row, quest, &ever_failed))) &&
          (query == NULL || matches_text (row, query)))
        g_array_append_val (rows, i);
    }

  return rows;
}

char *
sw_roster_dup_csv (const SwRoster *self, const SwSettings *settings, const GArray *rows)
{
  GString *csv = g_string_new ("uuid,name,race,class,level,tp,store,hours,last_played,damage\n");

  for (guint i = 0; i < rows->len; i++)
    {
      const SwRosterRow *row = &self->rows[g_array_index (rows, guint, i)];
      g_autoptr (GDateTime) time =
          row->last_played > 0 ? g_date_time_new_from_unix_utc (row->last_played) : NULL;
      g_autofree char *date = time != NULL ? g_date_time_format_iso8601 (time) : NULL;

      sw_csv_append_text (csv, row->uuid);
      sw_csv_append_text (csv, row->name);
      sw_csv_append_text (csv, row->race);
      sw_csv_append_text (csv, row->class);
      sw_csv_append_number (csv, sw_roster_row_get_level (row, settings) > 0
                                     ? (double) sw_roster_row_get_level (row, settings)
                                     : NAN);
      sw_csv_append_number (csv, row->race != NULL ? row->tp : NAN);
      sw_csv_append_text (csv, sw_store_get_name (row->store));
      sw_csv_append_number (csv, round (sw_roster_row_get_hours (row) * 100) / 100);
      sw_csv_append_text (csv, date);
      sw_csv_append_text (csv, row->damage);
      sw_csv_end_row (csv);
    }

  return g_string_free (csv, FALSE);
}

SwFunnelStep *
sw_roster_dup_funnel (const SwRoster *self, const GArray *rows, const SwSaga *saga)
{
  SwFunnelStep *steps = g_new0 (SwFunnelStep, saga->n_quests + 1);
  g_autofree gboolean *has_arrived = g_new0 (gboolean, rows->len + 1);

  for (guint i = 0; i < saga->n_quests; i++)
    {
      g_autofree char *needle = g_strconcat ("\n", saga->quests[i]->key, "\t", NULL);

      for (guint j = 0; j < rows->len; j++)
        {
          gboolean ever_failed;
          SwQuestStatus status =
              find_status (&self->rows[g_array_index (rows, guint, j)], needle, &ever_failed);

          steps[i].completed += status == SW_STATUS_SUCCESS;
          steps[i].active += status == SW_STATUS_ACCEPTED;
          steps[i].failed += status == SW_STATUS_FAILED;
          steps[i].stopped += status == SW_STATUS_NOT_STARTED && has_arrived[j];
          steps[i].ever_failed += ever_failed;
          has_arrived[j] = status == SW_STATUS_SUCCESS;
        }
    }

  return steps;
}
