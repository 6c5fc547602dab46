/* A snapshot case as a file: the user's header of options, a `---` line, and the expected frame. */
#ifndef CASES_CASE_H
#define CASES_CASE_H

#include "cases/snapshot.h"
#include "options/settings.h"

#define CASE_SUFFIX ".snap"

struct case_file {
    const char *path;
    struct buffer text;
    struct settings settings;
    struct span header;     /* the lines above the rule */
    bool has_rule;          /* the --- line */
    struct lines body;      /* what follows it */
    struct snapshot stored; /* {0} until a whole one has been read */
};

/* These read the header, of a file or of bytes. Free the case even if they fail. */
bool case_load(struct case_file *file, const char *path, struct cub3d_report *report);
bool case_parse(struct case_file *file, const char *path, struct span text,
                struct cub3d_report *report);
void case_free(struct case_file *file);

/* Adds the first lines of the header, safe for a terminal. */
void case_add_options(struct buffer *out, const struct case_file *file);

enum stored {
    STORED_NOTHING,
    STORED_FRAME,
    STORED_DAMAGED, /* the report says where; a new frame would lose nothing */
    STORED_PRECIOUS /* the report says why a new frame would: a key was typed there, say */
};

enum stored case_read_stored(struct case_file *file, struct cub3d_report *report);

/* Puts in a new frame. Keeps the header to the byte, and any comments below the rule. */
bool case_rewrite(const struct case_file *file, const struct snapshot *snapshot,
                  struct cub3d_report *report);

/* Whether the start of a file is beyond doubt that of a case. */
bool text_is_case(struct span text);

/* Whether a file shows no sign of being a case, even a damaged one: other tools use .snap too. */
bool case_is_foreign(const char *path);

#endif
