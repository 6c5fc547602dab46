/* `snapshot`: one frame, in one of the formats. */
#include <unistd.h>

#include "cli/cli.h"
#include "export/format.h"
#include "export/raster.h"

static enum snapshot_format choose_format(const struct settings *settings)
{
    static const char *const EXTENSIONS[] = {
        [SNAPSHOT_ANSI] = ".ans", [SNAPSHOT_TEXT] = ".txt",  [SNAPSHOT_PNG] = ".png",
        [SNAPSHOT_SVG] = ".svg",  [SNAPSHOT_JSON] = ".json",
    };
    if (settings_given(settings, OPTION_SNAPSHOT_FORMAT) || !settings->output) {
        return settings->snapshot_format;
    }
    const struct span path = span_of(settings->output);
    for (enum snapshot_format format = 0; format < COUNT_OF(EXTENSIONS); format++) {
        if (span_ends_with(path, EXTENSIONS[format])) {
            return format;
        }
    }
    return span_ends_with(path, ".text") ? SNAPSHOT_TEXT : SNAPSHOT_ANSI;
}

static bool write_frame(struct buffer *out, const struct settings *settings,
                        const struct cub3d_frame *frame, const struct cub3d_game *game,
                        struct cub3d_report *report)
{
    const uint32_t scale = MAX(settings->scale, 1);
    switch (choose_format(settings)) {
    case SNAPSHOT_ANSI:
        format_ansi(out, frame);
        break;
    case SNAPSHOT_TEXT:
        format_text(out, frame);
        break;
    case SNAPSHOT_PNG:
        return raster_write_png(out, frame, raster_cell_width(frame->mode, scale), report);
    case SNAPSHOT_SVG:
        format_svg(out, frame, scale);
        break;
    case SNAPSHOT_JSON:
        format_json(out, frame, game);
        break;
    }
    return true;
}

enum exit_status run_snapshot(const struct call *call)
{
    const struct settings *const settings = &call->settings;
    struct cub3d_report report = {0};
    const enum snapshot_format format = choose_format(settings);
    if (format == SNAPSHOT_PNG && is_standard_output(settings->output) && isatty(STDOUT_FILENO)) {
        report_error(&report, place_in(NULL), "wrong-call", "a terminal can't show a PNG's bytes");
        report_help(&report, "add -o FILE.png, or send the output to a file or a pipe");
        return finish(STATUS_WRONG_CALL, &report);
    }
    const struct cub3d_screen_options options =
        format == SNAPSHOT_TEXT ? text_options(settings->screen) : settings->screen;
    struct cub3d_scene *scene = NULL;
    const enum exit_status status = load_scene(settings, &scene, &report);
    struct cub3d_game *const game = scene ? source_play(&settings->source, scene, &report) : NULL;
    struct cub3d_screen *const screen = game ? cub3d_screen_new(&options, &report) : NULL;
    struct buffer out = {0};
    if (screen && write_frame(&out, settings, cub3d_screen_draw(screen, game), game, &report)) {
        save_output(settings->output, &out, &report);
    }
    buffer_free(&out);
    cub3d_screen_free(screen);
    cub3d_game_free(game);
    cub3d_scene_free(scene);
    return conclude(status, &report);
}
