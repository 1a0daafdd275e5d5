import io
import pickle

import ninefold
import pytest
from boards import PUZZLE, SOLUTION
from PIL import Image, ImageDraw, ImageFont

CORNERS = [(20, 20), (308, 20), (308, 308), (20, 308)]


@pytest.fixture
def draw(repository):
    font = ImageFont.truetype(repository / "crates/formats/fonts/Arimo-Regular.ttf", 24)

    def draw(puzzle, format="png", mode="RGB", **options):
        page = Image.new("RGB", (330, 330), "white")
        pen = ImageDraw.Draw(page)
        for line, at in enumerate(range(20, 309, 32)):
            for ends in [(at, 20, at, 308), (20, at, 308, at)]:
                pen.line(ends, "black", 1 if line % 3 else 3)
        for index, digit in enumerate(puzzle.replace(".", " ")):
            pen.text((36 + index % 9 * 32, 36 + index // 9 * 32), digit, "black", font, "mm")
        file = io.BytesIO()
        page.convert(mode).save(file, format, **options)
        return file.getvalue()

    return draw


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [
        {"format": "png", "mode": "P"},
        {"format": "png", "mode": "LA"},
        {"format": "jpeg", "progressive": True},
        {"format": "jpeg", "mode": "CMYK"},
        {"format": "jpeg", "mode": "L"},
        {"format": "webp", "quality": 80},
    ],
)
def test_a_picture_is_read_like_any_file(tmp_path, draw, options):
    path = tmp_path / "picture"
    path.write_bytes(draw(PUZZLE, **options))
    for file in [path, str(path), path.read_bytes(), io.BytesIO(path.read_bytes())]:
        assert ninefold.read(file) == [PUZZLE]


def test_the_whole_reading(draw):
    photo = ninefold.read_photo(draw(PUZZLE))
    assert (photo.position, photo.doubtful, photo.corrected) == (ninefold.Position(PUZZLE), (), ())
    assert ninefold.solve(photo.position) == SOLUTION
    assert len(photo.confidence) == 81
    assert 0.9 < photo.confidence["r1c1"] <= 1
    assert list(photo.corners) == [pytest.approx(corner, abs=5) for corner in CORNERS]
    assert pickle.loads(pickle.dumps(photo)) == photo
    assert photo._repr_html_().startswith("<svg")


def test_doubtful_cells_give_a_warning(draw):
    file = draw(PUZZLE[:54])
    doubtful = ninefold.read_photo(file).doubtful
    with pytest.warns(UserWarning, match=f"several solutions.*; unsure of {doubtful[0]} "):
        ninefold.read(file)


@pytest.mark.parametrize("read", [ninefold.read, ninefold.read_photo])
def test_a_picture_with_no_puzzle_says_why(tmp_path, draw, read):
    path = tmp_path / "blank.png"
    Image.new("L", (200, 200), "white").save(path)
    with pytest.raises(ninefold.InvalidPuzzleError, match=r"blank\.png: no Sudoku grid was found"):
        read(path)
    with pytest.raises(ninefold.InvalidPuzzleError, match=r"^the picture is damaged or cut short"):
        read(draw(PUZZLE, "jpeg")[:5000])
    for format in ["gif", "tiff", "bmp", "pdf", "avif"]:
        with pytest.raises(ninefold.InvalidPuzzleError, match=f"{format.upper()}.*cannot be read"):
            read(draw(PUZZLE, format))


def test_text_and_pictures_are_not_taken_for_each_other(draw):
    with pytest.raises(ninefold.InvalidPuzzleError, match="not a JPEG, PNG or WebP"):
        ninefold.read_photo(PUZZLE.encode())
    with pytest.raises(ninefold.InvalidPuzzleError, match="give it to read or read_photo"):
        ninefold.solve(draw(PUZZLE))
