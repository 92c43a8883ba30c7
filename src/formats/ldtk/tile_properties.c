/* Gives a tileset's tiles their properties: a true one for each enum tag, "data" for their custom data, and one for
 * each plain member of that if it is a JSON object. */
#include "base/scan.h"
#include "formats/ldtk/parser.h"

typedef struct tile_property {
    cop_map_tile *tile;
    cop_map_property property;
} tile_property;

typedef struct describer {
    cop_ldtk_parser *parser;
    cop_reading *reading;
    cop_tileset_data *tileset;
    COP_ARRAY(tile_property) found;
} describer;

static cop_map_tile *tile_of(const describer *self, double id) {
    const cop_stamp *stamp =
        id >= 0 && id <= COP_MAX_TILE_NUMBER ? cop_tileset_stamp(self->tileset, (uint32_t)id) : NULL;
    return stamp ? &self->tileset->tiles[stamp - self->tileset->stamps] : NULL;
}

static void add(describer *self, cop_map_tile *tile, cop_map_property property) {
    tile_property found = {tile, property};
    if (!cop_array_push(self->reading->core, &self->found, found)) {
        cop_reading_fail_memory(self->reading);
    }
}

/* LDtk capitalises an enum's values, and colliders know these two words only in lower case. */
static const char *class_of(const char *tag, const char *otherwise) {
    if (cop_same_word(tag, "one_way")) {
        return "one_way";
    }
    return cop_same_word(tag, "sensor") ? "sensor" : otherwise;
}

static void add_tag(describer *self, const cop_value *tag) {
    const char *name = cop_builder_text(&self->parser->base, tag, "enumValueId", "");
    const cop_value *ids = cop_value_get(tag, "tileIds");
    for (uint32_t i = 0; ids && ids->type == COP_VALUE_NUMBERS && i < ids->count; i++) {
        cop_map_tile *tile = tile_of(self, ids->numbers[i]);
        if (tile) {
            tile->class_name = class_of(name, tile->class_name);
            add(self, tile, (cop_map_property){name, COP_MAP_PROPERTY_BOOL, "", "true", 1});
        }
    }
}

/* Custom data is any text, so that it is not JSON is no failure. */
static void add_members(describer *self, cop_map_tile *tile, const char *text) {
    cop_reading aside = cop_reading_begin(self->reading->core, (cop_source){0});
    const cop_value *root = cop_document_parse(&aside, &(cop_file){"", (const uint8_t *)text, strlen(text)});
    COP_FOR_CHILDREN(member, root) {
        if (member->type == COP_VALUE_BOOL || member->type == COP_VALUE_NUMBER || member->type == COP_VALUE_STRING) {
            const char *name = cop_reading_keep_string(self->reading, member->name);
            add(self, tile, cop_ldtk_plain_property(self->parser, name, member));
        }
    }
    if (aside.starved) {
        cop_reading_fail_memory(self->reading);
    }
    cop_reading_end(&aside);
}

static void add_data(describer *self, const cop_value *entry) {
    cop_map_tile *tile = tile_of(self, cop_value_number(cop_value_require(entry, "tileId"), 0));
    const char *text = tile ? cop_builder_text(&self->parser->base, entry, "data", "") : "";
    if (*cop_skip_spaces(text) == '{') {
        add_members(self, tile, text);
    }
    if (text[0]) {
        add(self, tile, (cop_map_property){"data", COP_MAP_PROPERTY_TEXT, "", text});
    }
}

/* Each tile takes a stretch of one array. */
static void hand_out(const describer *self) {
    cop_map_property *items = cop_reading_keep(self->reading, self->found.count, sizeof *items);
    if (!items) {
        return;
    }
    for (uint32_t i = 0; i < self->found.count; i++) {
        self->found.items[i].tile->properties.count++;
    }
    size_t used = 0;
    for (uint32_t i = 0; i < self->found.count; i++) {
        cop_map_properties *properties = &self->found.items[i].tile->properties;
        if (!properties->items) {
            properties->items = items + used;
            used += properties->count;
            properties->count = 0;
        }
        items[(size_t)(properties->items - items) + properties->count++] = self->found.items[i].property;
    }
}

void cop_ldtk_describe_tiles(cop_ldtk_parser *parser, const cop_value *definition, cop_tileset_data *tileset) {
    describer self = {parser, parser->base.reading, tileset};
    COP_LDTK_EACH(tag, cop_ldtk_list(definition, "enumTags")) {
        add_tag(&self, tag);
    }
    COP_LDTK_EACH(entry, cop_ldtk_list(definition, "customData")) {
        add_data(&self, entry);
    }
    hand_out(&self);
    cop_array_free(self.reading->core, &self.found);
}
