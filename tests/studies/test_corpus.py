import gzip

import polars as pl
import pytest

from ontoprobe.errors import InputError
from ontoprobe.io.tables import write_table
from ontoprobe.studies.corpus import Corpus


def read_sentences(path):
    return Corpus.at(path).sentences()


def test_paragraphs_are_split_and_titles_are_not(write):
    text = 'Mr. Smith joined the U.S. Navy band.  He left again. "Why?" Nobody knew.\n\nthe end\n'
    sentences = [
        "Mr. Smith joined the U.S. Navy band.",
        "He left again.",
        '"Why?"',
        "Nobody knew.",
        "the end",
    ]
    assert list(read_sentences(write(text, "corpus"))) == sentences


def test_packed_text_is_read_and_a_packed_table_is_not_taken_for_text(tmp_path):
    (tmp_path / "corpus.txt.gz").write_bytes(gzip.compress(b"One.\r\nTwo."))
    assert list(read_sentences(tmp_path)) == ["One.", "Two."]
    (tmp_path / "table.csv.gz").write_bytes(gzip.compress(b"id,sentence\n1,One."))
    with pytest.raises(InputError, match="archive"):
        list(read_sentences(tmp_path / "table.csv.gz"))


def test_a_folder_gives_its_texts_and_tables(write, tmp_path):
    write("id;Sentence\n1;One, two.\n2;NA\n", "a.csv")
    write("Three.\n", "b.TXT")
    write("Hidden.\n", ".c.txt")
    write("Notes.\n", "README.md")
    write("Excel's mark of an open workbook", "~$d.xlsx")
    write_table(pl.DataFrame({"text": ["Four \N{REPLACEMENT CHARACTER}."]}), tmp_path / "d.xlsx")
    write("Five \N{REPLACEMENT CHARACTER}.\n", "e.txt")
    corpus = Corpus.at(tmp_path)
    assert list(corpus.sentences()) == ["One, two.", "Three.", "Four \ufffd.", "Five \ufffd."]
    assert [omitted.item for omitted in corpus.left_out] == ["README.md", "a.csv, line 3"]


def test_phrases_and_addresses_are_no_sentences(shared_data):
    dev = list(read_sentences(shared_data / "compounds/sentences/dev.csv"))
    assert len(dev) == 466 and "high life" not in dev
    nctti = list(read_sentences(shared_data / "compounds/nctti-sentences.csv"))
    assert len(nctti) > 400 and not any(text.startswith("sent3") for text in nctti)


def test_what_is_no_corpus_is_refused(write, tmp_path):
    with pytest.raises(InputError, match="folder has no"):
        list(read_sentences(tmp_path))
    with pytest.raises(InputError, match="cannot be JSON"):
        list(read_sentences(write('{"text": "One."}', "corpus.jsonl")))
    with pytest.raises(InputError, match="No column is named sentence"):
        list(read_sentences(write("a,b\n1,2\n", "table.csv")))
