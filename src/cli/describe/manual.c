#include "cli/build_config.h"
#include "cli/describe/describe.h"

/* Left alone, roff would set a hyphen and a quote that can't be pasted into a shell. */
static void add_roff(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '\'') {
            buffer_add_text(out, "\\(aq");
        } else {
            buffer_printf(out, "%s%c", *text == '-' || *text == '\\' ? "\\" : "", *text);
        }
    }
}

static void add_line(struct buffer *out, const char *lead, const char *text)
{
    buffer_add_text(out, lead);
    add_roff(out, text);
    buffer_add_text(out, "\\fR\n");
}

static void add_title(struct buffer *out)
{
    buffer_add_text(out, ".TH CUB3D\\-TTY 1 \"\" \"cub3d\\-tty " VERSION "\"\n");
}

static void add_synopsis(struct buffer *out)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        struct buffer usage = {0};
        add_usage(&usage, &COMMANDS[i]);
        add_line(out, "\\fB", buffer_text(&usage));
        buffer_free(&usage);
    }
}

static void add_subcommands(struct buffer *out)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        add_line(out, ".TP\n\\fB", COMMANDS[i].name);
        add_roff(out, COMMANDS[i].summary);
        buffer_add_text(out, ".\n");
    }
}

static void add_option(struct buffer *out, const struct field *option)
{
    struct buffer text = {0};
    if (option->letter) {
        buffer_printf(&text, "-%c, ", option->letter);
    }
    buffer_printf(&text, "--%s %s", option->name, option->value ? option->value : "");
    add_line(out, ".TP\n\\fB", buffer_text(&text));

    buffer_truncate(&text, 0);
    buffer_printf(&text, "%s.", option->help);
    if (add_choices(&text, option, " Choices: ", ", ")) {
        buffer_add_text(&text, ".");
    }
    const char *separator = " For ";
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (option->uses & COMMANDS[i].use) {
            buffer_printf(&text, "%s%s", separator, COMMANDS[i].name);
            separator = ", ";
        }
    }
    buffer_add_text(&text, ".");
    add_line(out, "", buffer_text(&text));
    buffer_free(&text);
}

static void add_options(struct buffer *out)
{
    for (size_t id = 0; id < OPTION_COUNT; id++) {
        if (OPTIONS[id].uses != USE_CASE) {
            add_option(out, &OPTIONS[id]);
        }
    }
}

static void add_bindings(struct buffer *out)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        struct buffer keys = {0};
        bindings_add_labels(&keys, &(struct bindings){0}, action, ACTION_MAX_KEYS);
        if (keys.size && ACTIONS[action].help) {
            add_line(out, ".TP 18\n\\fB", keys.data);
            add_roff(out, ACTIONS[action].help);
            add_line(out, " \\(em \\fI", ACTIONS[action].name);
        }
        buffer_free(&keys);
    }
}

static void add_keys(struct buffer *out, enum use use)
{
    struct buffer keys = {0};
    for (size_t id = 0; id < OPTION_COUNT; id++) {
        if (OPTIONS[id].uses & use) {
            buffer_add_text(&keys, keys.size ? ", " : "");
            field_add_key(&keys, &OPTIONS[id]);
        }
    }
    add_line(out, "\\fB", buffer_text(&keys));
    buffer_free(&keys);
}

static void add_case_keys(struct buffer *out)
{
    add_keys(out, USE_CASE);
}

static void add_config_keys(struct buffer *out)
{
    add_keys(out, USE_CONFIG);
}

static void add_examples(struct buffer *out)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        for (size_t j = 0; j < COMMAND_EXAMPLES && COMMANDS[i].examples[j].arguments; j++) {
            add_line(out, ".TP\n\\fBcub3d\\-tty ", COMMANDS[i].examples[j].arguments);
            add_roff(out, COMMANDS[i].examples[j].purpose);
            buffer_add_text(out, ".\n");
        }
    }
}

void describe_manual(struct buffer *out, struct span outline)
{
    static const struct {
        const char *name;
        void (*add)(struct buffer *out);
    } LISTS[] = {
        {"TITLE", add_title},     {"SYNOPSIS", add_synopsis},   {"SUBCOMMANDS", add_subcommands},
        {"OPTIONS", add_options}, {"CASE-KEYS", add_case_keys}, {"CONFIG-KEYS", add_config_keys},
        {"KEYS", add_bindings},   {"EXAMPLES", add_examples},
    };
    struct lines lines = lines_open(NULL, outline);
    for (struct line line; lines_next(&lines, &line);) {
        if (!span_is(line.key, ".\\\"")) {
            buffer_add(out, line.text.data, line.text.size);
            buffer_add_text(out, "\n");
            continue;
        }
        for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
            if (span_is(line.value, LISTS[i].name)) {
                LISTS[i].add(out);
            }
        }
    }
}
