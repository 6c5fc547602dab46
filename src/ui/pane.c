#include "ui/pane.h"

#include "base/utf8.h"
#include "cells/depth.h"

/* The STYLE_ bytes, as numbers. */
enum style { PLAIN = 1, FAINT, KEY, BRIGHT };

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

static void put(const struct ui *ui, int32_t x, int32_t y, uint32_t glyph, uint32_t style)
{
    const struct cub3d_frame *const frame = ui->frame;
    if (x < 0 || y < 0 || x >= frame->columns || y >= frame->rows) {
        return;
    }
    glyph = showable(ui, glyph);
    const uint32_t color = ui->colors[MAX(style, PLAIN)];
    const bool is_solid = glyph == U'█'; /* which in many fonts leaves a gap */
    frame->cells[y * frame->columns + x] = (struct cub3d_cell){
        .glyph = is_solid ? ' ' : glyph,
        .foreground = color,
        .background = is_solid ? color : ui->colors[0],
        .kind = CUB3D_CELL_TEXT,
    };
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
static uint32_t put_line(const struct ui *ui, struct box room, struct span text, uint32_t style)
{
    for (int32_t used = 0; text.size;) {
        const uint32_t code = utf8_take(&text);
        if (is_style(code)) {
            style = code;
        } else if (used < room.width) {
            put(ui, room.x + used++, room.y, code, style);
        }
    }
    return style;
}

static int32_t caption_width(const char *text)
{
    return text && *text ? pane_text_width(span_of(text)) + 2 : 0;
}

/* Sets text into the frame's top or bottom edge, if there is room for all of it. */
static void put_caption(const struct ui *ui, struct box box, bool is_footer, const char *text)
{
    const int32_t width = caption_width(text);
    const int32_t spare = box.width - 2 - width;
    if (!width || spare < 0) {
        return;
    }
    const int32_t x = box.x + 1 + (is_footer ? spare - (spare > 1) : spare > 1);
    const int32_t y = is_footer ? box.y + box.height - 1 : box.y;
    put(ui, x, y, ' ', PLAIN);
    put_line(ui, (struct box){x + 1, y, width, 1}, span_of(text), is_footer ? PLAIN : BRIGHT);
    put(ui, x + width - 1, y, ' ', PLAIN);
}

static void put_frame(const struct ui *ui, struct box box, const char *title, const char *footer)
{
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    for (int32_t x = box.x; x <= right; x++) {
        put(ui, x, box.y, x == box.x ? U'╭' : x == right ? U'╮' : U'─', FAINT);
        put(ui, x, bottom, x == box.x ? U'╰' : x == right ? U'╯' : U'─', FAINT);
    }
    for (int32_t y = box.y + 1; y < bottom; y++) {
        put(ui, box.x, y, U'│', FAINT);
        put(ui, right, y, U'│', FAINT);
    }
    put_caption(ui, box, false, title);
    put_caption(ui, box, true, footer);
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
    struct box box = {.width = MIN(MAX(size.width, captions) + 2 * margin.width, frame->columns),
                      .height = MIN(size.height + 2 * margin.height, frame->rows)};
    box.x = place(pane->across, pane->inset_columns, box.width, frame->columns);
    box.y = place(pane->down, pane->inset_rows, box.height, frame->rows);
    if (!size.height) {
        return 0;
    }
    for (int32_t i = 0; i < box.width * box.height; i++) {
        put(ui, box.x + i % box.width, box.y + i / box.width, ' ', PLAIN);
    }

    const int32_t lines = box.height - 2 * margin.height;
    uint32_t style = PLAIN;
    for (int32_t line = -CLAMP(pane->scroll, 0, size.height - lines); line < lines; line++) {
        const struct box room = {box.x + margin.width, box.y + margin.height + line,
                                 line < 0 ? 0 : box.width - 2 * margin.width, 1};
        style = put_line(ui, room, take_line(&text, wrap_width), style);
    }
    if (framed) {
        put_frame(ui, box, pane->title, pane->footer);
    }
    return size.height - lines;
}

void pane_draw_frame(const struct ui *ui, struct box inside, const char *title, const char *footer)
{
    put_frame(ui, (struct box){inside.x - 1, inside.y - 1, inside.width + 2, inside.height + 2},
              title, footer);
}
