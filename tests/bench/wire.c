/* bench-wire MAP...: bytes, PSNR and CPU at each quality, beside the baseline and ncurses. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "baselines.h"
#include "support/decoder.h"

static const struct cub3d_screen_options SCREEN = {.columns = 160, .rows = 48};

static const struct {
    const char *name;
    enum cub3d_quality quality;
} QUALITIES[] = {
    {"exact", CUB3D_QUALITY_EXACT},
    {"high", CUB3D_QUALITY_HIGH},
    {"medium", CUB3D_QUALITY_MEDIUM},
    {"low", CUB3D_QUALITY_LOW},
};

/* Over all maps. The ratios are kept as sums of logarithms, for their geometric means. */
struct summary {
    double byte_ratio;
    double deflated_ratio;
    double cpu_ratio;
    double worst_error;
};

/* The whole frame: step, draw and encode. */
static struct cost our_cost(const struct cub3d_scene *scene, enum cub3d_quality quality)
{
    struct walk walk = walk_begin(scene, SCREEN, quality);
    struct totals totals = {0};
    for (int i = 0; i < WALK_FRAMES; i++) {
        const double start = cpu_microseconds();
        walk_on(&walk);
        const struct cub3d_packet packet =
            cub3d_encoder_encode(walk.encoder, cub3d_screen_draw(walk.screen, walk.game), SIZE_MAX);
        totals_add(&totals, (struct span){packet.bytes, packet.size}, cpu_microseconds() - start);
    }
    walk_end(&walk);
    return totals_mean(&totals);
}

/* As libvterm shows the frames, pooled over the walk. */
static double our_error(const struct cub3d_scene *scene, enum cub3d_quality quality)
{
    struct walk walk = walk_begin(scene, SCREEN, quality);
    VTerm *const terminal = decoder_new(SCREEN.columns, SCREEN.rows);
    double error = 0;
    for (int i = 0; i < WALK_FRAMES; i++) {
        walk_on(&walk);
        const struct cub3d_frame *const frame = cub3d_screen_draw(walk.screen, walk.game);
        decoder_feed(terminal, cub3d_encoder_encode(walk.encoder, frame, SIZE_MAX));
        error += decoder_compare(terminal, frame).error / WALK_FRAMES;
    }
    vterm_free(terminal);
    walk_end(&walk);
    return error;
}

static void measure(const char *path, struct summary *summaries)
{
    struct cub3d_scene *const scene = walk_load(path);
    const struct cost baseline = baseline_cost(scene, SCREEN);
    const struct cost ncurses = ncurses_cost(scene, SCREEN, WALK_FRAMES);
    printf("%s\n  baseline  %7.0f B %15.0f B deflated\n  ncurses   %7.0f B %53.0f us\n", path,
           baseline.bytes, baseline.deflated, ncurses.bytes, ncurses.microseconds);
    for (size_t i = 0; i < COUNT_OF(QUALITIES); i++) {
        const struct cost cost = our_cost(scene, QUALITIES[i].quality);
        const double error = our_error(scene, QUALITIES[i].quality);
        printf("  %-9s %7.0f B %6.2fx %7.0f B deflated %6.2fx %6.2f dB %7.0f us %5.1fx less\n",
               QUALITIES[i].name, cost.bytes, baseline.bytes / cost.bytes, cost.deflated,
               baseline.deflated / cost.deflated, psnr_of(error), cost.microseconds,
               ncurses.microseconds / cost.microseconds);
        summaries[i].byte_ratio += log(baseline.bytes / cost.bytes);
        summaries[i].deflated_ratio += log(baseline.deflated / cost.deflated);
        summaries[i].cpu_ratio += log(ncurses.microseconds / cost.microseconds);
        summaries[i].worst_error = MAX(summaries[i].worst_error, error);
    }
    cub3d_scene_free(scene);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: bench-wire MAP...\n", stderr);
        return 2;
    }
    struct summary summaries[COUNT_OF(QUALITIES)] = {0};
    for (int i = 1; i < argc; i++) {
        measure(argv[i], summaries);
    }
    printf("Geometric means over %d maps, and the lowest PSNR\n", argc - 1);
    for (size_t i = 0; i < COUNT_OF(QUALITIES); i++) {
        printf("  %-9s %16.2fx fewer %12.2fx deflated %6.2f dB %16.1fx less\n", QUALITIES[i].name,
               exp(summaries[i].byte_ratio / (argc - 1)),
               exp(summaries[i].deflated_ratio / (argc - 1)), psnr_of(summaries[i].worst_error),
               exp(summaries[i].cpu_ratio / (argc - 1)));
    }
    return 0;
}
