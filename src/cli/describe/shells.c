/* The tables' texts hold no single quote or square bracket, so none needs escaping. */
#include <string.h>

#include "base/path.h"
#include "cli/bundled.h"
#include "cli/describe/describe.h"

static bool takes_files(const struct field *option)
{
    return option->value && (strstr(option->value, "FILE") || strstr(option->value, "DIR"));
}

static bool takes_maps(const struct command *command)
{
    return strstr(command->extensions, "cub");
}

static void add_extensions(struct buffer *out, const struct command *command, const char *before,
                           const char *after)
{
    for (struct span rest = span_of(command->extensions); rest.size;) {
        const struct span extension = span_take_word(&rest);
        buffer_printf(out, "%s%.*s%s", before, SPAN_ARGS(extension), after);
    }
}

/* Each name follows a space. Play needs no naming, so the first is left out. */
static void add_subcommands(struct buffer *out)
{
    for (size_t i = 1; i < COMMAND_COUNT; i++) {
        buffer_printf(out, " %s", COMMANDS[i].name);
    }
}

static void add_map_names(struct buffer *out)
{
    struct pool pool = {0};
    const char *const *const paths = list_bundled_maps(&pool);
    for (size_t i = 0; paths[i]; i++) {
        buffer_printf(out, " %.*s", SPAN_ARGS(path_map_name(paths[i])));
    }
    pool_free(&pool);
}

/* Play comes last, as the case that takes whatever the others leave. */
static void add_cases(struct buffer *out, void (*add_case)(struct buffer *, const struct command *))
{
    for (size_t i = 1; i <= COMMAND_COUNT; i++) {
        buffer_printf(out, "    %s)\n", i < COMMAND_COUNT ? COMMANDS[i].name : "*");
        add_case(out, &COMMANDS[i % COMMAND_COUNT]);
        buffer_add_text(out, "        ;;\n");
    }
    buffer_add_text(out, "    esac\n");
}

static void add_bash_case(struct buffer *out, const struct command *command)
{
    struct buffer flags = {0};
    buffer_add_text(out, "        case $previous in\n");
    for (const struct field *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        if (option->uses & command->use) {
            buffer_printf(&flags, " --%s", option->name);
        }
        if (option->uses & command->use && option->value) {
            buffer_printf(out, "        --%s", option->name);
            if (option->letter) {
                buffer_printf(out, "|-%c", option->letter);
            }
            buffer_add_text(out, ") words='");
            add_choices(out, option, "", " ");
            buffer_printf(out, "' files=(%s) ;;\n", takes_files(option) ? "'*'" : "");
        }
    }
    buffer_printf(out, "        *) flags='%s' words='", buffer_text(&flags));
    if (takes_maps(command)) {
        add_map_names(out);
    }
    buffer_add_text(out, "' files=(");
    add_extensions(out, command, " '*.", "'");
    buffer_add_text(out, " ) ;;\n        esac\n");
    buffer_free(&flags);
}

void describe_bash(struct buffer *out)
{
    buffer_add_text(
        out, "_cub3d_tty() {\n"
             "    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}\n"
             "    local flags= words= files=() pattern\n"
             "    [[ $word == = ]] && word=\n"
             "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}\n"
             "    case ${COMP_WORDS[1]} in\n");
    add_cases(out, add_bash_case);
    buffer_add_text(out, "    ((COMP_CWORD == 1)) && words+='");
    add_subcommands(out);
    buffer_add_text(out, "'\n"
                         "    [[ $word == -* ]] && words=$flags files=()\n"
                         "    mapfile -t COMPREPLY < <(\n"
                         "        compgen -W \"$words\" -- \"$word\"\n"
                         "        for pattern in \"${files[@]}\"; do\n"
                         "            compgen -o plusdirs -f -X \"!$pattern\" -- \"$word\"\n"
                         "        done\n"
                         "    )\n"
                         "}\n"
                         "complete -o filenames -F _cub3d_tty cub3d-tty\n");
}

static void add_zsh_option(struct buffer *out, const struct field *option, const char *flag)
{
    buffer_printf(out, "            '%s%s[%s]", option->repeats ? "*" : "", flag, option->help);
    if (option->value) {
        const bool both = option == &OPTIONS[OPTION_PALETTE];
        buffer_printf(out, ":%s:", option->value);
        if (add_choices(out, option, both ? "{_files; compadd " : "(", " ")) {
            buffer_add_text(out, both ? "}" : ")");
        } else {
            buffer_add_text(out, takes_files(option) ? "_files" : " ");
        }
    }
    buffer_add_text(out, "' \\\n");
}

static void add_zsh_case(struct buffer *out, const struct command *command)
{
    buffer_printf(out, "        %s_arguments -S \\\n",
                  command == COMMANDS ? "" : "shift words; ((CURRENT--))\n        ");
    for (const struct field *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        if (option->uses & command->use) {
            struct buffer flag = {0};
            buffer_printf(&flag, "--%s%s", option->name, option->value ? "=" : "");
            add_zsh_option(out, option, buffer_text(&flag));
            buffer_free(&flag);
        }
        if (option->uses & command->use && option->letter) {
            add_zsh_option(out, option, (char[]){'-', option->letter, '\0'});
        }
    }
    if (*command->extensions) {
        buffer_add_text(out, "            '*:file:{_files");
        add_extensions(out, command, " -g \"*.", "\"");
        buffer_add_text(out, "; compadd");
        if (takes_maps(command)) {
            add_map_names(out);
        }
        buffer_add_text(out, "}'");
    }
    buffer_add_text(out, "\n");
}

void describe_zsh(struct buffer *out)
{
    buffer_add_text(out, "#compdef cub3d-tty\n"
                         "local subcommand=$words[2]\n"
                         "if ((CURRENT == 2)); then\n"
                         "    subcommand=\n"
                         "    local -a subcommands=(\n");
    for (size_t i = 1; i < COMMAND_COUNT; i++) {
        buffer_printf(out, "        '%s:%s'\n", COMMANDS[i].name, COMMANDS[i].summary);
    }
    buffer_add_text(out, "    )\n    _describe subcommand subcommands\nfi\ncase $subcommand in\n");
    add_cases(out, add_zsh_case);
}

static void open_fish_line(struct buffer *out, const struct command *command)
{
    buffer_printf(out, "complete -c cub3d-tty -n '%s__fish_seen_subcommand_from",
                  command == COMMANDS ? "not " : "");
    if (command == COMMANDS) {
        add_subcommands(out);
    } else {
        buffer_printf(out, " %s", command->name);
    }
    buffer_add_text(out, "'");
}

static void add_fish_option(struct buffer *out, const struct field *option)
{
    buffer_printf(out, " -l %s", option->name);
    if (option->letter) {
        buffer_printf(out, " -s %c", option->letter);
    }
    if (option->value) {
        buffer_add_text(out, takes_files(option) ? " -r -F" : " -x");
    }
    if (add_choices(out, option, " -a '", " ")) {
        buffer_add_text(out, "'");
    }
    buffer_printf(out, " -d '%s'\n", option->help);
}

void describe_fish(struct buffer *out)
{
    buffer_add_text(out, "complete -c cub3d-tty -f\n");
    for (const struct command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++) {
        if (command != COMMANDS) {
            buffer_printf(out, "complete -c cub3d-tty -n __fish_use_subcommand -a %s -d '%s'\n",
                          command->name, command->summary);
        }
        if (*command->extensions) {
            open_fish_line(out, command);
            buffer_add_text(out, " -a '");
            add_extensions(out, command, " (__fish_complete_suffix .", ")");
            if (takes_maps(command)) {
                add_map_names(out);
            }
            buffer_add_text(out, "'\n");
        }
        for (size_t id = 0; id < OPTION_COUNT; id++) {
            if (OPTIONS[id].uses & command->use) {
                open_fish_line(out, command);
                add_fish_option(out, &OPTIONS[id]);
            }
        }
    }
}
