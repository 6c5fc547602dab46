#include "replay/script.h"

#include <math.h>
#include <string.h>

#include "replay/start.h"

enum control {
    CONTROL_FORWARD,
    CONTROL_RIGHT,
    CONTROL_TURN,
    CONTROL_RUN,
    CONTROL_USE,
    CONTROL_FIRE,
    CONTROL_COUNT
};

/* What `ACTION=n` means for each control. A button takes no amount. */
static const struct {
    int64_t held; /* the amount of a key that is held */
    int64_t unit; /* the amount that n = 1 stands for */
    int64_t max;
} AMOUNTS[CONTROL_COUNT] = {
    [CONTROL_FORWARD] = {CUB3D_FULL_THRUST, 1, CUB3D_FULL_THRUST},
    [CONTROL_RIGHT] = {CUB3D_FULL_THRUST, 1, CUB3D_FULL_THRUST},
    [CONTROL_TURN] = {CUB3D_KEY_TURN, CUB3D_DEGREE, -(int64_t)INT32_MIN},
    [CONTROL_RUN] = {1, 0, 1},
    [CONTROL_USE] = {1, 0, 1},
    [CONTROL_FIRE] = {1, 0, 1},
};

static const struct step_action {
    const char *name;
    enum control control;
    int sign;
} STEP_ACTIONS[] = {
    {"forward", CONTROL_FORWARD, 1}, {"back", CONTROL_FORWARD, -1},
    {"left", CONTROL_RIGHT, -1},     {"right", CONTROL_RIGHT, 1},
    {"turn-left", CONTROL_TURN, -1}, {"turn-right", CONTROL_TURN, 1},
    {"run", CONTROL_RUN, 1},         {"use", CONTROL_USE, 1},
    {"fire", CONTROL_FIRE, 1},       {"wait", CONTROL_FIRE, 0},
};

/* Longest first, where one ends another. */
static const struct {
    const char *suffix;
    uint32_t ticks;
} UNITS[] = {
    {"ticks", 1},
    {"tick", 1},
    {"seconds", CUB3D_TICKS_PER_SECOND},
    {"second", CUB3D_TICKS_PER_SECOND},
    {"s", CUB3D_TICKS_PER_SECOND},
    {"", CUB3D_TICKS_PER_SECOND},
};

struct script_reader {
    struct place place;
    struct cub3d_report *report;
};

static struct place place_of(const struct script_reader *reader, struct span part)
{
    struct place place = reader->place;
    place.offset = place.source.data ? (size_t)(part.data - place.source.data) : 0;
    return place;
}

static const struct step_action *find_action(const struct script_reader *reader, struct span name)
{
    const char *names[COUNT_OF(STEP_ACTIONS) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(STEP_ACTIONS); i++) {
        if (span_is(name, STEP_ACTIONS[i].name)) {
            return &STEP_ACTIONS[i];
        }
        names[i] = STEP_ACTIONS[i].name;
    }
    report_error(reader->report, place_of(reader, name), "bad-step", "'%.*s' is not an action",
                 SPAN_ARGS(name));
    report_suggest(reader->report, name, names);
    struct span rest = name;
    if (span_index(span_take_word(&rest), names) >= 0) {
        report_help(reader->report, "join actions with '+', and steps with ';'");
    }
    return NULL;
}

static bool read_action(const struct script_reader *reader, struct span text,
                        int64_t amounts[CONTROL_COUNT])
{
    struct span number = text;
    const struct span name = span_take_until(&number, '=');
    const struct step_action *const action = find_action(reader, span_trim(name));
    if (!action) {
        return false;
    }
    int64_t amount = AMOUNTS[action->control].held;
    if (name.size < text.size) {
        const double unit = (double)AMOUNTS[action->control].unit;
        double value = 0;
        if (unit == 0 ||
            !span_to_decimal(number, 0, (double)AMOUNTS[action->control].max / unit, &value) ||
            (unit == 1 && value != floor(value))) {
            report_error(reader->report, place_of(reader, number), "bad-step",
                         "'%.*s' is no amount for %s", SPAN_ARGS(number), action->name);
            report_help(
                reader->report,
                "a move takes a whole percent, such as forward=50; a turn takes degrees a tick; "
                "and the rest take nothing");
            return false;
        }
        amount = (int64_t)(value * unit + 0.5);
    }
    amounts[action->control] += action->sign * amount;
    return true;
}

/* Takes the last word off `*step`, with the unit that follows it. */
static bool take_duration(struct span *step, uint32_t *ticks)
{
    size_t unit = 0;
    while (!span_ends_with(*step, UNITS[unit].suffix)) {
        unit++;
    }
    struct span rest =
        span_trim((struct span){step->data, step->size - span_of(UNITS[unit].suffix).size});
    struct span number = span_take_word(&rest);
    while (rest.size) {
        number = span_take_word(&rest);
    }
    double count = 0;
    if (number.data == step->data ||
        !span_to_decimal(number, 0, (double)REPLAY_MAX_TICKS / UNITS[unit].ticks, &count) ||
        (UNITS[unit].ticks == 1 && memchr(number.data, '.', number.size))) {
        return false;
    }
    /* However short a step is, it acts. */
    *ticks = MAX((uint32_t)(count * UNITS[unit].ticks + 0.5), (uint32_t)(count > 0));
    step->size = (size_t)(number.data - step->data);
    return true;
}

bool script_read_actions(struct span actions, struct cub3d_command *command, struct place place,
                         struct cub3d_report *report)
{
    const struct script_reader reader = {place, report};
    int64_t amounts[CONTROL_COUNT] = {0};
    while (actions.size) {
        if (!read_action(&reader, span_take_until(&actions, '+'), amounts)) {
            return false;
        }
    }
    *command = (struct cub3d_command){
        .turn = (int32_t)CLAMP(amounts[CONTROL_TURN], INT32_MIN, INT32_MAX),
        .forward = (int8_t)CLAMP(amounts[CONTROL_FORWARD], -CUB3D_FULL_THRUST, CUB3D_FULL_THRUST),
        .right = (int8_t)CLAMP(amounts[CONTROL_RIGHT], -CUB3D_FULL_THRUST, CUB3D_FULL_THRUST),
        .run = amounts[CONTROL_RUN] > 0,
        .use = amounts[CONTROL_USE] > 0,
        .fire = amounts[CONTROL_FIRE] > 0,
    };
    return true;
}

static bool read_step(const struct script_reader *reader, struct span step, struct replay *replay)
{
    uint32_t ticks = 0;
    if (!take_duration(&step, &ticks)) {
        report_error(reader->report, place_of(reader, step), "bad-step",
                     "the step '%.*s' needs an action and a time, from 0 to %d hours",
                     SPAN_ARGS(step), REPLAY_MAX_HOURS);
        report_help(
            reader->report,
            "give seconds or whole ticks, as in 'forward 1.5; forward+turn-right 30 ticks'");
        return false;
    }
    struct cub3d_command command;
    if (!script_read_actions(step, &command, reader->place, reader->report)) {
        return false;
    }
    return replay_append(replay, command, ticks) ||
           replay_refusal(replay, place_of(reader, step), reader->report);
}

bool replay_add_script(struct replay *replay, struct span script, struct place place,
                       struct cub3d_report *report)
{
    const struct script_reader reader = {place, report};
    struct lines lines = lines_open(NULL, script);
    for (struct line line; lines_next_entry(&lines, &line);) {
        for (struct span steps = line.text; steps.size;) {
            const struct span step = span_trim(span_take_until(&steps, ';'));
            if (step.size && !read_step(&reader, step, replay)) {
                return false;
            }
        }
    }
    return true;
}

bool script_read(const struct field_input *input)
{
    return replay_add_script(input->member, input->value, input->place, input->report);
}

void script_write_actions(struct buffer *out, struct cub3d_command command)
{
    const int64_t amounts[CONTROL_COUNT] = {command.forward, command.right, command.turn,
                                            command.run,     command.use,   command.fire};
    const size_t start = out->size;
    for (const struct step_action *action = STEP_ACTIONS;
         action < STEP_ACTIONS + COUNT_OF(STEP_ACTIONS); action++) {
        const int64_t amount = amounts[action->control] * action->sign;
        if (amount <= 0) {
            continue;
        }
        buffer_add_text(out, out->size > start ? "+" : "");
        buffer_add_text(out, action->name);
        if (amount == AMOUNTS[action->control].held) {
            continue;
        }
        buffer_add_text(out, "=");
        if (action->control == CONTROL_TURN) {
            buffer_add_decimal(out, (double)amount / CUB3D_DEGREE, ANGLE_PLACES);
        } else {
            buffer_printf(out, "%d", (int)MIN(amount, CUB3D_FULL_THRUST));
        }
    }
    buffer_add_text(out, out->size > start ? "" : "wait");
}

void script_write_step(struct buffer *out, const char *key, struct replay_run run)
{
    buffer_printf(out, "%s ", key);
    script_write_actions(out, run.command);
    buffer_printf(out, " %u tick%s\n", run.ticks, run.ticks == 1 ? "" : "s");
}
