// Lambdas with captures as callbacks of every kind. Each owns a token that cannot be copied, so the count of living
// tokens shows when closures are freed. It uses no C++ library, so that clang-cl can compile it without Microsoft's.
#include <copra/copra.h>

extern "C" {
int printf(const char *format, ...);
void *realloc(void *block, size_t size);
void free(void *block);
}

#define CHECK(condition) check(condition, #condition, __LINE__)

static int failures, tokens, errors;
static cop_engine engine;
static cop_node root;

static void check(bool holds, const char *text, int line) {
    if (!holds) {
        printf("line %d: %s\n", line, text);
        failures++;
    }
}

struct token {
    token() {
        tokens++;
    }
    token(token &&) noexcept {
        tokens++;
    }
    ~token() {
        tokens--;
    }
};

// Takes no arguments, which suits any callback.
static auto counting(int &calls) {
    return [&calls, held = token()] { calls++; };
}

static void run(int frames, double seconds = 1.0 / 60) {
    for (int i = 0; i < frames; i++) {
        cop_engine_step(engine, seconds);
    }
}

static void a_function_with_a_drop_lasts_until_it_is_removed() {
    int posts = 0, exits = 0;
    cop_node node = cop_node_create(root, nullptr);
    cop_engine_post(engine, counting(posts));
    cop_node_watch(node, [&, held = token()](cop_node, cop_node_event event) { exits += event == COP_NODE_EXIT; });
    run(2);
    CHECK(posts == 1 && tokens == 1);
    cop_node_destroy(node);
    run(1);
    CHECK(exits == 1);
}

static void a_function_that_is_called_at_once_is_gone_afterwards() {
    int pairs = 0;
    cop_node group = cop_node_create(root, nullptr);
    cop_hitbox_add(cop_node_create(group, nullptr), cop_hitbox_def{COP_HITBOX_BOX, {9, 9}, 0, {}, 1});
    cop_node other = cop_node_create(group, nullptr);
    cop_hitbox_add(other, cop_hitbox_def{COP_HITBOX_BOX, {9, 9}, 0, {}, 2});
    cop_hitboxes_each_overlap(
        group, 1, 2, [&, held = token()](cop_node, const cop_hitbox_hit *hit) { pairs += COP_SAME(hit->node, other); });
    CHECK(pairs == 1 && tokens == 0);

    copra::curve curve;
    curve.fn = [power = 3.0f](float t) { return t * power; };
    CHECK(cop_curve_at(curve, 0.25f) == 0.75f);
}

static void a_def_can_be_used_twice_and_then_go() {
    int calls = 0;
    cop_node first = cop_node_create(root, nullptr), second = cop_node_create(root, nullptr);
    {
        copra::timer_def def;
        def.interval = 1;
        def.fn = [&, held = token()](cop_node node, float) {
            cop_node_destroy(node);
            calls++;
        };
        cop_schedule_timer(first, def);
        def.interval = 2;
        cop_schedule_timer(second, def);
    }
    run(1, 1.5);
    CHECK(calls == 1 && tokens == 1);
    run(1, 1);
    CHECK(calls == 2);
}

static void a_handler_inside_a_def_has_both_of_its_callbacks() {
    int begins = 0, ends = 0;
    cop_node world = cop_node_create(root, nullptr);
    cop_physics_create(world, nullptr);
    cop_node bodies[2] = {cop_node_create(world, nullptr), cop_node_create(world, cop_node_def{{3, 0}})};
    copra::body_def def;
    def.collider.size = {10, 10};
    cop_body_add(bodies[0], def);
    def.collider.sensor = true;
    def.contacts.on_begin = counting(begins);
    def.contacts.on_end = counting(ends);
    cop_body_add(bodies[1], def);
    def = {};
    run(3);
    CHECK(begins == 1 && ends == 0 && tokens == 2);
    cop_body_teleport(bodies[0], {500, 0});
    run(3);
    CHECK(begins == 1 && ends == 1);
    cop_node_destroy(world);
}

static void each_item_of_a_menu_or_a_dialog_has_its_own_closure() {
    int first = 0, last = 0, any = 0;
    cop_node menu, dialog;
    {
        copra::menu_item items[] = {{"a", counting(first)}, {"b"}, {"c", counting(last)}};
        const char *names[] = {"first", "middle", "last"};
        for (int i = 0; i < 3; i++) {
            items[i].name = names[i];
        }
        menu = cop_menu_create(root, copra::menu_def{items, 3, 0, counting(any)});
        dialog = cop_dialog_create(root, copra::dialog_def{"Title", "Text", items, 3});
    }
    cop_widget_press(cop_node_find(dialog, "first"));
    CHECK(first == 1 && last == 0 && !cop_node_is_alive(dialog));
    run(1);
    cop_widget_press(cop_node_find(menu, "last"));
    cop_widget_press(cop_node_find(menu, "middle"));
    CHECK(first == 1 && last == 1 && any == 2 && tokens == 3);
    cop_node_destroy(menu);
}

static void a_kind_of_node_lasts_as_long_as_its_node() {
    int draws = 0;
    cop_node node =
        cop_node_create_custom(cop_director_notification_node(engine), {}, copra::node_kind{"custom", counting(draws)});
    run(2);
    CHECK(draws == 2 && tokens == 1);
    cop_node_destroy(node);
}

static void steps_last_as_long_as_their_action() {
    int waypoints = 0, finishes = 0;
    float value = 0;
    cop_node node = cop_node_create(root, nullptr);
    const cop_vec2 path[] = {{0, 0}, {5, 0}, {10, 0}};
    cop_action_run_with(
        node, copra::action_def{0, false, counting(finishes)},
        {cop_ease(COP_EASE_IN_QUAD, cop_tween(1, 0, 8, [&, held = token()](cop_node, float now) { value = now; })),
         cop_follow_path(1, path, 3, counting(waypoints)),
         COP_CURVED((copra::curve{{}, 0, {}, [held = token()](float t) { return t < 1 ? 0.25f : 1; }}),
                    cop_move_by(1, {0, 8}))});
    run(1, 0.5);
    CHECK(value == 2 && tokens == 4);
    run(1, 2);
    CHECK(value == 8 && waypoints == 3 && cop_node_position(node).y == 2 && finishes == 0);
    run(1, 1);
    CHECK(finishes == 1);
}

static void a_step_can_replace_its_own_action() {
    int calls = 0;
    COP_RUN_TAGGED(root, 1, cop_call([&, held = token()](cop_node node) {
                       COP_RUN_TAGGED(node, 1, cop_delay(1), cop_call(counting(calls)));
                       calls++;
                   }));
    run(1);
    CHECK(calls == 1 && tokens == 1);
    run(2, 1);
    CHECK(calls == 2);
}

static void a_def_of_c_keeps_its_own_user() {
    int calls = 0, counts[2] = {};
    cop_action_def def{};
    def.on_finish = [](cop_node, void *user) { static_cast<int *>(user)[0]++; };
    def.drop = [](void *user) { static_cast<int *>(user)[1]++; };
    def.user = counts;
    const copra::step steps[] = {cop_delay(0), cop_call(counting(calls))};
    cop_action_run_with(root, def, steps, 2);
    run(2);
    CHECK(calls == 1 && counts[0] == 1 && counts[1] == 1);
}

static void a_clip_keeps_its_closures_while_anything_plays_it() {
    int calls = 0;
    cop_clip inner = COP_CLIP(engine, cop_delay(1), cop_call(counting(calls)));
    cop_clip outer = COP_CLIP(engine, COP_REPEAT(2, cop_play(inner)));
    cop_clip_release(inner);
    run(2);
    COP_RUN_ACTION(root, cop_play(outer));
    cop_clip_release(outer);
    run(1, 1.5);
    CHECK(calls == 1 && tokens == 1);
    run(1, 1);
    CHECK(calls == 2);
}

// Each is given a null handle, or something else that it refuses. test_cpp.sh checks that none is left out.
static void a_call_that_fails_frees_its_closures() {
    int calls = 0, before = errors, refused = 0;
#define REFUSED(...) (void)(__VA_ARGS__), refused++
#define WITH(type, field)            \
    ([&] {                           \
        copra::type def;             \
        def.field = counting(calls); \
        return def;                  \
    }())
    REFUSED(cop_action_run({}, {cop_call(counting(calls))}));
    REFUSED(cop_action_run(root, {cop_call(counting(calls)), cop_end()}));
    REFUSED(cop_action_run(root, static_cast<const copra::step *>(nullptr), 1));
    REFUSED(cop_action_run_with({}, WITH(action_def, on_finish), {cop_delay(1)}));
    REFUSED(cop_clip_create_with(engine, {}, {cop_begin_forever(), cop_call(counting(calls))}));
    REFUSED(cop_clip_create({}, {cop_begin_curved(copra::curve{}), cop_call(counting(calls)), cop_end()}));
    REFUSED(cop_sprite_play_with({}, WITH(sprite_play_def, on_frame)));
    REFUSED(cop_rig_create({}, WITH(rig_def, on_event)));
    REFUSED(cop_rig_play_with({}, WITH(rig_play_def, on_event)));
    REFUSED(cop_body_add({}, WITH(body_def, contacts.on_begin)));
    REFUSED(cop_body_set_contact_handler({}, WITH(contact_handler, on_end)));
    REFUSED(cop_control_listen({}, WITH(control_listener_def, on_press)));
    REFUSED(cop_control_capture({}, WITH(control_capture_def, on_refuse)));
    REFUSED(cop_binding_button_create({}, WITH(binding_button_def, on_change)));
    REFUSED(cop_schedule_draw({}, WITH(draw_handler_def, fn)));
    REFUSED(cop_node_create_custom({}, {}, WITH(node_kind, flip)));
    REFUSED(cop_engine_post({}, counting(calls)));
    REFUSED(cop_listen({}, WITH(listener_def, fn)));
    REFUSED(cop_folder_list({}, "", counting(calls)));
    REFUSED(cop_cache_listen({}, counting(calls)));
    REFUSED(cop_load_start({}, WITH(load_def, on_finish)));
    REFUSED(cop_joint_set_breaking({}, WITH(breaking_def, on_break)));
    REFUSED(cop_tilemap_add_colliders({}, WITH(map_colliders_def, contacts.on_end)));
    REFUSED(cop_node_watch({}, counting(calls)));
    REFUSED(cop_emitter_create({}, WITH(emitter_def, on_finish)));
    REFUSED(cop_tilemap_find_path({}, copra::path_def{{}, {}, 0, 0, {}, [held = token()] { return 1; }}, nullptr, 0));
    REFUSED(cop_physics_create({}, WITH(physics_def, contacts.on_begin)));
    REFUSED(cop_schedule_update({}, WITH(update_def, fn)));
    REFUSED(cop_schedule_fixed_update({}, WITH(update_def, fn)));
    REFUSED(cop_schedule_timer(root, copra::timer_def{}));
    REFUSED(cop_scroll_view_create({}, WITH(scroll_view_def, on_scroll)));
    REFUSED(cop_list_create({}, WITH(list_def, fill_row)));
    REFUSED(cop_page_view_create({}, WITH(page_view_def, on_change)));
    REFUSED(cop_sound_play_with(engine, WITH(sound_play_def, on_finish)));
    REFUSED(cop_target_draw({}, WITH(target_draw_def, fn)));
    REFUSED(cop_pixels_request({}, WITH(pixels_request_def, fn)));
    REFUSED(cop_text_field_create({}, WITH(text_field_def, on_submit)));
    REFUSED(cop_ui_set_feedback({}, counting(calls)));
    REFUSED(cop_panel_create({}, WITH(panel_def, on_cancel)));
    REFUSED(cop_button_create({}, WITH(button_def, on_press)));
    REFUSED(cop_toggle_create({}, WITH(toggle_def, on_change)));
    REFUSED(cop_radio_group_create({}, WITH(radio_group_def, on_change)));
    REFUSED(cop_chooser_create(root, WITH(chooser_def, on_change)));
    REFUSED(cop_slider_create({}, WITH(slider_def, on_release)));
    copra::menu_item item{"a", counting(calls)};
    REFUSED(cop_menu_create({}, copra::menu_def{&item, 1}));
    REFUSED(cop_menu_create(root, copra::menu_def{&item, COP_MAX_OPTIONS + 1}));
    REFUSED(cop_dialog_create(root, copra::dialog_def{"", "", nullptr, 1, false, 0, counting(calls)}));
    CHECK(calls == 0 && errors - before == refused);
    errors = before;
}

static void braced_lists_still_mean_the_defs_of_c() {
    cop_button_create(root, {"Play"});
    cop_button_create(root, {});
    cop_action_run_with(root, {}, {cop_ease(COP_EASE_IN_SINE, cop_delay(1))});
    cop_action_run_with(root, {7}, {cop_begin_curved({COP_EASE_IN_POWER, 3}), cop_delay(1), cop_end()});
    CHECK(cop_node_action_count(root) == 2);
#if __cplusplus >= 202002L
    int presses = 0;
    cop_button_create(root, {.text = "Plain"});
    cop_node button = cop_button_create(root, {.text = "Play", .on_press = counting(presses)});
    cop_widget_press(button);
    cop_node_destroy(button);
    CHECK(presses == 1);
#endif
}

static void an_engine_keeps_its_closures_until_its_last_free(char *program) {
    int starts = 0, stops = 0, refusals = 0;
    size_t bytes = 0;
    {
        copra::engine_def def;
        def.display = COP_DISPLAY_NONE;
        def.on_start = [&, held = token()](cop_engine started) {
            starts++;
            cop_engine_quit(started);
        };
        def.on_stop = counting(stops);
        def.on_error = counting(refusals);
        def.allocator.resize = [&, held = token()](void *block, size_t old_size, size_t new_size) -> void * {
            bytes += new_size - old_size;
            return new_size > 0 ? realloc(block, new_size) : (free(block), nullptr);
        };
        char help[] = "--help", bad[] = "--frames=many", lost[] = "--replay=absent";
        char *plain[] = {program, nullptr}, *flagged[] = {program, help, nullptr};
        CHECK(cop_app_run(def, 1, plain) == 0 && cop_app_run(def, 2, flagged) == 0);
        CHECK((flagged[1] = bad, cop_app_run(def, 2, flagged) == 2));
        CHECK((flagged[1] = lost, cop_app_run(def, 2, flagged) == 1));
        engine = cop_engine_create(def);
        def.max_step = -1;
        CHECK(COP_IS_NULL(cop_engine_create(def)));
    }
    CHECK(starts == 2 && stops == 1 && refusals == 1 && bytes > 0 && tokens == 4);
    cop_engine_destroy(engine);
    CHECK(stops == 2 && bytes == 0 && tokens == 0);
}

int main(int, char **argv) {
    an_engine_keeps_its_closures_until_its_last_free(argv[0]);
    for (auto *test :
         {a_function_with_a_drop_lasts_until_it_is_removed, a_function_that_is_called_at_once_is_gone_afterwards,
          a_def_can_be_used_twice_and_then_go, a_handler_inside_a_def_has_both_of_its_callbacks,
          each_item_of_a_menu_or_a_dialog_has_its_own_closure, a_kind_of_node_lasts_as_long_as_its_node,
          steps_last_as_long_as_their_action, a_step_can_replace_its_own_action, a_def_of_c_keeps_its_own_user,
          a_clip_keeps_its_closures_while_anything_plays_it, a_call_that_fails_frees_its_closures,
          braced_lists_still_mean_the_defs_of_c}) {
        cop_engine_def def{};
        def.display = COP_DISPLAY_NONE;
        def.on_error = [](cop_engine, const char *, void *) { errors++; };
        engine = cop_engine_create(def);
        root = cop_engine_root(engine);
        // A null handle names no engine, so its error goes to the one whose callback is running.
        bool is_inside = test == a_call_that_fails_frees_its_closures;
        is_inside ? (void)cop_engine_post(engine, test) : test();
        run(2);
        CHECK(tokens == 0 && errors == 0);
        cop_engine_destroy(engine);
    }
    return failures == 0 ? 0 : 1;
}
