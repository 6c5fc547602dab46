/* Small maps and images, and what loading makes of them. */
#ifndef SCENE_FIXTURE_H
#define SCENE_FIXTURE_H

#include <unistd.h>

#include "scene/scene.h"
#include "support/test.h"

#define WALLS "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\n"
#define HEADER WALLS "F 220,100,0\nC 0,30,255\n" /* six lines */
#define ROOM "1111\n1N01\n1111\n"

enum { NORTH = 0x110000, EAST = 0x002200, SOUTH = 0x000033, WEST = 0x444444 };

/* The outcome of the last load. */
static struct cub3d_scene *scene;
static struct cub3d_report report;

static inline void write_image(const char *path, uint32_t color)
{
    struct buffer text = {0};
    buffer_printf(&text, "\"1 1 1 1\", \"a c #%06x\", \"a\"", color);
    write_file(path, text.data);
    buffer_free(&text);
}

static inline uint32_t color_of(const struct texture *texture)
{
    return texture->levels[0][0] & 0xffffff;
}

static inline void load_as(const char *path, struct span text, struct cub3d_scene_options options)
{
    if (access("n.xpm", F_OK) != 0) {
        write_image("n.xpm", NORTH);
        write_image("e.xpm", EAST);
        write_image("s.xpm", SOUTH);
        write_image("w.xpm", WEST);
    }
    cub3d_scene_free(scene);
    cub3d_report_clear(&report);
    scene = scene_parse(path, text, &options, &report);
}

static inline void load(const char *text, enum cub3d_level level)
{
    load_as("map.cub", span_of(text), (struct cub3d_scene_options){.level = level});
}

/* `expected` is like "8:2 open-map, 9:1 blank-row". */
static inline void assert_findings(const char *expected)
{
    struct buffer found = {0};
    for (size_t i = 0; i < report.count; i++) {
        const struct cub3d_diagnostic *const item = &report.items[i];
        buffer_printf(&found, "%s%u:%u %s", i ? ", " : "", item->line, item->column, item->name);
    }
    ck_assert_str_eq(buffer_text(&found), expected);
    buffer_free(&found);
}

/* `expected` has a character for each cell's kind, and a newline after each row. */
static inline void assert_kinds(const char *expected)
{
    ck_assert_msg(scene, "it didn't load: %s", report.items[0].message);
    struct buffer found = {0};
    for (int32_t y = 0; y < scene->grid.height; y++) {
        for (int32_t x = 0; x < scene->grid.width; x++) {
            buffer_add(&found, &" #Df.@spxhkcza"[grid_kind(&scene->grid, x, y)], 1);
        }
        buffer_add_text(&found, "\n");
    }
    ck_assert_str_eq(found.data, expected);
    buffer_free(&found);
}

#endif
