/* Which key does what. One table of actions is behind the keys, the help pane and the config. */
#ifndef TTY_BINDINGS_H
#define TTY_BINDINGS_H

#include "base/lines.h"

enum { BINDINGS_LIMIT = 128 };

struct binding {
    uint32_t key;
    uint32_t action;
};

/* The user's changes to the default keys: start from {0}. */
struct bindings {
    struct binding items[BINDINGS_LIMIT];
    size_t count;
};

/* Takes a config line `BIND key action`, such as `BIND z forward`; or reports why not. */
bool bindings_read_line(struct bindings *bindings, const struct line *line,
                        struct cub3d_report *report);

#endif
