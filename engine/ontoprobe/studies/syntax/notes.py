"""The study in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ontoprobe.runs import Measure, RunFolder
from ontoprobe.studies.left_out import left_out_notes
from ontoprobe.studies.syntax.sentences import ShownSentence
from ontoprobe.studies.syntax.settings import SyntaxSettings
from ontoprobe.studies.syntax.splits import Treebank
from ontoprobe.studies.syntax.structural import StructuralProbes

STRUCTURAL_CAPTION = (
    "The structural probes (test) beside a chain of the words in order, the same probes on an untrained "
    "model, and a random power-2 embedding of the true tree, which is a ceiling. Bars are 95% intervals."
)
ATTENTION_CAPTION = (
    "The attention probes (test) beside the commonest class, and beside a classifier that knows only how far "
    "apart the two words are (offset). Bars are 95% intervals."
)
_BASELINES = {
    "chain": "Each word hangs from the one before it.",
    "untrained": "The same probes on the same architecture with random weights.",
    "random-embedding": "A ceiling: the true tree, with a random Gaussian vector for each edge.",
    "majority": "Always the commonest class.",
    "offset": "From the two words' relative position alone.",
}
_ELSEWHERE = "on the Penn Treebank, whose text and trees differ"
_PUBLISHED = {
    "uuas": f"Hewitt and Manning found 0.798 for BERT-base {_ELSEWHERE}.",
    "dspr": f"Hewitt and Manning found 0.85 for BERT-base {_ELSEWHERE}.",
    "arc_accuracy": f"Reif and others found 0.858 for BERT {_ELSEWHERE}.",
    "label_accuracy": f"Reif and others found 0.719 for BERT {_ELSEWHERE}.",
}


def annotated(measure: Measure) -> Measure:
    return replace(measure, note=_BASELINES.get(measure.set) or _PUBLISHED.get(measure.metric, ""))


def findings(measures: Sequence[Measure], settings: SyntaxSettings) -> Iterator[str]:
    share = {(one.set, one.metric): f"{one.value:.1%}" for one in measures if one.value is not None}
    claims = {
        "uuas": f"In layer {settings.layer}, the distance probe finds {{}} of the test trees' edges",
        "root_accuracy": "The depth probe finds the root of {} of the sentences",
        "arc_accuracy": "Attention tells an arc from another pair of words {} of the time",
        "label_accuracy": "It names the relation of {} of the arcs",
    }
    rivals = {
        "chain": "a chain of the words",
        "untrained": "an untrained model",
        "majority": "the commonest class",
        "offset": "word positions alone",
    }
    for metric, claim in claims.items():
        if ("test", metric) in share:
            beside = [
                f"{share[name, metric]} for {who}" for name, who in rivals.items() if (name, metric) in share
            ]
            yield f"{claim.format(share['test', metric])}, against {' and '.join(beside)}."
    if undefined := [one.metric for one in measures if one.set == "test" and one.value is None]:
        yield f"Undefined, for want of sentences or classes that count: {', '.join(undefined)}."


def data(treebank: Treebank, settings: SyntaxSettings) -> Iterator[str]:
    train, dev, test = treebank.train, treebank.dev, treebank.test
    sample = "" if settings.limit is None else f" (seeded samples of at most {settings.limit:,})"
    yield f"Sentences: {len(train):,} to train, {len(dev):,} to stop, {len(test):,} to test{sample}."
    yield from treebank.notes
    if 0 < (n := settings.untrained_sentences) < len(train):
        yield (
            f"The untrained model's probes learn from a sample of {n:,}, which understates them. "
            f"To compare on equal terms, give --untrained-sentences {len(train)}."
        )
    if 0 < (n := settings.attention_sentences) < max(len(train), len(test)):
        yield (
            f"The attention probes learn from a sample of {min(n, len(train)):,}, "
            f"and are tested on {min(n, len(test)):,}."
        )
    if n_seen := int(np.isin(test.wordings, train.wordings).sum()):
        yield f"Test sentences that also stand, word for word, among the training ones: {n_seen:,}."
    yield from left_out_notes(treebank.left_out)


def files(folder: RunFolder, probes: StructuralProbes, subjects: Sequence[ShownSentence]) -> Iterator[str]:
    if any(subject.heads is None for subject in subjects):
        yield "A typed sentence has no treebank tree, so its picture shows the probe's own."
    yield f"{'Reused' if probes.is_reused else 'Saved'} the probes in probes/{probes.saved.probes.name}."
    if n_bytes := sum(path.stat().st_size for path in folder.scores.glob("*/*.float32")):
        size = f"{n_bytes / 1e6:,.0f} MB"
        yield f"{size} of word vectors remain in {folder.scores.name}/. Its .float32 files may be deleted."
