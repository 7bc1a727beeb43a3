// #pragma omp parallel for
/** This has no
 * omp_get_thread_num() either. */
int one() { return 1; }
