import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tools"))


def test_a_folder_that_was_put_on_the_path():
    import ruler

    assert ruler.LENGTH == 30
