#include "baselines.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/color.h"

static int pen_bytes(uint32_t *pen, uint32_t color)
{
    const bool same = *pen == color;
    *pen = color;
    return same ? 0
                : snprintf(NULL, 0, "\033[38;2;%u;%u;%um", color_red(color), color_green(color),
                           color_blue(color));
}

double baseline_bytes(const struct cub3d_scene *scene, struct cub3d_screen_options options)
{
    struct walk walk = walk_begin(scene, options, CUB3D_QUALITY_EXACT);
    const int cells = options.columns * options.rows;
    struct cub3d_cell *const shown = calloc((size_t)cells, sizeof *shown);
    uint32_t pens[2] = {UINT32_MAX, UINT32_MAX};
    double bytes = 0;
    for (int frame = 0; frame < WALK_FRAMES && shown; frame++) {
        walk_on(&walk);
        const struct cub3d_cell *const wanted = cub3d_screen_draw(walk.screen, walk.game)->cells;
        for (int i = 0, cursor = -1; i < cells; i++) {
            if (memcmp(&wanted[i], &shown[i], sizeof *shown) == 0) {
                continue;
            }
            if (i != cursor || i % options.columns == 0) {
                bytes += snprintf(NULL, 0, "\033[%d;%dH", i / options.columns + 1,
                                  i % options.columns + 1);
            }
            bytes += pen_bytes(&pens[0], wanted[i].background);
            bytes += wanted[i].mask ? pen_bytes(&pens[1], wanted[i].foreground) + 3 : 1;
            shown[i] = wanted[i];
            cursor = i + 1;
        }
    }
    free(shown);
    walk_end(&walk);
    return bytes / WALK_FRAMES;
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
    FILE *const sink = fdopen(memfd_create("ncurses", 0), "w+");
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
