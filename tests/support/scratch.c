#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/report.h"
#include "support/test.h"

static char root[] = "/tmp/cub3d-test-XXXXXX";

void scratch_open(void)
{
    ck_assert_ptr_nonnull(mkdtemp(root));
}

void scratch_enter(void)
{
    char folder[] = "XXXXXX";
    ck_assert_int_eq(chdir(root), 0);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);

    /* So that no test finds the user's own config, times, rooms or terminal. */
    char here[256];
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    setenv("XDG_RUNTIME_DIR", here, true);
    setenv("HOME", here, true);
    static const char *const UNSET[] = {
        "XDG_CONFIG_HOME", "XDG_STATE_HOME", "TMUX",    "TMUX_PANE", "STY",    "ZELLIJ",
        "SSH_CONNECTION",  "SSH_CLIENT",     "SSH_TTY", "NO_COLOR",  "LC_ALL", "LC_CTYPE"};
    for (size_t i = 0; i < COUNT_OF(UNSET); i++) {
        unsetenv(UNSET[i]);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void scratch_close(void)
{
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void write_file(const char *path, const char *text)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *const folder = strndup(path, (size_t)(slash - path));
        mkdir(folder, 0777);
        free(folder);
    }
    FILE *const file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
}

struct buffer read_file(const char *path)
{
    struct buffer bytes = {0};
    ck_assert_msg(file_read(path, FILE_LIMIT_BYTES, &bytes) == 0, "can't read %s", path);
    return bytes;
}

const char *told(struct cub3d_report *report)
{
    static struct buffer text;
    buffer_truncate(&text, 0);
    report_write_text(&text, report, false);
    cub3d_report_clear(report);
    return buffer_text(&text);
}
