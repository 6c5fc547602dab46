#include <signal.h>

#include "cli/build_config.h"
#include "cli/bundled.h"
#include "cli/commands.h"
#include "cli/output.h"

static enum exit_status inform(const struct command *command, const struct settings *settings)
{
    struct buffer text = {0};
    if (settings->help) {
        add_help(&text, command);
    } else {
        buffer_add_text(&text, "cub3d-tty " VERSION "\n");
    }
    const bool written = print_output(&text);
    buffer_free(&text);
    return written ? STATUS_DONE : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    /* A closed pipe and a file past its quota are errors to report, like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    program_name = argc ? argv[0] : "";
    const struct command *command = NULL;
    struct call call;
    struct cub3d_report report = {0};
    enum exit_status status = STATUS_WRONG_CALL;
    if (!parse_call(argc, argv, &command, &call, &report)) {
        finish(status, &report);
    } else if (call.settings.help || call.settings.version) {
        status = inform(command, &call.settings);
    } else {
        status = command->run(&call);
    }
    settings_free(&call.settings);
    return (int)status;
}
