/* A crowded world in which bodies touch, sleep, join, walk and dig, while every kind of callback changes it at random.
 * After each frame the broad phase is compared with brute force, so this test looks inside the engine.
 *
 * Give a first seed and a count to play more rounds than the test does. */
#include <stdlib.h>
#include <string.h>

#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "tiles.h"

enum { THINGS = 28, JOINTS = 12, CELLS = 20, SIDE = 16 * CELLS, MAX_TOLD = 4096, MAX_PARTS = 4096 };

/* A contact that a body has heard the beginning of. */
typedef struct told {
    cop_collider own, other;
    uint64_t listener;
} told;

static struct {
    cop_node things[THINGS], layer, lift;
    uint64_t listeners[THINGS], made;
    cop_joint joints[JOINTS];
    told told[MAX_TOLD];
    int told_count, depth, restlessness;
    long begun, broken, asleep, standing, held, dropped;
    bool doomed; /* The next callback that meddles ends the world. */
    uint64_t hash;
} game;

static int first_seed = 1;
static int rounds = 4;

static void meddle(void);

static void sometimes_meddle(int one_in) {
    if (game.restlessness > 0 && game.depth < 3 && dice(1, one_in) == 1) {
        game.depth++;
        if (game.doomed && dice(0, 1)) {
            cop_physics_destroy(world);
        } else if (game.doomed) {
            cop_node_destroy(stage);
        }
        meddle();
        game.depth--;
    }
}

/* Half are on a grid, so that boxes often meet exactly. */
static cop_vec2 any_point(void) {
    cop_vec2 point = {.x = roll(24, SIDE - 24)};
    point.y = roll(24, SIDE - 60);
    return dice(0, 1) ? point : V(8 * floorf(point.x / 8), 8 * floorf(point.y / 8));
}

static cop_vec2 any_vector(float most) {
    cop_vec2 vector = {.x = roll(-most, most)};
    vector.y = roll(-most, most);
    return vector;
}

static cop_collider_def any_collider(void) {
    static const cop_vec2 notched[] = {{-14, -14}, {0, -2}, {14, -14}, {14, 12}, {-14, 12}};
    cop_collider_def def = {.type = (cop_collider_type)dice(0, COP_COLLIDER_CHAIN)};
    if (def.type >= COP_COLLIDER_POLYGON) {
        def.points = notched;
        def.point_count = COUNT_OF(notched);
    }
    def.sensor = dice(0, 9) == 0;
    def.one_way = dice(0, 9) == 0;
    def.group = dice(0, 7) == 0;
    def.material.bounce = dice(0, 5) == 0 ? 0.6f : 0;
    return def;
}

static bool stands_for(cop_collider now, cop_collider then) {
    return COP_SAME(now, then) || (COP_IS_NULL(now) && !cop_collider_is_alive(then));
}

static int find_told(const cop_contact *contact, const void *listener) {
    for (int i = 0; i < game.told_count; i++) {
        const told *entry = &game.told[i];
        if (entry->listener == (uintptr_t)listener && stands_for(contact->collider, entry->own) &&
            stands_for(contact->other_collider, entry->other)) {
            return i;
        }
    }
    return -1;
}

static void check_contact(const cop_contact *contact) {
    assert_true(cop_node_has_body(contact->node));
    assert_true(COP_IS_NULL(contact->other) || cop_node_has_body(contact->other));
    assert_true(isfinite(contact->point.x + contact->point.y + contact->normal.x + contact->normal.y));
}

static void began(const cop_contact *contact, void *user) {
    check_contact(contact);
    assert_int_equal(find_told(contact, user), -1);
    assert_true(game.told_count < MAX_TOLD);
    game.told[game.told_count++] = (told){contact->collider, contact->other_collider, (uintptr_t)user};
    game.begun++;
    sometimes_meddle(6);
}

static void ended(const cop_contact *contact, void *user) {
    check_contact(contact);
    int index = find_told(contact, user);
    assert_true(index >= 0);
    game.told[index] = game.told[--game.told_count];
    sometimes_meddle(6);
}

static void overheard(const cop_contact *contact, void *user UNUSED) {
    check_contact(contact);
    sometimes_meddle(10);
}

static void broke(const cop_broken_joint *joint, void *user UNUSED) {
    assert_false(cop_joint_is_alive(joint->joint));
    game.broken++;
    sometimes_meddle(1);
}

static void dropped(void *user UNUSED) {
    game.dropped++;
    sometimes_meddle(3);
}

static void complained(cop_engine from UNUSED, const char *message UNUSED, void *user UNUSED) {
    /* An error in here would only be printed. */
    if (cop_physics_is_alive(world)) {
        sometimes_meddle(2);
    }
}

/* The first few walk. */
static void make_thing(int index) {
    cop_node_destroy(game.things[index]);
    cop_node_def node = {.position = any_point(), .size = V(16, 32)};
    node.size.x *= (float)dice(1, 2);
    cop_body_def def = {.collider = any_collider(), .fixed_rotation = index < 4};
    def.type = dice(0, 6) ? COP_BODY_DYNAMIC : (cop_body_type)dice(1, 2);
    def.bullet = dice(0, 7) == 0;
    uintptr_t listener = (uintptr_t)++game.made;
    def.contacts = (cop_contact_handler){began, ended, (void *)listener, dropped}; // NOLINT(performance-no-int-to-ptr)
    cop_node thing = cop_node_create(stage, &node);
    game.held++;
    if (cop_body_add(thing, &def)) {
        game.things[index] = thing;
        game.listeners[index] = listener;
    }
}

static cop_joint any_joint(cop_node a, cop_node b) {
    switch (dice(0, 11)) {
    case 0: return cop_distance_joint_create(a, b, &(cop_distance_joint_def){.rope = dice(0, 1)});
    case 1: return cop_spring_joint_create(a, b, &(cop_spring_joint_def){.damping = 1, .collide = dice(0, 1)});
    case 2: return cop_motor_joint_create(a, b, &(cop_motor_joint_def){.speed = 90, COP_TORQUE_LIMIT(1000)});
    case 3: return cop_prismatic_joint_create(a, b, &(cop_prismatic_joint_def){.limited = dice(0, 1)});
    case 4: return cop_wheel_joint_create(a, b, NULL);
    case 5: return cop_rotary_spring_joint_create(a, b, NULL);
    case 6: return cop_ratchet_joint_create(a, b, &(cop_ratchet_joint_def){.tooth = 20});
    case 7: return cop_mouse_joint_create(a, &(cop_mouse_joint_def){.point = any_point()});
    default: return cop_pivot_joint_create(a, b, &(cop_pivot_joint_def){.limited = dice(0, 1), .max_angle = 40});
    }
}

static void join(cop_node a, cop_node b) {
    cop_joint *joint = &game.joints[dice(0, JOINTS - 1)];
    cop_joint_destroy(*joint);
    if (dice(0, 1) && cop_node_is_alive(b)) {
        cop_node_set_position(a, cop_vec2_add(cop_node_position(b), any_vector(20)));
    }
    *joint = any_joint(a, b);
    if (dice(0, 1)) {
        game.held++;
        cop_joint_set_breaking(*joint, &(cop_breaking_def){roll(10, 500), .on_break = broke, .drop = dropped});
    }
}

static void dig(void) {
    cop_cell_rect cells = {.x = dice(1, CELLS - 4)};
    cells.y = dice(CELLS - 7, CELLS - 3);
    cells.width = dice(1, 3);
    cells.height = 1;
    cop_tilemap_fill(game.layer, cells, dice(0, 1) ? any_tile() : 0);
}

static void change_world(void) {
    static const float scales[] = {0, 0.002f, 0.3f, 1, 1, 1, 1, 2.5f};
    cop_physics_hit hit;
    cop_vec2 point = any_point();
    switch (dice(0, 9)) {
    case 0:
    case 1:
    case 2: cop_physics_set_time_scale(world, scales[dice(0, COUNT_OF(scales) - 1)]); break;
    case 3: cop_tilemap_update_colliders(game.layer); break;
    case 4: cop_node_set_active(game.layer, false); /* fall through */
    case 5: cop_node_set_active(game.layer, true); break;
    case 6: cop_collider_destroy(cop_body_collider(game.layer, 1)); break;
    default: game.hash += cop_physics_cast_circle(world, point, any_point(), 5, NULL, &hit); break;
    }
}

static void meddle(void) {
    int index = dice(0, THINGS - 1);
    cop_node a = game.things[index];
    cop_node b = game.things[dice(0, THINGS - 1)];
    cop_collider_def def = any_collider();
    switch (cop_node_has_body(a) ? dice(0, 29) : 0) {
    case 0: make_thing(index); break;
    case 1: cop_body_remove(a); break;
    case 2: cop_node_set_position(a, any_point()); break;
    case 3: cop_node_set_rotation(a, 45 * (float)dice(0, 7)); break;
    case 4: cop_node_set_scale(a, V(0.5f * (float)dice(-2, 3), 1)); break;
    case 5: cop_node_set_parent(a, dice(0, 5) ? stage : b); break;
    case 6: cop_node_set_active(a, dice(0, 3)); break;
    case 7: cop_node_set_pause_mode(a, dice(0, 3) ? COP_PAUSE_NONE : COP_PAUSE_ALL); break;
    case 8: cop_body_set_type(a, dice(0, 2) ? COP_BODY_DYNAMIC : (cop_body_type)dice(1, 2)); break;
    case 9: cop_body_set_velocity(a, any_vector(dice(0, 3) ? 300 : 6000)); break;
    case 10: cop_body_set_angular_velocity(a, roll(-2000, 2000)); break;
    case 11: cop_body_set_sleeping(a, dice(0, 1)); break;
    case 12: cop_collider_destroy(cop_body_collider(a, (size_t)dice(0, 1))); break;
    case 13: cop_collider_create(a, &def); break;
    case 14: cop_collider_set_layer_mask(cop_body_collider(a, 0), (uint32_t)dice(1, 3)); break;
    case 15: cop_collider_set_layers(cop_body_collider(a, 0), (uint32_t)dice(1, 3)); break;
    case 16: cop_collider_set_sensor(cop_body_collider(a, 0), dice(0, 3) == 0); break;
    case 17: cop_body_drop_through(a); break;
    case 18: cop_body_walk(a, roll(-200, 200), 0); break;
    case 19: cop_joint_destroy(game.joints[dice(0, JOINTS - 1)]); break;
    case 20:
    case 21:
    case 22: join(a, dice(0, 7) ? b : stage); break;
    case 23:
    case 24:
    case 25: dig(); break;
    default: change_world(); break;
    }
}

static size_t list_parts(const cop_world_data *data, const cop_part **parts) {
    size_t count = 0;
    for (uint32_t i = 0; i < data->bodies.count; i++) {
        const cop_body *body = data->bodies.items[i];
        for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
            for (const cop_part *part = collider->parts; part; part = part->next) {
                assert_true((part->leaf != 0) == body->present);
                assert_true(part->leaf || (!part->pairs && !part->seeking.back));
                assert_true(count < MAX_PARTS);
                parts[count] = part;
                count += part->leaf != 0;
            }
        }
    }
    return count;
}

static int count_pairs(const cop_part *a, const cop_part *b) {
    int count = 0;
    for (const cop_link *link = a->pairs; link; link = link->next) {
        count += link->other == b;
    }
    return count;
}

/* Two parts have one pair if their leaves overlap and they may meet, and otherwise none. */
static void check_pairs(void) {
    static const cop_part *parts[MAX_PARTS];
    const cop_world_data *data = cop_world_require(world, __func__);
    size_t count = list_parts(data, parts);
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const cop_part *a = parts[i];
        assert_true(cpBBContainsBB(a->leaf_box, a->shape->bb));
        assert_true(a->seeking.back || (a->paired && a->searched && cpBBContainsBB(a->paired_box, a->leaf_box)));
        for (size_t j = 0; j < i; j++) {
            const cop_part *b = parts[j];
            int pairs = count_pairs(a, b);
            bool due = (pairs || cpBBIntersects(a->paired_box, b->paired_box)) && cop_parts_may_meet(a, b);
            assert_true(pairs <= due);
            if (a->paired && b->paired) {
                assert_int_equal(pairs, due && cpBBIntersects(a->paired_box, b->paired_box));
            }
            found += (uint32_t)pairs;
        }
    }
    assert_int_equal(found, data->pairs.count);
    for (uint32_t i = 0; i < data->pairs.count; i++) {
        const cop_pair_entry *entry = &data->pairs.items[i];
        assert_int_equal(entry->pair->index, i);
        assert_true(entry->parts[0] == entry->pair->parts[entry->parts[0] != entry->pair->parts[0]]);
        assert_true(entry->parts[1] == entry->pair->parts[entry->parts[0] == entry->pair->parts[0]]);
    }
}

/* Its node is where the body is, or is gliding to. */
static void check_thing(cop_node thing) {
    cop_vec2 velocity = cop_body_velocity(thing);
    assert_true(isfinite(velocity.x + velocity.y + cop_body_angular_velocity(thing)));
    const cop_body *body = cop_body_find(thing);
    cop_vec2 at = cop_node_position(thing);
    /* Between steps, a character that walks may get ahead of its node by catching up with its ground. */
    if (body->present && body->depth == 0 && !body->character) {
        assert_near(cop_body_origin(body).x + body->owed.position.x, at.x, 0.01 + 1e-6 * fabsf(at.x));
        assert_near(cop_body_origin(body).y + body->owed.position.y, at.y, 0.01 + 1e-6 * fabsf(at.y));
    }
    uint64_t bits;
    memcpy(&bits, &at, sizeof bits);
    game.hash = (game.hash ^ bits) * 0x100000001B3U;
    game.asleep += cop_body_is_sleeping(thing);
}

/* With time enough to hear of all that has happened, each body has heard of just the contacts that it has. */
static void check_told(void) {
    for (int i = 0; i < THINGS; i++) {
        size_t heard = 0;
        for (int j = 0; j < game.told_count; j++) {
            heard += game.told[j].listener == game.listeners[i];
        }
        if (cop_node_has_body(game.things[i])) {
            assert_int_equal(heard, cop_body_contacts(game.things[i], NULL, 0));
        }
    }
}

static void walk(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
    cop_node_set_position(game.lift, V(fmodf(x_of(game.lift) + 0.5f, 100), 200));
    for (int i = 0; i < 4; i++) {
        if (cop_node_has_body(game.things[i]) && cop_body_type_of(game.things[i]) == COP_BODY_DYNAMIC) {
            game.standing += cop_body_walk(game.things[i], game.restlessness ? roll(-100, 200) : 0, 0);
        }
    }
}

static void open_game(uint64_t seed) {
    game.restlessness = 0;
    restart((cop_engine_def){.on_error = complained});
    memset(&game, 0, sizeof game);
    seed_dice(seed);
    open_world((cop_physics_def){.gravity = {0, GRAVITY}, .contacts = {.on_begin = overheard, .on_end = overheard}});
    game.layer = make_layer(stage, grids[0], CELLS, "");
    fill(game.layer, 0, 0, CELLS, CELLS, SOLID);
    fill(game.layer, 1, 1, CELLS - 2, CELLS - 4, 0);
    assert_true(cop_tilemap_add_colliders(game.layer, NULL));
    game.lift = put("lift", V(0, 200), V(60, 10), (cop_body_def){.type = COP_BODY_KINEMATIC});
    cop_schedule_fixed_update(stage, &(cop_update_def){.fn = walk});
}

/* It is left alone for a while in each four seconds, so that things sleep. */
static void play(int frame_count) {
    for (int i = 0; i < THINGS; i++) {
        make_thing(i);
    }
    for (int frame = 0; frame < frame_count; frame++) {
        game.restlessness = frame % 240 < 140 ? 2 : 0;
        for (int i = 0; i < game.restlessness; i++) {
            meddle();
        }
        step(FRAME * dice(1, 4) / 2);
        game.restlessness = 0;
        check_pairs();
        check_thing(game.lift);
        for (int i = 0; i < THINGS; i++) {
            if (cop_node_has_body(game.things[i])) {
                check_thing(game.things[i]);
            }
        }
    }
    memory.failing_request = 0;
    cop_physics_set_time_scale(world, 1);
    frames(2);
    check_told();
}

static void close_game(void) {
    game.restlessness = 1;
    game.doomed = true;
    cop_physics_set_gravity(world, V(0, -GRAVITY));
    frames(10);
    game.restlessness = 0;
    cop_engine_destroy(engine);
    assert_int_equal(game.dropped, game.held);
    assert_int_equal(memory.bytes, 0);
}

TEST(pairs_and_contacts_stay_true_whatever_callbacks_do) {
    long counts[4] = {0};
    for (int seed = first_seed; seed < first_seed + rounds; seed++) {
        open_game((uint64_t)seed);
        play(480);
        print_message("seed %d: %016llx\n", seed, (unsigned long long)game.hash);
        counts[0] += game.begun;
        counts[1] += game.broken;
        counts[2] += game.asleep;
        counts[3] += game.standing;
        close_game();
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        assert_true(counts[i] > 0);
    }
}

TEST(the_world_goes_on_after_any_allocation_fails) {
    long failing = 1;
    for (bool reached = true; reached; failing++) {
        open_game((uint64_t)first_seed);
        long request = memory.requests + failing;
        memory.failing_request = request;
        play(20);
        reached = memory.requests >= request;
        close_game();
    }
    assert_true(failing > 50);
}

int main(int count, char **arguments) {
    if (count == 3) {
        first_seed = (int)strtol(arguments[1], NULL, 10);
        rounds = (int)strtol(arguments[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        CASE(pairs_and_contacts_stay_true_whatever_callbacks_do),
        CASE(the_world_goes_on_after_any_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
