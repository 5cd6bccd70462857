/* Preloaded into the server. It moves the system clock by the seconds in the file $CLOCK_SHIFT, and
   the clocks that run on during sleep by those in the file $CLOCK_SLEPT. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static long seconds_in(const char *variable) {
    long seconds = 0;
    FILE *file = fopen(getenv(variable), "r");
    if (file) {
        if (fscanf(file, "%ld", &seconds) != 1) {
            seconds = 0;
        }
        fclose(file);
    }
    return seconds;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_REALTIME) {
        time->tv_sec += seconds_in("CLOCK_SHIFT");
    }
    if (clock == CLOCK_REALTIME || clock == CLOCK_BOOTTIME) {
        time->tv_sec += seconds_in("CLOCK_SLEPT");
    }
    return result;
}
