/* Times an edit of the Lua starter, from writing main.lua until the screen shows it. The edit tints the lagoon, and the
 * screen is that of an Xvfb, which keeps its pixels in a file. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "../runner.h"
#include "../workload.h"
#include "catch_up.h"

#define LAGOON "image = \"lagoon.png\""
#define MOST_SECONDS 1.0
#define PATIENCE_SECONDS 30.0

static const char copra[] = PROGRAMS "/copra";

enum { WIDTH = 960, HEIGHT = 540, BYTES_A_PIXEL = 4 };
/* The order of a pixel's bytes. */
typedef enum channel { BLUE, GREEN, RED } channel;

static void sleep_milliseconds(long count) {
    nanosleep(&(struct timespec){count / 1000, count % 1000 * 1000000}, NULL);
}

static bool read_text(const char *path, char *text, size_t size) {
    FILE *file = fopen(path, "rb");
    text[file ? fread(text, 1, size - 1, file) : 0] = '\0';
    return file && fclose(file) == 0;
}

static bool save_tinted(const char *source, channel tint) {
    const char *lagoon = strstr(source, LAGOON);
    FILE *file = lagoon ? fopen("starter/main.lua", "wb") : NULL;
    if (file) {
        fprintf(file, "%.*stint = \"%s\", %s", (int)(lagoon - source), source, tint == RED ? "#ff0000" : "#0000ff",
                lagoon);
    }
    return file && fclose(file) == 0;
}

/* Whether much of the middle row has that colour alone. In the XWD format the rows come last. */
static bool screen_shows(int screen, channel tint) {
    uint8_t row[WIDTH][BYTES_A_PIXEL];
    off_t middle = lseek(screen, 0, SEEK_END) - (off_t)sizeof row * HEIGHT / 2;
    int count = 0;
    bool read = pread(screen, row, sizeof row, middle) == sizeof row;
    for (int x = 0; read && x < WIDTH; x++) {
        count += row[x][tint] > 0 && row[x][RED] + row[x][GREEN] + row[x][BLUE] == row[x][tint];
    }
    return count > WIDTH / 8;
}

static bool wait_for(int screen, channel tint) {
    double deadline = wall_seconds() + PATIENCE_SECONDS;
    while (wall_seconds() < deadline) {
        if (screen_shows(screen, tint)) {
            return true;
        }
        sleep_milliseconds(2);
    }
    return false;
}

static bool time_saves(const char *source, double *times) {
    int screen = open("Xvfb_screen0", O_RDONLY);
    bool good = screen >= 0 && wait_for(screen, BLUE);
    for (int i = 0; good && i < RUNS; i++) {
        channel tint = i % 2 ? BLUE : RED;
        /* For the process before to have gone. */
        sleep_milliseconds(500);
        double saved = wall_seconds();
        good = save_tinted(source, tint) && wait_for(screen, tint);
        times[i] = wall_seconds() - saved;
    }
    if (screen >= 0) {
        close(screen);
    }
    return good;
}

static void end_program(pid_t program) {
    if (program) {
        kill(program, SIGTERM);
        waitpid(program, NULL, 0);
    }
}

/* Xvfb finds a free display, and prints its number once it is ready. Returns 0 if there is none. */
static pid_t start_display(void) {
    int ends[2];
    if (pipe(ends) != 0) {
        return 0;
    }
    char descriptor[16];
    char size[32];
    char display[16] = ":";
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    snprintf(size, sizeof size, "%dx%dx24", WIDTH, HEIGHT);
    pid_t server = start_program((const char *const[]){"Xvfb", "-displayfd", descriptor, "-screen", "0", size, "-fbdir",
                                                       ".", "-nolisten", "tcp", "-noreset", NULL});
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    bool ready = answer && fgets(display + 1, sizeof display - 1, answer);
    if (answer) {
        fclose(answer);
    }
    if (!ready) {
        end_program(server);
        return 0;
    }
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEO_DRIVER", "x11", 1);
    return server;
}

/* The monkey plays for three minutes, so that the recording does not end while the saves are timed. */
static bool measure(double *times) {
    char source[1 << 15];
    if (!RUN_PROGRAM(copra, "new", "--lua", "starter") || !read_text("starter/main.lua", source, sizeof source) ||
        !save_tinted(source, BLUE) ||
        !RUN_PROGRAM(copra, "run", "starter", "--no-render", "--monkey", "--seed", "1", "--frames", "10800", "--record",
                     "starter.replay")) {
        return false;
    }
    pid_t game = start_program(
        (const char *const[]){copra, "run", "starter", "--replay", "starter.replay", "--seek", "7200", NULL});
    bool good = game && time_saves(source, times);
    end_program(game);
    return good;
}

bool print_saving(void) {
    double times[RUNS];
    pid_t server = start_display();
    if (!server) {
        puts("\nThe time of a save is not measured, as Xvfb did not run.");
        return true;
    }
    bool good = measure(times);
    end_program(server);
    if (good) {
        double usual = median(times, RUNS);
        puts("\n| Saving | Measured | |\n|---|---|---|");
        printf("| Two minutes into the Lua starter, on screen within %g s | %.2f s, from %.2f to %.2f | %s |\n",
               MOST_SECONDS, usual, times[0], times[RUNS - 1], usual <= MOST_SECONDS ? "met" : "MISSED");
    }
    return good;
}
