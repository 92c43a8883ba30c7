/* Worlds: the rooms of an LDtk project. Only Coco's room and its neighbours have tilemaps, and a new neighbour is
 * loaded in the background. Each room's IntGrid gives its walls, its water and the blocks that she can break. */
#include <string.h>

#include "../gallery.h"

enum { WATER = 2, CRACKED = 3 }; /* The IntGrid's values, as LDtk shows them. */
enum { WALK_SPEED = 220, WADE_SPEED = 90, REACH = 30, MAX_NEIGHBORS = 8, MAX_GEMS = 64 };
#define PLAN_SCALE 0.1f

typedef struct quest {
    cop_map_world world;
    cop_node rooms; /* The parent of the tilemaps, which are named for their levels. */
    cop_node here;  /* The tilemap that Coco is in. */
    cop_load load;
    uint32_t gems[MAX_GEMS]; /* The ids of those that she has taken. */
    size_t gem_count;
} quest;

static cop_node show_room(const quest *self, const cop_map_level *level) {
    cop_node room = cop_node_find(self->rooms, level->name);
    if (!COP_IS_NULL(room)) {
        return room;
    }
    room = cop_tilemap_create(
        self->rooms, &(cop_tilemap_def){.file = level->path, .position = level->position, .name = level->name});
    cop_node walls = cop_node_find(room, "Walls");
    cop_tilemap_set_value_role(walls, WATER, COP_VALUE_ROLE_NONE);
    cop_tilemap_add_hitboxes(walls, NULL);
    for (size_t i = 0; i < self->gem_count; i++) {
        if (cop_map_find_object_by_id(cop_tilemap_map(room), self->gems[i])) {
            cop_tilemap_set_object_visible(room, self->gems[i], false);
        }
    }
    return room;
}

static void on_room_loaded(cop_node owner, const cop_load_progress *progress, void *user) {
    (void)owner;
    const quest *self = user;
    const cop_map_level *level = cop_map_world_find_level(self->world, progress->path);
    if (level && !progress->error) {
        show_room(self, level);
    }
}

static void enter_room(quest *self, const cop_map_level *level) {
    cop_map_neighbor neighbors[MAX_NEIGHBORS];
    const char *paths[MAX_NEIGHBORS];
    size_t count = cop_map_world_neighbors(self->world, level->name, neighbors, MAX_NEIGHBORS);
    count = count < MAX_NEIGHBORS ? count : MAX_NEIGHBORS;
    for (size_t i = 0; i < count; i++) {
        paths[i] = neighbors[i].level->path;
    }
    for (cop_children it = cop_node_children(self->rooms); cop_children_next(&it);) {
        bool is_near = strcmp(cop_node_name(it.node), level->name) == 0;
        for (size_t i = 0; i < count; i++) {
            is_near |= strcmp(cop_node_name(it.node), neighbors[i].level->name) == 0;
        }
        if (!is_near) {
            cop_node_destroy(it.node);
        }
    }
    self->here = show_room(self, level);
    cop_load_cancel(self->load);
    self->load = cop_load_start(self->rooms, &(cop_load_def){paths, count, on_room_loaded, .user = self});
}

static void take_gems(quest *self, cop_node coco) {
    cop_vec2 at = cop_node_from_world(self->here, cop_node_to_world(cop_node_parent(coco), cop_node_position(coco)));
    const cop_map_layer *entities = cop_map_find_layer(cop_tilemap_map(self->here), "Entities");
    for (size_t i = 0; entities && i < entities->object_count && self->gem_count < MAX_GEMS; i++) {
        const cop_map_object *entity = &entities->objects[i];
        if (strcmp(entity->class_name, "Gem") == 0 && cop_vec2_distance(entity->position, at) < REACH &&
            cop_tilemap_is_object_visible(self->here, entity->id)) {
            cop_tilemap_set_object_visible(self->here, entity->id, false);
            self->gems[self->gem_count++] = entity->id;
            add_cheer(cop_node_parent(coco), cop_node_position(coco), "Gem!", CORAL);
        }
    }
}

static cop_vec2 wanted_way(cop_node coco) {
    cop_engine engine = cop_node_engine(coco);
    if (cop_pointer_is_down(engine, COP_POINTER_LEFT) && !cop_ui_took_pointer(engine)) {
        cop_vec2 pointer = cop_screen_to_world(coco, cop_pointer_position(engine));
        cop_vec2 way = cop_vec2_subtract(cop_node_from_world(cop_node_parent(coco), pointer), cop_node_position(coco));
        return cop_vec2_length(way) > GAP ? way : (cop_vec2){0, 0};
    }
    return (cop_vec2){(float)(cop_key_is_down(engine, COP_KEY_RIGHT) - cop_key_is_down(engine, COP_KEY_LEFT)),
                      (float)(cop_key_is_down(engine, COP_KEY_DOWN) - cop_key_is_down(engine, COP_KEY_UP))};
}

static void scroll_to(cop_node land, cop_rect bounds, cop_vec2 middle) {
    cop_vec2 size = cop_node_size(cop_node_parent(land));
    cop_rect corners = {bounds.x, bounds.y, bounds.width - size.x, bounds.height - size.y};
    cop_vec2 corner = cop_rect_clamp(corners, cop_vec2_subtract(middle, cop_vec2_scale(size, 0.5f)));
    cop_node_set_position(land, cop_vec2_scale(corner, -1));
}

static void walk(cop_node coco, float seconds, void *user) {
    quest *self = user;
    cop_node land = cop_node_parent(coco);
    cop_node walls = cop_node_find(self->here, "Walls");
    cop_cell cell = cop_tilemap_cell_from_world(walls, cop_node_to_world(land, cop_node_position(coco)));
    float speed = cop_tilemap_value(walls, cell) == WATER ? WADE_SPEED : WALK_SPEED;
    cop_vec2 stride = cop_vec2_scale(cop_vec2_normalize(wanted_way(coco)), speed * seconds);
    cop_hitbox_hit hit;
    if (cop_hitbox_move(coco, stride, &hit, 1) > 0 && cop_tilemap_value(hit.node, hit.cell) == CRACKED) {
        cop_tilemap_set_value(hit.node, hit.cell, 0);
    }

    cop_vec2 at = cop_node_position(coco);
    const cop_map_level *level = cop_map_world_level_at(self->world, at, cop_node_name(self->here));
    if (level && strcmp(level->name, cop_node_name(self->here)) != 0) {
        enter_room(self, level);
    }
    take_gems(self, coco);
    scroll_to(land, cop_map_world_describe(self->world)->bounds, at);
}

/* Coco's room is gold, the others that are loaded teal, and the rest slate. */
static void draw_plan(cop_node plan, cop_canvas canvas, void *user) {
    (void)plan;
    const quest *self = user;
    const cop_map_world_info *world = cop_map_world_describe(self->world);
    for (size_t i = 0; i < world->level_count; i++) {
        cop_node room = cop_node_find(self->rooms, world->levels[i].name);
        cop_color color = COP_IS_NULL(room) ? SLATE : TEAL;
        cop_draw_rect(canvas, cop_rect_grow(world->levels[i].bounds, 30), NIGHT);
        cop_draw_rect(canvas, cop_rect_grow(world->levels[i].bounds, -30), room.id == self->here.id ? GOLD : color);
    }
}

static const cop_node_kind plan_kind = {.name = "plan", .draw = draw_plan};

static void end_quest(void *state) {
    cop_map_world_release(((quest *)state)->world);
}

static void build(cop_node scene) {
    cop_rect area = grid_cell(1, 1, 0);
    cop_node window = cop_node_create(scene, &(cop_node_def){.position = {area.x, area.y},
                                                             .size = {area.width, area.height},
                                                             .anchor = COP_ANCHOR_TOP_LEFT});
    cop_node_set_clipping(window, true);
    cop_node land = cop_node_create(window, NULL);
    quest *self = cop_node_add_state(land, sizeof *self, end_quest);
    if (!self) {
        return;
    }
    self->world = cop_map_world_load(cop_node_engine(scene), "maps/rooms.ldtk");
    self->rooms = cop_node_create(land, &(cop_node_def){.name = "rooms"});
    const cop_map_level *first = cop_map_world_find_level(self->world, "Court");
    if (!first) {
        return;
    }
    enter_room(self, first);
    const cop_map_object *start = cop_map_find_object(cop_tilemap_map(self->here), "Start");
    cop_node coco = add_coco(land, cop_vec2_add(first->position, start ? start->position : (cop_vec2){0, 0}), 0.3f);
    cop_node_set_name(coco, "coco");
    cop_hitbox_add(coco, &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .radius = 48});
    cop_schedule_update(coco, &(cop_update_def){.fn = walk, .user = self});
    cop_node_create_custom(window, &(cop_node_def){.position = {GAP, GAP}, .scale = {PLAN_SCALE, PLAN_SCALE}},
                           &plan_kind, self, NULL);
}

const example rooms_example = {
    .name = "rooms",
    .place = 27,
    .title = "Worlds",
    .summary = "Rooms from LDtk, loaded\nas you come near them",
    .hint = "Walk with the arrow keys, or hold the mouse button or a finger down. Cracked blocks give way.",
    .build = build,
};
