/* Where a game starts, in words: SEED, POS and ANGLE, in options, cases and replays alike. */
#ifndef REPLAY_START_H
#define REPLAY_START_H

#include "base/fields.h"
#include "cub3d/game.h"

enum { POSITION_PLACES = 9, ANGLE_PLACES = 3 }; /* decimals that count */

/* The member of each is its own within a struct cub3d_start: `seed`, `x` and `angle`. */
bool start_read_seed(const struct field_input *input);
bool start_read_position(const struct field_input *input);
bool start_read_angle(const struct field_input *input);

/* Reads degrees, with or without their sign, into an angle. */
bool read_degrees(struct span text, double min, double max, int32_t *angle);

/* Adds SEED, and POS and ANGLE if the start has them. */
void start_write(struct buffer *out, const struct cub3d_start *start);

#endif
