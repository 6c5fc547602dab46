/* What `test` shows of a failure: the log, the HTML report, images, and the review. */
#include "image/image.h"
#include "support/console.h"
#include "support/shell.h"

enum { BLUE = 0x0000ff, RED = 0xff0000 };

/* Cases a, b and c, which expect a blue sky and now draw a red one. */
static void write_failures(void)
{
    expect(0,
           "cp -r \"$MAPS\"/. . && sed -i 's/^C .*/C 0,0,255/' room.cub && for name in a b c; do "
           "cub3d-tty snapshot room.cub --palette flat --hud -o cases/$name.snap; done && "
           "sed -i 's/^C .*/C 255,0,0/' room.cub");
}

/* The colour in the middle of its top edge. */
static uint32_t sky_of(const char *path)
{
    struct buffer bytes = read_file(path);
    struct image image;
    ck_assert(image_decode(buffer_span(&bytes), &image, &(struct image_problem){0}));
    const uint32_t color = image.pixels[image.width / 2] & 0xffffff;
    image_free(&image);
    buffer_free(&bytes);
    return color;
}

static uint32_t sky_in_report(const char *name)
{
    expect(0,
           "xmllint --html --xpath 'substring-after(//img[@alt=\"%s\"]/@src, \",\")' r.html | "
           "base64 -d >image",
           name);
    return sky_of("image");
}

TEST(the_log_is_short_and_ends_with_the_names_that_failed)
{
    static const char ENDING[] =
        "failed cases/a.snap\nfailed cases/b.snap\nfailed cases/c.snap\n0 passed, 3 failed\n";
    write_failures();
    ck_assert_str_eq(expect(1, "cub3d-tty test cases --quiet").out, ENDING);
    const struct outcome outcome = expect(1, "cub3d-tty test cases");
    ck_assert(span_ends_with(span_of(outcome.out), ENDING));
    assert_contains(outcome.out, "on #0000ff, actual ");
    ck_assert_uint_lt(strlen(outcome.out), 6000);
    expect(0, "for i in $(seq 20); do cp cases/a.snap cases/$i.snap; done; "
              "test $(cub3d-tty test cases | grep -c 'actual  *difference') = 10");
}

TEST(the_report_shows_both_frames_and_works_for_an_update_too)
{
    write_failures();
    expect(1, "cub3d-tty test cases --report r.html");
    ck_assert_uint_eq(sky_in_report("expected"), BLUE);
    ck_assert_uint_eq(sky_in_report("actual"), RED);
    expect(0, "grep 'PALETTE flat' r.html && test $(grep -c 'type=\"range\"' r.html) = 3");
    expect(1, "grep -E 'href=|url\\(|@import|src=\"[^d]' r.html");
    expect(0, "cub3d-tty test cases --update --report r.html");
    ck_assert_uint_eq(sky_in_report("before"), BLUE);
    ck_assert_uint_eq(sky_in_report("after"), RED);
    expect(0, "cub3d-tty test cases --report r.html && ! grep '<section' r.html");
}

static const char *const NAMES[] = {"<script>alert(1)<\\057script>", "a\" onload=\"b&amp;",
                                    "it\\047s $(a) `b`", "\\033[2J\\377\\047", "-u"};

TEST_EACH(text_stays_text_in_the_report_and_its_command_accepts_the_case, NAMES)
{
    write_failures();
    write_file("format", NAMES[_i]);
    expect(1, "name=./$(printf -- \"$(cat format)\").snap && mkdir -p \"${name%%/*}\" && "
              "{ echo \"# </pre>$name<i>\"; echo \"MAP $PWD/room.cub\"; sed 1d cases/a.snap; } "
              ">\"$name\" && echo \"MAP <i>$name\" >cases/broken.snap && "
              "cub3d-tty test --report r.html -- \"${name#./}\" cases/broken.snap");
    expect(0, "find() { xmllint --html --xpath \"$1\" r.html; }; "
              "test $(find 'count(//script)') = 1 && test $(find 'count(//i | //@onload)') = 0 && "
              "find 'string(//pre[@class=\"options\"])' | grep '^# </pre>.*<i>$' && "
              "find 'string(//pre[@class=\"command\"])' | bash | grep ' 1 updated, 0 failed'");
}

TEST(a_picture_is_kept_in_step_once_it_is_there)
{
    write_failures();
    expect(0, "cub3d-tty test -u --pictures cases/a.snap");
    ck_assert_uint_eq(sky_of("cases/a.png"), RED);
    expect(1, "sed -i 's/^C .*/C 0,0,255/' room.cub && cub3d-tty test cases");
    ck_assert_uint_eq(sky_of("cases/a.png"), RED);
    expect(0, "cub3d-tty test -u cases && ! test -e cases/b.png");
    ck_assert_uint_eq(sky_of("cases/a.png"), BLUE);
    expect(0, "ls -i cases/a.png >before && cub3d-tty test -u --pictures cases && "
              "ls -i cases/a.png | cmp - before");
    ck_assert_uint_eq(sky_of("cases/b.png"), BLUE);
}

TEST(a_picture_never_replaces_another_file_or_one_that_a_case_reads)
{
    write_failures();
    expect(0,
           "cub3d-tty snapshot x -o cases/a.png && cp cases/a.png mine && cub3d-tty test -u cases");
    struct outcome outcome = expect(1, "cub3d-tty test -u --pictures cases");
    assert_contains(outcome.out, "not one that 'test' made");
    expect(0, "cmp cases/a.png mine && cp cases/b.png mine && "
              "sed -i 's|^NO .*|NO cases/b.png|' room.cub");
    outcome = expect(1, "cub3d-tty test -u cases");
    assert_contains(outcome.out, "a case reads this file");
    expect(0, "cmp cases/b.png mine");
}

TEST(diff_images_have_distinct_names_and_only_our_stale_ones_go)
{
    write_failures();
    write_file("d/cases--c.diff.png", "mine");
    ck_assert_str_eq(
        expect(0, "sed 's|\\.\\./||' cases/a.snap >cases--a.snap; for run in 1 2; do "
                  "cub3d-tty test cases cases--a.snap --save-diffs d; done >log; LC_ALL=C ls d")
            .out,
        "cases--a-2.diff.png\ncases--a.diff.png\ncases--b.diff.png\ncases--c-2.diff.png\n"
        "cases--c.diff.png\n");
    ck_assert_str_eq(expect(0, "rm cases/b.snap; cub3d-tty test -u cases --save-diffs d/ >log; "
                               "ls d; cat d/cases--c.diff.png")
                         .out,
                     "cases--a-2.diff.png\ncases--c.diff.png\nmine");
}

static uint32_t background_at(struct console *console, int x, int y)
{
    VTermScreenCell cell;
    console_text(console);
    vterm_screen_get_cell(vterm_obtain_screen(console->vterm), (VTermPos){y, x}, &cell);
    return (uint32_t)cell.bg.rgb.red << 16 | (uint32_t)cell.bg.rgb.green << 8 | cell.bg.rgb.blue;
}

TEST(a_terminal_gets_the_real_colours)
{
    write_failures();
    struct console *const console =
        console_start((struct launch){WORDS("test", "cases/a.snap"), .columns = 80, .rows = 24});
    console_until(console, console_shows(console, "0 passed"));
    ck_assert_uint_eq(background_at(console, 16, 3), BLUE);
    ck_assert_uint_eq(background_at(console, 40, 3), RED);
    console_free(console);
}

TEST_TIMES(a_review_changes_only_what_is_accepted, 2)
{
    write_failures();
    expect(2, "cp cases/a.snap cases/d.snap && cp cases/a.snap cases/e.snap && "
              "cub3d-tty test --review cases");
    struct console *const console = console_start(
        (struct launch){WORDS("test", "--review", "cases"), .columns = 80, .rows = 24});
    console_until(console, console_shows(console, "accept"));
    ck_assert_uint_eq(background_at(console, 17, 2), BLUE);
    ck_assert_uint_eq(background_at(console, 52, 2), RED);
    console_type(console, "\t");
    console_until(console, background_at(console, 52, 2) == BLUE);
    console_type(console, "ras");
    console_until(console, console_shows(console, "4 of 5"));
    console_resize(console, 7, 6);
    expect(0, "echo '# typed meanwhile' >>cases/d.snap");
    console_resize(console, 80, 24);
    console_type(console, _i ? "a\3" : "aq");
    console_await_restored(console);
    console_until(console, console_shows(console, "1 updated, 4 failed"));
    ck_assert(console_count(console, "rejected") == 1 &&
              console_count(console, "edited since") == 1);
    console_free(console);
    expect(0, "cub3d-tty test cases/b.snap && cmp cases/a.snap cases/c.snap && "
              "cmp cases/a.snap cases/e.snap && grep meanwhile cases/d.snap");
}
