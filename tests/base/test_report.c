#include "base/report.h"
#include "support/test.h"

static struct cub3d_report report;
static struct buffer out;

static struct place at(const char *source, const char *part)
{
    return (struct place){"a.cub", 7, span_of(source), (size_t)(strstr(source, part) - source)};
}

TEST(text_has_the_place_the_line_a_caret_and_the_mend)
{
    report_error(&report, at("F 1,2,300", "300"), "bad-color", "too %s", "big");
    report_help(&report, "use less");
    report_warning(&report, place_in("b\033.cub"), "odd", "hm");
    report_write_text(&out, &report, false);
    ck_assert_str_eq(out.data, "a.cub:7:7: error: too big [bad-color]\n"
                               "    7 | F 1,2,300\n"
                               "      |       ^\n"
                               "  help: use less\n"
                               "b\\x1b.cub: warning: hm [odd]\n");
}

TEST(colour_marks_the_severity_and_the_caret)
{
    report_error(&report, at("| ^", "^"), "name", "text");
    report_write_text(&out, &report, true);
    assert_contains(out.data, "\033[1;31merror:\033[0m text [name]\n    7 | | ^\n");
    assert_contains(out.data, "      |   \033[1;31m^\033[0m\n");
}

TEST(json_has_every_field)
{
    report_error(&report, at("a \"b", "\""), "name", "a \"");
    report_help(&report, "mend");
    report_write_json(&out, &report, " ");
    ck_assert_str_eq(
        out.data, "[\n {\"file\": \"a.cub\", \"line\": 7, \"column\": 3, \"severity\": \"error\", "
                  "\"name\": \"name\", \"message\": \"a \\\"\", \"help\": \"mend\"}]");
}

static const struct {
    const char *source;
    uint32_t column;
    const char *excerpt;
} WIDTHS[] = {
    {"a\tX", 3, "    7 | a   X\n      |     ^\n"},
    {"\u65e5\u00e9X", 3, "    7 | \u65e5\u00e9X\n      |    ^\n"},
    {"e\u0301X", 3, "    7 | e\u0301X\n      |  ^\n"},
    {"\033X", 2, "    7 | \\x1bX\n      |     ^\n"},
};

TEST_EACH(the_caret_allows_for_what_the_terminal_shows, WIDTHS)
{
    report_error(&report, at(WIDTHS[_i].source, "X"), "name", "text");
    ck_assert_uint_eq(report.items[0].column, WIDTHS[_i].column);
    ck_assert_str_eq(report.items[0].excerpt, WIDTHS[_i].excerpt);
}

TEST(a_long_line_is_cut_around_the_caret)
{
    buffer_printf(&out, "%05000dX%05000d", 0, 0);
    report_error(&report, at(out.data, "X"), "name", "text");
    const char *const first = report.items[0].excerpt;
    const char *const second = strchr(first, '\n') + 1;
    ck_assert_int_lt(second - first, 100);
    ck_assert_int_eq(strchr(first, 'X') - first, strchr(second, '^') - second);
    assert_contains(first, "| ...000");
    assert_contains(first, "000...\n");
}

TEST(warnings_never_crowd_out_an_error_or_take_its_mend)
{
    for (int i = 0; i < REPORT_LIMIT + 2; i++) {
        report_warning(&report, place_in("a"), "noise", "%d", i);
        report_help(&report, "%d", i);
    }
    report_error(&report, place_in("a"), "fault", "text");
    report_help(&report, "its own");
    report_warning(&report, place_in("a"), "noise", "last");
    report_help(&report, "another's");
    ck_assert_uint_eq(report.count, REPORT_LIMIT + 1);
    ck_assert_str_eq(report.items[REPORT_LIMIT - 1].mend, "999");
    ck_assert_str_eq(report.items[REPORT_LIMIT].mend, "its own");
    report_write_text(&out, &report, false);
    assert_contains(out.data, "\n3 more not shown");
}

TEST(a_suggestion_is_the_near_name_or_all_of_them)
{
    static const char *const NAMES[] = {"half", "ascii", NULL};
    report_error(&report, place_in(NULL), "name", "text");
    report_suggest(&report, span_of("asci"), NAMES);
    ck_assert_str_eq(report.items[0].mend, "did you mean 'ascii'?");
    report_suggest(&report, span_of("braille"), NAMES);
    ck_assert_str_eq(report.items[0].mend, "choose from half, ascii");
}
