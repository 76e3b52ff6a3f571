"""Writes the digests by which `fit` knows Rosch's ratings.

    python scripts/build_rosch_digests.py rosch1975_ratings.csv

The file is in data/rosch1975 of github.com/kanishkamisra/typicalityprobing.
"""

import json
import sys
from pathlib import Path

from ontoprobe.io.tables import read_table
from ontoprobe.probes import rosch

table = read_table(Path(sys.argv[1]), required=("item", "category", "rating"))
rows = zip(table.frame["item"], table.frame["category"], table.numbers("rating"), strict=True)
digests = sorted(
    {rosch.row_digest(item, category, rating) for item, category, rating in rows if rating is not None}
)
Path(rosch.__file__).with_name(rosch.DIGESTS).write_text(json.dumps(digests) + "\n", encoding="utf-8")
