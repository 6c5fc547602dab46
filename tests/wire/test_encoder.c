#include <stdlib.h>

#include "base/color.h"
#include "base/random.h"
#include "cells/depth.h"
#include "cells/fit.h"
#include "cells/samples.h"
#include "support/decoder.h"
#include "support/test.h"

/* An encoder, and the terminal that it writes to. */
struct wire {
    struct cub3d_encoder *encoder;
    VTerm *terminal;
    struct cub3d_packet packet;
    struct difference difference;
};

/* A walk through a bundled map. */
struct film {
    struct cub3d_scene *scene;
    struct cub3d_game *game;
    struct cub3d_screen *screen;
    struct cub3d_frame *frame;
    struct wire wire;
};

static struct wire wire_open(int32_t columns, int32_t rows, struct cub3d_encoder_options options)
{
    struct cub3d_report report = {0};
    return (struct wire){.encoder = cub3d_encoder_new(columns, rows, options, &report),
                         .terminal = decoder_new(columns, rows)};
}

static void wire_close(struct wire *wire)
{
    cub3d_encoder_free(wire->encoder);
    vterm_free(wire->terminal);
}

/* Whatever the quality, text is exact, and the encoder knows just what the terminal shows. */
static void send(struct wire *wire, const struct cub3d_frame *frame, size_t budget)
{
    wire->packet = cub3d_encoder_encode(wire->encoder, frame, budget);
    ck_assert_ptr_nonnull(wire->packet.bytes);
    decoder_feed(wire->terminal, wire->packet);
    /* Some terminals misread a number that is left out. */
    ck_assert(!wire->packet.size ||
              !(strstr(wire->packet.bytes, "\033[;") || strstr(wire->packet.bytes, ";H")));
    wire->difference = decoder_compare(wire->terminal, frame);
    ck_assert_uint_eq(wire->difference.wrong_text, 0);
    ck_assert(wire->packet.exact == (wire->difference.error == 0));
    if (frame->mode == CUB3D_MODE_HALF) {
        ck_assert_double_eq_tol(wire->packet.error, wire->difference.error, 0.01);
    }
}

static struct film film_open(enum cub3d_mode mode, enum cub3d_quality quality, bool synchronized)
{
    struct cub3d_report report = {0};
    struct film film = {.scene = cub3d_scene_load(SOURCE_ROOT "/maps/x.cub", NULL, &report)};
    film.game = cub3d_game_new(film.scene, NULL, &report);
    film.screen = cub3d_screen_new(&(struct cub3d_screen_options){.mode = mode}, &report);
    film.wire = wire_open(
        80, 24,
        (struct cub3d_encoder_options){.quality = quality, .quirks.synchronized = synchronized});
    return film;
}

static void film_on(struct film *film, size_t budget)
{
    cub3d_game_step(film->game, (struct cub3d_command){.turn = 5000, .forward = 80});
    film->frame = cub3d_screen_draw(film->screen, film->game);
    send(&film->wire, film->frame, budget);
}

static void film_close(struct film *film)
{
    wire_close(&film->wire);
    cub3d_screen_free(film->screen);
    cub3d_game_free(film->game);
    cub3d_scene_free(film->scene);
}

static uint32_t random_color(uint64_t *seed, enum cub3d_depth depth)
{
    uint32_t colors[DEPTH_MAX_COLORS];
    const uint32_t count = (uint32_t)depth_colors(depth, colors);
    /* Half of them from a few near ones, so that pairs are shared. */
    const uint32_t spread = random_below(seed, 2) ? 0xffffff : 0x030100;
    return count ? colors[random_below(seed, count)]
                 : (random_below(seed, 1 << 24) & spread) ^ 0x626364;
}

static struct cub3d_cell random_cell(uint64_t *seed, const struct cub3d_frame *frame)
{
    struct cub3d_cell cell = {.foreground = random_color(seed, frame->depth)};
    cell.background = random_color(seed, frame->depth);
    if (frame->depth == CUB3D_DEPTH_MONO) {
        cell.foreground = cell.background ^ RGB_WHITE;
    }
    if (frame->mode == CUB3D_MODE_ASCII || random_below(seed, frame->rows % 2 ? 8 : 500) == 0) {
        cell.kind = frame->mode == CUB3D_MODE_ASCII && random_below(seed, 4) ? CUB3D_CELL_LETTER
                                                                             : CUB3D_CELL_TEXT;
        cell.glyph = U"  a#\\é─"[random_below(seed, 7)];
        return cell;
    }
    if (frame->mode != CUB3D_MODE_SOLID && random_below(seed, 2)) {
        cell.mask = random_mask(seed, frame->mode);
    }
    cell.glyph = glyph_of_mask(frame->mode, cell.mask);
    return cell;
}

static void scribble(uint64_t *seed, struct cub3d_frame *frame, uint32_t strokes)
{
    const uint32_t cells = (uint32_t)(frame->columns * frame->rows);
    const uint32_t shift = random_below(seed, MIN(cells, 30));
    const uint32_t to = random_below(seed, 2) * shift;
    memmove(frame->cells + to, frame->cells + shift - to, (cells - shift) * sizeof *frame->cells);
    for (; strokes > 0; strokes--) {
        const struct cub3d_cell cell = random_cell(seed, frame);
        const uint32_t step =
            random_below(seed, 4) ? 1 : 1 + random_below(seed, 2 * (uint32_t)frame->columns);
        uint32_t at = random_below(seed, cells);
        for (uint32_t left = 1 + random_below(seed, 1U << random_below(seed, 7));
             left > 0 && at < cells; left--, at += step) {
            frame->cells[at] = cell;
        }
    }
}

static void try_random_frames(uint64_t *seed, enum cub3d_mode mode, enum cub3d_depth depth,
                              enum cub3d_quality quality)
{
    struct cub3d_frame frame = {
        .mode = mode, .depth = depth, .few_colors = depth != CUB3D_DEPTH_TRUE};
    frame.columns = 2 + (int32_t)random_below(seed, random_below(seed, 2) ? 12 : 130);
    frame.rows = 1 + (int32_t)random_below(seed, 14);
    frame.cells = calloc((size_t)frame.columns * (size_t)frame.rows, sizeof *frame.cells);
    for (int32_t i = 0; i < frame.columns * frame.rows; i++) {
        frame.cells[i] = random_cell(seed, &frame);
    }
    struct wire wire = wire_open(
        frame.columns, frame.rows,
        (struct cub3d_encoder_options){
            quality, {random_below(seed, 4) == 0, true, random_below(seed, 4) == 0, false}});
    for (int i = 0; i < 8; i++) {
        scribble(seed, &frame, random_below(seed, 60));
        send(&wire, &frame, 1 + random_below(seed, 3000));
        ck_assert(wire.packet.exact || quality != CUB3D_QUALITY_EXACT);
    }
    wire_close(&wire);
    free(frame.cells);
}

TEST_TIMES(the_terminal_shows_what_the_encoder_believes_and_exact_is_exact, DEPTH_COUNT *MODE_COUNT)
{
    uint64_t seed = (uint64_t)_i;
    for (int i = 0; i < 20; i++) {
        try_random_frames(&seed, _i % MODE_COUNT, _i / MODE_COUNT,
                          i % 2 ? CUB3D_QUALITY_EXACT : i / 2 % (CUB3D_QUALITY_LOW + 1));
    }
}

TEST_RANGE(each_quality_holds_its_psnr_and_saves_bytes, CUB3D_QUALITY_HIGH, CUB3D_QUALITY_LOW + 1)
{
    static const double DECIBELS[] = {
        [CUB3D_QUALITY_HIGH] = 40, [CUB3D_QUALITY_MEDIUM] = 35, [CUB3D_QUALITY_LOW] = 27};
    struct film film = film_open(CUB3D_MODE_HALF, _i, true);
    struct film better = film_open(CUB3D_MODE_HALF, _i - 1, true);
    double error = 0;
    double saved = 0;
    for (int frames = 1; frames <= 60; frames++) {
        film_on(&film, SIZE_MAX);
        film_on(&better, SIZE_MAX);
        error += film.wire.difference.error;
        saved += 0.8 * (double)better.wire.packet.size - (double)film.wire.packet.size;
        ck_assert_double_ge(psnr_of(error / frames), DECIBELS[_i]);
        ck_assert_double_ge(psnr_of(film.wire.difference.error), DECIBELS[_i] - 1);
    }
    ck_assert_double_gt(saved, 0);
    film_close(&film);
    film_close(&better);
}

/* Mean squared, per channel, against the 8x8 samples of each cell. NULL stands for the frame's own
 * cells. */
static double error_against(const struct canvas *scene, const struct cub3d_frame *frame,
                            VTerm *terminal)
{
    double sum = 0;
    for (int32_t i = 0; i < frame->columns * frame->rows; i++) {
        const int32_t x = i % frame->columns;
        const int32_t y = i / frame->columns;
        const struct cub3d_cell cell =
            terminal ? decoder_cell(terminal, CUB3D_MODE_FINE, x, y) : frame->cells[i];
        for (int32_t part = 0; part < FINE_SIDE * FINE_SIDE; part++) {
            const size_t at = canvas_index(scene, x * FINE_SIDE + part % FINE_SIDE,
                                           y * FINE_SIDE + part / FINE_SIDE);
            sum += color_error(cell_part_color(CUB3D_MODE_FINE, &cell, part), scene->pixels[at]);
        }
    }
    return sum / (3.0 * scene->width * scene->height);
}

TEST(in_fine_a_quality_bounds_the_error_added_to_the_best_fits)
{
    enum { COLUMNS = 30, ROWS = 8, WIDTH = COLUMNS * FINE_SIDE, HEIGHT = ROWS * FINE_SIDE };
    static uint32_t pixels[WIDTH * HEIGHT];
    static struct cub3d_cell cells[COLUMNS * ROWS];
    static struct cub3d_samples samples[COLUMNS * ROWS];
    const struct canvas scene = {WIDTH, HEIGHT, .pixels = pixels};
    struct cub3d_frame frame = {COLUMNS, ROWS, CUB3D_MODE_FINE, .cells = cells, .samples = samples};
    struct wire wire =
        wire_open(COLUMNS, ROWS, (struct cub3d_encoder_options){.quality = CUB3D_QUALITY_MEDIUM});
    uint64_t seed = 5;
    for (uint32_t step = 0; step < 10; step++) {
        for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) {
            const uint32_t brick = (i % WIDTH + 3 * step) / 21 + i / WIDTH / 11;
            pixels[i] =
                color_rgb(brick % 3 * 70 + i / WIDTH, 90 + random_below(&seed, 9), brick * 7);
        }
        fit_fine(&scene, NULL, &frame, samples);
        send(&wire, &frame, SIZE_MAX);
        const double added =
            error_against(&scene, &frame, wire.terminal) - error_against(&scene, &frame, NULL);
        ck_assert_double_eq_tol(wire.packet.error, added, 0.2);
        ck_assert_double_ge(psnr_of(added), 34);
    }
    wire_close(&wire);
}

TEST(shifting_rows_saves_bytes_while_turning)
{
    size_t bytes[2] = {0};
    for (int synchronized = 0; synchronized < 2; synchronized++) {
        struct film film = film_open(CUB3D_MODE_HALF, CUB3D_QUALITY_MEDIUM, synchronized);
        for (int i = 0; i < 30; i++) {
            film_on(&film, SIZE_MAX);
            bytes[synchronized] += film.wire.packet.size;
            const char *const sent = film.wire.packet.bytes;
            ck_assert(synchronized || (sent && !strpbrk(sent, "P@")));
        }
        film_close(&film);
    }
    ck_assert_uint_lt(bytes[1], bytes[0] * 95 / 100);
}

TEST_TIMES(auto_fills_its_budget_and_no_more, 6)
{
    static const size_t BUDGETS[] = {2000, 5000, 15000};
    struct film film =
        film_open(_i < 3 ? CUB3D_MODE_HALF : CUB3D_MODE_FINE, CUB3D_QUALITY_AUTO, true);
    size_t bytes = 0;
    for (int i = 0; i < 60; i++) {
        film_on(&film, BUDGETS[_i % 3]);
        bytes += film.wire.packet.size;
        ck_assert_uint_le(i ? film.wire.packet.size : 0, BUDGETS[_i % 3] * 5 / 4);
    }
    ck_assert_uint_gt(bytes / 60, BUDGETS[_i % 3] * 9 / 10);
    for (int i = 0; i < 12; i++) {
        film_on(&film, 200000);
    }
    ck_assert(film.wire.packet.exact);
    film_close(&film);
}

TEST_TIMES(a_still_picture_sharpens_within_the_budget_and_then_nothing_is_sent, 4)
{
    struct film film = film_open(_i < 2 ? CUB3D_MODE_HALF : CUB3D_MODE_FINE,
                                 _i % 2 ? CUB3D_QUALITY_LOW : CUB3D_QUALITY_AUTO, true);
    film_on(&film, 2000);
    film_on(&film, 2000);
    ck_assert(!film.wire.packet.exact);
    for (int frames = 0; !film.wire.packet.exact; frames++) {
        ck_assert_int_lt(frames, 60);
        send(&film.wire, film.frame, 2000);
        ck_assert(film.wire.packet.size < 2400 || (_i % 2 && frames < 12)); /* it waits, at first */
    }
    send(&film.wire, film.frame, 2000);
    ck_assert_uint_eq(film.wire.packet.size, 0);
    film_close(&film);
}

TEST(a_frame_is_synchronized_and_sets_each_color_once)
{
    const struct cub3d_cell red = {' ', 0xff0000, 0xff0000, 0, CUB3D_CELL_BLOCK};
    const struct cub3d_cell split = {U'▀', 0x0000ff, 0xff0000, 1, CUB3D_CELL_BLOCK};
    struct cub3d_cell cells[] = {split, red, split, red, red, red, red, red, red};
    struct wire wire =
        wire_open(9, 1, (struct cub3d_encoder_options){.quality = CUB3D_QUALITY_EXACT});
    send(&wire, &(struct cub3d_frame){.columns = 9, .rows = 1, .cells = cells}, SIZE_MAX);
    ck_assert_str_eq(wire.packet.bytes, "\033[?2026h\033[38;2;0;0;255;48;2;255;0;0m\033[1;1H▀\033["
                                        "1C▀\b\b \033[1C\033[6X\033[?2026l");
    wire_close(&wire);
}

TEST(a_frame_of_another_size_is_refused)
{
    struct cub3d_cell cells[4] = {0};
    struct wire wire = wire_open(300, 200, (struct cub3d_encoder_options){0});
    const struct cub3d_frame frame = {.columns = 2, .rows = 2, .cells = cells};
    const struct cub3d_packet packet = cub3d_encoder_encode(wire.encoder, &frame, SIZE_MAX);
    ck_assert(!packet.bytes && !packet.size && !packet.exact);
    wire_close(&wire);
}

TEST_TIMES(where_glyphs_overhang_a_blocks_neighbors_go_with_it, 2)
{
    const struct cub3d_cell red = {' ', 0xff0000, 0xff0000, 0, CUB3D_CELL_BLOCK};
    struct cub3d_cell cells[] = {
        red, red, {U'▀', 0x0000ff, 0xff0000, 1, CUB3D_CELL_BLOCK}, red, red};
    const struct cub3d_frame frame = {.columns = 5, .rows = 1, .cells = cells};
    struct wire wire = wire_open(5, 1, (struct cub3d_encoder_options){.quirks.overhangs = _i});
    send(&wire, &frame, SIZE_MAX);
    cells[2] = red;
    send(&wire, &frame, SIZE_MAX);
    assert_contains(wire.packet.bytes, _i ? ";2H   \033" : ";3H \033");
    send(&wire, &frame, SIZE_MAX);
    ck_assert_uint_eq(wire.packet.size, 0);
    wire_close(&wire);
}
