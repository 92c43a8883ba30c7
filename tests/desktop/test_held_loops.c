/* A game goes on while the system holds the event pump, and is saved before the system freezes or ends it.
 *
 * SDL runs what another thread asks of the main one from within its pump, and that stands in for the system. On
 * Windows the system's own loop and messages are tried too. */
#include <SDL3/SDL.h>
#include <stdatomic.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#undef TEXT
#endif

#include "support/support.h"

#define SAVES "saves"
#define RECORDING "held.replay"

enum { FRAMES_HELD = 6, MOST_TRIES = 5000 };

static struct {
    SDL_ThreadFunction system;
    SDL_Thread *thread;
    SDL_Window *window;
    atomic_int frames, depth, deepest, stops, keys, quit_at;
    atomic_bool wants_size;
    int64_t mark; /* Stored on a suspend, and one more in on_stop. */
    uint64_t hash;
    /* As the system found them. */
    int frames_held, width_held, width_after, stops_held;
    bool saved_held;
    SDL_Thread *pad_thread;
    atomic_bool pad_locked, wants_pad_thread;
    atomic_int pad_presses;
} run;

static int window_width(void) {
    int width = 0;
    SDL_GetWindowSize(run.window, &width, NULL);
    return width;
}

static void push(SDL_EventType type) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = type, .windowID = SDL_GetWindowID(run.window)}});
}

/* As SDL's joystick thread does on Windows. Its event waits for the frame, which holds the lock on SDL's watchers. */
static int SDLCALL report_pad(void *user UNUSED) {
    SDL_LockJoysticks();
    run.pad_locked = true;
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_JOYSTICK_UPDATE_COMPLETE});
    SDL_UnlockJoysticks();
    return 0;
}

/* This watcher comes before the engine's, under the same lock. */
static bool SDLCALL start_pad_thread(void *user UNUSED, SDL_Event *event) {
    if (event->type == SDL_EVENT_WINDOW_EXPOSED && atomic_exchange(&run.wants_pad_thread, false)) {
        run.pad_thread = SDL_CreateThread(report_pad, "pad", NULL);
        while (!run.pad_locked) {
            SDL_Delay(1);
        }
    }
    return true;
}

static void update(cop_node box, float seconds, void *user UNUSED) {
    cop_engine game = cop_node_engine(box);
    int depth = ++run.depth;
    run.deepest = SDL_max(run.deepest, depth);
    run.keys += cop_key_was_pressed(game, COP_KEY_A);
    run.pad_presses += cop_gamepad_was_pressed(game, 0, COP_GAMEPAD_NORTH);
    cop_node_set_rotation(box, seconds * 1000 + (float)run.keys);
    if (atomic_exchange(&run.wants_size, false)) {
        cop_window_set_size(game, V(300, 200));
    }
    /* As a call to the system may, from within a frame. */
    if (run.system && SDL_IsMainThread()) {
        push(SDL_EVENT_WINDOW_EXPOSED);
    }
    if (++run.frames == run.quit_at) {
        cop_engine_quit(game);
    } else if (run.frames == 3 && run.system) {
        run.thread = SDL_CreateThread(run.system, "system", NULL);
    }
    run.depth--;
}

static void hear(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    if (event->lifecycle == COP_LIFECYCLE_SUSPEND) {
        cop_storage_set_int(event->engine, "mark", run.mark);
        note("suspend");
    } else if (event->lifecycle == COP_LIFECYCLE_RESUME) {
        note("resume");
    }
}

static void start(cop_engine game, void *user UNUSED) {
    SDL_Window **windows = SDL_GetWindows(NULL);
    run.window = run.system ? windows[0] : NULL;
    SDL_free((void *)windows);
    cop_node first = cop_scene_create(game);
    cop_schedule_update(cop_rectangle_create(first, &(cop_rectangle_def){.size = {50, 50}}),
                        &(cop_update_def){.fn = update});
    cop_listen(cop_engine_root(game), &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = hear});
    cop_director_push(game, first, NULL);
}

static void stop(cop_engine game, void *user UNUSED) {
    run.stops++;
    run.hash = cop_engine_stats(game).draw_hash;
    run.width_after = (int)cop_window_size(game).x;
    cop_storage_set_int(game, "mark", run.mark + 1);
}

/* What a new launch would find. */
static bool is_saved(int64_t mark) {
    cop_engine other = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = SAVES});
    bool found = cop_storage_int(other, "mark", 0) == mark;
    cop_engine_destroy(other);
    return found;
}

/* With no system, it replays the last run. */
static void play(SDL_ThreadFunction system, cop_loop loop) {
    SDL_zero(run);
    run.system = system;
    run.mark = (int64_t)(SDL_GetPerformanceCounter() / 2);
    cop_engine_def def = {.title = "Zoë \xFF", .design_size = {200, 100}, .save_folder = SAVES, .loop = loop};
    def.on_start = start;
    def.on_stop = stop;
    def.strict = def.hash_draws = true;
    const char *arguments[] = {"game", system ? "--record" : "--replay", RECORDING, "--no-render"};
    assert_int_equal(cop_app_run(&def, system ? 3 : 4, (char **)arguments), 0);
    SDL_WaitThread(run.thread, NULL);
    assert_int_equal(run.stops, 1);
    assert_int_equal(run.deepest, 1);
}

static void check_replay(void) {
    uint64_t hash = run.hash;
    int count = run.frames;
    play(NULL, COP_LOOP_SINGLE);
    assert_int_equal(run.hash, hash);
    assert_int_equal(run.frames, count);
    take_log();
}

static void expose_until(int frame) {
    for (int i = 0; i < MOST_TRIES && run.frames < frame && run.stops == 0; i++) {
        SDL_Delay(2);
        push(SDL_EVENT_WINDOW_EXPOSED);
    }
}

static void SDLCALL drag(void *user UNUSED) {
    int before = run.frames;
    run.wants_size = true;
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_EVENT_KEY_DOWN,
                                       .windowID = SDL_GetWindowID(run.window),
                                       .scancode = SDL_SCANCODE_A,
                                       .down = true}});
    expose_until(before + FRAMES_HELD);
    run.frames_held = run.keys == 1 ? run.frames - before : 0;
    run.width_held = window_width();
    run.quit_at = run.frames + 5;
}

static void SDLCALL drag_past_the_end(void *user UNUSED) {
    run.quit_at = run.frames + 2;
    expose_until(run.quit_at);
    push(SDL_EVENT_WINDOW_EXPOSED);
    SDL_OnApplicationWillTerminate();
}

static void SDLCALL drag_with_pad(void *user UNUSED) {
    SDL_VirtualJoystickDesc desc;
    SDL_INIT_INTERFACE(&desc);
    desc.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    desc.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    expose_until(run.frames + 1);
    SDL_JoystickID pad = SDL_AttachVirtualJoystick(&desc);
    SDL_PushEvent(&(SDL_Event){
        .gbutton = {
            .type = SDL_EVENT_GAMEPAD_BUTTON_DOWN, .which = pad, .button = SDL_GAMEPAD_BUTTON_NORTH, .down = true}});
    for (int before = run.frames; run.frames == before;) {
        run.pad_locked = false;
        run.wants_pad_thread = true;
        push(SDL_EVENT_WINDOW_EXPOSED);
        SDL_WaitThread(run.pad_thread, NULL);
    }
    run.quit_at = run.frames + 2;
}

static void SDLCALL freeze(void *user UNUSED) {
    int before = run.frames;
    SDL_OnApplicationDidEnterBackground();
    run.saved_held = is_saved(run.mark);
    run.frames_held = run.frames - before;
    SDL_OnApplicationDidEnterForeground();
    run.quit_at = run.frames + 2;
}

static void note_end(void) {
    run.stops_held = run.stops;
    run.saved_held = is_saved(run.mark + 1);
}

static void SDLCALL terminate(void *user UNUSED) {
    SDL_OnApplicationWillTerminate();
    note_end();
}

#define IN_THE_PUMP(action)                                  \
    static int SDLCALL action##_in_pump(void *user UNUSED) { \
        return SDL_RunOnMainThread(action, NULL, false);     \
    }
IN_THE_PUMP(drag)
IN_THE_PUMP(drag_past_the_end)
IN_THE_PUMP(drag_with_pad)
IN_THE_PUMP(freeze)
IN_THE_PUMP(terminate)

TEST(frames_and_input_go_on_during_a_drag_and_replay_exactly) {
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        play(drag_in_pump, (cop_loop)loop);
        assert_int_equal(run.frames_held, FRAMES_HELD);
        assert_int_equal(run.width_held, 200);
        assert_int_equal(run.width_after, 300);
        check_replay();
    }
}

TEST(a_game_that_quits_during_a_drag_runs_no_further_frame) {
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        play(drag_past_the_end_in_pump, (cop_loop)loop);
        assert_int_equal(run.frames, run.quit_at);
        assert_log("");
        check_replay();
    }
}

TEST(a_gamepads_thread_does_not_deadlock_with_a_drag_and_its_input_comes_afterwards) {
    assert_true(SDL_InitSubSystem(SDL_INIT_EVENTS));
    SDL_AddEventWatch(start_pad_thread, NULL);
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        play(drag_with_pad_in_pump, (cop_loop)loop);
        assert_int_equal(run.pad_presses, 1);
        check_replay();
    }
    SDL_RemoveEventWatch(start_pad_thread, NULL);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

TEST(values_are_written_before_the_game_is_frozen_in_the_background) {
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        play(freeze_in_pump, (cop_loop)loop);
        assert_true(run.saved_held);
        assert_int_equal(run.frames_held, 0);
        assert_log("suspend resume");
        check_replay();
    }
}

static void check_ending(SDL_ThreadFunction system) {
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        play(system, (cop_loop)loop);
        assert_int_equal(run.stops_held, 1);
        assert_true(run.saved_held);
        assert_log("suspend");
        check_replay();
    }
}

TEST(a_game_is_stopped_and_saved_before_the_system_ends_it) {
    check_ending(terminate_in_pump);
}

TEST(sdl_is_told_the_games_name_and_to_leave_compositions_to_it) {
    play(terminate_in_pump, COP_LOOP_SINGLE);
    take_log();
    assert_string_equal(SDL_GetAppMetadataProperty(SDL_PROP_APP_METADATA_NAME_STRING), "Zoë \uFFFD");
    assert_string_equal(SDL_GetHint(SDL_HINT_IME_IMPLEMENTED_UI), "composition");
}

#ifdef _WIN32
static HWND window_handle(void) {
    return SDL_GetPointerProperty(SDL_GetWindowProperties(run.window), SDL_PROP_WINDOW_WIN32_HWND_POINTER, NULL);
}

static void CALLBACK close_menu_in_time(HWND handle UNUSED, UINT message UNUSED, UINT_PTR id UNUSED, DWORD at UNUSED) {
    static int tries;
    if (run.frames >= run.frames_held + FRAMES_HELD || ++tries > MOST_TRIES) {
        EndMenu();
    }
}

/* A menu runs the same kind of loop as a drag does, and needs no mouse. */
static void SDLCALL open_menu(void *user UNUSED) {
    run.frames_held = run.frames;
    UINT_PTR timer = SetTimer(NULL, 0, USER_TIMER_MINIMUM, close_menu_in_time);
    TrackPopupMenu(GetSystemMenu(window_handle(), FALSE), 0, 0, 0, 0, window_handle(), NULL);
    KillTimer(NULL, timer);
    run.frames_held = run.frames - run.frames_held;
    run.quit_at = run.frames + 2;
}

static void SDLCALL end_session(void *user UNUSED) {
    SendMessageW(window_handle(), WM_ENDSESSION, TRUE, (LPARAM)ENDSESSION_LOGOFF);
    note_end();
}

IN_THE_PUMP(open_menu)
IN_THE_PUMP(end_session)

TEST(frames_go_on_in_a_loop_of_windows_own) {
    for (int loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        play(open_menu_in_pump, (cop_loop)loop);
        assert_true(run.frames_held >= FRAMES_HELD);
        check_replay();
    }
}

TEST(a_game_is_stopped_and_saved_as_the_player_signs_out) {
    check_ending(end_session_in_pump);
}
#endif

int main(void) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    const struct CMUnitTest tests[] = {
        CASE(frames_and_input_go_on_during_a_drag_and_replay_exactly),
        CASE(a_game_that_quits_during_a_drag_runs_no_further_frame),
        CASE(a_gamepads_thread_does_not_deadlock_with_a_drag_and_its_input_comes_afterwards),
        CASE(values_are_written_before_the_game_is_frozen_in_the_background),
        CASE(a_game_is_stopped_and_saved_before_the_system_ends_it),
        CASE(sdl_is_told_the_games_name_and_to_leave_compositions_to_it),
#ifdef _WIN32
        CASE(frames_go_on_in_a_loop_of_windows_own),
        CASE(a_game_is_stopped_and_saved_as_the_player_signs_out),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
