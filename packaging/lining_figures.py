"""Makes lining figures the default in our copies of Vollkorn. Run it, with fonttools, after updating the fonts.

Vollkorn's own default figures are old-style: its 0 reads as an o and its 1 as an I. The `lnum` feature would change
that, but Qt gives a glyph its text in a PDF only if the font's character map leads to it.
"""

from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-not-found]

for path in (Path(__file__).parent.parent / "resources" / "fonts").glob("Vollkorn-*.ttf"):
    font = TTFont(path, recalcTimestamp=False)
    features = font["GSUB"].table
    lining: dict[str, str] = {}
    for record in features.FeatureList.FeatureRecord:
        for index in record.Feature.LookupListIndex if record.FeatureTag == "lnum" else ():
            for table in features.LookupList.Lookup[index].SubTable:
                lining |= getattr(table, "ExtSubTable", table).mapping
    for table in font["cmap"].tables:
        table.cmap = {code: lining.get(glyph, glyph) for code, glyph in table.cmap.items()}
    font.save(path)
