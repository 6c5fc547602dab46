#include <string.h>

#include "base/file.h"
#include "cli/bundled.h"
#include "cli/describe/describe.h"
#include "cli/output.h"

int main(int argc, char **argv)
{
    static const char *const SHELLS[] = {"bash", "zsh", "fish", NULL};
    static void (*const DESCRIBERS[])(struct buffer *) = {describe_bash, describe_zsh,
                                                          describe_fish};
    struct cub3d_report report = {0};
    struct buffer outline = {0};
    struct buffer out = {0};
    program_name = argv[0];
    const int shell = argc == 2 ? span_index(span_of(argv[1]), SHELLS) : -1;
    if (shell >= 0) {
        DESCRIBERS[shell](&out);
    } else if (argc != 3 || strcmp(argv[1], "man") != 0) {
        refuse_call(&report, "usage: describe bash|zsh|fish|man OUTLINE");
    } else if (file_load(argv[2], &outline, &report)) {
        describe_manual(&out, buffer_span(&outline));
    }
    const bool done = !report.errors && save_output(NULL, &out, &report);
    buffer_free(&out);
    buffer_free(&outline);
    return (int)finish(done ? STATUS_DONE : STATUS_FAILED, &report);
}
