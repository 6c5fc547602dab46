#ifndef PLAY_FIXTURE_H
#define PLAY_FIXTURE_H

#include "support/console.h"

#define HEADER BUNDLED_WALLS "C 9,9,99\nF 9,9,9\n"
#define HALL "11111\n10001\n10001\n10001\n10N01\n11111\n"

#endif
