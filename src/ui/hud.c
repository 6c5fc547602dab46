#include "ui/hud.h"

#include <stdio.h>

#include "base/angle.h"

#define SEPARATOR STYLE_FAINT " · "

static void add_separator(struct buffer *out)
{
    buffer_add_text(out, out->size ? SEPARATOR : "");
}

void hud_add_key(struct buffer *out, const struct bindings *bindings, enum action action,
                 const char *what)
{
    struct buffer key = {0};
    bindings_add_labels(&key, bindings, action, 1);
    if (key.size) {
        add_separator(out);
        buffer_printf(out, STYLE_KEY "%s " STYLE_PLAIN "%s", buffer_text(&key), what);
    }
    buffer_free(&key);
}

void hud_draw_minimap(const struct ui *ui, struct box box, const struct view *view)
{
    static const char *const POINTS[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    const struct cub3d_status status = view->status;
    const int32_t eighth = ANGLE_QUARTER / 2;
    char place[48];
    snprintf(place, sizeof place, "%d,%d " STYLE_KEY "%s", (int)status.x, (int)status.y,
             POINTS[angle_wrap(status.angle + eighth / 2) / eighth]);
    pane_draw_frame(ui, box, "Map", place);
}

static void add_count(struct buffer *out, const char *what, uint32_t count, uint32_t total)
{
    add_separator(out);
    buffer_printf(out, STYLE_PLAIN "%s " STYLE_BRIGHT "%u", what, count);
    if (total) {
        buffer_printf(out, STYLE_FAINT "/%u", total);
    }
}

void hud_add_status(struct buffer *out, const struct view *view)
{
    const struct cub3d_status status = view->status;
    if (!status.alive) {
        buffer_add_text(out, STYLE_ALARM "Hit by an asteroid");
    } else if (view->has_exit && !status.pickups_left) {
        buffer_add_text(out, STYLE_KEY "Find the exit");
    }
    if (view->pickup_total) {
        add_count(out, "Pickups", view->pickup_total - status.pickups_left, view->pickup_total);
    }
    if (view->asteroid_total) {
        add_count(out, "Asteroids", status.asteroids_left, 0);
    }
    if (status.deaths) {
        add_count(out, "Deaths", status.deaths, 0);
    }
}

void hud_draw_prompt(const struct ui *ui, const struct view *view, const struct bindings *bindings)
{
    const enum door_action action = view->door_action;
    if (action == DOOR_ACTION_NONE) {
        return;
    }
    struct buffer text = {0};
    hud_add_key(&text, bindings, ACTION_USE,
                action == DOOR_ACTION_OPEN ? "open the door" : "close the door");
    pane_draw(ui, &(struct pane){buffer_text(&text), .across = ANCHOR_MIDDLE, .down = ANCHOR_MIDDLE,
                                 .inset_rows = ui->frame->rows / 4});
    buffer_free(&text);
}

void hud_draw_win(const struct ui *ui, const struct view *view, const struct bindings *bindings,
                  bool has_next_map)
{
    static const char BANNER[] = STYLE_KEY "    █ █ ▄▀▄ █ █   █   █ █ █▄ █ █    \n"
                                           "     █  █ █ █ █   █ █ █ █ █ ▀█ ▀\n"
                                           "     ▀   ▀   ▀     ▀ ▀  ▀ ▀  ▀ ▀\n";
    enum { BANNER_COLUMNS = 40, BANNER_ROWS = 13 };
    const struct cub3d_frame *const frame = ui->frame;
    const bool is_roomy = frame->columns >= BANNER_COLUMNS && frame->rows >= BANNER_ROWS;
    const char *const gap = is_roomy ? "\n" : "";
    const char *const indent = is_roomy ? "          " : "";

    struct buffer text = {0};
    buffer_printf(&text, "%s%s", gap, is_roomy && ui->unicode ? BANNER : "");
    const uint32_t tenths = view->status.won_at_tick / (CUB3D_TICKS_PER_SECOND / 10);
    buffer_printf(&text, "%s" STYLE_PLAIN "Time       " STYLE_BRIGHT "%u:%02u.%u\n", indent,
                  tenths / 600, tenths / 10 % 60, tenths % 10);
    buffer_printf(&text, "%s" STYLE_PLAIN "Deaths     " STYLE_BRIGHT "%u\n", indent,
                  view->status.deaths);
    if (view->asteroid_total) {
        buffer_printf(&text, "%s" STYLE_PLAIN "Asteroids  " STYLE_BRIGHT "%u" STYLE_FAINT "/%u\n",
                      indent, view->asteroid_total - view->status.asteroids_left,
                      view->asteroid_total);
    }
    struct buffer keys = {0};
    hud_add_key(&keys, bindings, ACTION_ACCEPT, "again");
    if (has_next_map) {
        hud_add_key(&keys, bindings, ACTION_NEXT_MAP, "next map");
    }
    hud_add_key(&keys, bindings, ACTION_QUIT, "quit");
    buffer_printf(&text, "%s%s", gap, is_roomy ? "" : buffer_text(&keys));

    pane_draw(ui,
              &(struct pane){buffer_text(&text), "You win", is_roomy ? buffer_text(&keys) : NULL,
                             ANCHOR_MIDDLE, ANCHOR_MIDDLE, .scroll = 0});
    buffer_free(&text);
    buffer_free(&keys);
}
