/* The cases that one run is to take, found before any of them is run. */
#ifndef CASES_SUITE_H
#define CASES_SUITE_H

#include "cases/inputs.h"

enum { SUITE_NO_CASES = -1 };

struct suite_entry {
    char *path;
    int error; /* 0 for a case; or an errno, or SUITE_NO_CASES */
};

/* Start from {0}. */
struct suite {
    struct buffer entries;
    size_t foreign; /* other tools' files that were passed over */
    bool knows_inputs;
    struct inputs inputs;
};

/* Adds a file, or each case under a folder. Running out of memory shows in `entries.failed`. */
void suite_add(struct suite *suite, const char *path);
void suite_free(struct suite *suite);

static inline size_t suite_size(const struct suite *suite)
{
    return suite->entries.size / sizeof(struct suite_entry);
}

static inline const struct suite_entry *suite_at(const struct suite *suite, size_t index)
{
    return (const struct suite_entry *)suite->entries.data + index;
}

/* Whether a file is one of the cases, or one that a case reads. */
bool suite_reads(struct suite *suite, const char *path);

#endif
