/* The last few things that the players of a shared game have done. */
#include <string.h>

#include "world/rules.h"

void news_add(struct cub3d_game *game, enum news_kind kind, const struct player *player,
              const struct player *other)
{
    /* Those who are there from the start are no news. */
    if (!game->sharing || !game->tick) {
        return;
    }
    struct news *const news = game->sharing->news;
    memmove(news + 1, news, (NEWS_KEPT - 1) * sizeof *news);
    *news = (struct news){.kind = kind, .tick = game->tick};
    memcpy(news->name, player->name, sizeof news->name);
    if (other) {
        memcpy(news->other, other->name, sizeof news->other);
    }
}
