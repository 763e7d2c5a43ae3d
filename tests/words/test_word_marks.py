"""The side lists: words that are never volunteered, and words that an educated speaker knows."""

import pytest

from sussed import Lexicon
from sussed._words.games import DATA

CODES = sorted({path.parent.name for path in DATA.glob("*/*.tsv")} - {"en-original", "en-2022"})
# Per game: obscenities and slurs with their inflections, then ordinary words that a source lists or that look alike.
OFFENSIVE = {
    "ar": ("عاهرة عاهرات", "الكلب والله"),
    "bs": ("kurac kurva pička", "kupac krava"),
    "ca": ("merda cagar", "penes cotxe"),
    "da": ("fisse kusse luder", "kjole bibel"),
    "de": ("fotze fotzen ficken fickt neger negern", "nackt schwul vögeln fagott"),
    "de-ae": ("fotze moese doedel", "nackt fagott"),
    "el": ("πουτσα γαμαω γαμησε", "αδελφη κολπα γαμος"),
    "en": ("cunt cunts dicks twats fucked wanks spics", "kumquat welfare cocktail pudding gypsy prick"),
    "es": ("mierda joder jodan putas", "leche conejo chino gitano"),
    "fa": ("جنده جاکش", "سوپر فرموده گوزن"),
    "fi": ("paska pillu huora", "reikä panna"),
    "fr": ("merde merdes encule negres", "panier mettre queue chien"),
    "he": ("שרמוטה זונות הזונות", "שטויות תזונה"),
    "hr": ("kurac kurva pička", "idiot krava"),
    "hu": ("kurva bassza", "marha barom"),
    "is": ("píkan negri", "drepa leyfi"),
    "it": ("cazzo cazzi frocio froci", "pesce regina tirare"),
    "ja": ("おまんこ きちがい", "いたずら すらっと"),
    "ko": ("지랄 병신", "변태 여행"),
    "ko-kordle": ("병신 개년", "대학 방송"),
    "lt": ("kekšė šūdas", "šeima namas"),
    "nb": ("fitte knull", "skitt bamse"),
    "nl": ("neuken neukte kutwijf", "asbak nicht kanker negeren"),
    "pl": ("kurwa kurwą jebać jebała", "jajko pedał"),
    "pt": ("merda merdas foder fodeu", "comer frango aranha"),
    "ro": ("curva curvele jidan", "tata laba"),
    "ro-diacritics": ("curvă căcat târfă târfe", "tată căci"),
    "ru": ("блядь бляди жопа жопой пизда", "голый хрен бугор хлеба"),
    "sk": ("kokot kurva hovno", "kukla srdce"),
    "sr": ("курац курва говно", "млеко идиот"),
    "sv": ("fitta knull neger", "mamma gubbe"),
    "th": ("กระดอ ไอ้เวร", "โปรตีน วุ้นเส้น"),
    "tr": ("orospu siktir götüne", "sahip oğlan götür"),
    "uk": ("гівно гівну курва", "бляха рахує"),
}
# Per game: common words, then legal words that are obscure, names or foreign.
FAMILIAR = {
    "de": ("tisch armut katze", "aaden aalest"),
    "en": ("house cats crane aioli elephant", "soare roate tarse"),
    "es": ("perro mundo cuatro", "morga pijije"),
    "fr": ("chien table maison", "ciron angor"),
    "it": ("gatto fiore", "abbica"),
    "nl": ("huis tafel fietsen", "mudde aequo"),
    "pl": ("chleb pobyt", "night watch"),
    "pt": ("mundo cidade", "balio munus"),
    "ru": ("трава метро", "чебак скеба"),
    "uk": ("щастя літак", "абазин"),
}


def marked(folder, code):
    return (DATA / folder / f"{code}.txt").read_text(encoding="utf-8").splitlines()


def kinds(code):
    """A game's words at all its lengths. English's lists serve its variants too."""
    paths = sorted(DATA.glob("en*/*.tsv" if code == "en" else f"{code}/*.tsv"))
    cells = [cell for path in paths for cell in path.read_text(encoding="utf-8").partition("\n\n")[2].split()]
    return dict(zip(cells[::3], cells[1::3], strict=True))


@pytest.mark.parametrize("code", CODES)
def test_every_game_has_both_lists_sorted_and_of_its_own_words(code):
    words = kinds(code).keys()
    for folder in ("offensive", "familiar"):
        listed = marked(folder, code)
        assert listed
        assert listed == sorted(set(listed))
        assert set(listed) <= words


@pytest.mark.parametrize("code", CODES)
def test_obscenities_are_listed_and_ordinary_words_are_not(code):
    obscene, ordinary = (set(text.split()) for text in OFFENSIVE[code])
    listed = set(marked("offensive", code))
    assert obscene <= listed
    assert ordinary <= kinds(code).keys() - listed


@pytest.mark.parametrize("code", FAMILIAR)
def test_common_words_are_familiar_and_obscure_ones_are_not(code):
    common, obscure = (set(text.split()) for text in FAMILIAR[code])
    listed = set(marked("familiar", code))
    assert common <= listed
    assert obscure <= kinds(code).keys() - listed


@pytest.mark.parametrize("code", CODES)
def test_a_game_has_a_few_thousand_familiar_words_at_its_usual_length(code):
    assert 1400 <= len(set(marked("familiar", code)).intersection(Lexicon.load(code).guesses)) <= 6000


@pytest.mark.parametrize("code", ["en", "en-original", "en-2022"])
def test_wordles_answers_are_familiar_and_stay_in_play(code):
    rows = (DATA / code / "5.tsv").read_text(encoding="utf-8").partition("\n\n")[2].splitlines()
    answers = {word for word, kind, _ in map(str.split, rows) if kind == "a"}
    assert answers <= set(marked("familiar", "en"))
    assert not answers & set(marked("offensive", "en"))
