"""Tests that use something without awaiting or calling it. All but the `fine` ones fail, on either side."""

import asyncio
from unittest import mock

import pytest
from callboard import always, eventually, expect, never, raises, ui


@pytest.fixture
def ada(world):
    return world.spawn("Character", [0, 0, 88])


@pytest.mark.parametrize(
    "misuse",
    [
        lambda ada: bool(ada.aio.move_towards([900, 0, 88])),
        lambda ada: ada.aio.move_towards([900, 0, 88]) != {"reached": False},
        lambda ada: ada.aio.get_location() is not None,
        lambda ada: "error" not in ada.aio.get_state(),
    ],
)
def test_a_future(ada, misuse):
    async def body():
        assert misuse(ada)

    asyncio.run(body())


def test_a_task(world):
    assert world.start("WaitFrames", {"frames": 5})


def test_a_task_that_is_not_waited_for(world):
    assert world.start("WaitFrames", {"frames": 5}).wait


def test_a_locators_method(world):
    assert ui.get_by_text("Won").is_visible


def test_an_actors_method(ada):
    assert ada.get_state != {}


def test_a_worlds_method(world):
    assert world.query_state


def test_an_assertion(world):
    _ = expect(ui.get_by_text("Won")).to_be_visible


def test_an_opposite_assertion(world):
    _ = expect(ui.get_by_text("Won")).not_to_be_visible


def test_no_assertion(world):
    assert expect(ui.get_by_text("Won"))


def test_inside_a_check(ada):
    never(lambda: ada.get_state == {}, during=0.1)


def test_a_function_from_a_check(world):
    eventually(lambda: always)


def test_raises_without_a_block(world):
    raises("NOT_FOUND")


def test_events_without_a_loop(world):
    assert world.events("Never", during=0.1)


def test_a_handle_on_nothing(world):
    assert world.actor("Ghost")


def test_fine_futures(world, ada):
    async def body():
        walk = ada.aio.move_towards([900, 0, 88])
        ada.aio.move_towards([0, 900, 88]).cancel()
        if walk:
            walk.cancel()
        await asyncio.gather(ada.aio.get_state(), world.aio.query_state())
        await asyncio.wait([ada.aio.get_location()])
        assert await asyncio.wait_for(ada.aio.get_state(), 60)

    asyncio.run(body())


def test_fine_methods(world, ada):
    eventually(ada.get_state)
    assert hasattr(ada, "get_state") and not world.actor("Ghost") and list(world.events("Never", during=0.1)) == []
    with mock.patch.object(ada, "get_location", return_value={"location": [1, 2, 3]}):
        assert ada.location == [1, 2, 3]
    with raises("NOT_FOUND"):
        world.actor("Ghost").get("location")
