#include "play/display.h"

#include "base/file.h"
#include "cells/glyph.h"
#include "cells/screen.h"

bool display_start(struct display *display, const struct settings *settings,
                   struct cub3d_report *report)
{
    *display = (struct display){
        .settings = settings,
        .options = settings->screen,
        .mode_chosen = settings_given(settings, OPTION_MODE),
        .is_outdated = true,
    };
    const struct cub3d_screen_options trial = {
        .columns = 1, .rows = 1, .fov = settings->screen.fov, .palette = settings->screen.palette};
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

enum cub3d_mode display_usual_mode(enum cub3d_depth depth, bool unicode)
{
    return unicode && depth != CUB3D_DEPTH_MONO ? CUB3D_MODE_HALF : CUB3D_MODE_ASCII;
}

static void fit_options(struct display *display, const struct session *session)
{
    const struct settings *const settings = display->settings;
    const struct traits *const traits = &session->traits;
    struct cub3d_screen_options *const options = &display->options;
    options->columns = session->terminal.columns;
    options->rows = session->terminal.rows;
    if (!settings_given(settings, OPTION_COLORS)) {
        options->depth = traits->depth;
    }
    if (!settings_given(settings, OPTION_CELL_SHAPE)) {
        options->cell_shape = traits->cell_shape;
    }
    if (!display->mode_chosen) {
        options->mode = display_usual_mode(options->depth, traits->unicode);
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
    const struct cub3d_encoder_options encoding = {display->settings->quality,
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
    return OPTIONS[OPTION_MODE].choices[*mode];
}

const char *display_cycle_palette(struct display *display)
{
    const char *const now = display->options.palette;
    const char *const own = display->settings->screen.palette;
    const struct embedded *const bundled =
        now ? embedded_find(bundled_palettes, now) : bundled_palettes;
    const char *next = bundled ? bundled[1].name : bundled_palettes->name;
    if (!next) {
        next = own && !embedded_find(bundled_palettes, own) ? own : bundled_palettes->name;
    }
    display->options.palette = next;
    display->is_outdated = true;
    return path_name(next);
}
