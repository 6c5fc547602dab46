/* The subcommands, and the ways of ending that they share. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "snapshot/settings.h"

enum exit_status { STATUS_DONE, STATUS_FAILED, STATUS_WRONG_CALL };

/* A command line, understood. There are as many operands as the subcommand takes. */
struct call {
    struct settings settings;
    char *const *operands;
    size_t operand_count;
};

enum exit_status run_play(const struct call *call);
enum exit_status run_check(const struct call *call);
enum exit_status run_snapshot(const struct call *call);
enum exit_status run_record(const struct call *call);
enum exit_status run_test(const struct call *call);
enum exit_status run_doctor(const struct call *call);

/* True on a terminal, unless NO_COLOR is set or TERM is dumb. */
bool wants_color(int descriptor);

/* Writes to standard output, or says on standard error why it can't. */
bool print_output(const struct buffer *bytes);

/* Writes a report to standard error, under `Error` if it has any, and clears it. */
void print_report(struct cub3d_report *report);

/* Adds the path that MAP stands for: itself, or else a bundled map's if it names one. */
void find_map(struct buffer *path, const char *map);

#endif
