/* Keeps an output from taking the place of the user's own files, or a name that belies it. */
#include <string.h>
#include <sys/stat.h>

#include "cli/cli.h"
#include "scene/scene.h"

static const char *output_of(const struct settings *settings)
{
    return settings->output ? settings->output : settings->save_replay;
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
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
    bool overwrites = is_same_file(output, settings->map) ||
                      is_same_file(settings->output, settings->replay) ||
                      is_same_file(output, settings->screen.palette);
    for (size_t i = 0; i < call->operand_count; i++) {
        overwrites = overwrites || is_same_file(output, call->operands[i]);
    }
    return overwrites ? refuse_overwrite(output, report)
                      : !output || check_extension(output, is_picture, report);
}

struct cub3d_scene *load_guarded(const struct settings *settings, struct cub3d_report *report)
{
    struct cub3d_scene *const scene = cub3d_scene_load(settings->map, &settings->scene, report);
    for (struct span rest = scene ? buffer_span(&scene->sources) : span_of(""); rest.size;) {
        if (is_same_file(settings->output, span_take_until(&rest, '\0').data)) {
            refuse_overwrite(settings->output, report);
            cub3d_scene_free(scene);
            return NULL;
        }
    }
    return scene;
}
