#include "cells/glyph.h"
#include "export/export.h"
#include "export/font.h"
#include "export/raster.h"
#include "support/test.h"

enum { FRONT = 0xff8000, BACK = 0x000080 };

static struct cub3d_report report;

/* Through a PNG and back, as rows of # for the foreground and . for the background. */
static void assert_png(enum cub3d_mode mode, struct cub3d_cell cell, uint32_t scale,
                       const char *rows)
{
    const struct cub3d_frame frame = {1, 1, mode, .cells = &cell};
    struct buffer text = {0};
    struct image image;
    ck_assert(raster_write_png(&text, &frame, raster_cell_width(mode, false) * scale, &report));
    ck_assert(image_decode(buffer_span(&text), &image, &(struct image_problem){0}));
    buffer_truncate(&text, 0);
    for (uint32_t i = 0; i < image.width * image.height; i++) {
        const uint32_t color = image.pixels[i] & 0xffffff;
        ck_assert(color == FRONT || color == BACK);
        buffer_printf(&text, "%s%c", i && i % image.width == 0 ? " " : "",
                      color == FRONT ? '#' : '.');
    }
    ck_assert_str_eq(text.data, rows);
    image_free(&image);
    buffer_free(&text);
}

static struct cub3d_cell block(enum cub3d_mode mode, uint16_t mask)
{
    return (struct cub3d_cell){glyph_of_mask(mode, mask), FRONT, BACK, mask, CUB3D_CELL_BLOCK};
}

TEST(a_png_shows_each_part_of_a_cell)
{
    assert_png(CUB3D_MODE_HALF, block(CUB3D_MODE_HALF, 1), 1, "# .");
    assert_png(CUB3D_MODE_HALF, block(CUB3D_MODE_HALF, 2), 2, ".. .. ## ##");
    assert_png(CUB3D_MODE_SOLID, block(CUB3D_MODE_SOLID, 0), 1, ". .");
    assert_png(CUB3D_MODE_QUADRANT, block(CUB3D_MODE_QUADRANT, 0x9), 1, "#. #. .# .#");
    assert_png(
        CUB3D_MODE_SEXTANT, block(CUB3D_MODE_SEXTANT, 0x0e), 1,
        "...### ...### ...### ...### ###### ###### ###### ###### ...... ...... ...... ......");
    assert_png(
        CUB3D_MODE_ASCII, (struct cub3d_cell){'F', FRONT, BACK, 0, CUB3D_CELL_LETTER}, 1,
        "...... ...... #####. #..... #..... ####.. #..... #..... #..... ...... ...... ......");
}

TEST(no_two_characters_look_alike)
{
    uint8_t dots[128][FONT_HEIGHT];
    for (uint32_t glyph = ' '; glyph < COUNT_OF(dots); glyph++) {
        font_dots(glyph, dots[glyph]);
        for (uint32_t other = ' '; other < glyph; other++) {
            ck_assert(memcmp(dots[glyph], dots[other], FONT_HEIGHT) != 0);
        }
    }
}

TEST(an_image_past_the_limit_is_refused)
{
    struct buffer out = {0};
    ck_assert(
        !raster_write_png(&out, &(struct cub3d_frame){.columns = 2000, .rows = 2000}, 64, &report));
    const char *const text = told(&report);
    assert_contains(text, "128000x256000");
}

TEST(an_svg_joins_runs_and_keeps_characters_as_text)
{
    struct cub3d_cell cells[] = {block(CUB3D_MODE_HALF, 1),
                                 block(CUB3D_MODE_HALF, 1),
                                 {'<', FRONT, BACK, 0, CUB3D_CELL_TEXT},
                                 {'&', FRONT, BACK, 0, CUB3D_CELL_TEXT}};
    struct buffer out = {0};
    export_svg(&out, &(struct cub3d_frame){4, 1, .cells = cells}, 2);
    assert_contains(out.data, "width=\"48\" height=\"24\" viewBox=\"0 0 24 12\"");
    assert_contains(
        out.data,
        ">\n<path fill=\"#ff8000\" d=\"M0 0h12v6H0z\"/>\n"
        "<path fill=\"#000080\" d=\"M12 0h12v6H12z\"/>\n"
        "<path fill=\"#000080\" d=\"M0 6h24v6H0z\"/>\n"
        "<text x=\"12\" y=\"9\" textLength=\"12\" fill=\"#ff8000\">&lt;&amp;</text>\n</svg>\n");
    buffer_free(&out);
}

TEST_TIMES(an_svg_holds_coordinates_of_any_size, 2)
{
    static struct cub3d_cell cells[CUB3D_MAX_SIDE];
    cells[CUB3D_MAX_SIDE - 1] = block(CUB3D_MODE_HALF, 3);
    struct buffer out = {0};
    export_svg(
        &out,
        &(struct cub3d_frame){_i ? 1 : CUB3D_MAX_SIDE, _i ? CUB3D_MAX_SIDE : 1, .cells = cells}, 1);
    assert_contains(out.data, _i ? "M0 23994h6v6H0z" : "M11994 6h6v6H11994z");
    buffer_free(&out);
}

TEST(an_svg_lays_fine_blocks_over_their_background)
{
    struct cub3d_cell cells[] = {block(CUB3D_MODE_FINE, SPLIT_LOWER + 2),
                                 block(CUB3D_MODE_FINE, SPLIT_DIAGONAL)};
    struct buffer out = {0};
    export_svg(&out, &(struct cub3d_frame){2, 1, CUB3D_MODE_FINE, .cells = cells}, 1);
    assert_contains(out.data, "<path fill=\"#000080\" d=\"M0 0h16v8H0z\"/>\n"
                              "<path fill=\"#ff8000\" d=\"M0 5h8v3H0z\"/>\n"
                              "<path fill=\"#ff8000\" d=\"M8 0h4v4H8z\"/>\n"
                              "<path fill=\"#ff8000\" d=\"M12 4h4v4H12z\"/>\n</g>");
    buffer_free(&out);
}
