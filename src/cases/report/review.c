#include "cases/report/review.h"

#include <stdlib.h>

#include "base/escape.h"
#include "cases/report/panel.h"
#include "cells/frame.h"
#include "controls/bindings.h"
#include "terminal/clock.h"
#include "ui/pane.h"
#include "wire/ansi.h"

enum { PAGE_OVERVIEW = PANEL_COUNT, PAGE_COUNT, SCROLL_COLUMNS = 8, SCROLL_ROWS = 4 };

#define KEY(name, what) STYLE_KEY name STYLE_PLAIN " " what "  "

struct review {
    struct session *session;
    const struct case_result *result;
    size_t number;
    size_t count;
    int page;         /* one panel at full size, or the overview */
    int32_t centre_x; /* of what such a page shows, if not all fits */
    int32_t centre_y;
    struct cub3d_frame frame;
    struct ui ui;
};

/* Writes within a box, as if that were the whole screen. */
static void draw_text(const struct review *review, struct cub3d_box box, struct pane pane)
{
    struct cub3d_frame part = {box.width, box.height, .depth = review->frame.depth};
    part.cells = box.width > 0 && box.height > 0
                     ? calloc((size_t)box.width * (size_t)box.height, sizeof *part.cells)
                     : NULL;
    if (!part.cells) {
        return;
    }
    struct ui ui = review->ui;
    ui.frame = &part;
    pane_draw(&ui, &pane);
    for (int32_t i = 0; i < box.width * box.height; i++) {
        if (part.cells[i].glyph) {
            const int32_t y = box.y + i / box.width;
            review->frame.cells[y * review->frame.columns + box.x + i % box.width] = part.cells[i];
        }
    }
    free(part.cells);
}

static void draw_panel(const struct review *review, enum panel panel, struct viewport view,
                       int32_t x, int32_t y)
{
    const struct panel_style style = {review->frame.depth, review->ui.unicode};
    for (int32_t row = 0; row < view.rows; row++) {
        panel_row(&review->frame.cells[(y + row) * review->frame.columns + x],
                  &review->result->diff, panel, view, row, style);
    }
}

/* The three panels, and in the fourth quarter what failed and the case's options. */
static void draw_overview(const struct review *review, struct cub3d_box room)
{
    const struct diff *const diff = &review->result->diff;
    const struct viewport view =
        viewport_reduce((struct cub3d_box){0, 0, diff->columns, diff->rows}, (room.width - 2) / 2,
                        room.height / 2 - 1);
    const int32_t across = MAX(view.columns + 2, MIN(room.width / 2, 16));
    for (int32_t panel = 0; panel < PANEL_COUNT; panel++) {
        const struct cub3d_box label = {panel % 2 * across, room.y + panel / 2 * (view.rows + 1),
                                        across, 1};
        const bool is_missing = panel == PANEL_EXPECTED && !diff->expected->frame.cells;
        draw_text(review, label,
                  (struct pane){.text = is_missing ? "none expected" : PANEL_NAMES[panel]});
        draw_panel(review, (enum panel)panel, view, label.x + 1, label.y + 1);
    }
    struct buffer text = {0};
    escape_terminal(&text, span_of(case_reason(review->result)));
    buffer_add_text(&text, "\n" STYLE_FAINT);
    case_add_options(&text, &review->result->file);
    draw_text(review,
              (struct cub3d_box){across + 1, room.y + view.rows + 1, room.width - across - 1,
                                 room.height - view.rows - 1},
              (struct pane){.text = buffer_text(&text), .title = ""});
    buffer_free(&text);
}

static void draw_page(struct review *review, struct cub3d_box room)
{
    const struct diff *const diff = &review->result->diff;
    struct cub3d_box window = {0, 0, MIN(diff->columns, room.width), MIN(diff->rows, room.height)};
    window.x = CLAMP(review->centre_x - window.width / 2, 0, diff->columns - window.width);
    window.y = CLAMP(review->centre_y - window.height / 2, 0, diff->rows - window.height);
    review->centre_x = window.x + window.width / 2;
    review->centre_y = window.y + window.height / 2;
    draw_panel(review, (enum panel)review->page,
               (struct viewport){window, window.width, window.height}, room.x, room.y);
}

static void draw_bars(const struct review *review)
{
    const struct cub3d_frame *const frame = &review->frame;
    const bool is_page = review->page != PAGE_OVERVIEW;
    struct buffer text = {0};
    buffer_printf(&text, "%zu of %zu  " STYLE_KEY "%s%s" STYLE_BRIGHT, review->number,
                  review->count, is_page ? PANEL_NAMES[review->page] : "", is_page ? "  " : "");
    escape_terminal(&text, span_of(review->result->file.path));
    draw_text(review, (struct cub3d_box){0, 0, frame->columns, 1},
              (struct pane){.text = buffer_text(&text)});
    buffer_truncate(&text, 0);
    buffer_printf(&text,
                  KEY("a", "accept") KEY("r", "reject") KEY("s", "skip") KEY("q", "quit") "%s",
                  is_page ? KEY("Space", "flip") KEY("Tab", "next view") KEY("←↑↓→", "scroll")
                          : KEY("Tab", "full size"));
    draw_text(review, (struct cub3d_box){0, frame->rows - 1, frame->columns, 1},
              (struct pane){.text = buffer_text(&text)});
    buffer_free(&text);
}

static void send_frame(const struct review *review)
{
    const struct cub3d_frame *const frame = &review->frame;
    struct buffer bytes = {0};
    for (int32_t row = 0; row < frame->rows; row++) {
        buffer_printf(&bytes, "\033[%dH", row + 1);
        ansi_add_cells(&bytes, frame->depth, frame_row(frame, row), (size_t)frame->columns);
    }
    link_send(&review->session->link, buffer_span(&bytes), clock_now());
    buffer_free(&bytes);
}

static void draw(struct review *review)
{
    enum { LEAST_SIDE = 6 };
    const struct session *const session = review->session;
    struct cub3d_frame *const frame = &review->frame;
    *frame = (struct cub3d_frame){session->terminal.columns, session->terminal.rows,
                                  .depth = session->traits.depth};
    frame->cells = calloc(frame_cell_count(frame), sizeof *frame->cells);
    if (!frame->cells) {
        return;
    }
    review->ui = ui_for(frame->depth, session->traits.unicode);
    for (int32_t i = 0; i < frame->columns * frame->rows; i++) {
        frame->cells[i] = (struct cub3d_cell){' ', .background = review->ui.colors[0]};
    }
    if (MIN(frame->columns, frame->rows) >= LEAST_SIDE) {
        const struct cub3d_box room = {0, 1, frame->columns, frame->rows - 2};
        if (review->page == PAGE_OVERVIEW) {
            draw_overview(review, room);
        } else {
            draw_page(review, room);
        }
    }
    draw_bars(review);
    send_frame(review);
    free(frame->cells);
}

static void navigate(struct review *review, uint32_t code)
{
    if (code == KEYCODE_TAB) {
        review->page = (review->page + 1) % PAGE_COUNT;
    } else if (code == ' ') {
        review->page = review->page == PANEL_EXPECTED ? PANEL_ACTUAL : PANEL_EXPECTED;
    }
    review->centre_x += SCROLL_COLUMNS * ((code == KEYCODE_RIGHT) - (code == KEYCODE_LEFT));
    review->centre_y += SCROLL_ROWS * ((code == KEYCODE_DOWN) - (code == KEYCODE_UP));
}

/* True if the key decides the case. */
static bool take_key(struct review *review, const struct key_event *key, enum decision *decision)
{
    static const uint32_t KEYS[] = {[DECISION_ACCEPT] = 'a',
                                    [DECISION_REJECT] = 'r',
                                    [DECISION_SKIP] = 's',
                                    [DECISION_QUIT] = 'q'};
    const uint32_t code = key_is_interrupt(key) || key->code == KEYCODE_ESCAPE
                              ? 'q'
                              : keycode_fold(key->code) + (key->ctrl ? KEYCODE_CTRL : 0);
    for (*decision = 0; *decision < COUNT_OF(KEYS); ++*decision) {
        if (code == KEYS[*decision]) {
            return key->stroke == STROKE_PRESS;
        }
    }
    if (code == KEYCODE_CTRL + 'z') {
        session_suspend(review->session);
    }
    navigate(review, code);
    review->session->needs_repaint = true;
    return false;
}

static int64_t next_draw(struct session *session)
{
    return session->needs_repaint ? session_next_frame(session, clock_now()) : NEVER;
}

enum decision review_case(struct session *session, const struct case_result *result, size_t number,
                          size_t count)
{
    const struct cub3d_box bounds = result->diff.bounds;
    struct review review = {
        .session = session,
        .result = result,
        .number = number,
        .count = count,
        .page = PAGE_OVERVIEW,
        .centre_x = bounds.x + bounds.width / 2,
        .centre_y = bounds.y + bounds.height / 2,
    };
    session->needs_repaint = true;
    while (!session_is_over(session)) {
        struct event event;
        enum decision decision = DECISION_SKIP;
        if (next_draw(session) <= clock_now() && link_take_budget(&session->link, clock_now())) {
            session->needs_repaint = false;
            draw(&review);
        } else if (!session_next_event(session, &event)) {
            session_wait(session, next_draw(session));
        } else if (event.kind == EVENT_KEY && event.key.stroke != STROKE_RELEASE &&
                   take_key(&review, &event.key, &decision)) {
            return decision;
        }
    }
    return DECISION_QUIT;
}
