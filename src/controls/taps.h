/*
 * Aiming with taps of the turning keys. Each tap is owed its whole turn, however soon the next one
 * comes, unless it would sweep past a target or a doorway: then it stops there.
 */
#ifndef CONTROLS_TAPS_H
#define CONTROLS_TAPS_H

#include "cub3d/game.h"

/* Start from {0}. */
struct taps {
    int32_t owed;         /* the turn still to be made, to the right */
    uint32_t creep_ticks; /* over which the last of it is spread */
    int32_t pressed;      /* 1 or -1: a key that has a release went down, and is not yet aimed */
    uint32_t rest_ticks;  /* for which that key's own turn waits at a stop */
};

/* `side` is 1 for right or -1. It creeps for `ticks`, in case the key is held and will repeat. */
void taps_add(struct taps *taps, int32_t side, uint32_t ticks);

/* Before each tick: looks for something to stop on. */
void taps_aim(struct taps *taps, const struct cub3d_game *game);

/* One tick's turn, given that of the keys that are held. Once `is_up`, all that is owed. */
int32_t taps_next_turn(struct taps *taps, int32_t held_turn, bool is_up);

#endif
