#include "support/decoder.h"
#include "support/shell.h"

#define RECORD "cub3d-tty record \"$MAPS/room.cub\" -o a.cast "

enum { COLUMNS = 40, ROWS = 12 };

static const int RATES[] = {30, 25, 120};

TEST_EACH(there_is_one_event_a_frame_even_when_it_is_empty, RATES)
{
    expect(0, RECORD "--size 20x6 --fps %d --script 'turn-left 1; wait 1'", RATES[_i]);
    expect(0,
           "jq -se --argjson fps %d '.[0].version == 2 and .[0].width == 20 and .[0].height == 6 "
           "and length == 2 * $fps + 2 and .[-2][2] == \"\" and "
           "(.[1:] | to_entries | all(.value[1] == \"o\" and (.value[0] - .key / $fps | fabs) < "
           "1e-6))' a.cast",
           RATES[_i]);
    expect(1, "grep -E '\\\\u001b\\[[>?]?[0-9]*[nuc]' a.cast"); /* a query */
}

static VTerm *show(const char *bytes)
{
    VTerm *const terminal = decoder_new(COLUMNS, ROWS);
    decoder_feed(terminal, (struct cub3d_packet){.bytes = bytes, .size = strlen(bytes)});
    return terminal;
}

static uint32_t half_color(struct cub3d_cell cell, int half)
{
    return cell.mask >> half & 1 ? cell.foreground : cell.background;
}

static const char *const FILMS[] = {
    "\"$MAPS/arena.cub\" --replay \"$MAPS/minute.replay\" --script 'turn-left 1 tick'",
    "\"$MAPS/yard.cub\" --script 'wait 1; forward 0.6; wait 2; use 1 tick; wait 2'",
    "\"$MAPS/yard.cub\" --script 'wait 1; fire 1 tick; wait 3'",
    "dungeon --script 'wait 3.2'", /* its torches flicker */
};

TEST_EACH(a_film_ends_on_the_frame_that_snapshot_draws, FILMS)
{
    VTerm *const film = show(
        expect(0, "cub3d-tty record --size 40x12 --fps 7 -o - %s | jq -j 'arrays[2]'", FILMS[_i])
            .out);
    VTerm *const still =
        show(expect(0, "cub3d-tty snapshot --size 40x12 %s | sed 's/$/\r/' | head -c -1", FILMS[_i])
                 .out);
    for (int32_t i = 0; i < COLUMNS * ROWS * 2; i++) {
        const int32_t x = i / 2 % COLUMNS;
        const int32_t y = i / 2 / COLUMNS;
        ck_assert_uint_eq(half_color(decoder_cell(film, CUB3D_MODE_HALF, x, y), i % 2),
                          half_color(decoder_cell(still, CUB3D_MODE_HALF, x, y), i % 2));
    }
    vterm_free(film);
    vterm_free(still);
}

TEST_TIMES(a_cast_keeps_to_its_own_cells_and_leaves_the_terminal_tidy, 2)
{
    enum { WIDE = COLUMNS + 30, HIGH = ROWS + 4 };
    VTerm *const terminal = decoder_new(WIDE, HIGH);
    const uint32_t blank = decoder_cell(terminal, CUB3D_MODE_HALF, 0, 0).background;
    const char *const bytes =
        expect(0,
               "printf '\\033[41;14Hold'; cub3d-tty record \"$MAPS/room.cub\" --size 40x12 "
               "--quality %s --script 'turn-left 1' -o - | jq -j 'arrays[2]'; printf '$'",
               _i ? "low" : "exact")
            .out;
    decoder_feed(terminal, (struct cub3d_packet){.bytes = bytes, .size = strlen(bytes)});
    for (int32_t i = 0; i < WIDE * HIGH; i++) {
        const struct cub3d_cell cell = decoder_cell(terminal, CUB3D_MODE_HALF, i % WIDE, i / WIDE);
        if (i % WIDE >= COLUMNS || i / WIDE >= ROWS) {
            ck_assert_uint_eq(cell.background, blank);
            ck_assert_uint_eq(MAX(cell.glyph, ' '), i == ROWS * WIDE ? '$' : ' ');
        }
    }
    assert_contains(bytes, "\033[?25l");
    ck_assert(span_ends_with(span_of(bytes), "\033[?25h$"));
    vterm_free(terminal);
}

TEST(the_quality_is_exact_unless_less_is_asked_for)
{
    expect(0, "film() { cub3d-tty record x --script 'turn-left 1' \"$@\"; }; film -o a; film -o b "
              "--quality exact; film -o c --quality low; film -o d --max-rate 50kB; "
              "cmp a b && test $(wc -c <c) -lt $(($(wc -c <a) / 2)) && test $(wc -c <d) -lt "
              "$(($(wc -c <a) / 2))");
}

TEST(a_changed_map_is_told_of)
{
    write_file("a.replay", "REPLAY 1\nSCENE 1\nSTEP wait 1\n");
    const struct outcome outcome = expect(0, RECORD "--replay a.replay");
    assert_contains(outcome.err, "the map has changed");
}

TEST(a_film_that_is_cut_short_leaves_the_old_file)
{
    expect(1, "echo old >a.cast; ulimit -f 500; " RECORD "--script 'turn-left 300000'");
    ck_assert_str_eq(expect(0, "cat a.cast; ls -A").out, "old\na.cast\n");
    expect(143, RECORD "--size 8x4 --script 'turn-left 300000' & until test -s .cub3d-part-*; do "
                       "sleep 0.02; done; kill $!; wait $!");
    ck_assert_str_eq(expect(0, "cat a.cast; ls -A").out, "old\na.cast\n");
}

TEST(a_closed_pipe_ends_the_film)
{
    const struct outcome outcome =
        expect(0, "cub3d-tty record x -o - --script 'turn-left 300000' | head -c 1");
    assert_contains(outcome.err, "Broken pipe");
}
