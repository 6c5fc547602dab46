/* Finding a map's images, and decoding each just once. */

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "base/file.h"
#include "scene/loader.h"

extern const struct embedded builtin_textures[];

struct known_image {
    const struct embedded *builtin; /* or else the file is this one: */
    dev_t device;
    ino_t inode;
    bool figure;
    const struct texture *texture;
};

struct search {
    struct buffer path;
    struct stat status;
    struct buffer tried;   /* the folders, for a message */
    struct buffer refused; /* the first thing there that was no regular file */
};

static bool try_path(struct search *search, struct span folder, struct span name)
{
    buffer_truncate(&search->path, 0);
    buffer_add(&search->path, folder.data, folder.size);
    if (folder.size && !span_ends_with(folder, "/")) {
        buffer_add_text(&search->path, "/");
    }
    buffer_add(&search->path, name.data, name.size);
    if (search->path.failed || stat(search->path.data, &search->status) != 0) {
        return false;
    }
    if (!S_ISREG(search->status.st_mode) && !search->refused.size) {
        buffer_add_text(&search->refused, search->path.data);
    }
    return S_ISREG(search->status.st_mode);
}

/* The map's folder, then each of its ancestors, then the working directory or its stand-in. */
static bool try_folders(const struct loader *loader, struct search *search, struct span name)
{
    buffer_truncate(&search->tried, 0);
    if (span_starts_with(name, "/")) {
        return try_path(search, span_of(""), name);
    }
    for (struct span folder = buffer_span(&loader->folder); folder.size; folder.size--) {
        if (folder.data[folder.size - 1] == '/') {
            if (try_path(search, folder, name)) {
                return true;
            }
            buffer_add(&search->tried, folder.data, folder.size);
            buffer_add_text(&search->tried, ", ");
        }
    }
    const char *const last = loader->options->image_folder;
    buffer_printf(&search->tried, "and %s", last ? last : "the working directory");
    return try_path(search, span_of(last ? last : ""), name);
}

/* A backslash is Windows' slash, or else a shell's escape for a space. */
static void add_without_backslashes(struct buffer *out, struct span name)
{
    for (; name.size; name = span_skip(name, 1)) {
        if (!span_starts_with(name, "\\ ")) {
            buffer_add(out, name.data[0] == '\\' ? "/" : name.data, 1);
        }
    }
}

static bool find(const struct loader *loader, struct search *search, struct span name)
{
    name = span_unquote(name);
    if (!name.size || name.size >= PATH_MAX) {
        return false;
    }
    bool found = try_folders(loader, search, name);
    if (!found && memchr(name.data, '\\', name.size)) {
        struct buffer plain = {0};
        add_without_backslashes(&plain, name);
        found = try_folders(loader, search, buffer_span(&plain));
        buffer_free(&plain);
    }
    return found;
}

static void search_free(struct search *search)
{
    buffer_free(&search->path);
    buffer_free(&search->tried);
    buffer_free(&search->refused);
}

bool images_exist(struct loader *loader, struct span name)
{
    struct search search = {0};
    const bool found = find(loader, &search, name);
    search_free(&search);
    return found;
}

char *images_locate(struct loader *loader, struct span name)
{
    struct search search = {0};
    const bool found = find(loader, &search, name);
    char *const path = found ? loader_keep_text(loader, buffer_span(&search.path)) : NULL;
    search_free(&search);
    return path;
}

static const struct texture *recall(const struct loader *loader, struct known_image wanted)
{
    const struct known_image *const images = (const struct known_image *)loader->images.data;
    for (size_t i = 0; i < loader->images.size / sizeof *images; i++) {
        if (images[i].builtin == wanted.builtin && images[i].device == wanted.device &&
            images[i].inode == wanted.inode && images[i].figure == wanted.figure) {
            return images[i].texture;
        }
    }
    return NULL;
}

static const struct texture *decode(struct loader *loader, struct known_image image,
                                    struct span bytes, struct image_problem *problem)
{
    struct texture *const texture = texture_decode(bytes, image.figure, problem);
    if (!texture) {
        return NULL;
    }
    buffer_add(&loader->scene->textures, &texture, sizeof(struct texture *));
    if (loader->scene->textures.failed) {
        free(texture);
        return NULL;
    }
    image.texture = texture;
    buffer_add(&loader->images, &image, sizeof image);
    return texture;
}

static const struct texture *read_image(struct loader *loader, const struct search *search,
                                        bool figure, struct image_problem *problem)
{
    const struct known_image image = {
        .device = search->status.st_dev, .inode = search->status.st_ino, .figure = figure};
    const struct texture *const known = recall(loader, image);
    if (known) {
        return known;
    }
    buffer_add(&loader->scene->sources, search->path.data, search->path.size + 1);
    buffer_truncate(&loader->bytes, 0);
    const int error = file_read(search->path.data, FILE_LIMIT_BYTES, &loader->bytes);
    if (error == EFBIG) {
        snprintf(problem->text, sizeof problem->text, "it is over %d MiB", FILE_LIMIT_BYTES >> 20);
    } else if (error) {
        snprintf(problem->text, sizeof problem->text, "%s", file_problem(error));
    }
    return error ? NULL : decode(loader, image, buffer_span(&loader->bytes), problem);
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
    struct span rest = name;
    if (images_exist(loader, span_take_quoted(&rest))) {
        report_help(judge->report, "remove '%.*s' from after the path", SPAN_ARGS(rest));
    } else if (search->tried.size) {
        report_help(judge->report, "looked in %s; --lenient plays without it", search->tried.data);
    } else {
        report_help(judge->report, "give its path from the map's folder");
    }
}

const struct texture *images_load(struct loader *loader, const struct line *line, struct span name,
                                  enum tile_kind kind)
{
    const bool vital = kind == TILE_WALL;
    const struct place place = line_place(line, name);
    struct search search = {0};
    const struct texture *texture = NULL;
    if (find(loader, &search, name)) {
        struct image_problem problem = {"out of memory"};
        judge_spelling(loader, place, name);
        texture = read_image(loader, &search, kind_is_floor(kind), &problem);
        if (!texture && judge_add(&loader->judge, vital ? FINDING_BAD_IMAGE : FINDING_OBJECT_IMAGE,
                                  place, "can't read '%.*s': %s", SPAN_ARGS(name), problem.text)) {
            report_help(loader->judge.report, "save %s again as an XPM or a PNG", search.path.data);
        }
    } else {
        judge_missing(loader, vital ? FINDING_MISSING_IMAGE : FINDING_OBJECT_IMAGE, place, name,
                      &search);
    }
    search_free(&search);
    return texture;
}

static bool add_builtin_frame(struct loader *loader, const char *name, struct look *look)
{
    const struct known_image image = {.builtin = embedded_find(builtin_textures, name)};
    if (!image.builtin || look->count == LOOK_MAX_FRAMES) {
        return false;
    }
    struct image_problem problem;
    const struct texture *const known = recall(loader, image);
    look->frames[look->count] =
        known ? known : decode(loader, image, image.builtin->bytes, &problem);
    loader->out_of_memory |= !look->frames[look->count++];
    return true;
}

/* It is the file NAME, or the frames NAME-1, NAME-2 and so on. */
void images_builtin(struct loader *loader, const char *name, struct look *look)
{
    *look = (struct look){0};
    char frame[32];
    for (bool more = !add_builtin_frame(loader, name, look); more;) {
        snprintf(frame, sizeof frame, "%s-%u", name, look->count + 1);
        more = add_builtin_frame(loader, frame, look);
    }
}
