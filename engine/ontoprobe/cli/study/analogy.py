"""The command `study analogy`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, note, print_json, progress_bar
from ontoprobe.cli.study.output import LimitOption, OutOption, StudySeedOption, print_study
from ontoprobe.errors import InputError

QuestionsArgument = Annotated[
    list[str],
    Argument(
        help="A set of questions: a folder with test.jsonl, a file of questions, or a public set to download"
        " (u2, u4, google or bats). Or one question: the given pair and then its candidates, like"
        " word:language note:music tale:story.",
        metavar="PATH | PAIR...",
    ),
]
TuneOption = Annotated[
    bool,
    Option(
        "--tune",
        help="Also try thousands of combinations of the scoring options on the questions in valid.jsonl, and"
        " report how the best does on the test questions.",
    ),
]
AverageOption = Annotated[
    bool,
    Option(
        "--average",
        help="Also report the accuracy when scores are averaged over all six templates and all eight word"
        " orders that keep an analogy true.",
    ),
]
VectorsOption = Annotated[
    Path | None,
    Option(
        help="Compare the model with these word vectors: a text file from word2vec, GloVe or fastText.",
        metavar="FILE",
    ),
]
CorpusOption = Annotated[
    Path | None,
    Option(
        help="Compare the model with a rule that picks the candidate whose two words go together most in this"
        " text, table or folder.",
        metavar="PATH",
    ),
]
WindowOption = Annotated[
    int,
    Option(help="Two words go together in --corpus if they are at most this many words apart.", metavar="N"),
]
ScoreOption = Annotated[
    Literal["ppl", "pmi", "mppl"],
    Option(
        help="ppl prefers the sentence that surprises the model least (the lowest perplexity). mppl can also"
        " correct for how likely each of a candidate's words is with any partner. pmi asks how well each of"
        " its words predicts the other.",
        case_sensitive=False,
    ),
]
TemplateOption = Annotated[
    str,
    Option(
        help="The sentence that states an analogy: to-as ('a is to b as c is to d'), to-what, rel-same,"
        " what-to, she-as, as-what, all (their mean), or your own text with {a} {b} {c} {d}."
    ),
]
PositiveOption = Annotated[
    str,
    Option(
        help="The order of the four words in the sentence. Give one of the eight orders that keep an analogy"
        " true, such as abcd or acbd, or max, mean or min to pool them."
    ),
]
NegativeOption = Annotated[
    str,
    Option(
        help="With --beta: one of the sixteen orders that make a true analogy false, such as abdc, or max,"
        " mean or min to pool them."
    ),
]
BetaOption = Annotated[
    float, Option(help="How much a candidate loses when the model also likes it in a false order.")
]
AlphaHeadOption = Annotated[
    float, Option(help="With mppl: the weight of the correction for a candidate's first word.")
]
AlphaTailOption = Annotated[
    float, Option(help="With mppl: the weight of the correction for a candidate's second word.")
]
AlphaOption = Annotated[
    float, Option(help="With pmi: the weight of the correction for how likely each word is anyway.")
]
CombineOption = Annotated[
    Literal["max", "mean", "min", "first", "second"],
    Option(
        help="With pmi: how to join its two directions. first is a candidate's second word given its first,"
        " and second is the reverse.",
        case_sensitive=False,
    ),
]


def analogy(
    questions: QuestionsArgument,
    model: options.ModelOption = defaults.MODEL,
    tune: TuneOption = False,
    average: AverageOption = False,
    vectors: VectorsOption = None,
    corpus: CorpusOption = None,
    window: WindowOption = defaults.ANALOGY_WINDOW,
    score: ScoreOption = defaults.ANALOGY_SCORE,
    template: TemplateOption = defaults.ANALOGY_TEMPLATE,
    positive: PositiveOption = defaults.ANALOGY_POSITIVE,
    negative: NegativeOption = defaults.ANALOGY_NEGATIVE,
    beta: BetaOption = 0.0,
    alpha_head: AlphaHeadOption = 0.0,
    alpha_tail: AlphaTailOption = 0.0,
    alpha: AlphaOption = 0.0,
    combine: CombineOption = defaults.ANALOGY_COMBINE,
    out: OutOption = None,
    limit: LimitOption = None,
    seed: StudySeedOption = defaults.SEED,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Test a model on multiple-choice word analogies, or ask it one.

    A question gives a pair of words, such as word:language, and several candidate pairs. Each candidate
    completes a sentence, "word is to language as note is to music", and the model's answer is the one that
    scores best. The method is that of Ushio et al. (2021).
    """
    from ontoprobe.studies.analogy import AnalogySetting

    setting = AnalogySetting(
        score=score,
        template=template,
        positive=positive.lower(),
        negative=negative.lower(),
        beta=beta,
        alpha_head=alpha_head,
        alpha_tail=alpha_tail,
        alpha=alpha,
        combine=combine,
    )
    first, *choices = questions
    if choices or _is_pair(first):
        if tune or average or vectors or corpus or limit or out:
            raise InputError(
                "--tune, --average, --vectors, --corpus, --limit and --out are for one set of questions.",
                "Give one path, or leave them out. To average one, use --template all --positive mean.",
            )
        ranked = ontoprobe.solve_analogy(
            first, choices, model=model, device=device, precision=precision, setting=setting
        ).to_dicts()
        if json:
            print_json(ranked)
        else:
            rows = [(f"{row['rank']:g}", row["choice"], f"{row['score']:6.3f}") for row in ranked]
            print(ranked[0]["stem"], *columns([("rank", "choice", " score"), *rows], "  "), sep="\n")
        return
    with progress_bar() as progress:
        results = ontoprobe.study_analogy(
            first,
            model=model,
            out=out,
            limit=limit,
            seed=seed,
            device=device,
            precision=precision,
            setting=setting,
            tune=tune,
            average=average,
            vectors=vectors,
            corpus=corpus,
            window=window,
            progress=progress,
            notify=note,
        )
    print_study(results, json)


def _is_pair(text: str) -> bool:
    return ":" in text and Path(text).name == text and not Path(text).exists()
