/* Nine-slices. Each axis is cut into spans by itself, and a quad is drawn for each pair of spans. */
#include "nodes/picture.h"
#include "scene/life.h"
#include "scene/properties.h"
#include "scene/walk.h"

/* Along one axis. Past this many, the tiles are enlarged. */
enum { MAX_TILES = 256 };

typedef struct nine_slice {
    cop_images *images;
    cop_image *image;
    cop_asset *sheet;
    cop_rect source; /* As it was given, since a reload may change the image. */
    cop_naming naming;
    cop_insets insets;
    cop_slice_fill fill;
    float border_scale;
    bool hollow, flip_x, flip_y;
} nine_slice;

typedef struct span {
    float start, length;  /* In the node's space. */
    uint16_t first, last; /* Texels, swapped for a flip. */
    bool middle;
} span;

/* Its pixels are counted from the start of the untrimmed picture. */
typedef struct axis {
    float pixels;
    float kept_from, kept_to; /* Those that trimming has left. */
    float texel;              /* The one that `kept_from` is. */
    float start, length;      /* Of the box. */
    bool flipped;
    int count;
    span spans[MAX_TILES + 2];
} axis;

/* Shows the pixels from `from` to `to`, as far as they were kept, over `length` from `at` in the box. */
static void add_span(axis *line, float from, float to, float at, float length, bool middle) {
    float first = fmaxf(from, line->kept_from);
    float last = fminf(to, line->kept_to);
    if (!(last > first && length > 0)) {
        return;
    }
    float stretch = length / (to - from);
    float start = at + (first - from) * stretch;
    float end = at + (last - from) * stretch;
    float sign = line->length < 0 ? -1 : 1;
    float offset = line->texel - line->kept_from;
    line->spans[line->count++] = (span){
        .start = line->start + sign * (line->flipped ? fabsf(line->length) - end : start),
        .length = sign * (end - start),
        .first = (uint16_t)(offset + (line->flipped ? last : first)),
        .last = (uint16_t)(offset + (line->flipped ? first : last)),
        .middle = middle,
    };
}

static void add_middle(axis *line, float from, float to, float at, float room, float unit, cop_slice_fill fill) {
    if (to <= from) {
        /* The corners meet, so the last pixel before the seam fills the gap. */
        from = fmaxf(from - 1, 0);
        to = from + 1;
    }
    float tile = fill == COP_SLICE_STRETCH ? room : fmaxf((to - from) * unit, room / MAX_TILES);
    if (fill == COP_SLICE_TILE_WHOLE) {
        tile = room / fmaxf(roundf(room / tile), 1);
    }
    const float sliver = 1e-3f;
    for (int i = 0; i < MAX_TILES && room - (float)i * tile > tile * sliver / (to - from); i++) {
        float length = fminf(tile, room - (float)i * tile);
        float pixels = fmaxf(roundf((to - from) * length / tile), 1);
        add_span(line, from, from + pixels, at + (float)i * tile, length, true);
    }
}

static void cut_axis(axis *line, const nine_slice *self, float before, float after) {
    float density = self->image->density;
    float unit = self->border_scale / density;
    float head = fminf(roundf(before * density), line->pixels);
    float tail = fminf(roundf(after * density), line->pixels - head);
    float length = fabsf(line->length);
    float corners = (head + tail) * unit;
    float corner_unit = corners > length ? length / (head + tail) : unit;
    line->count = 0;
    add_span(line, 0, head, 0, head * corner_unit, false);
    if (corners < length) {
        add_middle(line, head, line->pixels - tail, head * unit, length - corners, unit, self->fill);
    }
    add_span(line, line->pixels - tail, line->pixels, length - tail * corner_unit, tail * corner_unit, false);
}

/* `trim` is where the image's pixels start, as a fraction of `size`. */
static void measure_axis(axis *line, float size, float trim, int32_t texel, int32_t texels, float density) {
    line->pixels = roundf(size * density);
    line->kept_from = roundf(trim * line->pixels);
    line->kept_to = line->kept_from + (float)texels;
    line->texel = (float)texel;
}

/* A part that a reload has left outside the image gives way to all of it. */
static cop_picture picture_of(const nine_slice *self) {
    cop_picture picture;
    return cop_picture_fit(self->image, self->source, &picture) ? picture : cop_picture_whole(self->image);
}

static bool is_zero(cop_insets insets) {
    return insets.left == 0 && insets.top == 0 && insets.right == 0 && insets.bottom == 0;
}

static cop_insets insets_in_use(const nine_slice *self, const cop_picture *picture) {
    const float *own = self->image->insets;
    cop_insets from_sheet = {own[0], own[1], own[2], own[3]};
    if (!is_zero(self->insets)) {
        return self->insets;
    }
    if (!is_zero(from_sheet) && !cop_picture_is_part(picture)) {
        return from_sheet;
    }
    cop_vec2 size = cop_picture_size(picture);
    return (cop_insets){floorf(size.x / 3), floorf(size.y / 3), floorf(size.x / 3), floorf(size.y / 3)};
}

static void queue_slices(cop_queue *queue, const cop_pen *pen, const nine_slice *self, cop_rect box) {
    const cop_image *image = self->image;
    cop_picture picture = picture_of(self);
    cop_vec2 size = cop_picture_size(&picture);
    cop_insets insets = insets_in_use(self, &picture);
    axis across;
    axis down;
    measure_axis(&across, size.x, image->trim.x, image->x + picture.source.x, picture.source.width, image->density);
    measure_axis(&down, size.y, image->trim.y, image->y + picture.source.y, picture.source.height, image->density);
    across.start = box.x;
    across.length = box.width;
    across.flipped = self->flip_x;
    down.start = box.y;
    down.length = box.height;
    down.flipped = self->flip_y;
    cut_axis(&across, self, insets.left, insets.right);
    cut_axis(&down, self, insets.top, insets.bottom);
    cop_pen snapped = cop_queue_snap_pen(queue, pen, image, (cop_vec2){box.x, box.y});
    for (const span *y = down.spans; y < down.spans + down.count; y++) {
        for (const span *x = across.spans; x < across.spans + across.count; x++) {
            if (!(self->hollow && x->middle && y->middle)) {
                cop_look look = {.left = x->first, .top = y->first, .right = x->last, .bottom = y->last};
                cop_queue_quad(queue, &snapped, (cop_rect){x->start, y->start, x->length, y->length}, image->texture,
                               look, COP_NEEDS_CLAMP);
            }
        }
    }
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_walker *walker = cop_canvas_require(canvas, "nine-slice");
    cop_spot spot;
    if (walker && cop_node_locate(node, &spot)) {
        queue_slices(&walker->queue, &walker->pen, user, cop_spot_box(spot));
    }
}

static void flip(cop_node node, bool x, bool y, void *user) {
    (void)user;
    cop_nine_slice_set_flip(node, x, y);
}

static void set_frame(cop_node node, const cop_frame *frame, void *user) {
    (void)user;
    cop_nine_slice_set_frame(node, frame);
}

static const cop_node_kind nine_slice_kind = {.draw = draw, .flip = flip, .set_frame = set_frame, .bounded = true};

static void drop(void *user) {
    nine_slice *self = user;
    cop_image_let_go(self->images, self->image);
    cop_asset_let_go(self->sheet);
    cop_give_back(self->images->core, self, sizeof *self);
}

static bool check_insets(cop_core *core, cop_insets insets, const char *call) {
    return (insets.left >= 0 && insets.top >= 0 && insets.right >= 0 && insets.bottom >= 0 &&
            isfinite(insets.left + insets.top + insets.right + insets.bottom)) ||
           cop_error(core, call, "an inset is negative or not finite");
}

/* Holds nothing. */
static bool from_def(cop_images *images, const cop_nine_slice_def *def, const char *call, nine_slice *self,
                     cop_vec2 *size) {
    cop_found_frame found = {0};
    const char *problem = (unsigned)def->fill > COP_SLICE_TILE_WHOLE ? "the fill is not a cop_slice_fill" : NULL;
    if (!isfinite(def->border_scale) || def->border_scale < 0) {
        problem = "the border's scale is negative or not finite";
    }
    if (problem) {
        cop_error(images->core, call, "%s", problem);
    }
    if (problem || !check_insets(images->core, def->insets, call) || !cop_blend_check(images->core, def->blend, call)) {
        return false;
    }
    cop_picture picture = cop_picture_or_placeholder(images, &COP_FRAME_OF(def), call, &found);
    *self = (nine_slice){
        .images = images,
        .image = picture.image,
        .sheet = found.sheet,
        .source = cop_picture_is_part(&picture) ? def->source : (cop_rect){0},
        .insets = def->insets,
        .fill = def->fill,
        .border_scale = cop_or(def->border_scale, 1),
        .hollow = def->hollow,
        .flip_x = def->flip_x,
        .flip_y = def->flip_y,
    };
    if (picture.image == found.image) {
        self->naming = cop_naming_of(&COP_FRAME_OF(def), &found);
    }
    cop_vec2 own = cop_picture_size(&picture);
    *size = (cop_vec2){cop_or(def->size.x, own.x), cop_or(def->size.y, own.y)};
    return true;
}

static void hold(const nine_slice *self) {
    cop_image_hold(self->image);
    if (self->sheet) {
        cop_asset_hold(self->sheet);
    }
}

cop_node cop_nine_slice_create(cop_node parent, const cop_nine_slice_def *def) {
    static const cop_nine_slice_def defaults;
    def = def ? def : &defaults;
    cop_spot spot;
    if (!cop_node_locate(parent, &spot)) {
        cop_error_stale(parent.id, __func__, "parent");
        return (cop_node){0};
    }
    nine_slice made;
    cop_vec2 size;
    if (!from_def(spot.store->images, def, __func__, &made, &size)) {
        return (cop_node){0};
    }
    nine_slice *self = cop_take(spot.store->core, sizeof *self);
    if (!self) {
        cop_error_memory(spot.store->core, __func__);
        return (cop_node){0};
    }
    *self = made;
    hold(self);
    cop_node node = cop_node_make_custom(parent, &COP_NODE_DEF_OF(def, size), COP_NODE_TYPE_NINE_SLICE,
                                         &nine_slice_kind, (cop_owned){self, drop}, __func__);
    if (cop_node_locate(node, &spot)) {
        cop_spot_set_blend(spot, def->blend);
        if (def->anchor == COP_ANCHOR_DEFAULT) {
            cop_spot_set_anchor(spot, cop_image_anchor(made.image));
        }
    }
    return node;
}

static nine_slice *require_nine_slice(cop_node node, const char *call) {
    cop_spot spot;
    return cop_node_require_type(node, COP_NODE_TYPE_NINE_SLICE, call, &spot) ? cop_spot_custom(spot) : NULL;
}

bool cop_nine_slice_set_frame(cop_node node, const cop_frame *frame) {
    nine_slice *self = require_nine_slice(node, __func__);
    if (!self || !frame) {
        return self && cop_error(self->images->core, __func__, "the frame is null");
    }
    cop_found_frame found = {.image = self->image};
    if (cop_frame_has_origin(frame) || frame->frame) {
        found = cop_frame_resolve(self->images, frame, self->sheet, __func__);
    }
    cop_picture picture;
    if (!found.image || !cop_picture_cut(self->images->core, found.image, frame->source, __func__, &picture)) {
        return false;
    }
    nine_slice before = *self;
    self->image = found.image;
    self->sheet = found.sheet ? found.sheet : self->sheet;
    self->source = frame->source;
    if (cop_frame_has_origin(frame)) {
        self->naming = cop_naming_of(frame, &found);
    } else if (frame->frame) {
        self->naming = (cop_naming){.sheet = before.naming.sheet, .index = found.index};
    }
    hold(self);
    cop_image_let_go(self->images, before.image);
    cop_asset_let_go(before.sheet);
    cop_node_redraw(node);
    return true;
}

cop_frame cop_nine_slice_frame(cop_node node) {
    const nine_slice *self = require_nine_slice(node, __func__);
    return self ? cop_picture_frame(self->image, self->source, self->naming) : (cop_frame){0};
}

bool cop_nine_slice_set_insets(cop_node node, cop_insets insets) {
    nine_slice *self = require_nine_slice(node, __func__);
    if (!self || !check_insets(self->images->core, insets, __func__)) {
        return false;
    }
    self->insets = insets;
    cop_node_redraw(node);
    return true;
}

cop_insets cop_nine_slice_insets(cop_node node) {
    const nine_slice *self = require_nine_slice(node, __func__);
    if (!self) {
        return (cop_insets){0};
    }
    cop_picture picture = picture_of(self);
    return insets_in_use(self, &picture);
}

void cop_nine_slice_set_flip(cop_node node, bool x, bool y) {
    nine_slice *self = require_nine_slice(node, __func__);
    if (self) {
        self->flip_x = x;
        self->flip_y = y;
        cop_node_redraw(node);
    }
}

bool cop_nine_slice_is_flipped_x(cop_node node) {
    const nine_slice *self = require_nine_slice(node, __func__);
    return self && self->flip_x;
}

bool cop_nine_slice_is_flipped_y(cop_node node) {
    const nine_slice *self = require_nine_slice(node, __func__);
    return self && self->flip_y;
}

void cop_draw_nine_slice(cop_canvas canvas, const cop_nine_slice_def *def) {
    static const cop_nine_slice_def defaults;
    def = def ? def : &defaults;
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    nine_slice shown;
    cop_vec2 size;
    cop_pen pen;
    cop_rect box;
    if (walker && from_def(walker->store->images, def, __func__, &shown, &size) &&
        cop_canvas_arrange(walker, &COP_NODE_DEF_OF(def, size), def->blend, __func__, &pen, &box)) {
        cop_picture picture = picture_of(&shown);
        queue_slices(&walker->queue, &pen, &shown, cop_picture_place(&picture, def->anchor, box));
    }
}
