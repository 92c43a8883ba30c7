/* The scenes that are shaped like games: units, jointed figures, eased tweens and interpolated sprites, and variations
 * on them that have no peer. */
#include "copra_scenes.h"

enum {
    CHAIN_COUNT = 5000,
    CHAIN_LINKS = 8,
    LINK_LENGTH = 12,
    TREE_NODES = 40000,
    TREE_BRANCHES = 4,
    TEAMS = 5,
    SQUADS_A_TEAM = 8,
    FRAMES_BETWEEN_ICONS = 50, /* Each frame, one unit in this many gains or loses an icon. */
    LARGE_WORLD_SCREENS = 7,   /* Along each side, so that 2% is in view. */
};

static void place_walkers(world *w, cop_rect area) {
    w->area = area;
    for (int i = 0; i < w->count; i++) {
        place_walker(&w->positions[i], &w->velocities[i], area);
    }
}

static void walk(world *w, int i) {
    move_walker(&w->positions[i], &w->velocities[i], w->area);
    cop_node_set_position(w->sprites[i], w->positions[i]);
}

static void update_walkers(world *w, long frame) {
    (void)frame;
    for (int i = 0; i < w->count; i++) {
        walk(w, i);
    }
}

/* Its origin is at its feet. Returns its body. */
static cop_node add_unit(world *w, int i, cop_node parent) {
    cop_node unit = w->sprites[i] = cop_node_create(parent, &(cop_node_def){.position = w->positions[i]});
    cop_sprite_create(
        unit,
        &(cop_sprite_def){.texture = w->textures[0], .size = {SPRITE_WIDTH, SHADOW_HEIGHT}, .tint = SHADOW_COLOR});
    cop_node body = cop_sprite_create(unit, &(cop_sprite_def){.texture = w->textures[0], .anchor = COP_ANCHOR_BOTTOM});
    cop_rectangle_def bar = {.size = {BAR_WIDTH, BAR_HEIGHT},
                             .position = {-BAR_WIDTH / 2.0f, BAR_Y},
                             .tint = BAR_COLOR,
                             .anchor = COP_ANCHOR_TOP_LEFT};
    cop_rectangle_create(unit, &bar);
    bar.size.x = health_width(i);
    bar.tint = HEALTH_COLOR;
    cop_rectangle_create(unit, &bar);
    return body;
}

static void add_units(world *w, cop_rect area) {
    place_walkers(w, area);
    for (int i = 0; i < w->count; i++) {
        add_unit(w, i, w->parent);
    }
}

static void set_up_horde(world *w) {
    add_units(w, screen_within(UNIT_MARGIN));
}

static void update_horde(world *w, long frame) {
    (void)frame;
    for (int i = 0; i < w->count; i++) {
        walk(w, i);
        cop_node_set_z(w->sprites[i], (int32_t)w->positions[i].y);
    }
}

static void set_up_y_sorted_horde(world *w) {
    cop_node_set_y_sorting(w->parent, true);
    set_up_horde(w);
}

static cop_node add_y_sorting_group(cop_node parent) {
    cop_node group = cop_node_create(parent, NULL);
    cop_node_set_y_sorting(group, true);
    return group;
}

/* The units are in squads, and the squads in teams, but all sort against one another. */
static void set_up_nested_horde(world *w) {
    cop_node squads[TEAMS * SQUADS_A_TEAM];
    cop_node_set_y_sorting(w->parent, true);
    for (int first = 0; first < TEAMS * SQUADS_A_TEAM; first += SQUADS_A_TEAM) {
        cop_node team = add_y_sorting_group(w->parent);
        for (int i = 0; i < SQUADS_A_TEAM; i++) {
            squads[first + i] = add_y_sorting_group(team);
        }
    }
    place_walkers(w, screen_within(UNIT_MARGIN));
    for (int i = 0; i < w->count; i++) {
        add_unit(w, i, squads[i * TEAMS * SQUADS_A_TEAM / w->count]);
    }
}

static void set_up_large_world(world *w) {
    add_units(w, (cop_rect){0, 0, LARGE_WORLD_SCREENS * SCREEN_WIDTH, LARGE_WORLD_SCREENS * SCREEN_HEIGHT});
}

static void set_up_animated_horde(world *w) {
    place_walkers(w, screen_within(UNIT_MARGIN));
    for (int i = 0; i < w->count; i++) {
        cop_sprite_play_with(
            add_unit(w, i, w->parent),
            &(cop_sprite_play_def){.sheet = w->sheet, .animation = "walk", COP_PLAY_SPEED(random_between(0.8f, 1.2f))});
    }
}

static void set_up_labelled_horde(world *w) {
    set_up_horde(w);
    for (int i = 0; i < w->count; i++) {
        cop_node level =
            cop_label_create(w->sprites[i], &(cop_label_def){.font_size = 12, .position = {-BAR_WIDTH, BAR_Y}});
        cop_label_printf(level, "%d", 10 + i % 90);
    }
}

static void toggle_icon(world *w, int i) {
    if (cop_node_is_alive(w->parts[i])) {
        cop_node_destroy(w->parts[i]);
    } else {
        cop_sprite_def icon = {.texture = w->textures[1], .position = {BAR_WIDTH, BAR_Y}, .scale = {0.3f, 0.3f}};
        w->parts[i] = cop_sprite_create(w->sprites[i], &icon);
    }
}

/* Half start with an icon, so that as many come as go. */
static void set_up_changing_horde(world *w) {
    set_up_horde(w);
    w->parts = allocate((size_t)w->count, sizeof(cop_node));
    for (int i = 0; i < w->count; i++) {
        if (random_below(2)) {
            toggle_icon(w, i);
        }
    }
}

static void update_changing_horde(world *w, long frame) {
    update_horde(w, frame);
    for (int i = (int)(frame % FRAMES_BETWEEN_ICONS); i < w->count; i += FRAMES_BETWEEN_ICONS) {
        toggle_icon(w, i);
    }
}

static cop_node add_part(const world *w, cop_node parent, point joint, cop_anchor anchor) {
    return cop_sprite_create(parent, &(cop_sprite_def){.texture = w->textures[0], .position = joint, .anchor = anchor});
}

static void set_up_rigs(world *w) {
    place_walkers(w, screen_within(FIGURE_MARGIN));
    cop_node *part = w->parts = allocate((size_t)w->count * FIGURE_PARTS, sizeof(cop_node));
    for (int i = 0; i < w->count; i++) {
        *part++ = w->sprites[i] = add_part(w, w->parent, w->positions[i], COP_ANCHOR_CENTER);
        for (int limb = 0; limb < LIMB_COUNT; limb++) {
            *part++ = add_part(w, w->sprites[i], limb_joint(limb), COP_ANCHOR_TOP);
            for (int j = 1; j < LIMB_PARTS; j++, part++) {
                *part = add_part(w, part[-1], (point){0, PART_LENGTH}, COP_ANCHOR_TOP);
            }
        }
    }
}

static void update_rigs(world *w, long frame) {
    for (int i = 0; i < w->count; i++) {
        walk(w, i);
        float swing = swing_at(frame, i);
        for (int part = 0; part < FIGURE_PARTS; part++) {
            cop_node_set_rotation(w->parts[i * FIGURE_PARTS + part], part_angle(part, swing));
        }
    }
}

static void set_up_chains(world *w) {
    place_walkers(w, screen_within(FIGURE_MARGIN));
    cop_node *link = w->parts = allocate((size_t)w->count * CHAIN_LINKS, sizeof(cop_node));
    for (int i = 0; i < w->count; i++) {
        *link++ = w->sprites[i] = add_part(w, w->parent, w->positions[i], COP_ANCHOR_CENTER);
        for (int j = 1; j < CHAIN_LINKS; j++, link++) {
            *link = add_part(w, link[-1], (point){0, LINK_LENGTH}, COP_ANCHOR_CENTER);
        }
    }
}

static void update_chains(world *w, long frame) {
    for (int i = 0; i < w->count; i++) {
        walk(w, i);
        float bend = 20 * swing_at(frame, i);
        for (int link = 0; link < CHAIN_LINKS; link++) {
            cop_node_set_rotation(w->parts[i * CHAIN_LINKS + link], bend);
        }
    }
}

/* One tree, which is made a level at a time. */
static void set_up_tree(world *w) {
    w->sprites[0] = add_part(w, w->parent, (point){SCREEN_WIDTH / 2.0f, SCREEN_HEIGHT / 2.0f}, COP_ANCHOR_CENTER);
    for (int i = 1; i < w->count; i++) {
        point joint = random_point(60, 60);
        w->sprites[i] =
            add_part(w, w->sprites[(i - 1) / TREE_BRANCHES], (point){joint.x - 30, joint.y - 30}, COP_ANCHOR_CENTER);
    }
}

static void update_tree(world *w, long frame) {
    for (int i = 0; i < w->count; i++) {
        cop_node_set_rotation(w->sprites[i], 10 * swing_at(frame, i));
    }
}

static void set_up_eased(world *w) {
    for (int i = 0; i < w->count; i++) {
        traveller made = make_traveller();
        float seconds = made.move_seconds;
        COP_RUN_ACTION(add_part(w, w->parent, made.home, COP_ANCHOR_CENTER),
                       COP_FOREVER(COP_TOGETHER(cop_ease(COP_EASE_IN_OUT_QUAD, cop_move_by(seconds, made.offset)),
                                                cop_scale_to(seconds, (cop_vec2){EASED_SCALE, EASED_SCALE}),
                                                cop_fade_to(seconds, EASED_OPACITY)),
                                   cop_delay(made.wait_seconds),
                                   COP_TOGETHER(cop_ease(COP_EASE_IN_OUT_QUAD, cop_move_to(seconds, made.home)),
                                                cop_scale_to(seconds, (cop_vec2){1, 1}), cop_fade_in(seconds)),
                                   cop_delay(made.wait_seconds)));
    }
}

static void step_walkers(cop_node node, float seconds, void *user) {
    (void)node;
    (void)seconds;
    update_walkers(user, 0);
}

static void set_up_smooth(world *w) {
    place_walkers(w, screen_within(0));
    for (int i = 0; i < w->count; i++) {
        w->sprites[i] = add_part(w, w->parent, w->positions[i], COP_ANCHOR_CENTER);
        cop_node_set_interpolated(w->sprites[i], true);
    }
    cop_schedule_fixed_update(w->parent, &(cop_update_def){.fn = step_walkers, .user = w});
}

const scene game_scenes[] = {
    {"horde", UNIT_COUNT, set_up_horde, update_horde},
    {"horde-y-sort", UNIT_COUNT, set_up_y_sorted_horde, update_walkers},
    {"rigs", FIGURE_COUNT, set_up_rigs, update_rigs},
    {"eased", EASED_COUNT, set_up_eased, NULL},
    {"smooth", SMOOTH_COUNT, set_up_smooth, NULL},
    {"chains", CHAIN_COUNT, set_up_chains, update_chains},
    {"tree", TREE_NODES, set_up_tree, update_tree},
    {"horde-animated", UNIT_COUNT, set_up_animated_horde, update_horde},
    {"horde-labelled", UNIT_COUNT, set_up_labelled_horde, update_horde},
    {"horde-changing", UNIT_COUNT, set_up_changing_horde, update_changing_horde},
    {"horde-nested", UNIT_COUNT, set_up_nested_horde, update_walkers},
    {"large-world", UNIT_COUNT, set_up_large_world, update_horde},
    {0},
};
