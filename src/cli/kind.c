#include "cli/kind.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "cases/case.h"
#include "cells/palette.h"

enum { TELLING_BYTES = 64 << 10 };

const char *const KIND_NOUNS[KIND_COUNT] = {
    [KIND_OTHER] = "a file",
    [KIND_CASE] = "a case",
    [KIND_REPLAY] = "a replay",
    [KIND_MAP] = "a map",
    [KIND_PALETTE] = "a palette",
    [KIND_PNG] = "a PNG image",
    [KIND_SVG] = "an SVG image",
    [KIND_GIF] = "a GIF image",
    [KIND_FOREIGN] = "an image or a binary file",
};

static const char *const EXTENSIONS[KIND_COUNT] = {
    [KIND_OTHER] = "",
    [KIND_CASE] = "snap",
    [KIND_REPLAY] = "replay",
    [KIND_MAP] = "cub",
    [KIND_PALETTE] = "palette gpl hex pal act aco ase",
    [KIND_PNG] = "png",
    [KIND_SVG] = "svg",
    [KIND_GIF] = "gif",
    [KIND_FOREIGN] =
        "ai apng aseprite avif avifs bmp bpg cgm cr2 cur dcm dds dib djvu dng dpx emf "
        "eps exr ff fits flif hdr heic heif icns ico iff j2k jbig jfif jif jng jp2 jpe "
        "jpeg jpf jpg jpx jxl jxr kra ktx ktx2 lbm miff mng nef ora pam pbm pct pcx pdf "
        "pfm pgm pic pict pjpeg pnm ppm ps psb psd qoi ras raw rgb rgba sgi six sixel "
        "svgz targa tga tif tiff wbmp webp wmf xbm xcf xpm xpm42 xwd "
        "avi flv m4v mkv mov mp4 mpeg mpg ogv webm wmv",
};

enum kind kind_by_name(const char *path)
{
    const char *const dot = strrchr(path_name(path), '.');
    for (enum kind kind = 0; dot && kind < KIND_COUNT; kind++) {
        for (struct span rest = span_of(EXTENSIONS[kind]); rest.size;) {
            if (span_is(span_take_word(&rest), dot + 1)) {
                return kind;
            }
        }
    }
    return KIND_OTHER;
}

/* Two of the walls' keys, or two rows that are all wall: a lenient map may have only a grid. */
static bool is_map(struct span text)
{
    static const char *const WALLS[] = {"NO", "SO", "WE", "EA", NULL};
    struct lines lines = lines_open(NULL, text);
    int walls = 0;
    for (struct line line; walls < 2 && lines_next_entry(&lines, &line);) {
        walls += (span_index(line.key, WALLS) >= 0) + (line.key.size >= 3 && !line.value.size &&
                                                       strspn(line.key.data, "1") == line.key.size);
    }
    return walls == 2;
}

static bool is_palette(struct span text)
{
    struct palette palette;
    struct cub3d_report ignored = {0};
    const bool parsed = palette_parse("", text, &palette, &ignored);
    cub3d_report_clear(&ignored);
    return parsed;
}

static enum kind kind_of_text(const struct buffer *start)
{
    const struct span text = buffer_span(start);
    struct lines lines = lines_open(NULL, text);
    struct line first = {.key = span_of("")};
    lines_next_entry(&lines, &first);
    static const char *const NETPBM[] = {"P1", "P2", "P3", "P4", "P5", "P6", "P7", NULL};
    if (span_index(first.key, NETPBM) >= 0 || span_starts_with(first.key, "!XPM") ||
        (span_starts_with(first.key, "/*") && strstr(start->data, "XPM"))) {
        return KIND_FOREIGN;
    }
    if (span_starts_with(first.key, "<") && strstr(start->data, "<svg")) {
        return KIND_SVG;
    }
    if (text_is_case(text)) {
        return KIND_CASE;
    }
    if (span_is(first.key, "REPLAY")) {
        return KIND_REPLAY;
    }
    return is_palette(text) ? KIND_PALETTE : is_map(text) ? KIND_MAP : KIND_OTHER;
}

static enum kind kind_of_bytes(const struct buffer *start)
{
    if (span_starts_with(buffer_span(start), "\x89PNG")) {
        return KIND_PNG;
    }
    if (span_starts_with(buffer_span(start), "GIF8")) {
        return KIND_GIF;
    }
    return strlen(start->data) < start->size ? KIND_FOREIGN : kind_of_text(start);
}

enum kind kind_by_content(const char *path)
{
    struct buffer start = {0};
    enum kind kind = KIND_OTHER;
    if (file_peek(path, TELLING_BYTES, &start) == 0 && start.size) {
        kind = kind_of_bytes(&start);
    }
    buffer_free(&start);
    char *const target = kind == KIND_OTHER ? realpath(path, NULL) : NULL;
    kind = target ? kind_by_name(target) : kind;
    free(target);
    return kind;
}
