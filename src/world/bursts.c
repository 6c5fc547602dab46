/* The bursts that show where a shot or a body has ended. They touch nothing. */
#include "world/rules.h"

void bursts_add(struct cub3d_game *game, struct vec position, float size)
{
    if (game->burst_count < MAX_BURSTS) {
        game->bursts[game->burst_count++] = (struct burst){position, size, 0};
    }
}

void bursts_step(struct cub3d_game *game)
{
    size_t kept = 0;
    for (size_t i = 0; i < game->burst_count; i++) {
        if (++game->bursts[i].age_ticks < BURST_TICKS) {
            game->bursts[kept++] = game->bursts[i];
        }
    }
    game->burst_count = kept;
}
