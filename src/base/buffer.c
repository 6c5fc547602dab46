#include "base/buffer.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}

void *buffer_extend(struct buffer *buffer, size_t size)
{
    if (buffer->failed || size > SIZE_MAX / 4 - buffer->size) {
        buffer->failed = true;
        return NULL;
    }
    const size_t needed = buffer->size + size + 1;
    if (needed > buffer->capacity) {
        const size_t capacity = MAX(needed, 2 * buffer->capacity + 64);
        char *const data = realloc(buffer->data, capacity);
        if (!data) {
            buffer->failed = true;
            return NULL;
        }
        buffer->data = data;
        buffer->capacity = capacity;
    }
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
    return buffer->data + buffer->size - size;
}

void buffer_truncate(struct buffer *buffer, size_t size)
{
    if (size < buffer->size) {
        buffer->size = size;
        buffer->data[size] = '\0';
    }
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    void *const room = buffer_extend(buffer, size);
    if (room && size) {
        memcpy(room, bytes, size);
    }
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_glyph(struct buffer *buffer, uint32_t code)
{
    char bytes[UTF8_MAX_BYTES];
    buffer_add(buffer, bytes, (size_t)(utf8_put(bytes, code) - bytes));
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    char *const room = buffer_extend(buffer, size);
    if (room) {
        vsnprintf(room, size + 1, format, again);
    }
    va_end(again);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add_decimal(struct buffer *buffer, double value, int places)
{
    uint64_t unit = 1;
    for (int i = 0; i < places; i++) {
        unit *= 10;
    }
    const uint64_t scaled = (uint64_t)floor(fabs(value) * (double)unit + 0.5);
    uint64_t fraction = scaled % unit;
    for (; places > 1 && fraction % 10 == 0; places--) {
        fraction /= 10;
    }
    buffer_printf(buffer, "%s%" PRIu64 ".%0*" PRIu64, value < 0 && scaled ? "-" : "", scaled / unit,
                  places, fraction);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

struct span buffer_span(const struct buffer *buffer)
{
    return (struct span){buffer_text(buffer), buffer->size};
}
