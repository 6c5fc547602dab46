/* Users' text stays text. Each of these takes any bytes, and adds valid UTF-8 that can't act. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/buffer.h"

/* Control characters, direction marks and bytes that aren't UTF-8 become \xNN. */
void escape_terminal(struct buffer *out, struct span text);
bool escape_is_harmful(uint32_t code);
bool escape_is_needed(struct span text);

/* A JSON string, with its quotes. */
void escape_json(struct buffer *out, struct span text);

/* XML text or an attribute's value. What XML can't hold becomes \xNN. */
void escape_xml(struct buffer *out, struct span text);

/* One word that a shell, and the command that it runs, takes as that path. */
void escape_shell_path(struct buffer *out, const char *path);

#endif
