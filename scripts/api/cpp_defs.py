"""The C++ twin of each struct that has callbacks: the same fields, with a copra::function for each callback."""

from .description import Description, DescriptionError, Member, Signature, Struct


def declare(c_type: str, name: str) -> str:
    return f"{c_type}{name}" if c_type.endswith(("*", "&")) else f"{c_type} {name}"


def twin(name: str) -> str:
    return "copra::" + name.removeprefix("cop_")


class Defs:
    def __init__(self, description: Description) -> None:
        self.handles = {handle["name"] for handle in description["handles"]}
        self.callbacks = {one["name"]: one for one in description["callbacks"] if one["name"] != "cop_drop_fn"}
        # Each comes after those that it holds.
        self.structs: dict[str, Struct] = {}
        while more := [
            struct for struct in description["structs"]
            if struct["name"] not in self.structs and self._has_callbacks(struct)
            and self._is_ready(description, struct)
        ]:
            self.structs |= {struct["name"]: struct for struct in more}

    def _has_callbacks(self, struct: Struct) -> bool:
        return any(self.signature(field) or field["type"] in self.structs for field in struct["fields"])

    def _is_ready(self, description: Description, struct: Struct) -> bool:
        types = {field["type"] for field in struct["fields"]} - self.structs.keys() - {struct["name"]}
        return not any(other["name"] in types and self._has_callbacks(other) for other in description["structs"])

    def signature(self, member: Member) -> Signature | None:
        return member.get("callback") or self.callbacks.get(member["type"])

    def function_type(self, member: Member) -> str:
        signature = self.signature(member)
        if not signature or [one["name"] for one in signature["parameters"][-1:]] != ["user"]:
            raise DescriptionError(f"The callback `{member['name']}` must take `void *user` last.")
        parameters = ", ".join(declare(one["c_type"], one["name"]) for one in signature["parameters"][:-1])
        return f"copra::function<{signature['result']['c_type']}({parameters})>"

    def user_lifetime(self, name: str) -> str | None:
        return next((field["lifetime"] for field in self.structs[name]["fields"] if field["name"] == "user"), None)

    def items(self, name: str) -> Member | None:
        """Its array of things that have callbacks, as a menu has."""
        fields = self.structs[name]["fields"]
        return next((field for field in fields if field["type"] in self.structs and "pointers" in field), None)

    def _field(self, field: Member) -> str:
        c_type = field["c_type"].split("[")[0]
        if self.signature(field):
            c_type = self.function_type(field)
        elif field["type"] in self.structs:
            c_type = c_type.replace(field["type"], twin(field["type"]))
        return declare(c_type, field["name"]) + (f"[{field['size']}]" if "size" in field else "") + "{};"

    def definition(self, struct: Struct) -> str:
        fields = [self._field(field) for field in struct["fields"] if field["name"] not in ("user", "drop")]
        return "\n".join([f"struct {struct['name'].removeprefix('cop_')} {{", *fields, "};"])

    def _assignment(self, struct: Struct, field: Member) -> str:
        name = field["name"]
        if name == "user":
            return "c.user = &def;"
        if self.signature(field):
            return f"c.{name} = callback<&Def::{name}>(def, def.{name});"
        if field["type"] in self.structs:
            # One with no `drop` of its own is kept as a part of the def that holds it.
            owned = self.user_lifetime(field["type"]) == "until_drop"
            if not owned and not self.user_lifetime(struct["name"]):
                raise DescriptionError(f"Nothing would free the callbacks of {struct['name']}::{name}.")
            return f"c.{name} = {'give' if owned else 'lend'}_{field['type'].removeprefix('cop_')}(def.{name});"
        if "size" in field:
            return f"for (size_t i = 0; i < {field['size']}; i++) {{ c.{name}[i] = def.{name}[i]; }}"
        return f"c.{name} = def.{name};"

    def conversions(self, struct: Struct) -> str:
        """`lend_` gives the C struct, whose `user` is the twin. `give_` gives one that owns a copy of the twin. They
        are templates so that a program compiles only those that it uses."""
        name, short = struct["name"], struct["name"].removeprefix("cop_")
        fields = [field for field in struct["fields"] if field["name"] != "drop" and field is not self.items(name)]
        text = "\n".join([
            f"template <class Def> {name} lend_{short}(Def &def) {{", f"{name} c{{}};",
            *(self._assignment(struct, field) for field in fields), "return c;", "}",
        ])
        if self.user_lifetime(name) == "until_drop" and not self.items(name):
            text += f"""
                template <class Def> {name} give_{short}(const Def &def) {{
                {name} c = lend_{short}(*new Def(def)); c.drop = drop<Def>; return c; }}"""
        return text
