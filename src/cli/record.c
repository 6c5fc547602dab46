/* `record`: streams a film into a file that takes its place only when it is whole. */
#include <errno.h>

#include "cli/cli.h"
#include "cli/guard.h"
#include "cli/output.h"
#include "export/cast.h"
#include "export/gif.h"

static bool wants_gif(const struct settings *settings)
{
    return settings_given(settings, OPTION_RECORD_FORMAT)
               ? settings->record_format == RECORD_GIF
               : span_ends_with(span_of(settings->output), ".gif");
}

static bool check_format(const struct settings *settings, struct cub3d_report *report)
{
    const bool gif = wants_gif(settings);
    if (gif && settings->fps > GIF_MAX_FPS) {
        return refuse_call(report, "a GIF shows at most %d frames a second", GIF_MAX_FPS);
    }
    if (gif ? settings->max_rate : settings->scale) {
        return refuse_call(report, "%s",
                           gif ? "--max-rate is for a cast; --quality makes a GIF smaller"
                               : "--scale is for a GIF; a cast has no pixels");
    }
    return (!gif || check_binary_output(settings->output, "gif", report)) &&
           guard_output(settings->output, gif ? KIND_GIF : KIND_OTHER, report);
}

static void write_film(struct film *film, const struct settings *settings,
                       struct cub3d_report *report)
{
    const bool chosen = settings_given(settings, OPTION_QUALITY) || settings->max_rate;
    struct output output = open_output(settings->output);
    const bool begun =
        wants_gif(settings)
            ? gif_write(&output, film, settings->quality, settings->scale, report)
            : cast_write(&output, film, chosen ? settings->quality : CUB3D_QUALITY_EXACT,
                         settings->max_rate, report);
    if (!begun) {
        output.error = ECANCELED;
    }
    output_close(&output, report);
}

enum exit_status run_record(const struct call *call)
{
    const struct settings *const settings = &call->settings;
    struct cub3d_report report = {0};
    if (!check_format(settings, &report)) {
        return finish(STATUS_WRONG_CALL, &report);
    }
    struct cub3d_scene *scene = NULL;
    const enum exit_status status = load_scene(settings, &scene, &report);
    if (scene) {
        const uint32_t usual_fps = wants_gif(settings) ? GIF_DEFAULT_FPS : CAST_DEFAULT_FPS;
        const struct film_options options = {&settings->source, settings->screen, settings->hud,
                                             settings->fps ? settings->fps : usual_fps};
        struct film film;
        if (film_open(&film, &options, scene, &report)) {
            write_film(&film, settings, &report);
        }
        film_close(&film);
    }
    cub3d_scene_free(scene);
    return conclude(status, &report);
}
