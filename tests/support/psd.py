"""Photoshop files with type layers, which psd-tools reads but has no call to make."""

import io

from PIL import Image, ImageDraw, ImageFont
from psd_tools.constants import Tag
from psd_tools.psd.descriptor import DescriptorBlock, RawData, String
from psd_tools.psd.tagged_blocks import TaggedBlock, TypeToolObjectSetting

from trueup.text.font_pack import font_pack


def add_type(document, lines, *, x, baseline, size, leading, font_name, wraps=False):
    """Dark blue text, drawn in Lato. With `wraps` the file does not say where its lines break."""
    pixels = Image.new("RGBA", document.size, (0, 0, 102, 0))
    font = ImageFont.truetype(font_pack()["Lato"].face().path, size)
    for number, line in enumerate(lines):
        ImageDraw.Draw(pixels).text((x, baseline + number * leading), line, (0, 0, 102), font, anchor="ls")
    left, top, *_ = box = pixels.getbbox()
    layer = document.create_pixel_layer(pixels.crop(box), name=lines[0], top=top, left=left)
    text = (" " if wraps else "\x03").join(lines) + "\r"

    def string(value):
        return b"(\xfe\xff" + value.encode("utf-16-be") + b")"

    engine = b"""<< /EngineDict << /Editor << /Text %b >>
      /ParagraphRun << /RunArray [ << /ParagraphSheet << /Properties << /Justification 0 >> >> >> ]
        /RunLengthArray [ %d ] >>
      /StyleRun << /RunArray [ << /StyleSheet << /StyleSheetData << /Font 0 /FontSize %d.0 /AutoLeading false
        /Leading %d.0 /FillColor << /Type 1 /Values [ 1.0 0.0 0.0 0.4 ] >> >> >> >> ] /RunLengthArray [ %d ] >>
      /Rendered << /Shapes << /Children [ << /Cookie << /Photoshop << /ShapeType %d >> >> >> ] >> >> >>
      /ResourceDict << /FontSet [ << /Name %b >> ] >> >>"""
    engine %= (string(text), len(text), size, leading, len(text), wraps, string(font_name))
    data = DescriptorBlock(classID=b"TxLr")
    data[b"Txt "], data[b"EngineData"] = String(text[:-1]), RawData(engine)
    origin = (x, top if wraps else baseline)
    setting = TypeToolObjectSetting(1, (1, 0, 0, 1, *origin), 50, data, 1, DescriptorBlock(classID=b"warp"))
    layer.tagged_blocks[Tag.TYPE_TOOL_OBJECT_SETTING] = TaggedBlock(key=Tag.TYPE_TOOL_OBJECT_SETTING, data=setting)


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()
