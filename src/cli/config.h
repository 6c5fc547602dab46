/* The config file: `KEY value` defaults for play's options, and BIND lines for its keys. */
#ifndef CLI_CONFIG_H
#define CLI_CONFIG_H

#include "cli/cli.h"

/* Fills in what the command line left open, from the user's config file if there is one. */
bool read_config(struct call *call, struct cub3d_report *report);

/* Adds nothing if the environment names no home. */
void add_config_path(struct buffer *path);

#endif
