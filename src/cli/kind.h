/* What kind of file a path names or holds, so that none is replaced by one of another kind. */
#ifndef CLI_KIND_H
#define CLI_KIND_H

enum kind {
    KIND_OTHER, /* nothing, or text of no kind below, such as our logs and casts */
    KIND_CASE,
    KIND_REPLAY,
    KIND_MAP,
    KIND_PALETTE,
    KIND_PNG,
    KIND_SVG,
    KIND_GIF,
    KIND_FOREIGN, /* an image, a film or other binary data in a format that we don't write */
    KIND_COUNT,
};

/* Each with its article. */
extern const char *const KIND_NOUNS[KIND_COUNT];

enum kind kind_by_name(const char *path);

/* Or, if that tells nothing, by the name of the file that a link leads to. */
enum kind kind_by_content(const char *path);

#endif
