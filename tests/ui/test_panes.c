#include <stdlib.h>

#include "base/utf8.h"
#include "support/arena.h"
#include "ui/chooser.h"
#include "ui/help.h"
#include "ui/hud.h"
#include "ui/maps.h"

static struct cub3d_frame frame;
static struct buffer text;

/* Of full stops, with no spare cell for a stray write to hide in. */
static struct ui blank(int32_t columns, int32_t rows, bool unicode)
{
    free(frame.cells);
    frame = (struct cub3d_frame){
        columns, rows, .cells = calloc((size_t)columns * (size_t)rows, sizeof *frame.cells)};
    struct ui ui = ui_for(CUB3D_DEPTH_TRUE, unicode);
    ui.frame = &frame;
    return ui;
}

static const char *shown(void)
{
    buffer_truncate(&text, 0);
    for (int32_t i = 0; i < frame.columns * frame.rows; i++) {
        char bytes[UTF8_MAX_BYTES];
        const char *const end =
            utf8_put(bytes, frame.cells[i].kind == CUB3D_CELL_TEXT ? frame.cells[i].glyph : '.');
        buffer_add(&text, bytes, (size_t)(end - bytes));
        buffer_add_text(&text, (i + 1) % frame.columns ? "" : "\n");
    }
    return text.data;
}

TEST(a_framed_pane_wraps_at_spaces)
{
    const struct ui ui = blank(14, 5, true);
    pane_draw(&ui, &(struct pane){"one two " STYLE_KEY "three", "T", "f", .down = ANCHOR_END});
    ck_assert_str_eq(shown(), "..............\n"
                              "╭─ T ──────╮..\n"
                              "│ one two  │..\n"
                              "│ three    │..\n"
                              "╰────── f ─╯..\n");
    ck_assert_uint_eq(frame.cells[3 * 14 + 2].foreground, ui.colors[(int)*STYLE_KEY]);
}

TEST(what_would_not_take_one_column_is_replaced)
{
    const struct pane pane = {.text = "é迷e\u0301→"};
    struct ui ui = blank(7, 1, true);
    pane_draw(&ui, &pane);
    ck_assert_str_eq(shown(), " é?e?→ \n");
    ui = blank(7, 1, false);
    pane_draw(&ui, &pane);
    ck_assert_str_eq(shown(), " ?\?e?> \n");
}

TEST(a_frame_leaves_its_inside_alone)
{
    const struct ui ui = blank(5, 3, false);
    pane_draw_frame(&ui, (struct cub3d_box){1, 1, 2, 1}, "too long", "");
    ck_assert_str_eq(shown(), "+--+.\n|..|.\n+--+.\n");
}

TEST(every_pane_draws_at_every_size)
{
    static const struct bindings BINDINGS;
    const struct cub3d_game *const game = arena("111\n1N1\n111\n");
    struct chooser chooser = {.maps = (const char *const[]){SOURCE_ROOT "/maps/x.cub", NULL}};
    ck_assert(chooser_open(&chooser));
    for (int32_t size = 0; size < 70 * 20; size++) {
        const struct ui ui = blank(1 + size % 70, 1 + size / 70, size & 1);
        const struct view view = game_view(game, NULL);
        frame.minimap = (struct cub3d_box){0, 0, 9, 9};
        hud_draw_minimap(&ui, &view);
        hud_draw_win(&ui, &view, &BINDINGS, (struct outcome){.has_next_map = true});
        hud_draw_welcome(&ui, &view, &BINDINGS, "words", 0);
        chooser_draw(&chooser, &ui, &BINDINGS);
        help_draw(&ui, &BINDINGS, 0, 0);
        ck_assert(frame.columns < 30 || strstr(shown(), "walk forward"));
    }
    chooser_free(&chooser);
}

TEST(a_click_finds_the_map_that_is_drawn_there)
{
    static const struct bindings BINDINGS;
    static const char *const TITLES[] = {"The Quay", "Old Town", "school"};
    struct chooser chooser = {.maps = (const char *const[]){SOURCE_ROOT "/maps/1-quay.cub",
                                                            SOURCE_ROOT "/maps/2-town.cub",
                                                            SOURCE_ROOT "/maps/school.cub", NULL}};
    ck_assert(chooser_open(&chooser));
    for (int32_t size = 0; size < 3 * 15; size++) {
        const struct ui ui = blank(40, 3 + size / 3, true);
        chooser.index = (size_t)size % 3;
        chooser_draw(&chooser, &ui, &BINDINGS);
        struct span rest = span_of(shown());
        for (int32_t row = 0; row < frame.rows; row++) {
            struct chooser clicked = chooser;
            const struct span line = span_take_until(&rest, '\n');
            if (chooser_point(&clicked, &ui, 8, row)) {
                const char *const title = strstr(line.data, TITLES[clicked.index]);
                ck_assert(title && title < line.data + line.size);
            }
        }
    }
    chooser_free(&chooser);
}

TEST(the_prompt_is_never_over_the_crosshair)
{
    for (int32_t rows = 1; rows < 60; rows++) {
        const struct ui ui = blank(9, rows, true);
        hud_draw_prompt(&ui, "door");
        const char *const at = strstr(shown(), "door");
        ck_assert(at ? (at - text.data) / 10 > rows / 2 + 2 : rows < 7);
    }
}

TEST(only_a_bundled_map_has_a_next_one)
{
    const char *const maps[] = {SOURCE_ROOT "/maps/x.cub", SOURCE_ROOT "/maps/school.cub", NULL};
    write_file("x.cub", "");
    ck_assert_ptr_eq(maps_after(maps, SOURCE_ROOT "/maps/../maps/x.cub"), maps[1]);
    ck_assert_ptr_eq(maps_after(maps, maps[1]), maps[0]);
    ck_assert_ptr_null(maps_after(maps, "x.cub"));
}
