/* What a fight adds to the picture: the weapon, and the signs of hits, harm and things picked up.
 */
#ifndef RENDER_FEEDBACK_H
#define RENDER_FEEDBACK_H

#include "render/passes.h"

/* The view must be armed. */
void draw_feedback(const struct renderer *renderer, const struct view *view);

#endif
