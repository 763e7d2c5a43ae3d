"""Lists in other forms than plain text, as the page takes them. The built site brings its own readers for these."""

import gzip

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.site_in_ci]


def test_source_files_and_dictionaries(desk):
    desk.open("/")
    desk.add_file("fruit.rb", b"FRUIT = %w[lemon mango peach]")
    desk.sees("#uploaded", "3 words of 5 tiles")
    desk.add_file("fruit.js.gz", gzip.compress(b"export default ['lemon', 'mango', 'peach', 'grape']"))
    desk.sees("#uploaded", "4 words of 5 tiles")
    desk.add_file("fruit.dic", b"3\nlemon/S\nfig/S\nmango\n")
    desk.sees("#uploaded", "2 words of 5 tiles")
    desk.sees("#uploaded", "only its stems are read")
