#include "support/shell.h"

static void write_cases(void)
{
    write_file("cases/b.snap", "MAP ../room.cub\nSIZE 20x6\n");
    write_file("cases/deep/a.snap", "MAP ../../room.cub\nSIZE 20x6\nANGLE 30\n");
    write_file("cases/.hidden/c.snap", "not a case");
    write_file("cases/notes.txt", "not a case");
    ck_assert_str_eq(
        expect(0,
               "cp -r \"$MAPS\"/. . && ln -s .. cases/deep/loop && cub3d-tty test cases --update")
            .out,
        "updated cases/b.snap\nupdated cases/deep/a.snap\n0 passed, 2 updated, 0 failed\n");
}

TEST(cases_pass_from_any_folder)
{
    write_cases();
    ck_assert_str_eq(expect(0, "cd / && cub3d-tty test \"$HOME/cases\"").out,
                     "2 passed, 0 failed\n");
    expect(0, "cd cases/deep && cub3d-tty test a.snap ../b.snap");
}

TEST(a_changed_texture_fails_with_a_diff_and_writes_nothing_else)
{
    write_cases();
    const struct outcome outcome = expect(1, "cp -r cases before && cp east.xpm north.xpm && "
                                             "cub3d-tty test cases --save-diffs out/diffs");
    assert_contains(outcome.out, "FAILED cases/b.snap: ");
    assert_contains(outcome.out, "0 passed, 2 failed");
    expect(0,
           "diff -r --no-dereference cases before && head -c 4 out/diffs/cases--deep--a.diff.png | "
           "grep -a PNG");
}

TEST(finding_no_case_is_a_failure)
{
    write_cases();
    struct outcome outcome = expect(1, "mkdir empty && cub3d-tty test empty --update");
    assert_contains(outcome.out, "no .snap case");
    outcome = expect(1, "cub3d-tty test cases missing");
    assert_contains(outcome.out, "No such file");
    expect(1, "mkfifo empty/a.snap && cub3d-tty test empty");
}

TEST(another_tools_file_is_skipped_unless_it_is_named)
{
    write_cases();
    write_file("cases/rust/a.snap", "---\nsource: lib.rs\n---\n7\n");
    ck_assert_str_eq(expect(0, "cub3d-tty test -u cases").out,
                     "2 passed, 0 failed, 1 skipped as another tool's\n");
    expect(1, "cub3d-tty test -u cases/rust/a.snap");
    expect(1, "cub3d-tty test cases/rust");
    expect(1, "sed -i 1d cases/b.snap && cub3d-tty test cases");
}

TEST(junit_is_valid_whatever_the_names)
{
    write_cases();
    expect(1, "name=$(printf 'cases/<&\"\\033\\001\\377') && echo \"MAP $name\" >\"$name.snap\" && "
              "sed 's/^SIZE/ANGLE 5\\nSIZE/' cases/b.snap >\"$name-2.snap\" && cub3d-tty test "
              "cases --format junit >a.xml");
    expect(0, "xmllint --xpath "
              "'//testsuite[@tests=4][@failures=1][@errors=1][count(testcase)=4][testcase/error]/"
              "testcase/failure' a.xml | grep difference");
    expect(0, "cub3d-tty test cases -o b.xml | grep '2 passed, 2 failed' && cmp a.xml b.xml");
}

TEST(an_update_that_cannot_be_written_leaves_the_case_whole)
{
    write_cases();
    expect(0, "sed -i 's/^SIZE.*/SIZE 200x60/' cases/b.snap && cp cases/b.snap before");
    const struct outcome outcome = expect(1, "ulimit -f 8; cub3d-tty test -u cases");
    assert_contains(outcome.out, "can't write it");
    expect(0, "cmp before cases/b.snap");
}
