/* The handler for images. */
#include "subject.h"

static void load(subject *self) {
    self->texture = cop_texture_load(self->engine, self->chosen->file);
}

static void describe(const subject *self, cop_json_writer *out) {
    cop_vec2 size = cop_texture_size(self->texture);
    cop_json_float(out, "width", size.x);
    cop_json_float(out, "height", size.y);
}

static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    cop_vec2 size = cop_texture_size(self->texture);
    cop_sprite_create(parent, &(cop_sprite_def){.texture = self->texture, .anchor = COP_ANCHOR_TOP_LEFT});
    *canvas = (cop_rect){0, 0, size.x, size.y};
    return true;
}

const handler image_handler = {COP_FILE_IMAGE, "image", load, describe, stage, .is_set_to_time = true};
