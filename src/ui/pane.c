#include "ui/pane.h"

#include <curses.h>

#include "base/utf8.h"
#include "cells/depth.h"

/* A style is kept in the pad as its colour pair. */
enum { PAIR_PLAIN = 1, PAIR_FAINT, PAIR_KEY, PAIR_BRIGHT };

static const uint32_t STYLE_COLORS[][STYLE_COUNT] = {
    [CUB3D_DEPTH_TRUE] = {0x14161e, 0xc8ccd8, 0x7c849c, 0xffc857, 0xffffff, 0xff7a6e},
    [CUB3D_DEPTH_256] = {0x121212, 0xd0d0d0, 0x8a8a8a, 0xffd75f, 0xffffff, 0xff875f},
    [CUB3D_DEPTH_16] = {0x000000, 0xe5e5e5, 0xe5e5e5, 0xffff00, 0xffffff, 0xff0000},
    [CUB3D_DEPTH_8] = {0x000000, 0xe5e5e5, 0xe5e5e5, 0xcdcd00, 0xe5e5e5, 0xcd0000},
    [CUB3D_DEPTH_MONO] = {0x000000, 0xffffff, 0xffffff, 0xffffff, 0xffffff, 0xffffff},
};

static const uint32_t SYMBOLS[] = U"─│╭╮╰╯←→↑↓·►✓▆";
static const char STAND_INS[] = "-|++++<>^v->*#";

/* Characters that take one column in every terminal. wcwidth would follow the locale. */
static const uint32_t NARROW_RANGES[][2] = {
    {0xa0, 0xac},     {0xae, 0x2ff},    /* Latin */
    {0x370, 0x482},   {0x48a, 0x58f},   /* Greek, Cyrillic, Armenian */
    {0x5d0, 0x5ea},   {0x621, 0x64a},   /* Hebrew and Arabic letters */
    {0x10a0, 0x10ff}, {0x1e00, 0x1fff}, /* Georgian, more Latin and Greek */
    {0x2010, 0x2027}, {0x2030, 0x205e}, /* punctuation */
    {0x2070, 0x20bf}, {0x2100, 0x22ff}, /* currencies, arrows, mathematics */
    {0x2500, 0x25fc}, {0x2660, 0x266f}, /* lines, blocks, shapes, suits */
    {0x2713, 0x2718},                   /* ticks and crosses */
};

struct size {
    int32_t width;
    int32_t height;
};

struct ui ui_for(enum cub3d_depth depth, bool unicode)
{
    struct ui ui = {.unicode = unicode};
    for (size_t i = 0; i < STYLE_COUNT; i++) {
        ui.colors[i] = depth_nearest(depth, STYLE_COLORS[depth][i]);
    }
    return ui;
}

static uint32_t showable(const struct ui *ui, uint32_t glyph)
{
    if (glyph <= '~') {
        return MAX(glyph, ' ');
    }
    for (size_t i = 0; ui->unicode && i < COUNT_OF(NARROW_RANGES); i++) {
        if (glyph >= NARROW_RANGES[i][0] && glyph <= NARROW_RANGES[i][1]) {
            return glyph;
        }
    }
    for (size_t i = 0; SYMBOLS[i]; i++) {
        if (glyph == SYMBOLS[i]) {
            return (uint32_t)STAND_INS[i];
        }
    }
    return '?';
}

static cchar_t character(const struct ui *ui, uint32_t glyph, short pair)
{
    cchar_t result;
    setcchar(&result, (wchar_t[]){(wchar_t)showable(ui, glyph), 0}, A_NORMAL, pair, NULL);
    return result;
}

/* On a screen that has no terminal yet, so that panes need neither one nor its terminfo. */
static WINDOW *new_pad(struct cub3d_box box)
{
    return newpad_sp(new_prescr(), box.height, box.width);
}

static bool is_style(uint32_t code)
{
    return code < STYLE_COUNT;
}

int32_t pane_text_width(struct span text)
{
    int32_t width = 0;
    while (text.size) {
        width += !is_style(utf8_take(&text));
    }
    return width;
}

/* Takes the next line off `*rest`: up to its newline or, if that is too far, its last space. */
static struct span take_line(struct span *rest, int32_t width)
{
    struct span after = *rest;
    const struct span line = span_take_until(&after, '\n');
    struct span left = line;
    size_t last_space = 0;
    for (int32_t used = 0; left.size && used < width;) {
        const uint32_t code = utf8_take(&left);
        used += !is_style(code);
        last_space = code == ' ' && used > width / 2 ? line.size - left.size : last_space;
    }
    if (!pane_text_width(left)) {
        *rest = after;
        return line;
    }
    const size_t size = last_space ? last_space : line.size - left.size;
    *rest = span_skip(*rest, size);
    return (struct span){line.data, size};
}

static struct size measure(struct span text, int32_t wrap_width)
{
    struct size size = {0};
    for (; text.size; size.height++) {
        const int32_t width = pane_text_width(take_line(&text, wrap_width));
        size.width = MAX(size.width, width);
    }
    return size;
}

/* Writes within `room`, which is one row. Returns the style that it ends in. */
static short put_line(const struct ui *ui, WINDOW *pad, struct cub3d_box room, struct span text,
                      short pair)
{
    for (int32_t used = 0; text.size;) {
        const uint32_t code = utf8_take(&text);
        if (is_style(code)) {
            pair = (short)code;
        } else if (used < room.width) {
            const cchar_t glyph = character(ui, code, pair);
            mvwadd_wchnstr(pad, room.y, room.x + used++, &glyph, 1);
        }
    }
    return pair;
}

static int32_t caption_width(const char *text)
{
    return text && *text ? pane_text_width(span_of(text)) + 2 : 0;
}

/* Sets text into the frame's top or bottom edge, if there is room for all of it. */
static void put_caption(const struct ui *ui, WINDOW *pad, int32_t row, const char *text)
{
    struct buffer padded = {0};
    const int32_t width = caption_width(text);
    const int32_t spare = getmaxx(pad) - 2 - width;
    if (width && spare >= 0) {
        buffer_printf(&padded, " %s ", text);
        const struct cub3d_box room = {row ? spare + 1 - (spare > 1) : 1 + (spare > 1), row, width,
                                       1};
        put_line(ui, pad, room, buffer_span(&padded), row ? PAIR_PLAIN : PAIR_BRIGHT);
    }
    buffer_free(&padded);
}

static void put_frame(const struct ui *ui, WINDOW *pad, const char *title, const char *footer)
{
    cchar_t lines[6];
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        lines[i] = character(ui, SYMBOLS[i], PAIR_FAINT);
    }
    wborder_set(pad, &lines[1], &lines[1], &lines[0], &lines[0], &lines[2], &lines[3], &lines[4],
                &lines[5]);
    put_caption(ui, pad, 0, title);
    put_caption(ui, pad, getmaxy(pad) - 1, footer);
}

static struct cub3d_cell read_back(const struct ui *ui, WINDOW *pad, int32_t x, int32_t y)
{
    cchar_t cell;
    wchar_t glyphs[CCHARW_MAX + 1] = {' '};
    attr_t attributes = 0;
    short pair = 0;
    mvwin_wch(pad, y, x, &cell);
    getcchar(&cell, glyphs, &attributes, &pair, NULL);
    const uint32_t color = ui->colors[MAX(pair, PAIR_PLAIN)];
    const bool is_solid = glyphs[0] == L'█'; /* which in many fonts leaves a gap */
    return (struct cub3d_cell){
        .glyph = is_solid ? ' ' : (uint32_t)glyphs[0],
        .foreground = color,
        .background = is_solid ? color : ui->colors[0],
        .kind = CUB3D_CELL_TEXT,
    };
}

/* Reads the pad back into the frame, at `box`, and deletes it. */
static void stamp(const struct ui *ui, WINDOW *pad, struct cub3d_box box, bool hollow)
{
    const struct cub3d_frame *const frame = ui->frame;
    for (int32_t y = MAX(-box.y, 0); y < MIN(box.height, frame->rows - box.y); y++) {
        const int32_t step = hollow && y > 0 && y < box.height - 1 ? box.width - 1 : 1;
        for (int32_t x = 0; x < MIN(box.width, frame->columns - box.x); x += step) {
            if (box.x + x >= 0) {
                frame->cells[(box.y + y) * frame->columns + box.x + x] = read_back(ui, pad, x, y);
            }
        }
    }
    delwin(pad);
}

static int32_t place(enum anchor anchor, int32_t inset, int32_t size, int32_t room)
{
    const int32_t spare = room - size;
    const int32_t offsets[] = {inset, spare / 2 + inset, spare - inset};
    return CLAMP(offsets[anchor], 0, spare);
}

int32_t pane_draw(const struct ui *ui, const struct pane *pane)
{
    const struct cub3d_frame *const frame = ui->frame;
    const bool framed = pane->title && frame->columns > 8 && frame->rows > 2;
    const struct size margin = framed ? (struct size){2, 1} : (struct size){frame->columns > 2, 0};
    const int32_t wrap_width = framed ? frame->columns - 2 * margin.width : INT32_MAX;

    struct span text = span_of(pane->text);
    const struct size size = measure(text, wrap_width);
    const int32_t captions = MAX(caption_width(pane->title), caption_width(pane->footer));
    struct cub3d_box box = {.width =
                                MIN(MAX(size.width, captions) + 2 * margin.width, frame->columns),
                            .height = MIN(size.height + 2 * margin.height, frame->rows)};
    box.x = place(pane->across, pane->inset_columns, box.width, frame->columns);
    box.y = place(pane->down, pane->inset_rows, box.height, frame->rows);
    WINDOW *const pad = size.height ? new_pad(box) : NULL;
    if (!pad) {
        return 0;
    }

    const int32_t lines = box.height - 2 * margin.height;
    short pair = PAIR_PLAIN;
    for (int32_t line = -CLAMP(pane->scroll, 0, size.height - lines); line < lines; line++) {
        const int32_t width = line < 0 ? 0 : box.width - 2 * margin.width;
        pair = put_line(ui, pad, (struct cub3d_box){margin.width, margin.height + line, width, 1},
                        take_line(&text, wrap_width), pair);
    }
    if (framed) {
        put_frame(ui, pad, pane->title, pane->footer);
    }
    stamp(ui, pad, box, false);
    return size.height - lines;
}

void pane_draw_label(const struct ui *ui, struct cub3d_box box, const char *text)
{
    WINDOW *const pad = new_pad(box);
    if (pad) {
        put_line(ui, pad, (struct cub3d_box){0, 0, box.width, 1}, span_of(text), PAIR_PLAIN);
        stamp(ui, pad, box, false);
    }
}

void pane_draw_frame(const struct ui *ui, struct cub3d_box inside, const char *title,
                     const char *footer)
{
    const struct cub3d_box box = {inside.x - 1, inside.y - 1, inside.width + 2, inside.height + 2};
    WINDOW *const pad = new_pad(box);
    if (pad) {
        put_frame(ui, pad, title, footer);
        stamp(ui, pad, box, true);
    }
}
