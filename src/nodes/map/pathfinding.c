/* A* over a tile layer. Visits are in a hash table, so a search costs what it looks at, however large the map is. */
#include <copra/map.h>
#include <copra/pathfinding.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "frame/service.h"
#include "nodes/map/layer_check.h"
#include "nodes/map/values.h"

#define ROOT_TWO 1.4142135623730951
#define NO_VISIT UINT32_MAX
enum { DEFAULT_MAX_CELLS = 1 << 16, MAX_CELLS = 1 << 24, FIRST_TABLE_SIZE = 256 };

typedef struct path_visit {
    cop_cell cell;
    double spent;  /* On the cheapest way here so far. */
    float cost;    /* Of stepping in, or 0. */
    uint32_t from; /* The visit before it on that way. */
    bool closed;
} path_visit;

typedef struct open_entry {
    double estimate; /* Of a whole path through the visit. */
    float left;
    uint32_t visit;
} open_entry;

/* The memory of a search. The service keeps it for the next. */
typedef struct workspace {
    COP_ARRAY(path_visit) visits;
    COP_ARRAY(open_entry) open;  /* A heap. */
    COP_ARRAY(uint32_t) by_cell; /* A hash table of one more than each visit's index. */
} workspace;

static void free_workspace(cop_core *core, workspace *memory) {
    cop_array_free(core, &memory->visits);
    cop_array_free(core, &memory->open);
    cop_array_free(core, &memory->by_cell);
}

typedef struct pathfinder {
    cop_core *core;
    workspace memory;
} pathfinder;

static bool create(void *state, cop_core *core) {
    ((pathfinder *)state)->core = core;
    return true;
}

static void destroy(void *state) {
    pathfinder *self = state;
    free_workspace(self->core, &self->memory);
}

static const cop_service service = {
    .module = COP_MODULE_PATHS, .size = sizeof(pathfinder), .create = create, .destroy = destroy};

typedef struct search {
    cop_core *core;
    cop_node layer;
    cop_path_def def;
    workspace memory;
    cop_map_orientation orientation;
    bool stagger_x, stagger_even, infinite;
    cop_cell_rect cells;
    cop_tile last_tile; /* With its cost, which saves most look-ups of the property. */
    float last_cost;
    const char *fault;
} search;

/* In steps, with nothing in the way. A staggered grid is a square one, turned, once its shifted rows are undone. */
static double distance(const search *s, cop_cell a, cop_cell b, bool diagonals) {
    double across = fabs((double)a.x - b.x);
    double down = fabs((double)a.y - b.y);
    if (s->orientation == COP_MAP_STAGGERED || s->orientation == COP_MAP_HEXAGONAL) {
        cop_cell first = s->stagger_x ? (cop_cell){a.y, a.x} : a;
        cop_cell second = s->stagger_x ? (cop_cell){b.y, b.x} : b;
        int shift = ((first.y & 1) - (second.y & 1)) * (s->stagger_even ? -1 : 1);
        double halves = fabs(2 * ((double)first.x - second.x) + shift);
        double rows = fabs((double)first.y - second.y);
        if (s->orientation == COP_MAP_HEXAGONAL) {
            return rows + fmax(0, (halves - rows) / 2);
        }
        across = (halves + rows) / 2;
        down = fabs(halves - rows) / 2;
    }
    return across + down - (diagonals ? (2 - ROOT_TWO) * fmin(across, down) : 0);
}

static bool is_among(cop_cell_rect cells, cop_cell cell) {
    return cell.x >= cells.x && cell.y >= cells.y && cell.x < cells.x + cells.width && cell.y < cells.y + cells.height;
}

static float property_cost(const cop_map_tile *tile, const char *name) {
    float cost = tile ? cop_map_property_float(tile->properties, name, 1) : 1;
    return cost > 0 && isfinite(cost) ? cost : 0;
}

static float least_property_cost(const cop_map_info *map, const char *name) {
    float least = 1;
    for (size_t i = 0; i < map->tileset_count; i++) {
        for (size_t j = 0; j < map->tilesets[i].tile_count; j++) {
            float cost = property_cost(&map->tilesets[i].tiles[j], name);
            least = cost > 0 && cost < least ? cost : least;
        }
    }
    return least;
}

static float least_value_cost(const cop_path_def *def, float least) {
    for (size_t i = 0; i < def->value_cost_count; i++) {
        float cost = def->value_costs[i].cost;
        least = cost > 0 && cost < least ? cost : least;
    }
    return least;
}

static float tile_cost(const search *s, cop_tile tile) {
    const cop_layer *layer = cop_layer_find(s->layer);
    int32_t value = cop_layer_value_of(layer, tile);
    for (size_t i = 0; (value != 0 || tile == 0) && i < s->def.value_cost_count; i++) {
        if (s->def.value_costs[i].value == value) {
            return s->def.value_costs[i].cost;
        }
    }
    if (tile && value == 0 && s->def.cost_property) {
        const cop_stamp *stamp = cop_map_stamp(cop_layer_map(layer), tile);
        return property_cost(stamp ? stamp->tile : NULL, s->def.cost_property);
    }
    if (s->def.needs_tile) {
        return tile ? 1 : 0;
    }
    return tile && cop_layer_role_of(layer, tile) == COP_VALUE_ROLE_SOLID ? 0 : 1;
}

static float cost_of(search *s, cop_cell cell) {
    if (!s->infinite && !is_among(s->cells, cell)) {
        return 0;
    }
    if (s->def.cost) {
        float cost = s->def.cost(s->layer, cell, s->def.user);
        if (!cop_node_is_alive(s->layer) || isnan(cost)) {
            s->fault = isnan(cost) ? "the cost function gave NaN" : "the cost function destroyed the layer";
        }
        return cost > 0 && isfinite(cost) ? COP_MAX(cost, s->def.min_cost) : 0;
    }
    cop_tile tile = cop_tilemap_tile(s->layer, cell);
    if (tile != s->last_tile) {
        s->last_tile = tile;
        s->last_cost = tile_cost(s, tile);
    }
    return s->last_cost;
}

static bool is_same_cell(cop_cell a, cop_cell b) {
    return a.x == b.x && a.y == b.y;
}

static uint32_t *slot_of(const workspace *memory, cop_cell cell) {
    uint64_t hash = cop_hash_word(cop_hash_word(0, (uint32_t)cell.x), (uint32_t)cell.y);
    for (;; hash++) {
        uint32_t *slot = &memory->by_cell.items[hash & (memory->by_cell.count - 1)];
        if (*slot == 0 || is_same_cell(memory->visits.items[*slot - 1].cell, cell)) {
            return slot;
        }
    }
}

static bool make_room_for_visit(search *s) {
    workspace *memory = &s->memory;
    if (memory->visits.count >= memory->by_cell.count / 2) {
        uint32_t size = COP_MAX(2 * memory->by_cell.count, FIRST_TABLE_SIZE);
        if (!cop_array_reserve(s->core, &memory->by_cell, size)) {
            return false;
        }
        memory->by_cell.count = size;
        memset(memory->by_cell.items, 0, size * sizeof(uint32_t));
        for (uint32_t i = 0; i < memory->visits.count; i++) {
            *slot_of(memory, memory->visits.items[i].cell) = i + 1;
        }
    }
    return cop_array_reserve(s->core, &memory->visits, (size_t)memory->visits.count + 1);
}

/* NO_VISIT after a fault. */
static uint32_t visit_of(search *s, cop_cell cell) {
    workspace *memory = &s->memory;
    if (s->fault || !make_room_for_visit(s)) {
        s->fault = s->fault ? s->fault : "out of memory";
        return NO_VISIT;
    }
    uint32_t *slot = slot_of(memory, cell);
    if (*slot == 0) {
        float cost = cost_of(s, cell);
        memory->visits.items[memory->visits.count++] = (path_visit){cell, HUGE_VAL, cost, NO_VISIT, false};
        *slot = memory->visits.count;
    }
    return s->fault ? NO_VISIT : *slot - 1;
}

/* Among equals the one nearest to the goal goes first, so open ground is crossed without searching all of it. */
static bool is_better(open_entry a, open_entry b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.left < b.left;
}

static void push_open(search *s, uint32_t visit, uint32_t from, double spent) {
    workspace *memory = &s->memory;
    double left = distance(s, memory->visits.items[visit].cell, s->def.to, s->def.diagonals);
    /* Rounded, so that sums which differ only in their order are equal. */
    double estimate = floor((spent / (double)s->def.min_cost + left) * 0x1p20 + 0.5);
    open_entry entry = {estimate, (float)left, visit};
    if (!cop_array_push(s->core, &memory->open, entry)) {
        s->fault = "out of memory";
        return;
    }
    memory->visits.items[visit].spent = spent;
    memory->visits.items[visit].from = from;
    uint32_t at = memory->open.count - 1;
    for (; at > 0 && is_better(entry, memory->open.items[(at - 1) / 2]); at = (at - 1) / 2) {
        memory->open.items[at] = memory->open.items[(at - 1) / 2];
    }
    memory->open.items[at] = entry;
}

static open_entry pop_open(workspace *memory) {
    open_entry *open = memory->open.items;
    open_entry best = open[0];
    open_entry last = open[--memory->open.count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < memory->open.count; child = 2 * at + 1) {
        child += child + 1 < memory->open.count && is_better(open[child + 1], open[child]);
        if (!is_better(open[child], last)) {
            break;
        }
        open[at] = open[child];
        at = child;
    }
    open[at] = last;
    return best;
}

static void go_on_from(search *s, uint32_t index) {
    path_visit here = s->memory.visits.items[index];
    cop_cell cells[8];
    cop_cell open_sides[6];
    size_t open_count = 0;
    size_t count = cop_tilemap_neighbors(s->layer, here.cell, s->def.diagonals, cells);
    for (size_t i = 0; i < count; i++) {
        bool diagonal = s->def.diagonals && distance(s, here.cell, cells[i], false) > 1;
        int flanks = 0;
        for (size_t j = 0; diagonal && j < open_count; j++) {
            flanks += distance(s, open_sides[j], cells[i], false) == 1;
        }
        uint32_t next = diagonal && flanks < 2 ? NO_VISIT : visit_of(s, cells[i]);
        const path_visit *there = next == NO_VISIT ? NULL : &s->memory.visits.items[next];
        if (!there || there->cost == 0) {
            continue;
        }
        if (!diagonal) {
            open_sides[open_count++] = cells[i];
        }
        double spent = here.spent + (double)there->cost * (diagonal ? ROOT_TWO : 1);
        if (!there->closed && spent < there->spent) {
            push_open(s, next, index, spent);
        }
    }
}

/* Returns the visit at which the path ends, or NO_VISIT. */
static uint32_t run(search *s, cop_path_result *result) {
    result->status = COP_PATH_BLOCKED;
    uint32_t start = visit_of(s, s->def.from);
    uint32_t goal = visit_of(s, s->def.to);
    if (s->fault || (goal != start && s->memory.visits.items[goal].cost == 0 && !s->def.partial)) {
        return NO_VISIT;
    }
    push_open(s, start, NO_VISIT, 0);
    open_entry nearest = {.left = INFINITY, .visit = NO_VISIT};
    while (s->memory.open.count > 0 && !s->fault) {
        open_entry entry = pop_open(&s->memory);
        if (s->memory.visits.items[entry.visit].closed) {
            continue;
        }
        s->memory.visits.items[entry.visit].closed = true;
        nearest = entry.left < nearest.left ? entry : nearest;
        if (entry.visit == goal) {
            result->status = COP_PATH_FOUND;
            return goal;
        }
        if (result->searched == s->def.max_cells) {
            result->status = COP_PATH_GAVE_UP;
            break;
        }
        result->searched++;
        go_on_from(s, entry.visit);
    }
    return s->def.partial ? nearest.visit : NO_VISIT;
}

static void write_path(const path_visit *visits, uint32_t end, cop_path_result *result, cop_cell *cells,
                       size_t capacity) {
    result->cost = (float)fmin(visits[end].spent, (double)FLT_MAX);
    for (uint32_t at = end; at != NO_VISIT; at = visits[at].from) {
        result->cell_count++;
    }
    size_t place = result->cell_count;
    for (uint32_t at = end; at != NO_VISIT; at = visits[at].from) {
        if (--place < capacity) {
            cells[place] = visits[at].cell;
        }
    }
}

static const char *fault_of_value_costs(const search *s) {
    if (s->def.value_cost_count > 0 && !(s->def.value_costs && cop_layer_find(s->layer)->data->values)) {
        return s->def.value_costs ? "value_costs are only for an IntGrid"
                                  : "value_costs is null, but its count is not 0";
    }
    for (size_t i = 0; i < s->def.value_cost_count; i++) {
        if (!(s->def.value_costs[i].cost >= 0) || !isfinite(s->def.value_costs[i].cost)) {
            return "each of value_costs must be finite and not negative";
        }
    }
    return NULL;
}

static const char *fault_of(const search *s) {
    const cop_path_def *def = &s->def;
    if (def->cost && (def->cost_property || def->needs_tile || def->value_cost_count > 0)) {
        return "cost decides alone; leave cost_property, needs_tile and value_costs out";
    }
    if (!(def->min_cost >= 0) || !isfinite(def->min_cost)) {
        return "min_cost must be finite and not negative";
    }
    if (def->max_cells < 0 || def->max_cells > MAX_CELLS) {
        return "max_cells must be from 1 to 16777216";
    }
    return s->infinite || is_among(s->cells, def->from) ? fault_of_value_costs(s) : "from is outside the map";
}

cop_path_result cop_tilemap_find_path(cop_node layer, const cop_path_def *def, cop_cell *cells, size_t capacity) {
    cop_path_result result = {COP_PATH_FAILED};
    cop_map handle = cop_map_of_layer(layer, false, __func__);
    if (COP_IS_NULL(handle)) {
        return result;
    }
    const cop_map_info *map = cop_map_describe(handle);
    search s = {.core = cop_core_of(layer.id),
                .layer = layer,
                .def = def ? *def : (cop_path_def){.from = {0, 0}},
                .orientation = map->orientation,
                .stagger_x = map->stagger_x,
                .stagger_even = map->stagger_even,
                .infinite = map->infinite,
                .cells = cop_tilemap_cells(layer)};
    s.fault = cells || capacity == 0 ? fault_of(&s) : "cells is null, but capacity is not 0";
    pathfinder *keeper = s.fault ? NULL : cop_service_obtain(s.core, &service);
    if (!keeper) {
        cop_error(s.core, __func__, "%s", s.fault ? s.fault : "out of memory");
        return result;
    }
    s.def.max_cells = s.def.max_cells ? s.def.max_cells : DEFAULT_MAX_CELLS;
    s.def.min_cost = s.def.cost ? cop_or(s.def.min_cost, 1) : 1;
    if (s.def.cost_property) {
        s.def.min_cost = least_property_cost(map, s.def.cost_property);
    }
    s.def.min_cost = least_value_cost(&s.def, s.def.min_cost);
    s.last_cost = tile_cost(&s, 0);
    /* The workspace is taken away, as the cost function may start a search of its own. */
    s.memory = keeper->memory;
    keeper->memory = (workspace){0};
    s.memory.visits.count = s.memory.open.count = s.memory.by_cell.count = 0;
    cop_enter_game(keeper->core);
    uint32_t end = run(&s, &result);
    cop_leave_game(keeper->core);
    if (end != NO_VISIT && !s.fault) {
        write_path(s.memory.visits.items, end, &result, cells, cells ? capacity : 0);
    }
    free_workspace(s.core, &keeper->memory);
    keeper->memory = s.memory;
    if (s.fault) {
        cop_error(s.core, __func__, "%s", s.fault);
        return (cop_path_result){COP_PATH_FAILED};
    }
    return result;
}
