/* Calls on any node, and plain arithmetic. */
#include "table.h"

#define NODE_DEF DEF(cop_node_def, ANCHORED, .size = rare_vector(1, 50))

static void on_flip(cop_node node, bool x UNUSED, bool y UNUSED, void *user) {
    react(user, node);
}

static void on_set_frame(cop_node node, const cop_frame *frame, void *user) {
    SEE(cop_texture_is_alive(frame->texture));
    react(user, node);
}

static void make_custom(void) {
    static const cop_node_kind kinds[] = {
        {"drawn", on_draw, on_flip, on_set_frame},
        {"bounded", on_draw, on_flip, on_set_frame, true},
        {0},
    };
    plan_node();
    const cop_node_def *def = NODE_DEF;
    ticket *own = new_ticket(NO_OWNER);
    own->owner = cop_node_create_custom(PLACE.parent, def, odd() ? NULL : &kinds[between(0, 2)], own, on_drop);
    note_made(NODE, own->owner);
}

static void add_state(void) {
    size_t size = odd() ? ONE_OF(size_t, SIZE_MAX, SIZE_MAX / 2, SIZE_MAX - 7) : (size_t)between(8, 2000);
    cop_node node = any_node();
    void *state = cop_node_add_state(node, size, on_state_drop);
    if (state) {
        REQUIRE(state == cop_node_state(node) && ((char *)state)[size - 1] == 0, "the state is not new");
        *(ticket **)state = new_ticket(node);
    }
}

static void watch(void) {
    cop_node node = any_node();
    cop_node_watch(node, FN(on_node_event), new_ticket(node), on_drop);
}

static void visit_children(void) {
    cop_children it = cop_node_children(any_node());
    for (int i = 0; i < 12 && cop_children_next(or_null(&it)); i++) {
        REQUIRE(cop_node_is_alive(it.node), "a list of children holds a dead one");
        adopt(NODE, it.node);
        react(NULL, it.node);
    }
}

/* Enough plain rows for the SIMD sweep, and now and then for a buffer of their own. */
static void make_crowd(void) {
    plan_node();
    cop_node parent = cop_node_create(PLACE.parent, NODE_DEF);
    note_made(NODE, parent);
    int count = one_in(20) ? 2100 : between(5, 40);
    int motion = count < 100 ? between(0, 5) : 0;
    cop_easing easing = ENUM(COP_EASE_IN_OUT_BOUNCE);
    for (int i = count; i > 0 && cop_node_is_alive(parent); i--) {
        cop_vec2 position = i < 8 && count < 100 ? point() : (cop_vec2){(float)(i % 50), (float)(i % 41)};
        cop_node node = cop_rectangle_create(parent, &(cop_rectangle_def){.size = {2, 2}, .position = position});
        cop_step step = cop_ease(easing, motion % 2 ? cop_move_by(share(), offset()) : cop_rotate_by(share(), angle()));
        if (motion > 3) {
            COP_RUN_ACTION(node, COP_FOREVER(COP_THERE_AND_BACK(step)));
        } else if (motion > 1) {
            COP_RUN_ACTION(node, step);
        }
    }
}

static void set_mask(void) {
    cop_node mask = any_node();
    cop_node node = cop_node_is_alive(mask) && !odd() ? cop_node_parent(mask) : any_node();
    SEE(cop_node_set_mask(node, one_in(8) ? NO_OWNER : mask, ENUM(COP_MASK_OUTSIDE)));
}

static void call_on_many(void) {
    size_t count = (size_t)between(0, 9);
    cop_node *nodes = ROOM(cop_node, count);
    for (size_t i = 0; nodes && i < count; i++) {
        nodes[i] = any_node();
    }
    switch (between(0, 8)) {
    case 0: SEE(cop_nodes_set_rotations(nodes, numbers(count), count)); break;
    case 1: SEE(cop_nodes_set_opacities(nodes, numbers(count), count)); break;
    case 2: SEE(cop_nodes_set_tints(nodes, ROOM(cop_color, count), count)); break;
    case 3: SEE(cop_nodes_rotations(nodes, ROOM(float, count), count)); break;
    case 4: SEE(cop_nodes_scales(nodes, ROOM(cop_vec2, count), count)); break;
    case 5: SEE(cop_nodes_opacities(nodes, ROOM(float, count), count)); break;
    case 6: SEE(cop_nodes_tints(nodes, ROOM(cop_color, count), count)); break;
    case 7: SEE(cop_nodes_z(nodes, ROOM(int32_t, count), count)); break;
    default: SEE(cop_nodes_positions(nodes, ROOM(cop_vec2, count), count)); break;
    }
}

void call_node_life(void) {
    MAKE(10, NODE, cop_node_create, NODE_DEF);
    TRY_FOR(4, NODE, make_custom);
    TRY(1, make_crowd);
    TRY(10, destroy);
    TRY(2, destroy_children);
    GET(1, cop_node_is_alive, any_node());
    DO(1, cop_node_engine, any_node());
    GET(1, cop_node_type_of, any_node());
    DO(1, cop_node_kind_of, any_node());
    DO(1, cop_node_kind_user, any_node());
    TRY(4, add_state);
    DO(1, cop_node_state, any_node());
    FIND(1, NODE, cop_autorelease_pool, any_engine());
    TRY(3, retain);
    TRY(2, release);
    TRY(8, watch);
    TRY(12, set_parent);
    FIND(1, NODE, cop_node_parent, any_node());
    FIND(1, SCENE, cop_node_scene, any_node());
    GET(1, cop_node_child_count, any_node());
    TRY(3, visit_children);
    TRY(2, set_name);
    GET(1, cop_node_name, any_node());
    FIND(1, NODE, cop_node_find, any_node(), any_name());
    TRY(6, set_z);
    TRY(2, set_zs);
    DO(2, cop_node_set_pause_mode, any_node(), RARE(ENUM(COP_PAUSE_SELF)));
    GET(1, cop_node_pause_mode, any_node());
    DO(2, cop_node_set_active, any_node(), !one_in(4));
    GET(1, cop_node_is_active, any_node());
    DO(1, cop_node_set_real_time, any_node(), coin());
    GET(1, cop_node_is_real_time, any_node());
    GET(1, cop_node_is_running, any_node());
}

void call_node_properties(void) {
    TRY(6, set_position);
    TRY(1, set_positions);
    TRY(4, set_scale);
    TRY(1, set_scales);
    TRY(3, call_on_many);
    TRY(2, set_visible);
    TRY(2, set_mask);
    GET(1, cop_node_position, any_node());
    DO(3, cop_node_set_rotation, any_node(), angle());
    GET(1, cop_node_rotation, any_node());
    GET(1, cop_node_scale, any_node());
    DO(2, cop_node_set_skew, any_node(), ((cop_vec2){angle(), RARE(angle())}));
    GET(1, cop_node_skew, any_node());
    DO(2, cop_node_set_anchor, any_node(), vector(0, 1));
    GET(1, cop_node_anchor, any_node());
    DO(4, cop_node_set_size, any_node(), extent());
    GET(1, cop_node_size, any_node());
    GET(1, cop_node_transform, any_node());
    GET(1, cop_node_world_transform, any_node());
    GET(1, cop_node_to_world, any_node(), point());
    GET(1, cop_node_from_world, any_node(), point());
    GET(1, cop_node_bounds, any_node());
    GET(1, cop_node_world_bounds, any_node());
    GET(1, cop_node_hit_test, any_node(), point());
    GET(1, cop_node_z, any_node());
    DO(2, cop_node_set_global_z, any_node(), number(-3, 3));
    DO(1, cop_node_clear_global_z, any_node());
    GET(1, cop_node_global_z, any_node());
    DO(3, cop_node_set_y_sorting, any_node(), !one_in(4));
    GET(1, cop_node_is_y_sorting, any_node());
    DO(1, cop_node_set_y_sort_offset, any_node(), number(-20, 20));
    GET(1, cop_node_y_sort_offset, any_node());
    GET(1, cop_node_is_visible, any_node());
    DO(2, cop_node_set_opacity, any_node(), share());
    GET(1, cop_node_opacity, any_node());
    DO(1, cop_node_set_tint, any_node(), color());
    GET(1, cop_node_tint, any_node());
    DO(1, cop_node_set_flash_color, any_node(), color());
    GET(1, cop_node_flash_color, any_node());
    DO(1, cop_node_set_blend, any_node(), ENUM(COP_BLEND_SCREEN));
    GET(1, cop_node_blend, any_node());
    DO(1, cop_node_set_layers, any_node(), bits());
    GET(1, cop_node_layers, any_node());
    DO(2, cop_node_set_clipping, any_node(), coin());
    GET(1, cop_node_is_clipping, any_node());
    DO(2, cop_node_set_interpolated, any_node(), !one_in(4));
    GET(1, cop_node_is_interpolated, any_node());
    GET(1, cop_node_mask_side, any_node());
    DO(1, cop_node_mask, any_node());
    DO(1, cop_node_reset_interpolation, any_node());
}

static void evaluate_curve(void) {
    cop_curve curve = any_curve();
    curve.fn = NULL;
    SEE(cop_curve_at(or_null(&curve), share()));
}

void call_maths(void) {
    DO(1, cop_clamp, angle(), angle(), angle());
    DO(1, cop_lerp, angle(), angle(), share());
    DO(1, cop_approach, angle(), angle(), length());
    DO(1, cop_sin, angle());
    DO(1, cop_cos, angle());
    DO(1, cop_radians, angle());
    SEE(cop_version());
    DO(1, cop_degrees, angle());
    DO(1, cop_angle_between, angle(), angle());
    DO(1, cop_vec2_add, point(), point());
    DO(1, cop_vec2_subtract, point(), point());
    DO(1, cop_vec2_scale, point(), length());
    DO(1, cop_vec2_lerp, point(), point(), share());
    DO(1, cop_vec2_rotate, point(), angle());
    DO(1, cop_vec2_normalize, point());
    DO(1, cop_vec2_from_angle, angle());
    DO(1, cop_vec2_angle, point());
    DO(1, cop_vec2_dot, point(), point());
    DO(1, cop_vec2_length, point());
    DO(1, cop_vec2_distance, point(), point());
    DO(1, cop_rect_contains, area(), point());
    DO(1, cop_rect_overlaps, area(), area());
    DO(1, cop_rect_intersection, area(), area());
    DO(1, cop_rect_union, area(), area());
    DO(1, cop_rect_grow, area(), length());
    DO(1, cop_rect_center, area());
    DO(1, cop_rect_clamp, area(), point());
    DO(1, cop_transform_multiply, any_transform(), cop_transform_identity());
    DO(1, cop_transform_invert, any_transform(), ROOM(cop_transform, 1));
    DO(1, cop_transform_point, any_transform(), point());
    DO(1, cop_transform_rect, any_transform(), area());
    GET(1, cop_color_hex, (uint32_t)roll());
    GET(1, cop_color_hsv, angle(), share(), share());
    GET(1, cop_color_with_alpha, color(), share());
    GET(1, cop_color_lerp, color(), color(), share());
    GET(1, cop_easing_at, ENUM(COP_EASE_CSS_BEZIER), share());
    TRY(1, evaluate_curve);
}
