/*
 * Panes: text and frames that ncurses lays out in a pad, read back over the picture's cells.
 * They are the same whatever the locale or terminal, and need none.
 *
 * A pane's text is UTF-8, with newlines, and with the STYLE_ bytes to change its colour. Users'
 * text must go through escape_terminal first. Whatever a terminal can't show in one column is
 * replaced.
 */
#ifndef UI_PANE_H
#define UI_PANE_H

#include "base/box.h"
#include "base/buffer.h"
#include "cub3d/screen.h"

#define STYLE_PLAIN "\1"
#define STYLE_FAINT "\2"
#define STYLE_KEY "\3"
#define STYLE_BRIGHT "\4"
#define STYLE_ALARM "\5"

enum { STYLE_COUNT = 6 };

/* Where panes are drawn. */
struct ui {
    struct cub3d_frame *frame;
    bool unicode;
    uint32_t colors[STYLE_COUNT]; /* the first is the background */
};

enum anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END };

struct pane {
    const char *text;
    const char *title; /* with one, even an empty one, it is framed and long lines wrap */
    const char *footer;
    enum anchor across;
    enum anchor down;
    int32_t inset_rows; /* from the top or bottom, or below the middle */
    int32_t inset_columns;
    int32_t scroll; /* lines to skip, if it doesn't fit */
};

/* Set its `frame` before drawing. */
struct ui ui_for(enum cub3d_depth depth, bool unicode);

/* Draws it as large as its text, or as the ui allows. Returns how many lines didn't fit. */
int32_t pane_draw(const struct ui *ui, const struct pane *pane);

/* Draws one line of text in `box`, with no margin. */
void pane_draw_label(const struct ui *ui, struct cub3d_box box, const char *text);

/* Draws only a frame, round `inside`. */
void pane_draw_frame(const struct ui *ui, struct cub3d_box inside, const char *title,
                     const char *footer);

/* Of one line of a pane's text, in columns. */
int32_t pane_text_width(struct span text);

#endif
