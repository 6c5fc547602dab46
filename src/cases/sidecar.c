#include "cases/sidecar.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/output.h"
#include "cases/case.h"
#include "cases/label.h"
#include "export/raster.h"

#define LABEL_PREFIX "frame "

void sidecar_add_path(struct buffer *out, const char *case_path)
{
    const struct span stem = span_without_suffix(span_of(case_path), CASE_SUFFIX);
    buffer_add(out, stem.data, stem.size);
    buffer_add_text(out, ".png");
}

bool sidecar_write(struct buffer *out, const struct cub3d_frame *frame, struct cub3d_report *report)
{
    const uint32_t width = raster_viewable_cell_width(frame->mode, frame->columns, frame->rows);
    if (!raster_write_png(out, frame, width, report)) {
        return false;
    }
    struct buffer label = {0};
    buffer_printf(&label, LABEL_PREFIX "%016" PRIx64, cub3d_frame_hash(frame));
    label_insert(out, &label);
    buffer_free(&label);
    return true;
}

static bool refuse(const char *path, const char *reason, struct cub3d_report *report)
{
    report_error(report, place_in(path), "picture-in-the-way",
                 "the case's picture would go here, but %s", reason);
    report_help(report, "give this file or the case another name");
    return false;
}

static bool create(const char *path, const struct buffer *png, struct cub3d_report *report)
{
    const int error = file_create(path, png);
    if (error == EEXIST) {
        return refuse(path, "this file is not one that 'test' made", report);
    }
    return !error || file_refuse_write(path, error, report);
}

bool sidecar_update(struct suite *suite, const char *case_path, const struct cub3d_frame *frame,
                    bool wanted, struct cub3d_report *report)
{
    struct buffer path = {0};
    struct buffer label = {0};
    struct buffer png = {0};
    uint64_t hash = 0;
    bool good = true;
    sidecar_add_path(&path, case_path);
    if (path.failed) {
        good = report_no_memory(report);
    } else if (!label_read(path.data, LABEL_PREFIX, &label)) {
        good = !wanted || (sidecar_write(&png, frame, report) && create(path.data, &png, report));
    } else if (!span_to_hex(buffer_span(&label), &hash) || hash != cub3d_frame_hash(frame)) {
        good = suite_reads(suite, path.data)
                   ? refuse(path.data, "a case reads this file", report)
                   : sidecar_write(&png, frame, report) && file_save(path.data, &png, report);
    }
    buffer_free(&png);
    buffer_free(&label);
    buffer_free(&path);
    return good;
}
