/* How much an engine asks of its allocator, and what it does when that says no. */
#include "support/picture.h"

enum { CROWD = 500 };

typedef struct game {
    cop_texture texture;
    cop_clip wobble;
    cop_node label, crowd[CROWD];
    int frame;
} game;

static void ignore_tick(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
}

static void ignore_event(cop_node owner UNUSED, const cop_event *event UNUSED, void *user UNUSED) {
}

static void ignore_change(cop_node node UNUSED, cop_node_event event UNUSED, void *user UNUSED) {
}

/* A bullet with a little of everything, which ends by itself. */
static void fire(const game *self, cop_node parent) {
    static const cop_vec2 points[] = {{0, 0}, {20, 30}, {50, 10}};
    cop_node bullet = cop_sprite_create(parent, &(cop_sprite_def){.texture = self->texture, .name = "bullet", .z = -1});
    cop_label_create(bullet, &(cop_label_def){.text = "+10"});
    cop_node_add_state(bullet, 40, NULL);
    cop_node_set_global_z(bullet, 1);
    cop_node_set_interpolated(bullet, true);
    cop_node_watch(bullet, ignore_change, NULL, NULL);
    cop_schedule_timer(bullet, &(cop_timer_def){.fn = ignore_tick, .interval = 0.1f});
    cop_schedule_update(bullet, &(cop_update_def){.fn = ignore_tick, .priority = -self->frame % 3});
    cop_listen(bullet, &(cop_listener_def){.name = "hit", .fn = ignore_event});
    cop_listen(bullet, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = ignore_event});
    COP_RUN_ACTION(bullet, cop_catmull_rom_by(0.2f, points, 3), cop_fade_out(0.1f), cop_destroy_self());
    COP_RUN_ACTION(bullet, cop_play(self->wobble));
}

static void play(cop_node node, float seconds UNUSED, void *user) {
    game *self = user;
    cop_node *member = &self->crowd[self->frame * 7 % CROWD];
    cop_node_destroy(*member);
    *member = cop_sprite_create(node, &(cop_sprite_def){.texture = self->texture, .z = self->frame % 5});
    cop_label_printf(self->label, "Frame %06d", self->frame++);
    fire(self, node);
    cop_emit(engine, "hit", NULL);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_POINTER, .phase = (cop_phase)(self->frame % 3)});
}

static void set_up_game(game *self, int crowd) {
    *self = (game){.texture = solid_texture(8, 8, RED)};
    self->wobble = COP_CLIP(
        engine, COP_FOREVER(cop_animate(0.1f, &(cop_frame){.texture = self->texture}, 1), cop_rotate_by(0.05f, 9)));
    self->label = cop_label_create(scene, &(cop_label_def){.text = "0123456789"});
    for (int i = 0; i < crowd; i++) {
        self->crowd[i] = cop_sprite_create(scene, &(cop_sprite_def){.texture = self->texture});
    }
    cop_schedule_update(scene, &(cop_update_def){.fn = play, .user = self});
}

TEST(a_steady_frame_allocates_nothing) {
    static game self;
    restart_drawing((cop_engine_def){.stats_visible = true, .hash_draws = true});
    set_up_game(&self, CROWD);
    frames(120);
    long before = memory.requests;
    frames(300);
    assert_int_equal(memory.requests - before, 0);
    assert_in_range(cop_engine_stats(engine).sprites, CROWD, 2 * CROWD);
}

TEST(a_plain_sprite_takes_at_most_200_bytes_however_many_there_are) {
    cop_texture texture = solid_texture(8, 8, RED);
    long before = memory.bytes;
    for (long count = 1; count <= 120000; count++) {
        cop_sprite_create(scene, &(cop_sprite_def){.texture = texture});
        if (count >= 10000) {
            assert_in_range((memory.bytes - before) / count, 100, 200);
        }
    }
}

static void run_short_game(void) {
    static game self;
    restart_bare((cop_engine_def){.design_size = {32, 32}});
    if (COP_IS_NULL(engine)) {
        return;
    }
    cop_font_set_default(engine, cop_font_built_in(engine));
    scene = cop_scene_create(engine);
    cop_director_push(engine, scene, &(cop_transition_def){.duration = 0.1f});
    set_up_game(&self, 10);
    cop_sprite_create(scene, &(cop_sprite_def){.image = "dot.png"});
    cop_engine_post(engine, note_post, TEXT("post"), NULL);
    for (int i = 0; i < 5; i++) {
        cop_engine_step(engine, 0.1);
    }
    cop_director_replace(engine, cop_scene_create(engine), NULL);
    cop_engine_step(engine, 0.1);
    cop_engine_destroy(engine);
}

TEST(any_one_allocation_can_fail_with_no_crash_and_no_leak) {
    write_png("dot.png", 1, 1, &RED);
    cop_engine_destroy(engine);
    memory.requests = 0;
    run_short_game();
    assert_int_equal(take_errors(), 0);
    long requests = memory.requests;
    long reported = 0;
    for (long failing = 1; failing <= requests; failing++) {
        memory.requests = 0;
        memory.failing_request = failing;
        run_short_game();
        reported += take_errors() > 0;
        assert_int_equal(memory.bytes, 0);
    }
    /* A few have a way round. */
    assert_in_range(reported, requests * 9 / 10, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_steady_frame_allocates_nothing),
        CASE(a_plain_sprite_takes_at_most_200_bytes_however_many_there_are),
        CASE(any_one_allocation_can_fail_with_no_crash_and_no_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
