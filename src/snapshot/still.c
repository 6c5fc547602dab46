#include "snapshot/still.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "snapshot/format.h"
#include "snapshot/packing.h"
#include "snapshot/settings.h"

enum { STILL_VERSION = 1 };

void still_add_shape(struct buffer *out, const struct cub3d_frame *frame)
{
    buffer_printf(out, "%dx%d %s %s", frame->columns, frame->rows,
                  OPTIONS[OPTION_MODE].choices[frame->mode],
                  OPTIONS[OPTION_COLORS].choices[frame->depth]);
}

void still_write(struct buffer *out, const struct still *still)
{
    buffer_printf(out, "SNAPSHOT %d\nFRAME ", STILL_VERSION);
    still_add_shape(out, &still->frame);
    buffer_add_text(out, "\n\n");
    for (int32_t row = 0; row < still->picture.rows; row++) {
        buffer_add_text(out, "|"); /* the bars keep editors from trimming the picture */
        for (int32_t column = 0; column < still->picture.columns; column++) {
            format_glyph(out, frame_row(&still->picture, row)[column].glyph);
        }
        buffer_add_text(out, "|\n");
    }
    buffer_add_text(out, "\n");
    for (int32_t row = 0; row < still->frame.rows; row++) {
        pack_row(out, &still->frame, row);
        buffer_add_text(out, "\n");
    }
}

struct still_reader {
    struct lines lines;
    struct line line;
    struct cub3d_report *report;
};

static bool next_line(struct still_reader *reader)
{
    return lines_next_entry(&reader->lines, &reader->line);
}

static bool damaged(const struct still_reader *reader, const char *wanted)
{
    report_error(reader->report,
                 (struct place){.path = reader->lines.path, .line = reader->lines.number},
                 "damaged-frame", "the expected frame is damaged: %s should be here", wanted);
    report_mend(reader->report,
                "restore the file, or run 'cub3d-tty test --update' to write it anew");
    return false;
}

static bool read_shape(struct span text, struct cub3d_frame *frame)
{
    struct span size = span_take_word(&text);
    uint64_t columns = 0;
    uint64_t rows = 0;
    const bool sized = span_to_unsigned(span_take_until(&size, 'x'), CUB3D_MAX_SIDE, &columns) &&
                       span_to_unsigned(size, CUB3D_MAX_SIDE, &rows);
    const int mode = span_index(span_take_word(&text), OPTIONS[OPTION_MODE].choices);
    const int depth = span_index(text, OPTIONS[OPTION_COLORS].choices);
    if (!sized || !columns || !rows || mode < 0 || depth < 0) {
        return false;
    }
    *frame = (struct cub3d_frame){.columns = (int32_t)columns,
                                  .rows = (int32_t)rows,
                                  .mode = (enum cub3d_mode)mode,
                                  .depth = (enum cub3d_depth)depth};
    return true;
}

static bool read_picture_row(struct span text, struct cub3d_frame *picture, int32_t row)
{
    if (text.size < 2 || text.data[0] != '|' || text.data[text.size - 1] != '|') {
        return false;
    }
    text = (struct span){text.data + 1, text.size - 2};
    int32_t column = 0;
    for (; column < picture->columns && text.size; column++) {
        picture->cells[row * picture->columns + column].glyph = utf8_take(&text);
    }
    return column == picture->columns && !text.size;
}

static bool read_rows(struct still_reader *reader, struct still *still)
{
    for (int32_t row = 0; row < still->frame.rows; row++) {
        if (!next_line(reader) ||
            !read_picture_row(span_trim(reader->line.text), &still->picture, row)) {
            return damaged(reader, "a whole row of the picture, between bars,");
        }
    }
    for (int32_t row = 0; row < still->frame.rows; row++) {
        if (!next_line(reader) || !unpack_row(span_trim(reader->line.text), &still->frame, row)) {
            return damaged(reader, "a whole row of cells");
        }
    }
    return !next_line(reader) || damaged(reader, "the end of the file");
}

bool still_read(struct still *still, struct lines lines, struct cub3d_report *report)
{
    struct still_reader reader = {.lines = lines, .report = report};
    if (!next_line(&reader) || !span_is(reader.line.key, "SNAPSHOT")) {
        return damaged(&reader, "the SNAPSHOT line");
    }
    if (!line_check_version(&reader.line, STILL_VERSION, report)) {
        return false;
    }
    if (!next_line(&reader) || !span_is(reader.line.key, "FRAME") ||
        !read_shape(reader.line.value, &still->frame)) {
        return damaged(&reader, "a FRAME line with size, mode and colours");
    }
    const size_t count = (size_t)still->frame.columns * (size_t)still->frame.rows;
    still->frame.cells = calloc(2 * count, sizeof *still->frame.cells);
    if (!still->frame.cells) {
        return report_no_memory(report);
    }
    still->picture = still->frame;
    still->picture.cells += count;
    return read_rows(&reader, still);
}

void still_free(struct still *still)
{
    free(still->frame.cells);
    *still = (struct still){0};
}
