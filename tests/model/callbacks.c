/* Tickets, and the callbacks that several groups of calls share. */
#include "callbacks.h"

#include "table.h"

/* A timer or an action may catch up by 1,000 calls in a frame, and a round has some hundreds of them at most. */
enum { MAX_CALLBACKS_IN_A_CALL = 2000000 };

static ticket tickets[MAX_TICKETS];
static size_t ticket_count;

void forget_tickets(void) {
    ticket_count = 0;
}

void check_tickets(void) {
    for (const ticket *own = tickets; own < tickets + ticket_count; own++) {
        REQUIRE(own->dropped == own->owed_drop, "the drop from %s never ran", own->call);
        REQUIRE(own->next_event == COP_NODE_ENTER, "node %llx entered, but never exited",
                (unsigned long long)own->owner.id);
    }
}

ticket *new_ticket(cop_node owner) {
    REQUIRE(ticket_count < MAX_TICKETS, "the round has outgrown MAX_TICKETS");
    tickets[ticket_count] = (ticket){.call = now.turn->name, .owner = owner, .owed_drop = true};
    now.turn->ticket = &tickets[ticket_count++];
    return now.turn->ticket;
}

ticket *lent_ticket(void) {
    ticket *own = new_ticket(NO_OWNER);
    own->owed_drop = false;
    return own;
}

uint64_t removed(uint64_t handle) {
    for (ticket *own = tickets; handle && own < tickets + ticket_count; own++) {
        own->removed |= own->handle == handle;
    }
    return handle;
}

static void make_calls(int count, void (*call)(void)) {
    for (; count > 0 && now.reactions_left > 0 && so_far->depth < MAX_DEPTH; count--) {
        now.reactions_left--;
        call();
    }
}

/* Ends whatever the handle names. Each of these is silent for a handle of another kind. */
static void end_handle(uint64_t id) {
    cop_texture_release((cop_texture){id});
    cop_sheet_release((cop_sheet){id});
    cop_map_release((cop_map){id});
    cop_font_release((cop_font){id});
    cop_sound_release((cop_sound){id});
    cop_shader_release((cop_shader){id});
    cop_clip_release((cop_clip){id});
    cop_task_cancel((cop_task){id});
    cop_action_stop((cop_action){id});
    cop_listener_cancel((cop_listener){id});
    cop_voice_stop((cop_voice){id});
    cop_load_cancel((cop_load){id});
    cop_joint_destroy((cop_joint){id});
    cop_collider_destroy((cop_collider){id});
    cop_physics_destroy((cop_physics){id});
}

/* Takes away, or moves in memory, what the engine is most likely to be holding a pointer to. */
static void spite(void) {
    cop_node node = cop_node_is_alive(now.subject) ? now.subject : cop_engine_root(now.engine);
    cop_node parent = cop_node_is_alive(node) ? cop_node_parent(node) : node;
    int way = between(0, 5);
    if (tracing) {
        printf("%*sspite %d on %llx\n", 2 * so_far->depth, "", way, (unsigned long long)node.id);
    }
    if (way <= 1) {
        destroy_node(way == 1 && one_in(3) ? parent : node);
    } else if (way <= 3) {
        end_handle(way == 2 && now.turn ? now.turn->last_handle : now.subject_handle);
        cop_cache_purge(now.engine);
    } else {
        cop_node made[20];
        for (size_t i = 0; i < COUNT_OF(made); i++) {
            made[i] = cop_node_create(way == 4 && parent.id ? parent : node, &(cop_node_def){.z = -1});
            if (!made[i].id) {
                return;
            }
        }
        for (size_t i = 0; i < COUNT_OF(made); i++) {
            cop_node_destroy(made[i]);
        }
    }
}

void react(ticket *own, cop_node subject) {
    now.moment++;
    REQUIRE(++now.callbacks < MAX_CALLBACKS_IN_A_CALL, "there is no end to the callbacks");
    if (own) {
        REQUIRE(!own->dropped, "a callback from %s ran after its drop", own->call);
        REQUIRE(!own->removed, "a callback from %s ran after it was removed", own->call);
        REQUIRE(!own->owner.id || cop_node_is_alive(own->owner), "a callback from %s outlived its owner", own->call);
        own->on_stack++;
    }
    if (one_in(own ? now.reserve : 2 * now.reserve - 1)) {
        round_state outer = now;
        now.subject = subject;
        now.subject_handle = own ? own->handle : outer.subject_handle;
        if (tracing) {
            printf("%*s[a callback from %s]\n", 2 * so_far->depth, "", own ? own->call : "an error or a drop");
        }
        make_calls(one_in(4) && cop_engine_is_alive(now.engine), spite);
        make_calls(between(0, 4), make_random_call);
        now.subject = outer.subject;
        now.subject_handle = outer.subject_handle;
    }
    if (own) {
        own->on_stack--;
    }
}

void on_drop(void *user) {
    ticket *own = user;
    REQUIRE(own->owed_drop && !own->dropped, "the drop from %s ran twice", own->call);
    REQUIRE(own->on_stack == 0, "the drop from %s ran inside its callback", own->call);
    own->dropped = true;
    react(NULL, own->owner);
}

void on_state_drop(void *state) {
    on_drop(*(ticket **)state);
}

void on_engine(cop_engine engine UNUSED, void *user) {
    react(user, NO_OWNER);
}

/* The node that the failed call was working on is the best one to meddle with. */
void on_error(cop_engine engine UNUSED, const char *message, void *user UNUSED) {
    REQUIRE(message && *message, "an error has no message");
    if (tracing) {
        printf("%*s! %.200s\n", 2 * so_far->depth, "", message);
    }
    react(NULL, now.turn && now.turn->first_node.id ? now.turn->first_node : now.subject);
}

void on_node(cop_node node, void *user) {
    react(user, node);
}

void on_tick(cop_node node, float seconds, void *user) {
    SEE(seconds);
    REQUIRE(cop_node_is_alive(node), "a callback was given a dead node");
    react(user, node);
}

void on_node_event(cop_node node, cop_node_event event, void *user) {
    ticket *own = user;
    REQUIRE(event == own->next_event || (event == COP_NODE_CLEANUP && own->next_event == COP_NODE_ENTER),
            "a watcher heard event %d in place of %d", (int)event, (int)own->next_event);
    own->next_event = event >= COP_NODE_EXIT ? COP_NODE_ENTER : event + 1;
    react(own, node);
}

void on_event(cop_node owner, const cop_event *event, void *user) {
    const cop_event *outer = now.event;
    SEE(event->pointer.position);
    SEE(event->pointer.delta);
    SEE(event->pointer.start);
    SEE(event->gesture.position);
    SEE(event->gesture.delta);
    SEE(event->gesture.velocity);
    SEE(event->gesture.scale);
    SEE(event->gesture.rotation);
    SEE(event->gamepad.value);
    SEE(event->text.utf8);
    SEE(event->custom.name);
    for (size_t i = 0; i < event->pointers.count; i++) {
        SEE(event->pointers.items[i].position);
    }
    if (event->type == COP_EVENT_POINTER && event->phase == COP_PHASE_BEGAN && coin()) {
        cop_event_claim(event);
    }
    now.event = event;
    react(user, owner);
    now.event = outer;
}

void on_draw(cop_node node, cop_canvas drawn_on, void *user) {
    cop_canvas outer = now.canvas;
    now.canvas = drawn_on;
    react(user, node);
    ((ticket *)user)->on_stack++;
    make_calls(between(0, 3), make_drawing_call);
    ((ticket *)user)->on_stack--;
    now.canvas = outer;
    now.last_canvas = drawn_on;
}
