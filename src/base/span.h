/* Borrowed runs of bytes, and reading words and numbers from them whatever the locale. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct span {
    const char *data;
    size_t size;
};

/* The arguments for a "%.*s" in a message, cut to a readable length. */
#define SPAN_ARGS(span) (int)((span).size < 200 ? (span).size : 200), (span).data

struct span span_of(const char *text);

/* All but the first `count` bytes. */
struct span span_skip(struct span span, size_t count);

/* The length in bytes of the space, tab or no-break space that opens `span`, or 0. */
size_t span_blank(struct span span);
struct span span_trim(struct span span);

/* Trims, and takes off one pair of quotes. */
struct span span_unquote(struct span span);

/* These ignore ASCII case. */
bool span_is(struct span span, const char *text);
bool span_starts_with(struct span span, const char *prefix);
bool span_ends_with(struct span span, const char *suffix);

/* From where `text` first stands, in its own case, to the end; empty if it doesn't. */
struct span span_from(struct span span, const char *text);

/* All of it, if it doesn't end so. */
struct span span_without_suffix(struct span span, const char *suffix);

/* Takes the next word, and the blanks around it, off `*rest`. Empty at the end. */
struct span span_take_word(struct span *rest);

/* The same, but a word in quotes may have blanks. The quotes stay on. */
struct span span_take_quoted(struct span *rest);

/* Takes what stands before `separator`, and the separator, off `*rest`; all if there is none. */
struct span span_take_until(struct span *rest, char separator);

/* The same for the first of `separators` that it has; with none of them, takes a word. */
struct span span_take_first(struct span *rest, const char *separators);

/* The whole span must be the number, bar blanks around it. */
bool span_to_unsigned(struct span span, uint64_t max, uint64_t *value);
bool span_to_hex(struct span span, uint64_t *value);
bool span_to_decimal(struct span span, double min, double max, double *value);

/* The index of `span` among `names`, which end with NULL; or -1. */
int span_index(struct span span, const char *const *names);

/* The name that `span` is most likely a slip for, or NULL if none is close. */
const char *span_suggest(struct span span, const char *const *names);

#endif
