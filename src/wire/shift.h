/*
 * Motion compensation. While the player turns, much of the new frame is already on the screen, a
 * few columns off. Inserting and deleting characters shifts it into place for a few bytes a row.
 */
#ifndef WIRE_SHIFT_H
#define WIRE_SHIFT_H

#include "wire/picture.h"

/* The most that `shift` can write. */
size_t shift_capacity(const struct format *format);

/* Writes the shifts that seem to pay at `lambda`, makes them in `shown`, and returns their end. */
char *shift(char *out, const struct format *format, const struct picture *wanted,
            struct picture *shown, double lambda);

#endif
