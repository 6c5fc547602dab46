/* `snapshot` makes a case, and draws one. */
#include "support/shell.h"

static const char *const OPTIONS[] = {
    "room.cub",
    "dungeon --hud --minimap corner --mode fine --colors 8",
    "\"$PWD/arena.cub\" --replay seeded.replay --script 'forward=50+turn-left=0.25 1; use 0.1'",
    "arena.cub --replay seeded.replay --seed 0 --pos 3.25,3.5 --angle -7.5 --fov 66.6 --hud",
    "'a #1.cub' --palette ./flat --cell-shape 1.8888888 --mode sextant --colors 256",
    "room.cub --lenient --allow open-corner --swap-faces --palette amber --mode ascii --hud",
};

TEST_EACH(a_new_case_passes_anywhere_and_holds_the_frame_that_was_asked_for, OPTIONS)
{
    write_file("old/seeded.replay", "REPLAY 1\nSEED 7\nSTEP forward+fire 2\n");
    write_file("old/flat", "ff0000\n00ff00\n0000ff\n");
    expect(0,
           "cd old && cp -r \"$MAPS\"/. . && cp room.cub 'a #1.cub' && "
           "cub3d-tty snapshot %s -o cases/deep/a.snap && "
           "for format in ansi text png svg json; do cub3d-tty snapshot %s --format $format >a && "
           "cub3d-tty snapshot cases/deep/a.snap --format $format | cmp - a || exit; done",
           OPTIONS[_i], OPTIONS[_i]);
    ck_assert_str_eq(expect(0, "mv old new && cub3d-tty test new/cases").out,
                     "1 passed, 0 failed\n");
    expect(1, "grep IMAGE-FOLDER new/cases/deep/a.snap");
}

TEST(the_stored_frame_is_drawn_even_without_its_map)
{
    expect(0,
           "cp -r \"$MAPS\"/. . && cub3d-tty snapshot room.cub >a && cub3d-tty snapshot room.cub "
           "-o a.snap && rm room.cub && cub3d-tty snapshot a.snap | cmp - a");
    const struct outcome outcome = expect(2, "cub3d-tty snapshot a.snap --size 9x3");
    assert_contains(outcome.err, "--size can't change");
    expect(1, "sed \"s/^:/'$(printf '\\033')/\" a.snap >b.snap && cub3d-tty snapshot b.snap");
    expect(1, "sed '/^---/,$d' a.snap >b.snap && cub3d-tty snapshot b.snap");
}

static void write_map_without_its_image(void)
{
    write_file("maps/m.cub", ALL_WALLS("t.xpm") "F 1,2,3\nC 1,2,3\n111\n1N1\n111\n");
}

TEST(a_case_seeks_images_in_its_own_folder_and_not_in_the_working_directory)
{
    write_map_without_its_image();
    write_file("a/a.snap", "MAP ../maps/m.cub\nSIZE 9x3\n");
    expect(0, "mkdir work && cp -r a b && cp \"$MAPS/north.xpm\" work/t.xpm");
    expect(1, "cd work && cub3d-tty test -u ../a");
    expect(0, "cp work/t.xpm a && cp \"$MAPS/east.xpm\" b/t.xpm && cub3d-tty test -u a b && "
              "! cmp a/a.snap b/a.snap && cd work && cub3d-tty test ../b ../a");
}

TEST(a_new_case_names_the_folder_where_its_images_were_found)
{
    write_map_without_its_image();
    expect(0, "mkdir work && cd work && cp \"$MAPS/north.xpm\" t.xpm && "
              "cub3d-tty snapshot ../maps/m.cub -o ../cases/a.snap && cd .. && "
              "grep -x 'IMAGE-FOLDER ../work' cases/a.snap && cub3d-tty test cases");
}

TEST(panes_are_the_same_in_any_environment)
{
    write_file("m.cub", "TILE e exit\nTILE p pickup\nNAME p clés 鍵\n111\n1e1\n1p1\n1N1\n111\n");
    expect(0, "hud() { cub3d-tty snapshot m.cub --lenient --hud --script \"forward $1\"; }; "
              "for time in 0 2; do LC_ALL=C.UTF-8 TERM=xterm hud $time >$time && "
              "LC_ALL=C TERM=none TERMINFO=/none TERMINFO_DIRS=/none hud $time | cmp - $time || "
              "exit; done; grep 'lés ?' 0 && grep 'You win' 2");
    expect(0, "cub3d-tty record m.cub --lenient --hud --script 'forward 2' -o - | grep 'You'");
}
