"""The sentences that say what each study did. A study is known by its name in the manifest."""

from collections.abc import Callable, Iterator

from ontoprobe.english import counted
from ontoprobe.runs.methods.citations import cite
from ontoprobe.runs.methods.record import SHARE_INTERVALS, RunRecord, in_words

# What each study's `limit` counts.
LIMITED = {
    "analogy": "questions in a set",
    "compounds": "compounds",
    "diagnostics": "items in a set",
    "facts": "facts",
    "finetune": "sentences of ordinary text",
    "pairs": "pairs in a file",
    "syntax": "sentences in a split",
}


def _pairs(run: RunRecord) -> Iterator[str]:
    columns = run.table("pairs").columns
    formats = [
        f"{name} {cite(key)}"
        for name, key, column in (
            ("BLiMP", "warstadt2020blimp", "sentence_good"),
            ("COMPS", "misra2023comps", "property_phrase"),
        )
        if column in columns
    ]
    origin = f", with files in the format of {in_words(formats)}" if formats else ""
    yield f"We tested {counted(run.manifest.n_probes, 'minimal pair')}{origin}."
    yield run.sentence_score(run.setting("method"))
    if run.setting("prefix") or "property_phrase" in columns:
        yield "Where a sentence had a prefix, the model read it, and only the continuation was scored."
    score = "mean score per token" if run.setting("per_token") else "score"
    yield f"A pair counted as right if its good sentence had the higher {score}, and a tie counted as wrong."
    shared = f"value of {run.setting('item')}" if run.setting("item") else "good sentence"
    yield (
        f"{SHARE_INTERVALS}. Pairs with the same {shared} were one item, and a set with such items has the"
        f" interval for clustered data {cite('korn1998intervals')} instead."
    )
    if len(run.table("differences")):
        yield (
            "Models were compared on the pairs that both could score, by a paired interval after Newcombe's"
            f" method {cite('newcombe1998paired')}, with no correction for the number of comparisons."
        )


def _diagnostics(run: RunRecord) -> Iterator[str]:
    if len(run.table("items")):
        yield (
            f"We followed the psycholinguistic diagnostics {cite('ettinger2020bert')}, which ask whether a"
            " good completion of a sentence is likelier than a bad one, and whether an expected word is among"
            f" the model's best. {SHARE_INTERVALS}."
        )
    if len(priming := run.table("priming")):
        n_rows = len(priming) // priming["scenario"].n_unique()
        yield (
            f"We measured priming {cite('misra2020priming')} as the fall in a target word's surprisal, in"
            " bits, when a related word replaces an unrelated one before its context, on"
            f" {n_rows:,} of {counted(max(n_rows, run.setting('priming_rows')), 'row')}. Its 95% intervals"
            " take target words as the independent units."
        )
    if run.has_causal:
        yield "The model read each text up to its blank. A word's probability included that it ends there."
    yield f"The study had {counted(run.manifest.n_probes, 'item')}."


def _facts(run: RunRecord) -> Iterator[str]:
    form, relations = run.setting("benchmark"), counted(len(run.setting("relations")), "relation")
    name, key, task = {
        "bear": ("BEAR", "wiland2024bear", "the sentence with the true answer must score best"),
        "lama": ("LAMA", "petroni2019language", "the true answer is ranked in a blank"),
        "pararel": ("ParaRel", "elazar2021consistency", "the answers to a fact's paraphrases are compared"),
    }[form]
    yield (
        f"We asked {counted(run.manifest.n_probes, 'question')} about facts of {relations}, by the method of"
        f" {name} {cite(key)}, in which {task}."
    )
    if form == "bear":
        yield run.sentence_score("word-l2r")
    elif run.setting("among") == "answers":
        yield "A true answer competed with its relation's other answers only."
    else:
        yield "A true answer competed with the model's words of one token and its relation's longer answers."
        if run.has_causal:
            yield "These were ranked by the text before the blank alone, and without the word's end."
    if (template := run.setting("template")) != "all":
        chosen = "one template, drawn at random" if template == "draw" else f"the template {template} only"
        yield f"Each fact was asked in {chosen}."
    yield "The 95% intervals treat the facts as a sample, and the relations as fixed."


def _analogy(run: RunRecord) -> Iterator[str]:
    yield (
        f"We asked {counted(run.manifest.n_probes, 'analogy question')} by scoring a sentence for each"
        f" candidate pair {cite('ushio2021analogies')}, with the score {run.setting('score')} and the"
        f" template {run.setting('template')}."
    )
    yield run.sentence_score("original")
    if run.setting("tune"):
        yield "For the tuned accuracy, the setting was chosen on separate validation questions."
    if run.setting("average"):
        yield "For the averaged accuracy, scores were averaged over templates and word orders."
    yield f"{SHARE_INTERVALS}."


def _compounds(run: RunRecord) -> Iterator[str]:
    yield f"We estimated how literal the model takes {counted(run.manifest.n_probes, 'noun compound')} to be."
    if len(run.table("grid")):
        yield (
            "Vectors of the compounds and their parts, from up to"
            f" {counted(run.setting('sentences'), 'corpus sentence')} each, were compared in a grid of"
            f" settings {cite('miletic2023compound')}."
        )
    if len(run.table("verdicts")):
        yield (
            "Unrated compounds were estimated by a ridge regression on ontoprobe's own cues, which come from"
            f" the model's answers, word frequency and WordNet {cite('miller1995wordnet')}."
        )
    if any("rho" in metric for metric in run.values("measures", "metric")):
        yield "Agreement with ratings is Spearman's ρ, with a 95% bootstrap interval over compounds."


def _syntax(run: RunRecord) -> Iterator[str]:
    yield (
        f"We trained structural probes {cite('hewitt2019structural')} of rank {run.setting('rank')} on the"
        f" hidden states of layer {run.setting('layer')}, and tested them on"
        f" {counted(run.manifest.n_probes, 'sentence')} of a dependency treebank."
    )
    if run.setting("attention_sentences"):
        yield f"Linear probes on the attention weights {cite('coenen2019geometry')} were tested too."
    if run.setting("untrained_sentences"):
        yield "The same architecture with random weights served as a control."
    yield "The 95% intervals take sentences as the independent units."


def _finetune(run: RunRecord) -> Iterator[str]:
    yield (
        "We fine-tuned the model on sentences made from attribute links and facts"
        f" {cite('beloucif2021semantics')}. Adam trained the weight matrices of its top layers on"
        f" {counted(run.setting('sentences'), 'sentence')}, with a learning rate of"
        f" {run.setting('learning_rate'):g} and an auxiliary loss for the rank of each entity's value."
    )
    if run.setting("replay_weight"):
        yield (
            "To limit forgetting, ordinary text was replayed with a weight of"
            f" {run.setting('replay_weight'):g}, and the weights were merged with the original ones"
            f" {cite('jin2023dataless')}."
        )
    if run.setting("control"):
        yield "A second copy was trained on shuffled links, as a control."
    held_out = [name for name in run.values("tests", "set") if "+" not in name]
    yield (
        f"We tested before and after training, on {counted(run.manifest.n_probes, 'probe')} with"
        f" {in_words(held_out)} that training had left out. The cost to ordinary text is the rise in"
        f" pseudo-perplexity {cite('salazar2020masked')}."
    )


def _audit(run: RunRecord) -> Iterator[str]:
    yield (
        f"We audited {counted(run.manifest.n_probes, 'axiom')} of an ontology. The model read each term's"
        " name with the start of its definition, if it had one, and its hidden states were taken at a"
        " third of its depth. It also completed the words 'X is a kind of' for each class."
    )
    yield (
        "An axiom's clues were its subject's likeness to its object and to the other terms of which the"
        " ontology says the same, by those states and by shared words, and whether the subject's wording or"
        " the model names the object."
    )
    yield (
        "Errors were planted in copies of the ontology, and a cross-fitted logistic regression weighed the"
        " clues to tell them from the stated axioms. An axiom's support is its percentile among the planted"
        " errors, after a correction for the lengths of names, and is not a probability. An axiom was a"
        " suspect if its evidence was at least eight times as common among planted errors as among the stated"
        " axioms, and if planted errors of its kind were found reliably."
    )


def study_sentences(run: RunRecord) -> Iterator[str]:
    if describe := _STUDIES.get(str(run.manifest.study)):
        return describe(run)
    return iter([f"We ran the study {run.manifest.study} on {counted(run.manifest.n_probes, 'item')}."])


_STUDIES: dict[str, Callable[[RunRecord], Iterator[str]]] = {
    "analogy": _analogy,
    "audit": _audit,
    "compounds": _compounds,
    "diagnostics": _diagnostics,
    "facts": _facts,
    "finetune": _finetune,
    "pairs": _pairs,
    "syntax": _syntax,
}
