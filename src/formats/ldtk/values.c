/* Reads the plain values of LDtk's files, and finds definitions by their numbers. */
#include "formats/ldtk/parser.h"
#include "platform/files.h"

enum { LONGEST_NAME = 255 };

const cop_value *cop_ldtk_list(const cop_value *owner, const char *name) {
    return cop_value_expect(cop_value_get(owner, name), COP_VALUE_ARRAY);
}

const cop_value *cop_ldtk_item(const cop_value *value) {
    return value && !value->document->reading->failed ? cop_value_expect(value, COP_VALUE_OBJECT) : NULL;
}

int32_t cop_ldtk_require_int(const cop_value *owner, const char *name, int32_t low, int32_t high) {
    return (int32_t)cop_value_integer(cop_value_require(owner, name), low, high, COP_MAX(low, 0));
}

void cop_ldtk_numbers(const cop_value *owner, const char *name, float *numbers, uint32_t count) {
    const cop_value *list = cop_value_require(owner, name);
    bool good = list && list->type == COP_VALUE_NUMBERS && list->count == count;
    for (uint32_t i = 0; good && i < count; i++) {
        good = fabs(list->numbers[i]) <= COP_MAX_CELL;
    }
    if (!good) {
        cop_value_fail(list, "\"%s\" should be %u numbers from %d to %d", name, (unsigned)count, -COP_MAX_CELL,
                       COP_MAX_CELL);
    }
    for (uint32_t i = 0; i < count; i++) {
        numbers[i] = good ? (float)list->numbers[i] : 0;
    }
}

cop_vec2 cop_ldtk_pair(const cop_value *owner, const char *name) {
    float numbers[2];
    cop_ldtk_numbers(owner, name, numbers, 2);
    return (cop_vec2){numbers[0], numbers[1]};
}

static const char *text_up_to(const cop_value *value, size_t longest) {
    const char *text = cop_value_text(value, "");
    if (strlen(text) > longest) {
        cop_value_fail(value, "\"%.60s...\" is longer than the limit of %zu bytes", text, longest);
        return "";
    }
    return text;
}

const char *cop_ldtk_name(const cop_value *value) {
    return text_up_to(value, LONGEST_NAME);
}

/* Even in a level's own file, paths are from the project's folder. */
const char *cop_ldtk_path(cop_ldtk_parser *parser, const cop_value *named) {
    const char *text = text_up_to(named, COP_PATH_SIZE - 1);
    return text[0] ? cop_reading_path(parser->base.reading, parser->world->info.path, text) : "";
}

static void **place_of(cop_ldtk_parser *parser, const char *kind, const cop_value *uid) {
    /* The top bits keep these apart from an image that has the same name. */
    uint64_t variant = (uint64_t)cop_value_integer(uid, INT32_MIN, INT32_MAX, 0) | UINT64_C(3) << 62;
    return uid ? cop_builder_memo(&parser->base, kind, variant) : NULL;
}

const cop_value *cop_ldtk_read_definitions(cop_ldtk_parser *parser) {
    static const char *const unread[] = {"autoRuleGroups", "fieldDefs", "enums", "savedSelections", NULL};
    static const char *const kinds[] = {"tilesets", "layers", "entities"};
    const cop_value *all = cop_excerpt_parse(parser->base.reading, &parser->world->definitions, unread);
    for (size_t i = 0; i < COP_COUNT_OF(kinds); i++) {
        const cop_value *list = cop_ldtk_list(all, kinds[i]);
        if (cop_ldtk_count(list) > COP_MAX_TILESETS) {
            cop_value_fail(list, "it defines more than the limit of %d %s", COP_MAX_TILESETS, kinds[i]);
        }
        COP_LDTK_EACH(definition, list) {
            void **place = place_of(parser, kinds[i], cop_value_require(definition, "uid"));
            if (place) {
                *place = (void *)definition;
            }
        }
    }
    return all;
}

const cop_value *cop_ldtk_definition(cop_ldtk_parser *parser, const char *kind, const cop_value *uid) {
    void **place = place_of(parser, kind, uid);
    return place ? *place : NULL;
}

cop_rect cop_ldtk_source(const cop_value *rectangle) {
    static const char *const names[] = {"x", "y", "w", "h"};
    float numbers[4];
    for (size_t i = 0; i < COP_COUNT_OF(names); i++) {
        numbers[i] = (float)cop_ldtk_require_int(rectangle, names[i], 0, COP_MAX_TILE_SIZE);
    }
    return (cop_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}
