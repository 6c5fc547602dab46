#include "replay/recorder.h"

#include <errno.h>
#include <string.h>

#include "base/escape.h"
#include "base/file.h"

void takes_add(struct buffer *takes, const struct replay *replay, const char *map)
{
    buffer_add_text(takes, "# A game on ");
    escape_terminal(takes, span_of(path_name(map)));
    buffer_add_text(takes, ". Watch it with: cub3d-tty --replay THIS-FILE MAP\n");
    replay_write(takes, replay);
    buffer_add(takes, "", 1);
}

/* Under the first free name with a number above `*number`, which it then becomes. */
static void save_beside(const char *path, uint32_t *number, const struct buffer *text,
                        struct cub3d_report *report)
{
    const char *const dot = strrchr(path_name(path), '.');
    const char *const extension = dot && dot != path_name(path) ? dot : strchr(path, '\0');
    struct buffer name = {0};
    int error = EEXIST;
    while (error == EEXIST) {
        buffer_truncate(&name, 0);
        buffer_printf(&name, "%.*s-%u%s", (int)(extension - path), path, ++*number, extension);
        error = name.failed ? ENOMEM : file_create(name.data, text);
    }
    if (error) {
        report_error(report, place_in(buffer_text(&name)), "unwritable", "can't write it: %s",
                     strerror(error));
    } else {
        report_warning(report, place_in(name.data), "later-game",
                       "a replay holds one game, so a later one is saved here");
    }
    buffer_free(&name);
}

void takes_save(const struct buffer *takes, const char *path, struct cub3d_report *report)
{
    if (takes->failed) {
        report_no_memory(report);
        return;
    }
    /* Opened once: a pipe's reader leaves at the first close. */
    struct output output = output_open(path);
    const bool is_stream = !output.error && !output.temporary.size;
    uint32_t number = 1;
    for (size_t start = 0; start < takes->size;) {
        const struct buffer text = {takes->data + start, .size = strlen(takes->data + start)};
        if (start == 0 || is_stream) {
            output_write(&output, &text);
        } else {
            save_beside(path, &number, &text, report);
        }
        start += text.size + 1;
    }
    output_close(&output, report);
}
