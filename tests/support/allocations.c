#include "support/allocations.h"

size_t allocations;
size_t failing_allocation;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-*) */
#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        return ++allocations == failing_allocation ? NULL : __real_##name arguments;               \
    }

COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *old, size_t size), (old, size))
/* NOLINTEND(bugprone-reserved-identifier,cert-*) */
