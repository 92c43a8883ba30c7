"""The describer, on a small header whose facts are worked out by hand."""

import tempfile
import unittest
from pathlib import Path
from unittest import mock

from api import getters
from api.describe import describe
from api.description import DescriptionError

PRELUDE = """\
/** @file
 *  A sample. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
/** These are the version. */
#define COP_VERSION_MAJOR 3
#define COP_VERSION_MINOR 1
#define COP_VERSION_PATCH 4

typedef struct cop_box { uint64_t id; } cop_box; /**< A handle. */
typedef void (*cop_drop_fn)(void *user);
typedef void (*cop_box_fn)(cop_box box, const char *why, void *user);
void cop_box_release(cop_box box);
"""

SAMPLE = """
#define COP_SUM (COP_VERSION_MAJOR * 100 + 0x10U) /**< Café. */

/** These are sides. */
typedef enum cop_side {
    COP_SIDE_LEFT = 4,
    COP_SIDE_RIGHT,
    COP_SIDE_NONE, /**< Neither. */
} cop_side;

/** A base. */
typedef struct cop_base_def {
    float x, y; /**< A place. Default: 1,024.5. */
} cop_base_def;

/** The rest is as in cop_base_def. */
typedef struct cop_box_def {
    float y;
    float x;             /**< As in cop_base_def. Default: the middle. */
    const float *values; /**< `rows` times 3 of them. */
    int32_t rows;
    const char *const *names;
    size_t name_count;
    cop_side side;
    bool (*accept)(int32_t number, void *user);
    void *user;
    cop_drop_fn drop;
} cop_box_def;

cop_box cop_box_create(const cop_box_def *def);
/** There is no need to release it. */
cop_box cop_box_parent(cop_box box);
/** @name Looks
 *  Text lasts until the next frame.
 *  @{ */
/** These change it. */
void cop_box_set_shown(cop_box box, bool shown);
bool cop_box_is_shown(cop_box box);
void cop_box_set_name(cop_box box, const char *name);

const char *cop_box_title(cop_box box);
/** @} */
size_t cop_box_sides(cop_box box, cop_side *sides, size_t capacity, float corners[4]);
/** Calls it before returning. */
void cop_box_each(cop_box box, cop_box_fn fn, void *user);
"""


def described(text):
    with tempfile.TemporaryDirectory() as folder:
        header = Path(folder) / "sample.h"
        header.write_text(PRELUDE + text, encoding="utf-8")
        return describe(header)


def named(items, name):
    return next(item for item in items if item["name"] == name)


class Facts(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.api = described(SAMPLE)

    def field(self, name):
        return named(named(self.api["structs"], "cop_box_def")["fields"], name)

    def function(self, name):
        return named(self.api["functions"], f"cop_box_{name}")

    def test_constants_are_worked_out(self):
        self.assertEqual(self.api["version"], "3.1.4")
        self.assertEqual(named(self.api["macros"], "COP_SUM")["value"], 316)
        values = [(value["value"], value["comment"]) for value in self.api["enums"][0]["values"]]
        self.assertEqual(values, [(4, "These are sides."), (5, "These are sides."), (6, "Neither.")])

    def test_a_field_takes_its_comment_and_default_from_the_def_that_is_named(self):
        self.assertEqual(self.field("y")["default_value"], 1024.5)
        self.assertEqual(self.field("x")["comment"], "A place. Default: the middle.")
        self.assertNotIn("default_value", self.field("x"))
        self.assertEqual(self.field("side")["default"], "COP_SIDE_LEFT")

    def test_arrays_have_lengths_and_directions(self):
        self.assertEqual(self.field("values")["length"], "rows * 3")
        self.assertEqual((self.field("names")["length"], self.field("names")["pointers"]), ("name_count", 2))
        _, sides, _, corners = self.function("sides")["parameters"]
        self.assertEqual((sides["length"], sides["direction"]), ("capacity", "out"))
        self.assertEqual((corners["size"], corners["direction"]), (4, "out"))

    def test_pointers_and_handles_have_lifetimes(self):
        results = [self.function(name)["result"]["lifetime"] for name in ("create", "parent", "title")]
        self.assertEqual(results, ["owned", "borrowed", "frame"])
        self.assertEqual(self.field("user")["lifetime"], "until_drop")
        self.assertEqual(self.function("each")["parameters"][2]["lifetime"], "call")

    def test_a_function_pointer_keeps_its_names(self):
        callback = self.field("accept")["callback"]
        self.assertEqual([parameter["name"] for parameter in callback["parameters"]], ["number", "user"])
        self.assertEqual(callback["result"]["type"], "bool")

    def test_a_shared_comment_ends_at_an_empty_line(self):
        comments = [self.function(name)["comment"] for name in ("set_name", "is_shown", "title")]
        self.assertEqual(comments, ["These change it.", "Reads what cop_box_set_shown() sets.", ""])
        self.assertEqual(self.function("set_shown")["getter"], ["cop_box_is_shown"])
        self.assertNotIn("getter", self.function("set_name"))
        self.assertEqual([self.function(name).get("group") for name in ("title", "sides")], ["Looks", None])

    def test_a_setter_needs_a_getter_or_a_reason_and_not_both(self):
        api = described("""
            void cop_box_set_width(cop_box box, float width);
            float cop_box_width(cop_box box);
            void cop_box_set_depth(cop_box box, float depth);
            void cop_box_set_secret(cop_box box, float secret);
        """)
        with mock.patch.dict(getters.NO_GETTER, {"cop_box_set_secret": "", "cop_box_set_width": ""}, clear=True):
            faults = [fault.split(".")[0] for fault in getters.check(api)]
        self.assertEqual(faults, ["cop_box_set_depth has no getter", "cop_box_set_width has a getter, or has gone"])

    def test_what_the_header_leaves_unsaid_is_refused(self):
        with self.assertRaises(DescriptionError) as caught:
            described("""
                void cop_no_count(cop_box box, const float *samples, size_t frames);
                void cop_no_plural(cop_box box, const float *data, size_t count);
                const char *cop_no_lifetime(cop_box box);
                void cop_no_drop(cop_box box, cop_box_fn fn, void *user);
                cop_box cop_no_owner(cop_box box);
            """)
        names = [line.split(":")[0] for line in str(caught.exception).splitlines()[:-1]]
        self.assertEqual(names, ["cop_no_count", "cop_no_plural", "cop_no_lifetime", "cop_no_drop", "cop_no_owner"])


if __name__ == "__main__":
    unittest.main()
