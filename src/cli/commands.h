/* The one table of subcommands, behind the command line, --help, the man page and completions. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/cli.h"

enum { COMMAND_COUNT = 7, COMMAND_EXAMPLES = 4 };

struct example {
    const char *arguments;
    const char *purpose;
};

struct command {
    const char *name;
    enum use use;
    enum exit_status (*run)(const struct call *call);
    const char *operands;   /* as the usage line shows them */
    const char *extensions; /* of the files that it takes, with spaces between */
    size_t min_operands;
    size_t max_operands;
    const char *summary;
    struct example examples[COMMAND_EXAMPLES];
};

/* The first runs when none is named. */
extern const struct command COMMANDS[COMMAND_COUNT];

/* Adds the usage line, from the program's name on and without an ending. */
void add_usage(struct buffer *out, const struct command *command);

/* Adds an option's choices, each after `lead` or `separator`. False if it has no list. */
bool add_choices(struct buffer *out, const struct field *option, const char *lead,
                 const char *separator);

void add_help(struct buffer *out, const struct command *command);

/*
 * Understands a command line, or reports a wrong call. The operands are moved to the front of
 * `arguments`, past the program's name. Free the call's settings even if this fails.
 */
bool parse_call(int count, char **arguments, const struct command **command, struct call *call,
                struct cub3d_report *report);

#endif
