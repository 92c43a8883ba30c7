/* Reads a project as a world: its levels, without their layers. */
#include "base/format.h"
#include "base/scan.h"
#include "formats/ldtk/parser.h"

enum { USUAL_GRID_SIZE = 16 };

typedef struct project_reader {
    cop_ldtk_parser parser;
    cop_world_file *world;
    const cop_value *root;
    const char *text;         /* The kept copy of the root's. */
    const cop_value **levels; /* The value of each. */
} project_reader;

static uint32_t *slot_of(const cop_world_file *world, const char *iid) {
    size_t at = (size_t)(cop_hash_string(iid) % world->by_iid_size);
    while (world->by_iid[at] && strcmp(world->levels[world->by_iid[at] - 1].iid, iid) != 0) {
        at = (at + 1) % world->by_iid_size;
    }
    return &world->by_iid[at];
}

const cop_map_level *cop_ldtk_level_by_iid(const cop_world_file *world, const char *iid) {
    uint32_t found = *slot_of(world, iid);
    return found ? &world->levels[found - 1] : NULL;
}

cop_vec2 cop_ldtk_level_size(const cop_value *level) {
    float width = (float)cop_ldtk_require_int(level, "pxWid", 1, COP_MAX_CELL);
    return (cop_vec2){width, (float)cop_ldtk_require_int(level, "pxHei", 1, COP_MAX_CELL)};
}

static const char *keep_joined(cop_reading *reading, const char *start, char between, const char *end) {
    size_t size = strlen(start) + strlen(end) + 2;
    char *text = cop_reading_keep(reading, size, 1);
    if (text) {
        cop_format(text, size, "%s%c%s", start, between, end);
    }
    return text ? text : "";
}

static cop_excerpt excerpt_of(const project_reader *self, const cop_value *object) {
    return cop_excerpt_of(object, self->world->info.path, self->text + (object->start - self->root->start));
}

static cop_vec2 in_units(const project_reader *self, cop_vec2 pixels) {
    return (cop_vec2){pixels.x / self->world->mount_density, pixels.y / self->world->mount_density};
}

static void read_level(project_reader *self, const cop_value *value, const char *world_name, cop_map_level *level) {
    cop_map_builder *base = &self->parser.base;
    const char *name = cop_ldtk_name(cop_value_require(value, "identifier"));
    level->world = world_name;
    level->name = world_name[0] ? keep_joined(base->reading, world_name, '.', name)
                                : cop_reading_keep_string(base->reading, name);
    level->path = keep_joined(base->reading, self->world->info.path, '#', level->name);
    level->iid = cop_builder_text(base, value, "iid", "");
    level->position = in_units(self, cop_map_vec2(value, "worldX", "worldY", (cop_vec2){0, 0}));
    level->depth = cop_get_int(value, "worldDepth", -COP_MAX_LEVELS, COP_MAX_LEVELS, 0);
    level->background = cop_map_color(cop_value_get(value, "__bgColor"), (cop_color){0});

    cop_level_source *source = &self->world->sources[level - self->world->levels];
    const cop_value *file = cop_value_get(value, "layerInstances") ? NULL : cop_value_get(value, "externalRelPath");
    source->file = file ? cop_reading_keep_string(base->reading, cop_ldtk_path(&self->parser, file)) : NULL;
    source->excerpt = excerpt_of(self, value);
}

/* The file gives no places to levels in a row or a column. They are put edge to edge, so that a player can walk on. */
static void read_levels(project_reader *self, const cop_value *owner, const char *world_name) {
    cop_world_file *world = self->world;
    const char *layout = cop_get_text(owner, "worldLayout", "");
    bool in_row = strcmp(layout, "LinearHorizontal") == 0;
    bool in_column = strcmp(layout, "LinearVertical") == 0;
    cop_vec2 next = {0, 0};
    COP_LDTK_EACH(value, cop_ldtk_list(owner, "levels")) {
        self->levels[world->info.level_count] = value;
        cop_map_level *level = &world->levels[world->info.level_count++];
        cop_vec2 size = in_units(self, cop_ldtk_level_size(value));
        read_level(self, value, world_name, level);
        level->position = in_row || in_column ? next : level->position;
        level->bounds = (cop_rect){level->position.x, level->position.y, size.x, size.y};
        next = in_row ? (cop_vec2){next.x + size.x, 0} : (cop_vec2){0, next.y + size.y};
        uint32_t *slot = slot_of(world, level->iid);
        *slot = *slot || !level->iid[0] ? *slot : (uint32_t)world->info.level_count;
    }
}

static bool check_version(const cop_value *root) {
    const cop_value *value = cop_value_get(root, "jsonVersion");
    const char *version = cop_value_text(value, "");
    return version[0] != '0' ||
           cop_value_fail(value, "it is from LDtk %.20s; open it in LDtk 1.0 or later, and save it again", version);
}

static bool make_room(project_reader *self, const cop_value *worlds) {
    cop_reading *reading = self->parser.base.reading;
    size_t count = cop_ldtk_count(cop_ldtk_list(self->root, "levels"));
    COP_LDTK_EACH(value, worlds) {
        count += cop_ldtk_count(cop_ldtk_list(value, "levels"));
    }
    if (cop_world_file_make_room(self->world, self->root, count)) {
        self->levels = (const cop_value **)cop_reading_scratch(reading, count, sizeof(void *));
        self->world->by_iid_size = 2 * count + 1;
        self->world->by_iid = cop_reading_keep(reading, self->world->by_iid_size, sizeof(uint32_t));
        self->text = cop_reading_keep_string(reading, self->root->start);
    }
    return self->levels && !reading->failed;
}

void cop_ldtk_read_world(cop_reading *reading, const cop_value *root, cop_world_file *world) {
    project_reader self = {{{reading}, world}, world, root};
    const cop_value *definitions =
        check_version(root) ? cop_value_expect(cop_value_require(root, "defs"), COP_VALUE_OBJECT) : NULL;
    const cop_value *worlds = cop_ldtk_list(root, "worlds");
    if (!definitions || !make_room(&self, worlds)) {
        return;
    }
    world->definitions = excerpt_of(&self, definitions);
    world->grid_size = cop_get_int(root, "defaultGridSize", 1, COP_MAX_TILE_SIZE, USUAL_GRID_SIZE);
    read_levels(&self, root, "");
    COP_LDTK_EACH(value, worlds) {
        const char *name = worlds->count > 1 ? cop_ldtk_name(cop_value_get(value, "identifier")) : "";
        read_levels(&self, value, cop_reading_keep_string(reading, name));
    }
    /* Last, as a field can name any level. */
    cop_ldtk_read_definitions(&self.parser);
    for (size_t i = 0; i < world->info.level_count && !reading->failed; i++) {
        world->levels[i].properties = cop_ldtk_fields(&self.parser, self.levels[i], world->grid_size);
    }
}
