#include "cases/report/diff_images.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/output.h"
#include "base/path.h"
#include "cases/case.h"
#include "cases/label.h"
#include "cases/report/panel.h"
#include "export/raster.h"

#define LABEL_PREFIX "diff of " /* and the way from the image to its case */
#define SUFFIX ".diff.png"

enum { STEM_MAX_BYTES = 200 };

static void add_folder(struct buffer *out, const char *folder)
{
    buffer_printf(out, "%s%s", folder, span_ends_with(span_of(folder), "/") ? "" : "/");
}

struct sweep {
    struct suite *suite;
    size_t folder_size; /* of its path */
};

/* Another run may share the folder or one within it, so the images of other cases stay. */
static void remove_if_stale(void *context, const char *path, int error)
{
    const struct sweep *const sweep = context;
    struct buffer way = {0};
    struct buffer case_path = {0};
    if (!error && (size_t)(path_name(path) - path) == sweep->folder_size &&
        label_read(path, LABEL_PREFIX, &way)) {
        path_add_beside(&case_path, path, buffer_span(&way));
        if (!case_path.failed && !suite_reads(sweep->suite, path) &&
            (access(case_path.data, F_OK) != 0 || suite_reads(sweep->suite, case_path.data))) {
            unlink(path);
        }
    }
    buffer_free(&case_path);
    buffer_free(&way);
}

void diff_images_clear(const char *folder, struct suite *suite)
{
    struct buffer path = {0};
    add_folder(&path, folder);
    folder_make_for(buffer_text(&path), 0777);
    folder_walk(buffer_text(&path), SUFFIX, remove_if_stale, &(struct sweep){suite, path.size});
    buffer_free(&path);
}

static bool write_png(struct buffer *out, const struct diff *diff, struct cub3d_report *report)
{
    const uint32_t cell_width = raster_viewable_cell_width(diff->actual->frame.mode,
                                                           PANEL_COUNT * diff->columns, diff->rows);
    const uint32_t pitch = (uint32_t)(diff->columns + 1) * cell_width;
    struct image image;
    if (!raster_new(&image, PANEL_COUNT * pitch - cell_width, (uint32_t)diff->rows * 2 * cell_width,
                    report)) {
        return false;
    }
    for (enum panel panel = 0; panel < PANEL_COUNT; panel++) {
        out->failed |= !panel_paint(&image, panel * pitch, diff, panel, cell_width);
    }
    image_write_png(out, &image);
    image_free(&image);
    return true;
}

/* Cases in different folders may share a name, so the image's has the whole path in it. */
static void add_stem(struct buffer *out, const char *case_path)
{
    struct buffer stem = {0};
    for (struct span rest = span_without_suffix(span_of(case_path), CASE_SUFFIX); rest.size;) {
        const struct span name = span_take_until(&rest, '/');
        buffer_add(&stem, name.data, name.size);
        buffer_add_text(&stem, rest.size ? "--" : "");
    }
    const char *start = buffer_text(&stem) + stem.size - MIN(stem.size, STEM_MAX_BYTES);
    while (*start == '.' || *start == '-' || (*start & 0xc0) == 0x80) { /* nor half a character */
        start++;
    }
    buffer_add_text(out, *start ? start : "case");
    buffer_free(&stem);
}

bool diff_images_save(const char *folder, const char *case_path, const struct diff *diff,
                      struct buffer *path, struct cub3d_report *report)
{
    struct buffer png = {0};
    if (!write_png(&png, diff, report)) {
        return false;
    }
    add_folder(path, folder);
    add_stem(path, case_path);
    struct buffer label = {.failed = path->failed};
    buffer_add_text(&label, LABEL_PREFIX);
    path_add_relative(&label, buffer_text(path), case_path);
    label_insert(&png, &label);

    const size_t stem_size = path->size;
    int error = EEXIST;
    for (uint32_t number = 1; error == EEXIST; number++) {
        buffer_truncate(path, stem_size);
        if (number > 1) {
            buffer_printf(path, "-%u", number);
        }
        buffer_add_text(path, SUFFIX);
        error = path->failed ? ENOMEM : file_create(path->data, &png);
    }
    buffer_free(&label);
    buffer_free(&png);
    return !error || file_refuse_write(buffer_text(path), error, report);
}
