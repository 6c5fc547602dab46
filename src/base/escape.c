#include "base/escape.h"

#include <string.h>

#include "base/utf8.h"

/* Adds the escaped form of one character and returns true, or leaves it be. */
typedef bool escaper(struct buffer *out, uint32_t code, struct span bytes);

bool escape_is_harmful(uint32_t code)
{
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return control || reorders || code == 0xfffe || code == 0xffff || code == UTF8_INVALID;
}

bool escape_is_needed(struct span text)
{
    bool needed = false;
    while (text.size && !needed) {
        needed = escape_is_harmful(utf8_take(&text));
    }
    return needed;
}

static void escape(struct buffer *out, struct span text, escaper *special)
{
    while (text.size) {
        /* Printable ASCII that no format treats specially goes by the run. */
        size_t plain = 0;
        while (plain < text.size && text.data[plain] >= ' ' && text.data[plain] <= '~' &&
               !strchr("\"&'<>\\", text.data[plain])) {
            plain++;
        }
        buffer_add(out, text.data, plain);
        text = span_skip(text, plain);
        if (text.size) {
            const char *const start = text.data;
            const uint32_t code = utf8_take(&text);
            const struct span bytes = {start, (size_t)(text.data - start)};
            if (!special(out, code, bytes)) {
                buffer_add(out, bytes.data, bytes.size);
            }
        }
    }
}

static bool for_terminal(struct buffer *out, uint32_t code, struct span bytes)
{
    if (!escape_is_harmful(code)) {
        return false;
    }
    for (size_t i = 0; i < bytes.size; i++) {
        buffer_printf(out, "\\x%02x", (uint8_t)bytes.data[i]);
    }
    return true;
}

static bool for_xml(struct buffer *out, uint32_t code, struct span bytes)
{
    static const char *const ENTITIES[] = {
        ['"'] = "&quot;", ['&'] = "&amp;", ['\''] = "&apos;", ['<'] = "&lt;", ['>'] = "&gt;",
    };
    if (code < COUNT_OF(ENTITIES) && ENTITIES[code]) {
        buffer_add_text(out, ENTITIES[code]);
        return true;
    }
    return code != '\n' && for_terminal(out, code, bytes);
}

void escape_terminal(struct buffer *out, struct span text)
{
    escape(out, text, for_terminal);
}

/* Straight into the buffer, for a film is gigabytes of short runs. */
void escape_json(struct buffer *out, struct span text)
{
    char *at = buffer_extend(out, text.size * strlen("\\u0000") + 2);
    if (!at) {
        return;
    }
    *at++ = '"';
    while (text.size) {
        uint32_t code = (uint8_t)*text.data;
        if (code >= ' ' && code <= '~' && code != '"' && code != '\\') {
            *at++ = (char)code;
            text = (struct span){text.data + 1, text.size - 1};
            continue;
        }
        code = utf8_take(&text);
        if (code == '"' || code == '\\' || code == '\n') {
            *at++ = '\\';
            *at++ = (char)(code == '\n' ? 'n' : code);
        } else if (escape_is_harmful(code)) {
            at = stpcpy(at, "\\u");
            for (int shift = 12; shift >= 0; shift -= 4) {
                *at++ = "0123456789abcdef"[(code == UTF8_INVALID ? 0xfffd : code) >> shift & 0xf];
            }
        } else {
            at = utf8_put(at, code);
        }
    }
    *at++ = '"';
    buffer_truncate(out, (size_t)(at - out->data));
}

void escape_xml(struct buffer *out, struct span text)
{
    escape(out, text, for_xml);
}

/* A control character can't be copied from a screen, so it goes as the shell's $'\ooo'. */
void escape_shell_path(struct buffer *out, const char *path)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-./_";
    const bool is_octal = escape_is_needed(span_of(path));
    const char *const quote = path[strspn(path, PLAIN)] ? "'" : "";
    buffer_printf(out, "%s%s%s", *path == '-' ? "./" : "", is_octal ? "$" : "", quote);
    for (; *path; path++) {
        if (is_octal && (*path < ' ' || *path > '~' || strchr("'\\", *path))) {
            buffer_printf(out, "\\%03o", (uint8_t)*path);
        } else {
            buffer_printf(out, "%s%c", *path == '\'' ? "'\\'" : "", *path);
        }
    }
    buffer_add_text(out, quote);
}
