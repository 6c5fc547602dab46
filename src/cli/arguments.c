/* The command line, through getopt_long. */
#include <getopt.h>
#include <string.h>
#include <unistd.h>

#include "cli/bundled.h"
#include "cli/commands.h"
#include "cli/config.h"
#include "cli/guard.h"
#include "cli/output.h"

enum { OPERAND = 1, FIRST_LONG_OPTION = 256 }; /* what getopt_long returns */

struct grammar {
    struct option longs[OPTION_COUNT + 1];
    char letters[2 * OPTION_COUNT + 3];
};

static struct grammar grammar_of(const struct command *command)
{
    struct grammar grammar = {.letters = "-:"}; /* operands in order, whatever the environment */
    struct option *next = grammar.longs;
    char *letter = strchr(grammar.letters, '\0');
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct field *const option = &OPTIONS[id];
        if (!(option->uses & command->use)) {
            continue;
        }
        /* --watch=no undoes a line of the config file. */
        *next++ =
            (struct option){option->name, option->value ? required_argument : optional_argument,
                            NULL, FIRST_LONG_OPTION + id};
        if (option->letter) {
            *letter++ = option->letter;
            letter = stpcpy(letter, option->value ? ":" : "");
        }
    }
    return grammar;
}

static enum option_id option_of(int code)
{
    enum option_id id = 0;
    while (id < OPTION_COUNT && code != FIRST_LONG_OPTION + (int)id &&
           (!code || code != OPTIONS[id].letter)) {
        id++;
    }
    return id;
}

static const struct command *find_command(const char *name)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(name, COMMANDS[i].name) == 0) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static void point_to_help(const struct command *command, struct cub3d_report *report)
{
    report_help(report, "see 'cub3d-tty %s%s--help'", command == COMMANDS ? "" : command->name,
                command == COMMANDS ? "" : " ");
}

/* Adds the names of the subcommands that take an option called `name`. */
static void add_takers(struct buffer *out, struct span name)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        for (size_t id = 0; id < OPTION_COUNT; id++) {
            if (OPTIONS[id].uses & COMMANDS[i].use && span_is(name, OPTIONS[id].name)) {
                buffer_printf(out, "%s%s", out->size ? ", " : "", COMMANDS[i].name);
            }
        }
    }
}

static bool refuse_option(const struct command *command, const struct grammar *grammar,
                          const char *argument, struct cub3d_report *report)
{
    struct span rest = span_of(argument);
    const struct span flag = span_take_until(&rest, '=');
    const struct span name = span_skip(flag, strspn(argument, "-"));
    report_error(report, place_in(NULL), "unknown-option", "%s has no option '%.*s'", command->name,
                 SPAN_ARGS(flag));

    const char *names[OPTION_COUNT + 1] = {0};
    for (size_t i = 0; grammar->longs[i].name; i++) {
        names[i] = grammar->longs[i].name;
    }
    const char *const meant = span_suggest(name, names);
    struct buffer takers = {0};
    add_takers(&takers, name);
    if (takers.size && span_index(name, names) < 0) {
        report_help(report, "it is an option of: %s; a subcommand's name comes first", takers.data);
    } else if (meant) {
        report_help(report, "did you mean '--%s'?", meant);
    } else {
        point_to_help(command, report);
    }
    buffer_free(&takers);
    return false;
}

static bool read_arguments(const struct command *command, int count, char **arguments,
                           struct call *call, struct cub3d_report *report)
{
    const struct grammar grammar = grammar_of(command);
    char **const operands = arguments + 1;
    call->operands = operands;
    for (int at = 1, code = 0;
         (code = getopt_long(count, arguments, grammar.letters, grammar.longs, NULL)) >= 0;
         at = optind) {
        const enum option_id id = option_of(code == ':' ? optopt : code);
        if (code == OPERAND) {
            operands[call->operand_count++] = optarg;
        } else if (id == OPTION_COUNT) {
            return refuse_option(command, &grammar, arguments[at], report);
        } else if (code == ':') {
            return report_error(report, place_in(NULL), "missing-value", "--%s needs a value: %s",
                                OPTIONS[id].name, OPTIONS[id].value);
        } else if (!settings_set(&call->settings, id, span_of(optarg ? optarg : ""), place_in(NULL),
                                 report)) {
            return false;
        }
    }
    while (optind < count) {
        operands[call->operand_count++] = arguments[optind++];
    }
    return true;
}

/* What stands where play's map would may be a slip for a subcommand, or one that came too late. */
static bool check_for_slip(const char *word, struct cub3d_report *report)
{
    const char *names[COMMAND_COUNT + 2] = {[COMMAND_COUNT] = "help"};
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        names[i] = COMMANDS[i].name;
    }
    struct buffer path = {0};
    find_map(&path, word);
    const bool exists = access(buffer_text(&path), F_OK) == 0;
    buffer_free(&path);
    const char *const meant =
        exists || strpbrk(word, "./") ? NULL : span_suggest(span_of(word), names);
    if (!meant) {
        return true;
    }
    if (find_command(word)) {
        return refuse_call(report, "'%s' must come before the options", word);
    }
    report_error(report, place_in(NULL), "unknown-subcommand",
                 "'%s' is neither a subcommand nor a map", word);
    report_help(report, "did you mean '%s'?", meant);
    return false;
}

/* What is wrong with the call as a whole, or NULL. */
static const char *find_conflict(const struct command *command, const struct call *call)
{
    const struct settings *const settings = &call->settings;
    if (settings_given(settings, OPTION_STRICT) && settings_given(settings, OPTION_LENIENT)) {
        return "--strict and --lenient don't go together";
    }
    if (settings->guest && settings->save_replay) {
        return "--guest writes no file, so it can't --save-replay";
    }
    if (settings->guest && settings->room && strchr(settings->room, '/')) {
        return "--guest takes a room's name, and never a path";
    }
    if (settings->room && settings->source.path) {
        return "--replay shows a game that is over, so it can't be in a --room";
    }
    if (command->use == USE_RECORD && !settings->output) {
        return "record needs -o FILE.cast or FILE.gif, or -o - for standard output";
    }
    return NULL;
}

static bool check_call(const struct command *command, const struct call *call,
                       struct cub3d_report *report)
{
    const char *const conflict = find_conflict(command, call);
    if (call->operand_count < command->min_operands) {
        refuse_call(report, "%s needs %s", command->name, command->operands);
    } else if (call->operand_count > command->max_operands) {
        refuse_call(report, "'%s' is one argument too many for %s",
                    call->operands[command->max_operands], command->name);
    } else if (conflict) {
        refuse_call(report, "%s", conflict);
    } else {
        return command->use != USE_PLAY ||
               (guard_inputs(&call->settings, NULL, report) &&
                guard_output(call->settings.save_replay, KIND_REPLAY, report));
    }
    point_to_help(command, report);
    return false;
}

/* Adds what the arguments only imply: the map's path, and the config file's defaults. */
static bool complete_call(const struct command *command, struct call *call,
                          struct cub3d_report *report)
{
    if (command->max_operands == 1 && call->operand_count) {
        struct buffer path = {0};
        find_map(&path, call->operands[0]);
        const bool found = path.failed ? report_no_memory(report)
                                       : settings_set(&call->settings, OPTION_MAP,
                                                      buffer_span(&path), place_in(NULL), report);
        buffer_free(&path);
        if (!found) {
            return false;
        }
    }
    return !(command->use & (USE_PLAY | USE_DOCTOR)) || call->settings.guest ||
           read_config(call, report);
}

bool parse_call(int count, char **arguments, const struct command **command, struct call *call,
                struct cub3d_report *report)
{
    *call = (struct call){.settings.help = count > 1 && strcmp(arguments[1], "help") == 0};
    int skipped = call->settings.help;
    const struct command *const named =
        count > skipped + 1 ? find_command(arguments[skipped + 1]) : NULL;
    skipped += named != NULL;
    *command = named ? named : COMMANDS;

    const bool unnamed = !named && count > skipped + 1 && arguments[skipped + 1][0] != '-';
    if ((unnamed && !check_for_slip(arguments[skipped + 1], report)) ||
        !read_arguments(*command, count - skipped, arguments + skipped, call, report)) {
        return false;
    }
    if (call->settings.help || call->settings.version) {
        return true;
    }
    return (named || unnamed || !call->operand_count ||
            check_for_slip(call->operands[0], report)) &&
           complete_call(*command, call, report) && check_call(*command, call, report);
}
