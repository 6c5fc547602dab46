/* The list of open rooms and of maps, drawn over a live preview of the one that is picked. */
#ifndef UI_CHOOSER_H
#define UI_CHOOSER_H

#include "controls/bindings.h"
#include "room/listing.h"
#include "ui/pane.h"

/* Texts are ready for a pane. */
struct choice {
    const char *map;
    const struct open_room *room; /* NULL for a map alone */
    struct buffer title;
    struct buffer blurb;
    uint64_t scene_hash;
    uint32_t best_ticks; /* 0 unless it has been won; for the caller to set */
    bool is_in_campaign; /* NEXT leads to it or from it */
};

/* Start from {.maps = ...}. */
struct chooser {
    const char *const *maps;                   /* paths, ended by NULL; not empty */
    const struct cub3d_scene_options *options; /* to load them with; or NULL */
    struct open_room *rooms;
    size_t room_count;
    struct choice *choices; /* one for each room and then each map, once it is open */
    size_t count;
    size_t index;
};

/* Reads the maps, unless it has already, and looks for rooms. False without memory. */
bool chooser_open(struct chooser *chooser);
void chooser_free(struct chooser *chooser);

/* Moves by -1, 0 or 1, round the ends. Returns the map's path. It must be open. */
const char *chooser_move(struct chooser *chooser, int step);

/* Moves to that map, if it is one of the list. */
void chooser_pick(struct chooser *chooser, const char *map);

/* Moves to the map that chooser_draw shows in that cell. False if there is none. */
bool chooser_point(struct chooser *chooser, const struct ui *ui, int32_t column, int32_t row);

void chooser_draw(const struct chooser *chooser, const struct ui *ui,
                  const struct bindings *bindings);

#endif
