/* Stands in for src/tty until that is built. */
#include "tty/play.h"
enum play_result play_run(const struct play_options *options, struct cub3d_report *report)
{
    return doctor_run(options->settings, report);
}
enum play_result doctor_run(const struct settings *settings, struct cub3d_report *report)
{
    (void)settings;
    report_error(report, place_in(NULL), "no-terminal", "the terminal layer is not built");
    return PLAY_NO_TERMINAL;
}
bool bindings_read_line(struct bindings *bindings, const struct line *line,
                        struct cub3d_report *report)
{
    return bindings && line && report;
}
