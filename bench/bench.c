/* The benchmark: runs the engine and the peer in turn, and prints the tables of docs/performance.md.
 *
 * usage: bench [TABLE...]    by default, all of scenes, plain, scaling, growth, features, physics, loops, pacing,
 * lua and catch-up
 *
 * A machine's speed drifts, so each ratio is the median over pairs of runs that were made one after the other. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runner.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { PAIRS = 5, WORDS_SIZE = 128 };

typedef struct bench {
    const char *own_path;
    driver quiet; /* The one that leaves the engine's own cost. */
} bench;

/* One figure of two commands, which were run in turn. */
typedef struct comparison {
    double first, second, ratio; /* Medians. The ratio is first over second. */
    figures last_first, last_second;
} comparison;

static comparison compare_runs(const bench *b, driver chosen, const char *first, const char *second, const char *name) {
    comparison result;
    double firsts[PAIRS];
    double seconds[PAIRS];
    double ratios[PAIRS];
    for (int i = 0; i < PAIRS; i++) {
        result.last_first = run_side(b->own_path, chosen, first);
        result.last_second = run_side(b->own_path, chosen, second);
        firsts[i] = figure(&result.last_first, name);
        seconds[i] = figure(&result.last_second, name);
        ratios[i] = firsts[i] / seconds[i];
    }
    result.first = median(firsts, PAIRS);
    result.second = median(seconds, PAIRS);
    result.ratio = median(ratios, PAIRS);
    return result;
}

static const char *verdict(bool met) {
    return met ? "met" : "MISSED";
}

static const struct {
    const char *name;
    double least, goal;
} scenes[] = {
    {"bunnies", 2, 3}, {"bunnies-bulk", 3.5, 6}, {"actions", 3, 5}, {"static", 4, 8},
    {"mixed", 5, 20},  {"churn", 1, 2},          {"horde", 2, 4},   {"horde-y-sort", 2, 4},
    {"rigs", 1.5, 3},  {"eased", 1.5, 3},        {"smooth", 2, 3},
};

static comparison compare_with_peer(const bench *b, driver chosen, const char *scene, double seconds) {
    char peer[WORDS_SIZE];
    char ours[WORDS_SIZE];
    snprintf(peer, sizeof peer, "bench_peer %s %g", scene, seconds);
    snprintf(ours, sizeof ours, "bench_copra %s %g", scene, seconds);
    return compare_runs(b, chosen, peer, ours, "cpu_ms");
}

static void print_scenes(const bench *b) {
    printf("CPU ms a frame, with %s\n\n",
           b->quiet == DRIVER_NO_OP ? "Mesa's no-op driver" : "rasterising off (the no-op driver does not work here)");
    puts("| Scene        |    Peer |   Copra | Ratio | Least | Goal |        | Draw calls | Sprites | Peer MB | Copra "
         "MB |");
    puts("|--------------|--------:|--------:|------:|------:|-----:|--------|-----------:|--------:|--------:|--------"
         "-:|");
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        comparison c = compare_with_peer(b, b->quiet, scenes[i].name, 1);
        printf("| %-12s | %7.4f | %7.4f | %5.2f | %5g | %4g | %-6s | %10.0f | %7.0f | %7.0f | %8.0f |\n",
               scenes[i].name, c.first, c.second, c.ratio, scenes[i].least, scenes[i].goal,
               c.ratio >= scenes[i].goal ? "goal" : verdict(c.ratio >= scenes[i].least),
               figure(&c.last_second, "draw_calls"), figure(&c.last_second, "sprites"),
               figure(&c.last_first, "peak_mb"), figure(&c.last_second, "peak_mb"));
    }
}

static void print_plain(const bench *b) {
    puts("CPU ms a frame with the machine's own driver, where Copra may be at most 10% slower\n");
    puts("| Scene        |    Peer |   Copra | Ratio |        |");
    puts("|--------------|--------:|--------:|------:|--------|");
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        comparison c = compare_with_peer(b, DRIVER_PLAIN, scenes[i].name, 0.5);
        printf("| %-12s | %7.1f | %7.1f | %5.2f | %-6s |\n", scenes[i].name, c.first, c.second, c.ratio,
               verdict(c.ratio >= 1 / 1.1));
    }
}

static void print_edits(const bench *b) {
    static const char *const edits[][2] = {
        {"Changing one z", "z_ns"}, {"Re-parenting one child", "parent_ns"}, {"Destroying one child", "destroy_ns"}};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        comparison c = compare_runs(b, b->quiet, "bench_copra mixed 0 edits count=1000000",
                                    "bench_copra mixed 0 edits count=1000", edits[i][1]);
        printf("| %s | %.0f ns among 1,000 siblings, %.0f ns among 1,000,000 | |\n", edits[i][0], c.second, c.first);
    }
}

static double bytes_a_node(const bench *b, const char *scene) {
    char words[WORDS_SIZE];
    snprintf(words, sizeof words, "bench_memory %s", scene);
    figures run = run_side(b->own_path, b->quiet, words);
    return figure(&run, "bytes") / figure(&run, "nodes");
}

static void print_bytes(const bench *b) {
    static const char *const nodes[][2] = {
        {"bunnies", "bunnies"}, {"1,000,000 bunnies", "bunnies 1000000"}, {"horde", "horde"}, {"rigs", "rigs"}};
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        double bytes = bytes_a_node(b, nodes[i][1]);
        printf("| Bytes a node in %s, at most 200 | %.0f | %s |\n", nodes[i][0], bytes, verdict(bytes <= 200));
    }
    /* An action's bytes are what it adds to a sprite that has none. */
    static const struct {
        const char *scene, *without;
        double actions_a_node, most;
    } actions[] = {{"actions", "bunnies 50000", 2, 357}, {"eased", "bunnies 30000", 1, 853}};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        double bytes =
            (bytes_a_node(b, actions[i].scene) - bytes_a_node(b, actions[i].without)) / actions[i].actions_a_node;
        printf("| Bytes an action in %s, at most %g | %.0f | %s |\n", actions[i].scene, actions[i].most, bytes,
               verdict(bytes <= actions[i].most));
    }
}

/* What a node costs in trees of other shapes, beside one of as many flat sprites that all move. */
static void print_shapes(const bench *b) {
    static const char *const shapes[][2] = {
        {"horde", "horde"},
        {"5,000 chains, 8 deep, with every link turning", "chains"},
        {"One tree of 40,000, with four children to a node, all turning", "tree"},
        {"horde, with bodies that play an animation", "horde-animated"},
        {"horde, with a label of two digits in each unit", "horde-labelled"},
        {"horde, where 2% of the units gain or lose a child each frame", "horde-changing"},
        {"horde, in 40 y-sorting groups that are nested two deep", "horde-nested"},
        {"horde, in a world of which 2% is in view", "large-world"},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        char words[WORDS_SIZE];
        snprintf(words, sizeof words, "bench_copra %s 0.5", shapes[i][1]);
        comparison c = compare_runs(b, b->quiet, words, "bench_copra bunnies 0.5 count=40000", "cpu_ms");
        printf("| %s | %.1f ns a node, against %.1f for flat sprites | |\n", shapes[i][0],
               c.first * 1e6 / figure(&c.last_first, "nodes"), c.second * 1e6 / figure(&c.last_second, "nodes"));
    }
}

static void print_scaling(const bench *b) {
    puts("| Scaling | Measured | |\n|---|---|---|");
    comparison c = compare_runs(b, b->quiet, "bench_copra bunnies 1 count=1000000", "bench_copra bunnies 1", "cpu_ms");
    printf("| 1,000,000 bunnies, at most 12 times 100,000 | %.2f ms, %.1f times | %s |\n", c.first, c.ratio,
           verdict(c.ratio <= 12));
    c = compare_runs(b, b->quiet, "bench_peer mixed 1", "bench_copra mixed-moving 1", "cpu_ms");
    printf("| mixed, with one of its sprites turning | %.3f ms, a ratio of %.1f | |\n", c.second, c.ratio);
    print_bytes(b);
    print_shapes(b);
    print_edits(b);
}

static void print_growth(const bench *b) {
    show_side(b->own_path, "bench_growth");
}

static void print_features(const bench *b) {
    puts("| Feature | Measured | |\n|---|---|---|");
    comparison c = compare_runs(b, b->quiet, "bench_particles 1", "bench_peer bunnies 1", "cpu_ms");
    printf("| 100,000 particles, at most half of the peer's bunnies | %.2f ms, %.2f of them | %s |\n", c.first, c.ratio,
           verdict(c.ratio <= 0.5));
    c = compare_runs(b, b->quiet, "bench_lights 1", "bench_peer bunnies 1", "cpu_ms");
    printf("| 200 moving lights among 2,000 edges, at most half of the peer's bunnies | %.2f ms, %.2f of them | %s |\n",
           c.first, c.ratio, verdict(c.ratio <= 0.5));
    c = compare_runs(b, b->quiet, "bench_lights 1 moving", "bench_peer bunnies 1", "cpu_ms");
    printf("| The same, with all the edges moving too | %.2f ms, %.2f of them | %s |\n", c.first, c.ratio,
           verdict(c.ratio <= 0.5));
    c = compare_runs(b, b->quiet, "bench_skeletons 1", "bench_peer bunnies 1", "cpu_ms");
    printf("| 200 rigs of 60 bones and 500 weighted vertices, in one draw call and at most the peer's bunnies | "
           "%.2f ms, %.2f of them | %s |\n",
           c.first, c.ratio, verdict(c.ratio <= 1 && figure(&c.last_first, "draw_calls") == 1));
    c = compare_runs(b, b->quiet, "bench_skeletons 1 fading", "bench_peer bunnies 1", "cpu_ms");
    printf("| The same, all in the middle of a cross-fade | %.2f ms, %.2f of them | |\n", c.first, c.ratio);
    c = compare_runs(b, b->quiet, "bench_map 4096 1", "bench_map 64 1", "cpu_ms");
    printf("| A map of 4096 by 4096, within a fifth of one of 64 by 64 | %.4f ms, %.2f times | %s |\n", c.first,
           c.ratio, verdict(c.ratio <= 1.2));
    c = compare_runs(b, b->quiet, "bench_map 4096 1 sorted", "bench_map 64 1 sorted", "cpu_ms");
    printf("| The same two maps, y-sorted with 1,000 sprites | %.4f ms, %.2f times | %s |\n", c.first, c.ratio,
           verdict(c.ratio <= 1.2));
    c = compare_runs(b, b->quiet, "bench_list 100000 1", "bench_list 20 1", "cpu_ms");
    printf("| A list of 100,000 rows, within a fifth of one of 20 | %.4f ms, %.2f times | %s |\n", c.first, c.ratio,
           verdict(c.ratio <= 1.2));
    double shares[PAIRS];
    for (int i = 0; i < PAIRS; i++) {
        figures run = run_side(b->own_path, b->quiet, "bench_voices");
        shares[i] = figure(&run, "core_percent");
    }
    double share = median(shares, PAIRS);
    printf("| 64 voices, under 2%% of a core | %.2f%% | %s |\n", share, verdict(share < 2));
}

/* It times few frames, as the large scenes are slow. */
static comparison compare_sizes(const bench *b, const char *scene, int copies) {
    char large[WORDS_SIZE];
    char usual[WORDS_SIZE];
    snprintf(large, sizeof large, "bench_bodies_copra %s 10 30", scene);
    snprintf(usual, sizeof usual, "bench_bodies_copra %s 1 30 %d", scene, copies);
    return compare_runs(b, b->quiet, large, usual, "cpu_ms");
}

static void print_physics(const bench *b) {
    static const char *const names[] = {"pyramid", "drum", "ragdolls"};
    enum { LEAST = 1, GOAL = 2, MOST_GROWTH = 15 };
    char first[WORDS_SIZE];
    char second[WORDS_SIZE];
    puts("CPU ms a step, beside Chipmunk2D's own cpSpace\n");
    puts("| Scene    | Bodies | Chipmunk |   Copra | Ratio | Least | Goal |        |");
    puts("|----------|-------:|---------:|--------:|------:|------:|-----:|--------|");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        snprintf(first, sizeof first, "bench_bodies_chipmunk %s", names[i]);
        snprintf(second, sizeof second, "bench_bodies_copra %s", names[i]);
        comparison c = compare_runs(b, b->quiet, first, second, "cpu_ms");
        printf("| %-8s | %6.0f | %8.3f | %7.3f | %5.2f | %5d | %4d | %-6s |\n", names[i],
               figure(&c.last_second, "bodies"), c.first, c.second, c.ratio, LEAST, GOAL,
               c.ratio >= GOAL ? "goal" : verdict(c.ratio >= LEAST));
    }
    puts("\nTen times the bodies, against the usual scene alone and against one of ten that run side by side\n");
    puts("| Scene    | Bodies |   Copra | Times | Most |        | Side by side |");
    puts("|----------|-------:|--------:|------:|-----:|--------|-------------:|");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        comparison alone = compare_sizes(b, names[i], 1);
        printf("| %-8s | %6.0f | %7.2f | %5.1f | %4d | %-6s | %12.1f |\n", names[i],
               figure(&alone.last_first, "bodies"), alone.first, alone.ratio, MOST_GROWTH,
               verdict(alone.ratio <= MOST_GROWTH), compare_sizes(b, names[i], 10).ratio);
    }
}

static void print_loops(const bench *b) {
    static const char *const loops[] = {"single", "lockstep", "pipelined"};
    static const char scene[] = "bench_copra bunnies 1.5 count=2000";
    figures unloaded = run_side(b->own_path, DRIVER_ONE_THREAD, scene);
    double draw_ms = figure(&unloaded, "wall_ms");
    printf("2,000 bunnies drawn on one thread in %.1f ms, with an update that works as long\n\n", draw_ms);
    puts("| Loop      | ms a frame | Frames, against single | Latency, ms | Added, ms |        |");
    puts("|-----------|-----------:|-----------------------:|------------:|----------:|--------|");
    char single[WORDS_SIZE];
    snprintf(single, sizeof single, "%s work=%.2f", scene, draw_ms);
    for (size_t i = 1; i < COUNT_OF(loops); i++) {
        char other[2 * WORDS_SIZE];
        snprintf(other, sizeof other, "%s --loop %s", single, loops[i]);
        comparison c = compare_runs(b, DRIVER_ONE_THREAD, single, other, "wall_ms");
        double single_latency = figure(&c.last_first, "latency_ms");
        double latency = figure(&c.last_second, "latency_ms");
        if (i == 1) {
            printf("| %-9s | %10.1f | %22.2f | %11.1f | %9s | %-6s |\n", loops[0], c.first, 1.0, single_latency, "",
                   "");
        }
        printf("| %-9s | %10.1f | %22.2f | %11.1f | %9.1f | %-6s |\n", loops[i], c.second, c.ratio, latency,
               latency - single_latency, i == 2 ? verdict(c.ratio >= 1.6) : "");
    }
}

static void print_pacing(const bench *b) {
    static const char *const loops[] = {"single", "lockstep", "pipelined"};
    puts("A window capped at 60 Hz, with 100 sprites, for 5 s\n");
    puts("| Loop      | Frames a second | within 0.5% | Latency, ms | CPU when idle | under 1% |");
    puts("|-----------|----------------:|-------------|------------:|--------------:|----------|");
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        char words[WORDS_SIZE];
        snprintf(words, sizeof words, "bench_copra bunnies 5 count=100 paced --loop %s", loops[i]);
        figures paced = run_side(b->own_path, DRIVER_PLAIN, words);
        snprintf(words, sizeof words, "bench_copra mixed 5 count=100 paced idle --loop %s", loops[i]);
        figures idle = run_side(b->own_path, DRIVER_PLAIN, words);
        double rate = 1000 / figure(&paced, "wall_ms");
        double share = 100 * figure(&idle, "cpu_ms") / figure(&idle, "wall_ms");
        printf("| %-9s | %15.3f | %-11s | %11.1f | %12.2f%% | %-8s |\n", loops[i], rate,
               verdict(rate > 59.7 && rate < 60.3), figure(&paced, "latency_ms"), share, verdict(share < 1));
    }
}

static double lua_garbage(const bench *b, const char *scene) {
    char words[WORDS_SIZE];
    snprintf(words, sizeof words, "bench_lua copra %s 0 garbage", scene);
    figures run = run_side(b->own_path, b->quiet, words);
    return figure(&run, "garbage_bytes");
}

static void print_lua_scenes(const bench *b) {
    static const struct {
        const char *name;
        double least;
    } rows[] = {{"bunnies", 1}, {"horde", 2}, {"rigs", 1}, {"eased", 3}};
    puts("CPU ms a frame of the scenes in Lua, and the bytes of garbage that Copra's make in a frame\n");
    puts("| Scene   |  LÖVE | Copra | Ratio | Least | Goal |        | Garbage |");
    puts("|---------|------:|------:|------:|------:|-----:|--------|--------:|");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char love[WORDS_SIZE];
        char ours[WORDS_SIZE];
        snprintf(love, sizeof love, "bench_lua love %s 1", rows[i].name);
        snprintf(ours, sizeof ours, "bench_lua copra %s 1", rows[i].name);
        comparison c = compare_runs(b, b->quiet, love, ours, "cpu_ms");
        double goal = 2 * rows[i].least;
        printf("| %-7s | %5.2f | %5.2f | %5.2f | %5g | %4g | %-6s | %7.0f |\n", rows[i].name, c.first, c.second,
               c.ratio, rows[i].least, goal, c.ratio >= goal ? "goal" : verdict(c.ratio >= rows[i].least),
               lua_garbage(b, rows[i].name));
    }
}

static void print_lua_habits(const bench *b) {
    enum { TIMES_A_FRAME = 5000 };
    static const char *const rows[][2] = {
        {"A sprite that a loop moves by `x`, `y` and two fields of its own", "fields"},
        {"The same in an `on_update` of its own", "callbacks"},
        {"`sprite:set_position(x, y)`", "set_position"},
        {"`cop.key.is_down(\"space\")`", "is_down"},
        {"`sprite.visible = not sprite.visible`", "visible"},
        {"`sprite.tint = \"#ff8080\"`", "tint"},
        {"`label.text = score`", "text"},
        {"Making a sprite with one field of its own, and destroying another", "bullets"},
        {"`canvas:draw_rect({x, y, 10, 10}, \"#ffc857\")`", "canvas"},
    };
    puts("| 5,000 times a frame | ns each | Bytes of garbage |\n|---|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char words[WORDS_SIZE];
        snprintf(words, sizeof words, "bench_lua copra %s 0.5", rows[i][1]);
        double times[PAIRS];
        for (int j = 0; j < PAIRS; j++) {
            figures run = run_side(b->own_path, b->quiet, words);
            times[j] = figure(&run, "cpu_ms");
        }
        printf("| %s | %.0f | %.0f |\n", rows[i][0], median(times, PAIRS) * 1e6 / TIMES_A_FRAME,
               lua_garbage(b, rows[i][1]) / TIMES_A_FRAME);
    }
}

static void print_lua(const bench *b) {
    if (run_side(b->own_path, b->quiet, "bench_lua love eased 0").complete) {
        print_lua_scenes(b);
        puts("");
        print_lua_habits(b);
    } else {
        puts("The Lua table is skipped, as LÖVE did not run. It needs Linux, and LÖVE 11 as `love` on the PATH.");
    }
}

static void print_catch_up(const bench *b) {
    show_side(b->own_path, "bench_catch_up");
}

static const struct {
    const char *name;
    void (*print)(const bench *b);
} tables[] = {
    {"scenes", print_scenes},     {"plain", print_plain},       {"scaling", print_scaling}, {"growth", print_growth},
    {"features", print_features}, {"physics", print_physics},   {"loops", print_loops},     {"pacing", print_pacing},
    {"lua", print_lua},           {"catch-up", print_catch_up},
};

int main(int argc, char **argv) {
    bool wanted[COUNT_OF(tables)] = {0};
    for (int i = 1; i < argc; i++) {
        size_t table = 0;
        while (table < COUNT_OF(tables) && strcmp(argv[i], tables[table].name) != 0) {
            table++;
        }
        if (table == COUNT_OF(tables)) {
            fputs("usage: bench [scenes] [plain] [scaling] [growth] [features] [physics] [loops] [pacing] [lua] "
                  "[catch-up]\n",
                  stderr);
            return EXIT_FAILURE;
        }
        wanted[table] = true;
    }
    bench b = {.own_path = argv[0], .quiet = DRIVER_NO_OP};
    if (!run_side(b.own_path, b.quiet, "bench_peer churn 0").complete ||
        !run_side(b.own_path, b.quiet, "bench_copra churn 0").complete) {
        b.quiet = DRIVER_NO_RASTER;
    }
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        if (argc == 1 || wanted[table]) {
            tables[table].print(&b);
            puts("");
        }
    }
    return EXIT_SUCCESS;
}
