"""The sentences that say how a run probed frames, links and a user's own sentences."""

from collections.abc import Iterator

import polars as pl

from ontoprobe.english import counted
from ontoprobe.fuzzy.trials import IS_TEST
from ontoprobe.probes import ITEM_FAMILIES
from ontoprobe.runs.methods.citations import cite
from ontoprobe.runs.methods.record import RunRecord, in_words


def probing_sentences(run: RunRecord) -> Iterator[str]:
    families = run.values("links", "family")
    if len(run.table("membership")):
        yield from _events(run)
    if len(run.table("properties")):
        yield from _properties(run)
    if len(run.table("membership")) or len(run.table("properties")):
        yield from _judging_slots(run)
    if set(families) - {"table"}:
        yield from _links(run, [family for family in families if family != "table"])
    if "table" in families:
        n_rows = run.table("trials").filter(family="table")["trial"].n_unique()
        yield (
            f"We tested {counted(n_rows, 'sentence')} of our own with a blank. One counted as right if an"
            " expected word was at least as likely as the model's fifth-best word of one token."
        )
    if run.has_masked:
        yield "A masked model filled the masks of a word of several tokens from left to right."
    if run.has_causal and (len(run.table("membership")) or set(families) - {"table"}):
        yield "A causal model got the bundled sentences in wordings that end at the blank, where one exists."
    if run.has_causal:
        yield (
            "A causal model scored a word together with the rest of its sentence or, where the sentence ended"
            " at the blank, with the probability that the word ends there."
        )


def _unrounded_percent(share: float) -> str:
    return f"{share * 100:g}%"


def _origin(run: RunRecord, kind: str) -> str:
    is_own = kind in run.manifest.inputs or "probes" in run.manifest.inputs
    return f"the given {kind}" if is_own else f"ontoprobe's bundled, model-written {kind}"


def _events(run: RunRecord) -> Iterator[str]:
    table = run.table("membership")
    events, n_roles = counted(table["event"].n_unique(), "event"), table.n_unique(["event", "role"])
    yield (
        f"Following the approach of event frames {cite('misra2020approximate')}, we turned"
        f" {counted(n_roles, 'role')} of {events} in {_origin(run, 'frames')} into sentences with a blank."
    )
    if run.setting("words"):
        yield (
            f"A broad concept was measured by the median of up to {run.setting('words')} of its nouns in"
            f" WordNet {cite('miller1995wordnet')}."
        )
    yield from _fit(run)
    yield (
        "Agreement is the share of pairs of words from different tiers of a frame that the model orders as"
        " the frame does, averaged over roles and then events, with a 95% interval over events"
        f" {cite('korn1998intervals')}."
    )


def _judging_slots(run: RunRecord) -> Iterator[str]:
    corrections = ["the reverse direction"] * bool(run.setting("reverse_weight"))
    corrections += ["the correction for words of several tokens"] * run.has_masked
    yield (
        "A logistic curve, fixed by the model's fits for typical and for unrelated fillers in anchor"
        " sentences, mapped fit to a degree of membership (μ)."
    )
    yield (
        "A filler was reported if its fit was out of place for its tier, on a scale from unrelated words to"
        " the best allowed word. Such a finding counted as clear if it measured at least"
        f" {run.setting('min_size'):g} in natural log units, if its interval over sentences left out zero, if"
        f" so many sentences showed it that chance would do so at most"
        f" {_unrounded_percent(run.setting('max_chance'))}"
        " of the time,"
        f"{f' if its order held without {in_words(corrections)},' if corrections else ''}"
        " and if no word's length or other sense, nor another role, could explain it. This is a"
        " threshold against noise, and not a test of significance."
    )


def _properties(run: RunRecord) -> Iterator[str]:
    slots = run.table("property_slots")
    n_properties, n_concepts = slots["property"].n_unique(), slots["concept"].n_unique()
    yield (
        f"We turned {n_properties:,} {'property' if n_properties == 1 else 'properties'} of"
        f" {counted(n_concepts, 'concept')} into sentences with a blank. A filler's fit was its mean"
        f" log-probability there, less {run.setting('prior_weight'):g} times its log prior."
    )
    if run.setting("reverse_weight") and (slots["kind"] != "own").any():
        yield (
            f"With the bundled sentences, we added {run.setting('reverse_weight'):g} times the filler's"
            " gain to the log-probability of the concept."
        )
    if len(run.table("inheritance")):
        yield (
            "To follow a filler to the concepts that inherit or override it, we compared its lead over"
            " unrelated words at each of them with its lead at the concept that states it."
        )


def _fit(run: RunRecord) -> Iterator[str]:
    prior, reverse = run.setting("prior_weight"), run.setting("reverse_weight")
    terms = [
        "A word's fit to a role was the mean, over those sentences, of the log-probability of its singular"
        " or plural",
        f"less {prior:g} times its log-probability in sentences that name no event" if prior else "",
        "with a correction for words that a masked model splits into several tokens"
        if run.has_masked
        else "",
    ]
    yield f"{', '.join(filter(None, terms))}."
    has_reverse = run.table("membership").drop_nulls("fit")["reverse"].fill_nan(None).is_not_null()
    if reverse and has_reverse.any():
        yield (
            f"{'We' if has_reverse.all() else 'Where the wording allowed it, we'} added {reverse:g} times the"
            " reverse direction, which is how far the word raises the log-probability of the verb, or of"
            " another word of the event."
        )


def _links(run: RunRecord, families: list[str]) -> Iterator[str]:
    trials = run.table("trials").filter(pl.col("family").is_in({"table", *ITEM_FAMILIES}).not_())
    links = run.table("links").filter(IS_TEST)["link"].unique(maintain_order=True)
    named = f" {in_words(links)}" if len(links) else ""
    yield (
        f"Following the idea of attribute links {cite('beloucif2021semantics')}, we tested the"
        f" link{'s' * (len(links) != 1)}{named} on {_origin(run, 'facts')}, with the families of questions"
        f" {in_words(families)}."
    )
    if len(trials):
        yield (
            f"In each of {counted(trials['trial'].n_unique(), 'trial')}, the model's choice was the candidate"
            " whose log-probability rose most from a control sentence. Intervals allow for trials that share"
            " a template or an entity, and hold together at"
            f" {_unrounded_percent(1 - run.setting('alpha'))} within a"
            " family, by Bonferroni's correction. A link counted as present if its interval lay more than"
            f" {_unrounded_percent(run.setting('bar'))} of the way from chance to a perfect score, and as"
            f" absent if it lay below that bar, given at least {run.setting('min_entities')} entities."
        )
    if set(ITEM_FAMILIES) & set(families):
        yield (
            "Whether the model holds the entities' values was measured as the share of pairs of entities that"
            " it put in the right order, from the numerals and adjectives that it predicted, and by"
            " cross-validated ridge regression on its hidden states. A value counted as held only if such a"
            " score clearly beat both chance and a regression on the form of the names."
        )
    if len(run.table("diagnosis")):
        yield (
            "Comparisons were asked of pairs that were matched on the form of their names. A link failure was"
            " diagnosed only where the model held the values and tied the attribute to its words, and yet the"
            " link was absent from its comparisons, which were clearly worse than its order of the values."
        )
