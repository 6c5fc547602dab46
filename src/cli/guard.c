#include "cli/guard.h"

#include <string.h>

#include "cases/inputs.h"
#include "cli/bundled.h"
#include "cli/config.h"
#include "cli/output.h"
#include "scene/scene.h"

bool refuse_overwrite(const char *output, struct cub3d_report *report)
{
    refuse_call(report, "writing '%s' would overwrite one of the files to be read", output);
    report_help(report, "give the output another name");
    return false;
}

bool guard_output(const char *path, enum kind kind, struct cub3d_report *report)
{
    if (is_standard_output(path)) {
        return true;
    }
    /* `--save-replay my.cub` is a forgotten value, and `-o my.jpg` a wish that we can't grant. */
    const enum kind named = kind_by_name(path);
    if (named != KIND_OTHER && named != kind) {
        refuse_call(report, "what is written to '%s' would not be a %s file", path,
                    strrchr(path, '.'));
        report_help(report, "snapshot writes .png, .svg, .txt, .ans, .json or .snap; record .cast "
                            "or .gif; test .txt, .xml or .html; play .replay");
        return false;
    }
    const enum kind held = kind_by_content(path);
    if (held != KIND_OTHER && held != kind) {
        refuse_call(report, "writing '%s' would overwrite %s", path, KIND_NOUNS[held]);
        report_help(report, "give the output another name, or delete that file first");
        return false;
    }
    return true;
}

bool guard_inputs(const struct settings *settings, const struct cub3d_scene *scene,
                  struct cub3d_report *report)
{
    const char *const output = settings->output ? settings->output : settings->save_replay;
    if (is_standard_output(output)) {
        return true;
    }
    struct inputs inputs = {0};
    struct buffer config = {0};
    add_config_path(&config);
    inputs_add(&inputs, config.data);
    inputs_add_settings(&inputs, settings, scene);
    const bool overwrites = inputs_have(&inputs, output);
    buffer_free(&config);
    inputs_free(&inputs);
    return !overwrites || refuse_overwrite(output, report);
}

enum exit_status load_scene(const struct settings *settings, struct cub3d_scene **scene,
                            struct cub3d_report *report)
{
    *scene = cub3d_scene_load(settings->map, &settings->scene, report);
    if (!*scene) {
        suggest_map(report, settings->map);
        return STATUS_FAILED;
    }
    const struct cub3d_start *const start = &settings->source.start;
    if (!guard_inputs(settings, *scene, report) ||
        (start->has_position &&
         !scene_check_start(*scene, (struct vec){start->x, start->y}, report))) {
        cub3d_scene_free(*scene);
        *scene = NULL;
        return STATUS_WRONG_CALL;
    }
    return STATUS_DONE;
}
