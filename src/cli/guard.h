/* Keeps an output from taking the place of the user's own files, or a name that belies it. */
#ifndef CLI_GUARD_H
#define CLI_GUARD_H

#include "cli/cli.h"
#include "cli/kind.h"

/* False, with an error, if `path` is named as, or holds, a file of another kind than `kind`. */
bool guard_output(const char *path, enum kind kind, struct cub3d_report *report);

/* False, with an error, if -o or --save-replay is a file to be read. `scene` may be NULL. */
bool guard_inputs(const struct settings *settings, const struct cub3d_scene *scene,
                  struct cub3d_report *report);

bool refuse_overwrite(const char *output, struct cub3d_report *report);

/* Loads the map, unless the call turns out to be wrong for it: its output is an image's, say. */
enum exit_status load_scene(const struct settings *settings, struct cub3d_scene **scene,
                            struct cub3d_report *report);

#endif
