#include "play/display.h"

#include "base/file.h"
#include "cells/glyph.h"
#include "cells/palette.h"
#include "cells/screen.h"

bool display_start(struct display *display, const struct display_options *chosen,
                   struct cub3d_report *report)
{
    *display = (struct display){
        .chosen = chosen,
        .options = chosen->screen,
        .mode_chosen = chosen->has_mode,
        .is_outdated = true,
    };
    const struct cub3d_screen_options trial = {
        .columns = 1, .rows = 1, .fov = chosen->screen.fov, .palette = chosen->screen.palette};
    display->screen = cub3d_screen_new(&trial, report);
    return display->screen;
}

void display_free(struct display *display)
{
    cub3d_screen_free(display->screen);
    cub3d_encoder_free(display->encoder);
    display->screen = NULL;
    display->encoder = NULL;
}

static void fit_options(struct display *display, const struct session *session)
{
    const struct traits *const traits = &session->traits;
    struct cub3d_screen_options *const options = &display->options;
    options->columns = session->terminal.columns;
    options->rows = session->terminal.rows;
    if (!display->chosen->has_depth) {
        options->depth = traits->depth;
    }
    if (display->chosen->screen.cell_shape == 0) {
        options->cell_shape = traits->cell_shape;
    }
    if (!display->mode_chosen) {
        options->mode = traits_usual_mode(traits, options->depth);
    }
}

static bool rebuild(struct display *display, const struct session *session,
                    struct cub3d_report *report)
{
    struct cub3d_screen_options *const options = &display->options;
    display_free(display);
    fit_options(display, session);

    /* A palette's file may have gone since the start. Its warnings were reported then. */
    struct cub3d_report ignored = {0};
    display->screen = cub3d_screen_new(options, &ignored);
    cub3d_report_clear(&ignored);
    if (!display->screen) {
        options->palette = NULL;
        display->screen = cub3d_screen_new(options, report);
    }
    const struct cub3d_encoder_options encoding = {display->chosen->quality,
                                                   session->traits.quirks};
    display->encoder = cub3d_encoder_new(options->columns, options->rows, encoding, report);
    display->ui =
        ui_for(options->depth, session->traits.unicode && options->mode != CUB3D_MODE_ASCII);
    return display->screen && display->encoder;
}

bool display_draw(struct display *display, struct session *session, const struct cub3d_game *game,
                  enum cub3d_minimap minimap, struct cub3d_report *report)
{
    if ((display->is_outdated || session->needs_repaint) && !rebuild(display, session, report)) {
        return false;
    }
    display->is_outdated = session->needs_repaint = false;
    display->options.minimap = minimap;
    screen_set_minimap(display->screen, minimap);
    display->ui.frame = cub3d_screen_draw(display->screen, game);
    return true;
}

struct cub3d_packet display_send(struct display *display, struct link *link, size_t budget,
                                 int64_t now)
{
    const struct cub3d_packet packet =
        cub3d_encoder_encode(display->encoder, display->ui.frame, budget);
    if (packet.size) {
        link_send(link, (struct span){packet.bytes, packet.size}, now);
    } else {
        pacer_sent(&link->pacer, now, 0);
    }
    return packet;
}

const char *display_cycle_mode(struct display *display, bool unicode)
{
    enum cub3d_mode *const mode = &display->options.mode;
    do {
        *mode = (*mode + 1) % MODE_COUNT;
    } while (!unicode && *mode != CUB3D_MODE_ASCII && *mode != CUB3D_MODE_SOLID);
    display->mode_chosen = display->is_outdated = true;
    return MODE_NAMES[*mode];
}

const char *display_cycle_palette(struct display *display)
{
    const char *const *const names = bundled_palettes_names;
    const char *const own = display->chosen->screen.palette;
    const char *const now = display->options.palette;
    const char *next = names[(now ? span_index(span_of(now), names) : 0) + 1];
    if (!next) {
        next = own && span_index(span_of(own), names) < 0 ? own : names[0];
    }
    display->options.palette = next;
    display->is_outdated = true;
    return path_name(next);
}
