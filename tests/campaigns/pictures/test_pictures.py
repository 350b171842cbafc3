import random
import struct
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import ExifTags, Image, ImageChops, ImageOps
from pillow_heif import register_heif_opener

from apocalypse.exports.tables import import_table
from campaigns.commands.rates import TooOften
from campaigns.models import Handout, Picture
from campaigns.pictures import decoding as picture_decoding
from campaigns.pictures import encoding as picture_encoding
from moves.rules.errors import Refused

pytestmark = pytest.mark.slow

register_heif_opener()


def encoded(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def upload(content):
    return SimpleUploadedFile("The Flats.jpg", content)


def plain(format="PNG", size=(40, 20)):
    return encoded(Image.new("RGB", size, "red"), format)


def as_portrait(group, content):
    group.ann.does("portrait", group.ann.character, picture=upload(content))
    return Image.open(BytesIO(group.bo.get("picture", group.ann.character.picture).content))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"])
def test_a_photo_taken_sideways_is_kept_upright_as_webp_without_its_metadata(group, format):
    photo, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 64, 64))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Ann's phone"
    kept = as_portrait(group, encoded(photo, format, exif=exif.tobytes()))
    assert (kept.format, kept.size, dict(kept.getexif())) == ("WEBP", (64, 128), {})
    assert kept.getpixel((32, 16))[0] > 200 > kept.getpixel((32, 112))[0]


@pytest.mark.parametrize(
    ("mode", "format"),
    [
        ("CMYK", "JPEG"),
        ("L", "JPEG"),
        ("P", "PNG"),
        ("LA", "PNG"),
        ("1", "PNG"),
        ("I;16", "PNG"),
        ("L", "AVIF"),
        ("RGBA", "AVIF"),
        ("L", "GIF"),
    ],
)
def test_a_picture_in_any_colour_mode_is_taken(group, mode, format):
    assert as_portrait(group, encoded(Image.new(mode, (8, 4)), format)).size == (8, 4)


def test_a_portrait_is_scaled_down_further_than_a_map(group):
    content = plain("JPEG", (3000, 300))
    assert as_portrait(group, content).size == (640, 64)
    group.mc.does("make-handout", picture=upload(content))
    handout = Handout.objects.get()
    assert (handout.name, handout.notes) == ("", "The Flats")
    assert Image.open(BytesIO(group.mc.get("picture", handout.picture).content)).size == (2400, 240)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "isn’t a JPEG"),
        (plain("BMP"), "isn’t a JPEG"),
        (b"", "isn’t a JPEG"),
        (plain("JPEG", (400, 400))[:1000], "damaged"),
        (plain("PNG", (400, 400))[:200], "damaged"),
        (plain("GIF", (400, 400))[:200], "damaged"),
        (plain("AVIF", (400, 400))[:-10], "damaged"),
    ],
    ids=["svg", "bmp", "empty", "half a jpeg", "half a png", "half a gif", "half an avif"],
)
def test_anything_else_is_refused_with_a_reason(group, content, reason):
    assert reason in group.ann.is_refused("portrait", group.ann.character, picture=upload(content))
    assert not Picture.objects.exists()


def test_a_huge_picture_is_refused(group):
    vast, heavy = encoded(Image.new("1", (9000, 8000)), "PNG"), bytes(picture_encoding.MOST_BYTES + 1_000_000)
    assert "a PNG is 52 megapixels" in group.mc.is_refused("make-handout", picture=upload(vast))
    assert "the most is 25 MB" in group.mc.is_refused("make-handout", picture=upload(heavy))


def reencoded(content, longest_side=picture_encoding.PORTRAIT_SIDE):
    return Image.open(BytesIO(picture_encoding.reencode(BytesIO(content), len(content), longest_side).webp))


def jpeg_claiming(width, height, *, channels_in_first_scan=3, **options):
    """A small file whose header gives this size. A decoder fills in the pixels that are missing."""
    content = encoded(Image.new("RGB", (48, 32)), "JPEG", **options)
    content = content.replace(struct.pack(">BHH", 8, 32, 48), struct.pack(">BHH", 8, height, width))
    if channels_in_first_scan == 1:
        scan = content.index(b"\xff\xda")
        content = content[:scan] + b"\xff\xda\x00\x08\x01\x01\x00\x00\x3f\x00" + content[scan + 14 :]
    return content


def png_claiming(width, height):
    content = plain("PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def gif_claiming(width, height):
    content = plain("GIF")
    return content[:6] + struct.pack("<HH", width, height) + content[10:]


def avif_claiming(width, height):
    return plain("AVIF").replace(struct.pack(">II", 40, 20), struct.pack(">II", width, height))


@pytest.mark.parametrize("size", [(4032, 3024), (8160, 6120), (12000, 9000), (16320, 12240)], ids=str)
def test_a_phones_jpeg_of_12_to_200_megapixels_is_taken(size):
    assert reencoded(jpeg_claiming(*size)).size == (640, 480)


def test_a_phones_jpeg_with_a_second_picture_inside_has_the_same_limit():
    content = encoded(Image.new("RGB", (48, 32)), "MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))])
    content = content.replace(struct.pack(">BHH", 8, 32, 48), struct.pack(">BHH", 8, 9000, 12000))
    assert reencoded(content).size == (640, 480)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (jpeg_claiming(15000, 15000), "a JPEG is 210 megapixels"),
        (jpeg_claiming(60000, 60000), "a JPEG is 210 megapixels"),
        (jpeg_claiming(8000, 7000, progressive=True), "a progressive JPEG is 52"),
        (jpeg_claiming(8000, 7000, channels_in_first_scan=1), "a progressive JPEG is 52"),
        (jpeg_claiming(5000, 5000, progressive=True, subsampling=0), "full-resolution color is 21"),
        (png_claiming(20000, 20000), "52 megapixels for a PNG"),
        (gif_claiming(8000, 7000), "a GIF is 52 megapixels"),
        (gif_claiming(60000, 60000), "52 for a GIF"),
        (avif_claiming(4000, 4000), "an AVIF is 13 megapixels"),
        (plain("PNG", (30_001, 1)), "a side can be is 30,000"),
    ],
    ids=[
        "baseline",
        "vast",
        "progressive",
        "a scan for each channel",
        "full colour",
        "vast png",
        "gif",
        "vast gif",
        "avif",
        "thin",
    ],
)
def test_each_decoder_has_its_own_limit(content, reason):
    with pytest.raises(Refused, match=reason):
        reencoded(content)


def test_only_a_heic_in_tiles_has_the_higher_limit(monkeypatch):
    monkeypatch.setattr(picture_decoding, "OTHER_HEIC", picture_decoding.Limit("a HEIC of this kind", 0))
    photo = Image.new("RGB", (256, 128))
    assert reencoded(encoded(photo, "HEIF", tile_size=64)).size == (256, 128)
    for options in ({}, {"tile_size": 64, "chroma": 444}):
        with pytest.raises(Refused, match="a HEIC of this kind"):
            reencoded(encoded(photo, "HEIF", **options))


@pytest.mark.parametrize("size", [(1501, 997), (333, 2999), (641, 3), (300, 500)], ids=str)
def test_scaling_in_bands_leaves_no_seams(size):
    noise = Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3))
    source = picture_decoding.decode(BytesIO(encoded(noise, "PNG", compress_level=0)), 640)
    smaller = picture_decoding.fitted(size, 640)
    difference = ImageChops.difference(picture_encoding._scaled(source, smaller), noise.resize(smaller))
    assert max(most for _, most in difference.getextrema()) <= 1


@pytest.mark.parametrize("format", ["PNG", "GIF", "AVIF"])
def test_a_transparent_picture_stays_so(format):
    logo = Image.new("P", (8, 4))
    logo.info["transparency"] = 0
    assert reencoded(encoded(logo, format)).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("format", ["GIF", "AVIF", "WEBP", "PNG"])
def test_an_animation_keeps_its_first_frame_and_says_so(group, format):
    red, blue = Image.new("RGB", (40, 20), "red"), Image.new("RGB", (40, 20), "blue")
    animation = encoded(red, format, save_all=True, append_images=[blue])
    for content, is_told in ((plain(format), False), (animation, True)):
        response = group.ann.post("portrait", group.ann.character, picture=upload(content))
        assert ("only its first frame" in response.headers["HX-Trigger"]) == is_told
    kept = Image.open(BytesIO(group.bo.get("picture", group.ann.character.picture).content))
    assert not kept.is_animated
    assert kept.getpixel((20, 10))[0] > 200


def test_a_gif_that_is_cut_short_anywhere_is_taken_or_refused():
    frames = [Image.new("RGB", (8, 4), colour) for colour in ("red", "blue")]
    content = encoded(frames[0], "GIF", save_all=True, append_images=frames[1:])
    for length in range(len(content)):
        with suppress(Refused):
            assert reencoded(content[:length]).size == (8, 4)


def test_an_avif_under_the_general_brand_is_not_taken_for_a_heic():
    assert reencoded(plain("AVIF").replace(b"ftypavif", b"ftypmif1")).size == (40, 20)


@pytest.mark.parametrize("format", ["GIF", "AVIF"])
def test_a_picture_survives_export_and_import(group, format):
    as_portrait(group, plain(format))
    kept = bytes(Picture.objects.get().webp)
    restored = import_table(group.mc.get("download-table").content).table
    assert bytes(restored.pictures.get(id=restored.characters.get(name="Vesper").picture).webp) == kept


def exif_of(*tags):
    """Each tag is its number, its type and four bytes, whether or not they suit one another."""
    entries = b"".join(struct.pack("<HHI4s", tag, kind, 4 if kind == TEXT else 1, value) for tag, kind, value in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4)


TEXT, SHORT, FLOAT = 2, 3, 11
SIDEWAYS = (ExifTags.Base.Orientation, SHORT, b"\6\0\0\0")


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("exif", "size"),
    [
        (exif_of(SIDEWAYS, (ExifTags.Base.XResolution, TEXT, b"abc\0")), (20, 40)),
        (exif_of(SIDEWAYS, (ExifTags.Base.Make, FLOAT, b"\0\0\xc0\x3f")), (20, 40)),
        (exif_of(SIDEWAYS, (ExifTags.IFD.GPSInfo, TEXT, b"abc\0")), (20, 40)),
        (exif_of((ExifTags.Base.Orientation, TEXT, b"six\0")), (40, 20)),
        (exif_of((ExifTags.Base.Orientation, SHORT, b"\x63\0\0\0")), (40, 20)),
        (b"Exif\0\0not a TIFF header", (40, 20)),
        (b"Exif\0\0II*\0", (40, 20)),
    ],
    ids=["resolution", "make", "location", "orientation in words", "orientation 99", "foreign", "cut short"],
)
def test_a_photo_with_mistyped_exif_is_kept_upright_or_as_it_is(format, exif, size):
    assert reencoded(encoded(Image.new("RGB", (40, 20)), format, exif=exif)).size == size


def test_a_jpeg_is_taken_with_its_resolution_as_one_character():
    unit = (ExifTags.Base.ResolutionUnit, SHORT, b"\2\0\0\0")
    exif = exif_of(SIDEWAYS, (ExifTags.Base.XResolution, 1, b"H\0\0\0"), unit)
    assert reencoded(encoded(Image.new("RGB", (40, 20)), "JPEG", exif=exif)).size == (20, 40)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_upright(orientation):
    photo = Image.new("L", (64, 32))
    photo.paste(255, (0, 0, 32, 16))
    content = encoded(photo, "PNG", exif=exif_of((ExifTags.Base.Orientation, SHORT, bytes([orientation]))))
    kept, upright = reencoded(content), ImageOps.exif_transpose(Image.open(BytesIO(content)))
    assert kept.convert("L").point(lambda value: 255 if value > 128 else 0).tobytes() == upright.tobytes()


def test_pictures_are_decoded_one_at_a_time_and_only_a_few_may_wait(monkeypatch):
    real_decode, decoding, go_on = picture_decoding.decode, [], threading.Event()

    def decode(file, longest_side):
        decoding.append(threading.get_ident())
        assert go_on.wait(60)
        return real_decode(file, longest_side)

    monkeypatch.setattr(picture_decoding, "decode", decode)
    with ThreadPoolExecutor(picture_encoding.MOST_AT_ONCE + 1) as pool:
        uploads = [pool.submit(reencoded, plain()) for _ in range(picture_encoding.MOST_AT_ONCE + 1)]
        turned_away = next(as_completed(uploads, timeout=60))
        go_on.set()
    assert isinstance(turned_away.exception(), TooOften)
    assert [each.result().size for each in uploads if each is not turned_away] == [
        (40, 20)
    ] * picture_encoding.MOST_AT_ONCE
    assert len(set(decoding)) == 1
    assert reencoded(plain()).size == (40, 20)


def test_only_its_player_and_the_mc_change_a_portrait(group):
    assert "Only Vesper’s player" in group.bo.is_refused("portrait", group.ann.character, picture=upload(plain()))
    assert "Only the MC" in group.bo.is_refused("make-handout", picture=upload(plain()))


def test_a_handout_is_served_to_the_table_only_while_it_is_revealed(group, first_edition):
    group.watch(group.bo.seat, screen="world")
    group.mc.does("make-handout", picture=upload(plain()))
    handout, tv = Handout.objects.get(), Client()
    tv.get(group.table.watch_link)
    url = group.mc.url("picture", handout.picture)

    def statuses():
        return [client.get(url).status_code for client in (group.mc.client, group.bo.client, tv, Client())]

    assert statuses() == [200, 404, 404, 404]
    group.mc.does("reveal", "handout", handout, on=1)
    assert statuses() == [200, 200, 200, 404]
    assert first_edition.mc.get("picture", handout.picture).status_code == 404
    cached = {"If-None-Match": group.bo.client.get(url).headers["ETag"]}
    assert group.bo.client.get(url, headers=cached).status_code == 304
    group.mc.does("reveal", "handout", handout)
    assert group.bo.client.get(url, headers=cached).status_code == 404


def test_a_picture_that_gzip_shrinks_is_sent_once_and_only_while_it_is_revealed(group):
    group.mc.does("make-handout", picture=upload(plain(size=(2400, 2400))))
    handout = Handout.objects.get()
    url = group.mc.url("picture", handout.picture)
    group.mc.does("reveal", "handout", handout, on=1)
    first = group.bo.client.get(url, headers={"Accept-Encoding": "gzip"})
    assert (first["Content-Encoding"], first["ETag"]) == ("gzip", f'W/"{handout.picture}"')

    cached = [{"If-None-Match": tags} for tags in (first["ETag"], f'"another", {first["ETag"]}', "*")]
    for headers in cached:
        again = group.bo.client.get(url, headers=headers)
        assert (again.status_code, again["Cache-Control"]) == (304, "private, no-cache")
    group.mc.does("reveal", "handout", handout)
    for headers in cached:
        assert group.bo.client.get(url, headers=headers).status_code == 404
        assert Client().get(url, headers=headers).status_code == 404
