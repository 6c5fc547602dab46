#include "room/protocol.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char VERSIONS[] = "cub3d-tty room 1, rules 1";

_Static_assert(CUB3D_RULES_VERSION == 1, "VERSIONS must name the rules");

const struct entry HELLO = {ENTRY_HELLO, .text = {VERSIONS, sizeof VERSIONS - 1}};

bool entry_is_hello(const struct entry *entry)
{
    return entry->kind == ENTRY_HELLO && span_is(entry->text, VERSIONS);
}

void room_round_add(struct buffer *out, const struct room_round *round)
{
    char text[ENTRY_MAX_TEXT];
    snprintf(text, sizeof text, "%016" PRIx64 " %016" PRIx64 " %016" PRIx64 " %s %s", round->seed,
             round->scene_hash, round->first_hash, round->is_match ? "match" : "level", round->map);
    log_add(out, &(struct entry){ENTRY_ROUND, .text = span_of(text)});
}

bool room_round_read(struct room_round *round, const struct entry *entry)
{
    struct span rest = entry->text;
    const bool good = entry->kind == ENTRY_ROUND &&
                      span_to_hex(span_take_until(&rest, ' '), &round->seed) &&
                      span_to_hex(span_take_until(&rest, ' '), &round->scene_hash) &&
                      span_to_hex(span_take_until(&rest, ' '), &round->first_hash);
    if (good) {
        round->is_match = span_is(span_take_until(&rest, ' '), "match");
        snprintf(round->map, sizeof round->map, "%.*s", (int)rest.size, rest.data);
    }
    return good;
}

bool send_all(int socket, struct buffer *bytes)
{
    const bool sent =
        !bytes->failed && write(socket, bytes->data, bytes->size) == (ssize_t)bytes->size;
    buffer_free(bytes);
    return sent;
}
