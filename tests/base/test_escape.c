#include "base/escape.h"
#include "base/utf8.h"
#include "support/test.h"

/* Markup, an escape, a C1 control, a stray byte and an ordinary accent. */
static const char AWKWARD[] = "<a&\"\\\n\033\xc2\x9b\xff\xc3\xa9";

static const struct {
    void (*escape)(struct buffer *, struct span);
    const char *expected;
} ESCAPES[] = {
    {escape_terminal, "<a&\"\\\\x0a\\x1b\\xc2\\x9b\\xff\xc3\xa9"},
    {escape_json, "\"<a&\\\"\\\\\\n\\u001b\\u009b\\ufffd\xc3\xa9\""},
    {escape_xml, "&lt;a&amp;&quot;\\\n\\x1b\\xc2\\x9b\\xff\xc3\xa9"},
};

START_TEST(text_stays_text)
{
    struct buffer out = {0};
    ESCAPES[_i].escape(&out, span_of(AWKWARD));
    ck_assert_str_eq(out.data, ESCAPES[_i].expected);
    buffer_free(&out);
}
END_TEST

static const uint32_t CODES[] = {0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff};

START_TEST(utf8_goes_there_and_back)
{
    char bytes[UTF8_MAX_BYTES];
    struct span rest = {bytes, (size_t)(utf8_put(bytes, CODES[_i]) - bytes)};
    ck_assert_uint_eq(utf8_take(&rest), CODES[_i]);
    ck_assert_uint_eq(rest.size, 0);
}
END_TEST

static const char *const MALFORMED[] = {"\x80", "\xc0\x80", "\xe2\x96", "\xed\xa0\x80",
                                        "\xf4\x90\x80\x80"};

START_TEST(malformed_utf8_costs_one_byte)
{
    struct span rest = span_of(MALFORMED[_i]);
    ck_assert_uint_eq(utf8_take(&rest), UTF8_INVALID);
    ck_assert_ptr_eq(rest.data, MALFORMED[_i] + 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, text_stays_text, 0, COUNT_OF(ESCAPES));
    tcase_add_loop_test(tests, utf8_goes_there_and_back, 0, COUNT_OF(CODES));
    tcase_add_loop_test(tests, malformed_utf8_costs_one_byte, 0, COUNT_OF(MALFORMED));
}
