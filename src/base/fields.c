#include "base/fields.h"

#include <string.h>

enum { KEY_MAX_BYTES = 16 };

bool form_set(struct form *form, size_t field, struct span value, struct place place,
              struct cub3d_report *report)
{
    const struct field *const which = &form->fields[field];
    form->given |= UINT64_C(1) << field;
    return which->read(&(struct field_input){
        which, form->target, (char *)form->target + which->offset, value, place, report});
}

static void spell_key(char key[KEY_MAX_BYTES], struct span name)
{
    memset(key, 0, KEY_MAX_BYTES);
    for (size_t i = 0; i < name.size && i + 1 < KEY_MAX_BYTES; i++) {
        const char c = name.data[i];
        key[i] = (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
        if (c == '_') {
            key[i] = '-';
        }
    }
}

void field_add_key(struct buffer *out, const struct field *field)
{
    char key[KEY_MAX_BYTES];
    spell_key(key, span_of(field->name));
    buffer_add_text(out, key);
}

/* The form's count, with an error, if there is none. */
static size_t find_field(const struct form *form, struct span word, struct place place,
                         struct cub3d_report *report)
{
    char key[KEY_MAX_BYTES];
    char keys[FIELDS_MAX][KEY_MAX_BYTES];
    const char *names[FIELDS_MAX + 2] = {0};
    size_t count = 0;
    spell_key(key, word);
    for (size_t i = 0; i < form->count; i++) {
        if ((form->fields[i].uses & form->use) == form->use) {
            spell_key(keys[i], span_of(form->fields[i].name));
            if (strcmp(key, keys[i]) == 0) {
                return i;
            }
            names[count++] = keys[i];
        }
    }
    names[count] = form->other_key;
    report_error(report, place, "unknown-key", "'%.*s' is not a key of this file", SPAN_ARGS(word));
    report_suggest(report, word, names);
    return form->count;
}

/* Without its quotes, or a # comment after it. */
static struct span bare_value(struct span value)
{
    value = span_trim(value);
    const bool quoted = span_starts_with(value, "\"") || span_starts_with(value, "'");
    size_t closing = quoted ? value.size - 1 : 0;
    while (closing && value.data[closing] != value.data[0]) {
        closing--;
    }
    for (size_t i = closing; i + 1 < value.size; i++) {
        if (value.data[i + 1] == '#' && span_blank(span_skip(value, i))) {
            value.size = i;
        }
    }
    return span_unquote(value);
}

struct span form_take_key(struct span *rest)
{
    *rest = span_trim(*rest);
    *rest = span_skip(*rest, span_starts_with(*rest, "--") ? 2 : 0);
    struct span key = {rest->data, 0};
    while (key.size < rest->size && !strchr("=:", rest->data[key.size]) &&
           !span_blank(span_skip(*rest, key.size))) {
        key.size++;
    }
    *rest = span_trim(span_skip(*rest, key.size));
    *rest = span_skip(*rest, span_starts_with(*rest, "=") || span_starts_with(*rest, ":"));
    return key;
}

/* Whether a field of `set` fills the same member as `field`, as STRICT and LENIENT do. */
static bool fills_member(const struct form *form, uint64_t set, const struct field *field)
{
    for (size_t i = 0; i < form->count; i++) {
        if (set >> i & 1 && form->fields[i].offset == field->offset) {
            return true;
        }
    }
    return false;
}

bool form_read_line(struct form *form, const struct line *line, struct cub3d_report *report)
{
    struct span rest = line->text;
    const struct span key = form_take_key(&rest);
    const size_t index = find_field(form, key, line_place(line, key), report);
    if (index == form->count) {
        return false;
    }
    const struct field *const field = &form->fields[index];
    if (fills_member(form, form->fixed, field)) {
        return true;
    }
    if (!field->repeats && fills_member(form, form->given, field)) {
        return report_error(report, line_place(line, key), "repeated-key",
                            "an earlier line has set what %.*s sets", SPAN_ARGS(key));
    }
    /* Only a quote can tell a verbatim value's own = or : from one that follows its key. */
    const struct span bare = span_unquote(rest);
    const struct span verbatim =
        bare.size < span_trim(rest).size ? bare : span_unquote(line->value);
    const struct span value = field->verbatim ? verbatim : bare_value(rest);
    return form_set(form, index, value, line_place(line, value), report);
}

void field_write_line(struct buffer *out, const struct field *field, const char *value)
{
    const char *const quote = strpbrk(value, " \t\"'=:\xa0") ? "\"" : "";
    field_add_key(out, field);
    buffer_printf(out, "%s%s%s%s\n", *value ? " " : "", quote, value, quote);
}

bool field_refuse(const struct field_input *input, const char *format, ...)
{
    struct buffer text = {0};
    if (input->place.path) {
        field_add_key(&text, input->field);
    } else {
        buffer_printf(&text, "--%s", input->field->name);
    }
    buffer_add_text(&text, " takes ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (input->value.size) {
        buffer_printf(&text, ", not '%.*s'", SPAN_ARGS(input->value));
    }
    report_error(input->report, input->place, "bad-value", "%s", buffer_text(&text));
    buffer_free(&text);
    return false;
}

bool field_switch(const struct field_input *input)
{
    static const char *const WORDS[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    const int word = input->value.size ? span_index(input->value, WORDS) : 1;
    *(bool *)input->member = word % 2 == 1;
    return word >= 0 || field_refuse(input, "yes, no or nothing");
}

bool field_choice(const struct field_input *input)
{
    const int index = span_index(span_trim(input->value), input->field->choices);
    if (index < 0) {
        field_refuse(input, "a known %s", input->field->value);
        report_suggest(input->report, input->value, input->field->choices);
        return false;
    }
    *(unsigned *)input->member = (unsigned)index; /* the type of every enum of ours */
    return true;
}

bool field_count(const struct field_input *input)
{
    uint64_t count = 0;
    if (!span_to_unsigned(input->value, (uint64_t)input->field->max, &count) || !count) {
        return field_refuse(input, "a whole number from 1 to %g", input->field->max);
    }
    *(uint32_t *)input->member = (uint32_t)count;
    return true;
}

bool field_number(const struct field_input *input)
{
    const struct field *const field = input->field;
    return span_to_decimal(input->value, field->min, field->max, input->member) ||
           field_refuse(input, "a number from %g to %g, such as 0.5", field->min, field->max);
}

bool field_version(const struct field_input *input)
{
    return check_version(input->value, (uint32_t)input->field->max, input->place, input->report);
}
