/* The cases in which Copra differs from cocos2d-x on purpose. */
#ifndef CONFORMANCE_DIFFERENCES_H
#define CONFORMANCE_DIFFERENCES_H

typedef struct difference {
    const char *kind, *name;
    const char *report; /* All that differs, as the runner reports it. The rest of the case must match. */
    const char *reason;
} difference;

/* Null for a case that is not listed. */
const difference *find_difference(const char *kind, const char *name);

#endif
