/* `snapshot`: one frame of a map or of a case, in one of the formats or as a new case. */
#include <errno.h>

#include "base/folder.h"
#include "base/path.h"
#include "cases/compose.h"
#include "cases/run.h"
#include "cases/suite.h"
#include "cli/cli.h"
#include "cli/guard.h"
#include "cli/output.h"
#include "export/draw.h"
#include "export/export.h"
#include "export/raster.h"
#include "scene/scene.h"

static enum snapshot_format choose_format(const struct settings *settings)
{
    static const char *const EXTENSIONS[] = {
        [SNAPSHOT_ANSI] = ".ans", [SNAPSHOT_TEXT] = ".txt",  [SNAPSHOT_PNG] = ".png",
        [SNAPSHOT_SVG] = ".svg",  [SNAPSHOT_JSON] = ".json", [SNAPSHOT_CASE] = CASE_SUFFIX,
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

static bool check_format(const struct settings *settings, struct cub3d_report *report)
{
    static const enum kind KINDS[] = {
        [SNAPSHOT_PNG] = KIND_PNG, [SNAPSHOT_SVG] = KIND_SVG, [SNAPSHOT_CASE] = KIND_CASE};
    const enum snapshot_format format = choose_format(settings);
    return (format != SNAPSHOT_PNG || check_binary_output(settings->output, "png", report)) &&
           guard_output(settings->output, KINDS[format], report);
}

static uint32_t png_cell_width(const struct settings *settings, enum cub3d_mode mode,
                               bool has_panes)
{
    return raster_cell_width(mode, has_panes) * MAX(settings->scale, 1);
}

/* `game` is needed only for JSON. */
static void save_frame(const struct settings *settings, const struct cub3d_frame *frame,
                       bool has_panes, const struct cub3d_game *game, struct cub3d_report *report)
{
    struct buffer out = {0};
    bool written = true;
    switch (choose_format(settings)) {
    case SNAPSHOT_TEXT:
        export_text(&out, frame);
        break;
    case SNAPSHOT_PNG:
        written =
            raster_write_png(&out, frame, png_cell_width(settings, frame->mode, has_panes), report);
        break;
    case SNAPSHOT_SVG:
        export_svg(&out, frame, MAX(settings->scale, 1));
        break;
    case SNAPSHOT_JSON:
        export_json(&out, frame, game);
        break;
    default:
        export_ansi(&out, frame);
    }
    if (written) {
        save_output(settings->output, &out, report);
    }
    buffer_free(&out);
}

static void draw_game(const struct settings *settings, const struct cub3d_game *game,
                      struct cub3d_report *report)
{
    const struct cub3d_screen_options options = choose_format(settings) == SNAPSHOT_TEXT
                                                    ? text_options(settings->screen)
                                                    : settings->screen;
    /* Before drawing, which at such a size takes seconds. */
    const uint32_t cell = png_cell_width(settings, options.mode, settings->hud);
    const uint32_t width = (uint32_t)options.columns * cell;
    const uint32_t height = (uint32_t)options.rows * 2 * cell;
    if (choose_format(settings) == SNAPSHOT_PNG && !raster_check_size(width, height, report)) {
        return;
    }
    struct cub3d_screen *const screen = cub3d_screen_new(&options, report);
    if (screen) {
        save_frame(settings, draw_headless(screen, game, settings->hud), settings->hud, game,
                   report);
    }
    cub3d_screen_free(screen);
}

/* A case at `path` would look for images in its own folder instead, and might find others. */
static bool needs_working_directory(const struct cub3d_scene *scene, const char *path)
{
    struct buffer folder = {0};
    path_add_beside(&folder, path, span_of("."));
    const bool matters = scene_finds_in(scene, ".") || scene_finds_in(scene, buffer_text(&folder));
    buffer_free(&folder);
    return matters;
}

static enum exit_status make_case(const struct settings *asked, const struct cub3d_scene *scene,
                                  const struct cub3d_game *game, struct cub3d_report *report)
{
    const char *const path = asked->output;
    struct settings settings = *asked;
    settings.screen.cell_shape = case_cell_shape(settings.screen.cell_shape);
    if (!settings.scene.image_folder && needs_working_directory(scene, path)) {
        settings.scene.image_folder = ".";
    }
    struct cache cache = {0};
    struct snapshot snapshot;
    struct buffer text = {0};
    int error = 0;
    if (cache_draw(&cache, &settings.screen, settings.hud, game, &snapshot, report)) {
        folder_make_for(path, 0777);
        error =
            case_compose(&text, path, &settings, &snapshot, report) ? file_create(path, &text) : 0;
    }
    buffer_free(&text);
    cache_free(&cache);
    if (error == EEXIST) {
        refuse_call(report, "'%s' exists already, and a new case never takes another's place",
                    path);
        report_help(report, "give it another name, or edit the old one and run 'test --update'");
        return STATUS_WRONG_CALL;
    }
    return !error || file_refuse_write(path, error, report) ? STATUS_DONE : STATUS_FAILED;
}

static enum exit_status draw_map(const struct settings *settings, struct cub3d_report *report)
{
    struct cub3d_scene *scene = NULL;
    enum exit_status status = load_scene(settings, &scene, report);
    struct cub3d_game *const game = scene ? source_play(&settings->source, scene, report) : NULL;
    if (game && choose_format(settings) == SNAPSHOT_CASE) {
        status = make_case(settings, scene, game, report);
    } else if (game) {
        draw_game(settings, game, report);
    }
    cub3d_game_free(game);
    cub3d_scene_free(scene);
    return status;
}

static bool check_case_call(const struct settings *settings, struct cub3d_report *report)
{
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (settings_given(settings, id) && OPTIONS[id].uses & USE_CASE && id != OPTION_MAP) {
            return refuse_call(report, "--%s can't change a frame that a case has stored",
                               OPTIONS[id].name);
        }
    }
    if (choose_format(settings) == SNAPSHOT_CASE) {
        return refuse_call(report, "a new case is made from a map, not from another case");
    }
    struct suite suite = {0};
    suite_add(&suite, settings->map);
    const bool overwrites =
        !is_standard_output(settings->output) && suite_reads(&suite, settings->output);
    suite_free(&suite);
    return !overwrites || refuse_overwrite(settings->output, report);
}

static bool read_stored_frame(struct case_file *file, const char *path, struct cub3d_report *report)
{
    if (!case_load(file, path, report)) {
        return false;
    }
    const enum stored stored = case_read_stored(file, report);
    if (stored == STORED_NOTHING) {
        report_error(report, place_in(path), "no-frame", "the case has no expected frame yet");
        report_help(report, "'cub3d-tty test --update' writes one");
    }
    return stored == STORED_FRAME;
}

/* A case stores no state, so for JSON alone it has to be played. */
static void draw_case(const struct settings *settings, struct cub3d_report *report)
{
    const enum snapshot_format format = choose_format(settings);
    struct case_file file;
    struct cache cache = {0};
    if (read_stored_frame(&file, settings->map, report)) {
        struct cub3d_game *const game =
            format == SNAPSHOT_JSON ? case_play(&file, &cache, report) : NULL;
        if (!report->errors) {
            save_frame(settings,
                       format == SNAPSHOT_TEXT ? &file.stored.picture : &file.stored.frame,
                       file.settings.hud, game, report);
        }
        cub3d_game_free(game);
    }
    cache_free(&cache);
    case_free(&file);
}

enum exit_status run_snapshot(const struct call *call)
{
    const struct settings *const settings = &call->settings;
    const bool is_case = kind_by_name(settings->map) == KIND_CASE;
    struct cub3d_report report = {0};
    if (!check_format(settings, &report) || (is_case && !check_case_call(settings, &report))) {
        return finish(STATUS_WRONG_CALL, &report);
    }
    if (is_case) {
        draw_case(settings, &report);
    }
    return conclude(is_case ? STATUS_DONE : draw_map(settings, &report), &report);
}
