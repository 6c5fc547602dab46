/* Feeds a fuzz target seeded mutations of the files in SEEDS, so that it runs with the tests. */

#include <glob.h>

#include "base/random.h"
#include "fuzz/fuzz.h"
#include "support/test.h"

enum { ROUNDS = 300, MOST_EDITS = 4, LONGEST_PIECE = 12 };

/* Replaces a piece with nothing, a random byte, or another piece of the file. */
static void mutate(struct buffer *bytes, uint64_t *state)
{
    const struct span old = buffer_span(bytes);
    const size_t at = random_below(state, (uint32_t)old.size + 1);
    const size_t cut = random_below(state, 3);
    const size_t from = random_below(state, (uint32_t)old.size + 1);
    const size_t copied = random_below(state, LONGEST_PIECE);
    struct buffer edited = {0};
    buffer_add(&edited, old.data, at);
    if (random_below(state, 2)) {
        buffer_add(&edited, &(uint8_t){(uint8_t)random_below(state, 256)}, 1);
    } else {
        buffer_add(&edited, old.data + from, MIN(copied, old.size - from));
    }
    const struct span tail = span_skip(old, MIN(at + cut, old.size));
    buffer_add(&edited, tail.data, random_below(state, 20) ? tail.size : 0);
    buffer_free(bytes);
    *bytes = edited;
}

/* From a copy with no NUL after it, so that a sanitizer sees any read past the end. */
static void feed(struct span bytes)
{
    uint8_t *const exact = malloc(MAX(bytes.size, 1));
    ck_assert_ptr_nonnull(exact);
    memcpy(exact, bytes.data, bytes.size);
    LLVMFuzzerTestOneInput(exact, bytes.size);
    free(exact);
}

TEST(mutated_seeds_break_no_promise)
{
    glob_t seeds;
    ck_assert_int_eq(glob(SOURCE_ROOT "/tests/fuzz/seeds/" SEEDS "/*", 0, NULL, &seeds), 0);
    uint64_t state = 1;
    for (size_t round = 0; round < ROUNDS * seeds.gl_pathc; round++) {
        struct buffer bytes = read_file(seeds.gl_pathv[round / ROUNDS]);
        for (size_t edits = round % (MOST_EDITS + 1); edits > 0; edits--) {
            mutate(&bytes, &state);
        }
        feed(buffer_span(&bytes));
        buffer_free(&bytes);
    }
    globfree(&seeds);
}
