/* The steps that a game is given on a display whose swap waits for the next refresh: first by a clock that only the
 * test moves, and then by the real one. */
#include <SDL3/SDL.h>
#include <math.h>
#include <stdatomic.h>

#include "../support/support.h"
#include "wrap.h"

enum { FRAMES = 90, MOVE_FRAME = 45, SETTLING_FRAMES = 4, REAL_FRAMES_WANTED = 12, MOST_REAL_FRAMES = 3000 };
#define SECOND 1e9

typedef struct setting {
    float refresh, cap;
    double rate; /* That the game should get. */
    bool no_vsync;
    float next_refresh; /* Of a display that the window moves to. */
    double next_rate;
} setting;

static struct {
    setting is;
    bool is_real;
    SDL_DisplayMode mode;
    int swaps;
    int64_t last_refresh;
    _Atomic int64_t now;
} display;

static struct {
    int frames, judged;
    double steps[FRAMES];
    int64_t last_refresh;
    bool was_prompt;
    double worst;
} game;

WRAP(int64_t, cop_clock_now, (void)) {
    return display.is_real ? __real_cop_clock_now() : display.now;
}

WRAP(void, cop_clock_sleep_until, (int64_t deadline)) {
    if (display.is_real) {
        __real_cop_clock_sleep_until(deadline);
    } else if (deadline > display.now) {
        display.now = deadline + SDL_rand(300000);
    }
}

WRAP(const SDL_DisplayMode *, SDL_GetCurrentDisplayMode, (SDL_DisplayID id UNUSED)) {
    return &display.mode;
}

WRAP(bool, SDL_GL_SwapWindow, (SDL_Window * window UNUSED)) {
    /* A frame's work takes from 2 to 5 ms. */
    display.now += 2000000 + SDL_rand(3000000);
    if (!display.is.no_vsync) {
        double period = SECOND / display.mode.refresh_rate;
        display.last_refresh = (int64_t)((floor((double)__wrap_cop_clock_now() / period) + 1) * period);
        __wrap_cop_clock_sleep_until(display.last_refresh);
    }
    if (++display.swaps == MOVE_FRAME && display.is.next_refresh > 0) {
        display.mode.refresh_rate = display.is.next_refresh;
    }
    return true;
}

static void note_step(cop_node node, float seconds, void *user UNUSED) {
    game.steps[game.frames++] = seconds;
    if (game.frames == FRAMES) {
        cop_engine_quit(cop_node_engine(node));
    }
}

/* A busy machine makes frames late, and their steps are then rightly uneven. So this judges a step only between two
 * frames that began within a tenth of a period of two refreshes in a row. */
static void judge_step(cop_node node, float seconds, void *user UNUSED) {
    double period = SECOND / display.mode.refresh_rate;
    bool is_prompt = (double)(__real_cop_clock_now() - display.last_refresh) < period / 10;
    if (is_prompt && game.was_prompt && (double)(display.last_refresh - game.last_refresh) < 1.5 * period) {
        game.worst = fmax(game.worst, fabs(seconds * SECOND / period - 1));
        game.judged++;
    }
    game.was_prompt = is_prompt;
    game.last_refresh = display.last_refresh;
    if (game.judged == REAL_FRAMES_WANTED || ++game.frames == MOST_REAL_FRAMES) {
        cop_engine_quit(cop_node_engine(node));
    }
}

static void start(cop_engine started, void *user UNUSED) {
    cop_node empty = cop_scene_create(started);
    cop_schedule_update(empty, &(cop_update_def){.fn = display.is_real ? judge_step : note_step});
    cop_director_push(started, empty, NULL);
}

static void play(setting is, cop_loop loop, bool is_real) {
    SDL_zero(game);
    SDL_srand(1);
    display.is = is;
    display.is_real = is_real;
    display.mode.refresh_rate = is.refresh;
    display.swaps = 0;
    display.now = (int64_t)(1000 * SECOND);
    cop_engine_def def = {.design_size = {8, 8}, .loop = loop, .on_start = start, .strict = true};
    def.max_frame_rate = is.cap;
    def.no_vsync = is.no_vsync;
    def.max_step = 1;
    assert_int_equal(cop_app_run(&def, 0, NULL), 0);
}

static void check_steps(int first, int end, double rate) {
    for (int i = first; i < end; i++) {
        if (fabs(game.steps[i] * rate - 1) > 0.02) {
            fail_msg("step %d is %.2f ms, and not %.2f, with a cap of %g on %g Hz", i, game.steps[i] * 1000,
                     1000 / rate, display.is.cap, display.is.refresh);
        }
    }
}

static void check_in_each_loop(setting is) {
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        play(is, (cop_loop)loop, false);
        if (is.next_refresh > 0) {
            check_steps(SETTLING_FRAMES, MOVE_FRAME - SETTLING_FRAMES, is.rate);
            check_steps(MOVE_FRAME + SETTLING_FRAMES, FRAMES, is.next_rate);
        } else {
            check_steps(SETTLING_FRAMES, FRAMES, is.rate);
            assert_true(fabs(((double)display.now / SECOND - 1000) * is.rate - FRAMES) < 3);
        }
    }
}

TEST(a_cap_at_or_above_the_displays_rate_gives_its_period) {
    check_in_each_loop((setting){60, 75, 60});
    check_in_each_loop((setting){60, 0, 60});
    check_in_each_loop((setting){60, 60, 60});
    check_in_each_loop((setting){59.94f, 60, 59.94});
    check_in_each_loop((setting){144, 240, 144});
}

TEST(a_cap_below_the_displays_rate_gives_its_own_period) {
    check_in_each_loop((setting){144, 60, 60});
    check_in_each_loop((setting){144, 120, 120});
    check_in_each_loop((setting){60, 55, 55});
    check_in_each_loop((setting){59.94f, 30, 29.97});
}

TEST(with_no_vsync_the_cap_alone_sets_the_pace) {
    check_in_each_loop((setting){60, 75, 75, .no_vsync = true});
}

TEST(the_steps_follow_a_move_to_another_display) {
    check_in_each_loop((setting){60, 75, 60, .next_refresh = 144, .next_rate = 75});
    check_in_each_loop((setting){144, 0, 144, .next_refresh = 60, .next_rate = 60});
}

/* It is 75 on 60 Hz, slowed so that a busy machine still has prompt frames. */
TEST(a_display_that_really_waits_gives_even_steps_under_a_higher_cap) {
    play((setting){16, 20}, COP_LOOP_SINGLE, true);
    assert_int_equal(game.judged, REAL_FRAMES_WANTED);
    assert_true(game.worst <= 0.1);
}

int main(void) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cap_at_or_above_the_displays_rate_gives_its_period),
        cmocka_unit_test(a_cap_below_the_displays_rate_gives_its_own_period),
        cmocka_unit_test(with_no_vsync_the_cap_alone_sets_the_pace),
        cmocka_unit_test(the_steps_follow_a_move_to_another_display),
        cmocka_unit_test(a_display_that_really_waits_gives_even_steps_under_a_higher_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
