/* Keeps an output from taking the place of the user's own files, or a name that belies it. */
#include <string.h>

#include "cli/cli.h"
#include "scene/scene.h"

static const char *output_of(const struct settings *settings)
{
    return settings->output ? settings->output : settings->save_replay;
}

static bool refuse_overwrite(const char *output, struct cub3d_report *report)
{
    report_error(report, place_in(NULL), "wrong-call",
                 "writing '%s' would overwrite one of the files to be read", output);
    report_help(report, "give the output another name");
    return false;
}

/* `--save-replay my.cub` is a forgotten value, and `-o my.jpg` a wish that we can't grant. */
static bool check_extension(const char *output, bool is_picture, struct cub3d_report *report)
{
    static const char *const EXTENSIONS[] = {".png",  ".svg", ".cub",  ".xpm", ".xpm42", ".jpg",
                                             ".jpeg", ".gif", ".webp", ".bmp", ".pdf",   ".mp4"};
    enum { OUR_PICTURES = 2 };
    for (size_t i = is_picture ? OUR_PICTURES : 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (span_ends_with(span_of(output), EXTENSIONS[i])) {
            report_error(report, place_in(NULL), "wrong-call",
                         "what is written to '%s' would not be a %s file", output, EXTENSIONS[i]);
            report_help(report, "a snapshot is .png, .svg, .txt, .ans or .json; a recording .cast; "
                                "a replay .replay");
            return false;
        }
    }
    return true;
}

bool guard_inputs(const struct call *call, bool is_picture, struct cub3d_report *report)
{
    const struct settings *const settings = &call->settings;
    const char *const output = output_of(settings);
    bool overwrites = file_is_same(output, settings->map) ||
                      file_is_same(settings->output, settings->source.path) ||
                      file_is_same(output, settings->screen.palette);
    for (size_t i = 0; i < call->operand_count; i++) {
        overwrites = overwrites || file_is_same(output, call->operands[i]);
    }
    return overwrites ? refuse_overwrite(output, report)
                      : !output || check_extension(output, is_picture, report);
}

static bool suits_scene(const struct settings *settings, const struct cub3d_scene *scene,
                        struct cub3d_report *report)
{
    for (struct span rest = buffer_span(&scene->sources); rest.size;) {
        if (file_is_same(output_of(settings), span_take_until(&rest, '\0').data)) {
            return refuse_overwrite(output_of(settings), report);
        }
    }
    const struct cub3d_start *const start = &settings->source.start;
    return !start->has_position ||
           scene_check_start(scene, (struct vec){start->x, start->y}, report);
}

enum exit_status load_scene(const struct settings *settings, struct cub3d_scene **scene,
                            struct cub3d_report *report)
{
    *scene = cub3d_scene_load(settings->map, &settings->scene, report);
    if (!*scene) {
        suggest_map(report, settings->map);
        return STATUS_FAILED;
    }
    if (!suits_scene(settings, *scene, report)) {
        cub3d_scene_free(*scene);
        *scene = NULL;
        return STATUS_WRONG_CALL;
    }
    return STATUS_DONE;
}
