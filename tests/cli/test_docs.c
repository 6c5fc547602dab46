/*
 * Runs what README.md and docs/ show, each page in a folder of its own with maps/ and palettes/.
 *
 *     ```console        a line after "$ " is run, and must end with 0 or as "# exits N" says;
 *                       every other line but "..." must be in what it printed
 *     ```ANY file=NAME  is saved as that file
 *     ```sh             is not run, but a call of the program must have valid options
 */
#include <glob.h>
#include <stdlib.h>

#include "base/lines.h"
#include "support/shell.h"

static glob_t pages;

static bool next_in_block(struct lines *lines, struct line *line)
{
    return lines_next(lines, line) && !span_starts_with(line->key, "```");
}

static char *copy(struct span text)
{
    return strndup(text.data, text.size);
}

static void run_console(struct lines *lines)
{
    struct outcome outcome = {.out = "", .err = ""};
    for (struct line line; next_in_block(lines, &line);) {
        char *const text = copy(span_trim(line.text));
        if (span_is(line.key, "$")) {
            const char *const note = strstr(text, "# exits ");
            outcome = expect(note ? note[strlen("# exits ")] - '0' : 0, "%s", text + 1);
        } else if (strcmp(text, "...") != 0) {
            ck_assert_msg(strstr(outcome.out, text) || strstr(outcome.err, text),
                          "%s:%u is not in:\n%.1500s%.1500s", line.path, line.number, outcome.out,
                          outcome.err);
        }
        free(text);
    }
}

static void save_file(struct lines *lines, struct span name)
{
    struct buffer text = {0};
    for (struct line line; next_in_block(lines, &line);) {
        buffer_printf(&text, "%.*s\n", (int)line.text.size, line.text.data);
    }
    char *const path = copy(name);
    write_file(path, buffer_text(&text));
    free(path);
    buffer_free(&text);
}

/* With --version, the program reads its options and then does nothing else. */
static void check_calls(struct lines *lines)
{
    for (struct line line; next_in_block(lines, &line);) {
        if (span_is(line.key, "cub3d-tty") || span_is(line.key, "./run")) {
            char *const arguments = copy(line.value);
            arguments[strcspn(arguments, "#|<>&\\")] = '\0';
            expect(0,
                   "for word in %s; do case $word in *.gpl | *.hex | *.palette) touch \"$word\"; "
                   "esac; done; cub3d-tty %s --version",
                   arguments, arguments);
            free(arguments);
        }
    }
}

static int find_pages(void)
{
    if (glob(SOURCE_ROOT "/README.md", 0, NULL, &pages) ||
        glob(SOURCE_ROOT "/docs/*.md", GLOB_APPEND, NULL, &pages)) {
        abort();
    }
    return (int)pages.gl_pathc;
}

TEST_TIMES(the_commands_on_a_page_do_what_it_says, find_pages())
{
    struct buffer page = read_file(pages.gl_pathv[_i]);
    struct lines lines = lines_open(pages.gl_pathv[_i], buffer_span(&page));
    expect(0, "cp -r \"$SOURCE/maps\" \"$SOURCE/palettes\" .");
    for (struct line line; lines_next(&lines, &line);) {
        if (!span_starts_with(line.key, "```")) {
            continue;
        }
        if (span_starts_with(line.value, "file=")) {
            save_file(&lines, span_skip(line.value, strlen("file=")));
        } else if (span_is(line.key, "```console")) {
            run_console(&lines);
        } else if (span_is(line.key, "```sh")) {
            check_calls(&lines);
        } else {
            while (next_in_block(&lines, &line)) {
            }
        }
    }
    buffer_free(&page);
}

TEST(the_library_page_shows_the_example_that_is_built)
{
    expect(0, "sed -n '/^```c$/,/^```$/p' \"$SOURCE/docs/library.md\" | grep -v '^```' | diff - "
              "\"$SOURCE/tests/example/test_frame.c\"");
}
