#include "cases/inputs.h"

#include "base/file.h"
#include "scene/scene.h"

void inputs_add(struct inputs *inputs, const char *path)
{
    const struct file_id id = file_id_of(path);
    if (id.exists) {
        buffer_add(&inputs->files, &id, sizeof id);
    }
}

void inputs_add_settings(struct inputs *inputs, const struct settings *settings,
                         const struct cub3d_scene *scene)
{
    inputs_add(inputs, settings->map);
    inputs_add(inputs, settings->source.path);
    inputs_add(inputs, settings->screen.palette);
    for (struct span rest = scene ? buffer_span(&scene->sources) : span_of(""); rest.size;) {
        inputs_add(inputs, span_take_until(&rest, '\0').data);
    }
}

bool inputs_have(const struct inputs *inputs, const char *path)
{
    const struct file_id wanted = file_id_of(path);
    const struct file_id *const files = (const struct file_id *)inputs->files.data;
    for (size_t i = 0; i < inputs->files.size / sizeof *files; i++) {
        if (file_id_equal(files[i], wanted)) {
            return true;
        }
    }
    return wanted.exists && inputs->files.failed;
}

void inputs_free(struct inputs *inputs)
{
    buffer_free(&inputs->files);
}
