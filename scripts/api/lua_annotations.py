"""How the type of each field, argument and result is written for lua-language-server."""

from .lua_comments import type_name
from .lua_model import Call, Model
from .lua_types import Callback, Field, Type

# A node whose kind cannot be told from the call. lua_stubs.py declares it.
ANY_NODE = "cop.any_node"

_SCALARS = {
    "bool": "boolean", "float": "number", "double": "number", "optional": "number", "text": "string",
    "shown_text": "string", "byte": "string", "color": "cop.color", "step": "cop.step", "heard_event": "cop.event",
    "event_data": "any", "colors": "string|(cop.color|string)[]", "samples": "number[]",
    "map_properties": "table<string|integer, any>", "anchor_point": "cop.vec2", "save_names": "string[]",
}
# What a script may give besides.
_ALSO_TAKEN = {"color": "string", "shown_text": "number", "anchor_point": "cop.anchor"}

# The kinds of node that these give, where their names do not tell.
_KINDS_GIVEN = {
    "cop_node_create_custom": "custom", "cop_node_scene": "scene", "cop_director_scene": "scene",
    "cop_director_find_scene": "scene", "cop_tilemap_add_layer": "map_layer", "cop_tilemap_layer": "map_layer",
    "cop_tilemap_object_to_sprite": "sprite", "cop_list_row": "list_row", "cop_engine_root": "node",
    "cop_camera_hud": "node", "cop_physics_create_debug_node": "physics_outlines",
    "cop_hitboxes_create_debug_node": "hitbox_outlines",
}
# And those that a callback's parameters of these names are.
_KINDS_PASSED = {"sprite": "sprite", "row": "list_row", "layer": "map_layer", "widget": "widget"}


def is_index(each: Field) -> bool:
    return each.type.key.startswith("index_")


def _listed(each: Field, item: str) -> str:
    if each.shape not in ("array", "out_array", "fixed"):
        return item
    return f"({item})[]" if "|" in item else f"{item}[]"


def _plain(made: Type) -> str:
    return _SCALARS.get(made.key) or ("integer" if made.kind == "scalar" else type_name(made))


class Annotations:
    def __init__(self, model: Model) -> None:
        self.model = model

    def given(self, each: Field, kind: str = ANY_NODE) -> str:
        """The type of what the engine gives. `kind` is that of a node."""
        return _listed(each, kind if each.type.key == "node" else _plain(each.type))

    def taken(self, each: Field, owner: str = ANY_NODE) -> str:
        """The type of what a script may give. `owner` is that of the node which a callback gets first."""
        if each.callback:
            return self._function(each.callback, owner)
        made = each.type
        forms = [_plain(made), _ALSO_TAKEN.get(made.key, "")]
        forms += ["number"] * ("number_for_both" in each.flags or made.read == "read_loose_tuple")
        # A shorthand is never itself a struct with a shorthand, so this goes one deep.
        forms += [self.taken(one, owner) for one in made.fields if one.name == made.shorthand]
        return _listed(each, "|".join(filter(None, dict.fromkeys(forms))))

    def _function(self, callback: Callback, owner: str) -> str:
        parameters = []
        for place, each in enumerate(callback.parameters):
            kind = f"cop.{_KINDS_PASSED[each.name]}" if each.name in _KINDS_PASSED else ANY_NODE if place else owner
            parameters.append(f"{each.name}: {self.given(each, kind)}")
        head, result = f"fun({', '.join(parameters)})", callback.result
        return f"({head}: {self.given(result)}{'?' * ('may_be_nil' in result.flags)})" if result else head

    def result(self, call: Call) -> str:
        """What is nil only after an error, or when a search by name fails, does not ask for a check."""
        returned, c_name = call.returned, call.source["name"]
        if call.part or not returned:
            return call.part and f"cop.{call.part}"
        kind = _KINDS_GIVEN.get(c_name, c_name.removeprefix("cop_").removesuffix("_create"))
        text = self.given(returned, f"cop.{kind}" if kind in self.model.classes else ANY_NODE)
        return text + "?" * (returned.shape == "out" or is_index(returned))
