/* Finding the keys on a line, however they are spelt, spaced and crowded. */

#include <string.h>

#include "base/color.h"
#include "scene/search.h"

/* No header comes near these. They keep a large file that is no map from taking minutes. */
enum { LONGEST_SHARED_LINE = 4096, LAST_LINE_TO_LOOK_UP = 500 };

struct spelling {
    char name[sizeof "DOOR_CLOSED"];
    enum key key;
};

/* Each key's usual spelling stands at its own index. */
static const struct spelling SPELLINGS[] = {
    {"NO", KEY_NORTH},         {"EA", KEY_EAST},          {"SO", KEY_SOUTH},
    {"WE", KEY_WEST},          {"F", KEY_FLOOR},          {"C", KEY_CEILING},
    {"FT", KEY_FLOOR_IMAGE},   {"CT", KEY_CEILING_IMAGE}, {"DO", KEY_DOOR},
    {"S", KEY_SPRITE},         {"R", KEY_RESOLUTION},     {"FRICTION", KEY_FRICTION},
    {"SKY", KEY_SKY},          {"AMBIENT", KEY_AMBIENT},  {"NEXT", KEY_NEXT},
    {"TITLE", KEY_TITLE},      {"TILE", KEY_TILE},        {"LOCK", KEY_LOCK},
    {"NAME", KEY_NAME},        {"LIGHT", KEY_LIGHT},      {"FL", KEY_FLOOR_IMAGE},
    {"CE", KEY_CEILING_IMAGE}, {"D", KEY_DOOR},           {"DR", KEY_DOOR},
    {"DOOR", KEY_DOOR},        {"SP", KEY_SPRITE},
};

/* These count only before an image that exists, since projects give them other values too. */
static const struct spelling WORDS[] = {
    {"FLOOR", KEY_FLOOR_IMAGE}, {"CEILING", KEY_CEILING_IMAGE},
    {"SPRITE", KEY_SPRITE},     {"DOOR_CLOSED", KEY_DOOR},
    {"SKYBOX", KEY_SKY},
};

/* These are only ever slips. */
static const struct spelling LONG_NAMES[] = {
    {"NORTH", KEY_NORTH}, {"EAST", KEY_EAST},   {"SOUTH", KEY_SOUTH},
    {"WEST", KEY_WEST},   {"FLOOR", KEY_FLOOR}, {"CEILING", KEY_CEILING},
};

const char *key_name(enum key key)
{
    return SPELLINGS[key].name;
}

/* Much quicker than comparing names, and a file may have millions of lines that are no keys. */
static bool same_initial(struct span word, const struct spelling *spelling)
{
    return word.size && (word.data[0] & ~('a' - 'A')) == spelling->name[0];
}

static enum key key_among(struct span word, const struct spelling *table, size_t count)
{
    for (size_t i = 0; i < count && word.size < sizeof table->name; i++) {
        if (same_initial(word, &table[i]) && table[i].name[word.size - 1] &&
            !table[i].name[word.size] && span_is(word, table[i].name)) {
            return table[i].key;
        }
    }
    return KEY_COUNT;
}

static enum key key_named(struct span word)
{
    return key_among(word, SPELLINGS, COUNT_OF(SPELLINGS));
}

/* Whether the map lacks the key, and `value` has the shape of its values. */
static bool would_suit(const struct loader *loader, enum key key, struct span value)
{
    double number = 0;
    if (key >= KEY_TILE) {
        return span_take_word(&value).size == 1 && value.size;
    }
    if (loader->keys[key].number) {
        return false;
    }
    if (key == KEY_FLOOR || key == KEY_CEILING) {
        return !loader->keys[key == KEY_FLOOR ? KEY_FLOOR_IMAGE : KEY_CEILING_IMAGE].number;
    }
    const bool is_number = span_to_decimal(value, 0, 1e9, &number);
    if (key == KEY_FRICTION || key == KEY_AMBIENT || is_number) {
        return is_number && (key == KEY_FRICTION || key == KEY_AMBIENT);
    }
    return key == KEY_TITLE || memchr(value.data, '.', value.size);
}

static enum key slip_among(const struct loader *loader, const struct line *line,
                           const struct spelling *table, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (same_initial(line->key, &table[i]) && would_suit(loader, table[i].key, line->value) &&
            span_suggest(line->key, (const char *[]){table[i].name, NULL})) {
            return table[i].key;
        }
    }
    return KEY_COUNT;
}

enum key keys_suggest(const struct loader *loader, const struct line *line)
{
    if (line->number > LAST_LINE_TO_LOOK_UP || !line->value.size) {
        return KEY_COUNT;
    }
    enum key key = slip_among(loader, line, LONG_NAMES, COUNT_OF(LONG_NAMES));
    key = key < KEY_COUNT ? key : slip_among(loader, line, WORDS, COUNT_OF(WORDS));
    return key < KEY_COUNT ? key : slip_among(loader, line, SPELLINGS, COUNT_OF(SPELLINGS));
}

void keys_judge_unknown(struct loader *loader, const struct line *line)
{
    const enum key meant = keys_suggest(loader, line);
    if (judge_add(&loader->judge, FINDING_UNKNOWN_KEY, line_place(line, line->key),
                  "unknown key '%.*s'", SPAN_ARGS(line->key)) &&
        meant < KEY_COUNT) {
        report_help(loader->judge.report, "did you mean '%s'?", key_name(meant));
    }
}

/* `S` and `D` are tiles as well as keys, so `S 101` is a row. */
static bool is_row(const struct line *line, enum key key)
{
    if (line->key.size != 1 || (key != KEY_SPRITE && key != KEY_DOOR) || !line->value.size) {
        return false;
    }
    for (size_t i = 0; i < line->value.size; i++) {
        if (!strchr("012DNSEW \t", line->value.data[i])) {
            return false;
        }
    }
    return true;
}

static bool names_file(struct loader *loader, const struct line *line, struct span name)
{
    return line->number <= LAST_LINE_TO_LOOK_UP && search_exists(loader, name);
}

/* Without a space after it, a key counts only if a colour or a file's name follows. */
static bool fits_joined(struct loader *loader, const struct statement *statement)
{
    const enum key key = statement->key;
    const struct span value = statement->line.value;
    struct span rest = value;
    const struct span word = span_take_word(&rest);
    uint32_t color = 0;
    if ((key == KEY_FLOOR || key == KEY_CEILING) &&
        (color_parse(value, &color) || color_parse(word, &color))) {
        return true;
    }
    return key < KEY_RESOLUTION && (names_file(loader, &statement->line, value) ||
                                    (rest.size && names_file(loader, &statement->line, word)));
}

bool keys_first(struct loader *loader, const struct line *line, struct statement *statement)
{
    if (!line->key.size || line->key.data[0] < 'A') {
        return false;
    }
    *statement = (struct statement){key_named(line->key), *line};
    if (statement->key != KEY_COUNT) {
        return !is_row(line, statement->key);
    }
    statement->key = key_among(line->key, WORDS, COUNT_OF(WORDS));
    if (statement->key != KEY_COUNT) {
        return line->number <= LAST_LINE_TO_LOOK_UP &&
               search_leading_path(loader, line->value).size;
    }
    if (line->number > LAST_LINE_TO_LOOK_UP && line->key.size > 1 && is_letter(line->key.data[1])) {
        return false; /* only a colour could follow */
    }
    const struct span whole = span_trim(line->text);
    for (size_t size = MIN(line->key.size, strlen("DOOR")); size > 0; size--) {
        statement->line.key.size = size;
        statement->line.value = span_skip(whole, size);
        statement->key = key_named(statement->line.key);
        if (statement->key != KEY_COUNT && fits_joined(loader, statement)) {
            return true;
        }
    }
    return false;
}

/* In `LIGHT t #ffaa55 4` and `TITLE Level #2`, the # opens no comment. */
static bool opens_comment(const struct line *rest, enum key key)
{
    uint64_t number = 0;
    const bool takes_hash = key >= KEY_TITLE && key != KEY_TILE;
    return line_is_comment(rest) && !(takes_hash && span_to_hex(span_skip(rest->key, 1), &number));
}

bool keys_split(struct loader *loader, struct statement *statement, struct statement *next)
{
    struct span *const value = &statement->line.value;
    struct span rest = *value;
    span_take_quoted(&rest);
    while (rest.size && statement->line.text.size <= LONGEST_SHARED_LINE) {
        *next = *statement;
        next->line.key = span_take_quoted(&rest);
        next->line.value = rest;
        next->key = key_named(next->line.key);
        const bool comment = opens_comment(&next->line, statement->key);
        if (!comment && (next->key == KEY_COUNT || !rest.size || statement->key >= KEY_TITLE)) {
            continue;
        }
        if (names_file(loader, &statement->line, *value)) { /* `NO my d wall.xpm` */
            return false;
        }
        value->size = (size_t)(next->line.key.data - value->data);
        *value = span_trim(*value);
        if (comment) {
            judge_add(&loader->judge, FINDING_COMMENT, line_place(&next->line, next->line.key),
                      "a comment");
        }
        return !comment;
    }
    return false;
}
