/* Turns the timing wheels, and sorts the runs that fall due. */
#include "motion/queue.h"

enum { DIGIT_BITS = 10, DIGITS = 1 << DIGIT_BITS };

/* A radix sort of runs by age. It deals them into a list for each digit, and so needs no room for a copy. */
typedef struct sorter {
    uint32_t newest;
    uint32_t age_bits; /* All the ages, ORed together. */
    bool any;          /* Most frames of a small game have no run due, and need not clear the lists. */
    cop_run *firsts[DIGITS];
    cop_run **ends[DIGITS];
} sorter;

/* Handles get their generations in order, so that tells which of two runs was started first. */
static uint32_t age_of(const cop_run *run, uint32_t newest) {
    return newest - cop_id_generation(run->handle.id);
}

static void begin_dealing(sorter *runs) {
    for (size_t digit = 0; digit < DIGITS; digit++) {
        runs->ends[digit] = &runs->firsts[digit];
    }
}

static COP_INLINE void deal(sorter *runs, cop_run *run, unsigned shift) {
    uint32_t age = age_of(run, runs->newest);
    cop_run ***end = &runs->ends[(age >> shift) % DIGITS];
    runs->age_bits |= age;
    run->link = *end;
    **end = run;
    *end = &run->next;
}

/* Joins the lists into one, with the highest digit first. */
static void end_dealing(sorter *runs, unsigned shift, cop_run **into) {
    for (size_t digit = COP_MIN(runs->age_bits >> shift, DIGITS - 1) + 1; digit-- > 0;) {
        if (runs->ends[digit] != &runs->firsts[digit]) {
            *into = runs->firsts[digit];
            runs->firsts[digit]->link = into;
            into = runs->ends[digit];
        }
    }
    *into = NULL;
}

/* Empties some slots. Runs that are not due yet go back. The runs lie all over memory, so the lists are followed side
 * by side, and the waits for memory overlap. */
static void gather_slots(cop_wheel *wheel, uint64_t first, size_t count, sorter *into) {
    enum { SIDE_BY_SIDE = 16 };
    cop_run *cursors[SIDE_BY_SIDE];
    size_t open = 0;
    while (count > 0 || open > 0) {
        for (; count > 0 && open < SIDE_BY_SIDE; count--) {
            cop_run **slot = &wheel->slots[first++ % COP_WHEEL_SLOTS];
            if (*slot) {
                COP_PREFETCH(*slot);
                cursors[open++] = *slot;
                *slot = NULL;
            }
        }
        for (size_t i = open; i-- > 0;) {
            cop_run *run = cursors[i];
            cursors[i] = run->next ? run->next : cursors[--open];
            COP_PREFETCH(cursors[i]);
            if (run->due > wheel->now) {
                cop_run_list_push(&wheel->slots[(uint64_t)run->due / COP_SLOT_TICKS % COP_WHEEL_SLOTS], run);
                continue;
            }
            if (!into->any) {
                into->any = true;
                begin_dealing(into);
            }
            deal(into, run, 0);
        }
    }
}

static void turn_wheel(cop_wheel *wheel, sorter *into) {
    uint64_t first = (uint64_t)wheel->gathered_to / COP_SLOT_TICKS;
    uint64_t count = (uint64_t)wheel->now / COP_SLOT_TICKS - first + 1;
    gather_slots(wheel, first, (size_t)COP_MIN(count, COP_WHEEL_SLOTS), into);
    wheel->gathered_to = wheel->now;
    wheel->recurring_due = wheel->recurring;
    if (wheel->recurring) {
        wheel->recurring->link = &wheel->recurring_due;
    }
    wheel->recurring = NULL;
    wheel->recurring_end = &wheel->recurring;
}

void cop_run_queue_advance(cop_run_queue *queue, const cop_beat *beat) {
    queue->wheels[COP_REAL_TIME].now = cop_ticks_add(queue->wheels[COP_REAL_TIME].now, beat->real);
    queue->wheels[COP_GAME_TIME].now = cop_ticks_add(queue->wheels[COP_GAME_TIME].now, beat->scaled);
}

void cop_run_queue_gather(cop_run_queue *queue, bool paused, uint32_t newest) {
    sorter runs;
    runs.newest = newest;
    runs.age_bits = 0;
    runs.any = false;
    queue->newest = newest;
    queue->due = NULL;
    turn_wheel(&queue->wheels[COP_REAL_TIME], &runs);
    if (!paused) {
        turn_wheel(&queue->wheels[COP_GAME_TIME], &runs);
    }
    if (runs.any) {
        end_dealing(&runs, 0, &queue->due);
    }
    for (unsigned shift = DIGIT_BITS; (uint64_t)runs.age_bits >> shift != 0; shift += DIGIT_BITS) {
        begin_dealing(&runs);
        for (cop_run *run = queue->due; run; run = run->next) {
            deal(&runs, run, shift);
        }
        end_dealing(&runs, shift, &queue->due);
    }
}

cop_run *cop_run_queue_take(cop_run_queue *queue) {
    cop_run *oldest = queue->due;
    for (size_t kind = 0; kind < COP_TIME_KINDS; kind++) {
        cop_run *other = queue->wheels[kind].recurring_due;
        if (other && (!oldest || age_of(other, queue->newest) > age_of(oldest, queue->newest))) {
            oldest = other;
        }
    }
    if (oldest) {
        cop_run_queue_remove(queue, oldest);
    }
    return oldest;
}

void cop_run_queue_init(cop_run_queue *queue) {
    for (size_t kind = 0; kind < COP_TIME_KINDS; kind++) {
        queue->wheels[kind].recurring_end = &queue->wheels[kind].recurring;
    }
}
