/* What the keys mean. */

#include <string.h>

#include "base/color.h"
#include "scene/loader.h"

enum { DEFAULT_FRICTION = 20, MAX_FRICTION = 60 };
enum { DEFAULT_FLOOR = 0x6b6156, DEFAULT_CEILING = 0x8fb4d9 };

const char *const TILE_KIND_NAMES[] = {"nothing", "wall", "door",     "floor", "sprite",
                                       "pickup",  "exit", "asteroid", NULL};

static bool has_any(struct span text, const char *characters)
{
    for (size_t i = 0; i < text.size; i++) {
        if (strchr(characters, text.data[i])) {
            return true;
        }
    }
    return false;
}

static void note_tile(struct loader *loader, struct line line)
{
    struct judge *const judge = &loader->judge;
    const struct span symbol = span_take_word(&line.value);
    const struct span kind_name = span_take_word(&line.value);
    const int kind = span_index(kind_name, TILE_KIND_NAMES);
    const uint8_t tile = symbol.size == 1 ? (uint8_t)symbol.data[0] : 0;
    const struct place place = line_place(&line, symbol);
    if (tile <= ' ' || tile > '~') {
        judge_add(judge, FINDING_BAD_TILE, place, "a tile is one ASCII letter, digit or sign");
    } else if (strchr("#/", tile)) {
        judge_add(judge, FINDING_BAD_TILE, place, "'%c' can't be a tile: it opens comments", tile);
    } else if (kind <= TILE_NOTHING || kind == TILE_FLOOR) {
        if (judge_add(judge, FINDING_BAD_TILE, line_place(&line, kind_name),
                      "'%.*s' is not a kind of tile", SPAN_ARGS(kind_name))) {
            report_help(judge->report, "choose from wall, door, sprite, pickup, exit, asteroid");
        }
    } else if (strchr("0NSEW", tile) || (tile == '1' && kind != TILE_WALL)) {
        judge_add(judge, FINDING_BAD_TILE, place, "'%c' already has a meaning", tile);
    } else if (loader->tiles[tile].number) {
        judge_add(judge, FINDING_DUPLICATE_BONUS_KEY, place, "'%c' was declared on line %u", tile,
                  loader->tiles[tile].number);
    } else {
        loader->tiles[tile] = line;
        loader->scene->grid.kinds[tile] = (uint8_t)kind;
    }
}

void header_note(struct loader *loader, const struct entry *entry)
{
    struct judge *const judge = &loader->judge;
    const struct line *const line = &entry->line;
    const struct place place = line_place(line, line->key);
    const bool bonus = entry->key >= SCHOOL_KEYS;
    if (bonus) {
        judge_add(judge, FINDING_BONUS_KEY, place, "'%.*s' is a bonus key", SPAN_ARGS(line->key));
    } else if (memcmp(line->key.data, key_name(entry->key), line->key.size) != 0) {
        judge_add(judge, FINDING_KEY_CASE, place, "'%.*s' has lower case", SPAN_ARGS(line->key));
    }
    if (line->value.size && line->value.data == line->key.data + line->key.size) {
        judge_add(judge, FINDING_JOINED_KEY, line_place(line, line->value), "no space after '%.*s'",
                  SPAN_ARGS(line->key));
    }
    struct line *const first = &loader->keys[entry->key];
    if (entry->key == KEY_TILE) {
        note_tile(loader, *line);
    } else if (first->number) {
        judge_add(judge, bonus ? FINDING_DUPLICATE_BONUS_KEY : FINDING_DUPLICATE_KEY, place,
                  "'%.*s' was already given on line %u", SPAN_ARGS(first->key), first->number);
    } else {
        *first = *line;
    }
}

/* The line of a key that must have a value; NULL, with a finding, if it has none. */
static const struct line *require(struct loader *loader, enum key key, const char *example)
{
    const struct line *const line = &loader->keys[key];
    if (line->value.size) {
        return line;
    }
    struct judge *const judge = &loader->judge;
    if (line->number ? judge_add(judge, FINDING_MISSING_VALUE, line_place(line, line->value),
                                 "'%.*s' has no value", SPAN_ARGS(line->key))
                     : judge_add(judge, FINDING_MISSING_KEY, loader_grid_place(loader),
                                 "the key '%s' is missing", key_name(key))) {
        report_help(judge->report, "above the grid, write a line such as: %s %s", key_name(key),
                    example);
    }
    return NULL;
}

/* The image that `line` names, if there is a line and the image is sound; else a built-in one. */
static const struct texture *surface(struct loader *loader, const struct line *line,
                                     const char *builtin)
{
    struct look look = {
        .frames = {line ? images_load(loader, line, line->value, TILE_WALL) : NULL}};
    if (!look.frames[0]) {
        images_builtin(loader, builtin, &look);
    }
    return look.frames[0];
}

/* Whether a value that is no colour was meant for a path. `xpm`, `png` and `jpg` all have a p. */
static bool names_image(struct loader *loader, struct span value)
{
    const bool numeric = strchr("0123456789#+-", value.data[0]) && !has_any(value, "pP");
    return (!numeric && has_any(value, "./\\")) || images_exist(loader, value);
}

/* Points at the channel that is at fault, if it is just that. */
static void judge_color(struct loader *loader, const struct line *line)
{
    struct span rest = line->value;
    for (int i = 0; i < 3 && has_any(line->value, ",") && rest.size; i++) {
        const struct span channel = span_trim(span_take_until(&rest, ','));
        uint64_t level = 0;
        if (channel.size && !span_to_unsigned(channel, 255, &level)) {
            judge_add(&loader->judge, FINDING_BAD_COLOR, line_place(line, channel),
                      "'%.*s' in this colour is not a number from 0 to 255", SPAN_ARGS(channel));
            return;
        }
    }
    judge_add(&loader->judge, FINDING_BAD_COLOR, line_place(line, line->value),
              "'%.*s' is not a colour", SPAN_ARGS(line->value));
}

static struct plane read_plane(struct loader *loader, enum key key, enum key image_key,
                               const char *builtin, uint32_t color)
{
    const bool overridden = loader->keys[image_key].number;
    const struct line *image = overridden ? require(loader, image_key, "tiles.xpm") : NULL;
    const bool needless = image && !loader->keys[key].number;
    const struct line *const line = needless ? NULL : require(loader, key, "220,100,0");
    if (line && color_parse(line->value, &color)) {
        if (!has_any(line->value, ",")) {
            judge_add(&loader->judge, FINDING_COLOR_SYNTAX, line_place(line, line->value),
                      "this colour has no commas");
        }
    } else if (line && names_image(loader, line->value)) {
        judge_add(&loader->judge, FINDING_PLANE_IMAGE, line_place(line, line->value),
                  "the %s is an image", builtin);
        image = image ? image : line;
    } else if (line) {
        judge_color(loader, line);
    }
    return (struct plane){color, image ? surface(loader, image, builtin) : NULL};
}

static double read_friction(struct loader *loader)
{
    const struct line *const line =
        loader->keys[KEY_FRICTION].number ? require(loader, KEY_FRICTION, "20") : NULL;
    double friction = DEFAULT_FRICTION;
    if (line && !span_to_decimal(line->value, 0, MAX_FRICTION, &friction)) {
        judge_add(&loader->judge, FINDING_BAD_FRICTION, line_place(line, line->value),
                  "'%.*s' is not a friction", SPAN_ARGS(line->value));
    }
    return friction;
}

/* The images that a line names: one, whose name may have spaces, or several that take turns. */
static struct look read_look(struct loader *loader, const struct line *line, bool several,
                             enum tile_kind kind)
{
    struct look look = {0};
    bool sound = true;
    several = several && !images_exist(loader, line->value);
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

/* A tile's look is its TILE line's; or else its kind's key's; or else the built-in one. */
static void read_looks(struct loader *loader)
{
    struct cub3d_scene *const scene = loader->scene;
    const struct look door = read_look(loader, &loader->keys[KEY_DOOR], false, TILE_DOOR);
    const struct look sprite = read_look(loader, &loader->keys[KEY_SPRITE], false, TILE_SPRITE);
    for (size_t tile = 0; tile < ASCII_LIMIT; tile++) {
        const enum tile_kind kind = scene->grid.kinds[tile];
        const struct line *const declaration = &loader->tiles[tile];
        struct look *const look = &scene->looks[tile];
        if (declaration->number) {
            *look = read_look(loader, declaration, true, kind);
        } else if (kind == TILE_DOOR || kind == TILE_SPRITE) {
            *look = kind == TILE_DOOR ? door : sprite;
        } else {
            continue;
        }
        if (!look->count) {
            images_builtin(loader, TILE_KIND_NAMES[kind], look);
        }
    }
    if (scene->grid.kinds[PLACEHOLDER_TILE] != TILE_NOTHING) {
        images_builtin(loader, "placeholder", &scene->looks[PLACEHOLDER_TILE]);
    }
    images_builtin(loader, "laser", &scene->laser);
    images_builtin(loader, "burst", &scene->burst);
}

void header_apply(struct loader *loader, bool swap_faces)
{
    struct cub3d_scene *const scene = loader->scene;
    for (enum key key = KEY_NORTH; key <= KEY_WEST; key++) {
        const size_t face = (key + (swap_faces ? FACE_COUNT / 2 : 0)) % FACE_COUNT;
        scene->faces[face] = surface(loader, require(loader, key, "wall.xpm"), "wall");
    }
    scene->floor = read_plane(loader, KEY_FLOOR, KEY_FLOOR_IMAGE, "floor", DEFAULT_FLOOR);
    scene->ceiling = read_plane(loader, KEY_CEILING, KEY_CEILING_IMAGE, "ceiling", DEFAULT_CEILING);
    scene->friction = read_friction(loader);
    read_looks(loader);
}
