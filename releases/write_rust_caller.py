"""Writes Rust that uses every public item of some crates, and stops compiling if one changes.

    python3 write_rust_caller.py target/doc/ninefold{,_photo,_formats}.json

Name each crate after those that it uses. Lines that a release's caller has already are left out.

It reads rustdoc's JSON, an unstable format, here in version 57. So it runs once for each release,
and the tests need only the compiler. It stops at any kind of item or type that it cannot write.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = Any

# The compiler's own traits, which no program can name or has reason to.
UNNAMEABLE = {"Drop", "Freeze", "StructuralPartialEq", "UnsafeUnpin", "Sealed"}
PRELUDE = """Clone Copy Default DoubleEndedIterator Eq ExactSizeIterator Fn FnMut From FromIterator
    Into IntoIterator Iterator Option Ord PartialEq PartialOrd Result Send String Sync Unpin Vec"""


def tagged(value: Json) -> tuple[str, Json]:
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def listed(items: Iterable[str], before: str = "", after: str = "") -> str:
    text = ", ".join(items)
    return text and before + text + after


class Crate:
    def __init__(self, file: str, public_paths: dict[str, str]) -> None:
        self.doc = json.loads(Path(file).read_text("utf-8"))
        root = self.item(self.doc["root"])
        self.exports = dict(self.exported(root, root["name"]))
        self.public_paths = public_paths
        for path, item in self.exports.items():
            public_paths.setdefault(self.defined_at(item["id"]), path)
        # What `Self` and an elided lifetime stand for in the signature being written.
        self.own_type, self.elided = "", "'_"

    def item(self, key: int) -> Json:
        return self.doc["index"][str(key)]

    def defined_at(self, key: int) -> str:
        return "::".join(self.doc["paths"][str(key)]["path"])

    def exported(self, module: Json, path: str) -> Iterator[tuple[str, Json]]:
        for item in map(self.item, module["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                if str(use["id"]) not in self.doc["index"]:
                    yield f"{path}::{use['name']}", {"id": use["id"], "inner": "foreign"}
                    continue
                name, item = use["name"], self.item(use["id"])
                if use["is_glob"]:
                    yield from self.exported(item, path)
                    continue
            if "module" in item["inner"]:
                yield from self.exported(item, f"{path}::{name}")
            else:
                yield f"{path}::{name}", item

    def path(self, path: Json, constraints: Iterable[str] = ()) -> str:
        home = self.defined_at(path["id"])
        crate, module, name = (home.split("::")[index] for index in (0, 1, -1))
        if home in self.public_paths:
            name = self.public_paths[home]
        elif crate not in ("alloc", "core", "std"):
            name = f"{crate}::{name}"
        elif name not in PRELUDE.split() or module in ("fmt", "io"):
            name = f"std::{module}::{name}"

        kind, args = tagged(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            return f"{name}({listed(map(self.type, args['inputs']))}){self.output(args)}"
        writers = {"lifetime": self.lifetime, "type": self.type}
        written = [writers[kind](value) for kind, value in map(tagged, args["args"])]
        for constraint in args["constraints"]:
            equal = self.type(constraint["binding"]["equality"]["type"])
            written.append(f"{constraint['name']} = {equal}")
        return name + listed([*written, *constraints], "<", ">")

    def lifetime(self, name: str | None) -> str:
        return self.elided if name in (None, "'_") else str(name)

    def type(self, value: Json) -> str:
        match tagged(value):
            case "generic", "Self":
                return self.own_type
            case "generic" | "primitive", name:
                return str(name)
            case "resolved_path", path:
                return self.path(path)
            case "borrowed_ref", to:
                marks = f"{self.lifetime(to['lifetime'])} {'mut ' * to['is_mutable']}"
                return "&" + marks.removeprefix("'_ ") + self.type(to["type"])
            case "slice", item:
                return f"[{self.type(item)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "tuple", items:
                return f"({listed(map(self.type, items))})"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
        raise NotImplementedError(value)

    def output(self, signature: Json) -> str:
        return f" -> {self.type(signature['output'])}" if signature["output"] else ""

    def bounds(self, bounds: Json) -> str:
        def bound(kind: str, value: Json) -> str:
            if kind == "use":
                return f"use<{listed(tagged(captured)[1] for captured in value)}>"
            return self.lifetime(value) if kind == "outlives" else self.path(value["trait"])

        return " + ".join(bound(*tagged(each)) for each in bounds)

    def generics(self, *scopes: Json) -> tuple[list[str], str]:
        """The names of the parameters, lifetimes first, and their `where` clause."""
        names, bounds = [], []
        for scope in scopes:
            for parameter in scope["params"]:
                details = tagged(parameter["kind"])[1]
                if not details.get("is_synthetic"):
                    names.append(parameter["name"])
                    bounds.append((parameter["name"], details.get("bounds")))
            for predicate in scope["where_predicates"]:
                predicate = predicate["bound_predicate"]
                bounds.append((self.type(predicate["type"]), predicate["bounds"]))
        clause = listed(
            (f"{name}: {self.bounds(each)}" for name, each in bounds if each), " where "
        )
        return sorted(names, key=lambda name: name[0] != "'"), clause

    def call(self, path: str, function: Json, *outer: Json) -> str:
        """A function of the same signature, which passes its arguments on."""
        names, clause = self.generics(*outer, function["generics"])
        own_types = [name for name in self.generics(function["generics"])[0] if name[0] != "'"]
        inputs = function["sig"]["inputs"]
        parameters = [f"a{index}: {self.type(kind)}" for index, (_, kind) in enumerate(inputs)]
        # A method's result borrows from `self`, which a free function has to spell out.
        if inputs and inputs[0][0] == "self" and re.match("a0: &[^']", parameters[0]):
            names, self.elided = ["'this", *names], "'this"
            parameters[0] = parameters[0].replace("&", "&'this ", 1)
        output, self.elided = self.output(function["sig"]), "'_"
        # A hidden type's auto traits show through, so callers may rely on them.
        if output.startswith(" -> impl") and all(name[0] == "'" for name in names):
            output = output.replace("impl", "impl Send + Sync +", 1)
        arguments = listed(f"a{index}" for index in range(len(inputs)))
        return (
            f"{'const ' * function['header']['is_const']}fn f{listed(names, '<', '>')}"
            f"({listed(parameters)}){output}{clause} "
            f"{{ {path}{listed(own_types, '::<', '>')}({arguments}) }}"
        )

    def shape(self, path: str, item: Json, head: str) -> Iterator[str]:
        """Reads the fields of a struct or a variant, and builds one where a program may."""
        form, body = tagged(tagged(item["inner"])[1]["kind"])
        keys = body["fields"] if isinstance(body, dict) else body or []
        visible = [self.item(key) for key in keys if key is not None]
        fields = {field["name"]: self.type(field["inner"]["struct_field"]) for field in visible}
        is_hidden = None in keys or (isinstance(body, dict) and body["has_stripped_fields"])
        for name, kind in fields.items():
            arms = f"{path} {{ {name}: y, .. }} => y, _ => panic!()"
            yield f"{head}(x: {self.own_type}) -> {kind} {{ match x {{ {arms} }} }}"
        if not is_hidden and "non_exhaustive" not in item["attrs"]:
            parameters = listed(f"a{index}: {kind}" for index, kind in enumerate(fields.values()))
            values = [f"{name}: " * (form != "tuple") + f"a{i}" for i, name in enumerate(fields)]
            brackets = ("(", ")") if form == "tuple" else (" { ", " }")
            yield f"{head}({parameters}) -> {self.own_type} {{ {path}{listed(values, *brackets)} }}"

    def variants(self, path: str, enum: Json, head: str) -> Iterator[str]:
        variants = [self.item(key) for key in enum["inner"]["enum"]["variants"]]
        is_plain = all(each["inner"]["variant"]["kind"] == "plain" for each in variants)
        for index, variant in enumerate(variants):
            name = f"{path}::{variant['name']}"
            if is_plain:
                yield f"assert!({name} as usize == {index});"
            else:
                yield from self.shape(name, variant, head)
        arms = [f"{path}::{variant['name']} {{ .. }}" for variant in variants]
        arms += ["_"] * ("non_exhaustive" in enum["attrs"])
        yield f"{head}(x: {self.own_type}) {{ match x {{ {' | '.join(arms)} => {{}} }} }}"

    def impls(self, keys: list[int]) -> Iterator[str]:
        traits: dict[str, list[str]] = {}
        for impl in (self.item(key)["inner"]["impl"] for key in keys):
            if impl["blanket_impl"] or impl["is_negative"]:
                continue
            self.own_type = self.type(impl["for"])
            members = [
                (each["name"], *tagged(each["inner"])) for each in map(self.item, impl["items"])
            ]
            if not impl["trait"]:
                for name, kind, member in members:
                    path = f"<{self.own_type}>::{name}"
                    if kind == "function":
                        yield self.call(path, member, impl["generics"])
                    else:
                        yield f"let _: {self.type(member['type'])} = {path};"
                        if member["value"].replace("_", "").isdigit():
                            yield f"assert!({path} == {member['value']});"
            elif impl["trait"]["path"].split("::")[-1] not in UNNAMEABLE:
                names, clause = self.generics(impl["generics"])
                types = [
                    f"{n} = {self.type(m['type'])}"
                    for n, kind, m in members
                    if kind == "assoc_type"
                ]
                self.elided = "'any"
                trait, self.elided = self.path(impl["trait"], types), "'_"
                names = ["'any"] * ("'any" in trait) + names
                head = f"fn f{listed(names, '<', '>')}(x: {self.own_type})"
                traits.setdefault(f"{head} -> impl TRAITS{clause} {{ x }}", []).append(trait)
        yield from (head.replace("TRAITS", " + ".join(names)) for head, names in traits.items())

    def uses(self, path: str, item: Json) -> Iterator[str]:
        kind, details = tagged(item["inner"])
        if kind == "function":
            yield self.call(path, details)
        elif kind == "foreign":
            yield f"fn f(x: {path}) -> {self.public_paths[self.defined_at(item['id'])]} {{ x }}"
        elif kind in ("struct", "enum"):
            parameters = listed(self.generics(details["generics"])[0], "<", ">")
            self.own_type = path + parameters
            yield from (self.shape if kind == "struct" else self.variants)(
                path, item, f"fn f{parameters}"
            )
            yield from self.impls(details["impls"])
        elif kind == "trait":
            self.own_type = "P"
            named = [
                b for b in details["bounds"] if b["trait_bound"]["trait"]["path"] not in UNNAMEABLE
            ]
            yield f"fn f(x: impl {path}) -> impl {self.bounds(named)} {{ x }}"
            bound = {"trait_bound": {"trait": {"id": item["id"], "args": None}}}
            scope = {
                "params": [{"name": "P", "kind": {"type": {"bounds": [bound]}}}],
                "where_predicates": [],
            }
            for method in map(self.item, details["items"]):
                yield self.call(f"{path}::{method['name']}", method["inner"]["function"], scope)
        else:
            raise NotImplementedError(kind)


def main() -> None:
    public_paths: dict[str, str] = {}
    callers = Path(__file__).parent.glob("*/caller.rs")
    known = {line for caller in callers for line in caller.read_text("utf-8").splitlines()}
    print("// Written by write_rust_caller.py. A line that does not compile is a broken promise.")
    for crate in [Crate(file, public_paths) for file in sys.argv[1:]]:
        for path, item in sorted(crate.exports.items()):
            lines = [f"const _: () = {{ {use} }};" for use in crate.uses(path, item)]
            if new := [line for line in lines if line not in known]:
                print(f"\n// {path}", *new, sep="\n")


if __name__ == "__main__":
    main()
