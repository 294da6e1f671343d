import io

from PIL import Image


def photo(number=0, size=(60, 90), format="PNG", **options):
    out = io.BytesIO()
    Image.new("RGB", size, (number * 37 % 256, number * 91 % 256, number * 5 % 256)).save(
        out, format, **options
    )
    return out.getvalue()


def deck_folder(folder, cards=23, captions=True):
    folder.mkdir()
    for number in range(1, cards + 1):
        (folder / f"{number}.png").write_bytes(photo(number))
    if captions:
        rows = [f"{number}.png,A kite over field {number}." for number in range(1, cards + 1)]
        (folder / "cards.csv").write_text("\n".join(["file,caption", *rows]))
    return folder
