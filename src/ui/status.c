#include "ui/status.h"

#include <string.h>

#include "ui/text.h"

enum { LONGEST_NAME = 24, BAR_CELLS = 10, LOW_HEALTH = 30, LABEL_COLUMNS = 11 };

/* The tiles that share a name. */
struct group {
    uint8_t tile; /* the first */
    struct tally tally;
};

static enum tile_kind kind_of(const struct view *view, size_t tile)
{
    return view->scene->grid.kinds[tile];
}

static const char *name_of(const struct view *view, size_t tile)
{
    static const char *const USUAL[TILE_KIND_COUNT] = {
        [TILE_PICKUP] = "pickups",     [TILE_HEALTH] = "health",  [TILE_KEY] = "key",
        [TILE_ASTEROID] = "asteroids", [TILE_CHASER] = "enemies", [TILE_SHOOTER] = "enemies",
    };
    return view->scene->names[tile] ? view->scene->names[tile] : USUAL[kind_of(view, tile)];
}

static void add_name(struct buffer *out, const struct view *view, size_t tile, bool capital)
{
    const size_t start = out->size;
    text_add_short(out, span_of(name_of(view, tile)), LONGEST_NAME);
    if (capital && out->size > start && out->data[start] >= 'a' && out->data[start] <= 'z') {
        out->data[start] -= 'a' - 'A';
    }
}

static void add_the_name(struct buffer *out, const struct view *view, size_t tile)
{
    const struct span name = span_of(name_of(view, tile));
    const bool has_article = span_starts_with(name, "the ") || span_starts_with(name, "a ") ||
                             span_starts_with(name, "an ");
    buffer_add_text(out, has_article ? STYLE_KEY : "the " STYLE_KEY);
    add_name(out, view, tile, false);
}

static bool is_pickup(enum tile_kind kind)
{
    return kind == TILE_PICKUP;
}

static bool is_danger(enum tile_kind kind)
{
    return kind == TILE_CHASER || kind == TILE_SHOOTER || kind == TILE_ASTEROID;
}

/* Of the tiles that the map uses. Returns how many groups there are. */
static size_t group_by_name(const struct view *view, bool (*is_wanted)(enum tile_kind),
                            struct group groups[TILE_LIMIT])
{
    size_t count = 0;
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        if (!view->tallies[tile].total || !is_wanted(kind_of(view, tile))) {
            continue;
        }
        size_t i = 0;
        while (i < count && strcmp(name_of(view, groups[i].tile), name_of(view, tile)) != 0) {
            i++;
        }
        if (i == count) {
            groups[count++] = (struct group){.tile = (uint8_t)tile};
        }
        groups[i].tally.total += view->tallies[tile].total;
        groups[i].tally.left += view->tallies[tile].left;
    }
    return count;
}

static void add_label(struct buffer *out, const struct view *view, uint8_t tile)
{
    text_add_separator(out);
    buffer_add_text(out, STYLE_PLAIN);
    add_name(out, view, tile, true);
    buffer_add_text(out, " ");
}

static void add_progress(struct buffer *out, struct tally tally)
{
    buffer_printf(out, STYLE_BRIGHT "%u" STYLE_FAINT "/%u", tally.total - tally.left, tally.total);
}

static void add_news(struct buffer *out, const struct view *view)
{
    const uint8_t killer = view->feedback[FEEDBACK_HARM].tile;
    if (view->status.alive) {
        buffer_add_text(out, view->waypoint_kind == TILE_EXIT ? STYLE_KEY "Find the exit" : "");
    } else if (view->news && !view->respawn_ticks) {
        return; /* a replay's player has yet to join, or has left */
    } else if (view->killer) {
        buffer_printf(out, STYLE_ALARM "Killed by %s", view->killer);
    } else if (view->scene->names[killer]) {
        buffer_add_text(out, STYLE_ALARM "Killed by ");
        add_name(out, view, killer, false);
    } else {
        buffer_printf(out, STYLE_ALARM "Hit by an %s",
                      kind_of(view, killer) == TILE_ASTEROID ? "asteroid" : "enemy");
    }
}

void status_add_counts(struct buffer *out, const struct view *view)
{
    struct group groups[TILE_LIMIT];
    add_news(out, view);
    for (size_t i = 0, count = group_by_name(view, is_pickup, groups); i < count; i++) {
        add_label(out, view, groups[i].tile);
        add_progress(out, groups[i].tally);
    }
    for (size_t i = 0, count = group_by_name(view, is_danger, groups); i < count; i++) {
        add_label(out, view, groups[i].tile);
        buffer_printf(out, STYLE_BRIGHT "%u", groups[i].tally.left);
    }
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        if (kind_of(view, tile) == TILE_KEY && holds_key(view->tallies, (uint8_t)tile)) {
            text_add_separator(out);
            buffer_add_text(out, STYLE_KEY);
            add_name(out, view, tile, true);
        }
    }
    if (view->status.deaths) {
        text_add_separator(out);
        buffer_printf(out, STYLE_PLAIN "Deaths " STYLE_BRIGHT "%u", view->status.deaths);
    }
}

void status_add_vitals(struct buffer *out, const struct view *view, bool unicode)
{
    const uint32_t health = view->status.health;
    if (view->enemy_total || view->is_match) {
        buffer_add_text(out, STYLE_PLAIN "Health " STYLE_ALARM);
        for (uint32_t cell = 0; cell < BAR_CELLS; cell++) {
            const char *const full = unicode ? "▆" : "#";
            buffer_add_text(out,
                            cell * CUB3D_FULL_HEALTH < health * BAR_CELLS ? full : STYLE_FAINT "·");
        }
        buffer_printf(out, " %s%3u", health > LOW_HEALTH ? STYLE_BRIGHT : STYLE_ALARM, health);
    }
    if (view->weapon || view->news) {
        const uint32_t seconds =
            (view->news ? view->ticks_left + CUB3D_TICKS_PER_SECOND - 1 : view->clock_ticks) /
            CUB3D_TICKS_PER_SECOND;
        text_add_separator(out);
        buffer_printf(out, STYLE_PLAIN "%u:%02u", seconds / 60, seconds % 60);
    }
}

static void add_missing(struct buffer *out, const struct view *view)
{
    struct group groups[TILE_LIMIT];
    const char *lead = STYLE_PLAIN "Still to find: ";
    for (size_t i = 0, count = group_by_name(view, is_pickup, groups); i < count; i++) {
        if (groups[i].tally.left) {
            buffer_printf(out, "%s" STYLE_KEY "%u" STYLE_PLAIN " of the ", lead,
                          groups[i].tally.left);
            add_name(out, view, groups[i].tile, false);
            lead = ", ";
        }
    }
}

static void add_found(struct buffer *out, const struct view *view, uint8_t tile)
{
    struct group groups[TILE_LIMIT];
    if (kind_of(view, tile) == TILE_KEY) {
        buffer_add_text(out, STYLE_PLAIN "Found ");
        add_the_name(out, view, tile);
    } else if (kind_of(view, tile) == TILE_HEALTH) {
        buffer_add_text(out, STYLE_KEY "+ " STYLE_PLAIN);
        add_name(out, view, tile, true);
    }
    for (size_t i = 0, count = group_by_name(view, is_pickup, groups); i < count; i++) {
        if (!out->size && strcmp(name_of(view, groups[i].tile), name_of(view, tile)) == 0) {
            buffer_add_text(out, STYLE_KEY "+ " STYLE_PLAIN);
            add_name(out, view, tile, true);
            buffer_add_text(out, " ");
            add_progress(out, groups[i].tally);
        }
    }
}

void status_add_prompt(struct buffer *out, const struct view *view, const struct bindings *bindings)
{
    if (view->door_action == DOOR_ACTION_LOCKED) {
        buffer_add_text(out, STYLE_ALARM "Locked: " STYLE_PLAIN "needs ");
        add_the_name(out, view, view->door_key);
    } else if (view->door_action == DOOR_ACTION_OPEN) {
        text_add_key(out, bindings, ACTION_USE, "open the door");
    } else if (view->is_at_exit) {
        add_missing(out, view);
    } else if (view->feedback[FEEDBACK_TAKE].ticks) {
        add_found(out, view, view->feedback[FEEDBACK_TAKE].tile);
    } else if (view->door_action == DOOR_ACTION_CLOSE && !view->status.enemies_left) {
        /* In a fight it would only be in the way. */
        text_add_key(out, bindings, ACTION_USE, "close the door");
    }
}

void status_add_kills(struct buffer *out, const struct view *view, int32_t indent)
{
    struct group groups[TILE_LIMIT];
    for (size_t i = 0, count = group_by_name(view, is_danger, groups); i < count; i++) {
        buffer_printf(out, "%*s" STYLE_PLAIN, indent, "");
        const size_t start = out->size;
        add_name(out, view, groups[i].tile, true);
        text_pad(out, start, LABEL_COLUMNS);
        add_progress(out, groups[i].tally);
        buffer_add_text(out, "\n");
    }
}
