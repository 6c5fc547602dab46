/* The grid's characters to tiles, and from a cell back to its place in the file. */

#include <stdlib.h>
#include <string.h>

#include "base/angle.h"
#include "base/excerpt.h"
#include "base/utf8.h"
#include "scene/loader.h"

enum { NO_BREAK_SPACE = 0xa0, ROWS_AROUND = 2 };

struct census {
    char headings[FACE_COUNT + 1]; /* the spawn's letters, from north round to west */
    size_t counts[ASCII_LIMIT];    /* of each character but 0, 1 and the space */
    struct place firsts[ASCII_LIMIT][LISTED_PER_CHARACTER];
    struct place spawn;
    uint32_t last_odd_line; /* so that a row's tabs make one finding */
};

static bool is_plain(struct span text)
{
    uint8_t odd = 0;
    for (size_t i = 0; i < text.size; i++) {
        odd |= (uint8_t)text.data[i] >= ASCII_LIMIT || text.data[i] == '\t';
    }
    return !odd;
}

/* The cell after a character that stands at `x`. */
static size_t cell_after(uint32_t code, size_t x)
{
    return code == '\t' ? x + TAB_STOP - x % TAB_STOP : x + 1;
}

/* Blanks at the end are no part of a row. */
static size_t row_width(struct span text)
{
    const struct span trimmed = span_trim(text);
    text.size = trimmed.size ? (size_t)(trimmed.data + trimmed.size - text.data) : 0;
    if (is_plain(text)) {
        return text.size;
    }
    size_t width = 0;
    while (text.size && width <= GRID_MAX_SIDE) {
        width = cell_after(utf8_take(&text), width);
    }
    return width;
}

static struct place cell_place(const struct loader *loader, size_t x, size_t y)
{
    const struct row *const row = loader_row(loader, y);
    struct span rest = row->text;
    for (size_t at = 0; rest.size && at < x;) {
        at = cell_after(utf8_take(&rest), at);
    }
    return (struct place){loader->path, row->line, row->text, row->text.size - rest.size};
}

bool rows_judge_cell(struct loader *loader, enum finding finding, int32_t x, int32_t y,
                     const char *message)
{
    const size_t column = judge_lists(&loader->judge, finding) ? (size_t)x : 0;
    const struct place place = cell_place(loader, column, (size_t)y);
    if (!judge_add(&loader->judge, finding, place, "%s", message)) {
        return false;
    }
    const int32_t top = MAX(y - ROWS_AROUND, 0);
    const int32_t bottom = MIN(y + ROWS_AROUND, loader->scene->grid.height - 1);
    struct place lines[2 * ROWS_AROUND + 1];
    size_t count = 0;
    for (int32_t each = top; each <= bottom; each++) {
        lines[count++] = each == y ? place : cell_place(loader, 0, (size_t)each);
    }
    report_show(loader->judge.report, lines, count, (size_t)(y - top));
    return true;
}

static bool measure(struct loader *loader)
{
    const size_t height = loader->rows.size / sizeof(struct row);
    size_t width = 1;
    for (size_t y = 0; y < height; y++) {
        const size_t own = row_width(loader_row(loader, y)->text);
        width = MAX(width, own);
        if (width > GRID_MAX_SIDE) {
            judge_add(&loader->judge, FINDING_TOO_LARGE, cell_place(loader, GRID_MAX_SIDE, y),
                      "this row has over %d cells", GRID_MAX_SIDE);
            return false;
        }
    }
    if (width * height > GRID_MAX_CELLS) {
        judge_add(&loader->judge, FINDING_TOO_LARGE, loader_grid_place(loader),
                  "the grid is %zux%zu, which is over %d million cells", width, height,
                  GRID_MAX_CELLS / 1000000);
        return false;
    }
    loader->scene->grid.width = (int32_t)width;
    loader->scene->grid.height = (int32_t)height;
    return true;
}

static size_t count_in_rows(const struct loader *loader, char letter, size_t enough)
{
    size_t count = 0;
    for (size_t y = 0; y < (size_t)loader->scene->grid.height && count < enough; y++) {
        for (struct span rest = loader_row(loader, y)->text; rest.size && count < enough;) {
            const size_t size = rest.size;
            count += span_take_until(&rest, letter).size < size;
        }
    }
    return count;
}

/* With no capital in the grid, an undeclared n, e, s or w that stands just once is the spawn. */
static void choose_headings(const struct loader *loader, char *headings)
{
    for (const char *capital = headings; *capital; capital++) {
        if (count_in_rows(loader, *capital, 1)) {
            return;
        }
    }
    for (; *headings; headings++) {
        const char lower = (char)(*headings - 'A' + 'a');
        if (loader->scene->grid.kinds[(uint8_t)lower] == TILE_NOTHING &&
            count_in_rows(loader, lower, 2) == 1) {
            *headings = lower;
            return;
        }
    }
}

static void read_spawn(struct loader *loader, struct census *census, struct place place, size_t x,
                       size_t y)
{
    if (census->spawn.line) {
        judge_add(&loader->judge, FINDING_MULTIPLE_SPAWNS, place,
                  "another spawn, after the one on line %u", census->spawn.line);
        return;
    }
    census->spawn = place;
    loader->scene->spawn = (struct vec){(double)x + 0.5, (double)y + 0.5};
    const char *const heading = strchr(census->headings, place.source.data[place.offset]);
    loader->scene->heading = (int32_t)(heading - census->headings) * ANGLE_QUARTER;
    if (*heading >= 'a') {
        judge_add(&loader->judge, FINDING_SPAWN_CASE, place, "the spawn '%c' is in lower case",
                  *heading);
    }
}

/* The tile for any character but 0, 1 and the space. */
static uint8_t read_cell(struct loader *loader, struct census *census, uint32_t code,
                         struct place place)
{
    struct judge *const judge = &loader->judge;
    if (code == '\t' || code == NO_BREAK_SPACE) {
        if (census->last_odd_line != place.line) {
            census->last_odd_line = place.line;
            judge_add(judge, code == '\t' ? FINDING_TAB_IN_GRID : FINDING_ODD_BLANK, place,
                      "a %s in the grid", code == '\t' ? "tab" : "no-break space");
        }
        return 0;
    }
    if (code > ' ' && code <= '~') {
        if (census->counts[code] < LISTED_PER_CHARACTER) {
            census->firsts[code][census->counts[code]] = place;
        }
        census->counts[code]++;
        return (uint8_t)code;
    }
    struct span after = span_skip(place.source, place.offset);
    const char *const start = after.data;
    utf8_take(&after);
    if (judge_add(judge, FINDING_UNKNOWN_TILE, place, "unknown grid character '%.*s'",
                  (int)(after.data - start), start)) {
        report_help(judge->report, "a tile is one ASCII letter, digit or sign");
    }
    loader->scene->grid.kinds[PLACEHOLDER_TILE] = TILE_SPRITE;
    loader->guessed[PLACEHOLDER_TILE] = true;
    return PLACEHOLDER_TILE;
}

static void read_row(struct loader *loader, struct census *census, size_t y)
{
    const struct row *const row = loader_row(loader, y);
    uint8_t *const tiles = loader->scene->grid.tiles + y * (size_t)loader->scene->grid.width;
    size_t x = 0;
    for (struct span rest = row->text; rest.size;) {
        if (rest.data[0] == '0' || rest.data[0] == '1') {
            tiles[x++] = (uint8_t)rest.data[0];
            rest = (struct span){rest.data + 1, rest.size - 1};
            continue;
        }
        const struct place place = {loader->path, row->line, row->text, row->text.size - rest.size};
        const uint32_t code = utf8_take(&rest);
        uint8_t tile = 0;
        if (code < ASCII_LIMIT && strchr(census->headings, (int)code)) {
            read_spawn(loader, census, place, x, y);
            tile = '0';
        } else if (code != ' ') {
            tile = read_cell(loader, census, code, place);
        }
        if (tile) {
            tiles[x] = tile;
        }
        x = cell_after(code, x);
    }
}

static enum tile_kind bonus_kind(const struct loader *loader, const struct census *census, int tile)
{
    if (tile != '2') {
        return tile == 'D' ? TILE_DOOR : TILE_NOTHING;
    }
    const bool door = loader->keys[KEY_DOOR].number && !loader->keys[KEY_SPRITE].number;
    return door && !census->counts['D'] ? TILE_DOOR : TILE_SPRITE;
}

/* Gives a kind to each character that no TILE line has declared. */
static void settle_kinds(struct loader *loader, const struct census *census)
{
    uint8_t *const kinds = loader->scene->grid.kinds;
    for (int tile = 0; tile < ASCII_LIMIT; tile++) {
        if (!census->counts[tile]) {
            continue;
        }
        if (kinds[tile] == TILE_NOTHING) {
            kinds[tile] = (uint8_t)bonus_kind(loader, census, tile);
        }
        loader->guessed[tile] = kinds[tile] == TILE_NOTHING;
        if (!loader->guessed[tile]) {
            judge_add(&loader->judge, FINDING_BONUS_TILE, census->firsts[tile][0],
                      "'%c' is a bonus tile", tile);
        }
    }
    undeclared_guess(loader);
    for (int tile = 0; tile < ASCII_LIMIT; tile++) {
        if (loader->guessed[tile] && !loader->misdeclared[tile]) {
            undeclared_judge(loader, (uint8_t)tile, census->firsts[tile], census->counts[tile]);
        }
    }
}

bool rows_read(struct loader *loader)
{
    if (!measure(loader)) {
        return false;
    }
    struct grid *const grid = &loader->scene->grid;
    grid->tiles = POOL_ARRAY(&loader->scene->pool, grid_cell_count(grid), uint8_t);
    if (!grid->tiles) {
        return false;
    }
    grid->kinds['0'] = TILE_FLOOR;
    grid->kinds['1'] = TILE_WALL;
    struct census census = {.headings = "NESW"};
    choose_headings(loader, census.headings);
    for (size_t y = 0; y < (size_t)grid->height; y++) {
        read_row(loader, &census, y);
    }
    settle_kinds(loader, &census);
    if (!census.spawn.line) {
        judge_add(&loader->judge, FINDING_NO_SPAWN, loader_grid_place(loader),
                  "the grid has no spawn");
    }
    return true;
}
