#include "base/lines.h"
#include "support/test.h"

static const char *const SAVED[] = {
    "A 1\n\n# note\nB two words\n",
    "A 1\r\n\r\n# note\r\nB two words\r\n",
    "A 1\r\r# note\rB two words",
    "\xef\xbb\xbf A\t1 \n \t\n  // note\nB\xc2\xa0two words\t\n\n",
};

TEST_EACH(every_way_of_saving_gives_the_same_entries, SAVED)
{
    struct lines lines = lines_open("file", span_of(SAVED[_i]));
    struct buffer seen = {0};
    for (struct line line; lines_next_entry(&lines, &line);) {
        buffer_printf(&seen, "%u:%.*s=%.*s;", line.number, SPAN_ARGS(line.key),
                      SPAN_ARGS(line.value));
    }
    ck_assert_str_eq(seen.data, "1:A=1;4:B=two words;");
    buffer_free(&seen);
}

TEST(a_line_of_any_length_ends_at_its_crlf)
{
    for (int size = 250; size < 520; size++) {
        struct buffer text = {0};
        buffer_printf(&text, "%*s\r\nb", size, "a");
        struct lines lines = lines_open("file", buffer_span(&text));
        struct line line;
        ck_assert(lines_next(&lines, &line) && line.text.size == (size_t)size);
        ck_assert_str_eq(lines.rest.data, "b");
        buffer_free(&text);
    }
}

TEST(a_newer_version_is_refused)
{
    struct cub3d_report report = {0};
    struct lines lines = lines_open("file", span_of("VERSION 2"));
    struct line line;
    ck_assert(lines_next(&lines, &line));
    ck_assert(check_version(line.value, 2, line_place(&line, line.value), &report));
    ck_assert(!check_version(line.value, 1, line_place(&line, line.value), &report));
    ck_assert_uint_eq(report.items[0].column, 9);
    cub3d_report_clear(&report);
}
