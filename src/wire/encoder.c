/*
 * Treats the terminal as a video decoder. It keeps what has been sent, so errors never add up, and
 * steers lambda, the error that a byte is worth, to hold a quality or to fit a budget.
 */

#include "cub3d/encoder.h"

#include <stdlib.h>

#include "base/report.h"
#include "wire/paint.h"
#include "wire/shift.h"

static const char FRAME_START[] = "\033[?2026h";
static const char FRAME_END[] = "\033[?2026l";

enum {
    MAX_TRIES = 4,
    REPAY_FRAMES = 8,     /* over which a budget that was overdrawn is made good */
    PATIENCE_FRAMES = 12, /* a fixed quality waits this long before it sharpens a still picture */
};

static const double LEAST_LAMBDA = 0.1;
static const double SHARPENING_LAMBDA = 32; /* leaves a still picture at about 40 dB */
static const double MOST_LAMBDA = 30000;

/* As multiples of a quality's allowed error. */
static const double MOST_CREDIT = 0.25;   /* so that no single frame is more than 1 dB short */
static const double MOST_HELD_LAMBDA = 5; /* more would wipe out faint textures */

/* The mean squared error of 40, 35 and 27 dB. */
static const double ALLOWED_ERROR[] = {
    [CUB3D_QUALITY_HIGH] = 6.5,
    [CUB3D_QUALITY_MEDIUM] = 20.5,
    [CUB3D_QUALITY_LOW] = 129.7,
};

struct cub3d_encoder {
    struct pool pool;
    enum cub3d_quality quality;
    struct format format;
    struct picture wanted;
    struct picture previous; /* what was wanted a frame ago */
    struct picture shown;
    struct picture trial; /* what the latest try would show */
    float *errors;
    float *trial_errors;
    float *weights;
    struct plan plan;
    char *bytes;
    char *paint_at; /* past the frame's start and its shifts, which every try shares */

    double lambda;      /* for each part of a cell */
    double credit;      /* allowed error that earlier frames have not used */
    double spare_bytes; /* of earlier frames' budgets; below 0 if they took more */
    uint32_t still_frames;
    bool is_nearly_sharp; /* the still picture has had its first stage of sharpening */
};

struct cub3d_encoder *cub3d_encoder_new(int32_t columns, int32_t rows,
                                        struct cub3d_encoder_options options,
                                        struct cub3d_report *report)
{
    if (columns < 1 || columns > CUB3D_MAX_SIDE || rows < 1 || rows > CUB3D_MAX_SIDE ||
        options.quality > CUB3D_QUALITY_LOW) {
        report_error(report, place_in(NULL), "bad-option",
                     "an encoder's size or quality is out of range");
        return NULL;
    }
    struct cub3d_encoder *const encoder = calloc(1, sizeof *encoder);
    if (!encoder) {
        report_no_memory(report);
        return NULL;
    }
    const size_t cells = (size_t)columns * (size_t)rows;
    encoder->quality = options.quality;
    encoder->lambda = ALLOWED_ERROR[options.quality];
    encoder->format =
        (struct format){.columns = columns, .rows = rows, .cells = cells, .quirks = options.quirks};
    struct pool *const pool = &encoder->pool;
    encoder->wanted = picture_new(cells, pool);
    encoder->previous = picture_new(cells, pool);
    encoder->shown = picture_new(cells, pool);
    encoder->trial = picture_new(cells, pool);
    encoder->errors = POOL_ARRAY(pool, cells + QUAD, float);
    encoder->trial_errors = POOL_ARRAY(pool, cells + QUAD, float);
    encoder->weights = POOL_ARRAY(pool, cells + QUAD, float);
    encoder->plan = plan_new(&encoder->format, pool);
    const size_t most_bytes = shift_capacity(&encoder->format) + paint_capacity(&encoder->format);
    encoder->bytes = POOL_ARRAY(pool, sizeof FRAME_START + most_bytes + sizeof FRAME_END, char);
    if (pool->failed) {
        cub3d_encoder_free(encoder);
        report_no_memory(report);
        return NULL;
    }
    return encoder;
}

void cub3d_encoder_free(struct cub3d_encoder *encoder)
{
    if (encoder) {
        pool_free(&encoder->pool);
        free(encoder);
    }
}

static void swap(struct picture *a, struct picture *b)
{
    const struct picture first = *a;
    *a = *b;
    *b = first;
}

/* Leaves what it would show in `trial`, unless that is exact. */
static struct cub3d_packet try_lambda(struct cub3d_encoder *encoder, double lambda, size_t limit)
{
    const struct format *const format = &encoder->format;
    const struct task task = {format, &encoder->wanted, encoder->errors, encoder->weights,
                              (float)(lambda * format->parts)};
    plan_make(&encoder->plan, &task);
    if (lambda > 0 || limit < SIZE_MAX) {
        picture_copy(&encoder->trial, &encoder->shown, format->cells);
    }
    const size_t painted = paint(&encoder->plan, &task, limit, encoder->paint_at, &encoder->trial);
    const char *const end = stpcpy(encoder->paint_at + painted, FRAME_END);
    const size_t bytes = (size_t)(end - encoder->bytes);
    const size_t size = bytes > strlen(FRAME_START) + strlen(FRAME_END) ? bytes : 0;
    const double total =
        lambda == 0 && painted < limit
            ? 0
            : picture_errors(&encoder->wanted, &encoder->trial, format, encoder->trial_errors);
    return (struct cub3d_packet){encoder->bytes, size,
                                 total / (3.0 * format->parts * (double)format->cells),
                                 .exact = total == 0};
}

/* The error to aim at: a little under what is allowed while credit is low, and then over. */
static double aim(const struct cub3d_encoder *encoder)
{
    const double allowed = ALLOWED_ERROR[encoder->quality];
    return allowed + (encoder->credit - 0.8 * MOST_CREDIT * allowed) / 2;
}

/* A frame that would overdraw the credit is tried again, so the quality holds over any walk. */
static struct cub3d_packet hold_quality(struct cub3d_encoder *encoder)
{
    const double allowed = ALLOWED_ERROR[encoder->quality];
    struct cub3d_packet packet = try_lambda(encoder, encoder->lambda, SIZE_MAX);
    for (int tries = 1; packet.error > allowed + encoder->credit; tries++) {
        const double ratio = MAX(aim(encoder) / packet.error, 0.3);
        encoder->lambda = MAX(encoder->lambda * ratio * ratio, LEAST_LAMBDA);
        packet = try_lambda(encoder, tries < MAX_TRIES ? encoder->lambda : 0, SIZE_MAX);
    }
    encoder->credit = MIN(encoder->credit + allowed - packet.error, MOST_CREDIT * allowed);
    const double growth = aim(encoder) / MAX(packet.error, aim(encoder) / 1.3);
    encoder->lambda = MIN(encoder->lambda * growth, MOST_HELD_LAMBDA * allowed);
    return packet;
}

/*
 * Bytes go as one over the square root of lambda where they are plenty, and as one over lambda
 * where they are scarce. Near the aim, going by the first would swing between too many and too few.
 */
static double lambda_for(double lambda, size_t size, double aim)
{
    const double ratio = CLAMP((double)size / aim, 0.35, 8);
    if (lambda == 0) {
        return ratio > 1 ? LEAST_LAMBDA * ratio * ratio * ratio : 0;
    }
    const double next = lambda * ratio * MAX(ratio / 1.5, 1);
    return next < LEAST_LAMBDA && ratio < 0.65 ? 0 : CLAMP(next, LEAST_LAMBDA, MOST_LAMBDA);
}

/* A sixth too much is let through, and made up for by the next frames, rather than fitted again. */
static struct cub3d_packet fit_budget(struct cub3d_encoder *encoder, size_t budget)
{
    const double allowed = (double)MAX(budget, 1);
    for (int tries = 1;; tries++) {
        const double lambda = encoder->lambda;
        const struct cub3d_packet packet = try_lambda(encoder, lambda, SIZE_MAX);
        if (packet.size - packet.size / 7 <= budget || lambda == MOST_LAMBDA ||
            tries == MAX_TRIES) {
            encoder->spare_bytes =
                CLAMP(encoder->spare_bytes + allowed - (double)packet.size, -allowed, allowed / 4);
            const double aim = allowed + encoder->spare_bytes / REPAY_FRAMES;
            encoder->lambda = lambda_for(lambda, packet.size, aim);
            return packet;
        }
        encoder->lambda = lambda_for(lambda, packet.size, allowed);
    }
}

/* In two stages, of which the first takes a third of the bytes and does all that shows. */
static struct cub3d_packet sharpen(struct cub3d_encoder *encoder, size_t budget)
{
    if (encoder->lambda > SHARPENING_LAMBDA && !encoder->is_nearly_sharp) {
        picture_weights(&encoder->wanted, &encoder->previous, &encoder->format, encoder->weights);
        const struct cub3d_packet packet = try_lambda(encoder, SHARPENING_LAMBDA, budget);
        encoder->is_nearly_sharp = packet.size < budget;
        if (packet.size) {
            return packet;
        }
    }
    return try_lambda(encoder, 0, budget);
}

struct cub3d_packet cub3d_encoder_encode(struct cub3d_encoder *encoder,
                                         const struct cub3d_frame *frame, size_t budget)
{
    const struct format *const format = &encoder->format;
    if (frame->columns != format->columns || frame->rows != format->rows) {
        return (struct cub3d_packet){0};
    }
    if (format_follow(&encoder->format, frame)) {
        picture_forget(&encoder->shown, format->cells);
    }
    swap(&encoder->wanted, &encoder->previous);
    picture_read(&encoder->wanted, format, frame);
    const bool still = picture_equal(&encoder->wanted, &encoder->previous, format->cells);
    encoder->still_frames = still ? encoder->still_frames + 1 : 0;
    encoder->is_nearly_sharp &= still;

    const bool automatic = encoder->quality == CUB3D_QUALITY_AUTO;
    const bool exact = encoder->quality == CUB3D_QUALITY_EXACT || (automatic && budget == SIZE_MAX);
    encoder->paint_at = stpcpy(encoder->bytes, FRAME_START);
    if (format->quirks.synchronized && !exact && !still && encoder->lambda > 0) {
        encoder->paint_at =
            shift(encoder->paint_at, format, &encoder->wanted, &encoder->shown, encoder->lambda);
    }
    if (format->quirks.overhangs) {
        picture_forget_overhangs(&encoder->shown, &encoder->wanted, &encoder->previous, format);
    }
    if (picture_errors(&encoder->wanted, &encoder->shown, format, encoder->errors) == 0) {
        return (struct cub3d_packet){encoder->bytes, .exact = true};
    }

    struct cub3d_packet packet;
    if (exact) {
        packet = try_lambda(encoder, 0, SIZE_MAX);
    } else if (encoder->still_frames > (automatic ? 0 : PATIENCE_FRAMES)) {
        packet = sharpen(encoder, budget);
    } else {
        picture_weights(&encoder->wanted, &encoder->previous, format, encoder->weights);
        packet = automatic ? fit_budget(encoder, budget) : hold_quality(encoder);
    }
    if (format->quirks.redraws) {
        packet.relayed =
            picture_redraw_size(packet.exact ? &encoder->wanted : &encoder->trial, format);
    }
    if (packet.exact) { /* the same to the eye, and next time quicker to compare */
        picture_copy(&encoder->shown, &encoder->wanted, format->cells);
    } else {
        swap(&encoder->shown, &encoder->trial);
    }
    return packet;
}
