#include "snapshot/cast.h"

#include "base/escape.h"

enum { TIME_PLACES = 6 };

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
    const struct cub3d_encoder_options options = {.quality = chosen ? settings->quality
                                                                    : CUB3D_QUALITY_EXACT};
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

bool cast_next(struct cast *cast, struct buffer *out)
{
    if (cast->frame && cast->tick == cast->input.ticks) {
        return false;
    }
    const uint64_t due = cast->frame * CUB3D_TICKS_PER_SECOND / cast->fps;
    for (struct cub3d_command command; cast->tick < due && replay_next(&cast->cursor, &command);
         cast->tick++) {
        cub3d_game_step(cast->game, command);
    }
    const struct cub3d_packet packet = cub3d_encoder_encode(
        cast->encoder, cub3d_screen_draw(cast->screen, cast->game), cast->budget);
    buffer_add_text(out, "[");
    buffer_add_decimal(out, (double)cast->frame++ / cast->fps, TIME_PLACES);
    buffer_add_text(out, ", \"o\", ");
    escape_json(out, (struct span){packet.bytes, packet.size});
    buffer_add_text(out, "]\n");
    return true;
}
