/* A game's state, for programs to read. */
#include <inttypes.h>

#include "base/escape.h"
#include "export/export.h"
#include "world/view.h"

enum { PLACES = 6 };

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/* `lead` is all that comes before the number. */
static void add_number(struct buffer *out, const char *lead, double value)
{
    buffer_add_text(out, lead);
    buffer_add_decimal(out, value, PLACES);
}

static void open_position(struct buffer *out, struct vec position)
{
    add_number(out, "{\"x\": ", position.x);
    add_number(out, ", \"y\": ", position.y);
}

static void add_velocity(struct buffer *out, struct vec velocity)
{
    add_number(out, ", \"vx\": ", velocity.x);
    add_number(out, ", \"vy\": ", velocity.y);
}

static void add_player(struct buffer *out, const struct view *view)
{
    const struct cub3d_status *const status = &view->status;
    buffer_add_text(out, " \"player\": ");
    open_position(out, (struct vec){status->x, status->y});
    add_number(out, ", \"angle\": ", (double)status->angle / CUB3D_DEGREE);
    add_velocity(out, view->velocity);
    buffer_printf(out, ", \"alive\": %s, \"health\": %u, \"keys\": [", truth(status->alive),
                  status->health);
    const char *separator = "";
    for (size_t tile = 0; tile < TILE_LIMIT; tile++) {
        const char letter = (char)tile;
        if (view->scene->grid.kinds[tile] == TILE_KEY && holds_key(view->tallies, (uint8_t)tile)) {
            buffer_add_text(out, separator);
            escape_json(out, (struct span){&letter, 1});
            separator = ", ";
        }
    }
    buffer_add_text(out, "]},\n");
}

static void add_body(struct buffer *out, enum body_kind kind, const struct body_view *body)
{
    open_position(out, body->position);
    if (kind == BODY_ASTEROID || kind == BODY_BOLT) {
        add_velocity(out, body->velocity);
    } else if (kind == BODY_ENEMY) {
        buffer_printf(out, ", \"health\": %d", body->health);
    } else if (kind == BODY_PLAYER) {
        add_number(out, ", \"angle\": ", (double)body->heading / CUB3D_DEGREE);
        buffer_printf(out, ", \"alive\": %s, \"score\": %u, \"name\": ", truth(body->health > 0),
                      body->score);
        escape_json(out, span_of(body->name));
    }
    buffer_add_text(out, "}");
}

static void add_bodies(struct buffer *out, const char *name, const struct cub3d_game *game,
                       enum body_kind kind)
{
    buffer_printf(out, " \"%s\": [", name);
    const char *separator = "";
    struct body_view body;
    for (size_t cursor = 0; game_next_body(game, kind, &cursor, &body); separator = ",\n  ") {
        buffer_add_text(out, separator);
        add_body(out, kind, &body);
    }
    buffer_add_text(out, "],\n");
}

static void add_doors(struct buffer *out, const struct view *view)
{
    const struct grid *const grid = &view->scene->grid;
    buffer_add_text(out, " \"doors\": [");
    for (size_t i = 0; i < grid->door_count; i++) {
        buffer_printf(out, "%s{\"x\": %d, \"y\": %d", i ? ",\n  " : "", grid->doors[i].x,
                      grid->doors[i].y);
        add_number(out, ", \"open\": ", (double)view->openings[i] / DOOR_OPEN);
        buffer_add_text(out, "}");
    }
    buffer_add_text(out, "],\n");
}

void export_json(struct buffer *out, const struct cub3d_frame *frame, const struct cub3d_game *game)
{
    const struct view view = game_view(game, NULL);
    const struct cub3d_status status = view.status;
    buffer_printf(out,
                  "{\"tick\": %u, \"frame_hash\": \"%016" PRIx64
                  "\", \"deaths\": %u, \"pickups_left\": %u, \"won\": %s,\n",
                  status.tick, cub3d_frame_hash(frame), status.deaths, status.pickups_left,
                  truth(status.won));
    add_player(out, &view);
    add_doors(out, &view);
    add_bodies(out, "asteroids", game, BODY_ASTEROID);
    add_bodies(out, "lasers", game, BODY_LASER);
    add_bodies(out, "enemies", game, BODY_ENEMY);
    add_bodies(out, "bolts", game, BODY_BOLT);
    add_bodies(out, "players", game, BODY_PLAYER);
    buffer_printf(out, " \"shots\": %u, \"waypoint\": ", status.shots);
    if (view.has_waypoint) {
        open_position(out, view.waypoint);
        add_number(out, ", \"bearing\": ", (double)view.bearing / CUB3D_DEGREE);
        buffer_add_text(out, "}}\n");
    } else {
        buffer_add_text(out, "null}\n");
    }
}
