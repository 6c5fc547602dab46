#include "wire/paint.h"

#include <string.h>

#include "wire/cursor.h"

enum { ERASE_FROM = 6 }; /* spaces */

struct painter {
    const struct plan *plan;
    const struct task *task;
    struct picture screen;
    char *out;
    const char *limit;
    struct cursor cursor;
    struct sgr sgr;
    bool erases;
};

size_t paint_capacity(const struct format *format)
{
    return format->cells * (CURSOR_MAX_BYTES + ANSI_SGR_MAX_BYTES + UTF8_MAX_BYTES);
}

static bool is_full(const struct painter *painter)
{
    return painter->out >= painter->limit;
}

static inline void paint_run(struct painter *painter, const struct run *run)
{
    const size_t columns = (size_t)painter->task->format->columns;
    const size_t first = run->y * columns + run->x;
    const uint32_t *const shapes = painter->task->wanted->shapes;
    const struct block *const blocks = painter->task->format->blocks;
    const uint8_t *const masks = painter->plan->masks;
    const struct picture screen = painter->screen;
    const struct sgr sgr = painter->sgr;
    char *out = put_move(painter->out, painter->cursor, (struct cursor){run->x, run->y});
    int32_t spaces = 0;
    for (size_t i = first, end = first + run->length; i < end; i++) {
        const uint32_t mask = masks[i];
        const uint32_t glyph = shapes[i] >> SHAPE_GLYPH_SHIFT;
        spaces = mask ? 0 : spaces + 1;
        if (glyph) {
            out = utf8_put(out, glyph);
        } else {
            memcpy(out, blocks[mask].bytes, UTF8_MAX_BYTES);
            out += blocks[mask].size;
        }
        screen.foregrounds[i] = sgr.foreground & RGB_WHITE;
        screen.backgrounds[i] = sgr.background & RGB_WHITE;
        screen.shapes[i] = glyph << SHAPE_GLYPH_SHIFT | mask;
    }
    painter->cursor = (struct cursor){run->x + (int32_t)run->length, run->y};
    if (spaces >= ERASE_FROM && painter->erases) {
        painter->cursor.x -= spaces;
        out = put_counted(out - spaces, spaces, 'X');
    }
    painter->out = out;
    if ((size_t)painter->cursor.x == columns) {
        painter->cursor.x = CURSOR_LOST; /* terminals disagree on where it is */
    }
}

static void paint_pairs(struct painter *painter, const struct cluster *cluster)
{
    const struct plan *const plan = painter->plan;
    for (uint32_t id = cluster->first_pair; id != NONE && !is_full(painter);
         id = plan->pairs[id].next) {
        const struct pair *const pair = &plan->pairs[id];
        painter->out = ansi_put_sgr(painter->out, painter->task->format->depth, &painter->sgr,
                                    (struct sgr){pair->sent, cluster->sent});
        uint32_t run = pair->first_run;
        do {
            paint_run(painter, &plan->runs[run]);
            run = plan->runs[run].next;
        } while (run != NONE && !is_full(painter));
    }
}

size_t paint(const struct plan *plan, const struct task *task, size_t limit, char *bytes,
             struct picture *screen)
{
    const struct format *const format = task->format;
    struct painter painter = {
        .plan = plan,
        .task = task,
        .screen = *screen,
        .out = bytes,
        .limit = bytes + CLAMP(limit, 1, paint_capacity(format)),
        .cursor = {CURSOR_LOST, 0},
        .sgr = {COLOR_UNKNOWN, COLOR_UNKNOWN},
        .erases = !format->quirks.no_erase && format->depth != CUB3D_DEPTH_MONO,
    };
    for (uint32_t id = 1; id <= plan->cluster_count; id++) {
        paint_pairs(&painter, &plan->clusters[id]);
    }
    return (size_t)(painter.out - bytes);
}
