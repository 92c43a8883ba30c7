/* Callbacks run in the middle of calls, so the model notes only what was asked for, and when. Who should be alive is
 * worked out afterwards, from the parents. */
#include "tree.h"

#include <math.h>
#include <string.h>

#include "arguments.h"

enum { MAX_MODELS = 4096, BATCH = 9 };

typedef struct model {
    cop_node node;
    cop_engine engine;
    struct model *parent;
    uint64_t parented; /* The moment of the call that gave it that parent. */
    uint64_t arrived;  /* Among equals in z. */
    cop_vec2 position, scale;
    int32_t z, retains;
    uint64_t name;
    bool hidden, is_scene, is_pool, built_in;
    bool made;      /* By the test. */
    bool loose;     /* The engine may move it. */
    bool arranges;  /* It may move its children. */
    bool mortal;    /* The engine may end it. */
    bool destroyed; /* It must be dead. */
    bool draining;  /* It is in the pool, and nothing has saved it since the frame began. */
} model;

static model models[MAX_MODELS];
static size_t model_count;

void forget_tree(void) {
    model_count = 0;
}

static model *model_of(cop_node node) {
    for (size_t i = model_count; node.id && i-- > 0;) {
        if (COP_SAME(models[i].node, node)) {
            return &models[i];
        }
    }
    return NULL;
}

static model *living(cop_node node) {
    return cop_node_is_alive(node) ? model_of(node) : NULL;
}

static uint64_t hash_of(const char *name) {
    uint64_t hash = 0;
    for (; name && *name; name++) {
        hash = hash * 131 + (uint8_t)*name;
    }
    return hash;
}

static bool is_finite(cop_vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

static model *add_model(cop_node node) {
    REQUIRE(model_count < MAX_MODELS, "the round has outgrown MAX_MODELS");
    cop_engine engine = cop_node_engine(node);
    bool is_pool = COP_SAME(node, cop_autorelease_pool(engine));
    models[model_count] = (model){
        .node = node,
        .engine = engine,
        .is_scene = COP_SAME(cop_node_scene(node), node),
        .is_pool = is_pool,
        .built_in = is_pool || COP_SAME(node, cop_engine_root(engine)) ||
                    COP_SAME(node, cop_director_notification_node(engine)),
    };
    return &models[model_count++];
}

/* Adopts the node and those above it, as far as they are strangers. */
static model *known(cop_node node) {
    model *below = NULL;
    for (cop_node at = node; cop_node_is_alive(at); at = cop_node_parent(at)) {
        model *found = model_of(at);
        model *own = found ? found : add_model(at);
        if (below) {
            below->parent = own;
        }
        if (found) {
            break;
        }
        own->loose = own->mortal = true;
        own->arranges = !own->is_scene && !own->built_in;
        below = own;
    }
    return living(node);
}

void adopt(kind of, cop_node node) {
    if (known(node)) {
        keep(of, node.id);
    }
}

static cop_node known_node(void) {
    cop_node node = any_node();
    known(node);
    return node;
}

cop_node loosened(cop_node node) {
    model *own = known(node);
    if (own) {
        own->loose = own->mortal = true;
    }
    return node;
}

/* Most nodes go into the running scene, so that they update and are drawn. */
void plan_node(void) {
    bool in_scene = one_in(3) && cop_engine_is_alive(now.engine);
    cop_node parent = in_scene ? cop_director_scene(now.engine) : (cop_node){0};
    parent = parent.id ? parent : node_of(one_in(4) ? (kind)between(LAYOUT, MENU) : NODE);
    known(parent);
    now.turn->place = (placement){
        .parent = parent,
        .position = coin() ? point() : (cop_vec2){0, 0},
        .scale = one_in(4) ? factors() : (cop_vec2){0, 0},
        .z = RARE(integer(-2, 2)),
        .name = RARE(any_name()),
        .hidden = one_in(16),
        .moment = now.moment,
    };
}

void note_made(kind of, cop_node node) {
    placement place = now.turn->place;
    if (place.moment != now.moment || node.id == 0) {
        adopt(of, node);
        return;
    }
    REQUIRE(cop_node_is_alive(node) && !model_of(node), "a new node is dead, or has another's handle");
    place = now.turn->null_def ? (placement){.parent = place.parent, .moment = place.moment} : place;
    model *own = add_model(node);
    own->parent = model_of(place.parent);
    own->arrived = place.moment;
    own->made = true;
    own->position = place.position;
    own->scale = (cop_vec2){place.scale.x != 0 ? place.scale.x : 1, place.scale.y != 0 ? place.scale.y : 1};
    own->z = place.z;
    own->name = hash_of(place.name);
    own->hidden = place.hidden;
    own->arranges = of >= WIDGET;
    own->loose = of == CAMERA || of == STREAK || own->arranges || own->parent->arranges;
    own->mortal = of == EMITTER || own->parent->is_pool;
    keep(of, node.id);
}

void set_parent(void) {
    cop_node node = known_node();
    cop_node parent = known_node();
    model *own = living(node);
    model *above = living(parent);
    bool stays = own && COP_SAME(cop_node_parent(node), parent);
    uint64_t moment = now.moment;
    if (!cop_node_set_parent(node, parent) || stays) {
        return;
    }
    REQUIRE(own && above && !own->is_scene && COP_SAME(own->engine, above->engine), "it should have been refused");
    own->mortal |= above->is_pool;
    own->loose |= above->arranges;
    own->draining = false;
    if (own->parented < moment) {
        own->parent = above;
        own->parented = moment;
        own->arrived = own->arrived > moment ? own->arrived : moment;
    }
}

static void note_vector(cop_node node, cop_vec2 value, bool is_scale) {
    model *own = living(node);
    if (own && is_finite(value)) {
        *(is_scale ? &own->scale : &own->position) = value;
    }
}

static void note_z(cop_node node, int32_t z) {
    model *own = living(node);
    if (own && own->z != z) {
        own->z = z;
        own->arrived = ++now.moment;
    }
}

void set_position(void) {
    cop_node node = any_node();
    cop_vec2 position = point();
    note_vector(node, position, false);
    cop_node_set_position(node, position);
}

void set_scale(void) {
    cop_node node = any_node();
    cop_vec2 scale = factors();
    note_vector(node, scale, true);
    cop_node_set_scale(node, scale);
}

void set_z(void) {
    cop_node node = any_node();
    int32_t z = integer(-2, 2);
    note_z(node, z);
    cop_node_set_z(node, z);
}

static void set_vectors(bool is_scale) {
    size_t count = (size_t)between(0, BATCH);
    cop_node *nodes = ROOM(cop_node, count);
    cop_vec2 *values = ROOM(cop_vec2, count);
    for (size_t i = 0; nodes && values && i < count; i++) {
        nodes[i] = any_node();
        values[i] = is_scale ? factors() : point();
        note_vector(nodes[i], values[i], is_scale);
    }
    (is_scale ? cop_nodes_set_scales : cop_nodes_set_positions)(nodes, values, count);
}

void set_positions(void) {
    set_vectors(false);
}

void set_scales(void) {
    set_vectors(true);
}

void set_zs(void) {
    size_t count = (size_t)between(0, BATCH);
    cop_node *nodes = ROOM(cop_node, count);
    int32_t *values = ROOM(int32_t, count);
    for (size_t i = 0; nodes && values && i < count; i++) {
        nodes[i] = any_node();
        values[i] = integer(-2, 2);
        note_z(nodes[i], values[i]);
    }
    cop_nodes_set_z(nodes, values, count);
}

/* With a living node, only a lack of memory makes a moment pass in this and the next. */
void set_name(void) {
    cop_node node = any_node();
    const char *name = any_name();
    model *own = living(node);
    uint64_t moment = now.moment;
    cop_node_set_name(node, name);
    if (own && moment == now.moment) {
        own->name = hash_of(name);
    }
}

void retain(void) {
    cop_node node = any_node();
    model *own = living(node);
    uint64_t moment = now.moment;
    cop_node_retain(node);
    if (own && moment == now.moment) {
        own->retains++;
        own->draining = false;
    }
}

void release(void) {
    cop_node node = any_node();
    model *own = living(node);
    if (own && own->retains > 0) {
        own->retains--;
    }
    cop_node_release(node);
}

void set_visible(void) {
    cop_node node = any_node();
    bool visible = !one_in(3);
    model *own = living(node);
    if (own) {
        own->hidden = !visible;
    }
    cop_node_set_visible(node, visible);
}

/* A camera's HUD is the engine's own too, and may refuse. */
static bool must_go(const model *own) {
    return own->made || own->is_scene;
}

void destroy_node(cop_node node) {
    model *own = known(node);
    if (own) {
        own->mortal = true;
        own->destroyed |= must_go(own);
    }
    cop_node_destroy(node);
}

void destroy(void) {
    destroy_node(any_node());
}

/* A callback can save a child, by moving it or changing its z. */
void destroy_children(void) {
    cop_node node = any_node();
    model **children = (model **)borrow(model_count * sizeof(model *));
    size_t count = 0;
    for (size_t i = 0; node.id && i < model_count; i++) {
        if (cop_node_is_alive(models[i].node) && COP_SAME(cop_node_parent(models[i].node), node)) {
            models[i].mortal = true;
            children[count++] = &models[i];
        }
    }
    uint64_t moment = now.moment;
    cop_node_destroy_children(node);
    for (size_t i = 0; i < count && moment == now.moment; i++) {
        children[i]->destroyed |= must_go(children[i]);
    }
}

void note_frame_begins(cop_engine engine) {
    for (model *own = models; own < models + model_count; own++) {
        own->draining =
            COP_SAME(own->engine, engine) && !own->is_scene && own->parent && own->parent->is_pool && own->retains == 0;
    }
}

void note_frame_ended(bool counted) {
    for (model *own = models; own < models + model_count; own++) {
        own->destroyed |= counted && own->draining;
        own->draining = false;
    }
}

static void check_life(const model *own, bool alive) {
    bool must_be_dead = !cop_engine_is_alive(own->engine);
    bool may_be_dead = false;
    size_t steps = 0;
    for (const model *above = own; above; above = above->parent) {
        REQUIRE(steps++ < model_count, "node %zu lies beneath itself", (size_t)(own - models));
        must_be_dead |= above->destroyed;
        may_be_dead |= above->mortal && !cop_node_is_alive(above->node);
    }
    REQUIRE(alive ? !must_be_dead : must_be_dead || may_be_dead, "node %llx should be %s",
            (unsigned long long)own->node.id, alive ? "dead" : "alive");
}

static void check_children(const model *own) {
    const model *before = NULL;
    size_t count = 0;
    size_t modelled = 0;
    uint64_t moment = now.moment;
    cop_children it = cop_node_children(own->node);
    /* With no memory to sort them, they come as they lie. */
    for (; moment == now.moment && cop_children_next(&it); count++) {
        const model *child = model_of(it.node);
        modelled += child != NULL;
        if (child && child->made) {
            REQUIRE(!before || before->z < child->z || (before->z == child->z && before->arrived < child->arrived),
                    "node %llx is out of order", (unsigned long long)it.node.id);
            before = child;
        }
    }
    for (const model *child = models; child < models + model_count; child++) {
        modelled -= (child->parent == own || child->is_scene) && cop_node_is_alive(child->node) &&
                    COP_SAME(cop_node_parent(child->node), own->node);
    }
    REQUIRE(moment != now.moment || (modelled == 0 && count == cop_node_child_count(own->node)),
            "a node's children are miscounted");
}

static void check_properties(const model *own) {
    unsigned long long id = own->node.id;
    cop_node parent = cop_node_parent(own->node);
    cop_node expected = own->is_scene ? cop_autorelease_pool(own->engine) : (cop_node){0};
    expected = own->parent ? own->parent->node : expected;
    REQUIRE(COP_SAME(parent, expected) || (own->is_scene && !parent.id), "node %llx has the wrong parent", id);
    REQUIRE(!own->made || hash_of(cop_node_name(own->node)) == own->name, "node %llx has the wrong name", id);
    REQUIRE(!own->made || cop_node_z(own->node) == own->z, "node %llx has the wrong z", id);
    REQUIRE(!parent.id || cop_node_is_running(parent) == cop_node_is_running(own->node),
            "node %llx and its parent are not both running", id);
    cop_vec2 position = cop_node_position(own->node);
    cop_vec2 scale = cop_node_scale(own->node);
    REQUIRE(is_finite(position) && is_finite(scale), "node %llx has a position or a scale that is not finite", id);
    if (!own->loose) {
        REQUIRE(position.x == own->position.x && position.y == own->position.y, "node %llx has moved", id);
        REQUIRE(scale.x == own->scale.x && scale.y == own->scale.y, "node %llx has the wrong scale", id);
        REQUIRE(cop_node_is_visible(own->node) != own->hidden, "node %llx has the wrong visibility", id);
    }
}

void check_tree(void) {
    for (const model *own = models; own < models + model_count; own++) {
        bool alive = cop_node_is_alive(own->node);
        check_life(own, alive);
        if (alive) {
            check_properties(own);
            /* Listing children tidies them, which must mostly be left to the frame. */
            if (one_in(8)) {
                check_children(own);
            }
        }
    }
}
