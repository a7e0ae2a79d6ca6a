from callboard import expect, ui, world


def test_start_begins_a_game_and_an_apple_scores() -> None:
    ui.get_by_role("button", name="Start").click()
    expect(ui.get_by_text("Get Ready")).to_be_visible()
    world.send_input(action="right")
    expect(ui.get_by_name("ScoreLabel")).to_have_text("1")


def test_a_player_needs_a_name() -> None:
    ui.get_by_text("Settings").click()
    name = ui.get_by_role("textbox")
    name.fill("")
    expect(ui.get_by_role("button", name="Save")).to_be_disabled()
    name.type("Bo")
    expect(name).to_have_value("Bo")
    expect(ui.get_by_role("button", name="Save")).to_be_enabled()
