#include "ui/chooser.h"

#include "base/escape.h"
#include "base/file.h"
#include "ui/hud.h"

enum { LOGO_ROWS = 4, ROOM_FOR_TITLE = 5 };

static const char LOGO[] = STYLE_KEY "▄▀▀▀ █  █ █▀▀▄ ▀▀▀▄ █▀▀▄\n"
                                     "█    █  █ █▀▀▄  ▀▀▄ █  █\n"
                                     " ▀▀▀  ▀▀  ▀▀▀  ▀▀▀  ▀▀▀\n";

static size_t count_maps(const char *const *maps)
{
    size_t count = 0;
    while (maps[count]) {
        count++;
    }
    return count;
}

/* A map describes itself in a first line such as `# Sun Palace: find five rubies`. */
static void describe(struct chooser *chooser, const char *map)
{
    struct buffer text = {0};
    file_read(map, FILE_LIMIT_BYTES, &text);
    struct lines lines = lines_open(map, buffer_span(&text));
    struct line line;
    buffer_truncate(&chooser->title, 0);
    buffer_truncate(&chooser->blurb, 0);
    if (lines_next(&lines, &line) && span_is(line.key, "#")) {
        escape_terminal(&chooser->title, span_take_until(&line.value, ':'));
        escape_terminal(&chooser->blurb, span_trim(line.value));
    }
    buffer_free(&text);
}

void chooser_free(struct chooser *chooser)
{
    buffer_free(&chooser->title);
    buffer_free(&chooser->blurb);
}

const char *chooser_move(struct chooser *chooser, int step)
{
    const size_t count = MAX(count_maps(chooser->maps), 1);
    chooser->index = (chooser->index + count + (size_t)step) % count;
    describe(chooser, chooser->maps[chooser->index]);
    return chooser->maps[chooser->index];
}

void chooser_draw(const struct chooser *chooser, const struct ui *ui,
                  const struct bindings *bindings)
{
    const int32_t count = (int32_t)count_maps(chooser->maps);
    const int32_t spare_rows = ui->frame->rows - count - ROOM_FOR_TITLE;
    const bool has_logo = ui->unicode && spare_rows > LOGO_ROWS;
    struct buffer text = {0};
    buffer_add_text(&text, has_logo ? LOGO : "");
    for (size_t i = 0; chooser->maps[i]; i++) {
        buffer_add_text(&text,
                        i == chooser->index ? STYLE_KEY "► " STYLE_BRIGHT : STYLE_FAINT "  ");
        escape_terminal(&text, path_map_name(chooser->maps[i]));
        buffer_add_text(&text, "\n");
    }
    buffer_add_text(&text, has_logo ? "\n" : "");
    struct buffer keys = {0};
    hud_add_key(&keys, bindings, ACTION_ACCEPT, "play");
    hud_add_key(&keys, bindings, ACTION_QUIT, "quit");

    if (spare_rows > 0) {
        pane_draw(ui, &(struct pane){buffer_text(&chooser->blurb), buffer_text(&chooser->title),
                                     .across = ANCHOR_MIDDLE, .down = ANCHOR_END});
    }
    pane_draw(ui, &(struct pane){buffer_text(&text), has_logo ? "" : "cub3d-tty",
                                 buffer_text(&keys), .inset_columns = 2, .inset_rows = 1,
                                 .scroll = (int32_t)chooser->index});
    buffer_free(&text);
    buffer_free(&keys);
}

const char *map_after(const char *const *maps, const char *map)
{
    const size_t count = count_maps(maps);
    for (size_t i = 0; i < count && count > 1; i++) {
        if (file_is_same(maps[i], map)) {
            return maps[(i + 1) % count];
        }
    }
    return NULL;
}
