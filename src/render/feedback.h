/* What a fight adds to the picture: the weapon, and signs of hits, harm and pickups. */
#ifndef RENDER_FEEDBACK_H
#define RENDER_FEEDBACK_H

#include "render/passes.h"

/* The view must be armed. */
void draw_feedback(const struct renderer *renderer, const struct view *view);

#endif
