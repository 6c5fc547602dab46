#include "base/escape.h"
#include "base/utf8.h"
#include "support/shell.h"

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

TEST_EACH(text_stays_text, ESCAPES)
{
    struct buffer out = {0};
    ESCAPES[_i].escape(&out, span_of(AWKWARD));
    ck_assert_str_eq(out.data, ESCAPES[_i].expected);
    buffer_free(&out);
}

static const char *const PATHS[] = {"a.cub", "-rf", "it's $HOME `id` \\ *;", "two\nlines\033\xff",
                                    "~",     "#"};

TEST_EACH(a_shell_takes_an_escaped_path_for_that_file, PATHS)
{
    write_file(PATHS[_i], "found");
    struct buffer word = {0};
    escape_shell_path(&word, PATHS[_i]);
    ck_assert(!escape_is_needed(buffer_span(&word)));
    write_file("word", word.data);
    ck_assert_str_eq(expect(0, "bash -c \"cat $(cat word)\"").out, "found");
    buffer_free(&word);
}

static const uint32_t CODES[] = {0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff};

TEST_EACH(utf8_goes_there_and_back, CODES)
{
    char bytes[UTF8_MAX_BYTES];
    struct span rest = {bytes, (size_t)(utf8_put(bytes, CODES[_i]) - bytes)};
    ck_assert_uint_eq(utf8_take(&rest), CODES[_i]);
    ck_assert_uint_eq(rest.size, 0);
}

static const char *const MALFORMED[] = {"\x80", "\xc0\x80", "\xe2\x96", "\xed\xa0\x80",
                                        "\xf4\x90\x80\x80"};

TEST_EACH(malformed_utf8_costs_one_byte, MALFORMED)
{
    struct span rest = span_of(MALFORMED[_i]);
    ck_assert_uint_eq(utf8_take(&rest), UTF8_INVALID);
    ck_assert_ptr_eq(rest.data, MALFORMED[_i] + 1);
}
