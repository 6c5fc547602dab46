/* UTF-8, whatever the locale: the C library's converters follow it. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/span.h"

enum { UTF8_MAX_BYTES = 4, UTF8_INVALID = 0x110000 };

/* Writes one character and returns its end. */
static inline char *utf8_put(char *out, uint32_t code)
{
    if (code < 0x80) {
        *out++ = (char)code;
        return out;
    }
    const uint32_t extra = 1U + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)((0xff80U >> extra) | (code >> (6 * extra)));
    for (uint32_t i = extra; i > 0; i--) {
        *out++ = (char)(0x80 | ((code >> (6 * (i - 1))) & 0x3f));
    }
    return out;
}

/* Takes one character off a span that isn't empty; or one byte, as UTF8_INVALID. */
static inline uint32_t utf8_take(struct span *rest)
{
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *const bytes = (const uint8_t *)rest->data;
    const size_t extra = (size_t)(bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (extra ? 0x3fU >> extra : 0x7fU);
    bool valid = extra < rest->size && (extra ? bytes[0] < 0xf8 : bytes[0] < 0x80);
    for (size_t i = 1; valid && i <= extra; i++) {
        valid = (bytes[i] & 0xc0) == 0x80;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    valid = valid && code >= SMALLEST[extra] && code < UTF8_INVALID && code >> 11 != 0xd800 >> 11;
    const size_t size = valid ? extra + 1 : 1;
    *rest = (struct span){rest->data + size, rest->size - size};
    return valid ? code : UTF8_INVALID;
}

#endif
