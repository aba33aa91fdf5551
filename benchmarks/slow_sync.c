/* Preloaded into a process, this makes each of its disk syncs take SYNC_MS longer. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <time.h>

static int slowly(const char *name, int file) {
    struct timespec left = {0, SYNC_MS * 1000000L};
    while (nanosleep(&left, &left)) {} /* A signal must not cut it short. */
    return ((int (*)(int))dlsym(RTLD_NEXT, name))(file);
}

int fsync(int file) { return slowly("fsync", file); }
int fdatasync(int file) { return slowly("fdatasync", file); }
