/* The keys about a grid character: TILE, LOCK, NAME and LIGHT. */

#include <string.h>

#include "base/color.h"
#include "scene/search.h"

const char *const TILE_KIND_NAMES[] = {"nothing", "wall",   "door",    "fence",    "floor",
                                       "spawn",   "sprite", "pickup",  "exit",     "health",
                                       "key",     "chaser", "shooter", "asteroid", NULL};

static struct line *line_of(struct loader *loader, size_t tile, enum key key)
{
    return &loader->tiles[tile][key - KEY_TILE];
}

/* 0 if the word can't be a tile. */
static uint8_t tile_named(struct span word)
{
    return word.size == 1 && word.data[0] > ' ' && word.data[0] <= '~' ? (uint8_t)word.data[0] : 0;
}

/* Takes the kind off a TILE line. TILE_NOTHING, with a finding, if the tile can't have it. */
static enum tile_kind take_kind(struct judge *judge, uint8_t tile, struct place place,
                                struct line *line)
{
    const struct span name = span_take_word(&line->value);
    const int kind = span_index(name, TILE_KIND_NAMES);
    if (strchr("#/", tile)) {
        judge_add(judge, FINDING_BAD_TILE, place, "'%c' can't be a tile: it opens comments", tile);
    } else if (kind <= TILE_NOTHING || kind == TILE_FLOOR) {
        if (judge_add(judge, FINDING_BAD_TILE, line_place(line, name),
                      "'%.*s' is not a kind of tile", SPAN_ARGS(name))) {
            report_help(judge->report,
                        "choose from wall, door, fence, sprite, pickup, exit, health, key, "
                        "chaser, shooter, asteroid, spawn");
        }
    } else if (strchr("0NSEW", tile) || (tile == '1' && kind != TILE_WALL)) {
        judge_add(judge, FINDING_BAD_TILE, place, "'%c' already has a meaning", tile);
    } else {
        return (enum tile_kind)kind;
    }
    return TILE_NOTHING;
}

void tiles_note(struct loader *loader, const struct statement *statement)
{
    struct judge *const judge = &loader->judge;
    const bool declares = statement->key == KEY_TILE;
    struct line line = statement->line;
    const struct span symbol = span_take_word(&line.value);
    const struct place place = line_place(&line, symbol);
    const uint8_t tile = tile_named(symbol);
    if (!tile) {
        judge_add(judge, declares ? FINDING_BAD_TILE : FINDING_BAD_BONUS_VALUE, place,
                  "a tile is one ASCII letter, digit or sign");
        return;
    }
    const enum tile_kind kind = declares ? take_kind(judge, tile, place, &line) : TILE_NOTHING;
    struct line *const first = line_of(loader, tile, statement->key);
    if (declares && kind == TILE_NOTHING) {
        loader->misdeclared[tile] = true;
        return;
    }
    if (first->number) {
        judge_add(judge, FINDING_DUPLICATE_BONUS_KEY, place, "'%s %c' was already given on line %u",
                  key_name(statement->key), tile, first->number);
        return;
    }
    *first = line;
    if (declares) {
        loader->scene->grid.kinds[tile] = (uint8_t)kind;
    }
}

/* The images that a line names: one, whose name may have spaces, or several that take turns. */
static struct look read_look(struct loader *loader, const struct line *line, bool several,
                             enum tile_kind kind)
{
    struct look look = {0};
    bool sound = true;
    several = several && !search_exists(loader, line->value);
    struct span rest = line->value;
    while (rest.size && look.count < LOOK_MAX_FRAMES) {
        const struct span name = several ? span_take_quoted(&rest) : span_take_until(&rest, '\0');
        look.frames[look.count] = images_load(loader, line, name, kind);
        sound = look.frames[look.count++] && sound;
    }
    if (rest.size && judge_add(&loader->judge, FINDING_BAD_TILE, line_place(line, rest),
                               "this image is past the limit of %d", LOOK_MAX_FRAMES)) {
        report_help(loader->judge.report, "remove it and any that follow");
    }
    return sound ? look : (struct look){0};
}

/* Whether a second image follows the first, and not just some numbers. */
static bool lists_images(struct loader *loader, struct span value)
{
    span_take_quoted(&value);
    return search_exists(loader, span_take_quoted(&value));
}

/* A tile's look is that of a line that names it; or else its kind's key's; or else built in. */
static void read_looks(struct loader *loader)
{
    struct cub3d_scene *const scene = loader->scene;
    const struct look door = read_look(loader, &loader->keys[KEY_DOOR], false, TILE_DOOR);
    const struct look sprite = read_look(loader, &loader->keys[KEY_SPRITE], false, TILE_SPRITE);
    for (size_t tile = 0; tile < ASCII_LIMIT; tile++) {
        const enum tile_kind kind = scene->grid.kinds[tile];
        const bool hinted = loader->hints[tile].number;
        const bool is_unknown_object = loader->guessed[tile] && kind == TILE_SPRITE;
        const struct line *const line =
            hinted ? &loader->hints[tile] : line_of(loader, tile, KEY_TILE);
        struct look *const look = &scene->looks[tile];
        if (line->number) {
            *look = read_look(loader, line, !hinted || lists_images(loader, line->value), kind);
        } else if (kind != TILE_DOOR && kind != TILE_SPRITE) {
            continue;
        } else if (!is_unknown_object) {
            *look = kind == TILE_DOOR ? door : sprite;
        }
        if (!look->count) {
            images_builtin(loader, is_unknown_object ? "placeholder" : TILE_KIND_NAMES[kind], look);
        }
    }
    if (loader->guessed[PLACEHOLDER_TILE]) {
        images_builtin(loader, "placeholder", &scene->looks[PLACEHOLDER_TILE]);
    }
    images_builtin(loader, "laser", &scene->laser);
    images_builtin(loader, "burst", &scene->burst);
    if (memchr(scene->grid.kinds, TILE_CHASER, TILE_LIMIT) ||
        memchr(scene->grid.kinds, TILE_SHOOTER, TILE_LIMIT) ||
        memchr(scene->grid.kinds, TILE_ASTEROID, TILE_LIMIT)) {
        images_builtin(loader, "bolt", &scene->bolt);
        images_builtin(loader, "weapon", &scene->weapon);
    }
}

/* Says what is wrong with `part` of a line, and gives an example of a good line. */
static void refuse(struct loader *loader, const struct line *line, struct span part,
                   const char *problem, const char *example)
{
    if (judge_add(&loader->judge, FINDING_BAD_BONUS_VALUE, line_place(line, part), "%s", problem)) {
        report_help(loader->judge.report, "write it as: %s", example);
    }
}

static void read_lock(struct loader *loader, size_t tile, const struct line *line)
{
    static const char EXAMPLE[] = "LOCK d k, with TILE d door and TILE k key";
    const uint8_t *const kinds = loader->scene->grid.kinds;
    const uint8_t key = tile_named(line->value);
    if (loader->misdeclared[tile] || loader->misdeclared[key]) {
        return;
    }
    if (kinds[tile] != TILE_DOOR) {
        refuse(loader, line, line->key, "only a door can be locked", EXAMPLE);
    } else if (kinds[key] != TILE_KEY) {
        refuse(loader, line, line->value, "a lock needs a tile of the kind 'key'", EXAMPLE);
    } else {
        loader->scene->locks[tile] = key;
    }
}

static void read_name(struct loader *loader, size_t tile, const struct line *line)
{
    if (line->value.size) {
        loader->scene->names[tile] = loader_keep_text(loader, line->value);
    } else {
        refuse(loader, line, line->value, "the name is missing", "NAME k red key");
    }
}

/* The reach is the last word, since a colour may be three. */
static void read_light(struct loader *loader, size_t tile, const struct line *line)
{
    static const char EXAMPLE[] = "LIGHT t #ffaa55 4";
    struct span reach = line->value;
    for (struct span rest = reach; rest.size;) {
        reach = span_take_word(&rest);
    }
    const struct span color =
        span_trim((struct span){line->value.data, line->value.size - reach.size});
    struct lamp lamp = {0};
    if (!color_parse(color, &lamp.color)) {
        refuse(loader, line, color, "a light needs a colour and then a reach", EXAMPLE);
    } else if (!span_to_decimal(reach, 1, LAMP_MAX_REACH, &lamp.reach)) {
        refuse(loader, line, reach, "a light's reach is from 1 to 32 cells", EXAMPLE);
    } else {
        loader->scene->lamps[tile] = lamp;
    }
}

void tiles_apply(struct loader *loader)
{
    static void (*const READERS[KEY_COUNT])(struct loader *, size_t, const struct line *) = {
        [KEY_LOCK] = read_lock, [KEY_NAME] = read_name, [KEY_LIGHT] = read_light};
    read_looks(loader);
    for (size_t tile = 0; tile < ASCII_LIMIT; tile++) {
        for (enum key key = KEY_LOCK; key < KEY_COUNT; key++) {
            const struct line *const line = line_of(loader, tile, key);
            if (line->number && loader->scene->grid.kinds[tile] == TILE_NOTHING &&
                !loader->misdeclared[tile]) {
                judge_add(&loader->judge, FINDING_BAD_BONUS_VALUE, line_place(line, line->key),
                          "the map has no tile '%c'", (int)tile);
            } else if (line->number) {
                READERS[key](loader, tile, line);
            }
        }
    }
}
