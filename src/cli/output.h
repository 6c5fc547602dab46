/* Standard output, the file of -o, and standard error. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/output.h"
#include "cli/cli.h"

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

/* Says what is wrong with the command line, and returns false. */
bool refuse_call(struct cub3d_report *report, const char *format, ...) PRINTF_LIKE(2);

/* Writes a report to standard error, under `Error` for STATUS_FAILED, and clears it. */
enum exit_status finish(enum exit_status status, struct cub3d_report *report);

/* The same after a map has been loaded. An error in the report turns STATUS_DONE to a failure. */
enum exit_status conclude(enum exit_status status, struct cub3d_report *report);

#endif
