/* libcub3d: scene -> game -> screen -> encoder. No globals, no clock, no printing, no exit. */
#ifndef CUB3D_H
#define CUB3D_H

#include "cub3d/encoder.h"
#include "cub3d/game.h"
#include "cub3d/report.h"
#include "cub3d/scene.h"
#include "cub3d/screen.h"

#endif
