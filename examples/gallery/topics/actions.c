/* Actions: single steps, the groups that combine them, and clips that reuse them. */
#include "../gallery.h"

static cop_node add_stage(cop_node scene, size_t cell, const char *caption) {
    return add_panel(scene, grid_cell(4, 3, cell), caption);
}

static cop_node add_actor(cop_node scene, size_t cell, const char *caption, float x) {
    return add_coco(add_stage(scene, cell, caption), (cop_vec2){x, 20}, 0.65f);
}

static void show_steps(cop_node scene) {
    cop_node actor = add_actor(scene, 0, "Move", -80);
    COP_RUN_ACTION(actor, COP_FOREVER(cop_move_to(1, (cop_vec2){80, 20}), cop_move_by(1, (cop_vec2){-160, 0})));

    actor = add_actor(scene, 1, "Rotate", 0);
    COP_RUN_ACTION(actor, COP_FOREVER(cop_rotate_by(2, 360)));

    actor = add_actor(scene, 2, "Scale and skew", 0);
    COP_RUN_ACTION(actor, COP_FOREVER(COP_THERE_AND_BACK(cop_scale_by(0.5f, (cop_vec2){1.4f, 1.4f})),
                                      COP_THERE_AND_BACK(cop_skew_by(0.5f, (cop_vec2){30, 0}))));

    actor = add_actor(scene, 3, "Fade and tint", 0);
    COP_RUN_ACTION(actor,
                   COP_FOREVER(COP_THERE_AND_BACK(cop_tint_to(1, CORAL)), cop_fade_out(0.5f), cop_fade_in(0.5f)));

    actor = add_actor(scene, 4, "Flash and blink", 0);
    COP_RUN_ACTION(actor, COP_FOREVER(cop_delay(1), cop_flash(0.8f, CREAM), cop_blink(0.8f, 3)));
}

static void show_groups(cop_node scene) {
    cop_node actor = add_actor(scene, 5, "Together", -80);
    COP_RUN_ACTION(actor, COP_FOREVER(COP_THERE_AND_BACK(
                              COP_TOGETHER(cop_move_by(1.5f, (cop_vec2){160, 0}), cop_rotate_by(1.5f, 360)))));

    actor = add_actor(scene, 6, "Repeat", -90);
    COP_RUN_ACTION(actor, COP_FOREVER(COP_REPEAT(3, cop_jump_by(0.4f, (cop_vec2){60, 0}, 24, 1), cop_delay(0.2f)),
                                      cop_move_to(0.5f, (cop_vec2){-90, 20})));

    actor = add_actor(scene, 7, "Ease", -70);
    COP_RUN_ACTION(actor, COP_FOREVER(cop_ease(COP_EASE_OUT_BOUNCE, cop_move_by(1.2f, (cop_vec2){140, 0})),
                                      cop_ease(COP_EASE_IN_OUT_BACK, cop_move_by(1.2f, (cop_vec2){-140, 0}))));
}

static void show_percentage(cop_node label, float value, void *user) {
    (void)user;
    cop_label_printf(label, "%.0f%%", (double)value);
}

static void throw_star(cop_node thrower, void *user) {
    (void)user;
    cop_node star = cop_sprite_create(thrower, &(cop_sprite_def){.image = "star.png", .z = -1, .tint = GOLD});
    COP_RUN_ACTION(star,
                   COP_TOGETHER(cop_jump_by(1.2f, (cop_vec2){280, 30}, 60, 1), cop_rotate_by(1.2f, 200),
                                cop_ease(COP_EASE_IN_CUBIC, cop_fade_out(1.2f))),
                   cop_destroy_self());
}

static void show_callbacks(cop_node scene) {
    cop_node label = cop_label_create(add_stage(scene, 8, "Tween"),
                                      &(cop_label_def){.font_size = 64, .position = {0, 20}, .tint = TEAL});
    COP_RUN_ACTION(label, COP_FOREVER(cop_tween(2, 0, 100, show_percentage, NULL), cop_delay(0.6f)));

    cop_node actor = add_actor(scene, 9, "Call", -85);
    COP_RUN_ACTION(actor, COP_FOREVER(cop_call(throw_star, NULL), cop_delay(0.4f)));
}

static void show_clips(cop_node scene) {
    cop_clip hop = COP_CLIP(cop_node_engine(scene), cop_jump_by(0.6f, (cop_vec2){0, 0}, 50, 1), cop_delay(0.4f));
    cop_node staggered = add_stage(scene, 10, "One clip, five nodes");
    cop_node hurried = add_stage(scene, 11, "The same at five speeds");
    for (size_t i = 0; i < 5; i++) {
        cop_vec2 position = {-96 + 48 * (float)i, 48};
        COP_RUN_ACTION(add_disc(staggered, position, 28, accent(i)), cop_delay(0.12f * (float)i),
                       COP_FOREVER(cop_play(hop)));
        cop_action action = COP_RUN_ACTION(add_disc(hurried, position, 28, accent(i)), COP_FOREVER(cop_play(hop)));
        cop_action_set_speed(action, 0.3f * (float)(i + 1));
    }
    /* The actions that play it go on. */
    cop_clip_release(hop);
}

static void build(cop_node scene) {
    show_steps(scene);
    show_groups(scene);
    show_callbacks(scene);
    show_clips(scene);
}

const example actions_example = {
    .name = "actions",
    .place = 40,
    .title = "Actions",
    .summary = "Steps, groups,\ncallbacks and clips",
    .hint = "An action is a list of steps that changes a node over time.",
    .build = build,
};
