#include "cases/capture.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/output.h"
#include "base/path.h"
#include "cases/compose.h"
#include "cases/run.h"
#include "cases/sidecar.h"
#include "world/view.h"

/* Whether a game begun at `start` looks like `snapshot` before it has made a step. */
static bool looks_the_same(const struct cub3d_scene *scene, const struct cub3d_start *start,
                           const struct cub3d_screen_options *screen,
                           const struct snapshot *snapshot)
{
    struct cub3d_report ignored = {0};
    struct cache cache = {0};
    struct snapshot fresh;
    struct cub3d_game *const game = cub3d_game_new(scene, start, &ignored);
    const bool same = game && cache_draw(&cache, screen, false, game, &fresh, &ignored) &&
                      !diff_snapshots(snapshot, &fresh, (struct tolerance){0}).count;
    cub3d_game_free(game);
    cache_free(&cache);
    cub3d_report_clear(&ignored);
    return same;
}

/* The pose alone is easier to read and to keep than the way there, where it is enough. */
static struct source choose_input(const struct capture *capture,
                                  const struct cub3d_screen_options *screen,
                                  const struct snapshot *snapshot)
{
    const struct cub3d_scene *const scene = game_view(capture->game, NULL).scene;
    const struct cub3d_status status = cub3d_game_status(capture->game);
    const struct cub3d_start pose = {
        capture->history->start.seed, true, true, status.x, status.y, status.angle};
    struct source source = {replay_begin(scene, pose).start, .has_seed = pose.seed != 0};
    if (!looks_the_same(scene, &source.start, screen, snapshot)) {
        source.start = capture->history->start;
        source.script = *capture->history;
    }
    return source;
}

/* Writes NAME.snap and NAME.png; both or neither. Returns 0 or an errno. */
static int create_pair(const char *name, const struct buffer *text, const struct buffer *png)
{
    struct buffer paths[2] = {{0}};
    buffer_printf(&paths[0], "%s" CASE_SUFFIX, name);
    sidecar_add_path(&paths[1], buffer_text(&paths[0]));
    int error = paths[0].failed || paths[1].failed ? ENOMEM : file_create(paths[0].data, text);
    if (!error) {
        error = file_create(paths[1].data, png);
        if (error) {
            unlink(paths[0].data);
        }
    }
    buffer_free(&paths[0]);
    buffer_free(&paths[1]);
    return error;
}

static bool save(const char *map, const struct buffer *text, const struct buffer *png,
                 struct buffer *name, struct cub3d_report *report)
{
    int error = EEXIST;
    for (uint32_t number = 1; error == EEXIST; number++) {
        buffer_truncate(name, 0);
        buffer_printf(name, "%.*s-%03u", SPAN_ARGS(path_map_name(map)), number);
        error = name->failed ? ENOMEM : create_pair(name->data, text, png);
    }
    return !error || report_error(report, place_in(NULL), "unwritable",
                                  "can't save the view in this folder: %s", strerror(error));
}

bool capture_save(const struct capture *capture, struct buffer *name, struct cub3d_report *report)
{
    struct settings settings = {
        .map = capture->map, .scene = capture->scene, .screen = capture->screen};
    settings.screen.cell_shape = case_cell_shape(settings.screen.cell_shape);
    struct cache cache = {0};
    struct snapshot snapshot;
    struct buffer text = {0};
    struct buffer png = {0};
    bool saved = cache_draw(&cache, &settings.screen, false, capture->game, &snapshot, report);
    if (saved) {
        settings.source = choose_input(capture, &settings.screen, &snapshot);
        saved = case_compose(&text, "here", &settings, &snapshot, report) &&
                sidecar_write(&png, &snapshot.frame, report) &&
                save(capture->map, &text, &png, name, report);
    }
    buffer_free(&text);
    buffer_free(&png);
    cache_free(&cache);
    return saved;
}
