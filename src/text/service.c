/* Makes the text service, trims its caches between frames, and frees it. */
#include "text/service.h"

#include "frame/service.h"

/* How many frames text that is drawn by hand keeps its layout for, and a glyph its place in a full cache. */
enum { BLOCK_FRAMES = 4, GLYPH_FRAMES = 2 };

static bool create(void *state, cop_core *core) {
    cop_text_service *self = state;
    self->core = self->system.core = self->built_in_faces.core = self->typesetter.core = core;
    self->browser_font.core = core;
    self->typesetter.browser = &self->browser_font;
    self->typesetter.missing = &self->missing;
    self->typesetter.system = &self->system;
    self->typesetter.built_in = self->glyphs.built_in = &self->built_in_faces;
    self->glyphs.images = cop_module_of(core->engine.id, COP_MODULE_IMAGES);
    return true;
}

static void gather(void *state, cop_frame_input *input) {
    (void)input;
    cop_text_service *self = state;
    cop_missing_tell(&self->missing, self->core);
}

static void advance(void *state, cop_ticks real, cop_ticks scaled) {
    (void)real, (void)scaled;
    cop_text_service *self = state;
    uint64_t frame = self->core->frame;
    cop_block_cache_trim(self->core, &self->blocks, frame - COP_MIN(frame, BLOCK_FRAMES));
    cop_glyph_cache_trim(&self->glyphs, frame - COP_MIN(frame, GLYPH_FRAMES));
}

static void destroy(void *state) {
    cop_text_service *self = state;
    cop_block_cache_trim(self->core, &self->blocks, UINT64_MAX);
    cop_glyph_cache_free(&self->glyphs);
    cop_give_back(self->core, self->spare, self->spare_capacity);
    cop_markup_free(self->core, &self->marked);
    cop_typesetter_free(&self->typesetter);
    cop_asset_let_go(self->first_default);
    cop_asset_let_go(self->chosen_default);
    cop_system_fonts_free(&self->system);
    cop_browser_font_free(&self->browser_font);
    cop_built_in_faces_free(&self->built_in_faces);
}

static const cop_service service = {COP_MODULE_TEXT, sizeof(cop_text_service), create,
                                    gather,          .advance = advance,       .destroy = destroy};

cop_text_service *cop_text_service_obtain(cop_core *core) {
    return cop_service_obtain(core, &service);
}

cop_text_service *cop_text_service_require(cop_engine engine, const char *call) {
    return cop_service_require(engine, &service, call);
}
