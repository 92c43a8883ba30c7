/* Calls on worlds, bodies, colliders, joints and hitboxes. */
#include "table.h"

enum { CAPACITY = 3 };

static void see_contact(const cop_contact *contact) {
    SEE(contact->point);
    SEE(contact->normal);
    SEE(contact->impulse);
    SEE(contact->speed);
    REQUIRE(cop_node_is_alive(contact->node) && (!contact->other.id || cop_node_is_alive(contact->other)) &&
                (!contact->collider.id || cop_collider_is_alive(contact->collider)) &&
                (!contact->other_collider.id || cop_collider_is_alive(contact->other_collider)),
            "a contact holds a stale handle");
}

static void on_contact(const cop_contact *contact, void *user) {
    see_contact(contact);
    react(user, coin() ? contact->node : contact->other);
}

static cop_contact_handler handler(cop_node owner) {
    return (cop_contact_handler){FN(on_contact), FN(on_contact), OWNED(owner)};
}

static cop_physics world(void) {
    return PICK(cop_physics, WORLD);
}

static cop_collider collider(void) {
    return PICK(cop_collider, COLLIDER);
}

static cop_joint joint(void) {
    return PICK(cop_joint, JOINT);
}

static cop_node body(void) {
    return node_of(BODY);
}

static void make_world(void) {
    cop_node node = coin() ? cop_director_scene(any_engine()) : any_node();
    const cop_physics_def *def =
        DEF(cop_physics_def, .gravity = coin() ? vector(-300, 300) : (cop_vec2){0, 0}, .meter = RARE(number(10, 200)),
            .iterations = RARE(side(20)), .no_sleep = one_in(4), .contacts = handler(node),
            .given_time_scale = optional(number(0, 3)));
    cop_physics made = cop_physics_create(node, def);
    keep(WORLD, made.id);
    adopt(WORLD_NODE, made.id ? node : NO_OWNER);
}

static const cop_physics_filter *filter(void) {
    cop_physics_filter own = {RARE(bits()), coin(), RARE_PICK(cop_node, BODY)};
    return COPY_OF_DEF(own);
}

static void query_world(void) {
    cop_physics_hit *hits = ROOM(cop_physics_hit, CAPACITY);
    switch (between(0, 5)) {
    case 0: SEE(cop_physics_cast_ray(world(), point(), point(), filter(), hits)); break;
    case 1: SEE(cop_physics_cast_circle(world(), point(), point(), length(), filter(), hits)); break;
    case 2: SEE(cop_physics_cast_ray_all(world(), point(), point(), filter(), hits, CAPACITY)); break;
    case 3: SEE(cop_physics_query_point(world(), point(), filter(), hits, CAPACITY)); break;
    case 4: SEE(cop_physics_query_circle(world(), point(), length(), filter(), hits, CAPACITY)); break;
    default: SEE(cop_physics_query_box(world(), area(), filter(), hits, CAPACITY)); break;
    }
    for (size_t i = 0; hits && i < CAPACITY; i++) {
        SEE(hits[i].point);
        SEE(hits[i].normal);
        SEE(hits[i].fraction);
    }
}

static cop_physics_material material(void) {
    return (cop_physics_material){optional(share()),         one_in(8),      RARE(share()),
                                  RARE(number(0.1f, 9)),     RARE(length()), ENUM(COP_COMBINE_GREATEST),
                                  ENUM(COP_COMBINE_GREATEST)};
}

static void add_map_colliders(void) {
    cop_node layer = node_of(LAYER);
    const cop_map_colliders_def *def =
        DEF(cop_map_colliders_def, .tiles = ENUM(COP_TILE_COLLISION_WHOLE), .material = material(), .sensor = one_in(8),
            .one_way = one_in(8), .layers = RARE(bits()), .layer_mask = RARE(bits()), .contacts = handler(layer));
    adopt(BODY, cop_tilemap_add_colliders(layer, def) ? layer : NO_OWNER);
}

static cop_node other_end(void) {
    return node_of(one_in(4) ? WORLD_NODE : BODY);
}

static void make_joints(void) {
    KEEP(1, JOINT, cop_pivot_joint_create, body(), other_end(),
         DEF(cop_pivot_joint_def, .anchor = offset(), .limited = coin(), .min_angle = number(-90, 0),
             .max_angle = number(0, 90), .collide = coin()));
    KEEP(1, JOINT, cop_distance_joint_create, body(), other_end(),
         DEF(cop_distance_joint_def, .anchor = offset(), .other_anchor = offset(), .length = RARE(length()),
             .rope = coin(), .collide = coin(), .min_length = SELDOM(length())));
    KEEP(1, JOINT, cop_spring_joint_create, body(), other_end(),
         DEF(cop_spring_joint_def, .anchor = offset(), .other_anchor = offset(), .length = RARE(length()),
             .frequency = RARE(number(1, 9)), .damping = share(), .collide = coin()));
    KEEP(1, JOINT, cop_groove_joint_create, body(), other_end(),
         DEF(cop_groove_joint_def, .anchor = offset(), .from = offset(), .to = offset(), .collide = coin()));
    KEEP(1, JOINT, cop_motor_joint_create, body(), other_end(),
         DEF(cop_motor_joint_def, .speed = angle(), .given_torque_limit = optional(length()), .collide = coin()));
    KEEP(1, JOINT, cop_gear_joint_create, body(), other_end(),
         DEF(cop_gear_joint_def, .ratio = number(-3, 3), .collide = coin()));
    KEEP(1, JOINT, cop_mouse_joint_create, body(),
         DEF(cop_mouse_joint_def, .point = point(), .max_force = RARE(length())));
    KEEP(1, JOINT, cop_prismatic_joint_create, body(), other_end(),
         DEF(cop_prismatic_joint_def, .anchor = offset(), .axis = offset(), .limited = coin(),
             .min_translation = number(-90, 0), .max_translation = number(0, 90), .speed = RARE(number(-90, 90)),
             .given_force_limit = optional(length()), .frequency = RARE(number(1, 9)), .damping = share(),
             .collide = coin()));
    KEEP(1, JOINT, cop_wheel_joint_create, body(), other_end(),
         DEF(cop_wheel_joint_def, .anchor = offset(), .axis = offset(), .travel = RARE(length()),
             .frequency = RARE(number(1, 9)), .damping = share(), .speed = RARE(angle()),
             .given_torque_limit = optional(length()), .collide = coin()));
    KEEP(1, JOINT, cop_rotary_spring_joint_create, body(), other_end(),
         DEF(cop_rotary_spring_joint_def, .angle = angle(), .frequency = RARE(number(1, 9)), .damping = share(),
             .collide = coin()));
    KEEP(1, JOINT, cop_ratchet_joint_create, body(), other_end(),
         DEF(cop_ratchet_joint_def, .tooth = RARE(number(1, 90)), .counterclockwise = coin(), .collide = coin()));
}

static void on_break(const cop_broken_joint *broken, void *user) {
    SEE(broken->point);
    REQUIRE(!cop_joint_is_alive(broken->joint) && cop_node_is_alive(broken->node) && cop_node_is_alive(broken->other),
            "a broken joint is alive, or one of its nodes is not");
    react(user, coin() ? broken->node : broken->other);
}

static void use_joints(void) {
    DO(1, cop_joint_destroy, joint());
    GET(1, cop_joint_is_alive, joint());
    DO(1, cop_joint_set_target, joint(), point());
    DO(1, cop_joint_set_speed, joint(), angle());
    DO(1, cop_joint_set_length, joint(), length());
    DO(1, cop_joint_set_max_force, joint(), length());
    GET(1, cop_joint_force, joint());
    GET(1, cop_joint_torque, joint());
    GET(1, cop_joint_length, joint());
    GET(1, cop_joint_speed, joint());
    DO(1, cop_joint_coast, joint());
    DO(1, cop_joint_set_motor_limit, joint(), length());
    GET(1, cop_joint_motor_limit, joint());
    DO(1, cop_joint_set_limits, joint(), number(-90, 10), number(10, 90));
    DO(1, cop_joint_remove_limits, joint());
    DO(1, cop_joint_set_spring, joint(), number(0, 200), share());
    DO(1, cop_joint_set_rest, joint(), angle());
    GET(1, cop_joint_target, joint());
    GET(1, cop_joint_is_coasting, joint());
    GET(1, cop_joint_min_limit, joint());
    GET(1, cop_joint_max_limit, joint());
    GET(1, cop_joint_is_limited, joint());
    GET(1, cop_joint_spring_frequency, joint());
    GET(1, cop_joint_spring_damping, joint());
    GET(1, cop_joint_rest, joint());
    GET(1, cop_joint_max_force, joint());
    GET(1, cop_joint_breaking_force, joint());
    GET(1, cop_joint_breaking_torque, joint());
    GET(1, cop_joint_angle, joint());
    GET(1, cop_joint_translation, joint());
    DO(2, cop_joint_set_breaking, joint(),
       DEF(cop_breaking_def, .force = length(), .torque = RARE(length()), .on_break = FN(on_break), OWNED(NO_OWNER)));
}

void call_worlds(void) {
    TRY_FOR(1, WORLD, make_world);
    TRY_FOR(1, WORLD_NODE, make_world);
    DO(1, cop_physics_destroy, one_in(3) ? world() : (cop_physics){0});
    GET(1, cop_physics_is_alive, world());
    KEEP(1, WORLD, cop_physics_of, any_node());
    FIND(1, WORLD_NODE, cop_physics_node, world());
    DO(1, cop_physics_set_gravity, world(), vector(-300, 300));
    GET(1, cop_physics_gravity, world());
    DO(1, cop_physics_set_time_scale, world(), number(0, 3));
    GET(1, cop_physics_time_scale, world());
    FIND(1, NODE, cop_physics_create_debug_node, world());
    TRY(6, query_world);
    TRY(3, add_map_colliders);
    GET(1, cop_tilemap_update_colliders, node_of(LAYER));
    GET(1, cop_collider_object_id, collider());
    KEEP(1, COLLIDER, cop_tilemap_object_collider, node_of(LAYER), (uint32_t)integer(0, 9));
    make_joints();
    use_joints();
}

static cop_collider_def collider_def(void) {
    size_t count = point_count();
    return (cop_collider_def){
        .type = ENUM(COP_COLLIDER_NONE),
        .size = one_in(4) ? (cop_vec2){0, 0} : extent(),
        .radius = coin() ? number(1, 12) : 0,
        .offset = rare_vector(-9, 9),
        .rotation = RARE(angle()),
        .points = points(count),
        .point_count = count,
        .closed = coin(),
        .material = material(),
        .sensor = one_in(6),
        .one_way = one_in(6),
        .layers = RARE(bits()),
        .layer_mask = RARE(bits()),
        .group = SELDOM(1U),
    };
}

static void add_body(void) {
    cop_node node = one_in(3) ? any_node() : cop_node_create(node_of(WORLD_NODE), &(cop_node_def){.position = point()});
    cop_body_def def = {
        .type = coin() ? COP_BODY_DYNAMIC : ENUM(COP_BODY_STATIC),
        .collider = collider_def(),
        .velocity = rare_vector(-900, 900),
        .angular_velocity = RARE(angle()),
        .mass = RARE(length()),
        .damping = RARE(number(0, 9)),
        .angular_damping = RARE(number(0, 9)),
        .given_gravity_scale = optional(number(-1, 2)),
        .weightless = one_in(8),
        .fixed_rotation = one_in(4),
        .no_sleep = one_in(4),
        .bullet = one_in(4),
        .contacts = handler(loosened(node)),
        .inertia = RARE(length()),
        .given_center_x = optional(number(-9, 9)),
        .given_center_y = optional(number(-9, 9)),
        .max_speed = RARE(length()),
        .max_angular_speed = RARE(length()),
    };
    adopt(BODY, cop_body_add(node, def_or_null(&def)) ? node : NO_OWNER);
}

static void add_collider(void) {
    cop_collider_def def = collider_def();
    keep(COLLIDER, cop_collider_create(body(), def_or_null(&def)).id);
}

static void set_handler(void) {
    cop_node node = body();
    cop_contact_handler own = handler(node);
    SEE(cop_body_set_contact_handler(node, def_or_null(&own)));
}

static void list_contacts(void) {
    cop_contact *contacts = ROOM(cop_contact, CAPACITY);
    size_t count = coin() ? cop_body_contacts(body(), contacts, CAPACITY) : cop_body_ground(body(), contacts);
    for (size_t i = 0; contacts && i < count && i < CAPACITY; i++) {
        see_contact(&contacts[i]);
    }
}

static void set_material(void) {
    cop_physics_material own = material();
    cop_collider_set_material(collider(), or_null(&own));
}

static void call_body_settings(void) {
    DO(1, cop_body_set_mass, body(), number(0, 9));
    GET(1, cop_body_mass, body());
    DO(1, cop_body_set_slope_limit, body(), number(0, 85));
    GET(1, cop_body_slope_limit, body());
    DO(1, cop_body_set_step_height, body(), number(0, 30));
    GET(1, cop_body_step_height, body());
    DO(1, cop_body_set_corner_slip, body(), number(0, 30));
    GET(1, cop_body_corner_slip, body());
    DO(1, cop_body_set_inertia, body(), number(0, 90));
    GET(1, cop_body_inertia, body());
    DO(1, cop_body_set_local_center, body(), offset());
    DO(1, cop_body_reset_local_center, body());
    GET(1, cop_body_local_center, body());
    GET(1, cop_body_center_of_mass, body());
    DO(1, cop_body_set_max_speed, body(), number(0, 900));
    GET(1, cop_body_max_speed, body());
    DO(1, cop_body_set_max_angular_speed, body(), number(0, 900));
    GET(1, cop_body_max_angular_speed, body());
    DO(1, cop_body_set_damping, body(), number(0, 9), number(0, 9));
    GET(1, cop_body_damping, body());
    GET(1, cop_body_angular_damping, body());
    DO(1, cop_body_set_gravity_scale, body(), number(-1, 2));
    GET(1, cop_body_gravity_scale, body());
    DO(1, cop_body_set_fixed_rotation, body(), coin());
    GET(1, cop_body_has_fixed_rotation, body());
    DO(1, cop_body_set_bullet, body(), coin());
    GET(1, cop_body_is_bullet, body());
}

void call_bodies(void) {
    TRY_FOR(14, BODY, add_body);
    DO(1, cop_body_remove, body());
    GET(1, cop_node_has_body, any_node());
    DO(2, cop_body_set_type, loosened(body()), ENUM(COP_BODY_STATIC));
    GET(1, cop_body_type_of, body());
    TRY(1, set_handler);
    DO(1, cop_body_teleport, loosened(body()), point());
    DO(2, cop_body_set_velocity, body(), vector(-900, 900));
    GET(1, cop_body_velocity, body());
    DO(1, cop_body_set_angular_velocity, body(), angle());
    GET(1, cop_body_angular_velocity, body());
    DO(1, cop_body_apply_impulse, body(), offset());
    DO(1, cop_body_apply_impulse_at, body(), offset(), point());
    DO(1, cop_body_apply_angular_impulse, body(), angle());
    DO(1, cop_body_apply_force, body(), offset());
    DO(1, cop_body_apply_force_at, body(), offset(), point());
    DO(1, cop_body_apply_torque, body(), angle());
    call_body_settings();
    GET(1, cop_body_is_sleeping, body());
    DO(2, cop_body_set_sleeping, body(), coin());
    GET(1, cop_body_is_on_ground, body());
    TRY(2, list_contacts);
    GET(2, cop_body_walk, body(), number(-200, 200), RARE(number(0, 900)));
    DO(1, cop_body_drop_through, body());
    TRY_FOR(3, COLLIDER, add_collider);
    DO(1, cop_collider_destroy, collider());
    GET(1, cop_collider_is_alive, collider());
    KEEP(2, COLLIDER, cop_body_collider, body(), position_in(2));
    FIND(1, BODY, cop_collider_node, collider());
    TRY(1, set_material);
    DO(1, cop_collider_material, collider());
    DO(1, cop_collider_set_sensor, collider(), coin());
    GET(1, cop_collider_is_sensor, collider());
    DO(1, cop_collider_set_layers, collider(), bits());
    GET(1, cop_collider_layers, collider());
    DO(1, cop_collider_set_layer_mask, collider(), bits());
    GET(1, cop_collider_layer_mask, collider());
}

static void add_hitbox(void) {
    cop_node node = any_node();
    const cop_hitbox_def *def = DEF(cop_hitbox_def, .type = ENUM(COP_HITBOX_CIRCLE),
                                    .size = one_in(4) ? (cop_vec2){0, 0} : extent(), .radius = coin() ? length() : 0,
                                    .offset = rare_vector(-9, 9), .layers = RARE(bits()), .layer_mask = RARE(bits()));
    adopt(HITBOX, cop_hitbox_add(node, def) ? node : NO_OWNER);
}

static cop_node root(void) {
    return coin() ? cop_director_scene(any_engine()) : any_node();
}

static void see_hit(const cop_hitbox_hit *hit) {
    SEE(hit->normal);
    SEE(hit->depth);
    SEE(hit->fraction);
}

static void query_hitboxes(void) {
    cop_hitbox_hit *hits = ROOM(cop_hitbox_hit, CAPACITY);
    switch (between(0, 7)) {
    case 0: SEE(cop_hitbox_overlaps(node_of(HITBOX), hits, CAPACITY)); break;
    case 1: SEE(cop_hitbox_overlaps_node(node_of(HITBOX), node_of(HITBOX), hits)); break;
    case 2: SEE(cop_hitbox_sweep(node_of(HITBOX), offset(), hits)); break;
    case 3: SEE(cop_hitbox_move(loosened(node_of(HITBOX)), offset(), hits, CAPACITY)); break;
    case 4: SEE(cop_hitboxes_query_point(root(), point(), bits(), hits, CAPACITY)); break;
    case 5: SEE(cop_hitboxes_query_circle(root(), point(), length(), bits(), hits, CAPACITY)); break;
    case 6: SEE(cop_hitboxes_query_box(root(), area(), bits(), hits, CAPACITY)); break;
    default: SEE(cop_hitboxes_cast_ray(root(), point(), point(), bits(), hits)); break;
    }
    for (size_t i = 0; hits && i < CAPACITY; i++) {
        see_hit(&hits[i]);
    }
}

static void on_overlap(cop_node node, const cop_hitbox_hit *hit, void *user) {
    REQUIRE(cop_node_has_hitbox(node) && cop_node_has_hitbox(hit->node), "a party to an overlap has gone");
    see_hit(hit);
    react(user, coin() ? node : hit->node);
}

void call_hitboxes(void) {
    TRY_FOR(8, HITBOX, add_hitbox);
    DO(1, cop_hitbox_remove, node_of(HITBOX));
    GET(1, cop_node_has_hitbox, any_node());
    DO(1, cop_hitbox_set_layers, node_of(HITBOX), bits());
    GET(1, cop_hitbox_layers, node_of(HITBOX));
    DO(1, cop_hitbox_set_layer_mask, node_of(HITBOX), bits());
    GET(1, cop_hitbox_layer_mask, node_of(HITBOX));
    TRY(10, query_hitboxes);
    DO(2, cop_hitboxes_each_overlap, root(), bits(), bits(), FN(on_overlap), lent_ticket());
    FIND(1, NODE, cop_hitboxes_create_debug_node, root());
}
