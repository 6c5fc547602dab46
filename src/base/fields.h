/*
 * Tables of fields: which member of a struct a name fills, and how its value is read. Options, the
 * config file, cases, replays and palettes each have such a table.
 */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

#include "base/lines.h"

enum { FIELDS_MAX = 64 };

/* A value on its way into a member. */
struct field_input {
    const struct field *field;
    void *target; /* the whole struct */
    void *member;
    struct span value;
    struct place place; /* with no path, it comes from the command line */
    struct cub3d_report *report;
};

struct field {
    const char *name; /* in a file, the same in any case */
    bool (*read)(const struct field_input *input);
    size_t offset;              /* of the member that `read` fills */
    const char *const *choices; /* in the order of the member's enum, ended by NULL; or NULL */
    double min;                 /* of a number */
    double max;
    bool repeats;  /* a file may give it more than once */
    bool verbatim; /* its value may have any character, so it takes no comment */
    char letter;   /* of its short form on the command line */
    uint32_t uses; /* a bit for each place where it may be given; 0 for all */

    /* For those that the command line takes. */
    const char *help;
    const char *value; /* its placeholder, such as FILE; NULL for a switch */
};

/* A struct being filled from a table. */
struct form {
    const struct field *fields;
    size_t count;
    void *target;
    uint64_t given; /* a bit for each field */
    uint64_t fixed; /* those that a file's lines leave alone */
    uint32_t use;   /* a file's lines may name only the fields that have this among their uses */
    const char *other_key; /* one that the caller reads itself, and that a slip may be meant for */
};

bool form_set(struct form *form, size_t field, struct span value, struct place place,
              struct cub3d_report *report);

/* Takes the key off a line. Habit also writes `--key value`, `key = value` and `key: value`. */
struct span form_take_key(struct span *rest);

/* Sets the field that a `KEY value` line names. */
bool form_read_line(struct form *form, const struct line *line, struct cub3d_report *report);

/* Adds a field's name as files spell it. */
void field_add_key(struct buffer *out, const struct field *field);

/* Adds a line that form_read_line takes back. */
void field_write_line(struct buffer *out, const struct field *field, const char *value);

/* Says what the field takes, and returns false. */
bool field_refuse(const struct field_input *input, const char *format, ...) PRINTF_LIKE(2);

/* Readers for a bool, an enum, a uint32_t from 1 to `max`, and a double from `min` to `max`. */
bool field_switch(const struct field_input *input);
bool field_choice(const struct field_input *input);
bool field_count(const struct field_input *input);
bool field_number(const struct field_input *input);

/* Checks that a file's version is from 1 to `max`, and stores nothing. */
bool field_version(const struct field_input *input);

#endif
