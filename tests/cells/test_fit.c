#include <stdlib.h>

#include "base/random.h"
#include "cells/depth.h"
#include "cells/fit.h"
#include "cells/glyph.h"
#include "cells/palette.h"
#include "cells/samples.h"
#include "cells/screen.h"
#include "support/arena.h"

#define ROOM "111111\n1*0D01\n102001\n1000o1\n100N01\n111111\n"

static const enum cub3d_mode BLOCK_MODES[] = {CUB3D_MODE_HALF, CUB3D_MODE_QUADRANT,
                                              CUB3D_MODE_SEXTANT, CUB3D_MODE_FINE};

TEST_EACH(a_cell_of_two_colors_is_fitted_exactly, BLOCK_MODES)
{
    const enum cub3d_mode mode = BLOCK_MODES[_i];
    const struct division parts = mode_division(mode);
    uint64_t seed = 3;
    for (uint32_t mask = 0; mask < MASK_LIMIT; mask++) {
        if (!glyph_of_mask(mode, mask) && !glyph_of_mask(mode, mask ^ mode_full_mask(mode))) {
            continue;
        }
        const uint32_t colors[] = {random_below(&seed, 1 << 24), random_below(&seed, 1 << 24)};
        uint32_t pixels[FINE_SIDE * FINE_SIDE] = {0};
        for (int32_t i = 0; i < parts.across * parts.down; i++) {
            pixels[i] = colors[mask_parts(mode, mask) >> i & 1];
        }
        struct cub3d_cell cell;
        const struct canvas canvas = {
            .width = parts.across, .height = parts.down, .pixels = pixels};
        struct cub3d_frame frame = {.columns = 1, .rows = 1, .mode = mode, .cells = &cell};
        if (mode == CUB3D_MODE_FINE) {
            fit_fine(&canvas, NULL, &frame, &(struct cub3d_samples){0});
        } else {
            fit_blocks(&canvas, NULL, &frame);
        }
        ck_assert_uint_eq(cell.glyph, glyph_of_mask(mode, cell.mask));
        for (int32_t i = 0; i < parts.across * parts.down; i++) {
            ck_assert_uint_eq(cell_part_color(mode, &cell, i), pixels[i]);
        }
    }
}

TEST(masks_have_unicodes_glyphs)
{
    ck_assert_uint_eq(glyph_of_mask(CUB3D_MODE_HALF, 1), 0x2580);
    ck_assert_uint_eq(glyph_of_mask(CUB3D_MODE_QUADRANT, 6), 0x259e);
    ck_assert_uint_eq(glyph_of_mask(CUB3D_MODE_SEXTANT, 1), 0x1fb00);
    ck_assert_uint_eq(glyph_of_mask(CUB3D_MODE_SEXTANT, 22), 0x1fb14); /* SEXTANT-235 */
    ck_assert_uint_eq(glyph_of_mask(CUB3D_MODE_SEXTANT, 62), 0x1fb3b);
    for (uint32_t eighths = 1; eighths < FINE_SIDE; eighths++) {
        const uint32_t lower = mask_of_glyph(CUB3D_MODE_FINE, 0x2580 + eighths);
        const uint32_t left = mask_of_glyph(CUB3D_MODE_FINE, 0x2590 - eighths);
        ck_assert_uint_eq(mask_parts(CUB3D_MODE_FINE, lower), UINT64_MAX << (64 - 8 * eighths));
        ck_assert_uint_eq(mask_parts(CUB3D_MODE_FINE, left) >> 56, (1U << eighths) - 1);
    }
    for (uint32_t mask = 0; mask < 16; mask++) {
        const uint32_t glyph = glyph_of_mask(CUB3D_MODE_QUADRANT, mask);
        const uint64_t parts = mask_parts(CUB3D_MODE_FINE, mask_of_glyph(CUB3D_MODE_FINE, glyph));
        ck_assert_uint_eq((parts & 1) | (parts >> 6 & 2) | (parts >> 54 & 4) | (parts >> 60 & 8),
                          mask);
    }
}

TEST(xterms_table_goes_both_ways)
{
    ck_assert_uint_eq(xterm_color(196), 0xff0000);
    ck_assert_uint_eq(xterm_color(67), 0x5f87af);
    ck_assert_uint_eq(xterm_color(255), 0xeeeeee);
    for (uint32_t index = XTERM_FIRST_FIXED; index < DEPTH_MAX_COLORS; index++) {
        ck_assert_uint_eq(xterm_nearest(xterm_color(index)), index);
    }
}

TEST(oklab_agrees_with_its_published_values)
{
    ck_assert_float_eq_tol(oklab_of(RGB_WHITE).lightness, 1, 1e-3);
    ck_assert_float_eq_tol(oklab_of(0xff0000).lightness, 0.628, 1e-3);
    ck_assert_float_eq_tol(oklab_of(0x808080).lightness, 0.600, 5e-3);
    ck_assert_float_eq(oklab_of(RGB_BLACK).lightness, 0);
}

TEST_RANGE(a_color_that_the_depth_has_is_not_dithered, CUB3D_DEPTH_256, DEPTH_COUNT)
{
    const enum cub3d_depth depth = (enum cub3d_depth)_i;
    uint32_t colors[DEPTH_MAX_COLORS];
    struct pool pool = {0};
    struct matcher *const matcher = matcher_new(depth, &(struct color_list){0}, &pool);
    for (size_t i = depth_colors(depth, colors); i-- > 0;) {
        ck_assert_uint_eq(matcher_pick(matcher, colors[i], 0), colors[i]);
        ck_assert_uint_eq(matcher_pick(matcher, colors[i], 1), colors[i]);
    }
    pool_free(&pool);
}

static bool is_shown_by(enum cub3d_depth depth, uint32_t color)
{
    uint32_t colors[DEPTH_MAX_COLORS];
    const size_t count = depth_colors(depth, colors);
    bool found = count == 0 && color <= RGB_WHITE;
    for (size_t i = 0; i < count; i++) {
        found = found || colors[i] == color;
    }
    return found;
}

static void check_frame(const struct cub3d_frame *frame)
{
    bool varied = false;
    for (int32_t i = 0; i < frame->columns * frame->rows; i++) {
        const struct cub3d_cell *const cell = &frame->cells[i];
        const bool plain =
            cell->glyph >= ' ' && cell->glyph <= (frame->mode == CUB3D_MODE_ASCII ? '~' : ' ');
        if (!is_shown_by(frame->depth, cell->foreground) ||
            !is_shown_by(frame->depth, cell->background) ||
            (mode_division(frame->mode).down == 1 && !plain)) {
            ck_abort_msg("cell %d is beyond mode %d, depth %d", i, frame->mode, frame->depth);
        }
        varied = varied || memcmp(cell, frame->cells, sizeof *cell) != 0;
    }
    ck_assert(varied);
}

TEST_TIMES(every_mode_depth_and_palette_keeps_to_what_the_terminal_has, DEPTH_COUNT *MODE_COUNT)
{
    const struct cub3d_game *const game = arena(ROOM);
    for (const char *const *palette = bundled_palettes_names; *palette; palette++) {
        const struct cub3d_screen_options options = {
            41, 13, _i % MODE_COUNT, _i / MODE_COUNT, CUB3D_MINIMAP_CORNER, 0, 0, *palette};
        struct cub3d_report report = {0};
        struct cub3d_screen *const screen = cub3d_screen_new(&options, &report);
        ck_assert_ptr_nonnull(screen);
        check_frame(cub3d_screen_draw(screen, game));
        cub3d_screen_free(screen);
    }
}

TEST_TIMES(a_frame_does_not_depend_on_the_frames_before_it, DEPTH_COUNT *MODE_COUNT)
{
    struct cub3d_game *const game = arena(ROOM);
    const struct cub3d_screen_options options = {.mode = _i % MODE_COUNT, .depth = _i / MODE_COUNT};
    struct cub3d_report report = {0};
    struct cub3d_screen *const used = cub3d_screen_new(&options, &report);
    for (int i = 0; i < 8; i++) {
        hold(game, COMMAND(.turn = 3000, .fire = true), 14);
        struct cub3d_screen *const fresh = cub3d_screen_new(&options, &report);
        ck_assert_uint_eq(cub3d_frame_hash(cub3d_screen_draw(used, game)),
                          cub3d_frame_hash(cub3d_screen_draw(fresh, game)));
        cub3d_screen_free(fresh);
    }
    cub3d_screen_free(used);
}

static const struct cub3d_screen_options BAD_OPTIONS[] = {{.columns = -1},
                                                          {.rows = CUB3D_MAX_SIDE + 1},
                                                          {.fov = 180 * CUB3D_DEGREE},
                                                          {.cell_shape = NAN}};

TEST_EACH(an_option_out_of_range_is_refused, BAD_OPTIONS)
{
    struct cub3d_report report = {0};
    ck_assert_ptr_null(cub3d_screen_new(&BAD_OPTIONS[_i], &report));
    ck_assert_str_eq(report.items[0].name, "bad-option");
    cub3d_report_clear(&report);
}
