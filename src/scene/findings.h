/* All that can be wrong with a map, and how much each matters at each level. */
#ifndef SCENE_FINDINGS_H
#define SCENE_FINDINGS_H

#include "base/report.h"
#include "cub3d/scene.h"

enum ruling { RULING_FINE, RULING_WARNING = CUB3D_WARNING, RULING_ERROR = CUB3D_ERROR };

/*
 * The identifier; the stable name; the ruling by default and when lenient; what is done if the map
 * is played all the same; and the help. When strict, every one is an error.
 */
/* clang-format off */
#define FINDINGS(X) \
    X(LINE_ENDING, "line-ending", FINE, FINE, NULL, "save the file with LF line endings") \
    X(BYTE_ORDER_MARK, "byte-order-mark", FINE, FINE, NULL, "save the file as UTF-8 without a BOM") \
    X(ODD_BLANK, "odd-blank", FINE, FINE, NULL, "use a plain space") \
    X(COMMENT, "comment", FINE, FINE, NULL, "remove it") \
    X(KEY_CASE, "key-case", FINE, FINE, NULL, "write it in capitals") \
    X(PATH_SYNTAX, "path-syntax", FINE, FINE, NULL, "write the path bare, with forward slashes and no spaces") \
    X(SHARED_LINE, "shared-line", FINE, FINE, NULL, "give each key a line of its own") \
    X(JOINED_KEY, "joined-key", FINE, FINE, NULL, "put a space after the key") \
    X(COLOR_SYNTAX, "color-syntax", FINE, FINE, NULL, "write it as R,G,B") \
    X(PLANE_IMAGE, "plane-image", FINE, FINE, NULL, "give a colour, such as 220,100,0") \
    X(BONUS_KEY, "bonus-key", FINE, FINE, NULL, "use only NO, SO, WE, EA, F and C") \
    X(BONUS_TILE, "bonus-tile", FINE, FINE, NULL, "use only 0, 1, N, S, E, W and spaces") \
    X(OPEN_CORNER, "open-corner", WARNING, WARNING, NULL, "put a 1 in the corner") \
    X(TAB_IN_GRID, "tab-in-grid", WARNING, WARNING, "read with stops of 4", "use spaces") \
    X(OPEN_UNREACHABLE, "open-unreachable", WARNING, WARNING, NULL, "close it with a 1, or remove it") \
    X(BLANK_ROW, "blank-row", WARNING, WARNING, "read as an empty row", "remove the line") \
    X(UNKNOWN_KEY, "unknown-key", WARNING, WARNING, "ignored", "remove the line, or open it with # to make it a comment") \
    X(STRAY_TEXT, "stray-text", WARNING, WARNING, "ignored", "remove the line, or open it with # to make it a comment") \
    X(KEY_AFTER_GRID, "key-after-grid", WARNING, WARNING, NULL, "move it above the grid") \
    X(FILE_NAME, "file-name", WARNING, WARNING, NULL, "rename the file") \
    X(DUPLICATE_BONUS_KEY, "duplicate-bonus-key", WARNING, WARNING, "the first counts", "remove one of them") \
    X(BAD_BONUS_VALUE, "bad-bonus-value", WARNING, WARNING, "ignored", "correct the line, or remove it") \
    X(OBJECT_IMAGE, "object-image", WARNING, WARNING, "using a built-in one", NULL) \
    X(LOOSE_IMAGE, "loose-image", WARNING, WARNING, "drawn all the same", NULL) \
    X(UNREACHABLE_GOAL, "unreachable-goal", WARNING, WARNING, NULL, "open a way to it: walls, fences and doors in outer walls all stop the player") \
    X(OPEN_MAP, "open-map", ERROR, WARNING, "made a wall", "close the gap with a 1: floor may not touch a space or the grid's edge") \
    X(UNKNOWN_TILE, "unknown-tile", ERROR, WARNING, "played as a guess", NULL) \
    X(MISSING_IMAGE, "missing-image", ERROR, WARNING, "using a built-in texture", NULL) \
    X(BAD_IMAGE, "bad-image", ERROR, WARNING, "using a built-in texture", NULL) \
    X(EXTRA_WORDS, "extra-words", ERROR, WARNING, "ignored", NULL) \
    X(MISSING_KEY, "missing-key", ERROR, WARNING, "using a default", NULL) \
    X(DUPLICATE_KEY, "duplicate-key", ERROR, WARNING, "the first counts", "remove one of them") \
    X(MISSING_VALUE, "missing-value", ERROR, WARNING, "using a default", NULL) \
    X(BAD_COLOR, "bad-color", ERROR, WARNING, "using a default", "write three numbers from 0 to 255, such as 220,100,0") \
    X(BAD_FRICTION, "bad-friction", ERROR, WARNING, "using 20", "write a number from 0 to 60") \
    X(BAD_TILE, "bad-tile", ERROR, WARNING, "ignored", "write TILE <character> <kind> [image...]") \
    X(MULTIPLE_SPAWNS, "multiple-spawns", ERROR, WARNING, "the first counts", "keep one of N, S, E or W, and make the others 0") \
    X(SPAWN_CASE, "spawn-case", ERROR, WARNING, "taken as a capital", "write it as a capital: N, S, E or W") \
    X(NO_GRID, "no-grid", ERROR, ERROR, NULL, "after the keys, draw rows of 1 for wall and 0 for floor") \
    X(NO_SPAWN, "no-spawn", ERROR, ERROR, NULL, "put one of N, S, E or W on the floor") \
    X(TOO_LARGE, "too-large", ERROR, ERROR, NULL, NULL) \
    X(NOT_TEXT, "not-text", ERROR, ERROR, NULL, NULL) \
    X(UNREADABLE, "unreadable", ERROR, ERROR, NULL, NULL)
/* clang-format on */

#define AS_ENUM(id, ...) FINDING_##id,
enum finding { FINDINGS(AS_ENUM) FINDING_COUNT };
#undef AS_ENUM

/* By enum finding, and ended by NULL. */
extern const char *const FINDING_NAMES[];

enum ruling finding_ruling(enum finding finding, enum cub3d_level level);

/* Reports findings as a level and a list of allowed names say. */
struct judge {
    struct cub3d_report *report;
    enum ruling rulings[FINDING_COUNT];
};

/* False, with an error, if `options` allows a name that no finding has. */
bool judge_open(struct judge *judge, const struct cub3d_scene_options *options,
                struct cub3d_report *report);

/* Whether it would be listed, and not just counted or passed over. */
bool judge_lists(const struct judge *judge, enum finding finding);

/* True if it was listed; only then may report_help follow, to better the table's help. */
bool judge_add(struct judge *judge, enum finding finding, struct place place, const char *format,
               ...) PRINTF_LIKE(4);

#endif
