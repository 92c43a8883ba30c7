/* One round: an engine with a scene, a second to take foreign handles from, some thousands of calls, and their end. */
#include <stdatomic.h>
#include <stdlib.h>

#include "table.h"

enum { CALLS_IN_A_ROUND = 4000, REACTIONS = 60 };
enum { LARGEST_BLOCK = 12 << 20, MOST_BYTES = 96 << 20 };

round_state now;

static _Atomic long bytes_held;
/* Only the thread that makes the calls is refused at random, so that a seed still gives one run. */
static _Thread_local struct {
    bool makes_calls;
    uint64_t dice, odds;
} refusals;

static void *resize(void *block, size_t old_size, size_t new_size, void *user UNUSED) {
    if (new_size == 0) {
        bytes_held -= (long)old_size;
        free(block);
        return NULL;
    }
    refusals.dice = refusals.dice * 6364136223846793005U + 1442695040888963407U;
    if (new_size > LARGEST_BLOCK || bytes_held > MOST_BYTES ||
        (refusals.odds && (refusals.dice >> 33) % refusals.odds == 0)) {
        if (refusals.makes_calls) {
            now.moment++;
        }
        return NULL;
    }
    void *resized = realloc(block, new_size);
    bytes_held += resized ? (long)new_size - (long)old_size : 0;
    return resized;
}

static void ignore_notice(cop_engine engine UNUSED, const char *message UNUSED, void *user UNUSED) {
}

static void furnish(cop_engine engine) {
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    adopt(SCENE, scene);
    adopt(NODE, cop_engine_root(engine));
    /* The system's fonts take long to find. */
    cop_font_set_default(engine, cop_font_built_in(engine));
}

static void begin_outermost_call(void) {
    now.reactions_left = REACTIONS;
    now.callbacks = 0;
}

static void make_outermost_calls(int count) {
    for (; count > 0; count--) {
        begin_outermost_call();
        make_random_call();
    }
    check_tree();
    begin_outermost_call();
}

static void drive(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
    so_far->frames++;
    make_outermost_calls(between(0, now.pace));
}

static void start(cop_engine engine, void *user UNUSED) {
    now.engine = engine;
    refusals.makes_calls = true;
    furnish(engine);
    if (!now.hosted) {
        cop_schedule_update(cop_engine_root(engine), &(cop_update_def){.fn = drive, .real_time = true});
    }
    make_outermost_calls(between(0, now.pace));
}

static void stop(cop_engine engine, void *user UNUSED) {
    see_size(cop_engine_stats(engine).draw_hash);
    react(NULL, NO_OWNER);
}

static cop_engine_def engine_def(void) {
    return (cop_engine_def){
        .assets = "files",
        .display = COP_DISPLAY_NONE,
        .design_size = {64, 48},
        .on_stop = stop,
        .on_error = on_error,
        .on_notice = ignore_notice,
        .hash_draws = true,
        .allocator = {resize},
    };
}

static cop_engine_def random_engine_def(bool with_gl) {
    cop_engine_def def = engine_def();
    def.on_start = start;
    def.display = with_gl ? COP_DISPLAY_OFFSCREEN : COP_DISPLAY_NONE;
    def.design_size = one_in(4) ? vector(30, 100) : def.design_size;
    def.window_size = (cop_vec2){(float)side(48), (float)side(48)};
    def.window_size.x = def.window_size.x == 0 ? -1 : def.window_size.x;
    def.background = rare_color();
    def.idle = one_in(4);
    def.cache_budget = ONE_OF(size_t, 0, 1, 20000);
    def.stats_visible = one_in(10);
    def.filter = ENUM(COP_FILTER_NEAREST);
    def.fit = RARE(ENUM(COP_FIT_NONE));
    def.touch_screen = coin();
    def.max_step = RARE(share());
    def.fixed_rate = RARE(number(10, 200));
    def.max_fixed_steps = RARE(between(1, 10));
    def.seed = roll();
    def.hot_reload = one_in(8);
    def.samples = RARE(integer(0, 4));
    def.inspector = coin();
    def.dither = one_in(4);
    def.title = RARE(ONE_OF(const char *, "Model", "", "\xFF/"));
    return def;
}

void step_engine(cop_engine engine, double seconds) {
    bool outermost = so_far->depth == 0;
    uint64_t frames = outermost ? cop_engine_stats(engine).frames : 0;
    if (tracing) {
        printf("%*s-- a step of %g\n", 2 * so_far->depth, "", seconds);
    }
    if (outermost) {
        note_frame_begins(engine);
    }
    cop_engine_step(engine, seconds);
    if (outermost) {
        so_far->frames++;
        note_frame_ended(cop_engine_is_alive(engine) && cop_engine_stats(engine).frames > frames);
    }
}

static bool is_running(cop_engine engine) {
    return cop_engine_is_alive(engine) && !cop_engine_is_quitting(engine);
}

/* An empty stack would end the round, and a stop or a suspension would leave little of it. */
static void keep_going(void) {
    if (cop_director_scene_count(now.engine) == 0) {
        cop_node scene = cop_scene_create(now.engine);
        adopt(SCENE, scene);
        cop_director_push(now.engine, scene, NULL);
    }
    if (one_in(4)) {
        cop_director_set_stopped(now.engine, false);
        cop_inspector_set_paused(now.engine, false);
        cop_input_inject(now.engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_RESUME});
    }
}

static void host(const cop_engine_def *def) {
    cop_engine_create(def);
    refusals.odds = one_in(4) ? ONE_OF(uint64_t, 20, 200) : 0;
    /* Some frames with no calls between them let families come to rest. */
    for (int quiet = 0; now.calls < CALLS_IN_A_ROUND && is_running(now.engine); quiet--) {
        quiet = quiet < 0 && one_in(40) ? 14 : quiet;
        make_outermost_calls(quiet > 0 ? 0 : between(0, now.pace));
        now.reactions_left = quiet > 0 ? 0 : now.reactions_left;
        if (is_running(now.engine)) {
            keep_going();
        }
        if (is_running(now.engine)) {
            step_engine(now.engine, one_in(4) ? long_number(0, 0.3) : 1.0 / 60);
        }
    }
    begin_outermost_call();
    cop_engine_destroy(now.engine);
    refusals.odds = 0;
}

static void run_as_app(const cop_engine_def *def) {
    char loops[][10] = {"single", "lockstep", "pipelined"};
    char words[][20] = {"model", "--frames", "60", "--lose-context-at", "20,21", "--loop"};
    char *arguments[] = {words[0], words[1], words[2], words[5], loops[between(0, 2)], words[3], words[4]};
    cop_app_run(def, def->display == COP_DISPLAY_NONE ? 5 : 7, arguments);
}

static uint64_t play_once(uint64_t seed) {
    bool with_gl = seed % 16 == 0;
    now = (round_state){.dice = seed};
    now.oddness = ONE_OF(int, 3, 10, 10, 30, 30, 100);
    now.hosted = !one_in(with_gl ? 3 : 10);
    now.reserve = between(1, 4);
    now.pace = now.hosted ? ONE_OF(int, 24, 80, 80, 240) : 24;
    refusals.dice = seed;
    refusals.makes_calls = true;
    forget_handles();
    forget_tickets();
    forget_tree();
    shuffle_weights();
    cop_engine_def other = engine_def();
    now.other = cop_engine_create(&other);
    furnish(now.other);
    cop_engine_def def = random_engine_def(with_gl);
    now.vast = one_in(4);
    (now.hosted ? host : run_as_app)(&def);
    begin_outermost_call();
    cop_engine_destroy(now.other);
    REQUIRE(!cop_engine_is_alive(now.engine) && !cop_engine_is_alive(now.other), "an engine outlived its end");
    check_tree();
    check_tickets();
    REQUIRE(bytes_held == 0, "%ld bytes have leaked", (long)bytes_held);
    return now.hash;
}

void play_round(uint64_t seed) {
    uint64_t hash = play_once(seed);
    REQUIRE(seed % 7 != 0 || play_once(seed) == hash, "a second run gave other results, or another draw hash");
}
