#include "ui/players.h"

#include <stdlib.h>

#include "base/box.h"
#include "cells/depth.h"
#include "cells/screen.h"
#include "replay/name.h"
#include "ui/text.h"

enum {
    NEWS_TICKS = 4 * CUB3D_TICKS_PER_SECOND,
    NAMES_SHOWN = 8, /* the nearest; more would hide the picture */
    TABLE_COLUMNS = 3 + NAME_LENGTH + 13,
    TABLE_GAP = 3,
};

static const double NAME_HEIGHT = 0.82;

struct row {
    struct body_view body;
    size_t number;
    double rank; /* the least comes first */
};

static int by_rank(const void *a, const void *b)
{
    const struct row *const rows[] = {a, b};
    const double ahead = rows[0]->rank - rows[1]->rank;
    return ahead != 0 ? (ahead > 0) - (ahead < 0) : (int)rows[0]->number - (int)rows[1]->number;
}

/* From the nearest to `eye`; or with none, from the best. Returns their count. */
static size_t list_players(struct row rows[MAX_PLAYERS], const struct cub3d_game *game,
                           const struct vec *eye)
{
    size_t count = 0;
    struct body_view body;
    for (size_t cursor = 0; game_next_body(game, BODY_PLAYER, &cursor, &body);) {
        rows[count++] =
            (struct row){body, cursor - 1,
                         eye ? vec_distance(body.position, *eye) : body.deaths - body.score * 1e6};
    }
    qsort(rows, count, sizeof *rows, by_rank);
    return count;
}

static size_t place_of(const struct row *rows, size_t count, size_t player)
{
    size_t place = 0;
    while (place < count && rows[place].number != player) {
        place++;
    }
    return place;
}

static bool is_covered(struct cub3d_box box, const struct cub3d_box *others, size_t count)
{
    bool covered = false;
    for (const struct cub3d_box *other = others; other < others + count; other++) {
        covered |= boxes_overlap(box, *other);
    }
    return covered;
}

void players_draw_names(const struct ui *ui, const struct cub3d_game *game,
                        const struct cub3d_screen *screen)
{
    const struct cub3d_status status = cub3d_game_status(game);
    struct row rows[MAX_PLAYERS];
    const size_t count = list_players(rows, game, &(struct vec){status.x, status.y});
    struct cub3d_box used[1 + NAMES_SHOWN] = {ui->frame->minimap};
    for (size_t i = 0, shown = 1; i < count && shown < COUNT_OF(used); i++) {
        const struct body_view *const body = &rows[i].body;
        struct cub3d_box box = {.width = pane_text_width(span_of(body->name)), .height = 1};
        if (!status.alive || !body->health || !body->is_in_sight ||
            !screen_locate(screen, body->position, NAME_HEIGHT, &box.x, &box.y)) {
            continue;
        }
        box.x = MAX(MIN(box.x - box.width / 2, ui->frame->columns - box.width), 0);
        box.y = MAX(box.y - 1, 1);
        if (!is_covered(box, used, shown)) {
            used[shown++] = box;
            struct ui tinted = *ui;
            if (ui->frame->depth < CUB3D_DEPTH_16) {
                tinted.colors[*STYLE_PLAIN & 0xff] =
                    depth_nearest(ui->frame->depth, player_color(rows[i].number));
            }
            pane_draw_label(&tinted, box, body->name);
        }
    }
}

void players_draw_news(const struct ui *ui, const struct view *view)
{
    static const char *const VERBS[] = {[NEWS_JOINED] = "joined",
                                        [NEWS_LEFT] = "left",
                                        [NEWS_KILLED] = "killed ",
                                        [NEWS_DIED] = "died"};
    struct buffer text = {0};
    for (int32_t i = 0; i < MIN(NEWS_KEPT, ui->frame->rows / 6); i++) {
        const struct news *const news = &view->news[i];
        if (news->kind && view->status.tick - news->tick < NEWS_TICKS) {
            buffer_truncate(&text, 0);
            buffer_printf(&text, STYLE_KEY "%s " STYLE_PLAIN "%s" STYLE_KEY "%s", news->name,
                          VERBS[news->kind], news->other);
            pane_draw(ui, &(struct pane){buffer_text(&text), .inset_rows = 1 + i});
        }
    }
    buffer_free(&text);
}

void players_add_standing(struct buffer *out, const struct cub3d_game *game, size_t viewer)
{
    struct row rows[MAX_PLAYERS];
    const size_t count = list_players(rows, game, NULL);
    const size_t place = place_of(rows, count, viewer);
    if (place < count) {
        text_add_separator(out);
        buffer_printf(out, STYLE_PLAIN "Score " STYLE_BRIGHT "%u", rows[place].body.score);
        text_add_separator(out);
        buffer_printf(out, STYLE_PLAIN "Place " STYLE_BRIGHT "%zu" STYLE_FAINT "/%zu", place + 1,
                      count);
    }
}

static void add_row(struct buffer *out, const struct row *row, size_t place, bool is_viewer)
{
    buffer_printf(out, STYLE_FAINT "%2zu %s%s%*s %5u " STYLE_FAINT "%6u", place + 1,
                  is_viewer ? STYLE_KEY : STYLE_BRIGHT, row->body.name,
                  NAME_LENGTH - pane_text_width(span_of(row->body.name)), "", row->body.score,
                  row->body.deaths);
}

static void add_title(struct buffer *out, const struct view *view, const struct row *rows,
                      size_t count)
{
    if (!view->is_over) {
        buffer_add_text(out, "Scores");
    } else if (!view->is_match) {
        buffer_add_text(out, view->status.won ? "You win together" : "Time is up");
    } else if (count && rows[0].body.score && (count == 1 || rows[0].rank < rows[1].rank)) {
        buffer_printf(out, "%s wins", rows[0].body.name);
    } else {
        buffer_add_text(out, "A draw");
    }
}

/* In two columns if need be. If even so some are left out, the viewer takes the last line. */
void players_draw_scores(const struct ui *ui, const struct cub3d_game *game,
                         const struct view *view, const char *footer)
{
    struct row rows[MAX_PLAYERS];
    const size_t count = list_players(rows, game, NULL);
    const size_t own = place_of(rows, count, view->viewer);
    const size_t most = (size_t)MAX(ui->frame->rows - 3, 1);
    const size_t sides =
        count > most && ui->frame->columns >= 2 * TABLE_COLUMNS + TABLE_GAP + 4 ? 2 : 1;
    const size_t lines = MIN((count + sides - 1) / sides, most);
    struct buffer text = {0};
    for (size_t side = 0; side < sides; side++) {
        buffer_printf(&text, STYLE_FAINT "%*s", TABLE_COLUMNS + (side ? TABLE_GAP : 0),
                      "Score Deaths");
    }
    for (size_t line = 0; line < lines; line++) {
        for (size_t i = line; i < MIN(count, lines * sides); i += lines) {
            const size_t place = i + 1 == lines * sides && own > i && own < count ? own : i;
            buffer_printf(&text, "%-*s", i == line ? 1 : TABLE_GAP, i == line ? "\n" : "");
            add_row(&text, &rows[place], place, place == own);
        }
    }
    struct buffer title = {0};
    add_title(&title, view, rows, count);
    pane_draw(ui, &(struct pane){buffer_text(&text), buffer_text(&title), footer, ANCHOR_MIDDLE,
                                 ANCHOR_MIDDLE, .scroll = 0});
    buffer_free(&title);
    buffer_free(&text);
}

void players_draw_question(const struct ui *ui, const char *name)
{
    struct buffer text = {0};
    buffer_printf(&text, "\n" STYLE_BRIGHT "     %s" STYLE_KEY "_%*s\n\n", name,
                  NAME_LENGTH + 4 - pane_text_width(span_of(name)), "");
    pane_draw(ui, &(struct pane){buffer_text(&text), "Your name",
                                 STYLE_KEY "Enter " STYLE_PLAIN "join" STYLE_FAINT " · " STYLE_KEY
                                           "Esc " STYLE_PLAIN "cancel",
                                 ANCHOR_MIDDLE, ANCHOR_MIDDLE, .scroll = 0});
    buffer_free(&text);
}
