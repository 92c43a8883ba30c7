/* Changes to text that libFuzzer would seldom hit on, and that leave a document well formed: extreme numbers, and lines
 * that go missing or come twice. */
#include <stdlib.h>

#include "base/scan.h"
#include "harness.h"

static const char *const numbers[] = {
    "0",          "1",           "2",          "3",       "-1",        "-2",         "0.5",        "-0.5",
    "15",         "16",          "17",         "31",      "32",        "33",         "90",         "255",
    "256",        "1000",        "1024",       "16383",   "16384",     "32767",      "-32767",     "65535",
    "65536",      "-65536",      "999999",     "-999999", "1048576",   "4194303",    "16777215",   "-16777216",
    "1000000000", "-1000000000", "2147483647", "1e-3",    "1e-6",      "1e-20",      "1e-38",      "1e-45",
    "1e20",       "3e38",        "-3e38",      "1e308",   "536870913", "3221225474", "4294967295", "-2147483648",
};

typedef struct text {
    uint8_t *bytes;
    size_t size, room;
    unsigned seed;
} text;

static size_t roll(text *self, size_t sides) {
    self->seed = self->seed * 1664525U + 1013904223U;
    return (self->seed >> 8) % sides;
}

static bool is_in_number(uint8_t byte) {
    return cop_is_digit((char)byte) || byte == '.' || byte == '-';
}

static bool replace(text *self, size_t start, size_t end, const void *bytes, size_t size) {
    if (self->size - (end - start) + size > self->room) {
        return false;
    }
    memmove(self->bytes + start + size, self->bytes + end, self->size - end);
    memmove(self->bytes + start, bytes, size);
    self->size += size - (end - start);
    return true;
}

static bool change_number(text *self) {
    size_t end = roll(self, self->size);
    while (end < self->size && !cop_is_digit((char)self->bytes[end])) {
        end++;
    }
    size_t start = end;
    while (start > 0 && is_in_number(self->bytes[start - 1])) {
        start--;
    }
    while (end < self->size && (is_in_number(self->bytes[end]) || self->bytes[end] == 'e')) {
        end++;
    }
    const char *number = numbers[roll(self, COP_COUNT_OF(numbers))];
    return end > start && replace(self, start, end, number, strlen(number));
}

static bool change_line(text *self) {
    size_t start = roll(self, self->size);
    const uint8_t *newline = memchr(self->bytes + start, '\n', self->size - start);
    if (!newline) {
        return false;
    }
    while (start > 0 && self->bytes[start - 1] != '\n') {
        start--;
    }
    size_t end = (size_t)(newline + 1 - self->bytes);
    return roll(self, 2) ? replace(self, start, end, "", 0) : replace(self, end, end, self->bytes + start, end - start);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    text self = {bytes, size, room, seed};
    size_t choice = size > 0 && !memchr(bytes, 0, size) ? roll(&self, 10) : 0;
    bool changed = choice >= 4 && (choice == 4 ? change_line(&self) : change_number(&self));
    return changed ? self.size : LLVMFuzzerMutate(bytes, size, room);
}
