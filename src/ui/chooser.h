/* The list of bundled maps, drawn over a live preview of the one that is picked. */
#ifndef UI_CHOOSER_H
#define UI_CHOOSER_H

#include "controls/bindings.h"
#include "ui/pane.h"

/* Start from {.maps = ...}. */
struct chooser {
    const char *const *maps; /* paths, ended by NULL; not empty */
    size_t index;
    struct buffer title; /* that map's own words, ready for a pane; may be empty */
    struct buffer blurb;
};

void chooser_free(struct chooser *chooser);

/* Moves by -1, 0 or 1, round the ends. Returns the map's path. */
const char *chooser_move(struct chooser *chooser, int step);

void chooser_draw(const struct chooser *chooser, const struct ui *ui,
                  const struct bindings *bindings);

/* The bundled map after `map`, round the end; NULL unless `map` is one of several. */
const char *map_after(const char *const *maps, const char *map);

#endif
