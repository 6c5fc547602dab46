/* `play` and `doctor`: the two subcommands that take over the terminal. */
#include "play/play.h"
#include "cli/cli.h"

enum exit_status run_play(const struct call *call)
{
    struct cub3d_report report = {0};
    char **const bundled = list_bundled_maps();
    const struct play_options options = {&call->settings, &call->bindings,
                                         (const char *const *)bundled};
    const bool no_terminal =
        bundled ? play_run(&options, &report) == PLAY_NO_TERMINAL : report_no_memory(&report);
    free_paths(bundled);
    return no_terminal ? finish(STATUS_WRONG_CALL, &report) : conclude(call, &report);
}

enum exit_status run_doctor(const struct call *call)
{
    struct cub3d_report report = {0};
    const enum play_result result = doctor_run(&call->settings, &report);
    return finish((enum exit_status)result, &report);
}
