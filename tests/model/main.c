/* usage: test_model SEED CALLS [--trace | --keep-going]
 *
 * Plays the rounds from SEED on, until it has made that many calls. They run in a child process, so that the seed and
 * the call can be reported however it ends. */
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#endif

#include "model.h"

/* Work is bounded by counting callbacks and bytes. This only names the seed of a loop that has neither. */
enum { CPU_SECONDS_FOR_A_ROUND = 60 };
enum { CALLS_TO_REACH_EVERY_LINE = 50000 };

progress *so_far;
bool tracing;

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("Broken: ");
    vprintf(format, arguments);
    printf(".\n");
    va_end(arguments);
    abort();
}

#ifdef _WIN32
/* There is no fork, so a failure ends the run. */
static bool play_in_child(uint64_t calls) {
    REQUIRE(freopen("NUL", "w", stderr), "cannot reopen stderr");
    for (; so_far->calls < calls; so_far->seed++, so_far->rounds++) {
        printf("Seed %" PRIu64 "\n", so_far->seed);
        fflush(stdout);
        play_round(so_far->seed);
    }
    return true;
}

static progress *share_progress(void) {
    static progress unshared;
    return &unshared;
}
#else
/* A sanitizer can then show where it was. */
static void abort_on_signal(int number UNUSED) {
    abort();
}

/* Errors with no engine to hear them are many. A stream that is open for reading drops them, while the sanitizers
 * still write to its descriptor. */
static void silence_stderr(void) {
    int real = dup(STDERR_FILENO);
    REQUIRE(real >= 0 && freopen("/dev/null", "r", stderr) && dup2(real, STDERR_FILENO) >= 0, "cannot reopen stderr");
    close(real);
}

static _Noreturn void play(uint64_t calls) {
    silence_stderr();
    signal(SIGPROF, abort_on_signal);
    for (so_far->depth = 0; so_far->calls < calls; so_far->seed++, so_far->rounds++) {
        setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = CPU_SECONDS_FOR_A_ROUND}, NULL);
        play_round(so_far->seed);
    }
    exit(EXIT_SUCCESS);
}

static bool play_in_child(uint64_t calls) {
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        play(calls);
    }
    if (child > 0 && waitpid(child, &status, 0) == child && status == 0) {
        return true;
    }
    printf("Seed %" PRIu64 " failed in:", so_far->seed);
    for (int i = 0; i < so_far->depth; i++) {
        printf(" %s", so_far->stack[i]);
    }
    printf("%s. With this build, repeat it by the arguments %" PRIu64 " 1 --trace\n",
           so_far->depth ? "" : " a frame or a check", so_far->seed);
    return false;
}

static progress *share_progress(void) {
    int file = open("progress", O_RDWR | O_CREAT | O_TRUNC, 0600);
    REQUIRE(file >= 0 && unlink("progress") == 0 && ftruncate(file, sizeof(progress)) == 0, "cannot make a file");
    void *shared = mmap(NULL, sizeof(progress), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    REQUIRE(shared != MAP_FAILED, "cannot map a file");
    close(file);
    return shared;
}
#endif

int main(int argc, char **argv) {
    const char *option = argc == 4 ? argv[3] : "";
    bool keep_going = strcmp(option, "--keep-going") == 0;
    tracing = strcmp(option, "--trace") == 0;
    if (argc != (keep_going || tracing ? 4 : 3)) {
        printf("usage: test_model SEED CALLS [--trace | --keep-going]\n");
        return 2;
    }
    uint64_t first = strtoull(argv[1], NULL, 10);
    uint64_t calls = strtoull(argv[2], NULL, 10);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    so_far = share_progress();
    so_far->seed = first;
    list_lines();
    int failures = 0;
    while (!play_in_child(calls) && ++failures && keep_going && so_far->calls < calls) {
        so_far->seed++;
    }
    if (failures == 0 && calls >= CALLS_TO_REACH_EVERY_LINE) {
        failures = report_lines_not_run();
    }
    printf("%" PRIu64 " calls, %" PRIu64 " of them inside others, and %" PRIu64 " frames, in %" PRIu64
           " rounds from seed %" PRIu64 ". Failures: %d.\n",
           so_far->calls, so_far->nested_calls, so_far->frames, so_far->rounds, first, failures);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
