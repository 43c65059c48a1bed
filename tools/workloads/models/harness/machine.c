// Prints the processors' best rates: f32 operations a second, then bytes read from memory a second.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#if defined(__AVX512F__)
#define LANES 16
#elif defined(__AVX__)
#define LANES 8
#else
#define LANES 4
#endif
typedef float Vector __attribute__((vector_size(LANES * sizeof(float))));

// Enough independent sums to fill the pipelines, and enough streams to keep memory busy.
enum { SUMS = 12, ROUNDS = 5000000, STREAMS = 4, BYTES = 256 << 20, TRIES = 40 };

static void *multiply(void *memory) {
    Vector *vectors = memory, sums[SUMS], x = vectors[SUMS], y = vectors[SUMS + 1];
    for (int i = 0; i < SUMS; i++) sums[i] = vectors[i];
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < SUMS; i++) sums[i] = sums[i] * x + y;
    for (int i = 0; i < SUMS; i++) vectors[i] = sums[i];
    return NULL;
}

static void *fetch(void *memory) {
    Vector *vectors = memory, sums[STREAMS] = {0};
    // A few cache lines less, so that the streams fall in different sets.
    size_t length = (BYTES / STREAMS - 1088) / sizeof(Vector);
    for (size_t at = 0; at < length; at++)
        for (int i = 0; i < STREAMS; i++) sums[i] += vectors[i * length + at];
    for (int i = 0; i < STREAMS; i++) vectors[i] = sums[i];
    return NULL;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static double shortest(void *(*work)(void *), char *memory, int count) {
    double best = 1e9;
    for (int try = 0; try < TRIES; try++) {
        pthread_t threads[count];
        double start = now();
        for (int i = 0; i < count; i++)
            if (pthread_create(&threads[i], NULL, work, memory + (size_t)i * BYTES)) exit(1);
        for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
        double seconds = now() - start;
        if (seconds < best) best = seconds;
    }
    return best;
}

int main(int argc, char **argv) {
    int threads = argc > 1 ? atoi(argv[1]) : 1;
    float *memory = aligned_alloc(4096, (size_t)threads * BYTES);
    if (!memory) return 1;
    for (size_t i = 0; i < (size_t)threads * BYTES / sizeof(float); i++) memory[i] = 0.5f;
    double operations = 2.0 * LANES * SUMS * ROUNDS * threads, bytes = (double)BYTES * threads;
    printf("%g ", operations / shortest(multiply, (char *)memory, threads));
    printf("%g\n", bytes / shortest(fetch, (char *)memory, threads));
}
