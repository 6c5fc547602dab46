#include "controls/taps.h"

#include <stdlib.h>

#include "world/view.h"

enum {
    TAP_TURN = 8 * CUB3D_DEGREE,
    CREEP_TURN = CUB3D_DEGREE, /* of that */

    /* A key with a release turns while it is down: so far in a usual tap, so long in a slow. */
    PRESS_TURN = 6 * CUB3D_KEY_TURN,
    REST_TICKS = 10,
};

void taps_add(struct taps *taps, int32_t side, uint32_t ticks)
{
    taps->owed += side * TAP_TURN;
    taps->creep_ticks = ticks;
}

void taps_aim(struct taps *taps, const struct cub3d_game *game)
{
    /* Of several taps that came at once, only the last may stop short. */
    const int32_t turn = taps->pressed ? taps->pressed * PRESS_TURN : taps->owed;
    const bool is_last = taps->pressed || (turn && abs(turn) <= TAP_TURN + CREEP_TURN);
    const int32_t stop = is_last ? game_turn_to_stop(game, turn) : turn;
    if (stop != turn) {
        *taps = (struct taps){stop, .rest_ticks = taps->pressed ? REST_TICKS : taps->rest_ticks};
    } else if (taps->pressed) {
        *taps = (struct taps){0};
    }
}

int32_t taps_next_turn(struct taps *taps, int32_t held_turn, bool is_up)
{
    if (taps->rest_ticks) {
        taps->rest_ticks--;
    } else if (held_turn || is_up) {
        const int32_t turn = held_turn ? held_turn : taps->owed;
        *taps = (struct taps){0};
        return turn;
    }
    const int32_t size = abs(taps->owed);
    const int32_t kept = taps->creep_ticks ? CREEP_TURN : 0;
    const int32_t step =
        size > kept ? MIN(size - kept, CUB3D_KEY_TURN) : size / (int32_t)MAX(taps->creep_ticks, 1);
    const int32_t turn = taps->owed < 0 ? -step : step;
    taps->owed -= turn;
    taps->creep_ticks -= taps->creep_ticks > 0;
    return turn;
}
