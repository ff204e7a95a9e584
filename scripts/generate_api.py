"""Makes the OpenAPI file, the page's types and the API reference from `rookhouse.protocol`.

Run it as `python -m scripts.generate_api`. A test fails while any of them is stale.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.routing import APIRoute
from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from rookhouse.protocol import pads, rooms
from rookhouse.protocol.about import Failure
from rookhouse.protocol.client_messages import COMMANDS, Hello
from rookhouse.protocol.server_messages import Dismissal, Message, Ok, Refused
from rookhouse.web import api
from rookhouse.web.audience import audience_of

Schema = dict[str, Any]

ROOT = Path(__file__).parents[1]
NOTICE = "Generated from rookhouse.protocol by `python -m scripts.generate_api`. Do not edit."
_FROM_TABLE = [kind for kind in Message.__subclasses__() if kind.__module__ == Message.__module__]
#: For each socket, what a client sends and what the server sends.
SOCKETS: dict[str, tuple[list[type[BaseModel]], list[type[BaseModel]]]] = {
    "/tables/{code}/socket": ([Hello, *COMMANDS.values()], [*_FROM_TABLE]),
    "/pads/{code}/socket": (
        [Hello, pads.PadPing],
        [pads.PadWelcome, pads.PadState, Ok, Refused, Dismissal],
    ),
    "/rooms/{room}/socket": (
        [Hello, pads.PadPing],
        [rooms.RoomState, rooms.RoomChanged, Ok, Refused, Dismissal],
    ),
}
_SIDES: dict[str, JsonSchemaMode] = {"client": "validation", "server": "serialization"}


def openapi() -> Schema:
    """The routes, with the sockets under `x-sockets`, since OpenAPI has no place for them."""
    app = FastAPI(title="Rookhouse", version="1", servers=[{"url": api.PREFIX}])
    for router in api.ROUTERS:
        app.include_router(router, responses={"default": {"model": Failure}})
    document = {"x-generated": NOTICE, **app.openapi(), "x-sockets": {}}
    for route in (route for router in api.ROUTERS for route in router.routes):
        if isinstance(route, APIRoute):
            for method in route.methods or ():
                document["paths"][route.path][method.lower()]["x-audience"] = audience_of(route)
    schemas = document["components"]["schemas"]
    for path, sides in SOCKETS.items():
        for (side, mode), models in zip(_SIDES.items(), sides, strict=True):
            refs, found = models_json_schema(
                [(model, mode) for model in models], ref_template="#/components/schemas/{model}"
            )
            document["x-sockets"].setdefault(path, {})[side] = {"anyOf": list(refs.values())}
            known = set(map(_name, schemas))
            schemas |= {name: new for name, new in found["$defs"].items() if name not in known}
    assert not [name for name in schemas if "__" in name], "Give each model a name of its own"
    return document


def _name(reference: str) -> str:
    return reference.rpartition("/")[2].removesuffix("-Output").replace("-", "")


def _type(schema: Schema, link: str = "{}") -> str:
    """A schema as TypeScript, which the reference uses too. `link` is how to write a name."""
    match schema:
        case {"$ref": reference}:
            return link.format(_name(reference))
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices} | {"oneOf": choices}:
            return " | ".join(_type(choice, link) for choice in choices)
        case {"items": item}:
            return f"({inner})[]" if " | " in (inner := _type(item, link)) else f"{inner}[]"
        case {"additionalProperties": value}:
            return f"Record<string, {_type(value if value is not True else {}, link)}>"
        case {"type": kind}:
            return "number" if kind == "integer" else str(kind)
    return "any"


def _keys(schema: Schema) -> Iterator[tuple[str, Schema]]:
    for key, value in schema["properties"].items():
        yield key + "?" * (key not in schema.get("required", ())), value


def _about(schema: Schema) -> str:
    return " ".join(schema.get("description", "").split())


def _typescript(document: Schema) -> Iterator[str]:
    yield f"// {NOTICE}"
    for name, schema in sorted(document["components"]["schemas"].items()):
        yield f"\n/** {about} */" if (about := _about(schema)) else ""
        yield f"export type {_name(name)} = {{"
        yield from (f"  {key}: {_type(value)};" for key, value in _keys(schema))
        yield "};"
    table, events = document["x-sockets"]["/tables/{code}/socket"], 'State["events"][number]'
    yield f"\nexport type ClientMessage = {_type(table['client'])};"
    yield f"export type ServerMessage = {_type(table['server'])};"
    yield f"export type TableEvent = {events};"


def _cell(schema: Schema) -> str:
    """A type in a table of the reference, with each name a link."""
    text = re.sub(r"([|<\[])", r"\\\1", _type(schema, "@{}@"))
    return re.sub(r"@(\w+)@", lambda name: f"[{name[1]}](#{name[1].lower()})", text)


def _body(part: Schema) -> str:
    return _cell(part["content"]["application/json"]["schema"]) if "content" in part else ""


def _reference(document: Schema) -> Iterator[str]:
    schemas = document["components"]["schemas"]
    yield f"<!-- {NOTICE} -->\n\n# API reference\n"
    yield "[The server's API](api.md) explains how to use these, and [openapi.json](openapi.json)"
    yield "has them for programs. Types are written as in TypeScript. A key with `?` is optional."
    yield f"\n## Routes\n\nAll are under `{api.PREFIX}`. An error's body is a [Failure](#failure)."
    yield "[Who may use a route](api.md#rooms) explains the third column."
    yield "\n| Route | Does | For | Body | Answer |\n|---|---|---|---|---|"
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            keys = [key["name"] for key in route.get("parameters", ()) if key["in"] == "query"]
            needs = route["x-audience"] + ", passphrase" * ("security" in route)
            yield (
                f"| `{method.upper()} {path}{''.join(f'?{key}=' for key in keys)}` "
                f"| {_about(route)} | {needs} | {_body(route.get('requestBody', {}))} "
                f"| {_body(route['responses']['200'])} |"
            )
    for path, sides in document["x-sockets"].items():
        yield f"\n## Messages on `{path}`\n\n| From | `type` | Value | Meaning |\n|---|---|---|---|"
        for side, messages in sides.items():
            for message in messages["anyOf"]:
                schema = schemas[_name(message["$ref"])]
                kind = _type(schema["properties"]["type"])
                yield f"| The {side} | `{kind}` | {_cell(message)} | {_about(schema)} |"
    yield "\n## Values"
    for name, schema in sorted(schemas.items()):
        yield f"\n### {_name(name)}\n\n{_about(schema)}".rstrip()
        yield "\n| Key | Type |\n|---|---|"
        yield from (f"| `{key}` | {_cell(value)} |" for key, value in _keys(schema))


def generated() -> dict[Path, str]:
    """Each file, with what it should hold."""
    document = openapi()
    return {
        ROOT / "docs/build/openapi.json": json.dumps(document, indent=1) + "\n",
        ROOT / "docs/build/api-reference.md": "\n".join(_reference(document)) + "\n",
        ROOT / "src/rookhouse/web/static/js/types.d.ts": "\n".join(_typescript(document)) + "\n",
    }


if __name__ == "__main__":
    for file, text in generated().items():
        file.write_text(text, "utf-8", newline="\n")
