/* The attract mode's pilot. It works the controls as a player would: it heads for a goal, and shies from what is near.
 */
#include "battle.h"

#define HOME_X 250.0f
#define PICKUP_RANGE 620.0f
#define TARGET_LEAD 160.0f
#define BRAKING_DISTANCE 50.0f
#define STRIDE 30.0f
#define CAUTION 110.0f
#define FEAR 170.0f
#define WEAVE 45.0f
#define WEAVE_DEGREES_A_SECOND 110.0f

/* Full thrust towards `goal`, easing off on the way in. */
static cop_vec2 thrust_towards(cop_vec2 ship, cop_vec2 goal) {
    cop_vec2 way = cop_vec2_subtract(goal, ship);
    return cop_vec2_scale(cop_vec2_normalize(way), cop_clamp(cop_vec2_length(way) / BRAKING_DISTANCE, 0, 1));
}

/* The leftmost child of `layer` that lies between two values of x, or null. */
static cop_node leftmost(cop_node layer, float from, float to) {
    cop_node found = {0};
    for (cop_children it = cop_node_children(layer); cop_children_next(&it);) {
        float x = cop_node_position(it.node).x;
        if (x > from && x < to) {
            found = it.node;
            to = x;
        }
    }
    return found;
}

static cop_vec2 choose_goal(const battle *fight, cop_vec2 ship) {
    cop_node pickup = leftmost(fight->pickups, 0, PICKUP_RANGE);
    if (!COP_IS_NULL(pickup)) {
        return cop_node_position(pickup);
    }
    cop_node target = leftmost(fight->enemies, ship.x + TARGET_LEAD, SCREEN_WIDTH);
    float y = COP_IS_NULL(target) ? CENTER_Y : cop_node_position(target).y;
    float weave = WEAVE * cop_sin((float)cop_time_now(fight->engine) * WEAVE_DEGREES_A_SECOND);
    return (cop_vec2){HOME_X + weave, y + weave};
}

/* Moves `goal` away from each child of `layer` that is close to the ship: the closer, the further. */
static cop_vec2 avoid(cop_node layer, cop_vec2 ship, cop_vec2 goal) {
    for (cop_children it = cop_node_children(layer); cop_children_next(&it);) {
        cop_vec2 away = cop_vec2_subtract(ship, cop_node_position(it.node));
        float closeness = cop_clamp(1 - cop_vec2_length(away) / CAUTION, 0, 1);
        goal = cop_vec2_add(goal, cop_vec2_scale(cop_vec2_normalize(away), FEAR * closeness));
    }
    return goal;
}

cop_vec2 autopilot_steer(const battle *fight) {
    cop_vec2 ship = cop_node_position(fight->ship);
    /* However far off the goal is, only a short step towards it competes with the dangers. */
    cop_vec2 goal = cop_vec2_add(ship, cop_vec2_scale(thrust_towards(ship, choose_goal(fight, ship)), STRIDE));
    goal = avoid(fight->bullets, ship, goal);
    goal = avoid(fight->enemies, ship, goal);
    return thrust_towards(ship, goal);
}

static void fly(cop_node pilot, float seconds, void *user) {
    (void)seconds;
    const battle *fight = user;
    cop_control_drive_vector(pilot, "left", "right", "up", "down", autopilot_steer(fight));
    cop_control_drive(pilot, "fire", cop_node_child_count(fight->enemies) > 0 ? 1.0f : 0.0f);
}

void autopilot_start(battle *fight) {
    cop_schedule_update(fight->node, &(cop_update_def){.fn = fly, .user = fight});
}
