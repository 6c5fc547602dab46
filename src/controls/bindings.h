/* Which key does what: the defaults of the action table, under the user's changes. */
#ifndef CONTROLS_BINDINGS_H
#define CONTROLS_BINDINGS_H

#include "base/lines.h"
#include "controls/actions.h"
#include "terminal/input.h"

enum { BINDINGS_LIMIT = 128 };

struct binding {
    uint32_t key;
    enum action action;
};

/* The user's changes: start from {0}. */
struct bindings {
    struct binding items[BINDINGS_LIMIT];
    size_t count;
};

/* Takes a config line `BIND key action`, such as `BIND z forward`; or reports why not. */
bool bindings_read_line(struct bindings *bindings, const struct line *line,
                        struct cub3d_report *report);

enum action bindings_action(const struct bindings *bindings, const struct key_event *key);

/* Ctrl-C, which quits from anywhere and can't be rebound. */
bool key_is_interrupt(const struct key_event *key);

/* Adds the labels of up to `most` of an action's keys, the user's own first. */
void bindings_add_labels(struct buffer *out, const struct bindings *bindings, enum action action,
                         size_t most);

#endif
