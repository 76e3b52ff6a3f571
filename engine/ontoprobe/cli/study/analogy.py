"""`study analogy`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, note, print_json, progress_bar
from ontoprobe.cli.study.output import LimitOption, OutOption, SeedOption, print_study
from ontoprobe.errors import InputError

GivenArgument = Annotated[
    list[str],
    Argument(
        help="A folder with test.jsonl, a file of questions, or u2, u4, google or bats. Or one question: its"
        " stem and then its candidates, like word:language note:music tale:story.",
        metavar="PATH | PAIR...",
    ),
]
TuneOption = Annotated[bool, Option("--tune", help="Also report the score's best setting on valid.jsonl.")]
AverageOption = Annotated[
    bool, Option("--average", help="Also report the mean over six templates and eight positive orders.")
]
VectorsOption = Annotated[
    Path | None, Option(help="A baseline: word2vec, GloVe or fastText vectors, as text.", metavar="FILE")
]
CorpusOption = Annotated[
    Path | None, Option(help="A baseline: word-pair PMI in this text, table or folder.", metavar="PATH")
]
WindowOption = Annotated[
    int, Option(help="How many words apart a pair may stand in the corpus.", metavar="N")
]
ScoreOption = Annotated[
    Literal["ppl", "pmi", "mppl"], Option(help="The scoring function.", case_sensitive=False)
]
TemplateOption = Annotated[
    str,
    Option(help="to-as, to-what, rel-same, what-to, she-as, as-what, all, or a text with {a} {b} {c} {d}."),
]
PositiveOption = Annotated[str, Option(help="A positive order, or the max, mean or min of the eight.")]
NegativeOption = Annotated[str, Option(help="A negative order, or the max, mean or min of the sixteen.")]
CombineOption = Annotated[
    Literal["max", "mean", "min", "first", "second"],
    Option(help="pmi: how its two directions are joined.", case_sensitive=False),
]


def analogy(
    given: GivenArgument,
    model: options.ModelOption = options.DEFAULT_MODEL,
    tune: TuneOption = False,
    average: AverageOption = False,
    vectors: VectorsOption = None,
    corpus: CorpusOption = None,
    window: WindowOption = 10,
    score: ScoreOption = "ppl",
    template: TemplateOption = "to-as",
    positive: PositiveOption = "abcd",
    negative: NegativeOption = "mean",
    beta: Annotated[float, Option(help="The weight of the negative orders.")] = 0.0,
    alpha_head: Annotated[float, Option(help="mppl: the weight of the head's marginal.")] = 0.0,
    alpha_tail: Annotated[float, Option(help="mppl: the weight of the tail's marginal.")] = 0.0,
    alpha: Annotated[float, Option(help="pmi: the weight of the marginals.")] = 0.0,
    combine: CombineOption = "mean",
    out: OutOption = None,
    limit: LimitOption = None,
    seed: SeedOption = 0,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Answer multiple-choice word analogies: a set of questions, or one."""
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
    first, *choices = given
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
