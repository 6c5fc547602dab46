/*
 * Each image holds only the cells that have changed, with a colour table of its own;
 * the others are clear. A frame that changes nothing makes the one before it last longer.
 */
#include "export/gif.h"

#include <gif_lib.h>
#include <string.h>

#include "base/box.h"
#include "base/color.h"
#include "base/pool.h"
#include "cells/frame.h"
#include "cells/glyph.h"
#include "export/quantize.h"
#include "export/raster.h"

enum {
    PAGE_WIDTH_PIXELS = 640,
    TICKS_PER_SECOND = 100,
    WIN_PAUSE_TICKS = 2 * TICKS_PER_SECOND, /* to read the win screen before the film starts over */
    DELAY_OFFSET = 4, /* into an image's bytes, which open with its control block */
};

/* In an index. Nothing else has as much bearing on the size of a moving picture. */
static const int BITS[] = {
    [CUB3D_QUALITY_AUTO] = 7,   [CUB3D_QUALITY_EXACT] = 8, [CUB3D_QUALITY_HIGH] = 8,
    [CUB3D_QUALITY_MEDIUM] = 6, [CUB3D_QUALITY_LOW] = 5,
};

struct gif {
    struct pool pool;
    GifFileType *file;
    struct buffer bytes; /* of the last image, which waits to learn how long it lasts */
    uint64_t shown_at;   /* in ticks */
    int bits;
    uint32_t clear; /* the last index */
    uint32_t cell_width;
    struct cub3d_cell *sent;  /* each cell as it was when last sent, before it was quantized */
    struct cub3d_cell *patch; /* those of the next image, with indices for colours */
    uint32_t **colors;        /* into `patch` */
    struct image strip;       /* a row of cells */
    GifPixelType *line;
};

static int take_bytes(GifFileType *file, const GifByteType *bytes, int size)
{
    buffer_add(file->UserData, bytes, (size_t)size);
    return size;
}

static bool has_changed(const struct gif *gif, const struct cub3d_frame *frame, int32_t index)
{
    return cell_distance(frame->mode, &gif->sent[index], &frame->cells[index]) > 0;
}

static struct cub3d_box find_changes(const struct gif *gif, const struct cub3d_frame *frame)
{
    struct cub3d_box box = {0};
    for (int32_t i = 0; i < frame->columns * frame->rows; i++) {
        if (has_changed(gif, frame, i)) {
            box_include(&box, i % frame->columns, i / frame->columns);
        }
    }
    return box;
}

/* Fills the patch, and returns how many colours it points to. */
static size_t cut_patch(struct gif *gif, const struct cub3d_frame *frame, struct cub3d_box box)
{
    size_t count = 0;
    for (int32_t i = 0; i < box.width * box.height; i++) {
        const int32_t index = (box.y + i / box.width) * frame->columns + box.x + i % box.width;
        struct cub3d_cell *const cell = &gif->patch[i];
        if (!has_changed(gif, frame, index)) {
            *cell = (struct cub3d_cell){' ', gif->clear, gif->clear, 0, CUB3D_CELL_BLOCK};
            continue;
        }
        *cell = gif->sent[index] = frame->cells[index];
        gif->colors[count++] = &cell->background;
        if (cell->glyph != ' ') {
            gif->colors[count++] = &cell->foreground;
        }
    }
    return count;
}

static void put_pixels(struct gif *gif, enum cub3d_mode mode, struct cub3d_box box)
{
    const uint32_t width = (uint32_t)box.width * gif->cell_width;
    struct cub3d_frame row = {box.width, 1, mode, .cells = gif->patch};
    for (int32_t y = 0; y < box.height; y++, row.cells += box.width) {
        raster_paint(&gif->strip, 0, &row, gif->cell_width);
        for (size_t down = 0; down < gif->strip.height; down++) {
            const uint32_t *const restrict indices = gif->strip.pixels + down * gif->strip.width;
            GifPixelType *const restrict line = gif->line;
            for (uint32_t x = 0; x < width; x++) {
                line[x] = (GifPixelType)indices[x];
            }
            gif->bytes.failed |= EGifPutLine(gif->file, line, (int)width) != GIF_OK;
        }
    }
}

static void put_image(struct gif *gif, const struct cub3d_frame *frame, struct cub3d_box box)
{
    uint32_t table[QUANTIZE_MAX_COLORS];
    GifColorType entries[QUANTIZE_MAX_COLORS + 1] = {{0}};
    const uint32_t size = quantize(gif->colors, cut_patch(gif, frame, box), gif->clear, table);
    for (uint32_t i = 0; i < size; i++) {
        entries[i] =
            (GifColorType){(GifByteType)color_red(table[i]), (GifByteType)color_green(table[i]),
                           (GifByteType)color_blue(table[i])};
    }
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){.DisposalMode = DISPOSE_DO_NOT,
                                               .TransparentColor = (int)gif->clear},
                       control);
    const int across = (int)gif->cell_width;
    if (EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) != GIF_OK ||
        EGifPutImageDesc(gif->file, box.x * across, box.y * 2 * across, box.width * across,
                         box.height * 2 * across, false,
                         &(ColorMapObject){1 << gif->bits, gif->bits, false, entries}) != GIF_OK) {
        gif->bytes.failed = true;
        return;
    }
    put_pixels(gif, frame->mode, box);
}

/* Writes out the image that was waiting, now that it is known to last until `now`. */
static void finish_image(struct gif *gif, struct output *output, uint64_t now)
{
    if (gif->bytes.size > DELAY_OFFSET + 1) {
        const uint64_t delay = now - gif->shown_at;
        gif->bytes.data[DELAY_OFFSET] = (char)(delay & 0xff);
        gif->bytes.data[DELAY_OFFSET + 1] = (char)(delay >> 8);
    }
    output_write(output, &gif->bytes);
    buffer_truncate(&gif->bytes, 0);
    gif->shown_at = now;
}

static uint64_t time_of(const struct film *film, uint64_t number)
{
    return number * TICKS_PER_SECOND / film->options.fps;
}

static void put_film(struct gif *gif, struct output *output, struct film *film)
{
    for (; output_write(output, &(struct buffer){0}); film_advance(film)) {
        const uint64_t now = time_of(film, film->number);
        struct cub3d_box box =
            film->is_repeat ? (struct cub3d_box){0} : find_changes(gif, film->frame);
        if (!box.width && now - gif->shown_at > UINT16_MAX / 2) { /* a delay has 16 bits */
            box = (struct cub3d_box){0, 0, 1, 1};
        }
        if (box.width) {
            finish_image(gif, output, now);
            put_image(gif, film->frame, box);
        }
        if (film_is_over(film)) {
            break;
        }
    }
    const bool shows_win = film->options.hud && cub3d_game_status(film->game).won;
    finish_image(gif, output, time_of(film, film->number + 1) + (shows_win ? WIN_PAUSE_TICKS : 0));
}

static void put_header(struct gif *gif, uint32_t width, uint32_t height)
{
    static const char LOOPING[] = "NETSCAPE2.0";
    static const GifByteType FOR_EVER[] = {1, 0, 0};
    EGifSetGifVersion(gif->file, true);
    gif->bytes.failed |=
        EGifPutScreenDesc(gif->file, (int)width, (int)height, 8, 0, NULL) != GIF_OK;
    EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif->file, (int)strlen(LOOPING), LOOPING);
    EGifPutExtensionBlock(gif->file, sizeof FOR_EVER, FOR_EVER);
    EGifPutExtensionTrailer(gif->file);
}

/* Never so narrow that a character's dots would be blended, for indices can't be. */
static uint32_t choose_cell_width(const struct film *film, uint32_t scale)
{
    const struct cub3d_frame *const frame = film->frame;
    const uint32_t least = raster_cell_width(frame->mode, film->options.hud);
    const uint32_t step = raster_cell_width(frame->mode, false);
    const uint32_t fitting = PAGE_WIDTH_PIXELS / (uint32_t)MAX(frame->columns, 2 * frame->rows);
    return scale ? least * scale : MAX(fitting / step * step, least);
}

static bool allocate(struct gif *gif, const struct cub3d_frame *frame, uint32_t width,
                     struct cub3d_report *report)
{
    const size_t count = frame_cell_count(frame);
    if (!raster_new(&gif->strip, width, 2 * gif->cell_width, report)) {
        return false;
    }
    gif->sent = POOL_ARRAY(&gif->pool, count, struct cub3d_cell);
    gif->patch = POOL_ARRAY(&gif->pool, count, struct cub3d_cell);
    gif->colors = POOL_ARRAY(&gif->pool, 2 * count, uint32_t *);
    gif->line = POOL_ARRAY(&gif->pool, width, GifPixelType);
    gif->file = EGifOpen(&gif->bytes, take_bytes, &(int){0});
    if (gif->pool.failed || !gif->file) {
        report_no_memory(report);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        gif->sent[i].kind = CUB3D_CELL_TEXT; /* a NUL, which no cell is near */
    }
    return true;
}

bool gif_write(struct output *output, struct film *film, enum cub3d_quality quality, uint32_t scale,
               struct cub3d_report *report)
{
    struct gif gif = {.bits = BITS[quality],
                      .clear = (1U << BITS[quality]) - 1,
                      .cell_width = choose_cell_width(film, scale)};
    const uint32_t width = (uint32_t)film->frame->columns * gif.cell_width;
    const uint32_t height = (uint32_t)film->frame->rows * 2 * gif.cell_width;
    if (MAX(width, height) > IMAGE_MAX_SIDE) {
        return raster_refuse(width, height, report);
    }
    const bool ready = allocate(&gif, film->frame, width, report);
    if (ready) {
        put_header(&gif, width, height);
        output_write(output, &gif.bytes);
        buffer_truncate(&gif.bytes, 0);
        put_film(&gif, output, film);
    }
    if (gif.file) {
        EGifCloseFile(gif.file, &(int){0});
    }
    if (ready) {
        output_write(output, &gif.bytes);
    }
    buffer_free(&gif.bytes);
    image_free(&gif.strip);
    pool_free(&gif.pool);
    return ready;
}
