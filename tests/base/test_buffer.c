#include "support/test.h"

TEST(text_stays_terminated_as_it_grows_and_shrinks)
{
    struct buffer buffer = {0};
    ck_assert_str_eq(buffer_text(&buffer), "");
    for (int i = 0; i < 1000; i++) {
        buffer_printf(&buffer, "%03d", i);
    }
    ck_assert_uint_eq(strlen(buffer.data), 3000);
    buffer_truncate(&buffer, 6);
    ck_assert_str_eq(buffer.data, "000001");
    buffer_free(&buffer);
}

TEST(a_failure_sticks)
{
    struct buffer buffer = {0};
    ck_assert_ptr_null(buffer_extend(&buffer, SIZE_MAX));
    buffer_add_text(&buffer, "more");
    ck_assert(buffer.failed && buffer.size == 0);
}

static const struct {
    double value;
    const char *text;
} DECIMALS[] = {
    {90, "90.0"}, {1.25, "1.25"}, {-0.0504, "-0.05"}, {-0.0001, "0.0"}, {9.9996, "10.0"}};

TEST_EACH(decimals_are_rounded_and_trimmed, DECIMALS)
{
    struct buffer buffer = {0};
    buffer_add_decimal(&buffer, DECIMALS[_i].value, 3);
    ck_assert_str_eq(buffer.data, DECIMALS[_i].text);
    buffer_free(&buffer);
}
