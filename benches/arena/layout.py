"""The benchmark arena, in cm: 15 boxes, 5 capsules and 15 balls. Callboard and its peers all build it from here."""

from pathlib import Path

Triple = tuple[float, float, float]

# Each box's centre and edge lengths: a floor, four walls and ten blocks.
BOXES: list[tuple[Triple, Triple]] = [
    ((0, 0, -50), (2100, 2100, 100)),
    *(((side * 1025, 0, 150), (50, 2100, 300)) for side in (-1, 1)),
    *(((0, side * 1025, 150), (2000, 50, 300)) for side in (-1, 1)),
    *(((index % 5 * 400 - 800, index // 5 * 900 - 450, 75), (120, 160, 150)) for index in range(10)),
]
CAPSULES: list[Triple] = [(index * 400 - 790, 15, 88) for index in range(5)]
BALLS: list[Triple] = [(index % 5 * 370 - 700, (-780, 210, 760)[index // 5], 30) for index in range(15)]
BALL_RADIUS = 30


def write_level(folder: Path) -> Path:
    ball = "restitution = 1, friction = 0, angularDamping = 0"
    actors = [
        *(f"shape = 'box'\nlocation = {list(centre)}\nsize = {list(size)}" for centre, size in BOXES),
        *(f"class = 'Character'\nlocation = {list(centre)}\ntags = ['walker', 'mover']" for centre in CAPSULES),
        *(
            f"class = 'PhysicsBall'\nlocation = {list(centre)}\nscale = {[BALL_RADIUS / 50] * 3}\n"
            f"tags = ['mover']\nproperties = {{ {ball} }}"
            for centre in BALLS
        ),
    ]
    file = folder / "arena.toml"
    file.write_text("version = 1\n" + "".join(f"[[actors]]\n{actor}\n" for actor in actors))
    return file
