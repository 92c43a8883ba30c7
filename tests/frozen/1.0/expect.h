/* How these programs check themselves. Each expected value is worked out by hand. */
#ifndef EXPECT_H
#define EXPECT_H

#include <stdio.h>

static int failures;

static void expect(int holds, const char *what, int line) {
    if (!holds) {
        printf("line %d: %s does not hold\n", line, what);
        failures++;
    }
}

#define EXPECT(condition) expect((condition) ? 1 : 0, #condition, __LINE__)
#define EXPECT_NEAR(actual, expected, slack) \
    EXPECT((actual) >= (expected) - (slack) && (actual) <= (expected) + (slack))

#endif
