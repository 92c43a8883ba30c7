/* cocos2d-x's draw order and batches.
 *
 * Game code cannot watch the sorted order, but it can ask for a hash of what is drawn. So each sprite shows a pixel of
 * its own, and a second engine draws the recorded order by hand, with no tree and no z. The two hashes must agree. */
#include "kinds.h"

enum { SPRITE_WIDTH = 26, SPRITE_HEIGHT = 37, TEXTURES = 8, TEXTURE_SIDE = 64 };

typedef struct stage {
    trial *trial;
    cop_node scene;
    cop_texture textures[TEXTURES];
} stage;

/* The state of each sprite. */
typedef struct look {
    int32_t texture;
    cop_rect source;
} look;

typedef struct world {
    stage tree, by_hand;
    int32_t sprites;
    const cJSON *frames; /* The recorded ones. */
    int frame;
    const cJSON *order; /* Of this frame. */
    bool checks_order;
} world;

/* Each texture stands alone: in the atlas all would share a call, and the bound on calls would say nothing. */
static stage open_stage(trial *t) {
    static const cop_color pixels[TEXTURE_SIDE * TEXTURE_SIDE];
    open_engine(t, (cop_engine_def){.design_size = {1280, 720}, .hash_draws = true});
    stage opened = {.trial = t, .scene = open_scene(t)};
    for (int i = 0; i < TEXTURES; i++) {
        cop_texture_def def = {.pixels = pixels, .width = TEXTURE_SIDE, .height = TEXTURE_SIDE, .no_atlas = true};
        opened.textures[i] = cop_texture_create(t->engine, &def);
    }
    return opened;
}

static cop_sprite_def sprite_def(const stage *on, look shown) {
    return (cop_sprite_def){
        .texture = on->textures[shown.texture], .source = shown.source, .size = {SPRITE_WIDTH, SPRITE_HEIGHT}};
}

static cop_node create_sprite(world *w, cop_node parent, int32_t texture) {
    int32_t column = w->sprites % TEXTURE_SIDE;
    int32_t row = w->sprites / TEXTURE_SIDE % TEXTURE_SIDE;
    w->sprites++;
    look shown = {texture, {(float)column, (float)row, 1, 1}};
    cop_sprite_def def = sprite_def(&w->tree, shown);
    def.position = cop_node_from_world(parent, cop_vec2_scale(cop_engine_design_size(w->tree.trial->engine), 0.5f));
    cop_node sprite = cop_sprite_create(parent, &def);
    look *state = cop_node_add_state(sprite, sizeof *state, NULL);
    if (state) {
        *state = shown;
    }
    return sprite;
}

static void draw_recorded_order(cop_node owner, cop_canvas canvas, void *user) {
    (void)owner;
    world *w = user;
    trial *t = w->tree.trial;
    EACH(t, id, w->order) {
        const char *name = as_text(t, id, "order");
        cop_node sprite = cop_node_find(w->tree.scene, name);
        const look *shown = COP_IS_NULL(sprite) ? NULL : cop_node_state(sprite);
        if (!shown) {
            refuse(t, "frames[%d].order has \"%s\", which is no sprite in the scene", w->frame, name);
            return;
        }
        cop_sprite_def def = sprite_def(&w->by_hand, *shown);
        def.position = cop_node_to_world(sprite, (cop_vec2){0, 0});
        def.blend = cop_node_blend(sprite);
        cop_draw_sprite(canvas, &def);
    }
}

static cop_node node_at(world *w, const cJSON *data, const char *key) {
    return node_named(w->tree.trial, w->tree.scene, text_at(w->tree.trial, data, key));
}

#define NODE_FIELDS "id parent z global_z visible texture blend kind position"

static void add_node(void *user, const cJSON *data) {
    static const char *const kinds[] = {"sprite", "node", "batch"};
    /* In the order of cop_blend. */
    static const char *const blends[] = {"premultiplied", "additive", "multiply", "screen"};
    world *w = user;
    trial *t = w->tree.trial;
    cop_node parent = node_at(w, data, "parent");
    bool draws = !field(data, "kind") || choice_at(t, data, "kind", kinds, COUNT_OF(kinds)) == 0;
    int32_t texture = field(data, "texture") ? as_integer(t, field(data, "texture"), "texture", 0, TEXTURES - 1) : 0;

    cop_node node = draws ? create_sprite(w, parent, texture) : cop_node_create(parent, NULL);
    cop_node_set_name(node, text_at(t, data, "id"));
    cop_node_set_z(node, integer_at(t, data, "z"));
    cop_node_set_global_z(node, float_or(t, data, "global_z", 0));
    cop_node_set_visible(node, bool_or(t, data, "visible", true));
    if (field(data, "blend")) {
        cop_node_set_blend(node, (cop_blend)choice_at(t, data, "blend", blends, COUNT_OF(blends)));
    }
    if (field(data, "position")) {
        cop_node_set_position(node, cop_vec2_subtract(vec2_at(t, data, "position"), anchor_offset(parent)));
    }
}

static void set_z(void *user, const cJSON *op) {
    world *w = user;
    cop_node_set_z(node_at(w, op, "node"), integer_at(w->tree.trial, op, "z"));
}

static void remove_node(void *user, const cJSON *op) {
    cop_node_destroy(node_at(user, op, "node"));
}

static void check_counts(world *w, const cJSON *expected) {
    trial *t = w->tree.trial;
    cop_stats stats = cop_engine_stats(t->engine);
    int32_t most_calls = count_at(t, expected, "draw_calls");
    if (stats.draw_calls > (uint32_t)most_calls) {
        differ(t, "frames[%d].draw_calls is %u, but the data allows at most %d", w->frame, stats.draw_calls,
               most_calls);
    }
    double sprites = 0;
    EACH(t, count, array_at(t, expected, "sprites_per_call")) {
        sprites += as_number(t, count, "sprites_per_call");
    }
    if (stats.sprites != sprites) {
        differ(t, "frames[%d] has %u sprites, but the data's sprites_per_call add up to %g", w->frame, stats.sprites,
               sprites);
    }
}

static void check_order(world *w, const cJSON *expected) {
    trial *t = w->tree.trial;
    w->order = array_at(t, expected, "order");
    run_frame(w->by_hand.trial, 0);
    if (cop_engine_stats(t->engine).draw_hash != cop_engine_stats(w->by_hand.trial->engine).draw_hash) {
        char *order = cJSON_PrintUnformatted(w->order);
        differ(t, "frames[%d].order is not %s, which the data has", w->frame, order ? order : "that");
        cJSON_free(order);
        /* The hash is over all frames so far. */
        w->checks_order = false;
    }
}

static void frame(void *user, const cJSON *op) {
    (void)op;
    world *w = user;
    const cJSON *expected = cJSON_GetArrayItem(w->frames, w->frame);
    allow_fields(w->tree.trial, expected, "order draw_calls sprites_per_call");
    run_frame(w->tree.trial, 0);
    if (w->checks_order || (w->frame == 0 && field(expected, "order"))) {
        check_order(w, expected);
    }
    check_counts(w, expected);
    w->frame++;
}

static const operation operations[] = {
    {"add_node", "op " NODE_FIELDS, add_node},
    {"remove_node", "op node", remove_node},
    {"set_z", "op node z", set_z},
    {"frame", "op", frame},
    {0},
};

void run_draw(trial *t, const cJSON *input, const cJSON *output) {
    allow_fields(t, input, "nodes steps plain_sprites");
    allow_fields(t, output, "frames");
    trial second = {0};
    world w = {.tree = open_stage(t), .by_hand = open_stage(&second), .frames = array_at(t, output, "frames")};
    cop_schedule_draw(w.by_hand.scene, &(cop_draw_handler_def){.fn = draw_recorded_order, .user = &w});
    EACH(t, data, array_at(t, input, "nodes")) {
        allow_fields(t, data, NODE_FIELDS);
        add_node(&w, data);
    }
    /* Plain sprites have no names, so a case with them has no order. */
    int32_t plain_sprites = field(input, "plain_sprites") ? count_at(t, input, "plain_sprites") : 0;
    w.checks_order = plain_sprites == 0;
    for (int32_t i = 0; i < plain_sprites && !t->broken; i++) {
        create_sprite(&w, w.tree.scene, 0);
    }
    run_operations(t, operations, array_at(t, input, "steps"), &w);
    close_engine(&second);
    close_engine(t);
    if (second.broken) {
        refuse(t, "while drawing the recorded order, %s", second.report);
    }
    if ((size_t)w.frame != item_count(w.frames)) {
        refuse(t, "the steps draw %d frames, but the output has %zu", w.frame, item_count(w.frames));
    }
}
