/* Plays a game with and without bystanders, and compares its states. */
#include "support/bystanders.h"

#include <stdlib.h>
#include <string.h>

#define BYSTANDER "bystander"

enum { MOST_NODES = 20000, UNUSED_LAYER = 1 << 30, FIRST_CROWD = 37 };

static uint64_t add_number(uint64_t digest, float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return (digest ^ bits) * 0x100000001b3;
}

/* Emitters take their seeds in turn, so when one's last particle ends does follow the number of others. */
static bool takes_part(cop_node node) {
    return strcmp(cop_node_name(node), BYSTANDER) != 0 && cop_node_type_of(node) != COP_NODE_TYPE_EMITTER;
}

/* A place on the screen is what a pointer would hit, so a camera's shake counts. */
static uint64_t digest_state(void) {
    static cop_node nodes[MOST_NODES];
    uint64_t digest = 1;
    for (const char *log = take_log(); *log; log++) {
        digest = add_number(digest, (float)*log);
    }
    size_t count = 0;
    nodes[count++] = cop_director_scene(engine);
    for (size_t i = 0; i < count; i++) {
        cop_vec2 place = cop_screen_from_world(nodes[i], cop_node_to_world(nodes[i], V(0, 0)));
        digest = add_number(add_number(digest, place.x), place.y);
        digest = add_number(add_number(digest, cop_node_rotation(nodes[i])), cop_node_opacity(nodes[i]));
        for (cop_children each = cop_node_children(nodes[i]); cop_children_next(&each);) {
            assert_true(count < MOST_NODES);
            nodes[count] = each.node;
            count += takes_part(each.node);
        }
    }
    return add_number(digest, cop_random_float(engine, 0, 1));
}

static void ignore_tick(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
}

static void ignore_event(cop_node owner UNUSED, const cop_event *event UNUSED, void *user UNUSED) {
}

static void add_bystander(cop_node parent, int number) {
    static const float samples[100];
    cop_node node = cop_node_create(parent, &(cop_node_def){.name = BYSTANDER, .z = number % 3 - 1});
    cop_label_create(node, &(cop_label_def){.text = "Debug"});
    cop_emitter_create(node, &(cop_emitter_def){.preset = COP_PARTICLE_PRESET_FIRE});
    cop_hitbox_add(node, &(cop_hitbox_def){.size = {300, 300}, .layers = UNUSED_LAYER, .layer_mask = UNUSED_LAYER});
    cop_schedule_update(node, &(cop_update_def){.fn = ignore_tick});
    cop_schedule_fixed_update(node, &(cop_update_def){.fn = ignore_tick});
    cop_schedule_timer(node, &(cop_timer_def){.fn = ignore_tick, .interval = 0.1f});
    cop_listen(node, &(cop_listener_def){.type = number % 2 ? COP_EVENT_KEY : COP_EVENT_POINTER, .fn = ignore_event});
    COP_RUN_ACTION(node, cop_move_by(0.1f * (float)(number % 9), V(500, 300)), cop_destroy_self());
    cop_sound sound = cop_sound_create(engine, &(cop_sound_def){.samples = samples, .frame_count = COUNT_OF(samples)});
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .pitch_variance = 0.1f});
    cop_sound_release(sound);
}

/* Enter leads from a title into the game. */
static void press_something(int frame) {
    static const cop_key keys[] = {COP_KEY_LEFT, COP_KEY_RIGHT, COP_KEY_UP, COP_KEY_DOWN, COP_KEY_RIGHT, COP_KEY_SPACE};
    bool is_starting = frame < 200;
    cop_event event = {
        .type = COP_EVENT_KEY,
        .phase = (is_starting ? frame % 20 < 10 : dice(0, 1)) ? COP_PHASE_BEGAN : COP_PHASE_ENDED,
        .key.code = is_starting ? COP_KEY_ENTER : keys[dice(0, COUNT_OF(keys) - 1)],
    };
    if (frame % 5 == 0) {
        cop_input_inject(engine, &event);
    }
}

void assert_bystanders_change_nothing(void (*launch)(void), int frame_count) {
    uint64_t *digests = calloc((size_t)frame_count, sizeof *digests);
    assert_non_null(digests);
    int first_difference = -1;
    for (int run = 0; run < 2; run++) {
        seed_dice(1);
        launch();
        for (int i = 0; run == 1 && i < FIRST_CROWD; i++) {
            add_bystander(cop_engine_root(engine), i);
        }
        for (int frame = 0; frame < frame_count && first_difference < 0; frame++) {
            if (run == 1 && frame % 7 == 0) {
                add_bystander(cop_director_scene(engine), frame);
            }
            press_something(frame);
            frames(1);
            uint64_t digest = digest_state();
            first_difference = run == 1 && digest != digests[frame] ? frame : -1;
            digests[frame] = digest;
        }
    }
    free(digests);
    if (first_difference >= 0) {
        fail_msg("bystanders have changed frame %d", first_difference);
    }
}
