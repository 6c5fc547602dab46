#include "baselines.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/color.h"

void totals_add(struct totals *totals, struct span frame, double microseconds)
{
    enum { SSH_LEVEL = 6 };
    z_stream *const stream = &totals->stream;
    if (totals->frames++ == 0) {
        deflateInit(stream, SSH_LEVEL);
    }
    stream->next_in = (const Bytef *)frame.data;
    stream->avail_in = (uInt)frame.size;
    do {
        Bytef discarded[4096];
        stream->next_out = discarded;
        stream->avail_out = sizeof discarded;
        deflate(stream, Z_PARTIAL_FLUSH);
    } while (stream->avail_out == 0);
    stream->next_out = NULL;
    totals->total.bytes += (double)frame.size;
    totals->total.microseconds += microseconds;
}

struct cost totals_mean(struct totals *totals)
{
    const double frames = MAX(totals->frames, 1);
    const struct cost mean = {
        .bytes = totals->total.bytes / frames,
        .deflated = (double)totals->stream.total_out / frames,
        .microseconds = totals->total.microseconds / frames,
    };
    deflateEnd(&totals->stream);
    return mean;
}

static void add_color(struct buffer *out, int layer, uint32_t *current, uint32_t color)
{
    if (*current != color) {
        buffer_printf(out, "\033[%d;2;%u;%u;%um", layer, color_red(color), color_green(color),
                      color_blue(color));
    }
    *current = color;
}

struct cost baseline_cost(const struct cub3d_scene *scene, struct cub3d_screen_options options)
{
    struct walk walk = walk_begin(scene, options, CUB3D_QUALITY_EXACT);
    const int cells = options.columns * options.rows;
    struct cub3d_cell *const shown = calloc((size_t)cells, sizeof *shown);
    uint32_t colors[2] = {UINT32_MAX, UINT32_MAX};
    struct buffer out = {0};
    struct totals totals = {0};
    for (int frame = 0; frame < WALK_FRAMES && shown; frame++) {
        walk_on(&walk);
        buffer_truncate(&out, 0);
        const struct cub3d_cell *const wanted = cub3d_screen_draw(walk.screen, walk.game)->cells;
        for (int i = 0, cursor = -1; i < cells; i++) {
            if (memcmp(&wanted[i], &shown[i], sizeof *shown) == 0) {
                continue;
            }
            if (i != cursor || i % options.columns == 0) {
                buffer_printf(&out, "\033[%d;%dH", i / options.columns + 1,
                              i % options.columns + 1);
            }
            add_color(&out, 48, &colors[0], wanted[i].background);
            add_color(&out, 38, &colors[1], wanted[i].mask ? wanted[i].foreground : colors[1]);
            buffer_add_glyph(&out, wanted[i].glyph);
            shown[i] = wanted[i];
            cursor = i + 1;
        }
        totals_add(&totals, buffer_span(&out), 0);
    }
    free(shown);
    buffer_free(&out);
    walk_end(&walk);
    return totals_mean(&totals);
}

static void draw_with_ncurses(const struct cub3d_frame *frame)
{
    for (int i = 0; i < frame->columns * frame->rows; i++) {
        const struct cub3d_cell *const cell = &frame->cells[i];
        int pair = alloc_pair((int)cell->foreground, (int)cell->background);
        cchar_t character;
        setcchar(&character, (wchar_t[]){(wchar_t)cell->glyph, 0}, A_NORMAL, 0, &pair);
        mvadd_wch(i / frame->columns, i % frame->columns, &character);
    }
    refresh();
}

struct cost ncurses_cost(const struct cub3d_scene *scene, struct cub3d_screen_options options,
                         int frames)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    FILE *const sink = tmpfile();
    SCREEN *const terminal = sink ? newterm("xterm-direct", sink, sink) : NULL;
    if (!terminal) {
        fputs("ncurses knows no xterm-direct: install ncurses-term\n", stderr);
        exit(EXIT_FAILURE);
    }
    start_color();
    resizeterm(options.rows, options.columns);
    struct walk walk = walk_begin(scene, options, CUB3D_QUALITY_EXACT);
    struct cost cost = {0};
    for (int i = 0; i < frames; i++) {
        walk_on(&walk);
        const struct cub3d_frame *const frame = cub3d_screen_draw(walk.screen, walk.game);
        const double start = cpu_microseconds();
        draw_with_ncurses(frame);
        cost.microseconds += (cpu_microseconds() - start) / frames;
        cost.bytes += (double)lseek(fileno(sink), 0, SEEK_CUR) / frames;
        lseek(fileno(sink), 0, SEEK_SET);
    }
    endwin();
    delscreen(terminal);
    fclose(sink);
    walk_end(&walk);
    return cost;
}
