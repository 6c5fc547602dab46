/* Carries out a plan: writes its bytes, and what they do to the screen. */
#ifndef WIRE_PAINT_H
#define WIRE_PAINT_H

#include "wire/plan.h"

/* The most that `paint` can write. */
size_t paint_capacity(const struct format *format);

/* Stops after the run that passes `limit` bytes. Returns the size. */
size_t paint(const struct plan *plan, const struct task *task, size_t limit, char *bytes,
             struct picture *screen);

#endif
