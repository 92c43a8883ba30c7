/* Finds the handler for a file, and has it load and stage the file. */
#include "subject.h"

static const handler *const handlers[COP_FILE_SKELETON + 1] = {
    [COP_FILE_IMAGE] = &image_handler,       [COP_FILE_SHEET] = &sheet_handler,     [COP_FILE_MAP] = &map_handler,
    [COP_FILE_FONT] = &font_handler,         [COP_FILE_EMITTER] = &emitter_handler, [COP_FILE_SOUND] = &sound_handler,
    [COP_FILE_SKELETON] = &skeleton_handler, [COP_FILE_WORLD] = &world_handler,
};

static bool check_option(const subject *self, bool given, const char *name, cop_file_type kind) {
    return !given || self->handler->kind == kind ||
           complain("%s is for a %s, and \"%s\" is not one", name, handlers[kind]->noun, self->chosen->file);
}

static bool check_options(const subject *self) {
    const options *chosen = self->chosen;
    bool has_layers = self->handler == &sheet_handler || self->handler->kind == COP_FILE_WORLD;
    return check_option(self, chosen->hidden_layer_count > 0 && !has_layers, "--hide-layer", COP_FILE_MAP) &&
           check_option(self, chosen->level != NULL, "--level", COP_FILE_WORLD) &&
           check_option(self, chosen->frame != NULL, "--frame", COP_FILE_SHEET) &&
           check_option(self, chosen->only_pose, "--pose", COP_FILE_SKELETON) &&
           check_option(self, chosen->skin_count > 0, "--skin", COP_FILE_SKELETON) &&
           check_option(self, chosen->atlas != NULL, "--atlas", COP_FILE_SKELETON) &&
           check_option(self, chosen->animation && self->handler != &skeleton_handler, "--animation", COP_FILE_SHEET) &&
           check_option(self, chosen->text != NULL, "--text", COP_FILE_FONT) &&
           check_option(self, chosen->font_size > 0, "--font-size", COP_FILE_FONT);
}

bool subject_load(subject *self, cop_engine engine, const options *chosen) {
    *self = (subject){.chosen = chosen, .engine = engine};
    cop_file_type type = COP_IS_NULL(engine) ? COP_FILE_UNKNOWN : cop_file_identify(engine, chosen->file);
    if (type == COP_FILE_SHADER) {
        complain("\"%s\" is a shader, which only a game can show", chosen->file);
        return false;
    }
    self->handler =
        type == COP_FILE_WORLD && chosen->level && chosen->verb == VERB_INFO ? &level_handler : handlers[type];
    if (!self->handler || !check_options(self)) {
        return false;
    }
    self->handler->load(self);
    return !self->failed && cop_engine_stats(engine).errors == 0;
}

bool subject_stage(const subject *self, cop_node parent, cop_rect *canvas) {
    uint64_t errors = cop_engine_stats(self->engine).errors;
    return self->handler->stage(self, parent, canvas) && cop_engine_stats(self->engine).errors == errors;
}

bool subject_rehearse(const options *chosen, cop_rect *canvas, cop_filter *filter) {
    cop_engine engine = create_engine((cop_engine_def){.display = COP_DISPLAY_NONE});
    subject self;
    bool loaded = subject_load(&self, engine, chosen);
    self.is_rehearsal = true;
    bool staged = loaded && subject_stage(&self, cop_director_scene(engine), canvas);
    *filter = loaded && self.handler->is_smooth ? COP_FILTER_LINEAR : COP_FILTER_NEAREST;
    cop_engine_destroy(engine);
    return staged;
}

double subject_time(const subject *self) {
    return self->chosen->has_time ? self->chosen->time : self->handler->usual_time;
}

cop_engine create_engine(cop_engine_def def) {
    def.on_error = print_engine_error;
    cop_engine engine = cop_engine_create(&def);
    if (!COP_IS_NULL(engine)) {
        cop_director_push(engine, cop_scene_create(engine), NULL);
    }
    return engine;
}

const char *blend_name(cop_blend blend) {
    static const char *const names[] = {"normal", "add", "multiply", "screen"};
    return (size_t)blend < sizeof names / sizeof names[0] ? names[blend] : "other";
}
