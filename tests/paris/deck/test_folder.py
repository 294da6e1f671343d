import unicodedata

import pytest

import worldsfair
from tests.photos import deck_folder, photo, sideways
from worldsfair.paris.deck.captions import read_captions
from worldsfair.paris.deck.folder import read_folder
from worldsfair.paris.deck.photos import make_card


@pytest.mark.parametrize(
    "data",
    [
        'file,caption\na.png,"Café, at night"\n'.encode(),
        "file,caption\na.png,Café, at night".encode(),
        'file, caption\r\n\r\n a.png , "Café,\r\nat night"\r\n,\r\n'.encode("utf-8-sig"),
        "sep=;\nOur deck;;\nCaption;Notes;FILE\nCafé, at night;x;a.png\n".encode("cp1252"),
        "file\tcaption\ra.png\tCafé, at night\r".encode("utf-16"),
    ],
)
def test_captions_read_as_spreadsheets_save_them(tmp_path, data):
    (tmp_path / "cards.csv").write_bytes(data)
    assert [row[1:] for row in read_captions(tmp_path / "cards.csv")] == [("a.png", "Café, at night")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("picture,words\na.png,A cat", "'file' and 'caption'"),
        ('file,caption\na.png,"A cat\nb.png,A dog', "row 2"),
        ('file,caption\na.png,"A cat\nb.png,A dog"\n', "row 2"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(tmp_path, text, cause):
    (tmp_path / "cards.csv").write_text(text)
    with pytest.raises(ValueError, match=cause):
        read_captions(tmp_path / "cards.csv")


def test_without_captions_cards_follow_their_names_and_strays_are_ignored(tmp_path):
    folder = deck_folder(tmp_path / "deck", captions=False)
    (folder / "2.png").rename(folder / "2.PNG")
    for stray in (".DS_Store", "._1.png", "Thumbs.db"):
        (folder / stray).write_text("junk")
    read = read_folder(folder)
    assert (read.problems, len(read.pictures)) == ((), 23)
    assert read.pictures[1] == make_card(photo(2))
    with pytest.raises(ValueError, match="bots need"):
        worldsfair.make_bot("paris", "easy", deck=folder)


def test_each_problem_is_named_with_its_file_and_row(tmp_path):
    folder = deck_folder(tmp_path / "deck")
    (folder / "3.png").write_text("junk")
    (folder / "4.png").unlink()
    (folder / unicodedata.normalize("NFD", "été.JPG")).write_bytes(photo(format="JPEG"))
    with (folder / "cards.csv").open("a") as table:
        table.write("\n1.png,Again\nÉté.jpg,\n../outside.png,Elsewhere")
    read = read_folder(folder)
    assert read.problems == (
        "cards.csv, row 5: The folder has no file '4.png'.",
        "cards.csv, row 25: 1.png is already the card of row 2.",
        "cards.csv, row 27: The folder has no file '../outside.png'.",
        "cards.csv, row 4, 3.png: This is not a JPEG, PNG, WebP, HEIC or AVIF picture.",
    )
    assert [remark.split(",")[1] for remark in read.remarks] == [" row 26"]


def test_a_phone_s_original_is_a_card_unless_its_exported_copy_is_there(tmp_path):
    folder = deck_folder(tmp_path / "deck", captions=False)
    for name in ("1.HEIC", "24.heic"):
        (folder / name).write_bytes(sideways("HEIC"))
    read = read_folder(folder)
    assert (read.problems, len(read.pictures)) == ((), 24)
    assert read.remarks[1:] == ("1.HEIC: It is left out, as the folder has a copy in another format.",)


def captions_of(folder, data):
    (folder / "cards.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
    remarks = []
    return [row.caption for row in read_captions(folder / "cards.csv", remarks)], remarks


@pytest.mark.parametrize(
    ("caption", "encoding"),
    [
        ("Léa mange une crêpe près du château", "mac-roman"),
        ("Léa mange une crêpe près du château", "cp1252"),
        ("Бабушка запускает змея", "cp1251"),
        ("“Noël” – 5 €", "cp1252"),
        ("猫 🐈", "utf-8"),
    ],
)
@pytest.mark.parametrize("padding", [b"", b"\0\0\0\x1a"])
def test_captions_are_read_in_the_encodings_that_spreadsheets_save(tmp_path, caption, encoding, padding):
    data = f"file,caption\n1.jpg,{caption}\n".encode(encoding) + padding
    assert captions_of(tmp_path, data) == ([caption], [])


@pytest.mark.parametrize("caption", ["Léa", "Léa à Noël, un été près du château", "Кот спит", "Größe"])
@pytest.mark.parametrize("stray", [b"Un caf\xe9 noir", b"It\x92s"])
def test_one_stray_byte_in_utf_8_does_not_pass_in_silence(tmp_path, caption, stray):
    with pytest.raises(ValueError, match=r"row 2: .* mixes two encodings"):
        captions_of(tmp_path, f"file,caption\n1.jpg,{caption}\n2.jpg,".encode() + stray + b"\n")


@pytest.mark.parametrize(
    ("text", "caption", "remark"),
    [
        ('file,caption\n1.jpg,"Run!" she cried.', '"Run!" she cried.', None),
        ('file,caption\n1.jpg,"Run!", she cried, "now!"', '"Run!", she cried, "now!"', None),
        ('file,caption\n1.jpg,"Run, Tom!" she cried.', '"Run, Tom!" she cried.', None),
        ('file,caption\n1.jpg,"""Run!"" she cried."', '"Run!" she cried.', None),
        ('file,caption\n1.jpg,A 12" record, 1,000 birds', 'A 12" record, 1,000 birds', None),
        ("caption,file\nA kite, and a dog,1.jpg", "A kite, and a dog", None),
        ("file,caption,notes\n1.jpg,A beach,taken in May", "A beach", None),
        ("file,caption,notes\n1.jpg,A beach,May, at noon", "A beach", "may be cut short before 'May'"),
        ("file,caption,notes\n1.jpg,A kite, and a dog", "A kite, and a dog", "'and a dog' is taken"),
        ("file,caption,notes\n1.jpg,A kite, a dog, a hat,May", "A kite, a dog, a hat", "is taken"),
        ("file,caption,,\n1.jpg,A kite, and a dog,", "A kite, and a dog", "is taken"),
        ("file;caption;notes\n1.jpg;A kite; and a dog", "A kite; and a dog", "is taken"),
        ("file,caption,notes\n1.jpg,Paris, France", "Paris", "may be cut short before 'France'"),
        ("file, caption, notes\n1.jpg, A kite, and a dog", "A kite", "may be cut short"),
    ],
)
def test_a_caption_that_spills_is_mended_or_reported_by_its_row(tmp_path, text, caption, remark):
    captions, remarks = captions_of(tmp_path, text)
    assert captions == [caption]
    assert [remark in said and "row 2" in said for said in remarks] == [True] * bool(remark)
