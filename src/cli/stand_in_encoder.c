/* Stands in for the encoder until that is built. */
#include "base/report.h"
#include "cub3d/encoder.h"
struct cub3d_encoder *cub3d_encoder_new(int32_t columns, int32_t rows, struct cub3d_encoder_options options, struct cub3d_report *report)
{
    report_error(report, place_in(NULL), "none", "no encoder for %dx%d %d", columns, rows, options.quality);
    return NULL;
}
void cub3d_encoder_free(struct cub3d_encoder *encoder) { (void)encoder; }
struct cub3d_packet cub3d_encoder_encode(struct cub3d_encoder *encoder, const struct cub3d_frame *frame, size_t budget)
{
    return (struct cub3d_packet){.exact = encoder && frame && budget};
}
