/*
 * Sprites and fences go nearest first onto a layer, so that in a crowd what is already covered
 * costs nothing; then the layer is laid on the picture.
 */
#ifndef RENDER_LAYER_H
#define RENDER_LAYER_H

#include "render/passes.h"

/* Puts a sprite's slice behind what a column already has. False if that hides all of it. */
bool layer_add_sprite(const struct renderer *renderer, int32_t x, const struct slice *slice,
                      struct rows rows);

/* Puts there those of the column's fences that are nearer than `depth` and are not there yet. */
void layer_add_fences(struct renderer *renderer, const struct view *view, int32_t x, double depth);

/* Lays it on the picture, and leaves it clear for the next frame. */
void layer_lay(const struct renderer *renderer);

#endif
