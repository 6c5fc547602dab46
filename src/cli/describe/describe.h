/* A build step that writes the man page and the shells' completions from the program's tables. */
#ifndef CLI_DESCRIBE_H
#define CLI_DESCRIBE_H

#include "cli/commands.h"

/* `outline` is roff in which a line such as `.\" OPTIONS` stands for a list. */
void describe_manual(struct buffer *out, struct span outline);

void describe_bash(struct buffer *out);
void describe_zsh(struct buffer *out);
void describe_fish(struct buffer *out);

#endif
