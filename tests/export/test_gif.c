#include <gif_lib.h>
#include <stdlib.h>

#include "base/color.h"
#include "cells/depth.h"
#include "cells/glyph.h"
#include "image/image.h"
#include "support/shell.h"

struct played {
    struct image last;
    int images;
    int hundredths;
};

static void lay_over(struct image *screen, const SavedImage *image, int clear)
{
    const GifImageDesc *const box = &image->ImageDesc;
    for (int i = 0; i < box->Width * box->Height; i++) {
        const GifColorType color = box->ColorMap->Colors[image->RasterBits[i]];
        if (image->RasterBits[i] != clear) {
            screen->pixels[(box->Top + i / box->Width) * (int)screen->width + box->Left +
                           i % box->Width] = color_rgb(color.Red, color.Green, color.Blue);
        }
    }
}

static struct played play(const char *path)
{
    GifFileType *const file = DGifOpenFileName(path, &(int){0});
    ck_assert(file && DGifSlurp(file) == GIF_OK);
    struct played played = {
        {(uint32_t)file->SWidth, (uint32_t)file->SHeight, NULL}, file->ImageCount, 0};
    played.last.pixels = calloc((size_t)file->SWidth * (size_t)file->SHeight, sizeof(uint32_t));
    for (int i = 0; i < file->ImageCount; i++) {
        GraphicsControlBlock control;
        ck_assert_int_eq(DGifSavedExtensionToGCB(file, i, &control), GIF_OK);
        ck_assert_int_ge(control.DelayTime, 2);
        played.hundredths += control.DelayTime;
        lay_over(&played.last, &file->SavedImages[i], control.TransparentColor);
    }
    DGifCloseFile(file, &(int){0});
    return played;
}

TEST_TIMES(a_gif_ends_on_the_frame_that_snapshot_draws, MODE_COUNT *DEPTH_COUNT)
{
    const enum cub3d_depth depth = (enum cub3d_depth)(_i / MODE_COUNT);
    expect(0,
           "set -- dungeon --mode %s --colors %s --size 40x12 --scale 1 --hud --minimap corner "
           "--script 'turn-left 0.2; wait 0.3'; cub3d-tty snapshot \"$@\" -o a.png && "
           "cub3d-tty record \"$@\" --quality exact -o a.gif",
           MODE_NAMES[_i % MODE_COUNT], DEPTH_NAMES[depth]);
    struct played played = play("a.gif");
    struct buffer bytes = read_file("a.png");
    struct image still;
    ck_assert(image_decode(buffer_span(&bytes), &still, &(struct image_problem){0}));
    ck_assert(still.width == played.last.width && still.height == played.last.height);
    int64_t error = 0;
    for (size_t i = 0; i < (size_t)still.width * still.height; i++) {
        error += color_error(still.pixels[i], played.last.pixels[i]);
    }
    /* 40 dB, where there may be more colours than a GIF holds. */
    ck_assert_int_le(error, depth == CUB3D_DEPTH_TRUE ? 20L * still.width * still.height : 0);
    image_free(&still);
    image_free(&played.last);
    buffer_free(&bytes);
}

static const struct {
    const char *options;
    int images;
    int hundredths;
} TIMES[] = {
    {"", 1, 5},
    {"--script 'turn-left 1'", 21, 105},
    {"--script 'turn-left 1' --fps 30", 31, 103},
    {"--script 'wait 2; turn-left 0.1; wait 3'", 3, 515},
    {"--script 'wait 700' --fps 1", 3, 70100},
};

TEST_EACH(a_gif_lasts_as_long_as_its_input_and_repeats_no_frame, TIMES)
{
    expect(0, "cub3d-tty record \"$MAPS/room.cub\" %s -o a.gif", TIMES[_i].options);
    struct played played = play("a.gif");
    ck_assert(played.last.width == 640 && played.last.height == 384);
    ck_assert_int_eq(played.images, TIMES[_i].images);
    ck_assert_int_eq(played.hundredths, TIMES[_i].hundredths);
    image_free(&played.last);
}

TEST(six_seconds_of_turning_suit_a_readme)
{
    expect(
        0,
        "cub3d-tty record x --script 'turn-left 6' -o a.gif && test $(wc -c <a.gif) -lt 4000000");
}

TEST(what_a_gif_cannot_be_is_refused_and_leaves_no_file)
{
    expect(2, "cub3d-tty record x --fps 60 -o a.gif");
    expect(2, "cub3d-tty record x --max-rate 9kB -o a.gif");
    const struct outcome outcome = expect(1, "cub3d-tty record x --size 900x9 --scale 64 -o a.gif");
    assert_contains(outcome.err, "too-large");
    ck_assert_str_eq(expect(0, "ls -A").out, "");
}
