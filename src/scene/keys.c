/* Finding the keys on a line, however they are spelt, spaced and crowded. */

#include <string.h>

#include "base/color.h"
#include "scene/loader.h"

/* No header comes near these. They keep a large file that is no map from taking minutes. */
enum { LONGEST_SHARED_LINE = 4096, LAST_LINE_TO_LOOK_UP = 500 };

/* Each key's usual spelling stands at its own index. */
static const struct {
    const char *name;
    enum key key;
} SPELLINGS[] = {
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

const char *key_name(enum key key)
{
    return SPELLINGS[key].name;
}

const char *key_suggest(struct span word)
{
    static const char *const LONG_NAMES[] = {"NORTH", "EAST",    "SOUTH", "WEST",
                                             "FLOOR", "CEILING", NULL};
    static const char *const OUR_KEYS[] = {"DOOR", "FRICTION", "TILE", NULL};
    const char *const spelt_out = span_suggest(word, LONG_NAMES);
    if (spelt_out) {
        return key_name((enum key)span_index(span_of(spelt_out), LONG_NAMES));
    }
    return span_suggest(word, OUR_KEYS);
}

static enum key key_named(struct span word)
{
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (span_is(word, SPELLINGS[i].name)) {
            return SPELLINGS[i].key;
        }
    }
    return KEY_COUNT;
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
    return line->number <= LAST_LINE_TO_LOOK_UP && images_exist(loader, name);
}

/* Without a space after it, a key counts only if a colour or a file's name follows. */
static bool fits_joined(struct loader *loader, const struct entry *entry)
{
    const enum key key = entry->key;
    const struct span value = entry->line.value;
    struct span rest = value;
    const struct span word = span_take_word(&rest);
    uint32_t color = 0;
    if ((key == KEY_FLOOR || key == KEY_CEILING) &&
        (color_parse(value, &color) || color_parse(word, &color))) {
        return true;
    }
    return key < KEY_RESOLUTION && (names_file(loader, &entry->line, value) ||
                                    (rest.size && names_file(loader, &entry->line, word)));
}

bool keys_first(struct loader *loader, const struct line *line, struct entry *entry)
{
    if (!line->key.size || line->key.data[0] < 'A') {
        return false;
    }
    *entry = (struct entry){key_named(line->key), *line};
    if (entry->key != KEY_COUNT) {
        return !is_row(line, entry->key);
    }
    const struct span whole = span_trim(line->text);
    for (size_t size = MIN(line->key.size, strlen("DOOR")); size > 0; size--) {
        entry->line.key.size = size;
        entry->line.value = span_skip(whole, size);
        entry->key = key_named(entry->line.key);
        if (entry->key != KEY_COUNT && fits_joined(loader, entry)) {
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

bool keys_split(struct loader *loader, struct entry *entry, struct entry *next)
{
    struct span *const value = &entry->line.value;
    struct span rest = *value;
    span_take_quoted(&rest);
    while (rest.size && entry->line.text.size <= LONGEST_SHARED_LINE) {
        *next = *entry;
        next->line.key = span_take_quoted(&rest);
        next->line.value = rest;
        next->key = key_named(next->line.key);
        const bool comment = opens_comment(&next->line, entry->key);
        if (!comment && (next->key == KEY_COUNT || !rest.size || entry->key >= KEY_TITLE)) {
            continue;
        }
        if (names_file(loader, &entry->line, *value)) { /* `NO my d wall.xpm` */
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
