#include "cli/output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool wants_color(int descriptor)
{
    const char *const no_color = getenv("NO_COLOR");
    const char *const term = getenv("TERM");
    return isatty(descriptor) && !(no_color && *no_color) && !(term && strcmp(term, "dumb") == 0);
}

bool is_standard_output(const char *path)
{
    return !path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

bool refuse_call(struct cub3d_report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_add(report, CUB3D_ERROR, place_in(NULL), "wrong-call", format, arguments);
    va_end(arguments);
    return false;
}

bool check_binary_output(const char *path, const char *extension, struct cub3d_report *report)
{
    if (!is_standard_output(path) || !isatty(STDOUT_FILENO)) {
        return true;
    }
    refuse_call(report, "a terminal can't show an image's bytes");
    report_help(report, "add -o FILE.%s, or send the output to a file or a pipe", extension);
    return false;
}

struct output open_output(const char *path)
{
    if (!is_standard_output(path)) {
        return output_open(path);
    }
    return output_to("standard output", dup(STDOUT_FILENO));
}

bool save_output(const char *path, const struct buffer *bytes, struct cub3d_report *report)
{
    struct output output = open_output(path);
    output_write(&output, bytes);
    return output_close(&output, report);
}

bool print_output(const struct buffer *bytes)
{
    struct cub3d_report report = {0};
    const bool written = save_output(NULL, bytes, &report);
    return finish(written ? STATUS_DONE : STATUS_FAILED, &report) == STATUS_DONE;
}

enum exit_status finish(enum exit_status status, struct cub3d_report *report)
{
    struct buffer text = {0};
    buffer_add_text(&text, status == STATUS_FAILED ? "Error\n" : "");
    report_write_text(&text, report, wants_color(STDERR_FILENO));
    file_write_all(STDERR_FILENO, buffer_span(&text));
    buffer_free(&text);
    cub3d_report_clear(report);
    return status;
}

enum exit_status conclude(enum exit_status status, struct cub3d_report *report)
{
    report_drop_repeats(report);
    return finish(status == STATUS_DONE && report->errors ? STATUS_FAILED : status, report);
}
