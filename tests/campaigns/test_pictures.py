from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import ExifTags, Image

from campaigns import pictures
from campaigns.models import Handout, Picture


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


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_photo_taken_sideways_is_kept_upright_as_webp_without_its_metadata(group, format):
    photo, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 64, 64))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Ann's phone"
    kept = as_portrait(group, encoded(photo, format, exif=exif.tobytes()))
    assert (kept.format, kept.size, dict(kept.getexif())) == ("WEBP", (64, 128), {})
    assert kept.getpixel((32, 16))[0] > 200 > kept.getpixel((32, 112))[0]


@pytest.mark.parametrize(
    ("mode", "format"), [("CMYK", "JPEG"), ("L", "JPEG"), ("P", "PNG"), ("LA", "PNG"), ("1", "PNG"), ("I;16", "PNG")]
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
        (plain("GIF"), "isn’t a JPEG"),
        (b"", "isn’t a JPEG"),
        (plain("JPEG", (400, 400))[:1000], "damaged"),
        (plain("PNG", (400, 400))[:200], "damaged"),
    ],
    ids=["svg", "gif", "empty", "half a jpeg", "half a png"],
)
def test_anything_else_is_refused_with_a_reason(group, content, reason):
    assert reason in group.ann.is_refused("portrait", group.ann.character, picture=upload(content))
    assert not Picture.objects.exists()


def test_a_huge_picture_is_refused(group):
    vast, heavy = encoded(Image.new("1", (9000, 8000)), "PNG"), bytes(pictures.MOST_BYTES + 1_000_000)
    assert "65 megapixels" in group.mc.is_refused("make-handout", picture=upload(vast))
    assert "the most is 25 MB" in group.mc.is_refused("make-handout", picture=upload(heavy))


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
