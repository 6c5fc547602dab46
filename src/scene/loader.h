/*
 * What the stages of loading a map share. In order: outline.c tells keys from rows from other text,
 * with keys.c finding the keys; rows.c makes the grid, and undeclared.c settles its other
 * characters; header.c and tiles.c act on the keys, with textures from images.c; enclosure.c looks
 * for leaks, and goals.c for what can't be reached.
 */
#ifndef SCENE_LOADER_H
#define SCENE_LOADER_H

#include <string.h>

#include "base/lines.h"
#include "scene/findings.h"
#include "scene/scene.h"

enum { GRID_MAX_SIDE = 65535, GRID_MAX_CELLS = 64000000 };

/* A cell's tile is its character in the file. Those outside ASCII share this one. */
enum { ASCII_LIMIT = 128, PLACEHOLDER_TILE = ASCII_LIMIT };

/* The school's six come first, and the walls are in the order of enum face. */
enum key {
    KEY_NORTH,
    KEY_EAST,
    KEY_SOUTH,
    KEY_WEST,
    KEY_FLOOR,
    KEY_CEILING,
    KEY_FLOOR_IMAGE,
    KEY_CEILING_IMAGE,
    KEY_DOOR,
    KEY_SPRITE,
    KEY_RESOLUTION,
    KEY_FRICTION,
    KEY_SKY,
    KEY_AMBIENT,
    KEY_NEXT,
    KEY_TITLE, /* from here on a value is several words, and takes the rest of its line */
    KEY_TILE,  /* from here on a key is about a tile, and may be given once for each */
    KEY_LOCK,
    KEY_NAME,
    KEY_LIGHT,
    KEY_COUNT,
    SCHOOL_KEYS = KEY_FLOOR_IMAGE,
};

/* One key and its value. A line may hold several. */
struct statement {
    enum key key;
    struct line line; /* its key and value are this statement's */
};

struct row {
    struct span text;
    uint32_t line;
};

struct loader {
    const char *path;
    const struct cub3d_scene_options *options;
    bool skips_looks; /* no image is read, and no light is baked */
    struct cub3d_scene *scene;
    struct judge judge;
    bool out_of_memory;

    struct line keys[KEY_TILE]; /* the first of each; line 0 if there is none */
    /* The same for the keys about a tile. The value is what follows the tile, or a TILE's kind. */
    struct line tiles[ASCII_LIMIT][KEY_COUNT - KEY_TILE];
    /* Unknown keys that may yet have a use: a slip for a school key, and one that names a tile. */
    struct line slips[SCHOOL_KEYS];
    struct line hints[ASCII_LIMIT];
    bool misdeclared[TILE_LIMIT]; /* its TILE line has had a finding */
    bool guessed[TILE_LIMIT];     /* nothing says what it is, so that it may well be a wall */
    struct buffer rows;           /* of struct row */

    struct buffer folder; /* the map's, from the root and with its last slash */
    struct buffer images; /* those read so far */
    struct buffer bytes;  /* of the last image: one buffer, so that its pages are used again */
    size_t pixels;        /* of all those images */
    size_t texture_bytes;
};

/* By enum tile_kind, and ended by NULL. The built-in images have these names too. */
extern const char *const TILE_KIND_NAMES[];

/* outline.c: reads the keys and lists the rows. False if there is no grid, or too large a one. */
bool outline_read(struct loader *loader, struct span text);

/* keys.c: the key that opens a line, if one does. */
bool keys_first(struct loader *loader, const struct line *line, struct statement *statement);
/* Ends the statement's value at a comment or at the line's next key. True if it is a key. */
bool keys_split(struct loader *loader, struct statement *statement, struct statement *next);
const char *key_name(enum key key);
/* The key that the line's first word is a slip for, and that the map lacks; or KEY_COUNT. */
enum key keys_suggest(const struct loader *loader, const struct line *line);
/* Reports a line whose key is unknown, with any suggestion. */
void keys_judge_unknown(struct loader *loader, const struct line *line);

/* header.c: notes a statement; then, once the grid is known, acts on them all. */
void header_note(struct loader *loader, const struct statement *statement);
void header_apply(struct loader *loader);

/* tiles.c: the same for the keys about a tile. */
void tiles_note(struct loader *loader, const struct statement *statement);
void tiles_apply(struct loader *loader);

/* rows.c: fills the grid and finds the spawn. False if there is no grid to go on with. */
bool rows_read(struct loader *loader);
/* Reports a finding at a cell, with the rows around it. */
bool rows_judge_cell(struct loader *loader, enum finding finding, int32_t x, int32_t y,
                     const char *message);

/* undeclared.c: gives kinds and images to the `guessed` characters, and reports them. */
enum { LISTED_PER_CHARACTER = 3 }; /* an undeclared wall would bury every other finding */
void undeclared_guess(struct loader *loader);
void undeclared_judge(struct loader *loader, uint8_t tile, const struct place *places,
                      size_t count);

/* enclosure.c: lists the doors, and finds and plugs the leaks. */
void enclosure_check(struct loader *loader);

/* goals.c: finds what a win needs and the player can't reach. */
void goals_check(struct loader *loader);

/* images.c */
/* NULL, with a finding at `name` in `line`. A floor or a ceiling counts as a TILE_WALL. */
const struct texture *images_load(struct loader *loader, const struct line *line, struct span name,
                                  enum tile_kind kind);
const struct panorama *images_load_sky(struct loader *loader, const struct line *line);
void images_builtin(struct loader *loader, const char *name, struct look *look);

static inline bool is_letter(char c)
{
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* A copy of `text`, without its quotes, for the scene to own. */
static inline const char *loader_keep_text(struct loader *loader, struct span text)
{
    return pool_text(&loader->scene->pool, span_unquote(text));
}

static inline const struct row *loader_row(const struct loader *loader, size_t y)
{
    return (const struct row *)loader->rows.data + y;
}

/* The start of the grid, where a finding about something missing points. */
static inline struct place loader_grid_place(const struct loader *loader)
{
    const struct row *const first = loader_row(loader, 0);
    return (struct place){loader->path, first->line, first->text, 0};
}

#endif
