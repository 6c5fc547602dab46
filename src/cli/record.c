/* `record`: streams a film into a file that takes its place only when it is whole. */
#include "cli/cli.h"
#include "export/cast.h"

static void film(struct cast *cast, struct buffer *chunk, const char *path,
                 struct cub3d_report *report)
{
    struct output output = open_output(path);
    while (output_write(&output, chunk)) {
        buffer_truncate(chunk, 0);
        if (!cast_next(cast, chunk)) {
            break;
        }
    }
    output_close(&output, report);
}

enum exit_status run_record(const struct call *call)
{
    const struct settings *const settings = &call->settings;
    struct cub3d_report report = {0};
    struct cub3d_scene *scene = NULL;
    const enum exit_status status = load_scene(settings, &scene, &report);
    if (scene) {
        struct cast cast;
        struct buffer chunk = {0};
        const bool chosen = settings_given(settings, OPTION_QUALITY) || settings->max_rate;
        const struct cast_options options = {&settings->source, settings->screen,
                                             chosen ? settings->quality : CUB3D_QUALITY_EXACT,
                                             settings->fps, settings->max_rate};
        if (cast_open(&cast, &options, scene, &chunk, &report)) {
            film(&cast, &chunk, settings->output, &report);
        }
        cast_close(&cast);
        buffer_free(&chunk);
    }
    cub3d_scene_free(scene);
    return conclude(status, &report);
}
