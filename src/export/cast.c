#include "export/cast.h"

#include "base/escape.h"

enum { TIME_PLACES = 6, CHUNK_BYTES = 1 << 16 };

#define OPENING "\033[?25l\033[0m\033[2J"
/* To the row below the picture. Where there is none the cursor stops short, and nothing scrolls. */
#define CLOSING "\033[0m\033[%d;1H\033[?25h"

static void add_event(struct buffer *out, const struct film *film, struct cub3d_packet packet,
                      struct buffer *bytes)
{
    buffer_truncate(bytes, 0);
    buffer_add_text(bytes, film->number ? "" : OPENING);
    buffer_add(bytes, packet.bytes, packet.size);
    if (film_is_over(film)) {
        buffer_printf(bytes, CLOSING, film->frame->rows + 1);
    }
    buffer_add_text(out, "[");
    buffer_add_decimal(out, (double)film->number / film->options.fps, TIME_PLACES);
    buffer_add_text(out, ", \"o\", ");
    escape_json(out, buffer_span(bytes));
    buffer_add_text(out, "]\n");
    out->failed |= bytes->failed;
}

bool cast_write(struct output *output, struct film *film, enum cub3d_quality quality,
                uint32_t max_rate, struct cub3d_report *report)
{
    /* Erasing or shifting a row would reach past our columns in a wider terminal. */
    const struct cub3d_encoder_options options = {quality, {.no_erase = true}};
    struct cub3d_encoder *const encoder =
        cub3d_encoder_new(film->frame->columns, film->frame->rows, options, report);
    if (!encoder) {
        return false;
    }
    const size_t budget = max_rate ? max_rate / film->options.fps : SIZE_MAX;
    struct buffer out = {0};
    struct buffer bytes = {0};
    buffer_printf(&out,
                  "{\"version\": 2, \"width\": %d, \"height\": %d, \"env\": {\"TERM\": "
                  "\"xterm-256color\"}}\n",
                  film->frame->columns, film->frame->rows);
    for (struct cub3d_packet packet = {0};; film_advance(film)) {
        packet = film->is_repeat && packet.exact
                     ? (struct cub3d_packet){.exact = true}
                     : cub3d_encoder_encode(encoder, film->frame, budget);
        add_event(&out, film, packet, &bytes);
        /* Repeats cost next to nothing, so they can wait without holding up an interruption. */
        if (film->is_repeat && out.size < CHUNK_BYTES && !film_is_over(film)) {
            continue;
        }
        if (!output_write(output, &out) || film_is_over(film)) {
            break;
        }
        buffer_truncate(&out, 0);
    }
    buffer_free(&bytes);
    buffer_free(&out);
    cub3d_encoder_free(encoder);
    return true;
}
