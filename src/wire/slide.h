/*
 * Motion compensation. While the player turns, much of the new frame is already on the screen, a
 * few columns off. Inserting and deleting characters slides it into place for a few bytes a row.
 */
#ifndef WIRE_SLIDE_H
#define WIRE_SLIDE_H

#include "wire/picture.h"

/* The most that `slide` can write. */
size_t slide_capacity(const struct format *format);

/* Writes the slides that seem to pay at `lambda`, makes them in `shown`, and returns their end. */
char *slide(char *out, const struct format *format, const struct picture *wanted,
            struct picture *shown, double lambda);

#endif
