/* Skeletons from Spine's files: tracks, fades and the queue, skins, IK, events, and a node on a bone. */
#include <math.h>
#include <string.h>

#include "../gallery.h"

#define FOX "skeletons/fox.json"
#define HERO_SCALE 1.3f
#define WALK_SPEED (147 * HERO_SCALE) /* At this speed its feet do not slide. */
#define START_GAP 210.0f              /* It walks when the firefly is further than this. */
#define STOP_GAP 170.0f

enum { BODY_TRACK, WAVE_TRACK };
enum { GROUND = 226, FIREFLY_SPEED = 400, CROWD = 6 };

static const char *const coats[] = {"fox", "arctic", "raccoon"};

static void raise_dust(cop_node fox, const cop_rig_event *event, void *user) {
    (void)user;
    if (strcmp(event->name, "footstep") == 0) {
        cop_node panel = cop_node_parent(fox);
        cop_vec2 foot = cop_node_from_world(panel, cop_rig_bone_position(fox, event->text));
        cop_node dust = add_disc(panel, (cop_vec2){foot.x, GROUND - 6}, 24, MIST);
        cop_node_set_opacity(dust, 0.6f);
        COP_RUN_ACTION(dust, COP_TOGETHER(cop_move_by(0.7f, (cop_vec2){0, -20}), cop_fade_out(0.7f)),
                       cop_destroy_self());
    }
}

/* Whatever is playing fades into the jump. The queue says what comes after it. */
static void jump(cop_node fox, void *user) {
    (void)user;
    cop_rig_play_with(fox, &(cop_rig_play_def){.animation = "jump", .loops = 1, COP_PLAY_FADE(0.1f)});
    cop_rig_play_with(fox, &(cop_rig_play_def){.animation = "idle", .queued = true});
}

/* It has keys for only one arm and the face, so the rest goes on as the track below has it. */
static void wave(cop_node fox, void *user) {
    (void)user;
    cop_rig_play_with(fox, &(cop_rig_play_def){.animation = "wave", .track = WAVE_TRACK, .loops = 1});
}

static bool is_doing(cop_node fox, const char *animation) {
    const char *current = cop_rig_animation(fox, BODY_TRACK);
    return current && strcmp(current, animation) == 0;
}

static void chase_firefly(cop_node fox, float seconds, void *user) {
    (void)user;
    cop_node firefly = cop_node_find(cop_node_parent(fox), "firefly");
    cop_vec2 position = cop_node_position(fox);
    float gap = cop_node_position(firefly).x - position.x;
    bool walks = fabsf(gap) > (is_doing(fox, "walk") ? STOP_GAP : START_GAP);
    if (!is_doing(fox, "jump")) {
        cop_rig_play(fox, walks ? "walk" : "idle");
    }
    if (walks) {
        cop_node_set_position(fox, (cop_vec2){position.x + copysignf(WALK_SPEED * seconds, gap), GROUND});
    }
    cop_rig_set_flip(fox, gap < 0, false);

    /* The bone "aim" is the target of the arm's IK constraint. */
    cop_vec2 point = cop_node_to_world(firefly, (cop_vec2){0, 0});
    cop_rig_move_bone(fox, "aim", point);
    cop_rig_control_bone(fox, &(cop_bone_control_def){"head", COP_BONE_GOAL_AIM_AT, point, .max_turn = 15});
}

/* It wanders until the visitor takes over. */
static void fly_to(cop_node firefly, cop_vec2 position) {
    cop_node_stop_actions(firefly);
    cop_node_set_position(firefly, cop_rect_clamp((cop_rect){-370, -230, 740, 420}, position));
}

static void follow_pointer(cop_node panel, const cop_event *event, void *user) {
    (void)user;
    if (event->type == COP_EVENT_POINTER && event->phase == COP_PHASE_BEGAN) {
        cop_event_claim(event);
    }
    fly_to(cop_node_find(panel, "firefly"), cop_node_from_world(panel, event->pointer.position));
}

static void follow_keys(cop_node firefly, float seconds, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(firefly);
    cop_vec2 way = {(float)(cop_key_is_down(engine, COP_KEY_RIGHT) - cop_key_is_down(engine, COP_KEY_LEFT)),
                    (float)(cop_key_is_down(engine, COP_KEY_DOWN) - cop_key_is_down(engine, COP_KEY_UP))};
    if (way.x != 0 || way.y != 0) {
        fly_to(firefly, cop_vec2_add(cop_node_position(firefly), cop_vec2_scale(way, FIREFLY_SPEED * seconds)));
    }
}

static void wander(cop_node firefly, float degrees, void *user) {
    (void)user;
    cop_node_set_position(firefly, (cop_vec2){350 * cop_cos(degrees), -110 + 90 * cop_sin(3 * degrees)});
}

static void add_firefly(cop_node panel) {
    cop_node firefly = cop_node_create(panel, &(cop_node_def){.z = 2, .name = "firefly"});
    add_disc(firefly, (cop_vec2){0, 0}, 32, cop_color_with_alpha(GOLD, 0.2f));
    add_disc(firefly, (cop_vec2){0, 0}, 12, GOLD);
    COP_RUN_ACTION(firefly, COP_FOREVER(cop_tween(14, 0, 360, wander, NULL)));
    cop_schedule_update(firefly, &(cop_update_def){.fn = follow_keys});
    cop_listen(panel, &(cop_listener_def){.type = COP_EVENT_HOVER, .fn = follow_pointer, .hit_test = true});
    cop_listen(panel, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = follow_pointer, .hit_test = true});
}

static void add_hero(cop_node panel) {
    add_box(panel, (cop_vec2){0, GROUND + 10}, (cop_vec2){cop_node_size(panel).x - 2 * GAP, 56}, SLATE);
    add_firefly(panel);
    cop_node fox = cop_rig_create(panel, &(cop_rig_def){.file = FOX,
                                                        .skin = "fox",
                                                        .animation = "idle",
                                                        .position = {-120, GROUND},
                                                        .scale = {HERO_SCALE, HERO_SCALE},
                                                        .z = 1,
                                                        .name = "fox",
                                                        .on_event = raise_dust});
    cop_emitter_def sparkle = {.preset = COP_PARTICLE_PRESET_SPARKLE, .scale = {0.45f, 0.45f}, .tint = GOLD};
    cop_emitter_create(cop_rig_bone_node(fox, "wand tip"), &sparkle);
    cop_schedule_update(fox, &(cop_update_def){.fn = chase_firefly});
}

/* They share one skeleton and one draw call, and each has its own skins and time. */
static void add_crowd(cop_node panel) {
    for (int i = 0; i < CROWD; i++) {
        int column = i % 2;
        int row = i / 2;
        cop_vec2 position = {160 * (float)column - 80, 164 * (float)row - 68};
        cop_node fox = cop_rig_create(panel, &(cop_rig_def){.file = FOX,
                                                            .skin = coats[i % 3],
                                                            .animation = "idle",
                                                            .position = position,
                                                            .scale = {0.6f, 0.6f},
                                                            .flip_x = column == 1});
        if (column != row % 2) {
            cop_rig_add_skin(fox, "hat");
        }
        cop_rig_set_slot_attachment(fox, "wand", "");
        cop_rig_seek(fox, BODY_TRACK, 0.25f * (float)i);
        COP_RUN_ACTION(fox, cop_delay(0.4f * (float)i),
                       COP_FOREVER(cop_call(wave, NULL), cop_delay(3), cop_call(jump, NULL), cop_delay(3)));
    }
}

static void change_coat(cop_node fox, void *user) {
    (void)user;
    for (size_t i = 0; i < COUNT_OF(coats); i++) {
        if (cop_rig_has_skin(fox, coats[i])) {
            cop_rig_remove_skin(fox, coats[i]);
            cop_rig_add_skin(fox, coats[(i + 1) % COUNT_OF(coats)]);
            return;
        }
    }
}

static void toggle_hat(cop_node fox, void *user) {
    (void)user;
    if (cop_rig_has_skin(fox, "hat")) {
        cop_rig_remove_skin(fox, "hat");
    } else {
        cop_rig_add_skin(fox, "hat");
    }
}

/* A tool calls back with its button, and these want the fox. */
static void use_tool(cop_node button, void *user) {
    const tool_def *tool = user;
    tool->fn(cop_node_find(cop_director_scene(cop_node_engine(button)), "fox"), NULL);
}

static void build(cop_node scene) {
    static tool_def tools[] = {
        {"Jump", COP_KEY_J, jump},
        {"Wave", COP_KEY_W, wave},
        {"Coat", COP_KEY_C, change_coat},
        {"Hat", COP_KEY_H, toggle_hat},
    };
    add_hero(add_panel(scene, cop_rect_union(grid_cell(3, 1, 0), grid_cell(3, 1, 1)), "Tracks, IK and events"));
    add_crowd(add_panel(scene, grid_cell(3, 1, 2), "One skeleton, many skins"));
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        add_tool(scene, &(tool_def){tools[i].text, tools[i].key, use_tool, &tools[i]});
    }
}

const example skeletons_example = {
    .name = "skeletons",
    .place = 23,
    .title = "Skeletons",
    .summary = "Spine's animations,\nmixed and aimed",
    .hint = "Lead the fox with the pointer, a finger or the arrows.",
    .build = build,
};
