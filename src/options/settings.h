/*
 * What the user asked for, and the one table of options that fills it in.
 *
 * The table drives the command line, the keys of snapshot cases and of the config file, --help,
 * the man page and the shells' completions.
 */
#ifndef OPTIONS_SETTINGS_H
#define OPTIONS_SETTINGS_H

#include "base/fields.h"
#include "base/pool.h"
#include "cub3d/encoder.h"
#include "replay/source.h"

/* Where an option may be given. */
enum use {
    USE_PLAY = 1 << 0,
    USE_CHECK = 1 << 1,
    USE_SNAPSHOT = 1 << 2,
    USE_RECORD = 1 << 3,
    USE_TEST = 1 << 4,
    USE_DOCTOR = 1 << 5,
    USE_CASE = 1 << 6,
    USE_CONFIG = 1 << 7,
    USE_ROOMS = 1 << 8,
};

enum option_id {
    OPTION_MAP,
    OPTION_CHECK_FORMAT,
    OPTION_SNAPSHOT_FORMAT,
    OPTION_RECORD_FORMAT,
    OPTION_TEST_FORMAT,
    OPTION_ROOMS_FORMAT,
    OPTION_OUTPUT,
    OPTION_SCALE,
    OPTION_UPDATE,
    OPTION_REVIEW,
    OPTION_PICTURES,
    OPTION_REPORT,
    OPTION_SAVE_DIFFS,
    OPTION_QUIET,
    OPTION_TOLERANCE,
    OPTION_EXPECT,
    OPTION_SIZE,
    OPTION_MODE,
    OPTION_COLORS,
    OPTION_PALETTE,
    OPTION_MINIMAP,
    OPTION_HUD,
    OPTION_FOV,
    OPTION_CELL_SHAPE,
    OPTION_POS,
    OPTION_ANGLE,
    OPTION_SEED,
    OPTION_SCRIPT,
    OPTION_REPLAY,
    OPTION_PLAYER,
    OPTION_SAVE_REPLAY,
    OPTION_ROOM,
    OPTION_NAME,
    OPTION_QUALITY,
    OPTION_FPS,
    OPTION_MAX_RATE,
    OPTION_WATCH,
    OPTION_NO_MOUSE,
    OPTION_GUEST,
    OPTION_STRICT,
    OPTION_LENIENT,
    OPTION_ALLOW,
    OPTION_SWAP_FACES,
    OPTION_IMAGE_FOLDER,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

enum list_format { LIST_TEXT, LIST_JSON };
enum snapshot_format {
    SNAPSHOT_ANSI,
    SNAPSHOT_TEXT,
    SNAPSHOT_PNG,
    SNAPSHOT_SVG,
    SNAPSHOT_JSON,
    SNAPSHOT_CASE, /* chosen only by the name of the output */
};
enum record_format { RECORD_CAST, RECORD_GIF };
enum test_format { TEST_TEXT, TEST_JUNIT };

/* How far a frame may stray from the expected one. */
struct tolerance {
    uint32_t levels; /* a cell whose channels are all this near counts as equal */
    uint32_t cells;  /* so many may differ beyond that, */
    double percent;  /* or this share of them */
};

/* What follows an EXPECT. It lies in the case's text. */
struct expectation {
    struct span text;
    struct place place;
};

/* Start from {0}. What was not given stays 0 or NULL, for its user to take a default. */
struct settings {
    uint64_t given; /* a bit for each enum option_id */
    uint64_t fixed; /* those that a file's lines leave alone */

    const char *map;
    struct cub3d_scene_options scene;
    struct cub3d_screen_options screen;
    bool hud;

    struct source source;

    enum cub3d_quality quality;
    uint32_t fps;
    uint32_t max_rate; /* bytes a second */
    const char *save_replay;
    const char *room;
    const char *name;
    bool watch;
    bool no_mouse;
    bool guest;

    enum list_format check_format;
    enum list_format rooms_format;
    enum snapshot_format snapshot_format;
    enum record_format record_format;
    enum test_format test_format;
    const char *output;
    uint32_t scale;
    bool update;
    bool review;
    bool pictures;
    bool quiet;
    const char *report;
    const char *save_diffs;
    struct tolerance tolerance;
    struct buffer expectations; /* of struct expectation */
    bool help;
    bool version;

    struct pool strings;
    struct buffer allowed; /* what `scene.allow` points to */
};

extern const struct field OPTIONS[OPTION_COUNT];

static inline bool settings_given(const struct settings *settings, enum option_id id)
{
    return settings->given >> id & 1;
}

void settings_free(struct settings *settings);

/* Sets one option. A path is taken as seen from the file that `place` names, if any. */
bool settings_set(struct settings *settings, enum option_id id, struct span value,
                  struct place place, struct cub3d_report *report);

/*
 * Sets the option that a `KEY value` line names, which must be one for `use`. `other_key`, unless
 * NULL, is one that the caller reads itself, and that a mistyped key may be meant for.
 */
bool settings_read_line(struct settings *settings, enum use use, const struct line *line,
                        const char *other_key, struct cub3d_report *report);

#endif
