#include "support/shell.h"

/* Far from the prefix that the build was set up for. */
static void install(void)
{
    expect(0, "meson install -C \"$BUILD\" --no-rebuild --quiet --destdir \"$PWD/stage\"");
}

TEST(an_install_finds_its_own_maps_wherever_it_is_moved)
{
    install();
    expect(0, "mv stage moved && ln -s \"$(find \"$PWD/moved\" -type f -name cub3d-tty -perm "
              "-u+x)\" link && "
              "./link check x dungeon.cub >found && test $(grep -c /moved/ found) = 2");
    expect(0, "for name in cub3d-tty.1 _cub3d-tty cub3d-tty.fish cub3d.pc cub3d.h libcub3d.so "
              "flat.palette; do find moved -name $name | grep . || exit; done");
}

TEST(the_library_exports_just_what_its_headers_declare)
{
    expect(0, "nm -D --defined-only \"$BUILD/src/libcub3d.so\" | awk '$3 !~ /^_/ { print $3 }' | "
              "sort >exported && "
              "grep -h '^CUB3D_API' \"$SOURCE\"/include/cub3d/*.h | grep -o 'cub3d_[a-z_]*(' | tr "
              "-d '(' | sort | diff - exported");
}

static const char *const COMPLETIONS[][2] = {
    {"snap", "snapshot\n"},
    {"dun", "dungeon\n"},
    {"record --fp", "--fps\n"},
    {"check --format j", "json\n"},
    {"--mode = s", "sextant\nsolid\n"},
    {"test a", "a.snap\n"},
    {"snapshot a.", "a.snap\n"},
};

TEST_EACH(bash_completes_from_the_tables, COMPLETIONS)
{
    write_file("a.snap", "");
    write_file("a.txt", "");
    write_file("try", "source \"$1\"; shift; COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1)); "
                      "_cub3d_tty; printf '%s\\n' \"${COMPREPLY[@]}\"");
    ck_assert_str_eq(
        expect(0, "bash try \"$BUILD/src/cli/describe/cub3d-tty\" cub3d-tty %s", COMPLETIONS[_i][0])
            .out,
        COMPLETIONS[_i][1]);
}
