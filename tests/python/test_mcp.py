"""`callboard mcp`, through the official Python client."""

import asyncio
import base64
import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import callboard
import jsonschema
import pytest
from conftest import PATIENCE, server, write
from mcp import Client, StdioServerParameters

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


class Assistant:
    def __init__(self, client):
        self.client = client

    async def use(self, tool, /, *, fails=False, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error == fails, result.content[0].text
        self.pictures = [(it.mime_type, base64.b64decode(it.data)) for it in result.content if it.type == "image"]
        return result.content[0].text

    async def call(self, command, **parameters):
        return json.loads(await self.use("call_command", command=command, parameters=parameters))


@contextlib.asynccontextmanager
async def start(*flags, mode="auto", **environment):
    program = StdioServerParameters(
        command=sys.executable, args=["-m", "callboard", "mcp", *flags], env={**os.environ, **environment}
    )
    async with Client(program, mode=mode, read_timeout_seconds=PATIENCE) as client:
        yield Assistant(client)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_tools_are_few_and_their_schemas_are_the_commands(mode):
    async with start(mode=mode) as assistant:
        tools = {tool.name: tool for tool in (await assistant.client.list_tools()).tools}
        assert len(tools) == 9
        for tool in tools.values():
            jsonschema.Draft202012Validator.check_schema(tool.input_schema)
            assert all(argument["description"] for argument in tool.input_schema["properties"].values())
        schema = json.loads(await assistant.use("list_commands", command="query_state"))["parameters"]
        assert schema["properties"].items() < tools["list_actors"].input_schema["properties"].items()
        assert tools["look"].annotations.read_only_hint
        assert not tools["call_command"].annotations.read_only_hint
        listing = await assistant.use("list_commands")
        assert "\nMoveTowards(actor, target): " in listing
        assert "[cut" not in listing


async def test_it_explores_changes_and_looks_at_a_world():
    async with start("--level", "MyTestMap") as assistant:
        assert '"Character"' in await assistant.use("describe_world")
        await assistant.call("SpawnActor", **{"class": "Character"}, location=[0, 0, 88], name="Ada")
        assert (await assistant.call("MoveTowards", actor="Ada", target=[100, 0, 88], tolerance=0.01))["reached"]
        assert "Character at [100,0,88]" in await assistant.use("list_actors", name="Ada", tag=None)
        before = await assistant.use("list_actors")

        seen = {}
        for name, view in {
            "overview": {},
            "actor": {"at": "Ada"},
            "point": {"location": [0, 0, 88], "at": [100, 0, 88]},
            "away": {"location": [0, 0, 88], "rotation": [0, 180, 0]},
        }.items():
            assert ('"Ada"' in await assistant.use("look", **view)) == (name != "away"), name
            [(kind, seen[name])] = assistant.pictures
            assert (kind, seen[name][:2]) == ("image/jpeg", b"\xff\xd8")
        assert len(set(seen.values())) == 4
        assert await assistant.use("list_actors") == before

        await assistant.call("CreateCamera", name="Eye", location=[0, 0, 88], width=64, height=48)
        assert (await assistant.use("look", camera="Eye")).startswith("64x48")


async def test_scripts_run_from_text_and_from_files():
    write("game/lib.js", "export const far = 250;")
    write(
        "game/s.js", "import { far } from './lib.js';\nexport default ({ n }) => { throw new Error(`at ${far + n}`); };"
    )
    write("game/hall.toml", "version = 1\n[[actors]]\nname = 'Pillar'\nshape = 'box'\nsize = [1, 1, 1]")
    async with start("--project", "game") as assistant:
        [example] = [it.description for it in (await assistant.client.list_tools()).tools if it.name == "run_script"]
        text = await assistant.use("run_script", source=example[example.index("import {") : example.index("In Python")])
        assert json.loads(text.split("result: ")[1]) == pytest.approx([300, 0, 88], abs=50)

        source = "export default (): number => { console.log('hi'); return 7; }"
        text = await assistant.use("run_script", source=source, language="ts", level="hall.toml")
        assert "result: 7" in text
        assert text.endswith("\nhi")
        assert '"Pillar"' in await assistant.use("list_actors")

        text = await assistant.use("run_script", file="s.js", params={"n": 1}, fails=True)
        assert "at 251" in text
        assert "> 2 | export default" in text
        assert "script.js:1" in await assistant.use("run_script", source="let = = 1", fails=True)
        source = "import { world } from 'callboard'; await world.sleep(9)"
        assert "timed-out" in await assistant.use("run_script", source=source, timeout=1, fails=True)
        assert await assistant.call("ListScenarios") == {"scenarios": []}


async def test_a_failed_test_can_be_read():
    write("data/height", "50")
    write(
        "game/-a.test.js",
        """\
        import { env, expect, files, test, world } from "callboard";
        test("is granted", () => expect([env("MODE"), files.readText("data/height")]).toEqual(["easy", "50"]));
        test("floats", async () => {
          const ball = await world.spawn("PhysicsBall", [0, 0, 300]);
          await world.sleep(3);
          expect(Math.round((await ball.location())[2])).toBe(300);
        });
        """,
    )
    async with start("--project", "game", "--dir", "data", "--env", "MODE=easy") as assistant:
        assert "run_tests first" in await assistant.use("read_failure", fails=True)
        text = await assistant.use("run_tests", paths=["-a.test.js"], fails=True)
        assert text.startswith('1 passed, 1 failed, 0 errors, 0 skipped\n1. "floats"')
        text = await assistant.use("read_failure", number=1)
        for part in ["expected: 300", "actual:   50", "> 6 |", "GetActorLocation", ".cbr"]:
            assert part in text
        assert assistant.pictures[0][1].startswith(b"\x89PNG")
        assert "1 to 1" in await assistant.use("read_failure", number=2, fails=True)
        assert (await assistant.use("run_tests", filter="granted", seeds=3)).startswith("3 passed")
        assert "no tests found" in await assistant.use("run_tests", filter="--watch", fails=True)

        rule = "const ada = await world.spawn('Player', [0, 0, 88]); always(() => near(ada, [0, 0, 88]));"
        write("game/rules.js", "import { always, near, world } from 'callboard';" + rule)
        text = await assistant.use("explore", scenario="rules.js", seconds=0, fails=True)
        assert text.startswith("1 found") and "1. rule: " in text
        assert "1 failed" in await assistant.use("run_tests", paths=[text.split("test: ")[1].split()[0]], fails=True)


async def test_a_level_is_loaded_with_its_files_and_scripts_as_they_are_now():
    def edit(size):
        write("game/yard/wall.obj", f"v 0 0 0\nv {size} 0 0\nv 0 1 0\nf 1 2 3")

    write("game/yard/yard.toml", "script = 'rules.js'\n[[actors]]\nname = 'Wall'\nmesh = 'wall.obj'")
    rules = (
        "import { env, world } from 'callboard'; export default () => world.actor('Wall').set('user.key', env('KEY'))"
    )
    write("game/yard/rules.js", rules)
    async with start("--project", "game", "--env", "KEY=a-long-secret") as assistant:

        async def size():
            bounds = (await assistant.call("GetActorState", actor="Wall"))["bounds"]
            return sum(bounds["max"]) - sum(bounds["min"]) - 100

        edit(1)
        await assistant.use("run_script", source="export default () => 1", level="yard/yard.toml")
        assert await size() == pytest.approx(100, abs=5)
        assert (await assistant.call("GetProperty", actor="Wall", property="user.key"))["value"] == "[masked KEY]"
        edit(2)
        uploaded = (await assistant.call("LoadLevel", levelPath="yard/yard.toml"))["loadedMap"]
        assert await size() == pytest.approx(200, abs=5)
        edit(3)
        await assistant.call("Batch", requests=[{"command": "LoadLevel", "parameters": {"level": uploaded}}])
        assert await size() == pytest.approx(300, abs=5)


async def test_errors_say_what_to_try_and_no_path_leaves_the_project():
    write("game/.keep", "")
    secret = Path(write("secret.test.js", "secret")).resolve()
    Path("game/link.js").symlink_to(secret)
    async with start("--project", "game") as assistant:
        for tool, arguments, advice in [
            ("call_command", {"command": "SpawnActer"}, "SpawnActor"),
            ("call_command", {"command": "SpawnActor"}, "list_commands"),
            ("call_command", {"command": "subscribe"}, "WaitForEvent"),
            ("call_command", {}, "missing field `command`"),
            ("list_commands", {"command": "Steps"}, "did you mean `Step`"),
            ("list_actors", {"tags": "a"}, "did you mean `tag`"),
            ("look", {"at": "Nobody"}, "list_actors"),
            ("look", {"location": "here"}, "location"),
            ("look", {"camera": 1, "fov": 20}, "either"),
            ("run_script", {}, "`source` or `file`"),
            ("run_script", {"file": "link.js"}, "inside"),
            ("run_script", {"file": str(secret)}, "inside"),
            ("run_tests", {"paths": [".."]}, "inside"),
            ("run_tests", {"seeds": 10**6}, "at most 10000"),
        ]:
            assert advice in await assistant.use(tool, fails=True, **arguments), (tool, arguments)


async def test_every_reply_is_bounded():
    source = """
        import { world } from "callboard";
        export default async () => {
          for (let i = 0; i < 150; i++) await world.spawn("Cube", [200 * i, 0, 50], { tags: ["row"] });
          return Array(9000).fill("é€");
        }"""
    async with start() as assistant:
        text = await assistant.use("run_script", source=source)
        assert len(text.encode()) < 24_200
        assert "[cut" in text
        first = await assistant.use("list_actors", tag="row")
        assert (first.count(" Cube at "), first.endswith("skip=100]")) == (100, True)
        assert (await assistant.use("list_actors", tag="row", skip=100)).count(" Cube at ") == 50
        await assistant.call("CreateCamera", name="Eye", location=[0, 0, 88], width=64, height=48)
        text = await assistant.use(
            "call_command", command="CaptureSnapshot", parameters={"camera": "Eye", "depth": True}
        )
        assert "bytes in all]" in text


async def test_it_rewinds_and_looks_into_a_fork():
    async with start() as assistant:
        saved = await assistant.call("SaveState")
        await assistant.call("SpawnActor", **{"class": "Cube"}, location=[0, 0, 50], name="Later")
        await assistant.call("ForkWorld", name="fork")
        await assistant.call("RestoreState", state=saved["state"])
        assert await assistant.use("list_actors", name="Later") == "0 found"
        assert '"Later"' in await assistant.use("look", at="Later", world="fork")


async def test_it_joins_a_server_with_its_tokens_rights_and_cancels_there(monkeypatch):
    write("policy.toml", 'version = 1\n[tokens.guest]\ntoken-file = "guest"\ncommands = ["QueryState", "WaitFrames"]')
    write("guest", "guest-token-123456")
    monkeypatch.setenv("CALLBOARD_TOKEN", "owner-token-123456")
    write("tokens", "owner-token-123456")
    flags = ["--clock", "manual", "--policy", "policy.toml", "--token-file", "tokens"]
    with server(*flags) as (address, _), callboard.connect(address) as world:
        world.spawn("Cube", [1, 2, 3], name="Theirs")
        async with start("--connect", world.address, CALLBOARD_TOKEN="guest-token-123456") as assistant:
            assert "at [1,2,3]" in await assistant.use("list_actors", name="Theirs")
            assert "PERMISSION_DENIED" in await assistant.use("call_command", command="ResetLevel", fails=True)

            async def until_tasks(count):
                async with asyncio.timeout(PATIENCE):
                    while len(world.list_tasks()["tasks"]) != count:
                        await asyncio.sleep(0.01)

            waiting = asyncio.create_task(assistant.call("WaitFrames", frames=5))
            await until_tasks(1)
            assert "Theirs" in await assistant.use("list_actors")
            waiting.cancel()
            await until_tasks(0)
            assert "Theirs" in await assistant.use("list_actors")


def test_an_unknown_tool_and_bad_json_get_the_protocols_errors():
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    command = [sys.executable, "-m", "callboard", "mcp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def ask(line):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        def request(method, params):
            return ask(json.dumps({"jsonrpc": "2.0", "id": 7, "method": method, "params": params}).encode())

        assert ask(b"{")["error"]["code"] == -32700
        assert "result" in request("initialize", hello)
        process.stdin.write(b'{"jsonrpc": "2.0", "method": "notifications/initialized"}\n\n')
        for line in b"{'id': 1}", b'"\xff"':
            assert (reply := ask(line))["error"]["code"] == -32700 and reply["id"] is None
        error = request("tools/call", {"name": "fly"})["error"]
        assert error["code"] == -32602 and "describe_world" in error["message"]
        assert request("ping", {}) == {"jsonrpc": "2.0", "id": 7, "result": {}}
    assert process.returncode == 0
