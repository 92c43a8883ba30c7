/* What must not depend on the machine's FreeType, or on its fonts. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <copra/copra.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

enum { WIDTH = 256, HEIGHT = 64 };

static bool perturbed;
static int system_questions;

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl*): the linker chooses these names. */
FT_Error __real_FT_Render_Glyph(FT_GlyphSlot slot, FT_Render_Mode mode);
FT_Error __wrap_FT_Render_Glyph(FT_GlyphSlot slot, FT_Render_Mode mode);
bool __wrap_cop_system_fonts_find(void *fonts, const void *wish, uint32_t character, const void **face);

/* Another FreeType: its glyphs are fatter and shifted, so their bitmaps have other pixels and other bounds. */
FT_Error __wrap_FT_Render_Glyph(FT_GlyphSlot slot, FT_Render_Mode mode) {
    if (perturbed) {
        FT_Outline_Embolden(&slot->outline, 90);
        FT_Outline_Translate(&slot->outline, -70, 50);
    }
    return __real_FT_Render_Glyph(slot, mode);
}

/* A system with no fonts. */
bool __wrap_cop_system_fonts_find(void *fonts, const void *wish, uint32_t character, const void **face) {
    (void)fonts, (void)wish, (void)character;
    system_questions++;
    *face = NULL;
    return true;
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl*) */

typedef struct outcome {
    uint64_t draw_hash, picture;
} outcome;

/* A sprite follows the label, so that its place in the atlas depends on the glyphs' sizes. */
static outcome draw(cop_display display, cop_label_def label, cop_font_def font) {
    static cop_color pixels[WIDTH * HEIGHT];
    cop_engine engine = cop_engine_create(
        &(cop_engine_def){.display = display, .design_size = {WIDTH, HEIGHT}, .hash_draws = true, .strict = true});
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    label.font = cop_font_create(engine, &font);
    label.position = (cop_vec2){WIDTH / 2.0f, HEIGHT / 2.0f};
    cop_label_create(scene, &label);
    assert_true(cop_engine_step(engine, 1.0 / 60));
    const cop_color red[16 * 16] = {{255, 0, 0, 255}};
    cop_texture texture = cop_texture_create(engine, &(cop_texture_def){.pixels = red, .width = 16, .height = 16});
    cop_sprite_create(scene, &(cop_sprite_def){.texture = texture, .position = {10, 10}});
    assert_true(cop_engine_step(engine, 1.0 / 60));
    outcome result = {cop_engine_stats(engine).draw_hash};
    if (display == COP_DISPLAY_OFFSCREEN) {
        assert_true(cop_engine_read_pixels(engine, pixels, (size_t)WIDTH * HEIGHT));
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            result.picture = result.picture * 31 + pixels[i].g;
        }
    }
    cop_engine_destroy(engine);
    return result;
}

static void another_rasteriser_gives_another_picture_and_the_same_hash(void **state) {
    (void)state;
#ifdef TESTS_HAVE_NO_GL
    skip();
#endif
    const struct {
        cop_label_def label;
        cop_font_def font;
    } cases[] = {
        {{.text = "Score 0, gé"}},
        {{.text = "Outlined", .font_size = 50, .outline_width = 2, .shadow_offset = {2, 2}}},
        {{.text = "Turned", .rotation = 10}, {.bold = true, .italic = true}},
        {{.text = "Pixels", .font_size = 16}, {.pixelated = true}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        outcome usual = draw(COP_DISPLAY_OFFSCREEN, cases[i].label, cases[i].font);
        perturbed = true;
        outcome other = draw(COP_DISPLAY_OFFSCREEN, cases[i].label, cases[i].font);
        perturbed = false;
        assert_int_not_equal(other.picture, usual.picture);
        assert_int_equal(other.draw_hash, usual.draw_hash);
    }
}

/* The Latin and the Cyrillic letter have one shape and one box, and so do two outlines of nearly one width. */
static void another_text_font_size_or_outline_gives_another_hash(void **state) {
    (void)state;
    const struct {
        cop_label_def label;
        cop_font_def font;
    } cases[] = {
        {{.text = "H"}},
        {{.text = "\u041D"}},
        {{.text = "N"}},
        {{.text = "H"}, {.bold = true}},
        {{.text = "H"}, {.pixelated = true}},
        {{.text = "H", .font_size = 24.25f}},
        {{.text = "H", .outline_width = 1.5f}},
        {{.text = "H", .outline_width = 1.75f}},
    };
    uint64_t hashes[sizeof cases / sizeof cases[0]];
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        hashes[i] = draw(COP_DISPLAY_NONE, cases[i].label, cases[i].font).draw_hash;
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(hashes[earlier], hashes[i]);
        }
    }
}

static void the_system_is_asked_only_for_what_the_built_in_font_lacks(void **state) {
    (void)state;
    const char *covered = "Déjà vu, e\u0301\tΕλλάδα\r\nПривет! “100 €” — 5\u202F₽ • © ™ "
                          "a\u00ADb\u200D\u3000\xFF";
    draw(COP_DISPLAY_NONE, (cop_label_def){.text = covered, .wrap_width = 200, .max_lines = 3}, (cop_font_def){0});
    draw(COP_DISPLAY_NONE, (cop_label_def){.text = covered}, (cop_font_def){.bold = true});
    assert_int_equal(system_questions, 0);
    draw(COP_DISPLAY_NONE, (cop_label_def){.text = "中"}, (cop_font_def){0});
    assert_int_equal(system_questions, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_rasteriser_gives_another_picture_and_the_same_hash),
        cmocka_unit_test(another_text_font_size_or_outline_gives_another_hash),
        cmocka_unit_test(the_system_is_asked_only_for_what_the_built_in_font_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
