/* Any bytes as a palette. One that loads must be fit to grade a picture with. */

#include <string.h>

#include "cells/grade.h"
#include "fuzz/fuzz.h"

static void require_usable(const struct palette *palette)
{
    require(strlen(palette->ramp) >= 2 && palette->only.count != 1 && palette->tints.count != 1);
    for (uint32_t i = 0; i < palette->only.count; i++) {
        require(palette->only.colors[i] <= RGB_WHITE);
        for (uint32_t j = 0; j < i; j++) {
            require(palette->only.colors[i] != palette->only.colors[j]);
        }
    }
    struct grade grade;
    grade_init(&grade, palette);
    for (size_t i = 0; i < COUNT_OF(grade.table); i++) {
        require(grade.table[i] <= (grade.kind == GRADE_LUMA ? RGB_WHITE : 255));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct cub3d_report report = {0};
    struct palette palette;
    const bool loaded =
        palette_parse("fuzz", (struct span){(const char *)data, size}, &palette, &report);
    require(loaded == !report.errors);
    if (loaded) {
        require_usable(&palette);
    }
    require_harmless(&report);
    cub3d_report_clear(&report);
    return 0;
}
