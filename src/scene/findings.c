#include "scene/findings.h"

struct rule {
    enum ruling usual;
    enum ruling lenient;
    const char *repair;
    const char *help;
};

#define AS_NAME(id, name, ...) name,
const char *const FINDING_NAMES[] = {FINDINGS(AS_NAME) NULL};

#define AS_RULE(id, name, usual, lenient, repair, help)                                            \
    {RULING_##usual, RULING_##lenient, repair, help},
static const struct rule RULES[] = {FINDINGS(AS_RULE)};

enum ruling finding_ruling(enum finding finding, enum cub3d_level level)
{
    if (level == CUB3D_LEVEL_STRICT) {
        return RULING_ERROR;
    }
    return level == CUB3D_LEVEL_LENIENT ? RULES[finding].lenient : RULES[finding].usual;
}

bool judge_open(struct judge *judge, const struct cub3d_scene_options *options,
                struct cub3d_report *report)
{
    judge->report = report;
    for (enum finding finding = 0; finding < FINDING_COUNT; finding++) {
        judge->rulings[finding] = finding_ruling(finding, options->level);
    }
    for (const char *const *name = options->allow; name && *name; name++) {
        const int finding = span_index(span_of(*name), FINDING_NAMES);
        if (finding < 0) {
            report_error(report, place_in(NULL), "bad-value", "no finding is named '%s'", *name);
            report_suggest(report, span_of(*name), FINDING_NAMES);
            return false;
        }
        if (RULES[finding].lenient != RULING_ERROR) {
            judge->rulings[finding] = RULING_FINE;
        }
    }
    return true;
}

bool judge_lists(const struct judge *judge, enum finding finding)
{
    const enum ruling ruling = judge->rulings[finding];
    return ruling != RULING_FINE && !report_is_full(judge->report, (enum cub3d_severity)ruling);
}

bool judge_add(struct judge *judge, enum finding finding, struct place place, const char *format,
               ...)
{
    const enum ruling ruling = judge->rulings[finding];
    if (ruling == RULING_FINE) {
        return false;
    }
    const struct rule *const rule = &RULES[finding];
    struct buffer message = {0};
    if (judge_lists(judge, finding)) {
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&message, format, arguments);
        va_end(arguments);
    }
    const char *const name = FINDING_NAMES[finding];
    if (ruling == RULING_ERROR) {
        report_error(judge->report, place, name, "%s", buffer_text(&message));
    } else {
        report_warning(judge->report, place, name, "%s%s%s", buffer_text(&message),
                       rule->repair ? "; " : "", rule->repair ? rule->repair : "");
    }
    buffer_free(&message);
    if (rule->help) {
        report_help(judge->report, "%s", rule->help);
    }
    return judge->report->kept_last;
}
