/* Seeded randomness and hashing, both from SplitMix64's mixer. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* Folds `value` into a running hash. Stored files hold these, so the function must not change. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    uint64_t z = (hash ^ value) + 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

/* 0 to `bound` - 1. Any value of `*state` is a good seed. */
static inline uint32_t random_below(uint64_t *state, uint32_t bound)
{
    *state = hash_add(*state, 0);
    return (uint32_t)(((*state >> 32) * bound) >> 32);
}

#endif
