/* `play`: from the settings to a game in the terminal. */
#include <stdlib.h>

#include "cli/cli.h"
#include "play/play.h"

#include "cli/bundled.h"
#include "cli/guard.h"
#include "cli/output.h"

struct session_options session_options_of(const struct settings *settings)
{
    return (struct session_options){
        .limits = {(int32_t)settings->fps, settings->max_rate},
        .guest = settings->guest,
        .knows_depth = settings_given(settings, OPTION_COLORS),
    };
}

/* NULL for a guest, who is to be asked: all guests have the same account. */
static const char *name_of_player(const struct settings *settings)
{
    const char *const user = getenv("USER");
    const char *const usual = user ? user : "";
    return settings->name || settings->guest ? settings->name : usual;
}

static struct play_options play_options_of(const struct call *call, const char *const *bundled)
{
    const struct settings *const settings = &call->settings;
    struct play_options options = {
        .map = settings->map,
        .bundled = bundled,
        .scene = settings->scene,
        .source = &settings->source,
        .display = {settings->screen, settings_given(settings, OPTION_MODE),
                    settings_given(settings, OPTION_COLORS), settings->quality},
        .session = session_options_of(settings),
        .bindings = &call->bindings,
        .room = settings->room,
        .name = name_of_player(settings),
        .save_replay = settings->save_replay,
        .watch = settings->watch,
        .no_mouse = settings->no_mouse,
    };
    if (!settings_given(settings, OPTION_MINIMAP)) {
        options.display.screen.minimap = CUB3D_MINIMAP_CORNER;
    }
    return options;
}

enum exit_status run_play(const struct call *call)
{
    struct cub3d_report report = {0};
    struct cub3d_scene *scene = NULL;
    struct pool pool = {0};
    const char *const *const bundled = list_bundled_maps(&pool);
    enum exit_status status = STATUS_DONE;
    if (pool.failed) {
        report_no_memory(&report);
    } else if (call->settings.map) {
        status = load_scene(&call->settings, &scene, &report);
    }
    if (!report.errors) {
        const struct play_options options = play_options_of(call, bundled);
        status = play_run(&options, scene, &report) == PLAY_NO_TERMINAL ? STATUS_WRONG_CALL
                                                                        : STATUS_DONE;
    }
    pool_free(&pool);
    return conclude(status, &report);
}
