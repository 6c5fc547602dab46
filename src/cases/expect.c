#include "cases/expect.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

#include "base/escape.h"

enum { MOST_MEMBERS = 32, NAME_MAX_BYTES = 32 };
enum order { LESS = 1, EQUAL = 2, GREATER = 4, UNLIKE = 8 };

/* Longest first, and last the one that is left out. */
static const struct relation {
    const char *sign;
    uint32_t orders; /* those for which it holds */
} RELATIONS[] = {
    {"<=", LESS | EQUAL},
    {">=", GREATER | EQUAL},
    {"!=", LESS | GREATER | UNLIKE},
    {"==", EQUAL},
    {"<", LESS},
    {">", GREATER},
    {"=", EQUAL},
    {"", EQUAL},
};

struct check {
    struct place place;
    struct cub3d_report *report;
    char length[24]; /* of a list, if that is the member */
};

static struct span take_while_not(struct span *rest, const char *stops)
{
    struct span taken = {rest->data, 0};
    while (taken.size < rest->size && !strchr(stops, rest->data[taken.size]) &&
           !span_blank(span_skip(*rest, taken.size))) {
        taken.size++;
    }
    *rest = span_skip(*rest, taken.size);
    return taken;
}

/* Takes the next name or value off the inside of a JSON object or list. The JSON is our own. */
static struct span take_item(struct span *rest)
{
    while (rest->size && strchr(" \n,:", *rest->data)) {
        *rest = span_skip(*rest, 1);
    }
    size_t size = 0;
    bool quoted = false;
    for (int depth = 0; size < rest->size; size++) {
        const char c = rest->data[size];
        if (quoted || c == '"') {
            size += c == '\\';
            quoted = quoted != (c == '"');
        } else if (!depth && strchr("\n,:", c)) {
            break;
        } else {
            depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        }
    }
    const struct span item = {rest->data, size};
    *rest = span_skip(*rest, size);
    return item;
}

static struct span inside_of(struct span container)
{
    return (struct span){container.data + 1, container.size - 2};
}

static bool enter_object(struct check *check, struct span *value, struct span name)
{
    char known[MOST_MEMBERS][NAME_MAX_BYTES];
    const char *names[MOST_MEMBERS + 1] = {0};
    struct span rest = inside_of(*value);
    for (size_t i = 0; i < MOST_MEMBERS && rest.size; i++) {
        const struct span key = span_unquote(take_item(&rest));
        *value = take_item(&rest);
        snprintf(known[i], sizeof known[i], "%.*s", SPAN_ARGS(key));
        names[i] = known[i];
        if (span_is(name, known[i])) {
            return true;
        }
    }
    report_error(check->report, check->place, "bad-expect", "the state has no member '%.*s' there",
                 SPAN_ARGS(name));
    report_suggest(check->report, name, names);
    return false;
}

static bool enter_list(struct check *check, struct span *value, struct span name)
{
    uint64_t index = UINT64_MAX;
    if (!span_is(name, "length") && !span_to_unsigned(name, UINT32_MAX, &index)) {
        return report_error(check->report, check->place, "bad-expect",
                            "a list takes a number from 0, or 'length', not '%.*s'",
                            SPAN_ARGS(name));
    }
    struct span rest = inside_of(*value);
    size_t count = 0;
    for (*value = take_item(&rest); value->size && count < index; count++) {
        *value = take_item(&rest);
    }
    if (index == UINT64_MAX) {
        snprintf(check->length, sizeof check->length, "%zu", count);
        *value = span_of(check->length);
    }
    return true;
}

/* Narrows `*value` to a member such as doors[0].open; to nothing if it is absent just now. */
static bool find_member(struct check *check, struct span *value, struct span member)
{
    for (; member.size && value->size; member = span_skip(member, member.size > 0)) {
        const struct span name = take_while_not(&member, ".[]");
        if (!name.size) {
            continue;
        }
        if (span_is(*value, "null")) {
            value->size = 0;
        } else if (!strchr("[{", *value->data)) {
            return report_error(check->report, check->place, "bad-expect",
                                "'%.*s' follows a value that has no members", SPAN_ARGS(name));
        } else if (!(*value->data == '[' ? enter_list : enter_object)(check, value, name)) {
            return false;
        }
    }
    return true;
}

static bool read_number(struct span text, double *number)
{
    return span_to_decimal(text, -DBL_MAX, DBL_MAX, number);
}

/* What `wanted` must be to be compared with `value`, if it isn't that; or NULL. */
static const char *find_mismatch(struct span value, struct span wanted, bool is_ordered)
{
    static const char *const TRUTHS[] = {"true", "false", NULL};
    double number = 0;
    if (span_starts_with(value, "[") || span_starts_with(value, "{")) {
        return span_is(wanted, "null") || span_is(wanted, "[]")
                   ? NULL
                   : "null or []; or name a member within it, or its length";
    }
    if (span_index(value, TRUTHS) >= 0) {
        return span_index(wanted, TRUTHS) >= 0 ? NULL : "true or false";
    }
    const bool needs_number = is_ordered || read_number(value, &number);
    return needs_number && !read_number(wanted, &number) ? "a number, such as 3 or 2.5" : NULL;
}

static enum order compare(struct span value, struct span wanted)
{
    double a = 0;
    double b = 0;
    if (read_number(value, &a) && read_number(wanted, &b)) {
        return a < b ? LESS : a > b ? GREATER : EQUAL;
    }
    struct buffer text = {0};
    bool same = false;
    if (span_starts_with(value, "\"")) {
        escape_json(&text, span_unquote(wanted));
        same = text.size == value.size && memcmp(buffer_text(&text), value.data, value.size) == 0;
    } else {
        buffer_add(&text, wanted.data, wanted.size);
        same = span_is(value, buffer_text(&text));
    }
    buffer_free(&text);
    return same ? EQUAL : UNLIKE;
}

bool expect_check(const struct expectation *expectation, struct span state, struct buffer *failures,
                  struct cub3d_report *report)
{
    struct check check = {expectation->place, .report = report};
    struct span wanted = span_trim(expectation->text);
    const struct span member = take_while_not(&wanted, "<>=!");
    wanted = span_trim(wanted);
    const struct relation *relation = RELATIONS;
    while (!span_starts_with(wanted, relation->sign)) {
        relation++;
    }
    wanted = span_trim(span_skip(wanted, strlen(relation->sign)));
    if (!member.size || !wanted.size) {
        return report_error(
            report, check.place, "bad-expect",
            "EXPECT takes a member and a value, as in 'won true' or 'player.x > 3'");
    }
    struct span value = take_item(&state);
    if (!find_member(&check, &value, member)) {
        return false;
    }
    const char *const mismatch = find_mismatch(value, wanted, strpbrk(relation->sign, "<>"));
    if (mismatch) {
        return report_error(report, check.place, "bad-expect", "'%.*s' should be %s",
                            SPAN_ARGS(wanted), mismatch);
    }
    if (!value.size || !(relation->orders & compare(value, wanted))) {
        buffer_add_text(failures, failures->size ? "; expected " : "expected ");
        escape_terminal(failures, span_trim(expectation->text));
        buffer_add_text(failures, value.size ? ", but it is " : ", but there is none");
        escape_terminal(failures, span_take_until(&value, '\n'));
    }
    return true;
}
