/*
 * Which lines of a map are keys, which are the grid, and which are neither.
 *
 * The grid runs from the first line that looks like a row to the last, so that a row between them
 * is a row whatever it holds. A first pass finds those two and reads the keys; a second sorts the
 * rest.
 */

#include <string.h>

#include "scene/loader.h"

struct extent {
    uint32_t first; /* line numbers; 0 if there is no grid */
    uint32_t last;
    bool closed; /* by a paragraph of text: what follows is notes */
};

/* `GOLD 1000000`, `P2: 100`: a name, with a letter that is no tile, and then a value. */
static bool looks_like_key(const uint8_t *kinds, struct span text)
{
    enum { MOST_DIGITS = 2 };
    bool has_other_letter = false;
    size_t size = 0;
    for (; size < text.size && (is_letter(text.data[size]) || text.data[size] == '_'); size++) {
        has_other_letter |=
            text.data[size] != 'D' && kinds[(uint8_t)text.data[size]] == TILE_NOTHING;
    }
    for (int i = 0; i < MOST_DIGITS && size < text.size && is_digit(text.data[size]); i++) {
        size++;
    }
    return has_other_letter && size < text.size && strchr(" \t:=", text.data[size]);
}

/* At least half of a row is digits and tiles. Colours and paths have commas and slashes. */
static bool looks_like_row(const struct loader *loader, struct span text)
{
    enum { SAMPLE_BYTES = 256 };
    static const bool NEUTRAL[ASCII_LIMIT] = {
        ['D'] = true, ['N'] = true, ['S'] = true, ['E'] = true,
        ['W'] = true, [' '] = true, ['\t'] = true};
    const uint8_t *const kinds = loader->scene->grid.kinds;
    text = span_trim(text);
    int balance = 0;
    bool has_cell = false;
    for (size_t i = 0; i < MIN(text.size, SAMPLE_BYTES); i++) {
        const uint8_t c = (uint8_t)text.data[i];
        if (is_digit((char)c) || kinds[c] != TILE_NOTHING) {
            has_cell = true;
            balance++;
        } else if (c == ',' || c == '/') {
            return false;
        } else if (c < ASCII_LIMIT && !NEUTRAL[c]) {
            balance--;
        }
    }
    return has_cell && balance >= 0 && !looks_like_key(kinds, text);
}

/* Right under a row, one word that opens with a wall is a row too, however odd the rest. */
static bool continues_grid(const struct extent *extent, const struct line *line)
{
    return extent->first && line->number == extent->last + 1 && !line->value.size &&
           line->key.data[0] == '1';
}

static void read_statements(struct loader *loader, struct statement statement)
{
    for (struct statement next; keys_split(loader, &statement, &next); statement = next) {
        header_note(loader, &statement);
        judge_add(&loader->judge, FINDING_SHARED_LINE, line_place(&next.line, next.line.key),
                  "a second key on one line");
    }
    header_note(loader, &statement);
}

/* Notes below the grid may open with one of these by chance, and are notes all the same. */
static bool is_word(enum key key)
{
    return key >= KEY_SKY && key != KEY_TILE;
}

static struct extent read_keys(struct loader *loader, struct lines lines)
{
    struct extent extent = {0};
    uint32_t previous = 0;
    for (struct line line; lines_next_entry(&lines, &line); previous = line.number) {
        struct statement statement;
        if (keys_first(loader, &line, &statement)) {
            read_statements(loader, statement);
            if (extent.first == extent.last) { /* a lone row above a key is a title: `42` */
                extent = (struct extent){0};
            }
            extent.closed |= is_word(statement.key) && extent.first && line.number > previous + 1;
        } else if (!looks_like_row(loader, line.text) && !continues_grid(&extent, &line)) {
            extent.closed |= extent.first < extent.last && line.number > previous + 1;
        } else if (!extent.closed) {
            extent.first = extent.first ? extent.first : line.number;
            extent.last = line.number;
        }
    }
    return extent;
}

/* Keeps an unknown key that may yet have a use, for whoever would use it to report. */
static bool keep_for_later(struct loader *loader, const struct line *line, enum key meant)
{
    const struct span key = line->key;
    const uint8_t tile = (uint8_t)key.data[key.size - 1];
    const bool names_tile = (key.size == 1 || key.data[key.size - 2] == '_') && tile < ASCII_LIMIT;
    struct line *const kept = meant < SCHOOL_KEYS ? &loader->slips[meant]
                              : names_tile        ? &loader->hints[tile]
                                                  : NULL;
    if (!kept || kept->number) {
        return false;
    }
    *kept = *line;
    return true;
}

static void judge_text(struct loader *loader, const struct line *line, bool after_grid)
{
    const enum key meant = keys_suggest(loader, line);
    bool capitals = line->key.data[0] >= 'A' && line->key.data[0] <= 'Z';
    for (size_t i = 0; i < line->key.size; i++) {
        capitals = capitals && line->key.data[i] < 'a';
    }
    const bool has_path = line->value.size && (memchr(line->value.data, '/', line->value.size) ||
                                               span_ends_with(line->value, ".xpm") ||
                                               span_ends_with(line->value, ".png"));
    if (!line->value.size || !(capitals || has_path || meant < KEY_COUNT)) {
        judge_add(&loader->judge, FINDING_STRAY_TEXT, line_place(line, line->key), "%s",
                  after_grid ? "text after the grid" : "this line is neither a key nor a row");
    } else if (!keep_for_later(loader, line, meant)) {
        keys_judge_unknown(loader, line);
    }
}

static void judge_blanks(struct loader *loader, const struct line *line)
{
    for (struct span rest = line->text; rest.size; rest = span_skip(rest, 1)) {
        if (rest.data[0] != ' ' && span_blank(rest)) {
            judge_add(&loader->judge, FINDING_ODD_BLANK, line_place(line, rest), "%s",
                      rest.data[0] == '\t' ? "a tab" : "a no-break space");
            return;
        }
    }
}

static bool add_row(struct loader *loader, const struct line *line)
{
    const struct place place = line_place(line, line->text);
    if (loader->rows.size / sizeof(struct row) == GRID_MAX_SIDE) {
        judge_add(&loader->judge, FINDING_TOO_LARGE, place, "the grid has over %d rows",
                  GRID_MAX_SIDE);
        return false;
    }
    if (!line->key.size) {
        judge_add(&loader->judge, FINDING_BLANK_ROW, place, "a blank line inside the grid");
    }
    buffer_add(&loader->rows, &(struct row){line->text, line->number}, sizeof(struct row));
    return true;
}

static bool sort_line(struct loader *loader, const struct line *line, struct extent extent)
{
    const bool below_header = extent.first && line->number >= extent.first;
    struct statement statement;
    if (line_is_comment(line)) {
        judge_add(&loader->judge, FINDING_COMMENT, line_place(line, line->key), "a comment");
    } else if (keys_first(loader, line, &statement)) {
        judge_blanks(loader, line);
        if (below_header) {
            judge_add(&loader->judge, FINDING_KEY_AFTER_GRID, line_place(line, line->key),
                      "the key '%.*s' comes after the grid has begun",
                      SPAN_ARGS(statement.line.key));
        }
    } else if (below_header && line->number <= extent.last) {
        return add_row(loader, line);
    } else if (line->key.size) {
        judge_text(loader, line, below_header);
    } else {
        judge_blanks(loader, line);
    }
    return true;
}

bool outline_read(struct loader *loader, struct span text)
{
    struct lines lines = lines_open(loader->path, text);
    if (!lines_check_text(&lines, loader->judge.report)) {
        return false;
    }
    struct place end = {.path = loader->path, .line = 1};
    if (lines.rest.size < text.size) {
        judge_add(&loader->judge, FINDING_BYTE_ORDER_MARK, end, "the file opens with a BOM");
    }
    const struct extent extent = read_keys(loader, lines);
    bool only_feeds = true;
    for (struct line line; lines_next(&lines, &line);) {
        const struct span ending = span_skip(line.text, line.text.size);
        end = line_place(&line, ending);
        if (only_feeds && ending.data < lines.rest.data && ending.data[0] == '\r') {
            only_feeds = false;
            judge_add(&loader->judge, FINDING_LINE_ENDING, end, "lines end with CR or CRLF");
        }
        if (!sort_line(loader, &line, extent)) {
            return false;
        }
    }
    if (!extent.first) {
        judge_add(&loader->judge, FINDING_NO_GRID, end, "%s",
                  text.size ? "the file has no grid" : "the file is empty");
    }
    return extent.first && !loader->rows.failed;
}
