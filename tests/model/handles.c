/* A few handles of each kind, living and stale. */
#include "handles.h"

#include <string.h>

#include "arguments.h"

enum { KEPT = 12, KEPT_NODES = 48 };

static struct {
    uint64_t ids[KINDS][KEPT_NODES];
    kind wanted;
} kept;

void forget_handles(void) {
    memset(&kept, 0, sizeof kept);
    kept.wanted = NO_KIND;
}

static bool is_alive(kind of, uint64_t id) {
    switch (of) {
    case BODY: return cop_node_has_body((cop_node){id});
    case HITBOX: return cop_node_has_hitbox((cop_node){id});
    case TEXTURE:
    case TARGET: return cop_texture_is_alive((cop_texture){id});
    case TASK: return cop_task_is_alive((cop_task){id});
    case ACTION: return cop_action_is_alive((cop_action){id});
    case LISTENER: return cop_listener_is_alive((cop_listener){id});
    case SHEET: return cop_sheet_is_alive((cop_sheet){id});
    case MAP: return cop_map_is_alive((cop_map){id});
    case MAP_WORLD: return cop_map_world_is_alive((cop_map_world){id});
    case FONT: return cop_font_is_alive((cop_font){id});
    case SOUND: return cop_sound_is_alive((cop_sound){id});
    case VOICE: return cop_voice_is_alive((cop_voice){id});
    case SHADER: return cop_shader_is_alive((cop_shader){id});
    case MOUNT: return cop_mount_is_alive((cop_mount){id});
    case LOAD: return cop_load_is_alive((cop_load){id});
    case WORLD: return cop_physics_is_alive((cop_physics){id});
    case COLLIDER: return cop_collider_is_alive((cop_collider){id});
    case JOINT: return cop_joint_is_alive((cop_joint){id});
    case SKELETON: return cop_skeleton_is_alive((cop_skeleton){id});
    case CLIP: return id != 0;
    default: return cop_node_is_alive((cop_node){id});
    }
}

static size_t room_for(kind of) {
    return of == NODE ? KEPT_NODES : KEPT;
}

/* From a random place on. Where there is none, it is the one at that place. */
static uint64_t *find(kind of, bool alive) {
    size_t room = room_for(of);
    size_t first = roll() % room;
    for (size_t i = 0; i < room; i++) {
        uint64_t *id = &kept.ids[of][(first + i) % room];
        if ((*id && is_alive(of, *id)) == alive) {
            return id;
        }
    }
    return &kept.ids[of][first];
}

static void keep_once(kind of, uint64_t id) {
    for (size_t i = 0; i < room_for(of); i++) {
        if (kept.ids[of][i] == id) {
            return;
        }
    }
    *find(of, false) = id;
}

void keep(kind of, uint64_t id) {
    if (id == 0) {
        return;
    }
    keep_once(of, id);
    if (of <= LAST_NODE_KIND || of == TARGET) {
        keep_once(of == TARGET ? TEXTURE : NODE, id);
    }
    if (now.turn && now.turn->ticket) {
        now.turn->ticket->handle = id;
    }
}

static uint64_t odd_handle(kind of) {
    switch (between(0, 5)) {
    case 0: return 0;
    case 1: return coin() ? now.engine.id : now.other.id;
    case 2: return *find((kind)between(0, KINDS - 1), true);
    case 3: return *find(NODE, true);
    default: return *find(of, false);
    }
}

/* Callbacks are drawn to their own node and handle, as the worst cases lie there. */
static uint64_t choose(kind of) {
    if (odd()) {
        return odd_handle(of);
    }
    if (of == NODE && now.subject.id && one_in(3)) {
        return now.subject.id;
    }
    for (size_t i = 0; (now.subject.id || now.subject_handle) && i < room_for(of); i++) {
        uint64_t id = kept.ids[of][i];
        if (id && (id == now.subject.id || id == now.subject_handle) && coin()) {
            return id;
        }
    }
    uint64_t id = *find(of, true);
    kept.wanted = id && is_alive(of, id) ? kept.wanted : of;
    return id;
}

uint64_t pick(kind of) {
    uint64_t id = choose(of);
    now.turn->last_handle = of > LAST_NODE_KIND ? id : now.turn->last_handle;
    if (tracing) {
        printf("%*s(%llx)\n", 2 * so_far->depth, "", (unsigned long long)id);
    }
    return id;
}

kind take_wanted_kind(void) {
    kind wanted = kept.wanted;
    kept.wanted = NO_KIND;
    return wanted;
}

cop_engine any_engine(void) {
    if (!odd()) {
        return now.engine;
    }
    return coin() ? now.other : (cop_engine){odd_handle(NODE)};
}

cop_node any_node(void) {
    return node_of(NODE);
}

cop_node node_of(kind of) {
    cop_node node = PICK(cop_node, of);
    if (!now.turn->first_node.id) {
        now.turn->first_node = node;
    }
    return node;
}

cop_canvas canvas(void) {
    return now.canvas.id && !odd() ? now.canvas : (cop_canvas){coin() ? now.last_canvas.id : odd_handle(NODE)};
}
