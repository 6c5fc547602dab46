#include "snapshot/studio.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "snapshot/format.h"

void studio_free(struct studio *studio)
{
    for (size_t i = 0; i < STUDIO_SLOTS; i++) {
        cub3d_scene_free(studio->scenes[i].item);
        buffer_free(&studio->scenes[i].key);
        cub3d_screen_free(studio->screens[i].item);
        buffer_free(&studio->screens[i].key);
    }
}

/* Brings the item with that key to the front and returns true; or the oldest, to be replaced. */
static bool bring_forward(struct studio_slot slots[STUDIO_SLOTS], struct buffer key)
{
    size_t index = 0;
    bool found = false;
    for (; index < STUDIO_SLOTS && !found; index++) {
        const struct studio_slot *const slot = &slots[index];
        found = slot->item && !key.failed && !slot->key.failed &&
                strcmp(buffer_text(&slot->key), buffer_text(&key)) == 0;
    }
    struct studio_slot slot = slots[index - 1];
    memmove(slots + 1, slots, (index - 1) * sizeof slot);
    buffer_free(&slot.key);
    slots[0] = (struct studio_slot){key, slot.item};
    return found;
}

const struct cub3d_scene *studio_scene(struct studio *studio, const char *path,
                                       const struct cub3d_scene_options *options,
                                       struct cub3d_report *report)
{
    struct buffer key = {0};
    path_add_beside(&key, path, span_of("."));
    char *const folder = realpath(buffer_text(&key), NULL); /* the same from any case's folder */
    buffer_truncate(&key, 0);
    buffer_printf(&key, "%d %d", options->level, options->swap_faces);
    for (const char *const *name = options->allow; name && *name; name++) {
        buffer_printf(&key, " %s", *name);
    }
    buffer_printf(&key, ":%s/%s", folder ? folder : path, path_name(path));
    free(folder);
    if (!bring_forward(studio->scenes, key)) {
        cub3d_scene_free(studio->scenes[0].item);
        studio->scenes[0].item = cub3d_scene_load(path, options, report);
    }
    return studio->scenes[0].item;
}

static bool draw(struct studio *studio, struct cub3d_screen_options options,
                 const struct cub3d_game *game, struct cub3d_frame *frame,
                 struct cub3d_report *report)
{
    struct buffer key = {0};
    buffer_printf(&key, "%d %d %d %d %d %d %a %s", options.columns, options.rows, options.mode,
                  options.depth, options.minimap, options.fov, options.cell_shape,
                  options.palette ? options.palette : "");
    if (!bring_forward(studio->screens, key)) {
        cub3d_screen_free(studio->screens[0].item);
        studio->screens[0].item = cub3d_screen_new(&options, report);
    }
    if (!studio->screens[0].item) {
        return false;
    }
    *frame = *cub3d_screen_draw(studio->screens[0].item, game);
    return true;
}

bool studio_draw(struct studio *studio, const struct cub3d_screen_options *options,
                 const struct cub3d_game *game, struct still *still, struct cub3d_report *report)
{
    return draw(studio, *options, game, &still->frame, report) &&
           draw(studio, text_options(*options), game, &still->picture, report);
}
