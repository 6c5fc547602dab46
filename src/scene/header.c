/* What the keys mean. */

#include <string.h>

#include "base/color.h"
#include "scene/search.h"

enum { DEFAULT_FRICTION = 20, MAX_FRICTION = 60 };
enum { DEFAULT_FLOOR = 0x6b6156, DEFAULT_CEILING = 0x8fb4d9 };

static bool has_any(struct span text, const char *characters)
{
    for (size_t i = 0; i < text.size; i++) {
        if (strchr(characters, text.data[i])) {
            return true;
        }
    }
    return false;
}

void header_note(struct loader *loader, const struct statement *statement)
{
    struct judge *const judge = &loader->judge;
    const struct line *const line = &statement->line;
    const struct place place = line_place(line, line->key);
    const bool bonus = statement->key >= SCHOOL_KEYS;
    if (bonus) {
        judge_add(judge, FINDING_BONUS_KEY, place, "'%.*s' is a bonus key", SPAN_ARGS(line->key));
    } else if (memcmp(line->key.data, key_name(statement->key), line->key.size) != 0) {
        judge_add(judge, FINDING_KEY_CASE, place, "'%.*s' has lower case", SPAN_ARGS(line->key));
    }
    if (line->value.size && line->value.data == line->key.data + line->key.size) {
        judge_add(judge, FINDING_JOINED_KEY, line_place(line, line->value), "no space after '%.*s'",
                  SPAN_ARGS(line->key));
    }
    if (statement->key >= KEY_TILE) {
        tiles_note(loader, statement);
        return;
    }
    struct line *const first = &loader->keys[statement->key];
    if (first->number) {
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
    const struct line *const slip = key < SCHOOL_KEYS ? &loader->slips[key] : line;
    if (!line->number && slip->number) {
        if (judge_add(judge, FINDING_MISSING_KEY, line_place(slip, slip->key),
                      "the key '%s' is missing, and '%.*s' is unknown", key_name(key),
                      SPAN_ARGS(slip->key))) {
            report_help(judge->report, "did you mean '%s'?", key_name(key));
        }
    } else if (line->number ? judge_add(judge, FINDING_MISSING_VALUE, line_place(line, line->value),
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
    return (!numeric && has_any(value, "./\\")) || search_exists(loader, value);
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

/* The line of a key that may be left out. NULL if it is, or with a finding if it has no value. */
static const struct line *optional(struct loader *loader, enum key key)
{
    const struct line *const line = &loader->keys[key];
    if (line->number && !line->value.size) {
        judge_add(&loader->judge, FINDING_BAD_BONUS_VALUE, line_place(line, line->value),
                  "'%.*s' has no value", SPAN_ARGS(line->key));
    }
    return line->value.size ? line : NULL;
}

/* False if the map sets none. */
static bool read_ambient(struct loader *loader, double *ambient)
{
    const struct line *const line = optional(loader, KEY_AMBIENT);
    *ambient = 1;
    if (!line || span_to_decimal(line->value, 0, 1, ambient)) {
        return line;
    }
    if (judge_add(&loader->judge, FINDING_BAD_BONUS_VALUE, line_place(line, line->value),
                  "'%.*s' is not a level of light", SPAN_ARGS(line->value))) {
        report_help(loader->judge.report, "write a number from 0 to 1, such as 0.3");
    }
    return false;
}

static const char *read_next(struct loader *loader)
{
    const struct line *const line = optional(loader, KEY_NEXT);
    struct search search = {0};
    const char *const path = line && search_find(loader, &search, line->value)
                                 ? loader_keep_text(loader, buffer_span(&search.path))
                                 : NULL;
    search_free(loader, &search);
    if (line && !path && !loader->out_of_memory && !loader->scene->pool.failed &&
        judge_add(&loader->judge, FINDING_BAD_BONUS_VALUE, line_place(line, line->value),
                  "can't find the map '%.*s'", SPAN_ARGS(line->value))) {
        report_help(loader->judge.report, "give its path from this map's folder");
    }
    return path;
}

void header_apply(struct loader *loader)
{
    struct cub3d_scene *const scene = loader->scene;
    for (enum key key = KEY_NORTH; key <= KEY_WEST; key++) {
        const size_t face = (key + (loader->options->swap_faces ? FACE_COUNT / 2 : 0)) % FACE_COUNT;
        scene->faces[face] = surface(loader, require(loader, key, "wall.xpm"), "wall");
    }
    scene->floor = read_plane(loader, KEY_FLOOR, KEY_FLOOR_IMAGE, "floor", DEFAULT_FLOOR);
    scene->ceiling = read_plane(loader, KEY_CEILING, KEY_CEILING_IMAGE, "ceiling", DEFAULT_CEILING);
    scene->friction = read_friction(loader);
    scene->sets_ambient = read_ambient(loader, &scene->ambient);
    scene->next = read_next(loader);
    const struct line *const title = optional(loader, KEY_TITLE);
    scene->title = title ? loader_keep_text(loader, title->value) : NULL;
    const struct line *const sky = optional(loader, KEY_SKY);
    scene->sky = sky ? images_load_sky(loader, sky) : NULL;
}
