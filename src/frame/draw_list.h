/* The message from the game side to the platform side: all that a frame asks of the GPU and the window.
 *
 * It holds resource numbers, never a handle or a pointer into the scene, and nothing that depends on the driver. What
 * is hashed has no padding. */
#ifndef COP_FRAME_DRAW_LIST_H
#define COP_FRAME_DRAW_LIST_H

#include <copra/node.h>
#include <math.h>

#include "base/core.h"
#include "frame/lighting.h"
#include "frame/shading.h"

/* Raise this with any change that gives the same game other draw lists, so that older replays are still played but no
 * longer compared. Then record a new sample for tests/replays. */
enum { COP_DRAWING_REVISION = 2 };

/* Which texels a quad shows, and in what colours. */
typedef struct cop_look {
    uint16_t left, top, right, bottom; /* In texels, so a texture can grow. Swapped for a flip. */
    cop_color color;                   /* Premultiplied. */
    cop_color flash;                   /* Straight: the colour, and how much of it. */
} cop_look;

/* One quad: its corners are `origin`, plus none, either or both of the edges. */
typedef struct cop_instance {
    cop_vec2 across, down, origin;
    cop_look look;
} cop_instance;

/* A corner of a triangle. Its look's texels are the frame that `texel` lies in. If a packer has turned that, they
 * run from wherever its top left corner went, which says how to turn its normals. */
typedef struct cop_vertex {
    cop_vec2 position, texel;
    cop_look look;
    /* What the image's black turns into, as its white turns into the look's colour, whose alpha it is multiplied by. It
     * counts with COP_NEEDS_FLASH. */
    cop_color dark;
} cop_vertex;

/* All that quads must share to be in one batch: a texture's number, which is never 0, and a blend mode. */
typedef uint32_t cop_material;
enum { COP_BLEND_BITS = 4, COP_FIRST_MATERIAL = 1 << COP_BLEND_BITS, COP_BLEND_COUNT = COP_BLEND_SCREEN + 1 };

/* The engine's own two, for masks: they keep what is there where the quad is opaque, or where it is not. */
#define COP_BLEND_KEEP_INSIDE ((cop_blend)COP_BLEND_COUNT)
#define COP_BLEND_KEEP_OUTSIDE ((cop_blend)(COP_BLEND_COUNT + 1))
/* The engine's own too. A quad's alpha says how much of what is there it replaces, and the batch's colour gives the
 * alpha that it leaves. */
#define COP_BLEND_REPLACE ((cop_blend)(COP_BLEND_COUNT + 2))
/* The engine's own too, for lights and shadows: all four channels are added. */
#define COP_BLEND_SUM ((cop_blend)(COP_BLEND_COUNT + 3))

static inline cop_material cop_material_make(uint32_t texture, cop_blend blend) {
    return texture << COP_BLEND_BITS | (uint32_t)blend;
}

static inline uint32_t cop_material_texture(cop_material material) {
    return material >> COP_BLEND_BITS;
}

static inline cop_blend cop_material_blend(cop_material material) {
    return (cop_blend)(material % COP_FIRST_MATERIAL);
}

/* What some quad of a batch needs of the shader. A batch that needs less gets a cheaper one. */
enum {
    COP_NEEDS_FLASH = 1,
    COP_NEEDS_CLAMP = 2, /* It shows a part of an image, whose neighbouring texels must not bleed in. */
    /* Its texels are opaque, and the median of their red, green and blue is a distance, higher inside. Such quads share
     * a batch only with each other. Their flash is none: its red is the level of the edge (128 for the outline as
     * drawn, lower to thicken it), and its green is how many texels the levels 0 to 255 span, times four. */
    COP_NEEDS_DISTANCE = 4,
    COP_NEEDS_TRIANGLES = 8, /* It is of the list's indices, and not of quads. */
    COP_NEEDS_SPLIT = 16,    /* Only `gpu` asks for this: an alpha for each colour. */
    COP_NEEDS_LIGHT = 32,    /* Only `gpu` asks for these two: the batch is lit, and its texture has normals. */
    COP_NEEDS_NORMALS = 64,
    COP_NEEDS_COUNT = 128,
    /* These have shaders of their own, and their `first` is an index of the list's numbers. A batch of lights is of
     * cop_light_quad. Its shading has no shader: `next` is the atlas of shadows, and `pass` says which buffer it is. */
    COP_NEEDS_LIGHTS = 1 << 16,
    COP_NEEDS_SHADOWS = 1 << 17,
    COP_NEEDS_SPARING = 1 << 18,
    COP_NEEDS_APART = COP_NEEDS_DISTANCE | COP_NEEDS_TRIANGLES,
};

/* One draw call. */
typedef struct cop_batch {
    cop_material material;
    uint32_t needs;
    uint32_t buffer; /* The number of a kept buffer, or 0 for the list's own instances. */
    uint32_t first, count;
    cop_transform transform; /* From the instances' space to the world. */
    cop_color color;         /* Premultiplied. It multiplies each instance's. */
    uint32_t shading;        /* One more than its index in the list, or 0. */
    uint32_t lighting;       /* The same. */
} cop_batch;

typedef struct cop_pixel_rect {
    int32_t x, y, width, height; /* From the top left. */
} cop_pixel_rect;

static inline cop_pixel_rect cop_pixel_rect_intersection(cop_pixel_rect a, cop_pixel_rect b) {
    int32_t x = COP_MAX(a.x, b.x);
    int32_t y = COP_MAX(a.y, b.y);
    int32_t right = COP_MIN(a.x + a.width, b.x + b.width);
    int32_t bottom = COP_MIN(a.y + a.height, b.y + b.height);
    return right > x && bottom > y ? (cop_pixel_rect){x, y, right - x, bottom - y} : (cop_pixel_rect){0};
}

static inline cop_rect cop_rect_from_pixels(cop_pixel_rect area) {
    return (cop_rect){(float)area.x, (float)area.y, (float)area.width, (float)area.height};
}

/* An edge goes to the nearest border between pixels, and from the middle of a pixel to the border before it. Odd sizes
 * put edges just there, so the turning point lies a little further on, where errors of rounding do not reach it. */
#define COP_PIXEL_TURNING_POINT 0.501953125f

static inline float cop_snap_to_pixel(float place) {
    return ceilf(place - COP_PIXEL_TURNING_POINT);
}

/* Batches that share a target and a view. */
typedef struct cop_pass {
    cop_transform view; /* From the world to the target's pixels. */
    cop_pixel_rect clip;
    uint32_t clears; /* 1 to fill `clip` with `clear_color` first. */
    cop_color clear_color;
    uint32_t first_batch, batch_count;
    uint32_t target; /* A texture's number, or 0 for the surface. */
} cop_pass;

typedef enum cop_resource_verb {
    COP_RESOURCE_MAKE_TEXTURE, /* `area` gives the size, `options` the rest. It starts transparent. */
    COP_RESOURCE_GROW_TEXTURE, /* To the height of `area`, keeping what it holds. */
    /* Premultiplied RGBA bytes into `area`. If `options` is not 0, it names the pixels, and is hashed in their place.
     */
    COP_RESOURCE_WRITE_TEXTURE,
    COP_RESOURCE_COPY_TEXTURE, /* Fills it from `area` of the texture whose number is `options`. */
    COP_RESOURCE_MAKE_SHADER,  /* If it does not compile, the shader whose number is `options` stands in. */
    COP_RESOURCE_MAKE_BUFFER,  /* Instances that later batches draw again and again. */
    COP_RESOURCE_DELETE_TEXTURE,
    COP_RESOURCE_DELETE_BUFFER,
    COP_RESOURCE_DELETE_SHADER,
    /* The texture whose number is `options` is its twin, which has its size and holds the normals of its images: red is
     * right, green is up, blue is out, and alpha is opaque. A texel of all zeros is flat. */
    COP_RESOURCE_SET_NORMALS,
} cop_resource_verb;

static inline bool cop_resource_verb_deletes(uint32_t verb) {
    return verb >= COP_RESOURCE_DELETE_TEXTURE && verb <= COP_RESOURCE_DELETE_SHADER;
}

enum {
    COP_TEXTURE_NEAREST = 1,
    COP_TEXTURE_MIPMAPS = 2,
    COP_TEXTURE_REPEAT = 4,
    COP_TEXTURE_TARGET = 8,
    COP_TEXTURE_PRESERVED = 16, /* A target that is read back whenever it has been drawn into. */
    COP_TEXTURE_SCRATCH = 32,   /* A target whose picture is of no use after the frame, and is never read back. */
    COP_TEXTURE_DEEP = 64,      /* A scratch target with 10 bits for each colour. */
};

typedef struct cop_resource_command {
    uint32_t verb; /* A cop_resource_verb. Deletions wait until the passes have run. */
    uint32_t number;
    uint32_t options;
    cop_pixel_rect area;
    uint32_t offset, size; /* Of its bytes. */
} cop_resource_command;

typedef struct cop_resource_commands {
    COP_ARRAY(cop_resource_command) list;
    cop_bytes bytes;
} cop_resource_commands;

enum {
    COP_REQUEST_TITLE = 1 << 0,
    COP_REQUEST_SIZE = 1 << 1,
    COP_REQUEST_FULLSCREEN = 1 << 2,
    COP_REQUEST_VSYNC = 1 << 3,
    COP_REQUEST_FRAME_RATE = 1 << 4,
    COP_REQUEST_TEXT_INPUT = 1 << 5,
    COP_REQUEST_ACCELEROMETER = 1 << 6,
    COP_REQUEST_COPY = 1 << 7,
    COP_REQUEST_PASTE = 1 << 8,
    COP_REQUEST_QUERY = 1 << 9,
    COP_TITLE_SIZE = 256,
    COP_QUERY_SIZE = 1024,
    COP_MAX_SURFACE_SIZE = 16384,
    COP_MAX_RATE = 10000,
};

static inline bool cop_surface_size_is_valid(cop_vec2 size) {
    return size.x >= 1 && size.y >= 1 && size.x <= COP_MAX_SURFACE_SIZE && size.y <= COP_MAX_SURFACE_SIZE;
}

/* For frames or fixed steps a second. Zero is the default. */
static inline bool cop_rate_is_valid(float rate) {
    return rate == 0 || (rate >= 1 && rate <= COP_MAX_RATE);
}

typedef struct cop_window_requests {
    uint32_t wanted; /* Which of the rest count. */
    char title[COP_TITLE_SIZE];
    int32_t width, height;
    bool fullscreen, vsync, text_input, accelerometer;
    float max_frame_rate;
    cop_pixel_rect text_area;
    bool password;         /* The text input is for one. */
    bool drop_composition; /* The input method is to forget what it has so far. */
    const char *copied;    /* The list's own, or null if memory ran out. */
    /* Changes to the page's query, each as two strings: a name, and then "=" and its value, or "" to take it out. */
    char query[COP_QUERY_SIZE];
    int32_t query_size;
    bool push_query;
} cop_window_requests;

/* Pixels to send back, once the passes have run, with the input of the frame after the next. */
typedef struct cop_read_request {
    uint32_t number;
    uint32_t texture; /* 0 for the surface. */
    cop_pixel_rect area;
} cop_read_request;

typedef COP_ARRAY(cop_instance) cop_instances;
typedef COP_ARRAY(cop_batch) cop_batches;

typedef struct cop_draw_list {
    uint64_t frames; /* Counted so far, this one included. */
    bool counted;    /* False while stopped or suspended. */
    bool last;
    /* From here up to `reads` is its drawing. */
    int32_t width, height;
    cop_resource_commands resources;
    cop_instances instances;
    COP_ARRAY(cop_vertex) vertices;
    COP_ARRAY(uint32_t) indices; /* Of the vertices, three for each triangle. */
    COP_ARRAY(cop_shading) shadings;
    COP_ARRAY(cop_lighting) lightings;
    COP_ARRAY(float) numbers;
    cop_batches batches;
    COP_ARRAY(cop_pass) passes; /* With none, the last picture stays. */
    struct {
        uint32_t instances, vertices, indices, shadings, lightings, numbers, batches, passes;
    } hashed; /* How many of each are the game's own. The statistics come after them. */
    COP_ARRAY(cop_read_request) reads;
    cop_window_requests requests;
    cop_bytes copied;
} cop_draw_list;

void cop_draw_list_clear(const cop_core *core, cop_draw_list *list);
void cop_draw_list_free(const cop_core *core, cop_draw_list *list);
void cop_draw_list_swap_drawing(cop_draw_list *a, cop_draw_list *b);
bool cop_draw_list_draws_surface(const cop_draw_list *list);
/* All that it holds so far is the game's own. */
void cop_draw_list_mark_hashed(cop_draw_list *list);
uint64_t cop_draw_list_hash(const cop_draw_list *list, uint64_t hash);

#endif
