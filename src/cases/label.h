/*
 * A label in a PNG says that a test run made it, and of what. No PNG without one is ever replaced
 * or removed. It is a private chunk of the kind that an editor drops when it changes the picture.
 */
#ifndef CASES_LABEL_H
#define CASES_LABEL_H

#include "base/buffer.h"

/* Puts a label into the PNG that fills `png`. */
void label_insert(struct buffer *png, const struct buffer *label);

/* Adds what follows `prefix` in a file's label. False if it has none that begins so. */
bool label_read(const char *path, const char *prefix, struct buffer *rest);

#endif
