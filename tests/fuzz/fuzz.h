/*
 * A fuzz target takes any bytes, and aborts if a promise is broken. `run` drives one with
 * libFuzzer; seeded.c drives each for a moment as an ordinary test.
 */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "base/escape.h"
#include "base/report.h"
#include "base/utf8.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(promise) require_at(promise, #promise, __FILE__, __LINE__)

static inline void require_at(bool kept, const char *promise, const char *file, int line)
{
    if (!kept) {
        fprintf(stderr, "%s:%d: broken: %s\n", file, line, promise);
        abort();
    }
}

static inline void require_plain(struct span text)
{
    for (struct span rest = text; rest.size;) {
        const uint32_t code = utf8_take(&rest);
        require(code == '\n' || !escape_is_harmful(code));
    }
}

static inline void require_harmless(const struct cub3d_report *report)
{
    struct buffer out = {0};
    report_write_text(&out, report, false);
    report_write_json(&out, report, "");
    require_plain(buffer_span(&out));
    buffer_free(&out);
}

#endif
