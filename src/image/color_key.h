/* MiniLibX has no alpha, so its sprites stand on a colour that the game is told not to draw. */
#ifndef IMAGE_COLOR_KEY_H
#define IMAGE_COLOR_KEY_H

#include "image/image.h"

/* Sets `color_key` to that pixel, or to 0 if there is none. False if the image can't be decoded. */
bool color_key_find(struct span bytes, uint32_t *color_key, struct image_problem *problem);

#endif
