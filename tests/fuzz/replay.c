/* Any bytes as a replay. One that loads is the same replay when written and read again. */

#include <string.h>

#include "fuzz/fuzz.h"
#include "replay/file.h"
#include "replay/script.h"
#include "scene/scene.h"

static void require_same_when_written(const struct replay *replay, const struct cub3d_scene *scene)
{
    struct buffer text = {0};
    replay_write_header(&text, replay);
    uint32_t last_ticks = 0;
    replay_write_log(&text, buffer_span(&replay->log), &last_ticks);
    replay_write_ticks(&text, last_ticks);
    uint64_t ticks = 0;
    for (struct span log = buffer_span(&replay->log); log.size;) {
        ticks += log_take(&log).kind == ENTRY_TICK;
    }
    for (size_t i = 0; i < replay_run_count(replay); i++) {
        script_write_step(&text, "STEP", *replay_run_at(replay, i));
        ticks += replay_run_at(replay, i)->ticks;
    }
    require(ticks == replay->ticks && ticks <= REPLAY_MAX_TICKS);
    struct cub3d_report report = {0};
    struct replay again = {0};
    require(replay_parse(&again, "again", buffer_span(&text), scene, &report));
    require(again.is_shared == replay->is_shared && again.log.size == replay->log.size &&
            memcmp(buffer_text(&again.log), buffer_text(&replay->log), again.log.size) == 0);
    require(strcmp(again.player.text, replay->player.text) == 0);
    require(again.start.seed == replay->start.seed &&
            replay_run_count(&again) == replay_run_count(replay));
    for (size_t i = 0; i < replay_run_count(replay); i++) {
        require(replay_run_at(&again, i)->ticks == replay_run_at(replay, i)->ticks);
        require(same_command(replay_run_at(&again, i)->command, replay_run_at(replay, i)->command));
    }
    replay_free(&again);
    cub3d_report_clear(&report);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct cub3d_scene *scene;
    struct cub3d_report report = {0};
    scene = scene ? scene : cub3d_scene_load(SOURCE_ROOT "/maps/school.cub", NULL, &report);
    require(scene != NULL);
    struct replay replay = {0};
    const bool loaded =
        replay_parse(&replay, "fuzz", (struct span){(const char *)data, size}, scene, &report);
    require(loaded == !report.errors);
    if (loaded) {
        require_same_when_written(&replay, scene);
    }
    require_harmless(&report);
    replay_free(&replay);
    cub3d_report_clear(&report);
    return 0;
}
