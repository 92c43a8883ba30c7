/* What a recording must not hold: saved data and clipboards that the game did not read, and passwords. */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "folder.h"

static const char recording[] = FOLDER "/bug.replay";

static int count_in(const char *bytes, size_t size, const char *text) {
    int count = 0;
    for (size_t at = 0; at + strlen(text) <= size; at++) {
        count += memcmp(bytes + at, text, strlen(text)) == 0;
    }
    return count;
}

/* How often the text is in the recording, deflated or not. */
static int copies_of(const char *text) {
    static char inflated[1 << 16];
    size_t size = 0;
    const char *bytes = file_bytes("bug.replay", &size);
    int count = count_in(bytes, size, text);
    for (size_t at = 0; at < size; at++) {
        uLongf length = sizeof inflated;
        if (bytes[at] == 'x' &&
            uncompress((Bytef *)inflated, &length, (const Bytef *)bytes + at, (uLong)(size - at)) == Z_OK) {
            count += count_in(inflated, length, text);
        }
    }
    return count;
}

static void (*each_frame)(cop_engine game, int frame);

static void update(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_engine game = cop_node_engine(node);
    each_frame(game, (int)cop_engine_stats(game).frames + 1);
}

static void start(cop_engine game, void *user UNUSED) {
    cop_node first = cop_scene_create(game);
    cop_schedule_update(first, &(cop_update_def){.fn = update});
    cop_director_push(game, first, NULL);
}

static void ignore_error(cop_engine game UNUSED, const char *message UNUSED, void *user UNUSED) {
}

static int run(cop_engine_def def, const char *verb, const char *flag) {
    def.save_folder = FOLDER;
    def.design_size = V(300, 200);
    const char *arguments[] = {"game", "--frames=30", verb, recording, flag, NULL};
    return cop_app_run(&def, flag ? 5 : 4, (char **)arguments);
}

/* Leaves in the log what the game noted, once that has been the same in the replay. */
static void record_and_replay(void (*game)(cop_engine game, int frame)) {
    char recorded[1024];
    cop_engine_def def = {.on_start = start, .on_error = ignore_error};
    each_frame = game;
    assert_int_equal(run(def, "--record", "--no-render"), 0);
    snprintf(recorded, sizeof recorded, "%s", take_log());
    assert_int_equal(run(def, "--replay", "--no-render"), 0);
    assert_log(recorded);
    note("%s", recorded);
}

static void store_secrets(void) {
    open_afresh();
    cop_storage_set_text(engine, "login token", "TOKEN-123");
    cop_storage_set_text(engine, "mail", "MAIL-456");
    cop_storage_set_text(engine, "nickname", "COCONUT");
    cop_save_write(engine, "diary", 1, "OLD-DIARY", 9);
    cop_save_write(engine, "private", 1, "PRIVATE-SAVE", 12);
    cop_save_write(engine, "newer", 9, "NEWER-SAVE", 10);
    put_text("holiday.txt", "");
    reopen();
}

static void read_one_value(cop_engine game, int frame) {
    const char *nickname = cop_storage_text(game, "nickname", "");
    int mail = (int)cop_storage_int(game, "mail", -1) * (int)cop_storage_type_of(game, "mail");
    cop_storage_set_int(game, "best", frame);
    bool flushed = cop_storage_flush(game);
    if (frame == 30) {
        note("%s %d %d %d", nickname, mail, flushed, (int)cop_storage_count(game));
    }
}

TEST(only_the_values_that_were_read_are_recorded_and_once) {
    store_secrets();
    record_and_replay(read_one_value);
    assert_log("COCONUT -4 1 4");
    assert_int_equal(copies_of("COCONUT"), 1);
    assert_int_equal(copies_of("login token") + copies_of("TOKEN-123") + copies_of("MAIL-456") + copies_of("best"), 0);
}

static void list_keys(cop_engine game, int frame) {
    for (size_t i = 0; i < cop_storage_count(game); i++) {
        const char *key = cop_storage_key(game, i);
        if (frame == 30) {
            note("%s", key);
        }
    }
}

TEST(a_listing_records_the_keys_once_and_no_value) {
    store_secrets();
    record_and_replay(list_keys);
    assert_log("login token mail nickname");
    assert_int_equal(copies_of("login token"), 1);
    assert_int_equal(copies_of("TOKEN-123") + copies_of("COCONUT"), 0);
}

static void use_saves(cop_engine game, int frame) {
    if (frame == 2) {
        note("%d", cop_save_exists(game, "diary"));
        note("%d", cop_save_write(game, "diary", 1, "NEW-DIARY", 9));
        note("%d", (int)cop_save_read(game, "newer", 1).version);
    }
}

TEST(no_save_is_recorded_but_one_that_the_game_was_given) {
    store_secrets();
    record_and_replay(use_saves);
    assert_log("1 1 9");
    assert_int_equal(copies_of("-DIARY") + copies_of("-SAVE") + copies_of("private") + copies_of("holiday"), 0);
}

static void overfill(cop_engine game, int frame) {
    static const char large[9 << 20];
    if (frame == 2) {
        note("%d", cop_storage_set_bytes(game, "second", large, 1));
        note("%d", cop_storage_set_bytes(game, "second", large, sizeof large));
    }
}

TEST(a_value_that_is_refused_for_the_size_of_unread_ones_is_refused_again) {
    static const char large[9 << 20];
    open_afresh();
    cop_storage_set_bytes(engine, "first", large, sizeof large);
    reopen();
    record_and_replay(overfill);
    assert_log("1 0");
}

static cop_node fields[3];
static bool playing_live;

static SDL_WindowID window_id(void) {
    SDL_Window **windows = SDL_GetWindows(NULL);
    SDL_WindowID id = SDL_GetWindowID(windows[0]);
    SDL_free((void *)windows);
    return id;
}

static void push_key(SDL_Scancode code, SDL_Keymod held, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, .windowID = window_id()}};
    event.key.scancode = code;
    event.key.key = SDL_GetKeyFromScancode(code, 0, true);
    event.key.mod = held;
    event.key.down = down;
    SDL_PushEvent(&event);
}

static void push_text(const char *text) {
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_EVENT_TEXT_INPUT, .windowID = window_id(), .text = text}});
}

static void tap(SDL_Scancode code, SDL_Keymod held, const char *text) {
    push_key(code, held, true);
    if (text) {
        push_text(text);
    }
    push_key(code, held, false);
}

/* The first and the last bursts each cross from one field to the next within a frame, as a password manager's do. */
static void log_in(cop_engine game UNUSED, int frame) {
    if (frame == 30) {
        note("[%s|%s|%s]", cop_widget_text(fields[0]), cop_widget_text(fields[1]), cop_widget_text(fields[2]));
    } else if (playing_live && frame == 3) {
        tap(SDL_SCANCODE_A, 0, "a");
        tap(SDL_SCANCODE_TAB, 0, NULL);
        push_key(SDL_SCANCODE_LSHIFT, SDL_KMOD_LSHIFT, true);
        tap(SDL_SCANCODE_Q, SDL_KMOD_LSHIFT, "Q");
        push_key(SDL_SCANCODE_LSHIFT, 0, false);
        tap(SDL_SCANCODE_SPACE, 0, " ");
    } else if (playing_live && frame == 8) {
        SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_EVENT_TEXT_EDITING, .windowID = window_id(), .text = "mima"}});
        push_text("密码");
        push_text("e");
        push_text("\xCC\x88");
    } else if (playing_live && frame == 12) {
        SDL_SetClipboardText("hunter2\n");
        tap(SDL_SCANCODE_V, SDL_KMOD_LCTRL, NULL);
        tap(SDL_SCANCODE_BACKSPACE, 0, NULL);
    } else if (playing_live && frame == 16) {
        push_key(SDL_SCANCODE_W, 0, true);
        push_text("w");
        tap(SDL_SCANCODE_TAB, 0, NULL);
        tap(SDL_SCANCODE_B, 0, "b");
    } else if (playing_live && frame == 20) {
        push_key(SDL_SCANCODE_W, 0, false);
    }
}

static bool keys_heard[COP_KEY_LIMIT];

static void hear_key(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    keys_heard[event->key.code] = true;
}

static void start_form(cop_engine game, void *user UNUSED) {
    cop_listen(cop_engine_root(game),
               &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear_key, .priority = 2 * COP_UI_PRIORITY});
    cop_node page = cop_scene_create(game);
    cop_schedule_update(page, &(cop_update_def){.fn = update});
    for (int i = 0; i < 3; i++) {
        cop_text_field_def def = {.password = i == 1, .focused = i == 0, .position = {150, 40 + 50 * (float)i}};
        fields[i] = cop_text_field_create(page, &def);
    }
    cop_director_push(game, page, NULL);
}

static void record_in_a_window(cop_engine_fn on_start, void (*game)(cop_engine game, int frame)) {
    skip_without_gl();
    open_afresh();
    put_text("bug.replay", "");
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    each_frame = game;
    playing_live = true;
    assert_int_equal(run((cop_engine_def){.on_start = on_start, .strict = true}, "--record", NULL), 0);
    playing_live = false;
}

static void replay(cop_engine_fn on_start) {
    assert_int_equal(run((cop_engine_def){.on_start = on_start, .strict = true}, "--replay", "--no-render"), 0);
}

TEST(a_password_is_replayed_as_stars_and_draws_the_same) {
    record_in_a_window(start_form, log_in);
    assert_log("[a|Q 密码e\xCC\x88hunterw|b]");
    assert_true(keys_heard[COP_KEY_Q] && keys_heard[COP_KEY_LEFT_SHIFT]);

    memset(keys_heard, 0, sizeof keys_heard);
    replay(start_form);
    assert_log("[a|*****\xCC\x81*******|b]");
    assert_true(keys_heard[COP_KEY_A] && keys_heard[COP_KEY_B]);
    assert_false(keys_heard[COP_KEY_Q] || keys_heard[COP_KEY_SPACE] || keys_heard[COP_KEY_W]);
    assert_false(keys_heard[COP_KEY_LEFT_SHIFT]);
    assert_int_equal(copies_of("mima") + copies_of("密码") + copies_of("hunter"), 0);
}

/* The focus moves on by itself after two characters, as on a form for a code and its PIN. */
static void move_on(cop_node field, void *user UNUSED) {
    if (strlen(cop_widget_text(field)) == 2) {
        cop_widget_focus(fields[1]);
    }
}

static void start_pin_form(cop_engine game, void *user UNUSED) {
    cop_node page = cop_scene_create(game);
    cop_schedule_update(page, &(cop_update_def){.fn = update});
    fields[0] = cop_text_field_create(page, &(cop_text_field_def){.focused = true, .on_change = move_on});
    fields[1] = cop_text_field_create(page, &(cop_text_field_def){.password = true, .position = {150, 90}});
    cop_director_push(game, page, NULL);
}

static void type_in_one_frame(cop_engine game UNUSED, int frame) {
    if (frame == 30) {
        note("[%s|%s]", cop_widget_text(fields[0]), cop_widget_text(fields[1]));
    } else if (playing_live && frame == 3) {
        tap(SDL_SCANCODE_A, 0, "a");
        tap(SDL_SCANCODE_B, 0, "b");
        tap(SDL_SCANCODE_4, 0, "4");
        tap(SDL_SCANCODE_2, 0, "2");
    }
}

TEST(a_password_stays_out_when_a_typed_character_moves_the_focus_to_it) {
    record_in_a_window(start_pin_form, type_in_one_frame);
    assert_log("[ab|42]");
    replay(start_pin_form);
    assert_log("[ab|**]");
}

/* Ctrl and V may just as well be crouch and kick. The game reads only the second text, and then one of its own. */
static void press_the_keys_that_paste(cop_engine game, int frame) {
    if (playing_live && (frame == 3 || frame == 10 || frame == 20)) {
        SDL_SetClipboardText(frame == 10 ? "LEVEL-CODE" : "BANK-PIN");
        tap(SDL_SCANCODE_INSERT, SDL_KMOD_LSHIFT, NULL);
    } else if (frame == 25) {
        cop_clipboard_set_text(game, "own");
    } else if (frame == 15 || frame == 16 || frame == 26) {
        note("%s", cop_clipboard_text(game));
    }
}

TEST(the_clipboard_is_recorded_only_when_the_game_reads_it) {
    record_in_a_window(start, press_the_keys_that_paste);
    assert_log("LEVEL-CODE LEVEL-CODE own");
    replay(start);
    assert_log("LEVEL-CODE LEVEL-CODE own");
    assert_int_equal(copies_of("LEVEL-CODE"), 1);
    assert_int_equal(copies_of("BANK-PIN"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(only_the_values_that_were_read_are_recorded_and_once),
        CASE(a_listing_records_the_keys_once_and_no_value),
        CASE(no_save_is_recorded_but_one_that_the_game_was_given),
        CASE(a_value_that_is_refused_for_the_size_of_unread_ones_is_refused_again),
        CASE(a_password_is_replayed_as_stars_and_draws_the_same),
        CASE(a_password_stays_out_when_a_typed_character_moves_the_focus_to_it),
        CASE(the_clipboard_is_recorded_only_when_the_game_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
