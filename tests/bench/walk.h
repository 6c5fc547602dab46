/* The walk that benchmarks take through any map: always moving, never stuck against a wall. */
#ifndef BENCH_WALK_H
#define BENCH_WALK_H

#include "cub3d/cub3d.h"
#include "world/view.h"

enum { WALK_FRAMES = 300, WALK_TICKS_PER_FRAME = 2 };

struct walk {
    struct cub3d_game *game;
    struct cub3d_screen *screen;
    struct cub3d_encoder *encoder;
    int32_t swerve; /* the turn that it keeps up until the way is clear */
};

/* Returns what was made, and clears the report; or prints the report and exits. */
void *or_exit(void *made, struct cub3d_report *report);

/* These two exit if they fail. */
struct cub3d_scene *walk_load(const char *path);
struct walk walk_begin(const struct cub3d_scene *scene, struct cub3d_screen_options options,
                       enum cub3d_quality quality);

/* Steps the game by one frame's ticks. */
void walk_on(struct walk *walk);

/* It lasts until the next call. */
struct view walk_view(const struct walk *walk);
void walk_end(struct walk *walk);

#endif
