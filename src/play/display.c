#include "play/display.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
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
    free(display->window.cells);
    display->window.cells = NULL;
    display->screen = NULL;
    display->encoder = NULL;
}

static void fit_options(struct display *display, const struct session *session)
{
    const struct traits *const traits = &session->traits;
    struct cub3d_screen_options *const options = &display->options;
    struct scaler *const scaler = &display->scaler;
    const int32_t columns = session->terminal.columns, rows = session->terminal.rows;
    if (columns != scaler->window_columns || rows != scaler->window_rows) {
        *scaler = (struct scaler){.window_columns = columns, .window_rows = rows};
    }
    options->columns = scaler_side(scaler, columns);
    options->rows = scaler_side(scaler, rows);
    if (!display->chosen->has_depth) {
        options->depth = traits->depth;
    }
    if (display->chosen->screen.cell_shape == 0) {
        options->cell_shape = traits->cell_shape;
    }
    if (!display->mode_chosen) {
        const enum cub3d_mode usual = traits_usual_mode(traits, options->depth);
        const bool is_short = scaler->is_short_of_cpu || scaler->steps;
        options->mode = usual == CUB3D_MODE_FINE && is_short ? CUB3D_MODE_HALF : usual;
    }
}

/* The black frame in whose middle a smaller picture goes. */
static bool make_window(struct display *display, struct cub3d_report *report)
{
    const struct scaler *const scaler = &display->scaler;
    const size_t count = (size_t)scaler->window_columns * (size_t)scaler->window_rows;
    struct cub3d_cell *const cells = malloc(count * sizeof *cells);
    if (!cells) {
        return report_no_memory(report);
    }
    const bool has_blocks = display->options.mode != CUB3D_MODE_ASCII;
    for (size_t i = 0; i < count; i++) {
        cells[i] =
            (struct cub3d_cell){' ', .kind = has_blocks ? CUB3D_CELL_BLOCK : CUB3D_CELL_LETTER};
    }
    display->window.cells = cells;
    return true;
}

static const struct cub3d_frame *fill_window(struct display *display)
{
    const struct cub3d_frame *const picture = display->ui.frame;
    struct cub3d_frame *const window = &display->window;
    if (!window->cells) {
        return picture;
    }
    *window = (struct cub3d_frame){display->scaler.window_columns,
                                   display->scaler.window_rows,
                                   picture->mode,
                                   picture->depth,
                                   picture->few_colors,
                                   .cells = window->cells};
    const ptrdiff_t left = (window->columns - picture->columns) / 2;
    const ptrdiff_t top = (window->rows - picture->rows) / 2;
    for (ptrdiff_t y = 0; y < picture->rows; y++) {
        memcpy(&window->cells[(top + y) * window->columns + left],
               &picture->cells[y * picture->columns],
               (size_t)picture->columns * sizeof *picture->cells);
    }
    return window;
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
    display->encoder =
        cub3d_encoder_new(session->terminal.columns, session->terminal.rows, encoding, report);
    display->ui =
        ui_for(options->depth, session->traits.unicode && options->mode != CUB3D_MODE_ASCII);
    return display->screen && display->encoder &&
           (!display->scaler.steps || make_window(display, report));
}

/* With a fixed quality the player has asked for the frame rate to give way instead. */
static void rescale(struct display *display, struct session *session, size_t size, size_t budget,
                    int64_t now)
{
    struct scaler *const scaler = &display->scaler;
    const bool was_whole = !scaler->steps;
    scaler_count_frame(scaler, size, budget);
    if (display->chosen->quality == CUB3D_QUALITY_AUTO &&
        scaler_follow_link(scaler, link_most_bytes(&session->link, now), now)) {
        display->is_outdated = true;
        if (was_whole && !session->has_advised) {
            snprintf(session->advice, sizeof session->advice, "Slow link: a smaller picture");
        }
    }
    const int64_t took = clock_read(CLOCK_PROCESS_CPUTIME_ID) - display->cpu_began;
    if (!display->mode_chosen && display->options.mode == CUB3D_MODE_FINE) {
        display->is_outdated |=
            scaler_follow_cpu(scaler, took, pacer_period(&session->link.pacer, now));
    }
}

bool display_draw(struct display *display, struct session *session, const struct cub3d_game *game,
                  enum cub3d_minimap minimap, struct cub3d_report *report)
{
    if ((display->is_outdated || session->needs_repaint) && !rebuild(display, session, report)) {
        return false;
    }
    display->is_outdated = session->needs_repaint = false;
    display->cpu_began = clock_read(CLOCK_PROCESS_CPUTIME_ID);
    display->options.minimap = minimap;
    screen_set_minimap(display->screen, minimap);
    display->ui.frame = cub3d_screen_draw(display->screen, game);
    return true;
}

struct cub3d_packet display_send(struct display *display, struct session *session, size_t budget,
                                 int64_t now)
{
    const struct cub3d_packet packet =
        cub3d_encoder_encode(display->encoder, fill_window(display), budget);
    link_send(&session->link, (struct span){packet.bytes, packet.size}, now);
    link_charge(&session->link, packet.relayed);
    if (!session->link.is_idle) {
        rescale(display, session, MAX(packet.size, packet.relayed), budget, now);
    }
    session->needs_repaint |= display->is_outdated;
    return packet;
}

const char *display_cycle_mode(struct display *display, const struct traits *traits)
{
    enum cub3d_mode *const mode = &display->options.mode;
    do {
        *mode = (*mode + 1) % MODE_COUNT;
    } while (!(traits->modes >> *mode & 1));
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
