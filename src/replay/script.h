/*
 * Runs in words. A script is steps joined by `;`, each `ACTION[=AMOUNT][+ACTION...] DURATION`.
 * Replay files and cases hold the same steps, so nothing is lost on the way through.
 */
#ifndef REPLAY_SCRIPT_H
#define REPLAY_SCRIPT_H

#include "base/fields.h"
#include "replay/replay.h"

/* Appends a script's steps. If `place` has a source line, the script lies within it. */
bool replay_add_script(struct replay *replay, struct span script, struct place place,
                       struct cub3d_report *report);

/* The same for a field, whose member is a struct replay. */
bool script_read(const struct field_input *input);

/* Reads and writes the actions of one step, such as `forward+fire`. */
bool script_read_actions(struct span actions, struct cub3d_command *command, struct place place,
                         struct cub3d_report *report);
void script_write_actions(struct buffer *out, struct cub3d_command command);

/* Adds a line: `key`, and the run as a step. */
void script_write_step(struct buffer *out, const char *key, struct replay_run run);

#endif
