/* Emitters from Particle Designer's files. */
#include <glob.h>
#include <stdlib.h>
#include <zlib.h>

#include "sheet_files.h"

/* One particle, born after ten seconds. */
#define ONE_PARTICLE \
    REAL("maxParticles", 1) REAL("particleLifespan", 10) REAL("startParticleSize", 2) REAL("finishParticleSize", -1)
#define COCOS(body) PLIST(ONE_PARTICLE body)
#define PEX(body) \
    "<particleEmitterConfig><maxParticles value='1'/><particleLifeSpan value='10'/>" body "</particleEmitterConfig>"
#define COCOS_THROW REAL("angle", 90) REAL("speed", 100) REAL("gravityx", 8) REAL("gravityy", -20)
#define PEX_THROW "<angle value='90'/><speed value='100'/><gravity x='8' y='-20'/>"

/* Each text gets a file of its own, since files are cached. */
static cop_node emit(const char *text) {
    static int files;
    char path[32];
    snprintf(path, sizeof path, "emitter%d.txt", files++);
    write_text(path, text);
    return cop_emitter_create(scene, &(cop_emitter_def){.file = path});
}

static void assert_after_a_second(const char *text, double x, double y) {
    cop_node emitter = emit(text);
    cop_emitter_advance(emitter, 11);
    assert_int_equal(cop_emitter_particle_count(emitter), 1);
    assert_near(cop_rect_center(cop_emitter_world_bounds(emitter)).x, x, 0.1);
    assert_near(cop_rect_center(cop_emitter_world_bounds(emitter)).y, y, 0.1);
}

TEST(a_throw_goes_the_way_that_it_does_in_its_own_tool) {
    assert_after_a_second(COCOS(COCOS_THROW), 4, -90);
    assert_after_a_second(COCOS(COCOS_THROW REAL("yCoordFlipped", -1)), -4, 90);
    assert_after_a_second(PEX(PEX_THROW), 4, 90);
    assert_after_a_second(PEX(PEX_THROW "<yCoordFlipped value='1'/>"), 4, -90);
    assert_after_a_second(COCOS(REAL("speed", 1000) REAL("tangentialAcceleration", 10)), 1000, -5);
    assert_after_a_second(PEX("<speed value='1000'/><tangentialAcceleration value='10'/>"), 1000, 5);
}

/* Both tools put it at -(cos, sin) of its angle, which has reached 90, on their own axes. */
TEST(an_orbit_goes_the_way_that_it_does_in_its_own_tool) {
    assert_after_a_second(COCOS(REAL("emitterType", 1) REAL("angle", 30) REAL("rotatePerSecond", 60)
                                    REAL("maxRadius", 50) REAL("minRadius", -1)),
                          0, 50);
    assert_after_a_second(
        PEX("<emitterType value='1'/><angle value='30'/><rotatePerSecond value='60'/><maxRadius value='50'/>"), 0, -45);
}

TEST(both_forms_give_the_same_settings) {
    const char *const texts[] = {
        PLIST(REAL("maxParticles", 60) REAL("particleLifespan", 2) REAL("duration", -1)
                  REAL("sourcePositionVariancex", -5) REAL("finishParticleSizeVariance", 3) REAL("startColorRed", 1)
                      REAL("startColorAlpha", 0.5) REAL("finishColorVarianceBlue", 0.2)),
        "\xEF\xBB\xBF<particleEmitterConfig>\r\n<FinishParticleSizeVariance value='3'/><maxParticles value='60.00'/>"
        "<particleLifeSpan value='2'/><sourcePositionVariance y='0' x='5'/><startColor alpha='.5' red='1'/>"
        "<finishColorVariance blue='0.2'/></particleEmitterConfig>",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cop_particle_settings got = cop_emitter_settings(emit(texts[i]));
        note("%g %g %g %g %g", got.rate, got.duration, got.shape_size.x, got.end_size.variance,
             got.start_opacity.value);
        note("%d %d %d %d", got.start_color.r, got.start_color.g, got.end_color.r, got.end_color_variance.b);
        assert_log("30 0 10 3 0.5 255 0 0 51");
    }
}

TEST(blend_functions_become_the_nearest_mode) {
    static const int cases[][3] = {{770, 1, COP_BLEND_ADD},        {1, 1, COP_BLEND_ADD},
                                   {770, 771, COP_BLEND_NORMAL},   {1, 771, COP_BLEND_NORMAL},
                                   {774, 771, COP_BLEND_MULTIPLY}, {1, 769, COP_BLEND_SCREEN}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, PEX("<blendFuncSource value='%d'/><blendFuncDestination value='%d'/>"), cases[i][0],
                 cases[i][1]);
        assert_int_equal(cop_emitter_settings(emit(text)).blend, cases[i][2]);
    }
}

/* A 16 by 12 PNG, gzipped, in base64. */
static const char *embedded_image(void) {
    static char text[2048];
    uint8_t bytes[1024] = {0};
    write_loose_png("inner.png");
    FILE *file = fopen("inner.png", "rb");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    gzFile packed = gzopen("inner.gz", "wb");
    gzwrite(packed, bytes, (unsigned)size);
    gzclose(packed);
    file = fopen("inner.gz", "rb");
    size = fread(bytes, 1, sizeof bytes - 1, file);
    fclose(file);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        int six = (bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (10 - bit % 8) & 63;
        text[bit / 6] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[six];
    }
    return text;
}

static cop_vec2 picture_size(const char *text) {
    return cop_texture_size(cop_emitter_texture(emit(text)));
}

TEST(the_picture_is_the_named_file_or_else_the_embedded_one) {
    char text[4096];
    write_page("spark.png", 0);
    snprintf(text, sizeof text, COCOS(STRING("textureFileName", "absent.png") STRING("textureImageData", "%s")),
             embedded_image());
    assert_vec2(picture_size(text), 16, 12);
    snprintf(text, sizeof text, PEX("<texture name='absent.png' data='%s'/>"), embedded_image());
    assert_vec2(picture_size(text), 16, 12);
    snprintf(text, sizeof text, PEX("<texture name='\xBB\xF0.png' data='%s'/>"), embedded_image());
    assert_vec2(picture_size(text), 16, 12);
    snprintf(text, sizeof text, PEX("<texture name='C:\\art\\spark.png' data='%s'/>"), embedded_image());
    assert_vec2(picture_size(text), 12, 12);
}

TEST(a_bad_file_is_refused_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {PEX("\n<speed value='fast'/>"), "line 2: \"value\" is \"fast\""},
        {PEX("\n<speed value='1e20'/>"), "line 2: \"speed\" is past the limit"},
        {PEX("<emitterType value='2'/>"), "from 0 to 1"},
        {PEX("\n<texture name='absent.png'/>"), "line 2)"},
        {PEX("\n<texture data='AAAA'/>"), "line 2)"},
        {PLIST(REAL("maxParticles", 1e9)), "from 1 to 1048576"},
        {PLIST(DICT("frames", "")), "not a particle emitter"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(COP_IS_NULL(emit(cases[i][0])));
        assert_error(cases[i][1]);
    }
}

TEST(an_emitter_follows_its_file_until_the_game_changes_its_settings) {
    write_text("edited.pex", PEX("<speed value='1'/>"));
    cop_node follower = cop_emitter_create(scene, &(cop_emitter_def){.file = "edited.pex"});
    cop_node changed = cop_emitter_create(scene, &(cop_emitter_def){.file = "edited.pex"});
    cop_emitter_set_rate(changed, 5);
    write_text("edited.pex", PEX("<speed value='2'/>"));
    assert_true(cop_cache_reload(engine, "edited.pex"));
    frames(1);
    assert_near(cop_emitter_settings(follower).speed.value, 2, 0);
    assert_near(cop_emitter_settings(changed).speed.value, 1, 0);
}

static void load_embedded(void) {
    cop_emitter_create(scene, &(cop_emitter_def){.file = "embedded.pex"});
}

TEST(loading_survives_each_allocation_failing) {
    char text[4096];
    snprintf(text, sizeof text, PEX("<texture data='%s'/>"), embedded_image());
    write_text("embedded.pex", text);
    assert_true(fail_each_allocation(load_embedded) > 10);
}

TEST(every_real_emitter_loads_and_emits) {
    static const char *const patterns[] = {"71squared/*.pex", "starling-particles/*.pex",
                                           "cocos2d-objc-particles/*.plist",
                                           "cocos2d-js-games/CrystalCraze/Published-HTML5/particles/*.plist",
                                           "cocos2d-js-games/WatermelonWithMe/res/car_smoke.plist"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        char pattern[1024];
        glob_t found;
        snprintf(pattern, sizeof pattern, "%s/%s", getenv("COPRA_CORPUS") ? getenv("COPRA_CORPUS") : ".", patterns[i]);
        if (glob(pattern, 0, NULL, &found) != 0) {
            print_message("skipped: there is no corpus\n");
            skip();
        }
        for (size_t j = 0; j < found.gl_pathc; j++) {
            cop_node emitter =
                cop_emitter_create(scene, &(cop_emitter_def){.file = found.gl_pathv[j], .prewarm = 0.3f});
#ifndef COP_HAS_TIFF
            if (COP_IS_NULL(emitter)) {
                assert_error("built without TIFF");
                print_message("skipped: a file that needs an optional library\n");
                continue;
            }
#endif
            if (cop_emitter_particle_count(emitter) == 0) {
                cop_emitter_advance(emitter, 0.7f);
            }
            if (COP_IS_NULL(emitter) || cop_emitter_particle_count(emitter) == 0) {
                fail_msg("%s: %s", found.gl_pathv[j], cop_engine_last_error(engine));
            }
        }
        globfree(&found);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_throw_goes_the_way_that_it_does_in_its_own_tool),
        CASE(an_orbit_goes_the_way_that_it_does_in_its_own_tool),
        CASE(both_forms_give_the_same_settings),
        CASE(blend_functions_become_the_nearest_mode),
        CASE(the_picture_is_the_named_file_or_else_the_embedded_one),
        CASE(a_bad_file_is_refused_with_its_line_and_cause),
        CASE(an_emitter_follows_its_file_until_the_game_changes_its_settings),
        CASE(loading_survives_each_allocation_failing),
        CASE(every_real_emitter_loads_and_emits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
