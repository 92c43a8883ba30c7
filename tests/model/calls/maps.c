/* Calls on maps, tilemaps and their layers. */
#include "table.h"

static cop_tile tile(void) {
    return (cop_tile)integer(0, 4) | RARE((cop_tile)roll() & ~COP_TILE_NUMBER);
}

static void make_map(void) {
    bool from_image = coin();
    bool finite = coin();
    cop_map_def def = {
        .image = from_image || odd() ? path_of(COP_FILE_IMAGE) : NULL,
        .tileset = from_image ? NULL : word("Art/tiles.tsx"),
        .tile_width = integer(2, 4),
        .tile_height = integer(2, 4),
        .margin = RARE(integer(0, 1)),
        .spacing = RARE(integer(0, 1)),
        .cell_width = RARE(integer(4, 16)),
        .cell_height = RARE(integer(4, 16)),
        .columns = finite ? integer(1, 40) : 0,
        .rows = finite ? integer(1, 40) : 0,
        .orientation = ENUM(COP_MAP_OBLIQUE),
        .stagger_x = coin(),
        .stagger_even = coin(),
        .hex_side = RARE(integer(0, 4)),
        .layer = RARE(any_name()),
        .skew_x = integer(-3, 3),
        .skew_y = RARE(integer(-3, 3)),
    };
    keep(MAP, cop_map_create(any_engine(), def_or_null(&def)).id);
}

static void see_properties(cop_map_properties properties) {
    const char *name = word("gravity|solid|cost|door.key|shade|list");
    const cop_map_property *found = cop_map_property_find(properties, name);
    SEE(found ? found->text : "");
    SEE(cop_map_property_text(properties, name, any_text()));
    SEE(cop_map_property_int(properties, name, 1));
    SEE(cop_map_property_float(properties, name, 1));
    SEE(cop_map_property_bool(properties, name, true));
    SEE(cop_map_property_color(properties, name, color()));
}

static void describe_map(void) {
    const cop_map_info *info = cop_map_describe(PICK(cop_map, MAP));
    SEE(info ? info->bounds : (cop_rect){0});
    see_properties(info ? info->properties : (cop_map_properties){0});
}

static void describe_object(void) {
    cop_map map = PICK(cop_map, MAP);
    const cop_map_object *object =
        coin() ? cop_map_find_object(map, any_name()) : cop_map_find_object_by_id(map, (uint32_t)integer(0, 9));
    size_t capacity = (size_t)between(0, 30);
    SEE(cop_map_object_outline(object, ROOM(cop_vec2, capacity), capacity));
    see_properties(object ? object->properties : (cop_map_properties){0});
}

static void describe_tile(void) {
    const cop_map_tile *described =
        coin() ? cop_map_describe_tile(PICK(cop_map, MAP), tile()) : cop_tilemap_describe_tile(node_of(LAYER), cell());
    see_properties(described ? described->properties : (cop_map_properties){0});
}

static void describe_layer(void) {
    const cop_map_layer *layer =
        coin() ? cop_map_find_layer(PICK(cop_map, MAP), any_name()) : cop_tilemap_describe_layer(node_of(LAYER));
    SEE(layer ? layer->name : "");
}

static const cop_tilemap_def *tilemap_def(void) {
    bool from_file = coin();
    cop_tilemap_def def = {PLACED, .file = from_file ? path_of(COP_FILE_MAP) : NULL,
                           .map = {!from_file || odd() ? pick(MAP) : 0}, .no_parallax = one_in(4)};
    return COPY_OF_DEF(def);
}

static cop_node part_of_map(void) {
    return node_of(coin() ? TILEMAP : LAYER);
}

static void fill(void) {
    cop_cell corner = cell();
    SEE(cop_tilemap_fill(node_of(LAYER), (cop_cell_rect){corner.x, corner.y, side(6), side(6)}, tile()));
}

static float on_path_cost(cop_node layer, cop_cell at, void *user) {
    SEE(at);
    if (one_in(30)) {
        react(user, layer);
    }
    return one_in(4) ? 0 : number(1, 3);
}

static void find_path(void) {
    size_t capacity = (size_t)between(0, 12);
    bool by_value = one_in(8);
    cop_value_cost cost = {integer(0, 3), number(0, 3)};
    const cop_path_def *def =
        DEF(cop_path_def, .from = cell(), .to = cell(), .diagonals = coin(), .needs_tile = one_in(6),
            .cost_property = RARE(word("cost")), .cost = RARE(on_path_cost), .user = lent_ticket(),
            .min_cost = RARE(number(0.5f, 2)), .max_cells = between(-1, 300) | 1, .partial = coin(),
            .value_costs = by_value ? COPY_OF_DEF(cost) : NULL, .value_cost_count = by_value);
    SEE(cop_tilemap_find_path(node_of(LAYER), def, ROOM(cop_cell, capacity), capacity).cost);
}

static void add_map_hitboxes(void) {
    cop_node layer = node_of(LAYER);
    const cop_map_hitboxes_def *def = DEF(cop_map_hitboxes_def, .tiles = ENUM(COP_TILE_COLLISION_WHOLE),
                                          .layers = RARE(bits()), .sensor = one_in(8), .one_way = one_in(8));
    adopt(HITBOX, cop_tilemap_add_hitboxes(layer, def) ? layer : NO_OWNER);
}

/* Few layers are IntGrids, so half of the time it makes one. */
static cop_node int_grid(void) {
    cop_node layer = node_of(LAYER);
    cop_node tilemap = {0};
    if (coin()) {
        tilemap = cop_tilemap_create(any_node(), &(cop_tilemap_def){.file = "rooms.ldtk#a"});
        adopt(TILEMAP, tilemap);
    }
    if (cop_node_is_alive(tilemap)) {
        layer = cop_tilemap_layer(tilemap, 0);
        adopt(LAYER, layer);
    }
    return layer;
}

static void use_values(void) {
    cop_node layer = int_grid();
    SEE(cop_tilemap_value(layer, cell()));
    SEE(cop_tilemap_set_value(layer, cell(), integer(0, 4)));
    SEE(cop_tilemap_find_value(layer, any_name()));
    SEE(cop_tilemap_set_value_role(layer, integer(0, 4), ENUM(COP_VALUE_ROLE_NONE)));
    SEE(cop_tilemap_value_role(layer, integer(0, 4)));
}

static void describe_world(void) {
    cop_map_world world = PICK(cop_map_world, MAP_WORLD);
    const cop_map_world_info *info = cop_map_world_describe(world);
    SEE(info ? info->level_count : 0);
    const cop_map_level *level =
        coin() ? cop_map_world_find_level(world, any_name()) : cop_map_world_level_at(world, point(), RARE(any_name()));
    SEE(level ? level->path : "");
    size_t capacity = (size_t)between(0, 3);
    SEE(cop_map_world_neighbors(world, any_name(), ROOM(cop_map_neighbor, capacity), capacity));
}

void call_maps(void) {
    KEEP(1, MAP_WORLD, cop_map_world_load, any_engine(), path_of(COP_FILE_WORLD));
    DO(1, cop_map_world_release, PICK(cop_map_world, MAP_WORLD));
    GET(1, cop_map_world_is_alive, PICK(cop_map_world, MAP_WORLD));
    TRY(2, describe_world);
    TRY(2, use_values);
    KEEP(2, MAP, cop_map_load, any_engine(), path_of(COP_FILE_MAP));
    TRY_FOR(2, MAP, make_map);
    DO(2, cop_map_release, PICK(cop_map, MAP));
    GET(1, cop_map_is_alive, PICK(cop_map, MAP));
    TRY(1, describe_map);
    TRY(1, describe_object);
    TRY(1, describe_tile);
    TRY(1, describe_layer);
    GET(1, cop_map_tile_at, PICK(cop_map, MAP), position_in(2), cell());
    MAKE(3, TILEMAP, cop_tilemap_create, tilemap_def());
    FIND(1, LAYER, cop_tilemap_add_layer, part_of_map(), DEF(cop_node_def, .position = offset(), .z = integer(-3, 0)));
    TRY(1, add_map_hitboxes);
    KEEP(1, MAP, cop_tilemap_map, part_of_map());
    FIND(5, LAYER, cop_tilemap_layer, node_of(TILEMAP), coin() ? 0 : position_in(4));
    DO(1, cop_tilemap_set_time, part_of_map(), long_number(0, 9));
    GET(1, cop_tilemap_time, part_of_map());
    GET(1, cop_tilemap_set_object_visible, part_of_map(), (uint32_t)integer(0, 9), coin());
    GET(1, cop_tilemap_is_object_visible, part_of_map(), (uint32_t)integer(0, 9));
    FIND(1, SPRITE, cop_tilemap_object_to_sprite, part_of_map(), (uint32_t)integer(4, 6));
    DO(3, cop_tilemap_set_y_sorting, node_of(LAYER), !one_in(4));
    GET(1, cop_tilemap_is_y_sorting, node_of(LAYER));
    GET(2, cop_tilemap_set_y_sort_offset, part_of_map(), tile(), number(-8, 16));
    GET(1, cop_tilemap_y_sort_offset, part_of_map(), tile());
    GET(1, cop_tilemap_tile, node_of(LAYER), cell());
    GET(4, cop_tilemap_set_tile, node_of(LAYER), cell(), tile());
    TRY(3, fill);
    DO(1, cop_tilemap_cells, node_of(LAYER));
    GET(1, cop_tilemap_revision, node_of(LAYER));
    GET(1, cop_tilemap_tile_transform, node_of(LAYER), cell());
    GET(1, cop_tilemap_cell_to_world, part_of_map(), cell());
    GET(1, cop_tilemap_cell_from_world, part_of_map(), point());
    GET(1, cop_tilemap_cell_center, part_of_map(), cell());
    GET(1, cop_tilemap_cell_at, part_of_map(), point());
    GET(1, cop_tilemap_cell_outline, part_of_map(), cell(), ROOM(cop_vec2, 6));
    GET(1, cop_tilemap_neighbors, part_of_map(), cell(), coin(), ROOM(cop_cell, 8));
    TRY(2, find_path);
}
