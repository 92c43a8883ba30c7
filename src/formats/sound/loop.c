/* Reads loop points from comments. No standard has them: these are the spellings of RPG Maker, SDL_mixer and ZDoom. */
#include "formats/sound/loop.h"

#include <math.h>
#include <string.h>

#include "base/scan.h"

/* A whole number of frames, or else seconds, as in 1.5, 0:01.5 or 0:00:01.5. 0 if it is neither. */
static int64_t read_place(const char *text, int32_t rate) {
    double frames_each = strpbrk(text, ":.") ? rate : 1;
    double total = 0;
    double part;
    text = cop_skip_spaces(text);
    while (cop_is_digit(*text) && cop_scan_number(&text, &part)) {
        total = total * 60 + part;
        if (*text != ':') {
            return *cop_skip_spaces(text) == '\0' && total < 1e12 ? llround(total * frames_each) : 0;
        }
        text++;
    }
    return 0;
}

void cop_loop_read_comment(cop_loop_marks *marks, const void *comment, size_t size, int32_t rate) {
    char text[64] = "";
    if (size == 0 || size >= sizeof text || rate > 1 << 20) {
        return;
    }
    memcpy(text, comment, size);
    char *value = strchr(text, '=');
    if (!value) {
        return;
    }
    *value++ = '\0';
    char name[sizeof text] = "";
    for (size_t from = 0, to = 0; text[from] != '\0'; from++) {
        if (!strchr("_- ", text[from])) {
            name[to++] = text[from];
        }
    }
    if (cop_same_word(name, "loopstart")) {
        marks->start = read_place(value, rate);
    } else if (cop_same_word(name, "loopend")) {
        marks->end = read_place(value, rate);
    } else if (cop_same_word(name, "looplength")) {
        marks->length = read_place(value, rate);
    }
}

cop_loop_marks cop_loop_fit(cop_loop_marks marks, int64_t frames) {
    int64_t end = marks.length > 0 ? marks.start + marks.length : marks.end;
    bool given = marks.start > 0 || end > 0;
    end = end > 0 ? COP_MIN(end, frames) : frames;
    return given && marks.start < end ? (cop_loop_marks){marks.start, end, end - marks.start} : (cop_loop_marks){0};
}
