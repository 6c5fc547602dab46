/* `doctor`: what was found out about the terminal and why, and a card to judge it by eye. */
#include <unistd.h>

#include "base/color.h"
#include "base/escape.h"
#include "cells/depth.h"
#include "cells/glyph.h"
#include "cli/cli.h"
#include "terminal/clock.h"
#include "wire/ansi.h"

enum { ANSWERS_WITHIN = SECOND, CARD_WIDTH = 48, SQUARE_ROWS = 4 };

/* Waits for the answers. Inside a multiplexer, those include the passthrough trial's. */
static void listen(struct session *session)
{
    const struct link *const link = &session->link;
    const int64_t until = session->started_at + ANSWERS_WITHIN;
    while (clock_now() < until && !session_is_over(session) &&
           (!link->answering || link->passthrough == PASSTHROUGH_TRIED)) {
        session_wait(session, until);
        struct event event;
        session_next_event(session, &event);
        link_try_passthrough(&session->link, clock_now());
    }
}

static void add_variable(struct buffer *out, const char *name, const char *value)
{
    buffer_printf(out, "%s=", name);
    escape_terminal(out, span_of(value));
}

static void add_identity(struct buffer *out, const struct session *session, bool asked)
{
    const struct clues *const clues = &session->clues;
    buffer_add_text(out, "Terminal     ");
    if (clues->has_identity) {
        buffer_printf(out, "%s: it answers as %u;%u;%u\n",
                      session->traits.name ? session->traits.name : "not one that we know",
                      clues->identity[0], clues->identity[1], clues->identity[2]);
    } else {
        buffer_add_text(out, asked ? "unknown: it doesn't say what it is\n"
                                   : "none to ask, so this goes by the environment alone\n");
    }
    buffer_add_text(out, "Environment  ");
    add_variable(out, "TERM", clues->term);
    buffer_add_text(out, asked && !clues->terminfo_colors ? " (not in terminfo)" : "");
    add_variable(out, " COLORTERM", clues->colorterm);
    add_variable(out, " locale", clues->locale);
    buffer_add_text(out, "\n");
}

static void add_link(struct buffer *out, const struct link *link)
{
    const bool works = link->passthrough == PASSTHROUGH_WORKS;
    const int64_t round_trip = works ? link->far_pacer.round_trip : link->pacer.round_trip;
    buffer_printf(out, "Link         %s", link->remote ? "over SSH" : "local");
    if (link->answering) {
        buffer_printf(out, ", round trip %.1f ms\n", (double)round_trip / MILLISECOND);
    } else {
        buffer_printf(out,
                      "; nothing answers, so frames keep to %d kB/s unless --max-rate says more\n",
                      PACER_SAFE_RATE / 1000);
    }
    if (link->multiplexer == MULTIPLEXER_NONE) {
        return;
    }
    buffer_printf(out, "Passthrough  %s\n",
                  works ? "works: frames are paced by the real terminal"
                        : "doesn't work: the link behind the multiplexer can't be measured");
    if (!works && link->remote) {
        buffer_printf(out, "             so frames keep to %d kB/s; %s\n", PACER_SAFE_RATE / 1000,
                      link->multiplexer == MULTIPLEXER_TMUX
                          ? "try 'tmux set -g allow-passthrough on'"
                          : "--max-rate changes that");
    }
}

static void add_findings(struct buffer *out, const struct session *session)
{
    static const char *const DEPTHS[] = {"24-bit", "256", "16", "mono", "8"};
    const struct traits *const traits = &session->traits;
    buffer_printf(out, "Colours      %s (--colors %s): %s\n", DEPTHS[traits->depth],
                  OPTIONS[OPTION_COLORS].choices[traits->depth], traits->depth_reason);
    buffer_printf(out, "Characters   %s (--mode %s): %s\n", traits->unicode ? "UTF-8" : "ASCII",
                  OPTIONS[OPTION_MODE].choices[traits_usual_mode(traits, traits->depth)],
                  traits->unicode_reason);
    buffer_printf(out, "Cell shape   %.2f times as high as wide: %s\n", traits->cell_shape,
                  traits->shape_reason);
    buffer_printf(out, "Frames       %s\n",
                  traits->quirks.synchronized
                      ? "shown whole, so rows may slide sideways to save bytes"
                      : "may be shown as they arrive, so rows never slide");
    buffer_printf(out, "Keys         %s\n",
                  session->clues.key_releases
                      ? "true presses and releases: it has the kitty keyboard protocol"
                      : "holds are inferred from repeats: no kitty keyboard protocol");
}

static void add_ramp(struct buffer *out, enum cub3d_depth depth)
{
    static const uint32_t STOPS[] = {0x000000, 0x2040c0, 0xd03080, 0xffb020, 0xffffff};
    struct cub3d_cell cells[CARD_WIDTH];
    for (uint32_t x = 0; x < CARD_WIDTH; x++) {
        const uint32_t along = x * (uint32_t)(COUNT_OF(STOPS) - 1) * COLOR_WHOLE / CARD_WIDTH;
        const uint32_t *const stop = &STOPS[along / COLOR_WHOLE];
        const uint32_t color =
            depth_nearest(depth, color_mix(stop[0], stop[1], along % COLOR_WHOLE));
        cells[x] = (struct cub3d_cell){' ', color, color, 0, CUB3D_CELL_BLOCK};
    }
    buffer_printf(out, "  %-11s", OPTIONS[OPTION_COLORS].choices[depth]);
    ansi_add_cells(out, depth, cells, CARD_WIDTH);
    buffer_add_text(out, "\n");
}

static void add_blocks(struct buffer *out, enum cub3d_mode mode)
{
    buffer_printf(out, "  %-11s", OPTIONS[OPTION_MODE].choices[mode]);
    for (uint32_t x = 0; x < CARD_WIDTH; x++) {
        buffer_add_glyph(out, glyph_of_mask(mode, 1 + x % mode_full_mask(mode)));
    }
    buffer_add_text(out, "\n");
}

static void add_card(struct buffer *out, const struct traits *traits)
{
    buffer_add_text(out, "\nTest card\n");
    if (traits->depth != CUB3D_DEPTH_MONO) {
        buffer_add_text(
            out, "\nUse the first --colors that runs from black by blue and orange to white:\n");
        for (enum cub3d_depth depth = 0; depth < CUB3D_DEPTH_MONO; depth++) {
            add_ramp(out, depth);
        }
    }
    if (traits->unicode) {
        buffer_add_text(out, "\nA --mode works if its row is all solid blocks:\n");
        for (enum cub3d_mode mode = 0; mode <= CUB3D_MODE_SEXTANT; mode++) {
            add_blocks(out, mode);
        }
    }
    buffer_printf(out, "\nThis is square (or set --cell-shape)%s:\n",
                  traits->unicode ? ", with no stripes (or use --mode solid)" : "");
    for (int row = 0; row < SQUARE_ROWS; row++) {
        buffer_printf(out, "%13s", "");
        for (int x = 0; x + 0.5 < SQUARE_ROWS * traits->cell_shape; x++) {
            buffer_add_text(out, traits->unicode ? "█" : "#");
        }
        buffer_add_text(out, "\n");
    }
}

static void examine(struct buffer *out, const struct settings *settings)
{
    struct session session;
    struct cub3d_report refusal = {0};
    const bool asked = session_open(&session, session_options_of(settings), &refusal);
    cub3d_report_clear(&refusal);
    if (asked) {
        listen(&session);
    } else {
        session.traits = detect(&session.clues);
    }
    add_identity(out, &session, asked);
    add_findings(out, &session);
    if (asked) {
        buffer_printf(out, "Size         %dx%d\n", session.terminal.columns, session.terminal.rows);
        add_link(out, &session.link);
        session_close(&session);
    }
    add_card(out, &session.traits);
}

enum exit_status run_doctor(const struct call *call)
{
    /* When the findings go to a file, the terminal can still be asked by way of standard input. */
    const int output = !isatty(STDOUT_FILENO) && isatty(STDIN_FILENO) ? dup(STDOUT_FILENO) : -1;
    if (output >= 0) {
        dup2(STDIN_FILENO, STDOUT_FILENO);
    }
    struct buffer out = {0};
    examine(&out, &call->settings);
    if (output >= 0) {
        dup2(output, STDOUT_FILENO);
        close(output);
    }
    const bool printed = print_output(&out);
    buffer_free(&out);
    return printed ? STATUS_DONE : STATUS_FAILED;
}
