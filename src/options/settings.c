#include "options/settings.h"

_Static_assert((int)OPTION_COUNT <= FIELDS_MAX, "each option needs a bit");

void settings_free(struct settings *settings)
{
    pool_free(&settings->strings);
    buffer_free(&settings->allowed);
    buffer_free(&settings->expectations);
    replay_free(&settings->source.script);
    *settings = (struct settings){0};
}

bool settings_set(struct settings *settings, enum option_id id, struct span value,
                  struct place place, struct cub3d_report *report)
{
    struct form form = {OPTIONS, OPTION_COUNT, .target = settings};
    const bool good = form_set(&form, id, value, place, report);
    settings->given |= form.given;
    return good;
}

bool settings_read_line(struct settings *settings, enum use use, const struct line *line,
                        const char *other_key, struct cub3d_report *report)
{
    struct form form = {OPTIONS,         OPTION_COUNT, settings, settings->given,
                        settings->fixed, use,          other_key};
    const bool good = form_read_line(&form, line, report);
    settings->given = form.given;
    return good;
}
