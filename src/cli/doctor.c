/* `doctor`: what was found out about the terminal and why, and a card to judge it by eye. */
#include <unistd.h>

#include "base/color.h"
#include "base/escape.h"
#include "cells/depth.h"
#include "cells/glyph.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "terminal/clock.h"
#include "wire/ansi.h"

enum { CARD_WIDTH = 48, SQUARE_ROWS = 4 };

static bool has_heard_all(const struct session *session)
{
    const struct link *const link = &session->link;
    return link->answering && (link->pacer.answers || !link->route) &&
           session->clues.keyboard_answers != 1;
}

/* Waits for the answers. Inside a multiplexer, those include the far terminal's to a probe. */
static void listen(struct session *session)
{
    struct link *const link = &session->link;
    const int64_t until = MAX(link->trial_until, session->started_at + SECOND);
    while (clock_now() < until && !session_is_over(session) && !has_heard_all(session)) {
        session_wait(session, MIN(until, clock_now() + SECOND / 10));
        for (struct event event; session_next_event(session, &event);) {
        }
        if (!link->pacer.answers) {
            link_take_budget(link, clock_now());
        }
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
    buffer_printf(out, "Link         %s", link->remote ? "over SSH" : "local");
    if (link->pacer.answers) {
        buffer_printf(out, ", round trip %.1f ms",
                      (double)link->pacer.estimate.round_trip / MILLISECOND);
    } else if (link_is_blind(link, NEVER)) {
        buffer_printf(out, "; it can't be measured, so %d kB/s unless --max-rate says more",
                      LINK_BLIND_RATE / 1000);
    }
    buffer_add_text(out, "\n");
    if (link->multiplexer != MULTIPLEXER_NONE) {
        buffer_printf(out, "Passthrough  %s\n",
                      link_is_wrapped(link) && link->pacer.answers
                          ? "works: frames are paced by the real terminal"
                          : "doesn't work: a link behind the multiplexer can't be seen");
    }
}

/* Options and the config file override what was detected, as in play. Returns the mode. */
static enum cub3d_mode apply_settings(struct traits *traits, const struct settings *settings)
{
    static const char CHOSEN[] = "set by an option or the config file";
    const enum cub3d_mode detected = traits_usual_mode(traits, traits->depth);
    if (settings_given(settings, OPTION_COLORS)) {
        traits->depth = settings->screen.depth;
        traits->depth_reason = CHOSEN;
    }
    if (settings_given(settings, OPTION_CELL_SHAPE)) {
        traits->cell_shape = settings->screen.cell_shape;
        traits->shape_reason = CHOSEN;
    }
    if (settings_given(settings, OPTION_MODE)) {
        traits->mode_reason = CHOSEN;
        return settings->screen.mode;
    }
    const enum cub3d_mode mode = traits_usual_mode(traits, traits->depth);
    traits->mode_reason = mode == detected ? traits->mode_reason : "it suits those colours";
    return mode;
}

static void add_findings(struct buffer *out, const struct session *session, enum cub3d_mode mode)
{
    static const char *const DEPTHS[] = {"24-bit", "256", "16", "mono", "8"};
    const struct traits *const traits = &session->traits;
    buffer_printf(out, "Colours      %s (--colors %s): %s\n", DEPTHS[traits->depth],
                  OPTIONS[OPTION_COLORS].choices[traits->depth], traits->depth_reason);
    buffer_printf(out, "Characters   %s: %s\n", traits->unicode ? "UTF-8" : "ASCII",
                  traits->unicode_reason);
    buffer_printf(out, "Picture      --mode %s: %s\n", MODE_NAMES[mode], traits->mode_reason);
    buffer_printf(out, "Cell shape   %.2f times as high as wide: %s\n", traits->cell_shape,
                  traits->shape_reason);
    buffer_printf(out, "Frames       %s\n",
                  traits->quirks.synchronized
                      ? "shown whole, so rows may shift sideways to save bytes"
                      : "may be shown as they arrive, so rows never shift");
    buffer_printf(out, "Keys         %s\n",
                  session->clues.key_releases
                      ? "true presses and releases: it has the kitty keyboard protocol"
                      : "holds are inferred from repeats: it reports no releases");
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
    for (uint32_t x = 0, mask = 1; x < CARD_WIDTH; mask = mask % (MASK_LIMIT - 1) + 1) {
        const uint32_t glyph = glyph_of_mask(mode, mask);
        if (glyph) {
            buffer_add_glyph(out, glyph);
            x++;
        }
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
        add_ramp(out, CUB3D_DEPTH_8);
    }
    if (traits->unicode) {
        buffer_add_text(out, "\nA --mode works if its row is all solid blocks:\n");
        add_blocks(out, CUB3D_MODE_FINE);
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
    if (asked) {
        listen(&session);
    } else {
        session.traits = detect(&session.clues);
    }
    add_identity(out, &session, asked);
    add_findings(out, &session, apply_settings(&session.traits, settings));
    if (asked) {
        buffer_printf(out, "Size         %dx%d\n", session.terminal.columns, session.terminal.rows);
        add_link(out, &session.link);
        session_close(&session);
    }
    cub3d_report_clear(&refusal);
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
