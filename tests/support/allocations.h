/* The linker sends each allocation of a test, and of the code that it calls, through a counter. */
#ifndef SUPPORT_ALLOCATIONS_H
#define SUPPORT_ALLOCATIONS_H

#include <stddef.h>

extern size_t allocations;

/* The one that brings the count to this fails. */
extern size_t failing_allocation;

#endif
