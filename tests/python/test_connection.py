"""Starting, stopping, interrupting and losing a server."""

import _thread
import asyncio
import contextlib
import gc
import os
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import callboard
import pytest
import trustme
from callboard import errors
from conftest import python, server, wait_until, write

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither these signals nor `fork`")
# On Windows, any signal ends a process at once.
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)


def is_running(pid):
    if sys.platform == "win32":
        import psutil

        return psutil.pid_exists(pid)
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split()[0] != "Z"
    return False


def test_a_server_ends_with_its_block_or_its_world():
    with pytest.raises(ZeroDivisionError), callboard.launch() as world:
        assert is_running(world.pid)
        raise ZeroDivisionError
    assert not is_running(world.pid)
    with pytest.raises(errors.Unavailable, match="closed"):
        world.ping()
    pid = callboard.launch().pid
    gc.collect()
    assert not is_running(pid)


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
def test_a_server_ends_with_its_process(ending):
    pid = int(
        python("-c", f"import callboard, os; it = callboard.launch(); print(it.pid, flush=True); {ending}").stdout
    )
    wait_until(lambda: not is_running(pid))


def test_closing_a_world_lets_its_server_finish_the_recording():
    with callboard.launch(record="r.cbr") as world:
        world.step(frames=3)
    replay = python("-m", "callboard", "replay", "r.cbr")
    assert "the replay matches" in replay.stdout and "cut short" not in replay.stdout + replay.stderr, replay
    assert python("-m", "callboard", "replay", "no such file").returncode == 2


@needs_unix
def test_a_forked_child_leaves_its_parents_server_alone():
    program = """
        import callboard, os, sys
        with callboard.launch() as world:
            if os.fork() == 0:
                with callboard.raises("UNAVAILABLE"):
                    world.ping()
                sys.exit(0)
            print(os.wait()[1], world.ping())
    """
    assert python(write("fork.py", program)).stdout == "0 {}\n"


def test_what_cannot_be_reached_says_why(world):
    with pytest.raises(callboard.CommandError, match="Nowhere"):
        callboard.launch("Nowhere")
    with pytest.raises(errors.NotFound, match="elsewhere"):
        callboard.connect(world.address, world="elsewhere")
    with pytest.raises(errors.InvalidArgument, match="not an address"):
        callboard.connect("127.0.0.1:port")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(errors.Unavailable, match="is `callboard serve` running"):
            callboard.connect(silent.getsockname())


def test_a_server_of_another_protocol_is_unavailable():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        accepted = []

        def answer():
            accepted.append(listener.accept()[0])
            accepted[0].sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

        threading.Thread(target=answer).start()
        with pytest.raises(errors.Unavailable, match="does not speak"):
            callboard.connect(listener.getsockname())
        accepted[0].close()


def test_a_lost_connection_fails_all_that_waits():
    async def wait_in_every_way(world):
        waits = [
            world.aio.wait_frames(),
            anext(world.aio.pushed()),
            asyncio.to_thread(world.wait_frames),
            asyncio.to_thread(world.start("WaitFrames").wait),
            asyncio.to_thread(next, world.pushed()),
        ]
        asyncio.get_running_loop().call_later(0.2, os.kill, world.pid, KILL)
        return await asyncio.gather(*waits, return_exceptions=True)

    with callboard.launch(clock="manual") as world:
        assert list(map(type, asyncio.run(wait_in_every_way(world)))) == [errors.Unavailable] * 5


@needs_unix
def test_a_wall_timeout_holds_even_if_the_server_is_frozen():
    async def ping(world):
        await world.aio.ping(wall_timeout=0)

    with callboard.launch(clock="manual") as world:
        with pytest.raises(errors.DeadlineExceeded, match="nobody steps it"):
            world.wait_frames(wall_timeout=0.05)
        os.kill(world.pid, signal.SIGSTOP)
        try:
            for call in [lambda: world.ping(wall_timeout=0), lambda: asyncio.run(ping(world))]:
                with pytest.raises(errors.DeadlineExceeded, match="did not answer Ping"):
                    call()
        finally:
            os.kill(world.pid, signal.SIGCONT)
        assert world.step() == {"frame": 1}


@pytest.mark.callboard(clock="manual")
def test_cancelling_reaches_the_server(world):
    async def give_up():
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(world.aio.wait_frames(), 0.05)

    asyncio.run(give_up())
    task = world.start("WaitFrames")
    assert not task.done and len(world.list_tasks()["tasks"]) == 1
    task.cancel()
    with pytest.raises(errors.Cancelled):
        task.wait()
    assert world.list_tasks()["tasks"] == []


@needs_unix
def test_ctrl_c_at_a_terminal_cancels_the_call_and_spares_the_server():
    program = """
        import callboard
        with callboard.launch(clock="manual") as world:
            print(world.address, flush=True)
            try:
                world.wait_frames()
            except KeyboardInterrupt:
                print(world.list_tasks()["tasks"])
    """
    command = [sys.executable, write("wait.py", INTERRUPTIBLE + program.replace("\n        ", "\n"))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as child:
        with callboard.connect(child.stdout.readline()) as watcher:
            wait_until(lambda: watcher.list_tasks()["tasks"])
        os.killpg(child.pid, signal.SIGINT)
        assert child.stdout.read() == "[]\n"


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere a signal ends the system call")
@pytest.mark.callboard(clock="manual")
def test_ctrl_c_ends_a_wait_on_windows(world):
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        world.wait_frames()
    assert world.list_tasks()["tasks"] == []


# A program that a shell runs in the background would ignore the signal.
INTERRUPTIBLE = "import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"


@needs_unix
def test_ctrl_c_at_any_moment_leaves_the_connection_whole():
    program = """
import callboard, os, random, threading, time
random.seed(1)
with callboard.launch(wall_timeout=60) as world:
    camera = world.create_camera([0, 0, 100], 200, 100)["camera"]
    for turn in range(300):
        try:
            threading.Timer(random.uniform(0.002, 0.01), os.kill, [os.getpid(), signal.SIGINT]).start()
            while True:
                assert world.ping() == {}
                assert turn % 3 or world.capture_snapshot(camera)["color"].shape == (100, 200, 4)
        except (KeyboardInterrupt, RuntimeError):  # The second is `Timer.start` being interrupted.
            pass
    print(signal.getsignal(signal.SIGINT) is signal.default_int_handler)
"""
    done = python(write("storm.py", INTERRUPTIBLE + program))
    assert done.stdout == "True\n", done.stderr


def test_a_token_and_tls(monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path("ca.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path("cert.pem")
    issued.private_key_pem.write_to_path("key.pem")
    token = "0123456789abcdef0123456789abcdef"
    Path("token").touch(0o600)
    flags = ["--token-file", write("token", token), "--tls-cert=cert.pem", "--tls-key=key.pem"]
    with server(*flags) as (listening, _):
        address = f"tls://{listening}"
        with pytest.raises(errors.Unavailable, match="cannot trust"):
            callboard.connect(address, token=token)
        for wrong in [None, "wrong"]:
            with pytest.raises(errors.Unauthenticated):
                callboard.connect(address, token=wrong, tls_ca="ca.pem")
        monkeypatch.setenv("CALLBOARD_TOKEN", token)
        monkeypatch.setenv("CALLBOARD_TLS_CA", "ca.pem")
        with callboard.connect(address) as world:
            assert world.upload_asset("big.bin", bytes(5_000_000))["size"] == 5_000_000
            camera = world.create_camera([0, 0, 100], 640, 480)["camera"]

            async def capture():
                return await asyncio.gather(*(world.aio.capture_snapshot(camera) for _ in range(3)))

            assert all((it["color"] == world.capture_snapshot(camera)["color"]).all() for it in asyncio.run(capture()))
