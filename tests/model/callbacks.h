/* The callbacks that the test registers. Each checks the promises about it, and then may make calls of its own. */
#ifndef TESTS_MODEL_CALLBACKS_H
#define TESTS_MODEL_CALLBACKS_H

#include "model.h"

void forget_tickets(void);
/* Once every engine has gone. */
void check_tickets(void);

/* A `user` for the call under way. The callback must not run once `owner`, if that is not null, has died. */
ticket *new_ticket(cop_node owner);
/* The same for one that comes with no drop. */
ticket *lent_ticket(void);
#define NO_OWNER ((cop_node){0})
#define OWNED(owner) .user = new_ticket(owner), .drop = on_drop
#define FN(name) (odd() ? NULL : (name))
/* Notes that the callback of that handle is about to be removed, and returns the handle. */
uint64_t removed(uint64_t handle);

/* What every callback does. `own` may be null. */
void react(ticket *own, cop_node subject);

void on_drop(void *user);
void on_state_drop(void *state);
void on_engine(cop_engine engine, void *user);
void on_error(cop_engine engine, const char *message, void *user);
void on_node(cop_node node, void *user);
void on_tick(cop_node node, float seconds, void *user);
void on_node_event(cop_node node, cop_node_event event, void *user);
void on_event(cop_node owner, const cop_event *event, void *user);
void on_draw(cop_node node, cop_canvas drawn_on, void *user);

#endif
