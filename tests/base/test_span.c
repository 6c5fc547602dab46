#include "base/color.h"
#include "support/test.h"

static void assert_span(struct span span, const char *text)
{
    ck_assert_msg(span.size == strlen(text) && memcmp(span.data, text, span.size) == 0,
                  "'%.*s' is not '%s'", SPAN_ARGS(span), text);
}

TEST(words_are_parted_by_spaces_tabs_and_no_break_spaces)
{
    struct span rest = span_of(" a\tb\xc2\xa0 c ");
    assert_span(span_trim(rest), "a\tb\xc2\xa0 c");
    assert_span(span_take_word(&rest), "a");
    assert_span(span_take_word(&rest), "b");
    assert_span(span_take_word(&rest), "c");
    assert_span(span_take_word(&rest), "");
}

TEST(text_is_found_up_to_the_last_byte_and_no_further)
{
    assert_span(span_from(span_of("a**/b*/"), "*/"), "*/b*/");
    assert_span(span_from(span_of("*a*/"), "*/"), "*/");
    assert_span(span_from((struct span){"a*/", 2}, "*/"), "");
}

TEST(quotes_hold_a_word_together_only_in_pairs)
{
    struct span rest = span_of("\"a b\" 'c d");
    assert_span(span_unquote(span_take_quoted(&rest)), "a b");
    assert_span(span_unquote(span_take_quoted(&rest)), "'c");
    assert_span(rest, "d");
}

TEST(whole_numbers_stop_at_their_limit)
{
    uint64_t value = 0;
    ck_assert(span_to_unsigned(span_of(" 0255 "), 255, &value) && value == 255);
    ck_assert(!span_to_unsigned(span_of("256"), 255, &value));
    ck_assert(!span_to_unsigned(span_of("18446744073709551616"), UINT64_MAX, &value));
    ck_assert(!span_to_unsigned(span_of(""), 255, &value));
    ck_assert(span_to_hex(span_of("fF"), &value) && value == 255);
}

TEST(decimals_have_a_point_and_nothing_else)
{
    static const char *const BAD[] = {"", ".", "-", "1,5", "1e1", "nan", "1.2.3", "61"};
    double value = 0;
    ck_assert(span_to_decimal(span_of("-2.25"), -60, 60, &value) && value == -2.25);
    ck_assert(span_to_decimal(span_of("+.5"), -60, 60, &value) && value == 0.5);
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        ck_assert_msg(!span_to_decimal(span_of(BAD[i]), -60, 60, &value), "%s", BAD[i]);
    }
}

TEST(a_slip_gets_a_suggestion_and_a_stranger_none)
{
    static const char *const NAMES[] = {"check", "snapshot", "record", NULL};
    ck_assert_str_eq(span_suggest(span_of("chekc"), NAMES), "check");
    ck_assert_str_eq(span_suggest(span_of("snap"), NAMES), "snapshot");
    ck_assert_ptr_null(span_suggest(span_of("banana"), NAMES));
}

TEST(a_colour_has_several_spellings)
{
    static const char *const GOOD[] = {"220,100,0", "220 , 100,\t000", "220 100 0", "220;100;0",
                                       "#DC6400"};
    static const char *const BAD[] = {"",       "1,2",   "1,2,3,4", "1,2,3,", "1,,2",   "256,0,0",
                                      "-1,0,0", "1 2,3", "1;2,3",   "#12345", "# 12345"};
    uint32_t color = 0;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        ck_assert_msg(color_parse(span_of(GOOD[i]), &color) && color == 0xdc6400, "%s", GOOD[i]);
    }
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        ck_assert_msg(!color_parse(span_of(BAD[i]), &color), "%s", BAD[i]);
    }
}
