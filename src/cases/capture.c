#include "cases/capture.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/output.h"
#include "cases/cache.h"
#include "cases/diff.h"
#include "export/raster.h"
#include "options/settings.h"
#include "replay/script.h"
#include "replay/start.h"
#include "world/view.h"

enum { FILE_COUNT = 2, SHAPE_PLACES = 3 };

static void add_decimal_line(struct buffer *out, const char *key, double value, int places)
{
    buffer_printf(out, "%s ", key);
    buffer_add_decimal(out, value, places);
    buffer_add_text(out, "\n");
}

static void add_choice_line(struct buffer *out, enum option_id id, unsigned choice)
{
    field_write_line(out, &OPTIONS[id], OPTIONS[id].choices[choice]);
}

static void add_options(struct buffer *out, const char *map,
                        const struct cub3d_scene_options *scene,
                        const struct cub3d_screen_options *screen, const struct cub3d_frame *frame)
{
    field_write_line(out, &OPTIONS[OPTION_MAP], map);
    if (scene->level != CUB3D_LEVEL_DEFAULT) {
        field_write_line(
            out, &OPTIONS[scene->level == CUB3D_LEVEL_STRICT ? OPTION_STRICT : OPTION_LENIENT], "");
    }
    for (const char *const *name = scene->allow; name && *name; name++) {
        field_write_line(out, &OPTIONS[OPTION_ALLOW], *name);
    }
    if (scene->swap_faces) {
        field_write_line(out, &OPTIONS[OPTION_SWAP_FACES], "");
    }
    buffer_printf(out, "SIZE %dx%d\n", frame->columns, frame->rows);
    add_choice_line(out, OPTION_MODE, screen->mode);
    add_choice_line(out, OPTION_COLORS, screen->depth);
    add_choice_line(out, OPTION_MINIMAP, screen->minimap);
    if (screen->palette) {
        field_write_line(out, &OPTIONS[OPTION_PALETTE], screen->palette);
    }
    if (screen->fov) {
        add_decimal_line(out, "FOV", (double)screen->fov / CUB3D_DEGREE, ANGLE_PLACES);
    }
    if (screen->cell_shape > 0) {
        add_decimal_line(out, "CELL-SHAPE", screen->cell_shape, SHAPE_PLACES);
    }
}

/* Whether a game begun at `start` looks like `snapshot` before it has made a step. */
static bool looks_the_same(const struct cub3d_scene *scene, const struct cub3d_start *start,
                           const struct cub3d_screen_options *screen,
                           const struct snapshot *snapshot)
{
    struct cub3d_report ignored = {0};
    struct cache cache = {0};
    struct snapshot fresh;
    struct cub3d_game *const game = cub3d_game_new(scene, start, &ignored);
    const bool same = game && cache_draw(&cache, screen, game, &fresh, &ignored) &&
                      !diff_snapshots(snapshot, &fresh, (struct tolerance){0}).count;
    cub3d_game_free(game);
    cache_free(&cache);
    cub3d_report_clear(&ignored);
    return same;
}

/* The pose alone is easier to read and to keep than the way there, where it is enough. */
static void add_input(struct buffer *out, const struct capture *capture,
                      const struct cub3d_screen_options *screen, const struct snapshot *snapshot)
{
    const struct cub3d_scene *const scene = game_view(capture->game, NULL).scene;
    const struct cub3d_status status = cub3d_game_status(capture->game);
    const struct cub3d_start pose = {
        capture->history->start.seed, true, true, status.x, status.y, status.angle};
    const struct cub3d_start start = replay_begin(scene, pose).start;
    if (looks_the_same(scene, &start, screen, snapshot)) {
        start_write(out, &start);
    } else {
        start_write(out, &capture->history->start);
        for (size_t i = 0; i < replay_run_count(capture->history); i++) {
            script_write_step(out, "SCRIPT", *replay_run_at(capture->history, i));
        }
    }
}

/* Writes the case under a free name and the PNG beside it; both or neither. Returns 0 or an errno.
 */
static int create_pair(struct buffer *name, uint32_t *number, const struct buffer files[FILE_COUNT])
{
    const int descriptor = file_create_numbered(name, 3, ".snap", number);
    if (descriptor < 0) {
        return errno;
    }
    struct buffer picture = {0};
    buffer_add(&picture, name->data, name->size - strlen(".snap"));
    buffer_add_text(&picture, ".png");
    int error = files[0].failed || picture.failed
                    ? ENOMEM
                    : file_write_all(descriptor, buffer_span(&files[0]));
    close(descriptor);
    error = error ? error : file_create(picture.data, &files[1]);
    if (error) {
        unlink(name->data);
    }
    buffer_truncate(name, name->size - strlen(".snap"));
    buffer_free(&picture);
    return error;
}

static bool save(const char *map, const struct buffer files[FILE_COUNT], struct buffer *name,
                 struct cub3d_report *report)
{
    int error = EEXIST;
    for (uint32_t number = 1; error == EEXIST; number++) {
        buffer_truncate(name, 0);
        buffer_printf(name, "%.*s", SPAN_ARGS(path_map_name(map)));
        error = create_pair(name, &number, files);
    }
    return !error || report_error(report, place_in(NULL), "unwritable",
                                  "can't save the view in this folder: %s", strerror(error));
}

bool capture_save(const struct capture *capture, struct buffer *name, struct cub3d_report *report)
{
    struct cub3d_screen_options screen = capture->screen;
    screen.cell_shape = floor(screen.cell_shape * 1e3 + 0.5) / 1e3; /* to SHAPE_PLACES */
    if (strpbrk(capture->map, "\r\n") || (screen.palette && strpbrk(screen.palette, "\r\n"))) {
        return report_error(report, place_in(NULL), "unwritable",
                            "a case can't name a file that has a line break in its path");
    }
    struct cache cache = {0};
    struct snapshot snapshot;
    struct buffer files[FILE_COUNT] = {{0}};
    bool saved = cache_draw(&cache, &screen, capture->game, &snapshot, report);
    if (saved) {
        add_options(&files[0], capture->map, &capture->scene, &screen, &snapshot.frame);
        add_input(&files[0], capture, &screen, &snapshot);
        buffer_add_text(&files[0], "---\n");
        snapshot_write(&files[0], &snapshot);
        const uint32_t cell_width =
            raster_viewable_cell_width(snapshot.frame.columns, snapshot.frame.rows);
        saved = raster_write_png(&files[1], &snapshot.frame, cell_width, report) &&
                save(capture->map, files, name, report);
    }
    buffer_free(&files[0]);
    buffer_free(&files[1]);
    cache_free(&cache);
    return saved;
}
