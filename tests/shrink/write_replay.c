/* Writes the replay that stdin describes to stdout. Each line is a frame's number, in rising order, and one of these:
 *
 *   key PHASE LETTER     mouse PHASE X Y     pad PHASE     button PHASE NUMBER     axis NUMBER VALUE
 *   text WORD     paste WORD     size WIDTH HEIGHT     step SECONDS     lifecycle NUMBER     idle
 *
 * A phase is 0 for down, 1 for a move and 2 for up. */
#include <stdio.h>
#include <stdlib.h>

#include "app/replay/writer.h"
#include "frame/draw_list.h"

#define USUAL_STEP (COP_TICKS_PER_SECOND / 60)

static bool add(const cop_core *core, cop_frame_input *input, const char *what, char words[3][64]) {
    const float numbers[] = {strtof(words[0], NULL), strtof(words[1], NULL), strtof(words[2], NULL)};
    cop_phase phase = (cop_phase)numbers[0];
    const struct {
        const char *name;
        cop_signal signal;
    } signals[] = {
        {"key", {COP_SIGNAL_KEY, phase, .code = COP_KEY_A + words[1][0] - 'A'}},
        {"mouse", {COP_SIGNAL_POINTER, phase, COP_MOUSE_ID, .position = {numbers[1], numbers[2]}}},
        {"pad", {COP_SIGNAL_GAMEPAD, phase}},
        {"button", {COP_SIGNAL_GAMEPAD_BUTTON, phase, .code = (int32_t)numbers[1]}},
        {"axis", {COP_SIGNAL_GAMEPAD_AXIS, .code = (int32_t)numbers[0], .values = {numbers[1]}}},
        {"text", {COP_SIGNAL_TEXT}},
        {"paste", {COP_SIGNAL_CLIPBOARD}},
        {"lifecycle", {COP_SIGNAL_LIFECYCLE, .code = (int32_t)numbers[0]}},
    };
    for (size_t i = 0; i < COP_COUNT_OF(signals); i++) {
        if (strcmp(what, signals[i].name) == 0) {
            return cop_signals_add(core, &input->signals, signals[i].signal, words[0]);
        }
    }
    if (strcmp(what, "size") == 0) {
        input->surface.width = (int32_t)numbers[0];
        input->surface.height = (int32_t)numbers[1];
    } else if (strcmp(what, "step") == 0) {
        input->step = cop_ticks_from_seconds((double)numbers[0]);
    } else {
        return strcmp(what, "idle") == 0;
    }
    return true;
}

int main(void) {
    static cop_core heap;
    heap.allocator = cop_default_allocator();
    cop_replay_writer writer = {&heap};
    cop_frame_input input = {1, .step = USUAL_STEP, .surface = {320, 180, 1}};
    cop_replay_write_header(&writer, &(cop_replay_header){COP_DRAWING_REVISION, 7, .surface = input.surface});
    bool good = true;
    for (char line[256]; good && fgets(line, sizeof line, stdin);) {
        char *rest = NULL;
        for (uint64_t frame = strtoull(line, &rest, 10); input.frame < frame; input.frame++) {
            cop_replay_write_input(&writer, &input, NULL);
            cop_signals_clear(&input.signals);
            input.step = USUAL_STEP;
        }
        char what[16];
        char words[3][64] = {""};
        good = sscanf(rest, "%15s %63s %63s %63s", what, words[0], words[1], words[2]) > 0 &&
               add(&heap, &input, what, words);
    }
    cop_replay_write_input(&writer, &input, NULL);
    cop_replay_write_end(&writer, NULL);
    good = good && !writer.starved && fwrite(writer.bytes.items, writer.bytes.count, 1, stdout) == 1;
    cop_signals_free(&heap, &input.signals);
    cop_array_free(&heap, &writer.bytes);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
