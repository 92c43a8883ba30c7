/* Suspends, resizes, lost contexts and quits strike at every hand-over between the two sides, in each loop, with random
 * delays on both. Under ThreadSanitizer that shows there is no race, and the test's time limit that there is no hang.
 */
#include <SDL3/SDL.h>

#include "base/random.h"
#include "busy_game.h"
#include "director/director.h"
#include "gpu/gpu.h"
#include "platform/threads.h"

typedef enum hand_over {
    BEFORE_GATHER,
    BEFORE_SEND,
    AFTER_SEND,
    BEFORE_RECEIVE,
    AFTER_RECEIVE,
    BEFORE_DRAW,
    BEFORE_PRESENT,
    HAND_OVERS,
} hand_over;

typedef enum trouble { NOTHING, SUSPEND, RESUME, SHRINK_TO_NOTHING, RESIZE, LOSE_CONTEXT, QUIT } trouble;

/* Each comes by itself, and then while the others are under way. */
static const trouble script[] = {
    NOTHING,           SUSPEND,      RESUME, RESIZE, SHRINK_TO_NOTHING, RESIZE,  LOSE_CONTEXT, NOTHING, SUSPEND,
    SHRINK_TO_NOTHING, LOSE_CONTEXT, RESUME, RESIZE, NOTHING,           NOTHING, NOTHING,
};

/* The platform side's. */
static struct {
    hand_over where;
    bool quits_suspended;
    size_t struck;
    uint64_t dice;
    int32_t width;
} plan;

/* The game side's. */
static struct {
    uint64_t dice;
    bool suspended, out_of_turn;
    int suspends, surfaces, stops;
} seen;

static bool threaded;
static _Atomic(const cop_worker *) loop_worker;

static void delay(uint64_t *dice) {
    uint64_t roll = cop_random_bits(dice);
    if (roll % 3 == 0) {
        SDL_DelayNS(roll % 2000000);
    }
}

static void push(SDL_EventType type) {
    SDL_Window **windows = SDL_GetWindows(NULL);
    SDL_PushEvent(&(SDL_Event){.window = {.type = type, .windowID = SDL_GetWindowID(windows[0])}});
    SDL_free((void *)windows);
}

static void strike(hand_over where) {
    delay(&plan.dice);
    if (where != plan.where) {
        return;
    }
    size_t turn = plan.struck++;
    trouble next = turn < COP_COUNT_OF(script) ? script[turn] : QUIT;
    next = turn == COP_COUNT_OF(script) && plan.quits_suspended ? SUSPEND : next;
    switch (next) {
    case NOTHING: break;
    case SUSPEND: push(SDL_EVENT_WINDOW_MINIMIZED); break;
    case RESUME: push(SDL_EVENT_WINDOW_RESTORED); break;
    case SHRINK_TO_NOTHING: plan.width = 0; break;
    case RESIZE: plan.width = 20 + (int32_t)turn; break;
    case LOSE_CONTEXT: SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_RESET}); break;
    case QUIT: SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT}); break;
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl*, bugprone-macro-parentheses): the linker names these. */
#define WRAP(result, name, parameters) \
    result __real_##name parameters;   \
    result __wrap_##name parameters;   \
    result __wrap_##name parameters

WRAP(void, cop_window_gather, (cop_window * window, cop_signals *signals)) {
    strike(BEFORE_GATHER);
    __real_cop_window_gather(window, signals);
}

WRAP(cop_surface, cop_window_surface, (const cop_window *window)) {
    cop_surface surface = __real_cop_window_surface(window);
    surface.width = plan.width;
    surface.height = plan.width / 2;
    return surface;
}

/* The loader has a worker too. The loop's is the first to be used, and the single loop has none. */
static void strike_for(const cop_worker *worker, hand_over where) {
    const cop_worker *none = NULL;
    if (threaded) {
        atomic_compare_exchange_strong(&loop_worker, &none, worker);
    }
    if (worker == loop_worker) {
        strike(where);
    }
}

WRAP(void, cop_worker_begin, (cop_worker * worker, cop_job_fn job, void *data)) {
    strike_for(worker, BEFORE_SEND);
    __real_cop_worker_begin(worker, job, data);
    strike_for(worker, AFTER_SEND);
}

/* A slow frame is waited for in several goes, which are one hand-over. */
WRAP(bool, cop_worker_wait_for, (cop_worker * worker, int32_t milliseconds)) {
    static bool has_ended = true;
    if (has_ended) {
        strike_for(worker, BEFORE_RECEIVE);
    }
    has_ended = __real_cop_worker_wait_for(worker, milliseconds);
    if (has_ended) {
        strike_for(worker, AFTER_RECEIVE);
    }
    return has_ended;
}

/* In the single loop this call is the hand-over. */
WRAP(void, cop_director_tick, (cop_director * director, const cop_frame_input *input, cop_draw_list *out)) {
    bool inline_game = director->core->def.loop == COP_LOOP_SINGLE;
    if (inline_game) {
        strike(BEFORE_SEND);
    }
    delay(&seen.dice);
    __real_cop_director_tick(director, input, out);
    delay(&seen.dice);
    if (inline_game) {
        strike(AFTER_RECEIVE);
    }
}

WRAP(void, cop_gpu_draw, (cop_gpu * gpu, const cop_draw_list *list, cop_fault_fn fault, void *user)) {
    strike(BEFORE_DRAW);
    __real_cop_gpu_draw(gpu, list, fault, user);
    /* A frame that draws nothing is not presented, and the script must go on. */
    if (list->passes.count == 0) {
        strike(BEFORE_PRESENT);
    }
}

WRAP(void, cop_gpu_present, (cop_gpu * gpu)) {
    strike(BEFORE_PRESENT);
    __real_cop_gpu_present(gpu);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl*, bugprone-macro-parentheses) */

static void on_lifecycle(cop_node owner, const cop_event *event, void *user) {
    (void)owner, (void)user;
    if (event->lifecycle == COP_LIFECYCLE_SUSPEND || event->lifecycle == COP_LIFECYCLE_RESUME) {
        seen.out_of_turn |= seen.suspended == (event->lifecycle == COP_LIFECYCLE_SUSPEND);
        seen.suspended = !seen.suspended;
        seen.suspends += seen.suspended;
    }
    seen.surfaces += event->lifecycle == COP_LIFECYCLE_SURFACE_CREATED;
    seen.stops += event->lifecycle == COP_LIFECYCLE_DESTROY;
}

static void after_update(cop_node owner, const cop_event *event, void *user) {
    (void)owner, (void)event, (void)user;
    seen.out_of_turn |= seen.suspended;
}

static void start(cop_engine engine, void *user) {
    cop_node root = cop_engine_root(engine);
    cop_listen(root, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = on_lifecycle});
    cop_listen(root, &(cop_listener_def){.type = COP_EVENT_AFTER_UPDATE, .fn = after_update});
    busy_game_def(user).on_start(engine, user);
}

static void run(cop_loop loop, hand_over where) {
    static busy_game game;
    game = (busy_game){.frames_a_scene = 12, .scenes = 1};
    SDL_zero(plan);
    SDL_zero(seen);
    threaded = loop != COP_LOOP_SINGLE;
    loop_worker = NULL;
    plan.where = where;
    plan.quits_suspended = ((int)where + (int)loop) % 2;
    plan.dice = (uint64_t)loop * HAND_OVERS + where;
    plan.width = 64;
    seen.dice = ~plan.dice;

    cop_engine_def def = busy_game_def(&game);
    def.display = COP_DISPLAY_WINDOW;
    def.save_folder = "saves";
    def.loop = loop;
    def.max_frame_rate = 1000;
    def.seed = 1;
    def.on_start = start;
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(cop_app_run(&def, 0, NULL), 0);
    SDL_FlushEvent(SDL_EVENT_QUIT);

    assert_string_equal(game.last_error, "");
    assert_false(seen.out_of_turn);
    assert_int_equal(seen.suspends, 2 + plan.quits_suspended);
    assert_int_equal(seen.surfaces, 3);
    assert_int_equal(seen.stops, 1);
    assert_in_range(plan.struck, COP_COUNT_OF(script) + 1, COP_COUNT_OF(script) + 5);
    assert_int_equal(game.bytes, 0);
}

static void trouble_at_any_hand_over_of_any_loop_is_survived(void **state) {
    (void)state;
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        for (int where = 0; where < HAND_OVERS; where++) {
            if (loop != COP_LOOP_SINGLE || (where != AFTER_SEND && where != BEFORE_RECEIVE)) {
                run((cop_loop)loop, (hand_over)where);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(trouble_at_any_hand_over_of_any_loop_is_survived)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
