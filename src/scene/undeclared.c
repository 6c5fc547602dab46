/* Grid characters that nothing declares: what they most likely are, and what to say about them. */

#include <string.h>

#include "base/escape.h"
#include "scene/search.h"

static bool is_open(const struct grid *grid, int32_t x, int32_t y)
{
    return grid_tile(grid, x, y) && grid_kind(grid, x, y) != TILE_WALL;
}

/* A wall on either hand, and a way through along (dx, dy). */
static bool is_doorway(const struct grid *grid, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    return grid_kind(grid, x - dy, y - dx) == TILE_WALL &&
           grid_kind(grid, x + dy, y + dx) == TILE_WALL && is_open(grid, x - dx, y - dy) &&
           is_open(grid, x + dx, y + dy);
}

/* A letter that only ever stands in doorways is a door, and anything else an object. */
static void guess_kinds(struct loader *loader)
{
    struct grid *const grid = &loader->scene->grid;
    for (size_t tile = 0; tile < ASCII_LIMIT; tile++) {
        if (loader->guessed[tile]) {
            grid->kinds[tile] = is_letter((char)tile) ? TILE_DOOR : TILE_SPRITE;
        }
    }
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const uint8_t tile = grid_tile(grid, x, y);
            if (loader->guessed[tile] && !is_doorway(grid, x, y, 1, 0) &&
                !is_doorway(grid, x, y, 0, 1)) {
                grid->kinds[tile] = TILE_SPRITE;
            }
        }
    }
}

/* A `2` needs no declaring, but when lenient it may still be given an image. */
static bool takes_hint(const struct loader *loader, size_t tile)
{
    const bool is_plain_two = tile == '2' && loader->scene->grid.kinds[tile] != TILE_NOTHING &&
                              !loader->tiles[tile][0].number &&
                              loader->options->level == CUB3D_LEVEL_LENIENT;
    return (loader->guessed[tile] || is_plain_two) && !loader->misdeclared[tile];
}

void undeclared_guess(struct loader *loader)
{
    if (memchr(loader->guessed, true, ASCII_LIMIT)) {
        guess_kinds(loader);
    }
    /* `X path` and `B_X path` give X its image. Any other hint is just an unknown key. */
    for (size_t tile = 0; tile < ASCII_LIMIT; tile++) {
        struct line *const hint = &loader->hints[tile];
        if (hint->number &&
            (!takes_hint(loader, tile) || !search_leading_path(loader, hint->value).size)) {
            keys_judge_unknown(loader, hint);
            *hint = (struct line){0};
        }
    }
}

static void add_help(struct buffer *out, const struct loader *loader, uint8_t tile)
{
    const enum tile_kind kind = loader->scene->grid.kinds[tile];
    const struct span images = loader->hints[tile].value;
    const bool is_wall = is_digit((char)tile) && !images.size;
    if (strchr("#/", tile)) {
        buffer_add_text(out, "a comment needs a line of its own");
    } else {
        buffer_printf(out, "declare it above the grid, as in: TILE %c %s", tile,
                      TILE_KIND_NAMES[is_wall ? TILE_WALL : kind]);
    }
    if (images.size) {
        buffer_printf(out, " %.*s", SPAN_ARGS(images));
    }
    if (loader->options->level == CUB3D_LEVEL_DEFAULT) {
        buffer_add_text(out, "; or play it as it is: cub3d-tty --lenient ");
        escape_shell_path(out, loader->path);
    }
}

void undeclared_judge(struct loader *loader, uint8_t tile, const struct place *places, size_t count)
{
    struct judge *const judge = &loader->judge;
    struct buffer help = {0};
    add_help(&help, loader, tile);
    for (size_t i = 0; i < MIN(count, LISTED_PER_CHARACTER); i++) {
        const bool listed =
            i + 1 == LISTED_PER_CHARACTER && count > i + 1
                ? judge_add(judge, FINDING_UNKNOWN_TILE, places[i],
                            "unknown grid character '%c', here and in %zu more cells", tile,
                            count - i - 1)
                : judge_add(judge, FINDING_UNKNOWN_TILE, places[i], "unknown grid character '%c'",
                            tile);
        if (listed) {
            report_help(judge->report, "%s", buffer_text(&help));
        }
    }
    loader->out_of_memory |= help.failed;
    buffer_free(&help);
}
