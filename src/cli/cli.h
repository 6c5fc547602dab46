/* The subcommands, and the ways of ending that they share. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/file.h"
#include "base/output.h"
#include "cli/kind.h"
#include "controls/bindings.h"
#include "options/settings.h"
#include "terminal/session.h"

enum exit_status { STATUS_DONE, STATUS_FAILED, STATUS_WRONG_CALL };

/* A command line, understood. There are as many operands as the subcommand takes. */
struct call {
    struct settings settings;
    struct bindings bindings;
    char *const *operands;
    size_t operand_count;
};

enum exit_status run_play(const struct call *call);
enum exit_status run_check(const struct call *call);
enum exit_status run_snapshot(const struct call *call);
enum exit_status run_record(const struct call *call);
enum exit_status run_test(const struct call *call);
enum exit_status run_rooms(const struct call *call);
enum exit_status run_doctor(const struct call *call);

/* Fills in what the command line left open, from the user's config file if there is one. */
bool read_config(struct call *call, struct cub3d_report *report);

/* Adds nothing if the environment names no home. */
void add_config_path(struct buffer *path);

/* False, with an error, if `path` is named as, or holds, a file of another kind than `kind`. */
bool guard_output(const char *path, enum kind kind, struct cub3d_report *report);

/* False, with an error, if -o or --save-replay is a file to be read. `scene` may be NULL. */
bool guard_inputs(const struct settings *settings, const struct cub3d_scene *scene,
                  struct cub3d_report *report);
bool refuse_overwrite(const char *output, struct cub3d_report *report);

/* Loads the map, unless the call turns out to be wrong for it: its output is an image's, say. */
enum exit_status load_scene(const struct settings *settings, struct cub3d_scene **scene,
                            struct cub3d_report *report);

struct session_options session_options_of(const struct settings *settings);

/* True on a terminal, unless NO_COLOR is set or TERM is dumb. */
bool wants_color(int descriptor);

/* Writes to standard output, or says on standard error why it can't. */
bool print_output(const struct buffer *bytes);

/* The file that -o names, or else standard output. */
struct output open_output(const char *path);
bool save_output(const char *path, const struct buffer *bytes, struct cub3d_report *report);
bool is_standard_output(const char *path);

/* False, with an error, if an image with that extension would go to a terminal. */
bool check_binary_output(const char *path, const char *extension, struct cub3d_report *report);

/* Writes a report to standard error, under `Error` for STATUS_FAILED, and clears it. */
enum exit_status finish(enum exit_status status, struct cub3d_report *report);

/* The same after a map has been loaded. An error in the report turns STATUS_DONE to a failure. */
enum exit_status conclude(enum exit_status status, struct cub3d_report *report);

/* argv[0]: the bundled maps are found from where it lies. */
extern const char *program_name;

/* Adds the path that MAP stands for: itself, or else a bundled map's if it names one. */
void find_map(struct buffer *path, const char *map);

/* After a failure to load MAP, offers the bundled maps if it looks like a slip for one. */
void suggest_map(struct cub3d_report *report, const char *map);

/* The bundled maps' paths, ended by NULL; for free_paths. NULL without memory. */
char **list_bundled_maps(void);
void free_paths(char **paths);

#endif
