/* Real sheets from other tools, if they are there. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/support.h"

static cop_sheet load(const char *name) {
    const char *corpus = getenv("COPRA_CORPUS");
    if (!corpus || access(corpus, R_OK) != 0) {
        print_message("skipped: there is no corpus\n");
        skip();
    }
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", corpus, name);
    cop_sheet sheet = cop_sheet_load(engine, path);
    if (COP_IS_NULL(sheet)) {
        fail_msg("%s", cop_engine_last_error(engine));
    }
    return sheet;
}

TEST(every_real_sheet_loads_with_all_its_frames) {
    static const struct {
        const char *name, *format;
        int frames;
    } sheets[] = {
        {"aseprite-test-data/array/complex.aseprite.json", "aseprite", 9},
        {"aseprite-test-data/hash/complex.aseprite.json", "aseprite", 9},
        {"cocos2d-extensions/btn-about-spritesheet.plist", "cocos", 2},
        {"cocos2d-js-games/CocosDragonJS/Source/images/resources-ipad/gameobjects.plist", "cocos", 25},
        {"cocos2d-js-games/WatermelonWithMe/res/coins_animation.plist", "cocos-animations", 24},
        {"cocos2d-objc-sheets/Zwoptex.plist", "cocos", 6},
        {"cocos2d-objc-turret/sprites.plist", "cocos", 16},
        {"flixel-demos/Editors/TexturePackerAtlas/assets/libgdx/libgdx-packed.atlas", "libgdx", 0},
        {"flixel-demos/Editors/TexturePackerAtlas/assets/test-trim-rotation.json", "texturepacker", 4},
        {"flixel-demos/Editors/TexturePackerAtlas/assets/test-trim.json", "texturepacker", 4},
        {"gdx-skins/flat-earth/skin/flat-earth-ui.atlas", "libgdx", 0},
        {"gdx-skins/kenney-pixel/skin/skin.atlas", "libgdx", 0},
        {"kenney-space-shooter/Spritesheet/sheet.xml", "starling", 294},
        {"pixijs/examples/assets/spritesheet/0123456789.json", "aseprite", 10},
        {"pixijs/tests/utils/assets/spritesheet/building1.json", "texturepacker", 5},
        {"pixijs/tests/utils/assets/spritesheet/building1@2x.json", "texturepacker", 5},
        {"pixijs/tests/utils/assets/spritesheet/multi-pack-0.json", "texturepacker", 5},
        {"sparrow/1x/atlas.xml", "starling", 12},
        {"textratypist/knownFonts/Material-Design.atlas", "libgdx", 0},
        {"excalibur-tiled/example/formats/assets/isometric-blocks/Spritesheet/abstractTiles_sheet.xml", "starling", 32},
    };
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        cop_sheet sheet = load(sheets[i].name);
        cop_sheet_info info = cop_sheet_describe(sheet);
        assert_string_equal(info.format, sheets[i].format);
        assert_true(sheets[i].frames == 0 || info.frame_count == sheets[i].frames);
        for (int32_t index = 0; index < info.frame_count; index++) {
            assert_int_equal(cop_sheet_find_frame(sheet, cop_sheet_frame_at(sheet, index).name), index);
        }
        cop_sheet_release(sheet);
        frames(1);
    }
}

static void assert_same_frames(cop_sheet a, cop_sheet b) {
    assert_int_equal(cop_sheet_describe(a).frame_count, cop_sheet_describe(b).frame_count);
    for (int32_t i = 0; i < cop_sheet_describe(a).frame_count; i++) {
        cop_sheet_frame first = cop_sheet_frame_at(a, i);
        cop_sheet_frame second = cop_sheet_frame_at(b, cop_sheet_find_frame(b, first.name));
        assert_vec2(V(first.source.x, first.source.y), second.source.x, second.source.y);
        assert_vec2(V(first.trim.x, first.trim.y), second.trim.x, second.trim.y);
        assert_vec2(V(first.trim.width, first.trim.height), second.trim.width, second.trim.height);
        assert_vec2(first.size, second.size.x, second.size.y);
        assert_int_equal(first.rotation, second.rotation);
    }
}

TEST(one_sheet_in_two_forms_gives_the_same_frames) {
    assert_same_frames(load("derived/coins-format1.plist"),
                       load("cocos2d-js-games/WatermelonWithMe/res/CCB/coins.plist"));
    assert_same_frames(load("derived/gameobjects-binary.plist"),
                       load("cocos2d-js-games/CocosDragonJS/Source/images/gameobjects.plist"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_real_sheet_loads_with_all_its_frames),
        CASE(one_sheet_in_two_forms_gives_the_same_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
