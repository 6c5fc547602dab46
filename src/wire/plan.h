/*
 * A plan for one frame: which cells to paint, and with what.
 *
 * Changing a colour costs about 17 bytes, and moving the cursor about 6. So a frame is not painted
 * row by row but by pairs of colours: each is set once, and then taken to every run of cells that
 * it suits. Pairs that share a background follow one another, so each changes only the foreground.
 */
#ifndef WIRE_PLAN_H
#define WIRE_PLAN_H

#include "wire/color_sum.h"
#include "wire/picture.h"

enum { NONE = 0 }; /* clusters, pairs and runs are numbered from 1 */

/* A class of like colours. */
struct cluster {
    color_sum sum; /* first of its members, then of what it paints as a background */
    uint32_t key;
    uint32_t color;
    uint32_t sent;       /* as a background */
    uint32_t first_pair; /* of those that have this background, and runs */
};

struct pair {
    color_sum sum;       /* of what its foreground paints */
    uint32_t foreground; /* a cluster; NONE if it paints only spaces */
    uint32_t background;
    uint32_t uses; /* the cells for which it is the closest */
    uint32_t sent; /* of its foreground */
    uint32_t first_run;
    uint32_t next;
};

struct run {
    uint16_t x;
    uint16_t y;
    uint32_t length;
    uint32_t next; /* of the same pair, in reading order */
};

/* A cell of the row being searched. */
struct step {
    quad pairs;
    quad masks;
    uint32_t best;
};

struct plan {
    struct cluster *clusters;
    struct pair *pairs;
    struct run *runs;
    uint32_t cluster_count;
    uint32_t pair_count;
    uint32_t run_count;
    uint32_t *index; /* a hash table: of clusters, and then of pairs */
    uint32_t index_bits;

    /* For each cell. */
    uint32_t *front_clusters;
    uint32_t *choices; /* its closest pair, then its chosen one; NONE to leave it as it is */
    uint8_t *masks;    /* the parts that the pair paints in its foreground */

    struct step *steps;
};

/* What a plan is made from. */
struct task {
    const struct format *format;
    const struct picture *wanted;
    const float *errors;  /* of each cell, if it is left as it is */
    const float *weights; /* how much each cell's error counts; unused if lambda is 0 */
    float lambda;         /* the error that one byte is worth; 0 makes the plan exact */
};

struct plan plan_new(const struct format *format, struct pool *pool);

/* Aims at the least error + lambda * bytes. */
void plan_make(struct plan *plan, const struct task *task);

/* Its stages, in order. */
void plan_cluster(struct plan *plan, const struct task *task);
void plan_search_row(struct plan *plan, const struct task *task, size_t first_cell);
void plan_recolor(struct plan *plan, const struct task *task);

/* Whether a cluster may take the mean of its colours, which is maybe none of them. */
static inline bool cluster_blends(const struct cluster *cluster, const struct task *task)
{
    return cluster->key > RGB_WHITE && !task->format->few_colors;
}

#endif
