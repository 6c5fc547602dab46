/*
 * The best time on each map, known by its hash. The file is `TIMES 1`, and then a line
 * `BEST hash ticks name` for each new best. Lines are only ever added, under a lock, so neither
 * another game nor a crash can damage those that are there.
 */
#ifndef PLAY_TIMES_H
#define PLAY_TIMES_H

#include "base/buffer.h"

/* In ticks; 0 if the map has not been won, or the file can't be read. */
uint32_t times_best(uint64_t scene_hash);

/* False if it can't be kept. A file of a later version is left alone. */
bool times_add(uint64_t scene_hash, uint32_t ticks, const char *map);

#endif
