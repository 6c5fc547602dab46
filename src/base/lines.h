/*
 * The one reader of `KEY value` lines: maps, palettes, the config file, replays and snapshot cases.
 * It takes LF, CRLF and CR, a UTF-8 BOM, any blanks, and whole-line # and // comments.
 */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/report.h"

struct lines {
    const char *path;
    struct span rest; /* what has not been read */
    uint32_t number;
};

struct line {
    const char *path;
    uint32_t number;
    struct span text;  /* without its ending */
    struct span key;   /* the first word */
    struct span value; /* the rest, trimmed */
};

struct lines lines_open(const char *path, struct span text);

/* The next line of any kind. False at the end. */
bool lines_next(struct lines *lines, struct line *line);

/* The next line that is neither blank nor a comment. */
bool lines_next_entry(struct lines *lines, struct line *line);

bool line_is_comment(const struct line *line);

/* Where `part`, which lies within the line's text, begins. */
struct place line_place(const struct line *line, struct span part);

/* False, with an error, if the text has a NUL, as binary and UTF-16 files do. */
bool lines_check_text(const struct lines *lines, struct cub3d_report *report);

/* False, with an error, unless `value` is a file format's version from 1 to `newest`. */
bool check_version(struct span value, uint32_t newest, struct place place,
                   struct cub3d_report *report);

#endif
