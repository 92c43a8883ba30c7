/* Merges a frame's cels, from the back to the front. Only the part of the canvas that they cover is ever drawn on. */
#include <inttypes.h>

#include "base/sort.h"
#include "formats/aseprite/ase.h"

/* On the canvases of a frame and of the groups within each other, at one time. */
enum { MAX_OPEN_PIXELS = 2 * COP_MAX_IMAGE_PIXELS };
/* A step's key is its group, then its layer plus its z-index, then its z-index. */
enum { GROUP_SHIFT = 40, ORDER_SHIFT = 16, Z_BIAS = 1 << 15 };
/* A step's `pair` is its layer, and its cel or this. */
#define NO_CEL UINT32_MAX

/* The whole frame, or a group that is blended as one. */
typedef struct group {
    uint64_t plan; /* The rest is good only if this is the plan's serial. */
    cop_ase_box box;
    uint32_t first_step;
} group;

/* What one frame draws. The steps of a group lie together, in their order. */
typedef struct cop_ase_plan {
    uint64_t serial;
    group *groups; /* The frame, and then one for each layer. */
    cop_sort_item *steps;
    uint32_t step_count;
    uint64_t work;
} plan;

typedef struct open_group {
    uint32_t index, next_step;
    cop_ase_canvas canvas;
} open_group;

static uint64_t area_of(cop_ase_box box) {
    return (uint64_t)(box.right - box.left) * (uint64_t)(box.bottom - box.top);
}

static cop_ase_box box_around(cop_ase_box a, cop_ase_box b) {
    return (cop_ase_box){COP_MIN(a.left, b.left), COP_MIN(a.top, b.top), COP_MAX(a.right, b.right),
                         COP_MAX(a.bottom, b.bottom)};
}

static uint32_t group_of_layer(const cop_ase *ase, uint32_t layer) {
    return ase->blends_groups ? (uint32_t)(ase->layers.items[layer].parent + 1) : 0;
}

static uint32_t group_of_step(const cop_sort_item *step) {
    return (uint32_t)(step->key >> GROUP_SHIFT);
}

static void add_step(const cop_ase *ase, uint32_t layer, int32_t z, uint32_t cel) {
    uint32_t biased = (uint32_t)(z + Z_BIAS);
    uint64_t key = (uint64_t)group_of_layer(ase, layer) << GROUP_SHIFT | (uint64_t)(layer + biased) << ORDER_SHIFT;
    ase->plan->steps[ase->plan->step_count++] = (cop_sort_item){.key = key | biased, .pair = {layer, cel}};
}

/* Makes room for a box in a group and in those around it. */
static void cover(const cop_ase *ase, uint32_t index, cop_ase_box box) {
    plan *self = ase->plan;
    for (;; index = group_of_layer(ase, index - 1)) {
        group *own = &self->groups[index];
        bool is_new = own->plan != self->serial;
        self->work -= is_new ? 0 : area_of(own->box);
        *own = (group){self->serial, is_new ? box : box_around(own->box, box)};
        self->work += area_of(own->box);
        if (index == 0) {
            return;
        }
        if (is_new) {
            add_step(ase, index - 1, 0, NO_CEL);
        }
    }
}

static void make_plan(const cop_ase *ase, uint32_t index) {
    const cop_ase_frame *frame = &ase->frames.items[index];
    plan *self = ase->plan;
    self->serial++;
    self->step_count = 0;
    self->work = 0;
    self->groups[0] = (group){0};
    for (uint32_t i = frame->first_cel; i < frame->first_cel + frame->cel_count; i++) {
        const cop_ase_cel *cel = &ase->cels.items[i];
        cop_ase_box box = cop_ase_cel_box(ase, cel);
        if (ase->layers.items[cel->layer].shown && area_of(box) > 0) {
            add_step(ase, cel->layer, cel->z, i);
            cover(ase, group_of_layer(ase, cel->layer), box);
            self->work += COP_MAX(area_of(box), (uint64_t)(cel->grid->width * cel->grid->height));
        }
    }
    cop_sort(self->steps, self->step_count);
    for (uint32_t i = self->step_count; i-- > 0;) {
        self->groups[group_of_step(&self->steps[i])].first_step = i;
    }
}

bool cop_ase_frame_repeats(const cop_ase *ase, uint32_t frame) {
    const cop_ase_frame *now = &ase->frames.items[frame];
    const cop_ase_frame *before = frame > 0 ? now - 1 : NULL;
    bool repeats = before && now->cel_count == before->cel_count && now->palette == before->palette;
    for (uint32_t i = 0; repeats && i < now->cel_count; i++) {
        const cop_ase_cel *a = &ase->cels.items[now->first_cel + i];
        const cop_ase_cel *b = &ase->cels.items[before->first_cel + i];
        repeats = a->grid == b->grid && a->x == b->x && a->y == b->y && a->z == b->z && a->opacity == b->opacity;
    }
    return repeats;
}

/* Tilesets stay unpacked, all at once. */
static bool check_tilesets(const cop_ase *ase) {
    int64_t pixels = 0;
    for (uint32_t i = 0; i < ase->tilesets.count; i++) {
        pixels += ase->tilesets.items[i].grid.width * ase->tilesets.items[i].grid.height;
    }
    return pixels <= COP_MAX_IMAGE_PIXELS ||
           cop_cause_set(ase->cause, "its tilesets have more than the limit of %d pixels", COP_MAX_IMAGE_PIXELS);
}

bool cop_ase_prepare(cop_ase *ase, uint32_t frame_count) {
    uint32_t most_cels = 0;
    for (uint32_t i = 0; i < frame_count; i++) {
        most_cels = COP_MAX(most_cels, ase->frames.items[i].cel_count);
    }
    plan *self = cop_ase_take(ase, 1, sizeof *self);
    group *groups = cop_ase_take(ase, ase->layers.count + 1, sizeof *groups);
    cop_sort_item *steps = cop_ase_take(ase, 2 * ((size_t)most_cels + ase->layers.count) + 1, sizeof *steps);
    ase->row = cop_ase_take(ase, (size_t)ase->width, sizeof *ase->row);
    if (!self || !groups || !steps || !ase->row) {
        return false;
    }
    *self = (plan){.groups = groups, .steps = steps};
    ase->plan = self;
    uint64_t work = 0;
    for (uint32_t i = 0; i < frame_count && work <= COP_MAX_FLIPBOOK_WORK; i++) {
        if (!cop_ase_frame_repeats(ase, i)) {
            make_plan(ase, i);
            work += self->work;
        }
    }
    if (work > COP_MAX_FLIPBOOK_WORK) {
        return cop_cause_set(ase->cause, "its frames take more than the limit of %" PRIu64 " pixels to draw",
                             COP_MAX_FLIPBOOK_WORK);
    }
    return check_tilesets(ase);
}

static bool open_canvas(const cop_ase *ase, cop_ase_box box, cop_ase_canvas *canvas) {
    *canvas = (cop_ase_canvas){box};
    if (area_of(box) == 0) {
        return true;
    }
    if (!cop_bitmap_allocate(ase->core, &canvas->bitmap, box.right - box.left, box.bottom - box.top, ase->cause)) {
        return false;
    }
    memset(canvas->bitmap.pixels, 0, (size_t)area_of(box) * sizeof(cop_color));
    return true;
}

static void blend_group(const cop_ase_layer *layer, const cop_ase_canvas *from, const cop_ase_canvas *to) {
    for (ptrdiff_t y = 0; y < from->bitmap.height; y++) {
        cop_color *row = to->bitmap.pixels + (y + from->box.top - to->box.top) * to->bitmap.width;
        cop_ase_blend_row(row + (from->box.left - to->box.left), from->bitmap.pixels + y * from->bitmap.width,
                          (size_t)from->bitmap.width, layer->blend, layer->opacity);
    }
}

/* Opens the group of a layer on top of `depth` others. */
static bool enter_group(const cop_ase *ase, uint32_t layer, open_group *stack, uint32_t depth) {
    const group *own = &ase->plan->groups[layer + 1];
    stack[depth] = (open_group){layer + 1, own->first_step, {own->box}};
    uint64_t pixels = 0;
    for (uint32_t i = 0; i <= depth; i++) {
        pixels += area_of(stack[i].canvas.box);
    }
    if (pixels > MAX_OPEN_PIXELS) {
        return cop_cause_set(ase->cause, "its groups within each other cover more than the limit of %d pixels",
                             MAX_OPEN_PIXELS);
    }
    return open_canvas(ase, own->box, &stack[depth].canvas);
}

bool cop_ase_draw_frame(cop_ase *ase, uint32_t frame, bool whole, cop_ase_canvas *canvas) {
    const plan *self = ase->plan;
    make_plan(ase, frame);
    bool good = open_canvas(ase, whole ? (cop_ase_box){0, 0, ase->width, ase->height} : self->groups[0].box, canvas);
    open_group stack[COP_ASE_MAX_DEPTH + 1] = {{.canvas = *canvas}};
    for (uint32_t depth = 1; depth > 0;) {
        open_group *top = &stack[depth - 1];
        const cop_sort_item *step = &self->steps[top->next_step];
        if (good && top->next_step < self->step_count && group_of_step(step) == top->index) {
            top->next_step++;
            good = step->pair[1] == NO_CEL
                       ? enter_group(ase, step->pair[0], stack, depth++)
                       : cop_ase_draw_cel(ase, frame, &ase->cels.items[step->pair[1]], &top->canvas);
        } else if (--depth > 0) {
            if (good) {
                blend_group(&ase->layers.items[top->index - 1], &top->canvas, &stack[depth - 1].canvas);
            }
            cop_bitmap_free(ase->core, &top->canvas.bitmap);
        }
    }
    return good;
}
