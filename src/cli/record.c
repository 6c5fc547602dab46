/* `record`: streams a film into a file that takes its place only when it is whole. */
#include <errno.h>
#include <signal.h>

#include "cli/cli.h"
#include "export/cast.h"

enum { CHUNK_BYTES = 1 << 17 };

static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
}

/* A film can be long, and Ctrl-C must not leave half of one lying about. */
static void put_off_interruptions(void)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        if (signal(SIGNALS[i], note_interruption) == SIG_IGN) {
            signal(SIGNALS[i], SIG_IGN);
        }
    }
}

static void film(struct cast *cast, struct buffer *chunk, const char *path,
                 struct cub3d_report *report)
{
    struct output output = open_output(path);
    if (output.temporary.size) {
        put_off_interruptions();
    }
    while (!output.error && cast_next(cast, chunk)) {
        if (interruption) {
            output.error = EINTR;
        } else if (chunk->size >= CHUNK_BYTES || chunk->failed) {
            output_write(&output, chunk);
            buffer_truncate(chunk, 0);
        }
    }
    output_write(&output, chunk);
    output_close(&output, report);
    if (interruption) {
        signal(interruption, SIG_DFL);
        raise(interruption);
    }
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
