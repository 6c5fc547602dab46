#include "export/cast.h"

#include "base/escape.h"
#include "cells/screen.h"

enum { TIME_PLACES = 6 };

bool cast_open(struct cast *cast, const struct cast_options *options,
               const struct cub3d_scene *scene, struct buffer *out, struct cub3d_report *report)
{
    const uint32_t fps = options->fps ? options->fps : CAST_DEFAULT_FPS;
    *cast = (struct cast){
        .cursor = {.replay = &cast->input},
        .fps = fps,
        .budget = options->max_rate ? options->max_rate / fps : SIZE_MAX,
    };
    if (!source_load(options->source, scene, &cast->input, report)) {
        return false;
    }
    cast->game = cub3d_game_new(scene, &cast->input.start, report);
    cast->screen = cast->game ? cub3d_screen_new(&options->screen, report) : NULL;
    if (!cast->screen) {
        return false;
    }
    const struct cub3d_encoder_options encoding = {
        .quality = options->quality,
        .quirks.synchronized = true, /* a player shows an event whole */
    };
    const struct cub3d_frame *const frame = cub3d_screen_draw(cast->screen, cast->game);
    cast->encoder = cub3d_encoder_new(frame->columns, frame->rows, encoding, report);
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

static void advance(struct cast *cast)
{
    const uint64_t due = cast->frame * CUB3D_TICKS_PER_SECOND / cast->fps;
    struct cub3d_command command;
    for (; cast->tick < due && replay_next(&cast->cursor, &command); cast->tick++) {
        cast->settled = cast->settled && same_command(command, (struct cub3d_command){0});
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
    buffer_add_text(out, ", \"o\", ");
    struct cub3d_packet packet = {0};
    if (!cast->settled) {
        const struct cub3d_frame *const frame = cub3d_screen_draw(cast->screen, cast->game);
        packet = cub3d_encoder_encode(cast->encoder, frame, cast->budget);
        cast->settled = packet.exact && screen_motion(cast->screen) == MOTION_NONE;
    }
    escape_json(out, (struct span){packet.bytes, packet.size});
    buffer_add_text(out, "]\n");
    return true;
}
