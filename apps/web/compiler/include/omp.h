// A browser's program has one thread, and OpenMP's directives are ignored.
#pragma once

#include <time.h>

static inline int omp_get_thread_num(void) { return 0; }
static inline int omp_get_num_threads(void) { return 1; }
static inline int omp_get_max_threads(void) { return 1; }
static inline int omp_get_num_procs(void) { return 1; }
static inline void omp_set_num_threads(int count) { (void)count; }
static inline double omp_get_wtime(void) { return (double)clock() / CLOCKS_PER_SEC; }
