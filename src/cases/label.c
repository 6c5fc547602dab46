#include "cases/label.h"

#include <arpa/inet.h>
#include <string.h>
#include <zlib.h>

#include "base/file.h"

/* A chunk is a length, a type, its data, and a CRC of the last two. Ours follows the first. */
enum { CHUNK_AT = 33, WORD = 4, DATA_AT = CHUNK_AT + 2 * WORD, LABEL_MAX_BYTES = 8 << 10 };

static const char CHUNK_TYPE[] = "cuBE";

static void add_word(struct buffer *out, uint32_t value)
{
    const uint32_t word = htonl(value);
    buffer_add(out, &word, WORD);
}

void label_insert(struct buffer *png, const struct buffer *label)
{
    png->failed |= label->failed;
    if (png->failed) {
        return;
    }
    struct buffer out = {0};
    buffer_add(&out, png->data, CHUNK_AT);
    add_word(&out, (uint32_t)label->size);
    buffer_add(&out, CHUNK_TYPE, WORD);
    buffer_add(&out, label->data, label->size);
    const uLong of_type = crc32(0, (const Bytef *)CHUNK_TYPE, WORD);
    add_word(&out, (uint32_t)crc32(of_type, (const Bytef *)label->data, (uInt)label->size));
    buffer_add(&out, png->data + CHUNK_AT, png->size - CHUNK_AT);
    buffer_free(png);
    *png = out;
}

bool label_read(const char *path, const char *prefix, struct buffer *rest)
{
    struct buffer start = {0};
    struct span label = span_of("");
    if (file_peek(path, DATA_AT + LABEL_MAX_BYTES, &start) == 0 && start.size > DATA_AT &&
        memcmp(start.data + CHUNK_AT + WORD, CHUNK_TYPE, WORD) == 0) {
        uint32_t word = 0;
        memcpy(&word, start.data + CHUNK_AT, WORD);
        const size_t size = ntohl(word);
        label = (struct span){start.data + DATA_AT, MIN(size, start.size - DATA_AT)};
    }
    const bool found = span_starts_with(label, prefix);
    if (found) {
        buffer_add(rest, label.data + strlen(prefix), label.size - strlen(prefix));
    }
    buffer_free(&start);
    return found && !rest->failed;
}
