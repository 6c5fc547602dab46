#include "wire/paint.h"

#include <string.h>

#include "base/utf8.h"
#include "cells/glyph.h"
#include "wire/cursor.h"

enum { ERASE_TO_END_FROM = 4, ERASE_FROM = 6, ERASE_AND_MOVE_FROM = 11 }; /* spaces */

struct painter {
    const struct plan *plan;
    const struct task *task;
    struct picture screen;
    char *out;
    const char *limit;
    struct cursor cursor;
    struct pens pens;
    bool erases;
    struct spelling {
        char bytes[UTF8_MAX_BYTES];
        uint32_t size;
    } blocks[1 << MODE_MAX_PARTS];
};

size_t paint_capacity(const struct format *format)
{
    return format->cells * (CURSOR_MAX_BYTES + ANSI_PENS_MAX_BYTES + UTF8_MAX_BYTES);
}

static bool is_full(const struct painter *painter)
{
    return painter->out >= painter->limit;
}

static void spell_blocks(struct painter *painter, enum cub3d_mode mode)
{
    for (uint32_t mask = 0; mask <= mode_full_mask(mode); mask++) {
        struct spelling *const block = &painter->blocks[mask];
        block->size = (uint32_t)(utf8_put(block->bytes, glyph_of_mask(mode, mask)) - block->bytes);
    }
}

/* Erases the `spaces` just written instead, if that is shorter. */
static inline char *erase_instead(struct painter *painter, char *out, int32_t spaces, bool last)
{
    if (spaces < ERASE_TO_END_FROM || !painter->erases) {
        return out;
    }
    if (last && painter->cursor.x == painter->task->format->columns) {
        painter->cursor.x -= spaces;
        return put_counted(out - spaces, 1, 'K');
    }
    if (last && spaces >= ERASE_FROM) {
        painter->cursor.x -= spaces;
        return put_counted(out - spaces, spaces, 'X');
    }
    return spaces >= ERASE_AND_MOVE_FROM
               ? put_counted(put_counted(out - spaces, spaces, 'X'), spaces, 'C')
               : out;
}

static inline void paint_run(struct painter *painter, const struct run *run)
{
    const size_t columns = (size_t)painter->task->format->columns;
    const size_t first = run->y * columns + run->x;
    const uint32_t *const shapes = painter->task->wanted->shapes;
    const uint8_t *const masks = painter->plan->masks;
    const struct picture screen = painter->screen;
    const struct pens pens = painter->pens;
    char *out = put_move(painter->out, painter->cursor, (struct cursor){run->x, run->y});
    int32_t spaces = 0;
    for (size_t i = first, end = first + run->length; i < end; i++) {
        const uint32_t mask = masks[i];
        const uint32_t glyph = shapes[i] >> SHAPE_GLYPH_SHIFT;
        if (spaces >= ERASE_AND_MOVE_FROM && mask) {
            out = erase_instead(painter, out, spaces, false);
        }
        spaces = mask ? 0 : spaces + 1;
        if (glyph) {
            out = utf8_put(out, glyph);
        } else {
            memcpy(out, painter->blocks[mask].bytes, UTF8_MAX_BYTES);
            out += painter->blocks[mask].size;
        }
        screen.foregrounds[i] = pens.foreground & RGB_WHITE;
        screen.backgrounds[i] = pens.background & RGB_WHITE;
        screen.shapes[i] = glyph << SHAPE_GLYPH_SHIFT | mask;
    }
    painter->cursor = (struct cursor){run->x + (int32_t)run->length, run->y};
    painter->out = erase_instead(painter, out, spaces, true);
    if ((size_t)painter->cursor.x == columns) {
        painter->cursor.x = CURSOR_LOST; /* terminals disagree on where it is */
    }
}

static void paint_brushes(struct painter *painter, const struct ink *ink)
{
    const struct plan *const plan = painter->plan;
    for (uint32_t id = ink->first_brush; id != NONE && !is_full(painter);
         id = plan->brushes[id].next) {
        const struct brush *const brush = &plan->brushes[id];
        painter->out = ansi_put_pens(painter->out, painter->task->format->depth, &painter->pens,
                                     (struct pens){brush->pen, ink->pen});
        uint32_t run = brush->first_run;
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
        .pens = {PEN_UNKNOWN, PEN_UNKNOWN},
        .erases = !format->quirks.no_erase && format->depth != CUB3D_DEPTH_MONO,
    };
    spell_blocks(&painter, format->mode);
    for (uint32_t id = 1; id <= plan->ink_count; id++) {
        paint_brushes(&painter, &plan->inks[id]);
    }
    return (size_t)(painter.out - bytes);
}
