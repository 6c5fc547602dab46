#include <sys/stat.h>

#include "base/file.h"
#include "base/output.h"
#include "base/random.h"
#include "cases/diff.h"
#include "cases/fixture.h"
#include "cases/packing.h"
#include "cells/glyph.h"
#include "support/decoder.h"

#define HEADER "MAP " ROOM "\nSIZE 24x8\nANGLE 40\n"

static struct cub3d_report report;

static void accept(const char *header)
{
    write_file("a.snap", header);
    const struct judgement judgement = judge("a.snap", true);
    ck_assert_msg(judgement.verdict == VERDICT_UPDATED, "%s", judgement.text);
}

/* Replaces every `from` in the case. */
static void edit(const char *from, const char *to)
{
    struct buffer old = read_file("a.snap");
    struct buffer new = {0};
    const char *rest = old.data;
    ck_assert_ptr_nonnull(strstr(rest, from));
    for (const char *found = strstr(rest, from); found; found = strstr(rest, from)) {
        buffer_printf(&new, "%.*s%s", (int)(found - rest), rest, to);
        rest = found + strlen(from);
    }
    buffer_add_text(&new, rest);
    write_file("a.snap", new.data);
    buffer_free(&old);
    buffer_free(&new);
}

static void assert_verdict(enum verdict verdict, const char *part)
{
    const struct judgement judgement = judge("a.snap", false);
    ck_assert_msg(judgement.verdict == verdict, "%d: %.2000s", judgement.verdict, judgement.text);
    assert_contains(judgement.text, part);
}

static ino_t inode(void)
{
    struct stat status;
    ck_assert_int_eq(stat("a.snap", &status), 0);
    return status.st_ino;
}

TEST_TIMES(a_case_without_a_frame_fails_and_is_left_alone, 2)
{
    write_file("a.snap", _i ? HEADER "---\n# soon\n" : HEADER);
    const ino_t before = inode();
    assert_verdict(VERDICT_FAILED, "no expected frame");
    ck_assert_uint_eq(inode(), before);
}

TEST(an_update_keeps_header_comments_and_line_endings)
{
    static const char KEPT[] =
        "\xef\xbb\xbf# why\r\n  map  " ROOM " # here\r\n\r\nsize 9x3\r\n-----\r\n";
    struct buffer text = {0};
    buffer_printf(&text, "%s<<<<<<< HEAD\r\n# below\r\n", KEPT);
    accept(text.data);
    buffer_free(&text);
    text = read_file("a.snap");
    ck_assert_mem_eq(text.data, KEPT, strlen(KEPT));
    assert_contains(text.data, "-----\r\n# below\r\nSNAPSHOT 1\r\nFRAME 9x3 half true\r\n");
    assert_verdict(VERDICT_PASSED, "");
    buffer_free(&text);
}

TEST(an_update_leaves_a_newer_releases_frame_alone)
{
    accept(HEADER);
    edit("SNAPSHOT 1", "SNAPSHOT 2");
    const ino_t before = inode();
    const struct judgement judgement = judge("a.snap", true);
    ck_assert_int_eq(judgement.verdict, VERDICT_BROKEN);
    assert_contains(judgement.text, "bad-version");
    ck_assert_uint_eq(inode(), before);
}

static const char *const TYPED[] = {"ANGLE 50\n", "STRICT\n", "angel=5\n", "to do: the door\n"};

TEST_TIMES(an_update_never_deletes_a_line_typed_below_the_rule, 2 * COUNT_OF(TYPED))
{
    accept(HEADER);
    struct buffer text = read_file("a.snap");
    if (_i % 2) {
        buffer_truncate(&text, strlen(HEADER "---\n"));
    }
    buffer_add_text(&text, TYPED[_i / 2]);
    write_file("a.snap", text.data);
    const ino_t before = inode();
    const struct judgement judgement = judge("a.snap", true);
    ck_assert_int_eq(judgement.verdict, VERDICT_BROKEN);
    assert_contains(judgement.text, "move a key above the ---");
    ck_assert_uint_eq(inode(), before);
    buffer_free(&text);
}

#define BYTES(text)                                                                                \
    {                                                                                              \
        text, sizeof(text) - 1                                                                     \
    }

static const struct {
    struct span text;
    bool is_foreign;
} FILES[] = {
    {BYTES("---\nsource: lib.rs\n---\nmap: a.cub\nframe: 3\n"), true},
    {BYTES("// Jest Snapshot v1\n\nexports[`a`] = `\nmap: 3\n`;\n"), true},
    {BYTES("\n[TestMap - 1]\n7\n---\n"), true},
    {BYTES("hsqs\1\0\0\0\377"), true},
    {BYTES(""), false},
    {BYTES("\0\0\0\0"), false},
    {BYTES("MPA room.cub\n"), false},
    {BYTES("ANGEL 40\n"), false},
    {BYTES("<<<<<<< HEAD\nmap = room.cub\n"), false},
    {BYTES("---\nSNAPSHOT 1\n"), false},
    {BYTES("oops\nFRAME 8x3 half true\n"), false},
    {BYTES("\377\376M\0A\0P\0 \0a\0.\0c\0u\0b\0"), false},
};

TEST_EACH(another_tools_file_is_told_from_a_damaged_case, FILES)
{
    struct buffer bytes = {0};
    buffer_add(&bytes, FILES[_i].text.data, FILES[_i].text.size);
    ck_assert(file_save("a.snap", &bytes, &report));
    ck_assert(case_is_foreign("a.snap") == FILES[_i].is_foreign);
    buffer_free(&bytes);
}

TEST(a_share_of_cells_is_not_rounded_down_by_a_hair)
{
    struct diff diff = {.tolerance.percent = 2.3, .same_shape = true, 100, 30, .count = 69};
    ck_assert(diff_is_tolerable(&diff));
    diff.count++;
    ck_assert(!diff_is_tolerable(&diff));
}

TEST(a_reduced_panel_shows_every_lone_difference)
{
    enum { COLUMNS = 97, ROWS = 41, CELLS = COLUMNS * ROWS };
    static struct cub3d_cell cells[2][CELLS];
    const struct cub3d_frame frames[] = {{COLUMNS, ROWS, .cells = cells[0]},
                                         {COLUMNS, ROWS, .cells = cells[1]}};
    const struct snapshot snapshots[] = {{frames[0], frames[0]}, {frames[1], frames[0]}};
    uint64_t random = 1;
    for (int round = 0; round < 100; round++) {
        const uint32_t places[] = {random_below(&random, CELLS), random_below(&random, CELLS)};
        cells[1][places[0]].background = cells[1][places[1]].background = 1;
        const struct diff diff =
            diff_snapshots(&snapshots[0], &snapshots[1], (struct tolerance){0});
        const struct viewport view = viewport_around(&diff, 23, 8);
        uint32_t marks = 0;
        for (int32_t y = 0; y < view.rows; y++) {
            struct cub3d_cell row[23];
            panel_row(row, &diff, PANEL_DIFFERENCE, view, y,
                      (struct panel_style){CUB3D_DEPTH_MONO, true});
            for (int32_t x = 0; x < view.columns; x++) {
                marks += row[x].glyph == 'X';
            }
        }
        ck_assert_uint_eq(marks, diff.count);
        cells[1][places[0]].background = cells[1][places[1]].background = 0;
    }
}

TEST(an_update_touches_only_a_case_that_fails)
{
    accept("MAP " ROOM "\nSIZE 9x3");
    const ino_t before = inode();
    ck_assert_int_eq(judge("a.snap", true).verdict, VERDICT_PASSED);
    edit("SIZE 9x3", "SIZE 9x3\nFOV 400");
    ck_assert_int_eq(judge("a.snap", true).verdict, VERDICT_BROKEN);
    ck_assert_uint_eq(inode(), before);
}

static const char *const HARMLESS[][2] = {{"\n", "\r\n"}, {"\n", "\r"},   {"\n", "  \n"},
                                          {"\n", "\n\n"}, {"\n", "\n\t"}, {"\n\n", "\n"}};

TEST_EACH(a_case_survives_an_editor, HARMLESS)
{
    accept(HEADER "MODE ascii\n");
    edit(HARMLESS[_i][0], HARMLESS[_i][1]);
    assert_verdict(VERDICT_PASSED, "");
}

static const struct {
    const char *from;
    const char *to;
    enum verdict verdict;
    const char *message;
} CHANGES[] = {
    {"ANGLE 40", "ANGLE 41", VERDICT_FAILED, "of 192 cells differ"},
    {"ANGLE 40", "ANGLE 41", VERDICT_FAILED,
     "expected                 actual                   difference"},
    {"ANGLE 40", "ANGLE 41\nTOLERANCE 2 cells", VERDICT_FAILED, "; 2 may"},
    {"ANGLE 40", "ANGLE 41\nTOLERANCE 192", VERDICT_PASSED, ""},
    {"ANGLE 40", "ANGLE 41\nTOLERANCE 100%", VERDICT_PASSED, ""},
    {"ANGLE 40", "ANGLE 41\nTOLERANCE 255 levels", VERDICT_PASSED, ""},
    {"SIZE 24x8", "SIZE 60x9\nTOLERANCE 100%", VERDICT_FAILED,
     "24x8 half true, but the case now draws 60x9"},
    {"SIZE 24x8", "SIZE 24x8\nMODE ascii", VERDICT_FAILED, "now draws 24x8 ascii true"},
    {"SNAPSHOT 1", "SNAPSHOT 2", VERDICT_BROKEN, "versions up to 1"},
    {"FRAME 24x8", "FRAME 24x9", VERDICT_BROKEN, "damaged"},
    {"room.cub", "none.cub", VERDICT_BROKEN, "none.cub"},
    {"MAP", "# MAP", VERDICT_BROKEN, "names no map"},
};

TEST_EACH(a_change_gets_its_verdict, CHANGES)
{
    accept(HEADER);
    edit(CHANGES[_i].from, CHANGES[_i].to);
    assert_verdict(CHANGES[_i].verdict, CHANGES[_i].message);
}

TEST(the_picture_is_checked_too)
{
    accept(HEADER);
    struct buffer text = read_file("a.snap");
    strchr(text.data, '|')[3] = 'Q';
    write_file("a.snap", text.data);
    assert_verdict(VERDICT_FAILED, "1 of 192 cells differs, in column 3 of row 1");
    buffer_free(&text);
}

TEST(no_damage_to_a_frame_crashes_or_reaches_the_terminal)
{
    accept(HEADER "MODE ascii\n");
    struct buffer text = read_file("a.snap");
    const size_t start = (size_t)(strstr(text.data, "SNAPSHOT") - text.data);
    uint64_t random = 1;
    for (int round = 0; round < 200; round++) {
        char *const byte = text.data + start + random_below(&random, (uint32_t)(text.size - start));
        const char old = *byte;
        *byte = "\033'(:.=9\n\xf0|"[round % 10];
        write_file("a.snap", text.data);
        ck_assert_ptr_null(strchr(judge("a.snap", false).text, '\033'));
        *byte = old;
    }
    buffer_free(&text);
}

TEST(a_tolerance_in_levels_is_exact)
{
    struct cub3d_cell cells[] = {{U'▀', 0x102030, 0x405060, 1, CUB3D_CELL_BLOCK},
                                 {U'▄', 0x405063, 0x102030, 2, CUB3D_CELL_BLOCK}};
    const struct cub3d_frame frames[] = {{1, 1, .cells = cells}, {1, 1, .cells = cells + 1}};
    const struct snapshot a = {frames[0], frames[0]};
    const struct snapshot b = {frames[1], frames[0]};
    ck_assert_uint_eq(diff_snapshots(&a, &b, (struct tolerance){.levels = 2}).count, 1);
    ck_assert_uint_eq(diff_snapshots(&a, &b, (struct tolerance){.levels = 3}).count, 0);
}

TEST_TIMES(any_row_of_cells_is_packed_losslessly, MODE_COUNT)
{
    enum { COLUMNS = 2000 };
    static const uint32_t LETTERS[] = {' ', '\'', ':', '(', '.', '=', U'é', U'𝄞'};
    static struct cub3d_cell cells[2][COLUMNS];
    const enum cub3d_mode mode = (enum cub3d_mode)_i;
    uint64_t random = (uint64_t)_i;
    struct cub3d_cell cell = {'a', 0, 0, 0, CUB3D_CELL_LETTER};
    for (size_t i = 0; i < COLUMNS; i++) {
        const uint16_t mask = random_mask(&random, mode);
        const uint32_t color = random_below(&random, 1 << 24);
        const struct cub3d_cell choices[] = {
            cell,
            {cell.glyph, color, cell.background, cell.mask, cell.kind},
            {cell.glyph, cell.foreground, color, cell.mask, cell.kind},
            {cell.glyph, color, color, cell.mask, cell.kind},
            {glyph_of_mask(mode, mask), cell.foreground, cell.background, mask, CUB3D_CELL_BLOCK},
            {LETTERS[color % COUNT_OF(LETTERS)], cell.foreground, cell.background, 0,
             CUB3D_CELL_LETTER},
        };
        cells[0][i] = cell = choices[random_below(&random, COUNT_OF(choices))];
    }
    struct cub3d_frame frame = {COLUMNS, 2, mode, .cells = cells[0]};
    struct buffer text = {0};
    pack_row(&text, &frame, 0);
    ck_assert(unpack_row(buffer_span(&text), &frame, 1));
    ck_assert(memcmp(cells[0], cells[1], sizeof cells[0]) == 0);
    buffer_free(&text);
}

TEST(a_frame_of_version_1_reads_as_it_always_did)
{
    struct snapshot snapshot = {0};
    ck_assert(snapshot_read(
        &snapshot,
        lines_open("a.snap",
                   span_of("SNAPSHOT 1\nFRAME 4x1 half true\n|a b |\n:-zk+++++z(2)'#.=+Dw+.\n")),
        &report));
    const struct cub3d_cell wanted[] = {{U'▀', 0xff0000, 0x3f, 1, CUB3D_CELL_BLOCK},
                                        {U'▀', 0xff0000, 0x3f, 1, CUB3D_CELL_BLOCK},
                                        {'#', 0xff0000, 0xff0000, 0, CUB3D_CELL_LETTER},
                                        {'#', 0x00ff00, 0xff0000, 0, CUB3D_CELL_LETTER}};
    ck_assert_mem_eq(snapshot.frame.cells, wanted, sizeof wanted);
    ck_assert_uint_eq(snapshot.picture.cells[2].glyph, 'b');
    snapshot_free(&snapshot);
}

TEST(a_scene_is_shared_only_under_the_same_options)
{
    struct cache cache = {0};
    const struct cub3d_scene_options plain = {0};
    const struct cub3d_scene *const scene = cache_scene(&cache, ROOM, &plain, &report);
    ck_assert_ptr_ne(
        cache_scene(&cache, ROOM, &(struct cub3d_scene_options){.swap_faces = true}, &report),
        scene);
    ck_assert_ptr_ne(cache_scene(&cache, ARENA, &plain, &report), scene);
    ck_assert_ptr_eq(
        cache_scene(&cache, SOURCE_ROOT "/tests/golden/../golden/maps/room.cub", &plain, &report),
        scene);
    cache_free(&cache);
}
