/* The table of deliberate differences: the only place where a case is known by its name. */
#include "differences.h"

#include "json.h"

static const difference differences[] = {
    {
        .kind = "scheduler",
        .name = "interval_not_multiple_of_dt",
        .report =
            "ticks[12] is [[\"A.t\",0.3]], but the data has []; ticks[13] is [], but the data has [[\"A.t\",0.3]]",
        .reason = "a duration ends once it is within a millionth of its length, so five periods of 0.3 s end at "
                  "1.5 s; in cocos2d-x rounding puts that call a tick later",
    },
    {
        .kind = "scheduler",
        .name = "remove_and_add_again_in_update",
        .report = "ticks[1] is [[\"A\",0.125],[\"C\",0.125]], "
                  "but the data has [[\"A\",0.125],[\"C\",0.125],[\"B\",0.125]]",
        .reason = "what is added during a pass first runs in the next such pass, so an update that is removed and "
                  "added again inside another does not run in that frame",
    },
};

const difference *find_difference(const char *kind, const char *name) {
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (same_text(differences[i].kind, kind) && same_text(differences[i].name, name)) {
            return &differences[i];
        }
    }
    return NULL;
}
