#include "cases/report/html.h"

#include <string.h>

#include "base/embedded.h"
#include "base/escape.h"
#include "cases/report/panel.h"
#include "export/font.h"
#include "export/raster.h"

extern const struct embedded html_files[];

static void add_base64(struct buffer *out, struct span bytes)
{
    static const char DIGITS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    char *at = buffer_extend(out, (bytes.size + 2) / 3 * 4);
    for (size_t i = 0; at && i < bytes.size; i += 3) {
        const size_t count = MIN(bytes.size - i, 3);
        uint32_t bits = 0;
        for (size_t j = 0; j < count; j++) {
            bits |= (uint32_t)(uint8_t)bytes.data[i + j] << (16 - 8 * j);
        }
        for (size_t j = 0; j < 4; j++) {
            *at++ = DIGITS[j <= count ? bits >> (18 - 6 * j) & 63 : 64];
        }
    }
}

/* The fewest pixels that show all of a frame, for the browser enlarges them. */
static uint32_t least_cell_width(const struct diff *diff, const struct cub3d_frame *frame)
{
    bool has_letters = false;
    for (int32_t i = 0; i < frame->columns * frame->rows; i++) {
        has_letters |= frame->cells[i].kind != CUB3D_CELL_BLOCK;
    }
    return MIN(raster_cell_width(frame->mode, has_letters),
               raster_viewable_cell_width(frame->mode, diff->columns, diff->rows));
}

static void add_figure(struct buffer *out, const struct diff *diff, enum panel panel,
                       const char *name)
{
    const struct snapshot *const snapshot = panel == PANEL_EXPECTED ? diff->expected : diff->actual;
    const uint32_t width = panel == PANEL_DIFFERENCE ? 1 : least_cell_width(diff, &snapshot->frame);
    struct cub3d_report no_memory = {0};
    struct buffer png = {0};
    struct image image;
    if (raster_new(&image, (uint32_t)diff->columns * width, (uint32_t)diff->rows * 2 * width,
                   &no_memory) &&
        panel_paint(&image, 0, diff, panel, width)) {
        image_write_png(&png, &image);
    }
    buffer_printf(out,
                  "<figure%s><figcaption>%s</figcaption><img alt=\"%s\" width=\"%u\" height=\"%u\" "
                  "loading=\"lazy\" src=\"data:image/png;base64,",
                  width >= FONT_WIDTH ? " class=\"detailed\"" : "", name, name, image.width,
                  image.height);
    add_base64(out, buffer_span(&png));
    buffer_add_text(out, "\"></figure>\n");
    out->failed |= png.failed || !png.size;
    image_free(&image);
    buffer_free(&png);
    cub3d_report_clear(&no_memory);
}

static void add_figures(struct buffer *out, const struct case_result *result)
{
    static const char *const UPDATE_NAMES[PANEL_COUNT] = {"before", "after", "difference"};
    const char *const *const names =
        result->verdict == VERDICT_UPDATED ? UPDATE_NAMES : PANEL_NAMES;
    buffer_add_text(out, "<div class=\"panels\">\n");
    for (enum panel panel = 0; panel < PANEL_COUNT; panel++) {
        if (panel == PANEL_ACTUAL || case_has_changed(result)) {
            add_figure(out, &result->diff, panel, names[panel]);
        }
    }
    buffer_add_text(out, "</div>\n");
}

/* Empties `text` into a block under a heading, if there is any. */
static void add_block(struct buffer *out, const char *heading, const char *kind,
                      struct buffer *text)
{
    if (text->size) {
        buffer_printf(out, "<h3>%s</h3><pre class=\"%s\">", heading, kind);
        escape_xml(out, buffer_span(text));
        buffer_add_text(out, "</pre>\n");
    }
    out->failed |= text->failed;
    buffer_free(text);
}

static void add_notes(struct buffer *out, const struct case_result *result)
{
    struct buffer text = {0};
    buffer_add_text(out, "<div class=\"notes\">\n");
    report_write_text(&text, &result->report, false);
    add_block(out, "Messages", "messages", &text);
    if (result->diff.actual) {
        case_add_options(&text, &result->file);
        add_block(out, "Options", "options", &text);
    }
    if (result->is_acceptable) {
        buffer_add_text(&text, "cub3d-tty test --update ");
        escape_shell_path(&text, result->file.path);
        add_block(out, "To accept it", "command", &text);
    }
    buffer_add_text(out, "</div>\n");
}

void html_add_case(struct buffer *cases, const struct case_result *result)
{
    const char *const state = result->verdict == VERDICT_UPDATED ? "updated" : "failed";
    buffer_printf(cases, "<section class=\"%s\"><h2><b>%s</b> <span>", state, state);
    escape_xml(cases, span_of(result->file.path));
    buffer_add_text(cases, "</span></h2>\n<p>");
    escape_xml(cases, span_of(case_reason(result)));
    buffer_add_text(cases, "</p>\n");
    if (result->diff.actual) {
        add_figures(cases, result);
    }
    if (case_has_changed(result)) {
        buffer_add_text(cases, "<div class=\"slider\" hidden><input type=\"range\" max=\"100\" "
                               "step=\"any\" aria-label=\"Slide between the two frames\"></div>\n");
    }
    add_notes(cases, result);
    buffer_add_text(cases, "</section>\n");
}

static void add_file(struct buffer *out, const char *element)
{
    const struct span bytes = embedded_find(html_files, element)->bytes;
    buffer_printf(out, "<%s>\n%.*s</%s>\n", element, (int)bytes.size, bytes.data, element);
}

void html_write(struct buffer *out, const struct buffer *cases, const char *title)
{
    buffer_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                  "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                  "<title>%s - cub3d-tty</title>\n",
                  title);
    add_file(out, "style");
    buffer_printf(out, "</head>\n<body>\n<header><h1>%s</h1></header>\n<main>\n", title);
    buffer_add_text(out, cases->size ? cases->data : "<p>There is nothing to review.</p>\n");
    buffer_add_text(out, "</main>\n");
    add_file(out, "script");
    buffer_add_text(out, "</body>\n</html>\n");
    out->failed |= cases->failed;
}
