/* Chooses a few colours to stand for many, by splitting the most varied group again and again. */
#ifndef EXPORT_QUANTIZE_H
#define EXPORT_QUANTIZE_H

#include <stddef.h>
#include <stdint.h>

enum { QUANTIZE_MAX_COLORS = 255 }; /* which leaves a GIF one index for what is clear */

/*
 * Replaces each colour that `colors` points to with its index in `table`, and returns the table's
 * length. It loses nothing if no more than `most` differ. Reorders the pointers.
 */
uint32_t quantize(uint32_t **colors, size_t count, uint32_t most,
                  uint32_t table[QUANTIZE_MAX_COLORS]);

#endif
