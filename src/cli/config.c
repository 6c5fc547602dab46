#include "cli/config.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"

void add_config_path(struct buffer *path)
{
    const char *const folder = getenv("XDG_CONFIG_HOME");
    const char *const home = getenv("HOME");
    if (folder && *folder) {
        buffer_printf(path, "%s/cub3d-tty/config", folder);
    } else if (home && *home) {
        buffer_printf(path, "%s/.config/cub3d-tty/config", home);
    }
}

static void read_lines(struct call *call, struct lines lines, struct cub3d_report *report)
{
    if (!lines_check_text(&lines, report)) {
        return;
    }
    call->settings.fixed = call->settings.given;
    for (struct line line; lines_next_entry(&lines, &line);) {
        if (span_is(line.key, "BIND")) {
            bindings_read_line(&call->bindings, &line, report);
        } else {
            settings_read_line(&call->settings, USE_CONFIG, &line, "BIND", report);
        }
    }
}

bool read_config(struct call *call, struct cub3d_report *report)
{
    struct buffer path = {0};
    struct buffer text = {0};
    add_config_path(&path);
    if (access(buffer_text(&path), F_OK) == 0 && file_load(path.data, &text, report)) {
        read_lines(call, lines_open(path.data, buffer_span(&text)), report);
    }
    buffer_free(&text);
    buffer_free(&path);
    return !report->errors;
}
