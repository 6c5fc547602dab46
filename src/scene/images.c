/* Reading a map's images, each just once, and within a limit for them all. */

#include <errno.h>
#include <stdio.h>

#include "base/file.h"
#include "scene/builtin.h"
#include "scene/search.h"

enum { IMAGES_MAX_PIXELS = 300000000, IMAGES_MAX_BYTES = 256 << 20 };

enum image_role { ROLE_SURFACE, ROLE_FIGURE, ROLE_SKY };

struct known_image {
    const struct embedded *builtin; /* or else the file is this one: */
    dev_t device;
    ino_t inode;
    enum image_role role;
    const void *decoded; /* a texture or a panorama; or NULL */
    struct image_problem problem;
};

/* Fills in the outcome, if the image has been read before. */
static bool recall(const struct loader *loader, struct known_image *image)
{
    const struct known_image *const known = (const struct known_image *)loader->images.data;
    for (size_t i = 0; i < loader->images.size / sizeof *known; i++) {
        if (known[i].builtin == image->builtin && known[i].device == image->device &&
            known[i].inode == image->inode && known[i].role == image->role) {
            *image = known[i];
            return true;
        }
    }
    return false;
}

static void decode(struct loader *loader, struct known_image *image, struct span bytes)
{
    void *decoded = NULL;
    if (image->role == ROLE_SKY) {
        decoded = panorama_decode(bytes, &image->problem);
    } else {
        struct texture *const texture =
            texture_decode(bytes, image->role == ROLE_FIGURE, &image->problem);
        loader->texture_bytes += texture && !image->builtin ? texture_bytes(texture->finest) : 0;
        decoded = texture;
    }
    image->decoded = decoded ? pool_keep(&loader->scene->pool, decoded) : NULL;
    buffer_add(&loader->images, image, sizeof *image);
    loader->out_of_memory |=
        image->problem.no_memory || loader->scene->pool.failed || loader->images.failed;
}

static void read_file(struct loader *loader, const char *path, struct known_image *image)
{
    char *const problem = image->problem.text;
    buffer_add(&loader->scene->sources, path, strlen(path) + 1);
    buffer_truncate(&loader->bytes, 0);
    const int error = file_read(path, FILE_LIMIT_BYTES, &loader->bytes);
    loader->out_of_memory |= error == ENOMEM;
    if (error == EFBIG) {
        snprintf(problem, sizeof image->problem.text, "it is over %d MiB", FILE_LIMIT_BYTES >> 20);
    } else if (error) {
        snprintf(problem, sizeof image->problem.text, "%s", file_problem(error));
    } else {
        decode(loader, image, buffer_span(&loader->bytes));
        loader->pixels += image->problem.pixels;
    }
}

static bool is_past_limit(const struct loader *loader)
{
    return loader->pixels > IMAGES_MAX_PIXELS || loader->texture_bytes > IMAGES_MAX_BYTES;
}

static const void *read_found(struct loader *loader, const struct search *search,
                              enum image_role role, enum finding failure, struct place place,
                              struct span name)
{
    struct judge *const judge = &loader->judge;
    struct known_image image = {
        .device = search->status.st_dev, .inode = search->status.st_ino, .role = role};
    const bool is_new = !recall(loader, &image);
    if (is_new) {
        read_file(loader, search->path.data, &image);
    }
    const char *const problem = image.problem.text;
    if (is_past_limit(loader)) {
        if (judge_add(
                judge, FINDING_TOO_LARGE, place,
                "with this one, the map's images are over %d million pixels or %d MiB of textures",
                IMAGES_MAX_PIXELS / 1000000, IMAGES_MAX_BYTES >> 20)) {
            report_help(judge->report,
                        "use fewer or smaller images: a terminal shows little past 128x128");
        }
    } else if (image.decoded ? is_new && problem[0] &&
                                   judge_add(judge, FINDING_LOOSE_IMAGE, place,
                                             "'%.*s' is flawed: %s", SPAN_ARGS(name), problem)
                             : !loader->out_of_memory &&
                                   judge_add(judge, failure, place, "can't read '%.*s': %s",
                                             SPAN_ARGS(name), problem)) {
        report_help(judge->report, "save %s again as an XPM or a PNG", search->path.data);
    }
    return image.decoded;
}

static void judge_spelling(struct loader *loader, struct place place, struct span name)
{
    for (struct span rest = name; rest.size; rest = span_skip(rest, 1)) {
        if (span_blank(rest) || rest.data[0] == '\\' || span_unquote(name).size < name.size) {
            judge_add(&loader->judge, FINDING_PATH_SYNTAX, place,
                      "this path has spaces, quotes or backslashes");
            return;
        }
    }
}

static void judge_missing(struct loader *loader, enum finding finding, struct place place,
                          struct span name, const struct search *search)
{
    struct judge *const judge = &loader->judge;
    if (search->refused.size) {
        if (judge_add(judge, finding, place, "the image '%.*s' is not a regular file",
                      SPAN_ARGS(name))) {
            report_help(judge->report, "%s is a folder, a FIFO or a device", search->refused.data);
        }
        return;
    }
    if (!judge_add(judge, finding, place, "can't find the image '%.*s'", SPAN_ARGS(name))) {
        return;
    }
    if (search->folders.size) {
        report_help(judge->report, "looked in %s%s", search->folders.data,
                    finding == FINDING_MISSING_IMAGE ? "; --lenient plays without it" : "");
    } else {
        report_help(judge->report, "give its path from the map's folder");
    }
}

/* Takes any words after the path off `name`, with a finding. */
static void drop_extra_words(struct loader *loader, const struct line *line, struct span *name,
                             bool vital)
{
    struct span rest = *name;
    span_take_quoted(&rest);
    if (!rest.size || search_exists(loader, *name)) {
        return;
    }
    const struct span path = search_leading_path(loader, *name);
    const struct span extra = span_trim(span_skip(*name, path.size));
    if (path.size && extra.size) {
        *name = path;
        if (judge_add(&loader->judge, vital ? FINDING_EXTRA_WORDS : FINDING_BAD_BONUS_VALUE,
                      line_place(line, extra), "'%.*s' follows the image's path",
                      SPAN_ARGS(extra))) {
            report_help(loader->judge.report, "remove '%.*s' from after the path",
                        SPAN_ARGS(extra));
        }
    }
}

/* `failure` is the finding for an image that can't be read. */
static const void *load(struct loader *loader, const struct line *line, struct span name,
                        enum image_role role, enum finding failure)
{
    if (loader->skips_looks || is_past_limit(loader) || loader->out_of_memory) {
        return NULL;
    }
    const bool vital = failure == FINDING_BAD_IMAGE;
    drop_extra_words(loader, line, &name, vital);
    const struct place place = line_place(line, name);
    struct search search = {0};
    const void *decoded = NULL;
    if (search_find(loader, &search, name)) {
        judge_spelling(loader, place, name);
        decoded = read_found(loader, &search, role, failure, place, name);
    } else if (!search.path.failed) {
        judge_missing(loader, vital ? FINDING_MISSING_IMAGE : failure, place, name, &search);
    }
    search_free(loader, &search);
    return decoded;
}

const struct texture *images_load(struct loader *loader, const struct line *line, struct span name,
                                  enum tile_kind kind)
{
    return load(loader, line, name, kind_is_floor(kind) ? ROLE_FIGURE : ROLE_SURFACE,
                kind == TILE_WALL ? FINDING_BAD_IMAGE : FINDING_OBJECT_IMAGE);
}

static const void *load_builtin(struct loader *loader, const struct embedded *builtin,
                                enum image_role role)
{
    struct known_image image = {.builtin = builtin, .role = role};
    if (!loader->skips_looks && !recall(loader, &image)) {
        decode(loader, &image, builtin->bytes);
    }
    return image.decoded;
}

const struct panorama *images_load_sky(struct loader *loader, const struct line *line)
{
    for (const struct embedded *sky = builtin_skies; sky->name; sky++) {
        if (span_is(line->value, sky->name)) {
            return load_builtin(loader, sky, ROLE_SKY);
        }
    }
    return load(loader, line, line->value, ROLE_SKY, FINDING_BAD_BONUS_VALUE);
}

void images_builtin(struct loader *loader, const char *name, struct look *look)
{
    *look = (struct look){0};
    for (const struct embedded *frame = NULL;
         look->count < LOOK_MAX_FRAMES && (frame = builtin_frame(name, look->count));) {
        look->frames[look->count++] = load_builtin(loader, frame, ROLE_SURFACE);
    }
}
