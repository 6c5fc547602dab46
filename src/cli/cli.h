/* The subcommands, and what each is given. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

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

struct session_options session_options_of(const struct settings *settings);

#endif
