/*
 * bench-picture COLSxROWS MAP...: how true the picture is for its bytes. What libvterm shows is
 * scored against the scene itself, drawn at 8x16 pixels a cell, beside chafa if it is installed.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/color.h"
#include "base/file.h"
#include "base/output.h"
#include "baselines.h"
#include "cells/glyph.h"
#include "cells/screen.h"
#include "export/raster.h"
#include "support/decoder.h"

enum { FRAMES = 120, FPS = 30, SCORE_EVERY = 5, SCORED = FRAMES / SCORE_EVERY };

static const struct trial {
    const char *name;
    enum cub3d_mode mode;
    enum cub3d_quality quality;
    size_t kilobits; /* a second */
} TRIALS[] = {
    {"fine exact", CUB3D_MODE_FINE, CUB3D_QUALITY_EXACT, 0},
    {"fine high", CUB3D_MODE_FINE, CUB3D_QUALITY_HIGH, 0},
    {"fine 2 Mbit/s", CUB3D_MODE_FINE, CUB3D_QUALITY_AUTO, 2000},
    {"fine 1 Mbit/s", CUB3D_MODE_FINE, CUB3D_QUALITY_AUTO, 1000},
    {"fine 0.5 Mbit/s", CUB3D_MODE_FINE, CUB3D_QUALITY_AUTO, 500},
    {"fine 0.25 Mbit/s", CUB3D_MODE_FINE, CUB3D_QUALITY_AUTO, 250},
    {"half exact", CUB3D_MODE_HALF, CUB3D_QUALITY_EXACT, 0},
    {"half 2 Mbit/s", CUB3D_MODE_HALF, CUB3D_QUALITY_AUTO, 2000},
    {"half 1 Mbit/s", CUB3D_MODE_HALF, CUB3D_QUALITY_AUTO, 1000},
    {"half 0.5 Mbit/s", CUB3D_MODE_HALF, CUB3D_QUALITY_AUTO, 500},
    {"half 0.25 Mbit/s", CUB3D_MODE_HALF, CUB3D_QUALITY_AUTO, 250},
};

struct score {
    double decibels;
    struct cost cost;
};

/* A map, and its walk's true frames: a half-block cell of those is a part of a fine one. */
struct subject {
    struct cub3d_scene *scene;
    int32_t columns;
    int32_t rows;
    struct cub3d_frame truths[SCORED];
};

/* The arrow, crosshair and weapon are sized in cells, so that a truth's would lie elsewhere. */
static struct cub3d_frame *draw_without_overlay(const struct walk *walk)
{
    struct view view = walk_view(walk);
    view.has_waypoint = false;
    view.weapon = NULL;
    view.asteroid_total = view.shield_ticks = view.respawn_ticks = 0;
    screen_render(walk->screen, &view);
    return screen_fit(walk->screen);
}

static void draw_truths(struct subject *subject)
{
    const struct cub3d_screen_options options = {.columns = subject->columns * FINE_SIDE,
                                                 .rows = subject->rows * FINE_SIDE};
    const size_t size = (size_t)options.columns * (size_t)options.rows * sizeof(struct cub3d_cell);
    struct walk walk = walk_begin(subject->scene, options, CUB3D_QUALITY_EXACT);
    for (int i = 0; i < SCORED; i++) {
        for (int frame = 0; frame < SCORE_EVERY; frame++) {
            walk_on(&walk);
        }
        struct cub3d_frame *const truth = &subject->truths[i];
        *truth = *draw_without_overlay(&walk);
        struct cub3d_cell *const copy = malloc(size);
        truth->cells = copy ? memcpy(copy, truth->cells, size) : NULL;
    }
    walk_end(&walk);
}

/* Mean squared, per channel. Every block of `half` and of chafa's is one of fine's too. */
static double error_against(VTerm *terminal, const struct cub3d_frame *truth)
{
    int64_t sum = 0;
    for (int32_t top = 0; top < truth->rows; top += FINE_SIDE) {
        for (int32_t left = 0; left < truth->columns; left += FINE_SIDE) {
            const struct cub3d_cell shown =
                decoder_cell(terminal, CUB3D_MODE_FINE, left / FINE_SIDE, top / FINE_SIDE);
            const uint64_t lit = mask_parts(CUB3D_MODE_FINE, shown.mask);
            for (int32_t part = 0; part < FINE_SIDE * FINE_SIDE; part++) {
                const struct cub3d_cell *const pixels =
                    &truth->cells[(top + part / FINE_SIDE) * truth->columns + left +
                                  part % FINE_SIDE];
                const uint32_t color = lit >> part & 1 ? shown.foreground : shown.background;
                sum +=
                    color_error(color, pixels->foreground) + color_error(color, pixels->background);
            }
        }
    }
    return (double)sum / (6.0 * truth->columns * truth->rows);
}

static struct score run_trial(const struct subject *subject, const struct trial *trial)
{
    const struct cub3d_screen_options options = {subject->columns, subject->rows,
                                                 .mode = trial->mode};
    const size_t budget = trial->kilobits ? trial->kilobits * 125 / FPS : SIZE_MAX;
    struct walk walk = walk_begin(subject->scene, options, trial->quality);
    VTerm *const terminal = decoder_new(subject->columns, subject->rows);
    struct totals totals = {0};
    double error = 0;
    for (int i = 0; i < FRAMES; i++) {
        const double start = cpu_microseconds();
        walk_on(&walk);
        const struct cub3d_packet packet =
            cub3d_encoder_encode(walk.encoder, draw_without_overlay(&walk), budget);
        totals_add(&totals, (struct span){packet.bytes, packet.size}, cpu_microseconds() - start);
        decoder_feed(terminal, packet);
        if ((i + 1) % SCORE_EVERY == 0) {
            error += error_against(terminal, &subject->truths[i / SCORE_EVERY]) / SCORED;
        }
    }
    vterm_free(terminal);
    walk_end(&walk);
    return (struct score){psnr_of(error), totals_mean(&totals)};
}

static double children_microseconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e6 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/* Draws the PNG at `path` with that effort, from 1 to 9, and returns the CPU time; or -1. */
static double run_chafa(const char *path, int32_t columns, int32_t rows, int effort,
                        struct buffer *out)
{
    struct buffer command = {0};
    buffer_printf(
        &command,
        "chafa -f symbols -c full --symbols block+space -w %d --stretch -s %dx%d %s 2>/dev/null",
        effort, columns, rows, path);
    const double start = children_microseconds();
    FILE *const chafa = popen(buffer_text(&command), "r"); /* NOLINT(cert-env33-c): our own words */
    buffer_free(&command);
    buffer_truncate(out, 0);
    buffer_add_text(out, "\033[H\033[20h"); /* a line feed also returns */
    for (int byte = 0; chafa && (byte = getc(chafa)) != EOF;) {
        buffer_add(out, &(char){(char)byte}, 1);
    }
    buffer_truncate(out, span_without_suffix(buffer_span(out), "\n").size);
    return chafa && pclose(chafa) == 0 ? children_microseconds() - start : -1;
}

/* Its time is for the fit alone: what it takes beyond drawing the same PNG in one cell. */
static struct score score_chafa(const struct subject *subject)
{
    char path[] = "/tmp/bench-picture-XXXXXX";
    close(mkstemp(path));
    VTerm *const terminal = decoder_new(subject->columns, subject->rows);
    struct cub3d_report report = {0};
    struct buffer bytes = {0};
    struct totals totals = {0};
    double error = 0;
    for (int i = 0; i < SCORED; i++) {
        buffer_truncate(&bytes, 0);
        raster_write_png(&bytes, &subject->truths[i], 1, &report);
        const double idle =
            file_save(path, &bytes, &report) ? run_chafa(path, 1, 1, 9, &bytes) : -1;
        if (idle < 0) {
            break;
        }
        const double busy = run_chafa(path, subject->columns, subject->rows, 9, &bytes);
        totals_add(&totals, buffer_span(&bytes), busy - idle);
        decoder_feed(terminal, (struct cub3d_packet){bytes.data, .size = bytes.size});
        error += error_against(terminal, &subject->truths[i]) / SCORED;
    }
    unlink(path);
    vterm_free(terminal);
    buffer_free(&bytes);
    cub3d_report_clear(&report);
    return (struct score){psnr_of(error), totals_mean(&totals)};
}

static void print_score(const char *name, struct score score)
{
    if (score.cost.bytes > 0) {
        printf("  %-17s %6.2f dB %7.0f B %7.0f B deflated %7.0f us\n", name, score.decibels,
               score.cost.bytes, score.cost.deflated, score.cost.microseconds);
    }
}

static void add_score(const char *name, struct score score, struct score *mean, int count)
{
    print_score(name, score);
    mean->decibels += score.decibels / count;
    mean->cost.bytes += score.cost.bytes / count;
    mean->cost.deflated += score.cost.deflated / count;
    mean->cost.microseconds += score.cost.microseconds / count;
}

int main(int argc, char **argv)
{
    struct span size = span_of(argc > 2 ? argv[1] : "");
    uint64_t columns = 0;
    uint64_t rows = 0;
    if (!span_to_unsigned(span_take_until(&size, 'x'), CUB3D_MAX_SIDE / FINE_SIDE, &columns) ||
        !span_to_unsigned(size, CUB3D_MAX_SIDE / FINE_SIDE, &rows)) {
        fputs("usage: bench-picture COLSxROWS MAP...\n", stderr);
        return 2;
    }
    struct score means[COUNT_OF(TRIALS)] = {0};
    struct score chafa = {0};
    for (int i = 2; i < argc; i++) {
        struct subject subject = {walk_load(argv[i]), (int32_t)columns, .rows = (int32_t)rows};
        draw_truths(&subject);
        puts(argv[i]);
        add_score("chafa", score_chafa(&subject), &chafa, argc - 2);
        for (size_t trial = 0; trial < COUNT_OF(TRIALS); trial++) {
            add_score(TRIALS[trial].name, run_trial(&subject, &TRIALS[trial]), &means[trial],
                      argc - 2);
        }
        for (int truth = 0; truth < SCORED; truth++) {
            free(subject.truths[truth].cells);
        }
        cub3d_scene_free(subject.scene);
    }
    printf("Means over %d maps\n", argc - 2);
    print_score("chafa", chafa);
    for (size_t trial = 0; trial < COUNT_OF(TRIALS); trial++) {
        print_score(TRIALS[trial].name, means[trial]);
    }
    return 0;
}
