/* Draws passes and their batches.
 *
 * A picture in a texture must later do to what is behind it just what its quads would have done. One alpha can say that
 * for normal and added colours. Multiply and screen let each of red, green and blue through by its own amount, so a
 * target that gets one of them, and is not opaque, becomes *split*: a second texture holds an alpha for each colour.
 * All that is drawn into a split target is drawn into both, and a split picture is drawn one channel at a time. */
#include "gpu/passes.h"

#include <string.h>

#include "base/numbers.h"

enum { RED, GREEN, BLUE, ALPHA, CHANNELS };

/* One batch, on its way to GL. */
typedef struct job {
    const cop_batch *batch;
    const cop_shading *shading; /* Or null. */
    const float *numbers;
    cop_gpu_texture *image, *next, *target; /* The last two may be null. */
    cop_uniforms uniforms;
    uint32_t needs;
} job;

static bool is_split(const cop_gpu_texture *texture) {
    return texture && texture->split;
}

/* Null unbinds the unit. This also changes what unit 0 has, so bind that last. */
static void bind_to_unit(cop_gl *gl, unsigned unit, cop_gpu_texture *texture) {
    if (texture) {
        cop_texture_bind(gl, texture);
    }
    gl->ActiveTexture(GL_TEXTURE0 + unit);
    gl->BindTexture(GL_TEXTURE_2D, texture ? texture->name : 0);
    gl->ActiveTexture(GL_TEXTURE0);
}

static cop_gpu_texture *find_sampled(cop_gpu *gpu, const job *self, uint32_t number) {
    cop_gpu_texture *texture = number != COP_OVERLAY_TEXTURE ? cop_textures_find(&gpu->textures, number) : NULL;
    return texture != self->target ? texture : NULL;
}

/* Every unit that the shader has is set, so that none is left with a texture that is now drawn into. */
static void bind_textures(cop_gpu *gpu, const job *self) {
    cop_gl *gl = &gpu->gl;
    if (self->shading) {
        bind_to_unit(gl, COP_UNIT_NEXT, self->next);
        for (unsigned i = 0; i < COP_MAX_SHADER_TEXTURES; i++) {
            bind_to_unit(gl, COP_UNIT_FIRST_EXTRA + i, find_sampled(gpu, self, self->shading->textures[i]));
        }
    }
    if (is_split(self->image) || is_split(self->next) || is_split(self->target)) {
        bind_to_unit(gl, COP_UNIT_ALPHAS, is_split(self->image) ? self->image->alphas : NULL);
        bind_to_unit(gl, COP_UNIT_NEXT_ALPHAS, is_split(self->next) ? self->next->alphas : NULL);
    }
    cop_texture_bind(gl, self->image);
}

/* `needs` are added to the job's own. */
static bool draw(cop_gpu *gpu, const job *self, uint32_t needs, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    needs |= self->needs;
    if (!(self->shading &&
          cop_shaders_use_custom(gl, &gpu->shaders, needs, &self->uniforms, self->shading, self->numbers)) &&
        !cop_shaders_use(gl, &gpu->shaders, needs, &self->uniforms, cause)) {
        return false;
    }
    cop_buffers_draw(gl, &gpu->buffers, self->batch);
    return true;
}

static void choose_alpha(job *self, int channel) {
    for (int i = 0; i < CHANNELS; i++) {
        self->uniforms.image_alpha[i] = (float)(i == (is_split(self->image) ? channel : ALPHA));
        self->uniforms.next_alpha[i] = (float)(i == (is_split(self->next) ? channel : ALPHA));
    }
}

static bool draw_by_channel(cop_gpu *gpu, job *self, int channels, cop_cause *cause) {
    bool all = true;
    for (int channel = 0; channel < channels; channel++) {
        choose_alpha(self, channel);
        gpu->gl.ColorMask(channel == RED, channel == GREEN, channel == BLUE, channel == ALPHA);
        all &= draw(gpu, self, COP_NEEDS_SPLIT, cause);
    }
    gpu->gl.ColorMask(true, true, true, true);
    return all;
}

/* Draws how much the batch hides of each colour behind it. Such amounts combine as a + b - ab, whatever the batch's own
 * blend mode, and that is the formula of a screen blend. */
static bool draw_into_alphas(cop_gpu *gpu, job *self, cop_blend blend, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    bool masks = blend == COP_BLEND_KEEP_INSIDE || blend == COP_BLEND_KEEP_OUTSIDE;
    self->uniforms.from_alpha = blend == COP_BLEND_SCREEN ? 0.0f : 1.0f;
    self->uniforms.from_color = blend == COP_BLEND_SCREEN ? 1.0f : blend == COP_BLEND_MULTIPLY ? -1.0f : 0.0f;
    choose_alpha(self, ALPHA);
    cop_gl_bind_framebuffer(gl, self->target->alphas->framebuffer);
    cop_gl_set_blend(gl, masks ? blend : COP_BLEND_SCREEN, true);
    bool drawn = is_split(self->image) || is_split(self->next) ? draw_by_channel(gpu, self, ALPHA, cause)
                                                               : draw(gpu, self, COP_NEEDS_SPLIT, cause);
    cop_gl_bind_framebuffer(gl, self->target->framebuffer);
    return drawn;
}

static void clear(cop_gl *gl, cop_color color) {
    gl->ClearColor((float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255);
    gl->Clear(GL_COLOR_BUFFER_BIT);
}

/* Starts each colour's alpha as the one that the target has. */
static bool split(cop_gpu *gpu, cop_gpu_texture *target, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    const cop_uniforms whole = {.axes = {2, 0, 0, 2},
                                .texel = {1, 1},
                                .color = {1, 1, 1, 1},
                                .pixel = {1, 1},
                                .image_alpha[ALPHA] = 1,
                                .from_alpha = 1};
    if (!cop_texture_make_alphas(gpu->core, target, cause) ||
        !cop_shaders_use(gl, &gpu->shaders, COP_NEEDS_SPLIT, &whole, cause)) {
        return false;
    }
    cop_pixel_rect scissor = gl->bound.scissor;
    cop_texture_bind(gl, target->alphas);
    bind_to_unit(gl, COP_UNIT_ALPHAS, NULL);
    cop_texture_bind(gl, target);
    cop_gl_bind_framebuffer(gl, target->alphas->framebuffer);
    cop_gl_set_scissor(gl, target->picture);
    clear(gl, (cop_color){0});
    cop_gl_set_blend(gl, COP_BLEND_ADD, true);
    cop_buffers_draw_unit_square(gl, &gpu->buffers);
    cop_gl_set_scissor(gl, scissor);
    cop_gl_bind_framebuffer(gl, target->framebuffer);
    target->split = true;
    return true;
}

static cop_uniforms uniforms_for(const cop_gl *gl, const cop_pass *pass, const cop_batch *batch,
                                 const cop_gpu_texture *image) {
    cop_transform t = cop_transform_multiply(pass->view, batch->transform);
    cop_color color = batch->color;
    return (cop_uniforms){
        .axes = {t.a, t.b, t.c, t.d},
        .origin = {t.tx, t.ty},
        .texel = {1 / (float)image->width, 1 / (float)image->height},
        .color = {(float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255},
        .pixel = {2 / (float)gl->bound.width, 2 / (float)gl->bound.height},
        .snaps = image->options & COP_TEXTURE_NEAREST ? 1.0f : 0.0f,
        .turning_point = COP_PIXEL_TURNING_POINT,
        .from_color = 1,
    };
}

/* Binds what a lit batch samples, and has its job ask for that. */
static void light(cop_gpu *gpu, job *self, const cop_lighting *lighting) {
    cop_gpu_texture *buffers[COP_LIGHT_BUFFERS];
    for (int i = 0; i < COP_LIGHT_BUFFERS; i++) {
        buffers[i] = find_sampled(gpu, self, lighting->buffers[i]);
    }
    uint32_t twin = cop_textures_normals(&gpu->textures, cop_material_texture(self->batch->material));
    bool has_normals = twin && buffers[COP_LIGHT_DOWN];
    for (unsigned i = 0; i < (has_normals ? COP_LIGHT_BUFFERS : 1); i++) {
        bind_to_unit(&gpu->gl, COP_UNIT_FIRST_LIGHT + i, buffers[i] ? buffers[i] : self->image);
    }
    if (has_normals) {
        bind_to_unit(&gpu->gl, COP_UNIT_NORMALS, cop_textures_find(&gpu->textures, twin));
    }
    self->needs |= COP_NEEDS_LIGHT | (has_normals ? COP_NEEDS_NORMALS : 0);
    cop_uniforms *uniforms = &self->uniforms;
    cop_rect area = lighting->area;
    memcpy(uniforms->ambient, lighting->ambient, sizeof uniforms->ambient);
    uniforms->light_range = buffers[COP_LIGHT_SUM] ? COP_LIGHT_RANGE : 0;
    memcpy(uniforms->light_limits, (float[]){area.x, area.y, area.x + area.width - 1, area.y + area.height - 1},
           sizeof uniforms->light_limits);
    memcpy(uniforms->light_offset, &lighting->offset, sizeof lighting->offset);
}

static bool draw_lights(cop_gpu *gpu, const cop_draw_list *list, job *self, cop_cause *cause) {
    for (int buffer = 0; buffer < COP_LIGHT_BUFFERS; buffer++) {
        self->uniforms.color[buffer] = (float)(self->shading && self->shading->pass == (float)buffer);
    }
    bind_to_unit(&gpu->gl, COP_UNIT_NEXT, self->next ? self->next : self->image);
    cop_texture_bind(&gpu->gl, self->image);
    cop_gl_set_blend(&gpu->gl, COP_BLEND_SUM, true);
    return cop_lights_draw(&gpu->gl, &gpu->lights, list, self->batch, &self->uniforms, cause);
}

static bool draw_batch(cop_gpu *gpu, const cop_draw_list *list, const cop_pass *pass, const cop_batch *batch,
                       cop_gpu_texture *target, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    cop_gpu_texture *image = cop_textures_find(&gpu->textures, cop_material_texture(batch->material));
    if (!image) {
        return true; /* Making it failed, and that was reported. */
    }
    if (image == target) {
        return cop_cause_set(cause, "a render target cannot be drawn into itself; take turns with two");
    }
    job self = {batch, .numbers = list->numbers.items, .image = image, .target = target, .needs = batch->needs};
    self.shading = batch->shading ? &list->shadings.items[batch->shading - 1] : NULL;
    self.next = self.shading ? find_sampled(gpu, &self, self.shading->next) : NULL;
    self.uniforms = uniforms_for(gl, pass, batch, image);
    if (batch->needs & (COP_NEEDS_LIGHTS | COP_NEEDS_SHADOWS)) {
        return draw_lights(gpu, list, &self, cause);
    }
    cop_blend blend = cop_material_blend(batch->material);
    if (blend == COP_BLEND_REPLACE) {
        gl->BlendColor(0, 0, 0, self.uniforms.color[ALPHA]);
        self.uniforms.color[ALPHA] = 1;
    }
    bool by_channel = is_split(image) || is_split(self.next);
    bool splits = blend == COP_BLEND_MULTIPLY || blend == COP_BLEND_SCREEN || (by_channel && blend != COP_BLEND_ADD);
    bool all = !(splits && target && !target->split && !target->opaque) || split(gpu, target, cause);
    /* A pixel that is partly covered is shaded at its centre, which can lie outside the quad, and so in a neighbour. */
    bool overshoots = gpu->surface.samples > 1 && !target && !(image->options & COP_TEXTURE_REPEAT);
    if (batch->lighting) {
        light(gpu, &self, &list->lightings.items[batch->lighting - 1]);
    }
    bind_textures(gpu, &self);
    cop_gl_set_blend(gl, blend, target != NULL);
    all &= by_channel ? draw_by_channel(gpu, &self, CHANNELS, cause)
                      : draw(gpu, &self, overshoots ? COP_NEEDS_CLAMP : 0, cause);
    if (is_split(target) && blend != COP_BLEND_ADD) {
        all &= draw_into_alphas(gpu, &self, blend, cause);
    }
    return all;
}

static bool run_pass(cop_gpu *gpu, const cop_draw_list *list, const cop_pass *pass, cop_cause *cause) {
    cop_gl *gl = &gpu->gl;
    cop_gpu_texture *target = pass->target ? cop_textures_find(&gpu->textures, pass->target) : NULL;
    if (target) {
        cop_texture_begin_pass(gl, target, pass);
    } else if (pass->target) {
        return true; /* As for a missing texture. */
    } else {
        cop_surface_bind(gl, &gpu->surface);
    }
    cop_gl_set_scissor(gl, pass->clip);
    if (pass->clears) {
        clear(gl, pass->clear_color);
    }
    bool all = true;
    for (uint32_t i = 0; i < pass->batch_count; i++) {
        all &= draw_batch(gpu, list, pass, &list->batches.items[pass->first_batch + i], target, cause);
    }
    return all;
}

bool cop_gpu_run_passes(cop_gpu *gpu, const cop_draw_list *list, cop_cause *cause) {
    bool all = true;
    cop_buffers_stream(&gpu->gl, &gpu->buffers, list);
    gpu->lights.streamed = false;
    for (uint32_t i = 0; i < list->passes.count; i++) {
        all &= run_pass(gpu, list, &list->passes.items[i], cause);
    }
    return all;
}
