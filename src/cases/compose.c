#include "cases/compose.h"

#include <math.h>
#include <string.h>

#include "base/path.h"
#include "cells/palette.h"
#include "replay/script.h"
#include "replay/start.h"

enum { SHAPE_PLACES = 6 };

double case_cell_shape(double shape)
{
    return floor(shape * 1e6 + 0.5) / 1e6;
}

struct header {
    struct buffer *out;
    const char *path;
    bool has_line_break; /* in a path */
};

/* What lies outside the working directory, such as a bundled map, doesn't move with the case. */
static bool is_fixed(const char *path)
{
    struct buffer way = {0};
    path_add_relative(&way, "here", path);
    const bool fixed = path[0] == '/' && span_starts_with(buffer_span(&way), "../");
    buffer_free(&way);
    return fixed;
}

static void add_path(struct header *header, enum option_id id, const char *path)
{
    struct buffer way = {0};
    buffer_add_text(&way, "./");
    if (is_fixed(path)) {
        buffer_add_text(&way, path);
    } else {
        path_add_relative(&way, header->path, path);
    }
    if (way.size > strlen("./.")) {
        buffer_truncate(&way, span_without_suffix(buffer_span(&way), "/.").size);
    }
    header->out->failed |= way.failed;
    if (!way.failed) {
        const char *const bare = way.data + strlen("./");
        const bool is_name =
            id == OPTION_PALETTE && span_index(span_of(bare), bundled_palettes_names) >= 0;
        field_write_line(header->out, &OPTIONS[id], is_name ? way.data : bare);
        header->has_line_break |= strpbrk(bare, "\r\n") != NULL;
    }
    buffer_free(&way);
}

static void add_switch(struct buffer *out, enum option_id id, bool is_on)
{
    if (is_on) {
        field_write_line(out, &OPTIONS[id], "");
    }
}

static void add_choice(struct buffer *out, enum option_id id, unsigned choice)
{
    if (choice) {
        field_write_line(out, &OPTIONS[id], OPTIONS[id].choices[choice]);
    }
}

static void add_decimal(struct buffer *out, enum option_id id, double value, int places)
{
    if (value > 0) {
        field_add_key(out, &OPTIONS[id]);
        buffer_add_text(out, " ");
        buffer_add_decimal(out, value, places);
        buffer_add_text(out, "\n");
    }
}

static void add_scene(struct header *header, const struct settings *settings)
{
    const struct cub3d_scene_options *const scene = &settings->scene;
    add_path(header, OPTION_MAP, settings->map);
    if (scene->image_folder) {
        add_path(header, OPTION_IMAGE_FOLDER, scene->image_folder);
    }
    add_switch(header->out, OPTION_STRICT, scene->level == CUB3D_LEVEL_STRICT);
    add_switch(header->out, OPTION_LENIENT, scene->level == CUB3D_LEVEL_LENIENT);
    for (const char *const *name = scene->allow; name && *name; name++) {
        field_write_line(header->out, &OPTIONS[OPTION_ALLOW], *name);
    }
    add_switch(header->out, OPTION_SWAP_FACES, scene->swap_faces);
}

static void add_screen(struct header *header, const struct settings *settings,
                       const struct cub3d_frame *frame)
{
    const struct cub3d_screen_options *const screen = &settings->screen;
    struct buffer *const out = header->out;
    buffer_printf(out, "SIZE %dx%d\n", frame->columns, frame->rows);
    add_choice(out, OPTION_MODE, screen->mode);
    add_choice(out, OPTION_COLORS, screen->depth);
    add_choice(out, OPTION_MINIMAP, screen->minimap);
    add_switch(out, OPTION_HUD, settings->hud);
    if (screen->palette && span_index(span_of(screen->palette), bundled_palettes_names) >= 0) {
        field_write_line(out, &OPTIONS[OPTION_PALETTE], screen->palette);
    } else if (screen->palette) {
        add_path(header, OPTION_PALETTE, screen->palette);
    }
    add_decimal(out, OPTION_FOV, (double)screen->fov / CUB3D_DEGREE, ANGLE_PLACES);
    add_decimal(out, OPTION_CELL_SHAPE, screen->cell_shape, SHAPE_PLACES);
}

static void add_input(struct header *header, const struct source *source)
{
    if (source->path) {
        add_path(header, OPTION_REPLAY, source->path);
    }
    if (source->player) {
        field_write_line(header->out, &OPTIONS[OPTION_PLAYER],
                         name_of(span_of(source->player)).text);
    }
    struct buffer start = {0};
    start_write(&start, &source->start);
    struct span lines = buffer_span(&start);
    if (!source->has_seed) {
        span_take_until(&lines, '\n'); /* SEED, which would override the replay's */
    }
    buffer_add(header->out, lines.data, lines.size);
    header->out->failed |= start.failed;
    buffer_free(&start);
    for (size_t i = 0; i < replay_run_count(&source->script); i++) {
        script_write_step(header->out, "SCRIPT", *replay_run_at(&source->script, i));
    }
}

bool case_compose(struct buffer *out, const char *path, const struct settings *settings,
                  const struct snapshot *snapshot, struct cub3d_report *report)
{
    struct header header = {out, path, false};
    add_scene(&header, settings);
    add_screen(&header, settings, &snapshot->frame);
    add_input(&header, &settings->source);
    buffer_add_text(out, "---\n");
    snapshot_write(out, snapshot);
    return !header.has_line_break ||
           report_error(report, place_in(NULL), "unwritable",
                        "a case can't name a file that has a line break in its path");
}
