#include "export/cast.h"

#include <string.h>

#include "cells/screen.h"
#include "world/game.h"

enum { TIME_PLACES = 6, ESCAPE_BYTES = 6 };

bool cast_open(struct cast *cast, const struct settings *settings, const struct cub3d_scene *scene,
               struct buffer *out, struct cub3d_report *report)
{
    const uint32_t fps = settings->fps ? settings->fps : CAST_DEFAULT_FPS;
    *cast = (struct cast){
        .cursor = {.replay = &cast->input},
        .fps = fps,
        .budget = settings->max_rate ? settings->max_rate / fps : SIZE_MAX,
    };
    if (!settings_load_input(settings, scene, &cast->input, report)) {
        return false;
    }
    cast->game = cub3d_game_new(scene, &cast->input.start, report);
    cast->screen = cast->game ? cub3d_screen_new(&settings->screen, report) : NULL;
    if (!cast->screen) {
        return false;
    }
    const bool chosen = settings_given(settings, OPTION_QUALITY) || settings->max_rate;
    const struct cub3d_encoder_options options = {
        .quality = chosen ? settings->quality : CUB3D_QUALITY_EXACT,
        .quirks.synchronized = true, /* a player shows an event whole */
    };
    const struct cub3d_frame *const frame = cub3d_screen_draw(cast->screen, cast->game);
    cast->encoder = cub3d_encoder_new(frame->columns, frame->rows, options, report);
    buffer_printf(out,
                  "{\"version\": 2, \"width\": %d, \"height\": %d, \"env\": {\"TERM\": "
                  "\"xterm-256color\"}}\n",
                  frame->columns, frame->rows);
    return cast->encoder != NULL;
}

void cast_close(struct cast *cast)
{
    cub3d_encoder_free(cast->encoder);
    cub3d_screen_free(cast->screen);
    cub3d_game_free(cast->game);
    replay_free(&cast->input);
}

/* escape_json's care for strangers' bytes would double the cost of a film, and these are ours. */
static void add_packet(struct buffer *out, struct cub3d_packet packet)
{
    char *at = buffer_extend(out, packet.size * ESCAPE_BYTES);
    if (!at) {
        return;
    }
    for (size_t i = 0; i < packet.size; i++) {
        const uint8_t byte = (uint8_t)packet.bytes[i];
        if (byte >= ' ' && byte != '"' && byte != '\\') {
            *at++ = (char)byte;
        } else {
            at = mempcpy(at, "\\u00", 4);
            *at++ = (char)('0' + byte / 16);
            *at++ = "0123456789abcdef"[byte % 16];
        }
    }
    buffer_truncate(out, (size_t)(at - out->data));
}

static void advance(struct cast *cast)
{
    const uint64_t due = cast->frame * CUB3D_TICKS_PER_SECOND / cast->fps;
    struct cub3d_command command;
    for (; cast->tick < due && replay_next(&cast->cursor, &command); cast->tick++) {
        cast->settled = cast->settled && same_command(command, (struct cub3d_command){0}) &&
                        game_is_still(cast->game);
        cub3d_game_step(cast->game, command);
    }
}

bool cast_next(struct cast *cast, struct buffer *out)
{
    if (cast->frame && cast->tick == cast->input.ticks) {
        return false;
    }
    advance(cast);
    buffer_add_text(out, "[");
    buffer_add_decimal(out, (double)cast->frame++ / cast->fps, TIME_PLACES);
    buffer_add_text(out, ", \"o\", \"");
    if (!cast->settled) {
        const struct cub3d_frame *const frame = cub3d_screen_draw(cast->screen, cast->game);
        const struct cub3d_packet packet = cub3d_encoder_encode(cast->encoder, frame, cast->budget);
        add_packet(out, packet);
        cast->settled = packet.exact && !screen_is_lively(cast->screen);
    }
    buffer_add_text(out, "\"]\n");
    return true;
}
