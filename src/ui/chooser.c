#include "ui/chooser.h"

#include <stdlib.h>

#include "base/path.h"
#include "scene/scene.h"
#include "ui/maps.h"
#include "ui/text.h"

enum {
    INSET_COLUMNS = 2,
    TITLE_COLUMNS = 19,
    PANE_COLUMNS = 34,
    LOGO_ROWS = 3,
    BLURB_ROWS = 4,
    HEADING_ROWS = 2, /* one over the campaign, and one over the rest */
    NAMES_IN_BLURB = 3,
};

static const char LOGO[] = STYLE_KEY "   ▄▀▀▀ █  █ █▀▀▄ ▀▀▀▄ █▀▀▄\n"
                                     "   █    █  █ █▀▀▄  ▀▀▄ █  █\n"
                                     "    ▀▀▀  ▀▀  ▀▀▀  ▀▀▀  ▀▀▀\n";

/* What there is room for. Drawing and pointing both go by it. */
struct layout {
    bool has_headings;
    bool has_blurb;
    bool has_logo;
    int32_t inset_rows;
    int32_t scroll;
};

/* One that won't load is listed under its file's name, and says why when it is picked. */
static void describe(struct chooser *chooser, size_t index)
{
    const char *const map = chooser->maps[index];
    struct choice *const choice = &chooser->choices[index];
    choice->map = map;
    struct cub3d_scene *const scene = scene_skim(map, chooser->options);
    text_add_short(&choice->title,
                   scene && scene->title ? span_of(scene->title) : path_map_name(map),
                   TITLE_COLUMNS - 1);
    map_add_blurb(&choice->blurb, map);
    choice->scene_hash = scene ? scene->hash : 0;
    const size_t next = maps_find(chooser->maps, scene ? scene->next : NULL);
    if (next < chooser->count) {
        choice->is_in_campaign = chooser->choices[next].is_in_campaign = true;
    }
    cub3d_scene_free(scene);
}

static struct choice describe_room(const struct open_room *room)
{
    struct choice choice = {room->state.round.map, .room = room};
    text_add_short(&choice.title, span_of(room->name), TITLE_COLUMNS - 1);
    for (size_t i = 0; i < MIN(room->state.player_count, NAMES_IN_BLURB); i++) {
        buffer_printf(&choice.blurb, "%s%s", i ? ", " : "Join ", room->state.players[i].text);
    }
    buffer_add_text(&choice.blurb,
                    room->state.player_count > NAMES_IN_BLURB ? " and others on " : " on ");
    text_add_short(&choice.blurb, path_map_name(choice.map), TITLE_COLUMNS);
    return choice;
}

static void free_choices(struct choice *choices, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_free(&choices[i].title);
        buffer_free(&choices[i].blurb);
    }
}

/* Puts those that are open now in place of the last. */
static bool find_rooms(struct chooser *chooser)
{
    struct cub3d_report ignored = {0};
    size_t count = 0;
    struct open_room *const rooms = list_rooms(&count, &ignored);
    cub3d_report_clear(&ignored);
    const size_t map_count = chooser->count - chooser->room_count;
    struct choice *const choices = calloc(count + map_count + 1, sizeof *choices);
    if (!choices) {
        free(rooms);
        return false;
    }
    for (size_t i = 0; i < count + map_count; i++) {
        choices[i] = i < count ? describe_room(&rooms[i])
                               : chooser->choices[chooser->room_count + i - count];
    }
    free_choices(chooser->choices, chooser->room_count);
    free(chooser->choices);
    free(chooser->rooms);
    *chooser = (struct chooser){chooser->maps, chooser->options,  rooms,     count,
                                choices,       count + map_count, .index = 0};
    return true;
}

bool chooser_open(struct chooser *chooser)
{
    if (!chooser->choices) {
        const size_t count = maps_count(chooser->maps);
        chooser->choices = calloc(MAX(count, 1), sizeof *chooser->choices);
        chooser->count = chooser->choices ? count : 0;
        for (size_t i = 0; i < chooser->count; i++) {
            describe(chooser, i);
        }
    }
    return chooser->choices && find_rooms(chooser);
}

void chooser_free(struct chooser *chooser)
{
    free_choices(chooser->choices, chooser->count);
    free(chooser->rooms);
    free(chooser->choices);
}

const char *chooser_move(struct chooser *chooser, int step)
{
    const size_t count = MAX(chooser->count, 1);
    chooser->index = (chooser->index + count + (size_t)step) % count;
    return chooser->choices[chooser->index].map;
}

void chooser_pick(struct chooser *chooser, const char *map)
{
    const size_t index = maps_find(chooser->maps, map);
    chooser->index = chooser->maps[index] ? chooser->room_count + index : chooser->index;
}

static struct layout lay_out(const struct chooser *chooser, const struct ui *ui)
{
    const int32_t spare = ui->frame->rows - 2 - (int32_t)chooser->count;
    const int32_t headings = HEADING_ROWS + (chooser->room_count > 0);
    return (struct layout){
        .has_headings = spare >= headings && chooser->choices[chooser->room_count].is_in_campaign,
        .has_blurb = spare >= headings + BLURB_ROWS,
        .has_logo = spare >= headings + BLURB_ROWS + LOGO_ROWS && ui->unicode &&
                    ui->frame->columns >= PANE_COLUMNS,
        .inset_rows = spare > headings + BLURB_ROWS + LOGO_ROWS,
        .scroll = spare < 0 ? MIN((int32_t)chooser->index, -spare) : 0,
    };
}

static bool has_heading(const struct chooser *chooser, struct layout layout, size_t i)
{
    const struct choice *const choices = chooser->choices;
    return layout.has_headings && (i == 0 || i == chooser->room_count ||
                                   (choices[i - 1].is_in_campaign && !choices[i].is_in_campaign));
}

bool chooser_point(struct chooser *chooser, const struct ui *ui, int32_t column, int32_t row)
{
    const struct layout layout = lay_out(chooser, ui);
    if (column < 0 || column >= INSET_COLUMNS + PANE_COLUMNS || row < 1 ||
        row >= ui->frame->rows - 1) {
        return false;
    }
    int32_t at = layout.inset_rows + (layout.has_logo ? LOGO_ROWS : 0) - layout.scroll;
    for (size_t i = 0; i < chooser->count; i++) {
        at += 1 + has_heading(chooser, layout, i);
        if (at == row) {
            chooser->index = i;
            return true;
        }
    }
    return false;
}

static void add_choice(struct buffer *out, const struct choice *choice, bool is_picked,
                       bool has_time)
{
    const int32_t spare = TITLE_COLUMNS - pane_text_width(buffer_span(&choice->title));
    buffer_printf(out, "%s%s", is_picked ? STYLE_KEY "► " STYLE_BRIGHT : STYLE_PLAIN "  ",
                  buffer_text(&choice->title));
    if (has_time && choice->room) {
        buffer_printf(out, "%*s" STYLE_KEY "%zu" STYLE_FAINT "/%d", MAX(spare, 1), "",
                      choice->room->state.player_count, MAX_PLAYERS);
    } else if (has_time && choice->best_ticks) {
        buffer_printf(out, "%*s" STYLE_KEY "✓ ", MAX(spare, 1), "");
        text_add_time(out, choice->best_ticks);
    } else if (has_time) {
        buffer_printf(out, "%*s", PANE_COLUMNS - 6 - TITLE_COLUMNS + spare, "");
    }
    buffer_add_text(out, "\n");
}

void chooser_draw(const struct chooser *chooser, const struct ui *ui,
                  const struct bindings *bindings)
{
    const struct layout layout = lay_out(chooser, ui);
    const bool is_wide = ui->frame->columns >= PANE_COLUMNS;
    struct buffer text = {0};
    buffer_add_text(&text, layout.has_logo ? LOGO : "");
    for (size_t i = 0; i < chooser->count; i++) {
        if (has_heading(chooser, layout, i)) {
            const char *const maps = i == chooser->room_count ? "Campaign" : "More maps";
            buffer_printf(&text, STYLE_FAINT "%s\n", i < chooser->room_count ? "Open rooms" : maps);
        }
        add_choice(&text, &chooser->choices[i], i == chooser->index, is_wide);
    }
    struct buffer keys = {0};
    text_add_key(&keys, bindings, ACTION_ACCEPT, "play");
    text_add_key(&keys, bindings, ACTION_QUIT, "quit");

    const struct choice *const picked = &chooser->choices[chooser->index];
    if (layout.has_blurb) {
        pane_draw(ui, &(struct pane){buffer_text(&picked->blurb), buffer_text(&picked->title),
                                     .across = ANCHOR_MIDDLE, .down = ANCHOR_END});
    }
    pane_draw(ui, &(struct pane){buffer_text(&text), layout.has_logo ? "" : "cub3d-tty",
                                 buffer_text(&keys), .inset_columns = INSET_COLUMNS,
                                 .inset_rows = layout.inset_rows, .scroll = layout.scroll});
    buffer_free(&text);
    buffer_free(&keys);
}
