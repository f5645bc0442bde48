from trueup.text.font_catalog import font_catalog
from trueup.text.font_pack import family_for, font_pack, has_letters


def test_every_packaged_family_of_the_catalogue_is_on_hand_with_its_licence():
    for entry in font_catalog().values():
        if entry.package.startswith("fontpkg-"):
            family = font_pack()[entry.name]
            assert (family.folder / "LICENSE").is_file() and all(face.path.is_file() for face in family.faces)


def test_text_in_another_script_gets_a_family_that_has_its_letters():
    for text in ("Привет", "Καλημέρα", "مرحبا", "שלום", "สวัสดี", "नमस्ते"):
        assert not has_letters(font_pack()["Karla"], text)
        assert has_letters(font_pack()[family_for(text, "Karla")], text)
