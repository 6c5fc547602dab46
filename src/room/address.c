#include "room/address.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/path.h"

void address_add_folder(struct buffer *path)
{
    /* After `su` the variable may name another account's folder. */
    const char *const runtime = getenv("XDG_RUNTIME_DIR");
    struct stat status;
    if (runtime && *runtime == '/' && stat(runtime, &status) == 0 && status.st_uid == geteuid()) {
        buffer_printf(path, "%s/cub3d-tty", runtime);
    } else {
        buffer_printf(path, "/tmp/cub3d-tty-%ju", (uintmax_t)geteuid());
    }
}

static struct address folder_of(struct address address)
{
    *strrchr(address.socket.sun_path, '/') = '\0';
    return address;
}

/* True too if there is none yet. */
static bool folder_is_safe(const struct address *address)
{
    struct stat status;
    return !address->is_private || lstat(folder_of(*address).socket.sun_path, &status) != 0 ||
           (S_ISDIR(status.st_mode) && status.st_uid == geteuid() && !(status.st_mode & 077));
}

static bool is_plain_name(const char *room)
{
    return *room && *room != '.' && strlen(room) <= ROOM_NAME_BYTES &&
           !escape_is_needed(span_of(room));
}

bool address_of(struct address *address, const char *room, struct cub3d_report *report)
{
    *address = (struct address){.socket.sun_family = AF_UNIX, .is_private = !strchr(room, '/')};
    if (address->is_private && !is_plain_name(room)) {
        return report_error(report, place_in(NULL), "bad-room",
                            "a room's name is text of 1 to %d bytes that doesn't begin with a dot",
                            ROOM_NAME_BYTES);
    }
    struct buffer path = {0};
    if (address->is_private) {
        address_add_folder(&path);
        buffer_printf(&path, "/%s", room);
    } else if (*room == '/') {
        buffer_add_text(&path, room);
    } else {
        path_add_absolute(&path, room);
    }
    const size_t size = sizeof address->socket.sun_path;
    const bool fits = path.size < size && *buffer_text(&path) == '/';
    snprintf(address->socket.sun_path, size, "%s", buffer_text(&path));
    buffer_free(&path);
    if (!fits) {
        return report_error(
            report, place_in(room), "bad-room",
            "a socket needs a folder that exists, and a whole path of under %zu bytes", size);
    }
    if (!folder_is_safe(address)) {
        report_error(report, place_in(folder_of(*address).socket.sun_path), "unsafe-folder",
                     "rooms need this to be a folder of yours, with mode 0700");
        report_help(report, "remove it, or set XDG_RUNTIME_DIR to a folder of your own");
        return false;
    }
    return true;
}

static int new_socket(void)
{
    const int made = socket(AF_UNIX, SOCK_STREAM, 0);
    if (made >= 0) {
        fcntl(made, F_SETFL, O_NONBLOCK);
        fcntl(made, F_SETFD, FD_CLOEXEC);
    }
    return made;
}

static int give_up(int descriptor, int error)
{
    if (descriptor >= 0) {
        close(descriptor);
    }
    errno = error;
    return -1;
}

int address_connect(const struct address *address)
{
    const int made = new_socket();
    if (made < 0 ||
        connect(made, (const struct sockaddr *)&address->socket, sizeof address->socket) != 0) {
        return give_up(made, errno);
    }
    return folder_is_safe(address) ? made : give_up(made, EACCES);
}

/* Its holder removes the file, so a lock counts only if the file is still there. */
static int take_lock(const char *path)
{
    const int lock = open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
    struct stat status;
    if (lock < 0) {
        return -1;
    }
    const bool is_held = fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0 &&
                         fstat(lock, &status) == 0 && status.st_nlink > 0;
    return is_held ? lock : give_up(lock, EAGAIN);
}

static int replace_socket(const struct address *address)
{
    const char *const path = address->socket.sun_path;
    struct stat status;
    if (lstat(path, &status) == 0) {
        if (!S_ISSOCK(status.st_mode)) {
            return give_up(-1, ENOTSOCK);
        }
        const int probe = address_connect(address);
        if (probe >= 0 || errno != ECONNREFUSED) {
            return give_up(probe, EAGAIN);
        }
        if (unlink(path) != 0) {
            return -1;
        }
    }
    /* It is for the folder to say who may come in. */
    const int made = new_socket();
    const mode_t mask = umask(0111);
    const bool is_bound = made >= 0 && bind(made, (const struct sockaddr *)&address->socket,
                                            sizeof address->socket) == 0;
    umask(mask);
    return is_bound && listen(made, SOMAXCONN) == 0 ? made : give_up(made, errno);
}

int address_listen(const struct address *address)
{
    const struct address folder = folder_of(*address);
    if (address->is_private && mkdir(folder.socket.sun_path, 0700) != 0 && errno != EEXIST) {
        return -1;
    }
    if (!folder_is_safe(address)) {
        return give_up(-1, EACCES);
    }
    char path[sizeof folder + sizeof "/.cub3d-tty.lock"];
    snprintf(path, sizeof path, "%s/.cub3d-tty.lock", folder.socket.sun_path);
    const int lock = take_lock(path);
    if (lock < 0) { /* the last relay to end may just have removed the folder */
        return give_up(-1, errno == ENOENT && address->is_private ? EAGAIN : errno);
    }
    const int made = replace_socket(address);
    const int error = errno;
    unlink(path);
    close(lock);
    errno = error;
    return made;
}

void address_remove(const struct address *address)
{
    unlink(address->socket.sun_path);
    if (address->is_private) {
        rmdir(folder_of(*address).socket.sun_path);
    }
}
