/* --help, from the tables of subcommands and options. */
#include "cli/commands.h"

enum { HELP_WIDTH = 80, HELP_INDENT = 26 };

void add_usage(struct buffer *out, const struct command *command)
{
    buffer_printf(out, "cub3d-tty %s%s[OPTIONS]%s%s", command == COMMANDS ? "" : command->name,
                  command == COMMANDS ? "" : " ", *command->operands ? " " : "", command->operands);
}

bool add_choices(struct buffer *out, const struct field *option, const char *lead,
                 const char *separator)
{
    for (size_t i = 0; option->choices && option->choices[i]; i++) {
        buffer_printf(out, "%s%s", i ? separator : lead, option->choices[i]);
    }
    return option->choices != NULL;
}

/* Ends a line that is `column` wide so far with `text`, wrapped into the second column. */
static void add_wrapped(struct buffer *out, size_t column, struct span text)
{
    while (text.size) {
        const struct span word = span_take_word(&text);
        if (column + 1 + word.size > HELP_WIDTH) {
            buffer_add_text(out, "\n");
            column = 0;
        }
        const size_t gap = column < HELP_INDENT ? HELP_INDENT - column : 1;
        buffer_printf(out, "%*s%.*s", (int)gap, "", SPAN_ARGS(word));
        column += gap + word.size;
    }
    buffer_add_text(out, "\n");
}

static void add_option(struct buffer *out, const struct field *option)
{
    const size_t start = out->size;
    if (option->letter) {
        buffer_printf(out, "  -%c, ", option->letter);
    } else {
        buffer_add_text(out, "      ");
    }
    buffer_printf(out, "--%s %s", option->name, option->value ? option->value : "");
    struct buffer text = {0};
    if (option != &OPTIONS[OPTION_ALLOW] && add_choices(&text, option, "[", ", ")) {
        buffer_add_text(&text, "] ");
    }
    buffer_add_text(&text, option->help);
    add_wrapped(out, out->size - start, buffer_span(&text));
    buffer_free(&text);
}

void add_help(struct buffer *out, const struct command *command)
{
    buffer_add_text(out, "Usage: ");
    add_usage(out, command);
    buffer_printf(out, "\n%s\n%s.\n",
                  command == COMMANDS ? "       cub3d-tty SUBCOMMAND [OPTIONS] ...\n" : "",
                  command->summary);
    if (command == COMMANDS) {
        buffer_add_text(out, "In the game, ? shows the keys and Esc quits.\n\nSubcommands, each "
                             "with a --help of its own:\n");
        for (size_t i = 1; i < COMMAND_COUNT; i++) {
            buffer_printf(out, "  %-10s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
        }
    }
    buffer_add_text(out, "\nOptions:\n");
    for (size_t id = 0; id < OPTION_COUNT; id++) {
        if (OPTIONS[id].uses & command->use) {
            add_option(out, &OPTIONS[id]);
        }
    }
    buffer_add_text(out, "\nExamples:\n");
    for (size_t i = 0; i < COMMAND_EXAMPLES && command->examples[i].arguments; i++) {
        buffer_printf(out, "  # %s\n  cub3d-tty %s\n", command->examples[i].purpose,
                      command->examples[i].arguments);
    }
}
