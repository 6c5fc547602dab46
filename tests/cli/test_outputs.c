/* No output takes the place of a file of another kind, or of one that the run reads. */
#include <signal.h>

#include "support/shell.h"

static void write_files(void)
{
    write_file("m.cub", ALL_WALLS("t.png") "F 1,2,3\nC 1,2,3\n111\n1N1\n111\n");
    write_file("k.replay", "REPLAY 1\nSTEP forward 1\n");
    write_file("colours.txt", "ff0000\n00ff00\n");
    write_file("grid", "111\n1N1\n111\n");
    write_file("pixels", "/* XPM */\n");
    write_file("empty.snap", "");
    write_file(".config/cub3d-tty/config", "FOV 70\n");
    expect(0, "cub3d-tty snapshot x --size 4x2 -o t.png && cp t.png other.png && "
              "cub3d-tty snapshot m.cub --size 4x2 -o cases/a.snap && printf '\\377\\0' >photo && "
              "cp cases/a.snap case && cp k.replay game && ln m.cub hard && "
              "ln -s empty.snap soft.txt");
}

static const char *const REFUSED[][2] = {
    {"snapshot m.cub -o cases/a.snap", "exists already"},
    {"snapshot m.cub -o empty.snap", "exists already"},
    {"snapshot m.cub -o new.snap --format png", "not be a .snap file"},
    {"snapshot m.cub -o k.replay", "not be a .replay file"},
    {"snapshot m.cub -o new.ppm", "not be a .ppm file"},
    {"snapshot m.cub -o new.TIFF", "not be a .TIFF file"},
    {"snapshot m.cub -o new.gif", "not be a .gif file"},
    {"snapshot m.cub -o new.gpl", "not be a .gpl file"},
    {"snapshot m.cub -o other.png --format ansi", "not be a .png file"},
    {"snapshot m.cub -o ./t.png", "files to be read"},
    {"snapshot cases/a.snap -o t.png", "files to be read"},
    {"snapshot x -o case", "overwrite a case"},
    {"snapshot x -o soft.txt", "overwrite a case"},
    {"snapshot x -o game", "overwrite a replay"},
    {"snapshot x -o hard", "overwrite a map"},
    {"snapshot x -o grid", "overwrite a map"},
    {"snapshot x -o colours.txt", "overwrite a palette"},
    {"snapshot x -o pixels", "overwrite an image"},
    {"snapshot x -o photo --format png", "overwrite an image"},
    {"record m.cub -o other.png", "not be a .png file"},
    {"record m.cub -o new.gif --format cast", "not be a .gif file"},
    {"record m.cub -o game --format gif", "overwrite a replay"},
    {"test cases -o cases/a.snap", "not be a .snap file"},
    {"test cases -o colours.txt", "overwrite a palette"},
    {"test cases --report case", "overwrite a case"},
    {"test cases --report r.html -o ./r.html", "one place"},
    {"test .config/cub3d-tty/config -o .config/cub3d-tty/config", "files to be read"},
    {"--replay k.replay --save-replay ./k.replay x", "files to be read"},
    {"--save-replay .config/cub3d-tty/config", "files to be read"},
    {"--save-replay m.cub", "not be a .cub file"},
    {"--save-replay case x", "overwrite a case"},
};

#define SUMS "find . -type f ! -name sums | sort | xargs cksum"

TEST_EACH(an_output_that_would_lose_a_file_is_refused, REFUSED)
{
    write_files();
    expect(0, SUMS " >sums");
    const struct outcome outcome = expect(2, "cub3d-tty %s", REFUSED[_i][0]);
    assert_contains(outcome.err, REFUSED[_i][1]);
    expect(0, SUMS " | cmp - sums");
}

static const char *const REPEATED[] = {
    "snapshot x --format png",        "snapshot x --format svg",
    "snapshot x --format text --hud", "snapshot x --format json",
    "snapshot x --colors mono",       "record x",
    "record x --format gif",          "test a.snap",
    "test a.snap --format junit",
};

TEST_EACH(an_output_may_replace_its_own_kind, REPEATED)
{
    write_file("a.snap", "MAP m.cub\nSIZE none\n");
    expect(0, "cub3d-tty %s -o out; echo >>out; cub3d-tty %s -o out; cub3d-tty %s -o - | cmp - out",
           REPEATED[_i], REPEATED[_i], REPEATED[_i]);
}

TEST(an_interrupted_update_leaves_no_temporary_file)
{
    expect(0, "mkdir cases; for i in $(seq 40); do "
              "printf 'MAP %%s\\nSIZE 300x100\\n' \"$MAPS/room.cub\" >cases/$i.snap; done");
    /* Over again until the signal is sent while a temporary file is there. */
    for (int caught = 0; caught < 3;) {
        const struct outcome outcome =
            shell("sed -i '/^---/,$d' cases/*; cub3d-tty test -u cases & "
                  "until set -- cases/.cub3d-part-*; [ -e \"$1\" ] || ! kill -0 $!; do :; done; "
                  "kill $!; wait $!");
        caught += outcome.status == 128 + SIGTERM;
        expect(0, "test $(ls -A cases | wc -l) = 40");
    }
    ck_assert_ptr_null(strstr(expect(0, "cub3d-tty test -u cases").out, "error"));
}
