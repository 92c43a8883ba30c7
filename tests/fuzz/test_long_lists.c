/* Lists far longer than a fuzzer tries. A parser that searched the whole list for each item would never finish. */
#include <stdio.h>

#include "support/support.h"

enum { ITEMS = 150000 };

static char text[10 << 20];
static size_t length;

#define ADD(...) (length += (size_t)snprintf(text + length, sizeof text - length, __VA_ARGS__))

static const cop_map_info *load_map(void) {
    cop_mount_create(engine, &(cop_mount_def){.name = "map", .bytes = text, .size = length, .no_copy = true});
    length = 0;
    const cop_map_info *info = cop_map_describe(cop_map_load(engine, "map"));
    assert_non_null(info);
    return info;
}

TEST(an_infinite_map_of_many_chunks_in_csv_loads) {
    ADD("<map infinite='1' tilewidth='8' tileheight='8'><layer><data encoding='csv'>");
    for (int i = 1; i < ITEMS; i++) {
        ADD("<chunk width='1' height='1'>0</chunk>");
    }
    ADD("<chunk x='32' width='1' height='1'>1</chunk></data></layer></map>");
    const cop_map_info *info = load_map();
    assert_error("has the tile 1, which is in no tileset");
    assert_int_equal(info->layers[0].cells.x, 32);
}

TEST(old_properties_find_their_types_in_any_order) {
    ADD("{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"layers\":[],\"properties\":{");
    for (int i = 0; i < ITEMS; i++) {
        ADD("%s\"p%d\":\"1\"", i > 0 ? "," : "", i);
    }
    ADD("},\"propertytypes\":{");
    for (int i = ITEMS - 2; i >= 0; i -= 2) {
        ADD("\"p%d\":\"int\"%s", i, i > 0 ? "," : "}}");
    }
    cop_map_properties properties = load_map()->properties;
    assert_int_equal(properties.count, ITEMS);
    for (size_t i = 0; i < ITEMS; i++) {
        assert_int_equal(properties.items[i].type, i % 2 ? COP_MAP_PROPERTY_TEXT : COP_MAP_PROPERTY_INT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_infinite_map_of_many_chunks_in_csv_loads),
        CASE(old_properties_find_their_types_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
