/* The subcommands, and the ways of ending that they share. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/file.h"
#include "controls/bindings.h"
#include "options/settings.h"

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
enum exit_status run_doctor(const struct call *call);

/* Fills in what the command line left open, from the user's config file if there is one. */
bool read_config(struct call *call, struct cub3d_report *report);

/* False, with an error, if the output is also an input, or is named as another kind of file. */
bool guard_inputs(const struct call *call, bool is_picture, struct cub3d_report *report);

/* Loads the map, unless the output is one of its images. */
struct cub3d_scene *load_guarded(const struct settings *settings, struct cub3d_report *report);

/* True on a terminal, unless NO_COLOR is set or TERM is dumb. */
bool wants_color(int descriptor);

/* Writes to standard output, or says on standard error why it can't. */
bool print_output(const struct buffer *bytes);

/* The file that -o names, or else standard output. */
struct output open_output(const char *path);
bool save_output(const char *path, const struct buffer *bytes, struct cub3d_report *report);
bool is_standard_output(const char *path);

/* Writes a report to standard error, under `Error` for STATUS_FAILED, and clears it. */
enum exit_status finish(enum exit_status status, struct cub3d_report *report);

/* The same for a subcommand that loads a map, with the status that the report calls for. */
enum exit_status conclude(const struct call *call, struct cub3d_report *report);

/* Adds the path that MAP stands for: itself, or else a bundled map's if it names one. */
void find_map(struct buffer *path, const char *map);

/* After a failure to load MAP, offers the bundled maps if it looks like a slip for one. */
void suggest_map(struct cub3d_report *report, const char *map);

/* The bundled maps' paths, ended by NULL; for free_paths. NULL without memory. */
char **list_bundled_maps(void);
void free_paths(char **paths);

#endif
