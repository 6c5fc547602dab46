/* `rooms`: the open rooms, and who is in them. */
#include <stdlib.h>

#include "base/escape.h"
#include "base/path.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "room/listing.h"

static void add_text(struct buffer *out, const struct open_room *room)
{
    escape_terminal(out, span_of(room->name));
    buffer_add_text(out, "  ");
    escape_terminal(out, path_map_name(room->state.round.map));
    buffer_printf(out, "  %zu/%d ", room->state.player_count, MAX_PLAYERS);
    for (size_t i = 0; i < room->state.player_count; i++) {
        buffer_printf(out, "%s %s", i ? "," : "", room->state.players[i].text);
    }
    buffer_add_text(out, "\n");
}

static void add_json(struct buffer *out, const struct open_room *room)
{
    buffer_add_text(out, "{\"name\": ");
    escape_json(out, span_of(room->name));
    buffer_add_text(out, ", \"map\": ");
    escape_json(out, span_of(room->state.round.map));
    buffer_add_text(out, ", \"players\": [");
    for (size_t i = 0; i < room->state.player_count; i++) {
        buffer_add_text(out, i ? ", " : "");
        escape_json(out, span_of(room->state.players[i].text));
    }
    buffer_add_text(out, "]}");
}

enum exit_status run_rooms(const struct call *call)
{
    const bool is_json = call->settings.rooms_format == LIST_JSON;
    struct cub3d_report report = {0};
    size_t count = 0;
    struct open_room *const rooms = list_rooms(&count, &report);
    struct buffer text = {0};
    buffer_add_text(&text, is_json ? "{\"rooms\": [" : count ? "" : "No room is open.\n");
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(&text, is_json && i ? ",\n " : "");
        (is_json ? add_json : add_text)(&text, &rooms[i]);
    }
    buffer_add_text(&text, is_json ? "]}\n" : "");
    const bool good = !report.errors && print_output(&text);
    buffer_free(&text);
    free(rooms);
    return finish(good ? STATUS_DONE : STATUS_FAILED, &report);
}
