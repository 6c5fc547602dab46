#include <errno.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/output.h"
#include "base/path.h"
#include "support/test.h"

TEST(only_regular_files_within_the_limit_are_read)
{
    struct buffer bytes = {0};
    write_file("folder/five", "12345");
    ck_assert_int_eq(mkfifo("fifo", 0600), 0);
    ck_assert_int_eq(file_read("absent", 5, &bytes), ENOENT);
    ck_assert_int_eq(file_read("folder", 5, &bytes), EISDIR);
    ck_assert_int_eq(file_read("fifo", 5, &bytes), ENODEV);
    ck_assert_int_eq(file_read("folder/five", 4, &bytes), EFBIG);
    ck_assert_int_eq(file_read("folder/five", 5, &bytes), 0);
    ck_assert_str_eq(bytes.data, "12345");
    buffer_free(&bytes);
}

static void note_visit(void *visits, const char *path, int error)
{
    buffer_printf(visits, "%s%s ", path, error ? "!" : "");
}

TEST(a_walk_follows_links_but_not_round_and_round)
{
    write_file("top/b/2.cub", "");
    write_file("top/b/other.txt", "");
    write_file("top/.hidden/3.cub", "");
    write_file("top/a.cub", "");
    write_file("aside/1.cub", "");
    ck_assert(symlink("../aside", "top/c") == 0 && symlink("..", "top/b/up") == 0);
    ck_assert(symlink("gone", "top/d.cub") == 0 && symlink("gone", "top/e.txt") == 0);

    struct buffer visits = {0};
    folder_walk("top/", ".cub", note_visit, &visits);
    folder_walk("top/b/other.txt", ".cub", note_visit, &visits);
    folder_walk("absent", ".cub", note_visit, &visits);
    ck_assert_str_eq(visits.data,
                     "top/a.cub top/b/2.cub top/c/1.cub top/d.cub! top/b/other.txt absent! ");
    buffer_free(&visits);
}

TEST(saving_keeps_a_link_and_the_permissions)
{
    struct cub3d_report report = {0};
    struct buffer bytes = {0};
    write_file("target", "old");
    ck_assert(chmod("target", 0640) == 0 && symlink("target", "link") == 0);
    buffer_add_text(&bytes, "new");
    ck_assert(file_save("link", &bytes, &report));
    buffer_free(&bytes);

    struct stat status;
    ck_assert(lstat("target", &status) == 0 && (status.st_mode & 0777) == 0640);
    bytes = read_file("target");
    ck_assert_str_eq(bytes.data, "new");
    buffer_free(&bytes);
}

TEST(an_incomplete_buffer_leaves_the_old_file_whole)
{
    struct cub3d_report report = {0};
    write_file("file", "old");
    ck_assert(!file_save("file", &(struct buffer){.failed = true}, &report));
    ck_assert_str_eq(report.items[0].name, "unwritable");
    struct buffer bytes = read_file("file");
    ck_assert_str_eq(bytes.data, "old");
    buffer_free(&bytes);
    cub3d_report_clear(&report);
}

static const char *const BESIDE[][3] = {
    {"a/b.cub", "c.xpm", "a/c.xpm"}, {"b.cub", "c.xpm", "c.xpm"}, {"a/b.cub", "/c.xpm", "/c.xpm"}};

TEST_EACH(a_path_is_seen_from_a_files_folder, BESIDE)
{
    struct buffer path = {0};
    path_add_beside(&path, BESIDE[_i][0], span_of(BESIDE[_i][1]));
    ck_assert_str_eq(path.data, BESIDE[_i][2]);
    buffer_free(&path);
}

static const char *const RELATIVE[][3] = {{"a/b/x", "a/c/y", "../c/y"},
                                          {"x", "./a/b/y", "a/b/y"},
                                          {"link/x", "y", "../../y"},
                                          {"a/b/x", "a/bb", "../bb"}};

TEST_EACH(the_way_to_a_file_allows_for_links, RELATIVE)
{
    struct buffer path = {0};
    folder_make_for("a/b/x", 0777);
    folder_make_for("a/c/", 0777);
    ck_assert_int_eq(symlink("a/b", "link"), 0);
    path_add_relative(&path, RELATIVE[_i][0], RELATIVE[_i][1]);
    ck_assert_str_eq(path.data, RELATIVE[_i][2]);
    buffer_free(&path);
}

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

TEST_EACH(an_interruption_ends_the_program_only_once_the_temporary_file_is_gone, SIGNALS)
{
    write_file("folder/file", "old");
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGNALS[_i], SIG_DFL);
        struct output output = output_open("folder/file");
        raise(SIGNALS[_i]);
        output_write(&output, &(struct buffer){0});
        output_close(&output, &(struct cub3d_report){0});
        _exit(0);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGNALS[_i]);
    struct buffer bytes = read_file("folder/file");
    ck_assert_str_eq(bytes.data, "old");
    ck_assert(unlink("folder/file") == 0 && rmdir("folder") == 0);
    buffer_free(&bytes);
}

TEST(an_ignored_signal_interrupts_nothing)
{
    signal(SIGHUP, SIG_IGN);
    struct output output = output_open("file");
    raise(SIGHUP);
    output_write(&output, &(struct buffer){0});
    ck_assert(output_close(&output, &(struct cub3d_report){0}));
}
