/* MiniLibX has no alpha, so its sprites stand on a colour that the game is told not to draw. */
#ifndef IMAGE_GROUND_H
#define IMAGE_GROUND_H

#include "image/image.h"

/* Sets `ground` to that pixel, or to 0 if there is none. False if the image can't be decoded. */
bool ground_find(struct span bytes, uint32_t *ground, struct image_problem *problem);

#endif
