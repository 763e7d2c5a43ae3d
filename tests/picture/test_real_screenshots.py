"""Public screenshots of real games, with model-labelled rows. A ? in a label is a covered letter."""

import csv
import functools
import re

import pytest
from PIL import Image

from sussed import InputError, Lexicon, read_picture

load = functools.cache(Lexicon.load)
CHANGES = {
    "as it is": lambda image, path: image.save(path, "BMP"),
    "halved": lambda image, path: image.resize((image.width // 2, image.height // 2)).save(path, "BMP"),
    "as JPEG": lambda image, path: image.save(path, "JPEG", quality=60),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "change", ["halved", *(pytest.param(each, marks=pytest.mark.long) for each in ("as it is", "as JPEG"))]
)
def test_every_picture_is_read_right_or_with_its_covered_letter_as_a_doubt(reference, tmp_path, change):
    with (reference / "pictures" / "labels.tsv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file, delimiter="\t"))
    assert labels
    for label in labels:
        with Image.open(reference / "pictures" / label["file"]) as image:
            CHANGES[change](image.convert("RGB"), tmp_path / "picture")
        lexicon = load(label["lang"].replace("nerdle", "equations"))
        if not label["rows"]:
            with pytest.raises(InputError) as refusal:
                read_picture(tmp_path / "picture", lexicon)
            assert refusal.value.code == "bad_picture"
            continue
        picture, rows = read_picture(tmp_path / "picture", lexicon), lexicon.letters.fold(label["rows"])
        assert re.fullmatch(re.escape(rows).replace(r"\?", "."), " ".join(picture.rows)), label["file"]
        covered = [number for number, row in enumerate(rows.split(), 1) if "?" in row]
        assert [doubt.row for doubt in picture.doubts] == covered, label["file"]
