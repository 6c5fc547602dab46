#include "base/span.h"

#include <string.h>

#include "base/util.h"

enum { LONGEST_NAME = 32, EXACT_DIGITS = 15 };

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

struct span span_skip(struct span span, size_t count)
{
    return count ? (struct span){span.data + count, span.size - count} : span;
}

size_t span_blank(struct span span)
{
    if (span.size >= 1 && (span.data[0] == ' ' || span.data[0] == '\t')) {
        return 1;
    }
    return span.size >= 2 && span.data[0] == '\xc2' && span.data[1] == '\xa0' ? 2 : 0;
}

static struct span skip_blanks(struct span span)
{
    for (size_t blank = span_blank(span); blank; blank = span_blank(span)) {
        span = span_skip(span, blank);
    }
    return span;
}

struct span span_trim(struct span span)
{
    span = skip_blanks(span);
    for (;;) {
        if (span.size >= 1 && span_blank(span_skip(span, span.size - 1)) == 1) {
            span.size -= 1;
        } else if (span.size >= 2 && span_blank(span_skip(span, span.size - 2)) == 2) {
            span.size -= 2;
        } else {
            return span;
        }
    }
}

struct span span_unquote(struct span span)
{
    span = span_trim(span);
    const bool quoted = span.size >= 2 && (span.data[0] == '"' || span.data[0] == '\'') &&
                        span.data[span.size - 1] == span.data[0];
    return quoted ? (struct span){span.data + 1, span.size - 2} : span;
}

bool span_starts_with(struct span span, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++) {
        if (i == span.size || lower(span.data[i]) != lower(prefix[i])) {
            return false;
        }
    }
    return true;
}

bool span_ends_with(struct span span, const char *suffix)
{
    const size_t size = strlen(suffix);
    return span.size >= size && span_starts_with(span_skip(span, span.size - size), suffix);
}

struct span span_from(struct span span, const char *text)
{
    const size_t length = strlen(text);
    while (span.size >= length) {
        const char *const first = memchr(span.data, text[0], span.size - length + 1);
        if (first && memcmp(first, text, length) == 0) {
            return span_skip(span, (size_t)(first - span.data));
        }
        span = span_skip(span, first ? (size_t)(first - span.data) + 1 : span.size);
    }
    return span_skip(span, span.size);
}

struct span span_without_suffix(struct span span, const char *suffix)
{
    span.size -= span_ends_with(span, suffix) ? strlen(suffix) : 0;
    return span;
}

bool span_is(struct span span, const char *text)
{
    return span_starts_with(span, text) && span.size == strlen(text);
}

struct span span_take_word(struct span *rest)
{
    const struct span from = skip_blanks(*rest);
    size_t size = 0;
    /* Most bytes are printable ASCII, which as a signed char is above the space. */
    while (size < from.size &&
           ((signed char)from.data[size] > ' ' || !span_blank(span_skip(from, size)))) {
        size++;
    }
    *rest = skip_blanks(span_skip(from, size));
    return (struct span){from.data, size};
}

struct span span_take_quoted(struct span *rest)
{
    const struct span from = skip_blanks(*rest);
    const bool opened = span_starts_with(from, "\"") || span_starts_with(from, "'");
    const char *const close = opened ? memchr(from.data + 1, from.data[0], from.size - 1) : NULL;
    if (!close) {
        return span_take_word(rest);
    }
    const size_t size = (size_t)(close + 1 - from.data);
    *rest = skip_blanks(span_skip(from, size));
    return (struct span){from.data, size};
}

struct span span_take_until(struct span *rest, char separator)
{
    const char *const found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
    const struct span taken = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    *rest = span_skip(*rest, taken.size + (found != NULL));
    return taken;
}

struct span span_take_first(struct span *rest, const char *separators)
{
    for (; *separators; separators++) {
        struct span after = *rest;
        const struct span first = span_take_until(&after, *separators);
        if (first.size < rest->size) {
            *rest = after;
            return first;
        }
    }
    return span_take_word(rest);
}

static bool read_digits(struct span span, uint64_t base, uint64_t max, uint64_t *value)
{
    static const char DIGITS[] = "0123456789abcdef";
    uint64_t sum = 0;
    for (size_t i = 0; i < span.size; i++) {
        const char *const found = memchr(DIGITS, lower(span.data[i]), base);
        const uint64_t digit = found ? (uint64_t)(found - DIGITS) : 0;
        if (!found || digit > max || sum > (max - digit) / base) {
            return false;
        }
        sum = sum * base + digit;
    }
    *value = sum;
    return span.size > 0;
}

bool span_to_unsigned(struct span span, uint64_t max, uint64_t *value)
{
    return read_digits(span_trim(span), 10, max, value);
}

bool span_to_hex(struct span span, uint64_t *value)
{
    return read_digits(span_trim(span), 16, UINT64_MAX, value);
}

/* strtod would follow the locale of whatever program has linked the library. */
bool span_to_decimal(struct span span, double min, double max, double *value)
{
    span = span_trim(span);
    const bool negative = span_starts_with(span, "-");
    span = span_skip(span, negative || span_starts_with(span, "+"));
    double digits = 0;
    double divisor = 1;
    int decimals = -1;
    bool any_digit = false;
    for (size_t i = 0; i < span.size; i++) {
        const char c = span.data[i];
        if (c == '.' && decimals < 0) {
            decimals = 0;
        } else if (c < '0' || c > '9') {
            return false;
        } else if (decimals < EXACT_DIGITS) {
            digits = digits * 10 + (c - '0');
            divisor *= decimals >= 0 ? 10 : 1;
            decimals += decimals >= 0;
            any_digit = true;
        }
    }
    const double number = (negative ? -digits : digits) / divisor;
    if (!any_digit || number < min || number > max) {
        return false;
    }
    *value = number;
    return true;
}

int span_index(struct span span, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        if (span_is(span, names[i])) {
            return i;
        }
    }
    return -1;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static size_t edit_distance(struct span a, struct span b)
{
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t change = lower(a.data[i - 1]) != lower(b.data[j - 1]);
            const size_t gap = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = MIN(gap, cost[i - 1][j - 1] + change);
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] &&
                a.data[i - 2] == b.data[j - 1]) {
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size][b.size];
}

const char *span_suggest(struct span span, const char *const *names)
{
    const char *best = NULL;
    size_t best_distance = span.size / 3 + 1 + (span.size > 3 && span.size < 6);
    for (; *names && span.size <= LONGEST_NAME; names++) {
        struct span name = span_of(*names);
        name.size = MIN(name.size, LONGEST_NAME);
        const bool begun = span.size >= 3 && span.size < name.size &&
                           edit_distance(span, (struct span){name.data, span.size}) == 0;
        const size_t distance = begun ? 1 : edit_distance(span, name);
        if (distance < best_distance) {
            best = *names;
            best_distance = distance;
        }
    }
    return best;
}
