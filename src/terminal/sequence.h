/* What a whole escape sequence means. One that we don't know is EVENT_NONE. */
#ifndef TERMINAL_SEQUENCE_H
#define TERMINAL_SEQUENCE_H

#include "terminal/input.h"

/* `body` is what stands between the introducer and the final byte. */
struct event sequence_read_csi(struct span body, char final);
struct event sequence_read_ss3(char final);

/* The contents of a DCS or an OSC. */
struct event sequence_read_string(struct span body);

/* A mouse report's button code and its column and row, from 1. */
struct event sequence_read_mouse(uint32_t code, uint32_t column, uint32_t row, bool released);

#endif
