#include "replay/start.h"

#include <inttypes.h>

#include "base/angle.h"

#define START_OF(input, name)                                                                      \
    ((struct cub3d_start *)((char *)(input)->member - offsetof(struct cub3d_start, name)))

bool start_read_seed(const struct field_input *input)
{
    return span_to_unsigned(input->value, UINT64_MAX, input->member) ||
           field_refuse(input, "a whole number from 0 to 2^64 - 1");
}

bool start_read_position(const struct field_input *input)
{
    struct cub3d_start *const start = START_OF(input, x);
    struct span rest = input->value;
    start->has_position = span_to_decimal(span_take_first(&rest, ","), 0, UINT16_MAX, &start->x) &&
                          span_to_decimal(rest, 0, UINT16_MAX, &start->y);
    return start->has_position ||
           field_refuse(input, "X,Y in cells from the top left, such as 2.5,1.5");
}

bool read_degrees(struct span text, double min, double max, int32_t *angle)
{
    double degrees = 0;
    const bool good = span_to_decimal(span_without_suffix(text, "°"), min, max, &degrees);
    *angle = angle_from_degrees(degrees);
    return good;
}

bool start_read_angle(const struct field_input *input)
{
    START_OF(input, angle)->has_angle = true;
    return read_degrees(input->value, -1e6, 1e6, input->member) ||
           field_refuse(input, "degrees clockwise from north, such as 90 or -22.5");
}

void start_write(struct buffer *out, const struct cub3d_start *start)
{
    buffer_printf(out, "SEED %" PRIu64 "\n", start->seed);
    if (start->has_position) {
        buffer_add_text(out, "POS ");
        buffer_add_decimal(out, start->x, POSITION_PLACES);
        buffer_add_text(out, ",");
        buffer_add_decimal(out, start->y, POSITION_PLACES);
        buffer_add_text(out, "\n");
    }
    if (start->has_angle) {
        buffer_add_text(out, "ANGLE ");
        buffer_add_decimal(out, (double)start->angle / CUB3D_DEGREE, ANGLE_PLACES);
        buffer_add_text(out, "\n");
    }
}
