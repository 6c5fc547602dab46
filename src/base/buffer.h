/* Bytes that grow. Running out of memory is sticky, so a writer checks once, at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>

#include "base/span.h"
#include "base/util.h"

/* Start from {0}. It can also hold an array of structs, added by their bytes. */
struct buffer {
    char *data; /* always followed by a NUL, once there is any */
    size_t size;
    size_t capacity;
    bool failed;
};

void buffer_free(struct buffer *buffer);

/* Adds `size` bytes for the caller to fill, or returns NULL. */
void *buffer_extend(struct buffer *buffer, size_t size);
void buffer_truncate(struct buffer *buffer, size_t size);

void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_glyph(struct buffer *buffer, uint32_t code); /* in UTF-8 */
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* With a point in any locale, at most `places` decimals and at least one: 90.0, 1.25. */
void buffer_add_decimal(struct buffer *buffer, double value, int places);

/* The contents; never NULL. */
const char *buffer_text(const struct buffer *buffer);
struct span buffer_span(const struct buffer *buffer);

#endif
