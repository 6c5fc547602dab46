#include "cases/snapshot.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "cases/packing.h"
#include "cells/frame.h"
#include "options/settings.h"

void snapshot_add_shape(struct buffer *out, const struct cub3d_frame *frame)
{
    buffer_printf(out, "%dx%d %s %s", frame->columns, frame->rows,
                  OPTIONS[OPTION_MODE].choices[frame->mode],
                  OPTIONS[OPTION_COLORS].choices[frame->depth]);
}

void snapshot_write(struct buffer *out, const struct snapshot *snapshot)
{
    buffer_printf(out, "SNAPSHOT %d\nFRAME ", SNAPSHOT_VERSION);
    snapshot_add_shape(out, &snapshot->frame);
    buffer_add_text(out, "\n\n");
    for (int32_t row = 0; row < snapshot->picture.rows; row++) {
        buffer_add_text(out, "|"); /* the bars keep editors from trimming the picture */
        for (int32_t column = 0; column < snapshot->picture.columns; column++) {
            buffer_add_glyph(out, frame_row(&snapshot->picture, row)[column].glyph);
        }
        buffer_add_text(out, "|\n");
    }
    buffer_add_text(out, "\n");
    for (int32_t row = 0; row < snapshot->frame.rows; row++) {
        pack_row(out, &snapshot->frame, row);
        buffer_add_text(out, "\n");
    }
}

struct snapshot_reader {
    struct lines lines;
    struct line line;
    struct cub3d_report *report;
};

static bool next_line(struct snapshot_reader *reader)
{
    return lines_next_entry(&reader->lines, &reader->line);
}

static bool damaged(const struct snapshot_reader *reader, const char *wanted)
{
    report_error(reader->report,
                 (struct place){.path = reader->lines.path, .line = reader->lines.number},
                 "damaged-frame", "the expected frame is damaged: %s should be here", wanted);
    report_help(reader->report,
                "restore the file, or run 'cub3d-tty test --update' to write it anew");
    return false;
}

bool snapshot_read_shape(struct span text, struct cub3d_frame *frame)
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
        const uint32_t glyph = utf8_take(&text);
        if (!glyph_is_storable(glyph)) {
            return false;
        }
        picture->cells[row * picture->columns + column].glyph = glyph;
    }
    return column == picture->columns && !text.size;
}

static bool read_rows(struct snapshot_reader *reader, struct snapshot *snapshot)
{
    for (int32_t row = 0; row < snapshot->frame.rows; row++) {
        if (!next_line(reader) ||
            !read_picture_row(span_trim(reader->line.text), &snapshot->picture, row)) {
            return damaged(reader, "a whole row of the picture, between bars,");
        }
    }
    for (int32_t row = 0; row < snapshot->frame.rows; row++) {
        if (!next_line(reader) ||
            !unpack_row(span_trim(reader->line.text), &snapshot->frame, row)) {
            return damaged(reader, "a whole row of cells");
        }
    }
    return !next_line(reader) || damaged(reader, "the end of the file");
}

bool snapshot_read(struct snapshot *snapshot, struct lines lines, struct cub3d_report *report)
{
    struct snapshot_reader reader = {.lines = lines, .report = report};
    if (!next_line(&reader) || !span_is(reader.line.key, "SNAPSHOT")) {
        return damaged(&reader, "the SNAPSHOT line");
    }
    if (!check_version(reader.line.value, SNAPSHOT_VERSION,
                       line_place(&reader.line, reader.line.value), report)) {
        return false;
    }
    if (!next_line(&reader) || !span_is(reader.line.key, "FRAME") ||
        !snapshot_read_shape(reader.line.value, &snapshot->frame)) {
        return damaged(&reader, "a FRAME line with size, mode and colours");
    }
    const size_t count = frame_cell_count(&snapshot->frame);
    snapshot->frame.cells = calloc(2 * count, sizeof *snapshot->frame.cells);
    if (!snapshot->frame.cells) {
        return report_no_memory(report);
    }
    snapshot->picture = snapshot->frame;
    snapshot->picture.cells += count;
    return read_rows(&reader, snapshot);
}

void snapshot_free(struct snapshot *snapshot)
{
    free(snapshot->frame.cells);
    *snapshot = (struct snapshot){0};
}
