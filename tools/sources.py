"""Words and frequencies as each kind of package holds them."""

import functools
import gzip
import json
import math

import msgpack
import pins


def word_list(package):
    """A Debian word list or an npm array."""
    if package.registry == "npm":
        return json.loads(package.read("package/index.json"))
    return package.read("usr/share/dict/*").split("\n")


def wordfreq(language):
    """Each word's share of running text. The file holds the words in bins one centibel apart."""
    path = max(
        pins.WORDFREQ.folder.glob(f"wordfreq/data/*_{language}.msgpack.gz"), key=lambda path: path.stat().st_size
    )
    _, *bins = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    return {word: 10 ** (-centibels / 100) for centibels, words in enumerate(bins) for word in words}


def counted(package, pattern, separator):
    """Each word's share, from a file of words and counts."""
    counts = dict(line.rsplit(separator, 1) for line in package.read(pattern).splitlines() if separator in line)
    total = sum(map(int, counts.values()))
    return {word: int(count) / total for word, count in counts.items()}


def zipf(share):
    return round(math.log10(share) + 9, 2) if share else 0


@functools.cache
def hunspell(package):
    pins.SPYLLS.install()
    from spylls.hunspell import Dictionary

    return Dictionary.from_files(str(package.path("**/*.aff").with_suffix("")))


def expand(package, longest):
    """A Hunspell dictionary's headwords, and all its words of up to `longest` letters."""
    dictionary = hunspell(package)
    aff = dictionary.aff
    barred = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND} - {None}
    unfinished = barred | {aff.NEEDAFFIX} - {None}

    @functools.cache
    def fitting(flag, is_suffix, room):
        affixes = (aff.SFX if is_suffix else aff.PFX).get(flag, ())
        return [each for each in affixes if len(each.add) - len(each.strip) <= room and not each.flags & barred]

    def suffixed(word, flags):
        for flag in flags:
            for suffix in fitting(flag, True, longest - len(word)):
                if word.endswith(suffix.strip) and suffix.cond_regexp.search(word):
                    yield word[: len(word) - len(suffix.strip)] + suffix.add, suffix

    def prefixed(word, flags):
        for flag in flags:
            for prefix in fitting(flag, False, longest - len(word)):
                if word.startswith(prefix.strip) and prefix.cond_regexp.search(word):
                    yield prefix.add + word[len(prefix.strip) :]

    headwords, words, forbidden = set(), set(), set()
    for entry in dictionary.dic.words:
        if entry.flags & barred:
            forbidden.update([entry.stem] if aff.FORBIDDENWORD in entry.flags else [])
        elif entry.stem == entry.stem.lower() and len(entry.stem) <= longest + 4:
            headwords.add(entry.stem)
            words.update([] if entry.flags & unfinished else [entry.stem])
            words.update(prefixed(entry.stem, entry.flags))
            for word, suffix in suffixed(entry.stem, entry.flags):
                words.update([] if suffix.flags & unfinished else [word])
                words.update(longer for longer, _ in suffixed(word, suffix.flags))
                words.update(prefixed(word, entry.flags | suffix.flags) if suffix.crossproduct else [])
    return headwords, words - forbidden


def dictionary_forms(words, language):
    pins.SIMPLEMMA.install()
    import simplemma

    return {
        word for word in words if simplemma.is_known(word, language) and simplemma.lemmatize(word, language) == word
    }


def russian_nouns(longest):
    """OpenCorpora's common nouns in their dictionary form."""
    for package in (pins.PYMORPHY, pins.DAWG):
        package.install()
    from pymorphy3.opencorpora_dict import Dictionary

    dictionary = Dictionary(str(pins.OPENCORPORA.path("pymorphy3_dicts_ru/data")))
    names = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Erro", "Dist"}
    tags = [dictionary.build_tag_info(paradigm, 0).grammemes for paradigm in range(len(dictionary.paradigms))]
    common = ["NOUN" in tag and not tag & names for tag in tags]
    entries = dictionary.words.iteritems()
    return {word for word, (paradigm, form) in entries if form == 0 and common[paradigm] and len(word) <= longest}
